#include "skirmish/tactics.h"

#include "skirmish/lines.h"
#include "skirmish/memo.h"
#include "skirmish/pieces.h"

// Threat

void list_enemies_near(const Play *play, int side, Point at, Length reach, PieceList *enemies) {
    enemies->count = 0;
    EACH (enemy, play->game->skirmish->troops[other_side(side)]) {
        const Place *place = place_of(play, *enemy);
        list_add_if(enemies,
                    place_is_on_table(place) && points_within(at, place->at, reach) &&
                        !piece_is_hidden(play, *enemy) && piece_is_in_play(play, *enemy),
                    *enemy);
    }
}

Point enemy_edge_middle(const Game *game, int side) {
    return home_point(game, other_side(side), table_middle(&game->table));
}

Point threat_to(const Play *play, int side, Point at) {
    int enemy = map_nearest_enemy(play, side, at);
    return enemy != NONE ? point_of(play, enemy) : enemy_edge_middle(play->game, side);
}

// Places worth going to

static Length distance_from_home(const Game *game, int side, Point at) {
    return distance_between(at, home_point(game, side, at));
}

static bool could_hide_someone(const Table *table, const Feature *feature) {
    return table->kinds.at[feature->kind].see_through != NONE || feature->storeys > 0;
}

// Those nearer to the enemy's edge come first, and of those the nearest to the side's own.
static void list_hiding_places(const Game *game, int side, PieceList *places) {
    enum { MOST_SEARCHED = 32, OWN_HALF = 1000 * INCH };
    int64_t ranks[MOST_SEARCHED];
    places->count = 0;
    for (int i = 0; i < game->table.features.count && places->count < MOST_SEARCHED; i++) {
        const Feature *feature = feature_of(game, i);
        if (could_hide_someone(&game->table, feature)) {
            Length out = distance_from_home(game, side, feature->centre);
            Length to_go = distance_from_home(game, other_side(side), feature->centre);
            ranks[places->count] = out >= to_go ? out : OWN_HALF + to_go;
            list_add_if(places, true, i);
        }
    }
    pieces_sort(places->at, ranks, places->count);
}

Point place_to_search(const Play *play, int side) {
    enum { TURNS_FOR_EACH = 3 };
    PieceList places;
    list_hiding_places(play->game, side, &places);
    if (places.count == 0) {
        return table_middle(&play->game->table);
    }
    int place = places.at[max_int(play->state->turn - 1, 0) / TURNS_FOR_EACH % places.count];
    return table_clamp(&play->game->table, feature_of(play->game, place)->centre);
}

bool is_in_no_mans_land(const Game *game, int site) {
    enum { A_DASH = 20 * INCH };
    if (site == NONE) {
        return false;
    }
    Point centre = feature_of(game, site)->centre;
    Length one = distance_from_home(game, 0, centre);
    Length other = distance_from_home(game, 1, centre);
    return max_int(one, other) <= A_DASH && 2 * max_int(one, other) < 3 * min_int(one, other);
}

Point way_round(const Mover *mover, Point from, Point goal, Length length) {
    if (!walk_straight(mover, from, point_toward(from, goal, 3 * length)).blocked) {
        return goal;
    }
    Route route = route_find(mover, from, goal);
    return route_advance(mover, &route, length).end;
}

// Cover

enum { SPOTS_WEIGHED = 10, BOUND_SEARCH = 6 * INCH, SHORTEST_BOUND = 3 * INCH };

// In the ground that he would give up for each.
enum { WORTH_OF_A_RANK = 3 * INCH, WORTH_OF_A_VIEW = 2 * INCH, COST_OF_CROWDING = 5 * INCH };

// One burst or one grenade should not catch two men.
static bool is_crowded(const Seeker *seeker, Point at) {
    enum { ELBOW_ROOM = 9 * INCH / 4 };
    for (int i = 0; i < seeker->friend_count; i++) {
        if (points_within(at, seeker->friends[i], ELBOW_ROOM)) {
            return true;
        }
    }
    return false;
}

const Spot *best_spot(const Game *game, const Seeker *seeker, SpotSearch search) {
    int found[SPOTS_WEIGHED];
    int count = spots_near(&game->table, search.near, search.reach, found, SPOTS_WEIGHED);
    const Spot *best = NULL;
    int best_score = INT_MIN;
    for (int i = 0; i < count; i++) {
        const Spot *spot = spot_at(&game->table, found[i]);
        if (spot->level != search.storey || !spot_shields(spot, seeker->threat) ||
            distance_squared(spot->at, seeker->at) < (int64_t)search.at_least * search.at_least) {
            continue;
        }
        int score = spot->cover.rank * WORTH_OF_A_RANK - distance_between(spot->at, search.near) +
                    (spot_faces(spot, seeker->threat) ? WORTH_OF_A_VIEW : 0);
        if (score <= best_score ||
            (search.site != NONE &&
             !is_near_feature(game, spot->at, search.site, game->skirmish->holding.reach)) ||
            !mover_can_stand(seeker->mover, spot->at)) {
            continue;
        }
        score -= is_crowded(seeker, spot->at) ? COST_OF_CROWDING : 0;
        if (score > best_score) {
            best_score = score;
            best = spot;
        }
    }
    return best;
}

Point next_bound(const Play *play, const Seeker *seeker, Point goal, int site, Length length,
                 Length climb) {
    const Game *game = play->game;
    Point end =
        route_advance(seeker->mover, memo_route(play, seeker->mover, seeker->at, goal), length).end;
    bool is_last = site != NONE && is_near_feature(game, end, site, game->skirmish->holding.reach);
    const Spot *spot = best_spot(
        game, seeker,
        (SpotSearch){end, BOUND_SEARCH, 0, is_last ? site : NONE, is_last ? 0 : SHORTEST_BOUND});
    if (!spot) {
        return end;
    }
    int wall = wall_between(&game->table, map_eye(play, standing_at(end)),
                            map_eye(play, standing_at(spot->at)));
    bool is_cut_off =
        wall != NONE && feature_of(game, wall)->height > climb && !feature_of(game, wall)->closed;
    return is_cut_off ? end : spot->at;
}

// Weighing options

static bool is_better(const Option *option, const Option *other) {
    return option->worth != other->worth ? option->worth > other->worth
                                         : option->rank < other->rank;
}

void options_add(Options *options, Option option) {
    int place = options->count;
    if (option.worth <= 0 ||
        (place == MOST_OPTIONS && !is_better(&option, &options->at[--place]))) {
        return;
    }
    options->count = place + 1;
    for (; place > 0 && is_better(&option, &options->at[place - 1]); place--) {
        options->at[place] = options->at[place - 1];
    }
    options->at[place] = option;
}

void options_drop_best(Options *options) {
    options->count--;
    memmove(options->at, options->at + 1, (size_t)options->count * sizeof *options->at);
}
