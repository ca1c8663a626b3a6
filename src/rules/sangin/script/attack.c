// What the scripted player thinks an attack is worth.
#include "rules/sangin/script/outlook.h"

// In percent of a man's cost: a failed morale test, for each Nerve.
static const int worth_of_failure[] = {30, 55, 100};

enum {
    FRIEND_COUNTS_TIMES = 4,
    SHOTS_AFTER_SPOTTING = 4,
    WORTH_OF_A_RIDER = 10, // in victory points
    WORTH_OF_A_GRENADE = 300,
    WORTH_OF_A_MISSION = 400
};

// What an attack would bring if it hit and if it missed. It is not made if it is `unsafe`.
typedef struct Stakes {
    int hit, miss;
    bool unsafe;
} Stakes;

static int worth_at(Stakes stakes, int chance) {
    chance = clamp_int(chance, 1, 99);
    return (int)(((int64_t)stakes.hit * chance + (int64_t)stakes.miss * (100 - chance)) / 100);
}

// What one more morale marker adds to the chance that he breaks.
static int worth_of_marker(const Battle *battle, int target, bool sniper, bool grenade) {
    MoraleInput morale = sangin_morale_input(battle, target);
    bool owes_test = morale.markers > 0 || morale.state != NERVE_STEADY;
    int before =
        owes_test ? clamp_int(sangin_morale_chance(battle->rules, UNHEARD, &morale), 1, 100) : 100;
    morale.markers++;
    morale.sniper |= sniper;
    morale.grenade |= grenade;
    int after = clamp_int(sangin_morale_chance(battle->rules, UNHEARD, &morale), 1, 100);
    return (before - after) * worth_of_failure[morale.state] * profile_of(battle, target)->cost /
           100;
}

static bool counts_for(const Outlook *outlook, int figure) {
    const Battle *battle = outlook->battle;
    return side_for(battle, figure) == outlook->side
               ? can_be_hurt(battle, figure)
               : battle->figures[figure].shown && is_able(battle, figure);
}

// What is left of a blast's harm to a man after his vehicle, if he is in one, has taken its dice.
static int through_vehicle(const Battle *battle, int figure, const Blast *blast, int harm) {
    if (!is_riding(battle, figure)) {
        return harm;
    }
    int dice = blast->zones[ZONE_KILL].damage.count;
    int stopped = transport_of(battle, battle->figures[figure].aboard)->kind->blast_dice;
    return harm * max_int(0, dice - stopped) / max_int(1, dice);
}

static Stakes stakes_of_blast(const Outlook *outlook, int weapon, Point mark) {
    const Battle *battle = outlook->battle;
    const Blast *blast = &battle->rules->blasts.at[battle->rules->weapons.at[weapon].blast];
    Stakes stakes = {0};
    for (int i = 0; i < battle->setting->figures && !stakes.unsafe; i++) {
        if (!counts_for(outlook, i) ||
            !points_within(mark, point_of(battle->play, i), (FURTHEST_HARM - 1) * INCH)) {
            continue;
        }
        Length distance = distance_between(mark, point_of(battle->play, i));
        bool is_friend = side_for(battle, i) == outlook->side;
        const WeaponHarm *harm = &harms_to(battle, i)->weapons[weapon];
        int cost = profile_of(battle, i)->cost * (is_friend ? -FRIEND_COUNTS_TIMES : 1);
        bool is_caught = sangin_zone_at(blast, distance) != ZONE_OUTSIDE;
        int marker = is_caught && !is_friend ? worth_of_marker(battle, i, false, true) : 0;
        stakes.unsafe = is_friend && is_caught;
        stakes.hit +=
            through_vehicle(battle, i, blast, harm->on_mark[distance / INCH]) * cost + marker;
        stakes.miss += through_vehicle(battle, i, blast, harm->astray[distance / INCH]) * cost +
                       (distance == 0 ? marker : marker / 3);
    }
    return stakes;
}

static Stakes stakes_of_shot(const Outlook *outlook, int weapon, bool sniper, int target) {
    const Battle *battle = outlook->battle;
    Length area = battle->rules->weapons.at[weapon].area;
    Stakes stakes = {0};
    int end = area == NONE && is_figure(battle, target) ? target + 1 : battle->setting->figures;
    for (int i = area == NONE ? target : 0; i < end; i++) {
        if (i == target ||
            (counts_for(outlook, i) && are_within(battle->play, target, i, area / 2))) {
            int marker = worth_of_marker(battle, i, sniper, false);
            stakes.unsafe |= side_for(battle, i) == outlook->side && i != outlook->me;
            stakes.hit +=
                harms_to(battle, i)->weapons[weapon].hit *
                    (profile_of(battle, i)->cost + bounty_on(battle->play, outlook->side, i)) +
                marker;
            stakes.miss += marker;
        }
    }
    return stakes;
}

