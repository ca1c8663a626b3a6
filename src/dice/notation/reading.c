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
    int count = pool->how_many ? MOST_DICE : pool->count;
    const char *dice = plural(count, "die", "dice");
    if (pool->how_many) {
        text_add(out, "as many");
    } else {
        read_count(count, out);
    }
    if (die.kind == DIE_PLAIN) {
        text_add(out, " %d-sided %s", die.sides, dice);
    } else if (die.kind == DIE_AVERAGE) {
        text_add(out, " average %s (2, 3, 3, 4, 4, 5)", dice);
    } else if (die.kind == DIE_D66) {
        text_add(out, " %s of 6-sided dice read as tens and units", plural(count, "pair", "pairs"));
    } else if (die.kind == DIE_D666) {
        text_add(out, " %s of three 6-sided dice read as hundreds, tens and units",
                 plural(count, "set", "sets"));
    } else if (die.sides > MOST_FACES_READ) {
        text_add(out, " %s with %d faces marked from %d to %d", dice, die.sides, die_face(die, 0),
                 die_top(die));
    } else {
        text_add(out, " %s marked ", dice);
        for (int side = 0; side < die.sides; side++) {
            text_add(out, "%s%d", side > 0 ? ", " : "", die_face(die, side));
        }
    }
    if (pool->how_many) {
        text_add(out, " as (");
        expression_read(pool->how_many, out);
        text_add(out, ")");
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

// "the highest two"
static void read_end(bool low, int count, Text *out) {
    text_add(out, "the %s", low ? "lowest" : "highest");
    if (count > 1) {
        text_add(out, " ");
        read_count(count, out);
    }
}

static void read_keep(const Pool *pool, Text *out) {
    Keep keep = pool->keep;
    int dropped = pool->count - keep.kept;
    bool drops = pool->how_many ? keep.drops : dropped < keep.kept && keep.kept > 2;
    text_add(out, ", %s ", drops ? "dropping" : "keeping");
    read_end(keep.low != drops, drops ? dropped : keep.kept, out);
    text_add(out, "%s",
             pool->explosions > 0 && !pool->compounds ? " (each with its extra dice)" : "");
}

static void read_explosion(const Pool *pool, Text *out) {
    text_add(out, ", each ");
    for (int i = 0; i < pool->exploding.sides; i++) {
        text_list_joint(out, i, pool->exploding.sides, "or");
        text_add(out, "%d", die_face(pool->exploding, i));
    }
    text_add(out, " adding another die ");
    if (pool->explosions == 1) {
        text_add(out, "(which adds no more)");
    } else {
        text_add(out, "(up to %d more)", pool->explosions);
    }
    text_add(out, "%s", pool->compounds ? ", the chain counting as one die" : "");
}

// The most that a die can count as, when it is tested.
static int64_t highest_tested(const Pool *pool) {
    Pool within = pool_within_chain(pool);
    return pool_limit(pool, pool->compounds ? pool_die_extent(&within).high : die_top(pool->die));
}

static void read_passes(const Pool *pool, Text *out) {
    FaceTest test = pool->passes;
    text_add(out, ", counting each die that shows ");
    read_test(test, out);
    // "2d6 7+" is an easy slip for "2d6>=7".
    bool is_score = test.comparison == OP_AT_LEAST || test.comparison == OP_AT_MOST;
    if (is_score && test.against > highest_tested(pool)) {
        text_add(out, " (%s; to test the total, write %s%d)",
                 test.comparison == OP_AT_LEAST ? "none can" : "all do",
                 comparison_sign(test.comparison), test.against);
    }
}

static void read_pool(const Pool *pool, Text *out) {
    read_dice(pool, out);
    if (pool->again.comparison != OP_NONE) {
        text_add(out, ", throwing again %s ",
                 pool->only_once ? "once on" : "for as long as a die shows");
        read_test(pool->again, out);
    }
    if (pool->explosions > 0) {
        read_explosion(pool, out);
    }
    if (pool->least.comparison != OP_NONE) {
        text_add(out, ", each die counting as at least %d", pool->least.against);
    }
    if (pool->most.comparison != OP_NONE) {
        text_add(out, ", each die counting as at most %d", pool->most.against);
    }
    if (pool->keep.kept < pool->count) {
        read_keep(pool, out);
    }
    if (pool_counts(pool)) {
        read_passes(pool, out);
    }
}

static bool is_simple(const Expression *term) {
    const Pool *pool = term->pool;
    return term->kind == IS_NUMBER ||
           (term->kind == IS_POOL && !pool->how_many && pool->again.comparison == OP_NONE &&
            pool->explosions == 0 && !pool_limits(pool) && pool->keep.kept == pool->count &&
            !pool_counts(pool) && pool->die.kind != DIE_MARKED);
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

static void read_group(const Expression *term, Text *out) {
    text_add(out, "%s", term->keep.kept > 1 ? "the sum of " : "");
    read_end(term->keep.low, term->keep.kept, out);
    text_add(out, " of ");
    for (int i = 0; i < term->operands.count; i++) {
        text_list_joint(out, i, term->operands.count, "and");
        read_operand(term->operands.at[i], out);
    }
}

// Some tools read "6d10>=8" as a count of dice. It can be meant so if one die could reach the
// number.
static void read_other_meaning(const Expression *comparison, Text *out) {
    const Pool *pool = comparison->operands.at[0]->pool;
    const Expression *needed = comparison->operands.at[1];
    if (pool && pool->keep.kept > 1 && !pool_counts(pool) && needed->kind == IS_NUMBER &&
        needed->extent.low <= highest_tested(pool)) {
        text_add(out,
                 " (this tests the total; to count the dice that pass, write %scs%s%" PRId64 ")",
                 pool->text, comparison_sign(comparison->operation), needed->extent.low);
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
    if (operator_compares(operation)) {
        read_other_meaning(term, out);
    }
}

static void read_unsigned(const Expression *term, Text *out) {
    if (term->kind == IS_NUMBER) {
        text_add(out, "%" PRId64, term->number);
    } else if (term->kind == IS_POOL) {
        read_pool(term->pool, out);
    } else if (term->kind == IS_GROUP) {
        read_group(term, out);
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
