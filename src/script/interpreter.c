#include "script/interpreter.h"

#include "base/escape.h"
#include "script/api/api.h"

#include <lualib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const char script_prelude[]; // prelude.lua; the build writes it

enum { INSTRUCTIONS_BETWEEN_LOOKS = 100, BYTES_FOR_AN_INSTRUCTION = 16 };
// Lua collects all its garbage before it gives up.
enum { COST_OF_REFUSED_MEMORY = MOST_INSTRUCTIONS / 10 };

typedef struct Interpreter {
    lua_State *lua;
    const Script *script;
    size_t memory;
    bool refused_a_string;
    int64_t instructions;
    int line;          // the last that was seen to run, or 0
    Function function; // the last that was called, or NONE
    Run *run;
    Loading *loading;
    jmp_buf *escape; // where an unanswered question was going
    Arena arena;     // for what it declared
} Interpreter;

static Interpreter *interpreter_of(lua_State *lua) {
    return *(Interpreter **)lua_getextraspace(lua);
}

Run *run_of(lua_State *lua) {
    return interpreter_of(lua)->run;
}

const Script *script_running(lua_State *lua) {
    return interpreter_of(lua)->script;
}

Loading *loading_of(lua_State *lua) {
    Loading *loading = interpreter_of(lua)->loading;
    if (!loading) {
        script_error(lua, "nothing can be declared in play; do it at the top level of the file");
    }
    return loading;
}

// Limits

// For a new object, Lua gives its type in place of its old size.
static void *allocate(void *context, void *block, size_t old_size, size_t size) {
    enum { STRING_HEADER = 40 };
    Interpreter *self = context;
    bool is_string = !block && old_size == LUA_TSTRING;
    old_size = block ? old_size : 0;
    if (size == 0) {
        self->memory -= old_size;
        free(block);
        return NULL;
    }
    if (size > old_size) {
        self->refused_a_string = is_string && size > LONGEST_LUA_STRING + STRING_HEADER;
        if (self->refused_a_string || size - old_size > MOST_LUA_MEMORY - self->memory) {
            self->instructions += COST_OF_REFUSED_MEMORY;
            return NULL;
        }
        self->instructions += (int64_t)((size - old_size) / BYTES_FOR_AN_INSTRUCTION);
    }
    void *moved = realloc(block, size);
    self->memory += moved ? size - old_size : 0;
    return moved;
}

// The innermost line of the file that is running, or 0.
static int running_line(lua_State *lua) {
    enum { LEVELS_SEARCHED = 8 };
    lua_Debug frame;
    for (int level = 0; level < LEVELS_SEARCHED && lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sl", &frame);
        if (strcmp(frame.short_src, RULES_CHUNK) == 0) {
            return frame.currentline;
        }
    }
    return 0;
}

void charge(lua_State *lua, int instructions) {
    Interpreter *self = interpreter_of(lua);
    self->instructions += instructions;
    if (self->instructions > MOST_INSTRUCTIONS) {
        script_error(lua, "this has run for over 100 million instructions, which is the limit for "
                          "one step; is it an endless loop?");
    }
}

// Running out of memory calls no handler, so the line is noted now and then.
static void look_in(lua_State *lua, lua_Debug *frame) {
    (void)frame;
    interpreter_of(lua)->line = running_line(lua);
    charge(lua, INSTRUCTIONS_BETWEEN_LOOKS);
}

// Errors

void note_function(lua_State *lua, Function function) {
    interpreter_of(lua)->line = 0;
    interpreter_of(lua)->function = function;
}

static int first_line_of(lua_State *lua, Function function) {
    if (function == NONE) {
        return 0;
    }
    lua_Debug about;
    push_function(lua, function);
    lua_getinfo(lua, ">S", &about);
    return strcmp(about.short_src, RULES_CHUNK) == 0 ? about.linedefined : 0;
}

