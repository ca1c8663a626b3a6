// The procedures as `resolve` and `odds` see them.
#include "rules/jungle/procedures.h"
#include "skirmish/traps.h"

typedef struct Count {
    int count;
} Count;

typedef struct PointsInput {
    bool checked;
} PointsInput;

static Count action_points(const Values *rules, Dice *dice, const PointsInput *input) {
    return (Count){jungle_action_points(rules, dice, input->checked, "action points")};
}

static Count gather(const Values *rules, Dice *dice) {
    return (Count){jungle_gather(rules, dice)};
}

typedef struct VolleyResult {
    int hits, casualties;
} VolleyResult;

typedef struct Firing {
    const Values *rules;
    const Volley *volley;
} Firing;

static void fire_one(Dice *dice, const void *context, int index, void *hits) {
    (void)index;
    const Firing *firing = context;
    *(int *)hits += jungle_shot(firing->rules, dice, &firing->volley->shot).casualty;
}

static void deal_one(Dice *dice, const void *context, int index, void *carry) {
    (void)index;
    const Firing *firing = context;
    const Volley *volley = firing->volley;
    uint64_t *fallen = carry; // a bit for each target
    _Static_assert(MOST_IN_BAND < 64, "a band must fit in the bits");
    *fallen |=
        (uint64_t)1 << jungle_deal_hit(firing->rules, dice, volley->targets, volley->in_file);

    // Where each is as likely to be hit as the next, the odds depend only on how many are down.
    if (!volley->in_file && dice->source && dice->source->repeat) {
        *fallen = ((uint64_t)1 << __builtin_popcountll(*fallen)) - 1;
    }
}

static VolleyResult volley(const Values *rules, Dice *dice, const Volley *input) {
    Firing firing = {rules, input};
    int hits = 0;
    uint64_t fallen = 0;
    dice_repeat(dice, input->shooters, fire_one, &firing, &hits, sizeof hits);
    dice_repeat(dice, hits, deal_one, &firing, &fallen, sizeof fallen);
    return (VolleyResult){hits, __builtin_popcountll(fallen)};
}

static ShotResult trap(const Values *rules, Dice *dice, const TrapInput *input) {
    return (ShotResult){.casualty = jungle_trap(rules, dice, input)};
}

typedef struct Canister {
    Length range;
    CoverRank cover;
    bool under_fire, bunched, target_character, in_file;
    int targets;
} Canister;

static VolleyResult canister(const Values *rules, Dice *dice, const Canister *in) {
    Shot shot = {rules->cannon.canister.weapon,
                 in->range,
                 .cover = in->cover,
                 .under_fire = in->under_fire,
                 .bunched = in->bunched,
                 .target_character = in->target_character};
    return volley(rules, dice,
                  &(Volley){shot, rules->cannon.canister.shots, in->targets, in->in_file});
}

static Count round_shot(const Values *rules, Dice *dice, const RoundShot *ball) {
    const int figures[] = {ball->extras, ball->characters, ball->sheltered_extras,
                           ball->sheltered_characters};
    int casualties = 0;
    for (int i = 0; i < COUNT_OF(figures); i++) {
        Volley each = {jungle_ball_against(ball, i % 2 == 1, i >= 2)};
        dice_repeat(dice, figures[i], fire_one, &(Firing){rules, &each}, &casualties,
                    sizeof casualties);
    }
    return (Count){casualties};
}

static const char *vet_round_shot(const void *values, const void *input) {
    const Values *rules = values;
    const RoundShot *ball = input;
    return rules->weapons.at[ball->weapon].crewed ? NULL : "only a cannon fires round shot";
}

static const char *vet_die(const Values *rules, int sides) {
    return sides == NONE || jungle_is_on_ladder(rules, sides) ? NULL
                                                              : "that die is not on the ladder";
}

static const char *vet_shot(const void *values, const void *input) {
    return vet_die(values, ((const Shot *)input)->die);
}

static const char *vet_volley(const void *values, const void *input) {
    const Values *rules = values;
    const Shot *shot = &((const Volley *)input)->shot;
    return rules->weapons.at[shot->weapon].crewed
               ? "a cannon fires no volley: see jungle.round-shot and jungle.canister"
               : vet_shot(rules, shot);
}

static const char *vet_fighter(const void *values, const void *input) {
    return vet_die(values, ((const Fighter *)input)->die);
}

