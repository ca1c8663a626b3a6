#include "cli/command.h"
#include "files/document.h"
#include "import/draft.h"
#include "report/roster_csv.h"
#include "umpire/load.h"

static const Option side_option = {"side", "SIDE", "whose roster (the first side's by default)"};

static void run(Call *call) {
    Game *game = load_scenario(call->words.at[0], NULL, &call->faults);
    if (!game) {
        return;
    }
    const char *name = option_text(call, &side_option);
    int side = name ? find_side(call, &side_option, game, name, NULL) : 0;
    const Field *list = roster_list(game->book.set, option_text(call, &list_option), &call->faults);
    if (call->faults.errors == 0) {
        Text yaml = {0};
        document_write(game->document, ALL_HOUSE, &yaml);
        json_t *draft = draft_read(game->name, yaml.bytes, yaml.length, &call->faults);
        json_t *entries = json_object_get(
            json_array_get(json_object_get(draft, "sides"), (size_t)side), list->name);
        roster_write_csv(entries, list, &call->out);
        call->json = call->wants_json ? json_pack("{so}", "figures",
                                                  entries ? json_incref(entries) : json_array())
                                      : NULL;
        json_decref(draft);
        text_free(&yaml);
    }
    game_free(game);
}

const Command export_command = {
    .name = "export",
    .usage = "SCENARIO",
    .summary = "Print a side's roster as CSV, for a spreadsheet",
    .example = "export sniper-patrol",
    .fewest_words = 1,
    .most_words = 1,
    .options = (const Option *const[]){&side_option, &list_option, NULL},
    .run = run,
};
