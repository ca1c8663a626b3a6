// Shots, bursts of machine-gun fire, and the throw to hit with a grenade.
#include "game/scenario_events.h"
#include "rules/sangin/chapters.h"

// Choosing a weapon

static int verb_for(const Weapon *weapon) {
    return weapon->skill == SKILL_THROW ? VERB_THROW : VERB_SHOOT;
}

// The weapon named, or else his first that suits the verb. NONE if he has no such thing.
static int arm_for(const Battle *battle, int verb, int named) {
    const Profile *profile = profile_of(battle, actor_of(battle));
    for (int arm = 0; arm < profile->weapons.count; arm++) {
        if (named != NONE ? profile->weapons.at[arm] == named
                          : verb_for(weapon_of(battle, actor_of(battle), arm)) == verb) {
            return arm;
        }
    }
    return NONE;
}

Action sangin_attack_action(const Battle *battle, int arm, int target) {
    Action action = action_on(verb_for(weapon_of(battle, actor_of(battle), arm)), NONE, target);
    if (arm_for(battle, action.verb, NONE) != arm) {
        action.option = profile_of(battle, actor_of(battle))->weapons.at[arm];
    }
    return action;
}

static const char *weapon_fault(const Battle *battle, int index) {
    const Arm *arm = &battle->figures[actor_of(battle)].arms[index];
    const Weapon *weapon = weapon_of(battle, actor_of(battle), index);
    if (arm->stoppage > 0) {
        return weapon->reload != NONE ? "is not loaded, so he must 'reload'"
                                      : "has a stoppage, which he must 'clear'";
    }
    if (arm->empty) {
        return "is empty until he touches a friend or a friendly vehicle";
    }
    return weapon->rounds != NONE && arm->used >= weapon->rounds ? "is used up" : NULL;
}

bool sangin_is_ready(const Battle *battle, int arm) {
    return !weapon_fault(battle, arm);
}

Verdict sangin_check_free_to_attack(const Battle *battle) {
    INSIST(battle->play, battle->clock->go.duty == NONE, AGAINST_THE_RULES,
           "the mission has changed: %s must first give %s first aid",
           name_of(battle, actor_of(battle)), name_of(battle, battle->clock->go.duty));
    return ALLOWED;
}

static Verdict check_vehicle(const Battle *battle, int vehicle) {
    const char *name = name_of(battle, vehicle);
    INSIST(battle->play, piece_side(battle->game, vehicle) != side_for(battle, actor_of(battle)),
           IMPOSSIBLE, "%s is on his own side", name);
    INSIST(battle->play, is_in_service(battle, vehicle), IMPOSSIBLE, "%s is out of the fight",
           name);
    return ALLOWED;
}

Verdict sangin_check_attack(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    const char *name = name_of(&battle, figure);
    int arm = arm_for(&battle, action->verb, action->option);
    bool at_vehicle = is_vehicle(&battle, action->target);
    REQUIRE(at_vehicle ? check_vehicle(&battle, action->target)
                       : sangin_check_enemy(&battle, action->target));
    INSIST(play, arm != NONE, IMPOSSIBLE, "%s has no %s", name,
           action->option != NONE ? word_aloud(battle.rules->weapons.at[action->option].name).text
           : action->verb == VERB_THROW ? "grenades"
                                        : "gun");
    const Weapon *weapon = weapon_of(&battle, figure, arm);
    INSIST(play, !weapon_fault(&battle, arm), AGAINST_THE_RULES, "%s's %s %s", name,
           word_aloud(weapon->name).text, weapon_fault(&battle, arm));
    INSIST(play, at_vehicle || has_spotted(&battle, figure, action->target), AGAINST_THE_RULES,
           "%s must 'spot' %s first", name, name_of(&battle, action->target));
    REQUIRE(sangin_check_free_to_attack(&battle));
    INSIST(play, !at_vehicle || !ask_line(play, figure, action->target).blocked, AGAINST_THE_RULES,
           "%s has no line of sight to %s", name, name_of(&battle, action->target));
    INSIST(play, sangin_ask_are_within(&battle, figure, action->target, weapon->range),
           AGAINST_THE_RULES, "%s is beyond the %s range of his %s",
           name_of(&battle, action->target), spell_length(weapon->range).text,
           word_aloud(weapon->name).text);
    return ALLOWED;
}

// The attack

Attack sangin_attack_with(const Battle *battle, int arm) {
    int figure = actor_of(battle);
    const Profile *profile = profile_of(battle, figure);
    ShotInput shot = {.skill = skill_of(battle, figure, weapon_of(battle, figure, arm)->skill),
                      .weapon = profile->weapons.at[arm],
                      .running = is_on_the_move(battle, figure) || battle->clock->go.began_running,
                      .focus = battle->clock->go.focus,
                      .wounded = wound_of(battle, figure)};
    return (Attack){figure, arm, profile->plan->sniper, false, shot};
}

ShotInput sangin_shot_input(const Battle *battle, const Attack *attack, int target, Line line) {
    ShotInput shot = attack->shot;
    shot.cover = cover_of_rider(battle, target, line.cover);
    shot.storeys = line.storeys;
    shot.target_running = is_on_the_move(battle, target);
    shot.at_vehicle = is_vehicle(battle, target);
    shot.armour = shot.at_vehicle ? (Armour){.kind = NONE} : armour_of(battle, target);
    return shot;
}

