// What passes between a campaign and the rule sets that its battles are fought under. The campaign
// only describes a battle, and waits for the report.
#pragma once

#include "game/game.h"
#include "game/mapping.h"

enum { MOST_ENGAGED = 200, MOST_TRAPPED = 12, MOST_HEAVY_WEAPONS = 3 };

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
    const char *rank;
} Soldier;

typedef struct Engagement {
    const Mapping *mapping;
    uint64_t seed;
    Theme ground;
    char title[200];
    const char *objective; // what is being fought over
    const char *place;     // in the campaign
    const char *side_names[SIDES];

    const char *unit;
    SHORT_LIST(Soldier, MOST_ENGAGED) men; // the leader first
    int grade;                             // from 0
    Handicap tiredness;
    bool defends;

    int guerrillas, guerrilla_grade, heavy_weapons;
    const char *guerrilla_quality, *guerrilla_kind; // that grade, in the campaign's words
    bool has_leader;
    bool is_led_in_person;           // their commander does not leave it to the script
    int traps;                       // features that are trapped
    int traps_met;                   // those of them that are on the way in
    int caches;                      // that go to the winner
    int civilians_near, civilian_in; // one in so many of them is killed
    int killed_in;                   // one in so many who are out of action is dead
    HeavyKind heavy_kinds[MOST_HEAVY_WEAPONS];
    int traps_in_each;

    const SmallGame *small_game; // NULL for a patrol game
    const Layout *layout;
    int asleep;    // the last so many of the men were not on watch
    int inside;    // and the last so many guerrillas are through the wire
    bool is_quiet; // it is only to be looked at, so the sleepers are on the table
} Engagement;

static inline bool engagement_is_riot(const Engagement *engagement) {
    return engagement->small_game && engagement->small_game->enemy == ENEMY_CROWDS;
}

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
