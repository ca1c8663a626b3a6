#include "skirmish/orders.h"

#include "skirmish/memo.h"
#include "skirmish/questions.h"
#include "table/cover.h"

enum { FURTHEST_COVER = 24 * INCH, SHORTEST_RETIREMENT = 2 * INCH };

static void put_all(Play *play, Pieces pieces, Place place) {
    EACH (piece, pieces) {
        *place_of(play, *piece) = place;
    }
}

void order_put(Play *play, Pieces pieces, int from, Location to) {
    if (play_has_map(play)) {
        put_all(play, pieces,
                (Place){location_point(play, from, to), OFF_TABLE.from,
                        .facing = from != NONE ? place_of(play, from)->facing : 0});
    } else if (pieces.count > 0) {
        TELL_TABLE(play, "Put %s at %s.", pieces_phrase(play, pieces, "and"),
                   location_phrase(play, to));
    }
}

void order_join(Play *play, Pieces pieces, int with) {
    if (play_has_map(play)) {
        put_all(play, pieces, *place_of(play, with));
    }
    TELL_TABLE(play, "Put %s with %s.", pieces_phrase(play, pieces, "and"),
               piece_name(play->game, with));
}

void order_mark(Play *play, int piece, Location target) {
    if (play_has_map(play)) {
        Point at = location_point(play, NONE, target);
        *place_of(play, piece) = (Place){at, at};
    }
    TELL_TABLE(play, "Mark the place on which %s was called: %s.", piece_name(play->game, piece),
               location_phrase(play, target));
}

void order_face(Play *play, int piece, Location toward) {
    Place *place = place_of(play, piece);
    if (locations_given(toward) == 0) {
        return;
    }
    if (!play_has_map(play)) {
        TELL_TABLE(play, "Turn %s to face %s.", piece_name(play->game, piece),
                   location_phrase(play, toward));
    } else if (toward.heading != NONE && toward.heading != HEADING_HOME) {
        place->facing = heading_bearing(toward.heading);
    } else {
        Point at = location_point(play, piece, toward);
        place->facing = point_equal(at, place->at) ? place->facing : bearing_between(place->at, at);
    }
}

void order_turn(Play *play, int piece, int degrees) {
    if (play_has_map(play)) {
        Place *place = place_of(play, piece);
        place->facing = (place->facing + degrees % 360 + 360) % 360;
    } else {
        TELL_TABLE(play, "Turn %s %d degrees to its %s.", piece_name(play->game, piece),
                   max_int(degrees, -degrees), degrees < 0 ? "left" : "right");
    }
}

void order_wheel(Play *play, int piece, Location toward, int most_degrees) {
    if (!play_has_map(play)) {
        TELL_TABLE(play, "Turn %s toward %s, by up to %d degrees.", piece_name(play->game, piece),
                   location_phrase(play, toward), most_degrees);
        return;
    }
    Place *place = place_of(play, piece);
    Bearing was = place->facing;
    order_face(play, piece, toward);
    int wanted = (place->facing - was + 540) % 360 - 180;
    place->facing = was;
    order_turn(play, piece, clamp_int(wanted, -most_degrees, most_degrees));
}

void order_remove(Play *play, int piece) {
    *place_of(play, piece) = OFF_TABLE;
    TELL_TABLE(play, "Take %s off the table.", piece_name(play->game, piece));
}

// Moving

// It stops at the table's edge, and does not slide along it.
static Point straight_on(const Table *table, Point from, Bearing bearing, Length length) {
    Length fits = 0;
    while (fits < length) {
        Length tried = (fits + length + 1) / 2;
        if (table_holds(table, point_on_bearing(from, bearing, tried))) {
            fits = tried;
        } else {
            length = tried - 1;
        }
    }
    return point_on_bearing(from, bearing, fits);
}

