#include "cli/command.h"
#include "cli/screen.h"
#include "files/shipped.h"
#include "report/columns.h"
#include "umpire/load.h"

typedef LIST(Game *) Games;

static void write_rule_set(const RuleSet *set, Games games, Text *out) {
    Text heading = {0};
    text_add(&heading, BOLD "%s" PLAIN ": %s " DIM "(%s)" PLAIN, set->id, set->title, set->credit);
    add_wrapped(out, text_string(&heading), 0, 2, screen_width());
    Columns columns = {.indent = 2, .width = screen_width()};
    EACH (each, games) {
        const Game *game = *each;
        if (game->book.set == set) {
            columns_row(&columns, CYAN "%s" PLAIN, game->name);
            columns_cell(&columns, "%s: %s against %s", game->scenario->title, game->sides[0].name,
                         game->sides[1].name);
        }
    }
    columns_write(&columns, out);
    text_clear(&heading);
    text_add(&heading, DIM "Procedures:" PLAIN);
    for (const Procedure *const *procedure = set->procedures; *procedure; procedure++) {
        text_add(&heading, " %s", (*procedure)->name);
    }
    add_wrapped(out, text_string(&heading), 2, 4, screen_width());
    text_add(out, "\n");
    text_free(&heading);
}

static json_t *list_to_json(Games games) {
    json_t *scenarios = json_array();
    json_t *procedures = json_array();
    json_t *sets = json_array();
    EACH (each, games) {
        const Game *game = *each;
        json_array_append_new(scenarios,
                              json_pack("{ss ss ss s[ss]}", "name", game->name, "rules",
                                        game->book.set->id, "title", game->scenario->title, "sides",
                                        game->sides[0].name, game->sides[1].name));
    }
    for (const RuleSet *const *set = rule_sets(); *set; set++) {
        json_array_append_new(sets, json_pack("{ss ss ss}", "id", (*set)->id, "title",
                                              (*set)->title, "credit", (*set)->credit));
        for (const Procedure *const *procedure = (*set)->procedures; *procedure; procedure++) {
            json_array_append_new(procedures, json_string((*procedure)->name));
        }
    }
    return json_pack("{so so so}", "scenarios", scenarios, "procedures", procedures, "rule_sets",
                     sets);
}

static void run(Call *call) {
    Games games = {0};
    for (const ShippedFile *file = shipped_scenarios; file->name; file++) {
        Game *game = load_scenario_text(file->name, file->text, NULL, &call->faults);
        if (game) {
            LIST_ADD(&call->arena, games, game);
        }
    }
    if (call->wants_json) {
        call->json = list_to_json(games);
    } else {
        for (const RuleSet *const *set = rule_sets(); *set; set++) {
            write_rule_set(*set, games, &call->out);
        }
        text_add(&call->out, "Play a scenario with `sandtable play NAME`.\n");
    }
    EACH (game, games) {
        game_free(*game);
    }
}

const Command list_command = {
    .name = "list",
    .usage = "",
    .summary = "List the rule sets, with their scenarios and procedures",
    .example = "list",
    .run = run,
};
