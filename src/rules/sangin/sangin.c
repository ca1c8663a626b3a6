#include "rules/sangin/sangin.h"

#include "rules/sangin/procedures.h"

const RuleSet sangin_rules = {
    .id = "sangin",
    .title = "Modern man-to-man skirmish",
    .credit = "Skirmish Sangin (free sampler), by Colin Phillips and Craig Watterson",
    .clock = "round",
    .revision = 1,
    .values = &sangin_values_record,
    .procedures = sangin_procedures,
    .check_values = sangin_check_values,
    .terrain_kinds = sangin_terrain_kinds,
};
