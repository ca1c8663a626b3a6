// Beside a real table: setting up, sheets of questions, corrections and an umpire's sayings.
#include "support/testing.h"
#include "umpire/corrections.h"
#include "umpire/fitting_names.h"
#include "umpire/parsed_command.h"
#include "umpire/set_up.h"
#include "umpire/sheet.h"
#include "umpire/verify.h"

#include <string.h>

static Arena arena;
static Faults faults;

static const char *const drills[] = {"popup-lesson",  "sangin-drill",    "jungle-drill",
                                     "vietnam-drill", "hedgerows-drill", "barrows-drill"};

static Umpire *open_table(const char *scenario, bool is_real) {
    Game *game = load_scenario(scenario, &(Changes){0}, &faults);
    Player second = game->sides[1].played ? PLAYER_HUMAN : PLAYER_SCRIPTED;
    return umpire_start(game, 3, (Seating){{PLAYER_HUMAN, second}, is_real, is_real});
}

static Speaker speaker_at(const Umpire *umpire) {
    return (Speaker){SPEAKER_UMPIRE, umpire_side_to_answer(umpire)};
}

static void say(Umpire *umpire, const char *line) {
    Reply reply = umpire_hear(umpire, speaker_at(umpire), line, &arena, &faults);
    if (!reply.accepted) {
        fail_msg("%s: %s: %s", umpire->journal.game->scenario->title, line, reply.text);
    }
}

#define SAY_ALL(umpire, ...) say_all(umpire, (const char *const[]){__VA_ARGS__, NULL})
static void say_all(Umpire *umpire, const char *const *lines) {
    for (; *lines; lines++) {
        say(umpire, *lines);
    }
}

// Each question gets its example, and otherwise an attack is made if there is one.
static void play_on(Umpire *umpire, int steps) {
    while (!umpire->journal.state->over &&
           (umpire->journal.waiting || umpire->journal.steps.count < steps)) {
        View view;
        umpire_review(umpire, UMPIRE_ONLY, &view);
        const char *line = view.ask ? view.ask->example : view.choices.at[0].command;
        if (view.ask) {
            Entries sheet = umpire_sheet(umpire, (Proposals){0}, &arena);
            assert_true(sheet.count > 0);
            assert_string_equal(sheet.at[0].ask.label, view.ask->label);
        }
        EACH (choice, view.choices) {
            int verb = choice->action.verb;
            bool attacks = verb != NONE && view.game->book.set->verbs.at[verb].kind == KIND_ATTACK;
            line = attacks ? choice->command : line;
        }
        say(umpire, line);
        view_free(&view);
    }
}

static uint64_t digest_of(const Umpire *umpire) {
    return state_digest(umpire->journal.game, umpire->journal.state);
}

static const char *starts_for(const Umpire *umpire, Audience viewers) {
    View view;
    umpire_view_set_up(umpire, viewers, &view);
    Text starts = {0};
    EACH (counter, view.counters) {
        text_add(&starts, "%s at %s\n", counter->name, spell_point(counter->at).text);
    }
    view_free(&view);
    return text_finish(&starts, &arena);
}

TEST(the_set_up_gives_each_side_its_own_places_and_no_hidden_enemys) {
    Umpire *umpire = open_table("vietnam-drill", true);
    for (int steps = 0; steps < 2; steps++) {
        assert_contains(starts_for(umpire, side_audience(0)), "Squad 2 at 28,30");
        assert_contains(starts_for(umpire, UMPIRE_ONLY), "Section A at 30,6");
        assert_null(strstr(starts_for(umpire, side_audience(0)), "30,6"));
        assert_null(strstr(starts_for(umpire, EVERYONE), "28,30"));
        play_on(umpire, 1);
    }
    umpire_free(umpire);
}

static const char *names_offered(const Umpire *umpire, const Entry *entry, const char *key) {
    View view;
    umpire_review(umpire, side_audience(umpire_side_to_answer(umpire)), &view);
    const Field *field = record_find(entry->ask.form, key, &(size_t){0});
    Trial trial = sheet_trial_for(umpire, (Proposals){0}, entry, &arena);
    const bool *pieces = names_that_fit(&trial, entry, field, &view, &arena);
    Text names = {0};
    for (int piece = 0; piece < view.game->pieces.count; piece++) {
        if (pieces[piece]) {
            text_separate(&names, ", ");
            text_add(&names, "%s", piece_name(view.game, piece));
        }
    }
    view_free(&view);
    return text_finish(&names, &arena);
}

