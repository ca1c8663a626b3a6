// Every throw of the game.
#pragma once

#include "game/procedure.h"
#include "rules/popup/values.h"

enum { MOST_IN_FIGHT = 2, MOST_MEN = 100, MOST_SQUADS = 250 };

// The turn's time, after one more cycle.
int popup_spend_time(const Values *rules, Dice *dice, int elapsed);

static inline bool popup_turn_is_over(const Values *rules, int elapsed) {
    return elapsed > rules->turn.length;
}

typedef struct RoughResult {
    bool entered;
} RoughResult;
RoughResult popup_rough(const Values *rules, Dice *dice);

typedef struct EncounterInput {
    int roster;
} EncounterInput;

typedef struct Encounter {
    int squads;
    int first_squad, second_squad; // places on the roster, from 1
    int machine_guns;
    bool enemy_first;
    bool has_gun[MOST_IN_FIGHT];
} Encounter;
Encounter popup_encounter(const Values *rules, Dice *dice, const EncounterInput *input);

// Throws for the machine guns and the first shot of squads that are known to be there.
void popup_arm(const Values *rules, Dice *dice, Encounter *encounter);

typedef struct FireInput {
    int men;
    bool machine_gun, cover;
} FireInput;

typedef struct FireResult {
    int chance;
    bool hit;
} FireResult;
FireResult popup_fire(const Values *rules, Dice *dice, const FireInput *in);

typedef struct DecideInput {
    int own_men, enemy_men, own_losses, enemy_losses;
} DecideInput;

typedef struct DecideResult {
    int own_score, enemy_score;
    Victor winner;
} DecideResult;
DecideResult popup_decide(const Values *rules, Dice *dice, const DecideInput *in);

typedef struct Fighter {
    int men;
    bool machine_gun;
    int thrower;
} Fighter;
typedef SHORT_LIST(Fighter, MOST_IN_FIGHT) Fighters;

typedef struct Fight {
    Fighters own, enemy;
    bool cover, enemy_first;
} Fight;

typedef struct FightResult {
    int own_losses, enemy_losses;
    Victor winner;
} FightResult;

// Takes the casualties out of the fight's squads.
FightResult popup_fight(const Values *rules, Dice *dice, Fight *fight);

typedef struct FirefightInput {
    SHORT_LIST(int, MOST_IN_FIGHT) own, enemy;
    int machine_guns;
    bool cover, enemy_first;
} FirefightInput;

// A command goes for a site that the enemy is known to hold.
typedef struct Assault {
    SHORT_LIST(int, MOST_IN_FIGHT) own, enemy;
    int own_machine_guns, machine_guns;
    bool rough;
} Assault;

typedef struct WoundResult {
    Diagnosis fate;
} WoundResult;
WoundResult popup_wound(const Values *rules, Dice *dice);

extern const Procedure popup_firefight_procedure, popup_assault_procedure;
extern const Procedure *const popup_procedures[];
