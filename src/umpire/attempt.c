#include "umpire/attempt.h"

#include "base/escape.h"
#include "base/field_json.h"
#include "base/hash.h"
#include "dice/typed.h"
#include "game/failure.h"
#include "game/table_source.h"
#include "umpire/audience.h"
#include "umpire/facts.h"
#include "umpire/rulings.h"

#include <stdlib.h>
#include <string.h>

typedef struct Run {
    const Attempt *attempt;
    Arena *arena;
    Step *step;
    Play play;
    Log log;
    Attempted outcome;
    Answers throws, facts;
    jmp_buf stop;
} Run;

static _Noreturn void stop_to_ask(Run *run, Ask ask) {
    run->outcome = (Attempted){STEP_WAITING, ask};
    escape_to(&run->stop);
}

// Returns only if the answers were reused, after dropping this one and those that follow.
static void reject(Run *run, Answers *answers, int index, Text *why) {
    const char *cause = text_finish(why, run->arena);
    if (!run->attempt->reused) {
        run->outcome = (Attempted){STEP_MISFIT, .misfit = cause};
        escape_to(&run->stop);
    }
    answers->count = index;
}

static const char *spell_faces(const Throw *asked, const Faces *faces, Arena *arena) {
    Text text = {0};
    EACH (face, faces->shown) {
        text_separate(&text, " ");
        text_add(&text, "%d", *face);
    }
    if (is_a_verdict(asked, faces)) {
        text_add(&text, "%s", faces->total ? VERDICT_HIT : VERDICT_MISS);
    } else if (faces->shown.count == 0) {
        text_add(&text, "%d%s", faces->total, asked->each_needs > 0 ? " " COUNTED_DICE : "");
    }
    return text_finish(&text, arena);
}

static void recall_throw(Run *run, const Throw *asked, Faces *faces) {
    int index = run->step->throws.count;
    const Answer *given = &run->throws.at[index];
    Faces drawn = *faces;
    Text why = {0};
    bool is_another = run->attempt->reused && strcmp(given->label, asked->label) != 0;
    if (is_another || !typed_read_throw(asked, given->text, faces, &why)) {
        *faces = drawn;
        reject(run, &run->throws, index, &why);
    } else {
        faces->typed = given->typed;
    }
}

// It counts only what all who see the question have seen.
static uint64_t occasion_of(const Run *run, Audience audience) {
    uint64_t occasion = hash_number(0, (uint64_t)run->attempt->occasion);
    EACH (event, run->log.events) {
        occasion = event_is_seen_by(event, audience) ? hash_number(occasion, 1) : occasion;
    }
    return occasion;
}

static void answer_throw(Dice *dice, const Throw *asked, Faces *faces) {
    Run *run = dice->source_data;
    const Attempt *attempt = run->attempt;
    int index = run->step->throws.count;
    // Typed dice use up the stream too, so that the dice after them are the same either way.
    dice_draw(dice, asked, faces);
    if (index < run->throws.count && *run->throws.at[index].text) {
        recall_throw(run, asked, faces);
    }
    if (index >= run->throws.count && index < MOST_THROWS_ASKED && attempt->asks_for_dice &&
        (dice->audience == EVERYONE || dice->audience & attempt->answerer)) {
        Text words = {0};
        Text example = {0};
        log_word_request(&run->log, dice, asked, attempt->answerer, &words);
        typed_example(asked, occasion_of(run, dice->audience), &example);
        stop_to_ask(run, (Ask){text_finish(&words, run->arena), text_finish(&example, run->arena),
                               .is_dice = true,
                               .secret = dice->audience != EVERYONE || dice->kept_from_working});
    }
    Answer answer = {arena_string(run->arena, asked->label), spell_faces(asked, faces, run->arena),
                     faces->typed};
    LIST_ADD(run->arena, run->step->throws, answer);
}

// Returns whether the answer stands only because it was forced. `why` gains any refusal.
static bool judge_fact(Run *run, const Question *question, const void *answer, bool is_forced,
                       Text *why) {
    Play judging = run->play;
    judging.words = why;
    Verdict verdict = question->check ? question->check(&judging, answer) : ALLOWED;
    if (verdict != AGAINST_THE_RULES) {
        return false;
    }
    if (is_forced) {
        Audience audience = question->for_people || run->step->side == NONE
                                ? EVERYONE
                                : audience_of_side(run->play.game, run->step->side);
        tell_ruling(&run->play, audience, "The umpire lets the answer stand, though %s.",
                    text_string(why));
        text_free(why);
    } else {
        text_add(why, "; an umpire may `force` it");
    }
    return is_forced;
}

