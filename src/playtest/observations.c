// Where figures fell and fired from, and which orders were never given.
#include "playtest/study.h"

#include <stdlib.h>

enum { MOST_GAMES_WATCHED = 300 };

static void mark(int *cells, const Table *table, Point at, int count) {
    if (at.x != NONE && count > 0) {
        int column = clamp_int(at.x * HEAT_CELLS_A_SIDE / table->width, 0, HEAT_CELLS_A_SIDE - 1);
        int row = clamp_int(at.y * HEAT_CELLS_A_SIDE / table->depth, 0, HEAT_CELLS_A_SIDE - 1);
        cells[row * HEAT_CELLS_A_SIDE + column] += count;
    }
}

// A look draws a line to its target too. `looker` is NONE unless the step was one.
static bool is_an_attack(const Event *event, int looker) {
    return event->target != NONE && event->side != NONE && event->actor != looker;
}

// Where the side was last attacked in this step, or failing that where its last actor stands.
static Point place_of_losses(const Play *play, Events events, int side, int looker) {
    Point place = OFF_TABLE.at;
    for (int i = events.count - 1; i >= 0; i--) {
        const Event *event = &events.at[i];
        if (is_an_attack(event, looker)) {
            return event->side == side ? event->from : event->to;
        }
        if (place.x == NONE && event->actor != NONE && event->side == side) {
            place = place_of(play, event->actor)->at;
        }
    }
    return place;
}

static void observe_step(Observations *observations, Play *play, const Action *action) {
    const Game *game = play->game;
    const int before[SIDES] = {game->book.set->casualties(play, 0),
                               game->book.set->casualties(play, 1)};
    int actor = action->actor != NONE ? action->actor : play->state->actor;
    int looker = game->book.set->verbs.at[action->verb].kind == KIND_LOOK ? actor : NONE;
    observations->is_used[action->verb] = true;
    Arena arena = {0};
    Log log = {&arena, &game->book, game};
    Play logged = play_open(game, play->state, play->dice.seed, play->memo);
    play_listen(&logged, &log);
    play_apply(&logged, action);
    EACH (event, log.events) {
        if (is_an_attack(event, looker)) {
            mark(observations->fired[event->side], &game->table, event->from, 1);
        }
    }
    for (int side = 0; side < SIDES; side++) {
        mark(observations->fell[side], &game->table,
             place_of_losses(play, log.events, side, looker),
             game->book.set->casualties(play, side) - before[side]);
    }
    arena_free(&arena);
}

static void observe_next_game(Observations *observations, const Simulation *simulation,
                              void *memo) {
    const Game *game = simulation->game;
    State *state = state_new(game);
    Chooser *chooser = simulation_chooser(simulation);
    Play play = play_open(game, state, simulation_seed_of(simulation, ++observations->games), memo);
    play_begin(&play);
    while (!state->over && state->step < MOST_ACTIONS_IN_GAME) {
        Action action = player_choose(simulation->players[state->to_act], &play, chooser);
        observe_step(observations, &play, &action);
    }
    monitor_add(simulation->monitor, 1, true);
    chooser_free(chooser);
    free(state);
}

bool observations_advance(Observations *observations, const Simulation *simulation, Arena *arena,
                          Slice slice) {
    Verbs verbs = simulation->game->book.set->verbs;
    int games = min_int(simulation->games, MOST_GAMES_WATCHED);
    if (!observations->is_used) {
        observations->is_used = ARENA_NEW(arena, bool, verbs.count);
        monitor_begin(simulation->monitor, "Watching the table", games);
    }
    void *memo = memory_zeroed(1, simulation->game->memo_size);
    bool has_time = true;
    while (has_time && observations->games < games && !monitor_is_cancelled(simulation->monitor)) {
        observe_next_game(observations, simulation, memo);
        has_time = !slice_is_over(slice);
    }
    free(memo);
    for (int verb = 0; has_time && verb < verbs.count; verb++) {
        if (!observations->is_used[verb]) {
            LIST_ADD(arena, observations->unused_verbs, verbs.at[verb].name);
        }
    }
    return has_time;
}
