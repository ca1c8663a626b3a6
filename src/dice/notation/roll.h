// Throwing an expression. Dice are thrown one at a time from left to right, and each is finished
// (thrown again, or exploded) before the next.
#pragma once

#include "dice/dice.h"
#include "dice/notation/expression.h"

typedef struct RolledDie {
    int face;
    int place;         // which of the pool's dice this is, or came from
    bool thrown_again; // so the next die stands in its stead
    bool exploded;     // so the next die adds to it
    bool dropped;
    bool passed;
    bool limited;  // so it counts as another number
    int counts_as; // or the chain that it ends does, if the pool compounds
} RolledDie;

typedef struct RolledPool {
    const Pool *pool;
    LIST(RolledDie) dice;
    int64_t value;
    bool dropped; // it is part of a total that its group dropped
} RolledPool;

typedef struct Roll {
    LIST(RolledPool) pools;
    int64_t total;
} Roll;

// Everything is held in the arena, so the dice source may cut this short.
Roll expression_roll(const Expression *term, Dice *dice, Arena *arena);
