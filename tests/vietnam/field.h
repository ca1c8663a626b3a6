// Open ground four feet square, on which a test puts the units that it needs. Blue is American,
// faces north and goes first; Red is NVA. Until a test says otherwise everyone is motivated, steady
// and stands his ground, a move is 4", nobody is spotted, fire misses, and a hit wounds.
#pragma once

#include "rules/vietnam/battle.h"
#include "support/umpiring.h"

enum { BLUE, RED, SEEN_BY_BLUE = 1, SEEN_BY_RED = 2 };

#define AT(name, x, y, more) "{name: " name ", at: [" #x ", " #y "], " more "},"
#define SQUAD(more) AT("Squad", 24, 40, "men: 6, " more)
#define FOE(y, more) AT("Foe", 24, y, "men: 6, " more)
#define HQ(x, y, more) AT("HQ", x, y, "men: 3, role: headquarters, " more)

typedef struct Battlefield {
    const char *blue, *red; // units; by default Squad, and Foe 20" north of it
    const char *terrain;
    const char *blue_keys, *red_keys; // each followed by a comma
    const char *options;
    const char *keys; // more lines for the scenario
} Battlefield;

// Leaves the game unbegun.
Sitting *field_set(Battlefield field);

// Plays on to Blue's first activities.
Sitting *field_begin(Sitting *game);
#define in_field(...) field_begin(field_set((Battlefield){__VA_ARGS__}))

// Plays on to the next activities of this side. Returns all that happened.
const char *pass_to(Sitting *game, int side);

Unit *unit_called(const Sitting *game, const char *name);

// Fires with this d100.
const char *fire_throwing(Sitting *game, const char *command, const char *d100);
