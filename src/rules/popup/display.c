// How the raid is shown on a screen.
#include "rules/popup/chapters.h"

static const EventStyle events[] = {
    {"cycle", SHOW_HEADING},
    {"move", SHOW_MOVE},
    {"home", SHOW_LEAVE, WEIGHT_GRAVE, "home"},
    {"check", SHOW_LOOK},
    {"clear", SHOW_RESULT, WEIGHT_SLIGHT, "nobody there"},
    {"encounter", SHOW_APPEAR, WEIGHT_NOTABLE, "appears"},
    {"holding", SHOW_APPEAR, WEIGHT_NOTABLE, "still there"},
    {"stays", SHOW_RESULT, WEIGHT_NOTABLE, "holds on"},
    {"casualty", SHOW_HARM, WEIGHT_GRAVE, "casualties"},
    {"struck_off", SHOW_DOWN, WEIGHT_GRAVE, "wiped out"},
    {"wiped_out", SHOW_DOWN, WEIGHT_GRAVE, "wiped out"},
    {"won", SHOW_RESULT, WEIGHT_GRAVE, "wins"},
    {"lost", SHOW_SHAKEN, WEIGHT_GRAVE, "falls back"},
    {"recovered", SHOW_NOTE, WEIGHT_NOTABLE, "men back"},
    {"carried", SHOW_NOTHING},
    {"saved", SHOW_NOTE, WEIGHT_GRAVE},
    {"work", SHOW_NOTE, WEIGHT_NOTABLE, "lays charges"},
    {"demolished", SHOW_NOTE, WEIGHT_GRAVE, "demolished"},
    {0},
};

static const EventStyle throws[] = {
    {"rough going", SHOW_CHECK, WEIGHT_NOTABLE},
    {"fire", SHOW_SHOT, WEIGHT_NOTABLE},
    {"casualty", SHOW_TEST, WEIGHT_NOTABLE},
    {0},
};

static const OddsPhrase odds[] = {
    {&popup_assault_procedure, "winner", VICTOR_OWN, VICTOR_OWN, "to drive them out"},
    TASK_ODDS,
    {0},
};

const Display popup_display = {events, throws, odds};
