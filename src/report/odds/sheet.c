#include "report/odds/sheet.h"

#include "base/field_json.h"
#include "base/field_text.h"
#include "dice/exact/analyse.h"
#include "game/odds.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void odds_add_expression(OddsSheet *sheet, const char *text, const Expression *expression) {
    Arena *arena = &sheet->arena;
    if (sheet->results.count == 0) {
        LIST_ADD(arena, sheet->results, (OddsResult){.name = "total"});
    }
    Text reading = {0};
    expression_read(expression, &reading);
    LIST_ADD(arena, sheet->cases, (OddsCase){text, text_finish(&reading, arena), NULL});
    LIST_ADD(arena, sheet->results.at[0].by_case, expression_analyse(expression));
}

static bool is_one_number(const Field *field) {
    return field->shape == SHAPE_ONE && field_is_number(field);
}

static int64_t value_of(OddsSheet *sheet, OddsResult *result, const void *outcome) {
    if (is_one_number(result->field)) {
        return field_number(result->field, field_item(result->field, outcome, 0));
    }
    size_t size = sheet->procedure->result->size;
    for (int i = 0; i < result->listed.count; i++) {
        if (memcmp(result->listed.at[i], outcome, size) == 0) {
            return i;
        }
    }
    LIST_ADD(&sheet->arena, result->listed, arena_copy(&sheet->arena, outcome, size));
    return result->listed.count - 1;
}

static Distribution distribution_of(OddsSheet *sheet, OddsResult *result, const FieldOdds *odds) {
    Distribution distribution = distribution_empty();
    EACH (outcome, odds->outcomes) {
        mpz_lcm(distribution.out_of, distribution.out_of, mpq_denref(outcome->chance));
    }
    mpz_set(distribution.primes, distribution.out_of);
    mpz_t ways;
    mpz_init(ways);
    EACH (outcome, odds->outcomes) {
        mpz_divexact(ways, distribution.out_of, mpq_denref(outcome->chance));
        mpz_mul(ways, ways, mpq_numref(outcome->chance));
        distribution_insert(&distribution, value_of(sheet, result, outcome->result), ways);
    }
    mpz_clear(ways);
    return distribution;
}

bool odds_add_variants(OddsSheet *sheet, const Variation *variation) {
    Arena *arena = &sheet->arena;
    const Record *record = sheet->procedure->result;
    int count = variation->variants.count;
    sheet->varied = variation->varied;
    EACH (variant, variation->variants) {
        LIST_ADD(arena, sheet->cases, (OddsCase){.label = variant->value, .input = variant->input});
    }
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        const Catalog *catalog = &sheet->book->catalog;
        LIST_ADD(arena, sheet->results,
                 (OddsResult){field_name_in(field, catalog), field,
                              catalog->units == IN_CENTIMETRES && field_is_a_length(field)});
    }
    // The last is most often the hardest, and a refusal should come at once.
    Odds *found = ARENA_NEW(arena, Odds, count);
    int first = count;
    while (first > 0 && odds_of_one_among(&found[first - 1], (count + 1) / 2, sheet->procedure,
                                          sheet->book->values, sheet->cases.at[first - 1].input)) {
        first--;
    }
    for (Odds *odds = found + first; odds < found + count; odds++) {
        for (int i = 0; i < record->count; i++) {
            OddsResult *result = &sheet->results.at[i];
            LIST_ADD(arena, result->by_case, distribution_of(sheet, result, &odds->fields.at[i]));
        }
        odds_free(odds);
    }
    return first == 0;
}

static void free_result(OddsResult *result) {
    EACH (distribution, result->by_case) {
        distribution_free(distribution);
    }
}

bool odds_keep_results(OddsSheet *sheet, Strings names, Faults *faults) {
    int count = sheet->results.count;
    const char **known = ARENA_NEW(&sheet->arena, const char *, count + 1);
    bool *wanted = ARENA_NEW(&sheet->arena, bool, count);
    for (int i = 0; i < count; i++) {
        known[i] = sheet->results.at[i].name;
    }
    EACH (name, names) {
        int found = word_find(known, *name);
        if (found == NONE) {
            Text hint = {0};
            word_suggest(&hint, *name, known, count);
            return fault_at(faults, (Origin){.file = "--result"}, "there is no result '%s'%s",
                            word_tidy(&sheet->arena, *name), text_finish(&hint, &sheet->arena));
        }
        wanted[found] = true;
    }
    sheet->results.count = 0;
    for (int i = 0; i < count; i++) {
        if (wanted[i]) {
            sheet->results.at[sheet->results.count++] = sheet->results.at[i];
        } else {
            free_result(&sheet->results.at[i]);
        }
    }
    return true;
}

