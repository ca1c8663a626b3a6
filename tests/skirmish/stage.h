// One small table in each rule set. Blue has Able and Baker in the south, and Red has Xray and Yoke
// in the north, out of sight and out of reach. There is a `well` in the south, and a `barn`.
#pragma once

#include "support/umpiring.h"

typedef enum Rules { SANGIN, JUNGLE, VIETNAM, HEDGEROWS, BARROWS, POPUP, RULES } Rules;
enum { BLUE, RED };

// NOLINTNEXTLINE(bugprone-macro-parentheses): `rules` is declared here
#define EACH_RULES(rules) for (Rules rules = SANGIN; rules < RULES; rules++)

// The scenario, with these keys added. It is valid until the next call.
const char *stage_text(Rules rules, const char *keys);
Sitting *stage(Rules rules, const char *keys);

// Blue plays by its script and Red does nothing, until a turn begins or the game ends. Returns all
// that these viewers were told.
const char *play_until(Sitting *game, int turn, Audience viewers);
// The same, where Blue does nothing either.
const char *idle_until(Sitting *game, int turn, Audience viewers);
enum { THE_END = INT_MAX };

// Nobody does anything until Able may be given an order.
void wait_for_able(Sitting *game);
// "work", for Able, in the rule set's own form.
const char *for_able(Sitting *game, const char *verb, const char *rest);

int times_in(const char *text, const char *words);
