// The terrain's edges, cut at each door and window. Private to this folder.
#pragma once

#include "table/terrain.h"

typedef struct Piece {
    Point a, b;
    int feature;
    Form form;   // FORM_WALL for any line; otherwise the form of the outline
    Form gap;    // FORM_DOOR or FORM_WINDOW where one is cut; otherwise FORM_WALL
    int opening; // that door or window, or NONE if there is none or it was not written
} Piece;
typedef LIST(Piece) Pieces;

static inline bool form_is_opening(Form form) {
    return form == FORM_DOOR || form == FORM_WINDOW;
}

// Fits each door and window to its wall, and lists them in the table. Reports any that has no wall.
bool pieces_cut(Pieces *pieces, Table *table, const TablePlan *plan, Binder *binder);

// Whether a point is to the right of a piece. One in line with it is taken to be a hair to the
// east, and far less than that to the south, so that no point is ever on an edge.
static inline bool piece_has_on_right(const Piece *piece, Point point) {
    int64_t side = side_of(piece->a, piece->b, point);
    if (side != 0) {
        return side > 0;
    }
    return piece->a.y == piece->b.y ? piece->b.x > piece->a.x : piece->b.y < piece->a.y;
}

// The point `right` of a place on a piece; negative for the left.
static inline Point piece_beside(const Piece *piece, Point on, Length right) {
    Point across = {on.x - (piece->b.y - piece->a.y), on.y + (piece->b.x - piece->a.x)};
    return point_along(on, across, right);
}

// The middle of one of the equal parts of a piece.
static inline Point piece_part_middle(const Piece *piece, int part, int parts) {
    return point_between(piece->a, piece->b, 2 * part + 1, 2 * parts);
}
