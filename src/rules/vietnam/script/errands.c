// A unit that has been given one of the scenario's tasks or objectives.
#include "rules/vietnam/script/outlook.h"

// A turn's progress, allowing for bad going and for the turns in which it will not stir.
enum { A_TURNS_MARCH = 3 * INCH, TURNS_IN_HAND = 2, GOOD_SHOT = 40, FAIR_SHOT = 5 };

static bool decide_to_stay(Outlook *outlook, const char *why) {
    return outlook_decide_to_fire(outlook, FAIR_SHOT) ||
           outlook_choose(outlook, action_on(VERB_WATCH, outlook->unit, outlook->nearest), why);
}

static bool has_arrived(const Outlook *outlook) {
    const Assignment *assignment = &outlook->assignment;
    return assignment->site != NONE
               ? map_is_at(outlook->battle->play, outlook->unit, assignment->site)
               : points_within(outlook->at, assignment->goal, INCH);
}

static bool decide_to_go(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    const Assignment *assignment = &outlook->assignment;
    Point goal =
        is_on_foot(battle, outlook->unit)
            ? way_round(battle->setting->on_foot, outlook->at, assignment->goal, 2 * A_TURNS_MARCH)
            : assignment->goal;
    int needed =
        distance_between(outlook->at, assignment->goal) / A_TURNS_MARCH + assignment->turns;
    bool has_time = outlook->turns_left > needed + TURNS_IN_HAND;
    return (has_time && outlook_decide_to_fire(outlook, GOOD_SHOT)) ||
           outlook_choose(outlook, action_of(VERB_DISMANTLE, outlook->unit),
                          "is needed further on") ||
           (!outlook_is_under_own_fire(outlook,
                                       point_toward(outlook->at, goal, 2 * A_TURNS_MARCH)) &&
            outlook_choose(outlook, action_toward(VERB_MOVE, outlook->unit, goal),
                           "makes for the objective"));
}

bool outlook_decide_errand(Outlook *outlook) {
    const Assignment *assignment = &outlook->assignment;
    if (choose_aim_action(outlook->battle->play, assignment, outlook->unit, &outlook->action,
                          &outlook->why)) {
        return true;
    }
    if (assignment->errand == ERRAND_SHELTER) {
        return decide_to_stay(outlook, "must be kept safe");
    }
    if (!is_sent(assignment)) {
        return false;
    }
    return outlook_decide_to_assault(outlook) ||
           (has_arrived(outlook) ? decide_to_stay(outlook, "holds its ground")
                                 : decide_to_go(outlook));
}
