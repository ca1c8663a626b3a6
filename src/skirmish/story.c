#include "skirmish/story.h"

#include "game/table_source.h"
#include "skirmish/objectives.h"
#include "skirmish/victory.h"

// With more objectives than this, they are counted and not named.
enum { MOST_NAMED = 3 };

void word_points(const Play *play, const int points[SIDES], Text *out) {
    bool is_over = play->state->over;
    int ahead = points[1] > points[0];
    if (points[0] != points[1]) {
        text_add(out, is_over ? "%s finished ahead, by %d %s to %d." : "Ahead: %s, by %d %s to %d.",
                 play->game->sides[ahead].name, points[ahead],
                 plural(points[ahead], "point", "points"), points[other_side(ahead)]);
    } else if (points[0] != 0) {
        text_add(out, "The score %s level, at %d.", is_over ? "was" : "is", points[0]);
    } else {
        text_add(out, "Nobody %sscored.", is_over ? "" : "has ");
    }
}

static const char *word_goal(const Play *play, Arena *arena) {
    const Game *game = play->game;
    const SkirmishScenario *scenario = skirmish_scenario(game);
    int count = scenario->objectives.count;
    Text goal = {0};
    text_add(&goal, "Have more points after %s %d, or put the whole enemy out of the fight.",
             game->book.set->clock, last_turn(play));
    for (int i = 0; i < count && count <= MOST_NAMED; i++) {
        const Objective *objective = &scenario->objectives.at[i];
        text_add(&goal, " Holding %s then is worth %d%s%s.", feature_name(game, objective->site),
                 objective_points(game, objective), objective->side == NONE ? "" : " to ",
                 objective->side == NONE ? "" : game->sides[objective->side].name);
    }
    if (count > MOST_NAMED) {
        text_add(&goal, " Each of the %d objectives scores for whoever holds it then.", count);
    }
    return text_finish(&goal, arena);
}

// As far as the viewer can tell, since hidden men are not counted.
static void word_holders(const Play *play, Text *out) {
    const Game *game = play->game;
    const SkirmishScenario *scenario = skirmish_scenario(game);
    int held[SIDES] = {0};
    EACH (objective, scenario->objectives) {
        int holder = map_holder(play, objective->site, 1);
        holder = holder != NONE ? holder : objective->held_by;
        if (holder != NONE) {
            held[holder]++;
        }
        if (scenario->objectives.count <= MOST_NAMED) {
            text_add(out, " Holding %s: %s.", feature_name(game, objective->site),
                     holder == NONE ? "nobody" : game->sides[holder].name);
        }
    }
    if (scenario->objectives.count > MOST_NAMED) {
        text_add(out, " Objectives held: %s %d, %s %d.", game->sides[0].name, held[0],
                 game->sides[1].name, held[1]);
    }
}

void score_by_points(const Play *play, Scoreboard *board, Arena *arena) {
    const State *state = play->state;
    const Side *sides = play->game->sides;
    Text standing = {0};
    if (state->over && state->ending == ENDING_BEATEN) {
        text_add(&standing, "%s had %s left able to fight.",
                 state->winner == NONE ? "Neither side" : sides[other_side(state->winner)].name,
                 state->winner == NONE ? "anyone" : "nobody");
    } else {
        text_add(&standing, "%s", state->over ? "Time ran out. " : "");
        word_points(play, state->points, &standing);
        if (play_has_map(play)) {
            word_holders(play, &standing);
        }
    }
    board->goal = word_goal(play, arena);
    board->standing = text_finish(&standing, arena);
    for (int side = 0; side < SIDES; side++) {
        int64_t scored = (int64_t)max_int(state->points[0], 0) + max_int(state->points[1], 0);
        scoreboard_add_gauge(board, arena,
                             (Gauge){sides[side].name, side, state->points[side], scored});
    }
}
