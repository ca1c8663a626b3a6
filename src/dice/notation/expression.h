// Dice notation, such as "2d6+14", as a tree. The same tree is thrown (roll.h) or analysed
// (exact/analyse.h).
#pragma once

#include "base/faults.h"

enum {
    MOST_DICE = 10000,
    MOST_SIDES = 1000000, // and the largest number on a face
    DEEPEST_NESTING = 64,
    MOST_EXPLOSIONS = 9,
    MOST_THROWS_AGAIN = 1000000, // to be expected in one roll
};

// No part of an expression may pass this, so that every reader of JSON holds its totals exactly.
static const int64_t LARGEST_TOTAL = 1000000000000000;

typedef enum Operator {
    OP_NONE,
    OP_ADD,
    OP_MULTIPLY,
    OP_DIVIDE_DOWN,
    OP_DIVIDE_UP,
    OP_MIN,
    OP_MAX,
    OP_BELOW, // this and the rest compare, and give 1 or 0
    OP_AT_MOST,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_AT_LEAST,
    OP_ABOVE,
} Operator;

// Bounds on a value. It may never reach them.
typedef struct Extent {
    int64_t low, high;
} Extent;

typedef enum DieKind { DIE_PLAIN, DIE_AVERAGE, DIE_TENS_AND_UNITS, DIE_MARKED } DieKind;

typedef struct Die {
    DieKind kind;
    int sides;
    const int *marks; // in rising order; NULL for a plain die
} Die;

// With OP_NONE, no face passes.
typedef struct FaceTest {
    Operator comparison;
    int against;
} FaceTest;

// Like dice thrown together. However they were written, its rules apply in the order given here.
typedef struct Pool {
    const char *text;
    int count;
    Die die;
    FaceTest again; // these faces are thrown again
    bool only_once;
    bool explodes;
    int kept; // `count` for all. A die and those that it explodes into go together
    bool keeps_low;
    FaceTest passes; // if given, the dice that pass are counted, and not added up
} Pool;

typedef enum ExpressionKind { IS_NUMBER, IS_POOL, IS_OPERATION } ExpressionKind;

// A run such as a+b-c is one operation, so only nesting makes the tree deep.
typedef struct Expression {
    ExpressionKind kind;
    int64_t number;
    const Pool *pool;
    Operator operation;
    LIST(struct Expression *) operands;
    bool negated;
    Extent extent;
} Expression;

// On bad input it returns NULL, and the fault shows the text with a caret under the place.
const Expression *expression_parse(const char *text, Arena *arena, Faults *faults);

// Adds the expression in words: "two 6-sided dice plus 14".
void expression_read(const Expression *term, Text *out);

// Arithmetic. The parser has made sure that nothing in a tree overflows or divides by zero.

int64_t operator_apply(Operator operation, int64_t a, int64_t b);

// A product too large to hold comes back as something past LARGEST_TOTAL.
Extent operator_extent(Operator operation, Extent a, Extent b);

static inline bool operator_compares(Operator operation) {
    return operation >= OP_BELOW;
}

static inline bool face_passes(FaceTest test, int64_t face) {
    return test.comparison != OP_NONE && operator_apply(test.comparison, face, test.against);
}

// Sorts the marks, and does not copy them.
Die die_marked(int *marks, int sides);

// The number on a side, counted from 0.
static inline int die_face(Die die, int side) {
    return die.marks ? die.marks[side] : side + 1;
}

static inline int die_top(Die die) {
    return die_face(die, die.sides - 1);
}

int die_sides_passing(Die die, FaceTest test);

static inline bool pool_counts(const Pool *pool) {
    return pool->passes.comparison != OP_NONE;
}

// What a face adds to the pool's value.
static inline int64_t pool_score(const Pool *pool, int64_t face) {
    return pool_counts(pool) ? face_passes(pool->passes, face) : face;
}

// The bounds on what so many of the pool's dice add to its value.
Extent pool_extent(const Pool *pool, int dice);
