#include "table/sight.h"

#include "table/trace.h"

#include <stdlib.h>

// An eye this high above its feet is in the air.
enum { ALOFT = 2 * EYE_STANDING };

static const Cover no_cover = {0, NONE, NONE, false};

// A line is always traced from its western end, so both ends get the very same arithmetic.
typedef struct SightLine {
    const Table *table;
    const Eye *first, *last; // in the order traced
    const Eye *looker, *target;
    Length length;
    Length higher_feet;
    int64_t depth; // of areas so far; WHOLE_LINE is as much as can be seen through
    Cover cover;
} SightLine;

Eye eye_at(const Table *table, Point at, int level, Length height) {
    Footing footing = table_footing_at(table, at);
    Eye eye = {.at = grid_clamp(table, at),
               .feature = footing.feature,
               .kind = footing.kind,
               .building = NONE,
               .ground = footing.height,
               .floor = footing.height,
               .height = height};
    if (footing.building == NONE) {
        return eye;
    }
    const Feature *building = &table->features.at[footing.building];
    if (height > ALOFT && height > building->height) {
        return eye;
    }
    assert(building->storeys > 0);
    eye.building = footing.building;
    eye.ground = building->base;
    eye.level = clamp_int(level, 0, building->storeys);
    eye.on_roof = eye.level == building->storeys;
    eye.floor = building->base + building->height * eye.level / building->storeys;
    return eye;
}

// Storeys are counted as they are built, however high; hills by the usual storey.
int eye_storeys_above(Eye eye, Eye other) {
    Length rise = eye.ground - other.ground;
    return eye.level - other.level +
           (rise + (rise < 0 ? -1 : 1) * STOREY_HEIGHT / 2) / STOREY_HEIGHT;
}

static bool is_indoors(const Eye *eye) {
    return eye->building != NONE && !eye->on_roof;
}

// Something in the air counts as a figure standing at that height.
static Length feet_of(const Eye *eye) {
    return eye->height > ALOFT ? eye->floor + eye->height - EYE_STANDING : eye->floor;
}

static bool is_traced_first(const Eye *one, const Eye *other) {
    return one->at.x != other->at.x ? one->at.x < other->at.x : one->at.y <= other->at.y;
}

static inline SightLine line_between(const Table *table, const Eye *looker, const Eye *target) {
    bool forward = is_traced_first(looker, target);
    return (SightLine){table,
                       forward ? looker : target,
                       forward ? target : looker,
                       looker,
                       target,
                       distance_between(looker->at, target->at),
                       max_int(feet_of(looker), feet_of(target)),
                       0,
                       no_cover};
}

static Length eye_line_at(const SightLine *line, Fraction fraction) {
    return interpolate(line->first->floor + line->first->height,
                       line->last->floor + line->last->height, fraction);
}

static Fraction fraction_from(const SightLine *line, const Eye *eye, Fraction fraction) {
    return eye == line->first ? fraction : WHOLE_LINE - fraction;
}

// The height of the line from the looker's eye to the target's feet.
static Length feet_line_at(const SightLine *line, Fraction fraction) {
    return interpolate(line->looker->floor + line->looker->height, feet_of(line->target),
                       fraction_from(line, line->looker, fraction));
}

// Whether something of this height comes between the two, or at least hides the target's feet.
static bool screens(const SightLine *line, Fraction fraction, Length top) {
    return line->higher_feet < top || feet_line_at(line, fraction) < top;
}

// Whether an eye is within reach of the segment just crossed, and is not looking far along it.
static bool is_near(const SightLine *line, const Eye *eye, const Trace *trace, Length reach) {
    enum { MOST_SLANT = 4 };
    const Segment *segment = trace->segment;
    if (interpolate(0, line->length, fraction_from(line, eye, trace->fraction)) >
        MOST_SLANT * reach) {
        return false;
    }
    return llabs(side_of(segment->a, segment->b, eye->at)) <=
           (int64_t)reach * distance_between(segment->a, segment->b);
}

// Of two that are as good, the one nearer the target is named.
static bool would_improve(const SightLine *line, int rank) {
    return rank > 0 && rank >= line->cover.rank + (line->first == line->target);
}

static bool is_shut(const Table *table, const Segment *segment) {
    return segment->opening != NONE && table->features.at[segment->opening].solid;
}

// How high a segment of a wall stands: an open door not at all, and a window up to its sill.
static Length wall_height(const Table *table, const Segment *segment) {
    Length height = table->features.at[segment->feature].height;
    if (segment->gap == FORM_WALL || is_shut(table, segment)) {
        return height;
    }
    return segment->gap == FORM_WINDOW ? min_int(height, SILL_HEIGHT) : 0;
}

static bool wall_is_solid(const Table *table, const Segment *segment) {
    return table->features.at[segment->feature].solid || segment->feature == segment->opening ||
           is_shut(table, segment);
}

