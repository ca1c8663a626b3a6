#include "files/ground.h"

#include "dice/random.h"

// The table is three cells each way, over a clear strip in the south.
enum { CELLS = 3, CELL_WIDTH = GROUND_SIDE / CELLS, CELL_DEPTH = 9 * INCH, OBJECTIVE_CELL = 1 };

typedef struct Landscape {
    Look objective;
    Look scattered[6]; // drawn from for the other cells; LOOK_PLAIN leaves one empty
    Look line;         // that runs across the table, or LOOK_PLAIN
} Landscape;

static const Landscape landscapes[] = {
    [THEME_JUNGLE] = {LOOK_TREES,
                      {LOOK_TREES, LOOK_TREES, LOOK_TREES, LOOK_SCRUB, LOOK_CROPS, LOOK_PLAIN}},
    [THEME_FARMLAND] = {LOOK_HOUSE,
                        {LOOK_CROPS, LOOK_CROPS, LOOK_TREES, LOOK_WALL, LOOK_PLAIN, LOOK_PLAIN}},
    [THEME_HILLS] = {LOOK_TREES,
                     {LOOK_RISE, LOOK_ROCKS, LOOK_ROCKS, LOOK_SCRUB, LOOK_TREES, LOOK_PLAIN}},
    [THEME_VILLAGE] = {LOOK_HOUSE,
                       {LOOK_HOUSE, LOOK_CROPS, LOOK_TREES, LOOK_WALL, LOOK_PLAIN, LOOK_PLAIN},
                       LOOK_ROAD},
    [THEME_TOWN] = {LOOK_HOUSE,
                    {LOOK_HOUSE, LOOK_HOUSE, LOOK_HOUSE, LOOK_WALL, LOOK_PLAIN, LOOK_PLAIN},
                    LOOK_ROAD},
    [THEME_ROAD] = {LOOK_TREES,
                    {LOOK_TREES, LOOK_SCRUB, LOOK_CROPS, LOOK_ROCKS, LOOK_PLAIN, LOOK_PLAIN},
                    LOOK_ROAD},
    [THEME_BASE] = {LOOK_HOUSE,
                    {LOOK_SCRUB, LOOK_CROPS, LOOK_TREES, LOOK_PLAIN, LOOK_PLAIN, LOOK_PLAIN},
                    LOOK_WALL},
};

typedef struct Surveyor {
    TerrainKinds kinds;
    Random random;
    Point size;
    Arena *arena;
    Text yaml;
    GroundPlan plan;
    int features;
} Surveyor;

void yaml_add_quoted(Text *out, const char *text) {
    text_add(out, "\"");
    for (const char *c = text; *c; c++) {
        text_add(out, *c == '\n' ? "\\n" : *c == '"' || *c == '\\' ? "\\%c" : "%c", *c);
    }
    text_add(out, "\"");
}

// One that gives cover, if there is a choice. NULL if none has that look.
static const TerrainKind *kind_with(TerrainKinds kinds, Look look) {
    const TerrainKind *found = NULL;
    for (int i = 0; i < kinds.count; i++) {
        const TerrainKind *kind = terrain_kind_at(kinds, i);
        if (kind->look == look && (!found || (found->cover_rank <= 0 && kind->cover_rank > 0))) {
            found = kind;
        }
    }
    return found;
}

static const char *begin_feature(Surveyor *surveyor, const TerrainKind *kind, const char *name) {
    name = name ? name
                : arena_format(surveyor->arena, "%s %d", word_key(surveyor->arena, kind->name),
                               ++surveyor->features);
    text_add(&surveyor->yaml, "  - { name: ");
    yaml_add_quoted(&surveyor->yaml, name);
    text_add(&surveyor->yaml, ", kind: ");
    yaml_add_quoted(&surveyor->yaml, kind->name);
    return name;
}

static Point stretched(const Surveyor *surveyor, Point at) {
    return (Point){(Length)((int64_t)at.x * surveyor->size.x / GROUND_SIDE / 10 * 10),
                   (Length)((int64_t)at.y * surveyor->size.y / GROUND_SIDE / 10 * 10)};
}

static void add_corner(Surveyor *surveyor, Point at, bool first) {
    text_add(&surveyor->yaml, "%s[%s]", first ? ", points: [" : ", ",
             spell_point(stretched(surveyor, at)).text);
}

