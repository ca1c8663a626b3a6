// Walking straight lines, and so the legs of a route.
#include "table/mover.h"

#include <stdlib.h>

// How far short of what blocks it a walk stops, and how far from a crossing one stands.
enum { SHORT_OF = INCH / 20, BESIDE = INCH / 10 };

// One try at a straight line.
typedef struct Leg {
    const Mover *mover;
    Point from, to;
    Length length;
    Length budget;
    Walk *walk; // gains what is met, unless it is NULL

    int64_t effort; // each Fraction so far, times its rate
    Length tolls;
    bool escaping; // it began on ground that blocks, and has not yet left it

    Length stop; // how far it could go, if not all the way
    bool blocked;
    int blocker;
} Leg;

static int blocking_feature(const Mover *mover, const Footing *footing) {
    return mover->plan.going[footing->kind].blocks ? footing->feature : footing->hill;
}

int mover_rate(const Mover *mover, const Footing *footing) {
    if (footing->kind == NONE) {
        return PLAIN_RATE;
    }
    const Going *going = mover->plan.going;
    bool blocks =
        going[footing->kind].blocks ||
        (footing->hill != NONE && going[mover->table.features.at[footing->hill].kind].blocks);
    return blocks ? IMPASSABLE : going[footing->kind].rate;
}

static const Going *going_of(const Mover *mover, int feature) {
    return &mover->plan.going[mover->table.features.at[feature].kind];
}

static bool uses_opening(const Mover *mover, const Segment *segment) {
    if (segment->gap == FORM_WALL || (segment->gap == FORM_WINDOW && !mover->plan.uses_windows)) {
        return false;
    }
    return segment->opening == NONE || !going_of(mover, segment->opening)->blocks;
}

Length mover_toll(const Mover *mover, const Segment *segment) {
    if (segment->form == FORM_AREA || segment->form == FORM_HILL) {
        return 0;
    }
    if (uses_opening(mover, segment)) {
        return segment->opening == NONE ? 0 : going_of(mover, segment->opening)->toll;
    }
    const Going *going = going_of(mover, segment->feature);
    bool climbs = segment->form == FORM_WALL && segment->feature != segment->opening &&
                  !going->blocks &&
                  mover->table.features.at[segment->feature].height <= mover->plan.climbs;
    return climbs ? going->toll : IMPASSABLE;
}

bool mover_can_stand(const Mover *mover, Point at) {
    Footing footing = table_footing_at(&mover->table, at);
    return table_holds(&mover->table, at) && mover_rate(mover, &footing) != IMPASSABLE;
}

static Length cost_so_far(const Leg *leg) {
    uint64_t whole = (uint64_t)WHOLE_LINE * PLAIN_RATE;
    return leg->tolls +
           (Length)(((uint64_t)leg->effort * (uint64_t)leg->length + whole / 2) / whole);
}

static bool stop_short(Leg *leg, Fraction fraction, bool blocked, int blocker) {
    leg->stop = interpolate(0, leg->length, fraction) - SHORT_OF;
    leg->blocked = blocked;
    leg->blocker = blocker;
    return false;
}

static void note_ground(Walk *walk, int kind, int rate) {
    if (kind != NONE) {
        walk->kinds |= (uint64_t)1 << kind;
    }
    if (rate > walk->worst_rate) {
        walk->worst_rate = rate;
        walk->worst_kind = kind;
    }
}

static inline bool cross_stretch(Leg *leg, const Footing *footing, Fraction from, Fraction to) {
    int rate = mover_rate(leg->mover, footing);
    if (rate != IMPASSABLE) {
        leg->escaping = false;
    } else if (leg->escaping) {
        rate = leg->mover->plan.going[footing->kind].rate;
    } else {
        return stop_short(leg, from, true, blocking_feature(leg->mover, footing));
    }
    leg->effort += (to - from) * rate;
    if (!leg->walk) {
        return true;
    }
    note_ground(leg->walk, footing->kind, rate);
    int64_t over = (int64_t)cost_so_far(leg) - leg->budget;
    if (over > 0) {
        leg->stop =
            interpolate(0, leg->length, to) - (Length)((over * PLAIN_RATE + rate - 1) / rate);
    }
    return over <= 0;
}

// The nearest point of the leg, going toward one of its ends, that is clear of the segment crossed.
static Point place_beside(const Trace *trace, Point end) {
    Point crossed = point_between(trace->from, trace->to, trace->fraction, WHOLE_LINE);
    for (Length step = BESIDE; !points_within(crossed, end, step); step *= 2) {
        Point place = point_along(crossed, end, step);
        if (segment_has_on_right(trace->segment, place) ==
            segment_has_on_right(trace->segment, end)) {
            return place;
        }
    }
    return end;
}

static void note_crossing(const Leg *leg, const Trace *trace) {
    const Segment *segment = trace->segment;
    Walk *walk = leg->walk;
    bool through = uses_opening(leg->mover, segment);
    int feature = through && segment->opening != NONE ? segment->opening : segment->feature;
    int kind = leg->mover->table.features.at[feature].kind;
    walk->kinds |= (uint64_t)1 << kind;
    if (walk->crossings.count < MOST_CROSSINGS) {
        walk->crossings.at[walk->crossings.count++] = (Crossing){
            .form = through ? segment->gap : FORM_WALL,
            .feature = feature,
            .kind = kind,
            .along = walk->length + interpolate(0, leg->length, trace->fraction),
            .before = place_beside(trace, leg->from),
            .after = place_beside(trace, leg->to),
        };
    }
}

