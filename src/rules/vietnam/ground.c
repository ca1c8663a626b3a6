#include "rules/vietnam/ground.h"

enum { MOST_DRAWS = 40 };

// Sight

// Vehicles and helicopters fire all round, and only a vehicle has a flank.
static Aim aim_at(const Battle *battle, int firer, Location target, bool as_it_moved) {
    const struct Fire *fire = &battle->rules->fire;
    bool has_flank =
        is_unit(battle, target.piece) && battle->profiles[target.piece].kind == VEHICLE;
    return (Aim){firer,
                 target,
                 .ahead = is_on_foot(battle, firer) ? fire->crewed_arc : NONE,
                 .front = is_on_foot(battle, firer) ? fire->arc : NONE,
                 .target_front = has_flank ? fire->arc : NONE,
                 .as_it_moved = as_it_moved};
}

LineOfFire vietnam_line(const Battle *battle, int firer, Location target, bool as_it_moved) {
    Aim aim = aim_at(battle, firer, target, as_it_moved);
    return ask_line_of_fire(battle->play, &aim);
}

static bool could_fire_on_move(const Battle *battle, int watcher, int mover) {
    const Place *place = place_of(battle->play, mover);
    if (segment_distance(place->from.x == NONE ? place->at : place->from, place->at,
                         point_of(battle->play, watcher)) > battle->units[watcher].watch) {
        return false;
    }
    Aim aim = aim_at(battle, watcher, location_at(mover), true);
    LineOfFire line = map_line_of_fire(battle->play, &aim);
    return line.clear && line.arc != OUT_OF_ARC;
}

void vietnam_keep_watchers(const Battle *battle, PieceList *watchers, int mover) {
    Play *play = battle->play;
    if (watchers->count == 0) {
        return;
    }
    if (play_has_map(play)) {
        LIST_KEEP(watcher, *watchers, could_fire_on_move(battle, watcher, mover));
        map_sort_nearest_first(play, watchers->at, watchers->count, point_of(play, mover));
    }
    ASK_WHICH(play, "who is watching", watchers,
              "Which of these (%s) could see %s to their front as it moved?",
              pieces_phrase(play, PIECES(*watchers), "and"), name_of(battle, mover));
}

bool vietnam_are_within(const Battle *battle, int piece, int other, Length reach) {
    PieceList found;
    found.count = 0;
    list_add_if(&found, true, other);
    return ask_nearest(battle->play, (Near){piece, reach}, &found) != NONE;
}

void vietnam_list_enemies_in_view(const Battle *battle, int unit, PieceList *enemies) {
    enemies->count = 0;
    EACH (enemy, enemy_force(battle, unit)->units) {
        list_add_if(enemies, is_in_sight(battle, *enemy) && battle->units[*enemy].flight == LANDED,
                    *enemy);
    }
}

// Setting up

const Start *vietnam_start_of(const Battle *battle, int piece) {
    return is_unit(battle, piece) ? &battle->profiles[piece].plan->start
                                  : &marker_profile(battle, piece)->plan->start;
}

Point vietnam_draw_point_in(const Battle *battle, int index, Random *random) {
    const Table *table = &battle->game->table;
    const Feature *feature = feature_of(battle->game, index);
    enum { STEP = INCH / 10 };
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
        Point at;
        at.x = random_between(random, feature->box.low.x / STEP, feature->box.high.x / STEP) * STEP;
        at.y = random_between(random, feature->box.low.y / STEP, feature->box.high.y / STEP) * STEP;
        at = feature->closed ? at : feature_nearest_on_boundary(feature, at);
        // What lies on top, such as a track through the jungle, is no part of it.
        if (table_holds(table, at) &&
            (!feature->closed || table_footing_at(table, at).feature == index)) {
            return at;
        }
    }
    return table_clamp(table, feature->centre);
}

Point vietnam_draw_start(const Battle *battle, int piece, Random *random) {
    const Table *table = &battle->game->table;
    const Start *start = vietnam_start_of(battle, piece);
    if (start->at.x != NONE) {
        return start->at;
    }
    if (start->in.count > 0) {
        return vietnam_draw_point_in(battle, start->in.at[random_below(random, start->in.count)],
                                     random);
    }
    const Force *force = own_force(battle, piece);
    return side_start(&force->plan->side, table,
                      (int)(battle->profiles[piece].plan - force->plan->units.at),
                      force->plan->units.count);
}

static const Question deploying = {"deploy", &position_record};

Position vietnam_deploy(Battle *battle, int piece, Location location) {
    Play *play = battle->play;
    Position position = {0};
    if (play_has_map(play)) {
        Random random = play_random(play, FOR_SET_UP, piece);
        Place place = OFF_TABLE;
        place.at = location.feature != NONE
                       ? vietnam_draw_point_in(battle, location.feature, &random)
                   : locations_given(location) > 0 ? location_point(play, NONE, location)
                                                   : vietnam_draw_start(battle, piece, &random);
        if (is_unit(battle, piece)) {
            int facing = battle->profiles[piece].plan->facing;
            place.facing = facing != NONE ? heading_bearing(facing)
                                          : side_forward(battle->game, side_of_unit(battle, piece));
        }
        *place_of(play, piece) = place;
        position = map_position(battle->game, place.at);
    }
    ASK_TABLE(play, &deploying, &position,
              "Put %s %s, or note its place if it is hidden. What is it in?",
              name_of(battle, piece),
              locations_given(location) > 0 ? PHRASE(play, "at %s", location_phrase(play, location))
                                            : "where the scenario says");
    return position;
}

static bool zone_holds(const Battle *battle, int piece, Point at) {
    bool inside = false;
    EACH (zone, vietnam_start_of(battle, piece)->in) {
        const Feature *feature = &battle->game->table.features.at[*zone];
        inside |=
            feature->closed ? feature_holds(feature, at) : feature_distance(feature, at) <= HUGGING;
    }
    return inside;
}

bool vietnam_may_start_at(const Battle *battle, int piece, Location location) {
    if (location.feature != NONE) {
        return pieces_have(PIECES(vietnam_start_of(battle, piece)->in), location.feature);
    }
    return ASK_YES(battle->play, "zone", zone_holds(battle, piece, location.point),
                   "Is %s within the ground where %s may start?", spell_point(location.point).text,
                   name_of(battle, piece));
}

// Civilians going about their day

static const Question wandering = {"wander", &position_record};

Position vietnam_wander(Battle *battle, int civilians, Bearing bearing, Length length) {
    Play *play = battle->play;
    Position position = {0};
    if (play_has_map(play)) {
        Point to = table_clamp(&battle->game->table,
                               point_on_bearing(point_of(play, civilians), bearing, length));
        if (vietnam_start_of(battle, civilians)->in.count == 0 ||
            zone_holds(battle, civilians, to)) {
            map_move(play, civilians, to, 0, 0);
        }
        position = map_position(battle->game, point_of(play, civilians));
    }
    ASK_TABLE(play, &wandering, &position,
              "Move %s %s on a bearing of %d degrees, unless that takes them off their own ground. "
              "What are they in?",
              name_of(battle, civilians), spell_length(length).text, bearing);
    return position;
}
