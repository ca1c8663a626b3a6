#include "rules/vietnam/procedures.h"

bool vietnam_throw_at_least(Dice *dice, const char *label, int modifier, const int *needed,
                            const char *pass, const char *fail) {
    bool passed = dice_reach(dice, label, D6, modifier, *needed);
    DICE_OUTCOME(dice, needed, "%s", passed ? pass : fail);
    return passed;
}

bool vietnam_throw_at_most(Dice *dice, const char *label, const int *most, const char *pass,
                           const char *fail) {
    const int tops[] = {*most, INT_MAX};
    Throw asked = {label, D6, .bands = BANDS(tops), .goal = GOAL_AT_MOST, .target = *most};
    bool passed = dice_throw(dice, &asked) == 0;
    DICE_OUTCOME(dice, most, "%s", passed ? pass : fail);
    return passed;
}

// For a test whose score is itself a result.
static int score_against(Dice *dice, const char *label, int modifier, int needed) {
    Throw asked = {label, D6, .modifier = modifier, .goal = GOAL_AT_LEAST, .target = needed};
    return dice_throw(dice, &asked);
}

static const Row *row_for(const Rows *table, int score) {
    return &table->at[bands_find(BANDS_OF_ROWS(*table, up_to), score)];
}

static int look_up(Dice *dice, const Rows *table, int score, const char *const *words) {
    const Row *row = row_for(table, score);
    DICE_OUTCOME(dice, &row->result, "%s", word_aloud(words[row->result]).text);
    return row->result;
}

static int for_counters(Dice *dice, int counters, const int *each) {
    if (counters == 0) {
        return 0;
    }
    return DICE_TERM(dice, counters * *each, each, "for %d %s", counters,
                     plural(counters, "counter", "counters"));
}

// Activities

MotivateResult vietnam_motivate(const Values *rules, Dice *dice, const MotivateInput *in) {
    const struct Motivation *by = &rules->motivation;
    int modifier = dice_modifier(dice, in->vehicle, &by->vehicle, "vehicle");
    modifier += dice_modifier(dice, in->commander_near, &by->commander_near, "commander near");
    modifier += dice_modifier(dice, in->communicated, &by->communicated, "had orders");
    modifier += dice_modifier(dice, in->pinned, &by->pinned, "pinned");
    modifier += dice_modifier(dice, in->panicking, &by->panicking, "panicking");
    modifier += dice_modifier(dice, in->no_leader, &by->no_leader, "no leader");
    modifier += dice_modifier(dice, in->handicap != 0, &in->handicap, "handicap");
    const int *needed = &by->needed[in->type];
    int score = score_against(dice, "motivation", modifier, *needed);
    DICE_OUTCOME(dice, needed, score >= *needed ? "motivated" : "not motivated");
    return (MotivateResult){score, *needed, score >= *needed};
}

MoveResult vietnam_pace(const Values *rules, Dice *dice, const MoveInput *in) {
    const struct Movement *by = &rules->movement;
    return (MoveResult){in->bad_going ? dice_sum(dice, "inches in bad going", by->bad_going)
                                      : dice_sum(dice, "inches", by->good_going)};
}

// Fire at men

static int fire_row(const Values *rules, Dice *dice, const FireInput *in) {
    static const char *const targets[] = {"target still", "target moving", "target in cover"};
    const struct Fire *by = &rules->fire;
    int row = 0;
    for (int i = 0; i < by->chart.count && by->chart.at[i].from <= in->points; i++) {
        row = by->chart.at[i].from != NONE ? i : row;
    }
    row = DICE_TERM(dice, row, &by->chart.at[row].from, "for %d fire %s", in->points,
                    plural(in->points, "point", "points"));
    const Row *band = row_for(&by->ranges, (in->range + WHOLE - 1) / WHOLE);
    row += DICE_TERM(dice, band->result, &band->result, "at %s m", spell_decimal(in->range).text);
    row +=
        dice_modifier(dice, true, &by->activity[in->activity], vietnam_control_words[in->activity]);
    row += dice_modifier(dice, in->veteran, &by->veteran, "veteran");
    row += dice_modifier(dice, in->sniper, &rules->snipers.shift, "sniper");
    row += dice_modifier(dice, true, &by->target[in->target], targets[in->target]);
    row += dice_modifier(dice, in->unspotted, &by->unspotted, "unspotted");
    row += dice_modifier(dice, in->handicap != 0, &in->handicap, "handicap");
    dice_sum_up(dice, "row of the fire chart");
    return clamp_int(row, 0, by->chart.count - 1);
}

