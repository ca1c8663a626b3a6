// A clearing four feet square, on which a test puts the figures that it needs. Blue is an
// expedition and faces north. Red is local, and on home ground. Until a test says otherwise Blue
// throws 12 action points and Red 2, every shot misses, and every fight is a tie.
#pragma once

#include "support/umpiring.h"

enum { BLUE, RED, SEEN_BY_BLUE = 1, SEEN_BY_RED = 2 };

// A character, or a group of six in line unless `more` says otherwise.
#define UNIT(name, x, y, more) "{name: " name ", at: [" #x ", " #y "], " more "},"

typedef struct Clearing {
    const char *chiefs, *men;       // Blue's characters and groups
    const char *headmen, *warriors; // Red's; with neither, one group stands far off in a corner
    const char *terrain;
    const char *blue_keys, *red_keys; // each followed by a comma
    const char *keys;                 // more lines for the scenario
    const char *options;
} Clearing;

Sitting *clearing_set(Clearing clearing);
#define in_clearing(...) sitting_begin(clearing_set((Clearing){__VA_ARGS__}))

int points_of(const Sitting *game, int side);

// Gives one side 12 points, and the other none.
void hand_to(Sitting *game, int side);

// Passes until the next turn begins, or the game ends. Returns all that happened.
const char *finish_turn(Sitting *game);

// A field of a figure, by its name in a save.
int his(const Sitting *game, const char *name, const char *field);
bool is_out(const Sitting *game, const char *name);
