// Files for a test, in a folder that is removed when the program ends.
#pragma once

#include <stddef.h>

// A path that no file has. Valid until the program ends.
const char *scratch_path(const char *name);

// The path of a new file that holds these bytes.
const char *scratch_bytes(const char *name, const void *bytes, size_t size);
const char *scratch_file(const char *name, const char *text);

// The whole of a file. `size` may be NULL.
const char *contents_of(const char *path, size_t *size);
