// From a campaign's engagement to a scenario, and from that game back to a report.
#pragma once

#include "game/engagement.h"
#include "game/play.h"

// NULL after a fault, which only a house rule's template can cause.
const char *battle_scenario(const Engagement *engagement, Arena *arena, Faults *faults);
Game *battle_load(const Engagement *engagement, Faults *faults);

// For a game that is over.
Report battle_report(const Engagement *engagement, const Play *play);

// Has scripted players fight it.
void battle_fight(const Engagement *engagement, Report *report);

// Tries each of a campaign's mappings, small games and layouts that the user has changed.
void battle_check_mappings(const Game *campaign, Faults *faults);
