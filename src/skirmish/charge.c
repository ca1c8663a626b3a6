#include "skirmish/charge.h"

#include "skirmish/orders.h"

enum { HAIR = INCH / 20, BACK_STEP = INCH / 5 };

// A charge under way. Figures are moved on the table as it goes.
typedef struct Onset {
    const Play *play;
    const Place *places;
    const Charge *charge;
    Bases bases;
    int side;
    PieceList near;
} Onset;

static void begin_onset(Onset *onset, const Play *play, const Charge *charge) {
    onset->play = play;
    onset->places = place_of(play, 0);
    onset->charge = charge;
    onset->bases = *bases_of(play->game);
    onset->side = piece_side(play->game, charge->chargers.at[0]);
    Box box = box_joined(map_box_round(play, PIECES(charge->chargers)),
                         map_box_round(play, PIECES(charge->targets)));
    map_figures_in(play, charge->knowers, box_grown(box, 2 * onset->bases.contact), &onset->near);
}

// Whether he can stand at `to`, and get there without passing through a base.
static bool way_is_clear(const Onset *onset, int figure, Point to) {
    Point from = onset->places[figure].at;
    Length base = onset->bases.base;
    Box swept = box_grown(box_of(from, to), base);
    EACH (other, onset->near) {
        Point at = onset->places[*other].at;
        if (*other != figure && box_holds(swept, at) &&
            (points_within(at, to, base - 1) ||
             points_within(at, segment_nearest_point(from, to, at), base / 2))) {
            return false;
        }
    }
    return true;
}

// A straight run, which ends at the first obstacle.
static Walk run_toward(const Play *play, const Mover *mover, Point from, Point to) {
    Walk walk = walk_straight(mover, from, to);
    const Crossing *obstacle = walk_obstacle(&walk);
    if (obstacle) {
        Length short_of_it = max_int(0, obstacle->along - bases_of(play->game)->base / 4);
        return walk_straight(mover, from, point_along(from, to, short_of_it));
    }
    return walk;
}

static int count_mob(const Onset *onset, int enemy) {
    int mob = 0;
    EACH (other, onset->near) {
        mob += points_within(onset->places[*other].at, onset->places[enemy].at,
                             onset->bases.contact) &&
               piece_side(onset->play->game, *other) == onset->side;
    }
    return mob;
}

// Straight at him if there is room, and otherwise further round.
static bool find_place_beside(const Onset *onset, int figure, Length reach, int enemy, Walk *walk) {
    static const int angles[] = {0, 30, -30, 60, -60, 90, -90};
    Length contact = onset->bases.contact;
    Point from = onset->places[figure].at;
    Point mark = onset->places[enemy].at;
    Length beside = (onset->bases.base + 3 * contact) / 4;
    Bearing back = bearing_between(mark, from);
    for (int i = 0; i < COUNT_OF(angles); i++) {
        Point to = i == 0 ? point_along(mark, from, beside)
                          : point_on_bearing(mark, back + angles[i], beside);
        to = point_toward(from, to, reach);
        if (!points_within(to, mark, contact) || !way_is_clear(onset, figure, to)) {
            continue;
        }
        *walk = run_toward(onset->play, onset->charge->mover, from, to);
        if (points_within(walk->end, mark, contact) && !(walk->kinds & onset->charge->barred) &&
            (point_equal(walk->end, to) || way_is_clear(onset, figure, walk->end))) {
            return true;
        }
    }
    return false;
}

// The enemy with the fewest on him already, and of those the nearest; or NONE.
static int find_opponent(const Onset *onset, int figure, Length reach, Walk *walk) {
    Point from = onset->places[figure].at;
    Band open;
    int64_t ranks[MOST_IN_BAND];
    open.count = 0;
    EACH (enemy, onset->charge->targets) {
        Point at = onset->places[*enemy].at;
        int mob = points_within(from, at, reach + onset->bases.contact) ? count_mob(onset, *enemy)
                                                                        : MOST_IN_MOB;
        if (mob < MOST_IN_MOB) {
            ranks[open.count] = ((int64_t)mob << 40) + distance_squared(from, at);
            band_add(&open, *enemy);
        }
    }
    pieces_sort(open.at, ranks, open.count);
    EACH (enemy, open) {
        if (find_place_beside(onset, figure, reach, *enemy, walk)) {
            return *enemy;
        }
    }
    return NONE;
}

