// Rules come from strangers. tests/whole/limits tries the limits again under caps on time and
// memory.
#include "rule_file.h"

typedef struct Refused {
    const char *top, *check, *apply;
    const char *error;
} Refused;

static void expect_refused(const Refused *cases, int count) {
    for (const Refused *each = cases; each < cases + count; each++) {
        Ran ran = checked(rules_with(each->top, each->check, each->apply));
        assert_contains(ran.errors, each->error);
        assert_int_equal(ran.status, 2);
    }
}

TEST(nothing_outside_the_game_can_be_reached) {
    static const Refused cases[] = {
        {"io.open('x')", "", "", "mine.lua:1: 'io' is a part of Lua that rules may not use"},
        {"", "", "os.time()", "mine.lua:3: 'os' is a part"},
        {"load('return 1')", "", "", "'load' is a part"},
        {"", "", "pcall(error)", "'pcall' is a part"},
        {"setmetatable({}, {})", "", "", "'setmetatable' is a part"},
        {"", "", "math.random()", "mine.lua:3: attempt to call a nil value (field 'random')"},
        {"local s = ('x'):rep(9)", "", "", "(method 'rep')"},
        {"string.dump(assert)", "", "", "(field 'dump')"},
        {"", "", "a:say('%p', {})", "mine.lua:3: %p is not allowed"},
    };
    expect_refused(cases, COUNT_OF(cases));
    assert_contains(checked("\033Lua").errors, "must be plain text");
}

TEST(only_the_state_can_change) {
    static const Refused cases[] = {
        {"", "", "count = 1", "mine.lua:3: 'count' cannot be set in play"},
        {"local count = 0", "", "count = count + 1",
         "mine.lua:3: 'count' cannot be changed in play"},
        {"local x, y = 0, 0", "", "x, y = 1, 0", "'x' cannot be changed in play"},
        {"local function f() end", "", "function f() end", "mine.lua:3: 'f' cannot be changed"},
        {"local t = { deep = { n = 1 } }", "", "t.deep.n = 2", "mine.lua:3: 'n' cannot be set"},
        {"local t = {}", "", "table.insert(t, 1)", "mine.lua:3: '1' cannot be set"},
        {"", "", "string.len = nil", "'len' cannot be set"},
        {"", "", "_ENV = {} return tostring", "'_ENV' cannot be changed"},
        {"", "", "rule.reach = 1", "a table of values cannot be changed"},
        {"", "", "a.hidden = true", "a piece's 'hidden' cannot be set"},
        {"", "", "game.action('more', {})", "nothing can be declared in play"},
        {"", "a.hurt = 1", "", "mine.lua:2: a check may change nothing"},
        {"", "dice.roll('x', 'd6')", "",
         "mine.lua:2: a check may change nothing and throw no dice"},
        {"local p = game.procedure('p', { result = { x = 0 }, throw = function() return { x = "
         "game.turn } end })",
         "", "", "mine.lua:1: a procedure knows only its input"},
    };
    expect_refused(cases, COUNT_OF(cases));
}

TEST(each_limit_is_met_by_a_clear_error) {
    static const Refused cases[] = {
        {"", "", "while true do a:say('on') end", "mine.lua:3: this has run for over 100 million"},
        {"", "", "local t = {} for i = 1, 1e9 do t[i] = i end",
         "mine.lua:3: this takes over 64 MB"},
        {"", "", "local s = 'x' while true do s = s .. s end",
         "mine.lua:3: this makes a string of over"},
        {"local t = {} t.t = t game.side(t)", "", "", "too large, or holds itself"},
        {"local p p = game.procedure('p', { result = { x = 0 }, throw = function() return p() end "
         "})",
         "", "", "only 8 deep"},
    };
    expect_refused(cases, COUNT_OF(cases));
}

