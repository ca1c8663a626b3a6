// Victory points, and the end of the game.
#pragma once

#include "skirmish/objectives.h"

// The usual endings, for RuleSet.endings.
enum { ENDING_BEATEN, ENDING_TIME, ENDING_DEADLINE, ENDING_LEFT };
extern const char *const usual_endings[];

// Tells everyone. The reason is `what` and then `name`: "holding ", "the well".
void award_points(Play *play, int side, int points, const char *what, const char *name);

// At the limit or a deadline, the side with more points wins.
void end_on_points(Play *play, int ending);

// Both are for when at least one side has nobody able to fight. A side that has left the table for
// an objective is not beaten, so the second then scores the objectives, and ends on points.
bool is_ended_by_leaving(const Play *play, bool first_is_gone, bool second_is_gone);
void end_by_defeat(Play *play, bool first_is_beaten, bool second_is_beaten);
