// A practice range: a bare table four feet square, on which a test puts the figures that it needs.
// Nothing is hidden, and until a test says otherwise every spot and every morale test succeeds,
// every shot misses, and the wounded stay conscious.
#pragma once

#include "support/umpiring.h"

enum { BLUE, RED, SEEN_BY_BLUE = 1, SEEN_BY_RED = 2 };

// Able acts first, in phases 1, 3, 5 and 7, with a rifle skill of 70. Xray has 2, 4, 6 and 8.
#define ABLE(more) "{name: Able, body: 20, at: [24, 40], " more "},"
#define XRAY(more) "{name: Xray, body: 15, at: [24, 10], " more "},"

// A man of BODY 11, who acts last.
#define MAN(name, x, y, more) "{name: " name ", body: 11, at: [" #x ", " #y "], " more "},"

typedef struct Range {
    const char *blue, *red; // figures; by default Able and Xray
    const char *terrain;    // features
    const char *blue_keys;  // more keys for that side, each followed by a comma
    const char *keys;       // more lines for the scenario
    const char *options;
    bool hidden;
    const char *red_keys;
} Range;

// Valid until the next call.
const char *range_text(Range range);

// The first leaves the game unbegun, for a test that chooses the opening's dice.
Sitting *range_set(Range range);
#define on_range(...) sitting_begin(range_set((Range){__VA_ARGS__}))
#define range_faults(...) faults_of(range_text((Range){__VA_ARGS__}))

const char *acting(const Sitting *game);

// Ends the activation, and every one after it until this man's. Returns all that happened.
const char *pass_to(Sitting *game, const char *name);
const char *pass_to_the_end(Sitting *game);

// A field of a figure, by its name in a save.
int his(const Sitting *game, const char *name, const char *field);
void set_his(Sitting *game, const char *name, const char *field, int number);
int points_left(const Sitting *game);

// The active man spots a target, and hits him with these damage dice.
const char *hit(Sitting *game, const char *name, const char *damage);
