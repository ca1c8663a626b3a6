#include "table/grid.h"

#include <stdlib.h>
#include <string.h>

// Cells shrink until there are about as many as there are segments, unless long edges or wide
// outlines would then need too many entries.
enum { FINEST_SHIFT = 6, COARSEST_SHIFT = 16, MOST_ENTRIES = 3000000 };

// The segments, times the number that each shares a cell with.
enum { MOST_EFFORT = 3000000 };

// A segment is entered in every cell within this of it, so that rounding cannot lose a crossing.
enum { MARGIN = 2 };

typedef struct CellCounts {
    int outlines, lines, layers;
} CellCounts;

// Everything is entered twice: first only to be counted, and then for good.
typedef struct GridBuilder {
    Grid *grid;
    CellCounts *counts;
    int *windings; // by cell; all 0 between outlines
    bool counting;
} GridBuilder;

Box grid_cells_of(const Grid *grid, Box box) {
    Point low = {max_int(box.low.x, 0) >> grid->shift, max_int(box.low.y, 0) >> grid->shift};
    Point high = {max_int(box.high.x, 0) >> grid->shift, max_int(box.high.y, 0) >> grid->shift};
    return (Box){{min_int(low.x, grid->columns - 1), min_int(low.y, grid->rows - 1)},
                 {min_int(high.x, grid->columns - 1), min_int(high.y, grid->rows - 1)}};
}

static void set_shift(Grid *grid, const Table *table, int shift) {
    grid->shift = shift;
    grid->columns = ((table->width - 1) >> shift) + 1;
    grid->rows = ((table->depth - 1) >> shift) + 1;
}

static int64_t entries_needed(const Grid *grid, const Table *table) {
    int64_t entries = 0;
    EACH (segment, grid->segments) {
        Box cells = grid_cells_of(grid, box_of(segment->a, segment->b));
        entries += cells.high.x - cells.low.x + cells.high.y - cells.low.y + 1;
    }
    EACH (feature, table->features) {
        Box cells = grid_cells_of(grid, feature->box);
        entries += feature->closed * (cells.high.x - cells.low.x) * (cells.high.y - cells.low.y);
    }
    return entries;
}

static void choose_cells(Grid *grid, const Table *table) {
    int shift = COARSEST_SHIFT;
    for (; shift > FINEST_SHIFT; shift--) {
        set_shift(grid, table, shift - 1);
        if (grid->columns * grid->rows > 2 * grid->segments.count + 1) {
            break;
        }
    }
    set_shift(grid, table, shift);
    while (shift < COARSEST_SHIFT && entries_needed(grid, table) > MOST_ENTRIES) {
        set_shift(grid, table, ++shift);
    }
}

static Length x_at(const Segment *segment, Length y) {
    int64_t run = segment->b.x - segment->a.x;
    return segment->a.x + (Length)(run * (y - segment->a.y) / (segment->b.y - segment->a.y));
}

// The box of the part of a segment that is in or near a row.
static Box part_in_row(const Grid *grid, const Segment *segment, int row) {
    Box box = box_of(segment->a, segment->b);
    if (segment->a.y != segment->b.y) {
        Length top = clamp_int((row << grid->shift) - MARGIN, box.low.y, box.high.y);
        Length bottom = clamp_int(((row + 1) << grid->shift) + MARGIN, box.low.y, box.high.y);
        box = box_of((Point){x_at(segment, top), top}, (Point){x_at(segment, bottom), bottom});
    }
    return box_grown(box, MARGIN + 1);
}

static void enter_segment(GridBuilder *builder, int index) {
    const Grid *grid = builder->grid;
    const Segment *segment = &grid->segments.at[index];
    Box rows = grid_cells_of(grid, box_grown(box_of(segment->a, segment->b), MARGIN));
    bool is_line = segment->form == FORM_WALL;
    for (int row = rows.low.y; row <= rows.high.y; row++) {
        Box part = grid_cells_of(grid, part_in_row(grid, segment, row));
        for (int column = part.low.x; column <= part.high.x; column++) {
            const Cell *cell = &grid->cells[row * grid->columns + column];
            CellCounts *count = &builder->counts[cell - grid->cells];
            int place = is_line ? count->lines++ : count->outlines++;
            if (!builder->counting) {
                (is_line ? cell->lines : cell->entries)[place] =
                    (Entry){segment->a, segment->b, index};
            }
        }
    }
}

