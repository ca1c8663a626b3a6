// Victory points, and the end of the game.
#pragma once

#include "skirmish/setting.h"

// The usual endings, for RuleSet.endings.
enum { ENDING_BEATEN, ENDING_TIME, ENDING_DEADLINE };
extern const char *const usual_endings[];

// Tells everyone. The reason is `what` and then `name`: "holding ", "the well".
void award_points(Play *play, int side, int points, const char *what, const char *name);

// Gives the points for each objective to the side that holds it now.
void score_objectives(Play *play);

// At the limit or a deadline, the side with more points wins.
void end_on_points(Play *play, int ending);

// For when at least one side cannot fight on.
void end_by_defeat(Play *play, bool first_is_beaten, bool second_is_beaten);
