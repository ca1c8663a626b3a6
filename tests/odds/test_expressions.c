#include "support/testing.h"

#include "dice/exact/analyse.h"
#include "dice/notation/roll.h"
#include "dice/random.h"

#include <math.h>

static const Expression *parse(const char *text, Arena *arena) {
    Faults faults = {0};
    const Expression *term = expression_parse(text, arena, &faults);
    faults_free(&faults);
    return term;
}

// Checks on the way that the forecast was a true bound, and that the chances sum to exactly 1.
static Distribution analyse(const char *text) {
    Arena arena = {0};
    const Expression *term = parse(text, &arena);
    assert_non_null(term);
    Forecast forecast = expression_forecast(term);
    assert_true(cost_is_bearable(forecast.cost));
    Distribution result = expression_analyse(term);
    Outline outline = outline_of(&result);
    assert_true(outline.low >= forecast.outline.low && outline.high <= forecast.outline.high);
    assert_true(outline.count <= forecast.outline.count + 0.01);
    assert_true(outline.bits <= forecast.outline.bits + 0.01);
    mpz_t sum;
    mpz_init(sum);
    for (int i = 0; i < result.count; i++) {
        assert_true(mpz_sgn(result.ways[i]) > 0);
        mpz_add(sum, sum, result.ways[i]);
    }
    assert_int_equal(mpz_cmp(sum, result.out_of), 0);
    mpz_clear(sum);
    arena_free(&arena);
    return result;
}

// Uses `expected` up.
static void assert_odds(const char *text, Distribution expected) {
    Distribution found = analyse(text);
    distribution_close(&found);
    distribution_close(&expected);
    bool same = found.count == expected.count;
    for (int i = 0; same && i < found.count; i++) {
        same = found.values[i] == expected.values[i] && !mpz_cmp(found.ways[i], expected.ways[i]);
    }
    if (!same) {
        fail_msg("wrong odds for %s", text);
    }
    distribution_free(&found);
    distribution_free(&expected);
}

// Brute force: a dice source that goes through every run of faces like an odometer.
typedef struct Odometer {
    int side[64], sides[64];
    int length, used;
} Odometer;

static void answer_in_turn(Dice *dice, const Throw *asked, Faces *faces) {
    Odometer *odometer = dice->source_data;
    if (odometer->used == odometer->length) {
        odometer->side[odometer->length] = 0;
        odometer->sides[odometer->length++] = asked->handful.sides;
    }
    faces->total = throw_mark(asked, odometer->side[odometer->used++]);
}

static bool turn(Odometer *odometer) {
    for (; odometer->length > 0; odometer->length--) {
        if (++odometer->side[odometer->length - 1] < odometer->sides[odometer->length - 1]) {
            return true;
        }
    }
    return false;
}

// Returns false if there are more than `most` runs. No die may have a prime factor above 5.
static bool check_by_throwing(const char *text, const Expression *term, int most) {
    static const DiceSource source = {.answer = answer_in_turn};
    Odometer odometer = {0};
    Strip totals = strip_new(term->extent.low, term->extent.high, 1);
    mpz_t all, ways;
    mpz_inits(all, ways, NULL);
    mpz_ui_pow_ui(all, 120, COUNT_OF(odometer.side));
    do {
        Arena arena = {0};
        Dice dice = {.source = &source, .source_data = &odometer};
        odometer.used = 0;
        int64_t total = expression_roll(term, &dice, &arena).total;
        assert_true(total >= term->extent.low && total <= term->extent.high);
        mpz_set(ways, all);
        for (int i = 0; i < odometer.length; i++) {
            mpz_divexact_ui(ways, ways, (unsigned long)odometer.sides[i]);
        }
        mpz_add(strip_at(&totals, total), strip_at(&totals, total), ways);
        arena_free(&arena);
    } while (turn(&odometer) && --most > 0);
    mpz_clears(all, ways, NULL);
    Distribution thrown = strip_finish(&totals);
    if (most > 0) {
        assert_odds(text, thrown);
    } else {
        distribution_free(&thrown);
    }
    return most > 0;
}

