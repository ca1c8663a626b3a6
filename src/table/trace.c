#include "table/trace.h"

#include <stdlib.h>

enum { SEGMENT_BITS = 24, STEP_BITS = 16 };

static inline bool straddles(const Entry *entry, int64_t east, int64_t south, int64_t offset) {
    return line_parts(entry->a, entry->b, east, south, offset);
}

static void add_layer(Layers *layers, Layer layer) {
    if (layers->count < MOST_LAYERS) {
        layers->at[layers->count++] = layer;
        return;
    }
    Layer *lowest = layers->at;
    EACH (other, *layers) {
        lowest = other->feature < lowest->feature ? other : lowest;
    }
    *lowest = layer.feature > lowest->feature ? layer : *lowest;
}

// Crosses a segment of an outline on the way to `to`.
static inline void cross_outline(Layers *layers, const Segment *segment, Point to) {
    int winding = segment_has_on_right(segment, to) ? 1 : -1;
    for (int i = 0; i < layers->count; i++) {
        if (layers->at[i].feature == segment->feature) {
            layers->at[i].winding += winding;
            if (layers->at[i].winding == 0) {
                layers->at[i] = layers->at[--layers->count];
            }
            return;
        }
    }
    add_layer(layers, (Layer){segment->feature, winding});
}

static const Cell *cell_at(const Grid *grid, Point point) {
    return &grid->cells[(point.y >> grid->shift) * grid->columns + (point.x >> grid->shift)];
}

// What holds the cell's corner is known, so only the step from there need be looked at.
void layers_at(const Grid *grid, Point point, Layers *layers) {
    const Cell *cell = cell_at(grid, point);
    layers->count = min_int((int)(cell[1].layers - cell->layers), MOST_LAYERS);
    for (int i = 0; i < layers->count; i++) {
        layers->at[i] = cell[1].layers[-1 - i];
    }
    if (cell->entries == cell->lines) {
        return;
    }
    int within = (1 << grid->shift) - 1;
    Point run = {point.x & within, point.y & within};
    Point corner = {point.x - run.x, point.y - run.y};
    int64_t offset = line_offset(corner, run);
    for (const Entry *entry = cell->entries; entry < cell->lines; entry++) {
        if (straddles(entry, run.x, run.y, offset)) {
            const Segment *segment = &grid->segments.at[entry->segment];
            if (segment_has_on_right(segment, corner) != segment_has_on_right(segment, point)) {
                cross_outline(layers, segment, point);
            }
        }
    }
}

Footing layers_footing(const Table *table, const Layers *layers) {
    Footing footing = {NONE, table->ground, NONE, NONE, 0};
    if (layers->count == 0) {
        return footing;
    }
    int area = NONE;
    for (int i = 0; i < layers->count; i++) {
        int index = layers->at[i].feature;
        const Feature *feature = &table->features.at[index];
        if (feature->form == FORM_AREA) {
            area = max_int(area, index);
        } else if (feature->form == FORM_BUILDING) {
            footing.building = max_int(footing.building, index);
        } else if (feature->base + feature->height > footing.height ||
                   (feature->base + feature->height == footing.height && index > footing.hill)) {
            footing.hill = index;
            footing.height = feature->base + feature->height;
        }
    }
    int outdoors = area != NONE ? area : footing.hill;
    footing.feature = footing.building != NONE ? footing.building : outdoors;
    footing.kind = table->features.at[footing.feature].kind;
    return footing;
}

Footing table_footing_at(const Table *table, Point point) {
    Layers layers;
    layers_at(table->grid, grid_clamp(table, point), &layers);
    return layers_footing(table, &layers);
}

int table_top_level(const Table *table, Point point) {
    int building = table_footing_at(table, point).building;
    return building == NONE ? 0 : table->features.at[building].storeys;
}

static inline Stepper stepper_for(Length from, Length run, int shift, int cells) {
    if (run == 0) {
        return (Stepper){0};
    }
    const Fraction end = (Fraction)WHOLE_LINE << STEP_BITS;
    Fraction each_length = end / abs(run) + 1;
    Length into = from & ((1 << shift) - 1);
    return (Stepper){each_length * (run > 0 ? (1 << shift) - into : into) - end,
                     each_length << shift, run > 0 ? cells : -cells};
}

