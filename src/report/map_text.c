#include "report/map_text.h"

#include "report/style.h"
#include "report/units_shown.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 5, FURTHEST_NUDGE = 3 };

typedef enum Layer { LAYER_GROUND, LAYER_LINE, LAYER_NAME, LAYER_COUNTER } Layer;

typedef struct Cell {
    const char *glyph; // NULL for open ground; empty under a wide glyph to the left
    const char *style;
    Layer layer;
} Cell;

// A cell is twice as tall as it is wide, as a terminal's are.
typedef struct Canvas {
    Arena arena;
    Point corner;
    Length scale; // the width of a cell
    int columns, rows;
    Cell *cells;
} Canvas;

static const Cell looks[] = {
    [LOOK_PLAIN] = {":", DIM},     [LOOK_TREES] = {"♣", GREEN},   [LOOK_SCRUB] = {",", GREEN},
    [LOOK_CROPS] = {"\"", YELLOW}, [LOOK_WATER] = {"~", BLUE},    [LOOK_MARSH] = {"≈", CYAN},
    [LOOK_ROCKS] = {"▴", ""},      [LOOK_HOLLOW] = {"˅", YELLOW}, [LOOK_RISE] = {"^", YELLOW},
    [LOOK_ROAD] = {"░", DIM},      [LOOK_HOUSE] = {"▒", ""},      [LOOK_WALL] = {"#", ""},
    [LOOK_FENCE] = {"+", YELLOW},  [LOOK_OPENING] = {"▫", ""},
};

MapFrame map_frame_of_table(const Table *table, int most_columns, int most_rows) {
    return (MapFrame){{{0, 0}, {table->width, table->depth}}, most_columns, most_rows};
}

static int divide_up(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
}

static Canvas canvas_for(MapFrame frame) {
    static const Length scales[] = {25,  50,  75,  100,  125,  150, 200,
                                    300, 400, 600, 1200, 2400, 6000};
    Canvas canvas = {.corner = frame.window.low};
    for (int i = 0; i < COUNT_OF(scales); i++) {
        canvas.scale = scales[i];
        canvas.columns = max_int(1, divide_up(frame.window.high.x - canvas.corner.x, scales[i]));
        canvas.rows = max_int(1, divide_up(frame.window.high.y - canvas.corner.y, 2 * scales[i]));
        if (canvas.columns + MARGIN <= frame.most_columns && canvas.rows <= frame.most_rows) {
            break;
        }
    }
    canvas.cells = ARENA_NEW(&canvas.arena, Cell, canvas.columns * canvas.rows);
    return canvas;
}

static Cell *cell_at(const Canvas *canvas, int column, int row) {
    bool inside = column >= 0 && column < canvas->columns && row >= 0 && row < canvas->rows;
    return inside ? &canvas->cells[row * canvas->columns + column] : NULL;
}

// The far edge belongs to the last cell.
static int index_along(Length offset, Length size, int count) {
    return offset < 0 ? -1 : offset == size * count ? count - 1 : offset / size;
}

static int column_of(const Canvas *canvas, Point point) {
    return index_along(point.x - canvas->corner.x, canvas->scale, canvas->columns);
}

static int row_of(const Canvas *canvas, Point point) {
    return index_along(point.y - canvas->corner.y, 2 * canvas->scale, canvas->rows);
}

static bool paint(const Canvas *canvas, Point point, Cell look) {
    Cell *cell = cell_at(canvas, column_of(canvas, point), row_of(canvas, point));
    if (cell && cell->layer <= look.layer) {
        *cell = look;
    }
    return cell != NULL;
}

