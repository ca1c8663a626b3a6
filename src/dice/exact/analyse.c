#include "dice/exact/analyse.h"

#include "dice/exact/combine.h"
#include "dice/exact/pool.h"

#include <math.h>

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

Forecast expression_forecast(const Expression *term) {
    Forecast forecast = {.outline = {term->number, term->number, .count = 1, .edges = 2}};
    if (term->kind == IS_POOL) {
        forecast = (Forecast){pool_outline(term->pool), pool_cost(term->pool)};
    } else if (term->kind == IS_OPERATION) {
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

Distribution expression_analyse(const Expression *term) {
    Distribution result = term->kind == IS_NUMBER ? distribution_certain(term->number)
                          : term->kind == IS_POOL ? pool_analyse(term->pool)
                                                  : analyse_run(all_operands(term));
    if (term->negated) {
        distribution_negate(&result);
    }
    return result;
}
