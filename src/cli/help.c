#include "base/field_text.h"
#include "cli/command.h"
#include "cli/screen.h"
#include "report/columns.h"

static int help_width(void) {
    return min_int(screen_width(), 100);
}

void help_write_overview(const Command *const *commands, Text *out) {
    text_add(out, BOLD "Sandtable" PLAIN
                       ": an umpire, an opponent and a playtester for tabletop wargames.\n\n"
                       "Usage: sandtable COMMAND [OPTIONS]\n\n");
    Columns columns = {.indent = 2, .width = help_width()};
    for (; *commands; commands++) {
        columns_row(&columns, BOLD "%s" PLAIN, (*commands)->name);
        columns_cell(&columns, "%s", (*commands)->summary);
    }
    columns_write(&columns, out);
    text_add(out, "\nEach command has --help. For example, to start:\n"
                  "  sandtable play prison-raid\n");
}

static void add_option(Columns *columns, const Option *option) {
    columns_row(columns, BOLD "--%s" PLAIN " %s", option->name,
                option->argument ? option->argument : "");
    columns_cell(columns, "%s%s", option->help,
                 option->repeats && option->argument ? " (may be repeated)" : "");
}

void help_write_command(const Command *command, Text *out) {
    text_add(out, "Usage: sandtable " BOLD "%s" PLAIN " %s%s[OPTIONS]\n\n", command->name,
             command->usage, *command->usage ? " " : "");
    Text about = {0};
    text_add(&about, "%s. %s", command->summary, command->details ? command->details : "");
    add_wrapped(out, text_string(&about), 0, 0, help_width());
    text_free(&about);
    text_add(out, "\n");
    Columns columns = {.indent = 2, .width = help_width()};
    for (const Option *const *option = command->options; option && *option; option++) {
        add_option(&columns, *option);
    }
    add_option(&columns, &units_option);
    add_option(&columns, &json_option);
    add_option(&columns, &help_option);
    columns_write(&columns, out);
    text_add(out, "\nExample:\n  sandtable %s\n", command->example);
}

static void add_fields(Columns *columns, const Record *record, const Catalog *catalog,
                       bool are_inputs) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (field->flatten) {
            add_fields(columns, field->record, catalog, are_inputs);
            continue;
        }
        Text about = {0};
        text_add(&about, "%s", field->help ? field->help : "");
        if (are_inputs || field->kind == FIELD_WORD) {
            text_separate(&about, ": ");
            text_add(&about, "%s", field->shape == SHAPE_ONE ? "" : "a list, each ");
            field_describe(field, catalog, &about);
        }
        if (are_inputs && (field->fallback || field_is_required(field))) {
            text_add(&about, " (%s%s)", field->fallback ? "by default " : "required",
                     field->fallback ? field->fallback : "");
        }
        columns_row(columns, BOLD "%s" PLAIN, field_name_in(field, catalog));
        columns_cell(columns, "%s", text_string(&about));
        text_free(&about);
    }
}

void help_write_procedure(const Procedure *procedure, const Catalog *catalog, Text *out) {
    Columns columns = {.indent = 2, .width = help_width()};
    text_add(out, "\n" BOLD "%s" PLAIN ": %s\n", procedure->name, procedure->help);
    if (procedure->input) {
        text_add(out, "\nInputs, such as `%s`:\n", procedure->example);
        add_fields(&columns, procedure->input, catalog, true);
        columns_write(&columns, out);
    }
    text_add(out, "\nResults:\n");
    add_fields(&columns, procedure->result, catalog, false);
    columns_write(&columns, out);
}