TEST(a_check_cannot_peek_at_a_secret) {
    static const Refused peeks = {"", "if #a:hidden_enemies(99) > 0 then return 'no' end", "",
                                  "mine.lua:2: this peeks at a secret"};
    expect_refused(&peeks, 1);
    Sitting *game = sit_down(scenario_under(rules_with(
        "", "return #a:enemies(99) .. #b:friends(99) .. #b.side:pieces() .. #game.pieces()", "")));
    assert_string_equal(refusal(game, "hit Ames Omar"), "1013");
    stand_up(game);
}

TEST(what_names_a_hidden_piece_is_told_only_to_its_side) {
    Sitting *game = sit_down(scenario_under(
        rules_with("", "",
                   "local z = a:hidden_enemies(99)[1] z:say('ducks') game.say('Here is %s.', z) "
                   "a:say('hears ' .. z.name) dice.roll('nerve of ' .. z, 'd6') dice.roll('luck', "
                   "'d6') a:say('grins')")));
    order(game, "hit Ames Omar");
    const char *blue = told_to(game, side_audience(0));
    assert_lacks(blue, "Zaman");
    assert_contains(blue, "Ames, luck");
    assert_contains(blue, "Ames grins.");
    assert_contains(told_to(game, side_audience(1)),
                    "Zaman ducks.\nHere is Zaman.\nAmes hears Zaman.\nAmes, nerve of Zaman");
    stand_up(game);
}

TEST(order_and_words_do_not_depend_on_the_run) {
    Sitting *game = sit_down(scenario_under(
        rules_with("local frozen = { z = 1, m = 2, 'one', 'two', b = 3 }", "",
                   "local keys = {} for key in pairs(frozen) do table.insert(keys, key) end "
                   "for piece in pairs { [b] = 1, [a] = 1 } do table.insert(keys, piece) end "
                   "local words = { 'pear', 'fig', 'plum', 'nut', 'date' } "
                   "table.sort(words, function(x, y) return #x < #y end) "
                   "game.say('%s; %s; %s %d', table.concat(keys, ' '), table.concat(words, ' '), "
                   "{}, #frozen)")));
    assert_contains(order(game, "hit Ames Omar"),
                    "1 2 b m z Ames Omar; fig nut pear plum date; table 2");
    stand_up(game);
}

TEST(an_error_refuses_the_step_and_loses_nothing) {
    const char *path = scratch_file(
        "game.yaml", scenario_under(rules_with(
                         "", "", "b:put_down() if a.name == 'Ames' then error('oh no') end")));
    const char *save = scratch_path("error.sandtable");
    Ran ran =
        run_with("hit Ames Omar\nhit Bell Omar\n",
                 "play %s --player Blue=human --player Red=human --seed 1 --save %s", path, save);
    assert_contains(ran.out, "mine.lua:3: oh no");
    assert_contains(ran.out, "Bell: hit Omar.\nOmar is out of the fight.\n+10 to Blue");
    assert_int_equal(run("verify %s", save).status, 0);
}

TEST(a_simulation_stops_at_an_error) {
    const char *path = scratch_file(
        "late.lua", rules_with("", "", "b.hurt = b.hurt + 1 assert(game.turn < 2, 'late')"));
    const char *const players[] = {"random", "scripted", "search:10"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        Ran ran = run("simulate %s --games 1000000 --threads 2 --player Blue=%s", path, players[i]);
        assert_string_equal(ran.errors, "late.lua:3: late\n");
        assert_string_equal(ran.out, "");
        assert_int_equal(ran.status, 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_outside_the_game_can_be_reached),
        cmocka_unit_test(only_the_state_can_change),
        cmocka_unit_test(each_limit_is_met_by_a_clear_error),
        cmocka_unit_test(a_check_cannot_peek_at_a_secret),
        cmocka_unit_test(what_names_a_hidden_piece_is_told_only_to_its_side),
        cmocka_unit_test(order_and_words_do_not_depend_on_the_run),
        cmocka_unit_test(an_error_refuses_the_step_and_loses_nothing),
        cmocka_unit_test(a_simulation_stops_at_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
