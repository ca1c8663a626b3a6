// sandtable.rules, game.values and the rest. Each turns its table into a document, in the order in
// which it is written, and the documents are bound once the file has been read.
#include "script/api/api.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 8, MOST_ENTRIES = 500, MOST_NODES = 20000 };

// Where a value is written.
typedef struct Written {
    int line;
    const char *table; // its brace, or NULL if it is not written out there
} Written;

typedef struct Key {
    const char *text; // NULL for a number
    lua_Integer number;
    const char *at; // in the source, or NULL
    Written written;
} Key;
typedef LIST(Key) Keys;

// Numbers rise, and then come the words as they are written.
static int by_place(const void *left, const void *right) {
    const Key *a = left;
    const Key *b = right;
    if (!a->text || !b->text) {
        return a->text ? 1 : b->text ? -1 : (a->number > b->number) - (a->number < b->number);
    }
    return a->at == b->at ? strcmp(a->text, b->text) : !b->at || (a->at && a->at < b->at) ? -1 : 1;
}

static void locate(Key *key, SourceEntries entries, Loading *loading) {
    const char *name = key->text
                           ? key->text
                           : arena_format(loading->declaring.binder.arena, "%d", (int)key->number);
    int items = 0;
    EACH (entry, entries) {
        items += !entry->key;
        if (entry->key ? strcmp(entry->key, name) == 0 : !key->text && items == key->number) {
            key->at = entry->at;
            key->written =
                (Written){source_line_of(loading->declaring.source, entry->at), entry->table};
            return;
        }
    }
}

static Keys keys_of(lua_State *lua, int table, Written written) {
    Loading *loading = loading_of(lua);
    Arena *arena = loading->declaring.binder.arena;
    SourceEntries entries = source_entries(written.table, MOST_ENTRIES, arena);
    Keys keys = {0};
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        Key key = {.written.line = written.line};
        if (lua_type(lua, -2) == LUA_TSTRING && is_plain_name(lua_tostring(lua, -2))) {
            key.text = arena_string(arena, lua_tostring(lua, -2));
        } else if (lua_isinteger(lua, -2) && lua_tointeger(lua, -2) >= 0 &&
                   lua_tointeger(lua, -2) <= MOST_POINTS) {
            key.number = lua_tointeger(lua, -2);
        } else {
            script_error(lua, "%s cannot be a key here: " PLAIN_NAME_RULE,
                         api_describe(lua, lua_gettop(lua) - 1));
        }
        if (keys.count == MOST_ENTRIES) {
            script_error(lua, "a declared table may have at most %d entries", MOST_ENTRIES);
        }
        locate(&key, entries, loading);
        LIST_ADD(arena, keys, key);
    }
    if (keys.count > 0) {
        qsort(keys.at, (size_t)keys.count, sizeof *keys.at, by_place);
    }
    return keys;
}

static const char *scalar_text(lua_State *lua, int value, Arena *arena) {
    lua_Number number = lua_tonumber(lua, value);
    switch (lua_type(lua, value)) {
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, value) ? "yes" : "no";
    case LUA_TSTRING:
        return arena_string(arena, expect_text(lua, value, "text"));
    case LUA_TNUMBER:
        if (!(fabs(number) <= MOST_POINTS)) {
            script_error(lua, "%s is too large a number", api_describe(lua, value));
        }
        return arena_string(arena, spell_decimal((Decimal)floor(number * WHOLE + 0.5)).text);
    case LUA_TFUNCTION:
        lua_rawgeti(lua, LUA_REGISTRYINDEX, KEPT_FUNCTIONS);
        Function function = (Function)lua_rawlen(lua, -1) + 1;
        lua_pushvalue(lua, value);
        lua_rawseti(lua, -2, function);
        return arena_format(arena, FUNCTION_WORD "%d", function);
    default:
        script_error(lua, "%s cannot be part of a declaration", api_describe(lua, value));
        return NULL;
    }
}

// Pops a value.
static Node *node_from(lua_State *lua, Written written, int depth) {
    Loading *loading = loading_of(lua);
    Arena *arena = loading->declaring.binder.arena;
    int value = lua_gettop(lua);
    if (depth > DEEPEST || ++loading->nodes > MOST_NODES) {
        script_error(lua, "this declaration is too large, or holds itself");
    }
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    Node *node =
        node_new(arena, NODE_SCALAR, (Origin){loading->declaring.source->name, written.line});
    node->key_origin = node->origin;
    node->quoted = lua_type(lua, value) == LUA_TSTRING;
    if (!lua_istable(lua, value)) {
        node->text = scalar_text(lua, value, arena);
        lua_settop(lua, value - 1);
        return node;
    }
    Keys keys = keys_of(lua, value, written);
    bool is_list = keys.count > 0 && !keys.at[keys.count - 1].text && keys.at[0].number == 1 &&
                   keys.at[keys.count - 1].number == keys.count;
    node->kind = is_list ? NODE_LIST : NODE_MAP;
    EACH (key, keys) {
        if (key->text) {
            lua_getfield(lua, value, key->text);
        } else {
            lua_rawgeti(lua, value, key->number);
        }
        Node *child = node_from(lua, key->written, depth + 1);
        child->key = key->text || is_list ? key->text : arena_format(arena, "%d", (int)key->number);
        LIST_ADD(arena, node->children, child);
    }
    lua_settop(lua, value - 1);
    return node;
}

