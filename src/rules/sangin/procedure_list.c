// The procedures as `resolve`, `odds` and the offers see them.
#include "rules/sangin/procedure_fields.h"

const char *const sangin_strike_words[] = {"miss", "hit", "critical", "fumble", NULL};
static const char *const zone_words[] = {"kill", "damage", "outside", NULL};
static const char *const effect_words[] = {"none", "prone", "pinned", "retire", "removed", NULL};
const char *const sangin_bearable_wounds[] = {"none", "light", "medium", "serious", NULL};
static const char *const survivable_wounds[] = {"light", "medium", "serious", "critical", NULL};

// sangin.profile

typedef struct ProfileResult {
    Phases phases;
    int skills[SKILLS];
    int points;
} ProfileResult;

static ProfileResult profile(const Values *rules, Dice *dice, const ProfileInput *input) {
    ProfileResult result = {*sangin_phases_of(rules, input->body),
                            .points = sangin_points_of(rules, input)};
    for (int skill = 0; skill < SKILLS; skill++) {
        result.skills[skill] = sangin_work_out_skill(rules, dice, input, (Skill)skill);
        dice_sum_up(dice, word_aloud(sangin_skill_words[skill]).text);
    }
    return result;
}

static const Field profile_input[] = {
    FIELD(ProfileInput, body, AS_INT(1, MOST_BODY), .help = "his BODY"),
    FIELD(ProfileInput, experience, AS_NAME(SPACE_EXPERIENCE), .help = "his experience"),
    FIELD(ProfileInput, nco, AS_BOOL, .help = "he is an NCO"),
    FIELD(ProfileInput, sniper, AS_BOOL, .help = "he is a sniper"),
};
#define SKILL_CALLED(key, skill) \
    FIELD_CALLED(key, ProfileResult, skills[skill], AS_ANY_INT, .help = "in percent")
static const Field profile_result[] = {
    SHORT_LIST_FIELD(ProfileResult, phases, AS_ANY_INT, .help = "when he is active"),
    SKILL_CALLED("pistol", SKILL_PISTOL),
    SKILL_CALLED("rifle", SKILL_RIFLE),
    SKILL_CALLED("heavy", SKILL_HEAVY),
    SKILL_CALLED("observer", SKILL_OBSERVER),
    SKILL_CALLED("throw", SKILL_THROW),
    SKILL_CALLED("melee", SKILL_MELEE),
    SKILL_CALLED("first_aid", SKILL_FIRST_AID),
    SKILL_CALLED("morale", SKILL_MORALE),
    FIELD(ProfileResult, points, AS_ANY_INT, .help = "what he costs, without equipment"),
};
PROCEDURE(sangin_profile_procedure, profile, "sangin.profile",
          "a character's phases, skills and cost", "body=16 experience=veteran nco",
          RECORD_OF(ProfileInput, profile_input), RECORD_OF(ProfileResult, profile_result));

// sangin.spot

static const char *vet_spot(const void *values, const void *input) {
    return vet_focus(values, ((const SpotInput *)input)->focus);
}

static const Field spot_input[] = {
    COVER_OF(SpotInput),
    STOREYS_OF(SpotInput),
    FIELD(SpotInput, stance, AS_WORD(sangin_posture_words), .fallback = "standing",
          .help = "the target's"),
    FIELD(SpotInput, target_fired, AS_BOOL, .help = "he fired in or since his last activation"),
    FIELD(SpotInput, target_running, AS_BOOL, .help = "he is running"),
    FIELD(SpotInput, running, AS_BOOL, .help = "the spotter is running"),
    FOCUS_OF(SpotInput),
    FIELD(SpotInput, skill, AS_SKILL, .optional = true,
          .help = "a spotting skill other than the usual"),
};
static const Field spot_result[] = {
    FIELD(SpotResult, chance, AS_ANY_INT, .help = "the percentile chance"),
    FIELD(SpotResult, spotted, AS_BOOL, .help = "he sees the target"),
};
PROCEDURE(sangin_spot_procedure, sangin_spot, "sangin.spot", "one try at spotting",
          "cover=medium stance=kneeling focus=1", RECORD_OF(SpotInput, spot_input),
          RECORD_OF(SpotResult, spot_result), .vet = vet_spot);

