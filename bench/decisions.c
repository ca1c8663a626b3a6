// How long the searching player takes over a decision, at the default level and on every core.
// Scripts play each game, and one position in so many is searched.
// Usage: bench_decisions ONE_IN SCENARIO...
#include "players/player.h"
#include "umpire/load.h"
#include "umpire/weights.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef LIST(double) Times;

static double now(void) {
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static int compare(const void *one, const void *other) {
    return (*(const double *)one > *(const double *)other) -
           (*(const double *)one < *(const double *)other);
}

static Times time_a_game(const Game *game, int one_in, Arena *arena) {
    Chooser *chooser = chooser_new(game);
    chooser_use(chooser, weights_for(game, NULL));
    Play play = play_open(game, arena_zeroed(arena, 1, game->state_size), 1,
                          arena_zeroed(arena, 1, game->memo_size));
    Times times = {0};
    for (play_begin(&play); !play.state->over;) {
        if (play.state->step % one_in == 0) {
            double start = now();
            player_choose(SEARCH_USUAL, &play, chooser);
            LIST_ADD(arena, times, now() - start);
        }
        Action action = player_choose(PLAYER_SCRIPTED, &play, chooser);
        play_apply(&play, &action);
    }
    chooser_free(chooser);
    return times;
}

static bool print_row(const char *scenario, int one_in) {
    Faults faults = {0};
    Game *game = load_scenario(scenario, NULL, &faults);
    Times times = game ? time_a_game(game, one_in, &faults.arena) : (Times){0};
    if (times.count > 0) {
        qsort(times.at, (size_t)times.count, sizeof *times.at, compare);
        printf("| `%s` | %d | %.2f s | %.2f s | %.2f s |\n", scenario, times.count,
               times.at[times.count / 2], times.at[times.count * 9 / 10],
               times.at[times.count - 1]);
    } else {
        fprintf(stderr, "%s does not load; `sandtable check` says why.\n", scenario);
    }
    faults_free(&faults);
    game_free(game);
    return times.count > 0;
}

int main(int count, char **arguments) {
    int one_in = 0;
    if (count < 3 || !parse_int(arguments[1], &one_in) || one_in < 1) {
        fputs("Usage: bench_decisions ONE_IN SCENARIO...\n", stderr);
        return 2;
    }
    puts("| scenario | decisions | median | nine in ten | longest |\n|---|--:|--:|--:|--:|");
    for (int i = 2; i < count; i++) {
        if (!print_row(arguments[i], one_in)) {
            return 1;
        }
    }
    return 0;
}
