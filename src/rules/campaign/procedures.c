#include "rules/campaign/procedures.h"

static int look_up(Dice *dice, const char *label, int sides, Bands table,
                   const char *const *words) {
    int row = dice_row(dice, label, D(sides), 0, table);
    DICE_OUTCOME(dice, bands_top(table, row), "%s", word_aloud(words[row]).text);
    return row;
}

bool campaign_reaches(Dice *dice, const char *label, Handful handful, const int *needed,
                      const char *pass, const char *fail) {
    bool passed = dice_reach(dice, label, handful, 0, *needed);
    DICE_OUTCOME(dice, needed, "%s", word_aloud(passed ? pass : fail).text);
    return passed;
}

static int sniper_hits(Dice *dice, const int *needed) {
    return campaign_reaches(dice, "sniper", handful_of(2, 6), needed, "hit", "miss");
}

// The day

PatrolResult campaign_patrol(const Values *rules, Dice *dice, const PatrolInput *in) {
    const struct Patrol *patrol = &rules->patrol;
    PatrolResult result = {
        look_up(dice, "patrol", 100, BANDS(patrol->table), campaign_patrol_words), NONE};
    if (result.event == TRACKS || result.event == BOOBY_TRAP || result.event == ARMS_CACHE) {
        result.discovered = dice_reach(dice, "discovery", D(6), 0,
                                       patrol->discover - in->fcr + in->vehicle * patrol->vehicle);
        DICE_OUTCOME(dice, &patrol->discover, result.discovered ? "discovered" : "missed");
    }
    if (result.event == PATROL_SNIPER) {
        result.sniper_hits = sniper_hits(dice, &patrol->sniper);
    } else if (result.event == ARMS_CACHE && result.discovered) {
        result.guards = max_int(0, dice_sum(dice, "guards", patrol->guards));
    } else if (result.event == PATROL_CONTACT) {
        result.tiredness = patrol->tiredness;
    }
    return result;
}

static NightEvent throw_for_night(const Values *rules, Dice *dice, NightResult *result) {
    const struct Night *night = &rules->night;
    NightEvent event = look_up(dice, "night", 100, BANDS(night->table), campaign_night_words);
    if (event == NIGHT_SNIPER) {
        result->sniper_hits += sniper_hits(dice, &night->sniper);
    } else if (event == LIGHT_MORTAR) {
        result->shells += (dice_sum(dice, "shells, to be halved", night->light_mortar) + 1) / 2;
    } else if (event == HEAVY_MORTAR) {
        result->shells += dice_sum(dice, "shells", night->heavy_mortar);
    }
    return event;
}

NightResult campaign_night(const Values *rules, Dice *dice) {
    NightResult result = {.second_event = NONE};
    result.event = throw_for_night(rules, dice, &result);
    if (result.event >= LIGHT_MORTAR) {
        result.tiredness = rules->night.tiredness;
        result.second_event = (int)throw_for_night(rules, dice, &result);
    }
    return result;
}

// The patrol game

static int most_of(Handful handful) {
    return handful.count * handful.sides + handful.plus;
}

static int throw_if_any(Dice *dice, const char *label, Handful handful) {
    return max_int(0, handful.count > 0 ? dice_sum(dice, label, handful) : handful.plus);
}

Band campaign_band_of_row(const Values *rules, Dice *dice, int row, const Restraint *restraint) {
    static const char *const heavy_words[] = {"none", "one", "two", "three"};
    const struct Contacts *contact = &rules->contact;
    Band band = {.row = clamp_int(row, 1, contact->guerrillas.count)};
    const GuerrillaRow *entry = &contact->guerrillas.at[band.row - 1];
    Handful small = rules->alertness.small_group;
    band.kind = entry->kind == MAIN_FORCE && restraint->no_main_force ? REGULAR : entry->kind;
    band.men =
        throw_if_any(dice, "guerrillas",
                     restraint->small && most_of(entry->men) > most_of(small) ? small : entry->men);
    band.traps = restraint->no_traps ? 0 : throw_if_any(dice, "traps", entry->traps);
    band.quality = look_up(dice, "quality", 6, BANDS(contact->quality), campaign_quality_words);
    if (band.kind != LOCAL) {
        band.heavy_weapons =
            look_up(dice, "heavy weapons", 10, BANDS(contact->heavy_weapons), heavy_words);
    }
    return band;
}

