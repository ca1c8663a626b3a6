// What an object in a Tiled map inherits from its template and its tile.
#include "import/tiled.h"

#include <math.h>
#include <string.h>

enum { MOST_FILES = 1000 };

// The bits of a `gid` above this say how the tile is flipped.
static const double TILE_NUMBERS = 1 << 28;

// NULL if it cannot be had.
static json_t *file_called(Tracing *tracing, json_t *files, const char *name, const char *what) {
    const MapFile *map = tracing->file;
    if (!json_object_get(files, name) && json_object_size(files) < MOST_FILES) {
        Text text = {0};
        Faults faults = {0};
        bool is_there = map->find_file && map->find_file(map->finder, name, &text);
        json_t *parsed =
            is_there ? map_parse(name, text_string(&text), text.length, map->encoding, &faults)
                     : NULL;
        if (!json_is_object(parsed)) {
            tracing_warn(
                tracing, "the %s '%s' %s, so its objects have only what the map itself says", what,
                word_tidy(&faults.arena, name), is_there ? "cannot be read" : "is missing");
        }
        json_object_set_new(files, name, parsed ? parsed : json_null());
        faults_free(&faults);
        text_free(&text);
    }
    return json_object_get(files, name);
}

// The last of the map's sets that begins at or before the tile.
static const json_t *set_holding(const json_t *map, double gid) {
    const json_t *sets = json_object_get(map, "tilesets");
    const json_t *found = NULL;
    for (size_t i = 0; i < json_array_size(sets); i++) {
        found = number_in(json_array_get(sets, i), "firstgid", 1) <= gid ? json_array_get(sets, i)
                                                                         : found;
    }
    return found;
}

static void inherit_from_tile(json_t *object, const json_t *set, double id) {
    const json_t *tiles = json_object_get(set, "tiles");
    const json_t *tile = NULL;
    for (size_t i = 0; i < json_array_size(tiles) && !tile; i++) {
        tile =
            number_in(json_array_get(tiles, i), "id", -1) == id ? json_array_get(tiles, i) : NULL;
    }
    if (!text_in(object, "type") && !text_in(object, "class")) {
        json_object_set(object, "type",
                        json_object_get(tile, text_in(tile, "type") ? "type" : "class"));
    }
    json_object_set(object, "objectalignment", json_object_get(set, "objectalignment"));
    static const struct {
        const char *axis, *side, *of_image, *of_set;
    } keys[] = {{"x", "width", "imagewidth", "tilewidth"},
                {"y", "height", "imageheight", "tileheight"}};
    json_t *offset = json_object();
    for (int i = 0; i < COUNT_OF(keys); i++) {
        double drawn =
            number_in(tile, keys[i].side,
                      number_in(tile, keys[i].of_image, number_in(set, keys[i].of_set, 0)));
        double side = number_in(object, keys[i].side, 0);
        side = side != 0 ? side : drawn;
        double shift = number_in(json_object_get(set, "tileoffset"), keys[i].axis, 0);
        json_object_set_new(object, keys[i].side, json_real(side));
        json_object_set_new(offset, keys[i].axis, json_real(drawn > 0 ? shift * side / drawn : 0));
    }
    json_object_set_new(object, "tileoffset", offset);
}

json_t *tiled_object(Tracing *tracing, const json_t *map, json_t *own, json_t *files) {
    const char *name = text_in(own, "template");
    const json_t *template = name ? file_called(tracing, files, name, "template") : NULL;
    json_t *object = json_object();
    json_object_update(object, json_object_get(template, "object"));
    if (text_in(own, "type")) {
        json_object_del(object, "class");
    }
    json_object_update(object, own);
    double gid = fmod(number_in(object, "gid", 0), TILE_NUMBERS);
    if (gid <= 0) {
        return object;
    }
    // A template numbers its tile in a set of its own, which it names from its own folder.
    bool is_inherited = name && !json_object_get(own, "gid");
    const json_t *set = is_inherited ? json_object_get(template, "tileset") : set_holding(map, gid);
    double id = gid - number_in(set, "firstgid", 1);
    const char *source = text_in(set, "source");
    if (source) {
        const char *slash = is_inherited && *source != '/' ? strrchr(name, '/') : NULL;
        Text path = {0};
        text_add(&path, "%.*s%s", slash ? (int)(slash + 1 - name) : 0, slash ? name : "", source);
        set = file_called(tracing, files, text_string(&path), "tile set");
        text_free(&path);
    }
    inherit_from_tile(object, set, id);
    return object;
}
