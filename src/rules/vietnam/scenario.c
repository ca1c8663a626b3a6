// The keys of a scenario, and what may be wrong with them.
#include "rules/vietnam/plan.h"

const char *const vietnam_marker_words[] = {
    "trench", "bunker", "cache", "trap", "target", "collection_point", "civilians", "dog", NULL};
static const char *const duty_words[] = {"squad", "headquarters", "observer", "sniper", NULL};
static const char *const stance_words[] = {"advance", "ambush", NULL};

#define FLAG(Type, member, about) FIELD(Type, member, AS_BOOL, .help = (about))
#define BADGE(Type)                               \
    FIELD(Type, badge, AS_TEXT, .optional = true, \
          .help = "a character or two for the map and for commands")

static const Field unit_fields[] = {
    FIELD(UnitPlan, name, AS_TEXT, .help = "what the unit is called"),
    BADGE(UnitPlan),
    FIELD(UnitPlan, player, AS_TEXT, .optional = true, .help = "who moves it, if a side is shared"),
    FIELD(UnitPlan, type, AS_WORD(vietnam_type_words), .fallback = "regular",
          .help = "its quality"),
    FLAG(UnitPlan, veteran, "it is veteran"),
    FIELD(UnitPlan, men, AS_INT(1, MOST_MEN), .optional = true, .help = "its strength, on foot"),
    FIELD(UnitPlan, weapon, AS_NAME(SPACE_WEAPON), .optional = true,
          .help = "what most of them carry; an assault rifle if left out"),
    SHORT_LIST_FIELD(UnitPlan, with, AS_NAME(SPACE_WEAPON), .optional = true,
                     .help = "other weapons, each carried by one of those men"),
    LIST_FIELD(UnitPlan, names, MOST_MEN, AS_TEXT, .optional = true,
               .help = "the names of its men, the leader first"),
    FIELD(UnitPlan, leader, AS_WORD(vietnam_officer_words), .fallback = "junior",
          .help = "its officer, who is one of those men"),
    FIELD(UnitPlan, role, AS_WORD(duty_words), .fallback = "squad", .help = "its special duty"),
    FIELD(UnitPlan, vehicle, AS_NAME(SPACE_MODEL), .optional = true,
          .help = "it is one vehicle or helicopter of this kind"),
    FLAG(UnitPlan, radio, "it has a radio"),
    FLAG(UnitPlan, landline, "it has a landline, until it moves"),
    FLAG(UnitPlan, messenger, "one of its men can be sent as a messenger"),
    FLAG(UnitPlan, silenced_pistol, "it has a silenced pistol"),
    FLAG(UnitPlan, set_up, "its heavy weapon starts set up"),
    FIELD(UnitPlan, start, AS_RECORD(&start_record), .flatten = true),
    FIELD(UnitPlan, facing, AS_WORD(compass_words), .optional = true,
          .help = "by default, away from its home edge"),
    FIELD(UnitPlan, occupies, AS_NAME(SPACE_MARKER), .optional = true,
          .help = "the trench or bunker that it starts in"),
    FIELD(UnitPlan, aboard, AS_NAME(SPACE_UNIT), .optional = true,
          .help = "the vehicle or helicopter that it starts in"),
};
static const Field marker_fields[] = {
    FIELD(MarkerPlan, name, AS_TEXT, .help = "what it is called"),
    BADGE(MarkerPlan),
    FIELD(MarkerPlan, kind, AS_WORD(vietnam_marker_words), .help = "what it is"),
    FIELD(MarkerPlan, trap, AS_NAME(SPACE_TRAP), .optional = true, .help = "which kind of trap"),
    FIELD(MarkerPlan, people, AS_INT(1, MOST_MEN), .optional = true, .help = "how many civilians"),
    FLAG(MarkerPlan, hidden, "the enemy does not know of this trench or bunker"),
    FIELD(MarkerPlan, start, AS_RECORD(&start_record), .flatten = true),
};
static const Field support_fields[] = {
    FIELD(struct SupportPlan, artillery, AS_INT(0, MOST_MISSIONS), .fallback = "0",
          .help = "fire missions to be had"),
    FLAG(struct SupportPlan, heavy, "they are from heavy mortars, or anything heavier"),
    FIELD(struct SupportPlan, air, AS_INT(0, MOST_MISSIONS), .fallback = "0",
          .help = "air strikes to be had"),
};
static const Field force_fields[] = {
    FIELD(ForcePlan, side, AS_RECORD(&side_plan_record), .flatten = true),
    FIELD(ForcePlan, handicap, AS_RECORD(&handicap_record)),
    FIELD(ForcePlan, army, AS_NAME(SPACE_ARMY), .help = "whose rules it follows"),
    FIELD(ForcePlan, stance, AS_WORD(stance_words), .optional = true,
          .help = "how the script plays it; an army that lays traps lies in ambush by default"),
    NAMED_LIST(ForcePlan, units, MOST_UNITS, unit_fields, .defines = SPACE_UNIT, .fewest = 1,
               .help = "its squads, crews and vehicles"),
    NAMED_LIST(ForcePlan, markers, MOST_MARKERS / SIDES, marker_fields, .defines = SPACE_MARKER,
               .optional = true,
               .help = "its works, caches, traps, targets and collection points, and the villagers "
                       "and dogs that favour it"),
    SECTION(ForcePlan, support, support_fields),
};
static const Field objective_fields[] = {
    OBJECTIVE_FIELDS(.optional = true, .overrides = "rules.victory.objective"),
};

