// A libFuzzer target: any lines may be typed into a game, and leave it valid. The first byte picks
// the game and the table.
#include "umpire/load.h"
#include "umpire/umpire.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum { STEPS = 10 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static const char *const names[] = {"prison-raid", "sangin-drill", "jungle-drill",
                                        "vietnam-drill", "district"};
    int pick = size > 0 ? bytes[0] : 0;
    Faults faults = {0};
    Text reply = {0};
    Game *game = load_scenario(names[pick % COUNT_OF(names)], NULL, &faults);
    Seating seating = {{PLAYER_HUMAN, pick & 16 ? PLAYER_HUMAN : PLAYER_SCRIPTED},
                       pick & 32,
                       pick & 64 && !game->book.set->engagement};
    Umpire *umpire = umpire_start(game, 1, seating);
    char *rest = arena_substring(&faults.arena, (const char *)bytes, size);
    strsep(&rest, "\n");
    for (const char *line; (line = strsep(&rest, "\n"));) {
        for (int step = 0; step < STEPS && umpire_advance(umpire, &faults); step++) {
        }
        if (!words_match(line, "hint")) {
            umpire_command(umpire, line, &reply, &faults);
        }
        View view;
        umpire_view(umpire, side_audience(umpire_side_to_answer(umpire)), &view);
        view_free(&view);
        Play play = umpire_play(umpire_in_play(umpire));
        assert(umpire_in_play(umpire)->journal.steps.count == 0 || play_validate(&play, &reply));
    }
    umpire_free(umpire);
    text_free(&reply);
    faults_free(&faults);
    return 0;
}
