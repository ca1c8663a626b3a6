// How the battle is shown on a screen.
#include "rules/vietnam/chapters.h"

static const EventStyle events[] = {
    {"stage", SHOW_HEADING},
    {"move", SHOW_MOVE},
    {"placed", SHOW_MOVE},
    {"withdraw", SHOW_NOTE, WEIGHT_NOTABLE, "withdraws"},
    {"run", SHOW_NOTE, WEIGHT_NOTABLE, "runs"},
    {"watch", SHOW_NOTE, WEIGHT_SLIGHT, "watches"},
    {"rally", SHOW_RESULT, WEIGHT_NOTABLE, "rallies"},
    {"spotted", SHOW_RESULT, WEIGHT_NOTABLE, "seen"},
    {"hidden", SHOW_RESULT, WEIGHT_SLIGHT, "out of sight"},

    {"fire", SHOW_FIRE, WEIGHT_NOTABLE},
    {"reconnaissance", SHOW_FIRE, WEIGHT_NOTABLE},
    {"sniped", SHOW_INCOMING, WEIGHT_NOTABLE, "sniper"},
    {"turn_about", SHOW_NOTHING},
    {"passed_on", SHOW_NOTHING},
    {"attack", SHOW_NOTHING},
    {"assault", SHOW_FIGHT, WEIGHT_NOTABLE},
    {"falls_short", SHOW_RESULT, WEIGHT_NOTABLE, "falls short"},
    {"melee", SHOW_NOTE, WEIGHT_NOTABLE},
    {"position", SHOW_RESULT, WEIGHT_NOTABLE, "takes the position"},
    {"gives_ground", SHOW_SHAKEN, WEIGHT_NOTABLE, "gives ground"},
    {"support", SHOW_NOTE, WEIGHT_NOTABLE},
    {"barrage", SHOW_BLAST, WEIGHT_GRAVE},
    {"air_strike", SHOW_BLAST, WEIGHT_GRAVE},
    {"shelled", SHOW_SHAKEN, WEIGHT_NOTABLE, "shelled"},
    {"trap", SHOW_INCOMING, WEIGHT_NOTABLE, "a trap"},

    {"casualty", SHOW_HARM, WEIGHT_GRAVE, "a man hit"},
    {"civilians", SHOW_HARM, WEIGHT_GRAVE, "civilians hit"},
    {"collapse", SHOW_HARM, WEIGHT_GRAVE, "bunker collapses"},
    {"wiped_out", SHOW_DOWN, WEIGHT_GRAVE, "wiped out"},
    {"knocked_out", SHOW_DOWN, WEIGHT_GRAVE, "knocked out"},
    {"surrender", SHOW_DOWN, WEIGHT_GRAVE, "surrenders"},
    {"overrun", SHOW_DOWN, WEIGHT_GRAVE, "overrun"},
    {"morale", SHOW_SHAKEN, WEIGHT_NOTABLE, "shaken"},
    {"freeze", SHOW_SHAKEN, WEIGHT_NOTABLE, "freezes"},
    {"stuck", SHOW_SHAKEN, WEIGHT_NOTABLE, "stuck"},

    {"search", SHOW_NOTE, WEIGHT_SLIGHT, "searches"},
    {"found", SHOW_NOTE, WEIGHT_NOTABLE, "found"},
    {"cache", SHOW_NOTE, WEIGHT_GRAVE, "taken"},
    {"bark", SHOW_NOTE, WEIGHT_NOTABLE, "barks"},
    {"land", SHOW_NOTE, WEIGHT_NOTABLE, "lands"},
    {"flown_out", SHOW_NOTE, WEIGHT_NOTABLE, "casualties out"},
    {0},
};

static const EventStyle throws[] = {
    {"motivation", SHOW_CHECK, WEIGHT_SLIGHT},
    {"morale", SHOW_HEADING},
    {"radio", SHOW_CHECK, WEIGHT_NOTABLE, "no answer on the radio"},
    {"landline", SHOW_CHECK, WEIGHT_NOTABLE, "the line is dead"},
    {"request for artillery", SHOW_CHECK, WEIGHT_NOTABLE, "artillery refused"},
    {"call for aircraft", SHOW_CHECK, WEIGHT_NOTABLE, "aircraft refused"},
    {"fire", SHOW_THROW, WEIGHT_NOTABLE},
    {"fire at a vehicle", SHOW_THROW, WEIGHT_NOTABLE},
    {"questioning", SHOW_TEST, WEIGHT_NOTABLE},
    {"reaction", SHOW_TEST, WEIGHT_NOTABLE},
    {0},
};

static const OddsPhrase odds[] = {
    {&vietnam_fire_procedure, "hits", 1, INT_MAX, "to hit"},
    {&vietnam_fire_procedure, "hits", 2, INT_MAX, "for two hits or more"},
    {&vietnam_anti_tank_procedure, "knocked_out", true, true, "to knock it out"},
    {&vietnam_assault_procedure, "winner", ATTACKER, ATTACKER, "to win, if it comes to blows"},
    {&vietnam_artillery_procedure, "granted", true, true, "to be granted"},
    {&vietnam_air_procedure, "granted", true, true, "to be granted"},
    TASK_ODDS,
    {0},
};

Area vietnam_barrage_area(const Battle *battle, int side) {
    Length across = battle->rules->barrage.width;
    Length along = battle->rules->barrage.length;
    bool runs_north = side_forward(battle->game, side) % 180 == 0;
    return (Area){0, runs_north ? across : along, runs_north ? along : across};
}

static Area area_of(const Play *play, const Action *action) {
    Battle battle = battle_of(play);
    bool is_shelling = action->verb == VERB_ARTILLERY || action->verb == VERB_STRIKE;
    return is_shelling ? vietnam_barrage_area(&battle, play->state->to_act) : (Area){0};
}

const Display vietnam_display = {events, throws, odds, area_of, .uses_sight = true};
