// Shots, bursts of machine-gun fire, and the throw to hit with a grenade.
#include "game/cues.h"
#include "rules/sangin/chapters.h"

// Choosing a weapon

static int verb_for(const Weapon *weapon) {
    return weapon->skill == SKILL_THROW ? VERB_THROW : VERB_SHOOT;
}

// The weapon named, or else his first that suits the verb. NONE if he has no such thing.
static int arm_for(const Skirmish *sk, int verb, int named) {
    const Character *character = character_of(sk, actor_of(sk));
    for (int arm = 0; arm < character->weapons.count; arm++) {
        if (named != NONE ? character->weapons.at[arm] == named
                          : verb_for(weapon_of(sk, actor_of(sk), arm)) == verb) {
            return arm;
        }
    }
    return NONE;
}

Action sangin_attack_action(const Skirmish *sk, int arm, int target) {
    Action action = action_on(verb_for(weapon_of(sk, actor_of(sk), arm)), NONE, target);
    if (arm_for(sk, action.verb, NONE) != arm) {
        action.option = character_of(sk, actor_of(sk))->weapons.at[arm];
    }
    return action;
}

static const char *what_ails(const Skirmish *sk, int index) {
    const Arm *arm = &sk->figures[actor_of(sk)].arms[index];
    int rounds = weapon_of(sk, actor_of(sk), index)->rounds;
    if (arm->stoppage > 0) {
        return "has a stoppage, which he must 'clear'";
    }
    if (arm->empty) {
        return "is empty until he touches a friend or a friendly vehicle";
    }
    return rounds != NONE && arm->used >= rounds ? "is used up" : NULL;
}

bool sangin_is_ready(const Skirmish *sk, int arm) {
    return !what_ails(sk, arm);
}

Verdict sangin_check_free_to_attack(const Skirmish *sk) {
    INSIST(sk->play, sk->clock->go.duty == NONE, AGAINST_THE_RULES,
           "the mission has changed: %s must first give %s first aid", name_of(sk, actor_of(sk)),
           name_of(sk, sk->clock->go.duty));
    return ALLOWED;
}

Verdict sangin_check_attack(Play *play, const Action *action) {
    Skirmish sk = skirmish_of(play);
    int figure = actor_of(&sk);
    const char *name = name_of(&sk, figure);
    int arm = arm_for(&sk, action->verb, action->option);
    REQUIRE(sangin_check_enemy(&sk, action->target));
    INSIST(play, arm != NONE, IMPOSSIBLE, "%s has no %s", name,
           action->option != NONE       ? word_aloud(sk.rules->weapons.at[action->option].name).text
           : action->verb == VERB_THROW ? "grenades"
                                        : "gun");
    const Weapon *weapon = weapon_of(&sk, figure, arm);
    INSIST(play, !what_ails(&sk, arm), AGAINST_THE_RULES, "%s's %s %s", name,
           word_aloud(weapon->name).text, what_ails(&sk, arm));
    INSIST(play, has_spotted(&sk, figure, action->target), AGAINST_THE_RULES,
           "%s must 'spot' %s first", name, name_of(&sk, action->target));
    REQUIRE(sangin_check_free_to_attack(&sk));
    INSIST(play, sangin_ask_are_within(&sk, figure, action->target, weapon->range),
           AGAINST_THE_RULES, "%s is beyond the %s range of his %s", name_of(&sk, action->target),
           spell_length(weapon->range).text, word_aloud(weapon->name).text);
    return ALLOWED;
}

// The attack

Attack sangin_attack_with(const Skirmish *sk, int arm) {
    int figure = actor_of(sk);
    const Character *character = character_of(sk, figure);
    ShotInput shot = {.skill = skill_of(sk, figure, weapon_of(sk, figure, arm)->skill),
                      .weapon = character->weapons.at[arm],
                      .running = sk->figures[figure].running || sk->clock->go.began_running,
                      .focus = sk->clock->go.focus,
                      .wounded = wound_of(sk, figure)};
    return (Attack){figure, arm, character->plan->sniper, false, shot};
}

ShotInput sangin_shot_input(const Skirmish *sk, const Attack *attack, int target, Line line) {
    ShotInput shot = attack->shot;
    shot.cover = line.cover;
    shot.storeys = line.storeys;
    shot.target_running = sk->figures[target].running;
    shot.armour = character_of(sk, target)->plan->armour;
    return shot;
}

