// What a rule file is given: `sandtable`, `dice`, and the handles that stand for parts of the game.
// docs/lua.md is the reference.
#pragma once

#include "script/battle.h"

// In a declaration, a function is this and then its number.
#define FUNCTION_WORD "function #"

// In instructions. They keep the time and the log of one step within bounds.
enum { COST_OF_ASKING = 500, COST_OF_THROWING = 1000, COST_OF_TELLING = 5000 };

#define PLAIN_NAME_RULE "a name is up to 40 letters, digits and underscores, such as first_aid"
bool is_plain_name(const char *name);

// handles.c

typedef enum HandleKind {
    HANDLE_GAME = 1,
    HANDLE_VALUES,
    HANDLE_SIDE,
    HANDLE_PIECE,
    HANDLE_PRIZE,
    HANDLE_PLACE,
} HandleKind;

// Every userdata that a file can reach is one of these. It holds no state, and only points to it.
typedef struct Handle {
    HandleKind kind;
    int index;      // of a side or a piece; for some values, their offset
    Location place; // for a place
} Handle;

// Sets the globals, and makes each kind's metatable.
void api_open(lua_State *lua, int globals);

// Its members are in the table on top of the stack, which `get` and `set` have as an upvalue.
void describe_handle(lua_State *lua, HandleKind kind, lua_CFunction get, lua_CFunction set);
// Pushes the member that is named at index 2, and returns its type.
int find_member(lua_State *lua, const char *what);

Handle *push_new_handle(lua_State *lua, Handle handle);
void push_side(lua_State *lua, int side);
void push_piece(lua_State *lua, int piece); // or a prize; nil for NONE
void push_pieces(lua_State *lua, Pieces pieces);

const Handle *handle_at(lua_State *lua, int index); // or NULL
int expect_handle(lua_State *lua, int index, HandleKind kind);
const char *expect_text(lua_State *lua, int index, const char *what);
int expect_whole(lua_State *lua, int index, const char *what);
Length expect_length(lua_State *lua, int index);
const char *api_describe(lua_State *lua, int index);
int api_rank(lua_State *lua);

void push_field(lua_State *lua, const Field *field, int value);
// A number is not held to the field's range.
int expect_field(lua_State *lua, int index, const Field *field);

// Each adds to a table of members, on top of the stack. A declared field's number is its index.
void number_members(lua_State *lua, const char *const *names, int first);
void number_traits(lua_State *lua, const Node *declared);
// To the value at index 3, or the nearest that is in range.
void set_trait(lua_State *lua, const Traits *traits, int *values, int trait);

// Each raises an error unless the Lua that is running may do so.
Run *run_to_read(lua_State *lua);
Run *run_to_change(lua_State *lua);

// declarations.c
void open_declarations(lua_State *lua); // into the table on top of the stack
int declare_rules(lua_State *lua);
void api_end_declarations(lua_State *lua);

// values.c
void open_values(lua_State *lua);
void push_values(lua_State *lua, const Record *record, size_t offset);
bool api_push_section_keys(lua_State *lua, int index);

// game.c
void open_game(lua_State *lua);
void open_sides(lua_State *lua);
// If a hidden piece's name has just been read, the next words are for its side alone.
Audience audience_of_named(Run *run);
// Formats the arguments from `first` on. It narrows the audience to those who know of all who are
// named. NULL if nobody is listening.
const char *words_from(lua_State *lua, int first, Audience *audience);

// pieces.c
extern const luaL_Reg piece_methods[];
void open_pieces(lua_State *lua);
// The names that a piece's own fields cannot have. NULL-ended.
const char *const *piece_keys(Arena *arena);
// Whether the Lua that is running is told of this piece, in a list.
bool is_listed_for(const Run *run, int piece);

// table.c
extern const luaL_Reg table_methods[];

// dice.c
extern const luaL_Reg dice_functions[];
int call_procedure(lua_State *lua); // its upvalue is the procedure's index
void script_run_procedure(const Procedure *self, const void *values, Dice *dice, const void *input,
                          void *result);

// calls.c: calling the file's functions. Each does nothing with NONE, or once the run has failed.
void push_function(lua_State *lua, Function function);
void call_with_piece(Run *run, Function function, int piece);
void call_with_side(Run *run, Function function, int side);
bool call_test(Run *run, Function function, int piece);
bool call_check(Run *run, Function function, const Action *action); // it SAYs why not
void call_apply(Run *run, Function function, const Action *action);
