// How older saves are brought up to date. Add to the end, and never edit a released one.
#include "rules/jungle/chapters.h"

static const Edit common_questions[] = {
    REWRITE_ANSWERS("led", "within", "", ""),
    REWRITE_ANSWERS("strays", "strays", "\"figures\":", "\"pieces\":"),
    REWRITE_ANSWERS("crowd", "crowd", "\"figures\":", "\"pieces\":"),
    REWRITE_ANSWERS("sighted", "sighted", "\"figures\":", "\"pieces\":"),
    REWRITE_ANSWERS("in sight", "in sight", "\"figures\":", "\"pieces\":"),
};

static const Migration migrations[] = {MIGRATION(common_questions)};
const Migrations jungle_migrations = MIGRATIONS(migrations);
