// Man-to-man skirmish, after Colin Phillips and Craig Watterson. docs/rules/sangin.md has the
// rules.
#include "rules/sangin/script/outlook.h"

static const char *const triggers[] = {"spotted", "fired", "casualty", "entered", NULL};
static const char *const fixed_values[] = {
    "terrain", "sequence.rounds", "sequence.phases", "reach.feature",   "reach.climb", "wounds",
    "support", "blasts",          "vehicles.kinds",  "vehicles.across", NULL};

#define DIRECTION(words) ARGUMENT("direction", option, AS_WORD(words), .optional = true)
#define POINT ARGUMENT("point", to, AS_POINT, .optional = true)
#define FEATURE ARGUMENT("feature", feature, AS_NAME(SPACE_TERRAIN), .optional = true)
#define FIGURE(key, is_optional) \
    ARGUMENT(key, target, AS_NAME(SPACE_PIECE), .optional = (is_optional))

static const Field destination[] = {DIRECTION(heading_words), POINT, FEATURE,
                                    FIGURE("figure", true)};
static const Field dragging[] = {FIGURE("casualty", false), DIRECTION(heading_words), POINT,
                                 FEATURE};
static const Field crossing[] = {DIRECTION(heading_words), POINT, FEATURE,
                                 FIGURE("casualty", true)};
static const Field climbing[] = {FIGURE("casualty", true)};
static const Field enemy[] = {FIGURE("enemy", false)};
static const Field casualty[] = {FIGURE("casualty", false)};
static const Field vehicle[] = {FIGURE("vehicle", false)};
static const Field lifting[] = {FIGURE("casualty", false),
                                ARGUMENT("vehicle", option, AS_NAME(SPACE_VEHICLE))};
static const Field alighting[] = {DIRECTION(compass_words)};
static const Field device[] = {FIGURE("device", false)};
static const Field place[] = {DIRECTION(compass_words), POINT, FEATURE};
static const Field attack[] = {FIGURE("enemy", false),
                               ARGUMENT("weapon", option, AS_NAME(SPACE_WEAPON), .optional = true)};
static const Field mission[] = {ARGUMENT("support", option, AS_NAME(SPACE_SUPPORT)),
                                FIGURE("enemy", true), POINT, FEATURE};
static const Field work[] = {WORK_ARGUMENTS};
static const Field way_out[] = {DEPART_ARGUMENTS};

#define MOVES .check = sangin_check_move, .apply = sangin_move, .kind = KIND_MOVE
#define CHANGES_STANCE .check = sangin_check_stance, .apply = sangin_change_stance

