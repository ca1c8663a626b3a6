#include "skirmish/tasks.h"

#include "game/scenario_events.h"
#include "skirmish/departures.h"
#include "skirmish/objectives.h"
#include "skirmish/victory.h"

static const Field task_fields[] = {
    FIELD(TaskPlan, name, AS_TEXT, .help = "what is to be done, as an order: search the well"),
    FIELD(TaskPlan, where, AS_NAME(SPACE_TERRAIN), .help = "the place where it is done"),
    FIELD(TaskPlan, by, AS_NAME(SPACE_SIDE), .optional = true,
          .help = "whose task it is; by default, whoever does it first"),
    FIELD(TaskPlan, turns, AS_INT(1, MOST_TURNS), .fallback = "1",
          .help = "turns, rounds or cycles of work"),
    FIELD(TaskPlan, chance, AS_INT(1, 100), .fallback = "100",
          .help = "in 100 that the work succeeds; each further turn brings another throw"),
    FIELD(TaskPlan, points, AS_INT(0, 10000), .fallback = "0", .help = "for finishing it"),
    FIELD(TaskPlan, needs, AS_NAME(SPACE_TASK), .optional = true,
          .help = "a task that must be finished first"),
    FIELD(TaskPlan, carry_to, AS_NAME(SPACE_TERRAIN), .optional = true,
          .help = "whoever does the work must then bring his load here"),
};
const Record task_record = RECORD(TaskPlan, task_fields);

// The state

typedef struct TaskState {
    int done_by, bearer;
    int work[SIDES];
    int seen[SIDES]; // the work, when the enemy last saw it going on
    int worked_in[SIDES];
} TaskState;

static const Field state_fields[] = {
    FIELD(TaskState, done_by, AS_NAME(SPACE_SIDE), .optional = true),
    FIELD(TaskState, bearer, AS_NAME(SPACE_PIECE), .optional = true),
    ARRAY_FIELD(TaskState, work, AS_INT(0, MOST_TURNS)),
    ARRAY_FIELD(TaskState, seen, AS_INT(0, MOST_TURNS)),
    ARRAY_FIELD(TaskState, worked_in, AS_INT(0, MOST_TURNS + 1)),
};

void add_task_state(Game *game) {
    SkirmishSetting *setting = game->skirmish;
    if (setting->tasks.count > 0) {
        setting->tasks_at =
            game_add_part(game, "tasks", RECORD_OF(TaskState, state_fields), setting->tasks.count);
    }
}

static TaskState *state_of(const Play *play, int task) {
    return (TaskState *)state_part(play->state, play->game->skirmish->tasks_at) + task;
}

void redact_tasks(Play *play, int side) {
    int enemy = other_side(side);
    for (int task = 0; task < play->game->skirmish->tasks.count && play->game->keeps_secrets;
         task++) {
        TaskState *state = state_of(play, task);
        state->work[enemy] = state->seen[enemy];
        state->worked_in[enemy] = 0;
    }
}

// How it stands

static const Objective *objective_of(const Game *game, int task) {
    int objective = task_plan(game, task)->objective;
    return objective == NONE ? NULL : &game->skirmish->objectives.at[objective];
}

bool task_is_known(const Play *play, int task, int side) {
    const Objective *objective = objective_of(play->game, task);
    return !objective || objective_is_known(play, objective, side);
}

int task_done_by(const Play *play, int task) {
    return state_of(play, task)->done_by;
}

int task_work(const Play *play, int task, int side) {
    return state_of(play, task)->work[side];
}

// If he is lost, or leaves the table, the work must be begun again.
int task_bearer(const Play *play, int task) {
    int bearer = state_of(play, task)->bearer;
    bool carries = bearer != NONE && task_plan(play->game, task)->carry_to != NONE &&
                   !piece_is_lost(play, bearer) && !piece_has_left(play, bearer);
    return carries ? bearer : NONE;
}

static bool is_for(const Play *play, int task, int side) {
    int by = task_plan(play->game, task)->by;
    return (by == NONE || by == side) && task_is_known(play, task, side);
}

