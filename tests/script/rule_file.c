#include "rule_file.h"

#include <stdio.h>

enum { LONGEST = 16384 };

const char *rules_with(const char *top, const char *check, const char *apply) {
    static char lua[LONGEST];
    snprintf(
        lua, sizeof lua,
        "local game = sandtable.rules { id = 'mine', turns = 2 } "
        "local rule = game.values { reach = inches(6) } %s\n"
        "local function check(a, b) %s end\n"
        "local function apply(a, b) %s end\n"
        "game.piece { hurt = { 0, 3 }, nerve = { 'steady', 'shaken' } }\n"
        "game.action('hit', { kind = 'attack', target = 'enemy', check = check, apply = apply })\n"
        "game.action('move', { kind = 'move', target = 'place',\n"
        "  apply = function(a, place) a:move_to(place, rule.reach) end })\n"
        "game.sequence { { order = 'alternate' } }\n",
        top, check, apply);
    return lua;
}

const char *scenario_under(const char *lua) {
    static char yaml[2 * LONGEST];
    Text indented = {0};
    for (const char *c = lua; *c; c++) {
        text_add(&indented, "%c%s", *c, *c == '\n' ? "  " : "");
    }
    snprintf(yaml, sizeof yaml,
             "rules: mine.lua\n"
             "table: {width: 24, depth: 24}\n"
             "terrain: [{name: copse, kind: wood, at: [4, 4], radius: 3},\n"
             "          {name: wall, kind: wall, points: [[9, 11], [15, 11]]}]\n"
             "sides:\n"
             "- {name: Blue, edge: south, pieces: [{name: Ames, at: [12, 20]}, {name: Bell, at: "
             "[20, 20]}]}\n"
             "- {name: Red, edge: north, pieces: [{name: Omar, at: [12, 10.5]},\n"
             "                                    {name: Zaman, at: [4, 4], hidden: yes}]}\n"
             "rules_text: |\n  %s\n",
             text_string(&indented));
    text_free(&indented);
    return yaml;
}

Ran checked(const char *lua) {
    return run("check %s", scratch_file("mine.lua", lua));
}
