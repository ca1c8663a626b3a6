#include "field.h"

#define TRENCH_AT(y) .red_keys = "markers: [{name: trench, kind: trench, at: [24, " #y "]}],"
#define DUG_IN "{name: Foe, men: 6, occupies: trench},"

TEST(fire_points_range_activity_and_target_shift_the_row) {
    Sitting *game = in_field(SQUAD("with: [light_machine_gun], veteran: yes"), FOE(35, ""));
    const char *told = order(game, "fire Squad Foe");
    assert_contains(told, "10 fire points");
    assert_contains(told, "= 13");
    assert_contains(told, "needs 90");
    stand_up(game);
}

TEST(a_crewed_gun_must_be_set_up_has_a_narrow_arc_and_gains_by_its_assistants) {
    Sitting *game = in_field(AT("Gun", 24, 40, "men: 4, with: [tripod_machine_gun]"),
                             FOE(20, "") AT("Wide", 34, 24, "men: 3"));
    assert_contains(order(game, "fire Gun Foe"), "3 fire points");
    pass_to(game, BLUE);
    assert_lacks(order(game, "setup Gun north"), "fires");
    pass_to(game, BLUE);
    assert_contains(refusal(game, "move Gun north"), "must dismantle");
    assert_contains(order(game, "fire Gun Foe"), "21 fire points");
    pass_to(game, BLUE);
    assert_contains(order(game, "fire Gun Wide"), "3 fire points");
    pass_to(game, BLUE);
    order(game, "dismantle Gun");
    assert_false(unit_called(game, "Gun")->set_up);
    stand_up(game);
}

TEST(a_target_outside_the_arc_is_fired_on_uncontrolled) {
    Sitting *game = in_field(.red = AT("Foe", 40, 38, "men: 6"));
    assert_contains(order(game, "fire Squad Foe"), "must turn to fire");
    stand_up(game);
}

TEST(a_low_throw_scores_more_hits_and_those_left_over_pass_behind) {
    Sitting *game = in_field(.red = AT("Foe", 24, 35, "men: 2") AT("Behind", 24, 31, "men: 6"));
    throwing(game, "placing a hit", "3, 2, 1, 6, 2, 1");
    assert_contains(fire_throwing(game, "fire Squad Foe", "1"), "3 hits carry on");
    assert_int_equal(unit_called(game, "Foe")->fit, 1);
    assert_int_equal(unit_called(game, "Foe")->counters, 5);
    assert_int_equal(unit_called(game, "Behind")->fit, 3);
    stand_up(game);
}

TEST(a_watcher_in_view_chooses_whether_to_fire_on_a_move) {
    Sitting *game = in_field(.red = FOE(20, "") AT("Second", 26, 20, "men: 3"));
    order(game, "watch Squad");
    order(game, "move Foe south");
    assert_int_equal(game->play.state->to_act, BLUE);
    order(game, "hold Squad");
    order(game, "move Second south");
    const char *told = order(game, "fire Squad");
    assert_contains(told, "fires on Second as it moves");
    assert_contains(told, "-1 target moving");
    assert_int_equal(unit_called(game, "Squad")->watch, 0);
    stand_up(game);
}

TEST(a_hidden_watcher_fires_by_its_standing_orders) {
    Sitting *game =
        in_field(.red = FOE(26, ""), .terrain = "{kind: scrub, at: [24, 26], radius: 2}");
    pass_to(game, RED);
    order(game, "watch Foe 8");
    pass_to(game, BLUE);
    assert_lacks(order(game, "move Squad north"), "Foe");
    pass_to(game, RED);
    order(game, "watch Foe 8");
    pass_to(game, BLUE);
    assert_contains(order(game, "move Squad north"), "Foe fires on Squad as it moves");
    stand_up(game);
}

TEST(reconnaissance_by_fire_may_find_the_hidden) {
    Sitting *game =
        in_field(.red = FOE(30, ""), .terrain = "{kind: scrub, at: [24, 30], radius: 2}");
    const char *told = fire_throwing(game, "fire Squad 24,30", "5");
    assert_contains(told, "-3 unspotted");
    assert_contains(told, "Foe is hit");
    stand_up(game);
}

