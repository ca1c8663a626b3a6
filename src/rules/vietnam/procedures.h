// The throws of the rule book. The game, `resolve` and `odds` all make them here.
#pragma once

#include "game/procedure.h"
#include "rules/vietnam/values.h"

#define D6 handful_of(1, 6)

typedef struct MotivateInput {
    Type type;
    bool vehicle, commander_near, communicated, pinned, panicking, no_leader;
    int handicap;
} MotivateInput;
typedef struct MotivateResult {
    int score, needed;
    bool motivated;
} MotivateResult;
MotivateResult vietnam_motivate(const Values *rules, Dice *dice, const MotivateInput *in);

typedef struct MoveInput {
    bool bad_going;
} MoveInput;
typedef struct MoveResult {
    int inches;
} MoveResult;
MoveResult vietnam_pace(const Values *rules, Dice *dice, const MoveInput *in);

typedef struct FireInput {
    int points;
    Type type;
    Decimal range; // metres
    Posture target;
    Control activity;
    bool veteran, unspotted, sniper;
    int handicap;
} FireInput;
typedef struct FireResult {
    int row, chance, hits, counters;
} FireResult;
FireResult vietnam_volley(const Values *rules, Dice *dice, const FireInput *in);

// The chance that the volley would have, for a player to weigh.
int vietnam_volley_chance(const Values *rules, const FireInput *in);

// One man's throw, as hits are placed.
bool vietnam_hit_falls(const Values *rules, Dice *dice);

typedef struct HitsInput {
    int men, hits;
} HitsInput;
typedef struct HitsResult {
    int casualties, first_hit, passed_on;
} HitsResult;
HitsResult vietnam_place_hits(const Values *rules, Dice *dice, const HitsInput *in);

typedef struct ReactionInput {
    Officer officer;
    bool veteran, trench;
    int counters;
} ReactionInput;
typedef struct ReactionResult {
    int score;
    Reaction reaction;
} ReactionResult;
ReactionResult vietnam_react(const Values *rules, Dice *dice, const ReactionInput *in);

// Each array is by Role.
typedef struct MeleeInput {
    int men[2], rifles[2];
    bool veteran[2], trench;
} MeleeInput;
typedef struct MeleeResult {
    Decimal score[2];
    Role winner;
    int losses[2];
} MeleeResult;
MeleeResult vietnam_melee(const Values *rules, Dice *dice, const MeleeInput *in);

// The same, with each side throwing its own dice.
MeleeResult vietnam_melee_between(const Values *rules, Dice *dice, const MeleeInput *in,
                                  const int throwers[2]);

typedef struct DeterminationInput {
    bool veteran, heavy_casualties, no_officer;
} DeterminationInput;
typedef struct DeterminationResult {
    int score;
    Decision decision;
} DeterminationResult;
DeterminationResult vietnam_determine(const Values *rules, Dice *dice,
                                      const DeterminationInput *in);

typedef struct AntiTankInput {
    int factor;
    Decimal range; // metres
    Armour armour;
    bool flank, flying;
} AntiTankInput;
typedef struct AntiTankResult {
    int score;
    bool knocked_out;
} AntiTankResult;
AntiTankResult vietnam_anti_tank(const Values *rules, Dice *dice, const AntiTankInput *in);

// What the die must show.
int vietnam_anti_tank_needs(const Values *rules, const AntiTankInput *in);

typedef struct SupportResult {
    int score, delay;
    bool granted;
} SupportResult;
typedef struct ArtilleryInput {
    bool repeat, observer, militia, panicking;
} ArtilleryInput;
SupportResult vietnam_request_artillery(const Values *rules, Dice *dice, const ArtilleryInput *in);
typedef struct AirInput {
    bool veteran_officer, elite, pinned;
} AirInput;
SupportResult vietnam_request_air(const Values *rules, Dice *dice, const AirInput *in);

typedef struct AccuracyInput {
    bool registered, aircraft;
} AccuracyInput;
typedef struct AccuracyResult {
    bool on_target;
    int direction; // a Deviation, or NONE
    Decimal inches;
} AccuracyResult;
AccuracyResult vietnam_accuracy(const Values *rules, Dice *dice, const AccuracyInput *in);

typedef struct BarrageInput {
    int men;
    Protection protection;
    bool heavy;
} BarrageInput;
typedef struct BarrageResult {
    int casualties;
} BarrageResult;
BarrageResult vietnam_barrage(const Values *rules, Dice *dice, const BarrageInput *in);

// One man's throw under that barrage.
bool vietnam_shell_falls(const Values *rules, Dice *dice, const BarrageInput *in);

typedef enum Injury { INJURY_FATAL, INJURY_WOUND } Injury;
typedef struct FateInput {
    Cause cause;
} FateInput;
typedef struct FateResult {
    Injury fate;
} FateResult;
FateResult vietnam_fate(const Values *rules, Dice *dice, const FateInput *in);

typedef struct MoraleInput {
    Type type;
    bool veteran, trench, won_assault, leaders_lost, heavy_casualties;
    int counters;
} MoraleInput;
typedef struct MoraleResult {
    int score;
    Morale state;
} MoraleResult;
MoraleResult vietnam_morale(const Values *rules, Dice *dice, const MoraleInput *in);

PanicAction vietnam_panic_action(const Values *rules, Dice *dice);

// Plain throws of one die against a rule value, with the words for passing and for failing.
bool vietnam_throw_at_least(Dice *dice, const char *label, int modifier, const int *needed,
                            const char *pass, const char *fail);
bool vietnam_throw_at_most(Dice *dice, const char *label, const int *most, const char *pass,
                           const char *fail);

// procedure_list.c
extern const Procedure vietnam_fire_procedure, vietnam_assault_procedure,
    vietnam_anti_tank_procedure, vietnam_artillery_procedure, vietnam_air_procedure;
extern const Procedure *const vietnam_procedures[];
