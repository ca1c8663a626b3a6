// A guess is the true state with its hidden things changed, so a side must find the two alike.
#include "report/view_json.h"
#include "skirmish/departures.h"
#include "twins.h"

#include <ctype.h>

enum { EVENTFUL_STEPS = 300 };

static const char *view_in_json(const Play *play, int side, bool with_choices, Arena *arena) {
    View view;
    Text json = {0};
    view_build(&view, play, side_audience(side), with_choices);
    json_write(view_to_json(&view), &json);
    view_free(&view);
    return text_finish(&json, arena);
}

static void expect_same_knowledge(const Match *match, const Play *guess, int side, Arena *arena) {
    Play known = match_copy(match, arena);
    Play guessed = play_open(match->game, arena_copy(arena, guess->state, match->game->state_size),
                             0, guess->memo);
    play_redact(&known, side_audience(side));
    play_redact(&guessed, side_audience(side));
    expect_same_state(match->game, known.state, guessed.state, "the truth and a guess, redacted");
    bool with_choices = match->play.state->step % 3 == 0;
    assert_string_equal(view_in_json(&match->play, side, with_choices, arena),
                        view_in_json(guess, side, with_choices, arena));
}

static const char *reply_to(const Play *play, const char *command, Arena *arena) {
    Action action;
    Text why = {0};
    text_add(&why, "%s: ", command);
    text_add(&why, "%s", read_command(play, command, &action, &why) ? "accepted" : "");
    return text_finish(&why, arena);
}

static void expect_same_errors(Match *match, const Play *guess, Arena *arena) {
    Random random = play_random(guess, FOR_GUESS, SIDES);
    for (int i = 0; i < 4; i++) {
        Action action =
            player_choose(i % 2 ? PLAYER_RANDOM : PLAYER_SCRIPTED, &match->play, match->chooser);
        *(i < 2 ? &action.target : &action.actor) =
            random_below(&random, match->game->pieces.count);
        const char *command = command_of_action(match->game, &action, arena);
        assert_string_equal(reply_to(&match->play, command, arena),
                            reply_to(guess, command, arena));
    }
}

static void expect_same_choice(const Match *match, const Play *guess, Arena *arena) {
    Action on_truth = match->game->book.set->script(&match->play);
    Action on_guess = match->game->book.set->script(guess);
    if (!action_equal(&on_truth, &on_guess)) {
        fail_msg("seed %d, step %d: the script peeks: it chose '%s', and on a guess '%s'",
                 (int)guess->dice.seed, guess->state->step,
                 command_of_action(match->game, &on_truth, arena),
                 command_of_action(match->game, &on_guess, arena));
    }
}

static void hidden_things_change_no_view_choice_or_error(const Game *game, uint64_t seed) {
    for (int number = 0; number < 2; number++) {
        Match *match = match_begin(game, seed, number);
        for (; !match->play.state->over; match_step(match)) {
            Arena arena = {0};
            int side = match->play.state->to_act;
            Play guess = twin_of(&match->play, side, &arena);
            expect_same_choice(match, &guess, &arena);
            if (is_sampled(match->play.state->step)) {
                expect_same_knowledge(match, &guess, side, &arena);
                expect_same_errors(match, &guess, &arena);
                guess = twin_of(&match->play, other_side(side), &arena);
                expect_same_knowledge(match, &guess, other_side(side), &arena);
                View shared;
                view_build(&shared, &match->play, EVERYONE, true);
                assert_int_equal(shared.choices.count, 0);
                view_free(&shared);
            }
            arena_free(&arena);
        }
        match_free(match);
    }
}

static const char *events_in_json(const Aftermath *outcome, int side, Arena *arena) {
    const Game *game = outcome->play.game;
    Text json = {0};
    json_write(events_to_json(events_seen(outcome->events, side, arena), game, &game->book.catalog),
               &json);
    return text_finish(&json, arena);
}

static void mark_shown(const Play *play, Audience viewers, bool *shown) {
    View view;
    view_build(&view, play, viewers, false);
    EACH (counter, view.counters) {
        // Support from off the table may be named as it fires.
        bool is_on_table = counter->at.x != NONE && strcmp(counter->kind, "support") != 0;
        if (counter->piece != NONE && (viewers != UMPIRE_ONLY || is_on_table)) {
            shown[counter->piece] = true;
        }
    }
    view_free(&view);
}

