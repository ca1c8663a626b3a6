#include "base/catalog.h"

#include <string.h>

static NameSpace *find_space(const Catalog *catalog, const char *title) {
    for (int i = 0; catalog && i < catalog->spaces.count; i++) {
        if (strcmp(catalog->spaces.at[i].title, title) == 0) {
            return &catalog->spaces.at[i];
        }
    }
    return NULL;
}

static NameSpace read_space(const Catalog *catalog, const char *title) {
    const NameSpace *space = find_space(catalog, title);
    return space ? *space : (NameSpace){0};
}

int catalog_add(Catalog *catalog, const char *space, const char *name, const char *alias) {
    Arena *arena = catalog->arena;
    NameSpace *into = find_space(catalog, space);
    if (!into) {
        LIST_ADD(arena, catalog->spaces, (NameSpace){.title = space});
        into = &catalog->spaces.at[catalog->spaces.count - 1];
    }
    LIST_ADD(arena, into->names, (Name){name, name ? word_key(arena, name) : NULL, alias});
    return into->names.count - 1;
}

int catalog_count(const Catalog *catalog, const char *space) {
    return read_space(catalog, space).names.count;
}

const char *catalog_name(const Catalog *catalog, const char *space, int index) {
    NameSpace found = read_space(catalog, space);
    return index >= 0 && index < found.names.count ? found.names.at[index].text : NULL;
}

const char *catalog_short_name(const Catalog *catalog, const char *space, int index) {
    const char *name = catalog_name(catalog, space, index);
    if (!name) {
        return NULL;
    }
    const char *alias = find_space(catalog, space)->names.at[index].alias;
    bool alias_serves = alias && strchr(name, ' ') && catalog_find(catalog, space, alias) == index;
    return alias_serves ? alias : name;
}

int catalog_find(const Catalog *catalog, const char *space, const char *word) {
    NameSpace in = read_space(catalog, space);
    Arena arena = {0};
    const char *key = word_key(&arena, word);
    int found = NONE;
    for (int i = 0; i < in.names.count && found == NONE; i++) {
        found = in.names.at[i].key && strcmp(in.names.at[i].key, key) == 0 ? i : NONE;
    }
    for (int i = 0; i < in.names.count && found == NONE; i++) {
        found = in.names.at[i].alias && words_match(in.names.at[i].alias, word) ? i : NONE;
    }
    arena_free(&arena);
    return found;
}

static bool has_word_beginning(const char *key, const char *part) {
    for (const char *at = strstr(key, part); at; at = strstr(at + 1, part)) {
        if (at == key || at[-1] == ' ') {
            return true;
        }
    }
    return false;
}

// Whether `name` is `stem`, a space and a number.
static bool is_numbered_after(const char *name, const char *stem) {
    size_t length = strlen(stem);
    return strncmp(name, stem, length) == 0 && name[length] == ' ' &&
           name[length + 1 + strspn(name + length + 1, "0123456789")] == '\0';
}

int catalog_find_part(const Catalog *catalog, const char *space, const char *part) {
    NameSpace in = read_space(catalog, space);
    Arena arena = {0};
    const char *key = word_key(&arena, part);
    int found = NONE;
    for (int i = 0; i < in.names.count && *key; i++) {
        const char *name = in.names.at[i].key;
        if (name && has_word_beginning(name, key) &&
            (found == NONE || strlen(name) < strlen(in.names.at[found].key))) {
            found = i;
        }
    }
    for (int i = 0; i < in.names.count && found != NONE; i++) {
        const char *name = in.names.at[i].key;
        if (i != found && name && has_word_beginning(name, key) &&
            !is_numbered_after(name, in.names.at[found].key)) {
            found = NONE;
        }
    }
    arena_free(&arena);
    return found;
}

Strings catalog_names(const Catalog *catalog, const char *space, Arena *arena) {
    NameSpace in = read_space(catalog, space);
    Strings names = {0};
    EACH (name, in.names) {
        if (name->text) {
            LIST_ADD(arena, names, name->text);
        }
    }
    return names;
}

Catalog catalog_masked(const Catalog *catalog, const char *space, const bool *known, Arena *arena) {
    Catalog copy = *catalog;
    copy.arena = NULL;
    copy.spaces.at =
        arena_copy(arena, catalog->spaces.at, sizeof(NameSpace) * (size_t)catalog->spaces.count);
    NameSpace *masked = find_space(&copy, space);
    if (masked) {
        const Name *names = masked->names.at;
        masked->names.at = ARENA_NEW(arena, Name, masked->names.count);
        for (int i = 0; i < masked->names.count; i++) {
            masked->names.at[i] = known[i] ? names[i] : (Name){0};
        }
    }
    return copy;
}
