// The third dimension: the heights of kinds and features, and what stands on which hill. Private to
// this folder.
#pragma once

#include "table/terrain.h"

// Copies the kinds into the table with their defaults filled in, and sets its ground.
bool relief_take_kinds(Table *table, const TablePlan *plan, TerrainKinds kinds, Binder *binder);

// Gives a feature that has its form its height, storeys and solidity, or reports a fault.
bool relief_raise(Feature *feature, const FeaturePlan *plan, const Table *table, Binder *binder);

// Sets every feature's base. It needs the table's grid.
void relief_stack(Table *table);
