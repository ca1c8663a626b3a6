// Calling the functions that a file has declared.
#include "script/api/api.h"

typedef struct Calling {
    Function function;
    int piece, side;      // the one argument, if either is given
    const Action *action; // or its piece, target and option
    bool is_check;
    bool answer; // whether it returned anything but nil or false
} Calling;

void push_function(lua_State *lua, Function function) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, KEPT_FUNCTIONS);
    lua_geti(lua, -1, function);
    lua_replace(lua, -2);
    note_function(lua, function);
}

static void push_arguments(lua_State *lua, const Calling *calling) {
    const Action *action = calling->action;
    if (calling->side != NONE) {
        push_side(lua, calling->side);
    } else if (calling->piece != NONE) {
        push_piece(lua, calling->piece);
    }
    if (!action) {
        return;
    }
    const ScriptAction *declared = &script_running(lua)->actions.at[action->verb];
    if (declared->target == TARGET_PLACE) {
        push_new_handle(lua, (Handle){HANDLE_PLACE, .place = location_of(action)});
    } else if (declared->target != TARGET_NONE) {
        push_piece(lua, action->target);
    }
    if (declared->options.count > 0) {
        lua_pushstring(lua, declared->options.at[action->manner]);
    }
}

static int call_function(lua_State *lua) {
    Calling *calling = lua_touserdata(lua, 1);
    push_function(lua, calling->function);
    push_arguments(lua, calling);
    lua_call(lua, lua_gettop(lua) - 2, 1);
    calling->answer = lua_toboolean(lua, 2);
    if (calling->is_check && !lua_isnil(lua, 2)) {
        if (lua_type(lua, 2) != LUA_TSTRING) {
            script_error(lua,
                         RULES_CHUNK ":%d: a check returns the reason for refusing, or nothing "
                                     "to allow; this one returned %s",
                         script_running(lua)->actions.at[calling->action->verb].line,
                         api_describe(lua, 2));
        }
        SAY(run_of(lua)->play, "%s", expect_text(lua, 2, "a reason"));
    }
    check_variables(lua);
    return 0;
}

static bool call(Run *run, Role role, Calling calling) {
    run->role = role;
    run->nesting = 0;
    run->named = NONE;
    return calling.function != NONE && run_protected(run, call_function, &calling) &&
           calling.answer;
}

void call_with_piece(Run *run, Function function, int piece) {
    call(run, ROLE_RULE, (Calling){function, piece, NONE});
}

void call_with_side(Run *run, Function function, int side) {
    call(run, ROLE_RULE, (Calling){function, NONE, side});
}

bool call_test(Run *run, Function function, int piece) {
    return call(run, ROLE_RULE, (Calling){function, piece, NONE});
}

bool call_check(Run *run, Function function, const Action *action) {
    run->side = piece_side(run->play->game, action->actor);
    run->checked = action->actor;
    return !call(run, ROLE_CHECK, (Calling){function, action->actor, NONE, action, true});
}

void call_apply(Run *run, Function function, const Action *action) {
    call(run, ROLE_RULE, (Calling){function, action->actor, NONE, action});
}
