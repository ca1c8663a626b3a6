// The tokens that admit people. They are kept in the games folder, so that links outlast a restart,
// and out of the saves, which are passed around.
#pragma once

#include "base/faults.h"

// The first two are the sides.
typedef enum Role {
    ROLE_FIRST_SIDE,
    ROLE_SECOND_SIDE,
    ROLE_SCREEN, // one screen for all the people in the game
    ROLE_UMPIRE,
    ROLE_SPECTATOR,
    ROLE_HOST, // of no one game
} Role;
extern const char *const role_words[];

typedef struct Pass {
    const char *game; // the name of its save
    Role role;
} Pass;

// Any thread may use it.
typedef struct Keys Keys;

Keys *keys_open(const char *folder, Faults *faults); // NULL after a fault
void keys_close(Keys *keys);

// Made when first asked for. NULL after a fault.
const char *keys_token(Keys *keys, Pass pass, Arena *arena, Faults *faults);

bool keys_find(Keys *keys, const char *token, Pass *pass, Arena *arena);

// So that the links to a game that is gone do not open a later one of the same name.
void keys_forget(Keys *keys, const char *game);
