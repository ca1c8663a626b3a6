// Who sits at a side, and how the program chooses when it does. The same for every rule set.
#pragma once

#include "game/offers.h"

// One of these three, or a searching player, which is its budget of play-outs for each decision.
typedef int Player;
enum { PLAYER_HUMAN = 0, PLAYER_RANDOM = -1, PLAYER_SCRIPTED = -2 };
enum { SEARCH_QUICK = 100, SEARCH_USUAL = 1000, SEARCH_DEEP = 5000, MOST_PLAY_OUTS = 1000000 };
enum { HINT_MILLISECONDS = 1500 };

static inline bool player_searches(Player player) {
    return player > 0;
}

// The players that have names of their own, for a menu. NULL-ended.
extern const char *const player_names[];

// Reads one of those names, or "search:N". On failure `why`, which may be NULL, gains the cause.
bool player_parse(const char *text, Player *player, Text *why);
Spelling spell_player(Player player);

// The states that one of a search's threads plays on.
typedef struct Workspace {
    State *dealt, *state;
    void *memo;
} Workspace;

typedef struct Search Search;

// The memory and settings with which the program chooses actions, for one game at a time.
typedef struct Chooser {
    Arena arena;
    State *known;
    Offers offers;

    int threads;      // for a search; 0 for one on each core
    int milliseconds; // that a search may take in all, as play_out_actions_in reckons; or 0
    LIST(Workspace *) workspaces;
    Search *search; // that is under way, or NULL
} Chooser;

Chooser *chooser_new(const Game *game);
void chooser_free(Chooser *chooser);

Workspace *chooser_workspace(Chooser *chooser, const Game *game, int index);

// Fills chooser->known and chooser->offers with what the side to act knows, and is offered. Labels
// go in the arena, unless that is NULL.
void chooser_gather_offers(Chooser *chooser, const Play *play, Arena *arena);

// For a caller that advances the search itself: the one that is under way, or else a new one. NULL
// if this player makes none.
Search *player_search(Player player, const Play *play, Chooser *chooser);

// Needed if the game changes while a search is under way.
void chooser_drop_search(Chooser *chooser);

// Chooses for the side to act, from what that side knows. A search that is under way answers with
// what it has. A reason goes to play->words.
Action player_choose(Player player, const Play *play, Chooser *chooser);
