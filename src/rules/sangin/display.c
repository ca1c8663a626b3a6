// How the skirmish is shown on a screen.
#include "rules/sangin/chapters.h"

static const EventStyle events[] = {
    {"phase", SHOW_HEADING},
    {"move", SHOW_MOVE},
    {"home", SHOW_LEAVE, WEIGHT_NOTABLE, "leaves"},
    {"spot", SHOW_LOOK},
    {"look", SHOW_NOTE, WEIGHT_SLIGHT, "sees nobody"},
    {"seen", SHOW_RESULT, WEIGHT_NOTABLE, "seen"},
    {"hidden", SHOW_NOTE, WEIGHT_NOTABLE},
    {"focus", SHOW_NOTE, WEIGHT_SLIGHT, "takes care"},
    {"shot", SHOW_FIRE, WEIGHT_NOTABLE},
    {"fight", SHOW_FIGHT, WEIGHT_NOTABLE},
    {"parried", SHOW_RESULT, WEIGHT_NOTABLE, "no blow lands"},
    {"backblast", SHOW_SHAKEN, WEIGHT_NOTABLE, "backblast"},
    {"under_fire", SHOW_INCOMING, WEIGHT_NOTABLE, "shot at"},
    {"clue", SHOW_NOTE, WEIGHT_NOTABLE, "shots from here"},
    {"fumble", SHOW_SHAKEN, WEIGHT_NOTABLE, "mishap"},
    {"call", SHOW_NOTE, WEIGHT_NOTABLE, "on the radio"},
    {"support", SHOW_NOTE, WEIGHT_NOTABLE},
    {"burst", SHOW_BLAST, WEIGHT_NOTABLE},
    {"caught", SHOW_SHAKEN, WEIGHT_NOTABLE, "in the blast"},
    {"unhurt", SHOW_RESULT, WEIGHT_NOTABLE, "unhurt"},
    {"wound", SHOW_HARM, WEIGHT_GRAVE, "hit"},
    {"board", SHOW_NOTE, WEIGHT_SLIGHT, "aboard"},
    {"damaged", SHOW_HARM, WEIGHT_NOTABLE},
    {"knocked_out", SHOW_DOWN, WEIGHT_GRAVE, "knocked out"},
    {"bail_out", SHOW_NOTHING},
    {"device", SHOW_NOTE, WEIGHT_GRAVE, "a device"},
    {"trigger", SHOW_NOTE, WEIGHT_NOTABLE, "trigger"},
    {"sweep", SHOW_NOTE, WEIGHT_SLIGHT, "sweeps"},
    {"nothing", SHOW_RESULT, WEIGHT_SLIGHT, "finds nothing"},
    {"found", SHOW_RESULT, WEIGHT_GRAVE, "found"},
    {"disarm", SHOW_NOTE, WEIGHT_NOTABLE, "at work"},
    {"made_safe", SHOW_RESULT, WEIGHT_GRAVE, "made safe"},
    {"witness", SHOW_NOTHING},
    {"cries", SHOW_NOTHING},
    {"pinned", SHOW_SHAKEN, WEIGHT_NOTABLE, "pinned"},
    {"removed", SHOW_DOWN, WEIGHT_GRAVE, "flees"},
    {"surrender", SHOW_DOWN, WEIGHT_GRAVE, "surrenders"},
    {"aid", SHOW_NOTE, WEIGHT_NOTABLE, "first aid"},
    {"treated", SHOW_RESULT, WEIGHT_NOTABLE, "dressed"},
    {0},
};

static const EventStyle throws[] = {
    {"spotting", SHOW_THROW},
    {"to hit", SHOW_THROW, WEIGHT_NOTABLE},
    {"to strike", SHOW_TEST, WEIGHT_NOTABLE},
    {"to strike back", SHOW_TEST, WEIGHT_NOTABLE},
    {"disarming", SHOW_TEST, WEIGHT_NOTABLE},
    {"consciousness", SHOW_CHECK, WEIGHT_GRAVE},
    {"morale", SHOW_CHECK, WEIGHT_NOTABLE, "loses his nerve"},
    {"first aid", SHOW_CHECK, WEIGHT_NOTABLE, "it does not help"},
    {"forward observer", SHOW_CHECK, WEIGHT_NOTABLE, "the call fails"},
    {0},
};