// Every command is for the active character, so none names him.
static const Verb verbs[] = {
    [VERB_RUN] = {"run", "run toward a place, and count as running until he stops", "run 20,30",
                  TAKES(destination), MOVES},
    [VERB_WALK] = {"walk", "walk toward a place", "walk north", TAKES(destination), MOVES},
    [VERB_CRAWL] = {"crawl", "crawl toward a place, kneeling or prone", "crawl orchard",
                    TAKES(destination), MOVES},
    [VERB_DRAG] = {"drag", "drag a casualty; at the home edge he is evacuated",
                   "drag Richards home", TAKES(dragging), MOVES},
    [VERB_CROSS] = {"cross", "cross the wall beside him, perhaps with a casualty", "cross north",
                    TAKES(crossing), MOVES},
    [VERB_UP] = {"up", "go up a storey, perhaps with a casualty", "up", TAKES(climbing), MOVES},
    [VERB_DOWN] = {"down", "go down a storey, perhaps with a casualty", "down", TAKES(climbing),
                   MOVES},
    [VERB_STAND] = {"stand", "stand up", "stand", CHANGES_STANCE},
    [VERB_KNEEL] = {"kneel", "kneel", "kneel", CHANGES_STANCE},
    [VERB_PRONE] = {"prone", "lie down", "prone", CHANGES_STANCE},
    [VERB_STOP] = {"stop", "stop running, or stop the vehicle that he drives", "stop",
                   .check = sangin_check_stop, .apply = sangin_stop},
    [VERB_SPOT] = {"spot", "try to spot an enemy who is shown", "spot Masem", TAKES(enemy),
                   sangin_check_spot, sangin_try_to_spot, .kind = KIND_LOOK},
    [VERB_LOOK] = {"look", "search a feature or a direction for hidden enemies", "look orchard",
                   TAKES(place), sangin_check_look, sangin_look, .kind = KIND_LOOK},
    [VERB_FOCUS] = {"focus", "take extra care over the next spot, look or shot", "focus",
                    .check = sangin_check_focus, .apply = sangin_focus},
    [VERB_SHOOT] = {"shoot", "shoot at an enemy whom he has spotted, or at a vehicle",
                    "shoot Masem grenade_launcher", TAKES(attack), sangin_check_attack,
                    sangin_attack, .kind = KIND_ATTACK},
    [VERB_THROW] = {"throw", "throw a grenade at an enemy whom he has spotted", "throw Masem",
                    TAKES(attack), sangin_check_attack, sangin_attack, .kind = KIND_ATTACK},
    [VERB_CLEAR] = {"clear", "clear a jam or a misfire", "clear", .check = sangin_check_clear,
                    .apply = sangin_clear},
    [VERB_AID] = {"aid", "give first aid to a friend beside him", "aid Richards", TAKES(casualty),
                  sangin_check_aid, sangin_aid},
    [VERB_CALL] = {"call", "call off-table support onto an enemy or a place",
                   "call mortars orchard", TAKES(mission), sangin_check_call, sangin_call,
                   .kind = KIND_ATTACK},
    [VERB_FIGHT] = {"fight", "trade blows with an enemy beside him", "fight Masem", TAKES(enemy),
                    sangin_check_fight, sangin_fight, .kind = KIND_ATTACK},
    [VERB_RELOAD] = {"reload", "load another rocket", "reload", .check = sangin_check_clear,
                     .apply = sangin_clear},
    [VERB_BOARD] = {"board", "get into a vehicle beside him", "board Jackal", TAKES(vehicle),
                    sangin_check_board, sangin_board},
    [VERB_DISMOUNT] = {"dismount",
                       "get out of a vehicle; by default, on the side away from the enemy",
                       "dismount south", TAKES(alighting), sangin_check_dismount, sangin_dismount},
    [VERB_LIFT] = {"lift", "lift a casualty into a vehicle beside him", "lift Richards Jackal",
                   TAKES(lifting), sangin_check_lift, sangin_lift},
    [VERB_DRIVE] = {"drive", "drive toward a place; at the home edge all aboard leave",
                    "drive 20,30", TAKES(destination), sangin_check_drive, sangin_drive,
                    .kind = KIND_MOVE},
    [VERB_SWEEP] = {"sweep", "search the ground round him for hidden devices", "sweep",
                    .check = sangin_check_sweep, .apply = sangin_sweep, .kind = KIND_LOOK},
    [VERB_DISARM] = {"disarm", "try to make safe a device that has been found", "disarm Culvert",
                     TAKES(device), sangin_check_disarm, sangin_disarm},
    [VERB_DETONATE] = {"detonate", "set off one of his side's command devices", "detonate Culvert",
                       TAKES(device), sangin_check_detonate, sangin_detonate, .kind = KIND_ATTACK},
    [VERB_WORK] = {"work", WORK_HELP, "work", TAKES(work), sangin_check_work, sangin_work},
    [VERB_DEPART] = {"depart", DEPART_HELP, "depart north", TAKES(way_out), sangin_check_depart,
                     sangin_depart},
    [VERB_END] = {"end", "do nothing more in this activation", "end", .apply = sangin_end},
};

const RuleSet sangin_rules = {
    .id = "sangin",
    .title = "Modern man-to-man skirmish",
    .credit = "Skirmish Sangin (free sampler), by Colin Phillips and Craig Watterson",
    .clock = "round",
    .revision = 2,
    .migrations = &sangin_migrations,
    .values = &sangin_values_record,
    .scenario = &sangin_scenario_record,
    .procedures = sangin_procedures,
    .verbs = {verbs, COUNT_OF(verbs)},
    .triggers = triggers,
    .fixed_values = fixed_values,
    .endings = usual_endings,
    .starter = "sides:\n"
               "- {name: Blue, edge: south, figures: [{name: Blue rifleman}]}\n"
               "- {name: Red, edge: north, figures: [{name: Red rifleman}]}\n",
    .roster = "figures",
    .skirmish = &sangin_skirmish,
    .check_values = sangin_check_values,
    .terrain_kinds = sangin_terrain_kinds,
    .prepare = sangin_prepare,
    .begin = sangin_begin,
    .arrive = sangin_arrive,
    .prompt = sangin_prompt,
    .offer = sangin_offer,
    .view = sangin_view,
    .display = &sangin_display,
    .story = &sangin_story,
    .casualties = sangin_casualties,
    .script = sangin_script,
    .propose = sangin_propose,
    .lead = sangin_lead,
    .give_turn = sangin_give_turn,
    .adjusted = sangin_adjusted,
    .sayings = sangin_sayings,
    .roll_call = sangin_roll_call,
    .redact = sangin_redact,
    .guess = sangin_guess,
    .validate = sangin_validate,
};
