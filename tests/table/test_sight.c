#include "layout.h"
#include "support/testing.h"

static const Table *table;

static Eye standing(double x, double y) {
    return eye_at(table, inches(x, y), 0, EYE_STANDING);
}

static Eye prone(double x, double y) {
    return eye_at(table, inches(x, y), 0, EYE_PRONE);
}

static Eye up(double x, double y, int level, Length height) {
    return eye_at(table, inches(x, y), level, height);
}

// Checks that the line is the same from both ends.
static Sight look(Eye looker, Eye target) {
    Sight sight = sight_between(table, looker, target);
    Sight back = sight_between(table, target, looker);
    assert_int_equal(sight.clear, back.clear);
    assert_int_equal(sight.blocker, back.blocker);
    return sight;
}

#define assert_seen(looker, target, cover_feature)             \
    do {                                                       \
        Sight sight_ = look(looker, target);                   \
        assert_true(sight_.clear);                             \
        assert_int_equal(sight_.cover.feature, cover_feature); \
    } while (0)

#define assert_hidden(looker, target, by)     \
    do {                                      \
        Sight sight_ = look(looker, target);  \
        assert_false(sight_.clear);           \
        assert_int_equal(sight_.blocker, by); \
    } while (0)

TEST(a_low_wall_covers_the_man_behind_it_and_not_his_target) {
    table = lay_out("wall 0,10 20,10");
    assert_seen(standing(5, 30), standing(5, 9.5), 0);
    assert_seen(standing(5, 9.5), standing(5, 30), NONE);
    assert_seen(standing(5, 5), standing(5, 30), 0);
    assert_seen(standing(5, 1), standing(5, 14), 0);
    assert_seen(standing(5, 9.5), standing(5, 10.5), 0);
    assert_seen(standing(5, 30), up(5, 9.5, 0, EYE_KNEELING), 0);
}

TEST(a_prone_man_behind_a_wall_is_seen_only_from_above) {
    table = lay_out("wall 0,10 20,10\nhouse at=5,40 size=4");
    assert_hidden(standing(5, 30), prone(5, 9.5), 0);
    assert_seen(up(5, 38.5, 1, EYE_PRONE), prone(5, 9.5), 0);
    assert_seen(up(5, 38.5, 1, EYE_STANDING), standing(5, 1), NONE);
}

TEST(a_high_wall_blocks_but_for_its_openings) {
    table = lay_out("high 0,10 40,10\ndoor at=5,10\nwindow at=15,10\ndoor at=25,10 solid=yes\n"
                    "fence 0,20 40,20");
    assert_hidden(standing(10, 5), standing(10, 12), 0);
    assert_seen(prone(5, 5), prone(5, 12), NONE);
    assert_seen(standing(15, 5), standing(15, 10.5), 0);
    assert_hidden(standing(15, 5), prone(15, 10.5), 0);
    assert_hidden(standing(25, 5), standing(25, 12), 3);
    assert_seen(prone(10, 15), prone(10, 25), 4);
}

TEST(only_the_best_cover_counts) {
    table = lay_out("wall 0,10 20,10\nwood at=5,13 size=4\nfence 0,16 20,16");
    assert_int_equal(look(standing(5, 0), standing(5, 17)).cover.rank, 2);
    assert_seen(standing(5, 0), standing(5, 12), 0);
    assert_seen(standing(5, 10.5), standing(5, 17), 2);
}

TEST(sight_ends_after_the_depth_of_an_area) {
    table = lay_out("jungle 10,0 20,0 20,20 10,20\nwood 10,30 13,30 13,40 10,40\n"
                    "jungle 15,30 20,30 20,40 15,40");
    assert_seen(standing(0, 5), standing(12, 5), 0);
    assert_hidden(standing(0, 5), standing(12.05, 5), 0);
    assert_seen(standing(11.5, 5), standing(0, 5), NONE);
    assert_seen(standing(14, 5), standing(16, 5), 0);
    assert_seen(standing(0, 35), standing(16, 35), 2);
    assert_hidden(standing(0, 35), standing(16.1, 35), 2);
}

TEST(a_trail_is_a_clear_lane_through_jungle) {
    table = lay_out("table ground=jungle\ntrail 0,10 48,10 width=2");
    assert_seen(standing(0, 10), standing(48, 10), NONE);
    assert_hidden(standing(5, 10), standing(5, 14), NONE);
    assert_int_equal(look(standing(5, 10), standing(5, 12)).cover.kind, JUNGLE);
}

