// Text for people. Reports always write colour, and style_strip takes it out where it is unwanted.
#pragma once

#include "base/words.h"

#define PLAIN "\033[0m"
#define BOLD "\033[1m"
#define DIM "\033[2m"
#define REVERSED "\033[7m"
#define RED "\033[31m"
#define GREEN "\033[32m"
#define YELLOW "\033[33m"
#define BLUE "\033[34m"
#define MAGENTA "\033[35m"
#define CYAN "\033[36m"

void style_strip(Text *text);

// Yellow for NONE.
const char *style_of_side(int side);

// Adds whole lines of at most `width` columns, broken at spaces. The first starts at `indent`, and
// those that carry it on at `hang`.
void add_wrapped(Text *out, const char *words, int indent, int hang, int width);

// Adds a bar that fills a share, from 0 to 1, of so many columns, and is padded to them.
void add_bar(Text *out, double share, int columns);

// "12,345".
const char *spell_count(Arena *arena, int64_t count);

// Adds two blocks of lines side by side, if they fit, and otherwise one above the other.
void add_side_by_side(Text *out, const char *left, const char *right, int width);
