// The tokens that admit people. They are kept in the games folder, so that links outlast a restart,
// and out of the saves, which are passed around.
#pragma once

#include "base/faults.h"

#define TOKENS_FILE ".keys"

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

typedef struct Access {
    const char *game; // the name of its save
    Role role;
    const char *player; // for the first side: the one who has only his own units; or NULL
} Access;

// Any thread may use it.
typedef struct Tokens Tokens;

Tokens *tokens_open(const char *folder, Faults *faults); // NULL after a fault
void tokens_close(Tokens *tokens);

// Made when first asked for. NULL after a fault.
const char *tokens_get(Tokens *tokens, Access access, Arena *arena, Faults *faults);

bool tokens_find(Tokens *tokens, const char *token, Access *access, Arena *arena);

// So that the links to a game that is gone do not open a later one of the same name.
void tokens_forget(Tokens *tokens, const char *game);
