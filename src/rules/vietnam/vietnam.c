// Squads, vehicles and helicopters, after Barrie Lovell's Free Fire Zone. docs/rules/vietnam.md has
// the rules.
#include "rules/vietnam/chapters.h"

static const char *const triggers[] = {"contact", "entered",     "cache",
                                       "assault", "knocked_out", NULL};
static const char *const fixed_values[] = {"terrain",
                                           "turns",
                                           "cell",
                                           "armies",
                                           "models",
                                           "movement.reach",
                                           "movement.bad_going_cost",
                                           "victory.objective",
                                           NULL};

#define PIECE(key, member) ARGUMENT(key, member, AS_NAME(SPACE_PIECE))
#define UNIT PIECE("unit", actor)
#define DIRECTION ARGUMENT("direction", option, AS_WORD(heading_words), .optional = true)
#define POINT ARGUMENT("point", to, AS_POINT, .optional = true)
#define QUARRY ARGUMENT("target", target, AS_NAME(SPACE_PIECE), .optional = true)
#define SITE ARGUMENT("site", feature, AS_NAME(SPACE_TERRAIN), .optional = true)
#define INCHES ARGUMENT("inches", amount, AS_LENGTH(INCH / 10, ANY_RANGE), .optional = true)
#define MEANS ARGUMENT("means", manner, AS_WORD(vietnam_means_words), .optional = true)

static const Field one_unit[] = {UNIT};
static const Field unit_and_target[] = {UNIT, PIECE("target", target)};
static const Field unit_and_aim[] = {UNIT, POINT, QUARRY, SITE};
static const Field unit_and_facing[] = {UNIT, DIRECTION, POINT, QUARRY, SITE};
static const Field watching[] = {UNIT, DIRECTION, POINT, QUARRY, SITE, INCHES};
static const Field moving[] = {UNIT,
                               DIRECTION,
                               POINT,
                               QUARRY,
                               SITE,
                               INCHES,
                               ARGUMENT("leave", manner, AS_BOOL, .optional = true)};
static const Field boarding[] = {UNIT, PIECE("carrier", target)};
static const Field ordering[] = {PIECE("headquarters", actor), PIECE("unit", target), MEANS};
static const Field calling[] = {
    UNIT, POINT, QUARRY,
    SITE, MEANS, ARGUMENT("later", amount, AS_INT(1, MOST_TURNS), .optional = true)};
static const Field placing[] = {PIECE("piece", actor), POINT, SITE};
static const Field working[] = {UNIT, WORK_ARGUMENTS};
static const Field departing[] = {UNIT, DEPART_ARGUMENTS};

typedef struct Rule {
    Verdict (*check)(const Battle *battle, const Action *action);
    void (*apply)(Battle *battle, const Action *action);
} Rule;

static const Rule *rule_for(const Play *play, const Action *action) {
    return play->game->book.set->verbs.at[action->verb].data;
}

static Verdict check(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    return rule_for(play, action)->check(&battle, action);
}

static void apply(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    rule_for(play, action)->apply(&battle, action);
    vietnam_carry_on(&battle);
}

