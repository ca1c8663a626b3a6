// The table is surveyed once, as a grid. Each cell learns its cost to each goal, where coming near
// a site costs what its encounter is likely to. A move is then picked by looking that cost up at a
// ring of destinations, and trying the most promising against the real map.
#include "rules/popup/script/routes.h"

#include "base/heap.h"
#include "game/odds.h"
#include "rules/popup/table.h"

enum { MOST_CELLS_A_SIDE = 128, DIRECTIONS = 16, UNREACHED = INT_MAX / 2 };

// A casualty is reckoned as bad as this many tenths of a move lost.
enum { CASUALTY_TENTHS = 8 };

typedef struct Routes {
    Length cell;
    int columns, rows;
    Length risk;                       // of one encounter check
    Length fight_risks[MOST_IN_FIGHT]; // of a sure fight with one enemy squad, and with two
    Point ring[DIRECTIONS];            // a full move in each direction
    Length **costs;                    // for home, and then each goal
} Routes;

typedef struct Survey {
    const Game *game;
    const Values *rules;
    Routes *routes;
    int *near_site;     // for each cell, or NONE
    LIST(int64_t) heap; // cost << 32 | cell
    Arena scratch;
} Survey;

static int cell_at(const Routes *routes, Point point) {
    return clamp_int(point.y / routes->cell, 0, routes->rows - 1) * routes->columns +
           clamp_int(point.x / routes->cell, 0, routes->columns - 1);
}

static Point centre_of(const Routes *routes, int cell) {
    return (Point){cell % routes->columns * routes->cell + routes->cell / 2,
                   cell / routes->columns * routes->cell + routes->cell / 2};
}

static int typical_men(const ForcePlan *force) {
    int men = 0;
    EACH (squad, force->squads) {
        men += squad->men;
    }
    return force->squads.count > 0 ? men / force->squads.count : 0;
}

// From the game's own firefight, between a full command and one or two typical enemy squads.
static void reckon_risks(const Values *rules, const BattlePlan *plan, Routes *routes) {
    int own = typical_men(&plan->sides[RAIDERS]);
    int enemy = typical_men(&plan->sides[DEFENDERS]);
    int64_t risk = 0;
    for (int squads = 1; squads <= MOST_IN_FIGHT; squads++) {
        FirefightInput fight = {{2, {own, own}}, {squads, {enemy, enemy}}, .cover = true};
        const Procedure *firefight = &popup_firefight_procedure;
        int64_t beaten =
            odds_chance(firefight, rules, &fight, "winner", VICTOR_ENEMY, VICTOR_ENEMY);
        int64_t losses = odds_mean(firefight, rules, &fight, "own_losses");
        int share = squads == 1 ? 100 - rules->encounter.second : rules->encounter.second;
        int64_t cost = beaten * (rules->movement.fall_back + rules->movement.move) +
                       losses * rules->movement.move * CASUALTY_TENTHS / 10;
        routes->fight_risks[squads - 1] = (Length)(cost / CERTAIN);
        risk += share * cost;
    }
    routes->risk = (Length)(risk * rules->encounter.present / 100 / 100 / CERTAIN);
}

static void mark_site(Survey *survey, int site, bool over_others) {
    const Routes *routes = survey->routes;
    const Feature *feature = feature_of(survey->game, site);
    Length margin = survey->rules->movement.site_reach + routes->cell / 2;
    int first = cell_at(routes, (Point){feature->box.low.x - margin, feature->box.low.y - margin});
    int last = cell_at(routes, (Point){feature->box.high.x + margin, feature->box.high.y + margin});
    for (int row = first / routes->columns; row <= last / routes->columns; row++) {
        for (int column = first % routes->columns; column <= last % routes->columns; column++) {
            int cell = row * routes->columns + column;
            if ((over_others || survey->near_site[cell] == NONE) &&
                feature_distance(feature, centre_of(routes, cell)) <= margin) {
                survey->near_site[cell] = site;
            }
        }
    }
}

static void reach_cell(Survey *survey, Length *costs, int cell, Length cost) {
    if (cost >= costs[cell]) {
        return;
    }
    costs[cell] = cost;
    int64_t entry = (int64_t)cost << 32 | cell;
    LIST_ADD(&survey->scratch, survey->heap, entry);
    heap_push(survey->heap.at, survey->heap.count - 1, entry);
}

// Stopping at a site wastes about half a move, and a rough one may waste the whole of the next.
static Length cost_of_site(const Survey *survey, int site) {
    const struct MovementValues *movement = &survey->rules->movement;
    bool rough = survey->rules->terrain.at[survey->game->table.features.at[site].kind].rough;
    return survey->routes->risk + max_int(0, movement->move / 2 - movement->site_reach) +
           (rough ? movement->move * (100 - movement->rough) / 100 : 0);
}

