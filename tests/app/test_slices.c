// Long work gives the same result however it is sliced, and can be looked at, paused and stopped.
#include "platform/file.h"
#include "playtest/simulate.h"
#include "support/serving.h"
#include "umpire/load.h"

#define PLAYER ROLE_FIRST_SIDE

static const Slice SHORTEST = {.ends = 1};

static Served *serve(const char *scenario, Player first, Player second, Slice slice) {
    Faults faults = {0};
    Game *game = load_scenario(scenario, NULL, &faults);
    faults_free(&faults);
    Served *served = serve_game(umpire_start(game, 7, (Seating){{first, second}}));
    served->slice = slice;
    return served;
}

static bool is_busy(Served *game) {
    return strstr(seat_sees(game, PLAYER, "seat"), "\"busy\":true");
}

// Looks on, and sends a command that is refused, after every slice.
static int play_with_onlookers(Served *game) {
    int slices = 0;
    for (; !job_queue_advance(&game->jobs, game->slice); slices++) {
        assert_true(is_busy(game));
        assert_contains(seat_posts(game, PLAYER, "hint"), "it is not your turn");
    }
    return slices;
}

TEST(a_search_plays_the_same_game_in_slices_with_people_looking_on) {
    enum { PLAY_OUTS = 12 };
    Served *whole = serve("sangin-drill", PLAYER_HUMAN, PLAY_OUTS, (Slice){0});
    Served *sliced = serve("sangin-drill", PLAYER_HUMAN, PLAY_OUTS, SHORTEST);
    int extra_slices = 0;
    for (int turn = 0; turn < 2; turn++) {
        seat_posts(whole, PLAYER, "auto");
        wait_for_the_computer(whole);
        seat_posts(sliced, PLAYER, "auto");
        extra_slices += play_with_onlookers(sliced);
        assert_string_equal(seat_sees(sliced, ROLE_UMPIRE, "events"),
                            seat_sees(whole, ROLE_UMPIRE, "events"));
    }
    assert_contains(seat_sees(whole, ROLE_UMPIRE, "events"), "prospects");
    assert_true(extra_slices > 0);
    stop_serving(whole);
    stop_serving(sliced);
}

TEST(closing_stops_a_search_and_takes_no_hurried_step) {
    Served *game = serve("sangin-drill", PLAYER_HUMAN, PLAYER_HUMAN, SHORTEST);
    Faults faults = {0};
    Umpire *umpire = umpire_start(load_scenario("sangin-drill", NULL, &faults), 7,
                                  (Seating){{MOST_PLAY_OUTS, MOST_PLAY_OUTS}});
    OpenGame *thinking = app_add_game(game->app, umpire, &faults);
    int steps = umpire->journal.steps.count;
    assert_false(job_queue_advance(&game->jobs, SHORTEST));
    app_begin_closing(game->app);
    assert_int_equal(wait_for_the_computer(game), 1);
    assert_int_equal(umpire->journal.steps.count, steps);
    assert_int_equal(thinking->users, 1);
    faults_free(&faults);
    stop_serving(game);
}

TEST(a_hint_and_the_winning_chances_are_the_same_in_slices) {
    Served *whole = serve("sangin-drill", PLAYER_HUMAN, PLAYER_SCRIPTED, (Slice){0});
    Served *sliced = serve("sangin-drill", PLAYER_HUMAN, PLAYER_SCRIPTED, SHORTEST);
    const char *hint = member_of(whole, seat_says(whole, PLAYER, "hint"), "notice");
    assert_contains(hint, "Try `");
    assert_string_equal(member_of(sliced, seat_says(sliced, PLAYER, "hint"), "notice"), hint);
    assert_true(whole->slices == 1 && sliced->slices > 1);

    seat_says(whole, PLAYER, "auto game");
    seat_says(sliced, PLAYER, "auto game");
    const char *chances = seat_gets(whole, PLAYER, "chances");
    assert_contains(chances, "<svg");
    assert_string_equal(seat_gets(sliced, PLAYER, "chances"), chances);
    assert_true(whole->slices == 1 && sliced->slices > 1);
    stop_serving(whole);
    stop_serving(sliced);
}

static void begin_playtest(Served *game, int games) {
    host_posts(game, "playtests",
               json_pack("{ss ss si}", "scenario", "jungle-drill", "seed", "4", "games", games));
    assert_int_equal(game->status, HTTP_OK);
}

TEST(a_playtest_gives_the_same_report_in_slices) {
    enum { GAMES = 12 };
    Served *game = serve("sangin-drill", PLAYER_HUMAN, PLAYER_HUMAN, (Slice){0});
    begin_playtest(game, GAMES);
    assert_int_equal(wait_for_the_computer(game), 1);
    game->slice = SHORTEST;
    begin_playtest(game, GAMES);
    assert_true(wait_for_the_computer(game) > 2 * GAMES);
    assert_contains(host_gets(game, "playtests/1/report"), "A typical game");
    assert_string_equal(host_gets(game, "playtests/2/report"),
                        host_gets(game, "playtests/1/report"));
    assert_string_equal(host_gets(game, "playtests/2/rows"), host_gets(game, "playtests/1/rows"));
    stop_serving(game);
}

// Returns the job's route.
static const char *begin_variation(Served *game, const char *kind, const char *vary, int games) {
    const char *answer = host_posts(game, kind,
                                    json_pack("{ss ss si s[s]}", "scenario", "prison-raid", "seed",
                                              "4", "games", games, "vary", vary));
    assert_int_equal(game->status, HTTP_OK);
    return arena_format(&game->arena, "variations/%s", member_of(game, answer, "id"));
}

