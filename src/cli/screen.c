#include "cli/screen.h"

#include "platform/terminal.h"
#include "report/style.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static TerminalSize screen_size(void) {
    TerminalSize size = terminal_size();
    return size.columns > 0 ? size : (TerminalSize){100, 40};
}

int screen_width(void) {
    return max_int(screen_size().columns, 40);
}

int screen_height(void) {
    return screen_size().rows;
}

static bool wants_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return terminal_is(stdout) && !(refusal && *refusal) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

void screen_print(Text *text) {
    if (!wants_colour()) {
        style_strip(text);
    }
    fputs(text_string(text), stdout);
    fflush(stdout);
    text_clear(text);
}

void screen_print_json(json_t *value) {
    Text line = {0};
    json_write(value, &line);
    puts(text_string(&line));
    fflush(stdout);
    text_free(&line);
}
