#include "cli/command.h"
#include "files/rule_files.h"
#include "files/sequels.h"
#include "playtest/proving.h"
#include "umpire/load.h"

#include <string.h>

static json_t *values_to_json(const Game *game) {
    json_t *values = json_array();
    EACH (place, game->scenario_places) {
        if (bound_is_a_value(place) && strcmp(place->path, "rules") != 0 &&
            strcmp(place->path, SCRIPT_TEXT_KEY) != 0) {
            json_array_append_new(
                values, json_pack("{ss so}", "path", place->path, "value",
                                  item_to_json(place->field, place->item, &game->book.catalog)));
        }
    }
    return values;
}

static void check_rule_file(Call *call, const Game *game) {
    const RuleSet *set = game->book.set;
    Proof proof = prove_rules(game, &call->faults);
    if (proof.is_sound && call->wants_json) {
        call->json = json_pack("{sb ss ss si si}", "ok", true, "kind", "rule set", "rules", set->id,
                               "games", proof.games, "actions", proof.actions);
    } else if (proof.is_sound) {
        text_add(&call->out, "%s: no faults in %d games of \"%s\", with %d actions.\n",
                 word_tidy(&call->arena, call->words.at[0]), proof.games, set->title,
                 proof.actions);
    }
}

static void run(Call *call) {
    const char *name = call->words.at[0];
    Changes changes = option_changes(call);
    Checked checked;
    if (!load_to_check(name, &changes, &checked, &call->faults)) {
        return;
    }
    if (checked.game && !sequels_gather_beside(checked.game, name, &call->faults)) {
        game_free(checked.game);
        return;
    }
    if (checked.game && is_rule_file(name)) {
        check_rule_file(call, checked.game);
        game_free(checked.game);
        return;
    }
    const Game *game = checked.game;
    if (game && !rule_set_is_shipped(checked.set) && !prove_rules(game, &call->faults).is_sound) {
        game_free(checked.game);
        return;
    }
    if (call->wants_json) {
        call->json =
            json_pack("{sb ss ss so*}", "ok", true, "kind", game ? "scenario" : "house rules",
                      "rules", checked.set->id, "values", game ? values_to_json(game) : NULL);
    } else if (game) {
        text_add(&call->out, "%s: no faults. \"%s\" is a %s scenario, %s against %s.\n",
                 word_tidy(&call->arena, name), game->scenario->title, checked.set->id,
                 game->sides[0].name, game->sides[1].name);
    } else {
        text_add(&call->out, "%s: no faults. These are house rules for %s.\n",
                 word_tidy(&call->arena, name), checked.set->id);
    }
    game_free(checked.game);
}

const Command check_command = {
    .name = "check",
    .usage = "FILE",
    .summary = "Check a scenario, house rules or a rule file, and list every fault",
    .details = "Rules in Lua are also played for a moment, to find errors, dead ends and games "
               "that never end.",
    .example = "check my-raid.yaml",
    .fewest_words = 1,
    .most_words = 1,
    .options = (const Option *const[]){&set_option, &house_option, NULL},
    .run = run,
};
