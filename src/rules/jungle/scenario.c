// The keys of a scenario, and what is worked out from them at load.
#include "rules/jungle/chapters.h"

const char *const jungle_task_words[] = {"hold", "reach", "burn", NULL};
const char *const jungle_hand_words[] = {"none", "club", "spear", "machete", "sword", NULL};
static const char *const training_words[] = {"none", "trained", "best", NULL};
static const char *const formation_words[] = {"line", "file", "ranks", NULL};

#define UNIT_FIELDS                                                               \
    FIELD(UnitPlan, name, AS_TEXT, .help = "what commands call it"),              \
        FIELD(UnitPlan, facing, AS_WORD(compass_words), .optional = true,         \
              .help = "by default, away from its side's edge"),                   \
        FIELD(UnitPlan, weapon, AS_NAME(SPACE_WEAPON), .optional = true,          \
              .help = "what it shoots or throws"),                                \
        FIELD(UnitPlan, hand, AS_WORD(jungle_hand_words), .fallback = "none",     \
              .help = "what else it has for close combat"),                       \
        FIELD(UnitPlan, shield, AS_BOOL, .help = "it carries shields"),           \
        FIELD(UnitPlan, encumbered, AS_BOOL, .help = "it moves less"),            \
        FIELD(UnitPlan, gun_bearer, AS_BOOL, .help = "it never needs a Load"),    \
        FIELD(UnitPlan, counts, AS_DECIMAL(0, 10 * WHOLE), .fallback = "1",       \
              .help = "what each figure counts as for morale, such as 2 or 0.5"), \
        FIELD(UnitPlan, player, AS_TEXT, .optional = true, .help = "who on its side moves it")

static const Field character_fields[] = {
    UNIT_FIELDS,
    FIELD(UnitPlan, at, AS_POINT, .optional = true, .help = "where he starts or arrives"),
    FIELD(UnitPlan, mastered, AS_BOOL, .help = "a local who has mastered his weapon"),
    FIELD(UnitPlan, officer, AS_BOOL, .help = "regulars follow him"),
    FIELD(UnitPlan, shooting_die, AS_INT(2, 100), .optional = true,
          .help = "the sides of his own die for shooting"),
    FIELD(UnitPlan, melee_die, AS_INT(2, 100), .optional = true,
          .help = "and of that for close combat"),
};
static const Field group_fields[] = {
    UNIT_FIELDS,
    FIELD(UnitPlan, figures, AS_INT(1, MOST_IN_GROUP), .optional = true,
          .help = "how many, with any NCO; by default 6, or one for each of `places`"),
    FIELD(UnitPlan, at, AS_POINT, .optional = true, .help = "its middle, as it starts or arrives"),
    FIELD(UnitPlan, formation, AS_WORD(formation_words), .fallback = "line",
          .help = "how it is set out there"),
    LIST_FIELD(UnitPlan, places, MOST_IN_GROUP, AS_POINT, .optional = true,
               .help = "a place for each figure, in place of `at`"),
    FIELD(UnitPlan, regulars, AS_BOOL, .help = "it has an NCO, and follows only him and officers"),
    FIELD(UnitPlan, nco, AS_TEXT, .optional = true, .help = "the name of its NCO"),
    LIST_FIELD(UnitPlan, names, MOST_IN_GROUP, AS_TEXT, .optional = true,
               .help = "the names of its figures"),
    FIELD(UnitPlan, training, AS_WORD(training_words), .fallback = "none",
          .help = "regulars' skill with the rifle"),
    FIELD(UnitPlan, steady, AS_BOOL, .help = "well-motivated regulars, who ignore harmless fire"),
};
static const Field share_fields[] = {
    FIELD(struct MoraleValues, checked_over, AS_PERCENT, .optional = true,
          .overrides = "rules.morale.checked_over",
          .help = "losing more than this share in a turn checks the side"),
    FIELD(struct MoraleValues, broken_at, AS_INT(1, 100), .optional = true,
          .overrides = "rules.morale.broken_at", .help = "losing this share breaks it"),
};
static const Field force_fields[] = {
    FIELD(ForcePlan, side, AS_RECORD(&side_plan_record), .flatten = true),
    FIELD(ForcePlan, handicap, AS_RECORD(&handicap_record)),
    FIELD(ForcePlan, local, AS_BOOL, .help = "they know the ground, and are not an expedition"),
    FIELD(ForcePlan, morale, AS_RECORD(RECORD_OF(struct MoraleValues, share_fields)),
          .flatten = true),
    NAMED_LIST(ForcePlan, characters, MOST_FIGURES, character_fields, .defines = SPACE_UNIT,
               .optional = true, .help = "figures who act alone, and lead"),
    NAMED_LIST(ForcePlan, groups, MOST_FIGURES, group_fields, .defines = SPACE_UNIT,
               .optional = true, .help = "extras, who act together"),
    TRAPS_FIELD(ForcePlan, traps, "pits and spring guns, hidden from the enemy"),
};
static const Field objective_fields[] = {
    OBJECTIVE_FIELDS(.fallback = "1"),
    FIELD(ObjectivePlan, place, AS_NAME(SPACE_TERRAIN), .optional = true,
          .help = "in place of `site`: if the side fails here, the points go to the other"),
    FIELD(ObjectivePlan, task, AS_WORD(jungle_task_words), .optional = true,
          .help = "for a `place`: hold it when time runs out, reach it to win at once, or burn it"),
};
static const Field option_fields[] = {
    FIELD(struct Options, regulars, AS_BOOL, .help = "groups marked `regulars` have their rules"),
    FIELD(struct Options, massed_charge, AS_BOOL, .help = "a side in full view may surge forward"),
    FIELD(struct Options, hidden, AS_BOOL, .help = "figures that start in thick jungle are hidden"),
    FIELD(struct Options, measuring, AS_BOOL, .help = "players are told ranges before they act"),
    FIELD(struct Options, magazine_reload, AS_BOOL,
          .help = "a magazine rifle needs a Load before its third shot in a turn"),
};
static const Field skirmish_fields[] = {
    SCENARIO_FIELD,
    SIDES_FIELD(BattlePlan, RECORD_OF(ForcePlan, force_fields)),
    FIELD(BattlePlan, home, AS_NAME(SPACE_SIDE), .optional = true,
          .help = "the side on home ground; by default the locals, or else the second"),
    LIST_FIELD(BattlePlan, objectives, MOST_OBJECTIVES,
               AS_RECORD(RECORD_OF(ObjectivePlan, objective_fields)), .optional = true,
               .help = "what decides the game, if neither side breaks"),
    LIMITS_FIELD("turns", "rules.turns"),
    SECTION(BattlePlan, options, option_fields),
};
const Record jungle_scenario_record = RECORD(BattlePlan, skirmish_fields);

