// Universal VTT maps, and what all maps share.
#include "base/memory.h"
#include "dice/random.h"
#include "files/shipped.h"
#include "import/importing.h"
#include "support/umpiring.h"
#include "table/sight.h"

#include <stdlib.h>

static Arena arena;

static const char *vtt(const char *rest) {
    return scratch_file("map.dd2vtt",
                        arena_format(&arena,
                                     "{\"resolution\": {\"map_origin\": {\"x\": 2, \"y\": 1}, "
                                     "\"map_size\": {\"x\": 10, \"y\": 8}}%s}",
                                     rest));
}

// "0,2 5,2; 4,4 4,6" is two lines.
static void add_lines(Text *out, const char *lines, const char *before, const char *after) {
    for (const char *c = lines; *c; c += *c == ';') {
        text_separate(out, ",");
        text_add(out, "%s[", before);
        for (const char *comma = ""; *c && *c != ';'; comma = ",") {
            char *end;
            double x = strtod(c, &end);
            text_add(out, "%s{\"x\": %f, \"y\": %f}", comma, x, strtod(end + 1, &end));
            c = end;
        }
        text_add(out, "]%s", after);
    }
}

static const char *drawn(const char *walls, const char *shut, const char *open) {
    Text lines = {0};
    Text portals = {0};
    add_lines(&lines, walls, "", "");
    add_lines(&portals, shut, "{\"closed\": true, \"bounds\": ", "}");
    add_lines(&portals, open, "{\"closed\": false, \"bounds\": ", "}");
    return vtt(arena_format(&arena, ", \"line_of_sight\": [%s], \"portals\": [%s]",
                            text_finish(&lines, &arena), text_finish(&portals, &arena)));
}

static bool is_clear(const Sitting *game, Point from, Point to, Length height) {
    const Table *table = &game->game->table;
    return sight_between(table, eye_at(table, from, 0, height), eye_at(table, to, 0, height)).clear;
}

static bool sees(const char *path, const char *options, Point from, Point to, Length height) {
    Sitting *game = set_table(run("import %s %s", path, options).out);
    bool clear = is_clear(game, from, to, height);
    stand_up(game);
    return clear;
}

TEST(a_vtt_map_is_moved_by_its_origin_clipped_and_scaled) {
    const char *path = drawn("0,2 5,2 5,-3 7,-3 7,4; 4,4 4,4; 50,50 60,50", "3,2 4,2", "30,2 31,2");
    assert_string_equal(imported(path, "table"), "{\"width\":10,\"depth\":8}");
    assert_string_equal(imported(path, "terrain.0.points"), "[[0,1],[3,1],[3,0]]");
    assert_string_equal(imported(path, "terrain.1.points"), "[[5,0],[5,3]]");
    assert_string_equal(imported(path, "terrain.2"),
                        "{\"kind\":\"door\",\"points\":[[1,1],[2,1]],\"solid\":true}");
    assert_string_equal(imported(path, "terrain.3"), "missing");
    assert_contains(run("import %s", path).errors, "2 shapes are off the map");
    assert_string_equal(
        json_at(json_line(run("import %s --scale 1.5 --json", path), 0), "terrain.1.points"),
        "[[7.5,0],[7.5,4.5]]");
}

TEST(walls_and_shut_doors_block_sight_under_every_rule_set_that_has_it) {
    const char *door = drawn("2,5 6.47,5; 7.53,5 12,5", "6.5,5 7.5,5", "");
    const char *const options[] = {"--rules sangin", "--rules jungle", "--rules vietnam"};
    for (int i = 0; i < COUNT_OF(options); i++) {
        assert_false(sees(SAMPLE("wall-gap.dd2vtt"), options[i], (Point){1000, 500},
                          (Point){1000, 1500}, EYE_STANDING));
        for (Length x = 449; x <= 500; x += 51) {
            assert_false(sees(door, options[i], (Point){x, 100}, (Point){x, 700}, EYE_STANDING));
        }
    }
    assert_contains(run("import %s --rules popup", door).errors, "popup has no lines of sight");
}

TEST(only_a_gap_that_was_not_meant_is_closed) {
    const struct {
        const char *walls;
        bool is_open;
    } cases[] = {
        {"6,4.02 6,6 9,6 9,2 6,2 6,3.98", false},     // an outline
        {"6,2 6,3.98; 6,4.02 6,6", false},            // end to end
        {"6,2 6,3.98; 5,4.02 9,4.02", false},         // an end short of another wall
        {"6,2 6,3.98; 6,2 9,2 9,4.02 5,4.02", false}, // and of one that it is joined to
        {"6,3.98 6,2 9,2 9,4.02 5,4.02", false},      // and of itself
        {"5,3 6,3.98; 7,3 6,3.98; 5,5 6,4.02; 7,5 6,4.02", false}, // two corners
        {"6,2 6,3.85; 6,4.15 6,6", true},                          // a loophole
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(sees(drawn(cases[i].walls, "", ""), "", (Point){100, 300},
                              (Point){550, 300}, EYE_STANDING),
                         cases[i].is_open);
    }
}

