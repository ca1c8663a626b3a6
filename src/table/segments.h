// The terrain's edges, cut at each door and window. Private to this folder.
#pragma once

#include "table/terrain.h"

typedef struct Segment {
    Point a, b;
    int feature;
    Form form;   // FORM_WALL for any line; otherwise the form of the outline
    Form gap;    // FORM_DOOR or FORM_WINDOW where one is cut; otherwise FORM_WALL
    int opening; // that door or window, or NONE if there is none or it was not written
} Segment;
typedef LIST(Segment) Segments;

static inline bool form_is_opening(Form form) {
    return form == FORM_DOOR || form == FORM_WINDOW;
}

// Fits each door and window to its wall, and lists them in the table. Reports any that has no wall.
bool segments_cut(Segments *segments, Table *table, const TablePlan *plan, Binder *binder);

// Whether a point is to the right of a segment. One in line with it is taken to be a hair to the
// east, and far less than that to the south, so that no point is ever on an edge.
static inline bool segment_has_on_right(const Segment *segment, Point point) {
    int64_t side = side_of(segment->a, segment->b, point);
    if (side != 0) {
        return side > 0;
    }
    return segment->a.y == segment->b.y ? segment->b.x > segment->a.x : segment->b.y < segment->a.y;
}

// The point `right` of a place on a segment; negative for the left.
static inline Point segment_beside(const Segment *segment, Point on, Length right) {
    Point across = {on.x - (segment->b.y - segment->a.y), on.y + (segment->b.x - segment->a.x)};
    return point_along(on, across, right);
}

// The middle of one of the equal parts of a segment.
static inline Point segment_part_middle(const Segment *segment, int part, int parts) {
    return point_between(segment->a, segment->b, 2 * part + 1, 2 * parts);
}
