// The procedures as `resolve` and `odds` see them.
#include "rules/vietnam/procedures.h"

static const char *const fate_words[] = {"dead", "wounded", NULL};

#define FLAG(Type, member, about) FIELD(Type, member, AS_BOOL, .help = (about))
#define COUNT(Type, member, about) FIELD(Type, member, AS_ANY_INT, .help = (about))
#define SCORE(Type) COUNT(Type, score, "the throw, with its modifiers")
#define TYPE(Input) FIELD(Input, type, AS_WORD(vietnam_type_words), .help = "the unit's type")
#define RANGE(Input) FIELD(Input, range, AS_DECIMAL(0, 100000 * WHOLE), .help = "in metres")
#define COUNTERS(Input) \
    FIELD(Input, counters, AS_INT(0, 1000), .fallback = "0", .help = "its fire effect counters")
#define AS_ANY_DECIMAL AS_DECIMAL(INT_MIN, INT_MAX)

static const Field motivate_input[] = {
    TYPE(MotivateInput),
    FLAG(MotivateInput, vehicle, "it is a vehicle"),
    FLAG(MotivateInput, commander_near, "the commanding officer is near, and in sight"),
    FLAG(MotivateInput, communicated, "it was communicated with last turn"),
    FLAG(MotivateInput, pinned, "it is pinned"),
    FLAG(MotivateInput, panicking, "it is panicking"),
    FLAG(MotivateInput, no_leader, "it has no leader of its own"),
    FIELD(MotivateInput, handicap, AS_INT(-100, 100), .fallback = "0", .help = "added to the die"),
};
static const Field motivate_result[] = {
    SCORE(MotivateResult),
    COUNT(MotivateResult, needed, "what its type must reach"),
    FLAG(MotivateResult, motivated, "it does as it is told"),
};
static const Field move_input[] = {FLAG(MoveInput, bad_going, "the going is bad")};
static const Field move_result[] = {COUNT(MoveResult, inches, "how far it may go")};

static const Field fire_input[] = {
    FIELD(FireInput, points, AS_INT(1, 1000000), .help = "the fire factors that bear, added up"),
    TYPE(FireInput),
    RANGE(FireInput),
    FIELD(FireInput, target, AS_WORD(vietnam_posture_words), .help = "what the target is doing"),
    FIELD(FireInput, activity, AS_WORD(vietnam_control_words), .fallback = "watch",
          .help = "what the firers are doing"),
    FLAG(FireInput, veteran, "the firers are veterans"),
    FLAG(FireInput, unspotted, "it is reconnaissance by fire"),
    FLAG(FireInput, sniper, "the firer is a sniper"),
    FIELD(FireInput, handicap, AS_INT(-100, 100), .fallback = "0", .help = "added to the row"),
};
static const Field fire_result[] = {
    COUNT(FireResult, row, "the row of the fire chart, after the shifts"),
    COUNT(FireResult, chance, "the percentile chance"),
    COUNT(FireResult, hits, "hits scored"),
    COUNT(FireResult, counters, "fire effect counters on the target"),
};
static const Field hits_input[] = {
    FIELD(HitsInput, men, AS_INT(0, 1000), .help = "men in the unit"),
    FIELD(HitsInput, hits, AS_INT(0, 1000), .help = "hits to place"),
};
static const Field hits_result[] = {
    COUNT(HitsResult, casualties, "men who are hit"),
    FIELD(HitsResult, first_hit, AS_ANY_INT, .optional = true, .help = "the first one's place"),
    COUNT(HitsResult, passed_on, "hits left for units behind"),
};

static const Field reaction_input[] = {
    FIELD(ReactionInput, officer, AS_WORD(vietnam_officer_words), .fallback = "junior",
          .help = "the officer with the unit"),
    FLAG(ReactionInput, veteran, "they are veterans"),
    FLAG(ReactionInput, trench, "they are in a trench"),
    COUNTERS(ReactionInput),
};
static const Field reaction_result[] = {
    SCORE(ReactionResult),
    FIELD(ReactionResult, reaction, AS_WORD(vietnam_reaction_words), .help = "what it does"),
};
static const Field melee_input[] = {
    FIELD_CALLED("attackers", MeleeInput, men[ATTACKER], AS_INT(1, 1000), .help = "attacking men"),
    FIELD_CALLED("defenders", MeleeInput, men[DEFENDER], AS_INT(1, 1000), .help = "defending men"),
    FIELD_CALLED("attacker_rifles", MeleeInput, rifles[ATTACKER], AS_INT(0, 1000), .fallback = "0",
                 .help = "attackers who have assault rifles"),
    FIELD_CALLED("defender_rifles", MeleeInput, rifles[DEFENDER], AS_INT(0, 1000), .fallback = "0",
                 .help = "defenders who have assault rifles"),
    FIELD_CALLED("attacker_veteran", MeleeInput, veteran[ATTACKER], AS_BOOL,
                 .help = "the attackers are veterans"),
    FIELD_CALLED("defender_veteran", MeleeInput, veteran[DEFENDER], AS_BOOL,
                 .help = "the defenders are veterans"),
    FLAG(MeleeInput, trench, "the defenders are in a trench"),
};
static const Field melee_result[] = {
    FIELD_CALLED("attacker_score", MeleeResult, score[ATTACKER], AS_ANY_DECIMAL,
                 .help = "the attackers' throw times their value"),
    FIELD_CALLED("defender_score", MeleeResult, score[DEFENDER], AS_ANY_DECIMAL,
                 .help = "the defenders' throw times their value"),
    FIELD(MeleeResult, winner, AS_WORD(vietnam_role_words), .help = "who holds the position"),
    FIELD_CALLED("attacker_losses", MeleeResult, losses[ATTACKER], AS_ANY_INT,
                 .help = "attackers hit"),
    FIELD_CALLED("defender_losses", MeleeResult, losses[DEFENDER], AS_ANY_INT,
                 .help = "defenders hit"),
};
static const Field determination_input[] = {
    FLAG(DeterminationInput, veteran, "they are veterans"),
    FLAG(DeterminationInput, heavy_casualties, "they have had heavy casualties"),
    FLAG(DeterminationInput, no_officer, "they have no officer"),
};
static const Field determination_result[] = {
    SCORE(DeterminationResult),
    FIELD(DeterminationResult, decision, AS_WORD(vietnam_decision_words), .help = "what they do"),
};

