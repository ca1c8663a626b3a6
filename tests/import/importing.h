// What the tests of imports share.
#pragma once

#include "support/program.h"

#define SAMPLE(name) TESTS_FOLDER "/import/files/" name

// A part of what `import --json` gives, as json_at spells it.
static inline const char *imported(const char *path, const char *part) {
    return json_at(json_line(run("import %s --json", path), 0), part);
}
