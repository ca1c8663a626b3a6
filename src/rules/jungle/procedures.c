#include "rules/jungle/procedures.h"

const char *const jungle_morale_words[] = {"steady", "checked", "broken", NULL};

int jungle_action_points(const Values *rules, Dice *dice, bool checked, const char *label) {
    const struct PointValues *points = &rules->action_points;
    return checked ? dice_sum(dice, label, points->checked)
                   : dice_best(dice, label, points->dice, points->keep);
}

int jungle_gather(const Values *rules, Dice *dice) {
    return dice_sum(dice, "extras gathered", rules->gather);
}

// The ladder. The working counts its rungs from 1.

static int rung_of(const Values *rules, int sides) {
    int rung = 1;
    while (rung < RUNGS && rules->ladder[rung - 1] < sides) {
        rung++;
    }
    return rung;
}

// With no steps to explain, the throw itself shows the die.
static int first_rung(const Values *rules, Dice *dice, const int *sides, bool is_stepped) {
    int rung = rung_of(rules, *sides);
    return is_stepped ? DICE_TERM(dice, rung, sides, "for a d%d", *sides) : rung;
}

static int die_at(const Values *rules, Dice *dice, int rung, const char *label, bool is_stepped) {
    int sides = rules->ladder[clamp_int(rung, 1, RUNGS) - 1];
    if (is_stepped) {
        dice_sum_up(dice, label);
        DICE_OUTCOME(dice, NULL, "a d%d", sides);
    }
    return sides;
}

// Shooting

Length jungle_band_limit(const Weapon *weapon, Length bonus, int band) {
    if (weapon->band != NONE) {
        return band <= RUNGS ? (weapon->band + bonus) * band : NONE;
    }
    return band <= weapon->limits.count ? weapon->limits.at[band - 1] + bonus * band : NONE;
}

int jungle_band_of(const Weapon *weapon, Length bonus, Length range) {
    int band = 1;
    while (band <= RUNGS && range > jungle_band_limit(weapon, bonus, band)) {
        band++;
    }
    return band;
}

static int target_rung(const Values *rules, Dice *dice, const Shot *shot, int band) {
    const struct TargetSteps *steps = &rules->shooting.target_steps;
    bool light = shot->cover == COVER_LIGHT && !rules->weapons.at[shot->weapon].ignores_light_cover;
    int rung = DICE_TERM(dice, band, NULL, "for the range band");
    rung += dice_modifier(dice, light, &steps->light_cover, "light cover");
    rung += dice_modifier(dice, shot->cover == COVER_HARD, &steps->hard_cover, "hard cover");
    rung += dice_modifier(dice, shot->through_own, &steps->through_own, "through his own group");
    rung += dice_modifier(dice, shot->under_fire, &steps->under_fire, "under fire");
    return rung;
}

static const int *unstepped_die(const Values *rules, const Shot *shot) {
    if (shot->die > 0) {
        return &shot->die;
    }
    if (rules->weapons.at[shot->weapon].crewed) {
        return &rules->cannon.round_shot.die;
    }
    return shot->character ? &rules->shooting.character : &rules->shooting.extra;
}

static int shooter_die(const Values *rules, Dice *dice, const Shot *shot) {
    const struct ShooterSteps *steps = &rules->shooting.shooter_steps;
    bool shielded = shot->shielded && rules->weapons.at[shot->weapon].stopped_by_shields;
    bool is_stepped = shot->bunched || shot->past_friends || shielded || shot->handicap != 0;
    int rung = first_rung(rules, dice, unstepped_die(rules, shot), is_stepped);
    rung += dice_modifier(dice, shot->bunched, &steps->bunched, "bunched target");
    rung += dice_modifier(dice, shot->handicap != 0, &shot->handicap, "handicap");
    rung += dice_modifier(dice, shot->past_friends, &steps->past_friends, "past friends");
    rung += dice_modifier(dice, shielded, &steps->shielded, "shield");
    return die_at(rules, dice, rung, "steps for the shooter's die", is_stepped);
}

ShotResult jungle_shot_dice(const Values *rules, Dice *dice, const Shot *shot) {
    int band = jungle_band_of(&rules->weapons.at[shot->weapon], shot->band_bonus, shot->range);
    int rung = target_rung(rules, dice, shot, band);
    if (band > RUNGS || rung > RUNGS) {
        dice_sum_up(dice, "steps for the target's die");
        DICE_OUTCOME(dice, NULL, "off the ladder, so the shot is spent to no effect");
        return (ShotResult){NONE, NONE, false, false};
    }
    ShotResult result = {.target_die =
                             die_at(rules, dice, rung, "steps for the target's die", true)};
    result.shooter_die = shooter_die(rules, dice, shot);
    return result;
}

ShotResult jungle_shot(const Values *rules, Dice *dice, const Shot *shot) {
    ShotResult result = jungle_shot_dice(rules, dice, shot);
    if (result.shooter_die == NONE) {
        return result;
    }
    if (shot->is_plain) {
        result.casualty =
            dice_beat(dice, "shot", result.shooter_die, "target's throw", result.target_die);
        DICE_OUTCOME(dice, NULL, "%s", result.casualty ? "a hit" : "a miss");
        return result;
    }
    int shooter = dice_die(dice, "shot", result.shooter_die);
    int target = dice_die(dice, "target's throw", result.target_die);
    result.doubled = shooter >= target * rules->shooting.against_character;
    result.casualty = shot->target_character ? result.doubled : shooter > target;
    DICE_OUTCOME(dice, NULL, "%s",
                 result.casualty    ? "a hit"
                 : shooter > target ? "not enough to fell a character"
                                    : "a miss");
    return result;
}

