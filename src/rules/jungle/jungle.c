#include "rules/jungle/jungle.h"

#include "rules/jungle/procedures.h"

const RuleSet jungle_rules = {
    .id = "jungle",
    .title = "Irregulars in close country",
    .credit = "an unsigned free rule set",
    .clock = "turn",
    .revision = 1,
    .values = &jungle_values_record,
    .procedures = jungle_procedures,
    .check_values = jungle_check_values,
    .terrain_kinds = jungle_terrain_kinds,
};
