#include "playtest/simulate.h"

#include "base/hash.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct Shared {
    const Simulation *simulation;
    int batch;
    atomic_int claimed, done;
} Shared;

typedef struct Worker {
    Shared *shared;
    bool reports;
    pthread_t thread;
    Tally tally;
} Worker;

uint64_t simulation_seed_of(const Simulation *simulation, int number) {
    return random_seed_for(simulation->seed, (uint64_t)number);
}

static int earlier_game(int a, int b) {
    return a == 0 || b == 0 ? a + b : min_int(a, b);
}

static void count_game(Tally *tally, const Play *play, int number) {
    const State *state = play->state;
    tally->games++;
    tally->digest += hash_number(state_digest(play->game, state), (uint64_t)number);
    sample_add(&tally->turns, state->turn);
    sample_add(&tally->actions, state->step);
    for (int side = 0; side < SIDES; side++) {
        SideTally *own = &tally->sides[side];
        sample_add(&own->casualties, play->game->book.set->casualties(play, side));
        sample_add(&own->points, state->points[side]);
        if (state->winner == side) {
            own->wins++;
            own->first_win = earlier_game(own->first_win, number);
        }
    }
    if (state->over) {
        assert(state->ending < MOST_ENDINGS);
        tally->draws += state->winner == NONE;
        tally->endings[state->ending]++;
    } else {
        tally->unfinished++;
    }
}

static void merge(Tally *tally, const Tally *other) {
    tally->games += other->games;
    tally->draws += other->draws;
    tally->unfinished += other->unfinished;
    tally->digest += other->digest;
    sample_merge(&tally->turns, &other->turns);
    sample_merge(&tally->actions, &other->actions);
    for (int ending = 0; ending < MOST_ENDINGS; ending++) {
        tally->endings[ending] += other->endings[ending];
    }
    for (int side = 0; side < SIDES; side++) {
        SideTally *own = &tally->sides[side];
        own->wins += other->sides[side].wins;
        own->first_win = earlier_game(own->first_win, other->sides[side].first_win);
        sample_merge(&own->casualties, &other->sides[side].casualties);
        sample_merge(&own->points, &other->sides[side].points);
    }
}

static void play_out(Play *play, const Player *players, Mind *mind) {
    play_begin(play);
    while (!play->state->over && play->state->step < MOST_ACTIONS_IN_GAME) {
        Action action = player_choose(players[play->state->to_act], play, mind);
        play_apply(play, &action);
    }
}

static void *work(void *context) {
    Worker *worker = context;
    Shared *shared = worker->shared;
    const Simulation *simulation = shared->simulation;
    const Game *game = simulation->game;
    State *state = state_new(game);
    void *memo = memory_zeroed(1, game->memo_size);
    Mind *mind = mind_new(game);
    Tally tally = {0};
    int first;
    while ((first = atomic_fetch_add(&shared->claimed, shared->batch)) < simulation->games) {
        int last = min_int(first + shared->batch, simulation->games);
        for (int number = first + 1; number <= last; number++) {
            Play play = play_open(game, state, simulation_seed_of(simulation, number), memo);
            play_out(&play, simulation->players, mind);
            count_game(&tally, &play, number);
        }
        int done = atomic_fetch_add(&shared->done, last - first) + last - first;
        if (worker->reports && simulation->progress) {
            simulation->progress(done, simulation->games);
        }
    }
    worker->tally = tally;
    mind_free(mind);
    free(memo);
    free(state);
    return NULL;
}

Tally simulate(const Simulation *simulation) {
    int wanted = simulation->threads > 0 ? simulation->threads : (int)sysconf(_SC_NPROCESSORS_ONLN);
    wanted = clamp_int(wanted, 1, clamp_int(simulation->games, 1, MOST_THREADS));
    Shared shared = {simulation, clamp_int(simulation->games / wanted / 100, 1, 100)};
    Worker *workers = memory_zeroed((size_t)wanted, sizeof *workers);
    workers[0] = (Worker){&shared, .reports = true};
    // If a thread cannot be had, the others do its share.
    int started = 1;
    for (; started < wanted; started++) {
        workers[started].shared = &shared;
        if (pthread_create(&workers[started].thread, NULL, work, &workers[started]) != 0) {
            break;
        }
    }
    work(&workers[0]);
    Tally tally = workers[0].tally;
    for (int i = 1; i < started; i++) {
        pthread_join(workers[i].thread, NULL);
        merge(&tally, &workers[i].tally);
    }
    free(workers);
    return tally;
}
