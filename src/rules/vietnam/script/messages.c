// Calling for support, and sending orders. A unit that stops to talk cannot then move.
#include "rules/vietnam/script/outlook.h"

enum { DANGER_CLOSE = 11 * INCH, WORTH_A_BARRAGE = 3, IN_TOUCH = 12 * INCH };

bool outlook_is_under_own_fire(const Outlook *outlook, Point at) {
    const Battle *battle = outlook->battle;
    FOR_SPAN (mission, force_of(battle, outlook->side)->missions) {
        if (mission_of(battle, mission)->status == DUE &&
            points_within(point_of(battle->play, mission), at, DANGER_CLOSE)) {
            return true;
        }
    }
    return false;
}

static bool is_fire_on_its_way(const Outlook *outlook) {
    FOR_SPAN (mission, force_of(outlook->battle, outlook->side)->missions) {
        MissionStatus status = mission_of(outlook->battle, mission)->status;
        if ((status == DUE || status == WITH_MESSENGER) &&
            !is_air_strike(outlook->battle, mission)) {
            return true;
        }
    }
    return false;
}

int outlook_enemies_near(const Outlook *outlook, Point at, Length reach) {
    PieceList enemies;
    list_enemies_near(outlook->battle->play, outlook->side, at, reach, &enemies);
    int men = 0;
    EACH (enemy, enemies) {
        men += outlook->battle->units[*enemy].fit;
    }
    return men;
}

// The enemy unit with most men round it, and no friends or civilians; or NONE.
static int best_mark(const Outlook *outlook) {
    const Battle *battle = outlook->battle;
    int mark = NONE;
    int most = WORTH_A_BARRAGE - 1;
    EACH (enemy, enemy_force(battle, outlook->unit)->units) {
        if (!is_in_sight(battle, *enemy)) {
            continue;
        }
        int men = outlook_enemies_near(outlook, point_of(battle->play, *enemy),
                                       battle->rules->barrage.width / 2);
        if (men > most &&
            !outlook_is_near_friends(outlook, point_of(battle->play, *enemy), DANGER_CLOSE)) {
            most = men;
            mark = *enemy;
        }
    }
    return mark;
}

// Fire on a registered target is slow, so it is asked for as soon as the enemy is on his way there.
static int best_registered_target(const Outlook *outlook) {
    const Battle *battle = outlook->battle;
    FOR_SPAN (marker, force_of(battle, outlook->side)->markers) {
        if (is_marker(battle, marker, TARGET) &&
            outlook_enemies_near(outlook, point_of(battle->play, marker),
                                 2 * battle->rules->barrage.width) >= WORTH_A_BARRAGE &&
            !outlook_is_near_friends(outlook, point_of(battle->play, marker),
                                     DANGER_CLOSE * 2 / 3)) {
            return marker;
        }
    }
    return NONE;
}

// Aircraft that nobody has a target for are sent against the likeliest ground that is clear of
// friends.
static bool decide_strike(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    int mark = best_mark(outlook);
    if (mark != NONE) {
        return outlook_choose(outlook, action_on(VERB_STRIKE, outlook->unit, mark),
                              "has a target for the aircraft");
    }
    EACH (unit, enemy_force(battle, outlook->unit)->plan->units) {
        EACH (site, unit->start.in) {
            if (outlook->turns_left < 4 &&
                !outlook_is_near_friends(outlook, battle->game->table.features.at[*site].centre,
                                         3 * DANGER_CLOSE / 2)) {
                return outlook_choose(outlook, action_at_site(VERB_STRIKE, outlook->unit, *site),
                                      "will not waste the aircraft");
            }
        }
    }
    return false;
}

static bool decide_support(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    Handful delay = battle->rules->air.delay;
    if (vietnam_aircraft_waiting(battle, outlook->unit) != NONE && decide_strike(outlook)) {
        return true;
    }
    if (vietnam_spare_mission(battle, outlook->side, false) != NONE &&
        !is_fire_on_its_way(outlook)) {
        int mark = best_registered_target(outlook);
        mark = mark == NONE && force_of(battle, outlook->side)->army->calls_fire
                   ? best_mark(outlook)
                   : mark;
        if (mark != NONE && outlook_choose(outlook, action_on(VERB_ARTILLERY, outlook->unit, mark),
                                           "has a target for the guns")) {
            return true;
        }
    }
    return outlook->turns_left > delay.count * (delay.sides + 1) / 2 + delay.plus &&
           outlook_choose(outlook, action_of(VERB_AIR, outlook->unit),
                          "calls early, as aircraft are slow to come");
}

// The throw that it needs to be motivated, roughly.
static int reluctance_of(const Battle *battle, int unit) {
    const struct Motivation *by = &battle->rules->motivation;
    Morale morale = battle->units[unit].morale;
    return by->needed[battle->profiles[unit].plan->type] -
           (morale == PANIC    ? by->panicking
            : morale == PINNED ? by->pinned
                               : 0) -
           (officer_of(battle, unit) == NO_OFFICER ? by->no_leader : 0);
}

// A messenger is sent only a short way, and never from under the enemy's eye.
static bool is_easy_to_reach(const Outlook *outlook, int unit) {
    const Battle *battle = outlook->battle;
    return vietnam_choose_means(battle, outlook->unit, unit, NONE) != BY_MESSENGER ||
           (outlook->gap > 2 * IN_TOUCH &&
            points_within(outlook->at, point_of(battle->play, unit), IN_TOUCH));
}

static bool decide_orders(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    if (outlook_is_hurried(outlook)) {
        return false;
    }
    bool stays_put =
        force_of(battle, outlook->side)->stance == AMBUSH || outlook->gap < 2 * IN_TOUCH;
    int most = stays_put ? 1 : 2;
    bool has_plan = false;
    EACH (friend, force_of(battle, outlook->side)->units) {
        if (is_on_table(battle, *friend) && !battle->units[*friend].told &&
            reluctance_of(battle, *friend) > most && is_easy_to_reach(outlook, *friend) &&
            outlook_choose(outlook, action_on(VERB_ORDER, outlook->unit, *friend),
                           "urges on the unit that most needs it")) {
            most = reluctance_of(battle, *friend);
            has_plan = true;
        }
    }
    return has_plan;
}

bool outlook_decide_message(Outlook *outlook) {
    bool commands = has_duty(outlook->battle, outlook->unit, DUTY_HEADQUARTERS);
    return (commands || has_duty(outlook->battle, outlook->unit, DUTY_OBSERVER)) &&
           (decide_support(outlook) || (commands && decide_orders(outlook)));
}
