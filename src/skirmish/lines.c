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

Eye map_eye(const Play *play, Viewpoint viewpoint) {
    MemoKey key = memo_key(MEMO_EYE, viewpoint.at, (Point){0, 0}, level_key(viewpoint));
    Eye eye;
    if (!MEMO_RECALL(play, key, &eye)) {
        eye = eye_at(&play->game->table, viewpoint.at, viewpoint.storey, viewpoint.height);
        MEMO_KEEP(play, key, &eye);
    }
    return eye;
}

Cover map_cover(const Play *play, Viewpoint viewpoint) {
    return cover_at(&play->game->table, map_eye(play, viewpoint));
}

static Line trace_line(const Play *play, Eye looker, Viewpoint target) {
    const SkirmishRules *rules = skirmish_rules(play->game);
    Eye seen = map_eye(play, target);
    Sight sight = sight_through(&play->game->table, &looker, &seen, INT_MAX, NULL);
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

Line map_line(const Play *play, Viewpoint looker, Viewpoint target) {
    MemoKey key = line_key(MEMO_LINE, looker, target);
    Line line;
    if (!MEMO_RECALL(play, key, &line)) {
        line = looker.height == EYE_ALOFT || target.height == EYE_ALOFT
                   ? (Line){.feature = NONE}
                   : trace_line(play, map_eye(play, looker), target);
        MEMO_KEEP(play, key, &line);
    }
    return line;
}

bool map_sees_in_the_open(const Play *play, const Eye *looker, const Eye *target) {
    const Table *table = &play->game->table;
    Screens *screens = &((Memo *)play->memo)->screens;
    int own_cover = looker->building == NONE ? cover_at(table, *looker).rank : 0;
    if (sight_is_screened(table, looker, target, own_cover, screens)) {
        return false;
    }
    MemoKey key = line_key(MEMO_OPEN_LINE, viewpoint_at(looker), viewpoint_at(target));
    bool sees;
    if (!MEMO_RECALL(play, key, &sees)) {
        Sight sight = sight_through(table, looker, target, own_cover, screens);
        sees = sight.clear &&
               (sight.cover.rank == 0 || (own_cover > 0 && sight.cover.feature != NONE &&
                                          sight.cover.feature == looker->feature));
        MEMO_KEEP(play, key, &sees);
    }
    return sees;
}

bool map_sees(const Play *play, int looker, int target) {
    return !map_line(play, viewpoint_of(play, looker), viewpoint_of(play, target)).blocked;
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
        line = with_pieces_as_cover(play, trace_line(play, eye, viewpoint_of(play, target)), edge,
                                    target);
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
        .clear = !map_line(play, viewpoint_of(play, aim->firer), seen).blocked,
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
