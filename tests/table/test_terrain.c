#include "layout.h"
#include "support/testing.h"
#include "table/trace.h"

#include <stdlib.h>

TEST(a_building_with_no_door_written_gets_one_in_each_side) {
    const Table *table = lay_out("house at=10,10 size=4,6\nhouse at=30,30 radius=2");
    assert_int_equal(table->openings.count, 4 + 1);
    assert_point(table->openings.at[0].a, 9.5, 7);
    assert_point(table->openings.at[0].b, 10.5, 7);
    assert_int_equal(table->openings.at[0].feature, NONE);
    assert_int_equal(table->openings.at[4].wall, 1);
}

TEST(an_opening_is_fitted_to_the_nearest_wall) {
    const Table *table =
        lay_out("house at=10,10 size=4\ndoor at=8.2,12.4 size=2\nwindow 9,8.2 10,8");
    assert_int_equal(table->openings.count, 2);
    assert_point(table->openings.at[0].a, 9, 8);
    assert_int_equal(table->openings.at[0].form, FORM_WINDOW);
    assert_point(table->openings.at[1].a, 10, 12);
    assert_point(table->openings.at[1].b, 8, 12);
    assert_true(table->features.at[0].has_windows);
}

TEST(a_door_keeps_its_width_inside_a_window) {
    const Table *table = lay_out("high 0,5 10,5\nwindow 2,5 8,5\ndoor 4,5 5,5");
    assert_int_equal(table->openings.count, 3);
    assert_int_equal(table->openings.at[1].form, FORM_DOOR);
    assert_point(table->openings.at[1].a, 4, 5);
    assert_point(table->openings.at[2].a, 5, 5);
    assert_point(table->openings.at[2].b, 8, 5);
}

TEST(a_door_may_fill_a_gap_between_walls) {
    const Table *table = lay_out("high 0,5 4,5\nhigh 5,5 9,5\ndoor 4,5 5,5");
    assert_int_equal(table->openings.count, 1);
    assert_int_equal(table->openings.at[0].wall, NONE);
}

