// Which of our rulings a result depends on. Each is changed in turn, and played on the same dice.
#include "base/field_text.h"
#include "playtest/parameter.h"
#include "playtest/score.h"
#include "playtest/study.h"

#include <math.h>
#include <stdlib.h>

enum { FINALISTS = 6, MOST_FINAL_GAMES = 20000 };

typedef LIST(Sensitivity) Trials;

typedef enum Round { ROUND_SCREENING, ROUND_NARROWING, ROUND_FINAL } Round;

// Each round plays some games unchanged, and then the same games under each of its trials.
struct Ranking {
    Rulings *rulings;
    Simulation simulation;
    Arena *arena;
    Round round;
    Trials trials, effective; // the second are those that changed a screening game
    int trials_begun;
    SimulationRun *run;
    Game *variant; // that the run is playing; NULL for the unchanged game

    int *half_points;  // the first side's in each game, with nothing changed
    uint64_t digest;   // of those games
    int gain, squares; // the sum of its gains by the change in hand, and of their squares
};

static void note_game(void *context, const Outcome *outcome) {
    Ranking *ranking = context;
    int *unchanged = &ranking->half_points[outcome->number - 1];
    *unchanged = ranking->variant ? *unchanged : outcome_half_points(outcome, 0);
    int gain = outcome_half_points(outcome, 0) - *unchanged;
    ranking->gain += gain;
    ranking->squares += gain * gain;
}

static bool can_be_varied(const Bound *place) {
    return place->source == SOURCE_RULING && bound_is_a_value(place) &&
           place->field->kind <= FIELD_BOOL && !field_is_absent(place->field, place->item);
}

// By a quarter and at least one unit, up or down; a yes becomes a no.
static Sensitivity changed(const Bound *ruling, int direction, const Catalog *catalog,
                           Arena *arena) {
    const Field *field = ruling->field;
    int number = field_number(field, ruling->item);
    int unit = field->kind == FIELD_INT ? 1 : WHOLE / 4;
    NumberItem item;
    field_set_number(
        field, &item,
        field->kind == FIELD_BOOL ? !number : number + direction * max_int(unit, abs(number) / 4));
    Text value = {0};
    field_spell_with_unit(field, &item, catalog, &value);
    const char *spelled = text_finish(&value, arena);
    return (Sensitivity){ruling, arena_format(arena, "%s=%s", ruling->path, spelled), spelled};
}

static Game *load_trial(const Ranking *ranking, Sensitivity *trial) {
    Faults faults = {0};
    Game *game = load_variant(ranking->simulation.game, (Strings){1, &trial->setting}, &faults);
    faults_free(&faults);
    return game;
}

// Returns false if the round has no more. A value that cannot be raised is lowered.
static bool begin_next_trial(Ranking *ranking) {
    Simulation simulation = ranking->simulation;
    while (!ranking->variant && ranking->trials_begun < ranking->trials.count) {
        Sensitivity *trial = &ranking->trials.at[ranking->trials_begun++];
        ranking->variant = load_trial(ranking, trial);
        if (!ranking->variant) {
            *trial = changed(trial->ruling, -1, &simulation.game->book.catalog, ranking->arena);
            ranking->variant = load_trial(ranking, trial);
        }
    }
    ranking->gain = ranking->squares = 0;
    simulation.game = ranking->variant;
    ranking->run = ranking->variant ? simulation_start(&simulation) : NULL;
    return ranking->run != NULL;
}

static void end_run(Ranking *ranking) {
    Tally tally = simulation_finish(ranking->run);
    if (!ranking->variant) {
        ranking->digest = tally.digest;
        return;
    }
    game_free(ranking->variant);
    ranking->variant = NULL;
    Sensitivity *trial = &ranking->trials.at[ranking->trials_begun - 1];
    double games = max_int(tally.games, 1);
    trial->shift = ranking->gain / (2 * games);
    double variance = ranking->squares / (4 * games) - trial->shift * trial->shift;
    trial->margin = Z_95 * sqrt(fmax(0, variance) / games);
    if (ranking->round == ROUND_SCREENING && tally.digest == ranking->digest) {
        LIST_ADD(ranking->arena, ranking->rulings->idle, trial->ruling);
    } else if (ranking->round == ROUND_SCREENING) {
        LIST_ADD(ranking->arena, ranking->effective, *trial);
    }
}