// A move toward the targets, which stops clear of contact. Returns the kinds that he crossed.
static uint64_t fall_short(const Onset *onset, int figure, Length length) {
    const Play *play = onset->play;
    Pieces targets = PIECES(onset->charge->targets);
    Point from = point_of(play, figure);
    Point mark =
        point_midway(point_of(play, map_nearest(play, figure, targets)), map_centre(play, targets));
    Point to = map_stop_at_enemies(play, figure, point_toward(from, mark, length),
                                   PIECES(onset->near), onset->bases.contact + HAIR);
    Walk walk = run_toward(play, onset->charge->mover, from, to);
    while (!way_is_clear(onset, figure, walk.end) && !points_within(from, walk.end, BACK_STEP)) {
        walk.end = point_along(walk.end, from, BACK_STEP);
    }
    if (!way_is_clear(onset, figure, walk.end) || walk.kinds & onset->charge->barred) {
        return 0;
    }
    map_move(play, figure, walk.end, 0, bearing_between(from, mark));
    return walk.kinds;
}

static int index_in(const Band *band, int figure) {
    int index = 0;
    while (band->at[index] != figure) {
        index++;
    }
    return index;
}

Charged charge_carry_out(const Play *play, const Charge *charge) {
    Onset onset;
    begin_onset(&onset, play, charge);
    Charged charged = {0};
    Band waiting = charge->chargers;
    map_keep_out_of_contact(play, charge->knowers, &waiting);
    while (waiting.count > 0) {
        int figure = map_gap(play, PIECES(waiting), PIECES(charge->targets)).own;
        waiting.at[index_in(&waiting, figure)] = waiting.at[waiting.count - 1];
        waiting.count--;
        int index = index_in(&charge->chargers, figure);
        Walk walk;
        int enemy = find_opponent(&onset, figure, charge->reach[index], &walk);
        if (enemy != NONE) {
            Point from = point_of(play, figure);
            const Place *struck = place_of(play, enemy);
            if (!point_in_arc(from, struck->at, struck->facing, charge->front) &&
                !band_has(&charged.flanked, enemy)) {
                band_add(&charged.flanked, enemy);
            }
            map_move(play, figure, walk.end, 0, bearing_between(from, struck->at));
            band_add(&charged.reached, figure);
            charged.kinds |= walk.kinds;
        } else if (charge->or_else[index] != NONE) {
            charged.kinds |= fall_short(&onset, figure, charge->or_else[index]);
        }
    }
    return charged;
}

bool charge_would_reach(const Play *play, const Charge *charge) {
    Onset onset;
    begin_onset(&onset, play, charge);
    for (int i = 0; i < charge->chargers.count; i++) {
        int figure = charge->chargers.at[i];
        Walk walk;
        if (!map_is_in_contact(play, charge->knowers, figure) &&
            find_opponent(&onset, figure, charge->reach[i], &walk) != NONE) {
            return true;
        }
    }
    return false;
}

uint64_t charge_kinds_ahead(const Play *play, const Charge *charge) {
    uint64_t kinds = 0;
    for (int i = 0; i < charge->chargers.count; i++) {
        int figure = charge->chargers.at[i];
        if (!map_is_in_contact(play, charge->knowers, figure)) {
            Point from = point_of(play, figure);
            Gap gap = map_gap(play, ONE_PIECE(figure), PIECES(charge->targets));
            Length length = min_int(gap.length - bases_of(play->game)->contact, charge->reach[i]);
            Point to = point_along(from, point_of(play, gap.other), length);
            int underfoot = table_footing_at(&play->game->table, from).kind;
            kinds |= underfoot != NONE ? (uint64_t)1 << underfoot : 0;
            kinds |= run_toward(play, charge->mover, from, to).kinds;
        }
    }
    return kinds;
}