static bool passes_wall(SightLine *line, const Trace *trace) {
    const Segment *segment = trace->segment;
    Length height = wall_height(line->table, segment);
    if (height == 0) {
        return true;
    }
    Length top = trace->footing.height + height;
    if (eye_line_at(line, trace->fraction) <= top && wall_is_solid(line->table, segment)) {
        bool overlooked = height < EYE_STANDING && line->higher_feet >= top;
        if (!overlooked) {
            return false;
        }
    }
    int kind = line->table->features.at[segment->feature].kind;
    int rank = line->table->kinds.at[kind].cover_rank;
    if (would_improve(line, rank) && screens(line, trace->fraction, top) &&
        (!is_near(line, line->looker, trace, HUGGING) ||
         is_near(line, line->target, trace, HUGGING))) {
        line->cover = (Cover){rank, segment->feature, kind, false};
    }
    return true;
}

// Whether someone in or on a building sees out past the segment of it just crossed.
static bool sees_out(const SightLine *line, const Eye *eye, const Trace *trace) {
    const Segment *segment = trace->segment;
    if (eye->building != segment->feature) {
        return false;
    }
    if (eye->on_roof) {
        return is_near(line, eye, trace, HUGGING);
    }
    if (segment->gap == FORM_DOOR && eye->level == 0) {
        return !is_shut(line->table, segment);
    }
    if (eye->height <= SILL_HEIGHT) {
        return false;
    }
    if (segment->gap == FORM_WINDOW) {
        return !is_shut(line->table, segment);
    }
    return !line->table->features.at[eye->building].has_windows &&
           is_near(line, eye, trace, LOOKOUT);
}

static bool passes_building(const SightLine *line, const Trace *trace) {
    int index = trace->segment->feature;
    const Feature *building = &line->table->features.at[index];
    bool within = (line->first->building == index && !line->first->on_roof) ||
                  (line->last->building == index && !line->last->on_roof);
    return (!within && eye_line_at(line, trace->fraction) > building->base + building->height) ||
           sees_out(line, line->first, trace) || sees_out(line, line->last, trace);
}

static bool passes_hill(const SightLine *line, const Trace *trace) {
    const Feature *hill = &line->table->features.at[trace->segment->feature];
    Length top = hill->base + hill->height;
    return line->higher_feet >= top || eye_line_at(line, trace->fraction) > top;
}

static bool passes_segment(SightLine *line, const Trace *trace) {
    switch (trace->segment->form) {
    case FORM_WALL:
        return passes_wall(line, trace);
    case FORM_BUILDING:
        return passes_building(line, trace);
    case FORM_HILL:
        return passes_hill(line, trace);
    default:
        return true;
    }
}

// How much of a stretch of the line between the eyes is no higher than `top`.
static Fraction fraction_below(const SightLine *line, Fraction from, Fraction to, Length top) {
    Length one = eye_line_at(line, from);
    Length other = eye_line_at(line, to);
    Length low = min_int(one, other);
    Length high = max_int(one, other);
    if (high <= top) {
        return to - from;
    }
    return low > top ? 0 : (to - from) * (top - low) / (high - low);
}

static Length growth_height(const Table *table, const Footing *footing) {
    return footing->feature == NONE ? table->kinds.at[footing->kind].height
                                    : table->features.at[footing->feature].height;
}

static bool passes_area(SightLine *line, const Footing *footing, Fraction from, Fraction to) {
    const TerrainKind *kind = &line->table->kinds.at[footing->kind];
    Length height = growth_height(line->table, footing);
    if (kind->form != FORM_AREA || height == 0 || from == to) {
        return true;
    }
    Length top = footing->height + height;
    if (kind->see_through != NONE) {
        line->depth += fraction_below(line, from, to, top) * line->length / (kind->see_through + 1);
        if (line->depth > WHOLE_LINE) {
            return false;
        }
    }
    if (would_improve(line, kind->cover_rank)) {
        bool own = line->looker == line->first ? from == 0 : to == WHOLE_LINE;
        bool looks_out = own && interpolate(0, line->length, to - from) <= LOOKOUT;
        if (!looks_out && (screens(line, from, top) || screens(line, to, top))) {
            line->cover = (Cover){kind->cover_rank, footing->feature, footing->kind, false};
        }
    }
    return true;
}

static inline bool passes_stretch(SightLine *line, const Footing *footing, Fraction from,
                                  Fraction to) {
    return footing->kind == NONE || footing->building != NONE ||
           passes_area(line, footing, from, to);
}

static Cover cover_of_place(const Table *table, const Eye *eye, int feature, int kind_index) {
    if (kind_index == NONE) {
        return no_cover;
    }
    const TerrainKind *kind = &table->kinds.at[kind_index];
    int rank = eye->on_roof ? kind->roof_rank : kind->cover_rank;
    bool above_it = eye->height > ALOFT && eye->building == NONE &&
                    (kind->form != FORM_AREA || eye->height > kind->height);
    return rank == 0 || above_it ? no_cover : (Cover){rank, feature, kind_index, eye->on_roof};
}

Cover cover_at(const Table *table, Eye eye) {
    bool bare_hill = eye.feature != NONE && table->features.at[eye.feature].form == FORM_HILL;
    return bare_hill ? no_cover : cover_of_place(table, &eye, eye.feature, eye.kind);
}

