// What the umpire, the searching player and a campaign ask of these rules.
#include "rules/vietnam/chapters.h"
#include "skirmish/assignments.h"

// Orders for a table with no map

static Adviser adviser_for(const Battle *battle, Offers *offers, int unit) {
    return (Adviser){battle->play, offers, name_of(battle, unit), unit,
                     PIECES(enemy_force(battle, unit)->units)};
}

static void advise_unit(const Battle *battle, const Adviser *adviser) {
    const Unit *unit = &battle->units[adviser->actor];
    Arena *arena = adviser->offers->arena;
    bool advances = own_force(battle, adviser->actor)->stance == ADVANCE;
    advise(adviser, VERB_REORGANIZE, "reorganize.");
    advise_aims(adviser);
    advise(adviser, VERB_DISMOUNT, "dismount, if the enemy or the objective is within 14\".");
    advise_against_enemies(adviser, VERB_STRIKE,
                           "bring the aircraft down on an enemy who is 12\" clear of friends.");
    advise_against_enemies(adviser, VERB_ARTILLERY,
                           "ask for artillery on an enemy who is 12\" clear of friends.");
    advise_against_enemies(adviser, VERB_ASSAULT,
                           "assault an enemy within 6\" that has fewer men.");
    advise_against_enemies(adviser, VERB_ATTACK, "attack the nearest enemy.");
    advise_against_enemies(adviser, VERB_FIRE,
                           unit->spotted || advances
                               ? "fire on the nearest enemy that you can see."
                               : "fire on an enemy that you can see within 10\".");
    advise(adviser, VERB_HIDE, "hide the dead.");
    advise(adviser, VERB_TAKEOFF, "take off, if its troops are out.");
    advise(adviser, VERB_LAND, "land, if it has troops for this ground, or casualties to fetch.");
    Action move = action_of(VERB_MOVE, adviser->actor);
    move.option =
        advances ? nearest_heading(side_forward(battle->game, side_of_unit(battle, adviser->actor)))
                 : HEADING_HOME;
    if (advances || (unit->spotted && unit->lost > 0 && unit->work == NONE)) {
        advise_action(adviser, move,
                      advances ? arena_format(arena, "advance to the next cover on the way to %s.",
                                              word_next_aim(battle->play, arena))
                               : "break off, to cover.");
    }
    advise(adviser, VERB_WATCH, "watch.");
    advise(adviser, VERB_HOLD, "do nothing more.");
}

void vietnam_propose(const Play *play, Offers *offers) {
    Battle battle = battle_of(play);
    const char *side = play->game->sides[play->state->to_act].name;
    if (battle.clock->mover != NONE) {
        Adviser adviser = adviser_for(&battle, offers, play->state->actor);
        advise_action(&adviser, action_on(VERB_FIRE, adviser.actor, battle.clock->mover),
                      "fire on the unit that is moving.");
        return;
    }
    if (battle.clock->stage < ACTIVITIES) {
        bool sets_up = battle.clock->stage == SETTING_UP;
        offers_add(offers, action_of(sets_up ? VERB_READY : VERB_FIRST, NONE),
                   arena_format(offers->arena, "%s: %s.", side,
                                sets_up ? "set up as the umpire's map shows" : "go first"));
        return;
    }
    EACH (unit, force_of(&battle, play->state->to_act)->units) {
        if (battle.units[*unit].progress != DONE && offers->count == 0) {
            Adviser adviser = adviser_for(&battle, offers, *unit);
            advise_unit(&battle, &adviser);
        }
    }
    if (offers->count == 0) {
        offers_add(offers, action_of(VERB_END, NONE),
                   arena_format(offers->arena, "%s: do nothing more.", side));
    }
}

// Who is ahead

static int pull_of(const Battle *battle, int unit, const Objective *objective) {
    enum { FAR = 24 * INCH };
    Length gap =
        feature_distance(feature_of(battle->game, objective->site), point_of(battle->play, unit));
    return battle->units[unit].fit *
           max_int(0, FAR - max_int(0, gap - battle->rules->movement.reach)) / INCH;
}

