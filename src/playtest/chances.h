// How the first side's chance of winning rose and fell, in a game that is over.
#pragma once

#include "umpire/umpire.h"

typedef struct WinChance {
    int step, turn;
    double chance; // a draw counts half
    int play_outs; // 0 in a game too large for them, where `chance` is how the game then stood
} WinChance;
typedef LIST(WinChance) WinChances;

// At steps evenly spread from the opening to the end. Since they draw on every secret, there are
// none for an unfinished game; nor for a campaign, or a game with no map.
WinChances chances_of(const Journal *journal, Arena *arena);

// The same in slices. Begin with it zeroed, and give it the same journal and arena each time.
typedef struct ChanceSurvey {
    WinChances chances;
    State *state;
    int steps_seen;
    int wanted, play_outs; // how many chances, and the play-outs for each
} ChanceSurvey;

// Returns whether it is finished.
bool chances_advance(ChanceSurvey *survey, const Journal *journal, Arena *arena, Slice slice);
