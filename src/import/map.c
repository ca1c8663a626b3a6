#include "import/map.h"

#include "files/load.h"
#include "import/tracing.h"

#include <string.h>

json_t *map_parse(const char *name, const char *bytes, size_t size, Encoding encoding,
                  Faults *faults) {
    Arena arena = {0};
    const char *text = encoding_decode(encoding, name, bytes, size, &arena, faults);
    const char *first = text ? text + strspn(text, " \t\n") : NULL;
    json_t *parsed = NULL;
    json_error_t error;
    if (first && *first == '<') {
        parsed = tiled_from_xml(name, first, faults);
    } else if (text && !(parsed = json_loads(text, JSON_DECODE_INT_AS_REAL, &error))) {
        fault_at(faults, (Origin){name, max_int(error.line, 1), max_int(error.column, 1)},
                 "this is neither JSON nor XML: %s", word_tidy(&arena, error.text));
    }
    arena_free(&arena);
    return parsed;
}

static bool read_scale(Tracing *tracing) {
    const char *text = tracing->file->scale;
    Length *square = &tracing->square;
    return !text || (parse_length(text, square) && *square >= INCH / 10 && *square <= 100 * INCH) ||
           fault(tracing->faults,
                 "the scale must be a length from 0.1 to 100 inches, such as 1.5 or 25mm, not '%s'",
                 word_tidy(&tracing->arena, text));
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

// JSON: Values
json_t *map_import(const MapFile *file, Faults *faults) {
    json_t *map = map_parse(file->name, file->bytes, file->size, file->encoding, faults);
    Tracing tracing = {.file = file,
                       .faults = faults,
                       .kinds = file->set->terrain_kinds(shipped_book(file->set)->values),
                       .square = INCH,
                       .ground = json_object()};
    bool traced = read_scale(&tracing) && map && trace(&tracing, map);
    json_decref(map);
    arena_free(&tracing.arena);
    if (!traced) {
        json_decref(tracing.ground);
    }
    return traced ? tracing.ground : NULL;
}
