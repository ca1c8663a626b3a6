// What the readers of maps share: shapes in squares, clipped to the table and written as terrain.
#pragma once

#include "import/map.h"

typedef struct Vertex {
    double x, y;
} Vertex;
typedef LIST(Vertex) Vertices;

typedef struct Tracing {
    Arena arena;
    const MapFile *file;
    Faults *faults;
    TerrainKinds kinds;
    Vertex size; // of the table, in squares
    json_t *ground, *terrain, *names;
    int edges, off_table;
} Tracing;

// Sets the table's size. Returns false after a fault.
bool tracing_begin(Tracing *tracing, Vertex size);

typedef struct Shape {
    const TerrainKind *kind;
    const char *name; // may be NULL
    Vertices vertices;
    bool closed;
    json_t *extras; // more keys for its feature, or NULL. It is released
} Shape;

// Adds whatever of it is on the table, in the form that its kind needs.
void tracing_add(Tracing *tracing, Shape shape);

// Each is NULL if the rule set has none.
const TerrainKind *tracing_kind_called(const Tracing *tracing, const char *word);
const TerrainKind *tracing_kind_like(const Tracing *tracing, Form form, Look look);

// Says each thing only once.
void tracing_warn(Tracing *tracing, const char *format, ...) PRINTF_LIKE(2);

// A number, or a string that holds one. Anything else gives the fallback.
double number_in(const json_t *object, const char *key, double fallback);

// The readers. Each returns false after a fault.
bool vtt_trace(Tracing *tracing, const json_t *map);
bool tiled_trace(Tracing *tracing, const json_t *map);

// tiled_xml.c: a map or template in XML, in the shape of Tiled's JSON. NULL after a fault.
json_t *tiled_from_xml(const char *name, const char *bytes, size_t size, Faults *faults);

// map.c: either, by its first character.
json_t *map_parse(const char *name, const char *bytes, size_t size, Faults *faults);
