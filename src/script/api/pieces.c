// A piece's fields, and what a rule can do to it. Its questions and orders are in table.c.
#include "script/api/api.h"
#include "script/chapters.h"
#include "skirmish/secrets.h"

#include <string.h>

bool is_listed_for(const Run *run, int piece) {
    const Play *play = run->play;
    return run->role == ROLE_CHECK || run->trial ? is_seen_by(play, piece, run->side)
                                                 : is_in_play(play, piece);
}

static int piece_to_change(lua_State *lua, Play **play) {
    int piece = expect_handle(lua, 1, HANDLE_PIECE);
    *play = run_to_change(lua)->play;
    return piece;
}

static int piece_say(lua_State *lua) {
    enum { LONGEST_CAPTION = 20 };
    Play *play;
    int piece = piece_to_change(lua, &play);
    Audience audience = piece_audience(play, piece);
    const char *words = words_from(lua, 2, &audience);
    TELL_ONLY(play, audience, "result", piece, "%s %s.", piece_name(play->game, piece), words);
    if (words && strlen(words) <= LONGEST_CAPTION) {
        TELL_CAPTION(play, "%s", words);
    }
    return 0;
}

static int piece_put_down(lua_State *lua) {
    Play *play;
    int piece = piece_to_change(lua, &play);
    put_down(play, piece,
             lua_isnoneornil(lua, 2) ? "is out of the fight" : expect_text(lua, 2, "what happens"));
    return 0;
}

static int piece_leave(lua_State *lua) {
    Play *play;
    int piece = piece_to_change(lua, &play);
    leave_table(play, piece);
    return 0;
}

static int piece_finish(lua_State *lua) {
    Play *play;
    int piece = piece_to_change(lua, &play);
    figure_of(play, piece)->due = false;
    return 0;
}

static int piece_reveal(lua_State *lua) {
    Play *play;
    int piece = piece_to_change(lua, &play);
    reveal(play, piece);
    return 0;
}

static int piece_hide(lua_State *lua) {
    Play *play;
    int piece = piece_to_change(lua, &play);
    if (!script_running(lua)->has_hiding) {
        return script_error(lua, "to hide a piece in play, say `hiding = true` in sandtable.rules");
    }
    charge(lua, COST_OF_TELLING);
    hide(play, piece);
    return 0;
}

static int piece_pick_up(lua_State *lua) {
    Play *play;
    int piece = piece_to_change(lua, &play);
    int prize = expect_handle(lua, 2, HANDLE_PRIZE);
    charge(lua, COST_OF_TELLING);
    if (is_in_play(play, piece) && is_in_play(play, prize)) {
        pick_up(play, piece, prize);
    }
    return 0;
}

static int piece_drop(lua_State *lua) {
    Play *play;
    int piece = piece_to_change(lua, &play);
    drop_prize(play, piece);
    return 0;
}

static int piece_group(lua_State *lua) {
    int piece = expect_handle(lua, 1, HANDLE_PIECE);
    const Run *run = run_to_read(lua);
    PieceList members;
    SPAN_SELECT(members, member, recruit_of(run->play, piece)->group, is_listed_for(run, member));
    push_pieces(lua, PIECES(members));
    return 1;
}

const luaL_Reg piece_methods[] = {{"say", piece_say},       {"put_down", piece_put_down},
                                  {"leave", piece_leave},   {"finish", piece_finish},
                                  {"reveal", piece_reveal}, {"pick_up", piece_pick_up},
                                  {"drop", piece_drop},     {"group", piece_group},
                                  {"hide", piece_hide},     {0}};

enum { NAME = MOST_TRAITS, SIDE, TYPE, COST, IN_PLAY, HIDDEN, ACTED, PRIZE };
static const char *const piece_members[] = {"name",   "side",  "type",  "cost", "in_play",
                                            "hidden", "acted", "prize", NULL};

