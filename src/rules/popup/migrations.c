// How older saves are brought up to date. Add to the end, and never edit a released one.
#include "rules/popup/chapters.h"

static const Edit common_questions[] = {
    REWRITE_ANSWERS("nearness", "within", "\"near\":", "\"yes\":"),
    ADD_FIELD("enemies.*.machine_gun", "0"),
    ADD_FIELD("enemies.*.holds", NULL),
};

static const Migration migrations[] = {MIGRATION(common_questions)};
const Migrations popup_migrations = MIGRATIONS(migrations);
