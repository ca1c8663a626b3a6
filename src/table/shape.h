// From the shape that a scenario writes to a feature's points. Private to this folder.
#pragma once

#include "table/terrain.h"

// Fills the points, box and centre of a feature that has its name and form, or reports a fault.
bool shape_build(Feature *feature, const FeaturePlan *plan, const Table *table, Binder *binder);

// Twice the area of an outline; negative if it runs anticlockwise.
int64_t shape_signed_area(Points outline);
