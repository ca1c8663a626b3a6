// Holding an objective, and demolishing one.
#include "game/scenario_events.h"
#include "rules/popup/chapters.h"

int popup_objective_at(const Battle *battle, int site) {
    for (int i = 0; i < battle->plan->objectives.count; i++) {
        if (battle->plan->objectives.at[i].site == site) {
            return i;
        }
    }
    return NONE;
}

bool popup_is_guarded(const Battle *battle, int objective) {
    EACH (guard, battle->plan->objectives.at[objective].guards) {
        const Enemy *enemy = &battle->enemies[*guard - battle->setting->squads];
        if (enemy->arrived && enemy->men > 0 && !battle->objectives[objective].guards_beaten) {
            return true;
        }
    }
    return false;
}

int popup_objective_held_by(const Battle *battle, int squad) {
    const Squad *own = &battle->squads[squad];
    int objective = own->inside != NONE && own->reached == NONE
                        ? popup_objective_at(battle, own->inside)
                        : NONE;
    bool is_clear = objective != NONE && !popup_is_guarded(battle, objective) &&
                    holders_of(battle, own->inside).count == 0;
    return is_clear ? objective : NONE;
}

bool popup_awaits_demolition(const Battle *battle, int objective) {
    const struct Demolition *job = &battle->plan->objectives.at[objective].demolish;
    return job->points > 0 && battle->objectives[objective].work < job->cycles;
}

Verdict popup_check_demolish(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Verdict verdict = popup_check_unmoved(play, action);
    if (verdict != ALLOWED) {
        return IMPOSSIBLE;
    }
    int objective = popup_objective_held_by(&battle, action->actor);
    INSIST(play, objective != NONE, IMPOSSIBLE,
           "%s must be inside an objective, with any enemy there beaten",
           piece_name(battle.game, action->actor));
    INSIST(play, popup_awaits_demolition(&battle, objective), IMPOSSIBLE,
           "there is nothing to demolish at %s",
           feature_name(battle.game, battle.squads[action->actor].inside));
    return ALLOWED;
}

void popup_demolish(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Command command = command_of(&battle, action->actor);
    int objective = popup_objective_held_by(&battle, action->actor);
    const SitePlan *plan = &battle.plan->objectives.at[objective];
    const char *site = feature_name(battle.game, plan->site);
    popup_spend_move(&battle, command);
    int work = ++battle.objectives[objective].work;
    TELL(play, "work", command.at[0], COMMAND " %s charges at %s (%d of %d).",
         NAMES_OF(&battle, command), VERB_FOR(command, "lays", "lay"), site, work,
         plan->demolish.cycles);
    if (work == plan->demolish.cycles) {
        play->state->points[RAIDERS] += plan->demolish.points;
        TELL(play, "demolished", command.at[0], "%s is demolished, for %d %s.", site,
             plan->demolish.points, plural(plan->demolish.points, "point", "points"));
        trigger_events(play, TRIGGER_DEMOLISHED, RAIDERS, plan->site);
    }
    popup_carry_on(&battle);
}
