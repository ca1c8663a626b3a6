#include "cli/command.h"
#include "files/load.h"
#include "report/style.h"
#include "report/tally.h"

#include <stdio.h>
#include <unistd.h>

enum { USUAL_GAMES = 1000, BAR_COLUMNS = 30 };

static const Option games_option = {"games", "N", "how many to play (1,000 by default)"};
static const Option threads_option = {"threads", "N", "how many at once (by default, one a core)"};
static const Option save_option = {"save", "FILE", "write one of the games to a new save"};
static const Option game_option = {"game", "N", "the game for --save, from 1 (the default)"};

static void draw_progress(int done, int games) {
    static int drawn = NONE;
    int percent = (int)(100LL * done / games);
    if (percent != drawn) {
        Text bar = {0};
        add_bar(&bar, (double)done / games, BAR_COLUMNS);
        fprintf(stderr, "\r▕%s▏%3d%%", text_string(&bar), drawn = percent);
        text_free(&bar);
    }
}

// The umpire takes over a game of its own, so the scenario is loaded again from what was bound.
static void write_game(Call *call, const Simulation *simulation, int number, const char *path) {
    Game *game = load_copy(simulation->game);
    Seating seating = {{simulation->players[0], simulation->players[1]}};
    Umpire *umpire = umpire_start(game, simulation_seed_of(simulation, number), seating);
    while (umpire->journal.state->step < MOST_ACTIONS_IN_GAME &&
           umpire_advance(umpire, &call->faults)) {
    }
    umpire_keep(umpire, path, &call->faults);
    umpire_free(umpire);
}

static void run_games(Call *call, Simulation *simulation) {
    simulation->progress = isatty(STDERR_FILENO) ? draw_progress : NULL;
    Tally tally = simulate(simulation);
    if (simulation->progress) {
        fprintf(stderr, "\r%*s\r", BAR_COLUMNS + 6, "");
    }
    if (call->wants_json) {
        call->json = tally_to_json(simulation, &tally);
    } else {
        tally_write(simulation, &tally, &call->out);
    }
}

static void run(Call *call) {
    Changes changes = option_changes(call);
    Game *game = load_scenario(call->words.at[0], &changes, &call->faults);
    Simulation simulation = {game,
                             {PLAYER_SCRIPTED, PLAYER_SCRIPTED},
                             option_seed(call),
                             option_int(call, &games_option, 1, MOST_GAMES, USUAL_GAMES),
                             option_int(call, &threads_option, 1, MOST_THREADS, 0)};
    int number = option_int(call, &game_option, 1, simulation.games, 1);
    const char *path = option_text(call, &save_option);
    if (game) {
        option_players(call, game, simulation.players);
    }
    if (simulation.players[0] == PLAYER_HUMAN || simulation.players[1] == PLAYER_HUMAN) {
        fault_at(&call->faults, (Origin){.file = "--player"},
                 "a simulation has no human players; use `play` for that");
    }
    if (!path && option_is_given(call, &game_option)) {
        fault_at(&call->faults, (Origin){.file = "--game"}, "give --save FILE too");
    }
    if (call->faults.errors == 0 && path) {
        write_game(call, &simulation, number, path);
    }
    if (call->faults.errors == 0) {
        run_games(call, &simulation);
    }
    if (call->faults.errors == 0 && path) {
        text_add(&call->out, "Game %d is in %s\n", number, word_tidy(&call->arena, path));
    }
    game_free(game);
}

const Command simulate_command = {
    .name = "simulate",
    .usage = "SCENARIO",
    .summary = "Play many games, and say how often each side wins",
    .details = "Both sides are scripted unless --player says otherwise. One seed gives one result, "
               "whatever the number of threads.",
    .example = "simulate prison-raid --games 100000 --player all=random",
    .fewest_words = 1,
    .most_words = 1,
    .options =
        (const Option *const[]){&games_option, &threads_option, &player_option, &seed_option,
                                &set_option, &house_option, &save_option, &game_option, NULL},
    .run = run,
};
