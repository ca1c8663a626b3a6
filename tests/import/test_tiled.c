// Tiled maps, which are read as Tiled draws them.
#include "base/text.h"
#include "import/importing.h"

static Arena arena;

#define XY(x, y) "{\"x\": " #x ", \"y\": " #y "}"

static const char *map_of(const char *attributes, const char *layers) {
    return scratch_file("map.tmx", arena_format(&arena, "<map %s>%s</map>", attributes, layers));
}

static const char *tiled(const char *layers) {
    return map_of("width='10' height='10' tilewidth='10' tileheight='20'", layers);
}

static const char *square_tiled(const char *layers) {
    return map_of("width='20' height='20' tilewidth='10' tileheight='10'", layers);
}

static const char *beside_the_map(const char *name, const char *text) {
    return strrchr(scratch_file(name, text), '/') + 1;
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

TEST(a_tile_object_has_its_tiles_class_alignment_size_and_offset) {
    const char *hut =
        "[{\"name\":\"hut\",\"kind\":\"building\",\"points\":[[5,5],[9,5],[9,9],[5,9]]}]";
    assert_string_equal(imported(SAMPLE("tile-alignment.tmx"), "terrain"), hut);
    assert_string_equal(imported(SAMPLE("tile-class.tmx"), "terrain"), hut);

    const char *set = beside_the_map(
        "props.tsx", "<tileset tilewidth='99' tileheight='99' objectalignment='center'>"
                     "<tileoffset x='5' y='0'/><tile id='2' class='wood'>"
                     "<image width='20' height='20'/><objectgroup><object type='wall' "
                     "width='5' height='5'/></objectgroup></tile></tileset>");
    const char *template = beside_the_map(
        "tree.tx", arena_format(&arena,
                                "<template><tileset firstgid='1' source='%s'/>"
                                "<object gid='3' width='40' height='40'/></template>",
                                set));
    const char *path =
        square_tiled(arena_format(&arena,
                                  "<tileset firstgid='1'><tile id='2' type='water'/></tileset>"
                                  "<tileset firstgid='10' source='%s'/><objectgroup>"
                                  "<object gid='2147483660' x='50' y='50'/>" // flipped
                                  "<object gid='12' type='rocks' x='50' y='50' rotation='90'/>"
                                  "<object template='%s' x='100' y='100'/></objectgroup>",
                                  set, template));
    assert_string_equal(imported(path, "terrain"),
                        "[{\"kind\":\"wood\",\"points\":[[4.5,4],[6.5,4],[6.5,6],[4.5,6]]},"
                        "{\"kind\":\"rocks\",\"points\":[[6,4.5],[6,6.5],[4,6.5],[4,4.5]]},"
                        "{\"kind\":\"wood\",\"points\":[[9,8],[13,8],[13,12],[9,12]]}]");
}

TEST(what_is_hidden_is_left_out_and_named) {
    assert_string_equal(imported(SAMPLE("hidden-layer.tmx"), "terrain.0.name"), "\"hut\"");
    assert_string_equal(imported(SAMPLE("hidden-layer.tmx"), "terrain.1"), "missing");
    assert_contains(run("import " SAMPLE("hidden-layer.tmx")).errors, "'Old idea' is hidden");
    const char *path = scratch_file(
        "map.tmj",
        "{\"width\": 9, \"height\": 9, \"tilewidth\": 1, \"tileheight\": 1, \"layers\": ["
        "{\"name\": \"Woods\", \"layers\": [{\"name\": \"North\", \"objects\": ["
        "{\"width\": 2, \"height\": 2}, {\"id\": 7, \"width\": 3, \"height\": 3, \"visible\": "
        "false}]}]},"
        "{\"name\": \"Old\", \"visible\": false, \"layers\": [{\"objects\": [{\"width\": 4, "
        "\"height\": 4}]}]},"
        "{\"name\": \"Grass\", \"type\": \"tilelayer\"}]}");
    assert_string_equal(imported(path, "terrain"),
                        "[{\"kind\":\"wood\",\"points\":[[0,0],[2,0],[2,2],[0,2]]}]");
    const char *errors = run("import %s", path).errors;
    assert_contains(errors, "the object '7' is hidden");
    assert_contains(errors, "the layer 'Old' is hidden");
    assert_contains(errors, "the layer 'Grass' is tiles");

    Text crowd = {0};
    text_add(&crowd, "<objectgroup>");
    for (int id = 0; id < 300; id++) {
        text_add(&crowd, "<object id='%d'/>", id);
    }
    text_add(&crowd, "</objectgroup><group name='Last' visible='0'/>");
    errors = run("import %s", tiled(text_finish(&crowd, &arena))).errors;
    assert_contains(errors, "in all, 300 such objects");
    assert_contains(errors, "the layer 'Last' is hidden");
}

TEST(an_infinite_map_grows_to_hold_its_objects) {
    const char *path = SAMPLE("infinite.tmx");
    assert_string_equal(imported(path, "table"), "{\"width\":38,\"depth\":20}");
    assert_string_equal(imported(path, "terrain.0.points"), "[[0,2],[4,2],[4,6],[0,6]]");
    assert_string_equal(imported(path, "terrain.1.points"), "[[34,2],[38,2],[38,6],[34,6]]");
}

TEST(a_capsule_has_round_ends_and_straight_sides) {
    const char *points = imported(
        square_tiled("<objectgroup name='water'><object x='10' y='10' width='80' height='20'>"
                     "<capsule/></object></objectgroup>"),
        "terrain.0.points");
    assert_contains(points, "[[9,2],");
    assert_contains(points, "[8.71,2.71]");
    assert_contains(points, "[8,3],[2,3]");
    assert_contains(points, "[2,1],[8,1]");
}

TEST(each_kind_of_grid_is_laid_out_as_tiled_lays_it_out) {
    const char *box =
        "<objectgroup name='wood'><object x='40' y='40' width='40' height='40'/></objectgroup>";
    const char *one_square = "[[1,1],[2,1],[2,2],[1,2]]";
    const char *cases[][3] = {
        {"orientation='hexagonal' staggeraxis='y' tilewidth='40' tileheight='48' "
         "hexsidelength='24'",
         "{\"width\":10.5,\"depth\":7.5}", one_square},
        {"orientation='hexagonal' staggeraxis='x' tilewidth='48' tileheight='40' "
         "hexsidelength='24'",
         "{\"width\":9.3,\"depth\":8.5}", one_square},
        {"orientation='staggered' staggeraxis='y' tilewidth='80' tileheight='40'",
         "{\"width\":10.5,\"depth\":4.5}", "[[0.5,1],[1,1],[1,2],[0.5,2]]"},
        {"orientation='isometric' tilewidth='80' tileheight='40'", "{\"width\":10,\"depth\":8}",
         one_square},
        {"orientation='oblique' skewx='20' tilewidth='40' tileheight='40'",
         "{\"width\":10,\"depth\":8}", one_square},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *path =
            map_of(arena_format(&arena, "width='10' height='8' %s", cases[i][0]), box);
        assert_string_equal(imported(path, "table"), cases[i][1]);
        assert_string_equal(imported(path, "terrain.0.points"), cases[i][2]);
    }
}

TEST(on_an_isometric_map_offsets_turns_and_tiles_are_on_the_screen) {
    const char *path = map_of(
        "orientation='isometric' width='10' height='10' tilewidth='80' tileheight='40'",
        "<objectgroup name='wall' offsetx='40' offsety='20'>"
        "<object x='160' y='160' rotation='90'><polyline points='0,0 40,40'/></object>"
        "<object type='building' gid='1' x='160' y='160' width='160' height='300'/></objectgroup>");
    assert_string_equal(imported(path, "terrain.0.points"), "[[5,4],[4.5,4.5]]");
    assert_string_equal(imported(path, "terrain.1.points"), "[[3,2],[5,2],[5,4],[3,4]]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiled_objects_are_turned_offset_and_given_kinds),
        cmocka_unit_test(a_template_gives_its_shape_and_a_missing_one_is_named),
        cmocka_unit_test(a_tile_object_has_its_tiles_class_alignment_size_and_offset),
        cmocka_unit_test(what_is_hidden_is_left_out_and_named),
        cmocka_unit_test(an_infinite_map_grows_to_hold_its_objects),
        cmocka_unit_test(a_capsule_has_round_ends_and_straight_sides),
        cmocka_unit_test(each_kind_of_grid_is_laid_out_as_tiled_lays_it_out),
        cmocka_unit_test(on_an_isometric_map_offsets_turns_and_tiles_are_on_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
