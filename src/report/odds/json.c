#include "report/odds/write.h"

#include "base/field_json.h"
#include "report/odds/rows.h"

#include <inttypes.h>

// The whole may be gigabytes long, so where there is a stream it goes there a row at a time.
static void pass_on(Text *out, FILE *stream) {
    if (stream) {
        fputs(text_string(out), stream);
        text_clear(out);
    }
}

static void write_rows(const OddsSheet *sheet, const OddsResult *result, int of_case, bool exact,
                       Text *out, FILE *stream) {
    const Distribution *odds = &result->by_case.at[of_case];
    for (int i = 0; i < odds->count; i++) {
        text_add(out, i == 0 ? "[{\"value\":" : ",{\"value\":");
        if (result->field) {
            json_write(odds_value_to_json(sheet, result, odds->values[i]), out);
        } else {
            text_add(out, "%" PRId64, odds->values[i]);
        }
        text_add(out, ",\"p\":%.15g", distribution_chance(odds, odds->ways[i]));
        if (exact) {
            text_add(out, ",\"exact\":\"");
            odds_spell_ways(odds, odds->ways[i], out);
            text_add(out, "\"");
        }
        text_add(out, "}");
        pass_on(out, stream);
    }
    text_add(out, "]");
}

static void write_summaries(const OddsSheet *sheet, int of_case, bool exact, Text *out) {
    mpq_t mean;
    mpq_init(mean);
    const char *joint = "";
    EACH (result, sheet->results) {
        OddsSummary summary = odds_summary(result, of_case, exact ? mean : NULL);
        if (!summary.exists) {
            continue;
        }
        text_add(out, "%s\"%s\":{\"mean\":%.15g,\"deviation\":%.15g,\"median\":", joint,
                 result->name, summary.mean, summary.deviation);
        json_write(odds_value_to_json(sheet, result, summary.median), out);
        if (exact) {
            text_add(out, ",\"exact_mean\":\"");
            odds_spell_fraction(mean, out);
            text_add(out, "\"");
        }
        text_add(out, "}");
        joint = ",";
    }
    mpq_clear(mean);
}

static void write_case(const OddsSheet *sheet, int of_case, bool exact, Text *out, FILE *stream) {
    const OddsCase *asked = &sheet->cases.at[of_case];
    const Procedure *procedure = sheet->procedure;
    if (procedure) {
        text_add(out, "{\"procedure\":\"%s\",\"input\":", procedure->name);
        json_write(procedure->input
                       ? record_to_json(procedure->input, asked->input, &sheet->book->catalog)
                       : json_object(),
                   out);
    } else {
        text_add(out, "{\"expression\":");
        json_write(string_to_json(asked->label), out);
        text_add(out, ",\"reading\":");
        json_write(string_to_json(asked->reading), out);
    }
    text_add(out, ",\"results\":{");
    EACH (result, sheet->results) {
        text_add(out, "%s\"%s\":", result > sheet->results.at ? "," : "", result->name);
        write_rows(sheet, result, of_case, exact, out, stream);
    }
    text_add(out, "},\"summary\":{");
    write_summaries(sheet, of_case, exact, out);
    text_add(out, "}}");
}

static void write_sheet(const OddsSheet *sheet, OddsStyle style, Text *out, FILE *stream) {
    bool several = sheet->cases.count > 1 || sheet->varied;
    if (sheet->varied) {
        text_add(out, "{\"varied\":\"%s\",\"cases\":[", sheet->varied->name);
    } else if (several) {
        text_add(out, "{\"cases\":[");
    }
    for (int i = 0; i < sheet->cases.count; i++) {
        text_add(out, i > 0 ? "," : "");
        write_case(sheet, i, style.exact, out, stream);
    }
    text_add(out, several ? "]}\n" : "\n");
    pass_on(out, stream);
}

void odds_write_json(const OddsSheet *sheet, OddsStyle style, FILE *out) {
    Text part = {0};
    write_sheet(sheet, style, &part, out);
    text_free(&part);
}

void odds_add_json(const OddsSheet *sheet, OddsStyle style, Text *out) {
    write_sheet(sheet, style, out, NULL);
}
