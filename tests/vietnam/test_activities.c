#include "field.h"

#define GRASS(y) "{name: grass, kind: tall_grass, at: [24, " #y "], size: [20, 6]},"

TEST(the_winner_of_the_initiative_chooses_and_ties_are_thrown_again) {
    Sitting *game = field_set((Battlefield){0});
    throwing(game, "initiative", "3, 3, 2, 5");
    sitting_begin(game);
    assert_int_equal(game->play.state->to_act, RED);
    assert_contains(order(game, "second"), "The activities of Blue");
    assert_contains(order(game, "end"), "The activities of Red");
    assert_contains(order(game, "end"), "Turn 2");
    stand_up(game);
}

TEST(a_unit_has_one_activity_and_if_unmotivated_may_only_fire_uncontrolled) {
    Sitting *game = in_field(SQUAD("type: conscript") AT("Other", 30, 40, "men: 3"));
    throwing(game, "motivation", "2");
    assert_contains(order(game, "move Squad north"), "not motivated");
    assert_at(game, "Squad", 2400, 4000);
    assert_contains(refusal(game, "watch Squad"), "may now only fire");
    assert_contains(order(game, "fire Squad Foe"), "-2 uncontrolled");
    assert_contains(refusal(game, "fire Squad Foe"), "has had its activity");
    stand_up(game);
}

TEST(the_commander_orders_and_a_lost_leader_tell_on_motivation) {
    Sitting *game =
        in_field(SQUAD("leader: none") HQ(28, 40, "") AT("Jeep", 40, 40, "vehicle: jeep"));
    assert_contains(order(game, "order HQ Squad"), "by voice");
    assert_contains(refusal(game, "move HQ north"), "stopped to communicate");
    pass_to(game, BLUE);
    const char *told = order(game, "watch Squad");
    assert_contains(told, "+1 commander");
    assert_contains(told, "+2 ");
    assert_contains(told, "-1 no leader");
    told = order(game, "watch Jeep");
    assert_contains(told, "+1 vehicle");
    assert_lacks(told, "commander");
    stand_up(game);
}

TEST(orders_go_by_landline_or_radio_but_not_to_or_from_men_on_the_move) {
    Sitting *game = in_field(SQUAD("radio: yes, landline: yes") HQ(
        4, 40, "radio: yes, landline: yes") AT("Other", 40, 40, "men: 3"));
    assert_contains(refusal(game, "order HQ Other"), "no way to send");
    throwing(game, "landline", "1");
    assert_contains(order(game, "order HQ Squad"), "does not get through");
    order(game, "move Squad north");
    pass_to(game, BLUE);
    throwing(game, "radio", "3");
    assert_contains(order(game, "order HQ Squad"), "by radio");
    pass_to(game, BLUE);
    order(game, "move Squad north");
    assert_contains(refusal(game, "order HQ Squad"), "on the move");
    order(game, "move HQ north");
    pass_to(game, BLUE);
    assert_contains(refusal(game, "order HQ Squad"), "do not touch");
    order(game, "setup HQ");
    order(game, "order HQ Squad");
    stand_up(game);
}

TEST(a_messenger_walks_there_and_back) {
    Sitting *game = in_field(SQUAD("") HQ(16, 40, "messenger: yes"));
    order(game, "order HQ Squad");
    assert_int_equal(unit_called(game, "HQ")->fit, 2);
    assert_lacks(pass_to(game, BLUE), "has its orders");
    assert_at(game, "HQ messenger", 2000, 4000);
    assert_contains(pass_to(game, BLUE), "Squad has its orders, by messenger");
    pass_to(game, BLUE);
    pass_to(game, BLUE);
    assert_int_equal(unit_called(game, "HQ")->fit, 3);
    stand_up(game);
}

TEST(infantry_throw_two_dice_in_good_going_and_one_in_bad_and_obstacles_delay) {
    Sitting *game =
        in_field(SQUAD("") AT("Waders", 10, 40, "men: 3") AT("Cutters", 40, 40, "men: 3"),
                 .terrain = "{kind: paddy, at: [10, 38], size: [8, 12]}, {kind: dyke, points: "
                            "[[36, 39], [44, 39]]}");
    throwing(game, "inches", "3 4");
    order(game, "move Squad north");
    assert_at(game, "Squad", 2400, 3300);
    assert_contains(order(game, "move Waders north"), "inches in bad going (dAv)");
    assert_at(game, "Waders", 1000, 3600);
    order(game, "move Cutters north");
    assert_at(game, "Cutters", 4000, 3700);
    assert_contains(order(game, "fire Squad Foe"), "uncontrolled");
    stand_up(game);
}