// sangin.shot

typedef struct ShotResult {
    int chance;
    Strike outcome;
    int damage;
    Wound wound;
    int fumble;
} ShotResult;

static ShotResult shot(const Values *rules, Dice *dice, const ShotInput *input) {
    ShotResult result = {.chance = sangin_shot_chance(rules, dice, input), .fumble = NONE};
    result.outcome = sangin_strike(rules, dice, "shot", result.chance);
    if (result.outcome == STRIKE_FUMBLE) {
        result.fumble = (int)sangin_fumble(rules, dice);
    } else if (result.outcome != STRIKE_MISS) {
        result.damage = sangin_damage(dice, rules->weapons.at[input->weapon].damage,
                                      result.outcome == STRIKE_CRITICAL,
                                      sangin_armour_against(rules, input->armour, HARM_SHOT));
        result.wound = sangin_wound_from(rules, result.damage);
    }
    return result;
}

static const char *vet_shot(const void *values, const void *input) {
    const Values *rules = values;
    const ShotInput *in = input;
    if (rules->weapons.at[in->weapon].blast != NONE) {
        return "that weapon bursts; see sangin.rocket, sangin.scatter and sangin.blast";
    }
    return vet_focus(rules, in->focus);
}

static const Field shot_input[] = {
    FIELD(ShotInput, skill, AS_SKILL, .help = "his skill with the weapon"),
    FIELD(ShotInput, weapon, AS_NAME(SPACE_WEAPON), .fallback = "assault_rifle",
          .help = "one that has no blast"),
    SHOT_MODIFIERS,
    ARMOUR_OF(ShotInput, armour, "armour", "the target"),
};
static const Field shot_result[] = {
    FIELD(ShotResult, chance, AS_ANY_INT, .help = "the percentile chance"),
    FIELD(ShotResult, outcome, AS_WORD(sangin_strike_words), .help = "what the d100 means"),
    FIELD(ShotResult, damage, AS_ANY_INT, .help = "after armour"),
    FIELD(ShotResult, wound, AS_WORD(sangin_wound_words), .help = "to a man who was unhurt"),
    FIELD(ShotResult, fumble, AS_WORD(sangin_fumble_words), .optional = true,
          .help = "what went wrong"),
};
PROCEDURE(sangin_shot_procedure, shot, "sangin.shot", "one shot, from the chance to the wound",
          "skill=78 weapon=sniper_rifle cover=medium armour", RECORD_OF(ShotInput, shot_input),
          RECORD_OF(ShotResult, shot_result), .vet = vet_shot);

// sangin.scatter

typedef struct ScatterInput {
    int weapon;
} ScatterInput;

static Scatter scatter(const Values *rules, Dice *dice, const ScatterInput *input) {
    bool named = input->weapon != NONE;
    return sangin_scatter(rules, dice,
                          named ? rules->weapons.at[input->weapon].scatter : rules->scatter.inches);
}

static const char *vet_scatter(const void *values, const void *input) {
    int weapon = ((const ScatterInput *)input)->weapon;
    bool shoots = weapon != NONE && ((const Values *)values)->weapons.at[weapon].blast == NONE;
    return shoots ? "only a weapon with a blast scatters" : NULL;
}

static const Field scatter_input[] = {
    FIELD(ScatterInput, weapon, AS_NAME(SPACE_WEAPON), .optional = true,
          .help = "one with a scatter of its own"),
};
static const Field scatter_result[] = {
    FIELD(Scatter, direction, AS_ANY_INT, .help = "10 is straight on, and the rest run clockwise"),
    FIELD(Scatter, inches, AS_ANY_INT, .help = "how far it strays"),
};
PROCEDURE(sangin_scatter_procedure, scatter, "sangin.scatter",
          "where a grenade that missed comes down", "weapon=hand_grenade",
          RECORD_OF(ScatterInput, scatter_input), RECORD_OF(Scatter, scatter_result),
          .vet = vet_scatter);