// "Cell 1" is not named by "Cell 12", nor by the name of another piece that it is part of.
static bool names(const Game *game, const char *text, int piece, const bool *shown) {
    const char *name = piece_name(game, piece);
    const char *found = strstr(text, name);
    for (int other = 0; found && other < game->pieces.count; other++) {
        const char *longer = piece_name(game, other);
        found = shown[other] && strstr(longer, name) && strstr(text, longer) ? NULL : found;
    }
    return found && !isalnum((unsigned char)found[strlen(name)]);
}

static void expect_no_hidden_names(const Play *before, const Aftermath *outcome, int side,
                                   Arena *arena) {
    const Game *game = before->game;
    bool *shown = ARENA_NEW(arena, bool, game->pieces.count);
    bool *on_table = ARENA_NEW(arena, bool, game->pieces.count);
    mark_shown(before, UMPIRE_ONLY, on_table);
    mark_shown(before, side_audience(side), shown);
    mark_shown(&outcome->play, side_audience(side), shown);
    // Leaving the table is no secret.
    for (int piece = 0; piece < game->pieces.count && game->skirmish; piece++) {
        shown[piece] |= piece_has_left(&outcome->play, piece);
    }
    Events seen = events_seen(outcome->events, side, arena);
    EACH (event, seen) {
        // It may be hidden again before the step is over.
        if (strcmp(event->kind, "spotted") == 0 && event->actor != NONE) {
            shown[event->actor] = true;
        }
        for (int piece = 0; piece < game->pieces.count; piece++) {
            if (on_table[piece] && !shown[piece] && piece_side(game, piece) == other_side(side) &&
                (event->actor == piece || event->target == piece ||
                 names(game, event->text, piece, shown))) {
                fail_msg("seed %d, step %d: side %d is told of the hidden %s: %s",
                         (int)before->dice.seed, before->state->step, side + 1,
                         piece_name(game, piece), event->text);
            }
        }
    }
}

static void expect_same_events(const Play *play, const Action *action, Arena *arena) {
    Aftermath truth = outcome_of(play, action, arena);
    for (int side = 0; side < SIDES && !truth.play.state->over; side++) {
        Play twin = twin_of(play, side, arena);
        Aftermath other = outcome_of(&twin, action, arena);
        expect_no_hidden_names(play, &truth, side, arena);
        if (outcomes_match(&truth, &other, side, arena)) {
            expect_same_bytes(arena_format(arena, "seed %d, step %d: an event",
                                           (int)play->dice.seed, play->state->step),
                              events_in_json(&truth, side, arena),
                              events_in_json(&other, side, arena));
        }
    }
}

static void hidden_things_change_no_event_and_are_not_named(const Game *game, uint64_t seed) {
    for (int number = 0; number < 4 && game->keeps_secrets; number++) {
        Match *match = match_begin(game, seed, number);
        while (!match->play.state->over && match->play.state->step < EVENTFUL_STEPS) {
            Arena arena = {0};
            Action action = match_choose(match);
            expect_same_events(&match->play, &action, &arena);
            play_apply(&match->play, &action);
            arena_free(&arena);
        }
        match_free(match);
    }
}

static void a_guess_can_be_played_to_the_end(const Game *game, uint64_t seed) {
    for (int number = 0; number < 2; number++) {
        Match *match = match_begin(game, seed, number);
        for (int step = 0; step < 10 + 30 * number; step++) {
            match_step(match);
        }
        if (!match->play.state->over) {
            match->play = twin_of(&match->play, match->play.state->to_act, &match->arena);
        }
        while (match_step(match)) {
        }
        expect_valid(&match->play, "playing out a guess");
        match_free(match);
    }
}

int main(int count, char **arguments) {
    const Trial trials[] = {
        TRIAL(hidden_things_change_no_view_choice_or_error),
        TRIAL(hidden_things_change_no_event_and_are_not_named),
        TRIAL(a_guess_can_be_played_to_the_end),
    };
    return run_trials(trials, COUNT_OF(trials), count, arguments);
}