TEST(a_unit_in_cover_is_hidden_until_it_is_spotted_or_fires) {
    Sitting *game =
        in_field(.red = FOE(22, "") AT("Second", 30, 24, "men: 3"), .terrain = GRASS(22));
    assert_false(is_listed(game, SEEN_BY_BLUE, "Foe"));
    assert_lacks(offered(game), "Foe");
    pass_to(game, RED);
    assert_contains(order(game, "fire Second Squad"), "Second opens fire");
    assert_true(is_listed(game, SEEN_BY_BLUE, "Second"));
    throwing(game, "being spotted", "4, 5");
    assert_lacks(pass_to(game, BLUE), "is spotted");
    assert_contains(pass_to(game, BLUE), "Foe is spotted");
    stand_up(game);
}

TEST(jungle_limits_sight) {
    Sitting *game = in_field(.terrain = "{kind: jungle, at: [24, 30], size: [20, 5]}");
    assert_contains(refusal(game, "fire Squad Foe"), "no line of sight");
    stand_up(game);
}

TEST(a_squad_splits_into_cells_of_three) {
    Sitting *game = in_field(.red = FOE(20, ""));
    assert_contains(refusal(game, "split Squad"), "can split");
    pass_to(game, RED);
    order(game, "split Foe");
    assert_int_equal(unit_called(game, "Foe")->fit, 3);
    order(game, "move \"Foe cell 2\" east");
    assert_at(game, "Foe cell 2", 2800, 2000);
    stand_up(game);
}

TEST(an_owner_places_his_pieces_in_secret_and_the_replay_shows_where) {
    Sitting *game = sitting_begin(
        field_set((Battlefield){.red = "{name: Foe, men: 3, in: [grass]}",
                                .terrain = GRASS(20),
                                .keys = "limits: {turns: 1}",
                                .red_keys = "markers: [{name: rice, kind: cache, in: [grass]}],"}));
    assert_int_equal(game->play.state->to_act, RED);
    assert_contains(refusal(game, "place rice 2,2"), "must start in grass");
    order(game, "place rice 20,20");
    assert_at(game, "rice", 2000, 2000);
    assert_string_equal(told_to(game, SEEN_BY_BLUE), "");
    assert_false(is_listed(game, SEEN_BY_BLUE, "rice"));
    order(game, "ready");
    pass_to(game, BLUE);
    pass_to(game, BLUE);
    assert_true(game->play.state->over && is_listed(game, SEEN_BY_BLUE, "rice"));
    stand_up(game);
}

TEST(the_program_places_hidden_things_differently_in_each_game) {
    Sitting *game = sit_down("village-search");
    Point first = place_called(game, "rice store").at;
    game->play.dice.seed++;
    play_begin(&game->play);
    assert_false(point_equal(first, place_called(game, "rice store").at));
    stand_up(game);
}

TEST(a_vehicle_carries_troops_and_may_stick_in_bad_going) {
    Sitting *game = in_field(SQUAD("") AT("Truck", 25, 40, "vehicle: truck"),
                             .terrain = "{kind: paddy, at: [25, 22], size: [8, 12]}",
                             .red = AT("Foe", 2, 2, "men: 3"));
    order(game, "board Squad Truck");
    order(game, "move Truck 25,28");
    assert_at(game, "Truck", 2500, 2800);
    pass_to(game, BLUE);
    throwing(game, "bad going", "1");
    assert_contains(order(game, "move Truck 25,22"), "Truck is stuck");
    assert_at(game, "Truck", 2500, 2200);
    order(game, "dismount Squad");
    assert_at(game, "Squad", 2500, 2200);
    pass_to(game, BLUE);
    throwing(game, "getting free", "3");
    assert_contains(order(game, "move Truck north"), "still stuck");
    stand_up(game);
}