int script_error(lua_State *lua, const char *format, ...) {
    char message[LONGEST_FAILURE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    lua_pushstring(lua, message);
    return lua_error(lua);
}

static int by_spelling(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

int unknown_name(lua_State *lua, const char *what, int name_index, int table_index) {
    const char *name = lua_isstring(lua, name_index) ? lua_tostring(lua, name_index) : "?";
    Arena *arena = &interpreter_of(lua)->arena;
    Strings known = {0};
    for (lua_pushnil(lua); lua_next(lua, table_index); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) {
            LIST_ADD(arena, known, lua_tostring(lua, -2));
        }
    }
    if (known.count > 0) {
        qsort(known.at, (size_t)known.count, sizeof *known.at, by_spelling);
    }
    Text hint = {0};
    word_suggest(&hint, word_tidy(arena, name), known.at, known.count);
    return script_error(lua, "there is no %s '%s'%s", what, name, text_finish(&hint, arena));
}

static int note_line(lua_State *lua) {
    int line = running_line(lua);
    interpreter_of(lua)->line = line > 0 ? line : interpreter_of(lua)->line;
    return 1;
}

// Takes "rules:12: " off the front of a message. Returns that line, or NONE.
static int take_line(const char **message, const char *chunk) {
    char *end = NULL;
    size_t length = strlen(chunk);
    int line = strncmp(*message, chunk, length) == 0 && (*message)[length] == ':'
                   ? (int)strtol(*message + length + 1, &end, 10)
                   : NONE;
    if (!end || strncmp(end, ": ", 2) != 0) {
        return NONE;
    }
    *message = end + 2;
    return line;
}

static void report_error(Interpreter *self, int status, Faults *faults) {
    const char *message = lua_type(self->lua, -1) == LUA_TSTRING ? lua_tostring(self->lua, -1)
                                                                 : "the rules raised an error";
    if (status == LUA_ERRMEM) {
        message = self->refused_a_string
                      ? "this makes a string of over 10,000 bytes, which is the limit"
                      : "this takes over 64 MB of memory, which is the limit";
    }
    int line = take_line(&message, RULES_CHUNK);
    take_line(&message, PRELUDE_CHUNK);
    char shown[LONGEST_FAILURE * 3 / 4];
    snprintf(shown, sizeof shown, "%s", message);
    for (size_t length = strlen(shown); !word_is_printable(shown);) {
        shown[--length] = '\0';
    }
    if (line <= 0) {
        line = self->line > 0 ? self->line : first_line_of(self->lua, self->function);
    }
    fault_at(faults, (Origin){self->script->source.name, line}, "%s", shown);
}

static int call_protected(Interpreter *self, lua_CFunction body, void *context) {
    lua_State *lua = self->lua;
    note_function(lua, NONE);
    lua_settop(lua, 0);
    lua_sethook(lua, look_in, LUA_MASKCOUNT, INSTRUCTIONS_BETWEEN_LOOKS);
    lua_pushcfunction(lua, note_line);
    lua_pushcfunction(lua, body);
    lua_pushlightuserdata(lua, context);
    return lua_pcall(lua, 1, 0, 1);
}

// Loading

static int get_contents(lua_State *lua) {
    push_contents(lua, 1);
    return 1;
}

static int refuse_global(lua_State *lua) {
    static const char *const withheld[] = {"_G",           "collectgarbage", "coroutine", "debug",
                                           "dofile",       "getmetatable",   "io",        "load",
                                           "loadfile",     "next",           "os",        "package",
                                           "pcall",        "print",          "rawget",    "rawset",
                                           "setmetatable", "require",        "xpcall",    NULL};
    if (lua_type(lua, 2) == LUA_TSTRING && word_find(withheld, lua_tostring(lua, 2)) != NONE) {
        return script_error(lua, "'%s' is a part of Lua that rules may not use",
                            lua_tostring(lua, 2));
    }
    return unknown_name(lua, "variable", 2, 1);
}

static void load_chunk(lua_State *lua, const char *text, const char *name) {
    int status = luaL_loadbufferx(lua, text, strlen(text), name, "t");
    if (status == LUA_ERRMEM) {
        script_error(lua, "a string in this file is over 10,000 bytes, which is the limit");
    } else if (status != LUA_OK) {
        lua_error(lua);
    }
}

// Leaves the file's globals on the stack. Lua's own are out of its reach.
static void run_prelude(lua_State *lua) {
    luaL_requiref(lua, LUA_GNAME, luaopen_base, false);
    load_chunk(lua, script_prelude, "=" PRELUDE_CHUNK);
    lua_pushcfunction(lua, get_contents);
    lua_pushcfunction(lua, api_rank);
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, false);
    luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, false);
    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, false);
    lua_call(lua, 5, 2);
    lua_rawseti(lua, LUA_REGISTRYINDEX, KEPT_TERRAIN);
}

// The file has no way to catch an error, so it cannot outlive a limit or an escape.
static int run_file(lua_State *lua) {
    const SourceText *source = &script_running(lua)->source;
    for (int kept = KEPT_FUNCTIONS; kept <= KEPT_METATABLES; kept++) {
        lua_newtable(lua);
        lua_rawseti(lua, LUA_REGISTRYINDEX, kept);
    }
    run_prelude(lua);
    int globals = lua_gettop(lua);
    api_open(lua, globals);
    lua_newtable(lua);
    lua_pushcfunction(lua, refuse_global);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, globals);

    load_chunk(lua, source->text, "=" RULES_CHUNK);
    lua_pushvalue(lua, globals);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 0);
    api_end_declarations(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, KEPT_FUNCTIONS);
    lua_pushvalue(lua, globals);
    freeze(lua, 2, source);
    return 0;
}