// Only those who know of both men see the throw. The target's side always learns how it went.
static Strike throw_to_hit(Battle *battle, const Attack *attack, int target, Line line) {
    Play *play = battle->play;
    const Weapon *weapon = &battle->rules->weapons.at[attack->shot.weapon];
    Audience audience =
        piece_audience(battle->play, target) &
        (is_figure(battle, attack->by) ? piece_audience(battle->play, attack->by) : EVERYONE);
    TELL_ONLY(play, audience, "shot", attack->by, "%s %s %s (%s).", name_of(battle, attack->by),
              verb_for(weapon) == VERB_THROW ? "throws at" : "fires at", name_of(battle, target),
              word_aloud(weapon->name).text);
    tell_target(play, target);
    dice_hand_in_secret(&play->dice, attack->by, audience);
    ShotInput shot = sangin_shot_input(battle, attack, target, line);
    Strike strike = sangin_strike(battle->rules, &play->dice, "to hit",
                                  sangin_shot_chance(battle->rules, &play->dice, &shot));
    Audience untold = side_audience(piece_side(battle->game, target)) & ~audience;
    if (untold) {
        bool hits = is_a_hit(strike);
        TELL_ONLY(play, untold, "under_fire", target, "A shot %s %s.", hits ? "hits" : "misses",
                  name_of(battle, target));
        TELL_CAPTION(play, "%s", hits ? "hit" : "near miss");
    }
    return strike;
}

// Returns false after a fumble, which ends a machine gun's burst.
static bool attack_one(Battle *battle, const Attack *attack, int target) {
    const Weapon *weapon = &battle->rules->weapons.at[attack->shot.weapon];
    Line line =
        is_figure(battle, attack->by)
            ? ask_line(battle->play, attack->by, target)
            : ask_line_from_edge(
                  battle->play, attack->by,
                  battle->setting->assets.at[attack->by - battle->setting->figures].kind->storeys,
                  target);
    if (line.blocked) {
        TELL_ONLY(battle->play,
                  piece_audience(battle->play, target) &
                      side_audience(piece_side(battle->game, attack->by)),
                  "shot", attack->by, "%s has no line of sight to %s.", name_of(battle, attack->by),
                  name_of(battle, target));
        return true;
    }
    Strike strike = throw_to_hit(battle, attack, target, line);
    if (strike == STRIKE_FUMBLE) {
        if (attack->arm != NONE && !attack->stray) {
            sangin_suffer_fumble(battle, attack);
        }
        return false;
    }
    if (weapon->blast != NONE) {
        sangin_land_grenade(battle, attack, target, strike);
        if (attack->arm != NONE) {
            sangin_backblast(battle, attack, target);
        }
        return true;
    }
    if (is_vehicle(battle, target)) {
        if (is_a_hit(strike)) {
            sangin_damage_vehicle(battle, target, attack->by,
                                  sangin_dice_against_vehicles(battle->rules, weapon),
                                  strike == STRIKE_CRITICAL);
        }
        return true;
    }
    sangin_add_marker(battle, target, attack->by);
    battle->figures[target].sniped |= attack->sniper && is_able(battle, target);
    if (strike != STRIKE_MISS) {
        sangin_hurt(battle, target, HARM_SHOT, weapon->damage, strike == STRIKE_CRITICAL);
    }
    return true;
}

void sangin_resolve(Battle *battle, const Attack *attack, int target) {
    Length area = battle->rules->weapons.at[attack->shot.weapon].area;
    PieceList beside;
    beside.count = 0;
    if (area != NONE) {
        sangin_ask_who_is_near(battle, (Near){target, area / 2}, ANYONE_ALIVE, &beside);
    }
    bool firing = attack_one(battle, attack, target);
    EACH (other, beside) {
        firing = firing && (*other == attack->by || !can_be_hurt(battle, *other) ||
                            attack_one(battle, attack, *other));
    }
}

static void use_round(const Weapon *weapon, Arm *arm) {
    if (weapon->rounds != NONE) {
        arm->used = min_int(arm->used + 1, MOST_ROUNDS);
    }
    if (weapon->reload != NONE && (weapon->rounds == NONE || arm->used < weapon->rounds)) {
        arm->stoppage = weapon->reload;
    }
}

void sangin_attack(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int index = actor_of(&battle);
    Figure *figure = &battle.figures[index];
    Attack attack = sangin_attack_with(&battle, arm_for(&battle, action->verb, action->option));
    sangin_spend_on_aim(&battle);
    bool is_first_shot = !figure->fired;
    figure->fired = true;
    use_round(weapon_of(&battle, index, attack.arm), &figure->arms[attack.arm]);
    int source = figure->shown ? NONE : sangin_leave_clue(&battle, index, false);
    if (source != NONE && is_first_shot) {
        TELL_ONLY(play, side_audience(piece_side(battle.game, action->target)), "clue", NONE,
                  "An unseen enemy fires from %s.", feature_name(battle.game, source));
        tell_place(play, source, OFF_TABLE.at);
    }
    trigger_events(play, TRIGGER_FIRED, side_for(&battle, index), NONE);
    sangin_resolve(&battle, &attack, action->target);
    sangin_carry_on(&battle);
}
