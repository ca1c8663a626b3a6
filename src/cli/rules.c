#include "base/field_text.h"
#include "cli/command.h"
#include "cli/screen.h"
#include "files/load.h"
#include "files/rule_files.h"
#include "report/columns.h"
#include "report/game_json.h"
#include "report/units_shown.h"

#include <string.h>

static const Option source_option = {"source", NULL,
                                     "print the Lua of the rules, to start your own from"};

static bool is_listed(const Bound *place, const char *prefix) {
    return bound_is_a_value(place) && strncmp(place->path, prefix, strlen(prefix)) == 0;
}

static void write_values(const Rulebook *book, const char *prefix, Text *out) {
    static const char *const styles[] = {"", YELLOW, MAGENTA};
    Text value = {0};
    text_add(&value,
             BOLD "%s" PLAIN
                  ". Rules: %s.\nA `printed` value is the designer's, a `ruling` is ours "
                  "where the text is silent, and a `house` value is yours.\n",
             book->set->title, book->set->credit);
    add_wrapped(out, text_string(&value), 0, 0, screen_width());
    text_add(out, "\n");
    Catalog catalog = catalog_in_units(&book->catalog, units_shown());
    Columns columns = {.width = screen_width()};
    EACH (place, book->places) {
        if (is_listed(place, prefix)) {
            text_clear(&value);
            field_spell_with_unit(place->field, place->item, &catalog, &value);
            columns_row(&columns, "%s", place->path);
            columns_cell(&columns, BOLD "%s" PLAIN, text_string(&value));
            columns_cell(&columns, "%s%s" PLAIN, styles[place->source],
                         source_words[place->source]);
            columns_cell(&columns, DIM "%s" PLAIN, place->field->help ? place->field->help : "");
        }
    }
    columns_write(&columns, out);
    text_free(&value);
}

static const char *read_prefix(Call *call, const Rulebook *book) {
    const char *part = call->words.count > 1 ? call->words.at[1] : "";
    bool is_whole = strncmp(part, "rules.", strlen("rules.")) == 0;
    const char *prefix = arena_format(&call->arena, "%s%s", is_whole ? "" : "rules.", part);
    EACH (place, book->places) {
        if (is_listed(place, prefix)) {
            return prefix;
        }
    }
    Strings keys = record_keys(book->set->values, &call->arena);
    Text hint = {0};
    word_suggest(&hint, part, keys.at, keys.count);
    fault(&call->faults, "no value's path begins with '%s'%s", word_tidy(&call->arena, prefix),
          text_finish(&hint, &call->arena));
    return NULL;
}

static void write_source(Call *call, const RuleSet *set) {
    if (!set->source) {
        fault(&call->faults,
              "%s is written in C; to start from one in Lua, try `sandtable rules hedgerows "
              "--source`",
              set->id);
    } else if (call->wants_json) {
        call->json = json_pack("{ss ss}", "id", set->id, "source", set->source);
    } else {
        text_add(&call->out, "%s", set->source);
    }
}

static void list_values(Call *call, const RuleSet *set) {
    Changes changes = option_changes(call);
    Rulebook book = {0};
    const char *prefix =
        load_rules(&book, set, &changes, &call->faults) ? read_prefix(call, &book) : NULL;
    if (prefix && call->wants_json) {
        call->json = rule_values_to_json(&book, prefix);
    } else if (prefix) {
        write_values(&book, prefix, &call->out);
    }
    rulebook_free(&book);
}

static void run(Call *call) {
    const RuleSet *set = rule_set_open(call->words.at[0], (Origin){0}, &call->faults);
    if (set && option_is_given(call, &source_option)) {
        write_source(call, set);
    } else if (set) {
        list_values(call, set);
    }
    script_release(set);
}

const Command rules_command = {
    .name = "rules",
    .usage = "ID [PATH]",
    .summary = "List a rule set's values, and whose figure each one is",
    .details = "ID may be a Lua file. Given a PATH, it lists only the values under it.",
    .example = "rules popup fire --set rules.fire.base=35",
    .fewest_words = 1,
    .most_words = 2,
    .options = (const Option *const[]){&source_option, &set_option, &house_option, NULL},
    .run = run,
};
