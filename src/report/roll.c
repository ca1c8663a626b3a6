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

static json_t *die_to_json(const RolledDie *die) {
    json_t *object = json_pack("{si}", "face", die->face);
    const char *const keys[] = {"thrown_again", "exploded", "dropped", "passed"};
    const bool flags[] = {die->thrown_again, die->exploded, die->dropped, die->passed};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (flags[i]) {
            json_object_set_new(object, keys[i], json_true());
        }
    }
    if (die->limited) {
        json_object_set_new(object, "counts_as", json_integer(die->counts_as));
    }
    return object;
}

json_t *roll_pools_to_json(const Roll *roll) {
    json_t *pools = json_array();
    EACH (pool, roll->pools) {
        json_t *dice = json_array();
        EACH (die, pool->dice) {
            json_array_append_new(dice, die_to_json(die));
        }
        json_array_append_new(pools,
                              json_pack("{so sI so so*}", "pool", string_to_json(pool->pool->text),
                                        "value", (json_int_t)pool->value, "dice", dice, "dropped",
                                        pool->dropped ? json_true() : NULL));
    }
    return pools;
}
