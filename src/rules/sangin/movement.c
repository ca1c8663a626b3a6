// Moving, and changing stance.
#include "game/scenario_events.h"
#include "rules/sangin/chapters.h"

Length sangin_stride(const Battle *battle, int figure, Pace pace) {
    Length stride = battle->rules->pace[pace];
    int armour = armour_of(battle, figure).kind;
    if (armour != NONE && battle->rules->armour.at[armour].stride != NONE) {
        stride = min_int(stride, battle->rules->armour.at[armour].stride);
    }
    if (battle->figures[figure].sprained_ankle) {
        stride = min_int(stride, battle->rules->fumbles.limp);
    }
    return battle->figures[figure].twisted_knee ? min_int(stride, battle->rules->pace[PACE_WALK])
                                                : stride;
}

// The first verbs are the paces, in order. From `drag` to `down`, the target is a casualty.
Step sangin_move_of(const Battle *battle, const Action *action) {
    int figure = actor_of(battle);
    if (action->verb == VERB_DRIVE) {
        int vehicle = battle->figures[figure].aboard;
        return (Step){vehicle, NONE, transport_of(battle, vehicle)->kind->speed, action};
    }
    Length stride = action->verb <= VERB_DRAG ? sangin_stride(battle, figure, (Pace)action->verb)
                                              : battle->rules->reach.touch;
    return (Step){figure, action->verb >= VERB_DRAG ? action->target : NONE, stride, action};
}

static int knee_factor(const Battle *battle) {
    return battle->figures[actor_of(battle)].twisted_knee ? battle->rules->fumbles.knee_cost : 1;
}

static bool uses_stairs(int verb) {
    return verb == VERB_UP || verb == VERB_DOWN;
}

static int cost_of_move(const Battle *battle, int verb) {
    if (uses_stairs(verb)) {
        return battle->rules->costs.climb * knee_factor(battle);
    }
    return verb == VERB_CROSS ? battle->rules->costs.climb : 1;
}

Verdict sangin_check_not_running(const Battle *battle) {
    INSIST(battle->play, !battle->figures[actor_of(battle)].running, AGAINST_THE_RULES,
           "%s is running, and must 'stop' first", name_of(battle, actor_of(battle)));
    return ALLOWED;
}

static Verdict check_gait(const Battle *battle, const Step *move) {
    const Figure *figure = &battle->figures[move->figure];
    const char *name = name_of(battle, move->figure);
    int verb = move->action->verb;
    INSIST(battle->play, verb != VERB_CRAWL || figure->stance != STANDING, AGAINST_THE_RULES,
           "%s must 'kneel' or go 'prone' to crawl", name);
    INSIST(battle->play, verb == VERB_CRAWL || figure->stance == STANDING, AGAINST_THE_RULES,
           "%s is %s, and must 'stand' first", name, sangin_posture_words[figure->stance]);
    INSIST(battle->play, verb != VERB_RUN || !figure->twisted_knee, AGAINST_THE_RULES,
           "%s has twisted his knee, and cannot run", name);
    return verb == VERB_WALK || move->casualty != NONE ? sangin_check_not_running(battle) : ALLOWED;
}

Verdict sangin_check_destination(const Battle *battle, const Step *move) {
    const Action *action = move->action;
    int toward = action->target != move->casualty ? action->target : NONE;
    INSIST(battle->play,
           (action->option != NONE) + (action->to.x != NONE) + (action->feature != NONE) +
                   (toward != NONE) <=
               1,
           IMPOSSIBLE, "give only one place to make for");
    INSIST(battle->play, action->to.x == NONE || table_holds(&battle->game->table, action->to),
           IMPOSSIBLE, "%s is off the table; 'home' leaves by his own edge",
           spell_point(action->to).text);
    INSIST(battle->play,
           toward == NONE ||
               piece_is_seen_by(battle->play, toward, piece_side(battle->game, move->figure)),
           IMPOSSIBLE, "there is no such figure on the table");
    return ALLOWED;
}