Band campaign_contact(const Values *rules, Dice *dice, const Restraint *restraint) {
    const struct Contacts *contact = &rules->contact;
    Reason reason =
        look_up(dice, "reason for the contact", 12, BANDS(contact->table), campaign_reason_words);
    int modifier = dice_modifier(dice, contact->modifier[reason] != 0, &contact->modifier[reason],
                                 word_aloud(campaign_reason_words[reason]).text);
    Band band = campaign_band_of_row(
        rules, dice, dice_score(dice, "row of the guerrilla table", D(10), modifier), restraint);
    band.reason = reason;
    return band;
}

Count campaign_heavy_weapon(const Values *rules, Dice *dice) {
    return (Count){look_up(dice, "which heavy weapon", HEAVY_KINDS,
                           BANDS(rules->contact.heavy_kinds), heavy_kind_words)};
}

Count campaign_trap_density(const Values *rules, Dice *dice, const Count *traps) {
    const TrapColumn *column =
        &rules->traps.columns
             .at[bands_find(BANDS_OF_ROWS(rules->traps.columns, up_to), traps->count)];
    int tops[DENSITIES];
    for (int density = 0, top = 0; density < DENSITIES; density++) {
        tops[density] = top += column->shares[density];
    }
    int density = dice_row(dice, "trap density", D(100), 0, BANDS(tops));
    DICE_OUTCOME(dice, &column->shares[density], "%s",
                 word_aloud(campaign_density_words[density]).text);
    return (Count){density};
}

// The fire base game

BaseTurn campaign_base_turn(const Values *rules, Dice *dice, const BaseTurn *before) {
    static const BaseEvent when_active[ACTIVE_ROWS] = {
        BASE_NOTHING, BASE_NOTHING, AIMED_MORTAR, ROCKETS, FALSE_ALARM, ASSAULT, SAPPERS};
    const struct Firebase *base = &rules->firebase;
    Bands table = before->active ? BANDS(base->active) : BANDS(base->quiet);
    int row = dice_row(dice, before->active ? "an active night" : "a quiet night",
                       D(before->active ? 20 : 100), 0, table);
    BaseTurn turn = {before->active ? when_active[row] : (BaseEvent)row,
                     before->active ? row > 0 : row >= MACHINE_GUN};
    DICE_OUTCOME(dice, bands_top(table, row), "%s",
                 word_aloud(campaign_base_words[turn.event]).text);
    if (turn.event == BASE_SNIPER) {
        turn.sniper_hits = sniper_hits(dice, &rules->night.sniper);
    } else if (turn.event == SAPPERS) {
        turn.sappers = throw_if_any(dice, "sappers", base->sappers);
    }
    return turn;
}

// [R] A part of a man is a whole one, and somebody is always awake.
int campaign_sentries(const Values *rules, const Guard *guard) {
    int sentries = (guard->men * rules->firebase.on_watch[guard->alert] + 99) / 100;
    return min_int(max_int(sentries, 1), guard->men);
}

Count campaign_sapper(const Values *rules, Dice *dice, const Watch *watch) {
    const struct Firebase *base = &rules->firebase;
    int level = base->observation[watch->alert] + watch->handicap;
    const int tops[] = {level - 1, level, INT_MAX};
    int band = dice_row(dice, "sapper", D(6), 0, BANDS(tops));
    Creep creep = (Creep)(base->sappers_succeed_below ? band : SAPPER_SEEN - band);
    DICE_OUTCOME(dice, &base->sappers_succeed_below, "%s",
                 word_aloud(campaign_creep_words[creep]).text);
    return (Count){(int)creep};
}

// The tracks

const TiredRow *campaign_tired_row(const Values *rules, Decimal tiredness) {
    return &rules->tiredness.rows
                .at[bands_find(BANDS_OF_ROWS(rules->tiredness.rows, up_to), tiredness / WHOLE)];
}

const MoodRow *campaign_mood_row(const Values *rules, int reaction) {
    return &rules->reaction.moods
                .at[bands_find(BANDS_OF_ROWS(rules->reaction.moods, up_to), reaction)];
}

