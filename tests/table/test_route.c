#include "layout.h"
#include "support/testing.h"

#include <stdlib.h>

static const Mover *men_on(const char *features) {
    return mover_for(lay_out(features), men_plan());
}

TEST(a_walk_reports_what_it_goes_through_and_over) {
    const Mover *men = men_on("wood 10,0 14,0 14,20 10,20\nwall 20,0 20,20\nfence 25,0 25,20");
    Walk walk = walk_straight(men, inches(0, 5), inches(30, 5));
    assert_true(walk.arrived && !walk.blocked);
    assert_int_equal(walk.length, 30 * INCH);
    assert_int_equal(walk.cost, (30 + 4 + 2 + 1) * INCH);
    assert_int_equal(walk.worst_kind, WOOD);
    assert_true(walk_met(&walk, FENCE) && !walk_met(&walk, JUNGLE));
    assert_int_equal(walk.crossings.count, 2);
    assert_int_equal(walk.crossings.at[0].feature, 1);
    assert_in_range(walk.crossings.at[0].along, 1999, 2000);
    assert_point(walk.crossings.at[0].before, 19.9, 5);
    assert_point(walk.crossings.at[0].after, 20.1, 5);
}

TEST(a_walk_stops_short_of_what_blocks_it_and_at_the_edge) {
    const Mover *men = men_on("high 10,0 10,20\nriver 20,20 24,20 24,40 20,40");
    Walk walk = walk_straight(men, inches(0, 5), inches(30, 5));
    assert_true(walk.blocked && !walk.arrived);
    assert_int_equal(walk.blocker, 0);
    assert_in_range(walk.end.x, 990, 999);
    assert_int_equal(walk_straight(men, inches(0, 30), inches(20, 30)).blocker, 1);
    assert_true(walk_straight(men, inches(22, 30), inches(30, 30)).arrived);
    walk = walk_straight(men, inches(40, 40), inches(56, 44));
    assert_false(walk.arrived || walk.blocked);
    assert_point(walk.end, 48, 42);
    Route route = route_straight(men, inches(0, 5), inches(30, 5));
    assert_false(route.arrives);
    assert_true(route_advance(men, &route, NO_LIMIT).blocked);
}

TEST(a_route_is_walked_by_length_or_by_cost) {
    const Mover *men = men_on("wood 4,0 8,0 8,48 4,48\nwall 10,0 10,48");
    Route route = route_find(men, inches(0, 5), inches(20, 5));
    assert_int_equal(route.cost, 26 * INCH);
    assert_point(route_advance(men, &route, 6 * INCH).end, 6, 5);
    assert_point(route_spend(men, &route, 6 * INCH).end, 5, 5);
    Walk short_of_wall = route_spend(men, &route, 15 * INCH);
    assert_in_range(short_of_wall.end.x, 990, 999);
    assert_false(short_of_wall.blocked);
    assert_int_equal(short_of_wall.crossings.count, 0);
    assert_point(route_spend(men, &route, 17 * INCH).end, 11, 5);
    assert_true(route_spend(men, &route, route.cost).arrived);
    assert_point(route_advance(men, &route, 0).end, 0, 5);
}

TEST(a_route_climbs_a_wall_only_when_that_is_cheaper) {
    const Mover *men = men_on("wall 20,10 20,40");
    assert_int_equal(route_find(men, inches(15, 25), inches(25, 25)).points.count, 2);
    Route round = route_find(men, inches(15, 11), inches(25, 11));
    assert_int_equal(round.points.count, 3);
    assert_in_range(round.cost, 10 * INCH, 11 * INCH);
}

TEST(men_enter_by_the_door_and_vehicles_not_at_all) {
    const Table *table = lay_out("house at=20,20 size=8\ndoor at=24,20\nwindow at=16,20");
    const Mover *men = mover_for(table, men_plan());
    Route route = route_find(men, inches(5, 20), inches(18, 20));
    Walk walk = route_advance(men, &route, NO_LIMIT);
    assert_true(route.arrives && walk.arrived);
    assert_int_equal(walk.crossings.count, 1);
    assert_int_equal(walk.crossings.at[0].feature, 1);

    MoverPlan nimble = men_plan();
    nimble.uses_windows = true;
    walk = walk_straight(mover_for(table, nimble), inches(5, 20), inches(18, 20));
    assert_int_equal(walk.crossings.at[0].form, FORM_WINDOW);

    route = route_find(mover_for(table, vehicle_plan()), inches(5, 20), inches(18, 20));
    assert_false(route.arrives);
    assert_in_range(route.points.at[route.points.count - 1].x, 1590, 1599);
    assert_in_range(walk_indoors(table, inches(20, 20), inches(40, 20)).x, 2390, 2399);
    assert_point(walk_indoors(table, inches(20, 20), inches(22, 23)), 22, 23);
}

