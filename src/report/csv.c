#include "report/csv.h"

#include <string.h>

void csv_add_cell(Text *out, const char *cell) {
    bool is_negative_number = *cell == '-' && cell[1 + strspn(cell + 1, "0123456789.")] == '\0';
    const char *first = cell + strspn(cell, " ");
    bool is_formula = *first && strchr("=+-@\t\r\n", *first) && !is_negative_number;
    const char *quote = cell[strcspn(cell, ",\"\r\n")] ? "\"" : "";
    text_add(out, "%s%s", quote, is_formula ? "'" : "");
    for (; *cell; cell++) {
        text_add_bytes(out, *cell == '"' ? "\"\"" : cell, *cell == '"' ? 2 : 1);
    }
    text_add(out, "%s", quote);
}