static Count melee_die(const Values *rules, Dice *dice, const Fighter *input) {
    return (Count){jungle_melee_die(rules, dice, input)};
}

static MeleeResult melee(const Values *rules, Dice *dice, const Melee *input) {
    (void)rules;
    return jungle_melee(dice, input, NULL);
}

typedef struct EscaladeInput {
    int attacker, defender;
} EscaladeInput;

static EscaladeResult escalade(const Values *rules, Dice *dice, const EscaladeInput *input) {
    (void)rules;
    return jungle_escalade(dice, &(Melee){input->attacker, {1, {input->defender}}}, NULL, false);
}

static Count morale(const Values *rules, Dice *dice, const Losses *input) {
    const struct MoraleValues *shares = &rules->morale;
    DICE_OUTCOME(dice, &shares->broken_at, "it has lost %s of %s in all, and breaks at %d%%",
                 spell_decimal(input->lost_now + input->lost_before).text,
                 spell_decimal(input->strength).text, shares->broken_at);
    DICE_OUTCOME(dice, &shares->checked_over,
                 "it has lost %s this turn, and is checked by surprise or by more than %d%%",
                 spell_decimal(input->lost_now).text, shares->checked_over);
    return (Count){(int)jungle_morale(shares, input)};
}

static const char *vet_morale(const void *values, const void *input) {
    (void)values;
    const Losses *losses = input;
    return losses->lost_now + losses->lost_before > losses->strength
               ? "the losses are more than the side's strength"
               : NULL;
}

static const char *const falls_words[] = {"lone", "mob", "none", NULL};
static const char *const escalade_words[] = {"attacker_falls", "stalled", "foothold",
                                             "defender_falls", NULL};

#define AS_SIDES AS_INT(2, 100)
#define AS_STRENGTH(least) AS_DECIMAL(least, 100000 * WHOLE)

