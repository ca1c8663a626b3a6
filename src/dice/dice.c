#include "dice/dice.h"

#include "dice/random.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_NOTE = 256 };

Dice dice_seeded(uint64_t seed) {
    return (Dice){.seed = seed, .thrower = UMPIRE, .audience = EVERYONE};
}

int throw_mark(const Throw *asked, int side) {
    static const int average[] = {2, 3, 3, 4, 4, 5};
    if (asked->marks) {
        return asked->marks[side];
    }
    return asked->handful.average ? average[side] : side + 1;
}

int throw_total(const Throw *asked, const Faces *faces) {
    int count = faces->shown.count;
    const int *shown = faces->shown.at;
    int total = 0;
    for (int i = 0; i < count; i++) {
        int above = 0;
        for (int other = 0; asked->keep > 0 && other < count; other++) {
            above += shown[other] > shown[i] || (shown[other] == shown[i] && other < i);
        }
        total += asked->keep == 0 || above < asked->keep ? shown[i] : 0;
    }
    return total;
}

const int *bands_top(Bands bands, int band) {
    return (const int *)((const char *)bands.tops + (size_t)band * bands.stride);
}

int bands_find(Bands bands, int total) {
    int band = 0;
    while (band < bands.count - 1 && total > *bands_top(bands, band)) {
        band++;
    }
    return band;
}

void dice_draw(Dice *dice, const Throw *asked, Faces *faces) {
    uint32_t stream = dice->counts ? (uint32_t)(dice->thrower - UMPIRE) : 0;
    int *drawn = dice->counts ? &dice->counts[stream] : &dice->lone_count;
    faces->shown.count = asked->handful.count;
    for (int i = 0; i < faces->shown.count; i++) {
        uint32_t side = random_at(dice->seed, FOR_DICE, stream, (uint32_t)(*drawn)++,
                                  (uint32_t)asked->handful.sides);
        faces->shown.at[i] = throw_mark(asked, (int)side);
    }
    faces->total = throw_total(asked, faces);
    faces->typed = false;
}

static inline void make_throw(Dice *dice, const Throw *asked, Faces *faces) {
    assert(asked->handful.count <= MOST_DICE_IN_HANDFUL);
    if (dice->source && asked->handful.count > 0) {
        dice->source->answer(dice, asked, faces);
    } else {
        dice_draw(dice, asked, faces);
    }
    if (dice->listener) {
        dice->listener->thrown(dice, asked, faces);
    }
}

int dice_throw(Dice *dice, const Throw *asked) {
    Faces faces;
    make_throw(dice, asked, &faces);
    int total = faces.total + throw_addition(asked);
    return asked->bands.count > 0 ? bands_find(asked->bands, total) : total;
}

int dice_die(Dice *dice, const char *label, int sides) {
    return dice_sum(dice, label, handful_of(1, sides));
}

int dice_sum(Dice *dice, const char *label, Handful handful) {
    return dice_score(dice, label, handful, 0);
}

int dice_best(Dice *dice, const char *label, Handful handful, int keep) {
    return dice_throw(dice, &(Throw){.label = label, .handful = handful, .keep = keep});
}

int dice_score(Dice *dice, const char *label, Handful handful, int modifier) {
    return dice_throw(dice, &(Throw){.label = label, .handful = handful, .modifier = modifier});
}

bool dice_reach(Dice *dice, const char *label, Handful handful, int modifier, int needed) {
    const int tops[] = {needed - 1, INT_MAX};
    Throw asked = {.label = label,
                   .handful = handful,
                   .modifier = modifier,
                   .bands = BANDS(tops),
                   .goal = GOAL_AT_LEAST,
                   .target = needed};
    return dice_throw(dice, &asked) == 1;
}

bool dice_beat(Dice *dice, const char *label, int sides, const char *other_label, int other_sides) {
    Throw asked = {label, handful_of(1, sides), .to_beat = other_sides};
    Faces faces;
    make_throw(dice, &asked, &faces);
    return is_a_verdict(&asked, &faces) ? faces.total
                                        : faces.total > dice_die(dice, other_label, other_sides);
}

bool dice_test(Dice *dice, const char *label, int chance) {
    const int tops[] = {chance, INT_MAX};
    Throw asked = {.label = label,
                   .handful = handful_of(1, 100),
                   .bands = BANDS(tops),
                   .goal = GOAL_AT_MOST,
                   .target = chance};
    return dice_throw(dice, &asked) == 0;
}

bool dice_test_rule(Dice *dice, const char *label, const int *chance) {
    return dice_test(dice, label, dice_modifier(dice, true, chance, ""));
}

int dice_row(Dice *dice, const char *label, Handful handful, int modifier, Bands rows) {
    Throw asked = {.label = label, .handful = handful, .modifier = modifier, .bands = rows};
    return dice_throw(dice, &asked);
}

int dice_count(Dice *dice, const char *label, Handful handful, int modifier, int needed) {
    int least = clamp_int(needed - modifier, 1, handful.sides + 1);
    // The enumerator gives no faces, so its dice are marked 1 where they count. A person's are
    // marked as usual, which keeps him from typing only their total.
    bool is_enumerated = dice->source && dice->source->repeat;
    int marks[MOST_SIDES_IN_HANDFUL];
    for (int side = 0; side < handful.sides; side++) {
        marks[side] = is_enumerated ? side + 1 >= least : side + 1;
    }
    Throw asked = {label, handful_of(handful.count, handful.sides), marks, .each_needs = least};
    if (is_enumerated) {
        return dice_throw(dice, &asked);
    }
    Faces faces;
    make_throw(dice, &asked, &faces);
    int count = faces.shown.count == 0 ? faces.total : 0; // a person may give only the count
    EACH (face, faces.shown) {
        count += *face >= least;
    }
    DICE_OUTCOME(dice, NULL, "%d %s", count, plural(count, "succeeds", "succeed"));
    return count;
}

void dice_repeat(Dice *dice, int times, RepeatStep *step, const void *context, void *carry,
                 size_t carry_size) {
    if (dice->source && dice->source->repeat) {
        dice->source->repeat(dice, times, step, context, carry, carry_size);
        return;
    }
    for (int index = 0; index < times; index++) {
        step(dice, context, index, carry);
    }
}

// Cuts a note that did not fit back to its last whole character.
static void end_cleanly(char *note, int wanted) {
    if (wanted >= LONGEST_NOTE) {
        size_t length = strlen(note);
        while (length > 0 && (note[--length] & 0xC0) == 0x80) {
        }
        note[length] = '\0';
    }
}

void dice_say_term(Dice *dice, int amount, const void *rule, const char *format, ...) {
    char reason[LONGEST_NOTE];
    va_list arguments;
    va_start(arguments, format);
    end_cleanly(reason, vsnprintf(reason, sizeof reason, format, arguments));
    va_end(arguments);
    dice->listener->term(dice, amount, rule, reason);
}

void dice_say_outcome(Dice *dice, const void *rule, const char *format, ...) {
    char words[LONGEST_NOTE];
    va_list arguments;
    va_start(arguments, format);
    end_cleanly(words, vsnprintf(words, sizeof words, format, arguments));
    va_end(arguments);
    dice->listener->outcome(dice, rule, words);
}
