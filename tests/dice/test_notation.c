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

// An expression, its faces and its total.
static const char *const totals[][3] = {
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
    {"(d3)d6", "2,6,5", "11"},
    {"(d3-1)d6+1", "1", "1"},
    {"(d3)d6kh2", "1,4", "4"},
    {"(d3)d6dl1", "2,6,5", "6"},
    {"(3d6 4+)d6 5+", "4,1,6,5,4", "1"},
    {"max(0,d6-4)d6", "5,3", "3"},
    {"d6!{5,6}", "5,6,4", "15"},
    {"d6!{1}", "1,6", "7"},
    {"d6!o", "6,6", "12"},
    {"d6!o{5,6}", "5,5", "10"},
    {"2d6!! 7+", "6,6,2,5", "1"},
    {"2d6!! 6+", "6,6,2,5", "1"},
    {"2d6! 6+", "6,6,2,5", "2"},
    {"2d6!!kl1 7+", "6,2,6,1", "1"},
    {"d6!!max8", "6,5", "8"},
    {"d6!max5", "6,6,1", "11"},
    {"(3d6!)>4", "1,1,2", "0"},
    {"4d6min2", "1,2,1,6", "12"},
    {"4d6max5", "1,2,5,6", "13"},
    {"3d6min2max5", "1,3,6", "10"},
    {"{2d6,d12}kh1", "3,4,9", "9"},
    {"{2d6,d12,8}dh1", "3,4,9", "15"},
    {"-{d6,d6+1}kl1", "3,1", "-2"},
    {"D666", "3,5,1", "351"},
    {"d00", "00", "100"},
    {"2W6+1", "3,4", "8"},
    {"2d6[fire]+1[cold]", "3,4", "8"},
    {"[to hit] 3d6 [rifles] 4+", "3,4,5", "2"},
    {"/roll 2d6", "3,4", "7"},
    {"/r d6", "3", "3"},
    {"d6ro1 - 2", "3", "1"},
    {"4d6 d1", "3,5,2,6", "14"},
};

