// What the readers of maps share: shapes in squares, clipped to the table and written as terrain.
#pragma once

#include "import/map.h"

typedef struct Vertex {
    double x, y;
} Vertex;
typedef LIST(Vertex) Vertices;

typedef struct Shape {
    const TerrainKind *kind;
    const char *name; // may be NULL
    Vertices vertices;
    bool closed;
    Length height; // 0 for its kind's own
    bool shut;
} Shape;

// A part of a shape that is on the table.
typedef struct Traced {
    Shape shape;
    Points points;
} Traced;

typedef struct Tracing {
    Arena arena;
    const MapFile *file;
    Faults *faults;
    TerrainKinds kinds;
    Length square;
    Vertex size; // of the table, in squares
    LIST(Traced) traced;
    json_t *ground;
    int edges, off_table;
} Tracing;

// Sets the table's size. Returns false after a fault.
bool tracing_begin(Tracing *tracing, Vertex size);

// Keeps whatever of it is on the table, in the form that its kind needs.
void tracing_add(Tracing *tracing, Shape shape);

// joints.c: closes each gap of up to `reach` between the end of a line and another line. Returns
// false after a fault.
bool tracing_join_lines(Tracing *tracing, Length reach);

// Writes what was kept as the ground's terrain. Returns false after a fault.
bool tracing_end(Tracing *tracing);

// The first is NULL if the rule set has none. The second is the area that matters least.
const TerrainKind *kind_called(TerrainKinds kinds, const char *word);
const TerrainKind *kind_plain(TerrainKinds kinds);

// Says each thing only once.
void tracing_warn(Tracing *tracing, const char *format, ...) PRINTF_LIKE(2);

// A number, or a string that holds one. Anything else gives the fallback.
double number_in(const json_t *object, const char *key, double fallback);

// NULL if it is missing or empty.
const char *text_in(const json_t *object, const char *key);

// The readers. Each returns false after a fault.
bool vtt_trace(Tracing *tracing, const json_t *map);
bool tiled_trace(Tracing *tracing, const json_t *map);

// tiled_xml.c: a map, template or tile set in XML, in the shape of Tiled's JSON. NULL after a
// fault.
json_t *tiled_from_xml(const char *name, const char *text, Faults *faults);

// map.c: either, by its first character.
json_t *map_parse(const char *name, const char *bytes, size_t size, Encoding encoding,
                  Faults *faults);
