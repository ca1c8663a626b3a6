// Hidden devices: setting them off, finding them and making them safe.
#include "range.h"

#include <string.h>

#define DEVICE(kind) "devices: [{name: Charge, kind: " kind ", at: [24, 35]}],"
#define DRIVER "{name: Able, body: 20, aboard: Jackal},"
#define CAR "transport: [{name: Jackal, kind: patrol_car, at: [24, 40]}],"

TEST(finding_and_disarming_are_percentile_tests) {
    static const Worked cases[] = {
        {"sangin.sweep", "30", "chance=30 found=yes"},
        {"sangin.sweep device=tripwire running", "31", "chance=30 found=no"},
        {"sangin.sweep device=roadside_bomb detector focus=1", "100", "chance=100 found=yes"},
        {"sangin.disarm skill=45 detector", "75", "chance=75 outcome=safe"},
        {"sangin.disarm skill=45 wounded=light", "95", "chance=25 outcome=failed"},
        {"sangin.disarm skill=80 detector", "96", "chance=110 outcome=explodes"},
    };
    expect_worked(cases, COUNT_OF(cases));
}

TEST(a_man_who_comes_to_a_plate_stops_and_sets_it_off) {
    Sitting *game = on_range(.red_keys = DEVICE("pressure_plate"));
    assert_false(is_listed(game, SEEN_BY_BLUE, "Charge"));
    assert_true(is_listed(game, SEEN_BY_RED, "Charge"));
    throwing(game, "damage", "1 1 1 1");
    assert_contains(order(game, "run north"), "Able sets off Charge");
    assert_in_range(place_called(game, "Able").at.y, 3595, 3605);
    assert_int_equal(his(game, "Able", "damage"), 4);
    assert_string_equal(acting(game), "Xray");
    stand_up(game);
}

TEST(a_man_who_retires_may_come_upon_one) {
    Sitting *game =
        on_range("{name: Able, body: 20, at: [24, 30]}", .red_keys = DEVICE("tripwire"));
    set_his(game, "Able", "markers", 1);
    throwing(game, "failed morale", "10");
    always_throwing(game, "morale", "100");
    throwing(game, "damage", "1 1 1 1");
    order(game, "end");
    assert_contains(order(game, "end"), "Able sets off Charge");
    assert_at(game, "Able", 2400, 3500);
    stand_up(game);
}

TEST(a_mine_lets_men_by_and_goes_off_under_a_vehicle) {
    Sitting *game =
        on_range("{name: Able, body: 20, at: [24, 38]}, {name: Baker, body: 19, aboard: Jackal}",
                 .blue_keys = CAR, .red_keys = DEVICE("mine"));
    assert_null(strstr(order(game, "run north"), "sets off"));
    order(game, "run north");
    pass_to(game, "Baker");
    throwing(game, "damage", "1 1 1 1, 5 5 5 5 5 5 5");
    throwing(game, "armour", "7");
    const char *told = order(game, "drive north");
    assert_contains(told, "Jackal sets off Charge");
    assert_contains(told, "immobilised (14 damage of 20)");
    stand_up(game);
}

TEST(a_failed_sweep_looks_like_clear_ground_and_a_found_device_is_stepped_round) {
    Sitting *game =
        on_range(.red_keys = "devices: [{name: Charge, kind: tripwire, at: [24, 31.9]}],");
    order(game, "sweep");
    Sitting *mined = on_range(ABLE("detector: yes"), .red_keys = DEVICE("pressure_plate"));
    throwing(mined, "sweeping", "81, 80");
    order(mined, "sweep");
    assert_string_equal(told_to(mined, SEEN_BY_BLUE), told_to(game, SEEN_BY_BLUE));
    assert_contains(refusal(mined, "disarm Charge"), "not a device that you can name");
    assert_contains(order(mined, "sweep"), "Charge is found: a pressure plate");
    assert_true(is_listed(mined, SEEN_BY_BLUE, "Charge"));
    assert_null(strstr(order(mined, "run north"), "sets off"));
    stand_up(game);
    stand_up(mined);
}

TEST(the_script_finds_a_device_goes_to_it_and_scores_for_making_it_safe) {
    Sitting *game = on_range(ABLE("detector: yes"), MAN("Xray", 1, 1, ""),
                             "{name: hut, kind: high_wall, points: [[0, 3], [3, 3], [3, 0]]}",
                             .red_keys = DEVICE("pressure_plate"));
    throwing(game, "sweeping", "1");
    assert_contains(scripted_order(game), "Charge is found");
    assert_contains(scripted_order(game), "goes to Charge");
    assert_contains(scripted_order(game), "stops running");
    throwing(game, "disarming", "70");
    assert_contains(scripted_order(game), "+15 to Blue, for disarming Charge");
    stand_up(game);
}

