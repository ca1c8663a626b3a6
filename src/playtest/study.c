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

typedef struct Notebook {
    Study *study;
    LIST(Outcome) first_games;
    Outcome records[COUNT_OF(extremes)];
} Notebook;

static void count_in(Histogram *histogram, int figure) {
    histogram->counts[clamp_int(figure, 0, COUNT_OF(histogram->counts) - 1)]++;
}

static void note_game(void *noter, const Outcome *outcome) {
    Notebook *notebook = noter;
    Study *study = notebook->study;
    count_in(&study->turns, outcome->turns);
    for (int side = 0; side < SIDES; side++) {
        count_in(&study->casualties[side], outcome->casualties[side]);
    }
    for (int i = 0; i < COUNT_OF(extremes); i++) {
        Outcome *record = &notebook->records[i];
        if (extremes[i].measure(outcome) > (record->number ? extremes[i].measure(record) : NONE)) {
            *record = *outcome;
        }
    }
    if (notebook->first_games.count < FIRST_GAMES_KEPT) {
        LIST_ADD(&study->arena, notebook->first_games, *outcome);
    }
    if (study->simulation.note) {
        study->simulation.note(study->simulation.noter, outcome);
    }
}

static double oddness(int figure, const Sample *sample) {
    return fabs(figure - sample_mean(sample)) / max_int(1, sample->most - sample->least);
}

// The usual winner's, with length and losses nearest the mean.
static Outcome typical_game(const Notebook *notebook) {
    const Tally *tally = &notebook->study->tally;
    int usual_winner = tally->sides[1].wins > tally->sides[0].wins;
    Outcome typical = {0};
    double least = INFINITY;
    EACH (outcome, notebook->first_games) {
        double distance = (outcome->winner != usual_winner) +
                          oddness(outcome->actions, &tally->actions) +
                          oddness(outcome->casualties[0], &tally->sides[0].casualties) +
                          oddness(outcome->casualties[1], &tally->sides[1].casualties);
        typical = distance < least ? *outcome : typical;
        least = fmin(least, distance);
    }
    return typical;
}

static void play_the_games(Study *study) {
    Notebook notebook = {study};
    Simulation noted = study->simulation;
    noted.note = note_game;
    noted.noter = &notebook;
    watch_begin(noted.watch, "Playing", noted.games);
    study->tally = simulate(&noted);
    if (study->tally.games > 0) {
        LIST_ADD(&study->arena, study->examples,
                 (Example){"A typical game", typical_game(&notebook)});
    }
    for (int i = 0; i < COUNT_OF(extremes); i++) {
        if (notebook.records[i].number > 0) {
            LIST_ADD(&study->arena, study->examples,
                     (Example){extremes[i].title, notebook.records[i]});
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
    if (affordable * 3 < FEWEST_GAMES || simulation.game->book.set->engagement) {
        return;
    }
    simulation.games = (int)fmax(FEWEST_GAMES, fmin(affordable, simulation.games / 5.0));
    simulation.players[0] = simulation.players[1] = SEARCH_QUICK;
    watch_begin(simulation.watch, "Trying stronger players", simulation.games);
    Tally tally = simulate(&simulation);
    study->stronger = watch_is_cancelled(simulation.watch) ? (Tally){0} : tally;
}

void study_run(Study *study) {
    play_the_games(study);
    Simulation scripted = study->simulation;
    scripted.note = NULL;
    for (Player *player = scripted.players; player < scripted.players + SIDES; player++) {
        *player = player_searches(*player) ? PLAYER_SCRIPTED : *player;
    }
    sightings_gather(&study->sightings, &scripted, &study->arena);
    rulings_weigh(&study->rulings, &scripted, &study->arena);
    try_stronger_players(study, scripted);
    study->is_cut_short = watch_is_cancelled(scripted.watch);
}

void study_free(Study *study) {
    arena_free(&study->arena);
}