static const Field anti_tank_input[] = {
    FIELD(AntiTankInput, factor, AS_INT(-100, 100), .help = "the weapon's factor against armour"),
    RANGE(AntiTankInput),
    FIELD(AntiTankInput, armour, AS_WORD(vietnam_armour_words), .fallback = "light",
          .help = "the target's armour"),
    FLAG(AntiTankInput, flank, "the shot is at the flank or rear"),
    FLAG(AntiTankInput, flying, "the target is a helicopter in full flight"),
};
static const Field anti_tank_result[] = {
    SCORE(AntiTankResult),
    FLAG(AntiTankResult, knocked_out, "the vehicle is knocked out"),
};

static const Field artillery_input[] = {
    FLAG(ArtilleryInput, repeat, "the last request was refused"),
    FLAG(ArtilleryInput, observer, "a forward observer asks"),
    FLAG(ArtilleryInput, militia, "militia ask"),
    FLAG(ArtilleryInput, panicking, "the caller is panicking"),
};
static const Field artillery_result[] = {
    FLAG(SupportResult, granted, "the request is granted"),
    FIELD(SupportResult, delay, AS_ANY_INT, .optional = true, .help = "turns until the fire lands"),
};
static const Field air_input[] = {
    FLAG(AirInput, veteran_officer, "a veteran officer calls"),
    FLAG(AirInput, elite, "the unit is elite"),
    FLAG(AirInput, pinned, "the unit is pinned"),
};
static const Field air_result[] = {
    SCORE(SupportResult),
    FLAG(SupportResult, granted, "the call is granted"),
    FIELD(SupportResult, delay, AS_ANY_INT, .optional = true,
          .help = "turns until the aircraft comes"),
};
static const Field accuracy_input[] = {
    FLAG(AccuracyInput, registered, "the target was registered"),
    FLAG(AccuracyInput, aircraft, "it is an air strike"),
};
static const Field accuracy_result[] = {
    FLAG(AccuracyResult, on_target, "it lands where it was aimed"),
    FIELD(AccuracyResult, direction, AS_WORD(vietnam_deviation_words), .optional = true,
          .help = "the way in which it misses"),
    FIELD(AccuracyResult, inches, AS_ANY_DECIMAL, .help = "by how far"),
};
static const Field barrage_input[] = {
    FIELD(BarrageInput, men, AS_INT(0, 1000), .help = "figures in the area"),
    FIELD(BarrageInput, protection, AS_WORD(vietnam_protection_words),
          .help = "what shelters them"),
    FLAG(BarrageInput, heavy, "heavy mortars, or anything heavier"),
};
static const Field barrage_result[] = {COUNT(BarrageResult, casualties, "men who are hit")};

static const Field fate_input[] = {
    FIELD(FateInput, cause, AS_WORD(vietnam_cause_words), .help = "what hit him"),
};
static const Field fate_result[] = {
    FIELD(FateResult, fate, AS_WORD(fate_words), .help = "what becomes of him"),
};
static const Field morale_input[] = {
    TYPE(MoraleInput),
    FLAG(MoraleInput, veteran, "they are veterans"),
    FLAG(MoraleInput, trench, "they are in a trench"),
    FLAG(MoraleInput, won_assault, "they won an assault this turn"),
    FLAG(MoraleInput, leaders_lost, "they have lost all their leaders"),
    FLAG(MoraleInput, heavy_casualties, "they have had heavy casualties"),
    COUNTERS(MoraleInput),
};
static const Field morale_result[] = {
    SCORE(MoraleResult),
    FIELD(MoraleResult, state, AS_WORD(vietnam_morale_words), .help = "what it does"),
};

