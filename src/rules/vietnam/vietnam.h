// Squads, vehicles and helicopters, after Barrie Lovell's Free Fire Zone.
#pragma once

#include "game/rule_set.h"

extern const RuleSet vietnam_rules;
extern const Migrations vietnam_migrations;