static bool is_ready(const Play *play, int task) {
    int needs = task_plan(play->game, task)->needs;
    return needs == NONE || task_done_by(play, needs) != NONE;
}

bool task_is_open(const Play *play, int task, int side) {
    if (task_done_by(play, task) != NONE || !is_for(play, task, side) || !is_ready(play, task)) {
        return false;
    }
    int bearer = task_bearer(play, task);
    return bearer == NONE || piece_side(play->game, bearer) == side;
}

int task_site(const Play *play, int task) {
    const TaskPlan *plan = task_plan(play->game, task);
    return task_bearer(play, task) != NONE ? plan->carry_to : plan->where;
}

int task_points(const Game *game, int task) {
    const Objective *objective = objective_of(game, task);
    return objective ? objective->points : task_plan(game, task)->points;
}

// The throw

typedef struct TaskResult {
    bool done;
} TaskResult;
static const Field input_fields[] = {FIELD(TaskInput, chance, AS_PERCENT, .help = "in 100")};
static const Field result_fields[] = {
    FIELD(TaskResult, done, AS_BOOL, .help = "the work succeeds")};

static TaskResult throw_for_task(const void *values, Dice *dice, const TaskInput *input) {
    (void)values;
    return (TaskResult){input->chance == 100 || dice_test(dice, "task", input->chance)};
}
PROCEDURE(task_procedure, throw_for_task, "task", "whether the work on a task succeeds",
          "chance=60", RECORD_OF(TaskInput, input_fields), RECORD_OF(TaskResult, result_fields));

// Working

// A site's destruction has no name that a command could give away, so it goes by its place.
Action work_action(const Game *game, int actor, int task) {
    Action action = action_of(game->skirmish->work_verb, actor);
    if (objective_of(game, task)) {
        action.feature = task_plan(game, task)->where;
    } else {
        action.option = task;
    }
    return action;
}

// The one that is named; or else an open one at the place named, or where they stand.
static int task_meant(const Play *play, const Action *action, Pieces pieces) {
    int meant = action->option;
    int best = 0;
    for (int task = 0; task < play->game->skirmish->tasks.count && action->option == NONE; task++) {
        int site = task_site(play, task);
        if (!task_is_open(play, task, piece_side(play->game, pieces.at[0])) ||
            (action->feature != NONE && action->feature != site)) {
            continue;
        }
        int fit = 1 + (action->feature != NONE && objective_of(play->game, task));
        EACH (piece, pieces) {
            fit |= play_has_map(play) && map_is_at(play, *piece, site) ? 4 : 0;
        }
        meant = fit > best ? task : meant;
        best = max_int(best, fit);
    }
    return meant;
}

static int count_open_tasks(const Play *play, int side) {
    int open = 0;
    for (int task = 0; task < play->game->skirmish->tasks.count; task++) {
        open += task_is_open(play, task, side);
    }
    return open;
}

Verdict check_task(Play *play, const Action *action, Pieces pieces) {
    const Game *game = play->game;
    int side = piece_side(game, pieces.at[0]);
    int task = task_meant(play, action, pieces);
    INSIST(play, task != NONE, IMPOSSIBLE, "there is no task to be done%s",
           action->feature != NONE ? " there" : "");
    bool is_named = action->option != NONE || action->feature != NONE;
    INSIST(play, is_named || play_has_map(play) || count_open_tasks(play, side) == 1, IMPOSSIBLE,
           "say which task, or where");
    const TaskPlan *plan = task_plan(game, task);
    int bearer = task_bearer(play, task);
    INSIST(play, is_for(play, task, side), IMPOSSIBLE, "'%s' is the enemy's task", plan->name);
    INSIST(play, task_done_by(play, task) == NONE, IMPOSSIBLE, "'%s' is done already", plan->name);
    INSIST(play, bearer == NONE || pieces_have(pieces, bearer), IMPOSSIBLE, "%s has the load",
           piece_name(game, bearer));
    INSIST(play, is_ready(play, task), AGAINST_THE_RULES, "'%s' must be done first",
           task_plan(game, plan->needs)->name);
    INSIST(play, bearer != NONE || state_of(play, task)->worked_in[side] != play->state->turn,
           AGAINST_THE_RULES, "'%s' has had its work for this %s", plan->name,
           game->book.set->clock);
    return ALLOWED;
}

