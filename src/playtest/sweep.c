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
        SweepPoint point = {{i / across, i % across}};
        Game *game =
            load_variant(sweep->simulation.game, settings_at(sweep, &point, arena), faults);
        if (!game) {
            return false;
        }
        game_free(game);
        LIST_ADD(arena, sweep->points, point);
    }
    return true;
}

bool sweep_run(Sweep *sweep, Arena *arena, Faults *faults) {
    if (!lay_out(sweep, arena, faults)) {
        return false;
    }
    monitor_begin(sweep->simulation.monitor, "Sweeping",
                  (int64_t)sweep->points.count * sweep->simulation.games);
    EACH (point, sweep->points) {
        point->tally =
            simulate_variant(sweep->simulation, settings_at(sweep, point, arena), faults);
    }
    return true;
}
