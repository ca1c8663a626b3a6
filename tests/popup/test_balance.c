#include "playtest/simulate.h"
#include "support/umpiring.h"

static int wins_in_a_thousand(const char *scenario, Player player) {
    Sitting *game = set_table(scenario);
    Tally tally = simulate(&(Simulation){game->game, {player, player}, .seed = 1, .games = 1000});
    stand_up(game);
    return tally.sides[0].wins;
}

TEST(the_script_wins_often_and_chance_hardly_ever) {
    assert_in_range(wins_in_a_thousand("prison-raid", PLAYER_SCRIPTED), 400, 800);
    assert_in_range(wins_in_a_thousand("radar-station", PLAYER_SCRIPTED), 400, 800);
    assert_in_range(wins_in_a_thousand("prison-raid", PLAYER_RANDOM), 0, 50);
    assert_in_range(wins_in_a_thousand("radar-station", PLAYER_RANDOM), 0, 50);
}

TEST(wilson_intervals_match_published_values) {
    assert_float_equal(rate_of(81, 263).low, 0.2553, 0.0001);
    assert_float_equal(rate_of(81, 263).high, 0.3662, 0.0001);
    assert_float_equal(rate_of(0, 20).high, 0.1611, 0.0001);
    assert_true(rate_of(0, 20).low == 0 && rate_of(20, 20).high == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_script_wins_often_and_chance_hardly_ever),
        cmocka_unit_test(wilson_intervals_match_published_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
