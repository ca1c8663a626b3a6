// Text inside HTML and SVG.
#pragma once

#include "base/text.h"

// Adds text so that it stays text, between tags or inside an attribute's quotes.
void markup_escape(Text *out, const char *text);

// Adds <TAG>words</TAG>, with the words escaped. `tag` may go on with attributes.
void markup_element(Text *out, const char *tag, const char *format, ...) PRINTF_LIKE(3);

// Adds a table's row of headings, which are separated by '|'.
void markup_headings(Text *out, const char *headings);

// The two ends of an HTML page that needs no other file, and prints in black and white.
void markup_begin_page(Text *out, const char *title);
void markup_end_page(Text *out);
