// A campaign's battle that is to be fought on a real table: its sheet, and what its result would
// do.
#pragma once

#include "report/template.h"
#include "umpire/report_preview.h"

bool has_battle_sheet(const Umpire *umpire);

// For battle_sheet.html. NULL if there is none.
json_t *battle_sheet_data(const Umpire *umpire, Audience viewers);

json_t *report_preview_to_json(const ReportPreview *preview);
