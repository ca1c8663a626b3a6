// Every value that each field of a state has had, by path. Migrations work on this.
#pragma once

#include "base/faults.h"
#include "game/migration.h"

#include <jansson.h>

// Steps that stand for the time before the opening, and for the present state.
enum { BEFORE_OPENING = -1, PRESENT = INT_MAX };

typedef struct Dated {
    int step;
    const char *value; // after that step
} Dated;

typedef struct Series {
    const char *path;   // NULL once it is moved or dropped
    LIST(Dated) values; // in order, from BEFORE_OPENING
    bool is_present;    // the present state has it, as it does not past the end of a list
} Series;

// Set `game` and `faults`, and leave the rest zeroed.
struct History {
    const Game *game;
    Faults *faults;
    Arena arena;
    LIST(Series) series;
    json_t *by_path;
};

// Give the steps in order.
void history_add(History *history, const char *path, int step, const char *old, const char *new);

void history_migrate(History *history, Migration migration);

// NULL if there is no such field. Valid until the history next changes.
Series *history_find(const History *history, const char *path);

void history_free(History *history);