// Each rider adds to it, for what the wreck may do to him and the walk that he then has.
static int worth_of_vehicle(const Battle *battle, int vehicle) {
    PieceList riders;
    sangin_list_riders(battle, vehicle, &riders);
    return transport_of(battle, vehicle)->kind->points + riders.count * WORTH_OF_A_RIDER;
}

static Stakes stakes_of(const Outlook *outlook, int weapon, bool sniper, int target) {
    const Battle *battle = outlook->battle;
    Stakes stakes = battle->rules->weapons.at[weapon].blast != NONE
                        ? stakes_of_blast(outlook, weapon, point_of(battle->play, target))
                        : stakes_of_shot(outlook, weapon, sniper, target);
    if (is_vehicle(battle, target)) {
        stakes.hit +=
            transport_of(battle, target)->harms[weapon] * worth_of_vehicle(battle, target);
    }
    return stakes;
}

// Focus pays when it brings more than another try would. Returns the best worth for each action
// point, and sets `focus` if that needs more of it.
static int weigh_focus(const Outlook *outlook, Stakes stakes, int chance, bool *focus) {
    const struct FocusValues *values = &outlook->battle->rules->focus;
    int most = min_int(values->most - outlook->battle->clock->go.focus, outlook->points - 1);
    int best = worth_at(stakes, chance);
    *focus = false;
    for (int more = 1; more <= most; more++) {
        int worth = worth_at(stakes, chance + more * values->bonus) / (more + 1);
        if (worth > max_int(best, 0)) {
            best = worth;
            *focus = true;
        }
    }
    return best;
}

static bool has_friend_behind(const Outlook *outlook, const Weapon *weapon, int target) {
    if (weapon->backblast.damage.count == 0) {
        return false;
    }
    FOR_SPAN (friend, figures_of(outlook->battle, outlook->side)) {
        if (can_be_hurt(outlook->battle, friend) &&
            sangin_is_behind(outlook->battle, friend, outlook->me, target, &weapon->backblast)) {
            return true;
        }
    }
    return false;
}

static Intent plan_shot(const Outlook *outlook, const Attack *attack, const Contact *contact) {
    const Battle *battle = outlook->battle;
    const Weapon *weapon = &battle->rules->weapons.at[attack->shot.weapon];
    Intent plan = {NO_ACTION, 0, contact->figure, .weapon = weapon};
    if (!are_within(battle->play, outlook->me, contact->figure, weapon->range)) {
        return plan;
    }
    Stakes stakes = stakes_of(outlook, attack->shot.weapon, attack->sniper, contact->figure);
    if (stakes.unsafe || has_friend_behind(outlook, weapon, contact->figure)) {
        return plan;
    }
    if (weapon->rounds != NONE) {
        stakes.hit -= WORTH_OF_A_GRENADE;
        stakes.miss -= WORTH_OF_A_GRENADE;
    }
    ShotInput shot = sangin_shot_input(battle, attack, contact->figure, contact->line);
    bool focus;
    plan.chance = sangin_shot_chance(battle->rules, UNHEARD, &shot);
    plan.worth = weigh_focus(outlook, stakes, plan.chance, &focus);
    plan.action = focus ? action_of(VERB_FOCUS, NONE)
                        : sangin_attack_action(battle, attack->arm, contact->figure);
    return plan;
}

// The shots are worth less for the action points that it will take to spot him.
static Intent put_spotting_first(const Outlook *outlook, Intent shot, const Contact *contact) {
    SpotInput input = sangin_spot_input(outlook->battle, contact->figure, contact->line);
    int chance = sangin_spot_chance(outlook->battle->rules, UNHEARD, &input);
    bool focus;
    int rate = weigh_focus(outlook, (Stakes){.hit = 100}, chance, &focus);
    bool hopeless = !focus && chance <= 0;
    int worth = hopeless ? 0
                         : (int)((int64_t)shot.worth * SHOTS_AFTER_SPOTTING * rate /
                                 (SHOTS_AFTER_SPOTTING * rate + 100));
    return (Intent){focus ? action_of(VERB_FOCUS, NONE)
                          : action_on(VERB_SPOT, NONE, contact->figure),
                    worth, contact->figure, chance};
}

