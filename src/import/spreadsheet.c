#include "import/spreadsheet.h"

#include <csv.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 1000 };

// NULL if the bytes are not in that encoding.
static char *convert(const char *encoding, const char *bytes, size_t size, size_t *length,
                     Arena *arena) {
    size_t room = 3 * size + 1;
    char *text = arena_zeroed(arena, room, 1);
    char *from = (char *)bytes;
    char *to = text;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return NULL;
    }
    bool fits = iconv(converter, &from, &size, &to, &room) != (size_t)-1;
    iconv_close(converter);
    *length = (size_t)(to - text);
    return fits ? text : NULL;
}

const char *spreadsheet_decode(const char *name, const char *bytes, size_t size, Arena *arena,
                               Faults *faults) {
    static const char MARK[] = "\xEF\xBB\xBF";
    const char *wide = size < 2                                         ? NULL
                       : memcmp(bytes, "\xFF\xFE", 2) == 0 || !bytes[1] ? "UTF-16LE"
                       : memcmp(bytes, "\xFE\xFF", 2) == 0 || !bytes[0] ? "UTF-16BE"
                                                                        : NULL;
    size_t length = 0;
    char *text = convert(wide ? wide : "UTF-8", bytes, size, &length, arena);
    text = text || wide ? text : convert("WINDOWS-1252", bytes, size, &length, arena);
    if (!text || strlen(text) != length) {
        fault_at(faults, (Origin){.file = name},
                 "this is not text in UTF-8, UTF-16 or Windows-1252; save the sheet as CSV");
        return NULL;
    }
    text += strncmp(text, MARK, strlen(MARK)) == 0 ? strlen(MARK) : 0;
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (*from != '\r') {
            *to++ = *from;
        } else if (from[1] != '\n') {
            *to++ = '\n';
        }
    }
    *to = '\0';
    return text;
}

static size_t space_at(const char *text, size_t left) {
    return left > 0 && strchr(" \t\n", *text)             ? 1
           : left > 1 && memcmp(text, "\xC2\xA0", 2) == 0 ? 2
                                                          : 0;
}

typedef struct Splitter {
    Arena *arena;
    Strings cells;
    bool is_whole;
} Splitter;

static void take_cell(void *bytes, size_t size, void *context) {
    Splitter *splitter = context;
    const char *text = bytes ? bytes : "";
    size = bytes ? size : 0;
    for (size_t space; (space = space_at(text, size)) > 0; size -= space) {
        text += space;
    }
    while (size > 0 &&
           (space_at(text + size - 1, 1) || (size > 1 && space_at(text + size - 2, 2) == 2))) {
        size -= space_at(text + size - 1, 1) ? 1 : 2;
    }
    // The apostrophe that keeps a spreadsheet from running a name as a formula.
    size_t guard = size > 1 && *text == '\'' && strchr("=+-@", text[1]);
    if (splitter->cells.count < MOST_CELLS) {
        LIST_ADD(splitter->arena, splitter->cells,
                 arena_substring(splitter->arena, text + guard, size - guard));
    }
}

static void take_row(int ending, void *splitter) {
    (void)ending;
    ((Splitter *)splitter)->is_whole = true;
}

static int is_blank(unsigned char c) {
    return c == ' ';
}

// Reads lines until a row is whole, and returns what is left; or NULL if its quotes are unsound.
static const char *split_row(const char *text, char separator, bool has_quotes,
                             Splitter *splitter) {
    struct csv_parser parser;
    if (csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI) != 0) {
        abort();
    }
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_quote(&parser, has_quotes ? CSV_QUOTE : '\0');
    csv_set_space_func(&parser, is_blank);
    bool is_sound = true;
    do {
        size_t length = strcspn(text, "\n");
        length += text[length] == '\n';
        is_sound = csv_parse(&parser, text, length, take_cell, take_row, splitter) == length;
        text += length;
    } while (is_sound && !splitter->is_whole && *text && has_quotes);
    is_sound = is_sound && csv_fini(&parser, take_cell, take_row, splitter) == 0;
    csv_free(&parser);
    return is_sound ? text : NULL;
}

static bool opens_a_quote(Strings cells) {
    EACH (cell, cells) {
        if (**cell == '"' && !strchr(*cell + 1, '"')) {
            return true;
        }
    }
    return false;
}

// Cells that were copied from a spreadsheet keep their quotes as they are: "Red" Ott.
SheetRows spreadsheet_split(const char *text, char separator, int most, Arena *arena) {
    SheetRows rows = {0};
    for (int number = 1; text && *text && rows.count < most; number++) {
        Splitter splitter = {arena};
        size_t length = strcspn(text, "\n");
        const char *rest = split_row(text, separator, memchr(text, '"', length) != NULL, &splitter);
        SheetRow row = {number, splitter.cells};
        if (!rest) {
            splitter = (Splitter){arena};
            rest = split_row(text, separator, false, &splitter);
            row = (SheetRow){number, splitter.cells, opens_a_quote(splitter.cells)};
        }
        while (row.cells.count > 0 && !*row.cells.at[row.cells.count - 1]) {
            row.cells.count--;
        }
        if (row.cells.count > 0) {
            LIST_ADD(arena, rows, row);
        }
        text = rest;
    }
    return rows;
}
