#include "skirmish/lines.h"

#include "skirmish/memo.h"

// Reading the map

Viewpoint viewpoint_of(const Play *play, int piece) {
    const SkirmishRules *rules = skirmish_rules(play->game);
    const Place *place = place_of(play, piece);
    return (Viewpoint){place->at, place->storey,
                       rules->eye_height ? rules->eye_height(play, piece) : EYE_STANDING};
}

static uint64_t level_key(Viewpoint viewpoint) {
    return (uint32_t)(viewpoint.height << 5 | viewpoint.storey);
}

static MemoKey eye_key(Viewpoint viewpoint) {
    return memo_key(MEMO_EYE, viewpoint.at, (Point){0, 0}, level_key(viewpoint));
}

// Nearly every eye is recalled, which is quicker with this kept out of line.
__attribute__((noinline)) static Eye find_eye(const Play *play, Viewpoint viewpoint) {
    Eye eye = eye_at(&play->game->table, viewpoint.at, viewpoint.storey, viewpoint.height);
    MEMO_KEEP(play, eye_key(viewpoint), &eye);
    return eye;
}

Eye map_eye(const Play *play, Viewpoint viewpoint) {
    Eye eye;
    return MEMO_RECALL(play, eye_key(viewpoint), &eye) ? eye : find_eye(play, viewpoint);
}

Cover map_cover(const Play *play, Viewpoint viewpoint) {
    return cover_at(&play->game->table, map_eye(play, viewpoint));
}

// With screens, a line that one of them stops is not traced, and what blocks it is left UNTRACED.
enum { UNTRACED = -1 };

static Line trace_line(const Play *play, Eye looker, Viewpoint target, Screens *screens) {
    const SkirmishRules *rules = skirmish_rules(play->game);
    const Table *table = &play->game->table;
    Eye seen = map_eye(play, target);
    if (screens && screens->count > 0 &&
        sight_is_screened(table, &looker, &seen, INT_MAX, screens)) {
        return (Line){true, .feature = UNTRACED};
    }
    Sight sight = sight_through(table, &looker, &seen, INT_MAX, screens);
    if (!sight.clear) {
        return (Line){true, .feature = sight.blocker};
    }
    return (Line){false,
                  rules->cover ? rules->cover(play->game, sight.cover, target) : sight.cover.rank,
                  clamp_int(eye_storeys_above(looker, seen), -MOST_STOREYS, MOST_STOREYS),
                  sight.cover.feature};
}

static MemoKey line_key(int kind, Viewpoint looker, Viewpoint target) {
    return memo_key(kind, looker.at, target.at, level_key(looker) << 24 | level_key(target));
}

static Line find_line(const Play *play, Viewpoint looker, Viewpoint target, Screens *screens) {
    Line line = looker.height == EYE_ALOFT || target.height == EYE_ALOFT
                    ? (Line){.feature = NONE}
                    : trace_line(play, map_eye(play, looker), target, screens);
    MEMO_KEEP(play, line_key(MEMO_LINE, looker, target), &line);
    return line;
}

Line map_line(const Play *play, Viewpoint looker, Viewpoint target) {
    Line line;
    return MEMO_RECALL(play, line_key(MEMO_LINE, looker, target), &line) && line.feature != UNTRACED
               ? line
               : find_line(play, looker, target, NULL);
}

Line map_quick_line(const Play *play, Viewpoint looker, Viewpoint target) {
    Line line;
    if (!MEMO_RECALL(play, line_key(MEMO_LINE, looker, target), &line)) {
        line = find_line(play, looker, target, &memo_of_map(play)->blocking);
    }
    return line.blocked ? (Line){true, .feature = NONE} : line;
}

bool map_is_covered_all_round(const Play *play, Viewpoint viewpoint) {
    Cover cover = map_cover(play, viewpoint);
    return cover.rank > 0 && !cover.roof;
}

// On the ground, the first cover that is better than the looker's own settles it. On a roof, the
// roof's cover, which the rules may count as none, stands in place of any that is on the line.
__attribute__((noinline)) static bool find_exposure(const Play *play, Viewpoint from,
                                                    Viewpoint at) {
    const Table *table = &play->game->table;
    Eye target = map_eye(play, at);
    Cover cover = cover_at(table, target);
    if (cover.rank > 0 && !cover.roof) {
        return false;
    }
    Eye looker = map_eye(play, from);
    int own = looker.building == NONE ? cover_at(table, looker).rank : 0;
    Screens *screens = &memo_of_map(play)->covering;
    Line line;
    if (target.level > 0) {
        line = map_quick_line(play, from, at);
    } else if (sight_is_screened(table, &looker, &target, own, screens)) {
        return false;
    } else {
        Sight sight = sight_through(table, &looker, &target, own, screens);
        line = (Line){!sight.clear, sight.cover.rank, .feature = sight.cover.feature};
    }
    return !line.blocked &&
           (line.cover == 0 || (own > 0 && line.feature != NONE && line.feature == looker.feature));
}

bool map_is_exposed(const Play *play, Viewpoint looker, Viewpoint target) {
    MemoFlag flag = memo_flag(play, line_key(MEMO_EXPOSED, looker, target));
    if (!memo_flag_is_known(flag)) {
        memo_flag_keep(flag, find_exposure(play, looker, target));
    }
    return memo_flag_answer(flag);
}

bool map_sees(const Play *play, int looker, int target) {
    return !map_quick_line(play, viewpoint_of(play, looker), viewpoint_of(play, target)).blocked;
}

