// How the states of older saves are brought up to date. Add to the end, and never edit a released
// one.
#include "rules/vietnam/chapters.h"

// The earliest saves lack these two.
static const Edit listening_and_moving[] = {
    ADD_FIELD("units.*.listened", "0"),
    ADD_FIELD("units.*.moved_in", "0"),
};

static const Migration migrations[] = {
    MIGRATION(listening_and_moving),
};
const Migrations vietnam_migrations = MIGRATIONS(migrations);
