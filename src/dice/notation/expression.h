// Dice notation, such as "2d6+14", as a tree. The same tree is thrown (roll.h) or analysed
// (exact/analyse.h).
#pragma once

#include "base/faults.h"

enum {
    MOST_DICE = 10000,
    MOST_SIDES = 1000000, // and the largest number on a face
    DEEPEST_NESTING = 64,
    MOST_EXPLOSIONS = 9,
    MOST_EXPLODING_FACES = 100,
    MOST_IN_GROUP_OF_TOTALS = 100,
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

typedef enum DieKind { DIE_PLAIN, DIE_AVERAGE, DIE_D66, DIE_D666, DIE_MARKED } DieKind;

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

// Which of several dice, or of several totals, count.
typedef struct Keep {
    int kept;
    bool low;
    bool drops; // it was the number to drop that was given
} Keep;

// Like dice thrown together. However they were written, its rules apply in the order given here.
typedef struct Pool {
    const char *text;
    int count;                         // or the most that there can be, if it is thrown for
    const struct Expression *how_many; // that throw, or NULL
    Die die;
    FaceTest again; // these faces are thrown again
    bool only_once;
    int explosions;       // the most dice that one die can add
    Die exploding;        // has the faces that add one
    bool compounds;       // the limits and the count take a chain of dice as one die
    FaceTest least, most; // a die that passes one of these counts as its number
    Keep keep;            // a die and those that it explodes into go together
    FaceTest passes;      // if given, the dice that pass are counted, and not added up
} Pool;

typedef enum ExpressionKind { IS_NUMBER, IS_POOL, IS_OPERATION, IS_GROUP } ExpressionKind;

// A run such as a+b-c is one operation, so only nesting makes the tree deep.
typedef struct Expression {
    ExpressionKind kind;
    int64_t number;
    const Pool *pool;
    Operator operation;
    LIST(struct Expression *) operands;
    Keep keep; // in a group, such as {2d6,d12}kh1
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

const char *comparison_sign(Operator comparison);

// The sum of the values that are kept. Of equal values the later is dropped. `dropped` gains a yes
// or no for each.
int64_t keep_sum(Keep keep, const int64_t *values, int count, bool *dropped);

// The bounds on that sum, for a group's totals.
Extent keep_extent(Keep keep, const Extent *totals, int count);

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

static inline bool pool_limits(const Pool *pool) {
    return pool->least.comparison != OP_NONE || pool->most.comparison != OP_NONE;
}

bool pool_explodes_on(const Pool *pool, int64_t face);

// What a face counts as, within the pool's least and most.
static inline int64_t pool_limit(const Pool *pool, int64_t face) {
    return face_passes(pool->least, face)  ? pool->least.against
           : face_passes(pool->most, face) ? pool->most.against
                                           : face;
}

// What a face adds to the pool's value.
static inline int64_t pool_score(const Pool *pool, int64_t face) {
    face = pool_limit(pool, face);
    return pool_counts(pool) ? face_passes(pool->passes, face) : face;
}

// The same pool with no more than `count` dice, once that has been thrown for.
Pool pool_of_size(const Pool *pool, int count);

// The pool that scores each die of a chain: itself, or if it compounds, one with no limits or
// count.
Pool pool_within_chain(const Pool *pool);

// The bounds on what one die scores, with all that it explodes into; and on the pool's value.
Extent pool_die_extent(const Pool *pool);
Extent pool_extent(const Pool *pool);
