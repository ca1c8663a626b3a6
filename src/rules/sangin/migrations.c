// How older saves are brought up to date. Add to the end, and never edit a released one.
#include "rules/sangin/chapters.h"

static const Edit since_first_release[] = {
    REWRITE_ANSWERS("who is near", "who is near", "\"figures\":", "\"pieces\":"),
    REWRITE_ANSWERS("nearest friend", "nearest friend", "\"figure\":", "\"pieces\":["),
    REWRITE_ANSWERS("nearest friend", "who is near", "\"}", "\"]}"),
    REWRITE_ANSWERS("go home", "go home", "\"left\":", "\"yes\":"),
    REWRITE_ANSWERS("retire", "retire", "\"left\":", "\"yes\":"),
    ADD_FIELD("figures.*.aboard", NULL),
};

static const Migration migrations[] = {MIGRATION(since_first_release)};
const Migrations sangin_migrations = MIGRATIONS(migrations);
