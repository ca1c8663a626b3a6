// Vehicles: riding, driving, cover, and being knocked out.
#include "range.h"

#include <string.h>

#define CAR "transport: [{name: Jackal, kind: patrol_car, at: [24, 40]}],"
#define RIDER(name, body) "{name: " name ", body: " #body ", aboard: Jackal},"
#define PICKUP "transport: [{name: Hilux, kind: pickup, at: [24, 10]}],"
#define RED_RIDER "{name: Xray, body: 11, aboard: Hilux},"

TEST(a_hit_on_a_vehicle_is_damage_less_armour_against_its_hull) {
    static const Worked cases[] = {
        {"sangin.vehicle vehicle=patrol_car skill=45 target_running", "45, 5 5 5 5 5 5 5 4, 5",
         "chance=45 outcome=hit damage=20 state=knocked_out"},
        {"sangin.vehicle vehicle=armoured_car skill=45", "65, 5 5 5 5 5 5 5 2, 5",
         "chance=65 damage=12 state=immobilised"},
        {"sangin.vehicle vehicle=pickup skill=50 weapon=assault_rifle", "9, 9 9, 5",
         "damage=9 state=runs"},
        {"sangin.vehicle vehicle=pickup skill=50 weapon=assault_rifle damaged=11", "9, 9 9, 5",
         "state=knocked_out"},
        {"sangin.vehicle vehicle=armoured_car skill=50 weapon=assault_rifle", "1, 1", "damage=0"},
        {"sangin.vehicle vehicle=pickup skill=50 damaged=10", "71", "damage=0 state=immobilised"},
        {"sangin.vehicle-blast vehicle=patrol_car blast=mine", "5 5 5 5 5 5 5, 7",
         "damage=14 state=immobilised"},
        {"sangin.vehicle-blast vehicle=pickup distance=3", "10, 1", "damage=5 state=runs"},
        {"sangin.blast distance=0 aboard=patrol_car", "7", "zone=kill damage=7"},
        {"sangin.blast distance=0 aboard=armoured_car", "", "damage=0"},
    };
    expect_worked(cases, COUNT_OF(cases));
}

TEST(one_man_drives_and_all_aboard_go_with_him) {
    Sitting *game = on_range(RIDER("Able", 20) RIDER("Baker", 19), .blue_keys = CAR);
    assert_contains(refusal(game, "run north"), "must 'dismount' first");
    assert_contains(order(game, "drive north"), "Able drives Jackal");
    assert_at(game, "Jackal", 2400, 3100);
    assert_at(game, "Baker", 2400, 3100);
    pass_to(game, "Baker");
    assert_contains(refusal(game, "drive north"), "Able is driving");
    assert_contains(refusal(game, "dismount"), "is moving");
    order(game, "spot Xray");
    assert_contains(order(game, "shoot Xray"), "-20 running");
    pass_to(game, "Able");
    order(game, "drive west");
    assert_contains(order(game, "stop"), "Able stops Jackal");
    order(game, "dismount south");
    assert_in_range(place_called(game, "Able").at.y, 3200, 3250);
    order(game, "drive east");
    assert_at(game, "Baker", 2400, 3100);
    stand_up(game);
}

TEST(a_vehicle_cannot_cross_a_wall_or_a_ditch) {
    const char *const barriers[] = {
        "{name: wall, kind: wall, points: [[0, 35], [48, 35]]}",
        "{name: ditch, kind: ditch, points: [[-1, 34], [49, 34]], width: 2}"};
    for (int i = 0; i < COUNT_OF(barriers); i++) {
        Sitting *game = on_range(RIDER("Able", 20), NULL, barriers[i], CAR);
        order(game, "drive 24,20");
        assert_true(place_called(game, "Jackal").at.y >= 3500);
        assert_contains(refusal(game, "drive 24,20"), "can get no nearer");
        stand_up(game);
    }
}

TEST(boarding_needs_a_seat_and_a_man_beside_it) {
    Sitting *game =
        on_range("{name: Able, body: 20, at: [24, 43]}, " MAN(
                     "Baker", 25, 41, "") "{name: Rider, count: 3, body: 5, aboard: Jackal}",
                 .blue_keys = CAR);
    assert_contains(refusal(game, "board Xray"), "name a vehicle");
    assert_contains(refusal(game, "board Jackal"), "must be within");
    order(game, "walk Jackal");
    assert_contains(order(game, "board Jackal"), "Able boards Jackal");
    pass_to(game, "Baker");
    assert_contains(refusal(game, "board Jackal"), "is full");
    stand_up(game);
}

TEST(a_vehicle_covers_its_riders_and_a_man_behind_it) {
    Sitting *game = on_range(
        NULL, RED_RIDER MAN("Yoke", 24, 8, "") MAN("Zebra", 24, 6, "") MAN("Whisky", 24, 12, ""),
        .red_keys = PICKUP);
    const char *choices = offered(game);
    assert_contains(choices, "Spot Xray (aboard Hilux)");
    assert_contains(choices, "Spot Yoke (in heavy cover)");
    assert_contains(choices, "Spot Zebra (in the open)");
    assert_contains(choices, "Spot Whisky (in the open)");
    order(game, "spot Xray");
    assert_contains(order(game, "shoot Xray"), "-10 light cover");
    pass_to(game, "Able");
    order(game, "spot Yoke");
    assert_contains(order(game, "shoot Yoke"), "-40 heavy cover");
    stand_up(game);
}

