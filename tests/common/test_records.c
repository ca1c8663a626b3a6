// Saves, replays and undo.
#include "suite.h"
#include "support/scratch.h"
#include "umpire/verify.h"

#include <stdlib.h>

enum { RESUMPTIONS = 4, COMMANDS_UNDONE = 25 };

static void expect_no_faults(Faults *faults) {
    Text lines = {0};
    faults_write(faults, &lines);
    assert_string_equal(text_string(&lines), "");
    text_free(&lines);
    faults_free(faults);
}

static void expect_verified(const Umpire *umpire) {
    Arena arena = {0};
    Verification found = verify_journal(&umpire->journal, &arena);
    if (found.difference) {
        fail_msg("step %d: %s", found.steps_alike, found.difference);
    }
    assert_int_equal(found.steps_alike, umpire->journal.steps.count);
    arena_free(&arena);
}

static Umpire *played_through(const Game *game, uint64_t seed, int number) {
    Umpire *umpire =
        umpire_start(load_copy(game), seed + (uint64_t)number, seating_of_match(number));
    Faults faults = {0};
    while (umpire_advance(umpire, &faults)) {
    }
    assert_true(umpire->journal.state->over);
    return umpire;
}

static Umpire *saved_and_resumed(Umpire *umpire) {
    Faults faults = {0};
    const char *path = scratch_path("game.sandtable");
    umpire_keep(umpire, path, &faults);
    umpire_free(umpire);
    umpire = umpire_resume(path, false, &faults);
    expect_no_faults(&faults);
    return umpire;
}

// This is all that a save keeps of a state, so it stands for a resumption at every step.
static void a_state_rebuilt_from_its_fields_plays_the_same(const Game *game, uint64_t seed) {
    for (int number = 0; number < 2; number++) {
        Match *whole = match_begin(game, seed, number);
        Match *rebuilt = match_begin(game, seed, number);
        while (match_step(whole)) {
            state_copy(game, rebuilt->chooser->known, rebuilt->play.state);
            state_copy(game, rebuilt->play.state, game->blank);
            EACH (slot, game->slots) {
                slot_write(rebuilt->play.state, slot,
                           slot_read(game, rebuilt->chooser->known, slot));
            }
            memset(rebuilt->play.memo, 0, game->memo_size);
            assert_true(match_step(rebuilt));
        }
        expect_same_state(game, whole->play.state, rebuilt->play.state, "whole and rebuilt");
        match_free(whole);
        match_free(rebuilt);
    }
}

static void a_game_saved_and_resumed_ends_alike_and_verifies(const Game *game, uint64_t seed) {
    int number = 2 + (int)(seed % 2);
    Match *match = match_begin(game, seed, number);
    while (match_step(match)) {
    }
    Faults faults = {0};
    Umpire *umpire =
        umpire_start(load_copy(game), seed + (uint64_t)number, seating_of_match(number));
    for (int part = 0; part < RESUMPTIONS; part++) {
        while (umpire->journal.state->step < match->play.state->step * part / (RESUMPTIONS - 1)) {
            assert_true(umpire_advance(umpire, &faults));
        }
        umpire = saved_and_resumed(umpire);
    }
    expect_same_state(game, match->play.state, umpire->journal.state, "unbroken and resumed");
    expect_verified(umpire);
    umpire_free(umpire);
    match_free(match);
}

static bool command(Umpire *umpire, const char *line) {
    Faults faults = {0};
    Text reply = {0};
    bool accepted = umpire_command(umpire, line, &reply, &faults);
    while (umpire_advance(umpire, &faults)) {
    }
    text_free(&reply);
    expect_no_faults(&faults);
    return accepted;
}

static Umpire *sit_solo(const Game *game, uint64_t seed, bool asks_for_dice) {
    Faults faults = {0};
    Umpire *umpire = umpire_start(load_copy(game), seed,
                                  (Seating){{PLAYER_HUMAN, PLAYER_SCRIPTED}, asks_for_dice});
    while (umpire_advance(umpire, &faults)) {
    }
    return umpire;
}

static const char *scripted_command(Umpire *umpire) {
    Play play = umpire_play(umpire);
    Action action = player_choose(PLAYER_SCRIPTED, &play, umpire->chooser);
    return command_of_action(play.game, &action, &umpire->journal.arena);
}

