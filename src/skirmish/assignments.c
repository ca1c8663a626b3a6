#include "skirmish/assignments.h"

#include "skirmish/departures.h"
#include "skirmish/map.h"
#include "skirmish/objectives.h"
#include "skirmish/tactics.h"
#include "skirmish/tasks.h"

// Sites

static void add_site(SiteList *sites, int site) {
    if (sites->count < MOST_OBJECTIVES && !pieces_have(PIECES(*sites), site)) {
        sites->at[sites->count++] = site;
    }
}

SiteList sites_for(const Play *play, int side) {
    const SkirmishSetting *setting = play->game->skirmish;
    SiteList sites;
    sites.count = 0;
    EACH (objective, setting->objectives) {
        if (objective_is_plain(objective)) {
            sites.at[sites.count++] = objective->site;
        } else if (objective->site != NONE && objective_is_known(play, objective, side) &&
                   (objective->kind == OBJECTIVE_HOLD || objective->kind == OBJECTIVE_PROTECT ||
                    !objective_is_met(play, objective))) {
            add_site(&sites, objective->site);
        }
    }
    for (int task = 0; task < skirmish_scenario(play->game)->tasks.count; task++) {
        if (task_is_open(play, task, 0) || task_is_open(play, task, 1)) {
            add_site(&sites, task_site(play, task));
        }
    }
    return sites;
}

SiteList sites_nearest_first(const Play *play, int side, Point from) {
    SiteList sites = sites_for(play, side);
    int64_t gaps[MOST_OBJECTIVES];
    for (int i = 0; i < sites.count; i++) {
        gaps[i] = distance_squared(from, feature_of(play->game, sites.at[i])->centre);
    }
    pieces_sort(sites.at, gaps, sites.count);
    return sites;
}

bool is_at_a_site(const Play *play, int side, Point at) {
    SiteList sites = sites_for(play, side);
    EACH (site, sites) {
        if (is_near_feature(play->game, at, *site, play->game->skirmish->holding.reach)) {
            return true;
        }
    }
    return false;
}

// Jobs

typedef struct Job {
    Assignment assignment;
    int edge;    // for one that has no one goal, or NONE
    Pieces only; // who can do it; none for anybody
    int men;     // that it wants
    int rank;    // the highest is manned first
} Job;
typedef SHORT_LIST(Job, MOST_OBJECTIVES + MOST_TASKS) Jobs;

// Before all else a load is delivered. Men leave last, since they cannot come back.
enum { RANK_OF_DELIVERY = INT_MAX, RANK_OF_LEAVING = -1, RANK_OF_SHELTER = -2 };

static Assignment going_to(const Game *game, Errand errand, int site, int points) {
    return (Assignment){errand, table_clamp(&game->table, feature_of(game, site)->centre), site,
                        .points = points, .aim = feature_name(game, site)};
}

static void add_job(Jobs *jobs, Job job) {
    int place = jobs->count++;
    for (; place > 0 && jobs->at[place - 1].rank < job.rank; place--) {
        jobs->at[place] = jobs->at[place - 1];
    }
    jobs->at[place] = job;
}

// A task is worth the most of any that wait on it. One that gives nothing is still worth doing.
static int worth_of_task(const Game *game, int task) {
    int worth = max_int(1, task_points(game, task));
    for (int later = 0; later < game->skirmish->tasks.count; later++) {
        if (task_plan(game, later)->needs == task) {
            worth = max_int(worth, worth_of_task(game, later));
        }
    }
    return worth;
}

// `bearers` holds each job's one piece.
static void add_task_jobs(const Play *play, int side, int men, Jobs *jobs, int *bearers) {
    const Game *game = play->game;
    for (int task = 0; task < game->skirmish->tasks.count; task++) {
        if (!task_is_open(play, task, side)) {
            continue;
        }
        int worth = worth_of_task(game, task);
        Job job = {going_to(game, ERRAND_GO, task_site(play, task), worth), NONE, .men = men,
                   .rank = worth};
        bearers[task] = task_bearer(play, task);
        if (bearers[task] != NONE) {
            job.only = (Pieces){1, &bearers[task]};
            job.rank = RANK_OF_DELIVERY;
        } else {
            const TaskPlan *plan = task_plan(game, task);
            int failures = (100 - 1) / plan->chance; // that he may expect
            job.assignment.turns = plan->turns - task_work(play, task, side) + failures;
        }
        add_job(jobs, job);
    }
}

