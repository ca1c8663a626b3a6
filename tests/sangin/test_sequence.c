#include "game/table_source.h"
#include "range.h"
#include "rules/sangin/battle.h"

#define WALL "{name: dyke, kind: wall, points: [[0, 38], [48, 38]]},"
#define HOUSE "{name: house, kind: building, at: [24, 40], size: [8, 8], storeys: 2},"

TEST(each_body_acts_in_its_four_phases_and_higher_goes_first) {
    Sitting *game =
        on_range(.blue = ABLE("") "{name: Baker, body: 12, at: [2, 40]}," MAN("Dog", 9, 40, ""));
    Text turns = {0};
    while (game->play.state->turn == 1) {
        text_add(&turns, "%d%c ", field_of(game, "clock.1.phase"), *acting(game));
        assert_int_equal(points_left(game), 3);
        order(game, "end");
    }
    assert_string_equal(text_string(&turns), "1A 2X 3A 3B 4X 4D 5A 5B 6X 6D 7A 7B 8X 8D 9B 10D ");
    text_free(&turns);
    stand_up(game);
}

TEST(opponents_of_one_body_throw_afresh_in_each_phase_and_again_on_a_tie) {
    Sitting *game = range_set((Range){.red = "{name: Xray, body: 20, at: [24, 10]}"});
    throwing(game, "who goes first", "3, 3, 2, 5, 6, 1");
    sitting_begin(game);
    assert_string_equal(acting(game), "Xray");
    assert_lacks(order(game, "end"), "who goes first");
    assert_contains(order(game, "end"), "Able, who goes first (d6): threw 6");
    assert_string_equal(acting(game), "Able");
    stand_up(game);
}

TEST(only_those_who_tied_throw_again) {
    Sitting *game = range_set((Range){.blue = ABLE("") "{name: Baker, body: 20, at: [2, 40]}",
                                      .red = "{name: Xray, body: 20, at: [24, 10]}"});
    throwing(game, "who goes first", "5, 4, 5, 1, 2");
    sitting_begin(game);
    assert_string_equal(acting(game), "Xray");
    order(game, "end");
    assert_string_equal(acting(game), "Able");
    order(game, "end");
    assert_string_equal(acting(game), "Baker");
    stand_up(game);
}

TEST(a_runner_goes_six_inches_and_is_running_until_he_stops) {
    Sitting *game = on_range(0);
    order(game, "run 24,0");
    assert_at(game, "Able", 2400, 3400);
    assert_contains(refusal(game, "kneel"), "must 'stop' first");
    assert_contains(refusal(game, "walk north"), "must 'stop' first");
    pass_to(game, "Able");
    assert_true(his(game, "Able", "running"));
    order(game, "stop");
    order(game, "walk east");
    assert_at(game, "Able", 2700, 3400);
    assert_false(his(game, "Able", "running"));
    assert_int_equal(points_left(game), 1);
    stand_up(game);
}

TEST(each_step_of_stance_costs_a_point_and_a_crawl_is_an_inch) {
    Sitting *game = on_range(0);
    assert_contains(refusal(game, "crawl north"), "to crawl");
    order(game, "prone");
    assert_int_equal(points_left(game), 1);
    assert_contains(refusal(game, "stand"), "takes 2 AP");
    assert_contains(refusal(game, "run north"), "must 'stand' first");
    order(game, "crawl Xray");
    assert_at(game, "Able", 2400, 3900);
    assert_string_equal(acting(game), "Xray");
    stand_up(game);
}

TEST(a_move_stops_at_a_wall_which_costs_a_point_to_cross) {
    Sitting *game = on_range(.terrain = WALL);
    assert_contains(refusal(game, "cross north"), "no wall");
    order(game, "run 24,20");
    assert_in_range(place_called(game, "Able").at.y, 3801, 3850);
    assert_contains(refusal(game, "run 24,20"), "must 'cross' it");
    order(game, "cross north");
    assert_in_range(place_called(game, "Able").at.y, 3750, 3799);
    assert_int_equal(points_left(game), 1);
    stand_up(game);
}

TEST(a_move_goes_round_what_cannot_be_crossed) {
    Sitting *game = on_range(.terrain = "{kind: high_wall, points: [[20, 38], [27, 38]]}");
    order(game, "run 24,34");
    assert_true(place_called(game, "Able").at.x > 2500);
    order(game, "run 24,34");
    assert_at(game, "Able", 2400, 3400);
    stand_up(game);
}

TEST(each_storey_costs_a_point_and_upstairs_he_stays_in_the_building) {
    Sitting *game = on_range(.terrain = HOUSE);
    assert_contains(refusal(game, "down"), "no storey below");
    order(game, "up");
    order(game, "up");
    assert_contains(refusal(game, "up"), "no storey above");
    order(game, "run north");
    assert_int_equal(place_called(game, "Able").storey, 2);
    assert_in_range(place_called(game, "Able").at.y, 3600, 3650);
    assert_contains(refusal(game, "up"), "no storey above Xray");
    stand_up(game);
}

TEST(a_man_may_leave_by_his_own_edge_and_nobody_scores) {
    Sitting *game = on_range(.blue = ABLE("") MAN("Baker", 2, 40, ""));
    assert_contains(refusal(game, "run 24,49"), "off the table");
    assert_contains(refusal(game, "run"), "say where");
    order(game, "run home");
    assert_contains(order(game, "run home"), "Able withdraws");
    assert_int_equal(game->play.state->points[RED], 0);
    assert_string_equal(acting(game), "Xray");
    stand_up(game);
}

TEST(with_no_map_moves_need_no_place_and_the_script_still_plays) {
    Sitting *game = sit_down("sangin-lesson");
    TableSource real = {.has_map = false};
    game->play.table = &real;
    assert_contains(offered(game), "run: Run up to 6\"");
    Action action = game->game->book.set->script(&game->play);
    assert_int_equal(action.verb, VERB_SPOT);
    assert_int_equal(play_check(&game->play, &action), ALLOWED);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_body_acts_in_its_four_phases_and_higher_goes_first),
        cmocka_unit_test(opponents_of_one_body_throw_afresh_in_each_phase_and_again_on_a_tie),
        cmocka_unit_test(only_those_who_tied_throw_again),
        cmocka_unit_test(a_runner_goes_six_inches_and_is_running_until_he_stops),
        cmocka_unit_test(each_step_of_stance_costs_a_point_and_a_crawl_is_an_inch),
        cmocka_unit_test(a_move_stops_at_a_wall_which_costs_a_point_to_cross),
        cmocka_unit_test(a_move_goes_round_what_cannot_be_crossed),
        cmocka_unit_test(each_storey_costs_a_point_and_upstairs_he_stays_in_the_building),
        cmocka_unit_test(a_man_may_leave_by_his_own_edge_and_nobody_scores),
        cmocka_unit_test(with_no_map_moves_need_no_place_and_the_script_still_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
