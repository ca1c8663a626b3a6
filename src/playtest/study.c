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

typedef enum Stage {
    STAGE_PLAYING,
    STAGE_WATCHING,
    STAGE_RANKING,
    STAGE_STRONGER,
    STAGE_DONE
} Stage;

typedef struct StudyProgress {
    Stage stage;
    Recorder recorder;
    Simulation scripted; // the study's own, with the script in place of any search
    SimulationRun *run;
    Ranking *ranking;
} StudyProgress;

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

static StudyProgress *start(Study *study) {
    StudyProgress *progress = ARENA_NEW(&study->arena, StudyProgress, 1);
    *progress = (StudyProgress){STAGE_PLAYING, {study}, study->simulation};
    progress->scripted.on_game = NULL;
    for (int side = 0; side < SIDES; side++) {
        Player *player = &progress->scripted.players[side];
        *player = player_searches(*player) ? PLAYER_SCRIPTED : *player;
    }
    Simulation recorded = study->simulation;
    recorded.on_game = record_game;
    recorded.context = &progress->recorder;
    monitor_begin(recorded.monitor, "Playing", recorded.games);
    progress->run = simulation_start(&recorded);
    return progress;
}

static void choose_examples(Study *study, const Recorder *recorder) {
    if (study->tally.games > 0) {
        LIST_ADD(&study->arena, study->examples,
                 (Example){"A typical game", typical_game(recorder)});
    }
    for (int i = 0; i < COUNT_OF(extremes); i++) {
        if (recorder->records[i].number > 0) {
            LIST_ADD(&study->arena, study->examples,
                     (Example){extremes[i].title, recorder->records[i]});
        }
    }
}

// The games are counted from the work that each would take, and not by the clock, so that a report
// repeats. NULL if too few can be afforded.
static SimulationRun *start_stronger_players(const Study *study, Simulation simulation) {
    enum { ACTIONS_FOR_EACH_GAME_ASKED = 20000, LONGEST_PLAY_OUT = 110, FEWEST_GAMES = 20 };
    double actions = fmax(1, sample_mean(&study->tally.actions));
    double work = actions * SEARCH_QUICK * fmin(actions / 2, LONGEST_PLAY_OUT);
    double affordable = (double)ACTIONS_FOR_EACH_GAME_ASKED * simulation.games / work;
    if (affordable * 3 < FEWEST_GAMES || !game_can_be_searched(simulation.game)) {
        return NULL;
    }
    simulation.games = (int)fmax(FEWEST_GAMES, fmin(affordable, simulation.games / 5.0));
    simulation.players[0] = simulation.players[1] = SEARCH_QUICK;
    monitor_begin(simulation.monitor, "Trying stronger players", simulation.games);
    return simulation_start(&simulation);
}

// Returns whether the stage is finished, and if so has readied the next.
static bool advance_stage(Study *study, StudyProgress *progress, Slice slice) {
    switch (progress->stage) {
    case STAGE_PLAYING:
        if (!simulation_advance(progress->run, slice)) {
            return false;
        }
        study->tally = simulation_finish(progress->run);
        choose_examples(study, &progress->recorder);
        return true;
    case STAGE_WATCHING:
        if (!observations_advance(&study->observations, &progress->scripted, &study->arena,
                                  slice)) {
            return false;
        }
        progress->ranking = ranking_start(&study->rulings, &progress->scripted, &study->arena);
        return true;
    case STAGE_RANKING:
        if (!ranking_advance(progress->ranking, slice)) {
            return false;
        }
        progress->run = start_stronger_players(study, progress->scripted);
        return true;
    default:
        if (progress->run && !simulation_advance(progress->run, slice)) {
            return false;
        }
        Tally tally = progress->run ? simulation_finish(progress->run) : (Tally){0};
        study->is_cut_short = monitor_is_cancelled(study->simulation.monitor);
        study->stronger = study->is_cut_short ? (Tally){0} : tally;
        return true;
    }
}

bool study_advance(Study *study, Slice slice) {
    study->progress = study->progress ? study->progress : start(study);
    StudyProgress *progress = study->progress;
    while (progress->stage < STAGE_DONE && advance_stage(study, progress, slice)) {
        progress->stage++;
    }
    return progress->stage == STAGE_DONE;
}

void study_free(Study *study) {
    arena_free(&study->arena);
}
