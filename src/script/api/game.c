// `game` and its sides, as they are in play.
#include "script/api/api.h"
#include "script/chapters.h"
#include "skirmish/secrets.h"
#include "skirmish/victory.h"

Audience audience_of_named(Run *run) {
    int named = run->named;
    run->named = NONE;
    return named != NONE ? piece_audience(run->play, named) : EVERYONE;
}

const char *words_from(lua_State *lua, int first, Audience *audience) {
    Run *run = run_to_change(lua);
    int last = lua_gettop(lua);
    expect_text(lua, first, "what to say");
    charge(lua, COST_OF_TELLING);
    *audience &= audience_of_named(run);
    if (!run->play->log) {
        return NULL;
    }
    for (int i = first; i <= last; i++) {
        const Handle *handle = handle_at(lua, i);
        if (handle && handle->kind == HANDLE_PIECE) {
            *audience &= piece_audience(run->play, handle->index);
        }
    }
    if (last > first) {
        lua_getfield(lua, first, "format");
        lua_insert(lua, first);
        lua_call(lua, last - first + 1, 1);
    }
    run->named = NONE;
    return expect_text(lua, first, "what to say");
}

// The game

static int game_say(lua_State *lua) {
    Audience audience = EVERYONE;
    const char *words = words_from(lua, 1, &audience);
    TELL_ONLY(run_of(lua)->play, audience, "note", NONE, "%s", words);
    return 0;
}

static int list_pieces(lua_State *lua, int side) {
    const Run *run = run_to_read(lua);
    PieceList pieces;
    SPAN_SELECT(pieces, piece, setting_of(run->play)->troops,
                (side == NONE || piece_side(run->play->game, piece) == side) &&
                    is_listed_for(run, piece));
    push_pieces(lua, PIECES(pieces));
    return 1;
}

static int game_pieces(lua_State *lua) {
    return list_pieces(lua, NONE);
}

enum { GAME_TURN, GAME_FIRST, GAME_SIDES };

static int get_of_game(lua_State *lua) {
    if (find_member(lua, "part of `game` called") == LUA_TFUNCTION) {
        return 1;
    }
    const Play *play = run_to_read(lua)->play;
    lua_Integer member = lua_tointeger(lua, -1);
    if (member == GAME_TURN) {
        lua_pushinteger(lua, play->state->turn);
    } else if (member == GAME_FIRST) {
        push_side(lua, clock_of(play)->first);
    } else {
        lua_createtable(lua, SIDES, 0);
        for (int side = 0; side < SIDES; side++) {
            push_side(lua, side);
            lua_rawseti(lua, -2, side + 1);
        }
    }
    return 1;
}

static int set_of_game(lua_State *lua) {
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNUMBER ||
        lua_tointeger(lua, -1) != GAME_FIRST) {
        return script_error(lua, "only game.first can be set; keep what else changes in a field of "
                                 "game.piece or game.side");
    }
    clock_of(run_to_change(lua)->play)->first = expect_handle(lua, 3, HANDLE_SIDE);
    return 0;
}

void open_game(lua_State *lua) {
    static const luaL_Reg functions[] = {{"say", game_say}, {"pieces", game_pieces}, {0}};
    luaL_newlib(lua, functions);
    open_declarations(lua);
    number_members(lua, (const char *[]){"turn", "first", "sides", NULL}, GAME_TURN);
    describe_handle(lua, HANDLE_GAME, get_of_game, set_of_game);
}

// Sides

static int side_pieces(lua_State *lua) {
    return list_pieces(lua, expect_handle(lua, 1, HANDLE_SIDE));
}

static int side_score(lua_State *lua) {
    int side = expect_handle(lua, 1, HANDLE_SIDE);
    Play *play = run_to_change(lua)->play;
    int held = play->state->points[side];
    int points =
        clamp_int(held + expect_whole(lua, 2, "a score"), -MOST_POINTS, MOST_POINTS) - held;
    Audience audience = EVERYONE;
    const char *reason = words_from(lua, 3, &audience);
    award_points(play, side, points, "", audience == EVERYONE ? reason : "something unseen");
    return 0;
}

static int side_win(lua_State *lua) {
    int side = expect_handle(lua, 1, HANDLE_SIDE);
    Audience audience = EVERYONE;
    const char *how = words_from(lua, 2, &audience);
    Play *play = run_of(lua)->play;
    if (!play->state->over) {
        end_game(play, side, ENDING_WON, how);
    }
    return 0;
}

enum { SIDE_NAME = MOST_TRAITS, SIDE_POINTS, SIDE_ENEMY };

static int get_of_side(lua_State *lua) {
    if (find_member(lua, "field of a side called") == LUA_TFUNCTION) {
        return 1;
    }
    const Run *run = run_to_read(lua);
    int side = handle_at(lua, 1)->index;
    int member = (int)lua_tointeger(lua, -1);
    if (member == SIDE_NAME) {
        lua_pushstring(lua, run->play->game->sides[side].name);
    } else if (member == SIDE_POINTS) {
        lua_pushinteger(lua, run->play->state->points[side]);
    } else if (member == SIDE_ENEMY) {
        push_side(lua, other_side(side));
    } else {
        push_field(lua, &run->script->side.record.fields[member],
                   side_traits(run->play, side)[member]);
    }
    return 1;
}

static int set_of_side(lua_State *lua) {
    if (find_member(lua, "field of a side called") != LUA_TNUMBER ||
        lua_tointeger(lua, -1) >= MOST_TRAITS) {
        return script_error(lua, "a side's '%s' cannot be set", lua_tostring(lua, 2));
    }
    const Run *run = run_to_change(lua);
    set_trait(lua, &run->script->side, side_traits(run->play, handle_at(lua, 1)->index),
              (int)lua_tointeger(lua, -1));
    return 0;
}

void open_sides(lua_State *lua) {
    static const luaL_Reg methods[] = {
        {"pieces", side_pieces}, {"score", side_score}, {"win", side_win}, {0}};
    luaL_newlib(lua, methods);
    number_members(lua, (const char *[]){"name", "points", "enemy", NULL}, SIDE_NAME);
    number_traits(lua, loading_of(lua)->declared->side);
    describe_handle(lua, HANDLE_SIDE, get_of_side, set_of_side);
}
