// What a miniatures rule set tells this layer, through RuleSet.skirmish. docs/skirmish.md is a
// guide.
#pragma once

#include "game/play.h"

typedef enum Fate {
    FATE_WAITING, // not on the table, but it may come: a reinforcement, or a passenger
    FATE_IN_PLAY,
    FATE_DOWN, // a casualty that still lies on the table
    FATE_GONE,
} Fate;

// A rule set keeps these facts in its own records, under its rule book's words. Each function may
// be asked about any piece.
typedef struct SkirmishRules {
    Fate (*fate)(const Play *play, int piece);
    // Optional. Whether the other side does not know where it is.
    bool (*is_hidden)(const Play *play, int piece);
    // Optional. The first of the pieces that move with it.
    int (*group)(const Play *play, int piece);
} SkirmishRules;

static inline const SkirmishRules *skirmish_rules(const Game *game) {
    return game->book.set->skirmish;
}
