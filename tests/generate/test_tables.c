// The notation of the tables, the laying out of ground, and the shipped missions.
#include "files/document.h"
#include "files/shipped.h"
#include "generate/compose.h"
#include "generate/layout.h"
#include "generate/writing.h"
#include "support/testing.h"

static Arena arena;

static Node *parsed(const char *yaml) {
    Faults faults = {0};
    Node *node = document_parse(&arena, "tables", yaml, strlen(yaml), ALL_HOUSE, &faults);
    assert_int_equal(faults.errors, 0);
    return node;
}

static const char *text_of_faults(Faults *faults) {
    Text text = {0};
    faults_write(faults, &text);
    faults_free(faults);
    return text_finish(&text, &arena);
}

// The value as one line of YAML, or else its faults.
static const char *filled(const char *words, const char *value, uint64_t seed) {
    Faults faults = {0};
    Filler filler = {&arena, &faults, seed, SIZE_LARGE};
    LIST_ADD(&arena, filler.words, parsed(words));
    Node *node = fill_in(&filler, parsed(arena_format(&arena, "it: %s", value)), 0);
    if (faults.errors > 0) {
        return text_of_faults(&faults);
    }
    Text yaml = {0};
    document_write(node, ALL_HOUSE, &yaml);
    yaml.bytes[--yaml.length] = '\0';
    return text_finish(&yaml, &arena) + strlen("it: ");
}

TEST(blanks_are_filled) {
    const char *words =
        "{ man: sergeant, post: { name: mill, men: 3 }, pair: { all: [a, b] }, none: ~ }";
    static const char *const cases[][2] = {
        {"$Man at the $post.name. ${man}s cost $$5.", "Sergeant at the mill. sergeants cost $5."},
        {"4|6|8", "8"},
        {"either|or", "either|or"},
        {"{ sum: [$post.men, 1|1|10, 2..2] }", "15"},
        {"[x, $pair, $none, y]", "[x, a, b, y]"},
        {"{ kept: 1, dropped: $none, empty: [{ muster: 0, as: [x] }] }", "{kept: 1}"},
        {"[{ muster: 14, up_to: 6, as: [$letter$share, n$number] }]", "[A5, n2, C4]"},
        {"[{ roster: [drawn], each: { at: 1 } }]", "[drawn]"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(filled(words, cases[i][0], 1), cases[i][1]);
    }
}

TEST(a_word_keeps_its_draw_and_further_draws_differ) {
    int firsts = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        const char *drawn = filled("{ w: [a, b, c, d], n: 1..9 }", "$w$w2$+w$+w$w-$n$n", seed);
        for (const char *letter = "abcd"; *letter; letter++) {
            assert_non_null(memchr(drawn, *letter, 4));
        }
        assert_int_equal(drawn[4], drawn[0]);
        assert_int_equal(drawn[6], drawn[7]);
        firsts |= 1 << (drawn[0] - 'a');
    }
    assert_int_equal(firsts, 0xF);
}

TEST(a_bad_blank_is_refused_at_its_place) {
    const char *words = "{ village: x, self: $self, many: { all: [a] },\n"
                        "  wide: [{ muster: 1000, as: [{ muster: 1000, as: [x] }] }] }";
    static const char *const cases[][2] = {
        {"$vilage", "tables:1:5: there is no word 'vilage'; did you mean 'village'?"},
        {"$village.name", "no part called 'name'"},
        {"$village.where", "a feature that is on the table"},
        {"$village0", "count from 1"},
        {"5 $", "write $$ for a dollar sign"},
        {"$self", "does a word stand for itself?"},
        {"some $many", "must stand alone"},
        {"9..2", "the lower number first"},
        {"{ muster: few, as: [x] }", "expected a whole number"},
        {"{ muster: 2, upto: 1, as: [x] }", "did you mean 'up_to'?"},
        {"{ muster: 2, up_to: 0, as: [x] }", "each of 1 or more"},
        {"{ any: [] }", "expected a list under 'any'"},
        {"$wide", "over 200,000 values"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(filled(words, cases[i][0], 1), cases[i][1]);
    }
}

// The first side's score falls by 7 for each enemy, and rises by 1 for each 10 of the prize.
TEST(dials_close_in_from_coarse_to_fine) {
    Faults faults = {0};
    Dials dials;
    assert_true(dials_read(&dials,
                           parsed("{ enemy: { worst: 60, best: 1, start: 4 },"
                                  "  prize: { worst: 0, best: 100, step: 10, start: 50 } }"),
                           &arena, &faults));
    int trials = 0;
    int miss;
    do {
        miss = 7 * (41 - dial_value(&dials.all.at[0])) + dial_value(&dials.all.at[1]) / 10 - 8;
        trials++;
    } while (miss != 0 && dials_turn(&dials, miss));
    assert_int_equal(dial_value(&dials.all.at[0]), 41);
    assert_int_equal(dial_value(&dials.all.at[1]), 80);
    assert_in_range(trials, 1, 16);
    while (dials_turn(&dials, 100)) {
        assert_in_range(++trials, 1, 30);
    }
}

static Point point_in(const Node *pair) {
    Point at;
    assert_true(parse_length(pair->children.at[0]->text, &at.x));
    assert_true(parse_length(pair->children.at[1]->text, &at.y));
    return at;
}

static bool lies_toward(const char *edge, Point at, Point size) {
    const bool sides[] = {[EDGE_NORTH] = at.y<size.y / 3, [EDGE_EAST] = at.x> size.x * 2 / 3,
                          [EDGE_SOUTH] = at.y > size.y * 2 / 3,
                          [EDGE_WEST] = at.x < size.x / 3};
    return sides[word_find(edge_words, edge)];
}

TEST(the_compass_words_are_true_however_the_table_is_turned) {
    int ways = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Faults faults = {0};
        Layout layout = layout_begin(seed, &arena, &faults);
        Node *scenario = parsed("table: { width: 30, depth: 48 }\n"
                                "terrain:\n"
                                "- { size: [30, 48], gap: 12, spare: yes }\n"
                                "- { name: mill, size: [4, 2], at: { across: 10, up: 90 } }\n"
                                "man: { inside: mill }");
        const char *where = node_child(layout_ground(&layout, scenario), "mill")->text;
        layout_places(&layout, scenario);
        const Node *terrain = node_child(scenario, "terrain");
        assert_int_equal(terrain->children.count, 1);
        Point mill = point_in(node_child(terrain->children.at[0], "at"));
        Point size;
        parse_length(node_child(node_child(scenario, "table"), "width")->text, &size.x);
        size.y = 78 * INCH - size.x;
        const char *const corner[] = {"far", "left"};
        for (int i = 0; i < COUNT_OF(corner); i++) {
            const char *edge = node_child(layout_edges(&layout), corner[i])->text;
            assert_true(lies_toward(edge, mill, size));
            assert_contains(where, edge);
        }
        assert_true(points_within(mill, point_in(node_child(scenario, "man")), 2 * INCH));
        ways |= 1 << (layout.quarter_turns + 4 * layout.is_mirrored);
    }
    assert_int_equal(ways, 0xFF);
}