static Point away_from(const Play *play, const Move *move, Point threat) {
    const Game *game = play->game;
    Point from = point_of(play, move->piece);
    return point_equal(threat, from)
               ? home_point(game, piece_side(game, move->piece), from)
               : table_clamp(&game->table, point_along(from, threat, -move->allowance));
}

static Point goal_of(const Play *play, const Move *move) {
    const Game *game = play->game;
    Point from = point_of(play, move->piece);
    if (move->course == AWAY) {
        int threat = map_nearest(play, move->piece, move->threats);
        return away_from(play, move, threat == NONE ? from : point_of(play, threat));
    }
    if (move->course == FROM_LOCATION) {
        return away_from(play, move, location_point(play, move->piece, move->to));
    }
    if (move->course == AHEAD || move->course == ASTERN) {
        Bearing bearing = place_of(play, move->piece)->facing + (move->course == AHEAD ? 0 : 180);
        return straight_on(&game->table, from, bearing % 360, move->allowance);
    }
    if (move->course == TO_COVER) {
        CoverSearch search = {from, FURTHEST_COVER};
        int spot = cover_nearest(move->mover, &search, NULL);
        return spot == NONE ? from : spot_at(&game->table, spot)->at;
    }
    Point goal = location_point(play, move->piece, move->to);
    if (points_within(from, goal, move->short_by)) {
        return from;
    }
    return move->short_by > 0 ? point_along(goal, from, move->short_by) : goal;
}

// How far along a route it first comes within reach of a point that it is nearing, or NO_LIMIT.
static Length route_approach(const Route *route, Point point, Length reach) {
    Length gone = 0;
    for (int leg = 1; leg < route->points.count; leg++) {
        Point from = route->points.at[leg - 1];
        Point to = route->points.at[leg];
        Length met = segment_approach(from, to, point, reach);
        if (met != NONE) {
            return gone + met;
        }
        gone += distance_between(from, to);
    }
    return NO_LIMIT;
}

void map_stop_at_hazard(const Play *play, Hazards hazards, const Route *route, Length *length,
                        int *met) {
    EACH (hazard, hazards.pieces) {
        Point at = point_of(play, *hazard);
        if (points_within(route->points.at[0], at, *length + hazards.reach)) {
            Length gone = route_approach(route, at, hazards.reach);
            *met = gone <= *length ? *hazard : *met;
            *length = min_int(*length, gone);
        }
    }
}

static Point walk_toward(const Play *play, const Move *move, Point goal, Halt *halt) {
    Point from = point_of(play, move->piece);
    Length at_most = move->at_most == NONE ? NO_LIMIT : move->at_most;
    if (move->travel == FLY) {
        return point_toward(from, goal, min_int(move->allowance, at_most));
    }
    Route route = move->travel == GO_ROUND ? route_find(move->mover, from, goal)
                                           : route_straight(move->mover, from, goal);
    Walk walk = route_spend(move->mover, &route, move->allowance);
    Length length = min_int(walk.length, at_most);
    map_stop_at_hazard(play, move->enemies, &route, &length, &halt->met);
    map_stop_at_hazard(play, move->traps, &route, &length, &halt->met);
    if (length < walk.length) {
        walk = route_advance(move->mover, &route, length);
    }
    halt->rough = walk.worst_kind != NONE && move->rough >> walk.worst_kind & 1;
    return walk.end;
}

static bool crosses_open_ground(const Game *game, Point from, Point to) {
    enum { GLIMPSES = 4 };
    for (int glimpse = 1; glimpse < GLIMPSES; glimpse++) {
        if (!map_position(game, point_between(from, to, glimpse, GLIMPSES)).cover) {
            return true;
        }
    }
    return false;
}

typedef struct Foreseen {
    Point end;
    Halt halt;
} Foreseen;