// sangin.blast

typedef struct BlastResult {
    Zone zone;
    int damage;
    Wound wound;
} BlastResult;

static BlastResult blast(const Values *rules, Dice *dice, const BlastInput *input) {
    const Blast *kind = &rules->blasts.at[input->blast];
    Zone zone = sangin_zone_at(kind, input->distance);
    Handful thrown = sangin_blast_dice(rules, kind, zone, input->wall, input->aboard);
    int damage =
        sangin_damage(dice, thrown, false, sangin_armour_against(rules, input->armour, HARM_BLAST));
    return (BlastResult){zone, damage, sangin_wound_from(rules, damage)};
}

static const Field blast_input[] = {
    FIELD(BlastInput, distance, AS_DISTANCE, .help = "from the burst"),
    FIELD(BlastInput, wall, AS_BOOL, .help = "a wall stands in between"),
    ARMOUR_OF(BlastInput, armour, "armour", "he"),
    FIELD(BlastInput, blast, AS_NAME(SPACE_BLAST), .fallback = "grenade", .help = "what bursts"),
    FIELD(BlastInput, aboard, AS_NAME(SPACE_VEHICLE_KIND), .optional = true,
          .help = "what he rides in"),
};
static const Field blast_result[] = {
    FIELD(BlastResult, zone, AS_WORD(zone_words), .help = "where he stands"),
    FIELD(BlastResult, damage, AS_ANY_INT, .help = "after armour"),
    FIELD(BlastResult, wound, AS_WORD(sangin_wound_words), .help = "to a man who was unhurt"),
};
PROCEDURE(sangin_blast_procedure, blast, "sangin.blast", "what a burst does to one man",
          "distance=2 armour", RECORD_OF(BlastInput, blast_input),
          RECORD_OF(BlastResult, blast_result));

// sangin.rocket

typedef struct RocketResult {
    int chance;
    Strike outcome;
    BlastResult blast;
} RocketResult;

// The direction of a miss does not matter to the man aimed at, but it is thrown as in a game.
static RocketResult rocket(const Values *rules, Dice *dice, const ShotInput *input) {
    const Weapon *weapon = &rules->weapons.at[input->weapon];
    const Blast *kind = &rules->blasts.at[weapon->blast];
    RocketResult result = {sangin_shot_chance(rules, dice, input), .blast.zone = ZONE_OUTSIDE};
    result.outcome = sangin_strike(rules, dice, "shot", result.chance);
    if (result.outcome == STRIKE_FUMBLE) {
        return result;
    }
    int wide = is_a_hit(result.outcome) ? 0 : sangin_scatter(rules, dice, weapon->scatter).inches;
    Zone zone = sangin_zone_at(kind, min_int(wide, LONGEST_TABLE_SIDE / INCH) * INCH);
    int damage = sangin_damage(dice, sangin_blast_dice(rules, kind, zone, false, NONE),
                               result.outcome == STRIKE_CRITICAL,
                               sangin_armour_against(rules, input->armour, HARM_BLAST));
    result.blast = (BlastResult){zone, damage, sangin_wound_from(rules, damage)};
    return result;
}

static const char *vet_rocket(const void *values, const void *input) {
    const Values *rules = values;
    const ShotInput *in = input;
    return rules->weapons.at[in->weapon].blast == NONE ? "that weapon has no blast; see sangin.shot"
                                                       : vet_focus(rules, in->focus);
}

