#include "dice/notation/roll.h"

#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_LABEL = 256 };

typedef struct Roller {
    Dice *dice;
    Arena *arena;
    Roll roll;
} Roller;

// One of a pool's dice, with all that it exploded into.
typedef struct Standing {
    int64_t rank; // the lowest are dropped
    int place;
} Standing;

static int throw_one(Dice *dice, const Pool *pool, int place, const char *why) {
    Die die = pool->die;
    bool paired = die.kind == DIE_TENS_AND_UNITS;
    Throw asked = {.handful = {1, paired ? 6 : die.sides, 0, die.kind == DIE_AVERAGE},
                   .marks = die.kind == DIE_MARKED ? die.marks : NULL};
    int face = 0;
    for (int digit = 0; digit < (paired ? 2 : 1); digit++) {
        char label[LONGEST_LABEL];
        const char *part = digit == 0 ? ", tens" : ", units";
        snprintf(label, sizeof label, "die %d of %s%s%s", place + 1, pool->text, why,
                 paired ? part : "");
        asked.label = label;
        face = face * 10 + dice_throw(dice, &asked);
    }
    return face;
}

// Throws until a face stands, and returns it.
static int throw_to_stand(Roller *roller, RolledPool *rolled, int place, const char *why) {
    const Pool *pool = rolled->pool;
    for (bool first = true;; first = false) {
        int face = throw_one(roller->dice, pool, place, first ? why : ", thrown again");
        bool again = face_passes(pool->again, face) && (first || !pool->only_once);
        LIST_ADD(roller->arena, rolled->dice,
                 (RolledDie){.face = face, .place = place, .thrown_again = again});
        if (!again) {
            return face;
        }
    }
}

static int64_t throw_with_explosions(Roller *roller, RolledPool *rolled, int place) {
    const Pool *pool = rolled->pool;
    int64_t sum = 0;
    for (int extra = 0;; extra++) {
        int face = throw_to_stand(roller, rolled, place, extra > 0 ? ", exploding" : "");
        sum += face;
        if (!pool->explodes || face != die_top(pool->die) || extra == MOST_EXPLOSIONS) {
            return sum;
        }
        rolled->dice.at[rolled->dice.count - 1].exploded = true;
    }
}

// Of equal dice, the later is dropped.
static int compare_standings(const void *first, const void *second) {
    const Standing *a = first;
    const Standing *b = second;
    return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank) : b->place - a->place;
}

static int64_t roll_pool(Roller *roller, const Pool *pool) {
    RolledPool rolled = {.pool = pool};
    Standing *standings = ARENA_NEW(roller->arena, Standing, pool->count);
    for (int place = 0; place < pool->count; place++) {
        int64_t sum = throw_with_explosions(roller, &rolled, place);
        standings[place] = (Standing){pool->keeps_low ? -sum : sum, place};
    }
    qsort(standings, (size_t)pool->count, sizeof *standings, compare_standings);
    bool *dropped = ARENA_NEW(roller->arena, bool, pool->count);
    for (int i = 0; i < pool->count - pool->kept; i++) {
        dropped[standings[i].place] = true;
    }
    EACH (die, rolled.dice) {
        die->dropped = !die->thrown_again && dropped[die->place];
        if (!die->thrown_again && !die->dropped) {
            die->passed = face_passes(pool->passes, die->face);
            rolled.value += pool_score(pool, die->face);
        }
    }
    LIST_ADD(roller->arena, roller->roll.pools, rolled);
    return rolled.value;
}

static int64_t roll_term(Roller *roller, const Expression *term) {
    int64_t value = term->kind == IS_POOL ? roll_pool(roller, term->pool) : term->number;
    for (int i = 0; i < term->operands.count; i++) {
        int64_t operand = roll_term(roller, term->operands.at[i]);
        value = i == 0 ? operand : operator_apply(term->operation, value, operand);
    }
    return term->negated ? -value : value;
}

Roll expression_roll(const Expression *term, Dice *dice, Arena *arena) {
    Roller roller = {.dice = dice, .arena = arena};
    int64_t total = roll_term(&roller, term);
    roller.roll.total = total;
    return roller.roll;
}