static MemoKey key_of_move(const Play *play, const Move *move, Point goal) {
    uint64_t hash = hash_number(hash_number(0, (uintptr_t)move->mover), move->rough);
    hash = hash_pair(hash_number(hash, move->travel), move->allowance, move->at_most);
    hash =
        hash_places(hash_number(hash, (uint32_t)move->enemies.reach), play, move->enemies.pieces);
    hash = hash_places(hash_number(hash, (uint32_t)move->traps.reach), play, move->traps.pieces);
    return memo_key(MEMO_MOVE, point_of(play, move->piece), goal, hash >> 4);
}

// A scripted player may try one move many times over, once for each way that the dice can fall.
static Foreseen foresee_move(const Play *play, const Move *move, Point goal) {
    MemoKey key = key_of_move(play, move, goal);
    Foreseen seen;
    if (!MEMO_RECALL(play, key, &seen)) {
        Halt halt = {.met = NONE};
        Point end = table_clamp(&play->game->table, walk_toward(play, move, goal, &halt));
        halt.position = map_position(play->game, end);
        halt.arrived = points_within(end, goal, INCH / 10);
        halt.exposed = !halt.position.cover ||
                       crosses_open_ground(play->game, point_of(play, move->piece), end);
        seen = (Foreseen){end, halt};
        MEMO_KEEP(play, key, &seen);
    }
    return seen;
}

static Halt measure_move(const Play *play, const Move *move) {
    Place start = *place_of(play, move->piece);
    Point goal = goal_of(play, move);
    Foreseen seen = foresee_move(play, move, goal);
    bool turns = !point_equal(start.at, goal) && move->course <= TO_COVER;
    map_move(play, move->piece, seen.end, 0,
             turns ? bearing_between(start.at, goal) : start.facing);
    return seen.halt;
}

static const Field halt_fields[] = {
    FIELD(Halt, position, AS_RECORD(&position_record), .flatten = true),
    FIELD(Halt, met, AS_NAME(SPACE_PIECE), .optional = true,
          .help = "the enemy or trap that it ran into"),
    FIELD(Halt, arrived, AS_BOOL, .help = "it got where it was going"),
    FIELD(Halt, exposed, AS_BOOL, .help = "it crossed open ground"),
    FIELD(Halt, rough, AS_BOOL, .help = "it was in bad going at any time"),
};
static const Question moving = {"march", RECORD_OF(Halt, halt_fields)};

static const Field brief_halt_fields[] = {
    FIELD(Halt, met, AS_NAME(SPACE_PIECE), .optional = true, .help = "the enemy that it ran into"),
    FIELD(Halt, arrived, AS_BOOL, .help = "it got where it was going"),
};
static const Question moving_briefly = {"brief march", RECORD_OF(Halt, brief_halt_fields)};

static const char *course_phrase(const Play *play, const Move *move) {
    switch (move->course) {
    case TO_LOCATION:
        return PHRASE(play, "toward %s", location_phrase(play, move->to));
    case TO_COVER:
        return "to the nearest cover";
    case AWAY:
        return "away from the nearest enemy in view";
    case FROM_LOCATION:
        return PHRASE(play, "away from %s", location_phrase(play, move->to));
    case AHEAD:
        return "straight ahead";
    default:
        return "straight back, without turning";
    }
}

Halt order_move(Play *play, const Move *move) {
    Halt halt = play_has_map(play) ? measure_move(play, move) : (Halt){0};
    bool may_be_stopped = move->enemies.pieces.count + move->traps.pieces.count > 0;
    Question question = move->brief ? moving_briefly : moving;
    // With traps about, any list of names would tell of them.
    if (move->traps.pieces.count == 0) {
        question.among.count = move->enemies.pieces.count;
        question.among.at = move->enemies.pieces.at;
    }
    ASK_TABLE(play, &question, &halt, "Move %s up to %s%s %s%s. Where does it end?",
              piece_name(play->game, move->piece), spell_length(move->allowance).text,
              move->travel != FLY ? " (bad going and obstacles cost more)" : "",
              course_phrase(play, move),
              !may_be_stopped ? ""
              : move->brief   ? ", stopping at any enemy"
                              : ", stopping at any enemy or trap");
    halt.met = accept_piece(play, halt.met,
                            pieces_have(move->enemies.pieces, halt.met) ||
                                pieces_have(move->traps.pieces, halt.met));
    return halt;
}

