// Laying out a new table: a place and an outline for each feature, and a place for each unit.
//
// The tables describe the ground as the first side sees it from its own edge. It is then turned,
// and perhaps mirrored, so that any edge may be home.
#pragma once

#include "base/node.h"
#include "table/terrain.h"

// Points here are as the first side sees them, with its edge in the south.
typedef struct Plot {
    const char *name; // or NULL
    Box box;
    Points line;     // if it is a wall, a strip or a way
    Box room;        // which others keep out of
    bool takes_room; // and is not beneath them
    bool is_way;
} Plot;

typedef struct Layout {
    Arena *arena;
    Faults *faults;
    uint64_t seed;
    int quarter_turns; // clockwise
    bool is_mirrored;

    Point size;
    LIST(Plot) plots;
    Points posts; // where units have been put
} Layout;

Layout layout_begin(uint64_t seed, Arena *arena, Faults *faults);

// The words `home`, `far`, `left` and `right`, each with the edge that it has become.
Node *layout_edges(const Layout *layout);

// Rewrites the scenario's `table` and `terrain` with ordinary keys. Returns a map from each
// feature's name to a phrase such as "in the north-east", or NULL after a fault.
Node *layout_ground(Layout *layout, Node *scenario);

// Rewrites every place within the node, such as { inside: Mill }, as a point.
void layout_places(Layout *layout, Node *node);
