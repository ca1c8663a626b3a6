// `generate`, as a player runs it.
#include "files/shipped.h"
#include "generate/generate.h"
#include "support/program.h"

#include <stdlib.h>

static Arena arena;

// Two equal patrols would be even, but the enemy starts with too many.
static const char DUEL[] =
    "rules: sangin\n"
    "roster_drops: [at]\n"
    "dials: { enemy: { worst: 12, best: 1, start: 9 } }\n"
    "missions:\n"
    "  duel:\n"
    "    scenario:\n"
    "      table: { width: 12, depth: 40 }\n"
    "      terrain: [{ kind: high_wall, shape: line, size: [10, 0] }]\n"
    "      sides:\n"
    "      - { name: Blue, edge: $home, figures: [{ roster: [{ name: Ames }, { name: Bell }] }] }\n"
    "      - { name: Red, edge: $far, figures: [{ muster: $enemy, as: [{ name: Red $number }] }] "
    "}\n"
    "      events: [{ at: 1, reveal: [Red 1] }]\n";

static const char *changed(const char *text, const char *old, const char *with) {
    const char *at = strstr(text, old);
    assert_non_null(at);
    return arena_format(&arena, "%.*s%s%s", (int)(at - text), text, with, at + strlen(old));
}

static double number_at(const json_t *value, const char *path) {
    return strtod(json_at(value, path), NULL);
}

TEST(a_raid_is_won_two_times_in_three_on_fresh_dice) {
    json_t *made = json_incref(json_line(run("generate popup --seed 3 --size small --json"), 0));
    const char *path = scratch_file("raid.yaml", json_string_value(json_object_get(made, "yaml")));
    assert_string_equal(run("check %s", path).errors, "");
    double rate = number_at(json_line(run("simulate %s --games 1000 --seed 77 --json", path), 0),
                            "sides.0.rate");
    assert_true(rate > 0.55 && rate < 0.75);

    const char *seed = json_string_value(json_object_get(made, "playtest_seed"));
    json_t *again = json_line(run("simulate %s --games 400 --seed %s --json", path, seed), 0);
    assert_true(json_equal(json_object_get(again, "sides"), json_object_get(made, "sides")));
    json_decref(made);
}

static bool at_once(const void *unused) {
    (void)unused;
    return true;
}

TEST(one_seed_gives_one_scenario_however_it_is_worked_on) {
    Faults none = {0};
    const Tables *tables =
        tables_read(find_rule_set("popup", (Origin){0}, &none), NULL, &arena, &none);
    faults_free(&none);
    Monitor monitor = {.cancelled = false};
    Generation sliced = {{tables, 8, SIZE_SMALL, NONE, .threads = 1, .monitor = &monitor}};
    int slices = 1;
    while (!generation_advance(&sliced, (Slice){.ends = 1, .is_interrupted = at_once})) {
        slices++;
    }
    assert_true(slices > 100 && monitor_share(&monitor) == 1);
    assert_string_equal(run("generate popup --seed 8 --size small --threads 3").out,
                        text_string(&sliced.yaml));
    generation_free(&sliced);

    Generation stopped = {{tables, 8, SIZE_SMALL, NONE, .monitor = &monitor}};
    for (int i = 0; i < 3; i++) {
        assert_false(generation_advance(&stopped, (Slice){.ends = 1, .is_interrupted = at_once}));
    }
    monitor.cancelled = true;
    assert_true(generation_advance(&stopped, (Slice){0}));
    assert_false(generation_has_scenario(&stopped));
    assert_int_equal(stopped.faults.errors, 0);
    generation_free(&stopped);
}

TEST(the_enemy_is_matched_to_the_players_force) {
    const char *tables = scratch_file("duel.yaml", DUEL);
    Ran two = run("generate sangin --seed 1 --tables %s", tables);
    assert_contains(two.out, "Bell");
    assert_lacks(two.out, "Red 5}");

    const char *roster =
        scratch_file("own.csv", "name,at\nRed 1,\"90,90\"\n$5 Joe,\nC,\nD,\nE,\nF,\n");
    Ran six = run("generate sangin --seed 1 --tables %s --roster %s", tables, roster);
    assert_contains(six.out, "figures:\n  - {name: Red 1}\n  - {name: \"$5 Joe\"}\n");
    assert_contains(six.out, "reveal: [Other Red 1]");
    assert_contains(six.out, "Red 5}");
    assert_lacks(six.out, "Bell");
}

static void expect_refusal(Ran ran, const char *words) {
    assert_int_equal(ran.status, 2);
    assert_string_equal(ran.out, "");
    assert_contains(ran.errors, words);
}

TEST(what_cannot_be_done_is_refused) {
    expect_refusal(run("generate sanguin"), "did you mean 'sangin'?");
    expect_refusal(run("generate campaign"), "campaign has no tables of missions");
    expect_refusal(run("generate popup --size huge"), "small, medium or large");
    expect_refusal(run("generate popup --mission resque"), "did you mean 'rescue'?");
    expect_refusal(run("generate popup --roster %s", scratch_file("bad.csv", "name,men\nA,many\n")),
                   "bad.csv:2");
    static const char *const cases[][3] = {
        {"rules: sangin", "rules: jungle", "own.yaml:1:8: these tables are for jungle, not sangin"},
        {"missions:", "mission:", "did you mean 'missions'?"},
        {"start: 9", "start: 13", "own.yaml:3:17: a dial must start between"},
        {"    scenario:", "    twists: [fog]\n    scenario:", "there is no twist called 'fog'"},
        {"{ name: Bell }", "{ name: Bell, body: 99 }", "own.yaml:10:93: "},
        {"{ name: Bell }", "{ name: Bell, at: { inside: inn } }", "no feature called 'inn'"},
        {"width: 12, ", "", "'width' is missing"},
        {"best: 1", "best: 9", "could be made fair"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *path = scratch_file("own.yaml", changed(DUEL, cases[i][0], cases[i][1]));
        expect_refusal(run("generate sangin --seed 1 --tables %s", path), cases[i][2]);
    }
}

TEST(the_tables_can_be_listed_and_copied) {
    assert_contains(run("generate vietnam --missions").out, "Search hamlets");
    const char *copy = scratch_file("copy.yaml", run("generate popup --source").out);
    const char *shipped = arena_string(&arena, run("generate popup --seed 5 --size small").out);
    assert_string_equal(run("generate popup --seed 5 --size small --tables %s", copy).out, shipped);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_raid_is_won_two_times_in_three_on_fresh_dice),
        cmocka_unit_test(one_seed_gives_one_scenario_however_it_is_worked_on),
        cmocka_unit_test(the_enemy_is_matched_to_the_players_force),
        cmocka_unit_test(what_cannot_be_done_is_refused),
        cmocka_unit_test(the_tables_can_be_listed_and_copied),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
