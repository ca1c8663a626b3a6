#include "cli/simulating.h"

#include "platform/terminal.h"
#include "report/tally.h"
#include "umpire/load.h"

#include <stdio.h>

enum { BAR_COLUMNS = 30 };

const Option threads_option = {"threads", "N", "how many at once (by default, one a core)"};

static void draw_progress(const Monitor *monitor) {
    static int drawn = NONE;
    int percent = (int)(100 * monitor_share(monitor));
    if (percent != drawn) {
        Text bar = {0};
        add_bar(&bar, monitor_share(monitor), BAR_COLUMNS);
        fprintf(stderr, "\r▕%s▏%3d%% %s\033[K", text_string(&bar), drawn = percent, monitor->stage);
        text_free(&bar);
    }
}

Monitor *progress_bar_begin(Call *call) {
    Monitor *monitor = terminal_is(stderr) ? ARENA_NEW(&call->arena, Monitor, 1) : NULL;
    if (monitor) {
        monitor->show = draw_progress;
    }
    return monitor;
}

void progress_bar_end(const Monitor *monitor) {
    if (monitor) {
        fputs("\r\033[K", stderr);
    }
}

Game *simulation_read(Call *call, Simulation *simulation, int games) {
    Changes changes = option_changes(call);
    Game *game = load_scenario(call->words.at[0], &changes, &call->faults);
    *simulation = (Simulation){game,
                               {PLAYER_SCRIPTED, PLAYER_SCRIPTED},
                               option_seed(call),
                               games,
                               option_int(call, &threads_option, 1, MOST_THREADS, 0)};
    if (game) {
        option_players(call, game, simulation->players);
        option_temperaments(call, game, simulation->players);
        simulation->weights = option_weights(call, game);
    }
    if (simulation->players[0] == PLAYER_HUMAN || simulation->players[1] == PLAYER_HUMAN) {
        fault_at(&call->faults, (Origin){.file = "--player"},
                 "a simulation has no human players; use `play` for that");
    }
    if (simulation->weights && !player_searches(simulation->players[0]) &&
        !player_searches(simulation->players[1])) {
        fault_at(&call->faults, (Origin){.file = "--weights"},
                 "only a searching player uses them; add --player SIDE=search:quick");
    }
    if (call->faults.errors > 0) {
        game_free(game);
        return NULL;
    }
    simulation->monitor = progress_bar_begin(call);
    return game;
}

void simulation_end(const Simulation *simulation) {
    progress_bar_end(simulation->monitor);
}

void simulation_report(Call *call, const Simulation *simulation, const Tally *tally) {
    if (call->wants_json) {
        call->json = tally_to_json(simulation, tally);
    } else {
        tally_write(simulation, tally, &call->out);
    }
}
