// The dice source: every throw of every rule goes through here.
//
// A rule asks in the coarsest terms that serve it ("pass at 45?", "which row?"), and does not know
// whether a generator, a person, a record or the odds enumerator answers. A source that has no
// answer yet does not return, so rule code holds nothing that must be released.
#pragma once

#include "base/units.h"

typedef struct Dice Dice;

typedef enum Goal { GOAL_NONE, GOAL_AT_MOST, GOAL_AT_LEAST } Goal;

// Bands of totals that a rule treats alike, each given by its highest total. The last band takes
// everything above. `stride` is the bytes from one top to the next, so tops may sit in table rows.
typedef struct Bands {
    const int *tops;
    int count;
    size_t stride;
} Bands;

#define BANDS(tops) ((Bands){tops, COUNT_OF(tops), sizeof(int)})
#define BANDS_OF_ROWS(list, top) ((Bands){&(list).at[0].top, (list).count, sizeof(list).at[0]})

typedef struct Throw {
    const char *label; // what it is for: "fire", "rough going"
    Handful handful;
    const int *marks; // the faces, if they are not 1 to `sides`
    int keep;         // only the highest so many count; 0 for all
    int modifier;     // added to the total; the terms noted before the throw explain it
    Bands bands;      // none, if every total matters
    Goal goal;        // what passes, for the working and the luck report
    int target;
    int each_needs; // for dice that are counted and not added: the least face that counts. Or 0

    // The sides of the die that is thrown against it, where all that matters is whether this one is
    // higher. A person may then throw both, and give only the verdict. Or 0.
    int to_beat;
} Throw;

// What a throw showed. A sum typed as its total has no faces.
typedef struct Faces {
    SHORT_LIST(int, MOST_DICE_IN_HANDFUL) shown;
    int total; // of the dice that count, with nothing added
    bool typed;
} Faces;

// Its total is then 1 for a hit, and 0 for a miss.
static inline bool is_a_verdict(const Throw *asked, const Faces *faces) {
    return asked->to_beat > 0 && faces->shown.count == 0;
}

// One pass of dice_repeat. It may read `context`, and must keep all that it changes in `carry`.
typedef void RepeatStep(Dice *dice, const void *context, int index, void *carry);

typedef struct DiceSource {
    void (*answer)(Dice *dice, const Throw *asked, Faces *faces);
    // NULL to run the steps in order.
    void (*repeat)(Dice *dice, int times, RepeatStep *step, const void *context, void *carry,
                   size_t carry_size);
} DiceSource;

// Hears the working. `rule` is the address of the rule value that a figure came from, or NULL.
typedef struct DiceListener {
    void (*term)(Dice *dice, int amount, const void *rule, const char *reason);
    void (*sum)(Dice *dice, const char *label);
    void (*thrown)(Dice *dice, const Throw *asked, const Faces *faces);
    void (*outcome)(Dice *dice, const void *rule, const char *words);
} DiceListener;

enum { UMPIRE = -1 };

// Who may see a throw or an event: a bit for each side.
typedef int Audience;
enum { UMPIRE_ONLY = 0, EVERYONE = 3 };

struct Dice {
    const DiceSource *source; // NULL for the seeded generator
    void *source_data;
    const DiceListener *listener; // NULL when nobody is watching
    void *listener_data;

    uint64_t seed;
    int *counts; // dice drawn so far: the umpire's stream, then each piece's. NULL for one stream
    int lone_count;
    int work; // a slow rule adds its time here for the enumerator, in units of 50 nanoseconds

    int thrower; // a piece, or UMPIRE
    Audience audience;
    Audience kept_from_working; // those of it who see the dice, but not the modifiers
};

Dice dice_seeded(uint64_t seed);

// The throws that follow are this piece's, or the UMPIRE's, and are drawn from its stream. Only
// someone in the audience sees one, or is ever asked to make it.
static inline void dice_hand_in_secret(Dice *dice, int thrower, Audience audience) {
    dice->thrower = thrower;
    dice->audience = audience;
    dice->kept_from_working = 0;
}

static inline void dice_hand_to(Dice *dice, int thrower) {
    dice_hand_in_secret(dice, thrower, EVERYONE);
}

// Asking.

int dice_die(Dice *dice, const char *label, int sides);
int dice_sum(Dice *dice, const char *label, Handful handful);
int dice_best(Dice *dice, const char *label, Handful handful, int keep);

// The total plus the modifier.
int dice_score(Dice *dice, const char *label, Handful handful, int modifier);

// Whether the total plus the modifier is at least `needed`.
bool dice_reach(Dice *dice, const char *label, Handful handful, int modifier, int needed);

// A percentile test: whether a d100 shows `chance` or less.
bool dice_test(Dice *dice, const char *label, int chance);

// The same, at a chance that is one rule value.
bool dice_test_rule(Dice *dice, const char *label, const int *chance);

// The row of a table in which the total plus the modifier falls.
int dice_row(Dice *dice, const char *label, Handful handful, int modifier, Bands rows);

// How many of the dice, each with the modifier, reach `needed`.
int dice_count(Dice *dice, const char *label, Handful handful, int modifier, int needed);

// Whether one die is higher than another. It is for where nothing else about them matters.
bool dice_beat(Dice *dice, const char *label, int sides, const char *other_label, int other_sides);

// The general form. It returns the band if there are bands, and otherwise the modified total.
int dice_throw(Dice *dice, const Throw *asked);

// Runs a step `times` times. The enumerator merges equal carries, comparing them byte for byte.
void dice_repeat(Dice *dice, int times, RepeatStep *step, const void *context, void *carry,
                 size_t carry_size);

// Showing the working. Terms explain the next throw's chance or modifier. With no listener each of
// these is one test.

void dice_say_term(Dice *dice, int amount, const void *rule, const char *format, ...)
    PRINTF_LIKE(4);
void dice_say_outcome(Dice *dice, const void *rule, const char *format, ...) PRINTF_LIKE(3);

// Notes a term and yields its amount, which is evaluated twice.
#define DICE_TERM(dice, amount, rule, ...) \
    ((dice)->listener ? dice_say_term(dice, amount, rule, __VA_ARGS__) : (void)0, (amount))

// Yields a rule value if it applies, noting it, and otherwise 0.
static inline int dice_modifier(Dice *dice, bool applies, const int *rule, const char *reason) {
    return applies ? DICE_TERM(dice, *rule, rule, "%s", reason) : 0;
}

// Closes the terms so far as a line of working that has no throw.
static inline void dice_sum_up(Dice *dice, const char *label) {
    if (dice->listener) {
        dice->listener->sum(dice, label);
    }
}

// Says what the last throw means. `rule` is the value that decided it, or NULL.
#define DICE_OUTCOME(dice, rule, ...) \
    ((dice)->listener ? dice_say_outcome(dice, rule, __VA_ARGS__) : (void)0)

// For sources and listeners.

// Draws the throw from the thrower's seeded stream, and advances that stream's count.
void dice_draw(Dice *dice, const Throw *asked, Faces *faces);

// The number marked on a side, counted from 0.
int throw_mark(const Throw *asked, int side);

// The total of the dice that count.
int throw_total(const Throw *asked, const Faces *faces);

// What is added to the dice: the handful's own plus, and the modifier.
static inline int throw_addition(const Throw *asked) {
    return asked->handful.plus + asked->modifier;
}

int bands_find(Bands bands, int total);
const int *bands_top(Bands bands, int band);
