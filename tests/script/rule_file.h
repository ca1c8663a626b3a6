// Small rule files for tests.
#pragma once

#include "support/program.h"
#include "support/umpiring.h"

// A file whose first line is `top`, whose second is the body of a check, and whose third is the
// body of an `apply`. Both are of the attack `hit`, and have `a` and `b`. It also has `move`, the
// value `rule.reach`, and the fields `hurt` and `nerve`. Valid until the next call.
const char *rules_with(const char *top, const char *check, const char *apply);

// A scenario that holds this Lua: Ames and Bell of Blue, against Omar and the hidden Zaman of Red.
// Valid until the next call.
const char *scenario_under(const char *lua);

// `sandtable check` on the Lua, as the file mine.lua.
Ran checked(const char *lua);
