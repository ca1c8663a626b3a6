// What the ground does, in a few words: "light cover; sight ends after 6"". They may be none.
#pragma once

#include "game/game.h"

void ground_word_feature(const Game *game, const Feature *feature, Text *out);

// For the ground that lies wherever no feature does.
void ground_word_open(const Game *game, Text *out);