int vietnam_volley_chance(const Values *rules, const FireInput *in) {
    Dice unheard = {0};
    return rules->fire.chart.at[fire_row(rules, &unheard, in)].chance[in->type];
}

FireResult vietnam_volley(const Values *rules, Dice *dice, const FireInput *in) {
    const struct Fire *by = &rules->fire;
    int row = fire_row(rules, dice, in);
    const int *cell = &by->chart.at[row].chance[in->type];
    int chance =
        DICE_TERM(dice, *cell, cell, "for %s on row %d", vietnam_type_words[in->type], row);

    int tops[MOST_EXTRA_HITS + 2];
    int extra = by->extra_hits.count;
    for (int i = 0; i < extra; i++) {
        tops[i] = chance * by->extra_hits.at[i] / (100 * WHOLE);
    }
    tops[extra] = chance;
    tops[extra + 1] = INT_MAX;
    Throw asked = {"fire", handful_of(1, 100), .bands = {tops, extra + 2, sizeof *tops},
                   .goal = GOAL_AT_MOST, .target = chance};
    int hits = extra + 1 - dice_throw(dice, &asked);
    if (hits == 0) {
        DICE_OUTCOME(dice, NULL, "miss");
        return (FireResult){row, chance, 0, 0};
    }
    DICE_OUTCOME(dice, hits > 1 ? &by->extra_hits.at[extra + 1 - hits] : NULL, "%d %s", hits,
                 plural(hits, "hit", "hits"));
    return (FireResult){row, chance, hits, by->counters + hits * by->counters_per_hit};
}

bool vietnam_hit_falls(const Values *rules, Dice *dice) {
    return vietnam_throw_at_most(dice, "placing a hit", &rules->fire.casualty, "a casualty",
                                 "the next man");
}

static void place_on_next_man(Dice *dice, const void *rules, int man, void *carry) {
    HitsResult *so_far = carry;
    if (so_far->passed_on > 0 && vietnam_hit_falls(rules, dice)) {
        so_far->first_hit = so_far->casualties == 0 ? man + 1 : so_far->first_hit;
        so_far->casualties++;
        so_far->passed_on--;
    }
}

HitsResult vietnam_place_hits(const Values *rules, Dice *dice, const HitsInput *in) {
    HitsResult result = {0, NONE, in->hits};
    dice_repeat(dice, in->men, place_on_next_man, rules, &result, sizeof result);
    return result;
}

// Assault

ReactionResult vietnam_react(const Values *rules, Dice *dice, const ReactionInput *in) {
    static const char *const officers[] = {"senior officer", "junior officer", "no officer"};
    const struct Reacting *by = &rules->reaction;
    int modifier = dice_modifier(dice, in->veteran, &by->veteran, "veteran");
    modifier += dice_modifier(dice, in->trench, &by->trench, "trench");
    modifier += dice_modifier(dice, true, &by->officer[in->officer], officers[in->officer]);
    modifier += for_counters(dice, in->counters, &by->counter);
    int score = dice_score(dice, "reaction", D6, modifier);
    return (ReactionResult){score, look_up(dice, &by->table, score, vietnam_reaction_words)};
}

static Decimal melee_score(const struct Assault *by, Dice *dice, const MeleeInput *in, Role role) {
    int modifier = dice_modifier(dice, in->veteran[role], &by->veteran, "veteran");
    modifier += dice_modifier(dice, role == DEFENDER && in->trench, &by->trench, "trench");
    const char *label = role == DEFENDER ? "defender's score" : "attacker's score";
    Decimal value =
        in->rifles[role] * by->assault_rifle + (in->men[role] - in->rifles[role]) * by->man;
    Decimal score = dice_score(dice, label, D6, modifier) * value;
    DICE_OUTCOME(dice, NULL, "times an assault value of %s = %s", spell_decimal(value).text,
                 spell_decimal(score).text);
    return score;
}

