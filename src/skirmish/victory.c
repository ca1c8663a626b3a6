#include "skirmish/victory.h"

#include "skirmish/objectives.h"

const char *const usual_endings[] = {"beaten", "time", "deadline", NULL};

void award_points(Play *play, int side, int points, const char *what, const char *name) {
    if (points != 0) {
        play->state->points[side] += points;
        TELL(play, "points", NONE, "%+d to %s, for %s%s.", points, play->game->sides[side].name,
             what, name);
    }
}

void score_objectives(Play *play) {
    const Game *game = play->game;
    EACH (objective, skirmish_scenario(game)->objectives) {
        int holder = ask_holder(play, objective->site, 1);
        holder = holder != NONE ? holder : objective->held_by;
        if (objective_scores_for(objective, holder)) {
            award_points(play, holder, objective_points(game, objective), "holding ",
                         feature_name(game, objective->site));
        }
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
             ending == ENDING_TIME ? "time has run out" : "the deadline has passed");
}

void end_by_defeat(Play *play, bool first_is_beaten, bool second_is_beaten) {
    bool both = first_is_beaten && second_is_beaten;
    tell_score(play);
    play_end(play, both ? NONE : first_is_beaten, ENDING_BEATEN,
             both ? "neither side has anyone able to fight" : "one side has nobody able to fight");
}