TEST(every_form_matches_every_way_of_throwing_it) {
    static const char *const cases[] = {
        "2D6-D6+4",
        "d%",
        "(d6+1)*3",
        "3d6kh2",
        "4d6kl1",
        "4d6dl1",
        "4d6dh1",
        "d6!",
        "2d3!",
        "2d4!kh1",
        "2d4! 3+",
        "3d6ro1",
        "4d6cs>=4",
        "4d6kh2cs3",
        "4d4kl3cs<>2",
        "2d6>=11",
        "d8>d6",
        "3dAv",
        "4dAvkh2",
        "D66",
        "2D66kl1",
        "1/2 D6",
        "min(d6,d8)",
        "max(2d4,d8,3)",
        "d6*d6-d4*7",
        "5d{1,2,900}",
        "2d{-3,-1}!",
        "floor(d6/-d3)",
        "0d6",
        "3d1",
        "(d3)d6",
        "(d4-1)d4kh2",
        "(d4)d3dl1 2+",
        "(3d4 3+)d4 4+",
        "((d2)d2)d2",
        "(d2)d3!",
        "d6!{5,6}",
        "d4!{1,3}",
        "d{-2,1,5}!{-2,5}",
        "3d6!o",
        "2d4!o{1,4} 3+",
        "2d4!! 6+",
        "2d3!!kl1 5+",
        "2d4!!max6",
        "2d4!min2",
        "4d6min2",
        "4d6max5dl1",
        "3d6min3kh2cs3",
        "{2d6,d12}kh1",
        "{2d4,d8,d6}kh2",
        "{d4,d6,-d4,3,d3*2}kl3",
        "{d4,d4}kh2",
        "D666",
        "d00",
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        assert_true(check_by_throwing(cases[i], parse(cases[i], &arena), 10000));
        arena_free(&arena);
    }
}

#define ANY(random, ...)   \
    (const char *const[]){ \
        __VA_ARGS__}[random_below(random, COUNT_OF(((const char *const[]){__VA_ARGS__})))]

static void add_random_term(Random *random, int depth, Text *out) {
    if (depth == 0 || random_below(random, 4) == 0) {
        text_add(out, "%s", ANY(random, "", "", "2", "2", "3", "4", "-", "-2", "(d3)", "(d3-1)"));
        text_add(out, "%s", ANY(random, "d2", "d3", "d4", "d5", "dF", "d{0,0,4}", "d{-9,1,3}"));
        text_add(out, "%s",
                 ANY(random, "", "", "", "", "ro1", "ro>1", "!", "!o", "!!o", "!o{1,3}"));
        text_add(out, "%s", ANY(random, "", "", "", "", "min2", "max2"));
        text_add(out, "%s", ANY(random, "", "", "kh1", "kl1", "kh2", "dh1"));
        text_add(out, "%s", ANY(random, "", "", "", "", "cs>=2", "cs1", "cs<>2"));
        return;
    }
    if (random_below(random, 5) == 0) {
        for (int i = 0; i < 3; i++) {
            text_add(out, "%s", i == 0 ? "{" : ",");
            add_random_term(random, depth - 1, out);
        }
        text_add(out, "}%s", ANY(random, "kh1", "kh2", "kl2"));
        return;
    }
    static const char *const forms[][2] = {
        {"(", "+"},  {"(", "-"},  {"(", "*"},    {"(", "*3+"},  {"(", "<"},      {"(", ">="},
        {"(", "=="}, {"(", "<>"}, {"min(", ","}, {"max(", ","}, {"floor(", "/"}, {"ceil(", "/"}};
    const char *const *form = forms[random_below(random, COUNT_OF(forms))];
    text_add(out, "%s", form[0]);
    add_random_term(random, depth - 1, out);
    text_add(out, " %s", form[1]);
    add_random_term(random, depth - 1, out);
    text_add(out, ")");
}

TEST(random_expressions_match_every_way_of_throwing_them) {
    Random random = {.seed = 4};
    for (int checked = 0; checked < 800;) {
        Arena arena = {0};
        Text text = {0};
        add_random_term(&random, 2, &text);
        const Expression *term = parse(text_string(&text), &arena);
        if (term && term->extent.high - term->extent.low < 10000) {
            checked += check_by_throwing(text_string(&text), term, 300);
        }
        text_free(&text);
        arena_free(&arena);
    }
}

// A slow and simple way to keep the highest: deal out the dice to each face, from the top down.
static Distribution deal_to_faces(const char *die_text, int dice, int kept) {
    Distribution die = analyse(die_text);
    int64_t highest = kept * die.values[die.count - 1];
    Strip dealt[64];
    for (int count = 0; count <= dice; count++) {
        dealt[count] = strip_new(0, highest, 1);
    }
    mpz_set_ui(dealt[0].ways[0], 1);
    mpz_t ways, orders;
    mpz_inits(ways, orders, NULL);
    for (int face = die.count - 1; face >= 0; face--) {
        for (int before = dice - 1; before >= 0; before--) {
            for (int here = 1; before + here <= dice; here++) {
                mpz_pow_ui(ways, die.ways[face], (unsigned long)here);
                mpz_bin_uiui(orders, (unsigned long)(dice - before), (unsigned long)here);
                mpz_mul(ways, ways, orders);
                int64_t gain = clamp_int(kept - before, 0, here) * die.values[face];
                for (int64_t sum = 0; sum + gain <= highest; sum++) {
                    mpz_addmul(dealt[before + here].ways[sum + gain], dealt[before].ways[sum],
                               ways);
                }
            }
        }
    }
    mpz_clears(ways, orders, NULL);
    for (int count = 0; count < dice; count++) {
        Distribution part = strip_finish(&dealt[count]);
        distribution_free(&part);
    }
    distribution_free(&die);
    return strip_finish(&dealt[dice]);
}

