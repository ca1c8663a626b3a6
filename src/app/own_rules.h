// Rule files that the editor has sent. Each is then named by a key, wherever a rule set's id is.
#pragma once

#include "app/request.h"
#include "script/script.h"

typedef struct OwnRules OwnRules;

OwnRules *own_rules_new(void);
void own_rules_free(OwnRules *own);

// A shipped rule set, or one of the latest few that were sent. NULL after a fault; otherwise the
// caller lets go with script_release.
const RuleSet *rules_named(ApiRequest *request, const char *name);
