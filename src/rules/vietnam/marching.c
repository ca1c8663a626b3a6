// Orders to the table that move pieces.
#include "game/table_source.h"
#include "rules/vietnam/ground.h"
#include "table/cover.h"

#include <stdlib.h>

enum { FURTHEST_COVER = 24 * INCH, GLIMPSES = 4 };

typedef struct Order {
    const Battle *battle;
    int piece;
    Aim aim;
    const March *march;
    const Pieces *pieces;
    Bearing bearing;
    Length length;
} Order;

static const Field stand_fields[] = {
    FIELD(Stand, in, AS_NAME(SPACE_TERRAIN), .optional = true,
          .help = "the feature that it is in, if it has a name"),
    FIELD(Stand, ground, AS_NAME(SPACE_TERRAIN_KIND), .optional = true,
          .help = "the terrain underfoot, unless it is open"),
    FIELD(Stand, cover, AS_BOOL, .help = "it is in cover"),
};
static const Record stand_record = RECORD(Stand, stand_fields);

// Marching

static Point away_from_danger(const Battle *battle, const March *march) {
    Point from = point_of(battle, march->unit);
    int enemy = vietnam_nearest_enemy_seen(battle, march->unit);
    if (enemy == NONE || point_equal(point_of(battle, enemy), from)) {
        return vietnam_home_point(battle, side_of_unit(battle, march->unit), from);
    }
    return table_clamp(&battle->game->table,
                       point_along(from, point_of(battle, enemy), -march->allowance));
}

static Point goal_of(const Battle *battle, const March *march, const Mover *mover) {
    Point from = point_of(battle, march->unit);
    if (march->course == AWAY) {
        return away_from_danger(battle, march);
    }
    if (march->course == TO_COVER) {
        int spot = cover_nearest(mover, &(CoverSearch){from, FURTHEST_COVER}, NULL);
        return spot == NONE ? from : spot_at(&battle->game->table, spot)->at;
    }
    Point goal = vietnam_aim_point(battle, march->unit, march->aim);
    if (points_within(from, goal, march->short_by)) {
        return from;
    }
    return march->short_by > 0 ? point_along(goal, from, march->short_by) : goal;
}

// How far along a route it first comes within reach of a point that it is nearing, or NO_LIMIT.
static Length approach(const Route *route, Point point, Length reach) {
    Length gone = 0;
    for (int leg = 1; leg < route->points.count; leg++) {
        Point from = route->points.at[leg - 1];
        Point to = route->points.at[leg];
        Length length = route->points.count == 2 ? route->length : distance_between(from, to);
        int64_t ahead = progress_of(from, to, point);
        int64_t aside = llabs(side_of(from, to, point));
        if (length > 0 && ahead > 0 && aside <= (int64_t)reach * length) {
            aside /= length;
            int64_t met = ahead / length - root_rounded_up((int64_t)reach * reach - aside * aside);
            if (met <= length) {
                return gone + max_int(0, (Length)met);
            }
        }
        gone += length;
    }
    return NO_LIMIT;
}

// Shortens a walk to the first hazard on it, and returns that, or NONE.
static int first_hazard(const Order *order, const Route *route, Length *length) {
    const Battle *battle = order->battle;
    int met = NONE;
    EACH (hazard, *order->pieces) {
        Length reach =
            is_unit(battle, *hazard) ? battle->rules->movement.contact : battle->rules->traps.reach;
        Point at = point_of(battle, *hazard);
        if (points_within(route->points.at[0], at, *length + reach)) {
            Length gone = approach(route, at, reach);
            met = gone <= *length ? *hazard : met;
            *length = min_int(*length, gone);
        }
    }
    return met;
}

static bool crosses_open_ground(const Battle *battle, Point from, Point to) {
    for (int glimpse = 1; glimpse < GLIMPSES; glimpse++) {
        if (!vietnam_stand_at(battle, point_between(from, to, glimpse, GLIMPSES)).cover) {
            return true;
        }
    }
    return false;
}

// Men walk straight. A driver finds a way round what he cannot cross.
static Point walk_toward(const Order *order, const Mover *mover, Point goal, Halt *halt) {
    const March *march = order->march;
    Point from = point_of(order->battle, march->unit);
    Route route = is_on_foot(order->battle, march->unit) ? route_straight(mover, from, goal)
                                                         : route_find(mover, from, goal);
    Walk walk = route_spend(mover, &route, march->allowance);
    Length length = march->at_most == NONE ? walk.length : min_int(walk.length, march->at_most);
    halt->met = first_hazard(order, &route, &length);
    if (length < walk.length) {
        walk = route_advance(mover, &route, length);
    }
    halt->rough =
        walk.worst_kind != NONE && order->battle->rules->terrain.at[walk.worst_kind].bad_going;
    return walk.end;
}