TEST(a_list_offers_only_the_names_that_can_apply) {
    Umpire *umpire = open_table("barrows-drill", true);
    SAY_ALL(umpire, "6", "move Astrid north");
    Entries sheet = umpire_sheet(umpire, (Proposals){0}, &arena);
    assert_int_equal(sheet.count, 2);
    assert_string_equal(names_offered(umpire, &sheet.at[0], "pieces"), "Ulf, Vigdis, Wenna");
    assert_string_equal(names_offered(umpire, &sheet.at[1], "met"), "Ulf, Vigdis, Wenna");
    umpire_free(umpire);

    umpire = open_table("sangin-drill", true);
    SAY_ALL(umpire, "6", "1", "spot Red leader", "ok", "5", "walk");
    sheet = umpire_sheet(umpire, (Proposals){0}, &arena);
    assert_string_equal(names_offered(umpire, &sheet.at[0], "lost"), "Red leader");
    assert_string_equal(names_offered(umpire, &sheet.at[0], "exposed"), "");
    umpire_free(umpire);
}

TEST(a_volley_is_given_by_its_faces_or_by_which_shots_hit) {
    static const char *const shots[][9] = {{"5", "2", "1", "1", "2", "4", "3", "1"},
                                           {"hit", "miss", "miss", "hit"}};
    uint64_t digests[2];
    for (int i = 0; i < 2; i++) {
        Umpire *umpire = open_table("jungle-drill", true);
        SAY_ALL(umpire, "6 6 6", "1 1 1", "shoot Wardens Drovers", "yes", "all");
        assert_string_equal(umpire->ask.label, "Wardens 1, shot: d6, to beat a d4");
        say_all(umpire, shots[i]);
        SAY_ALL(umpire, "ok", "2", "5", "ok");
        assert_false(umpire->journal.waiting);
        assert_null(verify_journal(&umpire->journal, &arena).difference);
        Play known = umpire_play(umpire);
        play_redact(&known, EVERYONE); // which forgets how many dice were thrown
        digests[i] = digest_of(umpire);

        // A character falls only to double, so against him the faces matter.
        SAY_ALL(umpire, "shoot Ilun Keda", "ok");
        assert_false(umpire_hear(umpire, speaker_at(umpire), "hit", &arena, &faults).accepted);
        umpire_free(umpire);
    }
    assert_true(digests[0] == digests[1]);
}

TEST(a_side_is_offered_the_ground_where_its_own_units_start_and_not_the_enemys) {
    Umpire *umpire = open_table("vietnam-drill", true);
    SAY_ALL(umpire, "ok", "ok");
    assert_contains(umpire->ask.label, "Put Squad 2");
    assert_contains(umpire->ask.example, "cover=yes");
    SAY_ALL(umpire, "ok", "ok");
    assert_contains(umpire->ask.label, "Put Section A");
    assert_string_equal(umpire->ask.example, "cover=no");
    umpire_free(umpire);
}

TEST(looking_ahead_through_the_programs_dice_ends_though_they_tie) {
    Game *game = load_scenario("sangin-drill", &(Changes){0}, &faults);
    Umpire *umpire = umpire_start(game, 3, (Seating){{PLAYER_HUMAN, PLAYER_HUMAN}, false, true});
    play_on(umpire, 40);
    assert_true(umpire->journal.steps.count >= 40 || umpire->journal.state->over);
    umpire_free(umpire);
}

TEST(a_handful_is_given_by_its_faces_or_by_how_many_count) {
    static const char *const throws[][2] = {{"1 2 4 5 6", "3 3 1"}, {"3 hits", "2 hits"}};
    uint64_t digests[2];
    for (int i = 0; i < 2; i++) {
        Umpire *umpire = open_table("hedgerows-drill", true);
        SAY_ALL(umpire, "1", "fire Able Dora", "inches=10", "ok");
        assert_false(umpire_hear(umpire, speaker_at(umpire), "6 hits", &arena, &faults).accepted);
        SAY_ALL(umpire, throws[i][0], throws[i][1], "1");
        digests[i] = digest_of(umpire);
        umpire_free(umpire);
    }
    assert_int_equal(digests[0], digests[1]);
}

