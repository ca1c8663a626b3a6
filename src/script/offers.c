// The choices that a side is offered, and the script's orders for a table with no map.
#include "script/chapters.h"
#include "script/player/goals.h"
#include "script/player/trials.h"
#include "skirmish/assignments.h"
#include "skirmish/map.h"
#include "skirmish/tasks.h"

#include <string.h>

enum { TARGETS_OFFERED = 12, GOALS_OFFERED = 4 };

void list_targets(const Play *play, int actor, Target target, int most, Band *targets) {
    targets->count = 0;
    if (target == TARGET_NONE) {
        band_add(targets, NONE);
        return;
    }
    int side = piece_side(play->game, actor);
    int wanted = target == TARGET_FRIEND ? side : target == TARGET_PRIZE ? NONE : other_side(side);
    PieceList found;
    SPAN_SELECT(found, other, ((Span){0, setting_of(play)->recruits.count}),
                other != actor && piece_side(play->game, other) == wanted &&
                    is_seen_by(play, other, side));
    if (play_has_map(play)) {
        map_sort_nearest_first(play, found.at, found.count, point_of(play, actor));
    }
    for (int i = 0; i < found.count && i < most; i++) {
        band_add(targets, found.at[i]);
    }
}

static void word_target(const Play *play, const Action *action, Text *out) {
    const Game *game = play->game;
    bool is_place = setting_of(play)->script->actions.at[action->verb].target == TARGET_PLACE;
    if (action->option != NONE) {
        text_add(out, " %s", heading_words[action->option]);
    } else if (locations_given(location_of(action)) > 0) {
        text_add(out, " %s%s",
                 action->to.x != NONE ? "toward the point "
                 : is_place           ? "toward "
                                      : "",
                 action->target != NONE    ? piece_name(game, action->target)
                 : action->feature != NONE ? feature_name(game, action->feature)
                                           : spell_point(action->to).text);
    }
}

void word_action(const Play *play, const Action *action, Text *out) {
    const ScriptAction *declared = &setting_of(play)->script->actions.at[action->verb];
    text_add(out, "%s: %s", piece_name(play->game, action->actor), word_aloud(declared->name).text);
    if (action->manner != NONE) {
        text_add(out, " (%s)", word_aloud(declared->options.at[action->manner]).text);
    }
    if (declared->target != TARGET_NONE) {
        word_target(play, action, out);
    }
}

static void offer_if_allowed(Run *run, Offers *offers, Action action) {
    if (!would_allow(run, &action)) {
        return;
    }
    Text label = {0};
    if (offers->arena) {
        word_action(run->play, &action, &label);
    }
    offers_add(offers, action, offers->arena ? text_finish(&label, offers->arena) : NULL);
    Throwing throwing;
    if (offers_want_odds(offers) && play_has_map(run->play) &&
        run->script->actions.at[action.verb].kind != KIND_MOVE &&
        first_procedure_of(run, &action, &throwing)) {
        const Procedure *procedure = &throwing.procedure->procedure;
        offers_add_odds(offers, procedure, throwing.input, procedure->result->fields[0].name);
    }
}

static bool repeats_a_goal(const Goals *goals, int index) {
    for (int i = 0; i < index; i++) {
        if (memcmp(&goals->at[i].where, &goals->at[index].where, sizeof(Location)) == 0) {
            return true;
        }
    }
    return false;
}

// A few sensible places. Any other may be typed, or dragged to.
static void offer_places(Run *run, Offers *offers, Action action) {
    const Play *play = run->play;
    Goals goals = goals_of(play, action.actor);
    for (int i = 0; i < goals.count && i < GOALS_OFFERED; i++) {
        if (goals.at[i].where.heading == NONE && !repeats_a_goal(&goals, i)) {
            offer_if_allowed(run, offers, action_to(action, goals.at[i].where));
        }
    }
    Band enemies;
    list_targets(play, action.actor, TARGET_ENEMY, play_has_map(play) ? 1 : 3, &enemies);
    EACH (enemy, enemies) {
        bool is_offered = false;
        for (int i = 0; i < goals.count && i < GOALS_OFFERED; i++) {
            is_offered |= goals.at[i].where.piece == *enemy;
        }
        if (!is_offered) {
            offer_if_allowed(run, offers, action_to(action, location_at(*enemy)));
        }
    }
    action.option = nearest_heading(side_forward(play->game, piece_side(play->game, action.actor)));
    offer_if_allowed(run, offers, action);
    action.option = HEADING_HOME;
    offer_if_allowed(run, offers, action);
}

static void offer_action(Run *run, Offers *offers, Action action) {
    Target kind = run->script->actions.at[action.verb].target;
    if (kind == TARGET_PLACE) {
        offer_places(run, offers, action);
        return;
    }
    Band targets;
    list_targets(run->play, action.actor, kind,
                 play_has_map(run->play) ? TARGETS_OFFERED : MOST_IN_BAND, &targets);
    EACH (target, targets) {
        action.target = *target;
        offer_if_allowed(run, offers, action);
    }
}

