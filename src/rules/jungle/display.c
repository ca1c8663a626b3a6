// How the fight is shown on a screen.
#include "game/table_source.h"
#include "rules/jungle/chapters.h"
#include "rules/jungle/table.h"

static const EventStyle events[] = {
    {"move", SHOW_MOVE},
    {"shift", SHOW_MOVE},
    {"charge", SHOW_MOVE, WEIGHT_NOTABLE},
    {"run", SHOW_MOVE, WEIGHT_NOTABLE, "runs"},
    {"shoot", SHOW_FIRE, WEIGHT_NOTABLE},
    {"load", SHOW_NOTE, WEIGHT_SLIGHT, "loads"},
    {"motivate", SHOW_NOTE, WEIGHT_SLIGHT, "urged on"},
    {"trap", SHOW_INCOMING, WEIGHT_NOTABLE, "a trap"},
    {"fight", SHOW_FIGHT, WEIGHT_NOTABLE},
    {"foothold", SHOW_RESULT, WEIGHT_NOTABLE, "a foothold"},
    {"casualty", SHOW_DOWN, WEIGHT_GRAVE, "down"},
    {"under_fire", SHOW_SHAKEN, WEIGHT_NOTABLE, "under fire"},
    {"sighted", SHOW_NOTE, WEIGHT_NOTABLE, "in view"},
    {"surprise", SHOW_NOTHING},
    {"ball", SHOW_NOTHING},
    {"split", SHOW_NOTHING},
    {"massed", SHOW_NOTE, WEIGHT_NOTABLE},
    {"morale", SHOW_NOTE, WEIGHT_NOTABLE},
    {"objective", SHOW_NOTE, WEIGHT_GRAVE},
    {0},
};

static const EventStyle throws[] = {
    {"shot", SHOW_THROW},
    {"target's throw", SHOW_THROW},
    {"trap", SHOW_THROW},
    {"fight", SHOW_THROW},
    {0},
};

static const OddsPhrase odds[] = {
    {&jungle_volley_procedure, "casualties", 1, INT_MAX, "to put a man down"},
    {&jungle_volley_procedure, "casualties", 2, INT_MAX, "for two or more"},
    {&jungle_round_shot_procedure, "casualties", 1, INT_MAX, "to put a man down"},
    {&jungle_round_shot_procedure, "casualties", 2, INT_MAX, "for two or more"},
    TASK_ODDS,
    {0},
};

// A charge that no urging could bring home. Where it is judged by eye, nothing may give that away.
static bool is_futile(const Play *play, const Action *action) {
    Battle battle = battle_of(play);
    if (action->verb != VERB_CHARGE || !play_has_map(play) || !battle.plan->options.measuring) {
        return false;
    }
    const struct MovementValues *movement = &battle.rules->movement;
    Band band = jungle_band(&battle, action->actor);
    Band enemy = jungle_band(&battle, action->target);
    Length furthest = max_int(movement->character, movement->group) + movement->charge +
                      movement->most_points * movement->per_point + movement->charge_with;
    return map_gap(play, PIECES(band), PIECES(enemy)).length > furthest;
}

const Display jungle_display = {events, throws, odds, .is_futile = is_futile, .uses_sight = true};
