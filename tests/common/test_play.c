#include "playtest/simulate.h"
#include "suite.h"

enum { OFFERS_TRIED = 6 };

static void every_game_ends_and_every_state_is_valid(const Game *game, uint64_t seed) {
    for (int number = 0; number < 8; number++) {
        Match *match = match_begin(game, seed, number);
        do {
            if (number < 2 || is_sampled(match->play.state->step)) {
                expect_valid(&match->play, "a step");
            }
        } while (match_step(match));
        expect_valid(&match->play, "the end");
        match_free(match);
    }
}

static void expect_accepted(const Match *match, const Action *action, const char *whose) {
    Arena arena = {0};
    const char *command = command_of_action(match->game, action, &arena);
    Play copy = match_copy(match, &arena);
    Action read;
    Text why = {0};
    if (!read_command(&copy, command, &read, &why) || !action_equal(&read, action)) {
        fail_msg("seed %d, step %d: %s '%s' is refused or misread: %s", (int)copy.dice.seed,
                 copy.state->step, whose, command, text_string(&why));
    }
    text_free(&why);
    play_apply(&copy, &read);
    expect_valid(&copy, command);
    arena_free(&arena);
}

static void expect_offers_accepted(Match *match) {
    Arena arena = {0};
    const Offers *offers = &match->chooser->offers;
    chooser_gather_offers(match->chooser, &match->play, NULL);
    assert_true(offers->count > 0);
    Play known = match_copy(match, &arena);
    play_redact(&known, side_audience(known.state->to_act));
    const State *before = arena_copy(&arena, known.state, match->game->state_size);
    EACH (offer, *offers) {
        if (play_check(&known, &offer->action) != ALLOWED) {
            fail_msg("'%s' is offered, but refused",
                     command_of_action(match->game, &offer->action, &arena));
        }
    }
    expect_same_state(match->game, before, known.state, "checking changed the state");
    Random random = play_random(&match->play, FOR_GUESS, 0);
    for (int i = 0; i < OFFERS_TRIED; i++) {
        expect_accepted(match, &offers->at[random_below(&random, offers->count)].action,
                        "the offer");
    }
    arena_free(&arena);
}

// A person chooses by number from a view, so its list must be the one that the umpire reads.
static void expect_view_lists_offers(Match *match) {
    View view;
    view_build(&view, &match->play, side_audience(match->play.state->to_act), true);
    assert_true(*view.prompt);
    assert_int_equal(view.choices.count, match->chooser->offers.count);
    for (int i = 0; i < view.choices.count; i++) {
        assert_true(*view.choices.at[i].label);
        assert_string_equal(
            view.choices.at[i].command,
            command_of_action(match->game, &match->chooser->offers.at[i].action, &view.arena));
    }
    view_free(&view);
}

static void every_offer_is_accepted(const Game *game, uint64_t seed) {
    for (int number = 0; number < 2; number++) {
        Match *match = match_begin(game, seed, number);
        for (int looks = 0; !match->play.state->over; match_step(match)) {
            if (is_sampled(match->play.state->step)) {
                expect_offers_accepted(match);
                if (looks++ % 4 == 0) {
                    expect_view_lists_offers(match);
                }
            }
        }
        match_free(match);
    }
}

static void the_script_keeps_to_the_rules_and_gives_reasons(const Game *game, uint64_t seed) {
    for (int number = 0; number < 3; number++) {
        Match *match = match_begin(game, seed, number);
        for (; !match->play.state->over; match_step(match)) {
            if (number > 0 && !is_sampled(match->play.state->step)) {
                continue;
            }
            Text reason = {0};
            Action silent = game->book.set->script(&match->play);
            match->play.words = &reason;
            Action action = game->book.set->script(&match->play);
            match->play.words = NULL;
            assert_true(action_equal(&silent, &action));
            assert_true(reason.length > 0);
            expect_accepted(match, &action, "the script's");
            text_free(&reason);
        }
        match_free(match);
    }
}

static int any_number_for(const Field *field, const Game *game, Random *random) {
    if (field->kind == FIELD_NAME || field->kind == FIELD_WORD) {
        int count = field->words ? word_count(field->words)
                                 : catalog_count(&game->book.catalog, field->space);
        return count > 0 ? random_below(random, count) : NONE;
    }
    int high = random_below(random, 2) ? field->high : min_int(field->high, field->low + 3);
    return random_between(random, field->low, high);
}

// An offer with its verb or some of its arguments changed at random.
static Action mangled(const Game *game, Action action, Random *random) {
    Verbs verbs = game->book.set->verbs;
    action.verb = random_below(random, 2) ? action.verb : random_below(random, verbs.count);
    const Verb *verb = &verbs.at[action.verb];
    for (const Field *field = verb->arguments; field - verb->arguments < verb->argument_count;
         field++) {
        bool is_stray_word =
            field->kind == FIELD_WORD &&
            !field_admits(field, field_number(field, field_item(field, &action, 0)),
                          &game->book.catalog);
        if (random_below(random, 3) > 0 && !is_stray_word) {
            continue;
        }
        field_resize(field, &action, random_below(random, min_int(field->most, 3) + 1), NULL);
        for (int i = 0; i < field_count(field, &action); i++) {
            void *item = field_item(field, &action, i);
            if (field->kind == FIELD_POINT) {
                *(Point *)item = (Point){random_between(random, -INCH, game->table.width + INCH),
                                         random_between(random, -INCH, game->table.depth + INCH)};
            } else {
                field_set_number(field, item, any_number_for(field, game, random));
            }
        }
    }
    return action;
}

static void any_command_is_refused_with_a_reason_or_is_safe(const Game *game, uint64_t seed) {
    Match *match = match_begin(game, seed, 1);
    int refused = 0;
    for (; !match->play.state->over; match_step(match)) {
        Random random = play_random(&match->play, FOR_GUESS, 0);
        for (int i = 0; i < OFFERS_TRIED && is_sampled(match->play.state->step); i++) {
            Arena arena = {0};
            Action action = mangled(game, match_choose(match), &random);
            const char *command = command_of_action(game, &action, &arena);
            Play copy = match_copy(match, &arena);
            Text why = {0};
            if (read_command(&copy, command, &action, &why)) {
                expect_accepted(match, &action, "the command");
            } else {
                assert_true(why.length > 0);
                expect_same_state(game, match->play.state, copy.state, command);
                refused++;
            }
            text_free(&why);
            arena_free(&arena);
        }
    }
    assert_true(refused > 0);
    match_free(match);
}

static void one_seed_gives_one_result_at_any_thread_count(const Game *game, uint64_t seed) {
    Simulation simulation = {
        game, {PLAYER_SCRIPTED, PLAYER_SCRIPTED}, seed, .games = 4, .threads = 1};
    Tally alone = simulate(&simulation);
    simulation.threads = 3;
    Tally together = simulate(&simulation);
    assert_int_equal(alone.digest, together.digest);
    assert_int_equal(alone.actions.sum, together.actions.sum);
    assert_int_equal(alone.sides[0].wins + alone.sides[1].wins + alone.draws, 4);
}

int main(int count, char **arguments) {
    const Trial trials[] = {
        TRIAL(every_game_ends_and_every_state_is_valid),
        TRIAL(every_offer_is_accepted),
        TRIAL(the_script_keeps_to_the_rules_and_gives_reasons),
        TRIAL(any_command_is_refused_with_a_reason_or_is_safe),
        TRIAL(one_seed_gives_one_result_at_any_thread_count),
    };
    return run_trials(trials, COUNT_OF(trials), count, arguments);
}