// Only those who know of both men see the throw. The target's side always learns how it went.
static Strike throw_to_hit(Skirmish *sk, const Attack *attack, int target, Line line) {

    Play *play = sk->play;
    const Weapon *weapon = &sk->rules->weapons.at[attack->shot.weapon];
    Audience audience =
        piece_audience(sk->play, target) &
        (is_figure(sk, attack->by) ? piece_audience(sk->play, attack->by) : EVERYONE);
    TELL_ONLY(play, audience, "shot", attack->by, "%s %s %s (%s).", name_of(sk, attack->by),
              verb_for(weapon) == VERB_THROW ? "throws at" : "fires at", name_of(sk, target),
              word_aloud(weapon->name).text);
    tell_target(play, target);
    dice_hand_in_secret(&play->dice, attack->by, audience);
    ShotInput shot = sangin_shot_input(sk, attack, target, line);
    Strike strike = sangin_strike(sk->rules, &play->dice, "to hit",
                                  sangin_shot_chance(sk->rules, &play->dice, &shot));
    Audience untold = side_audience(side_for(sk, target)) & ~audience;
    if (untold) {
        TELL_ONLY(play, untold, "under_fire", target, "A shot %s %s.",
                  strike == STRIKE_HIT || strike == STRIKE_CRITICAL ? "hits" : "misses",
                  name_of(sk, target));
    }
    return strike;
}

// Returns false after a fumble, which ends a machine gun's burst.
static bool attack_one(Skirmish *sk, const Attack *attack, int target) {
    const Weapon *weapon = &sk->rules->weapons.at[attack->shot.weapon];
    Line line =
        is_figure(sk, attack->by)
            ? ask_line(sk->play, attack->by, target)
            : ask_line_from_edge(
                  sk->play, attack->by,
                  sk->setting->assets.at[attack->by - sk->setting->figures].kind->storeys, target);
    if (line.blocked) {
        TELL_ONLY(sk->play,
                  piece_audience(sk->play, target) &
                      side_audience(piece_side(sk->game, attack->by)),
                  "shot", attack->by, "%s has no line of sight to %s.", name_of(sk, attack->by),
                  name_of(sk, target));
        return true;
    }
    Strike strike = throw_to_hit(sk, attack, target, line);
    if (strike == STRIKE_FUMBLE) {
        if (attack->arm != NONE && !attack->stray) {
            sangin_suffer_fumble(sk, attack);
        }
        return false;
    }
    if (weapon->blast != NONE) {
        sangin_lob(sk, attack, target, strike);
        return true;
    }
    sangin_shake(sk, target, attack->by);
    sk->figures[target].sniped |= attack->sniper && is_able(sk, target);
    if (strike != STRIKE_MISS) {
        sangin_hurt(sk, target, weapon->damage, strike == STRIKE_CRITICAL);
    }
    return true;
}

void sangin_resolve(Skirmish *sk, const Attack *attack, int target) {
    Length area = sk->rules->weapons.at[attack->shot.weapon].area;
    PieceList beside;
    beside.count = 0;
    if (area != NONE) {
        sangin_ask_who_is_near(sk, (Near){target, area / 2}, ANYONE_ALIVE, &beside);
    }
    bool firing = attack_one(sk, attack, target);
    EACH (other, beside) {
        firing = firing && (*other == attack->by || attack_one(sk, attack, *other));
    }
}

void sangin_attack(Play *play, const Action *action) {
    Skirmish sk = skirmish_of(play);
    int index = actor_of(&sk);
    Figure *figure = &sk.figures[index];
    Attack attack = sangin_attack_with(&sk, arm_for(&sk, action->verb, action->option));
    sangin_spend_on_aim(&sk);
    bool is_first_shot = !figure->fired;
    figure->fired = true;
    if (weapon_of(&sk, index, attack.arm)->rounds != NONE) {
        figure->arms[attack.arm].used = min_int(figure->arms[attack.arm].used + 1, MOST_ROUNDS);
    }
    int source = figure->shown ? NONE : sangin_leave_clue(&sk, index, false);
    if (source != NONE && is_first_shot) {
        TELL_ONLY(play, side_audience(side_for(&sk, action->target)), "clue", NONE,
                  "An unseen enemy fires from %s.", feature_name(sk.game, source));
    }
    cues_trigger(play, TRIGGER_FIRED, side_for(&sk, index), NONE);
    sangin_resolve(&sk, &attack, action->target);
    sangin_carry_on(&sk);
}
