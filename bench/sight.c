// What the table's queries cost, on an ordinary table and on ones with more terrain.
//
//     bench_sight TABLE QUERY
//
// makes 2,000 queries in measure(). Count their instructions with
//
//     valgrind --tool=callgrind --toggle-collect='measure*' bench_sight ordinary sight
//
// The query `load` builds the table once, and `mover` builds one Mover.
#include "dice/random.h"
#include "table/cover.h"

#include <stdio.h>
#include <string.h>

enum { QUERIES = 2000, REGION = 48 * INCH };
enum { WOOD, CROPS, LOW_WALL, HIGH_WALL, HOUSE, HILL, KINDS };

typedef struct Size {
    const char *name;
    Length side;
    int features;
} Size;

// Every query's two points lie within one REGION, so lines are as long on each table.
static const Size sizes[] = {
    {"ordinary", REGION, 24},
    {"dense", REGION, 240},
    {"wide", 152 * INCH, 240},
    {"huge", 600 * INCH, 14000},
};

static const TerrainKind kinds[KINDS] = {
    {"wood", FORM_AREA, LOOK_TREES, NONE, NONE, 1, NONE, 6 * INCH, NONE},
    {"crops", FORM_AREA, LOOK_CROPS, INCH / 2, NONE, 1, NONE, NONE, NONE},
    {"wall", FORM_WALL, LOOK_WALL, NONE, NONE, 2, NONE, NONE, NONE},
    {"high wall", FORM_WALL, LOOK_WALL, 2 * INCH, NONE, 2, NONE, NONE, NONE},
    {"house", FORM_BUILDING, LOOK_HOUSE, NONE, 2, 4, 3, NONE, NONE},
    {"hill", FORM_HILL, LOOK_RISE, NONE, NONE, NONE, NONE, NONE, NONE},
};

static const MoverPlan men = {.climbs = INCH,
                              .going = {[WOOD] = {.rate = 200}, [LOW_WALL] = {.toll = 3 * INCH}}};

typedef struct Bench {
    Arena arena;
    TablePlan plan;
    Table table;
    const Mover *mover;
    Eye ends[QUERIES][2];
    Eye near[QUERIES]; // 10" from the first end
    Route routes[QUERIES];
} Bench;

static Point point_within(Random *random, Point corner, Length side) {
    Length x = corner.x + random_below(random, side);
    return (Point){x, corner.y + random_below(random, side)};
}

// Of each twelve: 3 houses, 3 low walls, 2 woods, 2 fields, a high wall and a hill.
static FeaturePlan nth_feature(int nth, Length side, Random *random, Arena *arena) {
    static const int mix[] = {HOUSE, LOW_WALL,  WOOD, CROPS, HOUSE, LOW_WALL,
                              HILL,  HIGH_WALL, WOOD, CROPS, HOUSE, LOW_WALL};
    FeaturePlan plan = {.kind = mix[nth % COUNT_OF(mix)], .at = {NONE, NONE}};
    plan.radius = plan.width = plan.turn = plan.height = plan.storeys = plan.solid = NONE;
    Point at = point_within(random, (Point){0, 0}, side);
    Bearing bearing = random_below(random, 360);
    Length size = random_between(random, 3 * INCH, 6 * INCH);
    if (kinds[plan.kind].form == FORM_WALL) {
        LIST_ADD(arena, plan.points, point_offset(at, bearing, size, 0));
        LIST_ADD(arena, plan.points, at);
        LIST_ADD(arena, plan.points, point_offset(at, bearing, 0, size));
    } else if (plan.kind == WOOD || plan.kind == HILL) {
        plan.at = at;
        plan.radius = size * 2 / 3;
    } else {
        plan.at = at;
        plan.turn = bearing;
        plan.size.at[plan.size.count++] = size;
    }
    return plan;
}

static int load(Bench *bench) {
    Faults faults = {0};
    Catalog catalog = {.arena = &bench->arena};
    Binder binder = {.arena = &bench->arena, .catalog = &catalog, .faults = &faults};
    TerrainKinds all = {kinds, KINDS, sizeof kinds[0]};
    bool built = table_build(&bench->table, &bench->plan, all, &binder);
    faults_free(&faults);
    return built;
}

static int build_mover(Bench *bench) {
    bench->mover = mover_build(&bench->table, &men, &bench->arena);
    return 1;
}

