// Who sits at a side, and how the program chooses when it does. The same for every rule set.
#pragma once

#include "game/offers.h"

typedef enum Player { PLAYER_HUMAN, PLAYER_RANDOM, PLAYER_SCRIPTED } Player;
extern const char *const player_words[];

// Room to think in, so that choosing allocates nothing. One serves one thread.
typedef struct Mind {
    State *known;
    Offers offers;
} Mind;

Mind *mind_new(const Game *game);
void mind_free(Mind *mind);

// Fills mind->offers with what the side to act is offered, on what it knows.
void mind_gather_offers(Mind *mind, const Play *play);

// Chooses for the side to act, from what that side knows. A reason goes to play->words.
Action player_choose(Player player, const Play *play, Mind *mind);
