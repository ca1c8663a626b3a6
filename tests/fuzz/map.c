// A libFuzzer target: any file is refused with a fault, or is a map whose ground can be loaded.
#include "import/map.h"
#include "files/shipped.h"
#include "import/draft.h"
#include "umpire/load.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static bool find_file(const void *file, const char *name, Text *out) {
    text_add_bytes(out, ((const MapFile *)file)->bytes, ((const MapFile *)file)->size);
    return *name != 'x';
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Faults faults = {0};
    MapFile file = {"fuzzed",
                    (const char *)bytes,
                    size,
                    .set = find_rule_set("sangin", (Origin){0}, &faults),
                    .find_file = find_file,
                    .finder = &file};
    json_t *ground = map_import(&file, &faults);
    assert(!ground == (faults.errors > 0));
    if (ground) {
        Text yaml = {0};
        json_t *draft = draft_start(file.set);
        json_object_del(ground, "portals");
        json_object_update_new(draft, ground);
        draft_write(draft, &yaml);
        Game *game = load_scenario_text("fuzzed", text_string(&yaml), NULL, &faults);
        assert(game);
        game_free(game);
        json_decref(draft);
        text_free(&yaml);
    }
    faults_free(&faults);
    return 0;
}
