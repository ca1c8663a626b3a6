#include "playtest/fitting.h"

#include <math.h>
#include <string.h>

typedef float Row[UNITS];

// It keeps an average from fading to the numbers nearest 0, which are slow.
static const float TINY = 1e-20F;

// What the network made of one position, on the way to its score.
typedef struct Workings {
    Row pieces[SIDES + SIDES * MOST_FIGURES]; // for each subject
    Row sums[SIDES], sides[SIDES];
    float score, slope; // and how fast the score changes with the lead
} Workings;

struct Fitting {
    RowLayout layout;
    Row *weights, *gradients;
    Row *means, *squares;           // Adam's running averages of the gradients
    float means_left, squares_left; // the share of each that is still its first value, 0
    Workings workings;
};

Fitting *fitting_new(RowLayout layout, uint64_t seed, Arena *arena) {
    Fitting *fitting = ARENA_NEW(arena, Fitting, 1);
    fitting->layout = layout;
    fitting->weights = ARENA_NEW(arena, Row, layout.count);
    fitting->gradients = ARENA_NEW(arena, Row, layout.count);
    fitting->means = ARENA_NEW(arena, Row, layout.count);
    fitting->squares = ARENA_NEW(arena, Row, layout.count);
    fitting->means_left = fitting->squares_left = 1;
    Random random = {seed, FOR_SET_UP};
    for (int i = 0; i < layout.count * UNITS; i++) {
        fitting->weights[i / UNITS][i % UNITS] = (float)random_between(&random, -200, 200) / 1000;
    }
    return fitting;
}

static void add_scaled(float *restrict to, const float *restrict row, float scale) {
#pragma GCC unroll 16
    for (int unit = 0; unit < UNITS; unit++) {
        to[unit] += row[unit] * scale;
    }
}

// In four sums, which a processor can work at together.
static float product_of(const float *one, const float *other) {
    float sums[4] = {0};
    for (int unit = 0; unit < UNITS; unit += 4) {
        for (int i = 0; i < 4; i++) {
            sums[i] += one[unit + i] * other[unit + i];
        }
    }
    return sums[0] + sums[1] + sums[2] + sums[3];
}

static void rectify(float *row) {
    for (int unit = 0; unit < UNITS; unit++) {
        row[unit] = row[unit] > 0 ? row[unit] : 0;
    }
}

static float share_of(const Subject *subject) {
    return (float)subject->share / (FULL * FULL);
}

typedef LIST(const Reading) Readings;

static Readings readings_of_side(const Measures *position, int side) {
    const Subject *sides = position->subjects.at;
    return (Readings){sides[side].count, position->readings.at + (side == 0 ? 0 : sides[0].count)};
}

static void add_readings(float *to, Row *rows, Readings readings) {
    Row totals = {0};
    EACH (reading, readings) {
        add_scaled(totals, rows[reading->measure], (float)reading->value);
    }
    add_scaled(to, totals, 1.0F / FULL);
}

// As evaluation_score.
static void work_forward(const Fitting *fitting, const Measures *position, Workings *workings) {
    const RowLayout *layout = &fitting->layout;
    memset(workings->sums, 0, sizeof workings->sums);
    memset(workings->sides, 0, sizeof workings->sides);
    Readings readings = readings_of_side(position, 1);
    for (int i = SIDES; i < position->subjects.count; i++) {
        const Subject *subject = &position->subjects.at[i];
        readings = (Readings){subject->count, readings.at + readings.count};
        memset(workings->pieces[i], 0, sizeof(Row));
        add_readings(workings->pieces[i], fitting->weights, readings);
        rectify(workings->pieces[i]);
        add_scaled(workings->sums[subject->side], workings->pieces[i], share_of(subject));
    }
    float lead = 0;
    for (int side = 0; side < SIDES; side++) {
        for (int is_enemy = 0; is_enemy < SIDES; is_enemy++) {
            add_readings(workings->sides[side], fitting->weights + layout->measures[is_enemy],
                         readings_of_side(position, side ^ is_enemy));
            for (int sum = 0; sum < UNITS; sum++) {
                add_scaled(workings->sides[side], fitting->weights[layout->sums[is_enemy] + sum],
                           workings->sums[side ^ is_enemy][sum]);
            }
        }
        rectify(workings->sides[side]);
        float verdict = product_of(workings->sides[side], fitting->weights[layout->verdict]);
        lead += side == 0 ? verdict : -verdict;
    }
    float length = sqrtf(1 + lead * lead);
    workings->score = lead / length;
    workings->slope = 1 / (length * length);
}