// What the side has yet to win by being somewhere, or by hunting someone.
static int points_to_go_for(const Play *play, int side) {
    int points = 0;
    EACH (objective, play->game->skirmish->objectives) {
        bool needs_men = objective->site != NONE || objective->kind == OBJECTIVE_LEAVE ||
                         (objective->piece != NONE && objective->kind != OBJECTIVE_PROTECT);
        if (needs_men && objective_scores_for(objective, side) &&
            objective_is_known(play, objective, side) &&
            (objective->kind == OBJECTIVE_HOLD || objective->kind == OBJECTIVE_PROTECT ||
             objective->each || !objective_is_met(play, objective))) {
            points += max_int(1, objective->points);
        }
    }
    for (int task = 0; task < skirmish_scenario(play->game)->tasks.count; task++) {
        points += task_is_open(play, task, side) ? worth_of_task(play->game, task) : 0;
    }
    return max_int(1, points);
}

// A hunt has the share of the men that it has of the points, so that they are not beaten piecemeal.
static void add_quarry_job(const Play *play, const Objective *objective, int strength, Jobs *jobs) {
    int men = max_int(1, strength * objective->points / points_to_go_for(play, objective->side));
    int hidden = NONE;
    EACH (piece, named_pieces(play->game, objective->piece)) {
        bool is_lost = piece_is_lost(play, *piece);
        hidden = !is_lost && piece_is_hidden(play, *piece) ? *piece : hidden;
        if (place_is_on_table(place_of(play, *piece)) &&
            piece_is_known_to(play, *piece, objective->side) &&
            (is_lost ? objective->kind == OBJECTIVE_CAPTURE : piece_is_in_play(play, *piece))) {
            Assignment chase = {is_lost ? ERRAND_GO : ERRAND_HUNT,
                                point_of(play, *piece),
                                NONE,
                                .points = objective->points,
                                .quarry = *piece,
                                .aim = piece_name(play->game, *piece)};
            add_job(jobs, (Job){chase, NONE, .men = men, .rank = objective->points});
            return;
        }
    }
    if (hidden != NONE) {
        Assignment search = {ERRAND_HUNT,
                             place_to_search(play, objective->side),
                             NONE,
                             .points = objective->points,
                             .quarry = hidden,
                             .aim = piece_name(play->game, hidden)};
        add_job(jobs, (Job){search, NONE, .men = men, .rank = objective->points});
    }
}

static void add_objective_job(const Play *play, const Objective *objective, int strength,
                              Jobs *jobs) {
    static const char *const edges[] = {"the north edge", "the east edge", "the south edge",
                                        "the west edge"};
    const Game *game = play->game;
    int kind = objective->kind;
    int points = objective->points;
    Pieces only = objective->piece != NONE ? named_pieces(game, objective->piece) : (Pieces){0};
    if (kind == OBJECTIVE_PROTECT && objective->piece != NONE) {
        Assignment shelter = {ERRAND_SHELTER, table_middle(&game->table), NONE, .points = points};
        add_job(jobs, (Job){shelter, NONE, only, INT_MAX, RANK_OF_SHELTER});
    } else if (kind == OBJECTIVE_LEAVE && (objective->each || !objective_is_met(play, objective))) {
        // With nowhere else to be they all set out, and stop once enough have left.
        bool takes_all = objective->each || sites_for(play, objective->side).count == 0;
        int men = takes_all ? INT_MAX : objective->figures - men_departed(play, objective);
        Assignment leave = {ERRAND_LEAVE, .site = NONE, .points = points,
                            .aim = edges[objective->edge]};
        add_job(jobs, (Job){leave, objective->edge, only, men, RANK_OF_LEAVING});
    } else if (kind == OBJECTIVE_HOLD || objective_is_met(play, objective)) {
        return;
    } else if (kind == OBJECTIVE_REACH || (kind == OBJECTIVE_CAPTURE && objective->site != NONE)) {
        int men = max_int(objective->figures + 1, kind == OBJECTIVE_CAPTURE ? strength / 2 : 0);
        add_job(jobs,
                (Job){going_to(game, ERRAND_GO, objective->site, points), NONE, only, men, points});
    } else if (objective->piece != NONE) {
        add_quarry_job(play, objective, strength, jobs);
    }
}

// Manning them

typedef struct Pool {
    const Play *play;
    PieceList free;
    PieceList spared; // those whom an objective names, and who are given other work last
} Pool;

static Point goal_for(const Play *play, const Job *job, int piece) {
    return job->edge == NONE
               ? job->assignment.goal
               : table_nearest_on_edge(&play->game->table, (Edge)job->edge, point_of(play, piece));
}

static int nearest_free(const Pool *pool, const Job *job, bool spares) {
    int nearest = NONE;
    int64_t least = INT64_MAX;
    EACH (piece, pool->free) {
        int64_t gap =
            distance_squared(point_of(pool->play, *piece), goal_for(pool->play, job, *piece));
        if (gap < least &&
            (job->only.count > 0 ? pieces_have(job->only, *piece)
                                 : !spares || !pieces_have(PIECES(pool->spared), *piece))) {
            least = gap;
            nearest = *piece;
        }
    }
    return nearest;
}

