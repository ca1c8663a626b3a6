#include "skirmish/story.h"

#include "game/table_source.h"
#include "skirmish/objectives.h"
#include "skirmish/tasks.h"
#include "skirmish/victory.h"

// With more objectives than this, they are counted and not named.
enum { MOST_NAMED = 3 };

void word_points(const Play *play, const int points[SIDES], Text *out) {
    bool is_over = play->state->over;
    int ahead = points[1] > points[0];
    if (points[0] != points[1]) {
        text_add(out, is_over ? "%s finished ahead, by %d %s to %d." : "Ahead: %s, by %d %s to %d.",
                 play->game->sides[ahead].name, points[ahead],
                 plural(points[ahead], "point", "points"), points[other_side(ahead)]);
    } else if (points[0] != 0) {
        text_add(out, "The score %s level, at %d.", is_over ? "was" : "is", points[0]);
    } else {
        text_add(out, "Nobody %sscored.", is_over ? "" : "has ");
    }
}

// Objectives and tasks

static const char *word_task_status(const Play *play, int task, Arena *arena) {
    const Game *game = play->game;
    const TaskPlan *plan = task_plan(game, task);
    int bearer = task_bearer(play, task);
    if (task_done_by(play, task) != NONE) {
        return arena_format(arena, "done by %s", game->sides[task_done_by(play, task)].name);
    }
    if (bearer != NONE) {
        return arena_format(arena, "%s must bring the load to %s", piece_name(game, bearer),
                            feature_name(game, plan->carry_to));
    }
    Text text = {0};
    int work = max_int(task_work(play, task, 0), task_work(play, task, 1));
    text_add(&text, "%d %s%s at %s", plan->turns, game->book.set->clock,
             plural(plan->turns, "", "s"), feature_name(game, plan->where));
    if (work > 0) {
        text_add(&text, " (%d done)", work);
    }
    if (plan->chance < 100) {
        text_add(&text, ", then %d%%", plan->chance);
    }
    if (plan->carry_to != NONE) {
        text_add(&text, ", and a load to bring to %s", feature_name(game, plan->carry_to));
    }
    if (plan->needs != NONE && task_done_by(play, plan->needs) == NONE) {
        text_add(&text, "; first, %s", task_plan(game, plan->needs)->name);
    }
    return text_finish(&text, arena);
}

static const char *word_status(const Play *play, const Objective *objective, Standing standing,
                               Arena *arena) {
    bool is_met = standing.side != NONE;
    switch (objective->kind) {
    case OBJECTIVE_HOLD:
        return is_met ? arena_format(arena, "held by %s", play->game->sides[standing.side].name)
                      : NULL;
    case OBJECTIVE_LEAVE:
        return standing.count > 0 ? arena_format(arena, "%d away", standing.count) : NULL;
    case OBJECTIVE_PROTECT:
        return is_met ? "safe so far" : "lost";
    case OBJECTIVE_SURVIVE:
        return arena_format(arena, "%d left", standing.count);
    default:
        return is_met               ? "done"
               : standing.count > 0 ? arena_format(arena, "%d so far", standing.count)
                                    : NULL;
    }
}

static const char *word_owner(const Game *game, int side) {
    return side == NONE ? "Either side" : game->sides[side].name;
}

void list_aims(const Play *play, Scoreboard *board, Arena *arena) {
    const Game *game = play->game;
    EACH (objective, game->skirmish->objectives) {
        if (objective_is_known(play, objective, objective->side)) {
            Standing standing = map_standing(play, objective);
            const char *text = arena_format(arena, "%s: %s %s%s", word_owner(game, objective->side),
                                            objective_words[objective->kind], objective->object,
                                            objective->each ? ", for each man" : "");
            ScoreLine aim = {text,
                             word_status(play, objective, standing, arena),
                             objective->side,
                             objective->points,
                             standing.side != NONE,
                             objective->secret};
            LIST_ADD(arena, board->aims, aim);
        }
    }
    for (int task = 0; task < skirmish_scenario(game)->tasks.count; task++) {
        const TaskPlan *plan = task_plan(game, task);
        ScoreLine aim = {arena_format(arena, "%s: %s", word_owner(game, plan->by), plan->name),
                         word_task_status(play, task, arena), plan->by, plan->points,
                         task_done_by(play, task) != NONE};
        LIST_ADD(arena, board->aims, aim);
    }
}

// A game of points