// The points so far, and a share of each objective by the men who are near it.
int vietnam_lead(const Play *play) {
    enum { DECISIVE = 20 };
    int decisive = DECISIVE + aims_at_stake(play->game);
    Battle battle = battle_of(play);
    int tenths =
        10 * clamp_int(play->state->points[0] - play->state->points[1], -MOST_POINTS, MOST_POINTS);
    tenths += 10 * aims_lead(play);
    EACH (objective, play->game->skirmish->objectives) {
        if (play->state->over || !objective_is_to_hold(play, objective)) {
            continue;
        }
        int pull[SIDES] = {1, 1};
        FOR_SPAN (unit, battle.setting->units) {
            pull[side_of_unit(&battle, unit)] +=
                is_on_ground(&battle, unit) ? pull_of(&battle, unit, objective) : 0;
        }
        tenths += 10 * objective->points * (pull[0] - pull[1]) / (pull[0] + pull[1]);
    }
    return clamp_int(tenths, -10 * decisive, 10 * decisive) * 100 / decisive;
}

// Overrides

static int change_men(Battle *battle, int index, int wanted) {
    Span men = battle->profiles[index].men;
    Unit *unit = &battle->units[index];
    for (int man = men.end - 1; man >= men.first && unit->fit != wanted; man--) {
        Man *record = man_of(battle, man);
        bool falls = unit->fit > wanted && serves_in(battle, man, index);
        if (falls || (unit->fit < wanted && record->holder == index && record->condition != FIT)) {
            record->condition = falls ? WOUNDED : FIT;
            unit->fit += falls ? -1 : 1;
            unit->carried += falls ? 1 : -1;
            unit->lost = max_int(0, unit->lost + (falls ? 1 : -1));
        }
    }
    return unit->fit;
}

// Setting a unit's `fit` wounds men, or heals those whom it is carrying.
void vietnam_adjusted(Play *play, const State *before, const char *note) {
    (void)note;
    Battle battle = battle_of(play);
    const Unit *was = state_part(before, battle.setting->units_at);
    bool has_changed = false;
    FOR_SPAN (index, battle.setting->units) {
        Unit *unit = &battle.units[index];
        int wanted = unit->fit;
        if (wanted != was[index].fit && was[index].status == ON_TABLE) {
            unit->fit = was[index].fit;
            unit->fit = change_men(&battle, index, wanted) == wanted ? unit->fit : wanted;
            vietnam_reveal(&battle, index, "is seen");
            vietnam_count_losses(&battle, index);
            has_changed = true;
        }
        has_changed |= unit->progress != was[index].progress;
    }
    if (has_changed && battle.clock->mover == NONE && !vietnam_validate(play)) {
        vietnam_carry_on(&battle);
    }
}

void vietnam_sayings(const Play *play, int piece, Sayings *sayings) {
    Battle battle = battle_of(play);
    if (!is_unit(&battle, piece) || !is_on_table(&battle, piece)) {
        return;
    }
    const Unit *unit = &battle.units[piece];
    saying_add_if(sayings, is_on_foot(&battle, piece), "has a man wounded", "fit=%d",
                  unit->fit - 1);
    saying_add_if(sayings, unit->carried > 0 && unit->lost > 0, "gets a man back", "fit=%d",
                  unit->fit + 1);
    saying_add_if(sayings, unit->morale != PINNED, "is pinned", "morale=pinned");
    saying_add_if(sayings, unit->morale != PANIC, "panics", "morale=panic");
    saying_add_if(sayings, unit->morale != STEADY || unit->counters > 0 || unit->disordered,
                  "rallies", "morale=steady counters=0 disordered=no");
    saying_add_if(sayings, true, "takes a fire effect counter", "counters=%d", unit->counters + 1);
    saying_add_if(sayings, !unit->spotted, "is seen", "spotted=yes");
    saying_add_if(sayings, true, unit->cover ? "is in the open" : "is in cover", "cover=%s",
                  unit->cover ? "no" : "yes");
    saying_add_if(sayings, unit->progress == DONE && battle.clock->stage == ACTIVITIES,
                  "may act again", "progress=ready");
}

int vietnam_roll_call(const Play *play, int side, Lot *lots) {
    Battle battle = battle_of(play);
    Span men = force_of(&battle, side)->men;
    FOR_SPAN (piece, men) {
        const Man *man = man_of(&battle, piece);
        *lots++ = man->condition == DEAD      ? LOT_KILLED
                  : man->custody == TAKEN     ? LOT_CAPTURED
                  : man->condition == WOUNDED ? LOT_WOUNDED
                                              : LOT_FIT;
    }
    return men.end - men.first;
}