static const char *vet_melee(const void *values, const void *input) {
    (void)values;
    const MeleeInput *in = input;
    if (in->rifles[ATTACKER] > in->men[ATTACKER]) {
        return "attacker_rifles is more than there are attackers";
    }
    return in->rifles[DEFENDER] > in->men[DEFENDER]
               ? "defender_rifles is more than there are defenders"
               : NULL;
}

PROCEDURE(vietnam_motivate_procedure, vietnam_motivate, "vietnam.motivate",
          "whether a unit does as it is told", "type=regular pinned communicated",
          RECORD_OF(MotivateInput, motivate_input), RECORD_OF(MotivateResult, motivate_result));

PROCEDURE(vietnam_move_procedure, vietnam_pace, "vietnam.move", "how far infantry go", "bad_going",
          RECORD_OF(MoveInput, move_input), RECORD_OF(MoveResult, move_result));

PROCEDURE(vietnam_fire_procedure, vietnam_volley, "vietnam.fire",
          "one unit's fire at men, on a fire chart that is mostly our reconstruction",
          "points=21 type=regular range=10 target=moving veteran", RECORD_OF(FireInput, fire_input),
          RECORD_OF(FireResult, fire_result));

PROCEDURE(vietnam_casualties_procedure, vietnam_place_hits, "vietnam.casualties",
          "placing hits on a unit's men", "men=10 hits=2", RECORD_OF(HitsInput, hits_input),
          RECORD_OF(HitsResult, hits_result));

PROCEDURE(vietnam_reaction_procedure, vietnam_react, "vietnam.reaction",
          "whether a unit faces an assault, on a reconstructed table",
          "veteran trench officer=none", RECORD_OF(ReactionInput, reaction_input),
          RECORD_OF(ReactionResult, reaction_result));

PROCEDURE(vietnam_assault_procedure, vietnam_melee, "vietnam.assault", "the hand-to-hand fight",
          "attackers=5 attacker_rifles=5 defenders=4 trench", RECORD_OF(MeleeInput, melee_input),
          RECORD_OF(MeleeResult, melee_result), .vet = vet_melee);

PROCEDURE(vietnam_determination_procedure, vietnam_determine, "vietnam.determination",
          "what the loser of an assault does, on a reconstructed table", "veteran heavy_casualties",
          RECORD_OF(DeterminationInput, determination_input),
          RECORD_OF(DeterminationResult, determination_result));

PROCEDURE(vietnam_anti_tank_procedure, vietnam_anti_tank, "vietnam.anti-tank",
          "fire at a vehicle or a helicopter", "factor=3 range=40 armour=heavy flank",
          RECORD_OF(AntiTankInput, anti_tank_input), RECORD_OF(AntiTankResult, anti_tank_result));

PROCEDURE(vietnam_artillery_procedure, vietnam_request_artillery, "vietnam.call-artillery",
          "an American or allied request for artillery", "observer",
          RECORD_OF(ArtilleryInput, artillery_input), RECORD_OF(SupportResult, artillery_result));

PROCEDURE(vietnam_air_procedure, vietnam_request_air, "vietnam.call-air", "a call for air support",
          "veteran_officer elite", RECORD_OF(AirInput, air_input),
          RECORD_OF(SupportResult, air_result));

PROCEDURE(vietnam_accuracy_procedure, vietnam_accuracy, "vietnam.accuracy",
          "where shells or bombs land, on a reconstructed table", "registered",
          RECORD_OF(AccuracyInput, accuracy_input), RECORD_OF(AccuracyResult, accuracy_result));

PROCEDURE(vietnam_barrage_procedure, vietnam_barrage, "vietnam.barrage",
          "the effect of shells or bombs on the men under them", "men=9 protection=cover heavy",
          RECORD_OF(BarrageInput, barrage_input), RECORD_OF(BarrageResult, barrage_result));

PROCEDURE(vietnam_fate_procedure, vietnam_fate, "vietnam.fate",
          "whether a casualty is dead or wounded", "cause=heavy", RECORD_OF(FateInput, fate_input),
          RECORD_OF(FateResult, fate_result));

PROCEDURE(vietnam_morale_procedure, vietnam_morale, "vietnam.morale",
          "the test after being fired on or assaulted, on a reconstructed table",
          "type=regular counters=2", RECORD_OF(MoraleInput, morale_input),
          RECORD_OF(MoraleResult, morale_result));

const Procedure *const vietnam_procedures[] = {
    &vietnam_motivate_procedure,      &vietnam_move_procedure,      &vietnam_fire_procedure,
    &vietnam_casualties_procedure,    &vietnam_reaction_procedure,  &vietnam_assault_procedure,
    &vietnam_determination_procedure, &vietnam_anti_tank_procedure, &vietnam_artillery_procedure,
    &vietnam_air_procedure,           &vietnam_accuracy_procedure,  &vietnam_barrage_procedure,
    &vietnam_fate_procedure,          &vietnam_morale_procedure,    NULL};