// Returns whether it was forced.
static bool recall_fact(Run *run, const Question *question, void *answer) {
    int index = run->step->facts.count;
    const Answer *given = &run->facts.at[index];
    bool is_forced = given->label && strncmp(given->label, FORCED_FACT, strlen(FORCED_FACT)) == 0;
    Faults faults = {0};
    if (given->label &&
        strcmp(given->label + (is_forced ? strlen(FORCED_FACT) : 0), question->name) != 0) {
        fault(&faults, "the question is '%s', not '%s'", question->name, given->label);
    } else {
        record_from_json(question->answer, given->text, answer, &run->play.game->book.catalog,
                         run->arena, &faults);
    }
    Text why = {0};
    faults_write(&faults, &why);
    faults_free(&faults);
    if (why.length == 0 && (is_forced || !given->label)) {
        is_forced = judge_fact(run, question, answer, is_forced, &why);
    }
    if (why.length > 0) {
        reject(run, &run->facts, index, &why);
    }
    return is_forced;
}

static void answer_question(Play *play, const Question *question, const char *words, void *answer) {
    Run *run = play->table->data;
    int index = run->step->facts.count;
    bool is_for_people = run->attempt->without_map || question->for_people;
    const char *label = question->name;
    if (is_for_people && index < run->facts.count && recall_fact(run, question, answer)) {
        label = arena_format(run->arena, FORCED_FACT "%s", label);
    }
    if (is_for_people && index >= run->facts.count) {
        stop_to_ask(run,
                    ask_for_fact(question, words, play->game, run->attempt->answerer, run->arena));
    }
    const char *json =
        fact_to_json(question->answer, answer, &play->game->book.catalog, run->arena);
    LIST_ADD(run->arena, run->step->facts, (Answer){label, json, is_for_people});
}

static void refuse_fact(Play *play, const char *cause) {
    Run *run = play->table->data;
    int index = run->step->facts.count - 1;
    if (index >= 0 && index < run->facts.count && !run->facts.at[index].label) {
        run->outcome = (Attempted){STEP_MISFIT, .misfit = cause};
        escape_to(&run->stop);
    }
}

static void run_until_stopped(Run *run) {
    if (setjmp(run->stop) != 0) {
        return;
    }
    if (run->attempt->parsed) {
        command_apply(&run->play, run->attempt->parsed);
    } else {
        play_begin(&run->play);
    }
}

// What a side did not see leaves its undo free, since a refusal would betray it. The end of a game
// shows every secret.
static Audience shown_something_new(const Step *step, const Play *play) {
    Audience audience = play->state->over && play->game->keeps_secrets ? EVERYONE : 0;
    if (play->discovered && step->side != NONE) {
        audience |= side_audience(step->side);
    }
    EACH (event, step->events) {
        if (event->dice.count > 0 || strcmp(event->kind, "message") == 0 ||
            (play->discovered && event->actor != NONE)) {
            audience |= event_reach(event);
        }
    }
    return audience;
}

Attempted attempt_step(const Attempt *attempt, State *state, Step *step, Arena *arena) {
    static const DiceSource dice_source = {.answer = answer_throw};
    const Game *game = attempt->game;
    State *copy = state_new(game);
    state_copy(game, copy, state);
    *step = (Step){step->command,  step->side,      step->player,     step->reason,
                   step->prompted, step->by_umpire, step->ends_battle};

    Run run = {attempt, arena, step, play_open(game, copy, attempt->seed, attempt->memo), {arena}};
    run.throws = attempt->throws;
    run.facts = attempt->facts;
    TableSource table = {answer_question, &run, !attempt->without_map, refuse_fact};
    run.play.table = &table;
    run.play.dice.source = &dice_source;
    run.play.dice.source_data = &run;
    play_listen(&run.play, &run.log);
    rules_failure_clear();
    run_until_stopped(&run);
    // A start cannot be refused, so rules that fail there leave a game that is over, and says why.
    if (rules_failure() && attempt->parsed) {
        run.outcome = (Attempted){STEP_MISFIT, .misfit = arena_string(arena, rules_failure())};
    }
    rules_failure_clear();

    step->events = run.log.events;
    step->revealing = shown_something_new(step, &run.play);
    Text why = {0};
    // An override can spoil a step long after its own, and what is saved must always load.
    if (run.outcome.progress == STEP_DONE && !play_validate(&run.play, &why)) {
        run.outcome = (Attempted){
            STEP_MISFIT, .misfit = arena_format(arena, "the game could not go on from there: %s",
                                                text_string(&why))};
    }
    text_free(&why);
    if (run.outcome.progress == STEP_DONE) {
        step_note_changes(step, game, state, copy, arena);
        state_copy(game, state, copy);
    }
    free(copy);
    return run.outcome;
}
