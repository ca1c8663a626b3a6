#include "playtest/study.h"

#include <math.h>

enum { FIRST_GAMES_KEPT = 1000 };

typedef struct Extreme {
    const char *title;
    int (*measure)(const Outcome *outcome);
} Extreme;

static int brevity(const Outcome *outcome) {
    return -outcome->actions;
}

static int length(const Outcome *outcome) {
    return outcome->actions;
}

static int cost(const Outcome *outcome) {
    return outcome->casualties[0] + outcome->casualties[1];
}

static int first_sides_ease(const Outcome *outcome) {
    return outcome->winner == 0 ? outcome->casualties[1] - outcome->casualties[0] : NONE;
}

static int second_sides_ease(const Outcome *outcome) {
    return outcome->winner == 1 ? outcome->casualties[0] - outcome->casualties[1] : NONE;
}

static const Extreme extremes[] = {
    {"The shortest", brevity},
    {"The longest", length},
    {"The costliest", cost},
    {"The first side's easiest win", first_sides_ease},
    {"The second side's easiest win", second_sides_ease},
};

typedef struct Recorder {
    Study *study;
    LIST(Outcome) first_games;
    Outcome records[COUNT_OF(extremes)];
} Recorder;

static void count_in(Histogram *histogram, int figure) {
    histogram->counts[clamp_int(figure, 0, COUNT_OF(histogram->counts) - 1)]++;
}

static void record_game(void *context, const Outcome *outcome) {
    Recorder *recorder = context;
    Study *study = recorder->study;
    count_in(&study->turns, outcome->turns);
    for (int side = 0; side < SIDES; side++) {
        count_in(&study->casualties[side], outcome->casualties[side]);
    }
    for (int i = 0; i < COUNT_OF(extremes); i++) {
        Outcome *record = &recorder->records[i];
        if (extremes[i].measure(outcome) > (record->number ? extremes[i].measure(record) : NONE)) {
            *record = *outcome;
        }
    }
    if (recorder->first_games.count < FIRST_GAMES_KEPT) {
        LIST_ADD(&study->arena, recorder->first_games, *outcome);
    }
    if (study->simulation.on_game) {
        study->simulation.on_game(study->simulation.context, outcome);
    }
}

static double distance_from_mean(int figure, const Sample *sample) {
    return fabs(figure - sample_mean(sample)) / max_int(1, sample->most - sample->least);
}

// The usual winner's, with length and losses nearest the mean.
static Outcome typical_game(const Recorder *recorder) {
    const Tally *tally = &recorder->study->tally;
    int usual_winner = tally->sides[1].wins > tally->sides[0].wins;
    Outcome typical = {0};
    double least = INFINITY;
    EACH (outcome, recorder->first_games) {
        double distance = (outcome->winner != usual_winner) +
                          distance_from_mean(outcome->actions, &tally->actions) +
                          distance_from_mean(outcome->casualties[0], &tally->sides[0].casualties) +
                          distance_from_mean(outcome->casualties[1], &tally->sides[1].casualties);
        typical = distance < least ? *outcome : typical;
        least = fmin(least, distance);
    }
    return typical;
}

static void play_the_games(Study *study) {
    Recorder recorder = {study};
    Simulation recorded = study->simulation;
    recorded.on_game = record_game;
    recorded.context = &recorder;
    monitor_begin(recorded.monitor, "Playing", recorded.games);
    study->tally = simulate(&recorded);
    if (study->tally.games > 0) {
        LIST_ADD(&study->arena, study->examples,
                 (Example){"A typical game", typical_game(&recorder)});
    }
    for (int i = 0; i < COUNT_OF(extremes); i++) {
        if (recorder.records[i].number > 0) {
            LIST_ADD(&study->arena, study->examples,
                     (Example){extremes[i].title, recorder.records[i]});
        }
    }
}

// The games are counted from the work that each would take, and not by the clock, so that a report
// repeats.
static void try_stronger_players(Study *study, Simulation simulation) {
    enum { ACTIONS_FOR_EACH_GAME_ASKED = 20000, LONGEST_PLAY_OUT = 110, FEWEST_GAMES = 20 };
    double actions = fmax(1, sample_mean(&study->tally.actions));
    double work = actions * SEARCH_QUICK * fmin(actions / 2, LONGEST_PLAY_OUT);
    double affordable = (double)ACTIONS_FOR_EACH_GAME_ASKED * simulation.games / work;
    if (affordable * 3 < FEWEST_GAMES || !game_can_be_searched(simulation.game)) {
        return;
    }
    simulation.games = (int)fmax(FEWEST_GAMES, fmin(affordable, simulation.games / 5.0));
    simulation.players[0] = simulation.players[1] = SEARCH_QUICK;
    monitor_begin(simulation.monitor, "Trying stronger players", simulation.games);
    Tally tally = simulate(&simulation);
    study->stronger = monitor_is_cancelled(simulation.monitor) ? (Tally){0} : tally;
}

void study_run(Study *study) {
    play_the_games(study);
    Simulation scripted = study->simulation;
    scripted.on_game = NULL;
    for (Player *player = scripted.players; player < scripted.players + SIDES; player++) {
        *player = player_searches(*player) ? PLAYER_SCRIPTED : *player;
    }
    observations_gather(&study->observations, &scripted, &study->arena);
    rulings_rank(&study->rulings, &scripted, &study->arena);
    try_stronger_players(study, scripted);
    study->is_cut_short = monitor_is_cancelled(scripted.monitor);
}

void study_free(Study *study) {
    arena_free(&study->arena);
}
