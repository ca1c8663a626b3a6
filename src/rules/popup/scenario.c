// The keys of a scenario.
#include "rules/popup/chapters.h"

static const Field squad_fields[] = {
    FIELD(SquadPlan, name, AS_TEXT, .help = "what the squad is called"),
    FIELD(SquadPlan, men, AS_INT(1, MOST_MEN), .help = "its strength"),
    FIELD(SquadPlan, at, AS_POINT, .optional = true,
          .help = "where raiders start or arrive; by default, on their home edge"),
    FIELD(SquadPlan, with, AS_NAME(SPACE_UNIT), .optional = true,
          .help = "the squad that it starts joined to"),
    FIELD(SquadPlan, machine_gun, AS_BOOL, .help = "it always has a machine gun"),
};
static const Field force_fields[] = {
    FIELD(ForcePlan, side, AS_RECORD(&side_plan_record), .flatten = true),
    NAMED_LIST(ForcePlan, squads, MOST_SQUADS, squad_fields, .defines = SPACE_UNIT,
               .help = "the first side's raiding squads, or the second side's roster"),
};
static const Field prisoner_fields[] = {
    FIELD(PrisonerPlan, name, AS_TEXT, .help = "what one of this kind is called"),
    FIELD(PrisonerPlan, count, AS_INT(0, MOST_MEN), .fallback = "1", .help = "how many there are"),
    FIELD(PrisonerPlan, points, AS_INT(0, 1000), .fallback = "1", .help = "for each one saved"),
};
static const Field demolition_fields[] = {
    FIELD(struct Demolition, cycles, AS_INT(1, 100), .fallback = "1", .help = "cycles of work"),
    FIELD(struct Demolition, points, AS_INT(0, 1000), .fallback = "0", .help = "for finishing it"),
};
static const Field objective_fields[] = {
    OBJECTIVE_FIELDS(.optional = true),
    SHORT_LIST_FIELD(SitePlan, guards, AS_NAME(SPACE_UNIT), .optional = true,
                     .help = "enemy squads that are always there until beaten"),
    NAMED_LIST(SitePlan, prisoners, 20, prisoner_fields, .defines = SPACE_PRISONER,
               .optional = true, .help = "who is held there"),
    SECTION(SitePlan, demolish, demolition_fields),
};
static const Field victory_fields[] = {
    FIELD(struct Victory, points, AS_INT(0, MOST_POINTS), .help = "what the raiders need to win"),
    FIELD(struct Victory, per_man_home, AS_INT(0, 1000), .fallback = "0",
          .help = "points for each raider who is brought home"),
};
static const char *const habit_words[] = {"fades", "stays", NULL};
static const Field option_fields[] = {
    FIELD(struct Options, enemy, AS_WORD(habit_words), .fallback = "fades",
          .help = "an enemy who wins a firefight fades away, or stays to hold the site"),
    FIELD(struct Options, fresh_enemy, AS_BOOL,
          .help = "an enemy squad makes good its losses between appearances"),
};
static const Field battle_fields[] = {
    SCENARIO_FIELD,
    SIDES_FIELD(BattlePlan, RECORD_OF(ForcePlan, force_fields)),
    LIST_FIELD(BattlePlan, objectives, MOST_OBJECTIVES,
               AS_RECORD(RECORD_OF(SitePlan, objective_fields)), .optional = true,
               .help = "the sites that the raiders make for, and what else scores"),
    SECTION(BattlePlan, victory, victory_fields),
    LIMITS_FIELD("cycles", "rules.cycles"),
    SECTION(BattlePlan, options, option_fields),
};
const Record popup_scenario_record = RECORD(BattlePlan, battle_fields);