TEST(a_route_finds_the_bridge) {
    const Mover *men = men_on("river 24,-1 22,20 26,49 width=3\ntrail 20,41 30,42 width=1");
    Route route = route_find(men, inches(5, 5), inches(45, 5));
    assert_true(route.arrives);
    Walk walk = route_advance(men, &route, NO_LIMIT);
    assert_true(walk.arrived && walk_met(&walk, TRAIL) && !walk_met(&walk, RIVER));
    assert_in_range(route.length, 80 * INCH, 86 * INCH);
}

TEST(a_route_keeps_to_a_winding_trail_when_that_pays) {
    MoverPlan plan = {.going = {[JUNGLE] = {.rate = 400}}};
    const Mover *men =
        mover_for(lay_out("table ground=jungle\ntrail 0,5 15,20 25,8 35,25 48,20 width=2"), plan);
    Route route = route_find(men, inches(1, 6), inches(47, 20));
    assert_true(route.arrives);
    assert_in_range(route.cost, 55 * INCH, 68 * INCH);
}

TEST(a_blocked_hill_is_blocked_under_its_wood_too) {
    MoverPlan plan = {.going = {[HILL] = {.blocks = true}}};
    const Mover *carts = mover_for(lay_out("hill at=20,20 radius=5\nwood at=20,20 radius=8"), plan);
    assert_false(mover_can_stand(carts, inches(20, 20)));
    assert_int_equal(walk_straight(carts, inches(0, 20), inches(40, 20)).blocker, 0);
    assert_true(route_find(carts, inches(0, 20), inches(40, 20)).arrives);
}

// Judged from the features as they were written, with no help from the index.
static void assert_leg_is_legal(const Table *table, const MoverPlan *plan, Point from, Point to) {
    EACH (feature, table->features) {
        bool bars = feature->form == FORM_BUILDING || feature->kind == HIGH_WALL ||
                    (feature->form == FORM_WALL && plan->going[feature->kind].blocks);
        for (int i = 0; bars && i < feature_edge_count(feature); i++) {
            Point a = feature->points.at[i];
            Point b = feature_edge_end(feature, i);
            if (!segments_meet(from, to, a, b) || segment_distance(a, b, from) <= 2 ||
                segment_distance(a, b, to) <= 2 || segment_distance(from, to, a) <= 2 ||
                segment_distance(from, to, b) <= 2) {
                continue;
            }
            bool by_door = false;
            EACH (door, table->openings) {
                by_door = by_door ||
                          (door->form == FORM_DOOR && (segments_meet(from, to, door->a, door->b) ||
                                                       segment_distance(from, to, door->a) <= 2 ||
                                                       segment_distance(from, to, door->b) <= 2));
            }
            assert_true(by_door);
        }
    }
}

static void check_route(const Table *table, const MoverPlan *plan, const Mover *mover,
                        const Route *route, Random *random) {
    for (int i = 1; i < route->points.count; i++) {
        assert_leg_is_legal(table, plan, route->points.at[i - 1], route->points.at[i]);
    }
    Walk whole = route_advance(mover, route, NO_LIMIT);
    assert_true(whole.arrived);
    assert_int_equal(whole.length, route->length);
    assert_true(abs(whole.cost - route->cost) <= route->points.count);
    Length part = random_below(random, route->length + 1);
    Walk walk = route_advance(mover, route, part);
    assert_true(walk.length <= part && mover_can_stand(mover, walk.end));
    walk = route_spend(mover, route, part);
    assert_true(walk.cost <= part && mover_can_stand(mover, walk.end));
}

TEST(routes_never_cross_what_blocks_them) {
    Random random = {.seed = 5};
    int routes = 0;
    int arrivals = 0;
    for (int round = 0; round < 16; round++) {
        const Table *table = lay_out_at_random(&random, round < 14 ? 10 + 2 * round : 150);
        MoverPlan plan = round % 2 ? vehicle_plan() : men_plan();
        const Mover *mover = mover_for(table, plan);
        for (int i = 0; i < 200; i++) {
            Point from = any_point(&random, table);
            Point to = any_point(&random, table);
            if (mover_can_stand(mover, from)) {
                Route route = route_find(mover, from, to);
                check_route(table, &plan, mover, &route, &random);
                Walk straight = walk_straight(mover, from, to);
                assert_true(!straight.arrived || (route.arrives && route.cost <= straight.cost));
                routes += round < 14 && mover_can_stand(mover, to);
                arrivals += round < 14 && route.arrives;
            }
        }
    }
    assert_true(arrivals > routes * 95 / 100);
}

enum { SIDE = 97, STEP = INCH / 2 };

static Point lattice_point(int index) {
    return (Point){min_int(index % SIDE * STEP + 7, 4800), min_int(index / SIDE * STEP + 3, 4800)};
}

