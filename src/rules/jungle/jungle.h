// jungle: irregulars in close country. docs/rules/jungle.md has the rules.
#pragma once

#include "game/rule_set.h"

extern const RuleSet jungle_rules;
