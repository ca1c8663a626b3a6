// The first values are those of the designer's own account of the game.
#include "support/umpiring.h"

TEST(a_turn_lasts_until_the_time_is_over_ten) {
    assert_string_equal(resolved("popup.turn", "1,1,6,1,10"), "cycles=5 elapsed=19");
    assert_string_equal(resolved("popup.turn", "2,2,4,6"), "cycles=4 elapsed=14");
    assert_string_equal(resolved("popup.turn", "5,6"), "cycles=2 elapsed=11");
    assert_string_equal(resolved("popup.turn", "10,1"), "cycles=2 elapsed=11");
    assert_string_equal(resolved("popup.turn", "1,1,1,1,1,1,1,1,1,1,1"), "cycles=11 elapsed=11");
}

TEST(fire_is_thirty_and_five_a_man) {
    assert_string_equal(resolved("popup.fire men=5 cover", "46"), "chance=45 hit=no");
    assert_string_equal(resolved("popup.fire men=5 cover", "45"), "chance=45 hit=yes");
    assert_string_equal(resolved("popup.fire men=9 machine_gun", "00"), "chance=105 hit=yes");
}

TEST(the_higher_score_wins_and_the_enemy_wins_a_tie) {
    assert_string_equal(resolved("popup.decide own_men=4 enemy_men=9 own_losses=1", "5,5"),
                        "own_score=20 enemy_score=50 winner=enemy");
    assert_contains(resolved("popup.decide own_men=4 enemy_men=5", "5,4"), "winner=enemy");
    assert_contains(resolved("popup.decide own_men=4 enemy_men=5 enemy_losses=1", "5,4"),
                    "winner=own");
}

TEST(with_nobody_standing_there_is_no_throw) {
    assert_string_equal(resolved("popup.decide own_men=1 enemy_men=0", ""),
                        "own_score=none enemy_score=none winner=own");
    assert_contains(resolved("popup.decide own_men=0 enemy_men=0", ""), "winner=enemy");
}

TEST(firefights) {
    assert_string_equal(resolved("popup.firefight own=5 enemy=5,4 cover", "46,40,46,7,3"),
                        "own_losses=1 enemy_losses=0 winner=enemy");
    assert_string_equal(resolved("popup.firefight own=4 enemy=5,4 machine_guns=2", "85,80,41,5,2"),
                        "own_losses=2 enemy_losses=0 winner=enemy");
}

TEST(a_squad_shot_down_first_does_not_reply_but_every_enemy_throws) {
    assert_string_equal(resolved("popup.firefight own=1 enemy=5,4 enemy_first", "1,1"),
                        "own_losses=1 enemy_losses=0 winner=enemy");
    assert_string_equal(resolved("popup.firefight own=1 enemy=1", "1,1"),
                        "own_losses=1 enemy_losses=1 winner=enemy");
}

TEST(wounds_and_rough_going) {
    assert_string_equal(resolved("popup.wound", "33"), "fate=light");
    assert_string_equal(resolved("popup.wound", "34"), "fate=carried");
    assert_string_equal(resolved("popup.wound", "66"), "fate=carried");
    assert_string_equal(resolved("popup.wound", "67"), "fate=killed");
    assert_string_equal(resolved("popup.rough", "70"), "entered=yes");
    assert_string_equal(resolved("popup.rough", "71"), "entered=no");
}

TEST(encounters) {
    assert_string_equal(
        resolved("popup.encounter", "61"),
        "squads=0 first_squad=none second_squad=none machine_guns=0 enemy_first=no");
    assert_string_equal(resolved("popup.encounter", "60,10,40,10,30,31,30"),
                        "squads=2 first_squad=10 second_squad=1 machine_guns=1 enemy_first=yes");
    assert_string_equal(resolved("popup.encounter roster=1", "1,31,31"),
                        "squads=1 first_squad=1 second_squad=none machine_guns=0 enemy_first=no");
}

TEST(wrong_dice_name_the_throw) {
    assert_contains(resolved("popup.turn", "5"), "throw 2 (time, d10): too few dice");
    assert_contains(resolved("popup.turn", "11"), "a d10 cannot show '11'");
    assert_contains(resolved("popup.rough", "5,5"), "too many dice");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_lasts_until_the_time_is_over_ten),
        cmocka_unit_test(fire_is_thirty_and_five_a_man),
        cmocka_unit_test(the_higher_score_wins_and_the_enemy_wins_a_tie),
        cmocka_unit_test(with_nobody_standing_there_is_no_throw),
        cmocka_unit_test(firefights),
        cmocka_unit_test(a_squad_shot_down_first_does_not_reply_but_every_enemy_throws),
        cmocka_unit_test(wounds_and_rough_going),
        cmocka_unit_test(encounters),
        cmocka_unit_test(wrong_dice_name_the_throw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
