#include "support/scratch.h"

#include "base/text.h"
#include "support/testing.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static Arena arena;
static char *folder;
static pid_t owner;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_folder(void) {
    if (getpid() == owner) {
        nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    }
}

const char *scratch_path(const char *name) {
    if (!folder) {
        const char *root = getenv("TMPDIR");
        folder = arena_format(&arena, "%s/sandtable-test-XXXXXX", root ? root : P_tmpdir);
        assert_non_null(mkdtemp(folder));
        owner = getpid();
        atexit(remove_folder);
    }
    const char *path = arena_format(&arena, "%s/%s", folder, name);
    remove(path);
    return path;
}

const char *scratch_bytes(const char *name, const void *bytes, size_t size) {
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    fclose(file);
    return path;
}

const char *scratch_file(const char *name, const char *text) {
    return scratch_bytes(name, text, strlen(text));
}

const char *contents_of(const char *path, size_t *size) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    Text text = {0};
    char block[4096];
    for (size_t count; (count = fread(block, 1, sizeof block, file)) > 0;) {
        text_add_bytes(&text, block, count);
    }
    fclose(file);
    if (size) {
        *size = text.length;
    }
    const char *copy = arena_copy(&arena, text_string(&text), text.length + 1);
    text_free(&text);
    return copy;
}
