#include "umpire/attempt.h"

#include "base/field_json.h"
#include "dice/typed.h"
#include "game/table_source.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

typedef struct Run {
    const Attempt *attempt;
    Arena *arena;
    Step *step;
    Play play;
    Log log;
    Attempted outcome;
    bool asks_in_secret;
    jmp_buf stop;
} Run;

static _Noreturn void stop_to_ask(Run *run, Text *label, Text *example, bool is_dice) {
    run->outcome.progress = STEP_WAITING;
    run->outcome.ask = (Ask){text_finish(label, run->arena), text_finish(example, run->arena),
                             run->step->side, is_dice, run->asks_in_secret};
    longjmp(run->stop, 1);
}

static _Noreturn void stop_at_misfit(Run *run, Text *why) {
    run->outcome = (Attempted){STEP_MISFIT, .misfit = text_finish(why, run->arena)};
    longjmp(run->stop, 1);
}

static const char *spell_faces(const Faces *faces, Arena *arena) {
    Text text = {0};
    EACH (face, faces->shown) {
        text_separate(&text, " ");
        text_add(&text, "%d", *face);
    }
    if (faces->shown.count == 0) {
        text_add(&text, "%d", faces->total);
    }
    return text_finish(&text, arena);
}

static void answer_throw(Dice *dice, const Throw *asked, Faces *faces) {
    Run *run = dice->source_data;
    const Attempt *attempt = run->attempt;
    int index = run->step->throws.count;
    Text words = {0};
    // Typed dice use up the stream too, so that the dice after them are the same either way.
    dice_draw(dice, asked, faces);
    if (index < attempt->throws.count && *attempt->throws.at[index].text) {
        if (!typed_read_throw(asked, attempt->throws.at[index].text, faces, &words)) {
            stop_at_misfit(run, &words);
        }
        faces->typed = attempt->throws.at[index].typed;
    } else if (index >= attempt->throws.count && attempt->asks_for_dice &&
               (dice->audience == EVERYONE || dice->audience & attempt->answerer)) {
        run->asks_in_secret = dice->audience != EVERYONE;
        Text example = {0};
        log_word_request(&run->log, dice, asked, &words);
        typed_example(asked, &example);
        stop_to_ask(run, &words, &example, true);
    }
    Answer answer = {arena_string(run->arena, asked->label), spell_faces(faces, run->arena),
                     faces->typed};
    LIST_ADD(run->arena, run->step->throws, answer);
}

static void recall_fact(Run *run, const Question *question, const void *asked, void *answer) {
    int index = run->step->facts.count;
    Text words = {0};
    if (index >= run->attempt->facts.count) {
        question->word(&run->play, asked, &words);
        stop_to_ask(run, &words, &(Text){0}, false);
    }
    const Answer *given = &run->attempt->facts.at[index];
    Faults faults = {0};
    if (strcmp(given->label, question->name) != 0) {
        fault(&faults, "the question is '%s', not '%s'", question->name, given->label);
    } else if (question->answer) {
        record_from_json(question->answer, given->text, answer, &run->play.game->book.catalog,
                         run->arena, &faults);
    }
    faults_write(&faults, &words);
    faults_free(&faults);
    if (words.length > 0) {
        stop_at_misfit(run, &words);
    }
}

static void answer_question(Play *play, const Question *question, const void *asked, void *answer) {
    Run *run = play->table->data;
    if (run->attempt->without_map) {
        recall_fact(run, question, asked, answer);
    } else {
        question->measure(play, asked, answer);
    }
    Text json = {0};
    if (question->answer) {
        json_write(record_to_brief_json(question->answer, answer, &play->game->book.catalog),
                   &json);
    }
    LIST_ADD(run->arena, run->step->facts,
             (Answer){question->name, text_finish(&json, run->arena)});
}

static void run_until_stopped(Run *run) {
    if (setjmp(run->stop) != 0) {
        return;
    }
    if (run->attempt->action) {
        play_apply(&run->play, run->attempt->action);
    } else {
        play_begin(&run->play);
    }
}

// A throw that the side did not see leaves undo free, since refusing would betray it.
static bool shows_a_throw(Events events, int side) {
    EACH (event, events) {
        if (event->dice.count > 0 &&
            event_is_seen_by(event, side == NONE ? EVERYONE : side_audience(side))) {
            return true;
        }
    }
    return false;
}

Attempted attempt_step(const Attempt *attempt, State *state, Step *step, Arena *arena) {
    static const DiceSource dice_source = {.answer = answer_throw};
    const Game *game = attempt->game;
    State *copy = state_new(game);
    state_copy(game, copy, state);
    *step = (Step){step->command, step->side, step->player, step->reason, step->prompted};

    Run run = {attempt, arena, step, play_open(game, copy, attempt->seed, attempt->memo), {arena}};
    TableSource table = {answer_question, &run, !attempt->without_map};
    run.play.table = &table;
    run.play.dice.source = &dice_source;
    run.play.dice.source_data = &run;
    play_listen(&run.play, &run.log);
    run_until_stopped(&run);

    step->events = run.log.events;
    step->revealing = run.play.discovered || shows_a_throw(step->events, step->side);
    if (run.outcome.progress == STEP_DONE) {
        step_note_changes(step, game, state, copy, arena);
        state_copy(game, state, copy);
    }
    free(copy);
    return run.outcome;
}
