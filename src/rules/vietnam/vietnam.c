#include "rules/vietnam/vietnam.h"

#include "rules/vietnam/procedures.h"

const RuleSet vietnam_rules = {
    .id = "vietnam",
    .title = "Squads, vehicles and helicopters",
    .credit = "after Free Fire Zone, by Barrie Lovell; most charts are our reconstruction",
    .clock = "turn",
    .revision = 1,
    .values = &vietnam_values_record,
    .procedures = vietnam_procedures,
    .check_values = vietnam_check_values,
    .terrain_kinds = vietnam_terrain_kinds,
};
