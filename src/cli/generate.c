#include "cli/screen.h"
#include "cli/simulating.h"
#include "files/document.h"
#include "files/rule_files.h"
#include "generate/writing.h"
#include "platform/file.h"
#include "report/generated.h"

static const Option size_option = {"size", "SIZE", "small, medium or large (medium by default)"};
static const Option mission_option = {"mission", "NAME", "by default, one is drawn"};
static const Option roster_option = {"roster", "FILE",
                                     "your own force, in CSV or TSV, as the first side"};
static const Option tables_option = {"tables", "FILE", "draw on these, and not the shipped tables"};
static const Option missions_option = {"missions", NULL, "only list the missions"};
static const Option source_option = {"source", NULL,
                                     "only print the shipped tables, to copy and change"};

static const Node *read_roster(Call *call, const Tables *tables) {
    const char *path = option_text(call, &roster_option);
    const char *encoding = option_text(call, &encoding_option);
    const Node *roster = NULL;
    Text bytes = {0};
    if (!path && encoding) {
        fault(&call->faults, "--encoding is for a --roster");
    } else if (path && file_read(path, LARGEST_DOCUMENT, &bytes, &call->faults)) {
        RosterFile file = {path, text_string(&bytes), bytes.length, {encoding, "--encoding"}};
        roster = roster_for_tables(tables, file, &call->arena, &call->faults);
    }
    text_free(&bytes);
    return roster;
}

static void generate(Call *call, const Tables *tables) {
    Generation generation = {{tables, option_seed(call), .roster = read_roster(call, tables),
                              .threads = option_int(call, &threads_option, 1, MOST_THREADS, 0)}};
    wishes_choose(&generation.wishes, option_text(call, &size_option),
                  option_text(call, &mission_option), &call->faults);
    if (call->faults.errors > 0) {
        return;
    }
    generation.wishes.monitor = progress_bar_begin(call);
    generation_advance(&generation, (Slice){0});
    progress_bar_end(generation.wishes.monitor);
    copy_faults(&call->faults, &generation.faults);
    if (generation_has_scenario(&generation)) {
        text_add(&call->out, "%s", text_string(&generation.yaml));
        call->json = call->wants_json ? generation_to_json(&generation) : NULL;
    }
    generation_free(&generation);
}

static void print_source(Call *call, const RuleSet *set) {
    const char *source = tables_shipped(set, &call->faults);
    if (source) {
        text_add(&call->out, "%s", source);
        call->json = call->wants_json ? JSON_OBJECT({"yaml", json_text(source)}) : NULL;
    }
}

static void use_tables(Call *call, const RuleSet *set) {
    const Tables *tables =
        tables_read(set, option_text(call, &tables_option), &call->arena, &call->faults);
    if (tables && option_is_given(call, &missions_option)) {
        missions_write(tables, screen_width(), &call->out);
        call->json = call->wants_json ? missions_to_json(tables) : NULL;
    } else if (tables && (!tables->is_users || tables_check(tables, &call->faults))) {
        generate(call, tables);
    }
}

static void run(Call *call) {
    const RuleSet *set = rule_set_open(call->words.at[0], (Origin){0}, &call->faults);
    if (set && option_is_given(call, &source_option)) {
        print_source(call, set);
    } else if (set) {
        use_tables(call, set);
    }
    script_release(set);
}

const Command generate_command = {
    .name = "generate",
    .usage = "RULES",
    .summary = "Print a new scenario, playtested until it is fair",
    .details =
        "It draws ground, forces, a mission and a twist or two, and has the scripted players "
        "try them. It adjusts the enemy and the prizes until the game is even, and confirms "
        "that on fresh dice. A solo raid is set to be won two times in three.",
    .example = "generate sangin --size small --seed 7",
    .fewest_words = 1,
    .most_words = 1,
    .options = (const Option *const[]){&seed_option, &size_option, &mission_option, &roster_option,
                                       &encoding_option, &tables_option, &missions_option,
                                       &source_option, &threads_option, NULL},
    .run = run,
};
