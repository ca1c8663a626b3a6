#include "rules/popup/procedures.h"

// Sequence

typedef struct TurnResult {
    int cycles, elapsed;
} TurnResult;

int popup_spend_time(const Values *rules, Dice *dice, int elapsed) {
    elapsed += dice_sum(dice, "time", rules->turn.die);
    DICE_OUTCOME(dice, &rules->turn.length, "%d of %d spent%s", elapsed, rules->turn.length,
                 popup_turn_is_over(rules, elapsed) ? ", so this is the turn's last cycle" : "");
    return elapsed;
}

static void pass_cycle(Dice *dice, const void *rules, int index, void *carry) {
    TurnResult *turn = carry;
    if (!popup_turn_is_over(rules, turn->elapsed)) {
        *turn = (TurnResult){index + 1, popup_spend_time(rules, dice, turn->elapsed)};
    }
}

static TurnResult turn(const Values *rules, Dice *dice) {
    TurnResult result = {0};
    dice_repeat(dice, rules->turn.length + 1, pass_cycle, rules, &result, sizeof result);
    return result;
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

typedef struct FireInput {
    int men;
    bool machine_gun, cover;
} FireInput;

typedef struct FireResult {
    int chance;
    bool hit;
} FireResult;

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

static FireResult fire(const Values *rules, Dice *dice, const FireInput *in) {
    return fire_as(rules, dice, in, "fire");
}

typedef struct DecideInput {
    int own_men, enemy_men, own_losses, enemy_losses;
} DecideInput;

typedef struct DecideResult {
    int own_score, enemy_score;
    Victor winner;
} DecideResult;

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

static DecideResult decide(const Values *rules, Dice *dice, const DecideInput *in) {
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

static FightResult firefight(const Values *rules, Dice *dice, const FirefightInput *in) {
    Fight fight = {.cover = in->cover, .enemy_first = in->enemy_first};
    for (int i = 0; i < in->own.count; i++) {
        fight.own.at[fight.own.count++] = (Fighter){in->own.at[i], false, UMPIRE};
    }
    for (int i = 0; i < in->enemy.count; i++) {
        fight.enemy.at[fight.enemy.count++] =
            (Fighter){in->enemy.at[i], i < in->machine_guns, UMPIRE};
    }
    return popup_fight(rules, dice, &fight);
}

static const char *vet_firefight(const void *values, const void *input) {
    (void)values;
    const FirefightInput *in = input;
    return in->machine_guns > in->enemy.count ? "there are more machine guns than enemy squads"
                                              : NULL;
}

// The procedures as `resolve` and `odds` see them.

static const Field turn_result[] = {
    FIELD(TurnResult, cycles, AS_ANY_INT, .help = "cycles in the turn"),
    FIELD(TurnResult, elapsed, AS_ANY_INT, .help = "the time spent"),
};
static const Field rough_result[] = {
    FIELD(RoughResult, entered, AS_BOOL, .help = "the command gets in"),
};
static const Field encounter_input[] = {
    FIELD(EncounterInput, roster, AS_INT(0, MOST_SQUADS), .fallback = "10",
          .help = "enemy squads left"),
};
static const Field encounter_result[] = {
    FIELD(Encounter, squads, AS_ANY_INT, .help = "enemy squads present"),
    FIELD(Encounter, first_squad, AS_ANY_INT, .optional = true, .help = "its place on the roster"),
    FIELD(Encounter, second_squad, AS_ANY_INT, .optional = true, .help = "its place on the roster"),
    FIELD(Encounter, machine_guns, AS_ANY_INT, .help = "machine guns between them"),
    FIELD(Encounter, enemy_first, AS_BOOL, .help = "the enemy fires first"),
};
static const Field fire_input[] = {
    FIELD(FireInput, men, AS_INT(1, MOST_MEN), .help = "men in the squad"),
    FIELD(FireInput, machine_gun, AS_BOOL, .help = "it has a machine gun"),
    FIELD(FireInput, cover, AS_BOOL, .help = "the target is in cover"),
};
static const Field fire_result[] = {
    FIELD(FireResult, chance, AS_ANY_INT, .help = "the percentile chance"),
    FIELD(FireResult, hit, AS_BOOL, .help = "it causes a casualty"),
};
static const Field decide_input[] = {
    FIELD(DecideInput, own_men, AS_INT(0, 2 * MOST_MEN), .help = "raiders still standing"),
    FIELD(DecideInput, enemy_men, AS_INT(0, 2 * MOST_MEN), .help = "enemies still standing"),
    FIELD(DecideInput, own_losses, AS_INT(0, 2 * MOST_MEN), .fallback = "0", .help = "raiders hit"),
    FIELD(DecideInput, enemy_losses, AS_INT(0, 2 * MOST_MEN), .fallback = "0",
          .help = "enemies hit"),
};
static const Field decide_result[] = {
    FIELD(DecideResult, own_score, AS_ANY_INT, .optional = true, .help = "the raiders' score"),
    FIELD(DecideResult, enemy_score, AS_ANY_INT, .optional = true, .help = "the enemy's score"),
    FIELD(DecideResult, winner, AS_WORD(popup_victor_words), .help = "who holds the ground"),
};
static const Field firefight_input[] = {
    SHORT_LIST_FIELD(FirefightInput, own, AS_INT(0, MOST_MEN), .fewest = 1,
                     .help = "men in each raiding squad"),
    SHORT_LIST_FIELD(FirefightInput, enemy, AS_INT(0, MOST_MEN), .fewest = 1,
                     .help = "men in each enemy squad"),
    FIELD(FirefightInput, machine_guns, AS_INT(0, MOST_IN_FIGHT), .fallback = "0",
          .help = "carried by the first enemy squads"),
    FIELD(FirefightInput, cover, AS_BOOL, .help = "the raiders are inside the site"),
    FIELD(FirefightInput, enemy_first, AS_BOOL, .help = "the enemy fires first"),
};
static const Field firefight_result[] = {
    FIELD(FightResult, own_losses, AS_ANY_INT, .help = "raiders hit"),
    FIELD(FightResult, enemy_losses, AS_ANY_INT, .help = "enemies hit"),
    FIELD(FightResult, winner, AS_WORD(popup_victor_words), .help = "who holds the ground"),
};
static const Field wound_result[] = {
    FIELD(WoundResult, fate, AS_WORD(popup_fate_words), .help = "what becomes of him"),
};

PROCEDURE_WITHOUT_INPUT(popup_turn_procedure, turn, "popup.turn", "how many cycles a turn lasts",
                        RECORD_OF(TurnResult, turn_result));

PROCEDURE_WITHOUT_INPUT(popup_rough_procedure, popup_rough, "popup.rough", "entering a rough site",
                        RECORD_OF(RoughResult, rough_result));

PROCEDURE(popup_encounter_procedure, popup_encounter, "popup.encounter", "who is waiting at a site",
          "roster=10", RECORD_OF(EncounterInput, encounter_input),
          RECORD_OF(Encounter, encounter_result));

PROCEDURE(popup_fire_procedure, fire, "popup.fire", "one squad's fire", "men=5 cover",
          RECORD_OF(FireInput, fire_input), RECORD_OF(FireResult, fire_result));

PROCEDURE(popup_decide_procedure, decide, "popup.decide", "who wins, once both sides have fired",
          "own_men=4 enemy_men=9 own_losses=1", RECORD_OF(DecideInput, decide_input),
          RECORD_OF(DecideResult, decide_result));

PROCEDURE(popup_firefight_procedure, firefight, "popup.firefight",
          "a whole firefight, from the first shot to the winner",
          "own=5,5 enemy=6 machine_guns=1 cover", RECORD_OF(FirefightInput, firefight_input),
          RECORD_OF(FightResult, firefight_result), .vet = vet_firefight);

PROCEDURE_WITHOUT_INPUT(popup_wound_procedure, popup_wound, "popup.wound",
                        "a casualty's fate at the end of the turn",
                        RECORD_OF(WoundResult, wound_result));

const Procedure *const popup_procedures[] = {&popup_turn_procedure,      &popup_rough_procedure,
                                             &popup_encounter_procedure, &popup_fire_procedure,
                                             &popup_decide_procedure,    &popup_firefight_procedure,
                                             &popup_wound_procedure,     NULL};
