// Who sits at a side, and how that is written.
#pragma once

#include "base/units.h"
#include "base/words.h"

// One of these three, or a searching player. That is its budget of play-outs for each decision, if
// it is steady; player_with_temperament makes the others.
typedef int Player;
enum { PLAYER_HUMAN = 0, PLAYER_RANDOM = -1, PLAYER_SCRIPTED = -2 };
enum { SEARCH_QUICK = 100, SEARCH_USUAL = 1000, SEARCH_DEEP = 5000, MOST_PLAY_OUTS = 1000000 };

typedef enum Temperament {
    TEMPERAMENT_STEADY,
    TEMPERAMENT_CAUTIOUS,
    TEMPERAMENT_BOLD,
    TEMPERAMENT_SECRET // one of the others, drawn from the game's seed
} Temperament;

// The players that have names of their own, for a menu. NULL-ended.
extern const char *const player_names[];
extern const char *const temperament_names[]; // NULL-ended

static inline bool player_searches(Player player) {
    return player > 0;
}

// One that does not search has no budget, and is steady whatever it is given.
int player_budget(Player player);
Temperament player_temperament(Player player);
Player player_with_temperament(Player player, Temperament temperament);

// How it plays at this side of this game. Never TEMPERAMENT_SECRET.
Temperament temperament_drawn(Player player, uint64_t game_seed, int side);

// Reads one of the names or "search:N", and after a search ":TEMPERAMENT". On failure `why`, which
// may be NULL, gains the cause.
bool player_parse(const char *text, Player *player, Text *why);
Spelling spell_player(Player player);

// Gives a searching player the temperament that `text` names. On failure `why` gains the cause.
bool player_parse_temperament(const char *text, Player *player, Text *why);