static const Field option_fields[] = {
    FLAG(struct Options, search, "units may search"),
    FLAG(struct Options, snipers, "snipers are marksmen, hidden until spotted"),
    FLAG(struct Options, booby_traps, "the traps are in play"),
    FLAG(struct Options, civilians, "the civilians are in play"),
    FLAG(struct Options, bunker_busting, "a heavy weapon's hits can collapse a bunker"),
    FLAG(struct Options, dogs, "the dogs are in play"),
    FLAG(struct Options, silenced_pistols, "silenced pistols may be used"),
    FLAG(struct Options, victory_points,
         "the full table of points, and not only casualties and objectives"),
};
static const Field battle_fields[] = {
    SCENARIO_FIELD,
    SIDES_FIELD(BattlePlan, RECORD_OF(ForcePlan, force_fields)),
    OBJECTIVES_FIELD(objective_fields, "what scores at the end"),
    LIMITS_FIELD("turns", "rules.turns"),
    SECTION(BattlePlan, options, option_fields),
};
const Record vietnam_scenario_record = RECORD(BattlePlan, battle_fields);

// One side's lists, and where they begin among the names of both sides.
typedef struct ForceCheck {
    const Game *game;
    const Values *rules;
    const Binder *binder;
    const ForcePlan *force;
    int first_unit, first_marker;
} ForceCheck;

static int starts_given(const Start *start) {
    return (start->at.x != NONE) + (start->in.count > 0);
}

static void check_badge(const Binder *binder, const char *const *badge) {
    if (*badge && (word_width(*badge) < 1 || word_width(*badge) > 2)) {
        bind_fault(binder, badge, "a badge is one character or two");
    }
}

static void check_strength(const ForceCheck *check, const UnitPlan *unit) {
    const Binder *binder = check->binder;
    if ((unit->men == NONE) == (unit->vehicle == NONE)) {
        bind_fault(binder, unit, "%s needs either 'men' or 'vehicle'", unit->name);
    } else if (unit->vehicle != NONE) {
        if (unit->weapon != NONE || unit->with.count > 0 || unit->messenger ||
            unit->role == DUTY_SNIPER || unit->silenced_pistol || unit->set_up ||
            unit->occupies != NONE || unit->aboard != NONE) {
            bind_fault(binder, unit,
                       "%s is a vehicle, and has keys that are for men on foot; its weapons are "
                       "under rules.models",
                       unit->name);
        }
    } else if (unit->with.count > unit->men) {
        bind_fault(binder, &unit->men, "%s has more weapons under 'with' than men", unit->name);
    } else if (unit->weapon != NONE && check->rules->weapons.at[unit->weapon].crewed) {
        bind_fault(binder, &unit->weapon,
                   "a crewed weapon goes under 'with', and 'weapon' is what the crew carry");
    } else if (unit->weapon == NONE &&
               catalog_find(binder->catalog, SPACE_WEAPON, "assault_rifle") == NONE) {
        bind_fault(binder, unit, "%s needs a 'weapon', as these rules have no assault_rifle",
                   unit->name);
    }
}

static void check_work(const ForceCheck *check, const UnitPlan *unit) {
    int index = unit->occupies - check->first_marker;
    const ForcePlan *force = check->force;
    if (index < 0 || index >= force->markers.count || force->markers.at[index].kind > BUNKER) {
        bind_fault(check->binder, &unit->occupies,
                   "a unit can occupy only a trench or bunker of its own side");
    } else if (game_unit_arrives_later(check->game,
                                       check->first_unit + (int)(unit - force->units.at))) {
        bind_fault(check->binder, &unit->occupies,
                   "a unit that arrives later cannot start in a trench or bunker");
    }
    for (const UnitPlan *earlier = force->units.at; earlier < unit; earlier++) {
        if (earlier->occupies == unit->occupies) {
            bind_fault(check->binder, &unit->occupies, "%s is already there", earlier->name);
        }
    }
}

