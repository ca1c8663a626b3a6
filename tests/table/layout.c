#include "layout.h"

#include "support/testing.h"

static const char kinds_text[] = "name=wood cover_rank=1 see_through=6\n"
                                 "name=jungle cover_rank=1 see_through=2\n"
                                 "name=crops cover_rank=1 see_through=3 height=0.6\n"
                                 "name=trench cover_rank=3 height=0\n"
                                 "name=scrub\n"
                                 "name=trail\n"
                                 "name=river\n"
                                 "name=wall form=wall cover_rank=2\n"
                                 "name=high form=wall cover_rank=2 height=2\n"
                                 "name=fence form=wall cover_rank=1 solid=no\n"
                                 "name=house form=building cover_rank=4 roof_rank=3\n"
                                 "name=hill form=hill cover_rank=1\n"
                                 "name=door form=door\n"
                                 "name=window form=window\n";

static Arena arena;

// A word with a comma and no `=` is a point, and any other such word is the kind.
static Node *read_line(char *line, int number) {
    Origin origin = {"layout", number, 1};
    Node *map = node_new(&arena, NODE_MAP, origin);
    Node *points = node_new(&arena, NODE_LIST, origin);
    char *rest = NULL;
    for (char *word = strtok_r(line, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        char *equals = strchr(word, '=');
        if (equals) {
            *equals = '\0';
            node_append(&arena, map, word, node_scalar(&arena, equals + 1, origin));
        } else if (strchr(word, ',')) {
            node_append(&arena, points, NULL, node_scalar(&arena, word, origin));
        } else {
            node_append(&arena, map, "kind", node_scalar(&arena, word, origin));
        }
    }
    if (points->children.count > 0) {
        node_append(&arena, map, "points", points);
    }
    return map;
}

static Node *read_lines(const char *text) {
    Node *document = node_new(&arena, NODE_MAP, (Origin){0});
    Node *list = node_new(&arena, NODE_LIST, (Origin){0});
    node_append(&arena, document, "terrain", list);
    char *rest = NULL;
    int number = 1;
    for (char *line = strtok_r(arena_string(&arena, text), "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest), number++) {
        if (strncmp(line, "table ", strlen("table ")) == 0) {
            node_append(&arena, document, "table", read_line(line + strlen("table "), number));
        } else {
            node_append(&arena, list, NULL, read_line(line, number));
        }
    }
    return document;
}

typedef struct Kinds {
    LIST(TerrainKind) terrain;
} Kinds;

static const char *build(Table *table, const char *features) {
    static const Field fields[] = {LIST_FIELD(Kinds, terrain, MOST_TERRAIN_KINDS,
                                              AS_RECORD(&terrain_kind_record),
                                              .defines = SPACE_TERRAIN_KIND)};
    static const Record record = RECORD(Kinds, fields);
    arena_free(&arena);
    Faults faults = {0};
    Catalog catalog = {.arena = &arena};
    Binder binder = {.arena = &arena, .catalog = &catalog, .faults = &faults, .keep_places = true};
    Kinds kinds;
    TablePlan plan;
    assert_true(bind_record(&binder, &record, read_lines(kinds_text), &kinds, ""));
    bool sound = bind_record(&binder, &table_plan_record, read_lines(features), &plan, "");
    sound = table_build(table, &plan, TERRAIN_KINDS(kinds.terrain), &binder) && sound;
    assert_int_equal(sound, faults.errors == 0);
    Text text = {0};
    faults_write(&faults, &text);
    faults_free(&faults);
    return text_finish(&text, &arena);
}

const Table *lay_out(const char *features) {
    static Table table;
    assert_string_equal(build(&table, features), "");
    return &table;
}

const char *faults_of(const char *features) {
    Table table;
    return build(&table, features);
}

static void add_random_feature(Text *text, Random *random) {
    static const char *const areas[] = {"wood", "jungle", "crops", "trench", "river", "hill"};
    static const char *const lines[] = {"wall", "high", "fence"};
    int x = random_below(random, 49);
    int y = random_below(random, 49);
    int size = random_between(random, 2, 8);
    int turn = random_below(random, 2) * random_below(random, 360);
    int kind = random_below(random, 6);
    int form = random_below(random, 6);
    if (form == 0) {
        text_add(text, "%s at=%d,%d radius=%d\n", areas[kind], x, y, size / 2 + 1);
    } else if (form == 1) {
        text_add(text, "%s at=%d,%d size=%d,6 turn=%d\n", areas[kind], x, y, size, turn);
    } else if (form == 2) {
        text_add(text, "house at=%d,%d size=%d,4 turn=%d storeys=%d\n", x, y, size, turn,
                 1 + kind / 2);
    } else {
        text_add(text, "%s %d,%d %d,%d", form == 3 ? "trail width=2" : lines[kind / 2], x, y,
                 x + size, y);
        for (int i = 1; i <= 2; i++) {
            int east = random_between(random, -6, 8);
            text_add(text, " %d,%d", x + east, y + i * size);
        }
        text_add(text, "\n");
        if (form == 4) {
            text_add(text, "%s at=%d,%d\n", kind % 2 ? "door" : "window", x, y);
        }
    }
}

const Table *lay_out_at_random(Random *random, int features) {
    Text text = {0};
    text_add(&text, "table width=48\n");
    for (int i = 0; i < features; i++) {
        add_random_feature(&text, random);
    }
    const Table *table = lay_out(text_string(&text));
    text_free(&text);
    return table;
}

MoverPlan men_plan(void) {
    return (MoverPlan){.climbs = INCH,
                       .going = {[WOOD] = {.rate = 200},
                                 [JUNGLE] = {.rate = 200},
                                 [RIVER] = {.blocks = true},
                                 [WALL] = {.toll = 2 * INCH},
                                 [FENCE] = {.toll = INCH}}};
}

MoverPlan vehicle_plan(void) {
    MoverPlan plan = men_plan();
    plan.going[WALL].blocks = plan.going[HOUSE].blocks = plan.going[JUNGLE].blocks = true;
    return plan;
}

const Mover *mover_for(const Table *table, MoverPlan plan) {
    return mover_build(table, &plan, &arena);
}

Point any_point(Random *random, const Table *table) {
    int unit = random_below(random, 2) ? INCH : 1;
    Length x = unit * random_below(random, table->width / unit + 1);
    return (Point){x, unit * random_below(random, table->depth / unit + 1)};
}
