#include "game/odds.h"

#include "game/enumerator.h"
#include "game/spread.h"

#include <stdlib.h>
#include <string.h>

typedef struct Query {
    const Procedure *procedure;
    const void *values, *input;
    void *result, *isolated;
    Spread *spreads; // one for each result field
} Query;

static void run_query(Dice *dice, void *context) {
    Query *query = context;
    query->procedure->run(query->procedure, query->values, dice, query->input, query->result);
}

static void tally_query(void *context, const mpz_t ways, const mpz_t out_of) {
    Query *query = context;
    const Record *record = query->procedure->result;
    for (int i = 0; i < record->count; i++) {
        const Field *field = &record->fields[i];
        int items = field_count(field, query->result);
        memset(query->isolated, 0, record->size);
        field_resize(field, query->isolated, items, NULL);
        memcpy(field_item(field, query->isolated, 0), field_item(field, query->result, 0),
               (size_t)items * field->size);
        spread_add(&query->spreads[i], query->isolated, ways, out_of);
    }
}

typedef struct Ranked {
    int rank, index;
} Ranked;

static int by_rank(const void *left, const void *right) {
    const Ranked *a = left;
    const Ranked *b = right;
    return a->rank != b->rank ? (a->rank < b->rank ? -1 : 1) : a->index - b->index;
}

static FieldOdds sort_outcomes(Arena *arena, const Field *field, const Spread *spread) {
    Ranked *order = ARENA_NEW(arena, Ranked, spread->count);
    for (int i = 0; i < spread->count; i++) {
        const void *first = field_item(field, spread_value(spread, i), 0);
        order[i] = (Ranked){field_is_number(field) ? field_number(field, first) : 0, i};
    }
    qsort(order, (size_t)spread->count, sizeof *order, by_rank);
    FieldOdds odds = {field, {spread->count, ARENA_NEW(arena, Outcome, spread->count)}};
    for (int i = 0; i < spread->count; i++) {
        Outcome *outcome = &odds.outcomes.at[i];
        outcome->result = arena_copy(arena, spread_value(spread, order[i].index), spread->size);
        mpq_init(outcome->chance);
        mpq_set_num(outcome->chance, spread->ways[order[i].index]);
        mpq_set_den(outcome->chance, spread->out_of);
        mpq_canonicalize(outcome->chance);
    }
    return odds;
}

bool odds_of_procedure(Odds *odds, const Procedure *procedure, const void *values,
                       const void *input) {
    return odds_of_one_among(odds, 1, procedure, values, input);
}

bool odds_of_one_among(Odds *odds, int queries, const Procedure *procedure, const void *values,
                       const void *input) {
    *odds = (Odds){0};
    Arena *arena = &odds->arena;
    const Record *record = procedure->result;
    Query query = {procedure,
                   values,
                   input,
                   arena_zeroed(arena, 1, record->size),
                   arena_zeroed(arena, 1, record->size),
                   ARENA_NEW(arena, Spread, record->count)};
    for (int i = 0; i < record->count; i++) {
        spread_init(&query.spreads[i]);
        spread_reset(&query.spreads[i], record->size);
    }
    bool finished = enumerate((Enumeration){run_query, tally_query, &query}, 1.0 / queries);
    for (int i = 0; i < record->count; i++) {
        if (finished) {
            FieldOdds sorted = sort_outcomes(arena, &record->fields[i], &query.spreads[i]);
            LIST_ADD(arena, odds->fields, sorted);
        }
        spread_free(&query.spreads[i]);
    }
    if (!finished) {
        odds_free(odds);
    }
    return finished;
}

const FieldOdds *odds_of_field(const Odds *odds, const char *name) {
    EACH (each, odds->fields) {
        if (strcmp(each->field->name, name) == 0) {
            return each;
        }
    }
    return NULL;
}

void odds_free(Odds *odds) {
    EACH (each, odds->fields) {
        EACH (outcome, each->outcomes) {
            mpq_clear(outcome->chance);
        }
    }
    arena_free(&odds->arena);
    *odds = (Odds){0};
}

// The sum over outcomes from `low` to `high` of their chances, or of chance times value.
static int64_t weighted_sum(const Procedure *procedure, const void *values, const void *input,
                            const char *name, int low, int high, bool by_value) {
    Odds odds;
    if (!odds_of_procedure(&odds, procedure, values, input)) {
        return 0;
    }
    const FieldOdds *of = odds_of_field(&odds, name);
    assert(of);
    mpq_t sum;
    mpq_t part;
    mpq_inits(sum, part, NULL);
    EACH (outcome, of->outcomes) {
        int value = field_number(of->field, field_item(of->field, outcome->result, 0));
        if (value >= low && value <= high) {
            mpq_set_si(part, by_value ? value : 1, 1);
            mpz_mul_ui(mpq_numref(part), mpq_numref(part), CERTAIN);
            mpq_mul(part, part, outcome->chance);
            mpq_add(sum, sum, part);
        }
    }
    mpz_tdiv_q(mpq_numref(part), mpq_numref(sum), mpq_denref(sum));
    int64_t fixed = (int64_t)mpz_get_d(mpq_numref(part)); // exact, and wider than a long
    mpq_clears(sum, part, NULL);
    odds_free(&odds);
    return fixed;
}

int odds_chance(const Procedure *procedure, const void *values, const void *input,
                const char *field, int low, int high) {
    return (int)weighted_sum(procedure, values, input, field, low, high, false);
}

int64_t odds_mean(const Procedure *procedure, const void *values, const void *input,
                  const char *field) {
    return weighted_sum(procedure, values, input, field, NONE + 1, INT_MAX, true);
}