// A map can tell that a move would get him nowhere. At a real table, his player can see that.
static Verdict check_way(const Battle *battle, const Step *move) {
    Play *play = battle->play;
    const char *name = name_of(battle, move->figure);
    int verb = move->action->verb;
    INSIST(play, uses_stairs(verb) || sangin_has_destination(move), IMPOSSIBLE,
           "say where: X,Y, a feature, a figure, a direction or home");
    Viewpoint now = eyes_of(battle, move->figure);
    Leg leg = sangin_foresee(battle, move);
    if (!point_equal(leg.end, now.at) || leg.storey != now.storey ||
        (leg.arrives && move->action->option == HEADING_HOME)) {
        return ALLOWED;
    }
    INSIST(play, !uses_stairs(verb), IMPOSSIBLE, "there is no storey %s %s",
           verb == VERB_UP ? "above" : "below", name);
    INSIST(play, verb != VERB_CROSS, IMPOSSIBLE,
           "there is no wall that %s can cross within %s that way", name,
           spell_length(battle->rules->reach.touch).text);
    return REFUSE(play, IMPOSSIBLE, "%s %s", name,
                  leg.arrives      ? "is already there"
                  : leg.at_wall    ? "is at a wall, and must 'cross' it"
                  : now.storey > 0 ? "must go 'down' to leave the building"
                                   : "can get no nearer");
}

static Verdict check_casualty(const Battle *battle, int casualty) {
    REQUIRE(sangin_check_friend(battle, casualty));
    INSIST(battle->play, !is_riding(battle, casualty) || !is_on_the_move(battle, casualty),
           AGAINST_THE_RULES, "%s is aboard a moving vehicle", name_of(battle, casualty));
    INSIST(battle->play, can_be_dragged(battle, casualty), AGAINST_THE_RULES,
           "%s can move by himself", name_of(battle, casualty));
    return ALLOWED;
}

Verdict sangin_check_move(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Step move = sangin_move_of(&battle, action);
    REQUIRE(sangin_check_destination(&battle, &move));
    REQUIRE(sangin_check_on_foot(&battle, move.figure));
    if (move.casualty != NONE) {
        REQUIRE(check_casualty(&battle, move.casualty));
    }
    REQUIRE(check_gait(&battle, &move));
    REQUIRE(sangin_check_cost(&battle, cost_of_move(&battle, action->verb)));
    if (move.casualty != NONE) {
        REQUIRE(sangin_check_touch(&battle, move.casualty));
    }
    return play_has_map(play) ? check_way(&battle, &move) : ALLOWED;
}

static void touch_what_is_there(Battle *battle, int figure) {
    sangin_share_ammunition(battle, side_for(battle, figure));
    int aboard = battle->figures[figure].aboard;
    if (aboard != NONE && vehicle_of(battle, aboard)->moving) {
        PieceList riders;
        sangin_list_riders(battle, aboard, &riders);
        LIST_KEEP(rider, riders, is_able(battle, rider));
        note_move(battle->play, PIECES(riders));
    } else if (is_able(battle, figure)) {
        note_move(battle->play, ONE_PIECE(figure));
    }
    if (battle->setting->watches_entry && is_able(battle, figure)) {
        trigger_events(battle->play, TRIGGER_ENTERED, side_for(battle, figure),
                       ask_landmark(battle->play, figure, false));
    }
}

// For a move that everyone has been told of.
void sangin_look_round_after_moving(Battle *battle, int figure) {
    if (!battle->figures[figure].lost) {
        sangin_review_sight(battle, figure, true);
    }
    touch_what_is_there(battle, figure);
}

// The enemy is told of a move only if he sees both ends of it.
void sangin_after_moving(Battle *battle, int figure, const char *did) {
    Play *play = battle->play;
    int told = play->log ? play->log->events.count : 0;
    TELL_OF(battle->play, "move", figure, "%s %s.", did);
    tell_move(play);
    if (!battle->figures[figure].lost) {
        sangin_review_sight(battle, figure, true);
    }
    if (play->log) {
        play->log->events.at[told].audience &= piece_audience(battle->play, figure);
    }
    touch_what_is_there(battle, figure);
}

void sangin_go_home(Battle *battle, int figure) {
    sangin_show(battle, figure);
    bool is_casualty = wound_of(battle, figure) >= WOUND_SERIOUS;
    TELL(battle->play, "home", figure, "%s %s.", name_of(battle, figure),
         can_be_dragged(battle, figure) ? "is evacuated" : "withdraws from the table");
    if (!battle->figures[figure].lost) {
        note_departure(battle->play, figure, battle->game->sides[side_for(battle, figure)].edge);
    }
    sangin_take_off(battle, figure, GONE_HOME);
    if (is_casualty) {
        sangin_earn(battle, figure, battle->rules->mission_change.evacuation);
    }
}

