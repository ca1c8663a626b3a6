#include "umpire/load.h"

#include "umpire/engagement.h"

bool load_battles(Game *game, Faults *faults) {
    int errors = faults->errors;
    game->fight = battle_fight;
    battle_check_mappings(game, faults);
    return faults->errors == errors;
}

static Game *with_battles(Game *game, Faults *faults) {
    if (game && !load_battles(game, faults)) {
        game_free(game);
        return NULL;
    }
    return game;
}

Game *load_scenario(const char *name, const Changes *changes, Faults *faults) {
    return with_battles(scenario_read(name, changes, faults), faults);
}

Game *load_scenario_text(const char *name, const char *text, const Changes *changes,
                         Faults *faults) {
    return with_battles(scenario_read_text(name, text, changes, faults), faults);
}

Game *load_changed(const Game *game, const Changes *changes, Faults *faults) {
    return with_battles(scenario_read_again(game, changes, faults), faults);
}

Game *load_copy(const Game *game) {
    Faults faults = {0};
    Game *copy = load_changed(game, NULL, &faults);
    assert(copy);
    faults_free(&faults);
    return copy;
}

bool load_to_check(const char *name, const Changes *changes, Checked *checked, Faults *faults) {
    int errors = faults->errors;
    scenario_or_rules_read(name, changes, checked, faults);
    checked->game = with_battles(checked->game, faults);
    return faults->errors == errors;
}