static void measure_march(Play *play, const void *asked, void *answer) {
    const Order *order = asked;
    const Battle *battle = order->battle;
    const March *march = order->march;
    const Mover *mover =
        is_on_foot(battle, march->unit) ? battle->setting->on_foot : battle->setting->on_wheels;
    Place *place = place_of(play, march->unit);
    Point from = place->at;
    Point goal = goal_of(battle, march, mover);
    Halt halt = {.met = NONE};
    Point end;
    if (is_helicopter(battle, march->unit)) {
        Length length =
            march->at_most == NONE ? march->allowance : min_int(march->allowance, march->at_most);
        end = points_within(from, goal, length) ? goal : point_along(from, goal, length);
    } else {
        end = walk_toward(order, mover, goal, &halt);
    }
    end = table_clamp(&play->game->table, end);
    halt.stand = vietnam_stand_at(battle, end);
    halt.arrived = points_within(end, goal, INCH / 10);
    halt.exposed = !halt.stand.cover || crosses_open_ground(battle, from, end);
    bool turns = !point_equal(from, goal) && march->course != AWAY;
    *place = (Place){end, from, .facing = turns ? bearing_between(from, goal) : place->facing};
    *(Halt *)answer = halt;
}

static void word_march(const Play *play, const void *asked, Text *out) {
    const Order *order = asked;
    const Battle *battle = order->battle;
    const March *march = order->march;
    text_add(out, "Move %s up to %s", piece_name(play->game, march->unit),
             spell_length(march->allowance).text);
    text_add(out, "%s",
             is_helicopter(battle, march->unit) ? " " : " (bad going and obstacles cost more) ");
    if (march->course == TO_AIM) {
        text_add(out, "toward ");
        vietnam_word_aim(battle, march->aim, out);
    } else {
        text_add(out, march->course == AWAY ? "away from the nearest enemy in view"
                                            : "to the nearest cover");
    }
    text_add(out, "%s. Where does it end?",
             order->pieces->count > 0 ? ", stopping at any enemy or trap" : "");
}

static const Field halt_fields[] = {
    FIELD(Halt, stand, AS_RECORD(&stand_record), .flatten = true),
    FIELD(Halt, met, AS_NAME(SPACE_PIECE), .optional = true,
          .help = "the enemy or trap that it ran into"),
    FIELD(Halt, arrived, AS_BOOL, .help = "it got where it was going"),
    FIELD(Halt, exposed, AS_BOOL, .help = "it crossed open ground"),
    FIELD(Halt, rough, AS_BOOL, .help = "it was in bad going at any time"),
};
static const Question marching = {"march", RECORD_OF(Halt, halt_fields), word_march, measure_march};

Halt vietnam_march(Battle *battle, const March *march, const Pieces *hazards) {
    Halt halt;
    table_ask(battle->play, &marching, &(Order){battle, .march = march, .pieces = hazards}, &halt);
    bool is_hazard = false;
    EACH (hazard, *hazards) {
        is_hazard |= *hazard == halt.met;
    }
    halt.met = is_hazard ? halt.met : NONE;
    return halt;
}

// Setting up

static Point start_at(const Order *order) {
    Random random = play_random(order->battle->play, FOR_SET_UP, order->piece);
    if (order->aim.feature != NONE) {
        return vietnam_draw_point_in(order->battle, order->aim.feature, &random);
    }
    return aims_given(order->aim) > 0 ? vietnam_aim_point(order->battle, NONE, order->aim)
                                      : vietnam_draw_start(order->battle, order->piece, &random);
}

static void measure_deploying(Play *play, const void *asked, void *answer) {
    const Order *order = asked;
    const Battle *battle = order->battle;
    Place place = {start_at(order), OFF_TABLE.from};
    if (is_unit(battle, order->piece)) {
        int facing = battle->profiles[order->piece].plan->facing;
        place.facing = facing != NONE ? facing * 45
                                      : vietnam_forward(battle, side_of_unit(battle, order->piece));
    }
    *place_of(play, order->piece) = place;
    *(Stand *)answer = vietnam_stand_at(battle, place.at);
}

static void word_deploying(const Play *play, const void *asked, Text *out) {
    const Order *order = asked;
    text_add(out, "Put %s ", piece_name(play->game, order->piece));
    if (aims_given(order->aim) > 0) {
        text_add(out, "at ");
        vietnam_word_aim(order->battle, order->aim, out);
    } else {
        text_add(out, "where the scenario says");
    }
    text_add(out, ", or note its place if it is hidden. What is it in?");
}

static const Question deploying = {"deploy", &stand_record, word_deploying, measure_deploying};

Stand vietnam_deploy(Battle *battle, int piece, Aim aim) {
    Stand stand;
    table_ask(battle->play, &deploying, &(Order){battle, piece, aim}, &stand);
    return stand;
}

typedef struct Inside {
    bool inside;
} Inside;