TEST(a_correction_gives_the_game_that_the_right_entry_would_have) {
    Umpire *right = open_table("sangin-drill", true);
    Umpire *wrong = open_table("sangin-drill", true);
    SAY_ALL(right, "6", "1", "spot Red leader", "ok", "5", "shoot Red leader", "heavy", "40");
    SAY_ALL(wrong, "6", "1", "spot Red leader", "ok", "5", "shoot Red leader", "none", "40", "2");
    SAY_ALL(right, "kneel");
    play_on(wrong, 0);
    SAY_ALL(wrong, "kneel");
    assert_int_not_equal(digest_of(right), digest_of(wrong));
    Entries typed = umpire_typed_entries(wrong, UMPIRE_ONLY, &arena);
    int number = 1;
    while (!strstr(typed.at[number - 1].ask.label, "best cover")) {
        number++;
    }
    say(wrong, arena_format(&arena, "correct %d heavy", number));
    assert_int_equal(digest_of(right), digest_of(wrong));
    umpire_free(right);
    umpire_free(wrong);
}

TEST(all_else_that_was_typed_stands_after_a_correction) {
    for (int i = 0; i < COUNT_OF(drills); i++) {
        Umpire *umpire = open_table(drills[i], true);
        play_on(umpire, 5);
        uint64_t digest = digest_of(umpire);
        int count = umpire_typed_entries(umpire, UMPIRE_ONLY, &arena).count;
        assert_true(count > 0);
        for (int number = count; number > 0; number -= 1 + count / 4) {
            Entry entry = umpire_typed_entries(umpire, UMPIRE_ONLY, &arena).at[number - 1];
            say(umpire, arena_format(&arena, "correct %d %s", number,
                                     entry.ask.is_dice ? entry.text : "ok"));
            assert_false(umpire->journal.waiting);
            assert_int_equal(digest_of(umpire), digest);
        }
        umpire_free(umpire);
    }
}

// Returns how many were tried. Each is followed by all that may be said next, to that depth.
static int try_sayings(Umpire *umpire, int piece, int depth) {
    Play play = umpire_play(umpire);
    Sayings sayings = sayings_about(&play, piece, &arena);
    int tried = 0;
    EACH (saying, sayings.list) {
        uint64_t digest = digest_of(umpire);
        say(umpire, arena_format(&arena, "set %s %s", piece_name(play.game, piece), saying->words));
        assert_int_not_equal(digest_of(umpire), digest);
        tried += 1 + (depth > 1 && !play.state->over ? try_sayings(umpire, piece, depth - 1) : 0);
        say(umpire, "take back");
        assert_int_equal(digest_of(umpire), digest);
    }
    return tried;
}

TEST(whatever_an_umpire_is_offered_to_say_stands) {
    for (int i = 0; i < COUNT_OF(drills); i++) {
        Umpire *umpire = open_table(drills[i], false);
        umpire_reseat(umpire, (Seating){{PLAYER_HUMAN, PLAYER_SCRIPTED}}, &faults);
        int pieces = umpire->journal.game->pieces.count;
        int tried = 0;
        for (int piece = 0; piece < pieces; piece++) {
            tried += try_sayings(umpire, piece, piece == 0 || piece == pieces - 1 ? 2 : 1);
        }
        assert_true(tried > 10);
        umpire_free(umpire);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_set_up_gives_each_side_its_own_places_and_no_hidden_enemys),
        cmocka_unit_test(a_list_offers_only_the_names_that_can_apply),
        cmocka_unit_test(a_volley_is_given_by_its_faces_or_by_which_shots_hit),
        cmocka_unit_test(a_side_is_offered_the_ground_where_its_own_units_start_and_not_the_enemys),
        cmocka_unit_test(looking_ahead_through_the_programs_dice_ends_though_they_tie),
        cmocka_unit_test(a_handful_is_given_by_its_faces_or_by_how_many_count),
        cmocka_unit_test(a_correction_gives_the_game_that_the_right_entry_would_have),
        cmocka_unit_test(all_else_that_was_typed_stands_after_a_correction),
        cmocka_unit_test(whatever_an_umpire_is_offered_to_say_stands),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    faults_free(&faults);
    return failed;
}
