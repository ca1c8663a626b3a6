#include "report/markup.h"

#include <string.h>

void markup_escape(Text *out, const char *text) {
    for (; *text; text++) {
        if (strchr("&<>\"'", *text)) {
            text_add(out, "&#%d;", *text);
        } else {
            // XML has no way to write most control characters.
            bool is_control = (unsigned char)*text < ' ' && *text != '\n';
            text_add_bytes(out, is_control ? " " : text, 1);
        }
    }
}
