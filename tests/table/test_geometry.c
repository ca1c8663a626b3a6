#include "dice/random.h"
#include "support/testing.h"
#include "table/terrain.h"

#include <stdlib.h>

static Point any_point(Random *random, Length side) {
    return (Point){random_below(random, side), random_below(random, side)};
}

TEST(distances_round_up) {
    assert_int_equal(distance_between((Point){0, 0}, (Point){300, 400}), 500);
    assert_int_equal(distance_between((Point){0, 0}, (Point){100, 100}), 142);
    assert_int_equal(segment_distance((Point){0, 0}, (Point){400, 0}, (Point){100, 70}), 70);
    assert_int_equal(segment_distance((Point){0, 0}, (Point){400, 0}, (Point){700, 400}), 500);
}

TEST(a_step_is_never_too_long_and_a_whole_one_arrives) {
    Random random = {.seed = 1};
    for (int i = 0; i < 5000; i++) {
        Point from = any_point(&random, i % 2 ? 5 : LONGEST_TABLE_SIDE);
        Point to = any_point(&random, i % 2 ? 5 : LONGEST_TABLE_SIDE);
        Length length = random_between(&random, -2000, 2000);
        Length gone = distance_between(from, point_along(from, to, length));
        assert_true(point_equal(from, to) ? gone == 0 : gone >= abs(length) - 2);
        assert_true(gone <= abs(length));
        assert_true(point_equal(point_along(from, to, distance_between(from, to)), to));
    }
}

TEST(bearings_come_back) {
    Point from = {500, 500};
    assert_true(point_equal(point_on_bearing(from, 0, 100), (Point){500, 400}));
    assert_true(point_equal(point_on_bearing(from, 90, 100), (Point){600, 500}));
    for (Bearing bearing = 0; bearing < 360; bearing++) {
        assert_int_equal(bearing_between(from, point_on_bearing(from, bearing, 1000)), bearing);
    }
    assert_int_equal(bearing_difference(350, 10), 20);
}

TEST(arcs_and_rectangles_include_their_sides) {
    Point centre = {0, 0};
    assert_true(point_in_arc((Point){100, -100}, centre, 0, 45));
    assert_false(point_in_arc((Point){101, -100}, centre, 0, 45));
    assert_false(point_in_arc((Point){0, 100}, centre, 0, 0));
    assert_true(point_in_arc((Point){100, 100}, centre, 0, 135));
    assert_false(point_in_arc((Point){99, 100}, centre, 0, 135));
    assert_true(point_in_rectangle((Point){750, 500}, centre, 90, 1500, 1000));
    assert_false(point_in_rectangle((Point){500, 750}, centre, 90, 1500, 1000));
    assert_true(point_in_rectangle((Point){500, -500}, centre, 45, 1500, 100));
}

TEST(an_approach_agrees_with_walking_step_by_step) {
    Point corners[] = {{300, 300}, {700, 350}, {500, 500}, {650, 700}, {300, 650}};
    Feature wood = {.closed = true, .points = {5, corners}, .box = {{300, 300}, {700, 700}}};
    Random random = {.seed = 2};
    for (int i = 0; i < 1000; i++) {
        Point from = any_point(&random, 1000);
        Point to = any_point(&random, 1000);
        Length margin = i % 3 * 60;
        Length found = feature_approach(&wood, from, to, margin);
        Length clear = found == NONE ? distance_between(from, to) : found - 6;
        for (Length gone = 0; gone < clear; gone += 3) {
            Point at = point_along(from, to, gone);
            Length to_edge = distance_between(at, feature_nearest_on_boundary(&wood, at));
            assert_true((feature_holds(&wood, at) ? -to_edge : to_edge) >= margin - 3);
        }
        if (found != NONE) {
            assert_true(feature_distance(&wood, point_along(from, to, found)) <= margin + 2);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_round_up),
        cmocka_unit_test(a_step_is_never_too_long_and_a_whole_one_arrives),
        cmocka_unit_test(bearings_come_back),
        cmocka_unit_test(arcs_and_rectangles_include_their_sides),
        cmocka_unit_test(an_approach_agrees_with_walking_step_by_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
