#include "base/field_text.h"
#include "cli/command.h"
#include "cli/screen.h"
#include "dice/typed.h"
#include "files/load.h"
#include "files/rule_files.h"
#include "report/columns.h"
#include "report/view_json.h"
#include "report/view_text.h"

#include <inttypes.h>

static void write_result(const ProcedureCall *made, const Log *log, Text *out) {
    const Record *record = made->procedure->result;
    text_add(out, BOLD "%s" PLAIN ": %s\n", made->procedure->name, made->procedure->help);
    events_write(log->events, screen_width(), out);
    text_add(out, "\n");
    Columns columns = {0};
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        Text value = {0};
        field_spell_all(field, made->result, &log->book->catalog, &value);
        columns_row(&columns, "%s", field_name_in(field, &log->book->catalog));
        columns_cell(&columns, BOLD "%s" PLAIN, text_string(&value));
        text_free(&value);
    }
    columns_write(&columns, out);
}

static void resolve(Call *call, const Procedure *procedure, const Rulebook *book) {
    ProcedureCall made = {procedure, book->values,
                          procedure_read_input(procedure, call->words.at + 1, call->words.count - 1,
                                               book->values, &book->catalog, &call->arena,
                                               &call->faults),
                          arena_zeroed(&call->arena, 1, procedure->result->size)};
    const char *faces = option_text(call, &faces_option);
    Dice dice = dice_seeded(option_seed(call));
    Log log = {&call->arena, book};
    log_listen(&log, &dice);
    if (call->faults.errors > 0) {
        return;
    }
    if (!faces) {
        procedure_call(&dice, &made);
    } else if (!typed_run(&dice, faces, procedure_call, &made, &call->faults)) {
        return;
    }
    if (call->wants_json) {
        call->json = json_pack("{ss so so so}", "procedure", procedure->name, "result",
                               record_to_json(procedure->result, made.result, &book->catalog),
                               "working", events_to_json(log.events, NULL, &book->catalog), "seed",
                               faces ? json_null() : seed_to_json(dice.seed));
        return;
    }
    write_result(&made, &log, &call->out);
    if (!faces && dice.lone_count > 0) {
        text_add(&call->out, DIM "Seed %" PRIu64 PLAIN "\n", dice.seed);
    }
}

static void run(Call *call) {
    const RuleSet *set = NULL;
    const Procedure *procedure = procedure_open(call->words.at[0], &set, &call->faults);
    Changes changes = option_changes(call);
    Rulebook book = {0};
    if (procedure && load_rules(&book, set, &changes, &call->faults)) {
        book.catalog.units = call->units;
        resolve(call, procedure, &book);
    }
    rulebook_free(&book);
    script_release(set);
}

static void explain(Call *call) {
    const RuleSet *set = NULL;
    const Procedure *procedure =
        call->words.count > 0 ? procedure_open(call->words.at[0], &set, &call->faults) : NULL;
    Rulebook book = {0};
    if (procedure && load_rules(&book, set, NULL, &call->faults)) {
        book.catalog.units = call->units;
        help_write_procedure(procedure, &book.catalog, &call->out);
    }
    rulebook_free(&book);
    script_release(set);
}

const Command resolve_command = {
    .name = "resolve",
    .usage = "PROCEDURE [NAME=VALUE]...",
    .summary = "Run one procedure of a rule set, and show the working",
    .details = "`sandtable list` names the procedures, and `sandtable resolve PROCEDURE --help` "
               "describes one. A bare NAME means yes, and a list is written with commas.",
    .example = "resolve popup.fire men=5 cover --dice 46",
    .fewest_words = 1,
    .most_words = 100,
    .options =
        (const Option *const[]){&faces_option, &seed_option, &set_option, &house_option, NULL},
    .run = run,
    .explain = explain,
};