static const Field rocket_input[] = {
    FIELD(ShotInput, skill, AS_SKILL, .help = "his skill with the weapon"),
    FIELD(ShotInput, weapon, AS_NAME(SPACE_WEAPON), .fallback = "rocket_launcher",
          .help = "one that has a blast"),
    SHOT_MODIFIERS,
    ARMOUR_OF(ShotInput, armour, "armour", "the target"),
};
static const Field rocket_result[] = {
    FIELD(RocketResult, chance, AS_ANY_INT, .help = "the percentile chance"),
    FIELD(RocketResult, outcome, AS_WORD(sangin_strike_words), .help = "what the d100 means"),
    FIELD_CALLED("zone", RocketResult, blast.zone, AS_WORD(zone_words), .help = "where he stands"),
    FIELD_CALLED("damage", RocketResult, blast.damage, AS_ANY_INT, .help = "after armour"),
    FIELD_CALLED("wound", RocketResult, blast.wound, AS_WORD(sangin_wound_words),
                 .help = "to a man who was unhurt"),
};
PROCEDURE(sangin_rocket_procedure, rocket, "sangin.rocket",
          "a rocket or a grenade at one man, from the chance to the wound",
          "skill=48 cover=building focus=2", RECORD_OF(ShotInput, rocket_input),
          RECORD_OF(RocketResult, rocket_result), .vet = vet_rocket);

// sangin.melee

typedef struct MeleeResult {
    int chances[NEITHER];
    Role winner;
    int damage;
    Wound wounds[NEITHER];
} MeleeResult;

static MeleeResult melee(const Values *rules, Dice *dice, const MeleeInput *input) {
    MeleeResult result = {0};
    Strike strikes[NEITHER];
    for (int role = ATTACKER; role < NEITHER; role++) {
        result.chances[role] = sangin_melee_chance(rules, dice, input, (Role)role);
        strikes[role] = sangin_melee_test(rules, dice, (Role)role, result.chances[role]);
    }
    result.winner = sangin_melee_winner(strikes);
    if (result.winner != NEITHER) {
        Role loser = result.winner == ATTACKER ? DEFENDER : ATTACKER;
        result.damage =
            sangin_damage(dice, sangin_melee_weapon(rules, &input->fighters[result.winner])->damage,
                          strikes[result.winner] == STRIKE_CRITICAL,
                          sangin_armour_against(rules, input->fighters[loser].armour, HARM_BLOW));
        result.wounds[loser] = sangin_wound_from(rules, result.damage);
    }
    return result;
}

#define FIGHTER_FIELDS(role, prefix, whom)                                   \
    FIELD_CALLED(prefix "skill", MeleeInput, fighters[role].skill, AS_SKILL, \
                 .help = whom "'s melee skill"),                             \
        FIELD_CALLED(prefix "weapon", MeleeInput, fighters[role].weapon,     \
                     AS_NAME(SPACE_MELEE_WEAPON), .optional = true,          \
                     .help = whom "'s weapon; by default, the first"),       \
        FIELD_CALLED(prefix "stance", MeleeInput, fighters[role].stance,     \
                     AS_WORD(sangin_posture_words), .fallback = "standing",  \
                     .help = whom "'s stance"),                              \
        FIELD_CALLED(prefix "wounded", MeleeInput, fighters[role].wounded,   \
                     AS_WORD(sangin_bearable_wounds), .fallback = "none",    \
                     .help = whom "'s wound"),                               \
        ARMOUR_OF(MeleeInput, fighters[role].armour, prefix "armour", whom)
