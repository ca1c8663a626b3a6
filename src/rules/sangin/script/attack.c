// What the scripted player thinks an attack is worth.
#include "game/odds.h"
#include "rules/sangin/script/outlook.h"

enum { FURTHEST_HARM = 40 }; // inches from the mark

// In percent of a man's cost: a wound of each degree, and a failed morale test for each Nerve.
enum { WORTH_OF_A_DEGREE = 22 };
static const int worth_of_failure[] = {30, 55, 100};

enum {
    FRIEND_COUNTS_TIMES = 4,
    SHOTS_AFTER_SPOTTING = 4,
    WORTH_OF_A_GRENADE = 300,
    WORTH_OF_A_MISSION = 400
};

// The share of his cost that a weapon takes off a man, in percent, without armour and with it.
typedef struct Harms {
    int hit[2];
    int on_mark[2][FURTHEST_HARM], astray[2][FURTHEST_HARM]; // of a blast, by inches from the mark
} Harms;

static int harm_of(const Procedure *procedure, const Values *rules, const void *input) {
    return min_int(
        100, (int)(odds_mean(procedure, rules, input, "wound") * WORTH_OF_A_DEGREE / CERTAIN));
}

// A miss is taken to land on one of three rings: at the mean scatter, and either side of it.
static void weigh_blast(const Values *rules, const Weapon *weapon, bool armour, Harms *harms) {
    const Blast *blast = &rules->blasts.at[weapon->blast];
    int by_zone[ZONE_OUTSIDE + 1] = {0};
    for (int zone = 0; zone < ZONE_OUTSIDE; zone++) {
        BlastInput input = {blast->zones[zone].across / 2, false, armour, weapon->blast};
        by_zone[zone] = harm_of(&sangin_blast_procedure, rules, &input);
    }
    Handful scatter = weapon->scatter.count > 0 ? weapon->scatter : rules->scatter.inches;
    Length mean = clamp_int(scatter.count * (scatter.sides + 1) / 2 + scatter.plus, 0, 200) * INCH;
    for (int inches = 0; inches < FURTHEST_HARM; inches++) {
        int sum = 0;
        int landings = 0;
        for (Bearing bearing = 15; bearing < 180; bearing += 30) {
            for (int ring = 1; ring <= 3; ring++, landings++) {
                Point landing = point_on_bearing((Point){0, 0}, bearing, mean * ring / 2);
                sum += by_zone[sangin_zone_at(
                    blast, distance_between(landing, (Point){0, inches * INCH}))];
            }
        }
        harms->on_mark[armour][inches] = by_zone[sangin_zone_at(blast, inches * INCH)];
        harms->astray[armour][inches] = sum / landings;
    }
}

const Harms *sangin_weigh_weapons(const Values *rules, Arena *arena) {
    Harms *harms = ARENA_NEW(arena, Harms, rules->weapons.count);
    for (int weapon = 0; weapon < rules->weapons.count; weapon++) {
        for (int armour = 0; armour < 2; armour++) {
            if (rules->weapons.at[weapon].blast != NONE) {
                weigh_blast(rules, &rules->weapons.at[weapon], armour, &harms[weapon]);
            } else {
                ShotInput sure = {.skill = 100, .weapon = weapon, .armour = armour};
                harms[weapon].hit[armour] = harm_of(&sangin_shot_procedure, rules, &sure);
            }
        }
    }
    return harms;
}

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

static Stakes stakes_of_blast(const Outlook *outlook, int weapon, Point mark) {
    const Battle *battle = outlook->battle;
    const Harms *harms = &battle->setting->harms[weapon];
    const Blast *blast = &battle->rules->blasts.at[battle->rules->weapons.at[weapon].blast];
    Stakes stakes = {0};
    for (int i = 0; i < battle->setting->figures && !stakes.unsafe; i++) {
        if (!counts_for(outlook, i) ||
            !points_within(mark, point_of(battle->play, i), (FURTHEST_HARM - 1) * INCH)) {
            continue;
        }
        Length distance = distance_between(mark, point_of(battle->play, i));
        bool is_friend = side_for(battle, i) == outlook->side;
        bool armour = profile_of(battle, i)->plan->armour;
        int cost = profile_of(battle, i)->cost * (is_friend ? -FRIEND_COUNTS_TIMES : 1);
        bool is_caught = sangin_zone_at(blast, distance) != ZONE_OUTSIDE;
        int marker = is_caught && !is_friend ? worth_of_marker(battle, i, false, true) : 0;
        stakes.unsafe = is_friend && is_caught;
        stakes.hit += harms->on_mark[armour][distance / INCH] * cost + marker;
        stakes.miss +=
            harms->astray[armour][distance / INCH] * cost + (distance == 0 ? marker : marker / 3);
    }
    return stakes;
}

static Stakes stakes_of_shot(const Outlook *outlook, int weapon, bool sniper, int target) {
    const Battle *battle = outlook->battle;
    Length area = battle->rules->weapons.at[weapon].area;
    Stakes stakes = {0};
    int end = area == NONE ? target + 1 : battle->setting->figures;
    for (int i = area == NONE ? target : 0; i < end; i++) {
        if (i == target ||
            (counts_for(outlook, i) && are_within(battle->play, target, i, area / 2))) {
            int marker = worth_of_marker(battle, i, sniper, false);
            stakes.unsafe |= side_for(battle, i) == outlook->side && i != outlook->me;
            stakes.hit += battle->setting->harms[weapon].hit[profile_of(battle, i)->plan->armour] *
                              profile_of(battle, i)->cost +
                          marker;
            stakes.miss += marker;
        }
    }
    return stakes;
}

static Stakes stakes_of(const Outlook *outlook, int weapon, bool sniper, int target) {
    return outlook->battle->rules->weapons.at[weapon].blast != NONE
               ? stakes_of_blast(outlook, weapon, point_of(outlook->battle->play, target))
               : stakes_of_shot(outlook, weapon, sniper, target);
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

static Intent plan_shot(const Outlook *outlook, const Attack *attack, const Contact *contact) {
    const Battle *battle = outlook->battle;
    const Weapon *weapon = &battle->rules->weapons.at[attack->shot.weapon];
    Intent plan = {NO_ACTION, 0, contact->figure};
    if (!are_within(battle->play, outlook->me, contact->figure, weapon->range)) {
        return plan;
    }
    Stakes stakes = stakes_of(outlook, attack->shot.weapon, attack->sniper, contact->figure);
    if (stakes.unsafe) {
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

Intent sangin_plan_attack(const Outlook *outlook) {
    const Battle *battle = outlook->battle;
    Intent best = {NO_ACTION};
    for (int arm = 0;
         arm < profile_of(battle, outlook->me)->weapons.count && outlook->contacts.count > 0;
         arm++) {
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
    int weapon = plan->action.option;
    if (verb == VERB_THROW ||
        (weapon != NONE && outlook->battle->rules->weapons.at[weapon].blast != NONE)) {
        return BECAUSE(outlook, plan->action,
                       "uses a grenade on %s (%d%%), with no friend in the blast.", target, chance);
    }
    if (chance < 15) {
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
