// How a campaign's battles are written as scenarios: pieces of YAML, with $words to fill in.
// docs/rules/campaign.md lists the words.
#pragma once

#include "game/scenario.h"

#define SPACE_LAYOUT "layout"

enum { MOST_GRADES = 8 };

// How one side is written.
typedef struct ForceTemplate {
    const char *side, *leader, *unit;
    const char *arms, *heavy_arms;
    Strings grades; // the worst first
} ForceTemplate;

typedef enum HeavyKind {
    HEAVY_KIND_MACHINE_GUN,
    HEAVY_KIND_ANTI_AIRCRAFT_GUN,
    HEAVY_KIND_MORTAR,
    HEAVY_KIND_LIGHT_TANK,
    HEAVY_KINDS
} HeavyKind;
extern const char *const heavy_kind_words[];

// The entry for a heavy weapon and those who serve it.
typedef struct Crewed {
    int crew;
    const char *unit;    // NULL for an ordinary entry with the side's heavy arms
    const char *vehicle; // where that is listed apart from the men; or NULL
} Crewed;

// What a layout is made of.
enum { SCENERY_KINDS = 8 };
extern const char *const scenery_words[SCENERY_KINDS + 1];

// For one rule set. A template that it has no use for is NULL.
typedef struct Mapping {
    const char *name; // the rule set
    const char *scenario;
    const char *trap, *traps, *vehicles;
    const char *profile; // the keys that give one soldier his own profile
    int unit_size;
    Decimal per_motivation, per_firing;
    ForceTemplate forces[SIDES];
    Crewed heavy_weapons[HEAVY_KINDS];

    const char *small_game; // the scenario's other keys, in one
    const char *riot;       // and in a riot, if they differ
    const char *timed;      // and in a race against time
    const char *sniper, *crowd;
    const char *scenery[SCENERY_KINDS];
    int turn_out; // the turn in which those who were asleep join
} Mapping;
extern const Record mapping_record;

// A table that small games are played on.
typedef struct Layout {
    const char *name;
    Point size;
    const char *terrain;
} Layout;
extern const Record layout_record;

typedef enum Opposition { ENEMY_BAND, ENEMY_SNIPER, ENEMY_CROWDS } Opposition;

typedef LIST(Point) Posts;

// A kind of battle with its own ground and its own way to win, under any rule set.
typedef struct SmallGame {
    int layout;
    const char *objective, *briefing, *scenario;
    bool defends, timed;
    int men; // the most soldiers who take part
    Opposition enemy;
    Posts posts, quarters;          // for the soldiers who are awake, and for the rest
    Posts enemy_posts, inner_posts; // the second are for sappers who are through the wire
} SmallGame;
extern const Record small_game_record;
