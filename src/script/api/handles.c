// Passing things between Lua and C.
#include "base/field_text.h"
#include "script/api/api.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const char *const handle_words[] = {
    "", "the game", "a table of values", "a side", "a piece", "a prize", "a place"};

bool is_plain_name(const char *name) {
    enum { LONGEST_NAME = 40 };
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    return length > 0 && length <= LONGEST_NAME && !name[length];
}

void api_open(lua_State *lua, int globals) {
    open_game(lua);
    open_values(lua);
    lua_newtable(lua);
    luaL_setfuncs(lua, dice_functions, 0);
    lua_setfield(lua, globals, "dice");
    lua_newtable(lua);
    lua_pushcfunction(lua, declare_rules);
    lua_setfield(lua, -2, "rules");
    lua_setfield(lua, globals, "sandtable");
}

// Handles

static int spell_handle(lua_State *lua) {
    const Handle *handle = handle_at(lua, 1);
    if (handle->kind >= HANDLE_SIDE && handle->kind <= HANDLE_PRIZE) {
        lua_getfield(lua, 1, "name");
    } else {
        lua_pushstring(lua, handle_words[handle->kind]);
    }
    return 1;
}

static int join_as_text(lua_State *lua) {
    for (int i = 1; i <= 2; i++) {
        if (!lua_isstring(lua, i) && !handle_at(lua, i)) {
            script_error(lua, "%s cannot be joined to a name", api_describe(lua, i));
        }
        luaL_tolstring(lua, i, NULL);
    }
    lua_concat(lua, 2);
    return 1;
}

static int refuse_to_set(lua_State *lua) {
    const Handle *handle = handle_at(lua, 1);
    return script_error(lua,
                        "%s cannot be changed; keep what changes in a field of game.piece or "
                        "game.side",
                        handle_words[handle->kind]);
}

void describe_handle(lua_State *lua, HandleKind kind, lua_CFunction get, lua_CFunction set) {
    const luaL_Reg methods[] = {{"__index", get},
                                {"__newindex", set ? set : refuse_to_set},
                                {"__tostring", spell_handle},
                                {"__concat", join_as_text},
                                {"__len", contents_length},
                                {0}};
    int members = lua_gettop(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, KEPT_METATABLES);
    lua_newtable(lua);
    lua_pushvalue(lua, members);
    luaL_setfuncs(lua, methods, 1);
    lua_pushstring(lua, strchr(handle_words[kind], ' ') + 1);
    lua_setfield(lua, -2, "__name");
    lua_rawseti(lua, -2, kind);
    lua_settop(lua, members - 1);
}

int find_member(lua_State *lua, const char *what) {
    lua_pushvalue(lua, 2);
    int type = lua_rawget(lua, lua_upvalueindex(1));
    return type != LUA_TNIL ? type : unknown_name(lua, what, 2, lua_upvalueindex(1));
}

Handle *push_new_handle(lua_State *lua, Handle handle) {
    Handle *made = lua_newuserdatauv(lua, sizeof handle, handle.kind == HANDLE_VALUES);
    *made = handle;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, KEPT_METATABLES);
    lua_rawgeti(lua, -1, handle.kind);
    lua_setmetatable(lua, -3);
    lua_pop(lua, 1);
    return made;
}

// There is one handle for each, so that `==` tells them apart and they can be keys.
static void push_kept_handle(lua_State *lua, HandleKind kind, int index) {
    int key = index * (HANDLE_PRIZE - HANDLE_SIDE + 1) + (int)kind - HANDLE_SIDE + 1;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, KEPT_HANDLES);
    if (lua_rawgeti(lua, -1, key) == LUA_TNIL) {
        lua_pop(lua, 1);
        push_new_handle(lua, (Handle){kind, index});
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, key);
    }
    lua_replace(lua, -2);
}

void push_side(lua_State *lua, int side) {
    push_kept_handle(lua, HANDLE_SIDE, side);
}

void push_piece(lua_State *lua, int piece) {
    if (piece == NONE) {
        lua_pushnil(lua);
    } else {
        push_kept_handle(lua, is_prize(run_of(lua)->play, piece) ? HANDLE_PRIZE : HANDLE_PIECE,
                         piece);
    }
}

void push_pieces(lua_State *lua, Pieces pieces) {
    run_of(lua)->checked = NONE;
    charge(lua, setting_of(run_of(lua)->play)->recruits.count);
    lua_createtable(lua, pieces.count, 0);
    for (int i = 0; i < pieces.count; i++) {
        push_piece(lua, pieces.at[i]);
        lua_rawseti(lua, -2, i + 1);
    }
}

const Handle *handle_at(lua_State *lua, int index) {
    return lua_touserdata(lua, index);
}

const char *api_describe(lua_State *lua, int index) {
    const Handle *handle = handle_at(lua, index);
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, index) ? "true" : "false";
    case LUA_TNUMBER:
        return luaL_tolstring(lua, index, NULL);
    case LUA_TSTRING:
        return lua_pushfstring(lua, "\"%s\"", lua_tostring(lua, index));
    case LUA_TTABLE:
        return "a table";
    case LUA_TFUNCTION:
        return "a function";
    default:
        return handle ? handle_words[handle->kind] : "nothing";
    }
}

// For putting the keys of a table in order.
int api_rank(lua_State *lua) {
    const Handle *handle = handle_at(lua, 1);
    if (!lua_isboolean(lua, 1) &&
        (!handle || handle->kind < HANDLE_SIDE || handle->kind > HANDLE_PRIZE)) {
        script_error(lua, "pairs cannot put keys in order when one is %s", api_describe(lua, 1));
    }
    lua_pushinteger(lua, handle ? (int)handle->kind << 16 | handle->index : lua_toboolean(lua, 1));
    return 1;
}

