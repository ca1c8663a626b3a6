// Checking an action, and carrying it out.
#include "base/escape.h"
#include "game/scenario_events.h"
#include "script/api/api.h"
#include "script/chapters.h"
#include "script/player/trials.h"
#include "skirmish/departures.h"
#include "skirmish/secrets.h"
#include "skirmish/tasks.h"

static Verdict check_target(Play *play, const Action *action, Target kind) {
    const Game *game = play->game;
    int side = piece_side(game, action->actor);
    int target = action->target;
    if (kind == TARGET_PLACE) {
        REQUIRE(location_check(play, location_of(action)));
        INSIST(play, locations_given(location_of(action)) > 0, IMPOSSIBLE,
               "say where: a point, a direction, a feature or a piece");
    }
    if (kind == TARGET_NONE || target == NONE) {
        return ALLOWED;
    }
    const char *name = piece_name(game, target);
    INSIST(play, target < setting_of(play)->recruits.count && is_seen_by(play, target, side),
           IMPOSSIBLE, "%s is not in play", name);
    INSIST(play, target != action->actor, IMPOSSIBLE, "name another piece");
    INSIST(play, kind != TARGET_ENEMY || piece_side(game, target) == other_side(side), IMPOSSIBLE,
           "%s is not an enemy", name);
    INSIST(play, kind != TARGET_FRIEND || piece_side(game, target) == side, IMPOSSIBLE,
           "%s is not a friend", name);
    INSIST(play, kind != TARGET_PRIZE || is_prize(play, target), IMPOSSIBLE, "%s is not a prize",
           name);
    return ALLOWED;
}

static Verdict check_turn(Play *play, const Action *action, const ScriptAction *declared) {
    const Game *game = play->game;
    const Phase *phase = phase_of(play);
    int actor = play->state->actor;
    const char *name = piece_name(game, action->actor);
    INSIST(play, actor == NONE || actor == action->actor, AGAINST_THE_RULES,
           "%s has not finished; `wait` ends its go", piece_name(game, actor));
    INSIST(play, figure_of(play, action->actor)->due, AGAINST_THE_RULES,
           "%s has nothing more to do in this phase", name);
    INSIST(play, is_ready(play, action->actor), AGAINST_THE_RULES,
           "the rest of the group must act first");
    INSIST(play, phase->allowed >> action->verb & 1, AGAINST_THE_RULES,
           "nobody may %s in this phase", word_aloud(declared->name).text);
    int left = actor == NONE ? phase->actions : clock_of(play)->left;
    INSIST(play, declared->cost <= left, AGAINST_THE_RULES, "that takes %d actions, and %s has %d",
           declared->cost, name, left);
    return ALLOWED;
}

static _Noreturn void stop_at_question(Play *play, const Question *question, const char *words,
                                       void *answer) {
    (void)question, (void)words, (void)answer;
    escape_to(play->table->data);
}

typedef bool ActionTest(Run *run, const Action *action);

static bool passes_or_stops(Run *run, const Action *action, ActionTest *test, jmp_buf *stop) {
    if (setjmp(*stop) != 0) {
        return true;
    }
    return test(run, action);
}

// With no map, the test is passed if it comes to a question. Any refusal goes to `words`.
static bool passes_unasked(Run *run, const Action *action, ActionTest *test, Text *words) {
    jmp_buf stop;
    Play *play = run->play;
    Play quiet = *play;
    quiet.words = words;
    quiet.table = play_has_map(play) ? NULL : &(TableSource){stop_at_question, &stop, false};
    run->play = &quiet;
    bool passes = quiet.table ? passes_or_stops(run, action, test, &stop) : test(run, action);
    run->play = play;
    return passes;
}

static bool passes_own_check(Run *run, const Action *action) {
    return call_check(run, run->script->actions.at[action->verb].check, action);
}

// The layer's own check goes last, since with no map it ends at a question. So that the umpire
// cannot force what it would find impossible, nothing is waived before it.
static Verdict check_aim(Run *run, const Action *action, bool is_work) {
    Play *play = run->play;
    if (check_turn(play, action, &run->script->actions.at[action->verb]) != ALLOWED ||
        !passes_unasked(run, action, passes_own_check, play->words)) {
        return IMPOSSIBLE;
    }
    INSIST(play, !run->failed, IMPOSSIBLE, "%s", run->failure);
    return (is_work ? check_work : check_departure)(play, action, action->actor,
                                                    ONE_PIECE(action->actor));
}

