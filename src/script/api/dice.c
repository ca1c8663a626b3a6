// Throwing dice, and procedures.
#include "script/api/api.h"
#include "script/player/trials.h"
#include "skirmish/secrets.h"

#include <string.h>

enum { MOST_MODIFIERS = 20, DEEPEST_PROCEDURE = 8 };

// Makes a throw, whose function pushes its result.
static int throw_with(lua_State *lua, void (*make)(lua_State *lua, Dice *dice, const char *label)) {
    Run *run = run_of(lua);
    if (!run || run->role != ROLE_PROCEDURE) {
        run = run_to_change(lua);
    }
    if (run->trial) {
        run->trial->is_inexact = true;
    }
    charge(lua, COST_OF_THROWING);
    run->throws++;
    Audience audience = run->dice->audience;
    run->dice->audience &= run->role == ROLE_RULE ? audience_of_named(run) : EVERYONE;
    make(lua, run->dice, expect_text(lua, 1, "what the throw is for"));
    run->dice->audience = audience;
    return 1;
}

static Handful expect_dice(lua_State *lua, int index) {
    Handful dice = {0};
    if (lua_type(lua, index) != LUA_TSTRING || !parse_handful(lua_tostring(lua, index), &dice)) {
        script_error(lua, "expected dice, such as \"d6\" or \"2d6+1\", but found %s",
                     api_describe(lua, index));
    }
    return dice;
}

typedef struct Modifier {
    const char *reason;
    int amount;
} Modifier;

// From a table such as { cover = -1, aimed = man.aimed and 1 }. They are told in the order of the
// alphabet, since a table has none of its own.
static int add_modifiers(lua_State *lua, int index, Dice *dice) {
    if (lua_isnoneornil(lua, index)) {
        return 0;
    }
    SHORT_LIST(Modifier, MOST_MODIFIERS) sorted = {0};
    int sum = 0;
    push_contents(lua, index);
    int table = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        if (!lua_toboolean(lua, -1)) {
            continue;
        }
        if (lua_type(lua, table + 1) != LUA_TSTRING || sorted.count == MOST_MODIFIERS) {
            script_error(lua, "expected up to 20 modifiers with names, as in { cover = -1 }");
        }
        Modifier modifier = {expect_text(lua, table + 1, "a modifier's name")};
        lua_getfield(lua, index, modifier.reason);
        modifier.amount = expect_whole(lua, table + 3, modifier.reason);
        lua_pop(lua, 1);
        sum += modifier.amount;
        int place = sorted.count++;
        for (; place > 0 && strcmp(sorted.at[place - 1].reason, modifier.reason) > 0; place--) {
            sorted.at[place] = sorted.at[place - 1];
        }
        sorted.at[place] = modifier;
    }
    for (int i = 0; dice->listener && i < sorted.count; i++) {
        if (sorted.at[i].amount != 0) {
            dice_say_term(dice, sorted.at[i].amount, NULL, "%s",
                          word_aloud(sorted.at[i].reason).text);
        }
    }
    return sum;
}

// Each takes a label, the dice, what is needed if anything, and modifiers.

static void throw_roll(lua_State *lua, Dice *dice, const char *label) {
    Handful handful = expect_dice(lua, 2);
    lua_pushinteger(lua, dice_score(dice, label, handful, add_modifiers(lua, 3, dice)));
}

static int roll(lua_State *lua) {
    return throw_with(lua, throw_roll);
}

static void throw_at_least(lua_State *lua, Dice *dice, const char *label) {
    Handful handful = expect_dice(lua, 2);
    int needed = expect_whole(lua, 3, "the score needed");
    lua_pushboolean(lua, dice_reach(dice, label, handful, add_modifiers(lua, 4, dice), needed));
}

static int at_least(lua_State *lua) {
    return throw_with(lua, throw_at_least);
}

// The modifiers change the score that is needed, so that more is better here too.
static void throw_at_most(lua_State *lua, Dice *dice, const char *label) {
    Throw asked = {label, .goal = GOAL_AT_MOST};
    asked.handful = expect_dice(lua, 2);
    int most = expect_whole(lua, 3, "the score needed");
    asked.target = DICE_TERM(dice, most, NULL, "%s", "");
    asked.target += add_modifiers(lua, 4, dice);
    const int tops[] = {asked.target, INT_MAX};
    asked.bands = BANDS(tops);
    lua_pushboolean(lua, dice_throw(dice, &asked) == 0);
}

static int at_most(lua_State *lua) {
    return throw_with(lua, throw_at_most);
}

static void throw_count(lua_State *lua, Dice *dice, const char *label) {
    int number = expect_whole(lua, 2, "the number of dice");
    Handful die = expect_dice(lua, 3);
    int needed = expect_whole(lua, 4, "the score needed");
    if (die.count != 1 || die.plus != 0 || die.average || number > MOST_DICE_IN_HANDFUL) {
        script_error(lua, "dice.count takes up to 100 of one plain die, such as \"d6\"");
    }
    lua_pushinteger(lua, number <= 0 ? 0
                                     : dice_count(dice, label, handful_of(number, die.sides),
                                                  add_modifiers(lua, 5, dice), needed));
}

