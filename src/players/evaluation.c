#include "players/evaluation.h"

#include <stdlib.h>

Evaluation *evaluation_new(const Game *game) {
    Evaluation *evaluation = memory_zeroed(1, sizeof *evaluation);
    const MeasureList *list = evaluation->list = measure_list_new(game, &evaluation->arena);
    int sums = list->piece_names.count;
    int measures = sums + SIDES * UNITS;
    int verdict = measures + SIDES * list->side_names.count;
    evaluation->layout = (RowLayout){
        {sums, sums + UNITS}, {measures, measures + list->side_names.count}, verdict, verdict + 1};
    evaluation->rows = ARENA_NEW(&evaluation->arena, WeightRow, evaluation->layout.count);
    return evaluation;
}

void evaluation_free(Evaluation *evaluation) {
    if (evaluation) {
        arena_free(&evaluation->arena);
        free(evaluation);
    }
}

Strings evaluation_row_names(const Evaluation *evaluation, Arena *arena) {
    static const char *const whose[SIDES] = {"own", "enemy"};
    Strings names = {0};
    EACH (name, evaluation->list->piece_names) {
        LIST_ADD(arena, names, arena_format(arena, "piece %s", *name));
    }
    for (int i = 0; i < SIDES * UNITS; i++) {
        LIST_ADD(arena, names, arena_format(arena, "%s sum %d", whose[i / UNITS], i % UNITS + 1));
    }
    for (int i = 0; i < SIDES; i++) {
        EACH (name, evaluation->list->side_names) {
            LIST_ADD(arena, names, arena_format(arena, "%s %s", whose[i], *name));
        }
    }
    LIST_ADD(arena, names, "verdict");
    return names;
}

// The limits on measures, weights and their number keep each total within 32 bits.
static void add_readings(int *restrict totals, WeightRow *rows, const Reading *readings,
                         int count) {
    for (const Reading *reading = readings; reading < readings + count; reading++) {
        const int16_t *restrict row = rows[reading->measure];
        for (int unit = 0; unit < UNITS; unit++) {
            totals[unit] += row[unit] * reading->value;
        }
    }
}

// Both are in 1 / (FULL * WEIGHT_OF_ONE).
static void sum_pieces(const Evaluation *evaluation, const Measures *measures,
                       int64_t sums[SIDES][UNITS]) {
    const Reading *readings = measures->readings.at;
    EACH (subject, measures->subjects) {
        if (subject >= measures->subjects.at + SIDES) {
            int totals[UNITS] = {0};
            add_readings(totals, evaluation->rows, readings, subject->count);
            for (int unit = 0; unit < UNITS; unit++) {
                sums[subject->side][unit] += (int64_t)max_int(totals[unit], 0) * subject->share;
            }
        }
        readings += subject->count;
    }
    for (int i = 0; i < SIDES * UNITS; i++) {
        sums[i / UNITS][i % UNITS] /= (int64_t)FULL * FULL;
    }
}

static int64_t verdict_for(const Evaluation *evaluation, const Measures *measures,
                           int64_t sums[SIDES][UNITS], int side) {
    const RowLayout *layout = &evaluation->layout;
    const Subject *sides = measures->subjects.at;
    int64_t totals[UNITS] = {0};
    for (int is_enemy = 0; is_enemy < SIDES; is_enemy++) {
        int whose = side ^ is_enemy;
        int measured[UNITS] = {0};
        add_readings(measured, evaluation->rows + layout->measures[is_enemy],
                     measures->readings.at + (whose == 0 ? 0 : sides[0].count), sides[whose].count);
        for (int unit = 0; unit < UNITS; unit++) {
            int64_t summed = 0;
            for (int sum = 0; sum < UNITS; sum++) {
                summed += sums[whose][sum] * evaluation->rows[layout->sums[is_enemy] + sum][unit];
            }
            totals[unit] += measured[unit] + summed / WEIGHT_OF_ONE;
        }
    }
    int64_t verdict = 0;
    for (int unit = 0; unit < UNITS; unit++) {
        verdict += totals[unit] > 0 ? totals[unit] * evaluation->rows[layout->verdict][unit] : 0;
    }
    return verdict / WEIGHT_OF_ONE;
}

// A lead of x scores x / sqrt(1 + x * x).
int evaluation_score(const Evaluation *evaluation, const Measures *measures) {
    const int64_t one = (int64_t)FULL * WEIGHT_OF_ONE;
    const int64_t most = 1000 * one;
    int64_t sums[SIDES][UNITS] = {0};
    sum_pieces(evaluation, measures, sums);
    int64_t lead =
        verdict_for(evaluation, measures, sums, 0) - verdict_for(evaluation, measures, sums, 1);
    lead = lead > most ? most : lead < -most ? -most : lead;
    return (int)(WON * lead / root_rounded_up(one * one + lead * lead));
}

int final_score(const Play *play) {
    int (*lead)(const Play *) = play->game->book.set->lead;
    int winner = play->state->winner;
    int result = winner == NONE ? 0 : winner == 0 ? WON : -WON;
    return lead ? (3 * result + lead(play) * (WON / 1000)) / 4 : result;
}
