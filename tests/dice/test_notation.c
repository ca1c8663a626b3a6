#include "support/testing.h"

#include "dice/notation/roll.h"
#include "dice/typed.h"

typedef struct Thrown {
    Arena arena;
    const Expression *term;
    Roll roll;
} Thrown;

static void throw_term(Dice *dice, void *context) {
    Thrown *thrown = context;
    thrown->roll = expression_roll(thrown->term, dice, &thrown->arena);
}

// The total, or what went wrong.
static void throw_text(const char *expression, const char *faces, Text *out) {
    Thrown thrown = {0};
    Faults faults = {0};
    Dice dice = dice_seeded(0);
    thrown.term = expression_parse(expression, &thrown.arena, &faults);
    text_clear(out);
    if (thrown.term && typed_run(&dice, faces, throw_term, &thrown, &faults)) {
        text_add(out, "%lld", (long long)thrown.roll.total);
    }
    faults_write(&faults, out);
    faults_free(&faults);
    arena_free(&thrown.arena);
}

TEST(every_form_gives_its_total) {
    static const char *const cases[][3] = {
        {"2D6+14", "3,4", "21"},
        {"2D6-D6+4", "3,3,3", "7"},
        {" 2 d 6 - D 6 ", "1,2,6", "-3"},
        {"d%", "00", "100"},
        {"(d6+1)*3", "2", "9"},
        {"2+3*d6", "2", "8"},
        {"10-2*d6-1", "2", "5"},
        {"-d6*-2", "4", "8"},
        {"2×d6−1", "4", "7"},
        {"0d6+1", "", "1"},
        {"3d6kh2", "1,5,4", "9"},
        {"3d6k2", "1,5,4", "9"},
        {"4d6kl1", "3,5,2,6", "2"},
        {"4d6dl1", "3,5,2,6", "14"},
        {"4d6d1", "3,5,2,6", "14"},
        {"4d6dh1", "3,5,2,6", "10"},
        {"d6!", "6,6,2", "14"},
        {"d6!", "6,6,6,6,6,6,6,6,6,6", "60"},
        {"2d6!kh1", "6,1,5", "7"},
        {"2d6! 5+", "6,5,2", "2"},
        {"d6ro1", "1,1", "1"},
        {"d6rr1", "1,1,4", "4"},
        {"2d6ro<=2", "2,5,3", "8"},
        {"4d6cs>=4", "3,4,6,1", "2"},
        {"4d6 4+", "3,4,6,1", "2"},
        {"4d6 4+ + 2", "3,4,6,1", "4"},
        {"4d6kl2 3+", "3,4,6,1", "1"},
        {"2d6>=11", "5,6", "1"},
        {"d8>d6", "4,4", "0"},
        {"3dAv", "2,3,5", "10"},
        {"d{2,3,3,4,4,5}", "4", "4"},
        {"2d{-1,0,1}", "-1,-1", "-2"},
        {"D66", "3,5", "35"},
        {"1/2 D6", "3", "2"},
        {"½D6+1", "5", "4"},
        {"floor(d6/2)", "5", "2"},
        {"floor(-d6/2)", "5", "-3"},
        {"ceil((d6+2)/3)", "5", "3"},
        {"min(d6,3)", "5", "3"},
        {"max(d6,d8,2)", "1,1", "2"},
    };
    Text total = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        throw_text(cases[i][0], cases[i][1], &total);
        if (strcmp(text_string(&total), cases[i][2]) != 0) {
            fail_msg("%s with %s gave %s", cases[i][0], cases[i][1], text_string(&total));
        }
    }
    text_free(&total);
}

TEST(expressions_are_read_in_words) {
    static const char *const cases[][2] = {
        {"2D6+14", "two 6-sided dice plus 14"},
        {"2d6-d6+4", "two 6-sided dice minus one 6-sided die plus 4"},
        {"(d6+1)*3", "(one 6-sided die plus 1) times 3"},
        {"4d6d1", "four 6-sided dice, dropping the lowest"},
        {"3d6k2", "three 6-sided dice, keeping the highest two"},
        {"10d6 4+", "ten 6-sided dice, counting each die that shows 4 or more"},
        {"2d6>=11", "1 if two 6-sided dice is at least 11, otherwise 0"},
        {"1/2 D6", "half of one 6-sided die, rounded up"},
        {"d6ro1", "one 6-sided die, throwing again once on 1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        Faults faults = {0};
        Text reading = {0};
        expression_read(expression_parse(cases[i][0], &arena, &faults), &reading);
        assert_string_equal(text_finish(&reading, &arena), cases[i][1]);
        arena_free(&arena);
    }
}

TEST(bad_input_is_refused_at_its_place) {
    static const char *const cases[][2] = {
        {"d0", "1:2: a die needs at least one side\n  d0\n   ^"},
        {"d1!", "1:3: this die would explode on every throw"},
        {"d1rr1", "1:3: every face would be thrown again"},
        {"4294967297d6", "1:1: an expression may have at most 10,000 dice"},
        {"6000d6+6000d6", "1:8: an expression may have at most 10,000 dice"},
        {"d1000001", "1:2: a die may have at most 1,000,000 sides"},
        {"3d6kh4", "1:6: cannot keep 4 of 3 dice"},
        {"7/2", "1:2: tools round a bare '/' differently: write floor(7/2) to round down, or "
                "ceil(7/2)"},
        {"d6r1", "write ro1 to throw again once, or rr1"},
        {"½×d6", "1:2: expected dice to halve"},
        {"floor(d6/(d3-2))", "1:10: cannot divide by zero"},
        {"d1000000*d1000000*d1000000", "numbers may not pass"},
        {"100d1000000rr>1", "thrown again over a million times"},
        {"flor(d6/2)", "did you mean 'floor'?"},
        {"(d6", "1:4: expected ')'"},
        {"d6)", "1:3: this bracket closes nothing"},
        {"1<d6<3", "1:5: compare two things at a time"},
        {"", "1:1: expected dice or a number"},
        {"d6+\x1b[2J", "not '?'"},
    };
    Text message = {0};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        throw_text(cases[i][0], "", &message);
        assert_contains(text_string(&message), cases[i][1]);
        assert_contains(text_string(&message), "^");
    }
    text_free(&message);
}

static void throw_nested(int depth, Text *out) {
    Text deep = {0};
    text_repeat(&deep, "(", depth);
    text_add(&deep, "d6");
    text_repeat(&deep, ")", depth);
    throw_text(text_string(&deep), "5", out);
    text_free(&deep);
}

TEST(brackets_go_64_deep_and_no_deeper) {
    Text out = {0};
    throw_nested(64, &out);
    assert_string_equal(text_string(&out), "5");
    throw_nested(10000, &out);
    assert_contains(text_string(&out), "1:65: brackets may be at most 64 deep");
    assert_true(out.length < 300);
    text_free(&out);
}

TEST(a_wrong_face_names_its_die) {
    Text out = {0};
    throw_text("d8+2d6!", "8,6,7", &out);
    assert_contains(text_string(&out), "throw 3 (die 1 of 2d6!, exploding, d6)");
    throw_text("2d6", "1", &out);
    assert_contains(text_string(&out), "die 2 of 2d6");
    text_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_its_total),
        cmocka_unit_test(expressions_are_read_in_words),
        cmocka_unit_test(bad_input_is_refused_at_its_place),
        cmocka_unit_test(brackets_go_64_deep_and_no_deeper),
        cmocka_unit_test(a_wrong_face_names_its_die),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
