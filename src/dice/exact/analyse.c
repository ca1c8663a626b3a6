#include "dice/exact/analyse.h"

#include "dice/exact/combine.h"
#include "dice/exact/group.h"
#include "dice/exact/pool.h"

#include <math.h>
#include <stdlib.h>

// Some of an operation's operands.
typedef struct Run {
    Operator operation;
    Expression *const *at;
    int count;
} Run;

static Run all_operands(const Expression *term) {
    return (Run){term->operation, term->operands.at, term->operands.count};
}

static Run first_half(Run run) {
    return (Run){run.operation, run.at, run.count / 2};
}

static Run second_half(Run run) {
    return (Run){run.operation, run.at + run.count / 2, run.count - run.count / 2};
}

// Halving a run keeps most of the work small. A product must go from the left, which is the order
// in which the parser found that it does not overflow.
static bool may_be_halved(Run run) {
    return run.count > 1 && run.operation != OP_MULTIPLY;
}

static Forecast forecast_pair(Operator operation, Forecast a, Forecast b) {
    Cost cost = combine_cost(operation, a.outline, b.outline);
    double a_held = outline_cost(a.outline).bytes;
    double both_held = a_held + outline_cost(b.outline).bytes;
    cost.seconds += a.cost.seconds + b.cost.seconds;
    cost.bytes = fmax(both_held + cost.bytes, fmax(a.cost.bytes, a_held + b.cost.bytes));
    return (Forecast){combine_outline(operation, a.outline, b.outline), cost};
}

static Forecast forecast_run(Run run) {
    if (may_be_halved(run)) {
        return forecast_pair(run.operation, forecast_run(first_half(run)),
                             forecast_run(second_half(run)));
    }
    Forecast forecast = expression_forecast(run.at[0]);
    for (int i = 1; i < run.count; i++) {
        forecast = forecast_pair(run.operation, forecast, expression_forecast(run.at[i]));
    }
    return forecast;
}

// A group that keeps one is a plain min or max.
static bool keeps_several(const Expression *term) {
    return term->kind == IS_GROUP && term->keep.kept > 1;
}

static Forecast forecast_group(const Expression *group) {
    Forecast *totals = memory_zeroed((size_t)group->operands.count, sizeof(Forecast));
    for (int i = 0; i < group->operands.count; i++) {
        totals[i] = expression_forecast(group->operands.at[i]);
    }
    Forecast forecast = group_forecast(group, totals);
    free(totals);
    return forecast;
}

Forecast expression_forecast(const Expression *term) {
    Forecast forecast = {.outline = {term->number, term->number, .count = 1, .edges = 2}};
    if (term->kind == IS_POOL && term->pool->how_many) {
        forecast = pool_forecast_for_counts(term->pool, expression_forecast(term->pool->how_many));
    } else if (term->kind == IS_POOL) {
        forecast = (Forecast){pool_outline(term->pool), pool_cost(term->pool)};
    } else if (keeps_several(term)) {
        forecast = forecast_group(term);
    } else if (term->kind != IS_NUMBER) {
        forecast = forecast_run(all_operands(term));
    }
    if (term->negated) {
        int64_t low = forecast.outline.low;
        forecast.outline.low = -forecast.outline.high;
        forecast.outline.high = -low;
    }
    return forecast;
}

// Uses both up.
static Distribution analyse_pair(Operator operation, Distribution a, Distribution b) {
    Distribution result = distribution_combine(operation, &a, &b);
    distribution_free(&a);
    distribution_free(&b);
    return result;
}

static Distribution analyse_run(Run run) {
    if (may_be_halved(run)) {
        Distribution first = analyse_run(first_half(run));
        return analyse_pair(run.operation, first, analyse_run(second_half(run)));
    }
    Distribution result = expression_analyse(run.at[0]);
    for (int i = 1; i < run.count; i++) {
        result = analyse_pair(run.operation, result, expression_analyse(run.at[i]));
    }
    return result;
}

static Distribution analyse_pool(const Pool *pool) {
    if (!pool->how_many) {
        return pool_analyse(pool);
    }
    Distribution counts = expression_analyse(pool->how_many);
    Distribution result = pool_analyse_for_counts(pool, &counts);
    distribution_free(&counts);
    return result;
}

static Distribution analyse_group(const Expression *group) {
    int count = group->operands.count;
    Distribution *totals = memory_zeroed((size_t)count, sizeof(Distribution));
    for (int i = 0; i < count; i++) {
        totals[i] = expression_analyse(group->operands.at[i]);
    }
    Distribution result = group_analyse(totals, count, group->keep);
    for (int i = 0; i < count; i++) {
        distribution_free(&totals[i]);
    }
    free(totals);
    return result;
}

Distribution expression_analyse(const Expression *term) {
    Distribution result = term->kind == IS_NUMBER ? distribution_certain(term->number)
                          : term->kind == IS_POOL ? analyse_pool(term->pool)
                          : keeps_several(term)   ? analyse_group(term)
                                                  : analyse_run(all_operands(term));
    if (term->negated) {
        distribution_negate(&result);
    }
    return result;
}