MeleeResult vietnam_melee_between(const Values *rules, Dice *dice, const MeleeInput *in,
                                  const int throwers[2]) {
    MeleeResult result;
    for (int role = DEFENDER; role >= ATTACKER; role--) {
        dice_hand_to(dice, throwers[role]);
        result.score[role] = melee_score(&rules->assault, dice, in, (Role)role);
    }
    Decimal lead = result.score[ATTACKER] - result.score[DEFENDER];
    result.winner = lead == 0 ? rules->assault.tie : lead > 0 ? ATTACKER : DEFENDER;
    Role winner = result.winner;
    Role loser = winner == ATTACKER ? DEFENDER : ATTACKER;

    dice_hand_to(dice, throwers[winner]);
    result.losses[winner] = min_int(dice_sum(dice, "winner's losses", D6) / 2, in->men[winner]);
    DICE_OUTCOME(dice, NULL, "halved, the %s loses %d", vietnam_role_words[winner],
                 result.losses[winner]);
    dice_hand_to(dice, throwers[loser]);
    result.losses[loser] = min_int(dice_sum(dice, "loser's losses", D6), in->men[loser]);
    DICE_OUTCOME(dice, NULL, "the %s loses %d", vietnam_role_words[loser], result.losses[loser]);
    return result;
}

MeleeResult vietnam_melee(const Values *rules, Dice *dice, const MeleeInput *in) {
    return vietnam_melee_between(rules, dice, in, (const int[]){UMPIRE, UMPIRE});
}

DeterminationResult vietnam_determine(const Values *rules, Dice *dice,
                                      const DeterminationInput *in) {
    const struct Determination *by = &rules->determination;
    int modifier = dice_modifier(dice, in->veteran, &by->veteran, "veteran");
    modifier +=
        dice_modifier(dice, in->heavy_casualties, &by->heavy_casualties, "heavy casualties");
    modifier += dice_modifier(dice, in->no_officer, &by->no_officer, "no officer");
    int score = dice_score(dice, "determination", D6, modifier);
    return (DeterminationResult){score, look_up(dice, &by->table, score, vietnam_decision_words)};
}

// Fire at vehicles

static int anti_tank_modifier(const Values *rules, Dice *dice, const AntiTankInput *in) {
    static const char *const armours[] = {"heavy armour", "light armour", "soft target"};
    const struct AntiTank *by = &rules->anti_tank;
    int modifier = DICE_TERM(dice, in->factor, NULL, "weapon");
    modifier += dice_modifier(dice, in->flank, &by->flank, "flank");
    modifier += dice_modifier(dice, in->range < by->close_range * WHOLE, &by->close, "close range");
    modifier += dice_modifier(dice, true, &by->armour[in->armour], armours[in->armour]);
    return modifier + dice_modifier(dice, in->flying, &by->flying, "flying");
}

int vietnam_anti_tank_needs(const Values *rules, const AntiTankInput *in) {
    Dice unheard = {0};
    return rules->anti_tank.needed - anti_tank_modifier(rules, &unheard, in);
}

AntiTankResult vietnam_anti_tank(const Values *rules, Dice *dice, const AntiTankInput *in) {
    const struct AntiTank *by = &rules->anti_tank;
    int modifier = anti_tank_modifier(rules, dice, in);
    int score = score_against(dice, "fire at a vehicle", modifier, by->needed);
    DICE_OUTCOME(dice, &by->needed, score >= by->needed ? "knocked out" : "no harm");
    return (AntiTankResult){score, score >= by->needed};
}

// Artillery and air support

static SupportResult ask_for(Dice *dice, const char *label, int modifier, const int *needed) {
    int score = score_against(dice, label, modifier, *needed);
    DICE_OUTCOME(dice, needed, score >= *needed ? "granted" : "refused");
    return (SupportResult){score, NONE, score >= *needed};
}

SupportResult vietnam_request_artillery(const Values *rules, Dice *dice, const ArtilleryInput *in) {
    const struct Artillery *by = &rules->artillery;
    int modifier = dice_modifier(dice, in->repeat, &by->repeat, "repeated");
    modifier += dice_modifier(dice, in->observer, &by->observer, "forward observer");
    modifier += dice_modifier(dice, in->militia, &by->militia, "militia");
    modifier += dice_modifier(dice, in->panicking, &by->panicking, "panicking");
    SupportResult grant = ask_for(dice, "request for artillery", modifier, &by->needed);
    if (grant.granted) {
        grant.delay =
            !vietnam_throw_at_least(dice, "delay", 0, &by->this_turn, "this turn", "next turn");
    }
    return grant;
}