// Arguments

int expect_handle(lua_State *lua, int index, HandleKind kind) {
    const Handle *handle = handle_at(lua, index);
    if (!handle || handle->kind != kind) {
        bool lacks_colon = index == 1 || lua_isnone(lua, index);
        return script_error(lua, "expected %s, but found %s%s", handle_words[kind],
                            api_describe(lua, index),
                            lacks_colon ? "; a method takes a colon, as in man:sees(enemy)" : "");
    }
    return handle->index;
}

// It is asked of every label, and most are ASCII.
static bool is_printable(const char *text) {
    while (*text >= ' ' && *text <= '~') {
        text++;
    }
    return !*text || word_is_printable(text);
}

const char *expect_text(lua_State *lua, int index, const char *what) {
    if (lua_type(lua, index) != LUA_TSTRING || !is_printable(lua_tostring(lua, index))) {
        script_error(lua, "expected %s, in plain words, but found %s", what,
                     api_describe(lua, index));
    }
    return lua_tostring(lua, index);
}

enum { LARGEST = 1000000 };

static lua_Number expect_number(lua_State *lua, int index, const char *what) {
    lua_Number number = lua_tonumber(lua, index);
    if (lua_type(lua, index) != LUA_TNUMBER || isnan(number)) {
        script_error(lua, "%s must be a number, but it is %s", what, api_describe(lua, index));
    }
    return fmax(-LARGEST, fmin(number, LARGEST));
}

int expect_whole(lua_State *lua, int index, const char *what) {
    lua_Number number = expect_number(lua, index, what);
    if (number != (int)number) {
        script_error(lua, "%s must be a whole number, but it is %s; `//` divides and rounds down",
                     what, api_describe(lua, index));
    }
    return (int)number;
}

static int expect_hundredths(lua_State *lua, int index, const char *what) {
    return (int)floor(expect_number(lua, index, what) * WHOLE + 0.5);
}

Length expect_length(lua_State *lua, int index) {
    return clamp_int(expect_hundredths(lua, index, "a distance"), 0, 1000 * INCH);
}

// Fields

void push_field(lua_State *lua, const Field *field, int value) {
    if (field->kind == FIELD_BOOL) {
        lua_pushboolean(lua, value);
    } else if (field->kind == FIELD_WORD) {
        lua_pushstring(lua, field->words[value]);
    } else if (field->kind == FIELD_INT) {
        lua_pushinteger(lua, value);
    } else if (value % WHOLE == 0) {
        lua_pushinteger(lua, value / WHOLE);
    } else {
        lua_pushnumber(lua, (lua_Number)value / WHOLE);
    }
}

static int expect_word(lua_State *lua, int index, const Field *field) {
    const char *word = lua_type(lua, index) == LUA_TSTRING ? lua_tostring(lua, index) : "";
    for (int i = 0; field->words[i]; i++) {
        if (strcmp(field->words[i], word) == 0) {
            return i;
        }
    }
    const char *found = api_describe(lua, index);
    char words[LONGEST_FAILURE / 2];
    Text text = {0};
    field_describe(field, NULL, &text);
    snprintf(words, sizeof words, "%s", text_string(&text));
    text_free(&text);
    return script_error(lua, "%s must be %s, but it is %s", field->name, words, found);
}

int expect_field(lua_State *lua, int index, const Field *field) {
    switch (field->kind) {
    case FIELD_BOOL:
        if (!lua_isboolean(lua, index) && !lua_isnil(lua, index)) {
            script_error(lua, "%s must be true or false, but it is %s", field->name,
                         api_describe(lua, index));
        }
        return lua_toboolean(lua, index);
    case FIELD_WORD:
        return expect_word(lua, index, field);
    case FIELD_INT:
        return expect_whole(lua, index, field->name);
    default:
        return expect_hundredths(lua, index, field->name);
    }
}

void number_members(lua_State *lua, const char *const *names, int first) {
    for (int i = 0; names[i]; i++) {
        lua_pushinteger(lua, first + i);
        lua_setfield(lua, -2, names[i]);
    }
}

// A name that is taken is reported later, when the fields are bound.
void number_traits(lua_State *lua, const Node *declared) {
    const Node *keyed = keyed_part(declared, loading_of(lua)->declaring.binder.arena);
    for (int i = 0; i < keyed->children.count; i++) {
        lua_pushinteger(lua, i);
        lua_setfield(lua, -2, keyed->children.at[i]->key);
    }
}

void set_trait(lua_State *lua, const Traits *traits, int *values, int trait) {
    const Field *field = &traits->record.fields[trait];
    int value = expect_field(lua, 3, field);
    values[trait] = field->kind == FIELD_WORD ? value : clamp_int(value, field->low, field->high);
}

// What may be done

Run *run_to_read(lua_State *lua) {
    Run *run = run_of(lua);
    if (!run) {
        script_error(lua, "there is no game yet; do this in an action or a phase");
    } else if (run->role == ROLE_PROCEDURE) {
        script_error(lua, "a procedure knows only its input and the values; pass this in");
    }
    return run;
}

Run *run_to_change(lua_State *lua) {
    Run *run = run_to_read(lua);
    if (run->role == ROLE_CHECK) {
        script_error(lua, "a check may change nothing and throw no dice; do this in `apply`");
    }
    return run;
}
