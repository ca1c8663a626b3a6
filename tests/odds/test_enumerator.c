#include "support/testing.h"

#include "game/odds.h"

typedef struct Count {
    int count;
} Count;

static const Field count_fields[] = {FIELD(Count, count, AS_ANY_INT)};
static const Record count_record = RECORD(Count, count_fields);

typedef int Rule(Dice *dice);

static int runs;

static void run_rule(const Procedure *self, const void *values, Dice *dice, const void *input,
                     void *result) {
    (void)self;
    (void)values;
    runs++;
    ((Count *)result)->count = (*(Rule *const *)input)(dice);
}

static const Procedure any_rule = {.name = "test.rule", .result = &count_record, .run = run_rule};

// "0:1/2 1:1/2", or "refused".
static void assert_odds(Rule *rule, const char *expected) {
    Odds odds;
    Text text = {0};
    runs = 0;
    if (!odds_of_procedure(&odds, &any_rule, NULL, &rule)) {
        assert_string_equal("refused", expected);
        return;
    }
    EACH (outcome, odds_of_field(&odds, "count")->outcomes) {
        char chance[200];
        gmp_snprintf(chance, sizeof chance, "%Qd", outcome->chance);
        text_separate(&text, " ");
        text_add(&text, "%d:%s", ((const Count *)outcome->result)->count, chance);
    }
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
    odds_free(&odds);
}

static int no_dice(Dice *dice) {
    return dice_sum(dice, "nothing", (Handful){.sides = 6, .plus = 3});
}

static int hit_then_wound(Dice *dice) {
    return dice_test(dice, "hit", 45) ? dice_die(dice, "wound", 2) : 0;
}

static int certain_tests(Dice *dice) {
    return dice_test(dice, "always", 130) + 2 * dice_test(dice, "never", -5);
}

static int table_with_a_row_out_of_reach(Dice *dice) {
    static const int tops[] = {2, 6, 6, 9, 0};
    return dice_row(dice, "table", handful_of(2, 6), 1, BANDS(tops));
}

static int best_of_many(Dice *dice) {
    return dice_best(dice, "best", handful_of(30, 2), 1);
}

// The marks have the same address both times.
static int changing_marks(Dice *dice) {
    int total = 0;
    for (int scale = 1; scale <= 10; scale *= 10) {
        const int marks[] = {scale, 0};
        total += dice_throw(dice, &(Throw){.handful = handful_of(1, 2), .marks = marks});
    }
    return total;
}

TEST(each_kind_of_throw_is_weighed) {
    assert_odds(no_dice, "3:1");
    assert_odds(certain_tests, "1:1");
    assert_odds(table_with_a_row_out_of_reach, "1:5/18 3:4/9 4:5/18");
    assert_odds(best_of_many, "1:1/1073741824 2:1073741823/1073741824");
    assert_odds(changing_marks, "0:1/4 1:1/4 10:1/4 11:1/4");
}

TEST(a_test_is_two_branches_and_not_a_hundred) {
    assert_odds(hit_then_wound, "0:11/20 1:9/40 2:9/40");
    assert_int_equal(runs, 3);
}

static void count_a_head(Dice *dice, const void *context, int index, void *carry) {
    (void)context, (void)index;
    *(int *)carry += dice_test(dice, "coin", 50);
}

static int heads(Dice *dice, int coins) {
    int count = 0;
    dice_repeat(dice, coins, count_a_head, NULL, &count, sizeof count);
    return count;
}

static int odd_heads_of_200(Dice *dice) {
    return heads(dice, 200) % 2;
}

static void count_heads_by_index(Dice *dice, const void *context, int index, void *carry) {
    (void)context;
    *(int *)carry += heads(dice, index);
}

static int nested_repeats(Dice *dice) {
    int count = 0;
    dice_repeat(dice, dice_die(dice, "passes", 3), count_heads_by_index, NULL, &count,
                sizeof count);
    return count;
}

TEST(repeats_merge_equal_carries) {
    assert_odds(odd_heads_of_200, "0:1/2 1:1/2");
    assert_int_equal(runs, 201);
    assert_odds(nested_repeats, "0:13/24 1:7/24 2:1/8 3:1/24");
}

static int unmerged_dice(Dice *dice) {
    int sum = 0;
    for (int i = 0; i < 40; i++) {
        sum += dice_die(dice, "one of many", 6);
    }
    return sum;
}

static int until_a_six(Dice *dice) {
    int throws = 1;
    while (!dice_reach(dice, "six", handful_of(1, 6), 0, 6)) {
        throws++;
    }
    return throws;
}

static void count_faces(Dice *dice, const void *context, int index, void *carry) {
    (void)context, (void)index;
    runs++;
    ((int *)carry)[dice_die(dice, "face", 3) - 1]++;
}

static int ever_more_carries(Dice *dice) {
    int counts[3] = {0};
    dice_repeat(dice, 1000, count_faces, NULL, counts, sizeof counts);
    return counts[0];
}

static int odd_heads_of_1000(Dice *dice) {
    return heads(dice, 1000) % 2;
}

TEST(a_long_repeat_is_paid_for_once) {
    assert_odds(odd_heads_of_1000, "0:1/2 1:1/2");
}

TEST(hopeless_work_is_refused) {
    assert_odds(ever_more_carries, "refused");
    assert_true(runs < 3000000);
    assert_odds(unmerged_dice, "refused");
    assert_odds(until_a_six, "refused");
}

TEST(players_get_fixed_point_chances) {
    Rule *rule = hit_then_wound;
    assert_int_equal(odds_chance(&any_rule, NULL, &rule, "count", 1, 2), 4500);
    assert_int_equal(odds_mean(&any_rule, NULL, &rule, "count"), 6750);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_throw_is_weighed),
        cmocka_unit_test(a_test_is_two_branches_and_not_a_hundred),
        cmocka_unit_test(repeats_merge_equal_carries),
        cmocka_unit_test(a_long_repeat_is_paid_for_once),
        cmocka_unit_test(hopeless_work_is_refused),
        cmocka_unit_test(players_get_fixed_point_chances),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