TEST(every_form_gives_its_total) {
    Text total = {0};
    for (int i = 0; i < COUNT_OF(totals); i++) {
        throw_text(totals[i][0], totals[i][1], &total);
        if (strcmp(text_string(&total), totals[i][2]) != 0) {
            fail_msg("%s with %s gave %s", totals[i][0], totals[i][1], text_string(&total));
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
        {"(d3)d6dl1", "as many 6-sided dice as (one 3-sided die), dropping the lowest"},
        {"d6!{5,6}", "one 6-sided die, each 5 or 6 adding another die (up to 9 more)"},
        {"d6!o", "one 6-sided die, each 6 adding another die (which adds no more)"},
        {"d6!!", "one 6-sided die, each 6 adding another die (up to 9 more), the chain counting as "
                 "one die"},
        {"4d6min2", "four 6-sided dice, each die counting as at least 2"},
        {"4d6max5", "four 6-sided dice, each die counting as at most 5"},
        {"{2d6,d12}kh1", "the highest of two 6-sided dice and one 12-sided die"},
        {"{d4,5,6}dh1", "the sum of the lowest two of one 4-sided die, 5 and 6"},
        {"d666", "one set of three 6-sided dice read as hundreds, tens and units"},
        {"6d10>=8", "1 if six 10-sided dice is at least 8, otherwise 0 (this tests the total; to "
                    "count the dice that pass, write 6d10cs>=8)"},
        {"2d6 7-", "two 6-sided dice, counting each die that shows 7 or less (all do; to test the "
                   "total, write <=7)"},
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
        {"3d6!>4", "1:5: tools read a condition after '!' differently: write 3d6!{5,6} to explode "
                   "on it, or (3d6!)>4 to test the total"},
        {"d6!>=5", "write d6!{5,6} to explode on it, or (d6!)>=5"},
        {"d6!! < 3", "write d6!!{1,2} to explode on it, or (d6!!)<3"},
        {"d6!=6", "for 'is not', write <>"},
        {"3d6!5+", "write 3d6!{5,6} to explode on it, or 3d6! 5+ to count"},
        {"d6!{7}", "this die has no 7"},
        {"d6!{5,5}", "5 is listed twice"},
        {"d2!{1,2}", "would explode on every throw"},
        {"8d6 d4", "write 8d6 + d4 to add a die, or 8d6dl4"},
        {"8d6 4+d3", "'d3' reads two ways"},
        {"d3d6", "write (d3)d6"},
        {"10d6ro1-2", "a comparison such as <=2"},
        {"10d6cs5-6", "a comparison such as >=5"},
        {"d6ro+1", "expected a face or a comparison"},
        {"2d6 min 7", "to limit the total, write max(2d6,7)"},
        {"d6min4max3", "the min is above the max"},
        {"(d6-2)d6", "could be below zero"},
        {"(2d10000)d6", "at most 10,000 dice"},
        {"{1,2,3}", "say which of these totals count"},
        {"{d6,d8}kh3", "cannot keep 3 of 2 totals"},
        {"3+[d6]+1", "square brackets hold a label in words"},
        {"d6![5,6]", "square brackets hold a label in words"},
        {"d6[fire", "this label has no ']'"},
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

TEST(long_lists_are_refused_by_their_limits) {
    Text text = {0};
    Text out = {0};
    text_add(&text, "d1000!{");
    for (int face = 1; face <= 101; face++) {
        text_add(&text, "%d%s", face, face < 101 ? "," : "}kh1");
    }
    throw_text(text_string(&text), "", &out);
    assert_contains(text_string(&out), "at most 100 faces");
    throw_text(strchr(text_string(&text), '{'), "", &out);
    assert_contains(text_string(&out), "at most 100 totals");
    text_clear(&text);
    text_repeat(&text, "{", 10000);
    throw_text(text_string(&text), "", &out);
    assert_contains(text_string(&out), "at most 64 deep");
    text_free(&text);
    text_free(&out);
}

TEST(dice_in_a_file_may_be_written_in_any_order) {
    static const char *const read[][2] = {
        {"50+2d6", "2d6+50"}, {"2d6+50", "2d6+50"}, {" 50 + 2 D 6 - 3", "2d6+47"},
        {"-1+d6", "d6-1"},    {"d6+d6+1", "2d6+1"}, {"2W6−1", "2d6-1"},
        {"d%", "d100"},       {"d00+5", "d100+5"},  {"1+3dAvg", "3dAv+1"},
        {"200", "200"},       {"0d6+2", "2"},       {"d006", "d6"}};
    static const char *const refused[] = {"2-12",   "7-d6",  "d6+d8",   "d6+dAv",   "2d6+",
                                          "2d6 50", "d0",    "50+",     "d",        "",
                                          "d6*10",  "101d6", "d6+1001", "60d6+60d6"};
    Handful dice;
    for (int i = 0; i < COUNT_OF(read); i++) {
        assert_true(parse_handful(read[i][0], &dice));
        assert_string_equal(spell_handful(dice).text, read[i][1]);
    }
    for (int i = 0; i < COUNT_OF(refused); i++) {
        if (parse_handful(refused[i], &dice)) {
            fail_msg("'%s' was read as %s", refused[i], spell_handful(dice).text);
        }
    }
}

// The total, or NONE if the answer is refused.
static int typed_total(Handful dice, const char *answer) {
    Faces faces;
    Text why = {0};
    bool read = typed_read_throw(&(Throw){.handful = dice}, answer, &faces, &why);
    text_free(&why);
    return read ? faces.total : NONE;
}

TEST(a_typed_total_is_not_taken_from_faces_run_together_or_half_typed) {
    assert_int_equal(typed_total(handful_of(2, 10), "0 5"), 15);
    assert_int_equal(typed_total(handful_of(2, 10), " 15 "), 15);
    assert_int_equal(typed_total(handful_of(2, 6), "3; 4"), 7);
    assert_int_equal(typed_total(handful_of(1, 100), "05"), 5);
    assert_int_equal(typed_total(handful_of(2, 10), "05"), NONE);
    assert_int_equal(typed_total(handful_of(2, 6), "6,"), NONE);
    assert_int_equal(typed_total(handful_of(2, 6), "6+"), NONE);
    assert_int_equal(typed_total(handful_of(2, 10), "5.0"), NONE);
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
        cmocka_unit_test(long_lists_are_refused_by_their_limits),
        cmocka_unit_test(dice_in_a_file_may_be_written_in_any_order),
        cmocka_unit_test(a_typed_total_is_not_taken_from_faces_run_together_or_half_typed),
        cmocka_unit_test(a_wrong_face_names_its_die),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
