// Which of our rulings a result depends on. Each is changed in turn, and played on the same dice.
#include "base/field_text.h"
#include "playtest/knob.h"
#include "playtest/study.h"

#include <math.h>
#include <stdlib.h>

enum { FINALISTS = 6, MOST_FINAL_GAMES = 20000 };

typedef LIST(Sensitivity) Trials;

typedef struct Weighing {
    Simulation simulation;
    Arena *arena;
    bool *first_side_won; // in each game, with nothing changed
    uint64_t digest;      // of those games
    int gained, lost;     // by the change in hand
} Weighing;

static void note_unchanged(void *noter, const Outcome *outcome) {
    ((Weighing *)noter)->first_side_won[outcome->number - 1] = outcome->winner == 0;
}

static void note_changed(void *noter, const Outcome *outcome) {
    Weighing *weighing = noter;
    bool won_before = weighing->first_side_won[outcome->number - 1];
    weighing->gained += outcome->winner == 0 && !won_before;
    weighing->lost += outcome->winner != 0 && won_before;
}

static void begin_round(Weighing *weighing, const char *stage, int games, int trials) {
    Simulation *simulation = &weighing->simulation;
    watch_begin(simulation->watch, stage, (int64_t)games * (trials + 1));
    simulation->games = games;
    simulation->note = note_unchanged;
    simulation->noter = weighing;
    weighing->first_side_won = ARENA_NEW(weighing->arena, bool, games);
    weighing->digest = simulate(simulation).digest;
    simulation->note = note_changed;
}

typedef enum Effect { REFUSED, NO_EFFECT, SOME_EFFECT } Effect;

static Effect weigh(Weighing *weighing, Sensitivity *trial) {
    if (watch_is_cancelled(weighing->simulation.watch)) {
        return REFUSED;
    }
    Faults faults = {0};
    weighing->gained = weighing->lost = 0;
    Tally tally = simulate_turned(weighing->simulation, (Strings){1, &trial->setting}, &faults);
    faults_free(&faults);
    double games = max_int(tally.games, 1);
    trial->shift = (weighing->gained - weighing->lost) / games;
    trial->reach =
        SPREADS_IN_95 *
        sqrt(fmax(0, (weighing->gained + weighing->lost) / games - trial->shift * trial->shift) /
             games);
    return tally.games == 0 ? REFUSED : tally.digest == weighing->digest ? NO_EFFECT : SOME_EFFECT;
}

static bool can_be_weighed(const Bound *place) {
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

static Trials screen(Rulings *rulings, Weighing *weighing) {
    const Rulebook *book = &weighing->simulation.game->book;
    int count = 0;
    EACH (place, book->places) {
        count += can_be_weighed(place);
    }
    begin_round(weighing, "Screening the rulings", rulings->screening_games, count);
    Trials trials = {0};
    EACH (place, book->places) {
        Effect effect = REFUSED;
        Sensitivity trial = {0};
        for (int direction = 1; direction >= -1 && effect == REFUSED && can_be_weighed(place);
             direction -= 2) {
            trial = changed(place, direction, &book->catalog, weighing->arena);
            effect = weigh(weighing, &trial);
        }
        rulings->tried += effect != REFUSED;
        if (effect == NO_EFFECT) {
            LIST_ADD(weighing->arena, rulings->idle, place);
        } else if (effect == SOME_EFFECT) {
            LIST_ADD(weighing->arena, trials, trial);
        }
    }
    return trials;
}

// Of two that shift the result alike, the one that overturned more games is in more doubt.
static int weightier_first(const void *one, const void *other) {
    const Sensitivity *a = one;
    const Sensitivity *b = other;
    double difference =
        fabs(b->shift) != fabs(a->shift) ? fabs(b->shift) - fabs(a->shift) : b->reach - a->reach;
    return difference != 0 ? (difference > 0 ? 1 : -1) : (int)(a->ruling - b->ruling);
}

static void rank(Trials trials) {
    if (trials.count > 0) {
        qsort(trials.at, (size_t)trials.count, sizeof *trials.at, weightier_first);
    }
}

static void play_round(Weighing *weighing, const char *stage, Trials trials, int games) {
    begin_round(weighing, stage, games, trials.count);
    EACH (trial, trials) {
        weigh(weighing, trial);
    }
    rank(trials);
}

// The finalists were chosen for their luck too, so they are measured afresh.
void rulings_weigh(Rulings *rulings, const Simulation *simulation, Arena *arena) {
    Weighing weighing = {*simulation, arena};
    rulings->games = min_int(simulation->games, MOST_FINAL_GAMES);
    rulings->screening_games = min_int(rulings->games, max_int(10, rulings->games / 25));
    Trials trials = screen(rulings, &weighing);
    rank(trials);
    for (int games = rulings->screening_games; trials.count > FINALISTS;
         trials.count = max_int(FINALISTS, trials.count / 2)) {
        games = min_int(2 * games, rulings->games);
        play_round(&weighing, "Narrowing them down", trials, games);
    }
    weighing.simulation.seed = simulation_fresh_seed(simulation);
    play_round(&weighing, "Weighing the last few", trials, rulings->games);
    rulings->weightiest.count = trials.count;
    rulings->weightiest.at = trials.at;
    if (watch_is_cancelled(simulation->watch)) {
        *rulings = (Rulings){0};
    }
}