// Places to hold are told in the goal itself, if the viewer knows of nothing else.
static bool has_only_places(const Play *play) {
    bool has_only = skirmish_scenario(play->game)->tasks.count == 0;
    EACH (objective, play->game->skirmish->objectives) {
        has_only &=
            objective_is_plain(objective) || !objective_is_known(play, objective, objective->side);
    }
    return has_only;
}

typedef SHORT_LIST(const Objective *, MOST_OBJECTIVES) Places;

static const char *word_goal(const Play *play, const Places *places, Arena *arena) {
    const Game *game = play->game;
    Text goal = {0};
    text_add(&goal, "Have more points after %s %d%s.", game->book.set->clock, last_turn(play),
             game_has_civilians(game) ? "" : ", or put the whole enemy out of the fight");
    for (int i = 0; i < places->count && places->count <= MOST_NAMED; i++) {
        const Objective *objective = places->at[i];
        text_add(&goal, " Holding %s then is worth %d%s%s.", objective->object, objective->points,
                 objective->side == NONE ? "" : " to ",
                 objective->side == NONE ? "" : game->sides[objective->side].name);
    }
    if (places->count > MOST_NAMED) {
        text_add(&goal, " Each of the %d objectives scores for whoever holds it then.",
                 places->count);
    }
    return text_finish(&goal, arena);
}

// As far as the viewer can tell, since hidden men are not counted. Each side may have an objective
// at one site, and only one of them say who holds it on a tie.
static int apparent_holder(const Play *play, const Places *places, int site) {
    int holder = NONE;
    EACH (place, *places) {
        if ((*place)->site == site && holder == NONE) {
            holder = map_holder(play, site, (*place)->figures);
            holder = holder != NONE ? holder : (*place)->held_by;
        }
    }
    return holder;
}

static void word_holders(const Play *play, const Places *places, Text *out) {
    const Game *game = play->game;
    int held[SIDES] = {0};
    Band told = {0};
    EACH (place, *places) {
        if (pieces_have(PIECES(told), (*place)->site)) {
            continue;
        }
        band_add(&told, (*place)->site);
        int holder = apparent_holder(play, places, (*place)->site);
        if (holder != NONE) {
            held[holder]++;
        }
        if (places->count <= MOST_NAMED) {
            text_add(out, " Holding %s: %s.", feature_name(game, (*place)->site),
                     holder == NONE ? "nobody" : game->sides[holder].name);
        }
    }
    if (places->count > MOST_NAMED) {
        text_add(out, " Objectives held: %s %d, %s %d.", game->sides[0].name, held[0],
                 game->sides[1].name, held[1]);
    }
}

static void word_prospects(const Play *play, Text *out) {
    const Side *sides = play->game->sides;
    const int *scored = play->state->points;
    int points[SIDES] = {scored[0], scored[1]};
    EACH (objective, play->game->skirmish->objectives) {
        Standing standing = map_standing(play, objective);
        if (standing.side != NONE && objective_is_known(play, objective, objective->side)) {
            points[standing.side] += standing.points;
        }
    }
    if (points[0] != scored[0] || points[1] != scored[1]) {
        text_add(out, " With objectives: %s %d, %s %d.", sides[0].name, points[0], sides[1].name,
                 points[1]);
    }
}

void score_by_points(const Play *play, Scoreboard *board, Arena *arena) {
    const State *state = play->state;
    const Side *sides = play->game->sides;
    Text standing = {0};
    Places places = {0};
    if (has_only_places(play)) {
        EACH (objective, play->game->skirmish->objectives) {
            if (objective_is_plain(objective)) {
                places.at[places.count++] = objective;
            }
        }
    } else {
        list_aims(play, board, arena);
    }
    if (state->over && state->ending == ENDING_BEATEN) {
        text_add(&standing, "%s had %s left able to fight.",
                 state->winner == NONE ? "Neither side" : sides[other_side(state->winner)].name,
                 state->winner == NONE ? "anyone" : "nobody");
    } else {
        text_add(&standing, "%s",
                 !state->over                   ? ""
                 : state->ending == ENDING_LEFT ? "One side left the table. "
                                                : "Time ran out. ");
        word_points(play, state->points, &standing);
        if (play_has_map(play)) {
            word_holders(play, &places, &standing);
        }
        if (board->aims.count > 0 && !state->over) {
            word_prospects(play, &standing);
        }
    }
    board->goal = word_goal(play, &places, arena);
    board->standing = text_finish(&standing, arena);
    for (int side = 0; side < SIDES; side++) {
        int64_t scored = (int64_t)max_int(state->points[0], 0) + max_int(state->points[1], 0);
        scoreboard_add_gauge(board, arena,
                             (Gauge){sides[side].name, side, state->points[side], scored});
    }
}
