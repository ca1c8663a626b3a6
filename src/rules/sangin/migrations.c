// How older saves are brought up to date. Add to the end, and never edit a released one.
#include "rules/sangin/chapters.h"

static const Edit common_questions[] = {
    REWRITE_ANSWERS("who is near", "who is near", "\"figures\":", "\"pieces\":"),
    REWRITE_ANSWERS("nearest friend", "nearest friend", "\"figure\":", "\"pieces\":["),
    REWRITE_ANSWERS("nearest friend", "who is near", "\"}", "\"]}"),
    REWRITE_ANSWERS("go home", "go home", "\"left\":", "\"yes\":"),
    REWRITE_ANSWERS("retire", "retire", "\"left\":", "\"yes\":"),
};

static const Migration migrations[] = {MIGRATION(common_questions)};
const Migrations sangin_migrations = MIGRATIONS(migrations);
