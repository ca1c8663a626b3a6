#include "support/testing.h"

#include "dice/typed.h"
#include "game/luck.h"

#include <math.h>

static void throw_some(Dice *dice, void *context) {
    (void)context;
    dice_test(dice, "fire", 25);
    dice_test(dice, "certain", 100);
    dice_reach(dice, "rally", (Handful){2, 6, 1, false}, 1, 9);
    dice_sum(dice, "damage", (Handful){2, 6, 4, false});
    dice_score(dice, "move", handful_of(2, 6), -1);
    dice_best(dice, "best", handful_of(2, 6), 1);
    dice_hand_in_secret(dice, UMPIRE, 2);
    dice_test(dice, "hidden", 50);
}

static Luck reckon(Audience viewers, Arena *arena) {
    Log log = {.arena = arena};
    Dice dice = dice_seeded(0);
    Faults faults = {0};
    log_listen(&log, &dice);
    assert_true(typed_run(&dice, "10, 50, 1,1, 6,6, 5,6, 2,3, 1", throw_some, NULL, &faults));
    faults_free(&faults);
    log.events.at[5].side = 1;
    return luck_reckon(log.events, viewers, arena);
}

static void assert_row(LuckRow row, int throws, int got, double expected, double variance) {
    assert_int_equal(row.throws, throws);
    assert_int_equal(row.got, got);
    assert_true(fabs(row.expected - expected) < 1e-9);
    assert_true(fabs(row.variance - variance) < 1e-9);
}

TEST(throws_are_set_against_their_exact_odds) {
    Arena arena = {0};
    Luck luck = reckon(1, &arena);
    assert_int_equal(luck.count, 3);
    assert_int_equal(luck.at[0].side, 1);
    assert_row(luck.at[0], 1, 3, 161.0 / 36, 2555.0 / 1296);
    assert_true(luck.at[1].tests);
    assert_row(luck.at[1], 2, 1, 0.25 + 21.0 / 36, 3.0 / 16 + 35.0 / 144);
    assert_row(luck.at[2], 2, 23, 14, 35.0 / 3);
    assert_true(fabs(luck_score(&luck.at[2]) - 9 / sqrt(35.0 / 3)) < 1e-9);
    arena_free(&arena);
}

TEST(secret_throws_count_only_for_those_who_saw_them) {
    Arena arena = {0};
    assert_int_equal(reckon(EVERYONE, &arena).at[1].throws, 2);
    assert_int_equal(reckon(2, &arena).at[1].throws, 3);
    assert_int_equal(reckon(UMPIRE_ONLY, &arena).at[1].throws, 3);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(throws_are_set_against_their_exact_odds),
        cmocka_unit_test(secret_throws_count_only_for_those_who_saw_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