// The cover of the place where the target stands, if it is any use against this looker.
static void add_own_cover(SightLine *line, int feature, int kind) {
    const Eye *looker = line->looker;
    const Eye *target = line->target;
    Cover own = cover_of_place(line->table, target, feature, kind);
    if (own.rank == 0 || own.rank < line->cover.rank) {
        return;
    }
    bool together = target->building != NONE && target->building == looker->building;
    bool on_top = own.roof || line->table->kinds.at[kind].form == FORM_HILL;
    if (!together && (!on_top || looker->floor < target->floor)) {
        line->cover = own;
    }
}

// Whether a floor or roof lies between someone indoors and someone straight above or below him.
static bool is_ceiled_from(const Eye *eye, const Eye *other) {
    if (!is_indoors(eye)) {
        return false;
    }
    if (other->building == eye->building) {
        return other->level != eye->level;
    }
    return other->height > ALOFT && other->building == NONE && other->feature == eye->building;
}

static int floor_between(const Eye *one, const Eye *other) {
    if (is_ceiled_from(one, other)) {
        return one->building;
    }
    return is_ceiled_from(other, one) ? other->building : NONE;
}

static Sight blocked_by(int feature) {
    return (Sight){false, feature, no_cover};
}

// It takes the place of the one at `index`, and those before that move back.
static void put_first(Screens *screens, int index, const Segment *segment) {
    for (int i = 0; i <= index; i++) {
        const Segment *moved = screens->at[i];
        screens->at[i] = segment;
        segment = moved;
    }
}

static void add_screen(Screens *screens, const Segment *segment) {
    if (screens && segment->form != FORM_AREA) {
        screens->count = min_int(screens->count + 1, MOST_SCREENS);
        put_first(screens, screens->count - 1, segment);
    }
}

// A hill under a wall would only make it stop more, so it is taken to stand on the level.
bool sight_is_screened(const Table *table, const Eye *looker, const Eye *target, int most_cover,
                       Screens *screens) {
    SightLine line = line_between(table, looker, target);
    Trace trace;
    trace.footing.height = 0;
    for (int i = 0; i < screens->count; i++) {
        trace.segment = screens->at[i];
        if (line_crosses(line.first->at, line.last->at, trace.segment, &trace.fraction) &&
            (!passes_segment(&line, &trace) || line.cover.rank > most_cover)) {
            put_first(screens, i, trace.segment);
            return true;
        }
    }
    return false;
}

Sight sight_through(const Table *table, const Eye *looker, const Eye *target, int most_cover,
                    Screens *screens) {
    int floor = floor_between(looker, target);
    if (floor != NONE) {
        return blocked_by(floor);
    }
    SightLine line = line_between(table, looker, target);
    Trace trace;
    trace_begin(&trace, table, line.first->at, line.last->at);
    Footing start = trace.footing;
    Footing footing = start;
    Fraction since = 0;
    while (trace_next(&trace)) {
        if (trace.footing.feature != footing.feature || trace.footing.height != footing.height) {
            if (!passes_stretch(&line, &footing, since, trace.fraction)) {
                return blocked_by(footing.feature);
            }
            footing = trace.footing;
            since = trace.fraction;
        }
        if (!passes_segment(&line, &trace)) {
            const Segment *segment = trace.segment;
            add_screen(screens, segment);
            return blocked_by(is_shut(table, segment) ? segment->opening : segment->feature);
        }
        if (line.cover.rank > most_cover) {
            add_screen(screens, trace.segment);
            return blocked_by(line.cover.feature);
        }
    }
    if (!passes_stretch(&line, &footing, since, WHOLE_LINE)) {
        return blocked_by(footing.feature);
    }
    const Footing *own = line.last == target ? &footing : &start;
    add_own_cover(&line, own->feature, own->kind);
    return (Sight){true, NONE, line.cover};
}

Sight sight_between(const Table *table, Eye looker, Eye target) {
    return sight_through(table, &looker, &target, INT_MAX, NULL);
}

static bool shelters(const Table *table, const Trace *trace, Length height) {
    const Segment *segment = trace->segment;
    if (segment->form == FORM_WALL) {
        return wall_is_solid(table, segment) && wall_height(table, segment) > 0 &&
               height < trace->footing.height + wall_height(table, segment);
    }
    const Feature *building = &table->features.at[segment->feature];
    bool through_door = segment->gap == FORM_DOOR && !is_shut(table, segment) &&
                        height < building->base + EYE_STANDING;
    return segment->form == FORM_BUILDING && !through_door &&
           height < building->base + building->height;
}

int wall_between(const Table *table, Eye one, Eye other) {
    int floor = floor_between(&one, &other);
    if (floor != NONE) {
        return floor;
    }
    const Eye *first = is_traced_first(&one, &other) ? &one : &other;
    const Eye *last = first == &one ? &other : &one;
    Trace trace;
    trace_begin(&trace, table, first->at, last->at);
    while (trace_next(&trace)) {
        if (shelters(table, &trace, interpolate(first->floor, last->floor, trace.fraction))) {
            return trace.segment->feature;
        }
    }
    return NONE;
}
