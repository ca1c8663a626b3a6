// Who holds a site. SkirmishSetting.holding says who counts, and how near they must be.
#pragma once

#include "skirmish/setting.h"

// The side with more men there, if it has at least `fewest`; otherwise NONE.
int ask_holder(Play *play, int site, int fewest);

// The same from the map, for players.
int map_holder(const Play *play, int site, int fewest);

static inline int objective_points(const Game *game, const Objective *objective) {
    return objective->points != NONE ? objective->points : game->skirmish->holding.usual_points;
}

static inline bool objective_scores_for(const Objective *objective, int side) {
    return side != NONE && (objective->side == NONE || objective->side == side);
}
