// A scenario's tasks: work that takes some turns at a place, and perhaps a throw. A rule set has a
// verb called `work`, which says who may act and what it costs, and leaves the rest to this.
#pragma once

#include "game/display.h"
#include "game/offers.h"
#include "skirmish/pieces.h"

// For the verb, after any argument that names who works.
#define WORK_ARGUMENTS                                               \
    ARGUMENT("task", option, AS_NAME(SPACE_TASK), .optional = true), \
        ARGUMENT("place", feature, AS_NAME(SPACE_TERRAIN), .optional = true)
#define WORK_HELP "give this turn's work to a task, or to destroying an objective"

// `who` is the name that the log gives them. check_work ends with a question, so with no map
// nothing after it is checked. A rule set with conditions of its own puts them between these two.
Verdict check_task(Play *play, const Action *action, Pieces pieces);
Verdict check_work(Play *play, const Action *action, int who, Pieces pieces);
void do_work(Play *play, const Action *action, int who, Pieces pieces);

// The throw that ends a task, and its words for Display.odds.
typedef struct TaskInput {
    int chance;
} TaskInput;
extern const Procedure task_procedure;
#define TASK_ODDS \
    { &task_procedure, "done", true, true, "to finish it" }

// For players and views. A task is known by its place in SkirmishSetting.tasks.

static inline const TaskPlan *task_plan(const Game *game, int task) {
    return &game->skirmish->tasks.at[task];
}

bool task_is_known(const Play *play, int task, int side);
int task_done_by(const Play *play, int task); // a side, or NONE
int task_work(const Play *play, int task, int side);
int task_bearer(const Play *play, int task); // who is carrying its load, or NONE

// Whether the side could work at it now, if it had someone there.
bool task_is_open(const Play *play, int task, int side);
// Where it is to be done next.
int task_site(const Play *play, int task);
// Its own, or its objective's.
int task_points(const Game *game, int task);

// `actor` is NONE in rules whose commands do not name him.
Action work_action(const Game *game, int actor, int task);

// " (turn 2 of 3)", or nothing for a task of one turn.
const char *word_task_progress(const Game *game, const TaskPlan *plan, int work, Arena *arena);

// aim_offers.c. Offers the work and the departures that the rules allow. `name` may be NULL, like
// the actor.
void offer_aims(const Play *play, Offers *offers, int actor, const char *name);

// For the layer itself.
void add_task_state(Game *game);
void redact_tasks(Play *play, int side);