// Getting away

static Point threat_to(const Play *play, const Retreat *retreat) {
    int threat = map_nearest(play, retreat->piece, retreat->threats);
    return threat != NONE
               ? point_of(play, threat)
               : home_point(play->game, other_side(piece_side(play->game, retreat->piece)),
                            point_of(play, retreat->piece));
}

// Returns whether that takes him over the edge.
static bool flee_straight(const Play *play, const Retreat *retreat) {
    const Table *table = &play->game->table;
    Point from = point_of(play, retreat->piece);
    Point away = point_along(from, threat_to(play, retreat), -retreat->reach);
    Route route = route_find(retreat->mover, from, table_clamp(table, away));
    Walk walk = route_advance(retreat->mover, &route, retreat->reach);
    map_move(play, retreat->piece, walk.end, 0, 0);
    return !table_holds(table, away) && walk.arrived && route.arrives;
}

static bool measure_retirement(const Play *play, const Retreat *retreat) {
    CoverSearch search = {.from = point_of(play, retreat->piece),
                          .reach = retreat->reach,
                          .at_least = SHORTEST_RETIREMENT,
                          .threatened = true,
                          .retiring = true,
                          .threat = threat_to(play, retreat)};
    int spot = cover_nearest(retreat->mover, &search, NULL);
    if (spot == NONE) {
        return flee_straight(play, retreat);
    }
    map_move(play, retreat->piece, spot_at(&play->game->table, spot)->at, 0, 0);
    return false;
}

bool order_retire(Play *play, const Retreat *retreat) {
    return ASK_YES(play, "retire", measure_retirement(play, retreat),
                   "Move %s to fresh cover up to %s away from the threat, or with none, straight "
                   "away. Has he left the table?",
                   piece_name(play->game, retreat->piece), spell_length(retreat->reach).text);
}

static bool is_at_cover(const Play *play, int piece, Length touch) {
    const Table *table = &play->game->table;
    int spot;
    return map_cover(play, viewpoint_of(play, piece)).rank > 0 ||
           (spots_near(table, point_of(play, piece), touch, &spot, 1) > 0 &&
            spot_at(table, spot)->type == SPOT_WALL);
}

static void flee_to_friends(const Play *play, const Retreat *retreat, Pieces friends,
                            Length touch) {
    PieceList refuges;
    refuges.count = 0;
    EACH (friend, friends) {
        list_add_if(&refuges, is_at_cover(play, *friend, touch), *friend);
    }
    int refuge = map_nearest(play, retreat->piece, PIECES(refuges));
    if (refuge == NONE) {
        flee_straight(play, retreat);
        return;
    }
    Place start = *place_of(play, retreat->piece);
    Route route = route_find(retreat->mover, start.at, point_of(play, refuge));
    Walk walk =
        route_spend(retreat->mover, &route, clamp_int(route.cost - INCH, 0, retreat->reach));
    bool stays = walk.length < INCH && start.storey == place_of(play, refuge)->storey;
    map_move(play, retreat->piece, stays ? start.at : walk.end, stays ? start.storey : 0, 0);
}

void order_flee_to_friends(Play *play, const Retreat *retreat, Pieces friends, Length touch) {
    if (play_has_map(play)) {
        flee_to_friends(play, retreat, friends, touch);
    }
    TELL_TABLE(play,
               "Move %s up to %s toward the nearest friend in cover, or with none, away from the "
               "fight as far as the table's edge.",
               piece_name(play->game, retreat->piece), spell_length(retreat->reach).text);
}
