#include "game/play.h"

#include "base/escape.h"
#include "game/scenario_events.h"
#include "game/table_source.h"

#include <stdlib.h>
#include <string.h>

Play play_open(const Game *game, State *state, uint64_t seed, void *memo) {
    Play play = {.game = game, .state = state, .dice = dice_seeded(seed), .memo = memo};
    play.dice.counts = state_part(state, game->streams_offset);
    return play;
}

void play_listen(Play *play, Log *log) {
    play->log = log;
    log->book = &play->game->book;
    log->game = play->game;
    log_listen(log, &play->dice);
}

void play_begin(Play *play) {
    state_copy(play->game, play->state, play->game->blank);
    dice_hand_to(&play->dice, UMPIRE);
    begin_events(play);
    play->game->book.set->begin(play);
}

Verdict play_check(Play *play, const Action *action) {
    if (play->state->over) {
        return REFUSE(play, IMPOSSIBLE, "the game is over");
    }
    const Verb *verb = &play->game->book.set->verbs.at[action->verb];
    return verb->check ? verb->check(play, action) : ALLOWED;
}

void play_apply(Play *play, const Action *action) {
    play->state->step++;
    dice_hand_to(&play->dice, UMPIRE);
    play->game->book.set->verbs.at[action->verb].apply(play, action);
    run_immediate_events(play);
}

void play_redact(Play *play, Audience viewers) {
    const Game *game = play->game;
    if (viewers == UMPIRE_ONLY) {
        return;
    }
    assert(play->dice.counts == state_part(play->state, game->streams_offset));
    // The count of a stream would betray its secret throws.
    memset(play->dice.counts, 0, sizeof(int) * (size_t)(game->pieces.count + 1));
    for (int side = 0; side < SIDES; side++) {
        if (!(viewers & side_audience(side))) {
            continue;
        }
        redact_events(play, side);
        if (game->hooks) {
            game->hooks->redact(play, side);
        }
        if (game->book.set->redact) {
            game->book.set->redact(play, side);
        }
    }
}

void play_guess(Play *play, int side, Random *random) {
    play_redact(play, side_audience(side));
    if (play->game->book.set->guess) {
        play->game->book.set->guess(play, side, random);
    }
}

static const char *check_core(const Play *play) {
    const State *state = play->state;
    if (state->over != (state->to_act == NONE) || state->over != (state->ending != NONE)) {
        return "the game must be either over, with an ending, or waiting for a side";
    }
    if (!state->over && (state->winner != NONE || !game_has_seat_for(play->game, state->to_act))) {
        return "the side to act is wrong";
    }
    for (int piece = 0; piece < play->game->pieces.count; piece++) {
        const Place *place = place_of(play, piece);
        bool half_absent = (place->at.x == NONE) != (place->at.y == NONE) ||
                           (place->from.x == NONE) != (place->from.y == NONE);
        if (half_absent ||
            (place_is_on_table(place) && !table_holds(&play->game->table, place->at))) {
            return "a piece stands beyond the table's edge";
        }
    }
    return NULL;
}

bool play_validate(const Play *play, Text *why) {
    const Slot *slot = state_slot_out_of_range(play->game, play->state);
    if (slot) {
        text_add(why, "%s is out of range (%d)", slot->path,
                 slot_read(play->game, play->state, slot));
        return false;
    }
    const char *wrong = check_core(play);
    wrong = wrong ? wrong : play->game->book.set->validate(play);
    text_add(why, "%s", wrong ? wrong : "");
    return !wrong;
}

Random play_random(const Play *play, Purpose purpose, int stream) {
    // Where a piece turns up must not depend on how many secret steps there have been.
    int occasion = purpose == FOR_SET_UP ? play->state->turn : play->state->step;
    uint64_t seed = random_seed_for(play->dice.seed, (uint64_t)occasion);
    return (Random){seed, purpose, (uint32_t)stream, 0};
}

void play_end(Play *play, int winner, int ending, const char *how) {
    State *state = play->state;
    state->over = true;
    state->to_act = state->actor = NONE;
    state->winner = winner;
    state->ending = ending;
    TELL(play, "end", NONE, "The game is over: %s. %s%s.", how,
         winner == NONE ? "It is a draw" : "Victory to ",
         winner == NONE ? "" : play->game->sides[winner].name);
}

static Event *just_told(Play *play) {
    Log *log = play->log;
    return log && log->events.count > 0 ? &log->events.at[log->events.count - 1] : NULL;
}

void tell_others(Play *play, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    just_told(play)->outline = arena_vformat(play->log->arena, format, arguments);
    va_end(arguments);
}

void tell_move(Play *play) {
    Event *event = just_told(play);
    if (event && event->actor != NONE) {
        event->from = place_of(play, event->actor)->from;
        event->to = place_of(play, event->actor)->at;
    }
}

void tell_target(Play *play, int target) {
    Event *event = just_told(play);
    if (event && event->actor != NONE) {
        event->target = target;
        event->from = place_of(play, event->actor)->at;
        event->to = place_of(play, target)->at;
    }
}

static void refuse_to_answer(Play *play, const Question *question, const char *words,
                             void *answer) {
    (void)play, (void)question, (void)words, (void)answer;
    abort();
}

const TableSource no_map = {refuse_to_answer};

static _Noreturn void stop_at_question(Play *play, const Question *question, const char *words,
                                       void *answer) {
    (void)question, (void)words, (void)answer;
    escape_to(play->table->data);
}

Verdict play_check_unasked(const Play *play, const Action *action) {
    jmp_buf stop;
    TableSource unasked = {stop_at_question, &stop, false};
    Play checking = *play;
    checking.table = play_has_map(play) ? NULL : &unasked;
    if (checking.table) {
        if (setjmp(stop) != 0) {
            return ALLOWED;
        }
    }
    return play_check(&checking, action);
}