static Intent plan_shot_at_vehicle(const Outlook *outlook, const Attack *attack, int vehicle) {
    const Battle *battle = outlook->battle;
    if (piece_side(battle->game, vehicle) == outlook->side || !is_in_service(battle, vehicle)) {
        return (Intent){NO_ACTION};
    }
    Contact contact = {vehicle, line_between(battle, outlook->me, vehicle)};
    return contact.line.blocked ? (Intent){NO_ACTION} : plan_shot(outlook, attack, &contact);
}

Intent sangin_plan_attack(const Outlook *outlook) {
    const Battle *battle = outlook->battle;
    Intent best = {NO_ACTION};
    bool has_targets = outlook->contacts.count > 0 || battle->setting->wheels;
    for (int arm = 0; arm < profile_of(battle, outlook->me)->weapons.count && has_targets; arm++) {
        if (!sangin_is_ready(battle, arm) || battle->clock->go.duty != NONE) {
            continue;
        }
        Attack attack = sangin_attack_with(battle, arm);
        EACH (contact, outlook->contacts) {
            Intent plan = plan_shot(outlook, &attack, contact);
            if (plan.worth > best.worth && !has_spotted(battle, outlook->me, contact->figure)) {
                plan = put_spotting_first(outlook, plan, contact);
            }
            best = plan.worth > best.worth ? plan : best;
        }
        FOR_SPAN (vehicle, battle->setting->vehicles) {
            Intent plan = plan_shot_at_vehicle(outlook, &attack, vehicle);
            best = plan.worth > best.worth ? plan : best;
        }
    }
    return best;
}

Action sangin_explain_attack(const Outlook *outlook, const Intent *plan) {
    const char *target = name_of(outlook->battle, plan->target);
    int verb = plan->action.verb;
    int chance = clamp_int(plan->chance, verb != VERB_SPOT, 100);
    if (verb == VERB_FOCUS) {
        return BECAUSE(outlook, plan->action,
                       "takes care over %s: one good try is worth more than two poor ones.",
                       target);
    }
    if (verb == VERB_SPOT) {
        return BECAUSE(outlook, plan->action, "must spot %s (%d%%) before he can shoot.", target,
                       chance);
    }
    if (plan->weapon->blast != NONE) {
        const char *blast = outlook->battle->rules->blasts.at[plan->weapon->blast].name;
        return BECAUSE(outlook, plan->action,
                       "uses %s %s on %s (%d%%), with no friend in the blast.", word_article(blast),
                       word_aloud(blast).text, target, chance);
    }
    if (chance < 15 && is_figure(outlook->battle, plan->target)) {
        return BECAUSE(outlook, plan->action, "fires to keep %s's head down; a hit is only %d%%.",
                       target, chance);
    }
    return BECAUSE(outlook, plan->action, "has his best shot at %s (%d%%).", target, chance);
}

// A running man will be gone before the support comes.
Action sangin_plan_call(const Outlook *outlook) {
    const Battle *battle = outlook->battle;
    Action best = NO_ACTION;
    int best_worth = WORTH_OF_A_MISSION;
    if (!profile_of(battle, outlook->me)->plan->radio ||
        outlook->points < battle->rules->costs.call || battle->clock->go.duty != NONE) {
        return best;
    }
    int time_left = turn_limit(battle->game) * battle->rules->sequence.phases - clock_time(battle);
    for (int i = 0; i < battle->setting->assets.count; i++) {
        const SupportKind *kind = battle->setting->assets.at[i].kind;
        if (battle->setting->assets.at[i].side != outlook->side || !sangin_is_on_call(battle, i) ||
            kind->delay > time_left) {
            continue;
        }
        EACH (contact, outlook->contacts) {
            if (!has_spotted(battle, outlook->me, contact->figure) ||
                battle->figures[contact->figure].running) {
                continue;
            }
            Stakes stakes = stakes_of(outlook, kind->weapon, kind->sniper, contact->figure);
            int worth = stakes.unsafe ? 0 : worth_at(stakes, kind->skill);
            if (worth > best_worth) {
                best_worth = worth;
                best = action_on(VERB_CALL, NONE, contact->figure);
                best.option = i;
            }
        }
    }
    return is_an_action(best)
               ? BECAUSE(outlook, best, "calls %s onto %s, well clear of his friends.",
                         battle->setting->assets.at[best.option].plan->name,
                         name_of(battle, best.target))
               : best;
}
