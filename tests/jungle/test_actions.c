#include "clearing.h"

#define CHIEF UNIT("Chief", 24, 44, "")
#define MEN UNIT("Men", 24, 40, "")

TEST(the_side_with_more_points_acts_and_home_ground_wins_ties) {
    Sitting *game = clearing_set((Clearing){CHIEF, MEN});
    throwing(game, "points for Blue", "1 3 4");
    throwing(game, "points for Red", "2 2 3");
    sitting_begin(game);
    assert_int_equal(points_of(game, BLUE), 7);
    assert_int_equal(game->play.state->to_act, BLUE);
    order(game, "move Chief east");
    assert_int_equal(game->play.state->to_act, RED);
    order(game, "move Far north");
    assert_int_equal(game->play.state->to_act, BLUE);
    assert_contains(order(game, "pass"), "giving up 5 points");
    assert_contains(order(game, "pass"), "Turn 2");
    stand_up(game);
}

TEST(a_character_goes_six_inches_a_group_four_and_the_encumbered_one_less) {
    Sitting *game = in_clearing(CHIEF, MEN UNIT("Porter", 30, 44, "figures: 1, encumbered: yes"));
    Point man = place_called(game, "Men 1").at;
    order(game, "move Men north");
    assert_at(game, "Men 1", man.x, 3600);
    order(game, "move Porter north");
    assert_at(game, "Porter 1", 3000, 4100);
    order(game, "move Chief west");
    assert_at(game, "Chief", 1800, 4400);
    assert_int_equal(points_of(game, BLUE), 6);
    stand_up(game);
}

TEST(a_move_costs_as_the_worst_ground_that_anyone_enters_and_locals_pay_less) {
    Sitting *game = in_clearing(CHIEF, MEN, UNIT("Local", 40, 12, ""),
                                .terrain = "{kind: thick_jungle, at: [27, 37], size: [2, 2]},"
                                           "{kind: thick_jungle, at: [40, 10], radius: 7},"
                                           "{kind: trail, points: [[10, 44], [30, 44]], width: 2}");
    assert_contains(order(game, "move Men north"), "thick jungle, 4 points");
    assert_contains(order(game, "move Chief 10,44 trail"), "trail, 1 point");
    assert_contains(order(game, "move Chief north"), "open, 2 points");
    order(game, "move Chief north");
    assert_contains(refusal(game, "move Men south"), "costs 4 points, and you have 3");
    hand_to(game, RED);
    assert_contains(order(game, "move Local north"), "thick jungle, 2 points");
    stand_up(game);
}

TEST(one_group_passes_another_on_a_trail) {
    Sitting *game =
        in_clearing(CHIEF,
                    UNIT("Front", 24, 34, "figures: 4, formation: file")
                        UNIT("Rear", 24, 38.2, "figures: 4, formation: file"),
                    .terrain = "{kind: trail, points: [[24, 48], [24, 0]], width: 2.5}");
    Point leader = place_called(game, "Rear 1").at;
    assert_contains(order(game, "move Rear 24,0 trail"), "trail, 1 point");
    assert_true(place_called(game, "Rear 1").at.y < leader.y - 350);
    stand_up(game);
}

TEST(motivation_adds_up_to_two_inches_for_the_turn_and_needs_a_character) {
    Sitting *game = in_clearing(CHIEF, MEN UNIT("Strays", 40, 30, ""));
    assert_contains(refusal(game, "motivate Strays 1"), "no character");
    order(game, "motivate Men 1");
    order(game, "motivate Men 1");
    assert_contains(refusal(game, "motivate Men 1"), "more motivation");
    order(game, "move Men north");
    assert_int_equal(place_called(game, "Men 1").at.y, 3400);
    assert_int_equal(points_of(game, BLUE), 8);
    finish_turn(game);
    order(game, "move Men south");
    assert_int_equal(place_called(game, "Men 1").at.y, 3800);
    stand_up(game);
}

