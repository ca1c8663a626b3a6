// Off-table support. The sampler has no rules for it, so all of this is a ruling.
#include "rules/sangin/chapters.h"

static bool bursts(const Battle *battle, const Asset *asset) {
    return battle->rules->weapons.at[asset->kind->weapon].blast != NONE;
}

bool sangin_is_on_call(const Battle *battle, int asset) {
    return battle->missions[asset].due == NONE &&
           battle->missions[asset].flown < battle->setting->assets.at[asset].plan->missions;
}

// With no map, the observer's player judges what he can see.
static Verdict check_place(const Battle *battle, const Action *action) {
    Point at =
        action->feature != NONE ? feature_of(battle->game, action->feature)->centre : action->to;
    INSIST(battle->play, table_holds(&battle->game->table, at), IMPOSSIBLE, "%s is off the table",
           spell_point(at).text);
    INSIST(battle->play,
           !play_has_map(battle->play) ||
               sangin_sees_place(battle, eyes_of(battle, actor_of(battle)), at),
           AGAINST_THE_RULES, "%s cannot see that place", name_of(battle, actor_of(battle)));
    return ALLOWED;
}

static Verdict check_mark(const Battle *battle, const Asset *asset, const Action *action) {
    INSIST(battle->play,
           (action->target != NONE) + (action->to.x != NONE) + (action->feature != NONE) == 1,
           IMPOSSIBLE, "give one mark: an enemy, a feature or X,Y");
    if (action->target == NONE) {
        return bursts(battle, asset) ? check_place(battle, action)
                                     : REFUSE(battle->play, IMPOSSIBLE,
                                              "%s needs an enemy to shoot at", asset->plan->name);
    }
    REQUIRE(sangin_check_enemy(battle, action->target));
    INSIST(battle->play, has_spotted(battle, actor_of(battle), action->target), AGAINST_THE_RULES,
           "%s must 'spot' %s first", name_of(battle, actor_of(battle)),
           name_of(battle, action->target));
    return ALLOWED;
}

Verdict sangin_check_call(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    const Asset *asset = &battle.setting->assets.at[action->option];
    INSIST(play, asset->side == side_for(&battle, figure), IMPOSSIBLE,
           "his side has no such support");
    INSIST(play, sangin_is_on_call(&battle, action->option), IMPOSSIBLE, "%s: %s",
           asset->plan->name,
           battle.missions[action->option].due != NONE ? "a mission is already on its way"
                                                       : "no missions are left");
    REQUIRE(check_mark(&battle, asset, action));
    INSIST(play, profile_of(&battle, figure)->plan->radio, AGAINST_THE_RULES, "%s has no radio",
           name_of(&battle, figure));
    REQUIRE(sangin_check_free_to_attack(&battle));
    return sangin_check_cost(&battle, battle.rules->costs.call);
}

// The enemy does not learn what he asks for.
void sangin_call(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    const Asset *asset = &battle.setting->assets.at[action->option];
    Mission *mission = &battle.missions[action->option];
    Audience own = side_audience(asset->side);
    sangin_spend(&battle, battle.rules->costs.call);
    TELL_OF(play, "call", figure, "%s gets on the radio.");
    Dice *dice = piece_dice(play, figure);
    int chance = sangin_wounded_skill(battle.rules, dice, skill_of(&battle, figure, SKILL_OBSERVER),
                                      wound_of(&battle, figure));
    if (dice_test(dice, "forward observer", chance)) {
        *mission = (Mission){mission->flown + 1, clock_time(&battle) + asset->kind->delay,
                             bursts(&battle, asset) ? NONE : action->target};
        TELL_ONLY(play, own, "support", figure, "%s: on the way, in %d %s.", asset->plan->name,
                  asset->kind->delay, plural(asset->kind->delay, "phase", "phases"));
        if (bursts(&battle, asset)) {
            order_mark(play, asset->piece,
                       (Location){action->target, action->feature, NONE, action->to});
        }
    }
    sangin_carry_on(&battle);
}

// Bombs fall on the mark, whoever is there by now, and cover does not spoil the aim.
static void bombard(Battle *battle, const Asset *asset, const Attack *attack) {
    Dice *dice = &battle->play->dice;
    for (int i = 0; i < asset->kind->attacks; i++) {
        dice_hand_to(dice, asset->piece);
        int chance = dice_modifier(dice, true, &asset->kind->skill, "");
        sangin_land_grenade(battle, attack, asset->piece,
                            sangin_strike(battle->rules, dice, "to hit", chance));
    }
    order_remove(battle->play, asset->piece);
}

static void strafe(Battle *battle, const Asset *asset, const Attack *attack, int target) {
    if (!is_able(battle, target) || !battle->figures[target].shown) {
        TELL_ONLY(battle->play, side_audience(asset->side), "support", asset->piece,
                  "%s: the target is gone.", asset->plan->name);
    }
    for (int i = 0;
         i < asset->kind->attacks && is_able(battle, target) && battle->figures[target].shown;
         i++) {
        sangin_resolve(battle, attack, target);
    }
}

void sangin_deliver_support(Battle *battle) {
    for (int i = 0; i < battle->setting->assets.count; i++) {
        const Asset *asset = &battle->setting->assets.at[i];
        Mission mission = battle->missions[i];
        if (mission.due == NONE || mission.due > clock_time(battle)) {
            continue;
        }
        battle->missions[i] = (Mission){mission.flown, NONE, NONE};
        Attack attack = {asset->piece, NONE, asset->kind->sniper,
                         .shot = {asset->kind->skill, asset->kind->weapon}};
        TELL(battle->play, "support", asset->piece, "Support arrives: %s.", asset->plan->name);
        if (bursts(battle, asset)) {
            bombard(battle, asset, &attack);
        } else {
            strafe(battle, asset, &attack, mission.target);
        }
    }
}