// In each row whose top a segment crosses, marks the first corner that lies east of it.
static void mark_windings(GridBuilder *builder, const Segment *segment, Box cells) {
    const Grid *grid = builder->grid;
    Box rows = grid_cells_of(grid, box_of(segment->a, segment->b));
    bool northward = segment->b.y < segment->a.y;
    for (int row = rows.low.y; row <= rows.high.y; row++) {
        Length y = row << grid->shift;
        if ((segment->a.y <= y) == (segment->b.y <= y)) {
            continue;
        }
        int column = max_int(cells.low.x, max_int(0, x_at(segment, y) - 1) >> grid->shift);
        while (column <= cells.high.x &&
               segment_has_on_right(segment, (Point){column << grid->shift, y}) != northward) {
            column++;
        }
        if (column <= cells.high.x) {
            builder->windings[row * grid->columns + column] += northward ? 1 : -1;
        }
    }
}

static void enter_layers(GridBuilder *builder, int feature, Box cells) {
    const Grid *grid = builder->grid;
    for (int row = cells.low.y; row <= cells.high.y; row++) {
        int winding = 0;
        for (int column = cells.low.x; column <= cells.high.x; column++) {
            int cell = row * grid->columns + column;
            winding += builder->windings[cell];
            builder->windings[cell] = 0;
            if (winding != 0 && !builder->counting) {
                grid->cells[cell].layers[builder->counts[cell].layers] = (Layer){feature, winding};
            }
            builder->counts[cell].layers += winding != 0;
        }
    }
}

static void enter_all(GridBuilder *builder, const Table *table) {
    Segments segments = builder->grid->segments;
    for (int i = 0; i < segments.count; i++) {
        const Segment *segment = &segments.at[i];
        enter_segment(builder, i);
        if (segment->form != FORM_WALL) {
            Box box = box_grown(table->features.at[segment->feature].box, MARGIN);
            Box cells = grid_cells_of(builder->grid, box);
            mark_windings(builder, segment, cells);
            if (i + 1 == segments.count || segment[1].feature != segment->feature) {
                enter_layers(builder, segment->feature, cells);
            }
        }
    }
}

static void make_room(Grid *grid, const CellCounts *counts, Arena *arena) {
    int cells = grid->columns * grid->rows;
    size_t entry_count = 0;
    size_t layer_count = 0;
    for (int i = 0; i < cells; i++) {
        entry_count += (size_t)(counts[i].outlines + counts[i].lines);
        layer_count += (size_t)counts[i].layers;
    }
    Entry *entries = ARENA_NEW(arena, Entry, entry_count);
    Layer *layers = ARENA_NEW(arena, Layer, layer_count);
    for (int i = 0; i <= cells; i++) {
        grid->cells[i] = (Cell){entries, entries + counts[i].outlines, layers};
        entries += counts[i].outlines + counts[i].lines;
        layers += counts[i].layers;
    }
}

static int thinning_for(const Grid *grid, const CellCounts *counts) {
    int64_t entries = 1;
    int64_t meetings = 0;
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        int64_t here = counts[i].outlines + counts[i].lines;
        entries += here;
        meetings += here * (here + counts[i].layers);
    }
    return 1 + (int)(meetings / entries * grid->segments.count / MOST_EFFORT);
}

const Grid *grid_build(const Table *table, Segments segments, Arena *arena) {
    Grid *grid = ARENA_NEW(arena, Grid, 1);
    grid->segments = segments;
    choose_cells(grid, table);
    size_t cells = (size_t)grid->columns * (size_t)grid->rows + 1;
    grid->cells = ARENA_NEW(arena, Cell, cells);
    GridBuilder builder = {grid, memory_zeroed(cells, sizeof(CellCounts)),
                           memory_zeroed(cells, sizeof(int)), .counting = true};
    enter_all(&builder, table);
    make_room(grid, builder.counts, arena);
    grid->thinning = thinning_for(grid, builder.counts);
    memset(builder.counts, 0, cells * sizeof(CellCounts));
    builder.counting = false;
    enter_all(&builder, table);
    free(builder.counts);
    free(builder.windings);
    return grid;
}
