// Coarse guards on the searching player. bench/search measures it properly.
#include "playtest/simulate.h"
#include "skirmish/map.h"
#include "skirmish/plans.h"
#include "support/umpiring.h"
#include "umpire/weights.h"

enum { BUDGET = 40 };

// In percent, from both sides, a draw being half.
static int share_against_the_script(const char *scenario, int games) {
    Sitting *game = set_table(scenario);
    int halves = 0;
    for (int side = 0; side < SIDES; side++) {
        Simulation simulation = {game->game, {PLAYER_SCRIPTED, PLAYER_SCRIPTED}, 1, games / SIDES};
        simulation.players[side] = BUDGET;
        Tally tally = simulate(&simulation);
        halves += 2 * tally.sides[side].wins + tally.draws;
    }
    stand_up(game);
    return 50 * halves / games;
}

// Both sides meet the same dice, so a search that only followed the script would take exactly half.
TEST(the_search_beats_the_script) {
    assert_in_range(share_against_the_script("sangin-drill", 40), 60, 100);
    assert_in_range(share_against_the_script("vietnam-drill", 20), 60, 100);
    assert_in_range(share_against_the_script("jungle-drill", 6), 65, 100);
}

// The mean distance of the first side's pieces from the enemy's edge, after two turns.
static Length distance_kept(Temperament temperament) {
    enum { GAMES = 6 };
    Sitting *game = set_table("vietnam-drill");
    Chooser *chooser = chooser_new(game->game);
    chooser_use(chooser, weights_for(game->game, NULL));
    Player players[] = {player_with_temperament(BUDGET, temperament), PLAYER_SCRIPTED};
    Length sum = 0;
    int count = 0;
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        Play play = play_open(game->game, game->play.state, seed, game->play.memo);
        for (play_begin(&play); play.state->turn <= 2 && !play.state->over;) {
            Action action = player_choose(players[play.state->to_act], &play, chooser);
            play_apply(&play, &action);
        }
        EACH (piece, side_troops(game->game, 0)) {
            if (place_is_on_table(place_of(&play, *piece))) {
                sum += distance_between(point_of(&play, *piece),
                                        home_point(game->game, 1, point_of(&play, *piece)));
                count++;
            }
        }
    }
    chooser_free(chooser);
    stand_up(game);
    return sum / count;
}

TEST(a_bold_player_pushes_on_where_a_cautious_one_hangs_back) {
    assert_true(distance_kept(TEMPERAMENT_BOLD) + 3 * INCH < distance_kept(TEMPERAMENT_CAUTIOUS));
}

TEST(every_reason_is_one_short_line) {
    static const char *const scenarios[] = {"sniper-patrol", "vietnam-drill", "barrows-drill"};
    for (int i = 0; i < COUNT_OF(scenarios); i++) {
        Sitting *game = sit_down(scenarios[i]);
        Chooser *chooser = chooser_new(game->game);
        chooser_use(chooser, weights_for(game->game, NULL));
        Play play = play_open(game->game, game->play.state, 1, game->play.memo);
        while (!play.state->over) {
            Text reason = {0};
            play.words = &reason;
            Action action = player_choose(16, &play, chooser);
            play.words = NULL;
            assert_in_range(reason.length, 10, 200);
            assert_lacks(text_string(&reason), "\n");
            assert_lacks(text_string(&reason), "(null)");
            text_free(&reason);
            play_apply(&play, &action);
        }
        chooser_free(chooser);
        stand_up(game);
    }
}

TEST(no_plan_is_a_charge_that_must_fall_short) {
    Sitting *game = sit_down("jungle-drill");
    const Play *play = &game->play;
    Arena arena = {0};
    Offers offers = {0};
    offers_gather(&offers, play, &arena);
    assert_contains(offered(game), "charge");
    Action scripted = game->game->book.set->script(play);
    Plans plans = plans_list(play, &offers, &scripted, 1000, &(Random){0}, &arena);
    assert_true(plans.count > 10);
    EACH (plan, plans) {
        assert_lacks(plan->steps.at[0].label ? plan->steps.at[0].label : "", "charge");
    }
    offers_free(&offers);
    arena_free(&arena);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_beats_the_script),
        cmocka_unit_test(a_bold_player_pushes_on_where_a_cautious_one_hangs_back),
        cmocka_unit_test(every_reason_is_one_short_line),
        cmocka_unit_test(no_plan_is_a_charge_that_must_fall_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