TEST(large_pools_match_a_simple_method) {
    static const char *const dice[] = {"d10", "dAv", "d8ro<3", "d8rr4", "d2!", "d{0,3,3,9,12}"};
    static const int kept[] = {1, 2, 7, 20, 38, 39, 40};
    for (int i = 0; i < COUNT_OF(dice); i++) {
        for (int k = 0; k < COUNT_OF(kept); k++) {
            Text text = {0};
            text_add(&text, "40%skh%d", dice[i], kept[k]);
            assert_odds(text_string(&text), deal_to_faces(dice[i], 40, kept[k]));
            text_free(&text);
        }
    }
}

TEST(different_routes_reach_the_same_odds) {
    static const char *const cases[][2] = {
        {"200d20", "120d20+80d20"},
        {"300d6-200d6", "500d6-1400"},
        {"30d6!", "10d6!+10d6!+10d6!"},
        {"60d10cs>=7", "60d{0,0,0,1,1}"},
        {"5d6rr1", "5d5+5"},
        {"3d6rr3kl2", "3d{1,2,4,5,6}kl2"},
        {"4d6rr6!", "4d5"},
        {"3d6rr<>2", "6"},
        {"d4rr1!", "d{2,3,4}!"},
        {"30d12kl9", "117-30d12kh9"},
        {"2d20000kh1", "max(d20000,d20000)"},
        {"50d6kh20 5+", "min(50d6 5+,20)"},
        {"50d6dl1 2-", "max((50d6 2-)-1,0)"},
        {"5d6!!", "5d6!{6}"},
        {"30d6min3", "30d{3,3,3,4,5,6}"},
        {"{d20,d20,d20,d20,d20,d20}kh3", "6d20kh3"},
        {"{d6!,d6!,d6!}dh1", "3d6!!kl2"},
        {"(40d6 4+)d6 5+", "40d6cs6"},
        {"(d1*30)d6kh7", "30d6kh7"},
        {"D666", "100*d6+D66"},
        {"9d{0,1000000}*2", "2000000*(9d2-9)"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_odds(cases[i][0], analyse(cases[i][1]));
    }
}

static void assert_fraction(const mpq_t fraction, const char *expected) {
    char spelled[100];
    gmp_snprintf(spelled, sizeof spelled, "%Qd", fraction);
    assert_string_equal(spelled, expected);
}

TEST(well_known_figures_come_out) {
    mpq_t fraction;
    mpq_init(fraction);
    Distribution ability = analyse("4d6dl1");
    distribution_mean(&ability, fraction);
    assert_fraction(fraction, "15869/1296");
    distribution_fraction(&ability, ability.ways[15], fraction);
    assert_fraction(fraction, "7/432");
    Summary summary = distribution_summary(&ability);
    assert_true(fabs(summary.deviation - 2.846844) < 1e-6);
    assert_int_equal(summary.median, 12);
    distribution_free(&ability);

    Distribution level = analyse("1000d6-3500");
    distribution_mean(&level, fraction);
    assert_fraction(fraction, "0");
    assert_true(fabs(distribution_summary(&level).deviation - sqrt(35000.0 / 12)) < 1e-9);
    distribution_free(&level);
    mpq_clear(fraction);
}

TEST(only_hopeless_queries_are_refused) {
    static const char *const hopeless[] = {"10000d1000000",
                                           "10000d100",
                                           "2000d1000kh1000",
                                           "d1000000*d1000000",
                                           "100d1000000!",
                                           "(d5000)d1000",
                                           "{d100000,d100000,d100000}kh2",
                                           "9d1000000!{1,5000}"};
    static const char *const bearable[] = {
        "10000d6",           "d1000000",     "10000d6dl1",
        "10000d100kh3",      "3d1000000kh2", "10000d1000000cs>5",
        "100d{1,2,1000000}", "(d100)d100",   "{100d6,100d6,100d6}kh2",
        "100d10!{8,9,10}"};
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(hopeless); i++) {
        assert_false(cost_is_bearable(expression_forecast(parse(hopeless[i], &arena)).cost));
    }
    for (int i = 0; i < COUNT_OF(bearable); i++) {
        assert_true(cost_is_bearable(expression_forecast(parse(bearable[i], &arena)).cost));
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_matches_every_way_of_throwing_it),
        cmocka_unit_test(random_expressions_match_every_way_of_throwing_them),
        cmocka_unit_test(large_pools_match_a_simple_method),
        cmocka_unit_test(different_routes_reach_the_same_odds),
        cmocka_unit_test(well_known_figures_come_out),
        cmocka_unit_test(only_hopeless_queries_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