Verdict check_action(Run *run, const Action *action) {
    Play *play = run->play;
    const ScriptAction *declared = &run->script->actions.at[action->verb];
    INSIST(play,
           is_troops(play, action->actor) && is_in_play(play, action->actor) &&
               piece_side(play->game, action->actor) == play->state->to_act,
           IMPOSSIBLE, "%s is not one of your pieces in play",
           piece_name(play->game, action->actor));
    REQUIRE(check_target(play, action, declared->target));
    int built_in = action->verb - wait_verb(run->script);
    if (built_in > BUILT_IN_WAIT) {
        return check_aim(run, action, built_in == BUILT_IN_WORK);
    }
    REQUIRE(check_turn(play, action, declared));
    bool is_allowed = call_check(run, declared->check, action);
    INSIST(play, !run->failed, IMPOSSIBLE, "%s", run->failure);
    return is_allowed ? ALLOWED : AGAINST_THE_RULES;
}

static bool passes_check(Run *run, const Action *action) {
    return check_action(run, action) == ALLOWED;
}

// As offers_would_allow, but within the run, whose limit all the checks of one listing share.
bool would_allow(Run *run, const Action *action) {
    return passes_unasked(run, action, passes_check, NULL);
}

static void announce(Play *play, const Action *action, const ScriptAction *declared) {
    bool is_attack = declared->kind == KIND_ATTACK;
    if (is_attack) {
        reveal(play, action->actor);
    }
    if (!play->log || (declared->kind == KIND_MOVE && !declared->says)) {
        return;
    }
    int target = action->target;
    Audience audience = piece_audience(play, action->actor) &
                        (target != NONE ? piece_audience(play, target) : EVERYONE);
    bool is_close =
        target != NONE && play_has_map(play) && are_within(play, action->actor, target, 2 * INCH);
    const char *kind = is_attack                     ? is_close ? "fight" : "fire"
                       : declared->kind == KIND_LOOK ? "look"
                                                     : "act";
    Text words = {0};
    if (declared->says) {
        bool has_object = declared->target != TARGET_NONE;
        text_add(&words, "%s %s%s%s", piece_name(play->game, action->actor), declared->says,
                 has_object ? " " : "",
                 has_object ? location_phrase(play, location_of(action)) : "");
    } else {
        word_action(play, action, &words);
    }
    TELL_ONLY(play, audience, kind, action->actor, "%s.", text_finish(&words, play->log->arena));
    if (target != NONE && is_attack) {
        tell_target(play, target);
    }
}

static void perform_built_in(Play *play, const Action *action, int built_in) {
    int piece = action->actor;
    if (built_in == BUILT_IN_WAIT) {
        TELL_OF(play, "wait", piece, "%s waits.");
    } else if (built_in == BUILT_IN_WORK) {
        do_work(play, action, piece, ONE_PIECE(piece));
    } else {
        reveal(play, piece);
        depart(play, action, piece, ONE_PIECE(piece));
    }
}

void open_go(Run *run, int piece) {
    Play *play = run->play;
    start_activation(play, piece);
    piece_dice(play, piece);
    if (!run->trial || !run->trial->skips_preliminaries) {
        call_with_piece(run, phase_of(play)->before, piece);
    }
}

void perform(Run *run, const Action *action) {
    Play *play = run->play;
    const ScriptAction *declared = &run->script->actions.at[action->verb];
    int piece = action->actor;
    Clock *clock = clock_of(play);
    if (play->state->actor != piece) {
        open_go(run, piece);
    }
    bool target_is_gone = action->target != NONE && !is_in_play(play, action->target);
    if (!is_ready(play, piece) || target_is_gone || run->failed) {
        return;
    }
    if (action->verb >= wait_verb(run->script)) {
        clock->left = 0;
        perform_built_in(play, action, action->verb - wait_verb(run->script));
        return;
    }
    clock->left = max_int(clock->left - declared->cost, 0);
    announce(play, action, declared);
    piece_dice(play, piece);
    call_apply(run, declared->apply, action);
}

Verdict script_check(Play *play, const Action *action) {
    Run run = run_on(play);
    return check_action(&run, action);
}

void script_apply(Play *play, const Action *action) {
    Run run = run_on(play);
    perform(&run, action);
    run_immediate_events(play);
    carry_on(&run, piece_side(play->game, action->actor));
    finish_run(&run);
}
