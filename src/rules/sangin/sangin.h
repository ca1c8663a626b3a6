// sangin: man-to-man skirmish, after Colin Phillips and Craig Watterson.
// docs/rules/sangin.md has the rules.
#pragma once

#include "game/rule_set.h"

extern const RuleSet sangin_rules;
