// A new scenario, playtested and adjusted until it is fair. One seed gives one scenario on every
// host, at any number of threads, and however the work is sliced.
#pragma once

#include "generate/compose.h"
#include "generate/own_roster.h"
#include "playtest/simulate.h"

// What the player asks for. All that it points to must outlast the work.
typedef struct Wishes {
    const Tables *tables;
    uint64_t seed;
    GameSize size;
    int mission;        // or NONE for any
    const Node *roster; // from roster_for_tables, or NULL
    int threads;        // 0 for one on each core
    Monitor *monitor;   // or NULL
} Wishes;

// Give it the wishes, and leave the rest zeroed.
typedef struct Generation {
    Wishes wishes;

    // Once it is finished it has a scenario, or faults, or else it was cancelled.
    Text yaml;
    Faults faults;
    Game *game;
    Recipe recipe;
    Simulation simulation; // the last playtest, on dice that had no part in the adjusting
    Tally tally;
    int games; // in all

    struct Work {
        Arena arena; // of the scenario that is on trial
        Node *scenario;
        SimulationRun *run;
        int drafts, bloody_drafts, trials, effort;
        bool is_confirming;
        Faults refusal; // why the latest scenario would not load
    } work;
} Generation;

// Returns whether it is finished, as it must be before it is freed.
bool generation_advance(Generation *generation, Slice slice);
void generation_free(Generation *generation);

static inline bool generation_has_scenario(const Generation *generation) {
    return generation->yaml.length > 0;
}

// Sets the size and the mission from their names; either may be NULL, for the usual.
void wishes_choose(Wishes *wishes, const char *size, const char *mission, Faults *faults);