static int count(lua_State *lua) {
    return throw_with(lua, throw_count);
}

const luaL_Reg dice_functions[] = {
    {"roll", roll}, {"at_least", at_least}, {"at_most", at_most}, {"count", count}, {0}};

// Procedures

static void push_traits(lua_State *lua, const Traits *traits, const int *values) {
    lua_createtable(lua, 0, traits->record.count);
    for (int i = 0; i < traits->record.count; i++) {
        push_field(lua, &traits->record.fields[i], values[i]);
        lua_setfield(lua, -2, traits->record.fields[i].name);
    }
}

static int trait_named(lua_State *lua, int key, const Traits *traits, const char *what) {
    const char *name = lua_type(lua, key) == LUA_TSTRING ? lua_tostring(lua, key) : "";
    for (int i = 0; i < traits->record.count; i++) {
        const char *known = traits->record.fields[i].name;
        if (*known == *name && strcmp(known, name) == 0) {
            return i;
        }
    }
    push_traits(lua, traits, traits->defaults);
    return unknown_name(lua, what, key, lua_gettop(lua));
}

// Whatever is left out has its default.
static void read_traits(lua_State *lua, int index, const Traits *traits, const char *what,
                        int *values) {
    memcpy(values, traits->defaults, traits->record.size);
    if (lua_isnoneornil(lua, index)) {
        return;
    }
    if (!lua_istable(lua, index)) {
        script_error(lua, "a procedure's %s is a table, but this is %s", what,
                     api_describe(lua, index));
    }
    push_contents(lua, index);
    int table = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        int trait = trait_named(lua, table + 1, traits, what);
        const Field *field = &traits->record.fields[trait];
        values[trait] = expect_field(lua, table + 2, field);
        if (!field_admits(field, values[trait], NULL)) {
            script_error(lua, "the %s %s is %s, which is outside its range", what, field->name,
                         api_describe(lua, table + 2));
        }
    }
    lua_pop(lua, 1);
}

static void run_body(lua_State *lua, const ScriptProcedure *procedure, const int *input,
                     int *result) {
    push_function(lua, procedure->throw);
    push_traits(lua, &procedure->input, input);
    lua_call(lua, 1, 1);
    read_traits(lua, lua_gettop(lua), &procedure->result, "result", result);
}

// The file calls it with the piece that throws, if any, and then the input.
int call_procedure(lua_State *lua) {
    Run *run = run_of(lua);
    if (!run || run->role != ROLE_PROCEDURE) {
        run = run_to_change(lua);
    }
    const ScriptProcedure *procedure =
        &run->script->procedures.at[lua_tointeger(lua, lua_upvalueindex(1))];
    bool has_thrower = handle_at(lua, 1) != NULL;
    int input[MOST_TRAITS];
    int result[MOST_RESULTS];
    read_traits(lua, 1 + has_thrower, &procedure->input, "input", input);
    if (++run->nesting > DEEPEST_PROCEDURE) {
        return script_error(lua, "procedures may call each other only %d deep", DEEPEST_PROCEDURE);
    }
    Dice before = *run->dice;
    if (has_thrower) {
        piece_dice(run_to_change(lua)->play, expect_handle(lua, 1, HANDLE_PIECE));
    }
    if (!run->trial || !trial_result(run, procedure, input, result)) {
        Role role = run->role;
        run->role = ROLE_PROCEDURE;
        run_body(lua, procedure, input, result);
        run->role = role;
    }
    dice_hand_in_secret(run->dice, before.thrower, before.audience);
    run->nesting--;
    push_traits(lua, &procedure->result, result);
    return 1;
}

static int run_alone(lua_State *lua) {
    const ProcedureCall *call = lua_touserdata(lua, 1);
    run_body(lua, (const ScriptProcedure *)call->procedure, call->input, call->result);
    check_variables(lua);
    return 0;
}

void script_run_procedure(const Procedure *self, const void *values, Dice *dice, const void *input,
                          void *result) {
    enum { WORK_OF_A_CALL = 20, WORK_OF_A_THROW = 5, INSTRUCTIONS_IN_WORK = 2 };
    const ScriptProcedure *procedure = (const ScriptProcedure *)self;
    Run run = {procedure->script, .dice = dice, .role = ROLE_PROCEDURE, .values = values};
    if (!run_protected(&run, run_alone, &(ProcedureCall){self, values, input, result})) {
        memcpy(result, procedure->result.defaults, procedure->result.record.size);
        rules_fail(run.failure);
    }
    int64_t own = run.instructions - (int64_t)run.throws * COST_OF_THROWING;
    dice->work += WORK_OF_A_CALL + run.throws * WORK_OF_A_THROW + (int)(own / INSTRUCTIONS_IN_WORK);
}
