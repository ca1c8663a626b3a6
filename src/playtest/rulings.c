// Which of our rulings a result depends on. Each is changed in turn, and played on the same dice.
#include "base/field_text.h"
#include "playtest/parameter.h"
#include "playtest/score.h"
#include "playtest/study.h"

#include <math.h>
#include <stdlib.h>

enum { FINALISTS = 6, MOST_FINAL_GAMES = 20000 };

typedef LIST(Sensitivity) Trials;

typedef struct Comparison {
    Simulation simulation;
    Arena *arena;
    int *half_points;  // the first side's in each game, with nothing changed
    uint64_t digest;   // of those games
    int gain, squares; // the sum of its gains by the change in hand, and of their squares
} Comparison;

static void note_unchanged(void *context, const Outcome *outcome) {
    ((Comparison *)context)->half_points[outcome->number - 1] = outcome_half_points(outcome, 0);
}

static void note_changed(void *context, const Outcome *outcome) {
    Comparison *comparison = context;
    int gain = outcome_half_points(outcome, 0) - comparison->half_points[outcome->number - 1];
    comparison->gain += gain;
    comparison->squares += gain * gain;
}

static void begin_round(Comparison *comparison, const char *stage, int games, int trials) {
    Simulation *simulation = &comparison->simulation;
    monitor_begin(simulation->monitor, stage, (int64_t)games * (trials + 1));
    simulation->games = games;
    simulation->on_game = note_unchanged;
    simulation->context = comparison;
    comparison->half_points = ARENA_NEW(comparison->arena, int, games);
    comparison->digest = simulate(simulation).digest;
    simulation->on_game = note_changed;
}

typedef enum Effect { REFUSED, NO_EFFECT, SOME_EFFECT } Effect;

static Effect compare(Comparison *comparison, Sensitivity *trial) {
    if (monitor_is_cancelled(comparison->simulation.monitor)) {
        return REFUSED;
    }
    Faults faults = {0};
    comparison->gain = comparison->squares = 0;
    Tally tally = simulate_variant(comparison->simulation, (Strings){1, &trial->setting}, &faults);
    faults_free(&faults);
    double games = max_int(tally.games, 1);
    trial->shift = comparison->gain / (2 * games);
    double variance = comparison->squares / (4 * games) - trial->shift * trial->shift;
    trial->margin = Z_95 * sqrt(fmax(0, variance) / games);
    return tally.games == 0                     ? REFUSED
           : tally.digest == comparison->digest ? NO_EFFECT
                                                : SOME_EFFECT;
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

static Trials screen(Rulings *rulings, Comparison *comparison) {
    const Rulebook *book = &comparison->simulation.game->book;
    int count = 0;
    EACH (place, book->places) {
        count += can_be_varied(place);
    }
    begin_round(comparison, "Screening the rulings", rulings->screening_games, count);
    Trials trials = {0};
    EACH (place, book->places) {
        Effect effect = REFUSED;
        Sensitivity trial = {0};
        for (int direction = 1; direction >= -1 && effect == REFUSED && can_be_varied(place);
             direction -= 2) {
            trial = changed(place, direction, &book->catalog, comparison->arena);
            effect = compare(comparison, &trial);
        }
        rulings->tried += effect != REFUSED;
        if (effect == NO_EFFECT) {
            LIST_ADD(comparison->arena, rulings->idle, place);
        } else if (effect == SOME_EFFECT) {
            LIST_ADD(comparison->arena, trials, trial);
        }
    }
    return trials;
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

static void play_round(Comparison *comparison, const char *stage, Trials trials, int games) {
    begin_round(comparison, stage, games, trials.count);
    EACH (trial, trials) {
        compare(comparison, trial);
    }
    rank(trials);
}

// Picking the largest effects also picks lucky ones, so the finalists are measured on fresh dice.
void rulings_rank(Rulings *rulings, const Simulation *simulation, Arena *arena) {
    Comparison comparison = {*simulation, arena};
    rulings->games = min_int(simulation->games, MOST_FINAL_GAMES);
    rulings->screening_games = min_int(rulings->games, max_int(10, rulings->games / 25));
    Trials trials = screen(rulings, &comparison);
    rank(trials);
    for (int games = rulings->screening_games; trials.count > FINALISTS;
         trials.count = max_int(FINALISTS, trials.count / 2)) {
        games = min_int(2 * games, rulings->games);
        play_round(&comparison, "Narrowing them down", trials, games);
    }
    comparison.simulation.seed = simulation_fresh_seed(simulation);
    play_round(&comparison, "Weighing the last few", trials, rulings->games);
    rulings->largest.count = trials.count;
    rulings->largest.at = trials.at;
    if (monitor_is_cancelled(simulation->monitor)) {
        *rulings = (Rulings){0};
    }
}
