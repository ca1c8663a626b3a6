#include "playtest/simulate.h"

#include "base/hash.h"
#include "game/failure.h"
#include "umpire/load.h"
#include "umpire/weights.h"

#include <stdio.h>
#include <stdlib.h>

// Games that must be told of in order are played so many at a time, so that memory does not grow.
enum { GAMES_IN_A_PART = 8192 };

enum { ACTIONS_BETWEEN_CHECKS = 64 };

// What one thread plays on. It keeps its place between slices.
typedef struct Worker {
    SimulationRun *run;
    State *state;
    void *memo;
    Chooser *chooser;
    int next, end; // the games that it has claimed
    bool is_in_game;
    Tally tally;
    char failure[LONGEST_FAILURE]; // of a user's rules
} Worker;

struct SimulationRun {
    Simulation simulation;
    Worker *workers;
    int worker_count, batch;
    Slice slice;

    // The part that is being played.
    int first, end;
    atomic_int claimed;
    atomic_bool has_failed;
    Outcome *outcomes; // or NULL
};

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

// Returns false if the slice ends first, or the rules fail.
static bool play_on(Play *play, const Player *players, Chooser *chooser, Slice slice) {
    const State *state = play->state;
    bool can_fail = play->game->book.set->source != NULL;
    while (!state->over && state->step < MOST_ACTIONS_IN_GAME) {
        Player player = players[state->to_act];
        Search *search = player_searches(player) ? player_search(player, play, chooser) : NULL;
        if (search && !search_advance(search, slice)) {
            return false;
        }
        Action action = player_choose(player, play, chooser);
        if (can_fail && rules_failure()) {
            return false;
        }
        play_apply(play, &action);
        if (state->step % ACTIONS_BETWEEN_CHECKS == 0 && slice_is_over(slice)) {
            return false;
        }
    }
    return true;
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

static bool claim_games(Worker *worker) {
    SimulationRun *run = worker->run;
    worker->next = min_int(atomic_fetch_add(&run->claimed, run->batch), run->end);
    worker->end = min_int(worker->next + run->batch, run->end);
    return worker->next < worker->end;
}

// Returns false if the slice ends first.
static bool play_next_game(Worker *worker) {
    SimulationRun *run = worker->run;
    const Simulation *simulation = &run->simulation;
    int number = simulation->skipped + worker->next + 1;
    Play play = play_open(simulation->game, worker->state, simulation_seed_of(simulation, number),
                          worker->memo);
    if (!worker->is_in_game) {
        play_begin(&play);
    }
    worker->is_in_game = !play_on(&play, simulation->players, worker->chooser, run->slice);
    if (rules_failure()) {
        snprintf(worker->failure, sizeof worker->failure, "%s", rules_failure());
        run->has_failed = true;
    }
    if (worker->is_in_game || run->has_failed) {
        return false;
    }
    Outcome outcome = outcome_of(&play, number);
    count_game(&worker->tally, &outcome, state_digest(play.game, play.state));
    if (run->outcomes) {
        run->outcomes[worker->next - run->first] = outcome;
    }
    worker->next++;
    return true;
}

static void *work(void *context) {
    Worker *worker = context;
    SimulationRun *run = worker->run;
    int uncounted = 0;
    while ((worker->next < worker->end || claim_games(worker)) && play_next_game(worker)) {
        if (++uncounted == run->batch) {
            monitor_add(run->simulation.monitor, uncounted, worker == run->workers);
            uncounted = 0;
        }
        if (slice_is_over(run->slice)) {
            break;
        }
    }
    monitor_add(run->simulation.monitor, uncounted, false);
    return NULL;
}

static bool is_part_played(const SimulationRun *run) {
    bool is_played = run->claimed >= run->end;
    for (int i = 0; i < run->worker_count; i++) {
        is_played = is_played && run->workers[i].next == run->workers[i].end;
    }
    return is_played;
}

// Tells of the games of the last part, if there was one.
static void begin_next_part(SimulationRun *run) {
    const Simulation *simulation = &run->simulation;
    for (int i = 0; run->outcomes && i < run->end - run->first; i++) {
        if (run->outcomes[i].number > 0) {
            simulation->on_game(simulation->context, &run->outcomes[i]);
        }
        run->outcomes[i].number = 0;
    }
    run->claimed = run->first = run->end;
    run->end =
        run->outcomes ? min_int(run->end + GAMES_IN_A_PART, simulation->games) : simulation->games;
}

Chooser *simulation_chooser(const Simulation *simulation) {
    Chooser *chooser = chooser_new(simulation->game);
    if (player_searches(simulation->players[0]) || player_searches(simulation->players[1])) {
        chooser_use(chooser, weights_for(simulation->game, simulation->weights));
    }
    return chooser;
}

SimulationRun *simulation_start(const Simulation *simulation) {
    const Game *game = simulation->game;
    int count = threads_count(simulation->threads, simulation->games);
    int part =
        simulation->on_game ? min_int(simulation->games, GAMES_IN_A_PART) : simulation->games;
    SimulationRun *run = memory_zeroed(1, sizeof *run);
    *run = (SimulationRun){*simulation, memory_zeroed((size_t)count, sizeof(Worker)), count,
                           clamp_int(part / count / 100, 1, 100)};
    run->outcomes = simulation->on_game ? memory_zeroed((size_t)part + 1, sizeof(Outcome)) : NULL;
    for (int i = 0; i < count; i++) {
        run->workers[i] = (Worker){run, state_new(game), memory_zeroed(1, game->memo_size),
                                   simulation_chooser(simulation)};
        run->workers[i].chooser->threads = 1;
    }
    run->has_failed = rules_failure() != NULL;
    begin_next_part(run);
    return run;
}

bool simulation_advance(SimulationRun *run, Slice slice) {
    const Monitor *monitor = run->simulation.monitor;
    run->slice = (Slice){slice.ends, monitor_is_cancelled, monitor};
    while (run->first < run->end && !monitor_is_cancelled(monitor) && !run->has_failed) {
        threads_run(work, run->workers, sizeof(Worker), run->worker_count);
        if (is_part_played(run)) {
            begin_next_part(run);
        }
        if (slice_is_over(slice)) {
            break;
        }
    }
    return run->first == run->end || monitor_is_cancelled(monitor) || run->has_failed;
}

Tally simulation_finish(SimulationRun *run) {
    Tally tally = {0};
    begin_next_part(run);
    for (Worker *worker = run->workers; worker < run->workers + run->worker_count; worker++) {
        tally_merge(&tally, &worker->tally);
        rules_fail(worker->failure);
        chooser_free(worker->chooser);
        free(worker->memo);
        free(worker->state);
    }
    free(run->workers);
    free(run->outcomes);
    free(run);
    return tally;
}

Tally simulate(const Simulation *simulation) {
    SimulationRun *run = simulation_start(simulation);
    simulation_advance(run, (Slice){0});
    return simulation_finish(run);
}

Umpire *simulation_replay(const Simulation *simulation, int number, Faults *faults) {
    Seating seating = {{simulation->players[0], simulation->players[1]}};
    Umpire *umpire =
        umpire_start(load_copy(simulation->game), simulation_seed_of(simulation, number), seating);
    umpire->weights = simulation->weights;
    while (umpire->journal.state->step < MOST_ACTIONS_IN_GAME && umpire_advance(umpire, faults)) {
    }
    return umpire;
}