static void push_member(lua_State *lua, Run *run, int piece, int member) {
    const Play *play = run->play;
    const Figure *figure = figure_of(play, piece);
    run->checked = run->checked == piece ? piece : NONE;
    switch (member) {
    case NAME:
        run->named = figure->hidden ? piece : run->named;
        lua_pushstring(lua, piece_name(play->game, piece));
        break;
    case SIDE:
        push_side(lua, piece_side(play->game, piece));
        break;
    case TYPE:
        lua_pushstring(lua, values_of(run)->types.at[recruit_of(play, piece)->type].name);
        break;
    case COST:
        lua_pushinteger(lua, recruit_of(play, piece)->profile.cost);
        break;
    case PRIZE:
        push_piece(lua, figure->prize);
        break;
    case IN_PLAY:
    case HIDDEN:
    case ACTED:
        lua_pushboolean(lua, member == IN_PLAY  ? figure->fate == FATE_IN_PLAY
                             : member == HIDDEN ? figure->hidden
                                                : !figure->due);
        break;
    default:
        push_field(lua, &run->script->piece.record.fields[member], figure->traits[member]);
    }
}

static int get_of_piece(lua_State *lua) {
    if (find_member(lua, "field of a piece called") != LUA_TFUNCTION) {
        push_member(lua, run_to_read(lua), handle_at(lua, 1)->index, (int)lua_tointeger(lua, -1));
    }
    return 1;
}

static int set_of_piece(lua_State *lua) {
    if (find_member(lua, "field of a piece called") != LUA_TNUMBER ||
        lua_tointeger(lua, -1) >= MOST_TRAITS) {
        return script_error(lua, "a piece's '%s' cannot be set; %s", lua_tostring(lua, 2),
                            lua_tointeger(lua, -1) == HIDDEN ? "use its hide() or reveal()"
                                                             : "only the fields of game.piece can");
    }
    const Run *run = run_to_change(lua);
    set_trait(lua, &run->script->piece, figure_of(run->play, handle_at(lua, 1)->index)->traits,
              (int)lua_tointeger(lua, -1));
    return 0;
}

static int get_of_prize(lua_State *lua) {
    find_member(lua, "field of a prize called");
    push_member(lua, run_to_read(lua), handle_at(lua, 1)->index, (int)lua_tointeger(lua, -1));
    return 1;
}

// A place that a command gave as a piece has that piece.
static int get_of_place(lua_State *lua) {
    find_member(lua, "field of a place called");
    run_to_read(lua);
    push_piece(lua, handle_at(lua, 1)->place.piece);
    return 1;
}

void open_pieces(lua_State *lua) {
    luaL_newlib(lua, piece_methods);
    luaL_setfuncs(lua, table_methods, 0);
    number_members(lua, piece_members, NAME);
    number_traits(lua, loading_of(lua)->declared->piece);
    describe_handle(lua, HANDLE_PIECE, get_of_piece, set_of_piece);

    lua_newtable(lua);
    number_members(lua, (const char *[]){"name", NULL}, NAME);
    number_members(lua, (const char *[]){"points", NULL}, COST);
    describe_handle(lua, HANDLE_PRIZE, get_of_prize, NULL);

    lua_newtable(lua);
    number_members(lua, (const char *[]){"piece", NULL}, 0);
    describe_handle(lua, HANDLE_PLACE, get_of_place, NULL);
}

const char *const *piece_keys(Arena *arena) {
    static const char *const in_scenarios[] = {"count",  "at",        "in",       "facing",
                                               "player", "miniature", "armament", "headgear",
                                               "fate",   "due",       NULL};
    const char *const *words[] = {in_scenarios, piece_members};
    const luaL_Reg *methods[] = {piece_methods, table_methods};
    Strings keys = {0};
    for (int i = 0; i < 2; i++) {
        for (const char *const *word = words[i]; *word; word++) {
            LIST_ADD(arena, keys, *word);
        }
        for (const luaL_Reg *method = methods[i]; method->name; method++) {
            LIST_ADD(arena, keys, method->name);
        }
    }
    LIST_ADD(arena, keys, NULL);
    return keys.at;
}
