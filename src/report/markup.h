// Text inside HTML and SVG.
#pragma once

#include "base/text.h"

// Adds text so that it stays text, between tags or inside an attribute's quotes.
void markup_escape(Text *out, const char *text);
