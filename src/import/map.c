#include "import/map.h"

#include "files/load.h"
#include "import/tracing.h"

#include <string.h>

json_t *map_parse(const char *name, const char *bytes, size_t size, Faults *faults) {
    static const char MARK[] = "\xEF\xBB\xBF";
    size_t start =
        size >= strlen(MARK) && memcmp(bytes, MARK, strlen(MARK)) == 0 ? strlen(MARK) : 0;
    size_t first = start;
    while (first < size && bytes[first] && strchr(" \t\r\n", bytes[first])) {
        first++;
    }
    if (first < size && bytes[first] == '<') {
        return tiled_from_xml(name, bytes + first, size - first, faults);
    }
    json_error_t error;
    json_t *parsed = json_loadb(bytes + start, size - start, JSON_DECODE_INT_AS_REAL, &error);
    if (!parsed) {
        fault_at(faults, (Origin){name, max_int(error.line, 1), max_int(error.column, 1)},
                 "this is neither JSON nor XML: %s", word_tidy(&faults->arena, error.text));
    }
    return parsed;
}

static bool trace(Tracing *tracing, const json_t *map) {
    if (json_object_get(map, "resolution")) {
        return vtt_trace(tracing, map);
    }
    if (json_object_get(map, "tilewidth") && json_is_array(json_object_get(map, "layers"))) {
        return tiled_trace(tracing, map);
    }
    return fault_at(tracing->faults, (Origin){.file = tracing->file->name},
                    "this is no map: Universal VTT would have a 'resolution', and Tiled a "
                    "'tilewidth' and 'layers'");
}

json_t *map_import(const MapFile *file, Faults *faults) {
    json_t *map = map_parse(file->name, file->bytes, file->size, faults);
    Tracing tracing = {.file = file,
                       .faults = faults,
                       .kinds = file->set->terrain_kinds(shipped_book(file->set)->values),
                       .ground = json_object(),
                       .terrain = json_array(),
                       .names = json_object()};
    bool traced = map && trace(&tracing, map);
    if (traced && tracing.edges > MOST_TERRAIN_EDGES) {
        traced = fault_at(faults, (Origin){.file = file->name},
                          "it has more than the limit of 100,000 edges");
    }
    if (traced && tracing.off_table > 0) {
        tracing_warn(&tracing, "%d %s off the map, and left out", tracing.off_table,
                     plural(tracing.off_table, "shape is", "shapes are"));
    }
    json_object_set_new(tracing.ground, "terrain", tracing.terrain);
    json_decref(tracing.names);
    json_decref(map);
    arena_free(&tracing.arena);
    if (!traced) {
        json_decref(tracing.ground);
    }
    return traced ? tracing.ground : NULL;
}