SupportResult vietnam_request_air(const Values *rules, Dice *dice, const AirInput *in) {
    const struct Air *by = &rules->air;
    int modifier =
        dice_modifier(dice, in->veteran_officer, &by->veteran_officer, "veteran officer");
    modifier += dice_modifier(dice, in->elite, &by->elite, "elite");
    modifier += dice_modifier(dice, in->pinned, &by->pinned, "pinned");
    SupportResult grant = ask_for(dice, "call for aircraft", modifier, &by->needed);
    if (grant.granted) {
        grant.delay = dice_sum(dice, "turns of delay", by->delay);
    }
    return grant;
}

AccuracyResult vietnam_accuracy(const Values *rules, Dice *dice, const AccuracyInput *in) {
    const struct Accuracy *by = &rules->accuracy;
    int modifier = dice_modifier(dice, in->registered, &by->registered, "registered");
    modifier += dice_modifier(dice, in->aircraft, &by->aircraft, "aircraft");
    if (vietnam_throw_at_least(dice, "accuracy", modifier, &by->needed, "on target",
                               "off target")) {
        return (AccuracyResult){true, NONE, 0};
    }
    int direction =
        look_up(dice, &by->table, dice_sum(dice, "direction", D6), vietnam_deviation_words);
    Decimal inches = dice_sum(dice, "inches off target", by->distance) * WHOLE;
    if (in->registered) {
        inches /= 2;
        DICE_OUTCOME(dice, NULL, "halved to %s", spell_decimal(inches).text);
    }
    return (AccuracyResult){false, direction, inches};
}

bool vietnam_shell_falls(const Values *rules, Dice *dice, const BarrageInput *in) {
    const struct Barrage *by = &rules->barrage;
    int modifier = dice_modifier(dice, true, &by->protection[in->protection],
                                 vietnam_protection_words[in->protection]);
    modifier += dice_modifier(dice, in->heavy, &by->heavy, "heavy");
    return vietnam_throw_at_least(dice, "barrage", modifier, &by->needed, "a casualty", "unhurt");
}

typedef struct Shelling {
    const Values *rules;
    const BarrageInput *in;
} Shelling;

static void shell_next_man(Dice *dice, const void *context, int man, void *carry) {
    (void)man;
    const Shelling *shelling = context;
    ((BarrageResult *)carry)->casualties +=
        vietnam_shell_falls(shelling->rules, dice, shelling->in);
}

BarrageResult vietnam_barrage(const Values *rules, Dice *dice, const BarrageInput *in) {
    BarrageResult result = {0};
    dice_repeat(dice, in->men, shell_next_man, &(Shelling){rules, in}, &result, sizeof result);
    return result;
}

// Casualties and morale

FateResult vietnam_fate(const Values *rules, Dice *dice, const FateInput *in) {
    const int *dead = &rules->casualties.dead[in->cause];
    return (FateResult){
        vietnam_throw_at_most(dice, "fate", dead, "dead", "wounded") ? INJURY_FATAL : INJURY_WOUND};
}

MoraleResult vietnam_morale(const Values *rules, Dice *dice, const MoraleInput *in) {
    const struct MoraleValues *by = &rules->morale;
    int modifier = dice_modifier(dice, true, &by->type[in->type], vietnam_type_words[in->type]);
    modifier += dice_modifier(dice, in->veteran, &by->veteran, "veteran");
    modifier += dice_modifier(dice, in->trench, &by->trench, "trench");
    modifier += dice_modifier(dice, in->won_assault, &by->won_assault, "won an assault");
    modifier += dice_modifier(dice, in->leaders_lost, &by->leaders_lost, "leaders lost");
    modifier +=
        dice_modifier(dice, in->heavy_casualties, &by->heavy_casualties, "heavy casualties");
    modifier += for_counters(dice, in->counters, &by->counter);
    int score = dice_score(dice, "morale", handful_of(2, 6), modifier);
    return (MoraleResult){score, look_up(dice, &by->table, score, vietnam_morale_words)};
}

PanicAction vietnam_panic_action(const Values *rules, Dice *dice) {
    return look_up(dice, &rules->morale.panic, dice_sum(dice, "panic", D6), vietnam_panic_words);
}
