// How the days are shown on a screen.
#include "rules/campaign/district.h"

static const EventStyle events[] = {
    {"month", SHOW_HEADING},
    {"move", SHOW_MOVE},
    {"battle", SHOW_NOTE, WEIGHT_GRAVE, "in action"},
    {"casualty", SHOW_NOTE, WEIGHT_NOTABLE},
    {"hit", SHOW_NOTE, WEIGHT_NOTABLE, "a man hit"},
    {"night", SHOW_NOTE, WEIGHT_NOTABLE},
    {"firebase", SHOW_NOTE, WEIGHT_NOTABLE},
    {"incident", SHOW_NOTE, WEIGHT_NOTABLE},
    {"finding", SHOW_NOTE, WEIGHT_NOTABLE},
    {"patrol", SHOW_NOTE, WEIGHT_NOTABLE},
    {"ledger", SHOW_NOTE, WEIGHT_NOTABLE},
    {0},
};

static const OddsPhrase odds[] = {
    {&campaign_slip_away_procedure, "escapes", 1, 1, "to get away"},
    {0},
};

const Display campaign_display = {events, .odds = odds};
