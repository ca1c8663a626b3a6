// Running a file's Lua. It can reach nothing but what api/ gives it, and it can change nothing but
// the state. So any interpreter that has loaded the file will do, and each thread borrows one.
#pragma once

#include "game/failure.h"
#include "script/declared.h"
#include "skirmish/map.h"

#include <lauxlib.h>
#include <lua.h>

enum { MOST_LUA_MEMORY = 64 << 20, MOST_INSTRUCTIONS = 100000000, LONGEST_LUA_STRING = 10000 };

// The names of the two chunks, as Lua puts them before a message.
#define RULES_CHUNK "rules"
#define PRELUDE_CHUNK "prelude"

// What the Lua that is running may do.
typedef enum Role {
    ROLE_RULE,      // anything
    ROLE_CHECK,     // read what the side to act knows
    ROLE_PROCEDURE, // throw dice, and read the values
} Role;

// The latest answers about the table, so that a person is not asked the same thing twice.
enum { ANSWERS_KEPT = 8 };
typedef struct KeptAnswer {
    int question, piece;
    Location other;
    int reach, answer;
} KeptAnswer;

// One call of the rule set, which may call the file's functions many times. It holds nothing that
// must be released.
typedef struct Run {
    const Script *script;
    Play *play; // NULL for a procedure that is run alone
    Dice *dice;
    Role role;
    int side;             // whose knowledge a check or a trial has
    struct Trial *trial;  // or NULL
    const Values *values; // if there is no play
    int64_t instructions;
    int named;           // a hidden piece whose name has been read, or NONE
    int throws, nesting; // the second is of procedures
    SHORT_LIST(KeptAnswer, ANSWERS_KEPT) answers;
    int checked; // the piece whose check was last run, until it looks beyond him; or NONE
    bool failed;
    char failure[LONGEST_FAILURE];
} Run;

// Runs the file. The declarations are in the script's arena. Returns false after a fault.
bool interpreter_read(Script *script, Declarations *declared, Faults *faults);
void interpreters_free(Script *script);

// Calls `body` with a light userdata for `context`, and catches its errors. Returns false if this
// or an earlier call of the run has failed.
bool run_protected(Run *run, lua_CFunction body, void *context);

// For api/.

// NULL while the file is being loaded.
Run *run_of(lua_State *lua);
const Script *script_running(lua_State *lua);

// Counts work that is done in C toward the limit.
void charge(lua_State *lua, int instructions);

// For one that is about to be called: its first line stands for an error whose own is not known.
void note_function(lua_State *lua, Function function);

// The line is added to it. It does not return.
int script_error(lua_State *lua, const char *format, ...) PRINTF_LIKE(2);
// "there is no WHAT 'NAME'; did you mean...", where the known names are the keys of a table.
int unknown_name(lua_State *lua, const char *what, int name_index, int table_index);

// Tables that an interpreter keeps, by their places in its registry.
enum { KEPT_FUNCTIONS = 10, KEPT_HANDLES, KEPT_WATCHED, KEPT_TERRAIN, KEPT_METATABLES };

// What the file is declaring into, while it is being loaded; otherwise it raises an error.
typedef struct Loading {
    Declarations *declared;
    Declaring declaring;
    int nodes;
} Loading;
Loading *loading_of(lua_State *lua);

// freezing.c

// Makes every table that can be reached from those on the stack read-only, and pops them. It notes
// the file's own local variables, which cannot be made so.
void freeze(lua_State *lua, int count, const SourceText *source);
// Raises an error if one of those variables has changed.
void check_variables(lua_State *lua);
// For a table, frozen or not, pushes the one that holds its keys.
void push_contents(lua_State *lua, int index);
int contents_length(lua_State *lua); // for __len