// Dijkstra's search, outward from the goal.
static void spread_costs(Survey *survey, Length *costs) {
    static const struct {
        int east, south, hundredths;
    } steps[] = {{1, 0, 100}, {-1, 0, 100}, {0, 1, 100},  {0, -1, 100},
                 {1, 1, 141}, {1, -1, 141}, {-1, 1, 141}, {-1, -1, 141}};
    const Routes *routes = survey->routes;
    while (survey->heap.count > 0) {
        int64_t entry = heap_pop(survey->heap.at, survey->heap.count--);
        int cell = (int)(entry & INT_MAX);
        int site = survey->near_site[cell];
        for (int i = 0; i < COUNT_OF(steps) && entry >> 32 == costs[cell]; i++) {
            int column = cell % routes->columns + steps[i].east;
            int row = cell / routes->columns + steps[i].south;
            if (column >= 0 && column < routes->columns && row >= 0 && row < routes->rows) {
                int before = row * routes->columns + column;
                bool comes_near =
                    site != NONE && site != survey->near_site[before] && costs[cell] > 0;
                Length step = routes->cell * steps[i].hundredths / 100;
                reach_cell(survey, costs, before,
                           costs[cell] + step + (comes_near ? cost_of_site(survey, site) : 0));
            }
        }
    }
}

static Length *survey_goal(Survey *survey, int site, Arena *arena) {
    const Routes *routes = survey->routes;
    const Table *table = &survey->game->table;
    int cells = routes->columns * routes->rows;
    Length *costs = ARENA_NEW(arena, Length, cells);
    for (int cell = 0; cell < cells; cell++) {
        costs[cell] = UNREACHED;
        Point centre = centre_of(routes, cell);
        Point edge = home_point(survey->game, RAIDERS, centre);
        if (site == NONE ? cell_at(routes, edge) == cell : survey->near_site[cell] == site) {
            reach_cell(survey, costs, cell, site == NONE);
        }
    }
    if (site != NONE) {
        reach_cell(survey, costs, cell_at(routes, table->features.at[site].centre), 0);
    }
    spread_costs(survey, costs);
    return costs;
}

const Routes *popup_survey_routes(const Game *game, Arena *arena) {
    const BattlePlan *plan = (const BattlePlan *)game->scenario;
    const Setting *setting = game->prepared;
    const Table *table = &game->table;
    Routes *routes = ARENA_NEW(arena, Routes, 1);
    Survey survey = {.game = game, .rules = game->book.values, .routes = routes};
    routes->cell = max_int(INCH, max_int(table->width, table->depth) / MOST_CELLS_A_SIDE + 1);
    routes->columns = (table->width + routes->cell - 1) / routes->cell;
    routes->rows = (table->depth + routes->cell - 1) / routes->cell;
    reckon_risks(survey.rules, plan, routes);
    for (int i = 0; i < DIRECTIONS; i++) {
        routes->ring[i] =
            point_on_bearing((Point){0, 0}, i * 360 / DIRECTIONS, survey.rules->movement.move);
    }
    survey.near_site = ARENA_NEW(&survey.scratch, int, routes->columns * routes->rows);
    for (int cell = 0; cell < routes->columns * routes->rows; cell++) {
        survey.near_site[cell] = NONE;
    }
    EACH (site, setting->sites) {
        mark_site(&survey, *site, false);
    }
    EACH (site, setting->goals) {
        if (pieces_have(PIECES(setting->sites), *site)) {
            mark_site(&survey, *site, true);
        }
    }
    routes->costs = arena_zeroed(arena, (size_t)setting->goals.count + 1, sizeof *routes->costs);
    for (int goal = GOAL_HOME; goal < setting->goals.count; goal++) {
        int site = goal == GOAL_HOME ? NONE : setting->goals.at[goal];
        routes->costs[goal - GOAL_HOME] = survey_goal(&survey, site, arena);
    }
    arena_free(&survey.scratch);
    return routes;
}

Length popup_route_cost(const Battle *battle, int goal, Point from) {
    const Routes *routes = battle->setting->routes;
    return routes->costs[goal - GOAL_HOME][cell_at(routes, from)];
}

typedef struct Search {
    const Battle *battle;
    int goal, goal_site;
    Length cost_here;
    Action best;
    Length best_cost;
} Search;

static Length risk_at(const Battle *battle, int site) {
    const Routes *routes = battle->setting->routes;
    int holders = holders_of(battle, site).count;
    return holders > 0 ? routes->fight_risks[holders - 1] : routes->risk;
}

