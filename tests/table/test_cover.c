#include "layout.h"
#include "support/testing.h"
#include "table/muster.h"

TEST(each_spot_gives_its_cover_against_someone_in_front) {
    static const char *const features[] = {"wall 20,20 28,20 30,26", "wood at=24,24 radius=5",
                                           "house at=24,24 size=6,4 turn=30 storeys=2"};
    int types = 0;
    for (int i = 0; i < COUNT_OF(features); i++) {
        const Table *table = lay_out(features[i]);
        for (int index = 0; index < spot_count(table); index++) {
            const Spot *spot = spot_at(table, index);
            Point threat =
                point_on_bearing(spot->at, spot->facing == NONE ? 0 : spot->facing, 1500);
            Eye eye = eye_at(table, spot->at, spot->level, EYE_KNEELING);
            Sight sight = sight_between(table, eye_at(table, threat, 0, EYE_STANDING), eye);
            assert_true(spot_faces(spot, threat) && spot_shields(spot, threat));
            assert_true(spot->facing == NONE || sight.cover.rank == spot->cover.rank);
            assert_true(spot->type == SPOT_WALL || cover_at(table, eye).rank == spot->cover.rank);
            types |= 1 << spot->type;
        }
    }
    assert_int_equal(types, 0xf);
    assert_int_equal(spot_count(lay_out("scrub at=5,5 size=4")), 0);
}

TEST(the_nearest_spots_are_those_that_a_search_of_them_all_finds) {
    Random random = {.seed = 7};
    const Table *table = lay_out_at_random(&random, 40);
    for (int i = 0; i < 300; i++) {
        Point at = any_point(&random, table);
        at.x += i % 10 == 0 ? 30 * INCH : 0;
        Length reach = random_below(&random, 20 * INCH);
        int most = random_between(&random, 1, MOST_SPOTS_FOUND);
        int found[MOST_SPOTS_FOUND];
        int count = spots_near(table, at, reach, found, most);
        int64_t last = 0;
        for (int nth = 0; nth < count; nth++) {
            assert_true(distance_squared(at, spot_at(table, found[nth])->at) >= last);
            last = distance_squared(at, spot_at(table, found[nth])->at);
        }
        int within = 0;
        int nearer = 0;
        for (int index = 0; index < spot_count(table); index++) {
            within += points_within(at, spot_at(table, index)->at, reach);
            nearer += distance_squared(at, spot_at(table, index)->at) < last;
        }
        assert_int_equal(count, min_int(within, most));
        assert_true(nearer < max_int(1, count));
    }
}

TEST(the_nearest_cover_is_on_the_safe_side_and_within_reach) {
    const Table *table = lay_out("wall 10,20 30,20\nwood at=21,32 size=4");
    const Mover *men = mover_for(table, men_plan());
    CoverSearch search = {.from = inches(21, 18), .reach = 12 * INCH, .threat = inches(21, 0)};
    assert_point(spot_at(table, cover_nearest(men, &search, NULL))->at, 21, 19.6);
    search.threatened = true;
    Route route;
    Point behind = spot_at(table, cover_nearest(men, &search, &route))->at;
    assert_point(behind, 21, 20.4);
    assert_int_equal(route.length, 240);
    search.taken = &behind;
    search.taken_count = 1;
    assert_int_equal(
        distance_between(spot_at(table, cover_nearest(men, &search, NULL))->at, behind), 200);
    search = (CoverSearch){behind, 12 * INCH, .retiring = true, .threat = inches(21, 0),
                           .at_least = 1010};
    assert_int_equal(spot_at(table, cover_nearest(men, &search, NULL))->cover.kind, WOOD);
    search.reach = 10 * INCH;
    assert_int_equal(cover_nearest(men, &search, NULL), NONE);
}

TEST(cover_that_cannot_be_reached_is_passed_over) {
    const Table *table =
        lay_out("river 0,20 48,20 width=2\nwood at=20,24 size=4\nwood at=20,6 size=4");
    CoverSearch search = {.from = inches(20, 18), .reach = 12 * INCH};
    int spot = cover_nearest(mover_for(table, men_plan()), &search, NULL);
    assert_int_equal(spot_at(table, spot)->cover.feature, 2);
}

TEST(figures_muster_apart_and_on_one_side_of_a_wall) {
    const Table *table = lay_out("wall 0,10 48,10\nriver at=3,8 size=2");
    const Mover *men = mover_for(table, men_plan());
    Point taken = inches(1, 8);
    Muster muster = {inches(1, 9), INCH, 30, &taken, 1};
    Point places[12];
    assert_int_equal(muster_places(men, &muster, places, COUNT_OF(places)), COUNT_OF(places));
    assert_point(places[0], 1, 9);
    for (int i = 0; i < COUNT_OF(places); i++) {
        assert_true(mover_can_stand(men, places[i]) && places[i].y < 10 * INCH);
        assert_false(points_within(places[i], taken, 75));
        for (int other = 0; other < i; other++) {
            assert_false(points_within(places[i], places[other], 95));
        }
    }
}

TEST(a_muster_spills_out_of_a_small_house_and_owns_up_to_no_room) {
    const Table *table = lay_out("house at=20,20 size=2");
    Muster muster = {.centre = inches(20, 20), .spacing = INCH};
    Point places[20];
    assert_int_equal(muster_places(mover_for(table, men_plan()), &muster, places, 20), 20);
    assert_int_equal(table_footing_at(table, places[4]).building, 0);
    table = lay_out("table ground=river");
    assert_int_equal(muster_places(mover_for(table, men_plan()), &muster, places, 20), 0);
    assert_point(places[19], 20, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_spot_gives_its_cover_against_someone_in_front),
        cmocka_unit_test(the_nearest_spots_are_those_that_a_search_of_them_all_finds),
        cmocka_unit_test(the_nearest_cover_is_on_the_safe_side_and_within_reach),
        cmocka_unit_test(cover_that_cannot_be_reached_is_passed_over),
        cmocka_unit_test(figures_muster_apart_and_on_one_side_of_a_wall),
        cmocka_unit_test(a_muster_spills_out_of_a_small_house_and_owns_up_to_no_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
