#include "range.h"
#include "umpire/umpire.h"

#define LOW_WALL "{name: dyke, kind: wall, points: [[10, 10.5], [38, 10.5]]},"
#define TOWER "{name: tower, kind: building, at: [24, 42], size: [6, 6], storeys: 2},"
#define HUT "{name: hut, kind: building, at: [24, 8], size: [6, 6]},"
#define ORCHARD "{name: grove, kind: orchard, at: [24, 10], size: [10, 6]},"

static void expect_spot(Range range, const char *working) {
    Sitting *game = sitting_begin(range_set(range));
    assert_contains(order(game, "spot Xray"), working);
    stand_up(game);
}

TEST(cover_stance_and_height_change_the_chance_to_spot) {
    expect_spot((Range){0}, "needs 100;");
    expect_spot((Range){.terrain = ORCHARD}, "100 -10 light cover [R] = 90");
    expect_spot((Range){.red = XRAY("stance: kneeling"), .terrain = LOW_WALL},
                "100 -30 medium cover -20 target kneeling = 50");
    expect_spot((Range){.red = XRAY("stance: prone")}, "100 -30 target prone [R] = 70");
    expect_spot((Range){.terrain = HUT}, "100 -60 building = 40");
    expect_spot((Range){.terrain = "{kind: position, at: [24, 10], radius: 2}"}, "-60 building");
    expect_spot((Range){.red = "{name: Xray, body: 15, at: [24, 10.7], storey: 1, stance: prone}",
                        .terrain = HUT},
                "100 -40 heavy cover -10 from below = 50");
    expect_spot((Range){.red = XRAY("storey: 1"), .terrain = HUT}, "-30 medium cover -10");
    expect_spot((Range){.blue = ABLE("storey: 2"), .terrain = TOWER}, "100 +20 from above = 120");
    expect_spot((Range){.blue = ABLE("skills: {spotting: 80}")}, "needs 80;");
}

TEST(only_the_largest_cover_counts) {
    expect_spot((Range){.terrain = ORCHARD LOW_WALL}, "100 -30 medium cover = 70");
}

TEST(a_man_prone_behind_a_wall_is_seen_only_from_above) {
    Sitting *game = on_range(.red = XRAY("stance: prone"), .terrain = LOW_WALL);
    assert_contains(refusal(game, "spot Xray"), "dyke is in the way");
    stand_up(game);
    expect_spot((Range){ABLE("storey: 2"), XRAY("stance: prone"), TOWER LOW_WALL}, "spotted");
}

TEST(running_and_firing_tell_on_both_men) {
    Sitting *game = on_range(0);
    order(game, "run north");
    assert_contains(order(game, "spot Xray"), "100 -20 running = 80");
    order(game, "shoot Xray");
    throwing(game, "spotting", "100");
    assert_contains(order(game, "spot Able"), "+10 target running [R] +10 target has fired = 120");
    pass_to(game, "Able");
    assert_false(his(game, "Able", "fired"));
    stand_up(game);
}

TEST(he_may_try_again_and_must_succeed_before_he_shoots) {
    Sitting *game = on_range(.terrain = HUT);
    throwing(game, "spotting", "41, 40");
    assert_contains(order(game, "spot Xray"), "not spotted");
    assert_contains(refusal(game, "shoot Xray"), "must 'spot' Xray first");
    order(game, "spot Xray");
    assert_contains(order(game, "shoot Xray"), "Able fires at Xray");
    stand_up(game);
}

TEST(focus_adds_ten_at_most_twice_and_serves_once) {
    Sitting *game = on_range(.terrain = HUT);
    order(game, "focus");
    order(game, "focus");
    assert_contains(refusal(game, "focus"), "all the care");
    assert_contains(order(game, "spot Xray"), "+20 focus = 60");
    pass_to(game, "Able");
    order(game, "focus");
    assert_contains(order(game, "shoot Xray"), "70 -60 building +10 focus = 20");
    assert_lacks(order(game, "shoot Xray"), "focus");
    stand_up(game);
}

TEST(a_target_who_goes_out_of_sight_must_be_spotted_again) {
    Sitting *game = on_range(.terrain = LOW_WALL);
    order(game, "spot Xray");
    pass_to(game, "Xray");
    order(game, "kneel");
    pass_to(game, "Able");
    order(game, "shoot Xray");
    pass_to(game, "Xray");
    order(game, "prone");
    order(game, "kneel");
    pass_to(game, "Able");
    assert_contains(refusal(game, "shoot Xray"), "must 'spot'");
    stand_up(game);
}

