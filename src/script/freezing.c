// Whatever a file made as it loaded stays as it is. Otherwise a game would depend on which others
// its interpreter had played, and undo and saves would miss a part of it.
#include "script/api/api.h"

#include <string.h>

#define KEEP_IT_IN_A_FIELD "keep what changes in a field of game.piece or game.side"

// Each item of KEPT_WATCHED is a list of these.
enum { WATCHED_FUNCTION = 1, WATCHED_PLACE, WATCHED_VALUE, WATCHED_LINE };
enum { MOST_VARIABLES = 1000 };

static int refuse_change(lua_State *lua) {
    return script_error(lua,
                        "'%s' cannot be set in play, since it is not part of the game's "
                        "state; make it `local`, or " KEEP_IT_IN_A_FIELD,
                        lua_isstring(lua, 2) ? lua_tostring(lua, 2) : "this");
}

void push_contents(lua_State *lua, int index) {
    if (luaL_getmetafield(lua, index, "contents") != LUA_TNIL) {
        return;
    }
    if (lua_istable(lua, index)) {
        lua_pushvalue(lua, index);
    } else if (!api_push_section_keys(lua, index)) {
        script_error(lua, "expected a table, but found %s", api_describe(lua, index));
    }
}

int contents_length(lua_State *lua) {
    push_contents(lua, 1);
    lua_pushinteger(lua, (lua_Integer)lua_rawlen(lua, -1));
    return 1;
}

// Places on the stack. The queue is a list, since C's own stack is small on some hosts.
typedef struct Freezer {
    int queue, seen, queued;
    int variables;
    const SourceText *source;
} Freezer;

// Pops a value, and queues it if it is new and can hold others.
static void enqueue(lua_State *lua, Freezer *freezer) {
    int top = lua_gettop(lua);
    if (lua_istable(lua, top) || (lua_isfunction(lua, top) && !lua_iscfunction(lua, top))) {
        lua_pushvalue(lua, top);
        if (lua_rawget(lua, freezer->seen) == LUA_TNIL) {
            lua_pushvalue(lua, top);
            lua_pushboolean(lua, true);
            lua_rawset(lua, freezer->seen);
            lua_pushvalue(lua, top);
            lua_rawseti(lua, freezer->queue, ++freezer->queued);
        }
    }
    lua_settop(lua, top - 1);
}

// Its keys move to a table behind it, so that every assignment reaches __newindex.
static void freeze_table(lua_State *lua, Freezer *freezer, int table) {
    lua_newtable(lua);
    int contents = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        for (int i = 1; i <= 2; i++) {
            lua_pushvalue(lua, contents + i);
            enqueue(lua, freezer);
        }
        lua_pushvalue(lua, contents + 1);
        lua_insert(lua, -2);
        lua_rawset(lua, contents);
        lua_pushvalue(lua, contents + 1);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
    if (lua_getmetatable(lua, table)) {
        lua_setmetatable(lua, contents);
    }
    static const luaL_Reg frozen[] = {
        {"__newindex", refuse_change}, {"__len", contents_length}, {0}};
    luaL_newlib(lua, frozen);
    lua_pushvalue(lua, contents);
    lua_setfield(lua, -2, "__index");
    lua_pushvalue(lua, contents);
    lua_setfield(lua, -2, "contents");
    lua_setmetatable(lua, table);
}

// Only those that the text may assign to are watched, since each costs a look after every call.
static void watch_variable(lua_State *lua, Freezer *freezer, int function, int place) {
    if (++freezer->variables > MOST_VARIABLES) {
        script_error(lua, "the file's functions share over %d variables", MOST_VARIABLES);
    }
    const char *name = lua_getupvalue(lua, function, place);
    int value = lua_gettop(lua);
    int line = source_assignment(freezer->source, name);
    if (line != NONE) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, KEPT_WATCHED);
        lua_createtable(lua, WATCHED_LINE, 0);
        lua_pushvalue(lua, function);
        lua_rawseti(lua, -2, WATCHED_FUNCTION);
        lua_pushinteger(lua, place);
        lua_rawseti(lua, -2, WATCHED_PLACE);
        lua_pushvalue(lua, value);
        lua_rawseti(lua, -2, WATCHED_VALUE);
        lua_pushinteger(lua, line);
        lua_rawseti(lua, -2, WATCHED_LINE);
        lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
    }
    lua_settop(lua, value);
    enqueue(lua, freezer);
}

static void watch_function(lua_State *lua, Freezer *freezer, int function) {
    lua_Debug about;
    lua_pushvalue(lua, function);
    lua_getinfo(lua, ">Su", &about);
    for (int place = 1; strcmp(about.short_src, PRELUDE_CHUNK) != 0 && place <= about.nups;
         place++) {
        void *variable = lua_upvalueid(lua, function, place);
        if (lua_rawgetp(lua, freezer->seen, variable) == LUA_TNIL) {
            lua_pushboolean(lua, true);
            lua_rawsetp(lua, freezer->seen, variable);
            watch_variable(lua, freezer, function, place);
        }
        lua_pop(lua, 1);
    }
}

void freeze(lua_State *lua, int count, const SourceText *source) {
    int first = lua_gettop(lua) - count + 1;
    lua_newtable(lua);
    lua_newtable(lua);
    Freezer freezer = {first + count, first + count + 1, .source = source};
    for (int i = 0; i < count; i++) {
        lua_pushvalue(lua, first + i);
        enqueue(lua, &freezer);
    }
    for (int next = 1; next <= freezer.queued; next++) {
        if (lua_rawgeti(lua, freezer.queue, next) == LUA_TTABLE) {
            freeze_table(lua, &freezer, lua_gettop(lua));
        } else {
            watch_function(lua, &freezer, lua_gettop(lua));
        }
        lua_settop(lua, freezer.seen);
    }
    lua_settop(lua, first - 1);
}

void check_variables(lua_State *lua) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, KEPT_WATCHED);
    int list = lua_gettop(lua);
    for (int i = 1; lua_rawgeti(lua, list, i) != LUA_TNIL; i++) {
        int watched = list + 1;
        for (int part = WATCHED_FUNCTION; part <= WATCHED_VALUE; part++) {
            lua_rawgeti(lua, watched, part);
        }
        const char *name = lua_getupvalue(lua, watched + WATCHED_FUNCTION,
                                          (int)lua_tointeger(lua, watched + WATCHED_PLACE));
        if (!lua_rawequal(lua, -1, watched + WATCHED_VALUE)) {
            lua_rawgeti(lua, watched, WATCHED_LINE);
            script_error(lua,
                         RULES_CHUNK ":%d: '%s' cannot be changed in play, since it is not part of "
                                     "the game's state; " KEEP_IT_IN_A_FIELD,
                         (int)lua_tointeger(lua, -1), name);
        }
        lua_settop(lua, list);
    }
    lua_settop(lua, list - 1);
}