static void undo_then_redo_matches_and_meets_the_same_dice(const Game *game, uint64_t seed) {
    Umpire *umpire = sit_solo(game, seed, false);
    const State *state = umpire->journal.state;
    State *before = state_new(game);
    State *after = state_new(game);
    for (int i = 0; i < COMMANDS_UNDONE && !state->over; i++) {
        const char *line = scripted_command(umpire);
        state_copy(game, before, state);
        assert_true(command(umpire, line));
        state_copy(game, after, state);
        for (int again = 0; again < 2; again++) {
            assert_true(command(umpire, "undo") || command(umpire, "rewind"));
            expect_same_state(game, before, state, "before and undone");
            assert_true(command(umpire, again ? line : "redo"));
            expect_same_state(game, after, state, "after and done again");
        }
    }
    expect_verified(umpire);
    free(before);
    free(after);
    umpire_free(umpire);
}

static void typed_dice_survive_a_save_in_mid_step_and_verify(const Game *game, uint64_t seed) {
    Umpire *umpire = sit_solo(game, seed, true);
    int asked = 0;
    while (!umpire->journal.state->over && asked < 150) {
        if (!umpire->journal.waiting) {
            assert_true(command(umpire, scripted_command(umpire)));
            continue;
        }
        if (asked % 50 == 0) {
            Arena arena = {0};
            const char *label = arena_string(&arena, umpire->ask.label);
            umpire = saved_and_resumed(umpire);
            assert_string_equal(umpire->ask.label, label);
            arena_free(&arena);
        }
        assert_false(command(umpire, "1000000"));
        assert_true(command(umpire, asked++ % 2 ? "" : umpire->ask.example));
    }
    assert_true(asked > 0);
    expect_verified(umpire);
    umpire_free(umpire);
}

static void feed_with_no_map(const Journal *journal, const Step *step, State *state) {
    const Game *game = journal->game;
    Arena arena = {0};
    ParsedCommand read;
    Text why = {0};
    Play play = play_open(game, state, 0, NULL);
    assert_true(!step->command || command_parse_saved(&play, step->command, &read, &arena, &why));
    Attempt attempt = {game,
                       .seed = journal->seed,
                       arena_zeroed(&arena, 1, game->memo_size),
                       step->command ? &read : NULL,
                       step->throws,
                       .facts = step->facts,
                       .without_map = true};
    Step again = {.side = step->side};
    Attempted attempted = attempt_step(&attempt, state, &again, &arena);
    if (attempted.progress != STEP_DONE || again.facts.count != step->facts.count ||
        again.throws.count != step->throws.count) {
        fail_msg("with no map, step %d (%s) goes otherwise: %s", state->step, step->command,
                 attempted.misfit ? attempted.misfit : attempted.ask.label);
    }
    arena_free(&arena);
}

static void a_game_fed_again_with_no_map_ends_alike(const Game *game, uint64_t seed) {
    for (int number = 0; number < 2; number++) {
        Umpire *umpire = played_through(game, seed, number);
        const Journal *journal = &umpire->journal;
        Play on_screen = umpire_play(umpire);
        Play no_map = play_open(journal->game, state_new(game), 0, NULL);
        EACH (step, journal->steps) {
            feed_with_no_map(journal, step, no_map.state);
        }
        for (int piece = 0; piece < game->pieces.count; piece++) {
            assert_false(place_is_on_table(place_of(&no_map, piece)));
        }
        assert_true(no_map.state->over);
        assert_int_equal(no_map.state->winner, on_screen.state->winner);
        for (int side = 0; side < SIDES; side++) {
            assert_int_equal(game->book.set->casualties(&no_map, side),
                             game->book.set->casualties(&on_screen, side));
        }
        free(no_map.state);
        umpire_free(umpire);
    }
}

static void the_log_has_plain_words_where_files_have_keywords(const Game *game, uint64_t seed) {
    Umpire *umpire = played_through(game, seed, 0);
    View view;
    umpire_review(umpire, UMPIRE_ONLY, &view);
    assert_true(view.events.count > 0);
    EACH (event, view.events) {
        assert_lacks(event->text, "_");
    }
    view_free(&view);
    umpire_free(umpire);
}

int main(int count, char **arguments) {
    const Trial trials[] = {
        TRIAL(a_state_rebuilt_from_its_fields_plays_the_same),
        TRIAL(a_game_saved_and_resumed_ends_alike_and_verifies),
        TRIAL(undo_then_redo_matches_and_meets_the_same_dice),
        TRIAL(typed_dice_survive_a_save_in_mid_step_and_verify),
        TRIAL(a_game_fed_again_with_no_map_ends_alike),
        TRIAL(the_log_has_plain_words_where_files_have_keywords),
    };
    return run_trials(trials, COUNT_OF(trials), count, arguments);
}
