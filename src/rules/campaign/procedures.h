// The throws of the rule book. The campaign, `resolve` and `odds` all make them here.
#pragma once

#include "game/procedure.h"
#include "rules/campaign/values.h"

#define D(sides) handful_of(1, sides)

typedef struct PatrolInput {
    int fcr;
    bool vehicle;
} PatrolInput;
typedef struct PatrolResult {
    PatrolEvent event;
    int discovered; // NONE where nothing is there to discover
    int sniper_hits, guards;
    Decimal tiredness;
} PatrolResult;
PatrolResult campaign_patrol(const Values *rules, Dice *dice, const PatrolInput *in);

typedef struct NightResult {
    NightEvent event;
    int second_event; // or NONE
    int sniper_hits, shells;
    Decimal tiredness;
} NightResult;
NightResult campaign_night(const Values *rules, Dice *dice);

// What alertness forbids.
typedef struct Restraint {
    bool small, no_main_force, no_traps;
} Restraint;

typedef struct Band {
    Reason reason;
    int row;
    Kind kind;
    int men, traps;
    Quality quality;
    int heavy_weapons;
} Band;
Band campaign_contact(const Values *rules, Dice *dice, const Restraint *restraint);

// The part of a contact that follows from its row, which is held within the table.
Band campaign_band_of_row(const Values *rules, Dice *dice, int row, const Restraint *restraint);

typedef struct Count {
    int count;
} Count;
Count campaign_heavy_weapon(const Values *rules, Dice *dice); // gives a HeavyKind
Count campaign_trap_density(const Values *rules, Dice *dice, const Count *traps);

typedef struct BaseTurn {
    BaseEvent event;
    bool active;
    int sniper_hits, sappers;
} BaseTurn;
BaseTurn campaign_base_turn(const Values *rules, Dice *dice, const BaseTurn *before);

typedef struct Guard {
    int men;
    Alert alert;
} Guard;
int campaign_sentries(const Values *rules, const Guard *guard);

typedef enum Creep { SAPPER_SUCCEEDS, SAPPER_LIES_STILL, SAPPER_SEEN } Creep;
typedef struct Watch {
    Alert alert;
    int handicap;
} Watch;
Count campaign_sapper(const Values *rules, Dice *dice, const Watch *watch); // gives a Creep

const TiredRow *campaign_tired_row(const Values *rules, Decimal tiredness);
const MoodRow *campaign_mood_row(const Values *rules, int reaction);

typedef struct Flag {
    bool yes;
} Flag;
Flag campaign_unrest(const Values *rules, Dice *dice, const Count *alertness); // in hundredths
Count campaign_incident(const Values *rules, Dice *dice);                      // gives an Act

typedef struct InterceptInput {
    int reaction, points;
    bool town;
} InterceptInput;
Flag campaign_intercept(const Values *rules, Dice *dice, const InterceptInput *in);

typedef struct Flight {
    Quality quality;
    int fcr;
    bool ambushed;
} Flight;
Flag campaign_slip_away(const Values *rules, Dice *dice, const Flight *in);

Count campaign_intelligence(const Values *rules, Dice *dice); // gives a Finding

typedef enum Position { GIVEN_AWAY, POSITION_SET, CULPRIT } Position;
typedef struct AmbushResult {
    Position position;
    int row; // or NONE
} AmbushResult;
AmbushResult campaign_ambush(const Values *rules, Dice *dice, const Count *reaction);

Count campaign_prisoner(const Values *rules, Dice *dice); // gives a Telling
Count campaign_replacements(const Values *rules, Dice *dice, const Count *missing);

// One die against a rule value, with the words for passing and for failing.
bool campaign_reaches(Dice *dice, const char *label, Handful handful, const int *needed,
                      const char *pass, const char *fail);

// procedure_list.c
extern const char *const campaign_creep_words[], *const campaign_position_words[];
extern const Procedure *const campaign_procedures[];
extern const Procedure campaign_slip_away_procedure;