static bool zone_holds(const Battle *battle, int piece, Point at) {
    bool inside = false;
    EACH (zone, vietnam_start_of(battle, piece)->in) {
        const Feature *feature = &battle->game->table.features.at[*zone];
        inside |=
            feature->closed ? feature_holds(feature, at) : feature_distance(feature, at) <= HUGGING;
    }
    return inside;
}

static void measure_zone(Play *play, const void *asked, void *answer) {
    (void)play;
    const Order *order = asked;
    ((Inside *)answer)->inside = zone_holds(order->battle, order->piece, order->aim.point);
}

static void word_zone(const Play *play, const void *asked, Text *out) {
    const Order *order = asked;
    text_add(out, "Is %s within the ground where %s may start?", spell_point(order->aim.point).text,
             piece_name(play->game, order->piece));
}

static const Field inside_fields[] = {FIELD(Inside, inside, AS_BOOL, .help = "it is")};
static const Question zone_question = {"zone", RECORD_OF(Inside, inside_fields), word_zone,
                                       measure_zone};

bool vietnam_may_start_at(const Battle *battle, int piece, Aim aim) {
    Inside answer = {false};
    if (aim.feature == NONE) {
        table_ask(battle->play, &zone_question, &(Order){battle, piece, aim}, &answer);
    }
    EACH (zone, vietnam_start_of(battle, piece)->in) {
        answer.inside |= *zone == aim.feature;
    }
    return answer.inside;
}

// Civilians going about their day

static void measure_wandering(Play *play, const void *asked, void *answer) {
    const Order *order = asked;
    Place *place = place_of(play, order->piece);
    Point to =
        table_clamp(&play->game->table, point_on_bearing(place->at, order->bearing, order->length));
    if (vietnam_start_of(order->battle, order->piece)->in.count == 0 ||
        zone_holds(order->battle, order->piece, to)) {
        *place = (Place){to, place->at};
    }
    *(Stand *)answer = vietnam_stand_at(order->battle, place->at);
}

static void word_wandering(const Play *play, const void *asked, Text *out) {
    const Order *order = asked;
    text_add(out,
             "Move %s %s on a bearing of %d degrees, unless that takes them off their own ground. "
             "What are they in?",
             piece_name(play->game, order->piece), spell_length(order->length).text,
             order->bearing);
}

static const Question wandering = {"wander", &stand_record, word_wandering, measure_wandering};

Stand vietnam_wander(Battle *battle, int civilians, Bearing bearing, Length length) {
    Stand stand;
    table_ask(battle->play, &wandering,
              &(Order){battle, civilians, .bearing = bearing, .length = length}, &stand);
    return stand;
}

// Putting down, and turning

static void measure_putting(Play *play, const void *asked, void *answer) {
    (void)answer;
    const Order *order = asked;
    Place place = {vietnam_aim_point(order->battle, order->piece, order->aim), OFF_TABLE.from};
    place.facing = order->piece != NONE ? place_of(play, order->piece)->facing : 0;
    EACH (piece, *order->pieces) {
        *place_of(play, *piece) = place;
    }
}

static void word_putting(const Play *play, const void *asked, Text *out) {
    (void)play;
    const Order *order = asked;
    text_add(out, "Put ");
    vietnam_word_pieces(order->battle, order->pieces, "and", out);
    text_add(out, " at ");
    vietnam_word_aim(order->battle, order->aim, out);
    text_add(out, ".");
}

static const Question putting = {"put", NULL, word_putting, measure_putting};

void vietnam_put(Battle *battle, const Pieces *pieces, int from, Aim aim) {
    if (pieces->count > 0) {
        table_ask(battle->play, &putting, &(Order){battle, from, aim, .pieces = pieces}, NULL);
    }
}

void vietnam_put_one(Battle *battle, int piece, int from, Aim aim) {
    Pieces pieces;
    pieces.count = 0;
    pieces_add(&pieces, true, piece);
    vietnam_put(battle, &pieces, from, aim);
}

static void measure_facing(Play *play, const void *asked, void *answer) {
    (void)answer;
    const Order *order = asked;
    Place *place = place_of(play, order->piece);
    if (order->aim.heading != NONE && order->aim.heading != HEADING_HOME) {
        place->facing = (order->aim.heading - HEADING_NORTH) * 45;
        return;
    }
    Point toward = vietnam_aim_point(order->battle, order->piece, order->aim);
    place->facing =
        point_equal(toward, place->at) ? place->facing : bearing_between(place->at, toward);
}

static void word_facing(const Play *play, const void *asked, Text *out) {
    const Order *order = asked;
    text_add(out, "Turn %s to face ", piece_name(play->game, order->piece));
    vietnam_word_aim(order->battle, order->aim, out);
    text_add(out, ".");
}

static const Question facing = {"face", NULL, word_facing, measure_facing};

void vietnam_face(Battle *battle, int unit, Aim aim) {
    if (aims_given(aim) > 0) {
        table_ask(battle->play, &facing, &(Order){battle, unit, aim}, NULL);
    }
}
