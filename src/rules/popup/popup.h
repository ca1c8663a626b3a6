// popup: the solo raid, by Wally Simon. docs/rules/popup.md has the rules.
#pragma once

#include "game/rule_set.h"

extern const RuleSet popup_rules;