static const Field points_input[] = {
    FIELD(PointsInput, checked, AS_BOOL, .help = "the side is checked"),
};
static const Field points_result[] = {
    FIELD_CALLED("points", Count, count, AS_ANY_INT, .help = "action points for the turn"),
};
static const Field gather_result[] = {
    FIELD_CALLED("extras", Count, count, AS_ANY_INT, .help = "the most that are collected"),
};
static const Field shot_input[] = {
    FIELD(Shot, weapon, AS_NAME(SPACE_WEAPON), .help = "what he shoots with"),
    FIELD(Shot, range, AS_DISTANCE, .help = "centre to centre"),
    FIELD(Shot, character, AS_BOOL, .help = "the shooter is a character"),
    FIELD(Shot, die, AS_SIDES, .optional = true, .help = "the sides of his die, if not the usual"),
    FIELD(Shot, band_bonus, AS_LENGTH(0, 100 * INCH), .fallback = "0",
          .help = "widens every range band"),
    FIELD(Shot, cover, AS_WORD(jungle_cover_words), .fallback = "none", .help = "the target's"),
    FIELD(Shot, through_own, AS_BOOL, .help = "through more than one base of his own group"),
    FIELD(Shot, under_fire, AS_BOOL, .help = "his group has an under-fire marker"),
    FIELD(Shot, handicap, AS_INT(-100, 100), .fallback = "0",
          .help = "steps added to the shooter's die"),
    FIELD(Shot, bunched, AS_BOOL, .help = "the line of fire crosses three close enemy bases"),
    FIELD(Shot, past_friends, AS_BOOL, .help = "past friends, or into a close combat"),
    FIELD(Shot, shielded, AS_BOOL, .help = "the target's shield is toward him"),
    FIELD(Shot, target_character, AS_BOOL, .help = "the target is a character"),
};
static const Record shot_record = RECORD(Shot, shot_input);
static const Field shot_result[] = {
    FIELD(ShotResult, shooter_die, AS_ANY_INT, .optional = true, .help = "its sides"),
    FIELD(ShotResult, target_die, AS_ANY_INT, .optional = true, .help = "its sides"),
    FIELD(ShotResult, casualty, AS_BOOL, .help = "the target is out of action"),
};
static const Field volley_input[] = {
    FIELD(Volley, shot, AS_RECORD(&shot_record), .flatten = true),
    FIELD(Volley, shooters, AS_INT(1, 100), .help = "figures who shoot"),
    FIELD(Volley, targets, AS_INT(1, MOST_IN_BAND), .help = "figures who may be hit"),
    FIELD(Volley, in_file, AS_BOOL, .help = "they are coming on in file"),
};
static const Field volley_result[] = {
    FIELD(VolleyResult, hits, AS_ANY_INT, .help = "shots that would cause a casualty"),
    FIELD(VolleyResult, casualties, AS_ANY_INT, .help = "figures out of action"),
};
static const Field trap_input[] = {
    FIELD(TrapInput, kind, AS_NAME(SPACE_TRAP_KIND), .help = "which kind it is"),
    FIELD(TrapInput, character, AS_BOOL, .help = "a character springs it"),
};
static const Field trap_result[] = {
    FIELD(ShotResult, casualty, AS_BOOL, .help = "he is out of action"),
};
static const Field canister_input[] = {
    FIELD(Canister, range, AS_DISTANCE, .help = "from the gun to the nearest target"),
    FIELD(Canister, targets, AS_INT(1, MOST_IN_BAND), .help = "figures who may be hit"),
    FIELD(Canister, cover, AS_WORD(jungle_cover_words), .fallback = "none", .help = "theirs"),
    FIELD(Canister, under_fire, AS_BOOL, .help = "the crew has an under-fire marker"),
    FIELD(Canister, bunched, AS_BOOL, .help = "the line of fire crosses three close enemy bases"),
    FIELD(Canister, target_character, AS_BOOL, .help = "the targets are characters"),
    FIELD(Canister, in_file, AS_BOOL, .help = "they are coming on in file"),
};
#define AS_FIGURES AS_INT(0, MOST_IN_BAND), .fallback = "0"
static const Field round_shot_input[] = {
    FIELD(RoundShot, range, AS_DISTANCE, .help = "from the gun to the figure aimed at"),
    FIELD(RoundShot, extras, AS_FIGURES, .help = "on its line, and not in hard cover"),
    FIELD(RoundShot, characters, AS_FIGURES, .help = "on its line, and not in hard cover"),
    FIELD(RoundShot, sheltered_extras, AS_FIGURES, .help = "on its line, in hard cover"),
    FIELD(RoundShot, sheltered_characters, AS_FIGURES, .help = "on its line, in hard cover"),
    FIELD(RoundShot, under_fire, AS_BOOL, .help = "the crew has an under-fire marker"),
    FIELD(RoundShot, handicap, AS_INT(-100, 100), .fallback = "0",
          .help = "steps added to the ball's die"),
    FIELD(RoundShot, weapon, AS_NAME(SPACE_WEAPON), .fallback = "cannon", .help = "the gun"),
};
static const Field round_shot_result[] = {
    FIELD_CALLED("casualties", Count, count, AS_ANY_INT, .help = "figures out of action"),
};
static const Field fighter_input[] = {
    FIELD(Fighter, character, AS_BOOL, .help = "he is a character"),
    FIELD(Fighter, die, AS_SIDES, .optional = true,
          .help = "the sides of his die, if not the usual"),
    FIELD(Fighter, armed, AS_BOOL, .help = "with a spear, pistol, machete or sword"),
    FIELD(Fighter, obstacle, AS_BOOL, .help = "he is defending an obstacle"),
    FIELD(Fighter, facing_shield, AS_BOOL, .help = "he faces a shield with nothing that shoots"),
    FIELD(Fighter, below, AS_BOOL, .help = "his opponent is above"),
    FIELD(Fighter, unarmed, AS_BOOL, .help = "he is unarmed, or very poorly armed"),
    FIELD(Fighter, flanked, AS_BOOL, .help = "charged by surprise, or from the side or rear"),
};
static const Field fighter_result[] = {
    FIELD_CALLED("die", Count, count, AS_ANY_INT, .help = "its sides"),
};
static const Field melee_input[] = {
    FIELD(Melee, lone, AS_SIDES, .help = "the sides of the lone figure's die"),
    SHORT_LIST_FIELD(Melee, mob, AS_SIDES, .fewest = 1, .help = "those of his opponents' dice"),
};
static const Field melee_result[] = {
    FIELD(MeleeResult, falls, AS_WORD(falls_words), .help = "who loses a figure"),
    FIELD(MeleeResult, mob_figure, AS_ANY_INT, .optional = true, .help = "which of the mob"),
};
static const Field escalade_input[] = {
    FIELD(EscaladeInput, attacker, AS_SIDES, .help = "the sides of the attacker's die"),
    FIELD(EscaladeInput, defender, AS_SIDES, .help = "the sides of the defender's"),
};
static const Field escalade_result[] = {
    FIELD(EscaladeResult, outcome, AS_WORD(escalade_words), .help = "how it ends"),
};
static const Field morale_input[] = {
    FIELD(Losses, strength, AS_STRENGTH(1), .help = "the side's starting strength"),
    FIELD(Losses, lost_now, AS_STRENGTH(0), .fallback = "0", .help = "lost in this turn"),
    FIELD(Losses, lost_before, AS_STRENGTH(0), .fallback = "0", .help = "lost in earlier turns"),
    FIELD(Losses, surprised, AS_BOOL, .help = "it was attacked by an unseen enemy"),
};
static const Field morale_result[] = {
    FIELD_CALLED("state", Count, count, AS_WORD(jungle_morale_words), .help = "how it stands"),
};

