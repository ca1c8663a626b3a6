#include "cli/screen.h"

#include "report/style.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static struct winsize screen_size(void) {
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) {
        return (struct winsize){.ws_row = 40, .ws_col = 100};
    }
    return size;
}

int screen_width(void) {
    return max_int(screen_size().ws_col, 40);
}

int screen_height(void) {
    return screen_size().ws_row;
}

static bool wants_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(refusal && *refusal) &&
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