static const char *findings_of(Served *game, const char *job) {
    const char *name = member_of(game, host_gets(game, job), "report");
    const char *answer = host_gets(game, arena_format(&game->arena, "reports/%s", name));
    assert_contains(member_of(game, answer, "chart"), "<circle");
    return member_of(game, member_of(game, answer, "report"), "findings");
}

TEST(a_sweep_and_a_search_for_balance_find_the_same_in_slices) {
    static const char *const kinds[] = {"sweeps", "balances"};
    Served *game = serve("sangin-drill", PLAYER_HUMAN, PLAYER_HUMAN, (Slice){0});
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const char *found[2];
        for (int is_sliced = 0; is_sliced < 2; is_sliced++) {
            game->slice = is_sliced ? SHORTEST : (Slice){0};
            const char *job = begin_variation(game, kinds[i], "limits.cycles=5..15", i ? 100 : 2);
            assert_int_equal(wait_for_the_computer(game) > 10, is_sliced);
            found[is_sliced] = findings_of(game, job);
        }
        assert_contains(found[0], "\"best\"");
        assert_string_equal(found[0], found[1]);
    }
    stop_serving(game);
}

TEST(a_variation_that_is_stopped_keeps_its_games_and_one_that_fails_says_why) {
    Served *game = serve("sangin-drill", PLAYER_HUMAN, PLAYER_HUMAN, SHORTEST);
    const char *job = begin_variation(game, "balances", "limits.cycles=5..15", 100000);
    for (int i = 0; i < 20; i++) {
        job_queue_advance(&game->jobs, SHORTEST);
    }
    host_deletes(game, job);
    wait_for_the_computer(game);
    assert_string_equal(member_of(game, findings_of(game, job), "was_stopped"), "true");
    assert_string_equal(member_of(game, findings_of(game, job), "best"), "");

    job = begin_variation(game, "sweeps", "limits.cycles=5,soon", 2);
    wait_for_the_computer(game);
    assert_contains(member_of(game, host_gets(game, job), "failure"), "limits.cycles=soon");
    assert_contains(host_posts(game, "sweeps",
                               json_pack("{ss s[s]}", "scenario", "prison-raid", "vary",
                                         "limits.cycles=1..401")),
                    "from 2 to 400 values");
    stop_serving(game);
}

TEST(reports_outlast_the_server_and_a_damaged_one_is_passed_over) {
    Served *game = serve("sangin-drill", PLAYER_HUMAN, PLAYER_HUMAN, (Slice){0});
    begin_variation(game, "sweeps", "limits.cycles=5,6", 1);
    wait_for_the_computer(game);
    const char *damaged = "{\"scenario\": \"prison-raid\", \"findings\": {\"variants\": [{}]}}";
    assert_true(file_write(arena_format(&game->arena, "%sbad.report", game->app->folder), damaged,
                           strlen(damaged), &(Faults){0}));
    serve_again(game);
    assert_contains(host_gets(game, "reports?scenario=prison-raid"), "\"sweep\"");
    assert_lacks(host_gets(game, "reports?scenario=prison-raid"), "bad.report");
    assert_lacks(host_gets(game, "reports?scenario=green-zone"), "\"sweep\"");
    assert_contains(host_gets(game, "reports/bad.report"), "is damaged");
    assert_contains(host_deletes(game, "reports/.keys"), "there is no file");
    stop_serving(game);
}

TEST(a_playtest_that_is_pushed_out_by_later_ones_is_stopped) {
    Served *game = serve("sangin-drill", PLAYER_HUMAN, PLAYER_HUMAN, SHORTEST);
    for (int i = 0; i < 6; i++) {
        begin_playtest(game, 100000);
    }
    for (int i = 0; i < 20; i++) {
        job_queue_advance(&game->jobs, SHORTEST);
    }
    assert_int_equal(game->jobs.jobs.count, 4);
    assert_contains(host_gets(game, "playtests/1"), "run it again");
    assert_string_equal(member_of(game, host_gets(game, "playtests/6"), "done"), "false");
    stop_serving(game);
}

TEST(a_simulation_with_a_search_gives_the_same_tally_in_slices) {
    Faults faults = {0};
    Game *game = load_scenario("sangin-drill", NULL, &faults);
    Simulation simulation = {game, {8, PLAYER_RANDOM}, .seed = 2, .games = 3, .threads = 2};
    SimulationRun *run = simulation_start(&simulation);
    int slices = 1;
    while (!simulation_advance(run, SHORTEST)) {
        slices++;
    }
    Tally sliced = simulation_finish(run);
    assert_int_equal(sliced.games, simulation.games);
    assert_int_equal(sliced.digest, simulate(&simulation).digest);
    assert_true(slices > simulation.games);
    game_free(game);
    faults_free(&faults);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_plays_the_same_game_in_slices_with_people_looking_on),
        cmocka_unit_test(closing_stops_a_search_and_takes_no_hurried_step),
        cmocka_unit_test(a_hint_and_the_winning_chances_are_the_same_in_slices),
        cmocka_unit_test(a_playtest_gives_the_same_report_in_slices),
        cmocka_unit_test(a_sweep_and_a_search_for_balance_find_the_same_in_slices),
        cmocka_unit_test(a_variation_that_is_stopped_keeps_its_games_and_one_that_fails_says_why),
        cmocka_unit_test(reports_outlast_the_server_and_a_damaged_one_is_passed_over),
        cmocka_unit_test(a_playtest_that_is_pushed_out_by_later_ones_is_stopped),
        cmocka_unit_test(a_simulation_with_a_search_gives_the_same_tally_in_slices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
