#include "report/odds/rows.h"

#include "dice/exact/forecast.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROWS_WITH_TAILS = 40 };

// A tail that would be shown as 0.00%.
static const double REMOTE = 0.00005;

static OddsRows every_value(const OddsResult *result, Arena *arena) {
    int cases = result->by_case.count;
    int *next = ARENA_NEW(arena, int, cases);
    int room = 0;
    EACH (distribution, result->by_case) {
        room += distribution->count;
    }
    OddsRows rows = {0, ARENA_NEW(arena, OddsRow, room)};
    for (int64_t last = INT64_MIN;;) {
        int64_t lowest = INT64_MAX;
        for (int i = 0; i < cases; i++) {
            const Distribution *one = &result->by_case.at[i];
            next[i] += next[i] < one->count && one->values[next[i]] == last;
            if (next[i] < one->count && one->values[next[i]] < lowest) {
                lowest = one->values[next[i]];
            }
        }
        if (lowest == INT64_MAX) {
            return rows;
        }
        rows.at[rows.count++] = (OddsRow){lowest, lowest};
        last = lowest;
    }
}

// The values between the remote tails of every case.
static OddsRow likely_values(const OddsResult *result) {
    OddsRow likely = {INT64_MAX, INT64_MIN};
    EACH (one, result->by_case) {
        double before = 0;
        for (int i = 0; i < one->count && before <= 1 - REMOTE; i++) {
            int64_t value = one->values[i];
            before += distribution_chance(one, one->ways[i]);
            if (before >= REMOTE && !odds_is_absent(result, value)) {
                likely.low = value < likely.low ? value : likely.low;
                likely.high = value > likely.high ? value : likely.high;
            }
        }
    }
    return likely;
}

// 1, 2 or 5 times a power of ten of the grid's steps, so that each row has as many places.
static int64_t row_width(OddsRows rows, OddsRow likely, int most) {
    int count = 0;
    int64_t step = 0;
    EACH (row, rows) {
        if (row->low >= likely.low && row->low <= likely.high) {
            count++;
            step = common_step(step, row->low - likely.low);
        }
    }
    static const int multiples[] = {1, 2, 5};
    for (int i = 0; count > most && step > 0;
         i = (i + 1) % COUNT_OF(multiples), step *= i == 0 ? 10 : 1) {
        if ((likely.high - likely.low) / (step * multiples[i]) < most / 2) {
            return step * multiples[i];
        }
    }
    return 1;
}

static int64_t group_of(const OddsResult *result, int64_t value, OddsRow likely, int64_t width) {
    if (odds_is_absent(result, value)) {
        return INT64_MIN;
    }
    if (value < likely.low || value > likely.high) {
        return value < likely.low ? INT64_MIN + 1 : INT64_MAX;
    }
    return operator_apply(OP_DIVIDE_UP, value, width);
}

OddsRows odds_rows(const OddsResult *result, int most, Arena *arena) {
    OddsRows rows = every_value(result, arena);
    if (most == 0 || rows.count <= MOST_ROWS_WITH_TAILS || !odds_is_amount(result)) {
        return rows;
    }
    OddsRow likely = likely_values(result);
    if (likely.low > likely.high) {
        return rows;
    }
    int64_t width = row_width(rows, likely, most);
    likely.low = (operator_apply(OP_DIVIDE_UP, likely.low, width) - 1) * width + 1;
    likely.high = operator_apply(OP_DIVIDE_UP, likely.high, width) * width;
    OddsRows grouped = {1, rows.at};
    for (int i = 1; i < rows.count; i++) {
        OddsRow *last = &grouped.at[grouped.count - 1];
        if (group_of(result, last->low, likely, width) ==
            group_of(result, rows.at[i].low, likely, width)) {
            last->high = rows.at[i].high;
        } else {
            grouped.at[grouped.count++] = rows.at[i];
        }
    }
    return grouped;
}

void odds_spell_row(const OddsSheet *sheet, const OddsResult *result, OddsRow row, Text *out) {
    odds_spell_value(sheet, result, row.low, out);
    if (row.high != row.low) {
        text_add(out, " to ");
        odds_spell_value(sheet, result, row.high, out);
    }
}

void odds_cursor_open(OddsCursor *cursor, const OddsResult *result, int of_case) {
    *cursor = (OddsCursor){.result = result, .distribution = &result->by_case.at[of_case]};
    mpz_inits(cursor->ways, cursor->at_most, NULL);
    mpz_init_set(cursor->at_least, cursor->distribution->out_of);
}

static double never_rounded_to_certain(const Distribution *distribution, const mpz_t ways) {
    double chance = distribution_chance(distribution, ways);
    bool certain = mpz_sgn(ways) == 0 || mpz_cmp(ways, distribution->out_of) == 0;
    return certain ? chance : fmin(fmax(chance, DBL_MIN), 1 - DBL_EPSILON);
}

RowChances odds_cursor_take(OddsCursor *cursor, OddsRow row) {
    const Distribution *all = cursor->distribution;
    mpz_sub(cursor->at_least, cursor->at_least, cursor->ways);
    mpz_set_ui(cursor->ways, 0);
    for (; cursor->next < all->count && all->values[cursor->next] <= row.high; cursor->next++) {
        mpz_add(cursor->ways, cursor->ways, all->ways[cursor->next]);
    }
    if (!odds_is_absent(cursor->result, row.low)) {
        mpz_add(cursor->at_most, cursor->at_most, cursor->ways);
    }
    return (RowChances){never_rounded_to_certain(all, cursor->ways),
                        never_rounded_to_certain(all, cursor->at_least),
                        never_rounded_to_certain(all, cursor->at_most)};
}

void odds_cursor_close(OddsCursor *cursor) {
    mpz_clears(cursor->ways, cursor->at_least, cursor->at_most, NULL);
}

double odds_tallest(const OddsResult *result, OddsRows rows) {
    double tallest = 0;
    for (int i = 0; i < result->by_case.count; i++) {
        OddsCursor cursor;
        odds_cursor_open(&cursor, result, i);
        EACH (row, rows) {
            double chance = odds_cursor_take(&cursor, *row).chance;
            tallest = odds_is_absent(result, row->low) ? tallest : fmax(tallest, chance);
        }
        odds_cursor_close(&cursor);
    }
    return tallest;
}

void odds_spell_fraction(const mpq_t fraction, Text *out) {
    char *digits = mpq_get_str(NULL, 10, fraction);
    text_add_bytes(out, digits, strlen(digits));
    text_add(out, "%s", mpz_cmp_ui(mpq_denref(fraction), 1) == 0 ? "/1" : "");
    free(digits);
}

void odds_spell_ways(const Distribution *distribution, const mpz_t ways, Text *out) {
    mpq_t fraction;
    mpq_init(fraction);
    distribution_fraction(distribution, ways, fraction);
    odds_spell_fraction(fraction, out);
    mpq_clear(fraction);
}

Spelling odds_spell_percent(double chance, int places) {
    double least = pow(10, -places);
    double percent = round(100 * chance / least) * least; // printf would round 15.625 down
    bool nearly_none = chance > 0 && percent == 0;
    bool nearly_all = chance < 1 && percent >= 100 - least / 2;
    Spelling spelling;
    snprintf(spelling.text, sizeof spelling.text, "%s%.*f%%",
             nearly_none  ? "<"
             : nearly_all ? ">"
                          : "",
             chance == 0 || chance == 1 ? 0 : places,
             nearly_none  ? least
             : nearly_all ? 100 - least
                          : percent);
    return spelling;
}
