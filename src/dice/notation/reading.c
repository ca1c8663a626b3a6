// An expression in words, so that a player can see how it was understood.
#include "dice/notation/expression.h"

#include <inttypes.h>

enum { MOST_FACES_READ = 20 };

static void read_count(int count, Text *out) {
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    if (count < COUNT_OF(words)) {
        text_add(out, "%s", words[count]);
    } else {
        text_add(out, "%d", count);
    }
}

static void read_dice(const Pool *pool, Text *out) {
    Die die = pool->die;
    const char *dice = plural(pool->count, "die", "dice");
    read_count(pool->count, out);
    if (die.kind == DIE_PLAIN) {
        text_add(out, " %d-sided %s", die.sides, dice);
    } else if (die.kind == DIE_AVERAGE) {
        text_add(out, " average %s (2, 3, 3, 4, 4, 5)", dice);
    } else if (die.kind == DIE_TENS_AND_UNITS) {
        text_add(out, " %s of 6-sided dice read as tens and units",
                 plural(pool->count, "pair", "pairs"));
    } else if (die.sides > MOST_FACES_READ) {
        text_add(out, " %s with %d faces marked from %d to %d", dice, die.sides, die_face(die, 0),
                 die_top(die));
    } else {
        text_add(out, " %s marked ", dice);
        for (int side = 0; side < die.sides; side++) {
            text_add(out, "%s%d", side > 0 ? ", " : "", die_face(die, side));
        }
    }
}

static void read_test(FaceTest test, Text *out) {
    static const char *const before[OP_ABOVE + 1] = {
        [OP_BELOW] = "less than ", [OP_UNEQUAL] = "anything but ", [OP_ABOVE] = "more than "};
    static const char *const after[OP_ABOVE + 1] = {
        [OP_AT_MOST] = " or less", [OP_AT_LEAST] = " or more"};
    text_add(out, "%s%d%s", before[test.comparison] ? before[test.comparison] : "", test.against,
             after[test.comparison] ? after[test.comparison] : "");
}

static void read_keep(const Pool *pool, Text *out) {
    int dropped = pool->count - pool->kept;
    bool drops = dropped < pool->kept && pool->kept > 2;
    int named = drops ? dropped : pool->kept;
    text_add(out, ", %s the %s", drops ? "dropping" : "keeping",
             pool->keeps_low == drops ? "highest" : "lowest");
    if (named > 1) {
        text_add(out, " ");
        read_count(named, out);
    }
    text_add(out, "%s", pool->explodes ? " (each with its extra dice)" : "");
}

static void read_pool(const Pool *pool, Text *out) {
    read_dice(pool, out);
    if (pool->again.comparison != OP_NONE) {
        text_add(out, ", throwing again %s ",
                 pool->only_once ? "once on" : "for as long as a die shows");
        read_test(pool->again, out);
    }
    if (pool->explodes) {
        text_add(out, ", each %d adding another die (up to %d more)", die_top(pool->die),
                 MOST_EXPLOSIONS);
    }
    if (pool->kept < pool->count) {
        read_keep(pool, out);
    }
    if (pool_counts(pool)) {
        text_add(out, ", counting each die that shows ");
        read_test(pool->passes, out);
    }
    // "2d6 7+" is an easy slip for "2d6>=7".
    if (pool->passes.comparison == OP_AT_LEAST && pool->passes.against > die_top(pool->die)) {
        text_add(out, " (none can; to test the total, write >=%d)", pool->passes.against);
    }
}

static bool is_simple(const Expression *term) {
    const Pool *pool = term->pool;
    return term->kind == IS_NUMBER ||
           (term->kind == IS_POOL && pool->again.comparison == OP_NONE && !pool->explodes &&
            pool->kept == pool->count && !pool_counts(pool) && pool->die.kind != DIE_MARKED);
}

static void read_unsigned(const Expression *term, Text *out);

static void read_bracketed(const Expression *term, Text *out) {
    text_add(out, "%s", is_simple(term) ? "" : "(");
    read_unsigned(term, out);
    text_add(out, "%s", is_simple(term) ? "" : ")");
}

static void read_operand(const Expression *term, Text *out) {
    text_add(out, "%s", term->negated ? "minus " : "");
    read_bracketed(term, out);
}

// Whether a term reads as taken away. In "a - b*c" the parser gives the sign to b.
static bool opens_with_minus(const Expression *term) {
    return term->negated != (term->operation == OP_MULTIPLY && term->operands.at[0]->negated);
}

static void read_sum(const Expression *term, Text *out) {
    for (int i = 0; i < term->operands.count; i++) {
        const Expression *operand = term->operands.at[i];
        bool minus = opens_with_minus(operand);
        text_add(out, "%s%s", i > 0 ? " " : "", minus ? "minus " : i > 0 ? "plus " : "");
        if (operand->operation != OP_MULTIPLY) {
            read_bracketed(operand, out);
            continue;
        }
        text_add(out, "(");
        read_bracketed(operand->operands.at[0], out);
        for (int factor = 1; factor < operand->operands.count; factor++) {
            text_add(out, " times ");
            read_operand(operand->operands.at[factor], out);
        }
        text_add(out, ")");
    }
}

static void read_operation(const Expression *term, Text *out) {
    static const struct {
        const char *before, *between, *after;
    } phrases[] = {
        [OP_MULTIPLY] = {"", " times ", ""},
        [OP_DIVIDE_DOWN] = {"", " divided by ", ", rounded down"},
        [OP_DIVIDE_UP] = {"", " divided by ", ", rounded up"},
        [OP_MIN] = {"the lowest of ", " and ", ""},
        [OP_MAX] = {"the highest of ", " and ", ""},
        [OP_BELOW] = {"1 if ", " is less than ", ", otherwise 0"},
        [OP_AT_MOST] = {"1 if ", " is at most ", ", otherwise 0"},
        [OP_EQUAL] = {"1 if ", " equals ", ", otherwise 0"},
        [OP_UNEQUAL] = {"1 if ", " is not ", ", otherwise 0"},
        [OP_AT_LEAST] = {"1 if ", " is at least ", ", otherwise 0"},
        [OP_ABOVE] = {"1 if ", " is more than ", ", otherwise 0"},
    };
    Operator operation = term->operation;
    const Expression *second = term->operands.at[1];
    bool divides = operation == OP_DIVIDE_DOWN || operation == OP_DIVIDE_UP;
    bool halves = divides && second->kind == IS_NUMBER && second->extent.low == 2;
    text_add(out, "%s", halves ? "half of " : phrases[operation].before);
    for (int i = 0; i < (halves ? 1 : term->operands.count); i++) {
        text_add(out, "%s", i > 0 ? phrases[operation].between : "");
        read_operand(term->operands.at[i], out);
    }
    text_add(out, "%s", phrases[operation].after);
}

static void read_unsigned(const Expression *term, Text *out) {
    if (term->kind == IS_NUMBER) {
        text_add(out, "%" PRId64, term->number);
    } else if (term->kind == IS_POOL) {
        read_pool(term->pool, out);
    } else if (term->operation == OP_ADD) {
        read_sum(term, out);
    } else {
        read_operation(term, out);
    }
}

void expression_read(const Expression *term, Text *out) {
    if (term->negated) {
        read_operand(term, out);
    } else {
        read_unsigned(term, out);
    }
}