static const Field melee_input[] = {
    FIGHTER_FIELDS(ATTACKER, "", "the attacker"),
    FIELD(MeleeInput, charging, AS_BOOL, .help = "he comes in at a run"),
    FIGHTER_FIELDS(DEFENDER, "enemy_", "the defender"),
    FIELD(MeleeInput, surprised, AS_BOOL, .help = "the defender had not spotted him"),
};
static const char *const role_words[] = {"attacker", "defender", "neither", NULL};
static const Field melee_result[] = {
    FIELD_CALLED("chance", MeleeResult, chances[ATTACKER], AS_ANY_INT, .help = "the attacker's"),
    FIELD_CALLED("enemy_chance", MeleeResult, chances[DEFENDER], AS_ANY_INT,
                 .help = "the defender's"),
    FIELD(MeleeResult, winner, AS_WORD(role_words), .help = "whose blow lands"),
    FIELD(MeleeResult, damage, AS_ANY_INT, .help = "to the loser, after armour"),
    FIELD_CALLED("wound", MeleeResult, wounds[ATTACKER], AS_WORD(sangin_wound_words),
                 .help = "to the attacker, by this blow alone"),
    FIELD_CALLED("enemy_wound", MeleeResult, wounds[DEFENDER], AS_WORD(sangin_wound_words),
                 .help = "the same, to the defender"),
};
PROCEDURE(sangin_melee_procedure, melee, "sangin.melee", "one exchange of blows, hand to hand",
          "skill=64 weapon=bayonet charging enemy_skill=42 enemy_stance=kneeling",
          RECORD_OF(MeleeInput, melee_input), RECORD_OF(MeleeResult, melee_result));

// sangin.consciousness

typedef struct ConsciousnessInput {
    int beyond_light;
} ConsciousnessInput;

typedef struct ConsciousnessResult {
    bool conscious;
} ConsciousnessResult;

static ConsciousnessResult consciousness(const Values *rules, Dice *dice,
                                         const ConsciousnessInput *input) {
    Wound wound = (Wound)(WOUND_LIGHT + input->beyond_light);
    return (ConsciousnessResult){sangin_stays_conscious(rules, dice, wound)};
}

static const Field consciousness_input[] = {
    FIELD_CALLED("wound", ConsciousnessInput, beyond_light, AS_WORD(survivable_wounds),
                 .help = "the wound that he has taken"),
};
static const Field consciousness_result[] = {
    FIELD(ConsciousnessResult, conscious, AS_BOOL, .help = "he stays conscious"),
};
PROCEDURE(sangin_consciousness_procedure, consciousness, "sangin.consciousness",
          "whether a wounded man stays conscious", "wound=medium",
          RECORD_OF(ConsciousnessInput, consciousness_input),
          RECORD_OF(ConsciousnessResult, consciousness_result));

// sangin.morale

static const Field morale_input[] = {
    FIELD(MoraleInput, morale, AS_SKILL, .help = "his morale"),
    FIELD(MoraleInput, markers, AS_INT(0, MOST_MARKERS), .fallback = "1",
          .help = "morale markers on him"),
    FIELD(MoraleInput, sniper, AS_BOOL, .help = "a sniper shot at him"),
    FIELD(MoraleInput, grenade, AS_BOOL, .help = "he was caught in a blast"),
    WOUNDED_OF(MoraleInput),
    FIELD(MoraleInput, cries, AS_BOOL, .help = "he can see a friend who is crying out"),
    FIELD(MoraleInput, state, AS_WORD(sangin_nerve_words), .fallback = "steady",
          .help = "what his last test left him"),
};
static const Field morale_result[] = {
    FIELD(MoraleResult, chance, AS_ANY_INT, .help = "the percentile chance"),
    FIELD(MoraleResult, passed, AS_BOOL, .help = "he keeps his nerve"),
    FIELD(MoraleResult, effect, AS_WORD(effect_words), .help = "what a failure does"),
};
PROCEDURE(sangin_morale_procedure, sangin_morale, "sangin.morale",
          "a morale test, and the effect of failing it", "morale=55 markers=2 sniper",
          RECORD_OF(MoraleInput, morale_input), RECORD_OF(MoraleResult, morale_result));

const Procedure *const sangin_procedures[] = {
    &sangin_profile_procedure,       &sangin_spot_procedure,
    &sangin_shot_procedure,          &sangin_scatter_procedure,
    &sangin_blast_procedure,         &sangin_consciousness_procedure,
    &sangin_morale_procedure,        &sangin_rocket_procedure,
    &sangin_melee_procedure,         &sangin_vehicle_procedure,
    &sangin_vehicle_blast_procedure, &sangin_sweep_procedure,
    &sangin_disarm_procedure,        NULL};