static void interpreter_free(Interpreter *self) {
    if (self) {
        lua_close(self->lua);
        arena_free(&self->arena);
        free(self);
    }
}

// With no arena, the declarations are the interpreter's own.
static Interpreter *interpreter_new(const Script *script, Declarations *declared, Arena *arena,
                                    Faults *faults) {
    Interpreter *self = memory_zeroed(1, sizeof *self);
    self->script = script;
    self->lua = lua_newstate(allocate, self);
    if (!self->lua) {
        abort();
    }
    *(Interpreter **)lua_getextraspace(self->lua) = self;
    arena = arena ? arena : &self->arena;
    Loading loading = {declared, {&script->source, {arena, &(Catalog){arena}, faults}}};
    self->loading = &loading;
    int status = call_protected(self, run_file, NULL);
    self->loading = NULL;
    if (status != LUA_OK) {
        report_error(self, status, faults);
        interpreter_free(self);
        return NULL;
    }
    return self;
}

// Borrowing

// Each thread looks first in a place of its own, so that they do not wait for each other.
static _Atomic(Interpreter *) *idle_place(const Script *script, int nth) {
    enum { APART = 9 }; // more than a line of the cache, and prime to the number of places
    static atomic_uint threads;
    static _Thread_local unsigned own;
    own = own ? own : ++threads;
    return (_Atomic(Interpreter *) *)&script
        ->idle[(own * APART + (unsigned)nth) % MOST_INTERPRETERS];
}

static Interpreter *borrow(const Script *script, Faults *faults) {
    for (int nth = 0; nth < MOST_INTERPRETERS; nth++) {
        _Atomic(Interpreter *) *place = idle_place(script, nth);
        Interpreter *found = *place ? atomic_exchange(place, NULL) : NULL;
        if (found) {
            return found;
        }
    }
    return interpreter_new(script, &(Declarations){0}, NULL, faults);
}

static void give_back(Interpreter *self) {
    const Script *script = self->script;
    for (int nth = 0; self && nth < MOST_INTERPRETERS; nth++) {
        self = atomic_exchange(idle_place(script, nth), self);
    }
    interpreter_free(self);
}

bool interpreter_read(Script *script, Declarations *declared, Faults *faults) {
    Interpreter *first = interpreter_new(script, declared, &script->arena, faults);
    if (first) {
        give_back(first);
    }
    return first != NULL;
}

void interpreters_free(Script *script) {
    for (int i = 0; i < MOST_INTERPRETERS; i++) {
        interpreter_free(script->idle[i]);
    }
}

// Calling

// A jump must not cross Lua's frames, so it is made as an error, and goes on from outside them.
static void leave_lua(void *context, jmp_buf *to) {
    Interpreter *self = context;
    self->escape = to;
    lua_settop(self->lua, 0);
    lua_pushnil(self->lua);
    lua_error(self->lua);
}

static void note_failure(Run *run, Faults *faults) {
    Text line = {0};
    faults_write(faults, &line);
    run->failed = true;
    snprintf(run->failure, sizeof run->failure, "%.*s", (int)strcspn(text_string(&line), "\n"),
             text_string(&line));
    text_free(&line);
    faults_free(faults);
}

static int check_after_escape(lua_State *lua) {
    check_variables(lua);
    return 0;
}

bool run_protected(Run *run, lua_CFunction body, void *context) {
    if (run->failed) {
        return false;
    }
    Faults faults = {0};
    Interpreter *self = borrow(run->script, &faults);
    if (!self) {
        note_failure(run, &faults);
        return false;
    }
    self->run = run;
    self->instructions = run->instructions;
    self->escape = NULL;
    const EscapeGuard *outer = escape_guard(&(EscapeGuard){leave_lua, self});
    int status = call_protected(self, body, context);
    escape_guard(outer);
    jmp_buf *escape = self->escape;
    status = escape ? call_protected(self, check_after_escape, NULL) : status;
    run->instructions = self->instructions;
    if (status != LUA_OK) {
        // It may be bloated, or have a variable changed.
        report_error(self, status, &faults);
        note_failure(run, &faults);
        interpreter_free(self);
        return false;
    }
    give_back(self);
    if (escape) {
        escape_to(escape);
    }
    return true;
}
