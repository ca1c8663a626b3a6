// How older saves are brought up to date. Add to the end, and never edit a released one.
#include "rules/vietnam/chapters.h"

// The earliest saves lack these two.
static const Edit listening_and_moving[] = {
    ADD_FIELD("units.*.listened", "0"),
    ADD_FIELD("units.*.moved_in", "0"),
};

static const Edit common_questions[] = {
    REWRITE_ANSWERS("zone", "zone", "\"inside\":", "\"yes\":"),
};

static const Migration migrations[] = {
    MIGRATION(listening_and_moving),
    MIGRATION(common_questions),
};
const Migrations vietnam_migrations = MIGRATIONS(migrations);
