#include "playtest/balance.h"

#include "playtest/score.h"

#include <math.h>
#include <string.h>

enum { GRID = 9, ZOOMED_STEPS = 3, HALVINGS = 3 };

// A rate this close to the target is as good as a wargamer could tell.
static const double NEAR_ENOUGH = 0.03;

typedef SHORT_LIST(int, GRID) Grid; // indices of values, in order

// A round brings every value of its grid up to the same games, so that they are compared on the
// same dice. While the grid has gaps the next round zooms in, and after that it keeps half.
typedef struct Balancing {
    int each_round; // games, fixed beforehand so that no lucky run can end the search early
    Grid grid;      // with one value left, that is being confirmed
    bool is_halving;
    int games_wanted; // of each value
    int next;         // in the grid
    bool is_confirmed;
    VariantRun variant;
} Balancing;

static double excess_at(const Balance *balance, int value) {
    return tally_score(&balance->trials[value], balance->side).rate - balance->target;
}

static Grid grid_over(int first, int last) {
    Grid grid = {min_int(GRID, last - first + 1)};
    for (int i = 0; i < grid.count; i++) {
        grid.at[i] = first + (last - first) * i / max_int(1, grid.count - 1);
    }
    return grid;
}

// A step that crosses the target is preferred to any that only comes near it.
static Grid zoom_in(const Balance *balance, Grid grid) {
    int best = 0;
    double least = INFINITY;
    for (int i = 0; i + 1 < grid.count; i++) {
        double here = excess_at(balance, grid.at[i]);
        double next = excess_at(balance, grid.at[i + 1]);
        double distance = fabs(here) + fabs(next) + (here * next > 0 ? 2 : 0);
        best = distance < least ? i : best;
        least = fmin(least, distance);
    }
    return grid_over(grid.at[max_int(best - 1, 0)], grid.at[min_int(best + 2, grid.count - 1)]);
}

static bool has_gaps(Grid grid) {
    return grid.at[grid.count - 1] - grid.at[0] >= grid.count;
}

static Grid keep_nearest(const Balance *balance, Grid grid, int count) {
    while (grid.count > count) {
        int worst = 0;
        for (int i = 1; i < grid.count; i++) {
            worst = fabs(excess_at(balance, grid.at[i])) >= fabs(excess_at(balance, grid.at[worst]))
                        ? i
                        : worst;
        }
        memmove(&grid.at[worst], &grid.at[worst + 1], (size_t)(--grid.count - worst) * sizeof(int));
    }
    return grid;
}

static void begin_round(Balancing *work, Grid grid) {
    int games_had = work->is_halving ? work->games_wanted : 0;
    work->is_halving = work->is_halving || !has_gaps(grid);
    work->games_wanted = games_had + max_int(1, work->each_round / grid.count);
    work->grid = grid;
    work->next = 0;
}

static int confirming_games(const Balance *balance) {
    return balance->simulation.games / 4;
}

static Balancing *start(Balance *balance, Arena *arena) {
    int count = balance->parameter.values.count;
    int rounds = HALVINGS;
    for (int left = count; left > GRID; left = left * ZOOMED_STEPS / (GRID - 1) + 1) {
        rounds++;
    }
    Balancing *work = ARENA_NEW(arena, Balancing, 1);
    work->each_round = (balance->simulation.games - confirming_games(balance)) / rounds;
    begin_round(work, grid_over(0, count - 1));
    balance->trials = ARENA_NEW(arena, Tally, count);
    monitor_begin(balance->simulation.monitor, "Balancing", balance->simulation.games);
    return work;
}

// Returns whether those games are all played.
static bool play(Balance *balance, int value, Simulation simulation, Slice slice, Tally *tally,
                 Faults *faults) {
    Arena scratch = {0};
    const char *setting = parameter_setting(&balance->parameter, value, &scratch);
    int before = tally->games;
    bool is_played =
        simulation.games <= 0 || variant_advance(&balance->progress->variant, simulation,
                                                 (Strings){1, &setting}, slice, tally, faults);
    balance->games += tally->games - before;
    arena_free(&scratch);
    return is_played;
}

static void take_step(Balance *balance, Slice slice, Faults *faults) {
    Balancing *work = balance->progress;
    Grid grid = work->grid;
    Simulation simulation = balance->simulation;
    if (grid.count == 1) {
        balance->best = grid.at[0];
        simulation.seed = simulation_fresh_seed(&simulation);
        simulation.games = confirming_games(balance);
        work->is_confirmed =
            play(balance, balance->best, simulation, slice, &balance->confirmation, faults);
    } else if (work->next < grid.count) {
        Tally *trial = &balance->trials[grid.at[work->next]];
        simulation.skipped = trial->games;
        simulation.games = work->games_wanted - trial->games;
        work->next += play(balance, grid.at[work->next], simulation, slice, trial, faults);
    } else {
        begin_round(work, work->is_halving ? keep_nearest(balance, grid, grid.count / 2)
                                           : zoom_in(balance, grid));
    }
}

static Finding finding_of(const Balance *balance) {
    Rate rate = tally_score(&balance->confirmation, balance->side);
    if (fabs(rate.rate - balance->target) <= NEAR_ENOUGH ||
        (rate.low <= balance->target && balance->target <= rate.high)) {
        return TARGET_MET;
    }
    bool is_low = rate.rate < balance->target;
    for (int value = 0; value < balance->parameter.values.count; value++) {
        if (value != balance->best && balance->trials[value].games > 0 &&
            (excess_at(balance, value) < 0) != is_low) {
            return TARGET_JUMPED;
        }
    }
    return is_low ? ALWAYS_TOO_LOW : ALWAYS_TOO_HIGH;
}

static bool ends_load(const Balance *balance, Arena *arena, Faults *faults) {
    const int ends[] = {0, balance->parameter.values.count - 1};
    for (int i = 0; i < COUNT_OF(ends) && faults->errors == 0; i++) {
        const char *setting = parameter_setting(&balance->parameter, ends[i], arena);
        game_free(load_variant(balance->simulation.game, (Strings){1, &setting}, faults));
    }
    return faults->errors == 0;
}

static bool is_finished(const Balance *balance, const Faults *faults) {
    const Balancing *work = balance->progress;
    return !work->variant.run &&
           (work->is_confirmed || variants_must_stop(&balance->simulation, faults));
}

bool balance_advance(Balance *balance, Slice slice, Arena *arena, Faults *faults) {
    if (!balance->progress) {
        if (!ends_load(balance, arena, faults)) {
            return true;
        }
        balance->progress = start(balance, arena);
    }
    while (!is_finished(balance, faults)) {
        take_step(balance, slice, faults);
        if (slice_is_over(slice) && !is_finished(balance, faults)) {
            return false;
        }
    }
    balance->finding = finding_of(balance);
    return true;
}

bool balance_run(Balance *balance, Arena *arena, Faults *faults) {
    balance_advance(balance, (Slice){0}, arena, faults);
    return faults->errors == 0;
}
