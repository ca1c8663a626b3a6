// The procedures as `resolve` and `odds` see them.
#include "rules/popup/procedures.h"

typedef struct TurnResult {
    int cycles, elapsed;
} TurnResult;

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

// The first squads carry the machine guns.
static Fighters fighters_of(const int *men, int squads, int machine_guns) {
    Fighters fighters = {squads};
    for (int i = 0; i < squads; i++) {
        fighters.at[i] = (Fighter){men[i], i < machine_guns, UMPIRE};
    }
    return fighters;
}

static FightResult firefight(const Values *rules, Dice *dice, const FirefightInput *in) {
    Fight fight = {fighters_of(in->own.at, in->own.count, 0),
                   fighters_of(in->enemy.at, in->enemy.count, in->machine_guns), in->cover,
                   in->enemy_first};
    return popup_fight(rules, dice, &fight);
}

static const char *vet_firefight(const void *values, const void *input) {
    (void)values;
    const FirefightInput *in = input;
    return in->machine_guns > in->enemy.count ? "there are more machine guns than enemy squads"
                                              : NULL;
}

static FightResult assault(const Values *rules, Dice *dice, const Assault *in) {
    Fight fight = {fighters_of(in->own.at, in->own.count, in->own_machine_guns),
                   fighters_of(in->enemy.at, in->enemy.count, in->machine_guns),
                   .cover = !in->rough || popup_rough(rules, dice).entered};
    return popup_fight(rules, dice, &fight);
}

static const char *vet_assault(const void *values, const void *input) {
    (void)values;
    const Assault *in = input;
    return in->machine_guns > in->enemy.count || in->own_machine_guns > in->own.count
               ? "a side has more machine guns than squads"
               : NULL;
}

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
static const Field assault_input[] = {
    SHORT_LIST_FIELD(Assault, own, AS_INT(0, MOST_MEN), .fewest = 1,
                     .help = "men in each raiding squad"),
    SHORT_LIST_FIELD(Assault, enemy, AS_INT(0, MOST_MEN), .fewest = 1,
                     .help = "men in each squad that holds the site"),
    FIELD(Assault, own_machine_guns, AS_INT(0, MOST_IN_FIGHT), .fallback = "0",
          .help = "carried by the first raiding squads"),
    FIELD(Assault, machine_guns, AS_INT(0, MOST_IN_FIGHT), .fallback = "0",
          .help = "carried by the first enemy squads"),
    FIELD(Assault, rough, AS_BOOL, .help = "the raiders may fail to get into cover"),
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

PROCEDURE(popup_fire_procedure, popup_fire, "popup.fire", "one squad's fire", "men=5 cover",
          RECORD_OF(FireInput, fire_input), RECORD_OF(FireResult, fire_result));

PROCEDURE(popup_decide_procedure, popup_decide, "popup.decide",
          "who wins, once both sides have fired", "own_men=4 enemy_men=9 own_losses=1",
          RECORD_OF(DecideInput, decide_input), RECORD_OF(DecideResult, decide_result));

PROCEDURE(popup_firefight_procedure, firefight, "popup.firefight",
          "a whole firefight, from the first shot to the winner",
          "own=5,5 enemy=6 machine_guns=1 cover", RECORD_OF(FirefightInput, firefight_input),
          RECORD_OF(FightResult, firefight_result), .vet = vet_firefight);

PROCEDURE(popup_assault_procedure, assault, "popup.assault",
          "going for a site where the enemy has stayed", "own=5,4 enemy=5 machine_guns=1 rough",
          RECORD_OF(Assault, assault_input), RECORD_OF(FightResult, firefight_result),
          .vet = vet_assault);

PROCEDURE_WITHOUT_INPUT(popup_wound_procedure, popup_wound, "popup.wound",
                        "a casualty's fate at the end of the turn",
                        RECORD_OF(WoundResult, wound_result));

const Procedure *const popup_procedures[] = {
    &popup_turn_procedure,    &popup_rough_procedure,  &popup_encounter_procedure,
    &popup_fire_procedure,    &popup_decide_procedure, &popup_firefight_procedure,
    &popup_assault_procedure, &popup_wound_procedure,  NULL};