static void blame_readings(Row *gradients, const float *blame, Readings readings) {
    EACH (reading, readings) {
        add_scaled(gradients[reading->measure], blame, (float)reading->value / FULL);
    }
}

// `blame` is the gradient of the loss, for what the side adds to the lead.
static void blame_side(Fitting *fitting, const Measures *position, const Workings *workings,
                       int side, float blame, Row *sums_blame) {
    const RowLayout *layout = &fitting->layout;
    Row units_blame;
    add_scaled(fitting->gradients[layout->verdict], workings->sides[side], blame);
    for (int unit = 0; unit < UNITS; unit++) {
        units_blame[unit] =
            workings->sides[side][unit] > 0 ? blame * fitting->weights[layout->verdict][unit] : 0;
    }
    for (int is_enemy = 0; is_enemy < SIDES; is_enemy++) {
        int whose = side ^ is_enemy;
        blame_readings(fitting->gradients + layout->measures[is_enemy], units_blame,
                       readings_of_side(position, whose));
        for (int sum = 0; sum < UNITS; sum++) {
            int row = layout->sums[is_enemy] + sum;
            add_scaled(fitting->gradients[row], units_blame, workings->sums[whose][sum]);
            sums_blame[whose][sum] += product_of(units_blame, fitting->weights[row]);
        }
    }
}

static void work_back(Fitting *fitting, const Measures *position, const Workings *workings,
                      float target) {
    float blame = (workings->score - target) * workings->slope;
    Row sums_blame[SIDES] = {0};
    blame_side(fitting, position, workings, 0, blame, sums_blame);
    blame_side(fitting, position, workings, 1, -blame, sums_blame);
    Readings readings = readings_of_side(position, 1);
    for (int i = SIDES; i < position->subjects.count; i++) {
        const Subject *subject = &position->subjects.at[i];
        readings = (Readings){subject->count, readings.at + readings.count};
        Row units_blame;
        for (int unit = 0; unit < UNITS; unit++) {
            units_blame[unit] = sums_blame[subject->side][unit] *
                                (workings->pieces[i][unit] > 0 ? share_of(subject) : 0);
        }
        blame_readings(fitting->gradients, units_blame, readings);
    }
}

float fitting_score(Fitting *fitting, const Measures *position) {
    work_forward(fitting, position, &fitting->workings);
    return fitting->workings.score;
}

// A position should score what the next did, and less and less what those after it did.
void fitting_study(Fitting *fitting, const PlayedGame *played) {
    const float fading = 0.6F;
    float target = (float)played->score / WON;
    for (int i = played->positions.count - 1; i >= 0; i--) {
        Workings *workings = &fitting->workings;
        work_forward(fitting, &played->positions.at[i], workings);
        work_back(fitting, &played->positions.at[i], workings, target);
        target = fading * target + (1 - fading) * workings->score;
    }
}

void fitting_step(Fitting *fitting, float rate) {
    const float mean_keeps = 0.9F;
    const float square_keeps = 0.999F;
    const float shrinking = 0.03F;
    fitting->means_left *= mean_keeps;
    fitting->squares_left *= square_keeps;
    for (int row = 0; row < fitting->layout.count; row++) {
        for (int unit = 0; unit < UNITS; unit++) {
            float gradient = fitting->gradients[row][unit];
            float *mean = &fitting->means[row][unit];
            float *square = &fitting->squares[row][unit];
            float *weight = &fitting->weights[row][unit];
            *mean = mean_keeps * *mean + (1 - mean_keeps) * gradient + TINY;
            *square = square_keeps * *square + (1 - square_keeps) * gradient * gradient + TINY;
            *weight -= rate * (*mean / (1 - fitting->means_left) /
                                   (sqrtf(*square / (1 - fitting->squares_left)) + 1e-3F) +
                               shrinking * *weight);
            fitting->gradients[row][unit] = 0;
        }
    }
}

// A measure that never came up still has its first weights, which were drawn by lot.
void fitting_round_into(const Fitting *fitting, Evaluation *evaluation) {
    for (int i = 0; i < fitting->layout.count * UNITS; i++) {
        bool has_come_up = fitting->squares[i / UNITS][i % UNITS] > 1e5F * TINY;
        int weight = (int)lroundf(fitting->weights[i / UNITS][i % UNITS] * WEIGHT_OF_ONE);
        evaluation->rows[i / UNITS][i % UNITS] =
            (int16_t)(has_come_up ? clamp_int(weight, -LARGEST_WEIGHT, LARGEST_WEIGHT) : 0);
    }
    evaluation->is_fitted = true;
}