TEST(low_growth_hides_only_those_who_lie_in_it) {
    table = lay_out("crops at=20,10 size=20\ntrench at=20,30 size=2");
    assert_seen(standing(0, 10), standing(28, 10), 0);
    assert_hidden(standing(0, 10), prone(28, 10), 0);
    assert_seen(standing(0, 30), standing(20, 30), 1);
    assert_seen(standing(0, 30), prone(22, 30), NONE);
}

TEST(a_building_with_no_windows_written_has_them_all_round) {
    table = lay_out("house at=20,20 size=10 storeys=2");
    assert_seen(standing(0, 17), standing(16, 17), 0);
    assert_seen(standing(16, 17), standing(0, 17), NONE);
    assert_hidden(standing(0, 17), standing(19, 17), 0);
    assert_hidden(standing(0, 17), prone(16, 17), 0);
    assert_seen(standing(0, 20), prone(24, 20), 0);
    assert_hidden(standing(0, 20), standing(40, 20), 0);
    assert_seen(standing(0, 17), up(16, 17, 1, EYE_KNEELING), 0);
    assert_seen(standing(16, 16), prone(24, 24), NONE);
    assert_hidden(standing(16, 16), up(16, 16, 1, EYE_STANDING), 0);
    assert_hidden(up(17, 16, 2, EYE_STANDING), up(16, 16, 1, EYE_STANDING), 0);
}

TEST(written_windows_are_the_only_ones) {
    table = lay_out("house at=20,20 size=10 storeys=2\nwindow at=15,17\ndoor at=20,25");
    assert_seen(standing(0, 17), standing(22, 17), 0);
    assert_seen(standing(0, 17), up(16, 17, 1, EYE_STANDING), 0);
    assert_hidden(standing(0, 22), standing(16, 22), 0);
}

TEST(a_roof_covers_against_those_below) {
    table = lay_out("house at=20,20 size=10\nhouse at=40,20 size=4 storeys=3");
    Sight sight = look(standing(5, 20), up(15.5, 20, 1, EYE_PRONE));
    assert_true(sight.clear && sight.cover.roof);
    assert_int_equal(sight.cover.rank, 3);
    assert_hidden(standing(10, 20), up(20, 20, 1, EYE_PRONE), 0);
    assert_seen(up(38.5, 20, 3, EYE_STANDING), up(20, 20, 1, EYE_PRONE), NONE);
    assert_seen(up(38.5, 20, 3, EYE_STANDING), standing(1, 20), NONE);
    assert_hidden(up(38.5, 20, 3, EYE_STANDING), standing(14, 20), 0);
    assert_int_equal(eye_storeys_above(up(40, 20, 3, EYE_PRONE), up(20, 20, 1, EYE_STANDING)), 2);
}

TEST(a_hill_hides_what_is_behind_it_and_not_who_is_on_it) {
    table = lay_out("hill at=20,20 radius=10\nhill at=20,20 radius=3\nhigh 20,36 20,38 30,38");
    assert_hidden(standing(0, 14), standing(40, 14), 0);
    assert_seen(standing(0, 20), prone(20, 20), 1);
    assert_hidden(standing(14, 20), standing(26, 20), 1);
    assert_seen(standing(20, 20), standing(14, 20), NONE);
    assert_int_equal(eye_storeys_above(standing(0, 0), standing(20, 20)), -1);
}

TEST(a_helicopter_sees_down_into_jungle_but_not_through_a_roof) {
    table = lay_out("table ground=jungle\nhouse at=20,20 size=8\ntrail at=40,40 size=10");
    assert_hidden(up(20, 20, 0, 20 * INCH), standing(21, 20), 0);
    assert_seen(up(5, 5, 0, 20 * INCH), standing(40, 40), NONE);
    assert_true(look(up(5, 5, 0, 20 * INCH), standing(8, 8)).clear);
    assert_int_equal(look(standing(40, 40), up(5, 5, 0, 20 * INCH)).cover.rank, 0);
}

TEST(no_line_slips_through_a_corner_or_a_joint) {
    table = lay_out("high 10,10 20,10\nhigh 20,10 20,20 15,25\nhigh 10,20 15,25\nhigh 10,10 10,20");
    static const double corners[][2] = {{10, 10}, {20, 10}, {20, 20}, {15, 25}, {10, 20}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        for (int x = 11; x < 20; x++) {
            for (int y = 11; y <= 20; y++) {
                Eye beyond = standing(2 * corners[i][0] - x, 2 * corners[i][1] - y);
                assert_false(look(standing(x, y), beyond).clear);
            }
        }
    }
}

