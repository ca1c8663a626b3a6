#include "support/testing.h"

#include "dice/random.h"
#include "dice/typed.h"

#include <math.h>
#include <stdlib.h>

// Pearson's statistic for `cells` equal shares of the faces, as a normal score (Wilson-Hilferty).
static double unevenness(int sides, int cells, int throws) {
    int *seen = memory_zeroed((size_t)cells, sizeof(int));
    Dice dice = dice_seeded((uint64_t)sides);
    for (int i = 0; i < throws; i++) {
        int face = dice_die(&dice, "test", sides);
        assert_in_range(face, 1, sides);
        seen[(face - 1) / (sides / cells)]++;
    }
    double expected = (double)throws / cells;
    double statistic = 0;
    for (int cell = 0; cell < cells; cell++) {
        statistic += pow(seen[cell] - expected, 2) / expected;
    }
    free(seen);
    double variance = 2.0 / (9 * (cells - 1));
    return (cbrt(statistic / (cells - 1)) - 1 + variance) / sqrt(variance);
}

TEST(every_die_size_is_uniform) {
    double sum = 0;
    for (int sides = 2; sides <= MOST_SIDES_IN_HANDFUL; sides++) {
        double score = unevenness(sides, sides, sides <= 100 ? 20000 : 8 * sides);
        assert_true(fabs(score) < 4.5);
        sum += score;
    }
    // A bias too slight to show in any one size would show in all of them together.
    assert_true(fabs(sum) / sqrt(MOST_SIDES_IN_HANDFUL - 1) < 4);
    assert_true(fabs(unevenness(1000000, 1000, 100000)) < 4.5);
}

// With this bound, a draw that skipped the rejection step would give half its answers to a third.
TEST(a_large_bound_is_drawn_without_bias) {
    int multiples = 0;
    for (uint32_t count = 0; count < 9000; count++) {
        multiples += random_at(1, FOR_DICE, 0, count, 3U << 30) % 3 == 0;
    }
    assert_in_range(multiples, 2800, 3200);
}

TEST(each_piece_has_its_own_stream) {
    int throws[2];
    for (int extra = 0; extra < 2; extra++) {
        int counts[3] = {0};
        Dice dice = dice_seeded(7);
        dice.counts = counts;
        dice_hand_to(&dice, 0);
        dice_sum(&dice, "first piece", handful_of(1 + 5 * extra, 6));
        dice_hand_to(&dice, 1);
        throws[extra] = dice_die(&dice, "second piece", 1000000);
        assert_int_equal(counts[0], 0);
        assert_int_equal(counts[1], 1 + 5 * extra);
        assert_int_equal(counts[2], 1);
    }
    assert_int_equal(throws[0], throws[1]);
}

static void ask_every_way(Dice *dice, void *context) {
    static const int tops[] = {3, 7, 0};
    int *answers = context;
    *answers++ = dice_sum(dice, "sum", (Handful){2, 10, 4, false});
    *answers++ = dice_best(dice, "best", handful_of(3, 6), 2);
    *answers++ = dice_test(dice, "test", 45);
    *answers++ = dice_test(dice, "test", 45);
    *answers++ = dice_reach(dice, "reach", handful_of(1, 6), 1, 5);
    *answers++ = dice_row(dice, "row", handful_of(1, 6), 2, BANDS(tops));
    *answers++ = dice_sum(dice, "no dice", (Handful){0, 6, 3, false});
    *answers = dice_sum(dice, "average", (Handful){1, 6, 0, true});
}

static const char *ask_typed(const char *faces, int answers[8], Arena *arena) {
    Dice dice = dice_seeded(0);
    Faults faults = {0};
    Text message = {0};
    typed_run(&dice, faces, ask_every_way, answers, &faults);
    faults_write(&faults, &message);
    faults_free(&faults);
    return text_finish(&message, arena);
}

TEST(typed_faces_answer_each_kind_of_throw) {
    static const int expected[] = {17, 10, true, false, true, 2, 3, 5};
    int answers[8];
    Arena arena = {0};
    assert_string_equal(ask_typed("0,3, 5,5,5, 45, 46, 4, 6, 5", answers, &arena), "");
    assert_memory_equal(answers, expected, sizeof expected);
    arena_free(&arena);
}

TEST(wrong_faces_name_the_throw) {
    static const char *const cases[][2] = {
        {"1,2,3", "throw 2 (best, 3d6): too few dice: 2 more faces are needed"},
        {"1,11", "throw 1 (sum, 2d10): a d10 cannot show '11'"},
        {"1,x", "cannot show 'x'"},
        {"1,1,1,1,1,00,0", "throw 4 (test, d100)"},
        {"1,1,1,1,1,1,1,1,1,6", "(average, dAv): a dAv cannot show '6'"},
        {"1,1,1,1,1,1,1,1,1,2,1,1", "too many dice: 2 left over after the last throw (average)"},
    };
    int answers[8];
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(ask_typed(cases[i][0], answers, &arena), cases[i][1]);
    }
    arena_free(&arena);
}

TEST(a_throw_may_be_typed_as_faces_or_as_its_total) {
    Throw asked = {.label = "best", .handful = handful_of(3, 6), .keep = 2};
    Faces faces;
    Text text = {0};
    assert_true(typed_read_throw(&asked, "6 1 4", &faces, &text));
    assert_int_equal(faces.total, 10);
    assert_true(typed_read_throw(&asked, "12", &faces, &text));
    assert_int_equal(faces.total, 12);
    typed_example(&asked, 0, &text);
    assert_true(typed_read_throw(&asked, text_string(&text), &faces, &text));
    assert_false(typed_read_throw(&asked, "13", &faces, &text));
    assert_contains(text_string(&text), "from 2 to 12");
    assert_false(typed_read_throw(&asked, "1 2", &faces, &text));
    assert_contains(text_string(&text), "the 3 faces of 3d6");
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_die_size_is_uniform),
        cmocka_unit_test(a_large_bound_is_drawn_without_bias),
        cmocka_unit_test(each_piece_has_its_own_stream),
        cmocka_unit_test(typed_faces_answer_each_kind_of_throw),
        cmocka_unit_test(wrong_faces_name_the_throw),
        cmocka_unit_test(a_throw_may_be_typed_as_faces_or_as_its_total),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