#define RULE(verb) \
    .check = check, .apply = apply, .data = (&(const Rule){vietnam_check_##verb, vietnam_##verb})

static const Verb verbs[] = {
    [VERB_MOVE] =
        {"move", "go toward a direction, point, piece or site; with leave, without the casualties",
         "move 1 north", TAKES(moving), RULE(move), .kind = KIND_MOVE},
    [VERB_FIRE] = {"fire", "fire on an enemy; or on a point or site, as reconnaissance by fire",
                   "fire 1 B", TAKES(unit_and_aim), RULE(fire), .kind = KIND_ATTACK},
    [VERB_WATCH] = {"watch",
                    "be ready to fire on an enemy who moves, within a distance if one is given",
                    "watch 1 south 8", TAKES(watching), RULE(watch)},
    [VERB_ASSAULT] = {"assault", "charge an enemy, and fight hand to hand", "assault 1 B",
                      TAKES(unit_and_target), RULE(assault), .kind = KIND_ATTACK},
    [VERB_REORGANIZE] = {"reorganize", "recover from an assault, from panic or from being pinned",
                         "reorganize 1", TAKES(one_unit), RULE(reorganize)},
    [VERB_SETUP] =
        {"setup",
         "set up and lay a heavy weapon, or gather a headquarters so that it can communicate",
         "setup 1 north", TAKES(unit_and_facing), RULE(setup)},
    [VERB_DISMANTLE] = {"dismantle", "take a heavy weapon down, so that it can move", "dismantle 1",
                        TAKES(one_unit), RULE(dismantle)},
    [VERB_SEARCH] = {"search", "look for caches, bunkers, bodies and traps nearby", "search 1",
                     TAKES(one_unit), RULE(search), .kind = KIND_LOOK},
    [VERB_HIDE] = {"hide", "hide the unit's dead, in cover", "hide 1", TAKES(one_unit), RULE(hide)},
    [VERB_QUESTION] = {"question", "ask civilians what is hidden nearby", "question 1 farmers",
                       TAKES(unit_and_target), RULE(question)},
    [VERB_SILENCE] = {"silence", "use a silenced pistol on a dog", "silence 1 dog",
                      TAKES(unit_and_target), RULE(silence)},
    [VERB_SPLIT] = {"split", "split a squad into cells, before its activity", "split 1",
                    TAKES(one_unit), RULE(split)},
    [VERB_BOARD] = {"board", "get into a vehicle, or a helicopter that has landed", "board 1 truck",
                    TAKES(boarding), RULE(board)},
    [VERB_DISMOUNT] = {"dismount",
                       "get out of a vehicle, or a helicopter that has landed or is hovering",
                       "dismount 1", TAKES(one_unit), RULE(dismount)},
    [VERB_LAND] = {"land", "land a helicopter, and load any casualties nearby", "land 5",
                   TAKES(one_unit), RULE(land)},
    [VERB_TAKEOFF] = {"takeoff", "load any casualties nearby, and take off", "takeoff 5",
                      TAKES(one_unit), RULE(takeoff)},
    [VERB_HOVER] = {"hover", "hover: watch, winch up casualties, and let troops jump", "hover 5",
                    TAKES(one_unit), RULE(hover)},
    [VERB_ATTACK] = {"attack", "fly a short way toward an enemy, and fire", "attack 5 B",
                     TAKES(unit_and_target), RULE(attack), .kind = KIND_ATTACK},
    [VERB_ORDER] = {"order", "send orders from a headquarters, which help motivation next turn",
                    "order HQ 1 radio", TAKES(ordering), RULE(order)},
    [VERB_ARTILLERY] = {"artillery",
                        "ask for a fire mission, some turns later than need be if given",
                        "artillery HQ 24,10", TAKES(calling), RULE(artillery), .kind = KIND_ATTACK},
    [VERB_AIR] = {"air", "call for an air strike", "air HQ", TAKES(one_unit), RULE(air)},
    [VERB_STRIKE] = {"strike", "give a waiting aircraft its target", "strike HQ 24,10",
                     TAKES(unit_and_aim), RULE(strike), .kind = KIND_ATTACK},
    [VERB_HOLD] = {"hold", "do nothing more with a unit this turn; or let a moving enemy pass",
                   "hold 1", TAKES(one_unit), RULE(hold)},
    [VERB_END] = {"end", "hold every unit that is left", "end", RULE(end)},
    [VERB_FIRST] = {"first", "with the initiative, be the first player", "first",
                    RULE(choose_order)},
    [VERB_SECOND] = {"second", "with the initiative, be the second player", "second",
                     RULE(choose_order)},
    [VERB_PLACE] = {"place", "before the game, put a piece somewhere else in its own ground",
                    "place stakes 20,31", TAKES(placing), RULE(place), .kind = KIND_MOVE},
    [VERB_READY] = {"ready", "finish setting up", "ready", RULE(ready)},
    [VERB_WORK] = {"work", WORK_HELP, "work 1", TAKES(working), RULE(work)},
    [VERB_DEPART] = {"depart", DEPART_HELP, "depart 1 north", TAKES(departing), RULE(depart)},
};

const RuleSet vietnam_rules = {
    .id = "vietnam",
    .title = "Squads, vehicles and helicopters",
    .credit = "after Free Fire Zone, by Barrie Lovell; most charts are our reconstruction",
    .clock = "turn",
    .migrations = &vietnam_migrations,
    .revision = 2,
    .values = &vietnam_values_record,
    .scenario = &vietnam_scenario_record,
    .procedures = vietnam_procedures,
    .verbs = {verbs, COUNT_OF(verbs)},
    .triggers = triggers,
    .fixed_values = fixed_values,
    .endings = usual_endings,
    .starter = "sides:\n"
               "- {name: Blue, army: american, edge: south, units: [{name: Squad 1, men: 8}]}\n"
               "- {name: Red, army: nva, edge: north, units: [{name: Section A, men: 8}]}\n",
    .roster = "units",
    .skirmish = &vietnam_skirmish,
    .check_values = vietnam_check_values,
    .terrain_kinds = vietnam_terrain_kinds,
    .prepare = vietnam_prepare,
    .begin = vietnam_begin,
    .arrive = vietnam_arrive,
    .prompt = vietnam_prompt,
    .offer = vietnam_offer,
    .view = vietnam_view,
    .display = &vietnam_display,
    .story = &vietnam_story,
    .casualties = vietnam_casualties,
    .script = vietnam_script,
    .script_piece = vietnam_script_unit,
    .propose = vietnam_propose,
    .lead = vietnam_lead,
    .adjusted = vietnam_adjusted,
    .sayings = vietnam_sayings,
    .roll_call = vietnam_roll_call,
    .redact = vietnam_redact,
    .guess = vietnam_guess,
    .validate = vietnam_validate,
};
