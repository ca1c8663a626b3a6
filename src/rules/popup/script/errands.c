// How the scripted raider goes about the scenario's tasks, and its common objectives.
#include "rules/popup/script/routes.h"

// An errand comes before a raid's own objective if it is nearer, or if that is done. A command with
// prisoners goes only if it can still get them home.
static bool prefers_errand(const Battle *battle, int squad, const Assignment *assignment, int goal,
                           bool is_laden) {
    if (assignment->site == NONE || assignment->errand == ERRAND_SUPPORT) {
        return goal == GOAL_HOME && (assignment->errand == ERRAND_LEAVE ||
                                     (assignment->errand == ERRAND_SUPPORT && !is_laden));
    }
    Point at = point_of(battle->play, squad);
    Length there = popup_route_cost(battle, popup_goal_at(battle, assignment->site), at);
    Length trip = there + assignment->turns * battle->rules->movement.move +
                  popup_route_cost(battle, GOAL_HOME, assignment->goal);
    return (goal == GOAL_HOME || there <= popup_route_cost(battle, goal, at)) &&
           (!(is_laden || battle->plan->victory.per_man_home > 0) || trip <= march_left(battle));
}

static Action run_errand(const Battle *battle, int squad, const Assignment *assignment) {
    int site = assignment->site;
    if (site != NONE &&
        (battle->squads[squad].inside == site || map_is_at(battle->play, squad, site))) {
        SAY(battle->play, "staying at %s", assignment->aim);
        return action_of(VERB_HOLD, squad);
    }
    SAY(battle->play, "making for %s", assignment->aim);
    return popup_errand_move(battle, squad, assignment);
}

// The enemy is met only at sites, so it goes to a guard's post, or else to the nearest other site.
static int site_to_fight_at(const Battle *battle, int squad) {
    int nearest = NONE;
    Length least = INT_MAX;
    EACH (site, battle->setting->sites) {
        Length gap =
            feature_distance(feature_of(battle->game, *site), point_of(battle->play, squad));
        int objective = popup_objective_at(battle, *site);
        for (int i = 0;
             objective != NONE && i < battle->plan->objectives.at[objective].guards.count; i++) {
            bool is_wanted = bounty_on(battle->play, RAIDERS,
                                       battle->plan->objectives.at[objective].guards.at[i]) > 0;
            gap = is_wanted && popup_is_guarded(battle, objective) ? -1 : gap;
        }
        if (*site != battle->squads[squad].inside && gap < least) {
            nearest = *site;
            least = gap;
        }
    }
    return nearest;
}

bool popup_choose_errand(const Battle *battle, int squad, int goal, bool is_laden, Action *action) {
    Play *play = battle->play;
    Command command = command_of(battle, squad);
    Assignment assignment = assignment_of(play, PIECES(command));
    const char *why;
    assignment.errand =
        assignment.errand == ERRAND_LEAVE && goal != GOAL_HOME ? ERRAND_NONE : assignment.errand;
    if (choose_aim_action(play, &assignment, squad, action, &why)) {
        SAY(play, "%s %s", piece_name(battle->game, squad), why);
        return true;
    }
    if (prefers_errand(battle, squad, &assignment, goal, is_laden)) {
        *action = run_errand(battle, squad, &assignment);
        return true;
    }
    Length way_home = popup_route_cost(battle, GOAL_HOME, point_of(play, squad));
    bool must_go = is_laden || (battle->plan->victory.per_man_home > 0 &&
                                way_home + 3 * battle->rules->movement.move > march_left(battle));
    bool hunts = goal == GOAL_HOME && !must_go && assignment.errand == ERRAND_NONE &&
                 side_seeks_losses(play, RAIDERS);
    *action = action_at_site(VERB_MOVE, squad, hunts ? site_to_fight_at(battle, squad) : NONE);
    if (action->feature != NONE) {
        SAY(play, "looking for a fight");
    }
    return action->feature != NONE;
}