TEST(an_rpg_knocks_out_a_vehicle_and_its_passengers_scramble_out) {
    Sitting *game = in_field(
        AT("Track", 24, 40, "vehicle: carrier") "{name: Squad, men: 2, aboard: Track}",
        AT("Foe", 30, 40, "men: 3, with: [rpg], facing: west"), .options = "victory_points: yes");
    pass_to(game, RED);
    throwing(game, "in the wreck", "5, 4");
    throwing(game, "", "6, 3");
    const char *told = order(game, "fire Foe Track");
    assert_contains(told, "+1 flank");
    assert_contains(told, "Track is knocked out");
    assert_int_equal(unit_called(game, "Squad")->fit, 1);
    assert_int_equal(game->play.state->points[RED], 6);
    stand_up(game);
}

// Assaults

TEST(an_assault_may_fall_short) {
    Sitting *game = in_field(.red = FOE(33, ""));
    assert_contains(order(game, "assault Squad Foe"), "falls short");
    stand_up(game);
}

static Sitting *assault_with(const char *reactions, const char **told) {
    Sitting *game = in_field(SQUAD("") AT("Other", 4, 44, "men: 3"), FOE(36, ""));
    throwing(game, "reaction", reactions);
    *told = order(game, "assault Squad Foe");
    return game;
}

TEST(a_defender_who_does_not_stand_gives_up_the_position) {
    const char *told;
    Sitting *game = assault_with("4", &told);
    assert_contains(told, "Foe fires on Squad");
    assert_contains(told, "Foe withdraws");
    assert_at(game, "Squad", 2400, 3600);
    assert_contains(pass_to(game, BLUE), "+1 won an assault");
    assert_contains(refusal(game, "move Squad north"), "must reorganize");
    order(game, "reorganize Squad");
    stand_up(game);
    game = assault_with("2", &told);
    assert_lacks(told, "Foe fires");
    stand_up(game);
}

TEST(an_attacker_who_fails_his_reaction_obeys_it) {
    const char *told;
    Sitting *game = assault_with("5, 1", &told);
    assert_contains(told, "Squad withdraws");
    assert_lacks(told, "hand to hand");
    stand_up(game);
}

static Sitting *storm_the_trench(const char *determination, const char **told) {
    Sitting *game = in_field(SQUAD("veteran: yes"), DUG_IN AT("Rest", 4, 4, "men: 3"),
                             TRENCH_AT(36), .options = "victory_points: yes");
    pass_to(game, RED);
    order(game, "fire Foe Squad");
    pass_to(game, BLUE);
    throwing(game, "'s score", "1, 4");
    throwing(game, "losses", "3, 2");
    throwing(game, "determination", determination);
    always_throwing(game, "is taken", "3");
    *told = order(game, "assault Squad Foe");
    assert_contains(*told, "Squad wins");
    assert_int_equal(unit_called(game, "Squad")->fit, 5);
    assert_int_equal(unit_called(game, "Squad")->work, piece_called(game, "trench"));
    return game;
}

TEST(the_loser_of_a_melee_fights_on_withdraws_or_surrenders) {
    const char *told;
    Sitting *game = storm_the_trench("5", &told);
    assert_int_equal(unit_called(game, "Foe")->fit, 4);
    assert_contains(pass_to(game, BLUE), "Foe and Squad fight hand to hand");
    stand_up(game);
    game = storm_the_trench("4", &told);
    assert_contains(told, "is now a prisoner");
    assert_contains(pass_to(game, BLUE), "Foe withdraws");
    stand_up(game);
    game = storm_the_trench("1", &told);
    assert_contains(told, "Foe surrenders");
    assert_int_equal(game->play.state->points[BLUE], 12);
    stand_up(game);
}

// Morale

static Sitting *shaken_to(const char *morale) {
    Sitting *game = in_field(.red = FOE(20, "type: militia"),
                             .terrain = "{kind: scrub, at: [28, 20], radius: 2}");
    order(game, "fire Squad Foe");
    throwing(game, "morale", morale);
    return game;
}

TEST(a_unit_that_was_fired_on_tests_morale_and_may_take_cover) {
    Sitting *game = shaken_to("5");
    assert_contains(pass_to(game, RED), "Foe takes cover");
    assert_true(unit_called(game, "Foe")->cover);
    assert_contains(refusal(game, "move Foe north"), "may only fire");
    stand_up(game);
}

