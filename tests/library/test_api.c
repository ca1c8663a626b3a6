// The public library, as a program that has only its header would use it.
#include "support/testing.h"

#include <sandtable/sandtable.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void expect_in(char *text, const char *part) {
    assert_contains(text, part);
    sandtable_free(text);
}

static void *play_through(void *scenario) {
    SandtableOptions options = SANDTABLE_OPTIONS(scenario);
    options.players[1] = "scripted";
    SandtableGame *game = sandtable_game_start(&options, NULL);
    for (int i = 0; i < 10 && !sandtable_game_is_over(game); i++) {
        sandtable_game_command(
            game, sandtable_game_choice(game, i % sandtable_game_choice_count(game)), NULL);
    }
    sandtable_game_command(game, "auto game", NULL);
    char *view = sandtable_game_view(game, SANDTABLE_UMPIRE);
    sandtable_game_free(game);
    return view;
}

TEST(games_on_separate_threads_go_as_they_do_alone) {
    enum { GAMES = 5 };
    char *scenarios[GAMES] = {"prison-raid", "sangin-drill", "sangin-drill", "jungle-drill",
                              "vietnam-drill"};
    pthread_t threads[GAMES];
    for (int i = 0; i < GAMES; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, play_through, scenarios[i]), 0);
    }
    for (int i = 0; i < GAMES; i++) {
        void *view;
        pthread_join(threads[i], &view);
        char *alone = play_through(scenarios[i]);
        assert_string_equal(view, alone);
        expect_in(alone, "\"over\":true");
        sandtable_free(view);
    }
}

TEST(a_game_is_saved_and_resumed) {
    char path[] = "/tmp/sandtable-XXXXXX";
    close(mkstemp(path));
    unlink(path);
    SandtableOptions options = SANDTABLE_OPTIONS("prison-raid");
    options.save = path;
    options.settings = (const char *[]){"limits.cycles=7", NULL};
    char *message;
    SandtableGame *game = sandtable_game_start(&options, &message);
    assert_null(message);
    assert_true(sandtable_game_command(game, "hold 5", NULL));
    assert_false(sandtable_game_command(game, "dance", &message));
    expect_in(message, "dance");
    assert_null(sandtable_game_resume(path, &message));
    expect_in(message, "another program is playing");
    sandtable_game_free(game);

    game = sandtable_game_resume(path, NULL);
    unlink(path);
    assert_int_equal(sandtable_game_side_to_answer(game), 0);
    assert_int_equal(sandtable_game_winner(game), SANDTABLE_NOBODY);
    assert_null(sandtable_game_choice(game, -1));
    expect_in(sandtable_game_view(game, 0), "\"step\":1,");
    expect_in(sandtable_game_view(game, 0), "1 of 7");
    sandtable_game_free(game);
}

// A save names its players in plain text.
static bool starts_against(const char *given, const char *player) {
    char path[] = "/tmp/sandtable-XXXXXX";
    close(mkstemp(path));
    unlink(path);
    SandtableOptions options = SANDTABLE_OPTIONS("sangin-drill");
    options.seed = 1;
    options.players[1] = given;
    options.save = path;
    sandtable_game_free(sandtable_game_start(&options, NULL));
    static char bytes[1 << 20];
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes - 1, file);
    fclose(file);
    unlink(path);
    for (size_t at = 0; at < size; at++) {
        if (strncmp(bytes + at, player, strlen(player)) == 0) {
            return true;
        }
    }
    return false;
}

TEST(the_opponent_searches_unless_another_is_named) {
    assert_true(starts_against(NULL, "search:1000"));
    assert_true(starts_against("search:quick:bold", "search:100:bold"));
    assert_false(starts_against("scripted", "search:"));
}

TEST(questions_are_answered_in_json_and_failures_in_words) {
    SandtableOptions options = SANDTABLE_OPTIONS("prison-raid");
    char *error;
    expect_in(sandtable_simulate(&options, 20, 2, NULL), "\"games\":20");
    expect_in(sandtable_odds("d4", NULL), "{\"value\":4,\"p\":0.25}");
    assert_null(sandtable_odds("d0", &error));
    expect_in(error, "^");
    options.scenario = "prison-riad";
    assert_null(sandtable_game_start(&options, &error));
    expect_in(error, "prison-raid");
    assert_null(sandtable_simulate(&(SandtableOptions){0}, 1, 1, &error));
    expect_in(error, "SANDTABLE_OPTIONS");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_on_separate_threads_go_as_they_do_alone),
        cmocka_unit_test(a_game_is_saved_and_resumed),
        cmocka_unit_test(the_opponent_searches_unless_another_is_named),
        cmocka_unit_test(questions_are_answered_in_json_and_failures_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