static int eye(Bench *bench, int i) {
    return eye_at(&bench->table, bench->ends[i][0].at, 0, EYE_STANDING).building != NONE;
}

static int sight(Bench *bench, int i) {
    return sight_between(&bench->table, bench->ends[i][0], bench->ends[i][1]).clear;
}

static int glance(Bench *bench, int i) {
    return sight_between(&bench->table, bench->ends[i][0], bench->near[i]).clear;
}

static int walk(Bench *bench, int i) {
    return walk_straight(bench->mover, bench->ends[i][0].at, bench->ends[i][1].at).arrived;
}

static int route(Bench *bench, int i) {
    bench->routes[i] = route_find(bench->mover, bench->ends[i][0].at, bench->ends[i][1].at);
    return bench->routes[i].arrives;
}

static int advance(Bench *bench, int i) {
    return route_advance(bench->mover, &bench->routes[i], 6 * INCH).arrived;
}

static int cover(Bench *bench, int i) {
    CoverSearch search = {bench->ends[i][0].at, 12 * INCH, .threatened = true,
                          .threat = bench->ends[i][1].at};
    return cover_nearest(bench->mover, &search, NULL) != NONE;
}

typedef struct Query {
    const char *name;
    const char *counted; // what its answers add up to
    int (*each)(Bench *bench, int i);
    int (*once)(Bench *bench);
} Query;

static const Query queries[] = {
    {"eye", "are in buildings", eye, NULL},   {"sight", "are clear", sight, NULL},
    {"glance", "are clear", glance, NULL},    {"walk", "arrive", walk, NULL},
    {"route", "arrive", route, NULL},         {"advance", "arrive", advance, NULL},
    {"cover", "find some", cover, NULL},      {"load", "is built", NULL, load},
    {"mover", "is built", NULL, build_mover},
};

__attribute__((noinline)) static int measure(Bench *bench, const Query *query) {
    int total = query->once ? query->once(bench) : 0;
    for (int i = 0; i < QUERIES && query->each; i++) {
        total += query->each(bench, i);
    }
    return total;
}

static bool set_up(Bench *bench, const Size *size, const Query *query) {
    Random random = {.seed = 1};
    bench->plan.table = (struct TableSize){size->side, size->side, NONE};
    for (int i = 0; i < size->features; i++) {
        LIST_ADD(&bench->arena, bench->plan.terrain,
                 nth_feature(i, size->side, &random, &bench->arena));
    }
    if (!load(bench)) {
        return false;
    }
    build_mover(bench);
    for (int i = 0; i < QUERIES; i++) {
        Point corner = point_within(&random, (Point){0, 0}, size->side - REGION + 1);
        for (int end = 0; end < 2; end++) {
            Point at = point_within(&random, corner, REGION);
            bench->ends[i][end] = eye_at(&bench->table, at, random_below(&random, 3), EYE_STANDING);
        }
        Point near = point_along(bench->ends[i][0].at, bench->ends[i][1].at, 10 * INCH);
        bench->near[i] = eye_at(&bench->table, near, 0, EYE_STANDING);
        if (query->each == advance) {
            route(bench, i);
        }
    }
    return true;
}

int main(int count, char **arguments) {
    static Bench bench;
    const Size *size = NULL;
    const Query *query = NULL;
    for (int i = 0; i < COUNT_OF(sizes) && count == 3; i++) {
        size = strcmp(arguments[1], sizes[i].name) == 0 ? &sizes[i] : size;
    }
    for (int i = 0; i < COUNT_OF(queries) && count == 3; i++) {
        query = strcmp(arguments[2], queries[i].name) == 0 ? &queries[i] : query;
    }
    if (!size || !query || !set_up(&bench, size, query)) {
        fputs("usage: bench_sight ordinary|dense|wide|huge "
              "eye|sight|glance|walk|route|advance|cover|load|mover\n",
              stderr);
        return 2;
    }
    int edges = 0;
    EACH (feature, bench.table.features) {
        edges += feature_edge_count(feature);
    }
    printf("%s table, %d edges, %s: %d of %d %s\n", size->name, edges, query->name,
           measure(&bench, query), query->each ? QUERIES : 1, query->counted);
    arena_free(&bench.arena);
    return 0;
}