static Length find_sight_limit(const Table *table, Point at) {
    Footing footing = table_footing_at(table, at);
    if (footing.feature == NONE || table->kinds.at[footing.kind].see_through == NONE) {
        return NO_LIMIT;
    }
    Length margin = table->kinds.at[footing.kind].see_through + INCH / 10;
    for (int i = footing.feature; i < table->features.count; i++) {
        const Feature *feature = &table->features.at[i];
        if (box_holds(box_grown(feature->box, margin), at) &&
            points_within(at, feature_nearest_on_boundary(feature, at), margin)) {
            return NO_LIMIT;
        }
    }
    return margin;
}

Length map_sight_limit(const Play *play, Point at) {
    MemoKey key = memo_key(MEMO_SIGHT_LIMIT, at, (Point){0, 0}, 0);
    Length limit;
    if (!MEMO_RECALL(play, key, &limit)) {
        limit = find_sight_limit(&play->game->table, at);
        MEMO_KEEP(play, key, &limit);
    }
    return limit;
}

// Sight and cover

// `storeys` is NONE for a looker who is on the table.
static Line ask_about_line(Play *play, int looker, int storeys, int target, Line line) {
    const char *name = piece_name(play->game, looker);
    Question question = {"line of sight", skirmish_rules(play->game)->line, .lasts = true};
    ASK_TABLE(play, &question, &line,
              "From %s%s to %s: what is the best cover on the line, and how many storeys higher "
              "is %s? Or is the line blocked?",
              name,
              storeys == NONE ? "" : PHRASE(play, " (at its side's edge, on storey %d)", storeys),
              piece_name(play->game, target), name);
    return line;
}

static Line with_pieces_as_cover(const Play *play, Line line, Point from, int target) {
    const SkirmishRules *rules = skirmish_rules(play->game);
    if (rules->cover_behind_pieces && !line.blocked && line.storeys <= 0) {
        line.cover = max_int(line.cover, rules->cover_behind_pieces(play, from, target));
    }
    return line;
}

Line map_line_between(const Play *play, int looker, int target) {
    Line line = map_line(play, viewpoint_of(play, looker), viewpoint_of(play, target));
    return with_pieces_as_cover(play, line, point_of(play, looker), target);
}

Line ask_line(Play *play, int looker, int target) {
    Line line = play_has_map(play) ? map_line_between(play, looker, target) : (Line){0};
    return ask_about_line(play, looker, NONE, target, line);
}

Line ask_line_from_edge(Play *play, int looker, int storeys, int target) {
    Line line = {0};
    if (play_has_map(play)) {
        Point edge = home_point(play->game, piece_side(play->game, looker), point_of(play, target));
        Eye eye = map_eye(play, standing_at(edge));
        eye.ground += storeys * STOREY_HEIGHT;
        eye.floor = eye.ground;
        line = with_pieces_as_cover(play, trace_line(play, eye, viewpoint_of(play, target), NULL),
                                    edge, target);
    }
    return ask_about_line(play, looker, storeys, target, line);
}

// Range and arc

static bool faces(const Place *place, Point from, int arc, Point point) {
    return arc == NONE || point_in_arc(point, from, place->facing, arc / 2);
}

static LineOfFire line_of_fire_to(const Play *play, const Aim *aim, Point at) {
    int target = aim->target.piece;
    const Place *firer = place_of(play, aim->firer);
    Viewpoint seen = target != NONE ? viewpoint_of(play, target) : standing_at(at);
    seen.at = at;
    return (LineOfFire){
        .clear = !map_quick_line(play, viewpoint_of(play, aim->firer), seen).blocked,
        .inches = (distance_between(firer->at, at) + INCH - 1) / INCH,
        .arc = !faces(firer, firer->at, aim->front, at)  ? OUT_OF_ARC
               : faces(firer, firer->at, aim->ahead, at) ? DEAD_AHEAD
                                                         : IN_FRONT,
        .flank = target != NONE && !faces(place_of(play, target), at, aim->target_front, firer->at),
    };
}

// At a mover: the end of its move if that will do, or else the middle, or else the start.
LineOfFire map_line_of_fire(const Play *play, const Aim *aim) {
    LineOfFire line = line_of_fire_to(play, aim, location_point(play, aim->firer, aim->target));
    const Place *mover = aim->as_it_moved ? place_of(play, aim->target.piece) : NULL;
    if (mover && mover->from.x != NONE) {
        const Point earlier[] = {point_midway(mover->from, mover->at), mover->from};
        for (int i = 0; i < COUNT_OF(earlier) && (!line.clear || line.arc == OUT_OF_ARC); i++) {
            line = line_of_fire_to(play, aim, earlier[i]);
        }
    }
    return line;
}

static const char *const arc_words[] = {"ahead", "front", "outside", NULL};
static const Field line_of_fire_fields[] = {
    FIELD(LineOfFire, clear, AS_BOOL, .fallback = "yes", .help = "there is a line of sight"),
    FIELD(LineOfFire, inches, AS_INT(0, 1000), .fallback = "0", .help = "the range, rounded up"),
    FIELD(LineOfFire, arc, AS_WORD(arc_words), .fallback = "ahead",
          .help = "within a crewed weapon's arc, within the infantry's, or outside both"),
    FIELD(LineOfFire, flank, AS_BOOL, .help = "the shot is at a vehicle's flank or rear"),
};
static const Question line_of_fire = {"line of fire", RECORD_OF(LineOfFire, line_of_fire_fields),
                                      .lasts = true};

LineOfFire ask_line_of_fire(Play *play, const Aim *aim) {
    LineOfFire line = play_has_map(play) ? map_line_of_fire(play, aim) : (LineOfFire){0};
    ASK_TABLE(play, &line_of_fire, &line, "%s %s see %s? If so, at what range, and in which arc?",
              aim->as_it_moved ? "As it moved, could" : "Can", piece_name(play->game, aim->firer),
              location_phrase(play, aim->target));
    return line;
}