Verdict check_work(Play *play, const Action *action, int who, Pieces pieces) {
    REQUIRE(check_task(play, action, pieces));
    int site = task_site(play, task_meant(play, action, pieces));
    INSIST(play, ask_are_at(play, pieces, site), AGAINST_THE_RULES, "%s must be at %s",
           piece_name(play->game, who), feature_name(play->game, site));
    return ALLOWED;
}

static void finish(Play *play, int task, int side) {
    const Game *game = play->game;
    const TaskPlan *plan = task_plan(game, task);
    int site = task_site(play, task);
    state_of(play, task)->done_by = side;
    state_of(play, task)->bearer = NONE;
    TELL(play, "achieved", NONE, "Done by %s: %s.", game->sides[side].name, plan->name);
    tell_place(play, site, OFF_TABLE.at);
    award_points(play, side, plan->points, "that task", "");
    EACH (event, game->scenario->events) {
        if (event_awaits(play, event, WHEN_FINISHES, side) && plan->objective == NONE &&
            (event->task == NONE || event->task == task)) {
            trigger_event(play, event);
        }
    }
}

// Both sides must know who has it, so he gives himself away.
static void take_up_load(Play *play, int task, int bearer) {
    const Game *game = play->game;
    TaskState *state = state_of(play, task);
    *state = (TaskState){NONE, bearer};
    if (piece_is_hidden(play, bearer)) {
        skirmish_rules(game)->reveal(play, bearer);
    }
    TELL(play, "achieved", bearer, "%s has the load, and must bring it to %s.",
         piece_name(game, bearer), feature_name(game, task_plan(game, task)->carry_to));
}

static Audience audience_of_work(const Play *play, int task, Pieces pieces) {
    const Objective *objective = objective_of(play->game, task);
    EACH (piece, pieces) {
        if (!piece_is_hidden(play, *piece) && !(objective && objective->secret)) {
            return EVERYONE;
        }
    }
    return side_audience(piece_side(play->game, pieces.at[0]));
}

const char *word_task_progress(const Game *game, const TaskPlan *plan, int work, Arena *arena) {
    return plan->turns == 1
               ? ""
               : arena_format(arena, " (%s %d of %d)", game->book.set->clock, work, plan->turns);
}

void do_work(Play *play, const Action *action, int who, Pieces pieces) {
    const Game *game = play->game;
    int side = piece_side(game, pieces.at[0]);
    int task = task_meant(play, action, pieces);
    const TaskPlan *plan = task_plan(game, task);
    TaskState *state = state_of(play, task);
    if (task_bearer(play, task) != NONE) {
        finish(play, task, side);
        return;
    }
    Audience audience = audience_of_work(play, task, pieces);
    state->work[side] = min_int(state->work[side] + 1, plan->turns);
    state->seen[side] = audience == EVERYONE ? state->work[side] : state->seen[side];
    state->worked_in[side] = play->state->turn;
    TELL_ONLY(play, audience, "task", who, "%s: %s%s.", piece_name(game, who), plan->name,
              word_task_progress(game, plan, state->work[side], play->log->arena));
    if (state->work[side] < plan->turns) {
        return;
    }
    dice_hand_in_secret(&play->dice, who, audience);
    if (!throw_for_task(NULL, &play->dice, &(TaskInput){plan->chance}).done) {
        DICE_OUTCOME(&play->dice, NULL, "not yet; it may be tried again next %s",
                     game->book.set->clock);
    } else if (plan->carry_to != NONE) {
        take_up_load(play, task, pieces.at[0]);
    } else {
        finish(play, task, side);
    }
}