TEST(with_no_character_near_a_group_closes_only_on_an_enemy_within_four_inches) {
    Sitting *game = in_clearing(UNIT("Chief", 2, 46, ""), MEN UNIT("Near", 40, 13.5, ""),
                                .warriors = UNIT("Foe", 24, 28, "") UNIT("Close", 40, 10, ""));
    assert_contains(refusal(game, "move Men north"), "without a character within 9\"");
    order(game, "move Men south");
    assert_contains(order(game, "move Near north"), "into contact");
    assert_contains(refusal(game, "move Near south"), "in contact do not move");
    stand_up(game);
}

TEST(a_group_may_be_talked_into_one_doubtful_action) {
    Sitting *game = in_clearing(CHIEF, MEN, .warriors = UNIT("Foe", 24, 10, ""));
    order(game, "motivate Men dare");
    order(game, "move Chief east");
    order(game, "move Chief east");
    order(game, "move Men north");
    assert_contains(refusal(game, "move Men north"), "without a character");
    stand_up(game);
}

TEST(a_casualty_splits_the_chain_and_each_part_then_pays_for_itself) {
    Sitting *game =
        in_clearing(UNIT("Chief", 24, 20, "weapon: rifle"), .red_keys = "broken_at: 100,",
                    .warriors = "{name: Foe, places: [[22, 15], [24, 15], [26, 15]]},");
    throwing(game, "shot", "8");
    throwing(game, "who is hit", "1");
    assert_contains(order(game, "shoot Chief Foe"), "The chain of Foe is broken");
    assert_true(is_out(game, "Foe 2"));
    hand_to(game, RED);
    order(game, "move Foe north");
    assert_at(game, "Foe 3", 2600, 1500);
    assert_contains(order(game, "charge \"Foe 3\" Chief"), "hangs back");
    stand_up(game);
}

TEST(the_parts_of_a_split_group_charge_into_contact_together) {
    Sitting *game =
        in_clearing(UNIT("Chief", 24, 18, "weapon: rifle"), .red_keys = "broken_at: 100,",
                    .warriors = "{name: Foe, places: [[22, 15], [24, 15], [26, 15]]},");
    throwing(game, "shot", "8");
    throwing(game, "who is hit", "1");
    order(game, "shoot Chief Foe");
    hand_to(game, RED);
    assert_contains(order(game, "charge Foe Chief"), "2 figures get into contact");
    assert_int_equal(points_of(game, RED), 10);
    stand_up(game);
}

TEST(a_character_gathers_two_dice_of_chained_extras_for_one_turn) {
    Sitting *game = in_clearing(UNIT("Chief", 24, 41, ""),
                                UNIT("Left", 22.5, 40, "figures: 3")
                                    UNIT("Right", 26, 40, "figures: 3") UNIT("Apart", 34, 40, ""));
    throwing(game, "gathered", "6 6");
    assert_contains(order(game, "gather Chief"), "6 extras act with him");
    order(game, "move Chief north");
    assert_int_equal(place_called(game, "Left 1").at.y, 3600);
    assert_int_equal(place_called(game, "Right 3").at.y, 3600);
    assert_int_equal(place_called(game, "Apart 1").at.y, 4000);
    finish_turn(game);
    throwing(game, "gathered", "1 1");
    assert_contains(order(game, "gather Chief"), "2 extras act with him");
    stand_up(game);
}

TEST(in_a_massed_charge_gathers_are_free_and_the_first_move_one_way_is_six_inches) {
    Sitting *game = in_clearing(UNIT("West", 14, 41, "") UNIT("East", 34, 41, ""),
                                UNIT("Left", 14, 40, "") UNIT("Right", 34, 40, ""),
                                .options = "massed_charge: yes");
    always_throwing(game, "gathered", "6 6");
    order(game, "gather West");
    order(game, "gather East");
    assert_int_equal(points_of(game, BLUE), 12);
    order(game, "move West north");
    assert_int_equal(place_called(game, "Left 1").at.y, 3400);
    order(game, "move West north");
    assert_int_equal(place_called(game, "Left 1").at.y, 3000);
    order(game, "move East south");
    assert_int_equal(place_called(game, "Right 1").at.y, 4400);
    stand_up(game);
}

