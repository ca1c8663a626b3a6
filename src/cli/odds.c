#include "cli/command.h"
#include "cli/screen.h"
#include "dice/exact/analyse.h"
#include "files/load.h"
#include "files/rule_files.h"
#include "game/failure.h"
#include "report/odds/write.h"
#include "report/units_shown.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

enum { MOST_EXPRESSIONS = 12 };

static const Option exact_option = {"exact", NULL, "give each chance as a fraction too"};
static const Option all_option = {"all", NULL, "give every value a row of its own"};
static const Option result_option = {"result", "NAME", "show only this result of a procedure",
                                     true};
static const Option csv_option = {"csv", NULL, "print CSV, for a spreadsheet"};
static const Option svg_option = {"svg", NULL, "print a chart, as SVG"};

static const char TOO_MUCH[] =
    "the exact odds would take over a minute, or over a gigabyte of memory";

static void write_sheet(Call *call, OddsSheet *sheet) {
    Strings names = option_texts(call, &result_option);
    if (names.count > 0 && !odds_keep_results(sheet, names, &call->faults)) {
        return;
    }
    OddsStyle style = {option_is_given(call, &exact_option), option_is_given(call, &all_option),
                       screen_width()};
    if (call->wants_json) {
        odds_write_json(sheet, style, stdout);
    } else if (option_is_given(call, &csv_option)) {
        odds_write_csv(sheet, style, stdout);
    } else if (option_is_given(call, &svg_option)) {
        odds_write_svg(sheet, style, &call->out);
    } else {
        odds_write_text(sheet, style, &call->out);
    }
}

static void answer_procedure(Call *call) {
    const RuleSet *set = NULL;
    const Procedure *procedure = procedure_open(call->words.at[0], &set, &call->faults);
    Changes changes = option_changes(call);
    Rulebook book = {0};
    OddsSheet sheet = {procedure, &book};
    Variation variation;
    Strings inputs = {call->words.count - 1, call->words.at + 1};
    bool is_loaded = procedure && load_rules(&book, set, &changes, &call->faults);
    book.catalog.units = call->units;
    if (is_loaded &&
        variation_read(&variation, procedure, inputs, &book, &call->arena, &call->faults)) {
        book.catalog.units = units_shown();
        if (odds_add_variants(&sheet, &variation)) {
            write_sheet(call, &sheet);
        } else if (!rules_failure()) {
            fault_at(&call->faults, (Origin){.file = procedure->name}, "%s; try smaller inputs",
                     TOO_MUCH);
        }
    }
    odds_sheet_free(&sheet);
    rulebook_free(&book);
    script_release(set);
}

// `odds 2d6 3d4` compares two expressions, but `odds 2d6 + 1` and `odds 10d6 4+` are each one that
// the shell has split: one of the words has no dice, begins or ends with a sign, is in a label, or
// drops dice.
static Strings gather_expressions(Call *call) {
    EACH (word, call->words) {
        bool is_piece = !strpbrk(*word, "dDwW") || strchr("+-*/<>=,[", **word) ||
                        (strchr("+-*/<>=,(", (*word)[strlen(*word) - 1]) && !strchr(*word, ' '));
        bool opens_a_label = strchr(*word, '[') && !strchr(strrchr(*word, '['), ']');
        bool drops = strncasecmp(*word, "dl", 2) == 0 || strncasecmp(*word, "dh", 2) == 0;
        if (is_piece || opens_a_label || drops) {
            Strings one = {0};
            LIST_ADD(&call->arena, one, words_join(&call->arena, call->words));
            return one;
        }
    }
    return call->words;
}

// What it takes to show a distribution, on top of working it out.
static Cost cost_to_show(const Call *call, Outline outline) {
    bool streamed = call->wants_json || option_is_given(call, &csv_option);
    bool held = !streamed && option_is_given(call, &all_option);
    Cost cost = {outline.count * (streamed || held ? 3e-6 : 2e-7),
                 outline.count * (held ? 900 : 16)};
    if (option_is_given(call, &exact_option) && (streamed || held)) {
        cost.seconds += seconds_to_spell_fractions(outline);
        cost.bytes += held ? outline.count * outline.bits * 2 : 0;
    }
    return cost;
}

static void answer_expressions(Call *call) {
    Strings texts = gather_expressions(call);
    if (texts.count > MOST_EXPRESSIONS) {
        fault(&call->faults, "at most %d expressions may be compared", MOST_EXPRESSIONS);
        return;
    }
    const Expression *expressions[MOST_EXPRESSIONS];
    double seconds = 0;
    double held = 0;
    for (int i = 0; i < texts.count; i++) {
        expressions[i] = expression_parse(texts.at[i], &call->arena, &call->faults);
        if (!expressions[i]) {
            return;
        }
        Forecast forecast = expression_forecast(expressions[i]);
        Cost showing = cost_to_show(call, forecast.outline);
        double working = held + forecast.cost.bytes;
        seconds += forecast.cost.seconds + showing.seconds;
        held += outline_cost(forecast.outline).bytes + showing.bytes;
        if (!cost_is_bearable((Cost){seconds, fmax(working, held)})) {
            fault_at(&call->faults, (Origin){.file = word_tidy(&call->arena, texts.at[i])},
                     "%s; try fewer or smaller dice", TOO_MUCH);
            return;
        }
    }
    OddsSheet sheet = {0};
    for (int i = 0; i < texts.count; i++) {
        odds_add_expression(&sheet, texts.at[i], expressions[i]);
    }
    write_sheet(call, &sheet);
    odds_sheet_free(&sheet);
}

// A name has only letters, dots and underscores. So has dAv, which is dice.
static bool names_a_procedure(const char *word) {
    const char *end = word;
    while (isalpha((unsigned char)*end) || *end == '_') {
        end++;
    }
    bool is_dice = tolower((unsigned char)*word) == 'd' && end - word <= (int)strlen("dAvg");
    return strstr(word, SCRIPT_SUFFIX) ||
           (end - word > 1 && (*end == '.' || (*end == '\0' && !is_dice)));
}

static void run(Call *call) {
    int forms =
        call->wants_json + option_is_given(call, &csv_option) + option_is_given(call, &svg_option);
    if (forms > 1) {
        fault(&call->faults, "choose one of --json, --csv and --svg");
    } else if (names_a_procedure(call->words.at[0])) {
        answer_procedure(call);
    } else if (option_is_given(call, &set_option) || option_is_given(call, &house_option)) {
        fault(&call->faults, "--set and --house change a procedure's rules, and this is not one");
    } else {
        answer_expressions(call);
    }
}

static void explain(Call *call) {
    if (call->words.count > 0 && names_a_procedure(call->words.at[0])) {
        resolve_command.explain(call);
    }
}

const Command odds_command = {
    .name = "odds",
    .usage = "EXPRESSION... | PROCEDURE [NAME=VALUE]...",
    .summary = "Give the exact odds of any dice, or of any procedure of a rule set",
    .details = "Several expressions are set side by side. " NOTATION_HELP
               "\n`sandtable list` names the procedures, and `sandtable odds PROCEDURE --help` "
               "describes one. For a quick-reference table, give one input several values: "
               "range=3..30, range=3..30:3 or cover=no,yes.",
    .example = "odds popup.fire men=1..10 cover",
    .fewest_words = 1,
    .most_words = INT_MAX,
    .takes_negatives = true,
    .options = (const Option *const[]){&exact_option, &all_option, &result_option, &csv_option,
                                       &svg_option, &set_option, &house_option, NULL},
    .run = run,
    .explain = explain,
};
