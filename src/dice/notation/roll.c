#include "dice/notation/roll.h"

#include <stdio.h>

enum { LONGEST_LABEL = 256 };

typedef struct Roller {
    Dice *dice;
    Arena *arena;
    Roll roll;
} Roller;

static int throw_one(Dice *dice, const Pool *pool, int place, const char *why) {
    Die die = pool->die;
    static const char *const parts[] = {", units", ", tens", ", hundreds"};
    int digits = die.kind == DIE_D666 ? 3 : die.kind == DIE_D66 ? 2 : 1;
    Throw asked = {.handful = {1, digits > 1 ? 6 : die.sides, 0, die.kind == DIE_AVERAGE},
                   .marks = die.kind == DIE_MARKED ? die.marks : NULL};
    int face = 0;
    for (int digit = digits - 1; digit >= 0; digit--) {
        char label[LONGEST_LABEL];
        snprintf(label, sizeof label, "die %d of %s%s%s", place + 1, pool->text, why,
                 digits > 1 ? parts[digit] : "");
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

// Throws one of the pool's dice with all that it explodes into. Returns what they count as, by
// which they are kept or dropped, and adds what they score to `score`.
static int64_t throw_chain(Roller *roller, RolledPool *rolled, int place, int64_t *score) {
    const Pool *pool = rolled->pool;
    int64_t rank = 0;
    int shown = 0;
    for (int extra = 0;; extra++) {
        int face = throw_to_stand(roller, rolled, place, extra > 0 ? ", exploding" : "");
        RolledDie *die = &rolled->dice.at[rolled->dice.count - 1];
        die->exploded = extra < pool->explosions && pool_explodes_on(pool, face);
        shown = pool->compounds ? shown + face : face;
        if (!pool->compounds || !die->exploded) {
            die->counts_as = (int)pool_limit(pool, shown);
            die->limited = die->counts_as != shown;
            die->passed = face_passes(pool->passes, die->counts_as);
            rank += die->counts_as;
            *score += pool_score(pool, shown);
        }
        if (!die->exploded) {
            return rank;
        }
    }
}

static int64_t roll_term(Roller *roller, const Expression *term);

static int64_t roll_pool(Roller *roller, const Pool *pool) {
    if (pool->how_many) {
        Pool sized = pool_of_size(pool, (int)roll_term(roller, pool->how_many));
        pool = arena_copy(roller->arena, &sized, sizeof sized);
    }
    RolledPool rolled = {.pool = pool};
    int64_t *ranks = ARENA_NEW(roller->arena, int64_t, pool->count);
    int64_t *scores = ARENA_NEW(roller->arena, int64_t, pool->count);
    bool *dropped = ARENA_NEW(roller->arena, bool, pool->count);
    for (int place = 0; place < pool->count; place++) {
        ranks[place] = throw_chain(roller, &rolled, place, &scores[place]);
    }
    keep_sum(pool->keep, ranks, pool->count, dropped);
    for (int place = 0; place < pool->count; place++) {
        rolled.value += dropped[place] ? 0 : scores[place];
    }
    EACH (die, rolled.dice) {
        die->dropped = !die->thrown_again && dropped[die->place];
        die->passed = die->passed && !die->dropped;
    }
    LIST_ADD(roller->arena, roller->roll.pools, rolled);
    return rolled.value;
}

static int64_t roll_group(Roller *roller, const Expression *group) {
    int count = group->operands.count;
    int64_t *totals = ARENA_NEW(roller->arena, int64_t, count);
    int *first_pool = ARENA_NEW(roller->arena, int, count + 1);
    bool *dropped = ARENA_NEW(roller->arena, bool, count);
    first_pool[0] = roller->roll.pools.count;
    for (int i = 0; i < count; i++) {
        totals[i] = roll_term(roller, group->operands.at[i]);
        first_pool[i + 1] = roller->roll.pools.count;
    }
    int64_t sum = keep_sum(group->keep, totals, count, dropped);
    for (int i = 0; i < count; i++) {
        for (int pool = first_pool[i]; dropped[i] && pool < first_pool[i + 1]; pool++) {
            roller->roll.pools.at[pool].dropped = true;
        }
    }
    return sum;
}

static int64_t roll_term(Roller *roller, const Expression *term) {
    int64_t value = term->kind == IS_POOL    ? roll_pool(roller, term->pool)
                    : term->kind == IS_GROUP ? roll_group(roller, term)
                                             : term->number;
    for (int i = 0; term->kind == IS_OPERATION && i < term->operands.count; i++) {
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