// Each wall of a triangle stops just short of the next, which runs on past it.
TEST(no_sight_leaves_a_room_of_slanting_walls_that_nearly_meet) {
    Random random = {15};
    for (int room = 0; room < 30; room++) {
        Point corners[] = {{200, 200}, {800, 200}, {500, 600}};
        for (int i = 0; i < 3; i++) {
            corners[i].x += random_between(&random, -80, 80);
            corners[i].y += random_between(&random, -80, 80);
        }
        Text walls = {0};
        for (int i = 0; i < 3; i++) {
            Point a = corners[i];
            Point b = corners[(i + 1) % 3];
            double share = 1 - random_between(&random, 0, 500) / 100.0 / distance_between(a, b);
            text_separate(&walls, ";");
            text_add(&walls, "%f,%f %f,%f", 2 + (a.x - (b.x - a.x) * 0.1) / INCH,
                     1 + (a.y - (b.y - a.y) * 0.1) / INCH, 2 + (a.x + (b.x - a.x) * share) / INCH,
                     1 + (a.y + (b.y - a.y) * share) / INCH);
        }
        Sitting *game = set_table(run("import %s", drawn(text_finish(&walls, &arena), "", "")).out);
        Point middle = {500, 340};
        for (int i = 0; i < 3 * 21 * 21; i++) {
            Point by = {corners[i % 3].x + i / 3 % 21 - 10, corners[i % 3].y + i / 63 - 10};
            Point beyond = point_along(middle, by, distance_between(middle, by) + 90);
            assert_false(is_clear(game, middle, beyond, EYE_STANDING));
        }
        stand_up(game);
    }
}

TEST(portals_that_may_be_windows_are_listed_and_chosen) {
    const char *sample = SAMPLE("window.dd2vtt");
    assert_contains(run("import %s", sample).errors, "are taken for doors: 1 at 10,10. Choose");
    Point from = {1000, 500};
    Point to = {1000, 1500};
    assert_true(sees(sample, "--portals door", from, to, EYE_PRONE));
    assert_false(sees(sample, "--portals window", from, to, EYE_PRONE));
    assert_true(sees(sample, "--portals window", from, to, EYE_STANDING));

    const char *path = drawn("2,5 12,5", "3,5 4,5", "50,5 51,5; 5,5 6,5; 7,5 8,5; 9,5 10,5");
    Ran ran = run("import %s --portals 2=door --portals window --json", path);
    assert_lacks(ran.errors, "portals");
    assert_string_equal(json_at(json_line(ran, 0), "portals"),
                        "[{\"number\":1,\"at\":[3.5,4],\"form\":\"window\"},"
                        "{\"number\":2,\"at\":[5.5,4],\"form\":\"door\"},"
                        "{\"number\":3,\"at\":[7.5,4],\"form\":\"window\"}]");
    assert_string_equal(json_at(json_line(ran, 0), "terrain.1.solid"), "true");
    assert_contains(run("import %s --portals 1=window,3=door", path).errors, "doors: 2 at 5.5,4. ");
    assert_contains(run("import %s --portals 4=window", path).errors, "of which 3 may be");
    assert_int_equal(run("import %s --portals hatch", path).status, 2);
}

TEST(a_map_with_no_walls_keeps_its_picture_and_can_be_played) {
    const char *yaml = run("import %s", vtt(", \"image\": \"UklGRg==\"")).out;
    assert_contains(yaml, "data:image/webp;base64,UklGRg==");
    assert_string_equal(faults_of(yaml), "");
    assert_contains(faults_of(yaml, "backdrop.picture=http://example.com/map.png"),
                    "must be a data: address");
}

TEST(what_is_no_map_is_refused_with_the_place) {
    const char *cases[][2] = {
        {"{\n  \"resolution\": ]", ":2:"},
        {"[1]", "this is no map"},
        {"{\"resolution\": {\"map_size\": {\"x\": 601, \"y\": 5}}}", "from 1 to 600"},
        {"<map width='5' height='5' tilewidth='0' tileheight='0'/>", "at least 1"},
        {"<map tilewidth='1' tileheight='1' orientation='spiral'/>", "'spiral'"},
        {"<map name='caf\xE9'/>", "--encoding"},
        {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "entities"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Ran ran = run("import %s", scratch_file("map.json", cases[i][0]));
        assert_int_equal(ran.status, 2);
        assert_contains(ran.errors, cases[i][1]);
    }
}

TEST(a_bare_map_can_be_played_under_every_rule_set) {
    for (const RuleSet *const *set = rule_sets(); *set; set++) {
        const char *yaml = run("import %s --rules %s", vtt(""), (*set)->id).out;
        Ran ran = run("simulate %s --games 2 --seed 1", scratch_file("bare.yaml", yaml));
        assert_string_equal(ran.errors, "");
        assert_int_equal(ran.status, 0);
    }
}

TEST(those_with_no_place_start_in_their_sides_zone) {
    Sitting *game = sit_down(run("import %s", vtt("")).out, "sides.Blue.zone=[[2, 5], [8, 7]]");
    assert_at(game, "Blue rifleman", 500, 600);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vtt_map_is_moved_by_its_origin_clipped_and_scaled),
        cmocka_unit_test(walls_and_shut_doors_block_sight_under_every_rule_set_that_has_it),
        cmocka_unit_test(only_a_gap_that_was_not_meant_is_closed),
        cmocka_unit_test(no_sight_leaves_a_room_of_slanting_walls_that_nearly_meet),
        cmocka_unit_test(portals_that_may_be_windows_are_listed_and_chosen),
        cmocka_unit_test(a_map_with_no_walls_keeps_its_picture_and_can_be_played),
        cmocka_unit_test(what_is_no_map_is_refused_with_the_place),
        cmocka_unit_test(a_bare_map_can_be_played_under_every_rule_set),
        cmocka_unit_test(those_with_no_place_start_in_their_sides_zone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
