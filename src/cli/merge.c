#include "cli/simulating.h"
#include "platform/file.h"
#include "playtest/shard.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool has_more(FILE *file) {
    int next;
    do {
        next = getc(file);
    } while (isspace(next));
    return ungetc(next, file) != EOF;
}

static void merge_file(Merger *merger, const char *path, Faults *faults) {
    bool is_piped = strcmp(path, "-") == 0;
    Origin origin = {.file = is_piped ? "standard input" : path};
    FILE *file = is_piped ? stdin : input_open(path, faults);
    if (!file) {
        return;
    }
    do {
        json_t *result = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL);
        merger_add(merger, json_object_get(result, "shard"), origin, faults);
        json_decref(result);
    } while (faults->errors == 0 && has_more(file));
    if (!is_piped) {
        fclose(file);
    }
}

static void run(Call *call) {
    Merger merger = {0};
    for (int i = 0; i < call->words.count && call->faults.errors == 0; i++) {
        merge_file(&merger, call->words.at[i], &call->faults);
    }
    if (call->faults.errors == 0 && merger_is_whole(&merger, &call->faults)) {
        simulation_report(call, &merger.simulation, &merger.tally);
    }
    merger_free(&merger);
}

const Command merge_command = {
    .name = "merge",
    .usage = "FILE...",
    .summary = "Add up the shards of a simulation",
    .details = "Each file holds what `simulate --shard` printed, once or more, and - is standard "
               "input. The result is exactly that of one run.",
    .example = "merge part-1.json part-2.json",
    .fewest_words = 1,
    .most_words = MOST_SHARDS,
    .options = (const Option *const[]){NULL},
    .run = run,
};