bool jungle_trap(const Values *rules, Dice *dice, const TrapInput *input) {
    const TrapKind *kind = &rules->traps.kinds.at[input->kind];
    int trap = dice_die(dice, "trap", kind->die);
    int own = dice_die(dice, "target's throw", rules->shooting.extra);
    bool falls = input->character ? trap >= own * rules->shooting.against_character : trap > own;
    DICE_OUTCOME(dice, &kind->die, "%s", falls ? "it catches him" : "he gets clear");
    return falls;
}

int jungle_deal_hit(const Values *rules, Dice *dice, int targets, bool in_file) {
    const struct FileValues *file = &rules->shooting.file;
    if (targets == 1) {
        return 0;
    }
    if (in_file) {
        int place = dice_row(dice, "who in the file is hit", file->die, 0, BANDS(file->tops));
        return min_int(place, targets - 1);
    }
    return dice_die(dice, "who is hit", targets) - 1;
}

Shot jungle_ball_against(const RoundShot *ball, bool character, bool sheltered) {
    return (Shot){ball->weapon,
                  ball->range,
                  .cover = sheltered ? COVER_HARD : COVER_NONE,
                  .under_fire = ball->under_fire,
                  .target_character = character,
                  .handicap = ball->handicap};
}

// Close combat

int jungle_melee_die(const Values *rules, Dice *dice, const Fighter *fighter) {
    const struct MeleeValues *melee = &rules->melee;
    const struct MeleeSteps *steps = &melee->steps;
    bool is_stepped = fighter->armed || fighter->obstacle || fighter->facing_shield ||
                      fighter->below || fighter->unarmed || fighter->flanked;
    const int *usual = fighter->character ? &melee->character : &melee->extra;
    int rung = first_rung(rules, dice, fighter->die > 0 ? &fighter->die : usual, is_stepped);
    rung += dice_modifier(dice, fighter->armed, &steps->armed, "armed");
    rung += dice_modifier(dice, fighter->obstacle, &steps->obstacle, "defending an obstacle");
    rung += dice_modifier(dice, fighter->facing_shield, &steps->facing_shield, "facing a shield");
    rung += dice_modifier(dice, fighter->below, &steps->below, "below");
    rung += dice_modifier(dice, fighter->unarmed, &steps->unarmed, "unarmed");
    rung += dice_modifier(dice, fighter->flanked, &steps->flanked, "caught off guard");
    return die_at(rules, dice, rung, "steps for the die", is_stepped);
}

static int throw_in_fight(Dice *dice, const int *thrower, const char *label, int sides) {
    if (thrower) {
        dice_hand_to(dice, *thrower);
    }
    return dice_die(dice, thrower ? "fight" : label, sides);
}

static MeleeResult fight(Dice *dice, const Melee *melee, const Throwers *throwers,
                         const char *lone_label, const char *mob_label) {
    int lone = throw_in_fight(dice, throwers ? &throwers->lone : NULL, lone_label, melee->lone);
    int best = 0;
    int lowest = INT_MAX;
    int strongest = 0;
    int weakest = 0;
    for (int i = 0; i < melee->mob.count; i++) {
        int thrown =
            throw_in_fight(dice, throwers ? &throwers->mob[i] : NULL, mob_label, melee->mob.at[i]);
        strongest = thrown > best ? i : strongest;
        best = max_int(best, thrown);
        weakest = thrown < lowest ? i : weakest;
        lowest = min_int(lowest, thrown);
    }
    if (best < lone) {
        return (MeleeResult){FALLS_MOB, weakest + 1, strongest + 1};
    }
    return (MeleeResult){best > lone ? FALLS_LONE : FALLS_NONE, NONE, strongest + 1};
}

MeleeResult jungle_melee(Dice *dice, const Melee *melee, const Throwers *throwers) {
    return fight(dice, melee, throwers, "lone figure", "one of the mob");
}

EscaladeResult jungle_escalade(Dice *dice, const Melee *melee, const Throwers *throwers,
                               bool lone_defends) {
    const char *lone_label = lone_defends ? "defender" : "attacker";
    const char *mob_label = lone_defends ? "attacker" : "defender";
    Falls attackers_win = lone_defends ? FALLS_LONE : FALLS_MOB;
    MeleeResult first = fight(dice, melee, throwers, lone_label, mob_label);
    if (first.falls != attackers_win) {
        return (EscaladeResult){first.falls == FALLS_NONE ? STALLED : ATTACKER_FALLS, first};
    }
    DICE_OUTCOME(dice, NULL, "a foothold, so they throw again");
    MeleeResult second = fight(dice, melee, throwers, lone_label, mob_label);
    return second.falls == attackers_win ? (EscaladeResult){DEFENDER_FALLS, second, first.mob_best}
                                         : (EscaladeResult){FOOTHOLD, first, first.mob_best};
}

// Morale

Morale jungle_morale(const struct MoraleValues *shares, const Losses *losses) {
    int64_t strength = losses->strength;
    if (100 * (int64_t)(losses->lost_now + losses->lost_before) >= shares->broken_at * strength) {
        return MORALE_BROKEN;
    }
    bool is_shaken = 100 * (int64_t)losses->lost_now > shares->checked_over * strength;
    return is_shaken || losses->surprised ? MORALE_CHECKED : MORALE_STEADY;
}