// Of two that shift the result alike, the one that changed more games' winners comes first.
static int larger_effect_first(const void *one, const void *other) {
    const Sensitivity *a = one;
    const Sensitivity *b = other;
    double difference =
        fabs(b->shift) != fabs(a->shift) ? fabs(b->shift) - fabs(a->shift) : b->margin - a->margin;
    return difference != 0 ? (difference > 0 ? 1 : -1) : (int)(a->ruling - b->ruling);
}

static void rank(Trials trials) {
    if (trials.count > 0) {
        qsort(trials.at, (size_t)trials.count, sizeof *trials.at, larger_effect_first);
    }
}

static void begin_round(Ranking *ranking, Round round, int games) {
    static const char *const stages[] = {"Screening the rulings", "Narrowing them down",
                                         "Weighing the last few"};
    Simulation *simulation = &ranking->simulation;
    monitor_begin(simulation->monitor, stages[round], (int64_t)games * (ranking->trials.count + 1));
    simulation->games = games;
    ranking->round = round;
    ranking->trials_begun = 0;
    ranking->half_points = ARENA_NEW(ranking->arena, int, games);
    ranking->run = simulation_start(simulation);
}

// Returns false after the final round. Picking the largest effects also picks lucky ones, so the
// finalists are measured on fresh dice.
static bool begin_next_round(Ranking *ranking) {
    Rulings *rulings = ranking->rulings;
    Trials *trials = &ranking->trials;
    if (ranking->round == ROUND_SCREENING) {
        *trials = ranking->effective;
        rulings->tried = rulings->idle.count + trials->count;
    }
    rank(*trials);
    if (ranking->round == ROUND_FINAL) {
        rulings->largest.count = trials->count;
        rulings->largest.at = trials->at;
        return false;
    }
    if (ranking->round == ROUND_NARROWING) {
        trials->count = max_int(FINALISTS, trials->count / 2);
    }
    if (trials->count > FINALISTS) {
        begin_round(ranking, ROUND_NARROWING,
                    min_int(2 * ranking->simulation.games, rulings->games));
    } else {
        ranking->simulation.seed = simulation_fresh_seed(&ranking->simulation);
        begin_round(ranking, ROUND_FINAL, rulings->games);
    }
    return true;
}

Ranking *ranking_start(Rulings *rulings, const Simulation *simulation, Arena *arena) {
    const Rulebook *book = &simulation->game->book;
    Ranking *ranking = ARENA_NEW(arena, Ranking, 1);
    *ranking = (Ranking){rulings, *simulation, arena};
    ranking->simulation.on_game = note_game;
    ranking->simulation.context = ranking;
    rulings->games = min_int(simulation->games, MOST_FINAL_GAMES);
    rulings->screening_games = min_int(rulings->games, max_int(10, rulings->games / 25));
    EACH (place, book->places) {
        if (can_be_varied(place)) {
            LIST_ADD(arena, ranking->trials, changed(place, 1, &book->catalog, arena));
        }
    }
    begin_round(ranking, ROUND_SCREENING, rulings->screening_games);
    return ranking;
}

bool ranking_advance(Ranking *ranking, Slice slice) {
    while (simulation_advance(ranking->run, slice)) {
        end_run(ranking);
        if (monitor_is_cancelled(ranking->simulation.monitor)) {
            *ranking->rulings = (Rulings){0};
            return true;
        }
        if (!begin_next_trial(ranking) && !begin_next_round(ranking)) {
            return true;
        }
        if (slice_is_over(slice)) {
            break;
        }
    }
    return false;
}