// Each place that scores, and the length of the game.
static void expect_true_briefing(const Node *scenario) {
    const char *briefing = word_key(&arena, node_child(scenario, "briefing")->text);
    static const char *const keys[][2] = {{"objectives", "site"},
                                          {"objectives", "place"},
                                          {"objectives", "edge"},
                                          {"tasks", "where"},
                                          {"tasks", "carry_to"}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const Node *list = node_child(scenario, keys[i][0]);
        for (int j = 0; list && j < list->children.count; j++) {
            const Node *place = node_child(list->children.at[j], keys[i][1]);
            assert_contains(briefing, place ? word_key(&arena, place->text) : "");
        }
    }
    const Node *limit = node_child(scenario, "limits")->children.at[0];
    assert_contains(briefing, arena_format(&arena, " %s %s", limit->text, limit->key));
}

TEST(every_shipped_mission_and_twist_loads_and_tells_its_goal) {
    for (const ShippedFile *file = shipped_missions; file->name; file++) {
        Faults faults = {0};
        const RuleSet *set = find_rule_set(file->name, (Origin){0}, &faults);
        const Tables *tables = tables_read(set, NULL, &arena, &faults);
        assert_true(tables && tables->missions.count >= 5);
        tables_check(tables, &faults);
        EACH (mission, tables->missions) {
            for (int size = 0; size < SIZES && faults.errors == 0; size++) {
                Recipe recipe = {tables, mission, (GameSize)size, .seed = 100U + (unsigned)size};
                const Node *scenario = recipe_set_dials(&recipe, &arena, &faults)
                                           ? compose_scenario(&recipe, &arena, &faults)
                                           : NULL;
                if (scenario) {
                    expect_true_briefing(scenario);
                }
            }
        }
        assert_string_equal(text_of_faults(&faults), "");
    }
}

TEST(a_wrapped_briefing_reads_back_the_same) {
    static const char *const parts[] = {"plain words ", "it's: - # ", "two  spaces\t\\ \" "};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        Text briefing = {0};
        text_repeat(&briefing, parts[i], 40);
        text_add(&briefing, "end");
        Node *scenario = parsed("{ briefing: x, title: y }");
        node_child(scenario, "briefing")->text = text_string(&briefing);
        Text yaml = {0};
        scenario_write(scenario, &yaml);
        assert_in_range(strcspn(yaml.bytes, "\n"), 60, 110);
        assert_string_equal(node_child(parsed(yaml.bytes), "briefing")->text, briefing.bytes);
        text_free(&yaml);
        text_free(&briefing);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blanks_are_filled),
        cmocka_unit_test(a_word_keeps_its_draw_and_further_draws_differ),
        cmocka_unit_test(a_bad_blank_is_refused_at_its_place),
        cmocka_unit_test(dials_close_in_from_coarse_to_fine),
        cmocka_unit_test(the_compass_words_are_true_however_the_table_is_turned),
        cmocka_unit_test(every_shipped_mission_and_twist_loads_and_tells_its_goal),
        cmocka_unit_test(a_wrapped_briefing_reads_back_the_same),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