TEST(a_pinned_unit_may_only_fire_until_it_is_motivated) {
    Sitting *game = shaken_to("3");
    pass_to(game, RED);
    assert_contains(refusal(game, "move Foe north"), "is pinned");
    assert_contains(order(game, "fire Foe Squad"), "no longer pinned");
    stand_up(game);
}

TEST(a_unit_in_panic_runs_freezes_or_fires_wildly_until_it_reorganizes) {
    Sitting *game = shaken_to("2");
    throwing(game, "panic", "2, 4, 6");
    assert_contains(pass_to(game, RED), "Foe runs in panic");
    assert_at(game, "Foe", 2400, 1600);
    assert_contains(pass_to(game, RED), "Foe freezes");
    assert_contains(pass_to(game, RED), "Foe fires wildly");
    assert_contains(order(game, "reorganize Foe"), "-3 panicking");
    pass_to(game, RED);
    unit_called(game, "Foe")->told_last_turn = true;
    assert_contains(order(game, "reorganize Foe"), "Foe reorganizes");
    stand_up(game);
}

TEST(heavy_casualties_take_away_veteran_and_a_lost_commander_costs_initiative) {
    Sitting *game = in_field(.red = HQ(24, 35, "veteran: yes") AT("Rest", 4, 4, "men: 3"));
    throwing(game, "placing a hit", "1, 6, 1");
    fire_throwing(game, "fire Squad HQ", "20");
    const char *told = pass_to(game, BLUE);
    assert_contains(told, "no longer veteran");
    assert_contains(told, "-2 heavy casualties");
    assert_contains(told, "-2 leaders lost");
    assert_contains(told, "-1 commander lost");
    assert_int_equal(unit_called(game, "HQ")->counters, 0);
    stand_up(game);
}

// Support

#define OBSERVER AT("FO", 24, 44, "men: 2, role: observer, radio: yes")

TEST(artillery_may_be_refused_and_lands_this_turn_or_when_it_is_due) {
    Sitting *game = in_field(OBSERVER, .blue_keys = "support: {artillery: 2},");
    throwing(game, "request", "1, 1, 6");
    throwing(game, "delay", "4, 3");
    assert_lacks(order(game, "artillery FO Foe"), "is due");
    pass_to(game, BLUE);
    assert_contains(order(game, "artillery FO Foe"), "+1 repeated");
    assert_true(is_listed(game, SEEN_BY_BLUE, "Fire mission 1"));
    assert_false(is_listed(game, SEEN_BY_RED, "Fire mission 1"));
    assert_lacks(order(game, "end"), "comes down");
    throwing(game, "barrage", "3, 2");
    assert_contains(order(game, "end"), "comes down");
    assert_int_equal(unit_called(game, "Foe")->fit, 5);
    pass_to(game, BLUE);
    assert_contains(order(game, "artillery FO Foe 2"), "due in turn 6");
    stand_up(game);
}

TEST(a_barrage_that_falls_short_hits_friends) {
    Sitting *game = in_field(OBSERVER, .blue_keys = "support: {artillery: 1, heavy: yes},");
    throwing(game, "request", "6");
    throwing(game, "delay", "6");
    throwing(game, "accuracy", "3");
    throwing(game, "direction", "1");
    throwing(game, "off target", "18");
    order(game, "artillery FO Foe");
    const char *told = pass_to(game, BLUE);
    assert_contains(told, "FO is under its own side's fire");
    assert_contains(told, "+1 heavy");
    assert_lacks(told, "Foe is under");
    stand_up(game);
}

TEST(the_nva_fire_only_on_registered_targets_after_a_messenger_reaches_the_edge) {
    Sitting *game = in_field(
            .red = HQ(24, 3, "messenger: yes"),
            .red_keys =
                "support: {artillery: 1}, markers: [{name: ford, kind: target, at: [24, 40]}],");
    pass_to(game, RED);
    assert_contains(refusal(game, "artillery HQ Squad"), "registered");
    order(game, "artillery HQ ford");
    throwing(game, "turns of delay", "1");
    assert_contains(pass_to(game, RED), "is due in turn 3");
    assert_contains(pass_to(game, RED), "+2 registered");
    stand_up(game);
}