// Returns the first of `wanted` whom the job takes, or NONE. A group is taken whole.
static int man_job(Pool *pool, const Job *job, Pieces wanted) {
    const Game *game = pool->play->game;
    for (int men = 0; men < job->men;) {
        int next = nearest_free(pool, job, true);
        next = next == NONE && men == 0 ? nearest_free(pool, job, false) : next;
        if (next == NONE) {
            break;
        }
        int kept = 0;
        EACH (piece, pool->free) {
            if (piece_unit(game, *piece) != piece_unit(game, next)) {
                pool->free.at[kept++] = *piece;
            } else if (pieces_have(wanted, *piece)) {
                return *piece;
            } else {
                men += piece_men(pool->play, *piece);
            }
        }
        pool->free.count = kept;
    }
    return NONE;
}

static Assignment support_for(const Play *play, int piece) {
    SiteList sites =
        sites_nearest_first(play, piece_side(play->game, piece), point_of(play, piece));
    if (sites.count == 0) {
        return (Assignment){ERRAND_NONE, OFF_TABLE.at, NONE};
    }
    // Every other unit takes the next nearest, unless it is at one already.
    bool takes_next = sites.count > 1 && piece_unit(play->game, piece) % 2 == 1 &&
                      !map_is_at(play, piece, sites.at[0]);
    return going_to(play->game, ERRAND_SUPPORT, sites.at[takes_next], 0);
}

Assignment assignment_of(const Play *play, Pieces pieces) {
    const Game *game = play->game;
    int side = piece_side(game, pieces.at[0]);
    if (!game->skirmish->has_aims) {
        return support_for(play, pieces.at[0]);
    }
    Pool pool;
    pool.play = play;
    pool.spared.count = 0;
    LIST_SELECT(pool.free, piece, side_troops(game, side),
                piece_is_in_play(play, piece) && piece_men(play, piece) > 0);
    int strength = 0;
    EACH (piece, pool.free) {
        strength += piece_men(play, *piece);
    }
    Jobs jobs;
    int bearers[MOST_OBJECTIVES + MOST_TASKS];
    jobs.count = 0;
    add_task_jobs(play, side, strength >= 2 * (game->skirmish->tasks.count + 1) ? 2 : 1, &jobs,
                  bearers);
    EACH (objective, game->skirmish->objectives) {
        if (objective->side == side && objective_is_known(play, objective, side)) {
            add_objective_job(play, objective, strength, &jobs);
        }
    }
    EACH (job, jobs) {
        EACH (piece, job->only) {
            list_add_if(&pool.spared, true, *piece);
        }
    }
    EACH (job, jobs) {
        int taken = man_job(&pool, job, pieces);
        if (taken != NONE) {
            job->assignment.goal = goal_for(play, job, taken);
            return job->assignment;
        }
    }
    return support_for(play, pieces.at[0]);
}

// Acting

bool choose_aim_action(const Play *play, const Assignment *assignment, int actor, Action *action,
                       const char **why) {
    const Game *game = play->game;
    for (int task = 0; task < game->skirmish->tasks.count; task++) {
        *action = work_action(game, actor, task);
        if (task_is_open(play, task, play->state->to_act) && offers_would_allow(play, action)) {
            *why = "has work to do here";
            return true;
        }
    }
    *action = action_of(game->skirmish->depart_verb, actor);
    *why = "has got to the edge, and leaves";
    return assignment->errand == ERRAND_LEAVE && offers_would_allow(play, action);
}

int bounty_on(const Play *play, int side, int enemy) {
    int points = 0;
    EACH (objective, play->game->skirmish->objectives) {
        bool is_wanted =
            objective->kind == OBJECTIVE_DESTROY || objective->kind == OBJECTIVE_CAPTURE;
        if (objective->piece != NONE && (is_wanted || objective->side != side) &&
            objective_is_known(play, objective, side) &&
            pieces_have(named_pieces(play->game, objective->piece), enemy)) {
            points += objective->points / named_pieces(play->game, objective->piece).count;
        }
    }
    return points;
}

bool side_seeks_losses(const Play *play, int side) {
    EACH (objective, play->game->skirmish->objectives) {
        bool is_attack =
            objective->kind == OBJECTIVE_DESTROY || objective->kind == OBJECTIVE_CAPTURE;
        if (is_attack && objective->site == NONE && objective->side == side &&
            objective_is_known(play, objective, side) && !objective_is_met(play, objective)) {
            return true;
        }
    }
    return false;
}
