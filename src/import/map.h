// Maps from other programs: Universal VTT, and Tiled's object layers.
#pragma once

#include "base/field_json.h"
#include "files/encoding.h"
#include "game/rule_set.h"

enum { LARGEST_MAP = 128 * 1024 * 1024 };

typedef struct MapFile {
    const char *name; // for messages
    const char *bytes;
    size_t size;
    Encoding encoding;
    const RuleSet *set; // whose kinds of terrain to use
    const char *scale;  // the side of a square or a tile; NULL for 1"

    // What the portals are that may be open doors or windows: "window", or "door,2=window". Any
    // that it leaves out are warned of. It may be NULL.
    const char *portals;

    // Optional. Adds the text of a template or tile set that the map names, or returns false.
    bool (*find_file)(const void *finder, const char *name, Text *out);
    const void *finder;
} MapFile;

// The `table`, `terrain` and perhaps `backdrop` of a draft, and any such `portals`; NULL after a
// fault. Whatever is left out or guessed at is warned of.
json_t *map_import(const MapFile *file, Faults *faults);