PROCEDURE(jungle_action_points_procedure, action_points, "jungle.action-points",
          "a side's action points for a turn", "checked", RECORD_OF(PointsInput, points_input),
          RECORD_OF(Count, points_result));

PROCEDURE_WITHOUT_INPUT(jungle_gather_procedure, gather, "jungle.gather",
                        "how many extras a character collects", RECORD_OF(Count, gather_result));

PROCEDURE(jungle_shot_procedure, jungle_shot, "jungle.shot", "one figure's shot",
          "weapon=rifle range=9 character cover=light", &shot_record,
          RECORD_OF(ShotResult, shot_result), .vet = vet_shot);

PROCEDURE(jungle_volley_procedure, volley, "jungle.volley",
          "a group's shots, and the hits dealt out", "weapon=rifle range=9 shooters=4 targets=6",
          RECORD_OF(Volley, volley_input), RECORD_OF(VolleyResult, volley_result),
          .vet = vet_volley);

PROCEDURE(jungle_canister_procedure, canister, "jungle.canister", "a cannon's charge of canister",
          "range=7 targets=6", RECORD_OF(Canister, canister_input),
          RECORD_OF(VolleyResult, volley_result));

PROCEDURE(jungle_round_shot_procedure, round_shot, "jungle.round-shot",
          "a cannon ball, against each figure on its line", "range=20 extras=3 characters=1",
          RECORD_OF(RoundShot, round_shot_input), RECORD_OF(Count, round_shot_result),
          .vet = vet_round_shot);

PROCEDURE(jungle_trap_procedure, trap, "jungle.trap",
          "what a trap does to the figure who springs it", "kind=stake_pit",
          RECORD_OF(TrapInput, trap_input), RECORD_OF(ShotResult, trap_result));

PROCEDURE(jungle_melee_die_procedure, melee_die, "jungle.melee-die",
          "the die that a figure throws in close combat", "armed below",
          RECORD_OF(Fighter, fighter_input), RECORD_OF(Count, fighter_result), .vet = vet_fighter);

PROCEDURE(jungle_melee_procedure, melee, "jungle.melee", "one figure against one, two or three",
          "lone=8 mob=6,6", RECORD_OF(Melee, melee_input), RECORD_OF(MeleeResult, melee_result));

PROCEDURE(jungle_escalade_procedure, escalade, "jungle.escalade",
          "forcing a window, wall or palisade", "attacker=8 defender=8",
          RECORD_OF(EscaladeInput, escalade_input), RECORD_OF(EscaladeResult, escalade_result));

PROCEDURE(jungle_morale_procedure, morale, "jungle.morale", "whether a side is checked or broken",
          "strength=24 lost_now=3", RECORD_OF(Losses, morale_input),
          RECORD_OF(Count, morale_result), .vet = vet_morale);

const Procedure *const jungle_procedures[] = {
    &jungle_action_points_procedure, &jungle_gather_procedure,   &jungle_shot_procedure,
    &jungle_volley_procedure,        &jungle_canister_procedure, &jungle_round_shot_procedure,
    &jungle_melee_die_procedure,     &jungle_melee_procedure,    &jungle_escalade_procedure,
    &jungle_morale_procedure,        &jungle_trap_procedure,     NULL};
