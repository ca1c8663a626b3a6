// The six steps of a turn.
#include "rules/vietnam/chapters.h"

// 1. Initiative

static bool has_lost_commander(const Battle *battle, int side) {
    int headquarters = force_of(battle, side)->headquarters;
    return headquarters != NONE &&
           (battle->units[headquarters].status == GONE ||
            officer_of(battle, headquarters) != battle->profiles[headquarters].plan->leader);
}

static int throw_for_initiative(Battle *battle) {
    const struct Initiative *by = &battle->rules->initiative;
    Dice *dice = battle->dice;
    int scores[SIDES];
    dice_hand_to(dice, UMPIRE);
    do {
        for (int side = 0; side < SIDES; side++) {
            int modifier = dice_modifier(dice, battle->commands[side].won_assault, &by->won_assault,
                                         "won an assault");
            modifier += dice_modifier(dice, has_lost_commander(battle, side), &by->commander_lost,
                                      "commander lost");
            scores[side] = dice_score(dice, force_of(battle, side)->initiative, D6, modifier);
        }
    } while (scores[0] == scores[1]);
    return scores[1] > scores[0];
}

static void begin_turn(Battle *battle) {
    Play *play = battle->play;
    play->state->turn++;
    battle->clock->stage = INITIATIVE;
    TELL(play, "turn", NONE, "Turn %d of %d.", play->state->turn, turn_limit(battle->game));
    FOR_SPAN (index, battle->setting->units) {
        Unit *unit = &battle->units[index];
        unit->told_last_turn = unit->told;
        unit->told = unit->listened = unit->spoke = unit->subdued = unit->deferred = false;
    }
    if (run_due_events(play)) {
        vietnam_end_on_points(battle, ENDING_DEADLINE);
        return;
    }
    battle->rules = play_values(play);
    battle->clock->side = throw_for_initiative(battle);
    for (int side = 0; side < SIDES; side++) {
        battle->commands[side].won_assault = false;
    }
}

Verdict vietnam_check_choose_order(const Battle *battle, const Action *action) {
    (void)action;
    INSIST(battle->play, battle->clock->stage == INITIATIVE, IMPOSSIBLE,
           "only the winner of the initiative chooses that, as a turn begins");
    return ALLOWED;
}

// 2. Compulsory actions

static void do_compulsory_actions(Battle *battle) {
    vietnam_obey_morale(battle);
    vietnam_fight_on(battle);
    vietnam_bring_down_fire(battle, false);
    vietnam_finish_searches(battle);
    vietnam_bring_down_fire(battle, true);
    vietnam_move_messengers(battle);
    vietnam_move_civilians(battle);
}

// 3 and 4. Each player's activities

static void begin_activities(Battle *battle, int side) {
    battle->clock->stage = ACTIVITIES;
    battle->clock->side = side;
    TELL(battle->play, "stage", NONE, "The activities of %s.", battle->game->sides[side].name);
    vietnam_look_around(battle, side);
    EACH (index, force_of(battle, side)->units) {
        Unit *unit = &battle->units[*index];
        if (battle->profiles[*index].kind != MESSENGER &&
            (unit->status == ON_TABLE || unit->status == ABOARD)) {
            unit->progress = unit->foe == NONE ? READY : DONE;
            unit->moved = unit->moved_in == battle->play->state->turn;
            unit->watch = 0;
        }
    }
}

void vietnam_choose_order(Battle *battle, const Action *action) {
    Clock *clock = battle->clock;
    TELL(battle->play, "initiative", NONE, "The initiative is with %s, who will go %s.",
         battle->game->sides[clock->side].name, action->verb == VERB_FIRST ? "first" : "second");
    clock->first = action->verb == VERB_FIRST ? clock->side : other_side(clock->side);
    do_compulsory_actions(battle);
    begin_activities(battle, clock->first);
}

Verdict vietnam_check_end(const Battle *battle, const Action *action) {
    (void)action;
    INSIST(battle->play, battle->clock->stage != SETTING_UP, IMPOSSIBLE,
           "finish setting up with 'ready'");
    INSIST(battle->play, battle->clock->stage != INITIATIVE, IMPOSSIBLE,
           "choose 'first' or 'second'");
    return ALLOWED;
}

void vietnam_end(Battle *battle, const Action *action) {
    (void)action;
    EACH (unit, force_of(battle, battle->play->state->to_act)->units) {
        Action hold = action_of(VERB_HOLD, *unit);
        vietnam_hold(battle, &hold);
    }
}

// 6. Helicopters

static void begin_helicopter_step(Battle *battle, int side) {
    battle->clock->stage = HELICOPTER_STEP;
    battle->clock->side = side;
    EACH (index, force_of(battle, side)->units) {
        Unit *unit = &battle->units[*index];
        if (unit->deferred && unit->status == ON_TABLE && !unit->withdrawing) {
            unit->progress = READY;
        }
    }
}

// From one step to the next

static void end_turn(Battle *battle) {
    note_turn_end(battle->play);
    if (battle->play->state->turn >= turn_limit(battle->game)) {
        vietnam_end_on_points(battle, ENDING_TIME);
    } else {
        begin_turn(battle);
    }
}

static void leave_stage(Battle *battle) {
    Clock *clock = battle->clock;
    bool was_first = clock->side == clock->first;
    if (clock->stage == SETTING_UP) {
        vietnam_finish_setting_up(battle, clock->side);
        if (was_first) {
            clock->side = other_side(clock->side);
        } else {
            begin_turn(battle);
        }
    } else if (clock->stage == ACTIVITIES && was_first) {
        begin_activities(battle, other_side(clock->side));
    } else if (clock->stage == ACTIVITIES) {
        vietnam_bring_down_fire(battle, false);
        vietnam_test_morale(battle);
        begin_helicopter_step(battle, clock->first);
    } else if (was_first) {
        begin_helicopter_step(battle, other_side(clock->side));
    } else {
        end_turn(battle);
    }
}

static bool stage_is_waiting(const Battle *battle) {
    const Clock *clock = battle->clock;
    for (int piece = 0; clock->stage == SETTING_UP && piece < battle->setting->markers.end;
         piece++) {
        if (vietnam_may_be_placed(battle, clock->side, piece)) {
            return true;
        }
    }
    EACH (unit, force_of(battle, clock->side)->units) {
        if (battle->units[*unit].progress != DONE) {
            return true;
        }
    }
    return clock->stage == INITIATIVE;
}

static int next_watcher(const Battle *battle) {
    int mover = battle->clock->mover;
    int next = NONE;
    EACH (watcher, enemy_force(battle, mover)->units) {
        Unit *unit = &battle->units[*watcher];
        unit->has_chance &= is_on_table(battle, mover);
        next = unit->has_chance && next == NONE ? *watcher : next;
    }
    return next;
}

void vietnam_carry_on(Battle *battle) {
    run_immediate_events(battle->play);
    battle->rules = play_values(battle->play);
    State *state = battle->play->state;
    const Clock *clock = battle->clock;
    if (clock->mover != NONE) {
        state->actor = next_watcher(battle);
        if (state->actor != NONE) {
            state->to_act = side_of_unit(battle, state->actor);
            return;
        }
        vietnam_finish_move(battle);
    }
    for (vietnam_end_if_beaten(battle); !state->over; vietnam_end_if_beaten(battle)) {
        if (stage_is_waiting(battle)) {
            state->to_act = clock->side;
            return;
        }
        leave_stage(battle);
    }
}
