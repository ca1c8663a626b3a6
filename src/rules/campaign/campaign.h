#pragma once

#include "game/rule_set.h"

extern const RuleSet campaign_rules;
