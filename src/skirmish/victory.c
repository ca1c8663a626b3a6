#include "skirmish/victory.h"

#include "skirmish/departures.h"

const char *const usual_endings[] = {"beaten", "time", "deadline", "left", NULL};

void award_points(Play *play, int side, int points, const char *what, const char *name) {
    if (points != 0) {
        play->state->points[side] += points;
        TELL(play, "points", NONE, "%+d to %s, for %s%s.", points, play->game->sides[side].name,
             what, name);
    }
}

static void tell_score(Play *play) {
    const Side *sides = play->game->sides;
    TELL(play, "score", NONE, "The score is %s %d, %s %d.", sides[0].name, play->state->points[0],
         sides[1].name, play->state->points[1]);
}

void end_on_points(Play *play, int ending) {
    const int *points = play->state->points;
    tell_score(play);
    play_end(play, points[0] == points[1] ? NONE : points[1] > points[0], ending,
             ending == ENDING_TIME   ? "time has run out"
             : ending == ENDING_LEFT ? "one side has left the table"
                                     : "the deadline has passed");
}

bool is_ended_by_leaving(const Play *play, bool first_is_gone, bool second_is_gone) {
    return (!first_is_gone || side_has_departed(play, 0)) &&
           (!second_is_gone || side_has_departed(play, 1));
}

void end_by_defeat(Play *play, bool first_is_beaten, bool second_is_beaten) {
    if (is_ended_by_leaving(play, first_is_beaten, second_is_beaten)) {
        score_objectives(play);
        end_on_points(play, ENDING_LEFT);
        return;
    }
    first_is_beaten &= !side_has_departed(play, 0);
    second_is_beaten &= !side_has_departed(play, 1);
    bool both = first_is_beaten && second_is_beaten;
    tell_score(play);
    play_end(play, both ? NONE : first_is_beaten, ENDING_BEATEN,
             both ? "neither side has anyone able to fight" : "one side has nobody able to fight");
}
