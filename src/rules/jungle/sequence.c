// The turn: action points that pass back and forth, close combat, and the end of the turn.
#include "game/cues.h"
#include "rules/jungle/table.h"

static void bring_on(Skirmish *skirmish, int unit) {
    const Unit *arriving = &skirmish->setting->units.at[unit];
    for (int i = arriving->first; i < arriving->first + arriving->count; i++) {
        skirmish->figures[i] =
            (Figure){STANDING, arriving->first, .hidden = skirmish->plan->options.hidden};
    }
    const Unit *own = &skirmish->setting->units.at[unit];
    for (int i = own->first; i < own->first + own->count; i++) {
        deploy_piece(skirmish->play, i, skirmish->roles[i].start);
    }
    tell_deployment(skirmish->play, own->plan->name);
}

void jungle_arrive(Play *play, int piece) {
    Skirmish skirmish = skirmish_of(play);
    int unit = play->game->pieces.at[piece].unit;
    if (piece != skirmish.setting->units.at[unit].piece) {
        return;
    }
    bring_on(&skirmish, unit);
    Band band = jungle_band(&skirmish, piece);
    jungle_look_around(&skirmish, &band, false);
    Title title = jungle_title(&skirmish, &band);
    TELL_ONLY(play, jungle_audience(&skirmish, &band), "arrive", piece, BAND " arrive%s.",
              TITLED(title), title.s);
}

static void begin_turn(Skirmish *skirmish) {
    Play *play = skirmish->play;
    play->state->turn++;
    *skirmish->clock = (Clock){STAGE_ACTIONS};
    TELL(play, "turn", NONE, "Turn %d of %d.", play->state->turn, turn_limit(skirmish->game));
    if (cues_run(play)) {
        jungle_end_at_limit(skirmish, ENDING_DEADLINE);
        return;
    }
    for (int side = 0; side < SIDES; side++) {
        Force *force = &skirmish->forces[side];
        dice_hand_to(&play->dice, UMPIRE);
        force->points = jungle_action_points(skirmish->rules, &play->dice, force->checked,
                                             skirmish->setting->points_labels[side]);
        int handicap = skirmish->plan->sides[side].handicap.motivation;
        force->points = clamp_int(force->points + handicap, 0, MOST_ACTION_POINTS);
        if (handicap != 0) {
            DICE_OUTCOME(&play->dice, NULL, "%d with its handicap", force->points);
        }
        force->heading = NONE;
        jungle_call_massed_charge(skirmish, side);
    }
}

static void end_turn(Skirmish *skirmish) {
    Play *play = skirmish->play;
    jungle_reload_free(skirmish);
    jungle_regroup(skirmish);
    for (int i = 0; i < skirmish->setting->figures; i++) {
        Figure *figure = &skirmish->figures[i];
        figure->motivation = 0;
        figure->unexpected = figure->may_gather_free = figure->surging = false;
        figure->fortune = FORTUNE_NONE;
    }
    int achiever = jungle_check_objectives(skirmish);
    bool deadline = cues_run(play);
    jungle_check_morale(skirmish);
    if (play->state->over) {
        return;
    }
    if (achiever != NONE) {
        play_end(play, achiever, ENDING_OBJECTIVE, "the objective has been reached");
    } else if (deadline || play->state->turn >= turn_limit(skirmish->game)) {
        jungle_end_at_limit(skirmish, deadline ? ENDING_DEADLINE : ENDING_TIME);
    } else {
        begin_turn(skirmish);
    }
}

// The side with more points left, or on a tie the one on home ground; NONE if neither has any.
static int side_with_initiative(const Skirmish *skirmish) {
    int home = skirmish->setting->home;
    int away = other_side(home);
    int side = skirmish->forces[away].points > skirmish->forces[home].points ? away : home;
    return skirmish->forces[side].points > 0 ? side : NONE;
}