static void add_line(Surveyor *surveyor, const TerrainKind *kind, Point from, Point to) {
    begin_feature(surveyor, kind, NULL);
    add_corner(surveyor, from, true);
    add_corner(surveyor, to, false);
    text_add(&surveyor->yaml, "]%s }\n", form_is_line(kind->form) ? "" : ", width: 2");
}

static void add_area(Surveyor *surveyor, const TerrainKind *kind, Point middle, const char *name) {
    enum { CORNERS = 5 };
    Random *random = &surveyor->random;
    LIST_ADD(surveyor->arena, surveyor->plan.areas, begin_feature(surveyor, kind, name));
    if (kind->look == LOOK_HOUSE || kind->look == LOOK_CROPS) {
        int least = kind->form == FORM_BUILDING ? 4 : 6;
        Point size = {random_between(random, least, least + 2) * INCH};
        size.y = random_between(random, least - 1, least) * INCH;
        // A house is no larger on a larger table, but it must fit a small one.
        Point room = stretched(surveyor, size);
        size = (Point){min_int(size.x, room.x), min_int(size.y, room.y)};
        text_add(&surveyor->yaml, ", at: [%s], size: [%s, %s] }\n",
                 spell_point(stretched(surveyor, middle)).text, spell_decimal(size.x).text,
                 spell_decimal(size.y).text);
        return;
    }
    Bearing turn = random_below(random, 360 / CORNERS);
    for (int i = 0; i < CORNERS; i++) {
        Length reach =
            random_between(random, 3 * INCH, 4 * INCH) / (kind->look == LOOK_ROCKS ? 2 : 1);
        add_corner(surveyor, point_on_bearing(middle, turn + i * 360 / CORNERS, reach), i == 0);
    }
    text_add(&surveyor->yaml, "] }\n");
}

static void fill_cell(Surveyor *surveyor, const Landscape *landscape, int cell,
                      const char *objective) {
    Random *random = &surveyor->random;
    Point middle = {cell % CELLS * CELL_WIDTH + CELL_WIDTH / 2,
                    cell / CELLS * CELL_DEPTH + CELL_DEPTH / 2 + INCH / 2};
    middle.x += random_between(random, -1, 1) * INCH;
    if (cell == OBJECTIVE_CELL) {
        const TerrainKind *kind = kind_with(surveyor->kinds, landscape->objective);
        surveyor->plan.middle = stretched(surveyor, middle);
        add_area(surveyor, kind ? kind : surveyor->kinds.first, middle, objective);
        return;
    }
    Look look = landscape->scattered[random_below(random, COUNT_OF(landscape->scattered))];
    const TerrainKind *kind = look == LOOK_PLAIN ? NULL : kind_with(surveyor->kinds, look);
    if (kind && form_is_line(kind->form)) {
        add_line(surveyor, kind, (Point){middle.x - 4 * INCH, middle.y},
                 (Point){middle.x + 4 * INCH, middle.y});
    } else if (kind) {
        add_area(surveyor, kind, middle, NULL);
    }
}

GroundPlan ground_generate(Theme theme, uint64_t seed, Point size, TerrainKinds kinds,
                           const char *objective, Arena *arena) {
    const Landscape *landscape = &landscapes[theme];
    Surveyor surveyor = {kinds, {seed, FOR_SET_UP}, size, arena};
    text_add(&surveyor.yaml, "table: { width: %s, depth: %s }\nterrain:\n",
             spell_decimal(size.x).text, spell_decimal(size.y).text);
    const TerrainKind *line =
        landscape->line == LOOK_PLAIN ? NULL : kind_with(kinds, landscape->line);
    if (line) {
        Length y = CELL_DEPTH + INCH / 2;
        add_line(&surveyor, line, (Point){0, y}, (Point){GROUND_SIDE, y});
    }
    for (int cell = CELLS * CELLS - 1; cell >= 0; cell--) {
        int areas = surveyor.plan.areas.count;
        fill_cell(&surveyor, landscape, cell, objective);
        if (cell % CELLS == OBJECTIVE_CELL && surveyor.plan.areas.count > areas) {
            LIST_ADD(arena, surveyor.plan.lane, surveyor.plan.areas.at[areas]);
        }
    }
    surveyor.plan.yaml = text_finish(&surveyor.yaml, arena);
    return surveyor.plan;
}
