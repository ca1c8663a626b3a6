// Moving, and changing stance.
#include "game/cues.h"
#include "rules/sangin/chapters.h"

Length sangin_stride(const Skirmish *sk, int figure, Pace pace) {
    Length stride = sk->rules->pace[pace];
    if (sk->figures[figure].sprained_ankle) {
        stride = min_int(stride, sk->rules->fumbles.limp);
    }
    return sk->figures[figure].twisted_knee ? min_int(stride, sk->rules->pace[PACE_WALK]) : stride;
}

// The first verbs are the paces, in order. With any verb from `drag` on, the target is a casualty.
Step sangin_move_of(const Skirmish *sk, const Action *action) {
    int figure = actor_of(sk);
    Length stride = action->verb <= VERB_DRAG ? sangin_stride(sk, figure, (Pace)action->verb)
                                              : sk->rules->reach.touch;
    return (Step){figure, action->verb >= VERB_DRAG ? action->target : NONE, stride, action};
}

static int knee_factor(const Skirmish *sk) {
    return sk->figures[actor_of(sk)].twisted_knee ? sk->rules->fumbles.knee_cost : 1;
}

static bool uses_stairs(int verb) {
    return verb == VERB_UP || verb == VERB_DOWN;
}

static int cost_of_move(const Skirmish *sk, int verb) {
    if (uses_stairs(verb)) {
        return sk->rules->costs.climb * knee_factor(sk);
    }
    return verb == VERB_CROSS ? sk->rules->costs.climb : 1;
}

Verdict sangin_check_not_running(const Skirmish *sk) {
    INSIST(sk->play, !sk->figures[actor_of(sk)].running, AGAINST_THE_RULES,
           "%s is running, and must 'stop' first", name_of(sk, actor_of(sk)));
    return ALLOWED;
}

static Verdict check_gait(const Skirmish *sk, const Step *move) {
    const Figure *figure = &sk->figures[move->figure];
    const char *name = name_of(sk, move->figure);
    int verb = move->action->verb;
    INSIST(sk->play, verb != VERB_CRAWL || figure->stance != STANDING, AGAINST_THE_RULES,
           "%s must 'kneel' or go 'prone' to crawl", name);
    INSIST(sk->play, verb == VERB_CRAWL || figure->stance == STANDING, AGAINST_THE_RULES,
           "%s is %s, and must 'stand' first", name, sangin_posture_words[figure->stance]);
    INSIST(sk->play, verb != VERB_RUN || !figure->twisted_knee, AGAINST_THE_RULES,
           "%s has twisted his knee, and cannot run", name);
    return verb == VERB_WALK || move->casualty != NONE ? sangin_check_not_running(sk) : ALLOWED;
}

static Verdict check_destination(const Skirmish *sk, const Step *move) {
    const Action *action = move->action;
    int toward = action->target != move->casualty ? action->target : NONE;
    INSIST(sk->play,
           (action->option != NONE) + (action->to.x != NONE) + (action->feature != NONE) +
                   (toward != NONE) <=
               1,
           IMPOSSIBLE, "give only one place to make for");
    INSIST(sk->play, action->to.x == NONE || table_holds(&sk->game->table, action->to), IMPOSSIBLE,
           "%s is off the table; 'home' leaves by his own edge", spell_point(action->to).text);
    INSIST(sk->play,
           toward == NONE ||
               (is_figure(sk, toward) && is_known_to(sk, toward, side_for(sk, move->figure)) &&
                sk->figures[toward].where == ON_TABLE),
           IMPOSSIBLE, "there is no such figure on the table");
    return ALLOWED;
}

// A map can tell that a move would get him nowhere. At a real table, his player can see that.
static Verdict check_way(const Skirmish *sk, const Step *move) {
    Play *play = sk->play;
    const char *name = name_of(sk, move->figure);
    int verb = move->action->verb;
    INSIST(play, uses_stairs(verb) || sangin_has_destination(move), IMPOSSIBLE,
           "say where: X,Y, a feature, a figure, a direction or home");
    Viewpoint now = eyes_of(sk, move->figure);
    Leg leg = sangin_foresee(sk, move);
    if (!point_equal(leg.end, now.at) || leg.storey != now.storey ||
        (leg.arrives && move->action->option == HEADING_HOME)) {
        return ALLOWED;
    }
    INSIST(play, !uses_stairs(verb), IMPOSSIBLE, "there is no storey %s %s",
           verb == VERB_UP ? "above" : "below", name);
    INSIST(play, verb != VERB_CROSS, IMPOSSIBLE,
           "there is no wall that %s can cross within %s that way", name,
           spell_length(sk->rules->reach.touch).text);
    return REFUSE(play, IMPOSSIBLE, "%s %s", name,
                  leg.arrives      ? "is already there"
                  : leg.at_wall    ? "is at a wall, and must 'cross' it"
                  : now.storey > 0 ? "must go 'down' to leave the building"
                                   : "can get no nearer");
}

static Verdict check_casualty(const Skirmish *sk, int casualty) {
    REQUIRE(sangin_check_friend(sk, casualty));
    INSIST(sk->play, can_be_dragged(sk, casualty), AGAINST_THE_RULES, "%s can move by himself",
           name_of(sk, casualty));
    return ALLOWED;
}

