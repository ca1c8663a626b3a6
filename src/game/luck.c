#include "game/luck.h"

#include "dice/exact/throw.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int compare_rows(const void *first, const void *second) {
    const LuckRow *rows[] = {first, second};
    int keys[2][6];
    for (int i = 0; i < 2; i++) {
        const LuckRow *row = rows[i];
        int key[] = {row->side == NONE ? INT_MAX : row->side,
                     !row->tests,
                     row->dice.sides,
                     row->dice.average,
                     row->dice.count,
                     row->keep};
        memcpy(keys[i], key, sizeof key);
    }
    for (int part = 0; part < COUNT_OF(keys[0]); part++) {
        if (keys[0][part] != keys[1][part]) {
            return keys[0][part] < keys[1][part] ? -1 : 1;
        }
    }
    return 0;
}

static void add_row(Luck *luck, LuckRow added, Arena *arena) {
    EACH (row, *luck) {
        if (compare_rows(row, &added) == 0) {
            row->throws += added.throws;
            row->got += added.got;
            row->expected += added.expected;
            row->variance += added.variance;
            return;
        }
    }
    LIST_ADD(arena, *luck, added);
}

static LuckRow reckon_test(const Event *event, const Distribution *totals) {
    mpz_t passing;
    mpz_init(passing);
    int64_t added = (int64_t)event->dice.plus + (event->modifier == NONE ? 0 : event->modifier);
    for (int i = 0; i < totals->count; i++) {
        int64_t total = totals->values[i] + added;
        if (event->goal == GOAL_AT_MOST ? total <= event->needed : total >= event->needed) {
            mpz_add(passing, passing, totals->ways[i]);
        }
    }
    double chance = distribution_chance(totals, passing);
    mpz_clear(passing);
    return (LuckRow){.tests = true,
                     .got = event->passed == true,
                     .expected = chance,
                     .variance = chance * (1 - chance)};
}

static LuckRow reckon_total(const Event *event, const Throw *thrown, const Distribution *totals) {
    Summary summary = distribution_summary(totals);
    return (LuckRow){.dice = thrown->handful,
                     .keep = thrown->keep,
                     .got = event->total,
                     .expected = summary.mean,
                     .variance = summary.deviation * summary.deviation};
}

Luck luck_reckon(Events events, Audience viewers, Arena *arena) {
    Luck luck = {0};
    EACH (event, events) {
        Throw thrown = {.handful = event->dice, .keep = event->keep == NONE ? 0 : event->keep};
        thrown.handful.plus = 0;
        Distribution totals;
        if (strcmp(event->kind, "throw") != 0 || !event_is_seen_by(event, viewers) ||
            event->total == NONE || !throw_analyse(&thrown, &totals)) {
            continue;
        }
        bool is_test = event->goal == GOAL_AT_MOST || event->goal == GOAL_AT_LEAST;
        LuckRow row = is_test ? reckon_test(event, &totals) : reckon_total(event, &thrown, &totals);
        row.side = event->side;
        row.throws = 1;
        if (row.variance > 0) {
            add_row(&luck, row, arena);
        }
        distribution_free(&totals);
    }
    if (luck.count > 1) {
        qsort(luck.at, (size_t)luck.count, sizeof(LuckRow), compare_rows);
    }
    return luck;
}

double luck_score(const LuckRow *row) {
    return ((double)row->got - row->expected) / sqrt(row->variance);
}