TEST(an_aircraft_comes_after_three_dice_waits_for_its_target_and_attacks_next_turn) {
    Sitting *game = in_field(OBSERVER, DUG_IN, TRENCH_AT(20), .blue_keys = "support: {air: 1},");
    throwing(game, "air", "5");
    throwing(game, "turns of delay", "2 2 2");
    assert_contains(order(game, "air FO"), "overhead in turn 7");
    while (game->play.state->turn < 8) {
        assert_lacks(pass_to(game, BLUE), "comes down");
    }
    order(game, "strike FO 24,20");
    const char *told = pass_to(game, BLUE);
    assert_contains(told, "Air strike 1 of Blue comes down");
    assert_contains(told, "+1 aircraft");
    assert_contains(told, "-1 ");
    stand_up(game);
}

TEST(a_unit_that_ran_is_a_moving_target_whichever_side_goes_first) {
    Sitting *game = shaken_to("2");
    throwing(game, "panic", "2");
    assert_contains(pass_to(game, RED), "Foe runs in panic");
    assert_true(unit_called(game, "Foe")->moved);
    throwing(game, "panic", "4");
    pass_to(game, RED);
    assert_false(unit_called(game, "Foe")->moved);
    stand_up(game);
}

TEST(a_vehicle_between_45_and_50_metres_off_is_under_50) {
    const char *const foes[] = {AT("Foe", 24, 30.7, "men: 3, with: [rpg]"),
                                AT("Foe", 24, 29.9, "men: 3, with: [rpg]")};
    for (int far = 0; far < 2; far++) {
        Sitting *game = in_field(AT("Tank", 24, 40, "vehicle: tank"), foes[far]);
        pass_to(game, RED);
        assert_int_equal(strstr(order(game, "fire Foe Tank"), "+1 ") != NULL, !far);
        stand_up(game);
    }
}

TEST(boarding_does_not_spare_a_unit_its_morale_test) {
    Sitting *game = in_field(SQUAD("") AT("Truck", 25, 40, "vehicle: truck"));
    unit_called(game, "Squad")->shaken = true;
    order(game, "board Squad Truck");
    throwing(game, "morale", "1 2");
    const char *told = pass_to(game, BLUE);
    assert_contains(told, "Squad will take cover");
    assert_contains(told, "Squad takes cover");
    assert_int_equal(unit_called(game, "Squad")->status, ABOARD);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fire_points_range_activity_and_target_shift_the_row),
        cmocka_unit_test(a_crewed_gun_must_be_set_up_has_a_narrow_arc_and_gains_by_its_assistants),
        cmocka_unit_test(a_target_outside_the_arc_is_fired_on_uncontrolled),
        cmocka_unit_test(a_low_throw_scores_more_hits_and_those_left_over_pass_behind),
        cmocka_unit_test(a_watcher_in_view_chooses_whether_to_fire_on_a_move),
        cmocka_unit_test(a_hidden_watcher_fires_by_its_standing_orders),
        cmocka_unit_test(reconnaissance_by_fire_may_find_the_hidden),
        cmocka_unit_test(an_rpg_knocks_out_a_vehicle_and_its_passengers_scramble_out),
        cmocka_unit_test(an_assault_may_fall_short),
        cmocka_unit_test(a_defender_who_does_not_stand_gives_up_the_position),
        cmocka_unit_test(an_attacker_who_fails_his_reaction_obeys_it),
        cmocka_unit_test(the_loser_of_a_melee_fights_on_withdraws_or_surrenders),
        cmocka_unit_test(a_unit_that_was_fired_on_tests_morale_and_may_take_cover),
        cmocka_unit_test(a_pinned_unit_may_only_fire_until_it_is_motivated),
        cmocka_unit_test(a_unit_in_panic_runs_freezes_or_fires_wildly_until_it_reorganizes),
        cmocka_unit_test(heavy_casualties_take_away_veteran_and_a_lost_commander_costs_initiative),
        cmocka_unit_test(artillery_may_be_refused_and_lands_this_turn_or_when_it_is_due),
        cmocka_unit_test(a_barrage_that_falls_short_hits_friends),
        cmocka_unit_test(
            the_nva_fire_only_on_registered_targets_after_a_messenger_reaches_the_edge),
        cmocka_unit_test(
            an_aircraft_comes_after_three_dice_waits_for_its_target_and_attacks_next_turn),
        cmocka_unit_test(a_unit_that_ran_is_a_moving_target_whichever_side_goes_first),
        cmocka_unit_test(a_vehicle_between_45_and_50_metres_off_is_under_50),
        cmocka_unit_test(boarding_does_not_spare_a_unit_its_morale_test),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
