// Part of a simulation, as JSON that stands alone, and the whole that the parts add up to.
#pragma once

#include "base/field_json.h"
#include "playtest/simulate.h"

enum { MOST_SHARDS = 100000 };

typedef struct Shard {
    int number, of; // from 1
} Shard;

// Reads "I/N".
bool shard_parse(const char *text, Shard *shard);

// Those of the games that fall to this shard.
Simulation shard_of(Simulation whole, Shard shard);

json_t *shard_to_json(const Simulation *whole, Shard shard, const Tally *tally);

// A zeroed Merger is empty and ready for use.
typedef struct Merger {
    json_t *run; // what the shards must agree on
    Game *game;
    Simulation simulation;
    Tally tally;
    int of;
    bool *is_in; // for each shard
} Merger;

// Takes what shard_to_json wrote.
bool merger_add(Merger *merger, json_t *shard, Origin origin, Faults *faults);

// Names the shards that are missing, as a fault.
bool merger_is_whole(const Merger *merger, Faults *faults);

void merger_free(Merger *merger);
