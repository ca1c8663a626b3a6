#include "report/odds/write.h"

#include "base/field_json.h"
#include "report/odds/rows.h"

#include <stdlib.h>

#include <inttypes.h>

// Releases the value.
static void write_value(json_t *value, FILE *out) {
    Text text = {0};
    json_write(value, &text);
    fputs(text_string(&text), out);
    text_free(&text);
}

// Frees the text.
static void write_fraction(const char *key, Text *fraction, FILE *out) {
    fprintf(out, ",\"%s\":\"%s\"", key, text_string(fraction));
    text_free(fraction);
}

static void write_rows(const OddsSheet *sheet, const OddsResult *result, int of_case, bool exact,
                       FILE *out) {
    const Distribution *odds = &result->by_case.at[of_case];
    for (int i = 0; i < odds->count; i++) {
        fputs(i == 0 ? "[{\"value\":" : ",{\"value\":", out);
        if (result->field) {
            write_value(odds_value_to_json(sheet, result, odds->values[i]), out);
        } else {
            fprintf(out, "%" PRId64, odds->values[i]);
        }
        fprintf(out, ",\"p\":%.15g", distribution_chance(odds, odds->ways[i]));
        if (exact) {
            Text fraction = {0};
            odds_spell_ways(odds, odds->ways[i], &fraction);
            write_fraction("exact", &fraction, out);
        }
        fputc('}', out);
    }
    fputc(']', out);
}

static void write_summaries(const OddsSheet *sheet, int of_case, bool exact, FILE *out) {
    mpq_t mean;
    mpq_init(mean);
    const char *joint = "";
    EACH (result, sheet->results) {
        OddsSummary summary = odds_summary(result, of_case, exact ? mean : NULL);
        if (!summary.exists) {
            continue;
        }
        fprintf(out, "%s\"%s\":{\"mean\":%.15g,\"deviation\":%.15g,\"median\":", joint,
                result->name, summary.mean, summary.deviation);
        write_value(odds_value_to_json(sheet, result, summary.median), out);
        if (exact) {
            Text fraction = {0};
            odds_spell_fraction(mean, &fraction);
            write_fraction("exact_mean", &fraction, out);
        }
        fputc('}', out);
        joint = ",";
    }
    mpq_clear(mean);
}

static void write_case(const OddsSheet *sheet, int of_case, bool exact, FILE *out) {
    const OddsCase *asked = &sheet->cases.at[of_case];
    const Procedure *procedure = sheet->procedure;
    if (procedure) {
        fprintf(out, "{\"procedure\":\"%s\",\"input\":", procedure->name);
        write_value(procedure->input
                        ? record_to_json(procedure->input, asked->input, &sheet->book->catalog)
                        : json_object(),
                    out);
    } else {
        fputs("{\"expression\":", out);
        write_value(string_to_json(asked->label), out);
        fputs(",\"reading\":", out);
        write_value(string_to_json(asked->reading), out);
    }
    fputs(",\"results\":{", out);
    EACH (result, sheet->results) {
        fprintf(out, "%s\"%s\":", result > sheet->results.at ? "," : "", result->name);
        write_rows(sheet, result, of_case, exact, out);
    }
    fputs("},\"summary\":{", out);
    write_summaries(sheet, of_case, exact, out);
    fputs("}}", out);
}

void odds_write_json(const OddsSheet *sheet, OddsStyle style, FILE *out) {
    bool several = sheet->cases.count > 1 || sheet->varied;
    if (sheet->varied) {
        fprintf(out, "{\"varied\":\"%s\",\"cases\":[", sheet->varied->name);
    } else if (several) {
        fputs("{\"cases\":[", out);
    }
    for (int i = 0; i < sheet->cases.count; i++) {
        fputs(i > 0 ? "," : "", out);
        write_case(sheet, i, style.exact, out);
    }
    fputs(several ? "]}\n" : "\n", out);
}

void odds_add_json(const OddsSheet *sheet, OddsStyle style, Text *out) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&bytes, &size);
    if (!stream) {
        abort();
    }
    odds_write_json(sheet, style, stream);
    fclose(stream);
    text_add_bytes(out, bytes, size);
    free(bytes);
}
