#include "skirmish/plans.h"

#include "game/failure.h"

// In actions. A user's rules may have one that costs nothing, and is always worth taking.
enum { LONGEST_GO = 200 };

static bool next_of_step(const PlanStep *step, const Play *play, Action *action) {
    Play quiet = *play;
    quiet.words = NULL;
    *action = step->action;
    const Tactics *tactics = tactics_of(play->game);
    bool has_action = true;
    if (step->kind == STEP_GO) {
        has_action = tactics->go && tactics->go(&quiet, step->action.to, action);
    } else if (step->kind == STEP_FIGHT) {
        has_action = tactics->fight && tactics->fight(&quiet, step->action.target, action);
    }
    return has_action && offers_would_allow(play, action);
}

bool plan_next(Plan *plan, const Play *play, Action *action) {
    EACH (step, plan->steps) {
        if (step->times > 0 && next_of_step(step, play, action)) {
            step->times--;
            return true;
        }
        step->times = 0;
    }
    return false;
}

void plan_play(Plan plan, Play *play) {
    const RuleSet *set = play->game->book.set;
    int actor = play->state->actor;
    int turn = play->state->turn;
    int taken = 0;
    do {
        Action action;
        if (!plan_next(&plan, play, &action)) {
            action = set->script(play);
        }
        play_apply(play, &action);
    } while (++taken < LONGEST_GO && actor != NONE && play->state->actor == actor &&
             play->state->turn == turn && !(set->source && rules_failure()));
}
