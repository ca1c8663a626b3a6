#include "game/totals.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_WAYS_TO_KEEP = 2000000 };

static mpz_t *new_numbers(int count) {
    mpz_t *numbers = memory_zeroed((size_t)count, sizeof(mpz_t));
    for (int i = 0; i < count; i++) {
        mpz_init(numbers[i]);
    }
    return numbers;
}

// Adds a plain die in place: running sums, less the sums that lie `sides` back.
static void add_plain_die(mpz_t *ways, int highest, int sides) {
    for (int i = 1; i <= highest; i++) {
        mpz_add(ways[i], ways[i], ways[i - 1]);
    }
    for (int i = highest; i >= sides; i--) {
        mpz_sub(ways[i], ways[i], ways[i - sides]);
    }
}

static void add_marked_die(mpz_t *ways, int highest, const Throw *asked, int lowest_mark) {
    mpz_t sum;
    mpz_init(sum);
    for (int i = highest; i >= 0; i--) {
        mpz_set_ui(sum, 0);
        for (int side = 0; side < asked->handful.sides; side++) {
            int from = i - (throw_mark(asked, side) - lowest_mark);
            if (from >= 0) {
                mpz_add(sum, sum, ways[from]);
            }
        }
        mpz_swap(ways[i], sum);
    }
    mpz_clear(sum);
}

static void count_every_way(Totals *totals, const Throw *asked) {
    Faces faces = {.shown.count = asked->handful.count};
    unsigned long sides = (unsigned long)asked->handful.sides;
    for (unsigned long way = 0; mpz_cmp_ui(totals->out_of, way) > 0; way++) {
        unsigned long digits = way;
        for (int i = 0; i < faces.shown.count; i++, digits /= sides) {
            faces.shown.at[i] = throw_mark(asked, (int)(digits % sides));
        }
        mpz_ptr ways = totals->ways[throw_total(asked, &faces) - totals->lowest];
        mpz_add_ui(ways, ways, 1);
    }
}

bool totals_count(Totals *totals, const Throw *asked) {
    Handful handful = asked->handful;
    bool keeps_some = asked->keep > 0 && asked->keep < handful.count;
    if (keeps_some && pow(handful.sides, handful.count) > MOST_WAYS_TO_KEEP) {
        return false;
    }
    int lowest_mark = INT_MAX;
    int highest_mark = INT_MIN;
    for (int side = 0; side < handful.sides; side++) {
        lowest_mark = min_int(lowest_mark, throw_mark(asked, side));
        highest_mark = max_int(highest_mark, throw_mark(asked, side));
    }
    int counted = keeps_some ? asked->keep : handful.count;
    totals->lowest = counted * lowest_mark;
    totals->count = counted * (highest_mark - lowest_mark) + 1;
    totals->ways = new_numbers(totals->count);
    mpz_init(totals->out_of);
    mpz_ui_pow_ui(totals->out_of, (unsigned long)handful.sides, (unsigned long)handful.count);
    if (keeps_some) {
        count_every_way(totals, asked);
        return true;
    }
    mpz_set_ui(totals->ways[0], 1);
    for (int die = 1; die <= handful.count; die++) {
        int highest = die * (highest_mark - lowest_mark);
        if (asked->marks || handful.average) {
            add_marked_die(totals->ways, highest, asked, lowest_mark);
        } else {
            add_plain_die(totals->ways, highest, handful.sides);
        }
    }
    return true;
}

void totals_free(Totals *totals) {
    for (int i = 0; i < totals->count; i++) {
        mpz_clear(totals->ways[i]);
    }
    mpz_clear(totals->out_of);
    free(totals->ways);
}