TEST(faults_name_the_place_and_the_cause) {
    static const char *const cases[][2] = {
        {"wall 0,0 9,0\ndoor at=5,5", "layout:2:1: 'door 1' is on no wall"},
        {"wood at=5,5 size=4\nwindow 3,3 4,3", "layout:2:1: warning: 'window 1' is on no wall"},
        {"wall 0,5 9,5\ndoor 4,4 4,6", "is on no wall"},
        {"door 1,1 2,2 3,1", "needs either 2 different 'points'"},
        {"door at=1,1 radius=2", "needs either 2 different 'points'"},
        {"wood at=5,5 size=4 storeys=2", "'wood 1' is not a building"},
        {"house at=5,5 size=4 solid=no", "takes no 'solid'"},
        {"house at=5,5 size=4 height=0", "too low to stand in"},
        {"table ground=wall", "layout:1:1: the table's ground must be a kind of area"},
        {"table ground=scrob", "scrub"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(faults_of(cases[i][0]), cases[i][1]);
    }
}

TEST(a_heap_of_doors_on_a_heap_of_walls_is_refused) {
    Text text = {0};
    for (int i = 0; i < 700; i++) {
        text_add(&text, "wall 0,5 9,5\ndoor 4,5 5,5\n");
    }
    assert_contains(faults_of(text_string(&text)), "heaped on one another around 'door 572'");
    text_free(&text);
}

TEST(hills_stack_in_whatever_order_they_are_written) {
    const Table *table = lay_out("hill at=20,20 radius=3 height=2\nhill at=20,20 radius=9\n"
                                 "house at=26,20 size=2 storeys=2\nwood at=14,20 size=2");
    assert_int_equal(table_footing_at(table, inches(20, 20)).height, 3 * INCH);
    assert_int_equal(table_footing_at(table, inches(20, 26)).height, INCH);
    assert_int_equal(table_footing_at(table, inches(20, 40)).height, 0);
    assert_int_equal(table_footing_at(table, inches(14, 20)).kind, WOOD);
    assert_int_equal(table_footing_at(table, inches(14, 20)).hill, 1);
    assert_int_equal(table_top_level(table, inches(26, 20)), 2);
    assert_int_equal(eye_at(table, inches(26, 20), 9, EYE_PRONE).floor, 5 * INCH);
}

TEST(later_areas_lie_on_top_and_the_ground_beneath_all) {
    const Table *table = lay_out("table ground=scrub\nhouse at=5,10 size=2\n"
                                 "jungle 0,0 48,0 48,20 0,20\ntrail 0,10 48,10 width=2");
    assert_int_equal(table_footing_at(table, inches(5, 10)).kind, HOUSE);
    assert_int_equal(table_footing_at(table, inches(20, 10)).kind, TRAIL);
    assert_int_equal(table_footing_at(table, inches(48, 0)).kind, JUNGLE);
    assert_int_equal(table_footing_at(table, inches(20, 30)).kind, SCRUB);
    assert_int_equal(table_footing_at(table, inches(20, 30)).feature, NONE);
}

TEST(the_index_finds_the_same_outlines_as_a_search_of_them_all) {
    Random random = {.seed = 1};
    for (int round = 0; round < 12; round++) {
        const Table *table = lay_out_at_random(&random, 5 + 8 * round);
        for (int i = 0; i < 500; i++) {
            Point point = grid_clamp(table, any_point(&random, table));
            Layers layers;
            layers_at(table->grid, point, &layers);
            EACH (feature, table->features) {
                bool found = false;
                EACH (layer, layers) {
                    found = found || &table->features.at[layer->feature] == feature;
                }
                if (found != feature_holds(feature, point)) {
                    Point edge = feature_nearest_on_boundary(feature, point);
                    assert_true(points_within(point, edge, 2));
                }
            }
        }
    }
}

// The hair's breadth is made real here, by scaling everything up.
static bool crosses(const Segment *segment, Point from, Point to) {
    __extension__ typedef __int128 Wide;
    const Wide hair = 1 << 20;
    const Wide at[4][2] = {{segment->a.x * hair * hair, segment->a.y * hair * hair},
                           {segment->b.x * hair * hair, segment->b.y * hair * hair},
                           {from.x * hair * hair + hair, from.y * hair * hair + 1},
                           {to.x * hair * hair + hair, to.y * hair * hair + 1}};
    bool right[4];
    for (int i = 0; i < 4; i++) {
        const Wide *a = at[i < 2 ? 2 : 0];
        const Wide *b = at[i < 2 ? 3 : 1];
        right[i] = (b[0] - a[0]) * (at[i][1] - a[1]) > (b[1] - a[1]) * (at[i][0] - a[0]);
    }
    return right[0] != right[1] && right[2] != right[3];
}

static void check_trace(const Table *table, Point from, Point to) {
    int expected = 0;
    EACH (segment, table->grid->segments) {
        expected += crosses(segment, from, to);
    }
    Trace trace;
    trace_begin(&trace, table, from, to);
    Fraction fraction = 0;
    const Segment *before = NULL;
    while (trace_next(&trace)) {
        assert_true(crosses(trace.segment, from, to));
        assert_true(trace.fraction > fraction ||
                    (trace.fraction == fraction && (!before || trace.segment > before)));
        fraction = trace.fraction;
        before = trace.segment;
        expected--;
    }
    assert_int_equal(expected, 0);
    Footing end = table_footing_at(table, to);
    assert_memory_equal(&trace.footing, &end, sizeof end);
}

TEST(a_trace_meets_the_same_segments_as_a_search_of_them_all) {
    Random random = {.seed = 2};
    for (int round = 0; round < 12; round++) {
        const Table *table = lay_out_at_random(&random, 5 + 8 * round);
        for (int i = 0; i < 400; i++) {
            Point from = grid_clamp(table, any_point(&random, table));
            Point to = grid_clamp(table, any_point(&random, table));
            to.x = i % 8 == 0 ? from.x : to.x;
            to.y = i % 7 == 0 ? from.y : to.y;
            check_trace(table, from, to);
        }
    }
}

TEST(a_trace_keeps_its_order_through_a_crowded_cell) {
    Text text = {0};
    for (int i = 0; i < 70; i++) {
        text_add(&text, "fence 5.%02d,1 5.%02d,9\n", i * 37 % 50, i * 37 % 50);
    }
    const Table *table = lay_out(text_string(&text));
    text_free(&text);
    check_trace(table, inches(1, 2), inches(30, 8));
    check_trace(table, inches(5.3, 8), inches(0, 0));
}

TEST(a_trace_holds_to_the_corners_of_cells_on_the_largest_table) {
    Random random = {.seed = 3};
    Text text = {0};
    text_add(&text, "table width=600 depth=600\n");
    for (int i = 0; i < 200; i++) {
        text_add(&text, "fence %s", spell_point((Point){i % 14 * 4096, i / 14 * 4096}).text);
        text_add(&text, " %s\n", spell_point((Point){i * 5 % 15 * 4096, 61440}).text);
    }
    const Table *table = lay_out(text_string(&text));
    text_free(&text);
    for (int i = 0; i < 500; i++) {
        Point ends[2];
        for (int end = 0; end < 2; end++) {
            ends[end].x = random_below(&random, 15) * 4096 + random_below(&random, 2);
            ends[end].y = random_below(&random, 15) * 4096;
        }
        check_trace(table, ends[0], ends[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_building_with_no_door_written_gets_one_in_each_side),
        cmocka_unit_test(an_opening_is_fitted_to_the_nearest_wall),
        cmocka_unit_test(a_door_keeps_its_width_inside_a_window),
        cmocka_unit_test(a_door_may_fill_a_gap_between_walls),
        cmocka_unit_test(faults_name_the_place_and_the_cause),
        cmocka_unit_test(a_heap_of_doors_on_a_heap_of_walls_is_refused),
        cmocka_unit_test(hills_stack_in_whatever_order_they_are_written),
        cmocka_unit_test(later_areas_lie_on_top_and_the_ground_beneath_all),
        cmocka_unit_test(the_index_finds_the_same_outlines_as_a_search_of_them_all),
        cmocka_unit_test(a_trace_meets_the_same_segments_as_a_search_of_them_all),
        cmocka_unit_test(a_trace_keeps_its_order_through_a_crowded_cell),
        cmocka_unit_test(a_trace_holds_to_the_corners_of_cells_on_the_largest_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