TEST(a_line_along_a_wall_is_not_blocked_by_it) {
    table = lay_out("high 10,10 20,10\nhigh 30,10 30,20\nhigh 10,30 20,40");
    assert_seen(standing(5, 10), standing(25, 10), NONE);
    assert_seen(standing(30, 12), standing(30, 25), NONE);
    assert_seen(standing(5, 25), standing(25, 45), NONE);
}

TEST(walls_shelter_from_blasts) {
    table = lay_out("wall 0,10 20,10\ndoor at=15,10\nfence 0,20 20,20\nhouse at=30,30 size=6");
    assert_int_equal(wall_between(table, standing(5, 8), standing(5, 12)), 0);
    assert_int_equal(wall_between(table, standing(15, 8), standing(15, 12)), NONE);
    assert_int_equal(wall_between(table, standing(5, 18), standing(5, 22)), NONE);
    assert_int_equal(wall_between(table, standing(25, 28), standing(29, 28)), 3);
    assert_int_equal(wall_between(table, standing(25, 30), standing(29, 30)), NONE);
    assert_int_equal(wall_between(table, standing(29, 29), up(29, 29, 1, EYE_PRONE)), 3);
    assert_int_equal(wall_between(table, standing(25, 28), up(29, 28, 1, EYE_PRONE)), 3);
    assert_int_equal(wall_between(table, up(28, 28, 1, EYE_PRONE), up(31, 31, 1, EYE_PRONE)), NONE);
}

static Eye any_eye(Random *random) {
    static const Length heights[] = {EYE_PRONE, EYE_KNEELING, EYE_STANDING, 10 * INCH};
    Point at = any_point(random, table);
    int level = random_below(random, 4);
    return eye_at(table, at, level, heights[random_below(random, COUNT_OF(heights))]);
}

TEST(sight_is_the_same_from_both_ends) {
    Random random = {.seed = 4};
    int clear = 0;
    for (int round = 0; round < 20; round++) {
        table = lay_out_at_random(&random, 10 + 3 * round);
        for (int i = 0; i < 3000; i++) {
            Eye one = any_eye(&random);
            Eye other = any_eye(&random);
            Sight sight = look(one, other);
            clear += sight.clear;
            assert_int_equal(sight.cover.rank == 0, sight.cover.kind == NONE);
            assert_int_equal(wall_between(table, one, other), wall_between(table, other, one));
        }
    }
    assert_in_range(clear, 15000, 45000);
}

TEST(a_screen_stops_only_lines_that_a_trace_would) {
    Random random = {.seed = 5};
    int screened = 0;
    for (int round = 0; round < 10; round++) {
        table = lay_out_at_random(&random, 10 + 6 * round);
        Screens screens = {0};
        for (int i = 0; i < 2000; i++) {
            Eye one = any_eye(&random);
            Eye other = any_eye(&random);
            int most_cover = i % 2 ? INT_MAX : random_below(&random, 3);
            bool is_screened = sight_is_screened(table, &one, &other, most_cover, &screens);
            Sight sight =
                sight_through(table, &one, &other, most_cover, is_screened ? NULL : &screens);
            assert_false(is_screened && sight.clear);
            screened += is_screened;
        }
    }
    assert_true(screened > 2000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_low_wall_covers_the_man_behind_it_and_not_his_target),
        cmocka_unit_test(a_prone_man_behind_a_wall_is_seen_only_from_above),
        cmocka_unit_test(a_high_wall_blocks_but_for_its_openings),
        cmocka_unit_test(only_the_best_cover_counts),
        cmocka_unit_test(sight_ends_after_the_depth_of_an_area),
        cmocka_unit_test(a_trail_is_a_clear_lane_through_jungle),
        cmocka_unit_test(low_growth_hides_only_those_who_lie_in_it),
        cmocka_unit_test(a_building_with_no_windows_written_has_them_all_round),
        cmocka_unit_test(written_windows_are_the_only_ones),
        cmocka_unit_test(a_roof_covers_against_those_below),
        cmocka_unit_test(a_hill_hides_what_is_behind_it_and_not_who_is_on_it),
        cmocka_unit_test(a_helicopter_sees_down_into_jungle_but_not_through_a_roof),
        cmocka_unit_test(no_line_slips_through_a_corner_or_a_joint),
        cmocka_unit_test(a_line_along_a_wall_is_not_blocked_by_it),
        cmocka_unit_test(walls_shelter_from_blasts),
        cmocka_unit_test(sight_is_the_same_from_both_ends),
        cmocka_unit_test(a_screen_stops_only_lines_that_a_trace_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
