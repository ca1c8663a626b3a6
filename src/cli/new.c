#include "cli/command.h"
#include "files/shipped.h"

static void run(Call *call) {
    const ShippedFile *file = find_scenario(call->words.at[0], &call->faults);
    if (file && call->wants_json) {
        call->json = json_pack("{ss ss}", "name", file->name, "yaml", file->text);
    } else if (file) {
        text_add(&call->out, "%s", file->text);
    }
}

const Command new_command = {
    .name = "new",
    .usage = "SCENARIO",
    .summary = "Print a shipped scenario, with its comments, to start your own from",
    .example = "new prison-raid > my-raid.yaml",
    .fewest_words = 1,
    .most_words = 1,
    .run = run,
};
