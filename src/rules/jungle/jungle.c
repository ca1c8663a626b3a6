#include "rules/jungle/chapters.h"

static const char *const formations[] = {"line", "file", "ranks", "trail", "backward", NULL};
static const char *const appeals[] = {"rally", "dare", NULL};
static const char *const ammunition[] = {"round", "canister", NULL};
static const char *const companies[] = {"crowd", NULL};
static const char *const triggers[] = {"shot", "contact", "surprise", "checked", "taken", NULL};
static const char *const fixed_values[] = {"terrain",
                                           "ground",
                                           "turns",
                                           "figures",
                                           "morale",
                                           "band_bonus",
                                           "weapons.*.loading",
                                           "weapons.*.rifle",
                                           "weapons.*.handy",
                                           "weapons.*.crewed",
                                           "cannon.canister.weapon",
                                           NULL};
static const char *const endings[] = {"broken", "objective", "time", "deadline", "left", NULL};

#define WHO ARGUMENT("who", actor, AS_NAME(SPACE_PIECE))
#define TARGET ARGUMENT("target", target, AS_NAME(SPACE_PIECE))

static const Field one_band[] = {WHO};
static const Field shot[] = {
    WHO,
    TARGET,
    ARGUMENT("shot", option, AS_WORD(ammunition), .optional = true),
};
static const Field way[] = {
    WHO,
    ARGUMENT("direction", option, AS_WORD(compass_words), .optional = true),
    ARGUMENT("point", to, AS_POINT, .optional = true),
    ARGUMENT("inches", amount, AS_LENGTH(1, 100 * INCH), .optional = true),
    ARGUMENT("place", feature, AS_NAME(SPACE_TERRAIN), .optional = true),
    ARGUMENT("figure", target, AS_NAME(SPACE_PIECE), .optional = true),
    ARGUMENT("formation", manner, AS_WORD(formations), .optional = true),
};
static const Field appeal[] = {
    WHO,
    ARGUMENT("points", amount, AS_INT(1, 6), .optional = true),
    ARGUMENT("appeal", option, AS_WORD(appeals), .optional = true),
};
static const Field charge[] = {
    WHO,
    TARGET,
    ARGUMENT("crowd", option, AS_WORD(companies), .optional = true),
    SHORT_LIST_FIELD(Action, others, AS_NAME(SPACE_PIECE), .optional = true),
};
static const Field work[] = {WHO, WORK_ARGUMENTS};
static const Field way_out[] = {WHO, DEPART_ARGUMENTS};

static const Verb verbs[] = {
    [VERB_MOVE] = {"move",
                   "move a character or a group: as it stands, in line, file or ranks, by the "
                   "trail, or backward",
                   "move A north line", TAKES(way), jungle_check_move, jungle_move,
                   .kind = KIND_MOVE},
    [VERB_MOTIVATE] = {"motivate",
                       "have a group move further, rally from fire, or dare one doubtful action",
                       "motivate A 2", TAKES(appeal), jungle_check_motivate, jungle_motivate},
    [VERB_CHARGE] = {"charge",
                     "charge an enemy; a character may take a group, or a crowd of 2d6 extras",
                     "charge A B", TAKES(charge), jungle_check_charge, jungle_charge,
                     .kind = KIND_ATTACK},
    [VERB_SHOOT] =
        {"shoot", "have a character or a whole group shoot; a cannon fires round shot or canister",
         "shoot A B", TAKES(shot), jungle_check_shoot, jungle_shoot, .kind = KIND_ATTACK},
    [VERB_LOAD] = {"load", "load, to shoot again", "load A", TAKES(one_band), jungle_check_load,
                   jungle_load},
    [VERB_GATHER] = {"gather", "have a character collect 2d6 extras to act with him this turn",
                     "gather C", TAKES(one_band), jungle_check_gather, jungle_gather_extras},
    [VERB_PASS] = {"pass", "give up the points that are left, or a move after close combat", "pass",
                   .apply = jungle_pass},
    [VERB_RUN] = {"run", "break and run after losing a close combat; by default, straight away",
                  "run A", TAKES(way), jungle_check_run, jungle_run, .kind = KIND_MOVE},
    [VERB_SHIFT] = {"shift", "shift into fresh contact after a close combat", "shift A",
                    TAKES(one_band), jungle_check_shift, jungle_shift, .kind = KIND_MOVE},
    [VERB_WORK] = {"work", WORK_HELP, "work A", TAKES(work), jungle_check_work, jungle_work},
    [VERB_DEPART] = {"depart", DEPART_HELP, "depart A north", TAKES(way_out), jungle_check_depart,
                     jungle_depart},
};

const RuleSet jungle_rules = {
    .id = "jungle",
    .title = "Irregulars in close country",
    .credit = "an unsigned free rule set",
    .clock = "turn",
    .revision = 2,
    .migrations = &jungle_migrations,
    .values = &jungle_values_record,
    .scenario = &jungle_scenario_record,
    .procedures = jungle_procedures,
    .verbs = {verbs, COUNT_OF(verbs)},
    .triggers = triggers,
    .fixed_values = fixed_values,
    .endings = endings,
    .starter = "sides:\n"
               "- name: Blue\n"
               "  edge: south\n"
               "  characters: [{name: Blue leader, weapon: pistol}]\n"
               "  groups: [{name: Rifles, figures: 4, weapon: rifle}]\n"
               "- name: Red\n"
               "  edge: north\n"
               "  characters: [{name: Red leader, hand: sword}]\n"
               "  groups: [{name: Spears, figures: 4, hand: spear}]\n",
    .roster = "groups",
    .skirmish = &jungle_skirmish,
    .check_values = jungle_check_values,
    .terrain_kinds = jungle_terrain_kinds,
    .prepare = jungle_prepare,
    .begin = jungle_begin,
    .arrive = jungle_arrive,
    .prompt = jungle_prompt,
    .offer = jungle_offer,
    .view = jungle_view,
    .display = &jungle_display,
    .story = &jungle_story,
    .casualties = jungle_casualties,
    .script = jungle_script,
    .propose = jungle_propose,
    .lead = jungle_lead,
    .action_time = 300,
    .give_turn = jungle_give_turn,
    .adjusted = jungle_adjusted,
    .sayings = jungle_sayings,
    .roll_call = jungle_roll_call,
    .redact = jungle_redact,
    .guess = jungle_guess,
    .validate = jungle_validate,
};