static int given_or(int given, int otherwise) {
    return given != NONE ? given : otherwise;
}

static void add_prize(const Game *game, Setting *setting, const ObjectivePlan *plan,
                      const Binder *binder) {
    const Objective *common = &plan->common;
    Prize prize = {given_or(plan->task, TASK_HOLD), plan->place, common->side,
                   given_or(common->figures, 1), common->points};
    if (prize.site == NONE || prize.side == NONE) {
        bind_fault(binder, plan,
                   "an objective with a 'task' or a 'place' needs both a 'place' and a 'side'");
        return;
    }
    if (common->kind != NONE || common->site != NONE || common->piece != NONE ||
        common->edge != NONE || common->held_by != NONE || common->each || common->secret) {
        bind_fault(binder, &plan->place,
                   "a 'place' takes only 'task', 'side', 'figures' and 'points'; for any other "
                   "key, call it a 'site'");
    }
    int figures = setting->sides[prize.side].end - setting->sides[prize.side].first;
    if (prize.figures > figures) {
        bind_fault(binder, &common->figures, "this needs %d figures, and %s has only %d",
                   prize.figures, game->sides[prize.side].name, figures);
    }
    LIST_ADD(binder->arena, setting->prizes, prize);
    LIST_ADD(binder->arena, setting->prize_sites, prize.site);
}

static void add_objectives(Game *game, Setting *setting, const Binder *binder) {
    EACH (plan, ((const BattlePlan *)game->scenario)->objectives) {
        if (plan->place != NONE || plan->task != NONE) {
            add_prize(game, setting, plan, binder);
        } else {
            skirmish_add_objective(game, &plan->common);
        }
    }
    for (int side = 0; side < SIDES; side++) {
        game->skirmish->movers[side] = setting->movers[side];
    }
}

static int holds_as(const Play *play, int figure) {
    return !battle_of(play).figures[figure].hidden;
}

void jungle_prepare(Game *game, Binder *binder) {
    const Values *rules = game->book.values;
    const BattlePlan *plan = (const BattlePlan *)game->scenario;
    Setting *setting = ARENA_NEW(binder->arena, Setting, 1);
    game->prepared = setting;
    game->keeps_secrets = plan->options.hidden;
    skirmish_prepare(game, rules->turns)->holding =
        (Holding){rules->figures.contact, "figures in view", holds_as};
    setting->home = given_or(plan->home, plan->sides[0].local && !plan->sides[1].local ? 0 : 1);
    for (int side = 0; side < SIDES; side++) {
        const struct MoraleValues *shares = &plan->sides[side].morale;
        setting->points_labels[side] =
            arena_format(binder->arena, "action points for %s", game->sides[side].name);
        setting->morale[side] =
            (struct MoraleValues){given_or(shares->checked_over, rules->morale.checked_over),
                                  given_or(shares->broken_at, rules->morale.broken_at)};
    }
    for (int kind = 0; kind < rules->terrain.count; kind++) {
        setting->ground_names[kind] = word_key(binder->arena, rules->terrain.at[kind].kind.name);
    }
    int errors = binder->faults->errors;
    jungle_survey(game, setting, binder->arena);
    jungle_muster_forces(game, setting, binder);
    if (binder->faults->errors > errors) {
        return;
    }
    add_objectives(game, setting, binder);
    traps_prepare(game, (TrapPlans[]){plan->sides[0].traps, plan->sides[1].traps}, binder);
    setting->chances = jungle_work_out_chances(rules, binder->arena);
    jungle_add_state(game, setting);
}