void odds_sheet_free(OddsSheet *sheet) {
    EACH (result, sheet->results) {
        free_result(result);
    }
    arena_free(&sheet->arena);
}

bool odds_is_amount(const OddsResult *result) {
    const Field *field = result->field;
    return !field || (field->shape == SHAPE_ONE && field->kind <= FIELD_LENGTH);
}

int odds_scale(const OddsResult *result) {
    return result->field && result->field->kind != FIELD_INT ? WHOLE : 1;
}

void odds_spell_value(const OddsSheet *sheet, const OddsResult *result, int64_t value, Text *out) {
    const Field *field = result->field;
    if (!field) {
        text_add(out, "%" PRId64, value);
    } else if (odds_is_absent(result, value)) {
        text_add(out, "n/a"); // "none" is often a value in its own right
    } else if (is_one_number(field)) {
        NumberItem item;
        field_set_number(field, &item, (int)value);
        field_spell(field, &item, &sheet->book->catalog, out);
    } else {
        field_spell_all(field, result->listed.at[value], &sheet->book->catalog, out);
    }
}

json_t *odds_value_to_json(const OddsSheet *sheet, const OddsResult *result, int64_t value) {
    const Field *field = result->field;
    if (!field) {
        return json_integer(value);
    }
    if (!is_one_number(field)) {
        return field_to_json(field, result->listed.at[value], &sheet->book->catalog);
    }
    NumberItem item;
    field_set_number(field, &item, (int)value);
    return item_to_json(field, &item, &sheet->book->catalog);
}

static void spell_inputs(const OddsSheet *sheet, const Record *record, const char *input,
                         Text *out) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (field->flatten) {
            spell_inputs(sheet, field->record, input + field->offset, out);
            continue;
        }
        Text value = {0};
        field_spell_all(field, input, &sheet->book->catalog, &value);
        const char *usual = field->fallback             ? field->fallback
                            : field->optional           ? "none"
                            : field->kind == FIELD_BOOL ? "no"
                                                        : "";
        if (field != sheet->varied && value.length > 0 && strcmp(text_string(&value), usual) != 0) {
            text_add(out, " %s=", field->name);
            word_add_quoted(out, text_string(&value));
        }
        text_free(&value);
    }
}

void odds_spell_fixed_inputs(const OddsSheet *sheet, Text *out) {
    if (sheet->procedure->input) {
        spell_inputs(sheet, sheet->procedure->input, sheet->cases.at[0].input, out);
    }
}

OddsSummary odds_summary(const OddsResult *result, int of_case, mpq_t exact_mean) {
    const Distribution *all = &result->by_case.at[of_case];
    bool always = !odds_is_absent(result, all->values[0]);
    if (!odds_is_amount(result) || (!always && all->count == 1)) {
        return (OddsSummary){0};
    }
    Distribution applying = distribution_empty();
    for (int i = 1; !always && i < all->count; i++) {
        distribution_append(&applying, all->values[i], all->ways[i]);
    }
    distribution_close(&applying);
    const Distribution *counted = always ? all : &applying;
    Summary summary = distribution_summary(counted);
    int scale = odds_scale(result);
    int percent = result->is_metric ? centimetres_of(INCH, 1) : WHOLE;
    if (exact_mean) {
        distribution_mean(counted, exact_mean);
        mpz_mul_si(mpq_numref(exact_mean), mpq_numref(exact_mean), percent);
        mpz_mul_si(mpq_denref(exact_mean), mpq_denref(exact_mean), WHOLE);
        mpz_mul_si(mpq_denref(exact_mean), mpq_denref(exact_mean), scale);
        mpq_canonicalize(exact_mean);
    }
    distribution_free(&applying);
    double factor = (double)percent / WHOLE;
    return (OddsSummary){true, always, summary.mean / scale * factor,
                         summary.deviation / scale * factor, summary.median};
}
