#include "rules/popup/procedures.h"

// Sequence

int popup_spend_time(const Values *rules, Dice *dice, int elapsed) {
    elapsed += dice_sum(dice, "time", rules->turn.die);
    DICE_OUTCOME(dice, &rules->turn.length, "%d of %d spent%s", elapsed, rules->turn.length,
                 popup_turn_is_over(rules, elapsed) ? ", so this is the turn's last cycle" : "");
    return elapsed;
}

RoughResult popup_rough(const Values *rules, Dice *dice) {
    bool entered = dice_test_rule(dice, "rough going", &rules->movement.rough);
    DICE_OUTCOME(dice, NULL, entered ? "gets in" : "stops at the edge");
    return (RoughResult){entered};
}

WoundResult popup_wound(const Values *rules, Dice *dice) {
    Diagnosis fate =
        (Diagnosis)dice_row(dice, "casualty", handful_of(1, 100), 0, BANDS(rules->wound));
    DICE_OUTCOME(dice, &rules->wound[fate], "%s", popup_fate_words[fate]);
    return (WoundResult){fate};
}

// Encounter

void popup_arm(const Values *rules, Dice *dice, Encounter *encounter) {
    for (int squad = 0; squad < encounter->squads; squad++) {
        const char *label = squad == 0 ? "machine gun" : "second squad's machine gun";
        encounter->has_gun[squad] = dice_test_rule(dice, label, &rules->encounter.machine_gun);
        encounter->machine_guns += encounter->has_gun[squad];
    }
    encounter->enemy_first =
        dice_test_rule(dice, "enemy fires first", &rules->encounter.enemy_first);
}

Encounter popup_encounter(const Values *rules, Dice *dice, const EncounterInput *input) {
    Encounter encounter = {.first_squad = NONE, .second_squad = NONE};
    int roster = input->roster;
    if (roster == 0 || !dice_test_rule(dice, "enemy present", &rules->encounter.present)) {
        return encounter;
    }
    encounter.squads = 1;
    encounter.first_squad = roster > 1 ? dice_die(dice, "which squad", roster) : 1;
    if (roster > 1 && dice_test_rule(dice, "second squad", &rules->encounter.second)) {
        encounter.squads = 2;
        encounter.second_squad = dice_die(dice, "which second squad", roster);
        if (encounter.second_squad == encounter.first_squad) {
            encounter.second_squad = encounter.first_squad % roster + 1;
            DICE_OUTCOME(dice, NULL, "already here, so the next on the roster [R]");
        }
    }
    popup_arm(rules, dice, &encounter);
    return encounter;
}

// Firefight

static FireResult fire_as(const Values *rules, Dice *dice, const FireInput *in, const char *label) {
    int chance = dice_modifier(dice, true, &rules->fire.base, "");
    chance += DICE_TERM(dice, in->men * rules->fire.per_man, &rules->fire.per_man, "for %d %s",
                        in->men, plural(in->men, "man", "men"));
    chance += dice_modifier(dice, in->machine_gun, &rules->fire.machine_gun, "machine gun");
    chance += dice_modifier(dice, in->cover, &rules->fire.cover, "cover");
    bool hit = dice_test(dice, label, chance);
    DICE_OUTCOME(dice, NULL, hit ? "hit" : "miss");
    return (FireResult){chance, hit};
}

FireResult popup_fire(const Values *rules, Dice *dice, const FireInput *in) {
    return fire_as(rules, dice, in, "fire");
}

static int score(const Values *rules, Dice *dice, const char *label, int standing, int caused) {
    int total = dice_sum(dice, label, rules->decide.die) * (standing + caused);
    DICE_OUTCOME(dice, NULL, "times (%d standing + %d %s caused) = %d", standing, caused,
                 plural(caused, "casualty", "casualties"), total);
    return total;
}

static DecideResult decide_by(const Values *rules, Dice *dice, const DecideInput *in,
                              int own_thrower, int enemy_thrower) {
    if (in->own_men == 0 || in->enemy_men == 0) {
        return (DecideResult){NONE, NONE, in->own_men > 0 ? VICTOR_OWN : VICTOR_ENEMY};
    }
    dice_hand_to(dice, own_thrower);
    int own = score(rules, dice, "raiders' score", in->own_men, in->enemy_losses);
    dice_hand_to(dice, enemy_thrower);
    int enemy = score(rules, dice, "enemy's score", in->enemy_men, in->own_losses);
    if (own == enemy) {
        DICE_OUTCOME(dice, &rules->decide.tie, "A tie goes to the %s",
                     rules->decide.tie == VICTOR_OWN ? "raiders" : "enemy");
        return (DecideResult){own, enemy, rules->decide.tie};
    }
    return (DecideResult){own, enemy, own > enemy ? VICTOR_OWN : VICTOR_ENEMY};
}

DecideResult popup_decide(const Values *rules, Dice *dice, const DecideInput *in) {
    return decide_by(rules, dice, in, UMPIRE, UMPIRE);
}

static int men_in(const Fighters *squads) {
    return squads->at[0].men + (squads->count > 1 ? squads->at[1].men : 0);
}

// The labels tell squads apart where they have no names.
static int volley(const Values *rules, Dice *dice, const Fighters *squads, bool at_cover,
                  const char *const labels[MOST_IN_FIGHT]) {
    int hits = 0;
    for (int i = 0; i < min_int(squads->count, MOST_IN_FIGHT); i++) {
        const Fighter *squad = &squads->at[i];
        if (squad->men > 0) {
            FireInput input = {squad->men, squad->machine_gun, at_cover};
            dice_hand_to(dice, squad->thrower);
            hits += fire_as(rules, dice, &input, squad->thrower == UMPIRE ? labels[i] : "fire").hit;
        }
    }
    return hits;
}

// Each casualty falls on the largest squad, the earlier one on a tie.
static int take_casualties(Fighters *squads, int hits) {
    int losses = min_int(hits, men_in(squads));
    for (int i = 0; i < losses; i++) {
        squads->at[squads->count > 1 && squads->at[1].men > squads->at[0].men].men--;
    }
    return losses;
}

FightResult popup_fight(const Values *rules, Dice *dice, Fight *fight) {
    static const char *const enemy_labels[] = {"enemy squad's fire", "second enemy squad's fire"};
    static const char *const own_labels[] = {"own squad's fire", "second own squad's fire"};
    Fighters own_at_start = fight->own;
    int own_losses = take_casualties(
        &fight->own, volley(rules, dice, &fight->enemy, fight->cover, enemy_labels));
    const Fighters *replying = fight->enemy_first ? &fight->own : &own_at_start;
    int enemy_losses =
        take_casualties(&fight->enemy, volley(rules, dice, replying, true, own_labels));

    DecideInput left = {men_in(&fight->own), men_in(&fight->enemy), own_losses, enemy_losses};
    Victor winner =
        decide_by(rules, dice, &left, fight->own.at[0].thrower, fight->enemy.at[0].thrower).winner;
    return (FightResult){own_losses, enemy_losses, winner};
}
