#include "support/program.h"

#include "cli/command.h"
#include "umpire/load.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static Arena arena;

Ran run_with(const char *input, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *line = arena_vformat(&arena, format, arguments);
    va_end(arguments);
    Strings words = {0};
    assert_true(words_split(&arena, arena_format(&arena, "sandtable %s", line), &words));
    const char *in = scratch_file("standard-input", input);
    const char *out = scratch_path("standard-output");
    const char *errors = scratch_path("standard-error");
    const char *data = scratch_path("data");
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        setenv("XDG_DATA_HOME", data, 1);
        bool redirected =
            freopen(in, "r", stdin) && freopen(out, "w", stdout) && freopen(errors, "w", stderr);
        exit(redirected ? run_program(words.count, (char **)words.at) : 99);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    Ran ran = {WEXITSTATUS(status), contents_of(out, NULL), contents_of(errors, NULL)};
    if (!WIFEXITED(status) || strstr(ran.errors, "Sanitizer") ||
        strstr(ran.errors, "runtime error")) {
        fail_msg("`%s` crashed:\n%s", line, ran.errors);
    }
    return ran;
}

const char *scripted_opponent(const char *scenario) {
    Faults faults = {0};
    Game *game = load_scenario(scenario, NULL, &faults);
    assert_non_null(game);
    const char *player = arena_format(&arena, "%s=scripted", game->sides[1].name);
    game_free(game);
    faults_free(&faults);
    return player;
}

json_t *json_line(Ran ran, int line) {
    static json_t *held;
    const char *start = ran.out;
    for (int i = 0; i != line && strchr(start, '\n') && (line >= 0 || strchr(start, '\n')[1]);
         i++) {
        start = strchr(start, '\n') + 1;
    }
    json_decref(held);
    held = json_loadb(start, strcspn(start, "\n"), 0, NULL);
    if (!held) {
        fail_msg("line %d is not JSON:\n%s%s", line, ran.out, ran.errors);
    }
    return held;
}

const char *json_at(const json_t *value, const char *path) {
    while (value && *path) {
        const char *step = arena_substring(&arena, path, strcspn(path, "."));
        path += strlen(step) + (path[strlen(step)] == '.');
        value = json_is_array(value) ? json_array_get(value, strtoul(step, NULL, 10))
                                     : json_object_get(value, step);
    }
    if (!value) {
        return "missing";
    }
    Text text = {0};
    json_write(json_deep_copy(value), &text);
    return text_finish(&text, &arena);
}