// A piece can always wait, even under rules that fail.
void script_offer(const Play *play, Offers *offers) {
    Play known = *play;
    Run run = run_on(&known);
    EACH (piece, play->game->skirmish->troops[play->state->to_act]) {
        if (!is_ready(play, *piece)) {
            continue;
        }
        for (int verb = 0; verb < wait_verb(run.script); verb++) {
            int options = run.script->actions.at[verb].options.count;
            for (int option = 0; option < max_int(options, 1); option++) {
                Action action = action_of(verb, *piece);
                action.manner = options > 0 ? option : NONE;
                offer_action(&run, offers, action);
            }
        }
        offer_aims(play, offers, *piece, piece_name(play->game, *piece));
        OFFER(offers, action_of(wait_verb(run.script), *piece), "%s: wait",
              piece_name(play->game, *piece));
    }
    if (run.failed) {
        rules_fail(run.failure);
    }
}

// With no map

static void propose(Run *run, Offers *offers, Action action, const char *words) {
    const ScriptAction *declared = &run->script->actions.at[action.verb];
    bool has_option = action.manner != NONE;
    if (would_allow(run, &action)) {
        OFFER(offers, action, "%s: %s%s%s%s%s", piece_name(run->play->game, action.actor),
              word_aloud(declared->name).text, has_option ? " (" : "",
              has_option ? word_aloud(declared->options.at[action.manner]).text : "",
              has_option ? ")" : "", words);
    }
}

// For a move that names no place, such as straight ahead, or a turn to the left.
static void propose_step(Run *run, Offers *offers, Action action) {
    Goals goals = goals_of(run->play, action.actor);
    Text words = {0};
    text_add(&words, ", if that helps it toward%s", goals.count > 0 ? "" : " the nearest enemy");
    if (goals.count > 0) {
        Action toward = action_to(action, goals.at[0].where);
        word_target(run->play, &toward, &words);
    }
    text_add(&words, ".");
    propose(run, offers, action, text_string(&words));
    text_free(&words);
}

static void propose_move(Run *run, Offers *offers, Action action) {
    const Play *play = run->play;
    Goals goals = goals_of(play, action.actor);
    if (goals.count > 0) {
        Text words = {0};
        action = action_to(action, goals.at[0].where);
        word_target(play, &action, &words);
        text_add(&words, ", keeping to cover, unless it is there already.");
        propose(run, offers, action, text_string(&words));
        text_free(&words);
        return;
    }
    Band enemies;
    list_targets(play, action.actor, TARGET_ENEMY, MOST_IN_BAND, &enemies);
    EACH (enemy, enemies) {
        propose(run, offers, action_to(action, location_at(*enemy)), " toward the nearest enemy.");
    }
}

static void propose_action(Run *run, Offers *offers, Action action, const char *words) {
    Target kind = run->script->actions.at[action.verb].target;
    if (kind == TARGET_PLACE) {
        propose_move(run, offers, action);
    } else if (!words) {
        propose_step(run, offers, action);
    } else {
        Band targets;
        list_targets(run->play, action.actor, kind, MOST_IN_BAND, &targets);
        EACH (target, targets) {
            action.target = *target;
            propose(run, offers, action, words);
        }
    }
}

// With no `words`, these are the moves, which word themselves.
static void propose_each(Run *run, Offers *offers, int piece, Target kind, const char *words) {
    for (int verb = 0; verb < wait_verb(run->script); verb++) {
        const ScriptAction *declared = &run->script->actions.at[verb];
        bool is_wanted = declared->target == kind &&
                         (kind != TARGET_NONE || (declared->kind == KIND_MOVE) == !words);
        for (int option = 0; is_wanted && option < max_int(declared->options.count, 1); option++) {
            Action action = action_of(verb, piece);
            action.manner = declared->options.count > 0 ? option : NONE;
            propose_action(run, offers, action, words);
        }
    }
}

// A move can nearly always be made, so loading has to come before it.
static void propose_arming(Run *run, Offers *offers, int piece) {
    Band enemies;
    list_targets(run->play, piece, TARGET_ENEMY, 1, &enemies);
    for (int verb = 0; enemies.count > 0 && verb < wait_verb(run->script); verb++) {
        const ScriptAction *declared = &run->script->actions.at[verb];
        bool is_wanted = declared->target == TARGET_NONE && declared->kind != KIND_MOVE;
        for (int option = 0; is_wanted && option < max_int(declared->options.count, 1); option++) {
            Action action = action_of(verb, piece);
            action.manner = declared->options.count > 0 ? option : NONE;
            if (would_allow(run, &action) && would_arm(run->play, &action, enemies.at[0])) {
                propose(run, offers, action, ", to be able to attack.");
            }
        }
    }
}

// Nothing can be measured, so the person at the table is the judge.
void script_propose(const Play *play, Offers *offers) {
    Play known = *play;
    Run run = run_on(&known);
    const int *piece = side_troops(play->game, play->state->to_act).at;
    while (!is_ready(play, *piece)) {
        piece++;
    }
    advise_aims(&(Adviser){play, offers, piece_name(play->game, *piece), *piece});
    propose_each(&run, offers, *piece, TARGET_PRIZE, ", if one is in reach.");
    propose_each(&run, offers, *piece, TARGET_ENEMY, ", at the nearest enemy that it can.");
    propose_arming(&run, offers, *piece);
    propose_each(&run, offers, *piece, TARGET_NONE, NULL);
    propose_each(&run, offers, *piece, TARGET_PLACE, NULL);
    propose_each(&run, offers, *piece, TARGET_FRIEND, ", for the friend who needs it most.");
    propose_each(&run, offers, *piece, TARGET_NONE, ", if that would help.");
    OFFER(offers, action_of(wait_verb(run.script), *piece), "%s: wait.",
          piece_name(play->game, *piece));
}
