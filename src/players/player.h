// How the program chooses when it sits at a side. The same for every rule set.
#pragma once

#include "game/offers.h"
#include "players/seat.h"

enum { HINT_MILLISECONDS = 1500 };

// The states that one of a search's threads plays on.
typedef struct Workspace {
    State *dealt, *state;
    void *memo;
    struct Measures *measures; // if there is an evaluation
} Workspace;

typedef struct Evaluation Evaluation;
typedef struct Search Search;

// The memory and settings with which the program chooses actions, for one game at a time.
typedef struct Chooser {
    Arena arena;
    State *known;
    Offers offers;
    Evaluation *evaluation; // or NULL

    int threads;      // for a search; 0 for one on each core
    int milliseconds; // that a search may take in all, as play_out_actions_in reckons; or 0 for its
                      // usual
    LIST(Workspace *) workspaces;
    Search *search; // that is under way, or NULL
} Chooser;

Chooser *chooser_new(const Game *game);
void chooser_free(Chooser *chooser);

// The chooser frees it. It may be NULL. No search may be under way.
void chooser_use(Chooser *chooser, Evaluation *evaluation);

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
