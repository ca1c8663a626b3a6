#include "rules/campaign/campaign.h"

#include "rules/campaign/district.h"

static const char *const spans[] = {"day", "month", NULL};
static const char *const ratings[] = {"ability", "fcr", NULL};
static const char *const seats[] = {"dice", "commander", NULL};
static const char *const triggers[] = {"contact", "incident", "election", "project", NULL};
static const char *const endings[] = {"pacified", "revolt", "beaten", "time", NULL};

#define UNIT ARGUMENT("unit", actor, AS_NAME(SPACE_PIECE))
#define PLACE(is_optional) \
    ARGUMENT("place", feature, AS_NAME(SPACE_TERRAIN), .optional = (is_optional))

static const Field one_unit[] = {UNIT};
static const Field unit_and_place[] = {UNIT, PLACE(false)};
static const Field unit_and_any_place[] = {UNIT, PLACE(true)};
static const Field building[] = {UNIT, ARGUMENT("project", option, AS_NAME(SPACE_PROJECT))};
static const Field training[] = {UNIT, ARGUMENT("rating", option, AS_WORD(ratings))};
static const Field span[] = {ARGUMENT("span", option, AS_WORD(spans), .optional = true)};
static const Field readiness[] = {ARGUMENT("player", amount, AS_NAME(SPACE_PLAYER)),
                                  ARGUMENT("span", option, AS_WORD(spans), .optional = true)};
static const Field one_place[] = {PLACE(false)};
static const Field victim[] = {ARGUMENT("whom", option, AS_WORD(campaign_victim_words))};
static const Field band[] = {ARGUMENT("band", option, AS_WORD(campaign_quality_words))};
static const Field stance[] = {ARGUMENT("scripted", manner, AS_BOOL, .optional = true)};
static const Field seat[] = {ARGUMENT("who", option, AS_WORD(seats))};
static const Field alert[] = {ARGUMENT("state", option, AS_WORD(campaign_alert_words)),
                              ARGUMENT("onward", manner, AS_BOOL, .optional = true)};
static const Field rule_set[] = {
    ARGUMENT("rules", option, AS_NAME(SPACE_MAPPING), .optional = true)};

#define ORDER(fields) TAKES(fields), campaign_check_order, campaign_give_order
#define PLAN(fields) TAKES(fields), campaign_check_plan, campaign_add_to_plan
#define BATTLE .check = campaign_check_battle, .apply = campaign_settle_battle

static const Verb verbs[] = {
    [REST] = {"rest", "rest where it is", "rest Scouts", ORDER(one_unit)},
    [PATROL] = {"patrol", "patrol an area, and come back each night", "patrol Scouts Oru",
                ORDER(unit_and_any_place)},
    [POLICE] = {"police", "police a settlement, which stops incidents and brings intelligence",
                "police First Kessa", ORDER(unit_and_place)},
    [REPAIR] = {"repair", "repair whatever is damaged, and rest when nothing is", "repair Third",
                ORDER(one_unit)},
    [BUILD] = {"build", "work on a project", "build Third clinic", ORDER(building)},
    [LEAVE] = {"leave", "go on leave", "leave Second", ORDER(one_unit)},
    [MOVE] = {"move", "move to a base or a settlement, and rest there", "move Second Sella",
              ORDER(unit_and_place)},
    [AMBUSH] = {"ambush", "lay an ambush on each finding, and rest when there is none",
                "ambush Scouts", ORDER(one_unit)},
    [ELECTION] = {"election", "guard an election, and then police the settlement",
                  "election First Kessa", ORDER(unit_and_place)},
    [VERB_TRAIN] = {"train", "say which rating a unit will raise when it may", "train Third fcr",
                    ORDER(training)},
    [VERB_ADVANCE] = {"advance", "go on until something happens, or for a day or a month",
                      "advance month", TAKES(span), campaign_check_morning, campaign_advance},
    [VERB_READY] = {"ready", "a player has given his orders; the days go on when all have",
                    "ready Town day", TAKES(readiness), campaign_check_morning, campaign_say_ready},
    [VERB_ALERT] = {"alert", "at a fire base: stand this turn, or onward until something happens",
                    "alert efficient onward", TAKES(alert), campaign_check_alert,
                    campaign_stand_alert},
    [VERB_FIGHT] = {FIGHT_COMMAND, "let scripted players fight the battle", "fight vietnam",
                    TAKES(rule_set), BATTLE},
    [VERB_REPORT] = {REPORT_COMMAND, "type in the result of a battle that was played elsewhere",
                     REPORT_COMMAND, BATTLE},
    [VERB_DECLINE] = {"decline", "do not play a small game", "decline", BATTLE},
    [VERB_STRIKE] = {"strike", "guerrillas: say in which settlement an incident is", "strike Sella",
                     PLAN(one_place)},
    [VERB_TARGET] = {"target", "guerrillas: say whom it is against", "target police", PLAN(victim)},
    [VERB_SEND] = {"send", "guerrillas: say which band goes", "send average", PLAN(band)},
    [VERB_STAND] = {"stand", "guerrillas: give battle, and play it or leave it to the script",
                    "stand", TAKES(stance), campaign_check_stance, campaign_stand},
    [VERB_SLIP] = {"slip", "guerrillas: try to get away without a battle", "slip",
                   .check = campaign_check_stance, .apply = campaign_slip},
    [VERB_BOMB] = {"bomb", "guerrillas: assault a fire base with a vehicle bomb, and not on foot",
                   "bomb", .check = campaign_check_bomb, .apply = campaign_send_bomb},
    [VERB_SEAT] = {"seat", "given for you, when a person takes or leaves the guerrillas' seat",
                   "seat commander", TAKES(seat), campaign_check_seat, campaign_seat_commander},
};

const RuleSet campaign_rules = {
    .id = "campaign",
    .title = "A district at war",
    .credit = "Quiet, Ugly Men, by Aaron Longbottom (1992)",
    .clock = "day",
    .revision = 3,
    .migrations = &campaign_migrations,
    .values = &campaign_values_record,
    .scenario = &campaign_scenario_record,
    .procedures = campaign_procedures,
    .verbs = {verbs, COUNT_OF(verbs)},
    .triggers = triggers,
    .endings = endings,
    .starter = "terrain:\n"
               "- {name: Town, kind: town, at: [4, 4], size: [4, 3]}\n"
               "- {name: Fields, kind: farmland, at: [4, 1.5], size: [6, 2]}\n"
               "settlements: [{site: Town, people: 5000}]\n"
               "sides:\n"
               "- name: Company\n"
               "  units: [{name: Patrol, at: Town, ncos: [Ott], privates: [Aske, Brann]}]\n"
               "- {name: Guerrillas}\n",
    .roster = "units",
    .check_values = campaign_check_values,
    .terrain_kinds = campaign_terrain_kinds,
    .prepare = campaign_prepare,
    .begin = campaign_begin,
    .arrive = campaign_arrive,
    .prompt = campaign_prompt,
    .offer = campaign_offer,
    .view = campaign_view,
    .display = &campaign_display,
    .story = &campaign_story,
    .casualties = campaign_casualties,
    .script = campaign_script,
    .script_piece = campaign_script_unit,
    .adjusted = campaign_adjusted,
    .engagement = campaign_engagement,
    .try_report = campaign_try_report,
    .follow_seats = campaign_follow_seats,
    .asks_player = campaign_asks_player,
    .as_player = campaign_as_player,
    .garrison = campaign_show_garrison,
    .keeps_diary = true,
    .orders_stand = true,
    .redact = campaign_redact,
    .guess = campaign_guess,
    .validate = campaign_validate,
};