TEST(regulars_follow_their_nco_and_no_other_character) {
    Sitting *game =
        in_clearing(UNIT("Guide", 24, 41, ""), UNIT("Section", 24, 40, "regulars: yes, figures: 8"),
                    .options = "regulars: yes");
    assert_contains(refusal(game, "gather Guide"), "no extra who is free to follow");
    assert_contains(refusal(game, "charge Guide Far Section"), "only their NCO and officers");
    order(game, "move Guide east");
    order(game, "move Guide east");
    order(game, "move Guide east");
    assert_contains(order(game, "move Section north"), "Section move");
    stand_up(game);
}

TEST(events_come_at_the_end_of_a_turn) {
    Sitting *game =
        in_clearing(CHIEF, MEN, .keys = "events: [{at: 2, arrive: [Men]}, {at: 3, deadline: yes}]");
    assert_contains(refusal(game, "move Men north"), "not on the table");
    assert_contains(finish_turn(game), "Men arrive");
    assert_contains(finish_turn(game), "the deadline has passed");
    stand_up(game);
}

TEST(objectives_are_reached_burnt_or_held) {
#define HUT(task)                                                      \
    .terrain = "{name: hut, kind: crops, at: [24, 36], size: [8, 2]}", \
    .keys =                                                            \
        "objectives: [{task: " task ", place: hut, side: Blue, figures: 6}]\nlimits: {turns: 2}"
    Sitting *game = in_clearing(CHIEF, MEN, HUT("reach"));
    order(game, "move Men north");
    assert_contains(finish_turn(game), "Victory to Blue");
    stand_up(game);
    for (int burns = 0; burns < 2; burns++) {
        game = burns ? in_clearing(CHIEF, MEN, HUT("burn")) : in_clearing(CHIEF, MEN, HUT("hold"));
        order(game, "move Men north");
        finish_turn(game);
        order(game, "move Men south");
        finish_turn(game);
        assert_int_equal(game->play.state->winner, burns ? BLUE : RED);
        stand_up(game);
    }
}

TEST(a_group_keeps_its_motivation_when_it_is_gathered) {
    Sitting *game = in_clearing(UNIT("Chief", 24, 41, ""), UNIT("Men", 24, 40, "figures: 3"));
    order(game, "motivate Men 2");
    throwing(game, "gathered", "6 6");
    order(game, "gather Chief");
    order(game, "move Chief north");
    assert_int_equal(place_called(game, "Men 1").at.y, 3400);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_side_with_more_points_acts_and_home_ground_wins_ties),
        cmocka_unit_test(a_character_goes_six_inches_a_group_four_and_the_encumbered_one_less),
        cmocka_unit_test(a_move_costs_as_the_worst_ground_that_anyone_enters_and_locals_pay_less),
        cmocka_unit_test(one_group_passes_another_on_a_trail),
        cmocka_unit_test(motivation_adds_up_to_two_inches_for_the_turn_and_needs_a_character),
        cmocka_unit_test(with_no_character_near_a_group_closes_only_on_an_enemy_within_four_inches),
        cmocka_unit_test(a_group_may_be_talked_into_one_doubtful_action),
        cmocka_unit_test(a_casualty_splits_the_chain_and_each_part_then_pays_for_itself),
        cmocka_unit_test(the_parts_of_a_split_group_charge_into_contact_together),
        cmocka_unit_test(a_character_gathers_two_dice_of_chained_extras_for_one_turn),
        cmocka_unit_test(
            in_a_massed_charge_gathers_are_free_and_the_first_move_one_way_is_six_inches),
        cmocka_unit_test(regulars_follow_their_nco_and_no_other_character),
        cmocka_unit_test(events_come_at_the_end_of_a_turn),
        cmocka_unit_test(objectives_are_reached_burnt_or_held),
        cmocka_unit_test(a_group_keeps_its_motivation_when_it_is_gathered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