static void check_passage(const ForceCheck *check, const UnitPlan *unit) {
    int index = unit->aboard - check->first_unit;
    const ForcePlan *force = check->force;
    if (index < 0 || index >= force->units.count || force->units.at[index].vehicle == NONE) {
        bind_fault(check->binder, &unit->aboard,
                   "a unit can be aboard only a vehicle or helicopter of its own side");
        return;
    }
    if (game_unit_arrives_later(check->game, check->first_unit + (int)(unit - force->units.at))) {
        bind_fault(check->binder, &unit->aboard,
                   "%s arrives with its carrier, so leave it out of the events", unit->name);
    }
    int men = 0;
    for (const UnitPlan *other = force->units.at; other <= unit; other++) {
        men += other->aboard == unit->aboard ? max_int(0, other->men) : 0;
    }
    int seats = check->rules->models.at[force->units.at[index].vehicle].seats;
    if (men > seats) {
        bind_fault(check->binder, &unit->aboard, "%s has %d seats, and this makes %d men",
                   force->units.at[index].name, seats, men);
    }
}

static void check_unit(const ForceCheck *check, const UnitPlan *unit) {
    check_badge(check->binder, &unit->badge);
    check_strength(check, unit);
    if (starts_given(&unit->start) + (unit->occupies != NONE) + (unit->aboard != NONE) > 1) {
        bind_fault(check->binder, unit, "%s takes only one of 'at', 'in', 'occupies' and 'aboard'",
                   unit->name);
    }
    if (unit->occupies != NONE) {
        check_work(check, unit);
    }
    if (unit->aboard != NONE) {
        check_passage(check, unit);
    }
}

static void check_marker(const ForceCheck *check, const MarkerPlan *marker) {
    const Binder *binder = check->binder;
    const Army *army = &check->rules->armies.at[check->force->army];
    check_badge(binder, &marker->badge);
    if (starts_given(&marker->start) != 1) {
        bind_fault(binder, marker, "%s needs either 'at' or 'in'", marker->name);
    }
    if ((marker->kind == TRAP) != (marker->trap != NONE)) {
        bind_fault(binder, marker,
                   "a trap, and nothing else, needs 'trap' to say which kind it is");
    }
    if ((marker->kind == CIVILIANS) != (marker->people != NONE)) {
        bind_fault(binder, marker,
                   "civilians, and nothing else, need 'people' to say how many they are");
    }
    if (marker->hidden && marker->kind > TARGET) {
        bind_fault(binder, &marker->hidden, "%s cannot be hidden", marker->name);
    }
    if (marker->kind == TRAP && !army->lays_traps) {
        bind_fault(binder, &marker->kind, "the %s army lays no booby traps", army->name);
    }
    if (catalog_find(binder->catalog, SPACE_UNIT, marker->name) != NONE) {
        bind_fault(binder, &marker->name, "there is already a unit called '%s'", marker->name);
    }
}

static void check_force(const ForceCheck *check) {
    const ForcePlan *force = check->force;
    const Army *army = &check->rules->armies.at[force->army];
    EACH (unit, force->units) {
        check_unit(check, unit);
    }
    bool has_target = false;
    EACH (marker, force->markers) {
        check_marker(check, marker);
        has_target |= marker->kind == TARGET;
    }
    if (!army->calls_fire && force->support.air > 0) {
        bind_fault(check->binder, &force->support.air, "the %s army has no air support",
                   army->name);
    }
    if (!army->calls_fire && force->support.artillery > 0 && !has_target) {
        bind_warning(
            check->binder, &force->support.artillery,
            "the %s army fires only on registered targets, and has no marker of kind 'target'",
            army->name);
    }
}

void vietnam_check_plan(const Game *game, const Binder *binder) {
    const BattlePlan *plan = (const BattlePlan *)game->scenario;
    ForceCheck check = {game, game->book.values, binder};
    int figures = 0;
    for (int side = 0; side < SIDES; side++) {
        check.force = &plan->sides[side];
        check_home_edge(game, side, binder);
        check_force(&check);
        check.first_unit += check.force->units.count;
        check.first_marker += check.force->markers.count;
        EACH (unit, check.force->units) {
            figures += max_int(1, unit->men);
        }
    }
    check_figure_count(game, figures, binder);
}