TEST(a_man_in_cover_is_hidden_and_one_in_the_open_is_shown) {
    Sitting *game = on_range(.terrain = ORCHARD, .hidden = true);
    assert_false(is_listed(game, SEEN_BY_BLUE, "Xray"));
    assert_true(is_listed(game, SEEN_BY_RED, "Able"));
    assert_lacks(offered(game), "Xray");
    assert_lacks(refusal(game, "spot Xra"), "Xray");
    pass_to(game, "Xray");
    assert_contains(refusal(game, "shoot Able"), "must 'spot'");
    order(game, "walk west");
    assert_string_equal(told_to(game, SEEN_BY_BLUE), "");
    order(game, "run south");
    assert_string_equal(told_to(game, SEEN_BY_BLUE), "Xray is seen in the open.\n");
    order(game, "run north");
    assert_contains(told_to(game, SEEN_BY_BLUE), "Xray slips out of sight");
    assert_lacks(told_to(game, SEEN_BY_BLUE), "runs");
    assert_false(is_listed(game, SEEN_BY_BLUE, "Xray"));
    stand_up(game);
}

TEST(a_failed_look_is_the_same_as_an_empty_place) {
    Sitting *game = on_range(.terrain = ORCHARD, .hidden = true);
    throwing(game, "spotting", "91");
    assert_contains(order(game, "look north"), "threw 91");
    const char *failed = told_to(game, SEEN_BY_BLUE);
    assert_lacks(order(game, "look east"), "threw");
    assert_string_equal(told_to(game, SEEN_BY_BLUE), failed);
    assert_true(game->play.discovered);
    stand_up(game);
}

TEST(a_look_finds_the_easiest_man_there_and_then_the_next) {
    Sitting *game = on_range(.red = XRAY("stance: kneeling") MAN("Yoke", 26, 10, ""),
                             .terrain = ORCHARD, .hidden = true);
    assert_contains(order(game, "look grove"), "Able spots Yoke");
    assert_false(is_listed(game, SEEN_BY_BLUE, "Xray"));
    assert_contains(order(game, "look 25,20"), "Able spots Xray");
    order(game, "shoot Xray");
    stand_up(game);
}

TEST(a_hidden_shooter_gives_away_only_a_place) {
    Sitting *game = on_range(.terrain = ORCHARD, .hidden = true);
    pass_to(game, "Xray");
    order(game, "spot Able");
    order(game, "shoot Able");
    assert_string_equal(told_to(game, SEEN_BY_BLUE),
                        "An unseen enemy fires from grove.\nA shot misses Able.\n");
    pass_to(game, "Able");
    assert_contains(offered(game), "look grove");
    assert_contains(order(game, "look grove"), "+10 target has fired");
    stand_up(game);
}

TEST(a_player_throws_for_his_own_hidden_man_and_the_enemy_is_not_shown_the_question) {
    Faults faults = {0};
    Text reply = {0};
    Game *game = load_scenario_text(
        "test.yaml",
        range_text((Range){.terrain = "{kind: orchard, at: [24, 40], radius: 2}", .hidden = true}),
        NULL, &faults);
    Umpire *umpire = umpire_start(game, 1, (Seating){{PLAYER_HUMAN, PLAYER_HUMAN}, true});
    while (umpire_advance(umpire, &faults)) {
    }
    assert_true(umpire_command(umpire, "spot Xray", &reply, &faults));
    View view;
    umpire_view(umpire, SEEN_BY_BLUE, &view);
    assert_contains(view.prompt, "Able, spotting");
    view_free(&view);
    umpire_view(umpire, SEEN_BY_RED, &view);
    assert_string_equal(view.prompt, "Waiting for Blue.");
    assert_null(view.ask);
    view_free(&view);
    umpire_free(umpire);
    text_free(&reply);
    faults_free(&faults);
}

TEST(focus_waits_for_the_spot_or_shot) {
    Sitting *game = on_range(.terrain = HUT);
    order(game, "focus");
    order(game, "kneel");
    assert_contains(order(game, "spot Xray"), "+10 focus");
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cover_stance_and_height_change_the_chance_to_spot),
        cmocka_unit_test(only_the_largest_cover_counts),
        cmocka_unit_test(a_man_prone_behind_a_wall_is_seen_only_from_above),
        cmocka_unit_test(running_and_firing_tell_on_both_men),
        cmocka_unit_test(he_may_try_again_and_must_succeed_before_he_shoots),
        cmocka_unit_test(focus_adds_ten_at_most_twice_and_serves_once),
        cmocka_unit_test(a_target_who_goes_out_of_sight_must_be_spotted_again),
        cmocka_unit_test(a_man_in_cover_is_hidden_and_one_in_the_open_is_shown),
        cmocka_unit_test(a_failed_look_is_the_same_as_an_empty_place),
        cmocka_unit_test(a_look_finds_the_easiest_man_there_and_then_the_next),
        cmocka_unit_test(a_hidden_shooter_gives_away_only_a_place),
        cmocka_unit_test(
            a_player_throws_for_his_own_hidden_man_and_the_enemy_is_not_shown_the_question),
        cmocka_unit_test(focus_waits_for_the_spot_or_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
