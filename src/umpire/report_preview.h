// What a battle's report would do to its campaign. The real rule is run, on a guess at the secrets
// and with dice that are not the game's.
#pragma once

#include "game/engagement.h"
#include "umpire/umpire.h"

typedef struct ReportPreview {
    Verdict verdict;
    const char *objection; // empty if it is allowed
    Events events;         // those that followed on every try
    Strings throws;        // the labels of those that are still to be made
} ReportPreview;

bool umpire_awaits_report(const Umpire *umpire);

// For an umpire that awaits one. `line` is an answer as it would be typed.
ReportPreview preview_report(const Umpire *umpire, const char *line, Arena *arena);

// The fields of a report, other than its lists of men, that the waiting battle leaves room for: no
// `tank_lost` for a unit on foot.
Strings report_fields_that_apply(const Umpire *umpire, Arena *arena);
