#include "cli/command.h"
#include "umpire/next_game.h"

static void run(Call *call) {
    Umpire *umpire = umpire_resume(call->words.at[0], false, &call->faults);
    Text yaml = {0};
    Game *next = umpire ? story_next_game(umpire, &yaml, &call->faults) : NULL;
    if (next && call->wants_json) {
        call->json = JSON_OBJECT({"title", json_text(next->scenario->title)},
                                 {"yaml", json_text(text_string(&yaml))});
    } else if (next) {
        text_add(&call->out, "%s", text_string(&yaml));
    }
    text_free(&yaml);
    game_free(next);
    umpire_free(umpire);
}

const Command next_command = {
    .name = "next",
    .usage = "SAVE",
    .summary = "Print the scenario that follows a finished game, with its survivors",
    .details = "What it prints stands alone: it holds the story so far, and the games that may "
               "still follow. To go on without a file, give the save to `play`.",
    .example = "next first.sandtable > second.yaml",
    .fewest_words = 1,
    .most_words = 1,
    .run = run,
};
