// Every procedure of every rule set: its exact odds against seeded throws of the same code.
#include "support/testing.h"

#include "base/field_text.h"
#include "files/load.h"
#include "files/shipped.h"
#include "game/odds.h"

#include <math.h>

enum { THROWS_OF_EXAMPLE = 10000, THROWS_OF_VARIANT = 500 };

static bool same_in_field(const Field *field, const void *a, const void *b) {
    int count = field_count(field, a);
    return count == field_count(field, b) &&
           memcmp(field_item(field, a, 0), field_item(field, b, 0), (size_t)count * field->size) ==
               0;
}

static bool sums_to_one(const FieldOdds *odds) {
    mpq_t sum;
    mpq_init(sum);
    EACH (outcome, odds->outcomes) {
        mpq_add(sum, sum, outcome->chance);
    }
    bool is_one = mpq_cmp_ui(sum, 1, 1) == 0;
    mpq_clear(sum);
    return is_one;
}

// By Chernoff's bound, a fair count strays this far less than once in ten million tries.
static bool is_plausible(int seen, int throws, double chance) {
    double share = (double)seen / throws;
    double surprise = (seen > 0 ? seen * log(share / chance) : 0) +
                      (seen < throws ? (throws - seen) * log((1 - share) / (1 - chance)) : 0);
    return surprise < 17;
}

// Checks each value, and each run of values from the lowest, which shows a slight shift better.
static const char *disagreement(const FieldOdds *odds, const char *results, size_t size,
                                int throws) {
    int seen_so_far = 0;
    double chance_so_far = 0;
    EACH (outcome, odds->outcomes) {
        int seen = 0;
        for (int i = 0; i < throws; i++) {
            seen += same_in_field(odds->field, outcome->result, results + (size_t)i * size);
        }
        seen_so_far += seen;
        chance_so_far = fmin(1, chance_so_far + mpq_get_d(outcome->chance));
        if (!is_plausible(seen, throws, mpq_get_d(outcome->chance)) ||
            !is_plausible(seen_so_far, throws, chance_so_far)) {
            return "came up too often or too seldom";
        }
    }
    return seen_so_far != throws ? "came up with a value that has no chance"
           : !sums_to_one(odds)  ? "has chances that do not sum to 1"
                                 : NULL;
}

static void check_input(const Rulebook *book, const Procedure *procedure, const void *input,
                        int throws) {
    Arena arena = {0};
    Text spelled = {0};
    if (procedure->input) {
        record_spell(procedure->input, input, &book->catalog, &spelled);
    }
    const char *inputs = text_finish(&spelled, &arena);
    Odds odds;
    if (!odds_of_procedure(&odds, procedure, book->values, input)) {
        fail_msg("%s %s is too much work", procedure->name, inputs);
    }
    size_t size = procedure->result->size;
    char *results = arena_zeroed(&arena, (size_t)throws, size);
    Dice dice = dice_seeded(4);
    for (int i = 0; i < throws; i++) {
        procedure->run(procedure, book->values, &dice, input, results + (size_t)i * size);
    }
    assert_int_equal(odds.fields.count, procedure->result->count);
    EACH (of_field, odds.fields) {
        const char *problem = disagreement(of_field, results, size, throws);
        if (problem) {
            fail_msg("%s %s: %s %s", procedure->name, inputs, of_field->field->name, problem);
        }
    }
    odds_free(&odds);
    arena_free(&arena);
}

// Tries each yes/no and each choice of word in turn, so that rarer branches are thrown too.
static void check_variants(const Rulebook *book, const Procedure *procedure, void *input,
                           const Record *record, char *part) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (field->flatten) {
            check_variants(book, procedure, input, field->record, part + field->offset);
        }
        if (field->shape != SHAPE_ONE || (field->kind != FIELD_BOOL && field->kind != FIELD_WORD)) {
            continue;
        }
        void *item = field_item(field, part, 0);
        int given = field_number(field, item);
        for (int value = 0; field_admits(field, value, &book->catalog); value++) {
            field_set_number(field, item, value);
            if (value != given && !(procedure->vet && procedure->vet(book->values, input))) {
                check_input(book, procedure, input, THROWS_OF_VARIANT);
            }
        }
        field_set_number(field, item, given);
    }
}

static void check_procedure(const Rulebook *book, const Procedure *procedure) {
    Arena arena = {0};
    Faults faults = {0};
    Strings words = {0};
    assert_true(words_split(&arena, procedure->example ? procedure->example : "", &words));
    void *input = procedure_read_input(procedure, words.at, words.count, book->values,
                                       &book->catalog, &arena, &faults);
    if (!input) {
        fail_msg("%s: %s", procedure->name, faults.list.at[0].message);
    }
    check_input(book, procedure, input, THROWS_OF_EXAMPLE);
    if (procedure->input) {
        check_variants(book, procedure, input, procedure->input, input);
    }
    faults_free(&faults);
    arena_free(&arena);
}

TEST(odds_agree_with_seeded_throws) {
    int checked = 0;
    for (const RuleSet *const *set = rule_sets(); *set; set++) {
        Rulebook book;
        Faults faults = {0};
        assert_true(load_rules(&book, *set, NULL, &faults));
        for (const Procedure *const *procedure = (*set)->procedures; *procedure; procedure++) {
            check_procedure(&book, *procedure);
            checked++;
        }
        rulebook_free(&book);
        faults_free(&faults);
    }
    assert_true(checked > 0);
}

TEST(the_check_notices_wrong_odds) {
    assert_true(is_plausible(4550, THROWS_OF_EXAMPLE, 0.45));
    assert_false(is_plausible(4850, THROWS_OF_EXAMPLE, 0.45));
    assert_false(is_plausible(THROWS_OF_EXAMPLE - 1, THROWS_OF_EXAMPLE, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(odds_agree_with_seeded_throws),
        cmocka_unit_test(the_check_notices_wrong_odds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
