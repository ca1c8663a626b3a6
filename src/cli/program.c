// From a command line to an exit status.
#include "cli/command.h"
#include "cli/screen.h"
#include "game/failure.h"
#include "platform/file.h"
#include "report/game_json.h"
#include "report/units_shown.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { EXIT_FAILED = 1, EXIT_BAD_INPUT = 2 };

const Command *const program_commands[] = {
    &serve_command,
    &play_command,
    &next_command,
    &show_command,
    &verify_command,
    &simulate_command,
    &sweep_command,
    &balance_command,
    &merge_command,
    &train_command,
    &roll_command,
    &odds_command,
    &resolve_command,
    &list_command,
    &rules_command,
    &new_command,
    &generate_command,
    &check_command,
    &import_command,
    &export_command,
    &schema_command,
    &print_command,
    NULL,
};

static const Command *find_command(Call *call, const char *name) {
    Strings names = {0};
    for (const Command *const *command = program_commands; *command; command++) {
        if (words_match((*command)->name, name) && *name != '-') {
            return *command;
        }
        LIST_ADD(&call->arena, names, (*command)->name);
    }
    Text hint = {0};
    word_suggest(&hint, name, names.at, names.count);
    fault(&call->faults, "there is no command '%s'%s", word_tidy(&call->arena, name),
          text_finish(&hint, &call->arena));
    return NULL;
}

static void explain(Call *call) {
    help_write_command(call->command, &call->out);
    if (call->command->explain) {
        call->command->explain(call);
    }
}

static void run_command(Call *call, int count, char **arguments) {
    const Command *command = call->command;
    bool read = options_read(call, count, arguments);
    call->wants_json = option_is_given(call, &json_option);
    call->units = option_units(call);
    show_lengths_in(call->wants_json ? IN_INCHES : call->units);
    if (!read || call->faults.errors > 0) {
        return;
    }
    if (option_is_given(call, &help_option)) {
        explain(call);
    } else if (call->words.count < command->fewest_words) {
        fault(&call->faults, "usage: sandtable %s %s\nfor example: sandtable %s", command->name,
              command->usage, command->example);
    } else if (call->words.count > command->most_words) {
        fault(&call->faults, "'%s' is more than was expected\nusage: sandtable %s %s",
              word_tidy(&call->arena, call->words.at[command->most_words]), command->name,
              command->usage);
    } else {
        command->run(call);
    }
    // Whatever was worked out from rules that failed is not to be believed.
    if (!report_rules_failure(&call->faults)) {
        text_clear(&call->out);
        json_decref(call->json);
        call->json = NULL;
    }
}

static void dispatch(Call *call, int count, char **arguments) {
    const char *first = count > 1 ? arguments[1] : "help";
    bool wants_help = !strcmp(first, "help") || !strcmp(first, "--help") || !strcmp(first, "-h");
    if (strcmp(first, "--version") == 0) {
        text_add(&call->out, "sandtable %s\n", SANDTABLE_VERSION);
    } else if (wants_help && count <= 2) {
        help_write_overview(program_commands, &call->out);
    } else {
        call->command = find_command(call, wants_help ? arguments[2] : first);
        if (call->command && wants_help) {
            explain(call);
        } else if (call->command) {
            run_command(call, count - 1, arguments + 1);
        }
    }
}

static void report(Call *call) {
    const Faults *faults = &call->faults;
    Text lines = {0};
    faults_write(faults, &lines);
    fputs(words_shown(&call->arena, text_string(&lines)), stderr);
    text_free(&lines);
    if (call->wants_json && faults->errors > 0) {
        call->json = call->json ? call->json : json_pack("{sb}", "ok", false);
        json_object_set_new(call->json, "errors", faults_to_json(faults, false));
    }
    if (call->json && faults->list.count > faults->errors) {
        json_object_set_new(call->json, "warnings", faults_to_json(faults, true));
    }
    if (call->json) {
        screen_print_json(call->json);
    } else {
        screen_print(&call->out);
    }
}

int run_program(int count, char **arguments) {
    Call call = {0};
    files_begin_run();
    dispatch(&call, count, arguments);
    files_end_run();
    report(&call);
    show_lengths_in(IN_INCHES);
    int status = call.faults.errors == 0 ? 0 : call.faults.system ? EXIT_FAILED : EXIT_BAD_INPUT;
    if (ferror(stdout)) {
        fprintf(stderr, "standard output could not be written: %s\n", strerror(errno));
        status = EXIT_FAILED;
    }
    text_free(&call.out);
    faults_free(&call.faults);
    arena_free(&call.arena);
    return status;
}
