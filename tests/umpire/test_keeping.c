// Nothing that was typed or played is lost unasked, and nothing is shown that is not saved.
#include "support/serving.h"
#include "umpire/load.h"

#include <signal.h>
#include <sys/resource.h>

#define PLAYER ROLE_FIRST_SIDE

static Served *serve(const char *scenario, const char *setting, uint64_t seed, bool own_dice) {
    Faults faults = {0};
    Game *game =
        load_scenario(scenario, &(Changes){.settings = {setting != NULL, &setting}}, &faults);
    faults_free(&faults);
    return serve_game(
        umpire_start(game, seed, (Seating){{PLAYER_HUMAN, PLAYER_SCRIPTED}, own_dice}));
}

static void say_all(Served *game, const char *const *commands) {
    for (; *commands; commands++) {
        seat_says(game, PLAYER, *commands);
    }
}
#define SAY_ALL(game, ...) say_all(game, (const char *const[]){__VA_ARGS__, NULL})

TEST(steps_to_redo_outlast_a_restart) {
    Served *game = serve("prison-raid", NULL, 5, false);
    SAY_ALL(game, "hold 1", "hold 3", "end");
    const char *digest = seat_sees(game, PLAYER, "digest");
    SAY_ALL(game, "rewind", "undo");
    serve_again(game);
    SAY_ALL(game, "redo");
    serve_again(game);
    SAY_ALL(game, "redo");
    assert_string_equal(seat_sees(game, PLAYER, "digest"), digest);
    SAY_ALL(game, "rewind 2", "hold 5");
    serve_again(game);
    assert_contains(seat_is_refused(game, PLAYER, "redo"), "nothing to redo");
    stop_serving(game);
}

TEST(entries_to_make_again_outlast_a_restart_and_an_undo) {
    Served *game = serve("prison-raid", NULL, 5, true);
    SAY_ALL(game, "1", "hold 3", "move 1 birch", "37", "rewind 2");
    serve_again(game);
    assert_contains(seat_sees(game, PLAYER, "actions"), "As before: hold Squad 3");
    SAY_ALL(game, "hold 5", "undo");
    serve_again(game);
    assert_contains(seat_sees(game, PLAYER, "actions"), "throwing 37");
    SAY_ALL(game, "again");
    assert_contains(seat_sees(game, PLAYER, "events"), "threw 37");
    SAY_ALL(game, "rewind", "skip all");
    assert_lacks(seat_sees(game, PLAYER, "actions"), "As before");
    stop_serving(game);
}

TEST(a_step_that_the_disk_has_no_room_for_is_not_taken) {
    Served *game = serve("prison-raid", NULL, 5, false);
    SAY_ALL(game, "hold 1");
    const char *before = seat_gets(game, PLAYER, "view?whole");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, usual.rlim_max});
    const char *answer = seat_sends(game, PLAYER, "hold 3");
    int status = game->status;
    const char *after = seat_gets(game, PLAYER, "view?whole");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(status, HTTP_FAILED);
    assert_contains(answer, "cannot save the game");
    assert_string_equal(after, before);
    SAY_ALL(game, "hold 3");
    serve_again(game);
    assert_string_equal(seat_sees(game, PLAYER, "step"), "2");
    stop_serving(game);
}

static Served *in_contact(void) {
    Served *game = serve("district",
                         "rules.patrol.table={nothing: 0, route_blocked: 0, tracks: 0, "
                         "booby_trap: 0, sniper: 0, arms_cache: 0, contact: 100}",
                         3, false);
    SAY_ALL(game, "patrol Scouts", "advance day");
    return game;
}

TEST(a_battle_begun_by_mistake_can_be_left) {
    static const char *const plays[] = {"play sangin", "play vietnam", "play jungle"};
    Served *game = in_contact();
    const char *digest = seat_sees(game, PLAYER, "digest");
    for (int i = 0; i < COUNT_OF(plays); i++) {
        SAY_ALL(game, plays[i]);
        assert_non_null(game->open_game->umpire->battle);
        SAY_ALL(game, "undo");
        serve_again(game);
        assert_string_equal(seat_sees(game, PLAYER, "digest"), digest);
    }
    SAY_ALL(game, "play sangin", "auto");
    assert_contains(seat_is_refused(game, PLAYER, "undo"), "not free");
    SAY_ALL(game, "rewind", "undo");
    assert_contains(seat_sees(game, PLAYER, "events"), "begun here, and left");
    stop_serving(game);
}

TEST(a_battle_played_here_is_taken_back_only_after_asking_and_redo_restores_it) {
    Served *game = in_contact();
    SAY_ALL(game, "play sangin", "auto game", "return");
    const char *digest = seat_sees(game, PLAYER, "digest");
    serve_again(game);
    SAY_ALL(game, "take back");
    assert_contains(seat_sees(game, PLAYER, "prompt"), "a battle that was played here");
    SAY_ALL(game, "deny");
    assert_string_equal(seat_sees(game, PLAYER, "digest"), digest);
    SAY_ALL(game, "undo", "allow");
    assert_contains(seat_sees(game, PLAYER, "actions"), "Play it here");
    SAY_ALL(game, "play jungle", "undo");
    serve_again(game);
    SAY_ALL(game, "redo");
    assert_string_equal(seat_sees(game, PLAYER, "digest"), digest);
    stop_serving(game);
}

static bool waits_for_a_die(Served *game) {
    return *seat_sees(game, PLAYER, "ask");
}

TEST(so_is_one_whose_result_still_waits_for_typed_dice) {
    Served *game = in_contact();
    game->open_game->umpire->journal.asks_for_dice = true;
    SAY_ALL(game, "play jungle");
    while (!game->open_game->umpire->battle->journal.state->over) {
        SAY_ALL(game, waits_for_a_die(game) ? "" : "auto game");
    }
    SAY_ALL(game, "return");
    assert_true(waits_for_a_die(game));
    const char *question = seat_sees(game, PLAYER, "prompt");
    for (int times = 0; times < 2; times++) {
        SAY_ALL(game, "take back");
        assert_contains(seat_sees(game, PLAYER, "prompt"), "a battle that was played here");
        SAY_ALL(game, "allow");
        serve_again(game);
        assert_contains(seat_sees(game, PLAYER, "seat"), "\"can_redo\":true");
        SAY_ALL(game, "redo");
        assert_string_equal(seat_sees(game, PLAYER, "prompt"), question);
    }
    stop_serving(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_to_redo_outlast_a_restart),
        cmocka_unit_test(entries_to_make_again_outlast_a_restart_and_an_undo),
        cmocka_unit_test(a_step_that_the_disk_has_no_room_for_is_not_taken),
        cmocka_unit_test(a_battle_begun_by_mistake_can_be_left),
        cmocka_unit_test(a_battle_played_here_is_taken_back_only_after_asking_and_redo_restores_it),
        cmocka_unit_test(so_is_one_whose_result_still_waits_for_typed_dice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
