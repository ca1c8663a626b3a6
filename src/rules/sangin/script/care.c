// The scripted player's care for the wounded, and for his own weapon.
#include "rules/sangin/script/outlook.h"

enum { WOULD_GO = 9 * INCH, WORTH_OF_QUIET = 100, WORTH_OF_A_ROCKET = 800 };

static Action go_to(const Outlook *outlook, int friend, const char *why) {
    const Battle *battle = outlook->battle;
    const Place *place = place_of(battle->play, friend);
    Action step;
    bool same_house =
        place->storey > 0 && map_eye(battle->play, outlook->here).building ==
                                 map_eye(battle->play, eyes_of(battle, friend)).building;
    if (same_house && outlook->self->stance == STANDING) {
        int stairs = place->storey > outlook->here.storey ? VERB_UP : VERB_DOWN;
        step = place->storey != outlook->here.storey
                   ? action_of(stairs, NONE)
                   : action_on(outlook->self->running ? VERB_RUN : VERB_WALK, NONE, friend);
        step = sangin_is_allowed(battle, step) ? step : NO_ACTION;
    } else {
        step = sangin_step_toward(outlook, place->at);
    }
    return is_an_action(step)
               ? BECAUSE(outlook, step, "goes to %s%s.", name_of(battle, friend), why)
               : step;
}

static Action tend(const Outlook *outlook, int casualty) {
    const Battle *battle = outlook->battle;
    if (!are_within(battle->play, outlook->me, casualty, battle->rules->reach.touch)) {
        return go_to(outlook, casualty, ", who needs first aid");
    }
    Action stop = action_of(VERB_STOP, NONE);
    if (sangin_is_allowed(battle, stop)) {
        return BECAUSE(outlook, stop, "stops by %s, to tend him.", name_of(battle, casualty));
    }
    if (!outlook->self->running && outlook->points >= battle->rules->costs.first_aid) {
        return BECAUSE(outlook, action_on(VERB_AID, NONE, casualty), "tends %s, to stop his cries.",
                       name_of(battle, casualty));
    }
    return BECAUSE(outlook, action_of(VERB_END, NONE), "stays by %s, to tend him next time.",
                   name_of(battle, casualty));
}

static Action evacuate(const Outlook *outlook, int casualty) {
    const Battle *battle = outlook->battle;
    if (!are_within(battle->play, outlook->me, casualty, battle->rules->reach.touch)) {
        return go_to(outlook, casualty, ", who must be brought home");
    }
    Action lift = sangin_plan_lift(outlook, casualty);
    if (is_an_action(lift)) {
        return lift;
    }
    static const int steps[] = {VERB_STOP, VERB_STAND, VERB_DOWN, VERB_DRAG, VERB_CROSS};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        Action step = action_on(steps[i], NONE,
                                steps[i] == VERB_STOP || steps[i] == VERB_STAND ? NONE : casualty);
        step.option = steps[i] == VERB_DRAG || steps[i] == VERB_CROSS ? HEADING_HOME : NONE;
        if (sangin_is_allowed(battle, step)) {
            return BECAUSE(outlook, step, "is bringing %s home.", name_of(battle, casualty));
        }
    }
    return NO_ACTION;
}

static int nearest_helper(const Outlook *outlook, int casualty) {
    PieceList friends;
    sangin_list_related(outlook->battle, casualty, ABLE_FRIEND, &friends);
    return map_nearest(outlook->battle->play, casualty, PIECES(friends));
}

// For each action point that it would take; 0 if there is no time.
static int worth_of_evacuating(const Outlook *outlook, int casualty) {
    const Battle *battle = outlook->battle;
    if (!mission_can_change(battle, outlook->side) || !battle->figures[casualty].lost ||
        wound_of(battle, casualty) < WOUND_SERIOUS) {
        return 0;
    }
    Point at = point_of(battle->play, casualty);
    int points =
        2 + distance_between(outlook->here.at, at) / sangin_stride(battle, outlook->me, PACE_RUN) +
        distance_between(at, home_point(battle->game, outlook->side, at)) /
            sangin_stride(battle, outlook->me, PACE_DRAG);
    int reward =
        min_int(battle->rules->mission_change.evacuation, profile_of(battle, casualty)->cost);
    return points > sangin_points_to_come(outlook) ? 0 : reward * 100 / points;
}

static Action see_to_weapon(const Outlook *outlook) {
    const Battle *battle = outlook->battle;
    if (sangin_is_allowed(battle, action_of(VERB_CLEAR, NONE))) {
        return BECAUSE(outlook, action_of(VERB_CLEAR, NONE), "needs his weapon working.");
    }
    int friend = outlook->self->arms[0].empty ? nearest_helper(outlook, outlook->me) : NONE;
    return friend != NONE ? go_to(outlook, friend, " for ammunition") : NO_ACTION;
}

// The wounded wait for a lull, or for the last round.
static bool plan_help(const Outlook *outlook, int worth_of_fighting, Action *help) {
    const Battle *battle = outlook->battle;
    bool is_quiet = outlook->contacts.count == 0 && outlook->clue == NONE;
    bool is_late = battle->play->state->turn == turn_limit(battle->game);
    if (!is_quiet && !is_late) {
        return false;
    }
    FOR_SPAN (i, figures_of(battle, outlook->side)) {
        if (battle->figures[i].damage == 0 || battle->figures[i].where != ON_TABLE ||
            !are_within(battle->play, outlook->me, i, WOULD_GO)) {
            continue;
        }
        bool worth_evacuating =
            worth_of_evacuating(outlook, i) > max_int(worth_of_fighting, 2 * WORTH_OF_QUIET);
        bool worth_tending = is_crying(battle, i) && worth_of_fighting < WORTH_OF_QUIET && is_quiet;
        if ((worth_evacuating || worth_tending) && nearest_helper(outlook, i) == outlook->me) {
            *help = worth_evacuating ? evacuate(outlook, i) : tend(outlook, i);
            return true;
        }
    }
    return false;
}

Action sangin_plan_care(const Outlook *outlook, int worth_of_fighting) {
    const Battle *battle = outlook->battle;
    if (battle->clock->go.duty != NONE && needs_first_aid(battle, battle->clock->go.duty)) {
        return tend(outlook, battle->clock->go.duty);
    }
    Action help;
    if (plan_help(outlook, worth_of_fighting, &help)) {
        return help;
    }
    Action reload = action_of(VERB_RELOAD, NONE);
    if (worth_of_fighting < WORTH_OF_A_ROCKET && sangin_is_allowed(battle, reload)) {
        return BECAUSE(outlook, reload, "reloads, since he has no good shot with anything else.");
    }
    return worth_of_fighting < WORTH_OF_QUIET ? see_to_weapon(outlook) : NO_ACTION;
}