TEST(bullets_immobilise_a_pickup_and_a_rocket_wrecks_it) {
    Sitting *game = on_range(ABLE("weapons: [assault_rifle, rocket_launcher]"),
                             RED_RIDER MAN("Yoke", 40, 5, ""), .red_keys = PICKUP);
    always_throwing(game, "to hit", "2");
    always_throwing(game, "armour", "1");
    throwing(game, "damage", "10 5");
    assert_contains(order(game, "shoot Hilux"), "Hilux is immobilised (10 damage of 20)");
    pass_to(game, "Xray");
    assert_contains(refusal(game, "drive south"), "is immobilised");
    pass_to(game, "Able");

    // The rider has the rocket's 5d10 less a die, the pickup has 8d10, and then he has the wreck's
    // 2d6.
    throwing(game, "damage", "1 1 1 1, 2 2 2 2 2 2 2 1, 1 1");
    const char *told = order(game, "shoot Hilux rocket_launcher");
    assert_contains(told, "Hilux is knocked out");
    assert_contains(told, "+30 to Blue");
    assert_int_equal(his(game, "Xray", "damage"), 6);
    assert_int_equal(his(game, "Xray", "aboard"), NONE);
    assert_true(place_called(game, "Xray").at.y < 900);
    assert_contains(refusal(game, "shoot Hilux"), "out of the fight");
    stand_up(game);
}

TEST(a_casualty_is_lifted_aboard_and_driven_home) {
    Sitting *game =
        on_range("{name: Able, body: 20, at: [25, 41]}," MAN("Baker", 25, 42, "")
                     MAN("Dog", 5, 45, "") MAN("Easy", 8, 45, ""),
                 .blue_keys = CAR, .options = "mission_change: yes", .keys = "limits: {rounds: 1}");
    pass_to(game, "Xray");
    hit(game, "Baker", "6 5");
    pass_to(game, "Able");
    assert_contains(offered(game), "Lift Baker into Jackal");
    order(game, "lift Baker Jackal");
    order(game, "board Jackal");
    const char *told = scripted_order(game);
    assert_contains(told, "Baker is evacuated");
    assert_contains(told, "+50 to Blue");
    stand_up(game);
}

TEST(the_script_boards_rides_to_near_its_goal_and_gets_down) {
    Sitting *game = on_range("{name: Able, body: 20, at: [25, 41]}", MAN("Xray", 1, 1, ""),
                             "{name: well, kind: area, at: [24, 10], radius: 1},"
                             "{name: hut, kind: high_wall, points: [[0, 3], [3, 3], [3, 0]]}",
                             CAR, .keys = "objectives: [{site: well, points: 10}]");
    assert_contains(scripted_order(game), "boards Jackal");
    assert_contains(scripted_order(game), "drives on");
    assert_contains(scripted_order(game), "drives on");
    assert_contains(scripted_order(game), "gets down");
    assert_at(game, "Jackal", 2400, 2200);
    stand_up(game);
}

TEST(a_scripted_passenger_reloads_on_the_way) {
    Sitting *game = on_range(
        RIDER("Baker", 11) "{name: Able, body: 20, weapons: [rocket_launcher], aboard: Jackal}",
        .blue_keys = CAR);
    set_his(game, "Able", "arms.1.stoppage", 2);
    assert_contains(scripted_order(game), "reloads his rocket launcher");
    stand_up(game);
}

TEST(a_scenario_is_told_what_is_wrong_with_its_vehicles) {
    assert_contains(range_faults("{name: Rider, count: 5, aboard: Jackal}", .blue_keys = CAR),
                    "Jackal has only 4 seats");
    assert_contains(range_faults(NULL, RIDER("Xray", 11), .blue_keys = CAR), "the other side");
    assert_contains(range_faults(ABLE("aboard: Jackal"), .blue_keys = CAR), "no place of his own");
    assert_contains(range_faults(ABLE("") MAN("Jackal", 1, 1, ""), .blue_keys = CAR), "is taken");
    assert_contains(range_faults(.terrain = "{name: copse, kind: wood, at: [24, 40], radius: 3}",
                                 .blue_keys = CAR),
                    "where no vehicle can go");
    assert_contains(range_faults(RIDER("Able", 20) RIDER("Baker", 19), .blue_keys = CAR,
                                 .keys = "events: [{at: 2, arrive: [Baker]}]"),
                    "the rest do not");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hit_on_a_vehicle_is_damage_less_armour_against_its_hull),
        cmocka_unit_test(one_man_drives_and_all_aboard_go_with_him),
        cmocka_unit_test(a_vehicle_cannot_cross_a_wall_or_a_ditch),
        cmocka_unit_test(boarding_needs_a_seat_and_a_man_beside_it),
        cmocka_unit_test(a_vehicle_covers_its_riders_and_a_man_behind_it),
        cmocka_unit_test(bullets_immobilise_a_pickup_and_a_rocket_wrecks_it),
        cmocka_unit_test(a_casualty_is_lifted_aboard_and_driven_home),
        cmocka_unit_test(the_script_boards_rides_to_near_its_goal_and_gets_down),
        cmocka_unit_test(a_scripted_passenger_reloads_on_the_way),
        cmocka_unit_test(a_scenario_is_told_what_is_wrong_with_its_vehicles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
