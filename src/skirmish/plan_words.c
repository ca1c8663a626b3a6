#include "skirmish/lines.h"
#include "skirmish/plans.h"
#include "skirmish/tactics.h"

#include <ctype.h>
#include <string.h>

typedef struct Telling {
    const Play *play;
    const Plan *plan;
    const Action *first;
    Text *out;
    int enemy; // the nearest that is known, or NONE
} Telling;

static const char *site_nearest_to(const Play *play, int side, Point to) {
    SiteList sites = sites_nearest_first(play, side, to);
    return sites.count > 0 ? feature_name(play->game, sites.at[0]) : "the objective";
}

static void word_move(const Telling *telling, PlanKind kind, Point to) {
    const Play *play = telling->play;
    const Game *game = play->game;
    int side = piece_side(game, telling->plan->piece);
    Point from = point_of(play, telling->plan->piece);
    int enemy = telling->enemy;
    Point threat = threat_to(play, side, from);
    int landmark = map_landmark(game, to);
    if (kind == PLAN_AIM) {
        text_add(telling->out, "makes for %s", site_nearest_to(play, side, to));
    } else if (kind == PLAN_COVER) {
        text_add(telling->out, "makes for cover%s%s", landmark != NONE ? " at " : "",
                 landmark != NONE ? feature_name(game, landmark) : "");
    } else if (kind == PLAN_CLOSE) {
        text_add(telling->out, enemy != NONE ? "closes with %s" : "pushes on%s",
                 enemy != NONE ? piece_name(game, enemy) : "");
    } else if (kind == PLAN_FALL_BACK) {
        text_add(telling->out, "falls back");
    } else {
        text_add(telling->out, "works round to the %s",
                 side_of(from, threat, to) > 0 ? "right" : "left");
    }
    if (enemy == NONE || kind == PLAN_CLOSE || kind == PLAN_AIM) {
        return;
    }
    bool sees = map_sees(play, telling->plan->piece, enemy);
    if (sees == map_line(play, standing_at(to), viewpoint_of(play, enemy)).blocked) {
        text_add(telling->out, sees ? ", out of %s's sight" : ", to get a line on %s",
                 piece_name(game, enemy));
    }
}

static void word_fight(const Telling *telling) {
    const Game *game = telling->play->game;
    const Action *first = telling->first;
    VerbKind kind = game->book.set->verbs.at[first->verb].kind;
    if (first->target != NONE) {
        text_add(telling->out, kind == KIND_LOOK ? "means to spot %s and open fire" : "takes on %s",
                 piece_name(game, first->target));
    } else {
        text_add(telling->out,
                 kind == KIND_LOOK ? "stays put and keeps watch" : "holds this ground");
    }
}

// An offer's label ends with figures, which a reason does not need.
static int length_without(const char *label, const char *figures) {
    const char *end = strstr(label, figures);
    return (int)(end ? (size_t)(end - label) : strlen(label));
}

static void word_step(const Telling *telling, const PlanStep *step, bool is_next) {
    if (step->kind == STEP_FIGHT) {
        if (is_next) {
            word_fight(telling);
        } else {
            text_add(telling->out, "will fight from there");
        }
    } else if (step->label) {
        text_add(telling->out, "will %c%.*s", tolower((unsigned char)*step->label),
                 length_without(step->label + 1, strstr(step->label, " (") ? " (" : ": "),
                 step->label + 1);
    } else if (is_next) {
        word_move(telling, step->purpose, step->action.to);
    } else {
        text_add(telling->out, "will shift position"); // he may be hidden by then, so not where
    }
}

void plan_word(const Plan *plan, const Action *first, const Play *known, Text *out) {
    const PlanStep *step = plan->steps.at;
    if (step->label && (first->actor != NONE || plan->piece == NONE)) {
        text_add(out, "%.*s.", length_without(step->label, " ("),
                 step->label); // it names the piece
        return;
    }
    int side = known->state->to_act;
    Telling telling = {known, plan, first, out,
                       map_nearest_enemy(known, side, point_of(known, plan->piece))};
    Plan begun = *plan;
    Action again;
    plan_next(&begun, known, &again);
    step += plan->steps.count > 1 && begun.steps.at[1].times < plan->steps.at[1].times;
    text_add(out, "%s ", piece_name(known->game, plan->piece));
    word_step(&telling, step, true);
    if (step + 1 < plan->steps.at + plan->steps.count && step[1].kind != step->kind &&
        (step->kind == STEP_FIGHT || telling.enemy != NONE)) {
        text_add(out, ", and then ");
        word_step(&telling, step + 1, false);
    }
    text_add(out, ".");
}
