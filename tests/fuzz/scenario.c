// A libFuzzer target: any text is refused with a fault, or is a scenario that can be played.
#include "import/draft.h"
#include "umpire/load.h"
#include "umpire/umpire.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum { STEPS = 20 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Faults faults = {0};
    const char *text = arena_substring(&faults.arena, (const char *)bytes, size);
    Game *game = load_scenario_text("fuzzed", text, NULL, &faults);
    assert(!game == (faults.errors > 0));
    if (game) {
        game_free(load_copy(game));
        Umpire *umpire = umpire_start(game, size, (Seating){{PLAYER_SCRIPTED, PLAYER_RANDOM}});
        for (int step = 0; step < STEPS && umpire_advance(umpire, &faults); step++) {
        }
        umpire_free(umpire);
    }
    json_t *draft = draft_read("fuzzed", text, size, &faults);
    if (draft) {
        Text yaml = {0};
        draft_write(draft, &yaml);
        text_free(&yaml);
    }
    json_decref(draft);
    faults_free(&faults);
    return 0;
}
