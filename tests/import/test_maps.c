// Maps from other programs, in small files written for these tests.
#include "base/memory.h"
#include "files/shipped.h"
#include "support/program.h"
#include "support/umpiring.h"
#include "table/sight.h"

static Arena arena;

static const char *vtt(const char *rest) {
    return scratch_file("map.dd2vtt",
                        arena_format(&arena,
                                     "{\"resolution\": {\"map_origin\": {\"x\": 2, \"y\": 1}, "
                                     "\"map_size\": {\"x\": 10, \"y\": 8}}%s}",
                                     rest));
}

static const char *tiled(const char *layers) {
    return scratch_file(
        "map.tmx",
        arena_format(&arena, "<map width='10' height='10' tilewidth='10' tileheight='20'>%s</map>",
                     layers));
}

static const char *imported(const char *path, const char *part) {
    return json_at(json_line(run("import %s --json", path), 0), part);
}

#define XY(x, y) "{\"x\": " #x ", \"y\": " #y "}"

TEST(a_vtt_map_is_moved_by_its_origin_clipped_and_scaled) {
    const char *path =
        vtt(", \"line_of_sight\": [[" XY(0, 2) "," XY(5, 2) "," XY(5, -3) "," XY(7, -3) "," XY(
            7, 4) "], [" XY(4, 4) "," XY(4,
                                         4) "], [" XY(50,
                                                      50) "," XY(60,
                                                                 50) "]],"
                                                                     "\"portals\": [{\"bounds\": "
                                                                     "[" XY(3, 2) "," XY(
                                                                         4,
                                                                         2) "], \"closed\": "
                                                                            "true}, {\"bounds\": "
                                                                            "[" XY(30, 2) "," XY(
                                                                                31, 2) "]"
                                                                                       "}"
                                                                                       "]");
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

TEST(an_outline_that_misses_by_a_hair_lets_no_sight_through) {
    const char *path = vtt(", \"objects_line_of_sight\": [[" XY(6, 4.02) "," XY(6, 6) "," XY(
        9, 6) "," XY(9, 2) "," XY(6, 2) "," XY(6, 3.98) "]]");
    Sitting *game = sit_down(run("import %s", path).out);
    const Table *table = &game->game->table;
    assert_false(sight_between(table, eye_at(table, (Point){100, 300}, 0, EYE_STANDING),
                               eye_at(table, (Point){500, 300}, 0, EYE_STANDING))
                     .clear);
    stand_up(game);
}

TEST(a_map_with_no_walls_keeps_its_picture_and_can_be_played) {
    const char *yaml = run("import %s", vtt(", \"image\": \"UklGRg==\"")).out;
    assert_contains(yaml, "data:image/webp;base64,UklGRg==");
    assert_string_equal(faults_of(yaml), "");
    assert_contains(faults_of(yaml, "backdrop.picture=http://example.com/map.png"),
                    "must be a data: address");
}

TEST(tiled_objects_are_turned_offset_and_given_kinds) {
    const char *path =
        tiled("<group offsetx='10'><objectgroup name='Woods' offsety='20'>"
              "<object name='A' x='40' y='0' width='40' height='20' rotation='90'/>"
              "<object name='A' class='Wall' x='0' y='0'><polyline points='0,0 30,40'/></object>"
              "<object type='lava' x='0' y='0' width='20' height='40'><ellipse/></object>"
              "<object type='door' x='0' y='60' width='20' height='4'/>"
              "<object type='road' x='0' y='100'><polyline points='0,0 30,0'/></object>"
              "</objectgroup></group>");
    assert_string_equal(imported(path, "terrain.0"),
                        "{\"name\":\"A\",\"kind\":\"wood\",\"points\":[[5,1],[5,3],[3,3],[3,1]]}");
    assert_string_equal(imported(path, "terrain.1"),
                        "{\"name\":\"A 2\",\"kind\":\"wall\",\"points\":[[1,1],[4,3]]}");
    assert_string_equal(imported(path, "terrain.2.kind"), "\"area\"");
    assert_string_equal(imported(path, "terrain.2.points.6"), "[2,3]");
    assert_string_equal(imported(path, "terrain.3.points"), "[[3,4.1],[1,4.1]]");
    assert_string_equal(imported(path, "terrain.4.width"), "1");
    Ran ran = run("import %s", path);
    assert_contains(ran.errors, "'lava' is no kind of terrain in sangin");
    assert_int_equal(run("check %s", scratch_file("map.yaml", ran.out)).status, 0);
}

TEST(a_template_gives_its_shape_and_a_missing_one_is_named) {
    const char *template =
        scratch_file("hut.tj", "{\"object\": {\"type\": \"building\", \"polygon\": [" XY(
                                   0, 0) "," XY(20, 0) "," XY(0, 20) "]}}");
    const char *path = scratch_file(
        "map.tmj",
        arena_format(
            &arena,
            "{\"width\": 5, \"height\": 5, \"tilewidth\": 10, \"tileheight\": 10, \"layers\": "
            "[{\"objects\": ["
            "{\"template\": \"%s\", \"x\": 10, \"y\": 10}, {\"template\": \"gone.tj\"}]}]}",
            strrchr(template, '/') + 1));
    assert_string_equal(imported(path, "terrain"),
                        "[{\"kind\":\"building\",\"points\":[[1,1],[3,1],[1,3]]}]");
    assert_contains(run("import %s", path).errors, "the template 'gone.tj' is missing");
}

TEST(what_is_no_map_is_refused_with_the_place) {
    const char *cases[][2] = {
        {"{\n  \"resolution\": ]", ":2:"},
        {"[1]", "this is no map"},
        {"{\"resolution\": {\"map_size\": " XY(601, 5) "}}", "from 1 to 600"},
        {"<map width='5' height='5' tilewidth='0' tileheight='0'/>", "at least 1"},
        {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "entities"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Ran ran = run("import %s", scratch_file("map.json", cases[i][0]));
        assert_int_equal(ran.status, 2);
        assert_contains(ran.errors, cases[i][1]);
    }
}

TEST(a_bare_map_can_be_played_under_every_rule_set) {
    for (const RuleSet *const *set = rule_sets; *set; set++) {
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
        cmocka_unit_test(an_outline_that_misses_by_a_hair_lets_no_sight_through),
        cmocka_unit_test(a_map_with_no_walls_keeps_its_picture_and_can_be_played),
        cmocka_unit_test(tiled_objects_are_turned_offset_and_given_kinds),
        cmocka_unit_test(a_template_gives_its_shape_and_a_missing_one_is_named),
        cmocka_unit_test(what_is_no_map_is_refused_with_the_place),
        cmocka_unit_test(a_bare_map_can_be_played_under_every_rule_set),
        cmocka_unit_test(those_with_no_place_start_in_their_sides_zone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