// The cost from the first point of a half-inch lattice to every other, by knight's and king's
// moves.
static void flood(const Mover *mover, int start, Length *costs) {
    static bool done[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        costs[i] = i == start ? 0 : NO_LIMIT;
        done[i] = false;
    }
    for (Length band = 0, waiting = 1; waiting > 0; band += STEP / 2) {
        for (int at = 0; at < SIDE * SIDE; at++) {
            if (done[at] || costs[at] > band) {
                continue;
            }
            done[at] = true;
            waiting--;
            for (int i = 0; i < 25; i++) {
                Point step = {at % SIDE + i % 5 - 2, at / SIDE + i / 5 - 2};
                int next = step.y * SIDE + step.x;
                if (i % 2 + i / 5 % 2 == 0 ||
                    !box_holds((Box){{0, 0}, {SIDE - 1, SIDE - 1}}, step) || done[next]) {
                    continue;
                }
                Walk walk = walk_straight(mover, lattice_point(at), lattice_point(next));
                if (walk.arrived) {
                    waiting += costs[next] == NO_LIMIT;
                    costs[next] = min_int(costs[next], costs[at] + walk.cost);
                }
            }
        }
    }
}

TEST(routes_cost_little_more_than_the_best_on_a_fine_lattice) {
    static Length costs[SIDE * SIDE];
    Random random = {.seed = 6};
    int64_t found = 0;
    int64_t best = 0;
    int missed = 0;
    for (int round = 0; round < 6; round++) {
        const Table *table = lay_out_at_random(&random, 30);
        const Mover *mover = mover_for(table, round % 2 ? vehicle_plan() : men_plan());
        int start = 0;
        do {
            start = random_below(&random, SIDE * SIDE);
        } while (!mover_can_stand(mover, lattice_point(start)));
        flood(mover, start, costs);
        for (int end = 0; end < SIDE * SIDE; end += 19) {
            Route route = route_find(mover, lattice_point(start), lattice_point(end));
            if (costs[end] != NO_LIMIT) {
                missed += !route.arrives;
                found += route.arrives ? route.cost : 0;
                best += route.arrives ? costs[end] : 0;
            }
        }
    }
    assert_in_range(missed, 0, 10);
    assert_in_range(found * 1000 / best, 950, 1030);
}

TEST(a_maze_too_large_to_chart_is_searched_a_part_at_a_time) {
    Text text = {0};
    text_add(&text, "table width=200 depth=200\n");
    for (int x = 2; x < 200; x += 2) {
        text_add(&text, "high %d,%d %d,%d\n", x, x % 4 ? -1 : 2, x, x % 4 ? 198 : 201);
    }
    const Mover *men = men_on(text_string(&text));
    text_free(&text);
    Point at = inches(1, 100);
    Point goal = inches(61, 100);
    for (int i = 0; i < 5; i++) {
        Route route = route_find(men, at, goal);
        at = route_advance(men, &route, NO_LIMIT).end;
    }
    assert_point(at, 61, 100);
}

TEST(a_heap_of_outlines_deeper_than_the_index_holds_is_still_walked) {
    Text text = {0};
    for (int i = 0; i < 600; i++) {
        text_add(&text, "%s at=24,24 size=20.%02d turn=%d\n", i % 2 ? "wood" : "scrub", i % 97,
                 i % 9);
    }
    text_add(&text, "river at=24,24 size=4\n");
    const Mover *men = men_on(text_string(&text));
    text_free(&text);
    assert_false(mover_can_stand(men, inches(24, 24)));
    assert_int_equal(walk_straight(men, inches(0, 24), inches(48, 24)).blocker, 600);
    assert_true(route_find(men, inches(0, 24), inches(48, 24)).arrives);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_reports_what_it_goes_through_and_over),
        cmocka_unit_test(a_walk_stops_short_of_what_blocks_it_and_at_the_edge),
        cmocka_unit_test(a_route_is_walked_by_length_or_by_cost),
        cmocka_unit_test(a_route_climbs_a_wall_only_when_that_is_cheaper),
        cmocka_unit_test(men_enter_by_the_door_and_vehicles_not_at_all),
        cmocka_unit_test(a_route_finds_the_bridge),
        cmocka_unit_test(a_route_keeps_to_a_winding_trail_when_that_pays),
        cmocka_unit_test(a_blocked_hill_is_blocked_under_its_wood_too),
        cmocka_unit_test(routes_never_cross_what_blocks_them),
        cmocka_unit_test(routes_cost_little_more_than_the_best_on_a_fine_lattice),
        cmocka_unit_test(a_maze_too_large_to_chart_is_searched_a_part_at_a_time),
        cmocka_unit_test(a_heap_of_outlines_deeper_than_the_index_holds_is_still_walked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
