// How each shipped scenario plays, as a line of signatures.txt.
//
//     playtest_signature                   names the scenarios that differ
//     playtest_signature --write           brings the file up to date
//     playtest_signature --trace SCENARIO  prints all that is hashed, to diff between two builds
#include "files/folder.h"
#include "signature.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "umpire/load.h"

#include <stdio.h>
#include <stdlib.h>

#define SIGNATURES TESTS_FOLDER "/playtest/signatures.txt"

TEST(play_has_not_changed) {
    const char *kept = contents_of(SIGNATURES, NULL);
    Text lines = signatures_of_all();
    bool alike = strcmp(kept, text_string(&lines)) == 0;
    for (char *line = strtok(lines.bytes, "\n"); line; line = strtok(NULL, "\n")) {
        if (!strstr(kept, line)) {
            print_error("plays differently: %s\n", line);
        }
    }
    text_free(&lines);
    if (!alike) {
        fail_msg("If that is meant, run this with --write; and for a changed rule, raise its set's "
                 "revision.");
    }
}

static int run_tool(const char *scenario) {
    Faults faults = {0};
    Text lines = scenario ? (Text){0} : signatures_of_all();
    Game *game = scenario ? load_scenario(scenario, NULL, &faults) : NULL;
    if (game) {
        signature_add(game, scenario, &lines, stdout);
    } else if (!scenario) {
        file_write(SIGNATURES, lines.bytes, lines.length, &faults);
    }
    faults_write(&faults, &lines);
    fputs(text_string(&lines), stdout);
    int status = faults.errors > 0;
    game_free(game);
    text_free(&lines);
    faults_free(&faults);
    return status;
}

int main(int count, char **words) {
    if ((count == 2 && strcmp(words[1], "--write") == 0) ||
        (count == 3 && strcmp(words[1], "--trace") == 0)) {
        return run_tool(words[2]);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_has_not_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
