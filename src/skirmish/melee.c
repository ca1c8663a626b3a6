#include "skirmish/melee.h"

#include "skirmish/orders.h"

typedef struct Pairing {
    const Play *play;
    PieceList engaged[SIDES];
    int *mobbing;            // by figure: the lone enemy whom he fights, or NONE
    int mob[MOST_FIGURES];   // by figure: how many fight him
    int tried[MOST_FIGURES]; // the last search to pass through him
    int search;
} Pairing;

static void set_on(Pairing *pairing, int figure, int enemy) {
    if (pairing->mobbing[figure] != NONE) {
        pairing->mob[pairing->mobbing[figure]]--;
    }
    pairing->mobbing[figure] = enemy;
    pairing->mob[enemy]++;
}

// Finds him an enemy with fewer than `most` on him, moving friends along to make room.
static bool find_fight(Pairing *pairing, int figure, int most) {
    int side = piece_side(pairing->play->game, figure);
    for (int make_room = 0; make_room < 2; make_room++) {
        EACH (enemy, pairing->engaged[other_side(side)]) {
            if (pairing->tried[*enemy] == pairing->search || pairing->mobbing[*enemy] != NONE ||
                !are_within(pairing->play, figure, *enemy,
                            bases_of(pairing->play->game)->contact)) {
                continue;
            }
            bool has_room = pairing->mob[*enemy] < most;
            pairing->tried[*enemy] = make_room ? pairing->search : 0;
            EACH (friend, pairing->engaged[side]) {
                has_room = has_room || (make_room && pairing->mobbing[*friend] == *enemy &&
                                        find_fight(pairing, *friend, most));
            }
            if (has_room) {
                set_on(pairing, figure, *enemy);
                return true;
            }
        }
    }
    return false;
}

static void find_fights(Pairing *pairing, int side, int fewest, int most) {
    for (int size = fewest; size <= most; size++) {
        EACH (figure, pairing->engaged[side]) {
            if (pairing->mobbing[*figure] == NONE && pairing->mob[*figure] == 0) {
                pairing->search++;
                find_fight(pairing, *figure, size);
            }
        }
    }
}

// First as many as can be are set one against one. Then each side's spare figures double up.
static void pair_off(const Play *play, Fights *fights) {
    Pairing pairing; // too large to zero
    pairing.play = play;
    pairing.mobbing = fights->mobbing;
    pairing.search = pairing.engaged[0].count = pairing.engaged[1].count = 0;
    for (int side = 0; side < SIDES; side++) {
        bool may_be = side == 0 || pairing.engaged[0].count > 0;
        EACH (figure, play->game->skirmish->troops[side]) {
            assert(*figure < MOST_FIGURES);
            fights->mobbing[*figure] = NONE;
            pairing.mob[*figure] = pairing.tried[*figure] = 0;
            list_add_if(&pairing.engaged[side],
                        may_be && piece_is_in_play(play, *figure) &&
                            map_is_in_contact(play, EVERYONE, *figure),
                        *figure);
        }
    }
    find_fights(&pairing, 0, 1, MOST_IN_MOB);
    EACH (figure, pairing.engaged[0]) {
        int enemy = fights->mobbing[*figure];
        if (enemy != NONE && pairing.mob[enemy] == 1) {
            pairing.mob[enemy] = 0;
            fights->mobbing[*figure] = NONE;
            set_on(&pairing, enemy, *figure);
        }
    }
    find_fights(&pairing, 1, 2, MOST_IN_MOB);
    fights->paired = true;
}

static void measure_ground(const Play *play, const Mover *mover, Fight *fight) {
    const Table *table = &play->game->table;
    Point lone = point_of(play, fight->lone);
    Length height = table_footing_at(table, lone).height;
    bool all_lower = true;
    bool all_higher = true;
    fight->obstacle = true;
    EACH (member, fight->mob) {
        Point at = point_of(play, *member);
        Walk walk = walk_straight(mover, at, lone);
        fight->obstacle &= walk.blocked || walk_obstacle(&walk);
        all_lower &= table_footing_at(table, at).height < height;
        all_higher &= table_footing_at(table, at).height > height;
    }
    int side = piece_side(play->game, fight->lone);
    fight->above = all_lower ? side : all_higher ? other_side(side) : NONE;
}