TEST(a_helicopter_flies_lands_hovers_and_attacks) {
    Sitting *game = in_field(
        "{name: Squad, men: 6, aboard: Huey}," AT("Huey", 2, 46, "vehicle: troop_helicopter"),
        .terrain = "{kind: jungle, at: [40, 40], radius: 3}");
    assert_contains(refusal(game, "dismount Squad"), "land or hover first");
    order(game, "move Huey 40,40");
    pass_to(game, BLUE);
    assert_contains(refusal(game, "land Huey"), "cannot land in jungle");
    order(game, "move Huey 24,44");
    pass_to(game, BLUE);
    order(game, "land Huey");
    order(game, "dismount Squad");
    pass_to(game, BLUE);
    assert_contains(refusal(game, "move Huey north"), "take off first");
    order(game, "takeoff Huey");
    pass_to(game, BLUE);
    assert_contains(order(game, "attack Huey Foe"), "Huey fires on Foe");
    assert_at(game, "Huey", 2400, 3200);
    pass_to(game, BLUE);
    order(game, "hover Huey");
    assert_true(unit_called(game, "Huey")->watch > 0);
    stand_up(game);
}

TEST(a_helicopter_that_could_not_act_does_so_in_the_last_step) {
    Sitting *game = in_field(AT("Huey", 2, 46, "vehicle: gunship"));
    order(game, "end");
    order(game, "end");
    assert_int_equal(game->play.state->turn, 1);
    assert_contains(order(game, "move Huey east"), "Huey flies");
    stand_up(game);
}

TEST(infantry_who_move_after_hearing_their_orders_lose_them) {
    Sitting *game = in_field(SQUAD("") HQ(28, 40, ""));
    order(game, "order HQ Squad");
    assert_contains(order(game, "move Squad north"), "does not stop to take its orders");
    pass_to(game, BLUE);
    assert_lacks(order(game, "watch Squad"), "had orders");
    stand_up(game);
}

TEST(a_headquarters_that_starts_aboard_must_gather_once_it_is_out) {
    Sitting *game = in_field(SQUAD("") AT(
        "Truck", 26, 40, "vehicle: truck") "{name: HQ, men: 3, role: headquarters, aboard: Truck}");
    order(game, "dismount HQ");
    pass_to(game, BLUE);
    assert_contains(refusal(game, "order HQ Squad"), "do not touch");
    stand_up(game);
}

TEST(a_squad_does_not_split_in_a_trench) {
    Sitting *game = in_field(.red = "{name: Foe, men: 6, occupies: trench}",
                             .red_keys = "markers: [{name: trench, kind: trench, at: [24, 20]}],");
    pass_to(game, RED);
    assert_contains(refusal(game, "split Foe"), "must leave it to split");
    stand_up(game);
}

TEST(a_handicap_hinders_spotting) {
    Sitting *game =
        in_field(.red = FOE(22, ""), .terrain = GRASS(22), .blue_keys = "handicap: {firing: -1},");
    throwing(game, "being spotted", "5, 6");
    assert_lacks(pass_to(game, BLUE), "is spotted");
    assert_contains(pass_to(game, BLUE), "Foe is spotted");
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_winner_of_the_initiative_chooses_and_ties_are_thrown_again),
        cmocka_unit_test(a_unit_has_one_activity_and_if_unmotivated_may_only_fire_uncontrolled),
        cmocka_unit_test(the_commander_orders_and_a_lost_leader_tell_on_motivation),
        cmocka_unit_test(orders_go_by_landline_or_radio_but_not_to_or_from_men_on_the_move),
        cmocka_unit_test(a_messenger_walks_there_and_back),
        cmocka_unit_test(infantry_throw_two_dice_in_good_going_and_one_in_bad_and_obstacles_delay),
        cmocka_unit_test(a_unit_in_cover_is_hidden_until_it_is_spotted_or_fires),
        cmocka_unit_test(jungle_limits_sight),
        cmocka_unit_test(a_squad_splits_into_cells_of_three),
        cmocka_unit_test(an_owner_places_his_pieces_in_secret_and_the_replay_shows_where),
        cmocka_unit_test(the_program_places_hidden_things_differently_in_each_game),
        cmocka_unit_test(a_vehicle_carries_troops_and_may_stick_in_bad_going),
        cmocka_unit_test(a_helicopter_flies_lands_hovers_and_attacks),
        cmocka_unit_test(a_helicopter_that_could_not_act_does_so_in_the_last_step),
        cmocka_unit_test(infantry_who_move_after_hearing_their_orders_lose_them),
        cmocka_unit_test(a_headquarters_that_starts_aboard_must_gather_once_it_is_out),
        cmocka_unit_test(a_squad_does_not_split_in_a_trench),
        cmocka_unit_test(a_handicap_hinders_spotting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