void jungle_carry_on(Skirmish *skirmish) {
    State *state = skirmish->play->state;
    while (!state->over) {
        bool is_acting = skirmish->clock->stage == STAGE_ACTIONS;
        int side = is_acting ? side_with_initiative(skirmish) : jungle_next_in_aftermath(skirmish);
        if (side != NONE) {
            state->to_act = side;
            return;
        }
        if (is_acting) {
            jungle_close_combat(skirmish);
            skirmish->clock->stage = STAGE_RUNNING;
        } else {
            end_turn(skirmish);
        }
    }
}

void jungle_begin(Play *play) {
    Skirmish skirmish = skirmish_of(play);
    for (int unit = 0; unit < skirmish.setting->units.count; unit++) {
        if (!game_unit_arrives_later(play->game, unit)) {
            bring_on(&skirmish, unit);
        }
    }
    jungle_look_around(&skirmish, NULL, false);
    begin_turn(&skirmish);
    jungle_carry_on(&skirmish);
}

// What every action shares

Verdict jungle_check_actor(const Skirmish *skirmish, int piece, Stage stage, Band *band) {
    static const char *const now[] = {
        "that is for after close combat", "now the losers of close combat may 'run', or 'pass'",
        "now the winners of close combat may 'shift', or 'pass'",
        "now those who were left out of close combat may 'shift', or 'pass'"};
    Play *play = skirmish->play;
    const char *name = piece_name(play->game, piece);
    INSIST(play, skirmish->clock->stage == stage, IMPOSSIBLE, "%s", now[skirmish->clock->stage]);
    INSIST(play, piece_side(play->game, piece) == play->state->to_act, IMPOSSIBLE,
           "%s is on the other side", name);
    *band = jungle_band(skirmish, piece);
    return band->count > 0 ? ALLOWED : REFUSE(play, IMPOSSIBLE, "%s is not on the table", name);
}

Verdict jungle_check_target(const Skirmish *skirmish, int piece, Band *band) {
    Play *play = skirmish->play;
    const char *name = piece_name(play->game, piece);
    INSIST(play, piece_side(play->game, piece) != play->state->to_act, IMPOSSIBLE,
           "%s is on your own side", name);
    *band = jungle_band(skirmish, piece);
    return band->count > 0 ? ALLOWED : REFUSE(play, IMPOSSIBLE, "%s is not to be seen", name);
}

Verdict jungle_check_cost(const Skirmish *skirmish, int cost, const char *what) {
    int points = skirmish->forces[skirmish->play->state->to_act].points;
    return cost <= points ? ALLOWED
                          : REFUSE(skirmish->play, AGAINST_THE_RULES,
                                   "%s costs %d points, and you have %d", what, cost, points);
}

void jungle_pay(Skirmish *skirmish, const Band *band, int cost) {
    int side = band_side(skirmish, band);
    Force *force = &skirmish->forces[side];
    force->points = max_int(0, force->points - cost);
    if (skirmish->play->log && jungle_audience(skirmish, band) != EVERYONE) {
        TELL_ONLY(skirmish->play, side_audience(other_side(side)), "unseen", NONE,
                  "Somewhere unseen, %s spent %d %s.", side_name(skirmish, side), cost,
                  plural(cost, "point", "points"));
    }
}

void jungle_pass(Play *play, const Action *action) {
    (void)action;
    Skirmish skirmish = skirmish_of(play);
    int side = play->state->to_act;
    int points = skirmish.forces[side].points;
    if (skirmish.clock->stage == STAGE_ACTIONS) {
        TELL(play, "pass", NONE, "%s passed, giving up %d %s.", side_name(&skirmish, side), points,
             plural(points, "point", "points"));
        skirmish.forces[side].points = 0;
    } else {
        TELL(play, "pass", NONE, "%s stood fast.", side_name(&skirmish, side));
        jungle_forgo_aftermath(&skirmish, side);
    }
    jungle_carry_on(&skirmish);
}