void trace_begin(Trace *trace, const Table *table, Point from, Point to) {
    const Grid *grid = table->grid;
    trace->table = table;
    trace->from = from;
    trace->to = to;
    trace->run = (Point){to.x - from.x, to.y - from.y};
    trace->offset = line_offset(from, trace->run);
    trace->cell = cell_at(grid, from);
    trace->across = stepper_for(from.x, trace->run.x, grid->shift, 1);
    trace->down = stepper_for(from.y, trace->run.y, grid->shift, grid->columns);
    trace->least = 0;
    trace->waiting_count = 0;
    layers_at(grid, from, &trace->layers);
    trace->footing = layers_footing(table, &trace->layers);
}

// Adds a segment whose ends lie either side of the line to those waiting, if the line crosses it
// before the key `past`. Returns the key past those that there is room for.
static inline int64_t consider(Trace *trace, int index, int64_t past) {
    Fraction fraction;
    if (!segment_parts(&trace->table->grid->segments.at[index], trace->from, trace->to,
                       &fraction)) {
        return past;
    }
    int64_t key = fraction << SEGMENT_BITS | index;
    if (key < trace->least || key >= past) {
        return past;
    }
    int64_t *waiting = trace->waiting;
    int place = trace->waiting_count++;
    for (; place > 0 && waiting[place - 1] < key; place--) {
        waiting[place] = waiting[place - 1];
    }
    waiting[place] = key;
    if (trace->waiting_count < MOST_WAITING) {
        return past;
    }
    past = waiting[0];
    trace->waiting_count--;
    for (int i = 0; i < trace->waiting_count; i++) {
        waiting[i] = waiting[i + 1];
    }
    return past;
}

// Moves on to the first cell that has a segment with its ends either side of the line, and returns
// that entry; NULL if there is none. Most of a trace's time is spent here, so it works in
// registers.
__attribute__((noinline)) static const Entry *skip_clear_cells(Trace *trace) {
    const int64_t east = trace->run.x;
    const int64_t south = trace->run.y;
    const int64_t offset = trace->offset;
    const Cell *cell = trace->cell;
    Fraction across = trace->across.next;
    Fraction down = trace->down.next;
    for (;;) {
        for (const Entry *entry = cell->entries; entry != cell[1].entries; entry++) {
            if (straddles(entry, east, south, offset)) {
                trace->cell = cell;
                trace->across.next = across;
                trace->down.next = down;
                return entry;
            }
        }
        if (across < down && across < 0) {
            across += trace->across.each;
            cell += trace->across.cells;
        } else if (down < 0) {
            down += trace->down.each;
            cell += trace->down.cells;
        } else {
            trace->cell = NULL;
            return NULL;
        }
    }
}

// Searches cell after cell until one has crossings. A segment may be in many cells, but counts only
// in the one where it is crossed. A cell with more crossings than there is room for is searched
// again.
static bool gather(Trace *trace) {
    while (trace->cell && trace->waiting_count == 0) {
        const Entry *entry = skip_clear_cells(trace);
        if (!entry) {
            return false;
        }
        Stepper *step = trace->across.next < trace->down.next ? &trace->across : &trace->down;
        bool last = step->next >= 0;
        int64_t whole = last ? INT64_MAX : (WHOLE_LINE + (step->next >> STEP_BITS)) << SEGMENT_BITS;
        int64_t past = consider(trace, entry->segment, whole);
        for (entry++; entry != trace->cell[1].entries; entry++) {
            if (straddles(entry, trace->run.x, trace->run.y, trace->offset)) {
                past = consider(trace, entry->segment, past);
            }
        }
        trace->least = past;
        if (past == whole) {
            trace->cell = last ? NULL : trace->cell + step->cells;
            step->next += step->each;
        }
    }
    return trace->waiting_count > 0;
}

bool trace_next(Trace *trace) {
    if (trace->waiting_count == 0 && !gather(trace)) {
        return false;
    }
    int64_t key = trace->waiting[--trace->waiting_count];
    trace->fraction = key >> SEGMENT_BITS;
    trace->segment = &trace->table->grid->segments.at[key & ((1 << SEGMENT_BITS) - 1)];
    if (trace->segment->form != FORM_WALL) {
        cross_outline(&trace->layers, trace->segment, trace->to);
        trace->footing = layers_footing(trace->table, &trace->layers);
    }
    return true;
}
