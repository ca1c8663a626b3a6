// Whole HTML pages about a game. Each stands alone, says whom it is for, and holds only what they
// know.
#pragma once

#include "umpire/umpire.h"

// For a real table: the map, briefings, cards and quick reference. For a campaign that has begun,
// its tracks, roll and war diary, and then the pages of any battle that is half played.
void pages_to_print(const Umpire *umpire, Audience viewers, Text *out);

// Only the sheet of a campaign's waiting battle, of which it must have one.
void pages_for_battle(const Umpire *umpire, Audience viewers, Text *out);

// The after-action report: the result, winning chances, maps as the game went on, and the log.
void pages_after_action(const Umpire *umpire, Audience viewers, Text *out);
