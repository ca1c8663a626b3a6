#include "dice/even.h"
#include "support/testing.h"

static const int turn = 1;

static int first_face(uint64_t series, uint32_t trial, const char *label, int sides) {
    EvenDice even = {series, trial, &turn};
    Dice dice = dice_seeded(0);
    dice_make_even(&dice, &even);
    return dice_die(&dice, label, sides);
}

TEST(eight_trials_show_each_face_of_a_d8) {
    for (uint64_t series = 0; series < 50; series++) {
        int shown = 0;
        for (uint32_t trial = 0; trial < 8; trial++) {
            shown |= 1 << (first_face(series, trial, "to hit", 8) - 1);
        }
        assert_int_equal(shown, 0xFF);
    }
}

// Each pair of faces is expected 500 times, give or take 22.
TEST(the_dice_of_one_trial_are_fair_and_independent) {
    int pairs[6][6] = {0};
    for (uint64_t series = 0; series < 18000; series++) {
        EvenDice even = {series, 3, &turn};
        Dice dice = dice_seeded(0);
        dice_make_even(&dice, &even);
        int first = dice_die(&dice, "to hit", 6);
        pairs[first - 1][dice_die(&dice, "to hit", 6) - 1]++;
    }
    for (int i = 0; i < 36; i++) {
        assert_in_range(pairs[i / 6][i % 6], 420, 580);
    }
}

TEST(a_throw_for_something_else_leaves_the_luck_as_it_was) {
    for (uint64_t series = 0; series < 50; series++) {
        EvenDice even = {series, 0, &turn};
        Dice dice = dice_seeded(0);
        dice_make_even(&dice, &even);
        dice_die(&dice, "to spot", 100);
        assert_int_equal(dice_die(&dice, "morale", 100), first_face(series, 0, "morale", 100));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_trials_show_each_face_of_a_d8),
        cmocka_unit_test(the_dice_of_one_trial_are_fair_and_independent),
        cmocka_unit_test(a_throw_for_something_else_leaves_the_luck_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