Verdict sangin_check_move(Play *play, const Action *action) {
    Skirmish sk = skirmish_of(play);
    Step move = sangin_move_of(&sk, action);
    REQUIRE(check_destination(&sk, &move));
    if (move.casualty != NONE) {
        REQUIRE(check_casualty(&sk, move.casualty));
    }
    REQUIRE(check_gait(&sk, &move));
    REQUIRE(sangin_check_cost(&sk, cost_of_move(&sk, action->verb)));
    if (move.casualty != NONE) {
        REQUIRE(sangin_check_touch(&sk, move.casualty));
    }
    return play_has_map(play) ? check_way(&sk, &move) : ALLOWED;
}

// The enemy is told of a move only if he sees both ends of it.
void sangin_after_moving(Skirmish *sk, int figure, const char *did) {
    Play *play = sk->play;
    int told = play->log ? play->log->events.count : 0;
    TELL_OF(sk->play, "move", figure, "%s %s.", did);
    tell_move(play);
    if (!sk->figures[figure].lost) {
        sangin_review_sight(sk, figure, true);
    }
    if (play->log) {
        play->log->events.at[told].audience &= piece_audience(sk->play, figure);
    }
    sangin_share_ammunition(sk, side_for(sk, figure));
    if (sk->setting->watches_entry && is_able(sk, figure)) {
        cues_trigger(play, TRIGGER_ENTERED, side_for(sk, figure),
                     ask_landmark(sk->play, figure, false));
    }
}

static void go_home(Skirmish *sk, int figure) {
    sangin_show(sk, figure);
    bool is_casualty = wound_of(sk, figure) >= WOUND_SERIOUS;
    TELL(sk->play, "home", figure, "%s %s.", name_of(sk, figure),
         can_be_dragged(sk, figure) ? "is evacuated" : "withdraws from the table");
    sangin_take_off(sk, figure, GONE_HOME);
    if (is_casualty) {
        sangin_earn(sk, figure, sk->rules->mission_change.evacuation);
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
    Skirmish sk = skirmish_of(play);
    Step move = sangin_move_of(&sk, action);
    Figure *figure = &sk.figures[move.figure];
    sangin_spend(&sk, cost_of_move(&sk, action->verb));
    if (action->verb == VERB_RUN) {
        figure->running = true;
        figure->stance = STANDING;
    }
    if (!uses_stairs(action->verb)) {
        figure->bound_for = action->to;
    }
    bool reached_edge = sangin_order_move(&sk, &move);
    if (reached_edge && move.casualty == NONE) {
        go_home(&sk, move.figure);
    } else {
        sangin_after_moving(&sk, move.figure, deeds[action->verb]);
    }
    if (move.casualty != NONE && reached_edge) {
        go_home(&sk, move.casualty);
    } else if (move.casualty != NONE) {
        sangin_after_moving(&sk, move.casualty, "is dragged along");
    }
    sangin_carry_on(&sk);
}

// Stance

static Posture stance_for(const Action *action) {
    return (Posture)(action->verb - VERB_STAND);
}

static int cost_of_stance(const Skirmish *sk, Posture wanted) {
    int steps = (int)wanted - (int)sk->figures[actor_of(sk)].stance;
    return sk->rules->costs.stance * (steps > 0 ? steps : -steps * knee_factor(sk));
}

Verdict sangin_check_stance(Play *play, const Action *action) {
    Skirmish sk = skirmish_of(play);
    Posture wanted = stance_for(action);
    INSIST(play, sk.figures[actor_of(&sk)].stance != wanted, IMPOSSIBLE, "%s is already %s",
           name_of(&sk, actor_of(&sk)), sangin_posture_words[wanted]);
    REQUIRE(sangin_check_not_running(&sk));
    return sangin_check_cost(&sk, cost_of_stance(&sk, wanted));
}

static void take_stance(Skirmish *sk, int figure, Posture stance) {
    static const char *const deeds[] = {"stands up", "kneels", "drops prone"};
    sk->figures[figure].stance = stance;
    sk->figures[figure].running = false;
    TELL_OF(sk->play, "stance", figure, "%s %s.", deeds[stance]);
    sangin_review_sight(sk, figure, false);
}

void sangin_change_stance(Play *play, const Action *action) {
    Skirmish sk = skirmish_of(play);
    sangin_spend(&sk, cost_of_stance(&sk, stance_for(action)));
    take_stance(&sk, actor_of(&sk), stance_for(action));
    sangin_carry_on(&sk);
}

void sangin_drop_prone(Skirmish *sk, int figure) {
    if (sk->figures[figure].stance != PRONE) {
        take_stance(sk, figure, PRONE);
    }
}

Verdict sangin_check_stop(Play *play, const Action *action) {
    (void)action;
    Skirmish sk = skirmish_of(play);
    INSIST(play, sk.figures[actor_of(&sk)].running, IMPOSSIBLE, "%s is not running",
           name_of(&sk, actor_of(&sk)));
    return sangin_check_cost(&sk, sk.rules->costs.stop);
}

void sangin_stop(Play *play, const Action *action) {
    (void)action;
    Skirmish sk = skirmish_of(play);
    int figure = actor_of(&sk);
    sangin_spend(&sk, sk.rules->costs.stop);
    sk.figures[figure].running = false;
    sk.figures[figure].bound_for = OFF_TABLE.at;
    TELL_OF(play, "stop", figure, "%s stops running.");
    sangin_carry_on(&sk);
}