// A move in the open that gains no ground is no answer to a site that blocks the way.
static void weigh_move(Search *search, Action move) {
    const Battle *battle = search->battle;
    Foresight seen = popup_foresee(battle, &move);
    int site = seen.arrival.site == battle->squads[move.actor].inside ? NONE : seen.arrival.site;
    Length cost = -1;
    if (site == NONE && !seen.arrival.home) {
        cost = popup_route_cost(battle, search->goal, seen.stop);
        cost += cost > search->cost_here - INCH ? UNREACHED / 2 : 0;
    } else if (site != NONE && site != search->goal_site) {
        Point entry = feature_nearest_on_boundary(feature_of(battle->game, site), seen.stop);
        cost = popup_route_cost(battle, search->goal, table_clamp(&battle->game->table, entry)) +
               risk_at(battle, site);
    }
    if (cost < search->best_cost) {
        search->best = move;
        search->best_cost = cost;
    }
}

typedef struct Destination {
    Point at;
    Length cost; // if nothing stops the move
} Destination;

static Length to_half_inch(Length length) {
    return length / (INCH / 2) * (INCH / 2);
}

static void try_ring(Search *search, Point from, int parts_of_move) {
    const Routes *routes = search->battle->setting->routes;
    const Table *table = &search->battle->game->table;
    const Length *costs = routes->costs[search->goal - GOAL_HOME];
    SHORT_LIST(Destination, DIRECTIONS) ring;
    ring.count = 0;
    for (int i = 0; i < DIRECTIONS; i++) {
        Point at = {clamp_int(from.x + routes->ring[i].x / parts_of_move, 0, table->width),
                    clamp_int(from.y + routes->ring[i].y / parts_of_move, 0, table->depth)};
        Length cost = costs[cell_at(routes, at)];
        if (cost < search->cost_here && cost < search->best_cost) {
            ring.at[ring.count++] = (Destination){at, cost};
        }
    }
    while (ring.count > 0) {
        Destination *nearest = ring.at;
        EACH (other, ring) {
            nearest = other->cost < nearest->cost ? other : nearest;
        }
        if (nearest->cost >= search->best_cost) {
            return;
        }
        Action move = action_of(VERB_MOVE, search->best.actor);
        move.to = (Point){to_half_inch(nearest->at.x), to_half_inch(nearest->at.y)};
        weigh_move(search, move);
        *nearest = ring.at[--ring.count];
    }
}

static Action plan_move(const Battle *battle, Action direct, int goal) {
    Point from = point_of(battle->play, direct.actor);
    Search search = {battle, goal,   direct.feature, popup_route_cost(battle, goal, from),
                     direct, INT_MAX};
    bool could_arrive = search.cost_here <= 2 * battle->rules->movement.move;
    if (could_arrive) {
        weigh_move(&search, direct);
    }
    try_ring(&search, from, 1);
    if (search.best_cost > search.cost_here - battle->rules->movement.move / 2) {
        try_ring(&search, from, 2);
    }
    if (!could_arrive && search.best_cost >= search.cost_here) {
        weigh_move(&search, direct);
    }
    return search.best;
}

static bool any_site_is_held(const Battle *battle) {
    for (int enemy = 0; enemy < battle->setting->enemies; enemy++) {
        if (battle->enemies[enemy].holds != NONE) {
            return true;
        }
    }
    return false;
}

Action popup_route_move(const Battle *battle, int squad, int goal) {
    Action move = action_of(VERB_MOVE, squad);
    move.option = goal == GOAL_HOME ? HEADING_HOME : NONE;
    move.feature = goal == GOAL_HOME ? NONE : battle->setting->goals.at[goal];
    if (any_site_is_held(battle)) { // which the memo's key does not tell
        return plan_move(battle, move, goal);
    }
    MemoKey key = move_key(battle, MEMO_PLANNED, &move);
    Location best;
    if (!MEMO_RECALL(battle->play, key, &best)) {
        Action planned = plan_move(battle, move, goal);
        best = location_of(&planned);
        MEMO_KEEP(battle->play, key, &best);
    }
    move.to = best.point;
    move.feature = best.feature;
    move.option = best.heading;
    return move;
}

int popup_goal_at(const Battle *battle, int site) {
    int goal = 0;
    while (battle->setting->goals.at[goal] != site) {
        goal++;
    }
    return goal;
}

Action popup_errand_move(const Battle *battle, int squad, const Assignment *assignment) {
    if (assignment->site != NONE) {
        return popup_route_move(battle, squad, popup_goal_at(battle, assignment->site));
    }
    bool is_home =
        point_equal(assignment->goal, home_point(battle->game, RAIDERS, assignment->goal));
    return is_home ? popup_route_move(battle, squad, GOAL_HOME)
                   : action_toward(VERB_MOVE, squad, assignment->goal);
}