// Returns whether any of it is in the window.
static bool draw_feature(const Canvas *canvas, const Feature *feature) {
    Cell look = looks[feature->look];
    look.layer = feature->closed ? LAYER_GROUND : LAYER_LINE;
    bool seen = false;
    for (int edge = 0; form_is_line(feature->form) && edge < feature_edge_count(feature); edge++) {
        Point from = feature->points.at[edge];
        Point to = feature_edge_end(feature, edge);
        int steps = 2 * distance_between(from, to) / canvas->scale + 1;
        for (int step = 0; step <= steps; step++) {
            seen |= paint(canvas, point_between(from, to, step, steps), look);
        }
    }
    if (form_is_line(feature->form)) {
        return seen;
    }
    int last_row = min_int(row_of(canvas, feature->box.high), canvas->rows - 1);
    int last_column = min_int(column_of(canvas, feature->box.high), canvas->columns - 1);
    for (int row = max_int(0, row_of(canvas, feature->box.low)); row <= last_row; row++) {
        for (int column = max_int(0, column_of(canvas, feature->box.low)); column <= last_column;
             column++) {
            Point middle = {canvas->corner.x + column * canvas->scale + canvas->scale / 2,
                            canvas->corner.y + (2 * row + 1) * canvas->scale};
            seen |= feature_holds(feature, middle) && paint(canvas, middle, look);
        }
    }
    return seen || paint(canvas, feature->centre, look);
}

static bool try_to_write(const Canvas *canvas, int column, int row, Cell words) {
    int width = word_width(words.glyph);
    column = clamp_int(column, 0, canvas->columns - width);
    int padding = words.layer == LAYER_NAME;
    for (int i = -padding; i < width + padding; i++) {
        const Cell *cell = cell_at(canvas, column + i, row);
        bool is_under = i >= 0 && i < width;
        Layer highest = words.layer == LAYER_NAME && is_under ? LAYER_GROUND : LAYER_LINE;
        if (cell ? cell->layer > highest : is_under) {
            return false;
        }
    }
    for (int i = 0; i < width; i++) {
        *cell_at(canvas, column + i, row) =
            (Cell){i == 0 ? words.glyph : "", words.style, words.layer};
    }
    return true;
}

// Counters that share a cell stand side by side.
static void draw_counter(Canvas *canvas, const Counter *counter) {
    int column = column_of(canvas, counter->at);
    int row = row_of(canvas, counter->at);
    const char *style = arena_format(&canvas->arena, "%s%s", style_of_side(counter->side),
                                     counter->out     ? DIM
                                     : counter->ready ? BOLD REVERSED
                                                      : REVERSED);
    Cell badge = {counter->badge, style, LAYER_COUNTER};
    for (int far = 0; far <= 2 * FURTHEST_NUDGE && cell_at(canvas, column, row); far++) {
        for (int down = -far / 3; down <= far / 3; down++) {
            int across = far - 3 * abs(down);
            if (try_to_write(canvas, column + across, row + down, badge) ||
                try_to_write(canvas, column - across, row + down, badge)) {
                return;
            }
        }
    }
}

// The umpire's own names ("wood 2") would only clutter the map.
static void draw_name(const Canvas *canvas, const View *view, int index) {
    const Feature *feature = &view->game->table.features.at[index];
    const TablePlan *plan = &view->game->scenario->ground;
    int column = column_of(canvas, feature->centre);
    int middle = row_of(canvas, feature->centre);
    if (index >= plan->terrain.count || !plan->terrain.at[index].name ||
        !cell_at(canvas, column, middle)) {
        return;
    }
    int below = row_of(canvas, (Point){0, feature->box.high.y - canvas->scale}) + 1;
    int above = row_of(canvas, (Point){0, feature->box.low.y + canvas->scale}) - 1;
    bool is_small = below - above <= 5;
    int rows[] = {is_small ? below : middle, is_small ? above : middle + 1,
                  is_small ? middle : middle - 1};
    Cell name = {feature->name, DIM, LAYER_NAME};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (try_to_write(canvas, column - word_width(feature->name) / 2, rows[i], name)) {
            return;
        }
    }
}

// The ruler's mark, a multiple of `pitch`, that falls in a cell; or NONE.
static int mark_in(Length start, Length size, Decimal pitch) {
    Decimal mark = divide_up(number_shown(start), pitch) * pitch;
    return mark < number_shown(start + size) ? mark / WHOLE : NONE;
}

