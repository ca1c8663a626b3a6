// The solo raid, by Wally Simon. docs/rules/popup.md has the rules.
#include "rules/popup/chapters.h"

static const char *const triggers[] = {"contact", "entered", "freed", "demolished", "beaten", NULL};
static const char *const fixed_values[] = {"terrain", "cycles", NULL};
static const char *const endings[] = {"withdrawn", "wiped_out", "time", "deadline", NULL};

#define SQUAD ARGUMENT("squad", actor, AS_NAME(SPACE_PIECE))

static const Field one_squad[] = {SQUAD};
static const Field two_squads[] = {SQUAD, ARGUMENT("other", target, AS_NAME(SPACE_PIECE))};
static const Field destination[] = {
    SQUAD,
    ARGUMENT("direction", option, AS_WORD(heading_words), .optional = true),
    ARGUMENT("point", to, AS_POINT, .optional = true),
    ARGUMENT("site", feature, AS_NAME(SPACE_TERRAIN), .optional = true),
    ARGUMENT("inches", amount, AS_LENGTH(1, 100 * INCH), .optional = true),
};
static const Field prisoners[] = {
    SQUAD,
    ARGUMENT("count", amount, AS_INT(1, MOST_FIGURES), .optional = true),
    ARGUMENT("kind", option, AS_NAME(SPACE_PRISONER), .optional = true),
};
static const Field work[] = {SQUAD, WORK_ARGUMENTS};
static const Field way_out[] = {SQUAD, DEPART_ARGUMENTS};

static const Verb verbs[] = {
    [VERB_MOVE] = {"move", "move a command toward a site, a point, a direction or home",
                   "move 1 north 6", TAKES(destination), popup_check_move, popup_move,
                   .kind = KIND_MOVE},
    [VERB_HOLD] = {"hold", "keep a command where it is this cycle", "hold 1", TAKES(one_squad),
                   popup_check_unmoved, popup_hold},
    [VERB_JOIN] = {"join", "make two squads one command, before anyone moves", "join 1 2",
                   TAKES(two_squads), popup_check_join, popup_join},
    [VERB_PART] = {"part", "split a command, before anyone moves", "part 1", TAKES(one_squad),
                   popup_check_part, popup_part},
    [VERB_TAKE] = {"take",
                   "take prisoners; by default the most valuable, and all that there is room for",
                   "take 1 3 scientist", TAKES(prisoners), popup_check_take, popup_take},
    [VERB_LEAVE] = {"leave", "leave prisoners; by default the one least valuable",
                    "leave 1 engineer", TAKES(prisoners), popup_check_leave, popup_leave},
    [VERB_DEMOLISH] = {"demolish", "spend the cycle laying charges at an objective", "demolish 1",
                       TAKES(one_squad), popup_check_demolish, popup_demolish},
    [VERB_END] = {"end", "hold every command that has no orders yet", "end",
                  .check = popup_check_end, .apply = popup_end},
    [VERB_WORK] = {"work", WORK_HELP, "work 1", TAKES(work), popup_check_work, popup_work},
    [VERB_DEPART] = {"depart", DEPART_HELP, "depart 1 north", TAKES(way_out), popup_check_depart,
                     popup_depart},
};

const RuleSet popup_rules = {
    .id = "popup",
    .title = "The solo raid",
    .credit = "Wally Simon, PW Review, March 1999",
    .clock = "cycle",
    .revision = 2,
    .migrations = &popup_migrations,
    .values = &popup_values_record,
    .scenario = &popup_scenario_record,
    .procedures = popup_procedures,
    .verbs = {verbs, COUNT_OF(verbs)},
    .triggers = triggers,
    .fixed_values = fixed_values,
    .endings = endings,
    .starter = "terrain: [{name: Lock-up, kind: house, at: [3, 3], size: [3, 3]}]\n"
               "sides:\n"
               "- {name: Raiders, edge: south, squads: [{name: Squad 1, men: 5}]}\n"
               "- {name: Defenders, squads: [{name: Enemy A, men: 4}]}\n"
               "objectives: [{site: Lock-up, prisoners: [{name: agent, count: 2}]}]\n"
               "victory: {points: 2}\n",
    .roster = "squads",
    .skirmish = &popup_skirmish,
    .check_values = popup_check_values,
    .terrain_kinds = popup_terrain_kinds,
    .prepare = popup_prepare,
    .begin = popup_begin,
    .arrive = popup_arrive,
    .prompt = popup_prompt,
    .offer = popup_offer,
    .view = popup_view,
    .display = &popup_display,
    .story = &popup_story,
    .casualties = popup_casualties,
    .script = popup_script,
    .script_piece = popup_script_squad,
    .sayings = popup_sayings,
    .validate = popup_validate,
};
