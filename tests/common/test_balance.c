// Coarse guards on the shipped scenarios. bench/balance measures them properly.
#include "playtest/simulate.h"
#include "support/umpiring.h"
#include "trickster/trickster.h"

static Tally tally_of(const char *scenario, Player first, Player second, int games) {
    Sitting *game = set_table(scenario);
    Tally tally = simulate(&(Simulation){game->game, {first, second}, .seed = 1, .games = games});
    stand_up(game);
    return tally;
}

TEST(scripted_raiders_win_often_and_random_ones_hardly_ever) {
    const char *const raids[] = {"prison-raid", "radar-station", "mountain-pass"};
    for (int i = 0; i < COUNT_OF(raids); i++) {
        assert_in_range(tally_of(raids[i], PLAYER_SCRIPTED, PLAYER_SCRIPTED, 1000).sides[0].wins,
                        400, 800);
        assert_in_range(tally_of(raids[i], PLAYER_RANDOM, PLAYER_RANDOM, 1000).sides[0].wins, 0,
                        50);
    }
}

static const char *const skirmishes[] = {
    "sangin-drill", "sniper-patrol",   "compound-assault", "culvert",
    "jungle-drill", "jungle-trail",    "jungle-stockade",  "jungle-stand",
    "jungle-ford",  "vietnam-drill",   "village-search",   "bunker-line",
    "landing-zone", "hedgerows-drill", "barrows-drill",    "road-home",
};

TEST(neither_side_of_a_skirmish_has_a_walkover) {
    for (int i = 0; i < COUNT_OF(skirmishes); i++) {
        Tally tally = tally_of(skirmishes[i], PLAYER_SCRIPTED, PLAYER_SCRIPTED, 100);
        if (tally.sides[0].wins < 18 || tally.sides[1].wins < 18) {
            fail_msg("%s: %d wins against %d", skirmishes[i], tally.sides[0].wins,
                     tally.sides[1].wins);
        }
    }
}

TEST(the_script_beats_chance_from_either_side) {
    for (int i = 0; i < COUNT_OF(skirmishes); i++) {
        int wins = tally_of(skirmishes[i], PLAYER_SCRIPTED, PLAYER_RANDOM, 20).sides[0].wins +
                   tally_of(skirmishes[i], PLAYER_RANDOM, PLAYER_SCRIPTED, 20).sides[1].wins;
        if (wins < 32) {
            fail_msg("%s: the script won %d of 40", skirmishes[i], wins);
        }
    }
}

// Each of these once took 70% or more. bench_tricks plays every trick, and more games.
TEST(the_script_is_not_taken_in_by_a_cheap_trick) {
    static const char *const cases[][2] = {{"jungle-drill", "stand"},
                                           {"vietnam-drill", "grab"},
                                           {"road-home-landing", "walk"},
                                           {"barrows-drill", "walk"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Sitting *game = set_table(cases[i][0]);
        Match match = {game->game, trick_called(cases[i][1]), 0, PLAYER_SCRIPTED, .games = 20};
        double share = match_play(&match) / 2;
        match.side = 1;
        share += match_play(&match) / 2;
        stand_up(game);
        if (share <= 0 || share > 0.6) {
            fail_msg("%s: '%s' took %.0f%%", cases[i][0], cases[i][1], 100 * share);
        }
    }
}

TEST(wilson_intervals_match_published_values) {
    assert_float_equal(rate_of(81, 263).low, 0.2553, 0.0001);
    assert_float_equal(rate_of(81, 263).high, 0.3662, 0.0001);
    assert_float_equal(rate_with_halves(30, 40, 100).rate, 0.5, 1e-9);
    assert_float_equal(rate_with_halves(30, 40, 100).high, 0.5754, 0.0001);
    assert_float_equal(rate_of(0, 20).high, 0.1611, 0.0001);
    assert_true(rate_of(0, 20).low == 0 && rate_of(20, 20).high == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scripted_raiders_win_often_and_random_ones_hardly_ever),
        cmocka_unit_test(neither_side_of_a_skirmish_has_a_walkover),
        cmocka_unit_test(the_script_beats_chance_from_either_side),
        cmocka_unit_test(the_script_is_not_taken_in_by_a_cheap_trick),
        cmocka_unit_test(wilson_intervals_match_published_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