// A shot at one man, which counts the wounds that he has, and that he may pass out.

typedef struct AimedResult {
    bool hit, down;
    Wound wound; // by this shot alone
} AimedResult;

static AimedResult aimed_shot(const Values *rules, Dice *dice, const AimedShot *aimed) {
    const ShotInput *shot = &aimed->shot;
    Strike strike = sangin_strike(rules, dice, "shot", sangin_shot_chance(rules, dice, shot));
    if (!is_a_hit(strike)) {
        return (AimedResult){0};
    }
    int damage =
        sangin_damage(dice, rules->weapons.at[shot->weapon].damage, strike == STRIKE_CRITICAL,
                      sangin_armour_against(rules, shot->armour, HARM_SHOT));
    Wound in_all = sangin_wound_from(rules, aimed->damage + damage);
    bool down = damage > 0 && (in_all >= WOUND_CRITICAL || sangin_passes_out(rules, dice, in_all));
    return (AimedResult){true, down, sangin_wound_from(rules, damage)};
}

static const Field aimed_input[] = {FIELD(AimedShot, damage, AS_ANY_INT)};
static const Field aimed_result[] = {
    FIELD(AimedResult, hit, AS_BOOL),
    FIELD(AimedResult, down, AS_BOOL),
    FIELD(AimedResult, wound, AS_WORD(sangin_wound_words)),
};
PROCEDURE(sangin_aimed_procedure, aimed_shot, "sangin.aimed", "", "",
          RECORD_OF(AimedShot, aimed_input), RECORD_OF(AimedResult, aimed_result));

static const OddsPhrase odds[] = {
    {&sangin_spot_procedure, "spotted", true, true, "to spot him"},
    {&sangin_aimed_procedure, "hit", true, true, "to hit"},
    {&sangin_aimed_procedure, "down", true, true, "to put him down"},
    {&sangin_shot_procedure, "outcome", STRIKE_HIT, STRIKE_CRITICAL, "to land on him"},
    {&sangin_melee_procedure, "winner", ATTACKER, ATTACKER, "to land a blow"},
    {&sangin_melee_procedure, "enemy_wound", WOUND_LIGHT, DEAD, "to wound him"},
    {&sangin_vehicle_procedure, "outcome", STRIKE_HIT, STRIKE_CRITICAL, "to hit"},
    {&sangin_vehicle_procedure, "damage", 1, INT_MAX, "to damage it"},
    {&sangin_vehicle_procedure, "state", VEHICLE_KNOCKED_OUT, VEHICLE_KNOCKED_OUT,
     "to knock it out"},
    {&sangin_disarm_procedure, "outcome", DISARM_SAFE, DISARM_SAFE, "to make it safe"},
    TASK_ODDS,
    {0},
};

// NULL if the action is no attack.
static const Weapon *weapon_for(const Battle *battle, const Action *action) {
    if (action->verb == VERB_CALL) {
        return &battle->rules->weapons.at[battle->setting->assets.at[action->option].kind->weapon];
    }
    for (int arm = 0; arm < profile_of(battle, actor_of(battle))->weapons.count; arm++) {
        Action attack = sangin_attack_action(battle, arm, action->target);
        if (action_equal(&attack, action)) {
            return weapon_of(battle, actor_of(battle), arm);
        }
    }
    return NULL;
}

static Area area_of(const Play *play, const Action *action) {
    Battle battle = battle_of(play);
    if (action->verb == VERB_DETONATE && piece_is_trap(play->game, action->target)) {
        int blast = device_kind_of(&battle, action->target)->blast;
        return (Area){battle.rules->blasts.at[blast].zones[ZONE_DAMAGE].across / 2};
    }
    const Weapon *weapon = weapon_for(&battle, action);
    Length across = !weapon ? 0
                    : weapon->blast == NONE
                        ? max_int(weapon->area, 0)
                        : battle.rules->blasts.at[weapon->blast].zones[ZONE_DAMAGE].across;
    return (Area){across / 2};
}

const Display sangin_display = {events, throws, odds, area_of, .uses_sight = true};
