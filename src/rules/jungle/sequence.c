// The turn: action points that pass back and forth, close combat, and the end of the turn.
#include "game/scenario_events.h"
#include "rules/jungle/chapters.h"

// Returns whether it had any figure to bring.
static bool bring_on(Battle *battle, int unit) {
    const Unit *arriving = &battle->setting->units.at[unit];
    int first = INT_MAX;
    for (int i = arriving->first; i < arriving->first + arriving->count; i++) {
        if (battle->figures[i].status != LEFT) {
            first = min_int(first, i);
            battle->figures[i] = (Figure){STANDING, first, .hidden = battle->plan->options.hidden};
            deploy_piece(battle->play, i, battle->profiles[i].start);
        }
    }
    return first != INT_MAX;
}

void jungle_arrive(Play *play, int piece) {
    Battle battle = battle_of(play);
    int unit = play->game->pieces.at[piece].unit;
    if (piece != battle.setting->units.at[unit].piece) {
        return;
    }
    if (bring_on(&battle, unit)) {
        tell_deployment(play, battle.setting->units.at[unit].plan->name);
    }
    Band band = jungle_band(&battle, piece);
    if (band.count == 0) {
        return;
    }
    jungle_look_around(&battle, &band, false);
    Title title = jungle_title_as_seen(&battle, &band);
    TELL_ONLY(play, jungle_audience(&battle, &band), "arrive", piece, BAND " arrive%s.",
              TITLED(title), title.s);
}

static void begin_turn(Battle *battle) {
    Play *play = battle->play;
    play->state->turn++;
    *battle->clock = (Clock){STAGE_ACTIONS};
    TELL(play, "turn", NONE, "Turn %d of %d.", play->state->turn, turn_limit(battle->game));
    if (run_due_events(play)) {
        jungle_end_at_limit(battle, ENDING_DEADLINE);
        return;
    }
    battle->rules = play_values(play);
    for (int side = 0; side < SIDES; side++) {
        ForceState *force = &battle->forces[side];
        dice_hand_to(&play->dice, UMPIRE);
        force->points = jungle_action_points(battle->rules, &play->dice, force->checked,
                                             battle->setting->points_labels[side]);
        int handicap = battle->plan->sides[side].handicap.motivation;
        force->points = clamp_int(force->points + handicap, 0, MOST_ACTION_POINTS);
        if (handicap != 0) {
            DICE_OUTCOME(&play->dice, NULL, "%d with its handicap", force->points);
        }
        force->heading = NONE;
        jungle_call_massed_charge(battle, side);
    }
}

static void end_turn(Battle *battle) {
    Play *play = battle->play;
    jungle_reload_free(battle);
    jungle_regroup(battle);
    for (int i = 0; i < battle->setting->figures; i++) {
        Figure *figure = &battle->figures[i];
        figure->motivation = 0;
        figure->unexpected = figure->may_gather_free = figure->surging = false;
        figure->fortune = FORTUNE_NONE;
    }
    int achiever = jungle_check_objectives(battle);
    note_turn_end(play);
    bool deadline = run_due_events(play);
    jungle_check_morale(battle);
    jungle_end_if_deserted(battle);
    if (play->state->over) {
        return;
    }
    if (achiever != NONE) {
        play_end(play, achiever, ENDING_OBJECTIVE, "the objective has been reached");
    } else if (deadline || play->state->turn >= turn_limit(battle->game)) {
        jungle_end_at_limit(battle, deadline ? ENDING_DEADLINE : ENDING_TIME);
    } else {
        begin_turn(battle);
    }
}

// The side with more points left, or on a tie the one on home ground; NONE if neither has any.
static int side_with_initiative(const Battle *battle) {
    int home = battle->setting->home;
    int away = other_side(home);
    int side = battle->forces[away].points > battle->forces[home].points ? away : home;
    return battle->forces[side].points > 0 ? side : NONE;
}

void jungle_carry_on(Battle *battle) {
    run_immediate_events(battle->play);
    battle->rules = play_values(battle->play);
    State *state = battle->play->state;
    while (!state->over) {
        bool is_acting = battle->clock->stage == STAGE_ACTIONS;
        int side = is_acting ? side_with_initiative(battle) : jungle_next_in_aftermath(battle);
        if (side != NONE) {
            state->to_act = side;
            return;
        }
        if (is_acting) {
            jungle_close_combat(battle);
            battle->clock->stage = STAGE_RUNNING;
        } else {
            end_turn(battle);
        }
    }
}

void jungle_begin(Play *play) {
    Battle battle = battle_of(play);
    for (int unit = 0; unit < battle.setting->units.count; unit++) {
        if (!game_unit_arrives_later(play->game, unit)) {
            bring_on(&battle, unit);
        }
    }
    tell_deployment(play, "the figures");
    traps_lay(play);
    jungle_look_around(&battle, NULL, false);
    begin_turn(&battle);
    jungle_carry_on(&battle);
}

// What every action shares

Verdict jungle_check_actor(const Battle *battle, int piece, Stage stage, Band *band) {
    static const char *const now[] = {
        "that is for after close combat", "now the losers of close combat may 'run', or 'pass'",
        "now the winners of close combat may 'shift', or 'pass'",
        "now those who were left out of close combat may 'shift', or 'pass'"};
    Play *play = battle->play;
    const char *name = piece_name(play->game, piece);
    INSIST(play, battle->clock->stage == stage, IMPOSSIBLE, "%s", now[battle->clock->stage]);
    INSIST(play, piece_side(play->game, piece) == play->state->to_act, IMPOSSIBLE,
           "%s is on the other side", name);
    *band = jungle_band(battle, piece);
    return band->count > 0 ? ALLOWED : REFUSE(play, IMPOSSIBLE, "%s is not on the table", name);
}

Verdict jungle_check_target(const Battle *battle, int piece, Band *band) {
    Play *play = battle->play;
    const char *name = piece_name(play->game, piece);
    INSIST(play, piece_side(play->game, piece) != play->state->to_act, IMPOSSIBLE,
           "%s is on your own side", name);
    *band = jungle_band(battle, piece);
    return band->count > 0 ? ALLOWED : REFUSE(play, IMPOSSIBLE, "%s is not to be seen", name);
}

Verdict jungle_check_cost(const Battle *battle, int cost, const char *what) {
    int points = battle->forces[battle->play->state->to_act].points;
    return cost <= points ? ALLOWED
                          : REFUSE(battle->play, AGAINST_THE_RULES,
                                   "%s costs %d points, and you have %d", what, cost, points);
}

void jungle_pay(Battle *battle, const Band *band, int cost) {
    int side = band_side(battle, band);
    ForceState *force = &battle->forces[side];
    force->points = max_int(0, force->points - cost);
    if (battle->play->log && jungle_audience(battle, band) != EVERYONE) {
        TELL_ONLY(battle->play, side_audience(other_side(side)), "unseen", NONE,
                  "Somewhere unseen, %s spent %d %s.", side_name(battle, side), cost,
                  plural(cost, "point", "points"));
    }
}

void jungle_pass(Play *play, const Action *action) {
    (void)action;
    Battle battle = battle_of(play);
    int side = play->state->to_act;
    int points = battle.forces[side].points;
    if (battle.clock->stage == STAGE_ACTIONS) {
        TELL(play, "pass", NONE, "%s passed, giving up %d %s.", side_name(&battle, side), points,
             plural(points, "point", "points"));
        battle.forces[side].points = 0;
    } else {
        TELL(play, "pass", NONE, "%s stood fast.", side_name(&battle, side));
        jungle_forgo_aftermath(&battle, side);
    }
    jungle_carry_on(&battle);
}
