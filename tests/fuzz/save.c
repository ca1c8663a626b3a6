// A libFuzzer target: any file is refused with a fault, or is a save that can be shown and played.
#include "files/folder.h"
#include "report/pages.h"

#include <stdio.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum { STEPS = 5 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Faults faults = {0};
    const char *path = arena_format(&faults.arena, "fuzzed-%d.sandtable", (int)getpid());
    file_write(path, (const char *)bytes, size, &faults);
    Umpire *umpire = umpire_resume(path, false, &faults);
    assert(!umpire == (faults.errors > 0));
    if (umpire) {
        Text text = {0};
        pages_to_print(umpire, UMPIRE_ONLY, &text);
        umpire_command(umpire, "rewind", &text, &faults);
        umpire_reseat(umpire, (Seating){{PLAYER_SCRIPTED, PLAYER_SCRIPTED}}, &faults);
        for (int step = 0; step < STEPS && umpire_advance(umpire, &faults); step++) {
        }
        text_free(&text);
    }
    umpire_free(umpire);
    unlink(path);
    faults_free(&faults);
    return 0;
}
