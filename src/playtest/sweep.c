#include "playtest/sweep.h"

static Strings settings_at(const Sweep *sweep, const SweepPoint *point, Arena *arena) {
    Strings settings = {0};
    for (int i = 0; i < min_int(sweep->parameters.count, MOST_PARAMETERS); i++) {
        LIST_ADD(arena, settings,
                 parameter_setting(&sweep->parameters.at[i], point->values[i], arena));
    }
    return settings;
}

static bool lay_out(Sweep *sweep, Arena *arena, Faults *faults) {
    int across = sweep->parameters.count > 1 ? sweep->parameters.at[1].values.count : 1;
    int count = sweep->parameters.at[0].values.count * across;
    if (count > MOST_SWEEP_POINTS) {
        return fault(
            faults,
            "that is %d variants, and a sweep takes at most %d; give a step, as in 0..100:10",
            count, MOST_SWEEP_POINTS);
    }
    for (int i = 0; i < count; i++) {
        LIST_ADD(arena, sweep->points, (SweepPoint){{i / across, i % across}});
    }
    monitor_begin(sweep->simulation.monitor, "Sweeping", (int64_t)count * sweep->simulation.games);
    return true;
}

// Loads the next point that is unchecked; or once there is none, plays on.
static void take_step(Sweep *sweep, Slice slice, Faults *faults) {
    Arena scratch = {0};
    if (sweep->checked < sweep->points.count) {
        Strings settings = settings_at(sweep, &sweep->points.at[sweep->checked++], &scratch);
        game_free(load_variant(sweep->simulation.game, settings, faults));
    } else {
        SweepPoint *point = &sweep->points.at[sweep->played];
        sweep->played +=
            variant_advance(&sweep->variant, sweep->simulation, settings_at(sweep, point, &scratch),
                            slice, &point->tally, faults);
    }
    arena_free(&scratch);
}

static bool is_finished(const Sweep *sweep, const Faults *faults) {
    return !sweep->variant.run &&
           (sweep->played == sweep->points.count || variants_must_stop(&sweep->simulation, faults));
}

bool sweep_advance(Sweep *sweep, Slice slice, Arena *arena, Faults *faults) {
    if (sweep->points.count == 0 && !lay_out(sweep, arena, faults)) {
        return true;
    }
    while (!is_finished(sweep, faults)) {
        take_step(sweep, slice, faults);
        if (slice_is_over(slice)) {
            break;
        }
    }
    return is_finished(sweep, faults);
}

bool sweep_run(Sweep *sweep, Arena *arena, Faults *faults) {
    sweep_advance(sweep, (Slice){0}, arena, faults);
    return faults->errors == 0;
}
