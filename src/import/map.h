// Maps from other programs: Universal VTT, and Tiled's object layers.
#pragma once

#include "base/field_json.h"
#include "game/rule_set.h"

enum { LARGEST_MAP = 128 * 1024 * 1024 };

typedef struct MapFile {
    const char *name; // for messages
    const char *bytes;
    size_t size;
    const RuleSet *set; // whose kinds of terrain to use
    Length square;      // the side of a square or a tile

    // Optional. Adds the text of a template that the map names, or returns false.
    bool (*find_template)(const void *finder, const char *name, Text *out);
    const void *finder;
} MapFile;

// The `table`, `terrain` and perhaps `backdrop` of a draft; NULL after a fault. Whatever is left
// out or guessed at is warned of.
json_t *map_import(const MapFile *file, Faults *faults);
