#include "library/handover.h"

#include "umpire/load.h"

#include <stdlib.h>
#include <string.h>

const char *sandtable_version(void) {
    return SANDTABLE_VERSION;
}

void sandtable_free(char *text) {
    free(text);
}

char *hand_over_text(Text *text) {
    char *copy = memcpy(memory_zeroed(text->length + 1, 1), text_string(text), text->length);
    text_free(text);
    return copy;
}

char *hand_over_json(json_t *value) {
    Text text = {0};
    json_write(value, &text);
    return hand_over_text(&text);
}

void hand_over_faults(Faults *faults, char **message) {
    if (message && faults->errors > 0) {
        Text lines = {0};
        faults_write(faults, &lines);
        lines.length--;
        *message = hand_over_text(&lines);
    } else if (message) {
        *message = NULL;
    }
    faults_free(faults);
}

Game *options_load(const SandtableOptions *options, Seating *seating, Faults *faults) {
    if (!options || options->size != sizeof *options || !options->scenario) {
        fault(faults, "the options must start from SANDTABLE_OPTIONS, and name a scenario");
        return NULL;
    }
    for (int side = 0; side < SIDES; side++) {
        Text why = {0};
        if (options->players[side] &&
            !player_parse(options->players[side], &seating->players[side], &why)) {
            fault(faults, "players: %s", text_string(&why));
        }
        text_free(&why);
    }
    Changes changes = {.settings = {options->settings ? word_count(options->settings) : 0,
                                    (const char **)options->settings},
                       .origin = "settings"};
    return faults->errors == 0 ? load_scenario(options->scenario, &changes, faults) : NULL;
}