static void write_canvas(const Canvas *canvas, Text *out) {
    Length scale = canvas->scale;
    Decimal least_pitch = (units_shown() == IN_CENTIMETRES ? 10 : 3) * WHOLE;
    Decimal pitch = divide_up(number_shown(6 * scale), least_pitch) * least_pitch;
    text_add(out, DIM "    ");
    for (int column = 0, written = 0; column < canvas->columns; column++) {
        int mark = mark_in(canvas->corner.x + column * scale, scale, pitch);
        size_t before = out->length;
        if (mark != NONE) {
            text_add(out, "%*s%d", column - written, "", mark);
        }
        written += (int)(out->length - before);
    }
    text_add(out, PLAIN "\n" DIM "   ┌");
    text_repeat(out, "─", canvas->columns);
    text_add(out, "┐" PLAIN "\n");
    for (int row = 0; row < canvas->rows; row++) {
        int mark = mark_in(canvas->corner.y + 2 * row * scale, 2 * scale, pitch);
        text_add(out, mark == NONE ? DIM "   │" : DIM "%3d│", mark);
        const char *style = DIM;
        for (int column = 0; column < canvas->columns; column++) {
            Cell cell = *cell_at(canvas, column, row);
            bool is_marked =
                mark != NONE && mark_in(canvas->corner.x + column * scale, scale, pitch) != NONE;
            cell = cell.glyph ? cell : (Cell){is_marked ? "·" : " ", DIM};
            if (strcmp(cell.style, style) != 0) {
                text_add(out, PLAIN "%s", style = cell.style);
            }
            text_add(out, "%s", cell.glyph);
        }
        text_add(out, PLAIN DIM "│" PLAIN "\n");
    }
    text_add(out, DIM "   └");
    text_repeat(out, "─", canvas->columns);
    text_add(out, "┘" PLAIN "\n");
}

static void write_key(const Game *game, const bool *kinds_seen, int width, Text *out) {
    TerrainKinds kinds = game->book.set->terrain_kinds(game->book.values);
    Text key = {0};
    for (int look = 0; look < COUNT_OF(looks); look++) {
        bool is_first = true;
        for (int i = 0; i < kinds.count; i++) {
            const TerrainKind *kind = terrain_kind_at(kinds, i);
            if (!kinds_seen[i] || (int)kind->look != look) {
                continue;
            }
            // A no-break space keeps each glyph with its name.
            if (is_first) {
                text_add(&key, " %s%s" PLAIN "\u00A0", looks[look].style, looks[look].glyph);
            }
            text_add(&key, "%s%s", is_first ? "" : "/", kind->name);
            is_first = false;
        }
    }
    if (key.length > 0) {
        add_wrapped(out, text_string(&key), MARGIN - 1, MARGIN - 1, width);
    }
    text_free(&key);
}

void map_write(const View *view, MapFrame frame, Text *out) {
    const Game *game = view->game;
    Canvas canvas = canvas_for(frame);
    bool *kinds_seen =
        ARENA_NEW(&canvas.arena, bool, game->book.set->terrain_kinds(game->book.values).count);
    EACH (feature, game->table.features) {
        kinds_seen[feature->kind] |= draw_feature(&canvas, feature);
    }
    // Those still in the game have first claim on their cells.
    for (int out_of_game = 0; out_of_game <= 1; out_of_game++) {
        EACH (counter, view->counters) {
            if (counter->at.x != NONE && counter->out == out_of_game) {
                draw_counter(&canvas, counter);
            }
        }
    }
    for (int i = 0; i < game->table.features.count; i++) {
        draw_name(&canvas, view, i);
    }
    write_canvas(&canvas, out);
    write_key(game, kinds_seen, max_int(canvas.columns + MARGIN, 40), out);
    arena_free(&canvas.arena);
}
