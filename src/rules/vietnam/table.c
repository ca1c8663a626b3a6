#include "rules/vietnam/table.h"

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
    LIST_SELECT(*enemies, enemy, enemy_force(battle, unit)->units,
                is_in_sight(battle, enemy) && battle->units[enemy].flight == LANDED);
}

// Civilians going about their day

static const Question wandering = {"wander", &position_record};

Position vietnam_wander(Battle *battle, int civilians, Bearing bearing, Length length) {
    Play *play = battle->play;
    Position position = {0};
    if (play_has_map(play)) {
        Point to = table_clamp(&battle->game->table,
                               point_on_bearing(point_of(play, civilians), bearing, length));
        const Start *start = &marker_profile(battle, civilians)->plan->start;
        if (start->in.count == 0 || start_holds(battle->game, start, to)) {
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
