// The table that game.values gives back. It reads the values in force, under any house rules.
#include "script/api/api.h"

// A table of values keeps, under each key, a Field or another such table.
void push_values(lua_State *lua, const Record *record, size_t offset) {
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    push_new_handle(lua, (Handle){HANDLE_VALUES, (int)offset});
    lua_createtable(lua, 0, record->count);
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (field->kind == FIELD_RECORD) {
            push_values(lua, field->record, offset + field->offset);
        } else {
            lua_pushlightuserdata(lua, (void *)field);
        }
        int number;
        if (parse_int(field->name, &number)) {
            lua_rawseti(lua, -2, number);
        } else {
            lua_setfield(lua, -2, field->name);
        }
    }
    lua_setiuservalue(lua, -2, 1);
}

bool api_push_section_keys(lua_State *lua, int index) {
    const Handle *handle = handle_at(lua, index);
    return handle && handle->kind == HANDLE_VALUES &&
           lua_getiuservalue(lua, index, 1) == LUA_TTABLE;
}

// A number that is past the end of a list gives nil, as ipairs needs.
static int get_value(lua_State *lua) {
    lua_getiuservalue(lua, 1, 1);
    lua_pushvalue(lua, 2);
    int type = lua_rawget(lua, 3);
    if (type == LUA_TNIL && lua_type(lua, 2) != LUA_TNUMBER) {
        return unknown_name(lua, "value", 2, 3);
    }
    if (type != LUA_TLIGHTUSERDATA) {
        return 1;
    }
    const Field *field = lua_touserdata(lua, -1);
    const Run *run = run_of(lua);
    if (!run) {
        return script_error(
            lua, "read '%s' inside a function, where house rules can have changed it", field->name);
    }
    const void *item = values_of(run)->own + handle_at(lua, 1)->index + field->offset;
    if (field->kind == FIELD_DICE) {
        lua_pushstring(lua, spell_handful(*(const Handful *)item).text);
    } else {
        push_field(lua, field, *(const int *)item);
    }
    return 1;
}

void open_values(lua_State *lua) {
    lua_newtable(lua);
    describe_handle(lua, HANDLE_VALUES, get_value, NULL);
}
