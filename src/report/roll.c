#include "report/roll.h"

#include "report/columns.h"

#include <inttypes.h>

// "6! 2 (1) 5* 1→2": the 6 exploded, the 1 does not count, the 5 passed, and a 1 counts as 2.
static void add_dice(const RolledPool *pool, Text *out) {
    EACH (die, pool->dice) {
        bool counts = !die->thrown_again && !die->dropped;
        text_add(out, "%s%d%s", counts ? "" : DIM "(", die->face, die->exploded ? "!" : "");
        if (die->limited) {
            text_add(out, "→%d", die->counts_as);
        }
        text_add(out, "%s%s ", die->passed ? "*" : "", counts ? "" : ")" PLAIN);
    }
}

void roll_write(const Roll *roll, int width, Text *out) {
    Columns columns = {.indent = 2, .width = width};
    EACH (pool, roll->pools) {
        Text dice = {0};
        add_dice(pool, &dice);
        columns_row(&columns, "%s", pool->pool->text);
        bool is_one_face = pool->dice.count == 1 && pool->dice.at[0].face == pool->value &&
                           !pool_counts(pool->pool);
        columns_cell(&columns, "%s%s%" PRId64 "%s", is_one_face ? "" : text_string(&dice),
                     is_one_face ? "" : "= ", pool->value,
                     pool->dropped ? DIM ", dropped" PLAIN : "");
        text_free(&dice);
    }
    columns_write(&columns, out);
    text_add(out, "Total " BOLD "%" PRId64 PLAIN "\n", roll->total);
}

static json_t *true_if(bool holds) {
    return holds ? json_boolean(true) : NULL;
}

static json_t *die_to_json(const RolledDie *die) {
    return JSON_OBJECT({"face", json_integer(die->face)},
                       {"thrown_again", true_if(die->thrown_again)},
                       {"exploded", true_if(die->exploded)}, {"dropped", true_if(die->dropped)},
                       {"passed", true_if(die->passed)},
                       {"counts_as", die->limited ? json_integer(die->counts_as) : NULL});
}

static json_t *pool_to_json(const RolledPool *pool) {
    return JSON_OBJECT({"pool", json_text(pool->pool->text)}, {"value", json_integer(pool->value)},
                       {"dice", JSON_LIST(die, pool->dice, die_to_json(die))},
                       {"dropped", true_if(pool->dropped)});
}

json_t *roll_pools_to_json(const Roll *roll) {
    return JSON_LIST(pool, roll->pools, pool_to_json(pool));
}