// The table that is this argument of the call.
static Node *declared_table(lua_State *lua, int index) {
    if (!lua_istable(lua, index)) {
        script_error(lua, "expected a table in braces, but found %s%s", api_describe(lua, index),
                     handle_at(lua, 1) ? "; write a dot after `game`, and not a colon" : "");
    }
    lua_Debug caller = {.currentline = 0};
    if (lua_getstack(lua, 1, &caller)) {
        lua_getinfo(lua, "l", &caller);
    }
    lua_pushvalue(lua, index);
    const SourceText *source = loading_of(lua)->declaring.source;
    int line = max_int(caller.currentline, 0);
    return node_from(lua, (Written){line, source_table_from(source, line)}, 0);
}

static Node *declare_once(lua_State *lua, Node **place) {
    if (*place) {
        script_error(lua, "this was already declared, at line %d", (*place)->origin.line);
    }
    return *place = declared_table(lua, 1);
}

static int declare_named(lua_State *lua, Node *all) {
    const char *name = expect_text(lua, 1, "its name");
    Arena *arena = loading_of(lua)->declaring.binder.arena;
    if (!is_plain_name(name)) {
        script_error(lua, PLAIN_NAME_RULE);
    }
    if (node_child(all, name)) {
        script_error(lua, "'%s' was already declared, at line %d", name,
                     node_child(all, name)->origin.line);
    }
    node_append(arena, all, arena_string(arena, name), declared_table(lua, 2));
    return all->children.count - 1;
}

int declare_rules(lua_State *lua) {
    Loading *loading = loading_of(lua);
    Declarations *declared = loading->declared;
    Origin origin = declare_once(lua, &declared->rules)->origin;
    declared->procedures = node_new(loading->declaring.binder.arena, NODE_MAP, origin);
    declared->actions = node_new(loading->declaring.binder.arena, NODE_MAP, origin);
    push_new_handle(lua, (Handle){HANDLE_GAME});
    return 1;
}

static int declare_own_values(lua_State *lua) {
    Loading *loading = loading_of(lua);
    Declarations *declared = loading->declared;
    declared->values_record =
        declare_values(&loading->declaring, declare_once(lua, &declared->values));
    push_values(lua, declared->values_record, 0);
    return 1;
}

static int declare_terrain(lua_State *lua) {
    declare_once(lua, &loading_of(lua)->declared->terrain);
    return 0;
}

static int declare_piece(lua_State *lua) {
    declare_once(lua, &loading_of(lua)->declared->piece);
    return 0;
}

static int declare_types(lua_State *lua) {
    if (declare_once(lua, &loading_of(lua)->declared->types)->kind != NODE_MAP) {
        script_error(lua, "give each type a name, as in game.types { archer = { cost = 12 } }");
    }
    return 0;
}

static int declare_side(lua_State *lua) {
    declare_once(lua, &loading_of(lua)->declared->side);
    return 0;
}

static int declare_procedure(lua_State *lua) {
    lua_pushinteger(lua, declare_named(lua, loading_of(lua)->declared->procedures));
    lua_pushcclosure(lua, call_procedure, 1);
    return 1;
}

static int declare_action(lua_State *lua) {
    declare_named(lua, loading_of(lua)->declared->actions);
    return 0;
}

static int declare_sequence(lua_State *lua) {
    declare_once(lua, &loading_of(lua)->declared->sequence);
    return 0;
}

void open_declarations(lua_State *lua) {
    static const luaL_Reg functions[] = {{"values", declare_own_values},
                                         {"terrain", declare_terrain},
                                         {"piece", declare_piece},
                                         {"types", declare_types},
                                         {"side", declare_side},
                                         {"procedure", declare_procedure},
                                         {"action", declare_action},
                                         {"sequence", declare_sequence},
                                         {0}};
    luaL_setfuncs(lua, functions, 0);
}

void api_end_declarations(lua_State *lua) {
    Loading *loading = loading_of(lua);
    Declarations *declared = loading->declared;
    if (!declared->rules) {
        script_error(lua, "a rule file begins: local game = sandtable.rules { id = \"mine\" }");
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, KEPT_TERRAIN);
    Node *usual = node_from(lua, (Written){0}, 0);
    if (declared->terrain) {
        node_fill(loading->declaring.binder.arena, declared->terrain, usual);
    } else {
        declared->terrain = usual;
    }
    open_pieces(lua);
    open_sides(lua);
}
