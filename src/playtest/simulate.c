#include "playtest/simulate.h"

#include "base/hash.h"
#include "files/load.h"

#include <stdlib.h>

typedef struct Shared {
    const Simulation *simulation;
    Outcome *outcomes; // or NULL
    int batch;
    atomic_int claimed;
} Shared;

typedef struct Worker {
    Shared *shared;
    bool reports;
    Tally tally;
} Worker;

uint64_t simulation_seed_of(const Simulation *simulation, int number) {
    return random_seed_for(simulation->seed, (uint64_t)number);
}

// No game has the number 0.
uint64_t simulation_fresh_seed(const Simulation *simulation) {
    return simulation_seed_of(simulation, 0);
}

static int earlier_game(int a, int b) {
    return a == 0 || b == 0 ? a + b : min_int(a, b);
}

static void count_game(Tally *tally, const Outcome *outcome, uint64_t digest) {
    tally->games++;
    tally->digest += hash_number(digest, (uint64_t)outcome->number);
    sample_add(&tally->turns, outcome->turns);
    sample_add(&tally->actions, outcome->actions);
    for (int side = 0; side < SIDES; side++) {
        SideTally *own = &tally->sides[side];
        sample_add(&own->casualties, outcome->casualties[side]);
        sample_add(&own->points, outcome->points[side]);
        if (outcome->winner == side) {
            own->wins++;
            own->first_win = earlier_game(own->first_win, outcome->number);
        }
    }
    if (outcome->ending != NONE) {
        assert(outcome->ending < MOST_ENDINGS);
        tally->draws += outcome->winner == NONE;
        tally->endings[outcome->ending]++;
    } else {
        tally->unfinished++;
    }
}

void tally_merge(Tally *tally, const Tally *other) {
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

static void play_through(Play *play, const Player *players, Chooser *chooser) {
    play_begin(play);
    while (!play->state->over && play->state->step < MOST_ACTIONS_IN_GAME) {
        Action action = player_choose(players[play->state->to_act], play, chooser);
        play_apply(play, &action);
    }
}

static Outcome outcome_of(const Play *play, int number) {
    const State *state = play->state;
    const RuleSet *set = play->game->book.set;
    return (Outcome){number,
                     state->winner,
                     state->over ? state->ending : NONE,
                     state->turn,
                     state->step,
                     {set->casualties(play, 0), set->casualties(play, 1)},
                     {state->points[0], state->points[1]}};
}

static void *work(void *context) {
    Worker *worker = context;
    Shared *shared = worker->shared;
    const Simulation *simulation = shared->simulation;
    const Game *game = simulation->game;
    State *state = state_new(game);
    void *memo = memory_zeroed(1, game->memo_size);
    Chooser *chooser = chooser_new(game);
    chooser->threads = 1;
    chooser->should_stop = monitor_is_cancelled;
    chooser->stop_context = simulation->monitor;
    Tally tally = {0};
    int first;
    while (!monitor_is_cancelled(simulation->monitor) &&
           (first = atomic_fetch_add(&shared->claimed, shared->batch)) < simulation->games) {
        int end = min_int(first + shared->batch, simulation->games);
        for (int index = first; index < end && !monitor_is_cancelled(simulation->monitor);
             index++) {
            int number = simulation->skipped + index + 1;
            Play play = play_open(game, state, simulation_seed_of(simulation, number), memo);
            play_through(&play, simulation->players, chooser);
            Outcome outcome = outcome_of(&play, number);
            count_game(&tally, &outcome, state_digest(game, state));
            if (shared->outcomes) {
                shared->outcomes[index] = outcome;
            }
        }
        monitor_add(simulation->monitor, end - first, worker->reports);
    }
    worker->tally = tally;
    chooser_free(chooser);
    free(memo);
    free(state);
    return NULL;
}

static void play_games(const Simulation *simulation, Outcome *outcomes, Tally *tally) {
    int count = threads_count(simulation->threads, simulation->games);
    Shared shared = {simulation, outcomes, clamp_int(simulation->games / count / 100, 1, 100)};
    Worker *workers = memory_zeroed((size_t)count, sizeof *workers);
    for (int i = 0; i < count; i++) {
        workers[i] = (Worker){&shared, .reports = i == 0};
    }
    threads_run(work, workers, sizeof *workers, count);
    for (int i = 0; i < count; i++) {
        tally_merge(tally, &workers[i].tally);
    }
    free(workers);
}

// A few at a time, so that memory does not grow with the number of games.
static void play_in_order(const Simulation *simulation, Tally *tally) {
    enum { AT_A_TIME = 8192 };
    for (int done = 0; done < simulation->games && !monitor_is_cancelled(simulation->monitor);
         done += AT_A_TIME) {
        Simulation part = *simulation;
        part.skipped += done;
        part.games = min_int(AT_A_TIME, simulation->games - done);
        Outcome *outcomes = memory_zeroed((size_t)part.games, sizeof *outcomes);
        play_games(&part, outcomes, tally);
        for (int i = 0; i < part.games; i++) {
            if (outcomes[i].number > 0) {
                simulation->on_game(simulation->context, &outcomes[i]);
            }
        }
        free(outcomes);
    }
}

Tally simulate(const Simulation *simulation) {
    Tally tally = {0};
    if (simulation->on_game) {
        play_in_order(simulation, &tally);
    } else {
        play_games(simulation, NULL, &tally);
    }
    return tally;
}

Umpire *simulation_replay(const Simulation *simulation, int number, Faults *faults) {
    Seating seating = {{simulation->players[0], simulation->players[1]}};
    Umpire *umpire =
        umpire_start(load_copy(simulation->game), simulation_seed_of(simulation, number), seating);
    while (umpire->journal.state->step < MOST_ACTIONS_IN_GAME && umpire_advance(umpire, faults)) {
    }
    return umpire;
}
