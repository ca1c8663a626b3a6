// Rule files as an author meets them: their faults, what they can say, and where a path is taken.
#include "cli/console_queries.h"
#include "rule_file.h"
#include "script/chapters.h"
#include "script/player/trials.h"

#include <stdio.h>

TEST(faults_are_reported_by_line) {
    static const char *const cases[][3] = {
        {"if then", "", "mine.lua:1: unexpected symbol near 'then'"},
        {"local x = rule.reach", "", "mine.lua:1: read 'reach' inside a function"},
        {"game.action('undo', { apply = assert })", "", "mine.lua:1: 'undo' is already a command"},
        {"\ngame.action('x', {\n aply = assert })", "",
         "mine.lua:3: x: unknown key 'aply'; did you mean 'apply'?"},
        {"game.action('x', { apply = 3 })", "", "x.apply: expected a function"},
        {"game.side { points = 0 }", "", "'points' already means something here"},
        {"game.side { luck = { 3, 1 } }", "", "luck: a field is a number"},
        {"game.types { scout = { hurt = 9 } }", "", "mine.lua:1: rules.types.scout.hurt:"},
        {"game.action('work', { check = assert, apply = assert })", "", "unknown key 'apply'"},
        {"game.action('wait', { apply = assert })", "", "'wait' is already a command"},
        {"", "a.hidden = true", "use its hide() or reveal()"},
        {"", "a:hide()", "say `hiding = true`"},
        {"", "a.hurts = 1",
         "mine.lua:3: there is no field of a piece called 'hurts'; did you mean 'hurt'?"},
        {"", "a.hurt = 1 / 2", "hurt must be a whole number, but it is 0.5"},
        {"", "a.nerve = 'calm'", "nerve must be steady or shaken, but it is \"calm\""},
        {"", "a.sees(b)", "a method takes a colon"},
        {"", "a:within(rule.raech, b)", "there is no value 'raech'; did you mean 'reach'?"},
        {"", "dice.roll('d6')", "expected dice, such as"},
        {"", "a:sees(b, 12)", "too many arguments: this takes 1 after the colon, and was given 2"},
        {"", "a:move_to('up', 3)", "a direction is \"home\" or a point of the compass"},
        {"", "a:advance(3)", "to move straight ahead, say `facing = true`"},
        {"", "b:leave() a:sees(b)", "is not on the table"},
        {"game.action('brag', { cost = 0, apply = function(a) a.side:score(1, 'x') end })", "",
         "mine.lua:1: the game never ends: 'brag' costs nothing"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Ran ran = checked(rules_with(cases[i][0], "", cases[i][1]));
        assert_contains(ran.errors, cases[i][2]);
        assert_int_equal(ran.status, 2);
    }
    assert_contains(checked("").errors, "a rule file begins");
    assert_contains(checked(rules_with("", "return false", "")).errors,
                    "a check returns the reason");
}

TEST(dead_ends_are_found) {
    Ran ran = checked(rules_with("", "return 'no'", ""));
    assert_contains(ran.errors, "mine.lua:5: warning: 'hit' was never allowed");
    assert_int_equal(ran.status, 0);
    ran = checked("local game = sandtable.rules { id = 'x' }\n"
                  "game.action('go', { check = function() return 'no' end, apply = assert })\n"
                  "game.sequence { { order = 'bag' } }");
    assert_contains(ran.errors, "mine.lua:2: a dead end");
}

TEST(no_action_can_hide_a_command) {
    for (const UmpireCommand *command = umpire_commands; command->name; command++) {
        assert_int_not_equal(word_find(script_reserved_commands, command->name), NONE);
    }
    for (const ConsoleQuery *query = console_queries; query->name; query++) {
        assert_int_not_equal(word_find(script_reserved_commands, query->name), NONE);
    }
}

#define SURVEY                                                                                    \
    "game.say('%s %s %s %d %s %s %s', a:sees(b), a:within(9, b), a:within(9, b), a:range_to(b), " \
    "b:cover_from(a), a:ground(), #a:friends(8)) b.hurt = dice.count('hits', 5, 'd6', 3)"

TEST(the_map_answers_questions_and_a_field_keeps_to_its_range) {
    Sitting *game = sit_down(scenario_under(rules_with("", "", SURVEY)), "rules.reach=4");
    throwing(game, "hits", "3 4 2 6 5");
    const char *told = order(game, "hit Ames Omar");
    assert_contains(told, "true false false 10 hard open 1");
    assert_contains(told, "hits (5d6, each needing 3): threw 3, 4, 2, 6, 5: 4 succeed");
    assert_int_equal(field_of(game, "pieces.3.hurt"), 3);
    order(game, "move Omar north");
    assert_at(game, "Omar", 1200, 650);
    stand_up(game);
}

TEST(a_person_answers_them_once_each_and_the_save_stands_alone) {
    const char *lua = scratch_file("table.lua", rules_with("", "", SURVEY));
    char yaml[1000];
    const char *whole = scenario_under("");
    snprintf(yaml, sizeof yaml, "rules: ./table.lua%.*s",
             (int)(strstr(whole, "rules_text") - strchr(whole, '\n')), strchr(whole, '\n'));
    const char *save = scratch_path("table.sandtable");
    Ran ran =
        run_with("hit Ames Omar\nyes\nno\n14\nsoft\n",
                 "play %s --table real --dice ask --player Blue=human --player Red=human --save %s",
                 scratch_file("table.yaml", yaml), save);
    assert_contains(ran.out, "Is Ames within 9\" of Omar?");
    remove(lua);
    ran = run_with("wood\nBell\n7\n1 1 2 2 6\n", "play %s", save);
    assert_contains(ran.out, "true false false 14 soft wood 1");
    assert_contains(ran.out, "threw 1, 1, 2, 2, 6: 1 succeeds");
    assert_int_equal(run("verify %s", save).status, 0);
}

TEST(a_scenario_with_no_folder_reads_no_file) {
    char yaml[1000];
    snprintf(yaml, sizeof yaml, "rules: %s\n", scratch_file("near.lua", rules_with("", "", "")));
    assert_contains(faults_of(yaml), "it cannot name a file");
}

TEST(a_path_is_taken_wherever_an_id_is) {
    const char *path = scratch_file("copy.lua", run("rules hedgerows --source").out);
    assert_string_equal(run("rules %s", path).out, run("rules hedgerows").out);
    assert_contains(run("rules %s fire.hit", path).out, "on a d6, for each shot");
    assert_string_equal(run("odds %s:fire shots=2", path).out,
                        run("odds hedgerows.fire shots=2").out);
    assert_contains(run("resolve %s:morale pins=2 --dice 4,4", path).out, "passed  no");
    assert_contains(run("odds %s", path).errors, "copy.lua:fire");
    assert_contains(
        run("check %s", scratch_file("house.yaml", "for: ./copy.lua\nrules.fire.hit: 5\n")).out,
        "house rules for hedgerows");
    const char *yaml = run("import %s --rules %s",
                           scratch_file("men.csv", "name,type,men\nAble,green squad,5\n"), path)
                           .out;
    assert_lacks(yaml, "rules_text");
    assert_contains(run("export %s", scratch_file("men.yaml", yaml)).out, "Able,green_squad");
    assert_contains(run("rules sangin --source").errors, "written in C");
}

TEST(phases_groups_and_facing_are_there_for_the_asking) {
    Sitting *game = sit_down(
        scenario_under(
            "local game = sandtable.rules { id = 'ranks', facing = true }\n"
            "game.side { orders = { 0, 9, default = 1 } }\n"
            "game.action('turn', { kind = 'move', target = 'place', apply = function(a, to) "
            "a:face(to) end })\n"
            "game.action('jeer', { target = 'enemy', options = { 'mildly', 'rudely' }, apply = "
            "function(a, b, how)\n"
            "  a.side:win('%s jeers %s to the %s, with %d', a, how, a:arc_of(b), a.side.orders) "
            "end })\n"
            "game.sequence { each_side = true,\n"
            "  { run = function(side) side.orders = side.orders + 1 end },\n"
            "  { name = 'Moving', order = 'sides', together = true, allow = { 'turn' } },\n"
            "  { order = 'sides', who = function(a) return a.name == 'Bell' end } }"),
        "sides.Blue.pieces.Ames.count=2", "sides.Blue.orders=4");
    assert_contains(refusal(game, "jeer Bell mildly Omar"), "nobody may jeer in this phase");
    order(game, "wait \"Ames 1\"");
    assert_contains(refusal(game, "turn Bell south"), "the rest of the group must act first");
    order(game, "wait \"Ames 2\"");
    order(game, "turn Bell south");
    assert_lacks(offered(game), "Ames");
    assert_contains(order(game, "jeer Bell rudely Omar"),
                    "Bell jeers rudely to the rear, with 5. Victory to Blue.");
    stand_up(game);
}

static const char regiments[] =
    "local game = sandtable.rules { id = 'ranks', facing = true }\n"
    "game.action('march', { kind = 'move', apply = function(a)\n"
    "  game.say('It meets %s.', a:advance(6) or 'nobody') end })\n"
    "game.action('wheel', { kind = 'move', target = 'place',\n"
    "  apply = function(a, to) a:face(to, 45) end })\n"
    "game.action('drill', { options = { 'left', 'back', 'home' }, apply = function(a, how)\n"
    "  if how == 'left' then a:turn(-100) elseif how == 'back' then a:advance(-9)\n"
    "  else a:move_to('home', 1) end end })\n"
    "game.action('survey', { target = 'place', apply = function(a, to)\n"
    "  game.say('%s %d %s %s', a:arc_of(to), a:range_to(to), a:within(5, to), a:sees(to)) end })\n"
    "game.sequence { { order = 'sides', actions = 20 } }";

TEST(a_regiment_wheels_marches_and_asks_about_places) {
    Sitting *game = sit_down(scenario_under(regiments));
    assert_contains(order(game, "survey Bell 20,16"), "front 4 true true");
    assert_contains(order(game, "survey Bell 14,20"), "flank 6 false true");
    assert_contains(order(game, "wheel Bell east"), "Bell turns to face northeast.");
    order(game, "wheel Bell north");
    order(game, "drill Bell back");
    assert_at(game, "Bell", 2000, 2400);
    assert_contains(order(game, "survey Bell home"), "rear 0");
    order(game, "march Bell");
    order(game, "drill Bell home");
    assert_at(game, "Bell", 2000, 1900);
    assert_contains(order(game, "drill Bell left"), "Bell turns to face east (80°).");
    order(game, "wait Bell");
    assert_contains(order(game, "march Ames"), "It meets nobody.");
    assert_contains(order(game, "march Ames"), "It meets Omar.");
    stand_up(game);
}

TEST(a_person_is_told_how_to_move_and_asked_only_what_the_rules_can_read) {
    Ran ran = run_with("wheel Bell east\nsurvey Bell copse\nflank\n7\nno\nyes\nmarch Bell\nOmar\n",
                       "play %s --table real --save %s",
                       scratch_file("ranks.yaml", scenario_under(regiments)),
                       scratch_path("ranks.sandtable"));
    assert_contains(ran.out, "Turn Bell toward the east, by up to 45 degrees.");
    assert_contains(ran.out, "Is copse to the front, the flank or the rear of Bell?");
    assert_contains(ran.out, "flank 7 false true");
    assert_contains(ran.out, "straight ahead");
    assert_lacks(ran.out, "underfoot");
    assert_contains(ran.out, "It meets Omar.");
}

TEST(the_script_turns_its_back_on_the_enemy_to_march_to_an_objective) {
    char lua[1000];
    snprintf(lua, sizeof lua, "%.*s game.sequence { { order = 'sides', actions = 2 } }",
             (int)(strstr(regiments, "game.action('drill'") - regiments), regiments);
    Sitting *game = sit_down(scenario_under(lua), "sides.Blue.pieces=[{name: Ames, at: [12, 14]}]",
                             "terrain=[{name: copse, kind: area, at: [21, 22], radius: 1}]",
                             "objectives=[{site: copse, points: 20}]");
    while (!game->play.state->over) {
        if (game->play.state->to_act == 0) {
            scripted_order(game);
        } else {
            order(game, "wait Omar");
            order(game, "wait Zaman");
        }
    }
    assert_int_equal(game->play.state->points[0], 20);
    stand_up(game);
}

TEST(an_event_can_set_a_value_and_the_script_does_a_task) {
    Sitting *game = sit_down(scenario_under(rules_with("", "return 'no'", "")),
                             "events=[{at: 2, set: {rules.reach: 20}}]", "limits.turns=4",
                             "tasks=[{name: cut wood, where: copse, by: Blue, points: 30}]");
    while (!game->play.state->over) {
        scripted_order(game);
    }
    assert_int_equal(game->play.state->points[0], 30);
    stand_up(game);
}

TEST(the_script_judges_an_attack_by_the_values_that_an_event_has_set) {
    const char *lua =
        rules_with("", "if not a:within(rule.reach, b) then return 'too far' end", "b:put_down()");
    Sitting *game = sit_down(scenario_under(lua), "events=[{at: 2, set: {rules.reach: 20}}]");
    enum { AMES = 0, OMAR = 2 };
    Supposing at_a_foot = {12 * INCH, OMAR};
    assert_int_equal(might_of(&game->play, AMES, at_a_foot), 0);
    play_set_edition(&game->play, 1);
    assert_true(might_of(&game->play, AMES, at_a_foot) > 0);
    stand_up(game);
}

// No field has a `worth`.
static const char pistols[] =
    "local game = sandtable.rules { id = 'pistols', hiding = true }\n"
    "local rule = game.values { wounds = { 'graze', 'graze', 'flesh wound', 'dead' } }\n"
    "game.piece { loaded = false }\n"
    "game.action('move', { kind = 'move', target = 'place',\n"
    "  apply = function(a, to) a:move_to(to, 1) end })\n"
    "game.action('fire', { kind = 'attack', target = 'enemy',\n"
    "  check = function(a) if not a.loaded then return 'it is empty' end end,\n"
    "  apply = function(a, b) a.loaded = false\n"
    "    local wound = rule.wounds[dice.roll('wound', 'd4')]\n"
    "    if wound == 'dead' then b:put_down() else b:say('has a %s', wound) end end })\n"
    "game.action('load', { says = 'loads', apply = function(a) a.loaded = true end })\n"
    "game.action('lurk', { apply = function(a) a:hide() end })\n"
    "game.action('work', { check = function(a)\n"
    "  if not a.loaded then return 'not unarmed' end\n"
    "  if a:at_home() then return 'not at home' end end })\n"
    "game.sequence { { order = 'sides', actions = 9 } }";

TEST(a_table_of_words_can_be_thrown_on_and_changed) {
    Sitting *game = sit_down(scenario_under(pistols), "rules.wounds.1=flesh wound");
    order(game, "load Ames");
    throwing(game, "wound", "1");
    assert_contains(order(game, "fire Ames Omar"), "Omar has a flesh wound.");
    stand_up(game);
    assert_contains(
        run("simulate %s --set rules.wounds.1=ded", scratch_file("pistols.lua", pistols)).errors,
        "'ded' is not a choice here");
    assert_contains(
        checked("sandtable.rules { id = 'x' }.values { harm = { 'none', 'd6+' } }").errors,
        "harm.2: a value is");
}

TEST(the_script_loads_unbidden_on_the_map_and_at_a_real_table) {
    Sitting *game = sit_down(scenario_under(pistols));
    assert_contains(scripted_order(game), "Ames loads.");
    assert_contains(scripted_order(game), "Ames: fire Omar.");
    stand_up(game);
    Ran ran = run_with("wait Ames\nwait Bell\n", "play %s --table real --save %s",
                       scratch_file("pistols.yaml", scenario_under(pistols)),
                       scratch_path("pistols.sandtable"));
    assert_contains(ran.out, "Omar: load, to be able to attack.\n");
    assert_contains(ran.out, "Can't. Next, Omar: move");
}

TEST(a_piece_hides_until_it_attacks) {
    Sitting *game = sit_down(scenario_under(pistols), "sides.Red.pieces.Zaman.hidden=no");
    assert_contains(order(game, "lurk Ames"), "Ames is lost to sight.");
    order(game, "load Ames");
    order(game, "wait Ames");
    order(game, "wait Bell");
    order(game, "load Omar");
    assert_contains(offered(game), "Bell");
    assert_lacks(offered(game), "Ames");
    order(game, "wait Omar");
    order(game, "wait Zaman");
    throwing(game, "wound", "1");
    assert_contains(order(game, "fire Ames Omar"), "Ames is seen.");
    stand_up(game);
}

TEST(the_rules_may_refuse_work_and_its_place_is_offered_once) {
    Sitting *game =
        sit_down(scenario_under(pistols), "tasks=[{name: dig, where: wall, by: Blue, points: 5}]",
                 "sides.Blue.pieces.Ames.at=[9, 12]");
    const char *first = strstr(offered(game), "move Ames wall");
    assert_non_null(first);
    assert_lacks(first + 1, "move Ames wall");
    assert_contains(refusal(game, "work Ames"), "not unarmed");
    order(game, "load Ames");
    assert_contains(order(game, "work Ames"), "Done by Blue: dig.");
    stand_up(game);
    char yaml[4000];
    snprintf(yaml, sizeof yaml, "%stasks: [{name: dig, where: wall}]\n", scenario_under(pistols));
    Ran ran = run_with("work Ames\nload Ames\nwork Ames\n", "play %s --table real --save %s",
                       scratch_file("dig.yaml", yaml), scratch_path("dig.sandtable"));
    assert_contains(ran.out, "not unarmed");
    assert_contains(ran.out, "Done by Blue: dig.");
}

TEST(the_script_keeps_procedures_apart_once_an_event_has_set_a_value) {
    const char *lua =
        rules_with("local function always(name, n) return game.procedure(name, { input = {}, "
                   "result = { n = { 1, 2 } }, throw = function() return { n = n } end }) end "
                   "local one, two = always('one', 1), always('two', 2)",
                   "", "if one {}.n ~= 1 or two {}.n ~= 2 then error('mixed up') end");
    Text yaml = {0};
    text_add(&yaml, "%sevents: [{at: 2, set: {rules.reach: 5}}]\n", scenario_under(lua));
    Ran ran = run("simulate %s --games 2 --threads 1", scratch_file("two.yaml", yaml.bytes));
    assert_lacks(ran.errors, "mixed up");
    assert_int_equal(ran.status, 0);
    text_free(&yaml);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_are_reported_by_line),
        cmocka_unit_test(dead_ends_are_found),
        cmocka_unit_test(no_action_can_hide_a_command),
        cmocka_unit_test(the_map_answers_questions_and_a_field_keeps_to_its_range),
        cmocka_unit_test(a_person_answers_them_once_each_and_the_save_stands_alone),
        cmocka_unit_test(a_scenario_with_no_folder_reads_no_file),
        cmocka_unit_test(a_path_is_taken_wherever_an_id_is),
        cmocka_unit_test(phases_groups_and_facing_are_there_for_the_asking),
        cmocka_unit_test(a_regiment_wheels_marches_and_asks_about_places),
        cmocka_unit_test(a_person_is_told_how_to_move_and_asked_only_what_the_rules_can_read),
        cmocka_unit_test(the_script_turns_its_back_on_the_enemy_to_march_to_an_objective),
        cmocka_unit_test(an_event_can_set_a_value_and_the_script_does_a_task),
        cmocka_unit_test(the_script_judges_an_attack_by_the_values_that_an_event_has_set),
        cmocka_unit_test(a_table_of_words_can_be_thrown_on_and_changed),
        cmocka_unit_test(the_script_loads_unbidden_on_the_map_and_at_a_real_table),
        cmocka_unit_test(the_script_keeps_procedures_apart_once_an_event_has_set_a_value),
        cmocka_unit_test(a_piece_hides_until_it_attacks),
        cmocka_unit_test(the_rules_may_refuse_work_and_its_place_is_offered_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
