// The front end, which is built into the program.
#pragma once

#include "files/shipped.h"

// Each file that web/build.mjs makes. It ends with a NULL name.
extern const ShippedFile web_assets[];
