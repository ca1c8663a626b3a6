// The keys of a scenario.
#include "rules/sangin/chapters.h"

static const Field post_fields[] = {
    FIELD(Post, at, AS_POINT, .optional = true,
          .help = "where he starts or arrives; by default, on his own edge"),
    FIELD(Post, storey, AS_INT(0, MOST_STOREYS), .fallback = "0",
          .help = "0 is the ground, and a building's top level is its roof"),
};
static const Record post_record = RECORD(Post, post_fields);

#define SKILL_CALLED(key, skill)                                            \
    FIELD_CALLED(key, Skills, at[skill], AS_INT(0, 1000), .optional = true, \
                 .help = "this skill, outright")
static const Field skill_fields[] = {
    SKILL_CALLED("pistol", SKILL_PISTOL),       SKILL_CALLED("rifle", SKILL_RIFLE),
    SKILL_CALLED("heavy", SKILL_HEAVY),         SKILL_CALLED("observer", SKILL_OBSERVER),
    SKILL_CALLED("throw", SKILL_THROW),         SKILL_CALLED("melee", SKILL_MELEE),
    SKILL_CALLED("first_aid", SKILL_FIRST_AID), SKILL_CALLED("morale", SKILL_MORALE),
    SKILL_CALLED("spotting", SKILL_SPOTTING),
};

static const Field figure_fields[] = {
    FIELD(FigurePlan, name, AS_TEXT, .help = "what he is called"),
    FIELD(FigurePlan, count, AS_INT(1, MOST_ALIKE), .fallback = "1",
          .help = "so many alike, numbered, and put in cover near 'at'"),
    FIELD(FigurePlan, experience, AS_NAME(SPACE_EXPERIENCE), .fallback = "average",
          .help = "with BODY, it sets his skills"),
    FIELD(FigurePlan, body, AS_INT(1, MOST_BODY), .optional = true,
          .help = "his BODY; by default it is rolled"),
    FIELD(FigurePlan, damage, AS_INT(0, 1000), .fallback = "0",
          .help = "from an old wound, which has been dressed"),
    FIELD(FigurePlan, nco, AS_BOOL, .help = "he is an NCO"),
    FIELD(FigurePlan, sniper, AS_BOOL, .help = "he is a sniper"),
    FIELD_CALLED("armour", FigurePlan, armour.worn, AS_BOOL, .help = "he wears body armour"),
    FIELD_CALLED("armour_kind", FigurePlan, armour.kind, AS_NAME(SPACE_ARMOUR), .optional = true,
                 .help = "he wears this kind of body armour instead"),
    FIELD(FigurePlan, radio, AS_BOOL, .help = "he can call for support"),
    FIELD(FigurePlan, detector, AS_BOOL, .help = "he has a detector for hidden devices"),
    FIELD(FigurePlan, trigger, AS_BOOL, .help = "he can set off his side's command devices"),
    SHORT_LIST_FIELD(FigurePlan, weapons, AS_NAME(SPACE_WEAPON), .optional = true,
                     .help = "what he carries; by default, the first weapon in the rules"),
    FIELD(FigurePlan, melee_weapon, AS_NAME(SPACE_MELEE_WEAPON), .optional = true,
          .help = "what he fights with hand to hand; by default, the first in the rules"),
    SECTION(FigurePlan, skills, skill_fields),
    FIELD(FigurePlan, equipment, AS_INT(0, 1000), .fallback = "0",
          .help = "points for what he carries"),
    FIELD(FigurePlan, post, AS_RECORD(&post_record), .flatten = true),
    SHORT_LIST_FIELD(FigurePlan, elsewhere, AS_RECORD(&post_record), .optional = true,
                     .help = "other places where he may start; one is drawn in secret"),
    FIELD(FigurePlan, stance, AS_WORD(sangin_posture_words), .fallback = "standing",
          .help = "how he starts"),
    FIELD(FigurePlan, aboard, AS_NAME(SPACE_VEHICLE), .optional = true,
          .help = "the vehicle in which he starts or arrives"),
    FIELD(FigurePlan, player, AS_TEXT, .optional = true,
          .help = "who among the side's players moves him"),
};
static const Field support_fields[] = {
    FIELD(SupportPlan, name, AS_TEXT, .help = "what it is called"),
    FIELD(SupportPlan, kind, AS_NAME(SPACE_SUPPORT_KIND), .help = "what it is"),
    FIELD(SupportPlan, missions, AS_INT(0, MOST_ROUNDS), .fallback = "1",
          .help = "how often it will come"),
};
static const Field vehicle_fields[] = {
    FIELD(VehiclePlan, name, AS_TEXT, .help = "what it is called"),
    FIELD(VehiclePlan, kind, AS_NAME(SPACE_VEHICLE_KIND), .help = "what it is"),
    FIELD(VehiclePlan, at, AS_POINT, .optional = true,
          .help = "where it starts or arrives; by default, on its own edge"),
};
static const Field force_fields[] = {
    FIELD(ForcePlan, side, AS_RECORD(&side_plan_record), .flatten = true),
    FIELD(ForcePlan, handicap, AS_RECORD(&handicap_record)),
    FIELD(ForcePlan, budget, AS_INT(0, MOST_POINTS), .optional = true,
          .help = "the points that the side may spend"),
    FIELD(ForcePlan, insurgents, AS_BOOL, .help = "mission change never applies to it"),
    NAMED_LIST(ForcePlan, figures, MOST_FIGURES, figure_fields, .defines = SPACE_UNIT, .fewest = 1,
               .help = "its characters"),
    NAMED_LIST(ForcePlan, support, MOST_SUPPORT, support_fields, .defines = SPACE_SUPPORT,
               .optional = true, .help = "what its radios can call from off the table"),
    LIST_FIELD(ForcePlan, vehicles, 100, AS_NAME(SPACE_TERRAIN), .optional = true,
               .help = "its parked vehicles, which hold spare ammunition"),
    NAMED_LIST(ForcePlan, transport, MOST_VEHICLES, vehicle_fields, .defines = SPACE_VEHICLE,
               .optional = true, .help = "its vehicles that can be driven"),
    TRAPS_FIELD(ForcePlan, devices, "explosive devices that it has hidden"),
};
static const Field objective_fields[] = {OBJECTIVE_FIELDS(.optional = false)};

static const Field option_fields[] = {
    FIELD(struct Options, hidden, AS_BOOL, .fallback = "yes",
          .help = "an enemy whom nobody has spotted is not shown"),
    FIELD(struct Options, mission_change, AS_BOOL,
          .help = "regulars must look after their casualties"),
};
static const Field battle_fields[] = {
    SCENARIO_FIELD,
    SIDES_FIELD(BattlePlan, RECORD_OF(ForcePlan, force_fields)),
    OBJECTIVES_FIELD(objective_fields, "what scores at the end"),
    LIMITS_FIELD("rounds", "rules.sequence.rounds"),
    SECTION(BattlePlan, options, option_fields),
};
const Record sangin_scenario_record = RECORD(BattlePlan, battle_fields);