static Fight measure_fight(const Play *play, Fights *fights) {
    if (!fights->paired) {
        pair_off(play, fights);
    }
    Fight fight = {NONE, .above = NONE};
    for (int side = 0; side < SIDES; side++) {
        EACH (figure, play->game->skirmish->troops[side]) {
            int lone = fights->mobbing[*figure];
            if (lone != NONE && !fights->fought[*figure] &&
                (fight.lone == NONE || fight.lone == lone)) {
                fight.lone = lone;
                fight.mob.at[fight.mob.count++] = *figure;
                map_turn_to(play, *figure, lone);
            }
        }
    }
    if (fight.lone != NONE) {
        map_turn_to(play, fight.lone, fight.mob.at[0]);
        measure_ground(play, fights->mover, &fight);
    }
    return fight;
}

static const Field fight_fields[] = {
    FIELD(Fight, lone, AS_NAME(SPACE_PIECE), .optional = true, .help = "the figure on his own"),
    PIECES_FIELD(Fight, mob, "those whom he fights"),
    FIELD(Fight, obstacle, AS_BOOL, .help = "a window, wall or palisade is between them"),
    FIELD(Fight, above, AS_NAME(SPACE_SIDE), .optional = true,
          .help = "the side that stands higher"),
};
static const Question next_fight = {"fight", RECORD_OF(Fight, fight_fields)};

// Marks him as having fought, if he may fight for this side.
static bool take_part(const Play *play, Fights *fights, int side, int piece) {
    bool may_fight = side != NONE && pieces_have(side_troops(play->game, side), piece) &&
                     piece_is_in_play(play, piece) && !fights->fought[piece];
    if (accept_piece(play, piece, may_fight) != NONE) {
        fights->fought[piece] = true;
    }
    return may_fight;
}

// An answer that names no possible fight is asked for again.
Fight ask_next_fight(Play *play, Fights *fights) {
    for (;;) {
        Fight fight = play_has_map(play) ? measure_fight(play, fights) : (Fight){0};
        ASK_TABLE(play, &next_fight, &fight,
                  "Enemies within %s fight, one against one, two or three, split as evenly as can "
                  "be. Name a fight that is still to be settled, if there is one.",
                  spell_length(bases_of(play->game)->contact).text);
        if (fight.lone == NONE) {
            LIST_KEEP(member, fight.mob, take_part(play, fights, NONE, member));
            return fight;
        }
        int side = piece_side(play->game, fight.lone);
        if (take_part(play, fights, side, fight.lone)) {
            LIST_KEEP(member, fight.mob, take_part(play, fights, other_side(side), member));
            if (fight.mob.count > 0) {
                return fight;
            }
            fights->fought[fight.lone] = false;
        }
    }
}

// Pushing back

static bool has_room(const Play *play, int figure, Point at) {
    Length base = bases_of(play->game)->base;
    PieceList near;
    map_figures_in(play, EVERYONE, box_grown(box_of(at, at), base), &near);
    LIST_KEEP(other, near,
              other != figure && points_within(at, point_of(play, other), base * 3 / 4));
    return near.count == 0;
}

void order_push_back(Play *play, int attacker, int defender, const Mover *mover, Length length) {
    static const int angles[] = {0, 45, -45, 80, -80};
    for (int i = 0; i < COUNT_OF(angles) && play_has_map(play); i++) {
        Point from = point_of(play, defender);
        Bearing back = bearing_between(point_of(play, attacker), from);
        Point to = point_on_bearing(from, back + angles[i], length);
        Walk walk = walk_straight(mover, from, to);
        if (walk.arrived && !walk_obstacle(&walk) && has_room(play, defender, to)) {
            map_move(play, attacker, from, 0, place_of(play, attacker)->facing);
            map_move(play, defender, to, 0, place_of(play, defender)->facing);
            return;
        }
    }
    TELL_TABLE(play, "Move %s back %s, and put %s over the obstacle in his place.",
               piece_name(play->game, defender), spell_length(length).text,
               piece_name(play->game, attacker));
}