static bool cross_segment(Leg *leg, const Trace *trace) {
    Length toll = mover_toll(leg->mover, trace->segment);
    if (toll == IMPASSABLE) {
        return stop_short(leg, trace->fraction, true, trace->segment->feature);
    }
    leg->tolls = min_int(leg->tolls + toll, IMPASSABLE);
    if (leg->walk) {
        if (cost_so_far(leg) > leg->budget) {
            return stop_short(leg, trace->fraction, false, NONE);
        }
        note_crossing(leg, trace);
    }
    return true;
}

// Returns false if the leg cannot be walked to its end.
static bool try_leg(Leg *leg) {
    Trace trace;
    trace_begin(&trace, &leg->mover->table, leg->from, leg->to);
    leg->length = distance_between(leg->from, leg->to);
    leg->escaping = mover_rate(leg->mover, &trace.footing) == IMPASSABLE;
    Footing footing = trace.footing;
    Fraction since = 0;
    while (trace_next(&trace)) {
        if (trace.fraction > since && !cross_stretch(leg, &footing, since, trace.fraction)) {
            return false;
        }
        footing = trace.footing;
        since = trace.fraction;
        Form form = trace.segment->form;
        if ((form == FORM_WALL || form == FORM_BUILDING) && !cross_segment(leg, &trace)) {
            return false;
        }
    }
    return cross_stretch(leg, &footing, since, WHOLE_LINE);
}

Length mover_leg_cost(const Mover *mover, Point from, Point to) {
    Leg leg = {.mover = mover, .from = from, .to = to};
    return try_leg(&leg) ? min_int(cost_so_far(&leg), IMPASSABLE) : IMPASSABLE;
}

// A stopping place is rounded, and so is a little off the line. The walk to it is tried afresh, and
// shortened until it is sound. Returns whether it got all the way.
static bool walk_leg(const Mover *mover, Walk *walk, Point toward, Length most, Length budget) {
    Point from = grid_clamp(&mover->table, walk->end);
    Point goal = grid_clamp(&mover->table, toward);
    bool whole = points_within(from, goal, most);
    Point to = whole ? goal : point_along(from, goal, most);
    for (Length back = 0;; back = 2 * back + 1) {
        Walk tried = *walk;
        Leg leg = {.mover = mover, .from = from, .to = to, .budget = budget, .walk = &tried};
        if (try_leg(&leg)) {
            *walk = tried;
            walk->end = whole ? toward : point_equal(from, to) ? walk->end : to;
            walk->length += leg.length;
            walk->cost += cost_so_far(&leg);
            return whole;
        }
        if (back == 0 && leg.blocked) {
            walk->blocked = true;
            walk->blocker = leg.blocker;
        }
        whole = false;
        to = point_along(from, goal, max_int(0, min_int(leg.stop, leg.length - 1) - back));
    }
}

static Walk follow(const Mover *mover, const Route *route, Length length, Length cost) {
    assert(route->points.count > 0);
    Walk walk = {.end = route->points.at[0], .blocker = NONE, .worst_kind = NONE, .arrived = true};
    for (int i = min_int(1, route->points.count - 1); i < route->points.count && walk.arrived;
         i++) {
        walk.arrived = walk_leg(mover, &walk, route->points.at[i], max_int(0, length - walk.length),
                                max_int(0, cost - walk.cost));
    }
    return walk;
}

Walk route_advance(const Mover *mover, const Route *route, Length length) {
    return follow(mover, route, length, NO_LIMIT);
}

Walk route_spend(const Mover *mover, const Route *route, Length cost) {
    return follow(mover, route, NO_LIMIT, cost);
}

// Where a line from a point on the table leaves it, or its end if it does not.
static Point kept_on_table(const Table *table, Point from, Point to) {
    Point edge = table_clamp(table, to);
    if (edge.x != to.x) {
        to = point_between(from, to, abs(edge.x - from.x), abs(to.x - from.x));
        edge = table_clamp(table, to);
    }
    return edge.y == to.y ? to : point_between(from, to, abs(edge.y - from.y), abs(to.y - from.y));
}

Walk walk_straight(const Mover *mover, Point from, Point to) {
    from = table_clamp(&mover->table, from);
    Point end = kept_on_table(&mover->table, from, to);
    Walk walk = {.end = from, .blocker = NONE, .worst_kind = NONE};
    walk.arrived = walk_leg(mover, &walk, end, NO_LIMIT, NO_LIMIT) && point_equal(end, to);
    return walk;
}

Route route_straight(const Mover *mover, Point from, Point to) {
    Walk walk = walk_straight(mover, from, to);
    from = table_clamp(&mover->table, from);
    return (Route){
        walk.arrived, walk.length, walk.cost, {2, {from, kept_on_table(&mover->table, from, to)}}};
}

// How far along a line the first side of a building is, or NONE.
static Length first_side(const Table *table, Point from, Point to) {
    Trace trace;
    trace_begin(&trace, table, grid_clamp(table, from), grid_clamp(table, to));
    while (trace_next(&trace)) {
        if (trace.segment->form == FORM_BUILDING) {
            return interpolate(0, distance_between(from, to), trace.fraction);
        }
    }
    return NONE;
}

Point walk_indoors(const Table *table, Point from, Point to) {
    from = table_clamp(table, from);
    Point goal = kept_on_table(table, from, to);
    Point end = goal;
    for (Length back = SHORT_OF;; back *= 2) {
        Length side = first_side(table, from, end);
        if (side == NONE) {
            return end;
        }
        end = point_along(from, goal, max_int(0, side - back));
    }
}
