#include "playtest/balance.h"

#include "playtest/score.h"

#include <math.h>
#include <string.h>

enum { GRID = 9, ZOOMED_STEPS = 3, HALVINGS = 3 };

// A rate this close to the target is as good as a wargamer could tell.
static const double NEAR_ENOUGH = 0.03;

typedef SHORT_LIST(int, GRID) Grid; // indices of values, in order

typedef struct Balancing {
    Balance *balance;
    Arena *arena;
    Faults *faults;
} Balancing;

static Tally play(const Balancing *work, int value, Simulation simulation) {
    const char *setting = parameter_setting(&work->balance->parameter, value, work->arena);
    Tally tally = work->faults->errors == 0
                      ? simulate_variant(simulation, (Strings){1, &setting}, work->faults)
                      : (Tally){0};
    work->balance->games += tally.games;
    return tally;
}

// Brings every value up to the same games, so that they are compared on the same dice.
static void play_up_to(const Balancing *work, Grid grid, int games) {
    EACH (value, grid) {
        Tally *trial = &work->balance->trials[*value];
        Simulation simulation = work->balance->simulation;
        simulation.skipped = trial->games;
        simulation.games = games - trial->games;
        if (simulation.games > 0) {
            Tally more = play(work, *value, simulation);
            tally_merge(trial, &more);
        }
    }
}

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

// Every round has its games fixed beforehand, so no lucky run can end the search early.
static int choose(const Balancing *work, int budget) {
    int count = work->balance->parameter.values.count;
    int rounds = HALVINGS;
    for (int left = count; left > GRID; left = left * ZOOMED_STEPS / (GRID - 1) + 1) {
        rounds++;
    }
    int each_round = budget / rounds;
    Grid grid = grid_over(0, count - 1);
    for (; has_gaps(grid); grid = zoom_in(work->balance, grid)) {
        play_up_to(work, grid, max_int(1, each_round / grid.count));
    }
    for (int games = 0; grid.count > 1; grid = keep_nearest(work->balance, grid, grid.count / 2)) {
        games += max_int(1, each_round / grid.count);
        play_up_to(work, grid, games);
    }
    return grid.at[0];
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

static bool ends_load(const Balancing *work) {
    const Parameter *parameter = &work->balance->parameter;
    const int ends[] = {0, parameter->values.count - 1};
    for (int i = 0; i < COUNT_OF(ends) && work->faults->errors == 0; i++) {
        const char *setting = parameter_setting(parameter, ends[i], work->arena);
        game_free(
            load_variant(work->balance->simulation.game, (Strings){1, &setting}, work->faults));
    }
    return work->faults->errors == 0;
}

bool balance_run(Balance *balance, Arena *arena, Faults *faults) {
    Balancing work = {balance, arena, faults};
    if (!ends_load(&work)) {
        return false;
    }
    Simulation fresh = balance->simulation;
    fresh.seed = simulation_fresh_seed(&fresh);
    fresh.games /= 4;
    balance->trials = ARENA_NEW(arena, Tally, balance->parameter.values.count);
    monitor_begin(fresh.monitor, "Balancing", balance->simulation.games);
    balance->best = choose(&work, balance->simulation.games - fresh.games);
    balance->confirmation = play(&work, balance->best, fresh);
    balance->finding = finding_of(balance);
    return faults->errors == 0;
}
