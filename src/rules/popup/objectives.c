// Holding an objective, and demolishing one.
#include "game/cues.h"
#include "rules/popup/raid.h"

int popup_objective_at(const Raid *raid, int site) {
    for (int i = 0; i < raid->plan->objectives.count; i++) {
        if (raid->plan->objectives.at[i].site == site) {
            return i;
        }
    }
    return NONE;
}

bool popup_is_guarded(const Raid *raid, int objective) {
    EACH (guard, raid->plan->objectives.at[objective].guards) {
        const Enemy *enemy = &raid->enemies[*guard - raid->setting->squads];
        if (enemy->arrived && enemy->men > 0 && !raid->objectives[objective].guards_beaten) {
            return true;
        }
    }
    return false;
}

int popup_objective_held_by(const Raid *raid, int squad) {
    const Squad *own = &raid->squads[squad];
    int objective =
        own->inside != NONE && own->reached == NONE ? popup_objective_at(raid, own->inside) : NONE;
    return objective != NONE && !popup_is_guarded(raid, objective) ? objective : NONE;
}

bool popup_awaits_demolition(const Raid *raid, int objective) {
    const struct Demolition *job = &raid->plan->objectives.at[objective].demolish;
    return job->points > 0 && raid->objectives[objective].work < job->cycles;
}

Verdict popup_check_demolish(Play *play, const Action *action) {
    Raid raid = raid_of(play);
    Verdict verdict = popup_check_unmoved(play, action);
    if (verdict != ALLOWED) {
        return IMPOSSIBLE;
    }
    int objective = popup_objective_held_by(&raid, action->actor);
    INSIST(play, objective != NONE, IMPOSSIBLE,
           "%s must be inside an objective, with any guards beaten",
           piece_name(raid.game, action->actor));
    INSIST(play, popup_awaits_demolition(&raid, objective), IMPOSSIBLE,
           "there is nothing to demolish at %s",
           feature_name(raid.game, raid.squads[action->actor].inside));
    return ALLOWED;
}

void popup_demolish(Play *play, const Action *action) {
    Raid raid = raid_of(play);
    Command command = command_of(&raid, action->actor);
    int objective = popup_objective_held_by(&raid, action->actor);
    const SitePlan *plan = &raid.plan->objectives.at[objective];
    const char *site = feature_name(raid.game, plan->site);
    popup_spend_move(&raid, command);
    int work = ++raid.objectives[objective].work;
    TELL(play, "work", command.at[0], COMMAND " %s charges at %s (%d of %d).",
         NAMES_OF(&raid, command), VERB_FOR(command, "lays", "lay"), site, work,
         plan->demolish.cycles);
    if (work == plan->demolish.cycles) {
        play->state->points[RAIDERS] += plan->demolish.points;
        TELL(play, "demolished", command.at[0], "%s is demolished, for %d %s.", site,
             plan->demolish.points, plural(plan->demolish.points, "point", "points"));
        cues_trigger(play, TRIGGER_DEMOLISHED, RAIDERS, plan->site);
    }
    popup_carry_on(&raid);
}
