#include "report/odds/write.h"

#include "report/csv.h"
#include "report/odds/rows.h"

// `start` is the cells that come before the value.
static void write_rows(const OddsSheet *sheet, const OddsResult *result, int of_case,
                       const char *start, bool exact, FILE *out) {
    const Distribution *odds = &result->by_case.at[of_case];
    OddsCursor cursor;
    odds_cursor_open(&cursor, result, of_case);
    Text value = {0};
    Text cell = {0};
    for (int i = 0; i < odds->count; i++) {
        bool absent = odds_is_absent(result, odds->values[i]);
        odds_cursor_take(&cursor, (OddsRow){odds->values[i], odds->values[i]});
        text_clear(&value);
        text_clear(&cell);
        odds_spell_value(sheet, result, odds->values[i], &value);
        csv_add_cell(&cell, absent ? "" : text_string(&value));
        fprintf(out, "%s,%s,%.15g,", start, text_string(&cell),
                distribution_chance(odds, cursor.ways));
        if (odds_is_amount(result) && !absent) {
            fprintf(out, "%.15g,%.15g", distribution_chance(odds, cursor.at_least),
                    distribution_chance(odds, cursor.at_most));
        } else {
            fputc(',', out);
        }
        text_clear(&cell);
        if (exact) {
            odds_spell_ways(odds, cursor.ways, &cell);
        }
        fprintf(out, "%s%s\n", exact ? "," : "", text_string(&cell));
    }
    text_free(&value);
    text_free(&cell);
    odds_cursor_close(&cursor);
}

void odds_write_csv(const OddsSheet *sheet, OddsStyle style, FILE *out) {
    const char *first = sheet->varied      ? sheet->varied->name
                        : sheet->procedure ? NULL
                                           : "expression";
    fprintf(out, "%s%sresult,value,p,at_least,at_most%s\n", first ? first : "", first ? "," : "",
            style.exact ? ",exact" : "");
    for (int i = 0; i < sheet->cases.count; i++) {
        EACH (result, sheet->results) {
            Text start = {0};
            if (first) {
                csv_add_cell(&start, sheet->cases.at[i].label);
            }
            text_add(&start, "%s%s", first ? "," : "", result->name);
            write_rows(sheet, result, i, text_string(&start), style.exact, out);
            text_free(&start);
        }
    }
}
