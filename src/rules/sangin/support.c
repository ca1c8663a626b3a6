// Off-table support. The sampler has no rules for it, so all of this is a ruling.
#include "rules/sangin/chapters.h"

static bool bursts(const Skirmish *sk, const Asset *asset) {
    return sk->rules->weapons.at[asset->kind->weapon].blast != NONE;
}

bool sangin_is_on_call(const Skirmish *sk, int asset) {
    return sk->missions[asset].due == NONE &&
           sk->missions[asset].flown < sk->setting->assets.at[asset].plan->missions;
}

// With no map, the observer's player judges what he can see.
static Verdict check_place(const Skirmish *sk, const Action *action) {
    Point at = action->feature != NONE ? feature_of(sk->game, action->feature)->centre : action->to;
    INSIST(sk->play, table_holds(&sk->game->table, at), IMPOSSIBLE, "%s is off the table",
           spell_point(at).text);
    INSIST(sk->play,
           !play_has_map(sk->play) || sangin_sees_place(sk, eyes_of(sk, actor_of(sk)), at),
           AGAINST_THE_RULES, "%s cannot see that place", name_of(sk, actor_of(sk)));
    return ALLOWED;
}

static Verdict check_mark(const Skirmish *sk, const Asset *asset, const Action *action) {
    INSIST(sk->play,
           (action->target != NONE) + (action->to.x != NONE) + (action->feature != NONE) == 1,
           IMPOSSIBLE, "give one mark: an enemy, a feature or X,Y");
    if (action->target == NONE) {
        return bursts(sk, asset) ? check_place(sk, action)
                                 : REFUSE(sk->play, IMPOSSIBLE, "%s needs an enemy to shoot at",
                                          asset->plan->name);
    }
    REQUIRE(sangin_check_enemy(sk, action->target));
    INSIST(sk->play, has_spotted(sk, actor_of(sk), action->target), AGAINST_THE_RULES,
           "%s must 'spot' %s first", name_of(sk, actor_of(sk)), name_of(sk, action->target));
    return ALLOWED;
}

Verdict sangin_check_call(Play *play, const Action *action) {
    Skirmish sk = skirmish_of(play);
    int figure = actor_of(&sk);
    const Asset *asset = &sk.setting->assets.at[action->option];
    INSIST(play, asset->side == side_for(&sk, figure), IMPOSSIBLE, "his side has no such support");
    INSIST(play, sangin_is_on_call(&sk, action->option), IMPOSSIBLE, "%s: %s", asset->plan->name,
           sk.missions[action->option].due != NONE ? "a mission is already on its way"
                                                   : "no missions are left");
    REQUIRE(check_mark(&sk, asset, action));
    INSIST(play, character_of(&sk, figure)->plan->radio, AGAINST_THE_RULES, "%s has no radio",
           name_of(&sk, figure));
    REQUIRE(sangin_check_free_to_attack(&sk));
    return sangin_check_cost(&sk, sk.rules->costs.call);
}

// The enemy does not overhear.
void sangin_call(Play *play, const Action *action) {
    Skirmish sk = skirmish_of(play);
    int figure = actor_of(&sk);
    const Asset *asset = &sk.setting->assets.at[action->option];
    Mission *mission = &sk.missions[action->option];
    Audience own = side_audience(asset->side);
    sangin_spend(&sk, sk.rules->costs.call);
    TELL_OF(play, "call", figure, "%s gets on the radio.");
    Dice *dice = piece_dice(play, figure);
    int chance = sangin_wounded_skill(sk.rules, dice, skill_of(&sk, figure, SKILL_OBSERVER),
                                      wound_of(&sk, figure));
    if (dice_test(dice, "forward observer", chance)) {
        *mission = (Mission){mission->flown + 1, clock_time(&sk) + asset->kind->delay,
                             bursts(&sk, asset) ? NONE : action->target};
        TELL_ONLY(play, own, "support", figure, "%s: on the way, in %d %s.", asset->plan->name,
                  asset->kind->delay, plural(asset->kind->delay, "phase", "phases"));
        if (bursts(&sk, asset)) {
            order_put(play, ONE_PIECE(asset->piece), NONE,
                      (Location){action->target, action->feature, NONE, action->to});
        }
    }
    sangin_carry_on(&sk);
}

// Bombs fall on the mark, whoever is there by now, and cover does not spoil the aim.
static void bombard(Skirmish *sk, const Asset *asset, const Attack *attack) {
    Dice *dice = &sk->play->dice;
    for (int i = 0; i < asset->kind->attacks; i++) {
        dice_hand_to(dice, asset->piece);
        int chance = dice_modifier(dice, true, &asset->kind->skill, "");
        sangin_lob(sk, attack, asset->piece, sangin_strike(sk->rules, dice, "to hit", chance));
    }
    order_remove(sk->play, asset->piece);
}

static void strafe(Skirmish *sk, const Asset *asset, const Attack *attack, int target) {
    if (!is_able(sk, target) || !sk->figures[target].shown) {
        TELL_ONLY(sk->play, side_audience(asset->side), "support", asset->piece,
                  "%s: the target is gone.", asset->plan->name);
    }
    for (int i = 0; i < asset->kind->attacks && is_able(sk, target) && sk->figures[target].shown;
         i++) {
        sangin_resolve(sk, attack, target);
    }
}

void sangin_deliver_support(Skirmish *sk) {
    for (int i = 0; i < sk->setting->assets.count; i++) {
        const Asset *asset = &sk->setting->assets.at[i];
        Mission mission = sk->missions[i];
        if (mission.due == NONE || mission.due > clock_time(sk)) {
            continue;
        }
        sk->missions[i] = (Mission){mission.flown, NONE, NONE};
        Attack attack = {asset->piece, NONE, asset->kind->sniper,
                         .shot = {asset->kind->skill, asset->kind->weapon}};
        TELL(sk->play, "support", asset->piece, "Support arrives: %s.", asset->plan->name);
        if (bursts(sk, asset)) {
            bombard(sk, asset, &attack);
        } else {
            strafe(sk, asset, &attack, mission.target);
        }
    }
}
