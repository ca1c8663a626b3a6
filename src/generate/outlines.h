// The shapes of made-up features.
#pragma once

#include "base/memory.h"
#include "dice/random.h"
#include "table/geometry.h"

typedef enum Outline { OUTLINE_BOX, OUTLINE_PATCH, OUTLINE_LINE, OUTLINE_RING } Outline;
extern const char *const outline_words[];

// The corners of a patch, a line or a ring that fills the box.
Points outline_in(Outline outline, Box box, Random *random, Arena *arena);

// The same points, with a bend between each two.
Points outline_winding(Points through, Random *random, Arena *arena);

// A point on a bearing from the middle of the box, `percent` of the way to the oval that fills it.
Point oval_point(Box box, Bearing bearing, int percent);
