// Exceptional characters.
#include "clearing.h"

TEST(a_characters_own_die_is_stepped_like_the_usual_one) {
    static const Worked cases[] = {
        {"jungle.shot weapon=rifle range=6 character die=12", "12,4", "shooter_die=12"},
        {"jungle.shot weapon=rifle range=6 character die=6 past_friends", "4,4", "shooter_die=4"},
        {"jungle.melee-die character die=10 armed", "", "die=12"},
        {"jungle.melee-die character die=4 unarmed", "", "die=4"},
    };
    expect_worked(cases, COUNT_OF(cases));
}

TEST(he_has_one_die_for_shooting_and_another_for_close_combat) {
    Sitting *game =
        in_clearing(UNIT("Chief", 24, 40, "weapon: rifle, shooting_die: 12, melee_die: 4"), NULL,
                    UNIT("Champion", 24, 35, "hand: sword, melee_die: 10"));
    assert_contains(order(game, "shoot Chief Champion"), "d12");
    order(game, "charge Chief Champion");
    const char *told = finish_turn(game);
    assert_contains(told, "Champion, steps for the die: 4 for a d10 +1 armed");
    assert_contains(told, "Chief, fight (d4)");
    stand_up(game);
}

TEST(his_die_must_be_on_the_ladder) {
    assert_contains(faults_of("jungle-ford", "sides.Oro.characters.Sefu.melee_die=7"),
                    "a d7 is not on the ladder");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_characters_own_die_is_stepped_like_the_usual_one),
        cmocka_unit_test(he_has_one_die_for_shooting_and_another_for_close_combat),
        cmocka_unit_test(his_die_must_be_on_the_ladder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
