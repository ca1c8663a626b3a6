#include "cli/keyboard.h"
#include "cli/play_modes.h"
#include "cli/screen.h"
#include "report/view_json.h"

void play_by_protocol(Umpire *umpire, Faults *faults) {
    Keyboard *keyboard = keyboard_open(false);
    Audience viewers = umpire_people(umpire) ? side_audience(umpire_side_to_answer(umpire)) : 0;
    Arena arena = {0};
    Reply reply = {""};
    while (true) {
        while (!keyboard_is_interrupted() && umpire_advance(umpire, faults)) {
        }
        if (faults->errors > 0 || keyboard_is_interrupted()) {
            break;
        }
        bool over = umpire->journal.state->over;
        viewers = over ? viewers : side_audience(umpire_side_to_answer(umpire));
        View view;
        umpire_view(umpire, viewers, &view);
        view_add_reply(&view, reply);
        screen_print_json(view_to_json(&view));
        view_free(&view);

        const char *line = over ? NULL : keyboard_read(keyboard, "", (Completions){0});
        if (!line || words_match(line, "quit")) {
            break;
        }
        arena_free(&arena);
        Speaker speaker = {SPEAKER_SHARING, umpire_side_to_answer(umpire)};
        reply = umpire_hear(umpire, speaker, line, &arena, faults);
    }
    arena_free(&arena);
    keyboard_close(keyboard);
}
