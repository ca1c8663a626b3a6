// A guess is the true state with its hidden things changed, so a side must find the two alike.
#include "report/view_json.h"
#include "suite.h"

static Play guess_for(const Match *match, int side, Arena *arena) {
    const RuleSet *set = match->game->book.set;
    Play guess = match_copy(match, arena);
    Random random = play_random(&guess, FOR_GUESS, side);
    play_redact(&guess, side_audience(side));
    if (set->guess) {
        set->guess(&guess, side, &random);
    }
    expect_valid(&guess, "a guess");
    return guess;
}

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
            Play guess = guess_for(match, side, &arena);
            expect_same_choice(match, &guess, &arena);
            if (is_sampled(match->play.state->step)) {
                expect_same_knowledge(match, &guess, side, &arena);
                expect_same_errors(match, &guess, &arena);
                guess = guess_for(match, other_side(side), &arena);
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

static void a_guess_can_be_played_to_the_end(const Game *game, uint64_t seed) {
    for (int number = 0; number < 2; number++) {
        Match *match = match_begin(game, seed, number);
        for (int step = 0; step < 10 + 30 * number; step++) {
            match_step(match);
        }
        if (!match->play.state->over) {
            match->play = guess_for(match, match->play.state->to_act, &match->arena);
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
        TRIAL(a_guess_can_be_played_to_the_end),
    };
    return run_trials(trials, COUNT_OF(trials), count, arguments);
}