TEST(a_scripted_driver_keeps_behind_a_man_with_a_detector) {
    for (int has_detector = 0; has_detector < 2; has_detector++) {
        Sitting *game = on_range(has_detector ? DRIVER MAN("Sapper", 28, 38, "detector: yes")
                                              : DRIVER MAN("Sapper", 28, 38, ""),
                                 MAN("Xray", 1, 1, ""),
                                 "{name: well, kind: area, at: [24, 10], radius: 1},"
                                 "{name: hut, kind: high_wall, points: [[0, 3], [3, 3], [3, 0]]}",
                                 CAR, .keys = "objectives: [{site: well, points: 10}]",
                                 .red_keys = DEVICE("mine"));
        assert_contains(scripted_order(game),
                        has_detector ? "waits for Sapper" : "Jackal sets off Charge");
        stand_up(game);
    }
}

TEST(a_slip_in_disarming_sets_it_off) {
    Sitting *game =
        on_range("{name: Able, body: 20, at: [24, 36.5]}", .red_keys = DEVICE("tripwire"));
    throwing(game, "sweeping", "1");
    order(game, "sweep");
    assert_contains(refusal(game, "disarm Charge"), "takes 3 AP");
    pass_to(game, "Able");
    throwing(game, "disarming", "96");
    assert_contains(order(game, "disarm Charge"), "Able is in the kill zone");
    stand_up(game);
}

TEST(a_command_device_waits_for_its_trigger_which_the_enemy_does_not_see) {
    Sitting *game =
        on_range(ABLE("") MAN("Baker", 5, 45, ""), XRAY("trigger: yes") MAN("Yoke", 30, 10, ""),
                 .red_keys = DEVICE("roadside_bomb"));
    assert_null(strstr(order(game, "run north"), "sets off"));
    assert_contains(refusal(game, "detonate Charge"), "not a device that you can name");
    pass_to(game, "Yoke");
    assert_contains(refusal(game, "detonate Charge"), "has no trigger");
    pass_to(game, "Xray");
    assert_contains(scripted_order(game), "Xray sets off Charge");
    assert_contains(told_to(game, SEEN_BY_BLUE), "The roadside bomb bursts");
    assert_null(strstr(told_to(game, SEEN_BY_BLUE), "Xray"));
    assert_contains(refusal(game, "detonate Charge"), "has gone off");
    stand_up(game);
    assert_contains(range_faults(.red_keys = DEVICE("roadside_bomb")), "nobody can set off Charge");
}

TEST(each_new_arm_is_used_in_scripted_play_of_the_culvert) {
    enum { GAMES = 12 };
    static const char *const deeds[] = {
        "drives Bulldog",           "dismounts",         "is knocked out",
        "A pickup comes",           "The rocket bursts", "reloads his",
        "to strike back",           "is found",          "is made safe",
        "The roadside bomb bursts", "sets off Mine",     "boards Bulldog",
        "waits for Sapper",
    };
    Text all = {0};
    Sitting *game = set_table("culvert");
    for (int seed = 1; seed <= GAMES; seed++) {
        game->play.dice.seed = (uint64_t)seed;
        sitting_begin(game);
        while (!game->play.state->over) {
            text_add(&all, "%s", scripted_order(game));
        }
    }
    for (int i = 0; i < COUNT_OF(deeds); i++) {
        if (!strstr(text_string(&all), deeds[i])) {
            fail_msg("no game had '%s'", deeds[i]);
        }
    }
    text_free(&all);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finding_and_disarming_are_percentile_tests),
        cmocka_unit_test(a_man_who_comes_to_a_plate_stops_and_sets_it_off),
        cmocka_unit_test(a_man_who_retires_may_come_upon_one),
        cmocka_unit_test(a_mine_lets_men_by_and_goes_off_under_a_vehicle),
        cmocka_unit_test(
            a_failed_sweep_looks_like_clear_ground_and_a_found_device_is_stepped_round),
        cmocka_unit_test(the_script_finds_a_device_goes_to_it_and_scores_for_making_it_safe),
        cmocka_unit_test(a_scripted_driver_keeps_behind_a_man_with_a_detector),
        cmocka_unit_test(a_slip_in_disarming_sets_it_off),
        cmocka_unit_test(a_command_device_waits_for_its_trigger_which_the_enemy_does_not_see),
        cmocka_unit_test(each_new_arm_is_used_in_scripted_play_of_the_culvert),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
