// Splitting those in contact into fights, as evenly as possible.
#include "rules/jungle/table/map.h"

typedef struct Asked {
    const Skirmish *skirmish;
    Fights *fights;
    int attacker, defender;
} Asked;

typedef struct Pairing {
    const Skirmish *skirmish;
    Figures engaged[SIDES];
    int *mobbing;            // by figure: the lone enemy whom he fights, or NONE
    int mob[MOST_FIGURES];   // by figure: how many fight him
    int tried[MOST_FIGURES]; // the last search to pass through him
    int search;
} Pairing;

static bool touch(const Skirmish *skirmish, int one, int other) {
    return points_within(map_at(skirmish, one), map_at(skirmish, other),
                         skirmish->rules->figures.contact);
}

static void set_on(Pairing *pairing, int figure, int enemy) {
    if (pairing->mobbing[figure] != NONE) {
        pairing->mob[pairing->mobbing[figure]]--;
    }
    pairing->mobbing[figure] = enemy;
    pairing->mob[enemy]++;
}

// Finds him an enemy with fewer than `most` on him, moving friends along to make room.
static bool find_fight(Pairing *pairing, int figure, int most) {
    int side = pairing->skirmish->roles[figure].side;
    for (int make_room = 0; make_room < 2; make_room++) {
        EACH (enemy, pairing->engaged[other_side(side)]) {
            if (pairing->tried[*enemy] == pairing->search || pairing->mobbing[*enemy] != NONE ||
                !touch(pairing->skirmish, figure, *enemy)) {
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
static void pair_off(const Skirmish *skirmish, Fights *fights) {
    Pairing pairing;
    pairing.skirmish = skirmish;
    pairing.mobbing = fights->mobbing;
    pairing.search = pairing.engaged[0].count = pairing.engaged[1].count = 0;
    for (int figure = 0; figure < skirmish->setting->figures; figure++) {
        Figures *engaged = &pairing.engaged[skirmish->roles[figure].side];
        fights->mobbing[figure] = NONE;
        pairing.mob[figure] = pairing.tried[figure] = 0;
        bool may_be = skirmish->roles[figure].side == 0 || pairing.engaged[0].count > 0;
        if (may_be && is_present(skirmish, figure) && map_is_in_contact(skirmish, figure)) {
            engaged->at[engaged->count++] = figure;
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

static void measure_ground(const Skirmish *skirmish, Fight *fight) {
    const Table *table = &skirmish->game->table;
    Point lone = map_at(skirmish, fight->lone);
    Length height = table_footing_at(table, lone).height;
    bool all_lower = true;
    bool all_higher = true;
    fight->obstacle = true;
    EACH (member, fight->mob) {
        Point at = map_at(skirmish, *member);
        Walk walk = walk_straight(skirmish->setting->movers[0], at, lone);
        fight->obstacle &= walk.blocked || map_obstacle(&walk);
        all_lower &= table_footing_at(table, at).height < height;
        all_higher &= table_footing_at(table, at).height > height;
    }
    int side = skirmish->roles[fight->lone].side;
    fight->above = all_lower ? side : all_higher ? other_side(side) : NONE;
}

static void turn_to(const Skirmish *skirmish, int figure, int enemy) {
    Place *place = map_place(skirmish, figure);
    place->facing = bearing_between(place->at, map_at(skirmish, enemy));
}

static void measure_fight(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    const Skirmish *skirmish = asked->skirmish;
    Fights *fights = asked->fights;
    if (!fights->paired) {
        pair_off(skirmish, fights);
    }
    Fight fight = {NONE, .above = NONE};
    for (int figure = 0; figure < skirmish->setting->figures; figure++) {
        int lone = fights->mobbing[figure];
        if (lone != NONE && !fights->fought[figure] && (fight.lone == NONE || fight.lone == lone)) {
            fight.lone = lone;
            fight.mob.at[fight.mob.count++] = figure;
            turn_to(skirmish, figure, lone);
        }
    }
    if (fight.lone != NONE) {
        turn_to(skirmish, fight.lone, fight.mob.at[0]);
        measure_ground(skirmish, &fight);
    }
    *(Fight *)answer = fight;
}

static void word_fight(const Play *play, const void *question, Text *out) {
    (void)play;
    text_add(out,
             "Enemies within %s fight, one against one, two or three, split as evenly as can be. "
             "Name a fight that is still to be settled, if there is one.",
             spell_length(((const Asked *)question)->skirmish->rules->figures.contact).text);
}

static const Field fight_fields[] = {
    FIELD(Fight, lone, AS_NAME(SPACE_PIECE), .optional = true, .help = "the figure on his own"),
    SHORT_LIST_FIELD(Fight, mob, AS_NAME(SPACE_PIECE), .optional = true,
                     .help = "those whom he fights"),
    FIELD(Fight, obstacle, AS_BOOL, .help = "a window, wall or palisade is between them"),
    FIELD(Fight, above, AS_NAME(SPACE_SIDE), .optional = true,
          .help = "the side that stands higher"),
};
static const Question next_fight = {"fight", RECORD_OF(Fight, fight_fields), word_fight,
                                    measure_fight};

static bool may_fight(const Skirmish *skirmish, const Fights *fights, int piece) {
    return piece < skirmish->setting->figures && is_present(skirmish, piece) &&
           !fights->fought[piece];
}

// An answer that names no possible fight is asked for again.
Fight jungle_ask_next_fight(const Skirmish *skirmish, Fights *fights) {
    for (;;) {
        Fight named = {0};
        table_ask(skirmish->play, &next_fight, &(Asked){skirmish, fights}, &named);
        if (named.lone == NONE) {
            return named;
        }
        Fight fight = named;
        fight.mob.count = 0;
        EACH (member, named.mob) {
            if (may_fight(skirmish, fights, named.lone) && may_fight(skirmish, fights, *member) &&
                skirmish->roles[*member].side != skirmish->roles[named.lone].side) {
                fights->fought[*member] = true;
                fight.mob.at[fight.mob.count++] = *member;
            }
        }
        if (fight.mob.count > 0) {
            fights->fought[fight.lone] = true;
            return fight;
        }
    }
}

// Who holds an obstacle

typedef struct Holders {
    int side;
} Holders;

// The side of the nearest figure who stood where he was, and was come upon.
static void measure_holders(Play *play, const void *question, void *answer) {
    (void)play;
    const Asked *asked = question;
    const Skirmish *skirmish = asked->skirmish;
    Holders holders = {NONE};
    int64_t least = INT64_MAX;
    for (int figure = 0; figure < skirmish->setting->figures; figure++) {
        if (!is_present(skirmish, figure) || skirmish->figures[figure].attacking) {
            continue;
        }
        int64_t distance =
            distance_squared(map_at(skirmish, figure), map_at(skirmish, asked->attacker));
        if (distance < least && map_is_in_contact(skirmish, figure)) {
            least = distance;
            holders.side = skirmish->roles[figure].side;
        }
    }
    *(Holders *)answer = holders;
}

static void word_holders(const Play *play, const void *question, Text *out) {
    text_add(out, "Both sides came up to the obstacle where %s fights. Was either holding it?",
             piece_name(play->game, ((const Asked *)question)->attacker));
}

int jungle_ask_holders(const Skirmish *skirmish, int fighter) {
    static const Field fields[] = {FIELD(Holders, side, AS_NAME(SPACE_SIDE), .optional = true,
                                         .help = "the side that was holding it")};
    static const Record record = RECORD(Holders, fields);
    static const Question question = {"holders", &record, word_holders, measure_holders};
    Holders holders = {NONE};
    table_ask(skirmish->play, &question, &(Asked){skirmish, NULL, fighter}, &holders);
    return holders.side;
}

// A foothold

static bool has_room(const Skirmish *skirmish, int figure, Point at) {
    Length base = skirmish->rules->figures.base;
    Figures near;
    map_figures_in(skirmish, box_grown(box_of(at, at), base), &near);
    EACH (other, near) {
        if (*other != figure && points_within(at, map_at(skirmish, *other), base * 3 / 4)) {
            return false;
        }
    }
    return true;
}

// With no room behind the defender, both stay where they are.
static void measure_foothold(Play *play, const void *question, void *answer) {
    (void)answer;
    static const int angles[] = {0, 45, -45, 80, -80};
    const Asked *asked = question;
    const Skirmish *skirmish = asked->skirmish;
    Place *attacker = place_of(play, asked->attacker);
    Place *defender = place_of(play, asked->defender);
    Bearing back = bearing_between(attacker->at, defender->at);
    for (int i = 0; i < COUNT_OF(angles); i++) {
        Point to =
            point_on_bearing(defender->at, back + angles[i], skirmish->rules->melee.push_back);
        Walk walk = walk_straight(skirmish->setting->movers[0], defender->at, to);
        if (walk.arrived && !map_obstacle(&walk) && has_room(skirmish, asked->defender, to)) {
            *attacker = (Place){defender->at, attacker->at, 0, attacker->facing};
            *defender = (Place){to, defender->at, 0, defender->facing};
            return;
        }
    }
}

static void word_foothold(const Play *play, const void *question, Text *out) {
    const Asked *asked = question;
    text_add(out, "Move %s back %s, and put %s over the obstacle in his place.",
             piece_name(play->game, asked->defender),
             spell_length(asked->skirmish->rules->melee.push_back).text,
             piece_name(play->game, asked->attacker));
}

void jungle_order_foothold(const Skirmish *skirmish, int attacker, int defender) {
    static const Question question = {"foothold", NULL, word_foothold, measure_foothold};
    table_ask(skirmish->play, &question, &(Asked){skirmish, NULL, attacker, defender}, NULL);
}