void sangin_move(Play *play, const Action *action) {
    static const char *const deeds[] = {"runs",
                                        "walks",
                                        "crawls",
                                        "drags a casualty",
                                        "crosses a wall",
                                        "goes up a storey",
                                        "goes down a storey"};
    Battle battle = battle_of(play);
    Step move = sangin_move_of(&battle, action);
    Figure *figure = &battle.figures[move.figure];
    sangin_spend(&battle, cost_of_move(&battle, action->verb));
    if (action->verb == VERB_RUN) {
        figure->running = true;
        figure->stance = STANDING;
    }
    if (!uses_stairs(action->verb)) {
        figure->bound_for = action->to;
    }
    if (move.casualty != NONE) {
        sangin_leave_seat(&battle, move.casualty);
    }
    Arrival arrival = sangin_order_move(&battle, move);
    if (arrival.is_home && move.casualty == NONE) {
        sangin_go_home(&battle, move.figure);
    } else {
        sangin_after_moving(&battle, move.figure, deeds[action->verb]);
    }
    if (move.casualty != NONE && arrival.is_home) {
        sangin_go_home(&battle, move.casualty);
    } else if (move.casualty != NONE) {
        sangin_after_moving(&battle, move.casualty, "is dragged along");
    }
    sangin_set_off(&battle, arrival.device, move.figure);
    sangin_carry_on(&battle);
}

// Stance

static Posture stance_for(const Action *action) {
    return (Posture)(action->verb - VERB_STAND);
}

static int cost_of_stance(const Battle *battle, Posture wanted) {
    int steps = (int)wanted - (int)battle->figures[actor_of(battle)].stance;
    return battle->rules->costs.stance * (steps > 0 ? steps : -steps * knee_factor(battle));
}

Verdict sangin_check_stance(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Posture wanted = stance_for(action);
    INSIST(play, battle.figures[actor_of(&battle)].stance != wanted, IMPOSSIBLE, "%s is already %s",
           name_of(&battle, actor_of(&battle)), sangin_posture_words[wanted]);
    REQUIRE(sangin_check_not_running(&battle));
    return sangin_check_cost(&battle, cost_of_stance(&battle, wanted));
}

static void take_stance(Battle *battle, int figure, Posture stance) {
    static const char *const deeds[] = {"stands up", "kneels", "drops prone"};
    battle->figures[figure].stance = stance;
    battle->figures[figure].running = false;
    TELL_OF(battle->play, "stance", figure, "%s %s.", deeds[stance]);
    sangin_review_sight(battle, figure, false);
}

void sangin_change_stance(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    sangin_spend(&battle, cost_of_stance(&battle, stance_for(action)));
    take_stance(&battle, actor_of(&battle), stance_for(action));
    sangin_carry_on(&battle);
}

void sangin_drop_prone(Battle *battle, int figure) {
    if (battle->figures[figure].stance != PRONE) {
        take_stance(battle, figure, PRONE);
    }
}

// NULL unless he is at the wheel of a vehicle that is moving.
static Vehicle *vehicle_to_stop(const Battle *battle, int figure) {
    Vehicle *vehicle =
        is_riding(battle, figure) ? vehicle_of(battle, battle->figures[figure].aboard) : NULL;
    return vehicle && vehicle->moving && vehicle->driver == figure ? vehicle : NULL;
}

Verdict sangin_check_stop(Play *play, const Action *action) {
    (void)action;
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    INSIST(play, battle.figures[figure].running || vehicle_to_stop(&battle, figure), IMPOSSIBLE,
           "%s is not %s", name_of(&battle, figure),
           is_riding(&battle, figure) ? "driving" : "running");
    return sangin_check_cost(&battle, battle.rules->costs.stop);
}

void sangin_stop(Play *play, const Action *action) {
    (void)action;
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    sangin_spend(&battle, battle.rules->costs.stop);
    battle.figures[figure].running = false;
    battle.figures[figure].bound_for = OFF_TABLE.at;
    Vehicle *vehicle = vehicle_to_stop(&battle, figure);
    if (vehicle) {
        vehicle->moving = false;
    }
    TELL_OF(play, "stop", figure, "%s stops %s.",
            vehicle ? name_of(&battle, battle.figures[figure].aboard) : "running");
    sangin_carry_on(&battle);
}