static int civilian_modifier(const Values *rules, Dice *dice, int reaction) {
    const MoodRow *row = campaign_mood_row(rules, reaction);
    return dice_modifier(dice, row->modifier != NONE && row->modifier != 0, &row->modifier,
                         "civilian reaction");
}

// Incidents

Flag campaign_unrest(const Values *rules, Dice *dice, const Count *alertness) {
    const int *sides = &rules->alertness.incidents
                            .at[bands_find(BANDS_OF_ROWS(rules->alertness.incidents, up_to),
                                           alertness->count / WHOLE)]
                            .incident;
    return (Flag){
        *sides > 1 ? campaign_reaches(dice, "unrest", D(*sides), sides, "an incident", "none today")
                   : *sides == 1};
}

Count campaign_incident(const Values *rules, Dice *dice) {
    return (Count){
        look_up(dice, "incident", 100, BANDS(rules->incidents.table), campaign_act_words)};
}

Flag campaign_intercept(const Values *rules, Dice *dice, const InterceptInput *in) {
    const struct Incidents *incidents = &rules->incidents;
    if (in->points < (in->town ? incidents->town : incidents->village)) {
        return (Flag){false};
    }
    bool intercepted =
        dice_reach(dice, "interception", D(10), civilian_modifier(rules, dice, in->reaction),
                   incidents->intercept);
    DICE_OUTCOME(dice, &incidents->intercept, intercepted ? "intercepted" : "too late");
    return (Flag){intercepted};
}

// The guerrillas' commander

Flag campaign_slip_away(const Values *rules, Dice *dice, const Flight *in) {
    const struct Commanding *commander = &rules->commander;
    const int *fieldcraft = &commander->fieldcraft[in->quality];
    int modifier = dice_modifier(dice, *fieldcraft != 0, fieldcraft, "the band's fieldcraft");
    modifier += dice_modifier(dice, in->ambushed, &commander->ambushed, "ambushed");
    bool slips = dice_reach(dice, "slipping away", D(6), modifier, commander->slip_away + in->fcr);
    DICE_OUTCOME(dice, &commander->slip_away, slips ? "they get away" : "they are caught");
    return (Flag){slips};
}

// Intelligence

Count campaign_intelligence(const Values *rules, Dice *dice) {
    return (Count){look_up(dice, "intelligence", 100, BANDS(rules->intelligence.table),
                           campaign_finding_words)};
}

AmbushResult campaign_ambush(const Values *rules, Dice *dice, const Count *reaction) {
    static const char *const comers[] = {"nobody", "someone", "someone", "someone"};
    const struct Intelligence *by = &rules->intelligence;
    const int tops[] = {by->given_away, max_int(by->given_away, by->culprit - 1), INT_MAX};
    AmbushResult result = {dice_row(dice, "ambush", D(10),
                                    civilian_modifier(rules, dice, reaction->count), BANDS(tops)),
                           NONE};
    DICE_OUTCOME(dice, NULL, "%s", word_aloud(campaign_position_words[result.position]).text);
    int coming = result.position == GIVEN_AWAY
                     ? 0
                     : look_up(dice, "who comes", 100, BANDS(by->comers), comers);
    if (coming > 0) {
        result.row = dice_die(dice, "row of the guerrilla table", by->row_dice[coming - 1]);
    }
    return result;
}

Count campaign_prisoner(const Values *rules, Dice *dice) {
    return (Count){look_up(dice, "a prisoner is questioned", 100,
                           BANDS(rules->intelligence.prisoner), campaign_telling_words)};
}

// The month's end

static void send_batch(Dice *dice, const void *rules, int index, void *carry) {
    (void)rules, (void)index;
    ((Count *)carry)->count += dice_die(dice, "replacements", 6);
}

static void send_one(Dice *dice, const void *rules, int index, void *carry) {
    (void)index;
    ((Count *)carry)->count +=
        campaign_reaches(dice, "one replacement", D(6),
                         &((const Values *)rules)->month_end.replaced, "he comes", "nobody");
}

Count campaign_replacements(const Values *rules, Dice *dice, const Count *missing) {
    Count men = {0};
    dice_repeat(dice, missing->count / rules->month_end.batch, send_batch, rules, &men, sizeof men);
    dice_repeat(dice, missing->count % rules->month_end.batch, send_one, rules, &men, sizeof men);
    return men;
}
