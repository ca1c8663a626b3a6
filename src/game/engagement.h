// What passes between a campaign and the rule sets that its battles are fought under. The campaign
// only describes a battle, and waits for the report.
#pragma once

#include "game/game.h"

enum { MOST_ENGAGED = 200, MOST_GRADES = 8, MOST_TRAPPED = 12 };

// How one side of an engagement is written in a rule set's scenario. docs/rules/campaign.md lists
// the $words that each template may use.
typedef struct ForceTemplate {
    const char *side, *leader, *unit;
    const char *arms, *heavy_arms;
    Strings grades; // the worst first
} ForceTemplate;

typedef struct Mapping {
    const char *name; // the rule set
    const char *scenario;
    const char *trap;    // NULL where the rule set has none
    const char *profile; // the keys that give one soldier his own profile, or NULL
    int unit_size;
    Decimal per_motivation, per_firing;
    ForceTemplate forces[SIDES];
} Mapping;

typedef enum Theme {
    THEME_JUNGLE,
    THEME_FARMLAND,
    THEME_HILLS,
    THEME_VILLAGE,
    THEME_TOWN,
    THEME_ROAD,
    THEME_BASE
} Theme;
extern const char *const theme_words[];

typedef struct Soldier {
    int piece; // in the campaign
    const char *name;
    int body; // 0 to leave it to the battle
} Soldier;

typedef struct Engagement {
    const Mapping *mapping;
    uint64_t seed;
    Theme ground;
    char title[200];
    const char *objective; // what is being fought over
    const char *side_names[SIDES];

    const char *unit;
    SHORT_LIST(Soldier, MOST_ENGAGED) men; // the leader first
    int grade;                             // from 0
    Handicap tiredness;
    bool defends;

    int guerrillas, guerrilla_grade, heavy_weapons;
    bool has_leader;
    bool is_led_in_person;           // their commander does not leave it to the script
    int traps;                       // features that are trapped
    int traps_met;                   // by the way in, for a rule set that has none
    int caches;                      // that go to the winner
    int civilians_near, civilian_in; // one in so many of them is killed
    int killed_in;                   // one in so many who are out of action is dead
} Engagement;

typedef SHORT_LIST(int, MOST_ENGAGED) Named;

typedef struct Report {
    bool won;
    Named killed, wounded, captured;
    int bodies_lost;
    int guerrillas_killed, leaders_killed, prisoners;
    int weapons, heavy_weapons, weapons_lost, heavy_weapons_lost;
    int caches, civilians;
    bool tank_lost;
} Report;
extern const Record report_record;

// A campaign's command that leaves a battle to the script.
#define FIGHT_COMMAND "fight"

// A campaign's command that asks for a Report, and the name of that question.
#define REPORT_COMMAND "report"
#define REPORT_QUESTION "battle"
