#include "range.h"

#define HUT "{name: hut, kind: building, at: [24, 8], size: [6, 6]},"

// Lets the script play this man's activations, and nobody else's.
static const char *script_for(Sitting *game, const char *name, int activations) {
    Text all = {0};
    for (int i = 0; i < activations && !game->play.state->over; i++) {
        if (strcmp(acting(game), name) != 0) {
            pass_to(game, name);
        }
        int phase = field_of(game, "clock.1.phase");
        while (strcmp(acting(game), name) == 0 && field_of(game, "clock.1.phase") == phase) {
            text_add(&all, "%s", scripted_order(game));
        }
    }
    return text_finish(&all, &game->arena);
}

#define IN_ROCKS "{kind: rocks, at: [24, 40], radius: 1},"

TEST(he_spots_and_then_shoots_and_says_why) {
    Sitting *game = on_range(.terrain = IN_ROCKS);
    assert_contains(scripted_order(game), "Able must spot Xray (100%) before he can shoot.");
    assert_contains(scripted_order(game), "Able has his best shot at Xray (70%).");
    stand_up(game);
}

TEST(he_takes_care_only_when_one_good_try_beats_two_poor_ones) {
    Sitting *game = on_range(.red = XRAY("stance: kneeling"), .terrain = IN_ROCKS HUT);
    assert_lacks(script_for(game, "Able", 1), "focus");
    stand_up(game);
    game = on_range(ABLE("skills: {spotting: 80}"), XRAY("stance: kneeling"), IN_ROCKS HUT);
    assert_contains(scripted_order(game), "focus");
    stand_up(game);
}

TEST(he_suppresses_a_man_whom_he_can_hardly_hit) {
    Sitting *game = on_range(ABLE("skills: {rifle: 30}"), .terrain = IN_ROCKS HUT);
    assert_contains(script_for(game, "Able", 1), "keep Xray's head down");
    stand_up(game);
}

TEST(in_the_open_with_a_poor_shot_he_takes_cover) {
    Sitting *game = on_range(ABLE("skills: {rifle: 30}"),
                             .terrain = HUT "{kind: rocks, at: [28, 40], radius: 1}");
    assert_contains(scripted_order(game), "makes for cover");
    assert_true(points_within(place_called(game, "Able").at, (Point){2800, 4000}, INCH));
    stand_up(game);
}

TEST(he_uses_a_grenade_or_a_burst_unless_a_friend_would_be_caught) {
    const char *bunch = XRAY("") MAN("Yoke", 25, 10, "") MAN("Zulu", 23, 10, "");
    Sitting *game = on_range(ABLE("weapons: [assault_rifle, grenade_launcher]"), bunch, IN_ROCKS);
    assert_contains(script_for(game, "Able", 1), "uses a grenade");
    stand_up(game);
    game = on_range(ABLE("weapons: [assault_rifle, grenade_launcher]") MAN("Baker", 24, 16, ""),
                    bunch, IN_ROCKS);
    assert_lacks(script_for(game, "Able", 2), "grenade");
    stand_up(game);
    game = on_range(ABLE("weapons: [light_machine_gun]") MAN("Baker", 24, 11, ""), bunch, IN_ROCKS);
    assert_lacks(script_for(game, "Able", 1), "fires at");
    stand_up(game);
}

TEST(he_calls_support) {
    Sitting *game = on_range(ABLE("radio: yes"), .terrain = IN_ROCKS,
                             .blue_keys = "support: [{name: tubes, kind: mortar}],");
    assert_contains(script_for(game, "Able", 1), "calls tubes onto Xray");
    stand_up(game);
}

#define SCREEN "{kind: high_wall, points: [[14, 12], [34, 12]]},"

TEST(he_crosses_walls_to_the_objective_and_climbs_it) {
    Sitting *game =
        on_range(.terrain = SCREEN "{kind: wall, points: [[0, 36], [48, 36]]}, {name: mill, kind: "
                                   "building, at: [24, 22], size: [6, 6], storeys: 2}",
                 .red = XRAY("stance: prone"), .keys = "objectives: [{site: mill, points: 50}]");
    assert_contains(script_for(game, "Able", 5), "crosses a wall");
    assert_int_equal(place_called(game, "Able").storey, 1);
    assert_contains(pass_to_the_end(game), "for holding mill");
    stand_up(game);
}

TEST(he_brings_a_casualty_home_and_tends_one_who_cries) {
    for (int dead = 0; dead < 2; dead++) {
        Sitting *game = on_range(ABLE("") MAN("Baker", 28, 40, ""), .terrain = SCREEN,
                                 .options = "mission_change: yes");
        set_his(game, "Baker", "damage", dead ? 13 : 8);
        set_his(game, "Baker", "lost", dead);
        assert_contains(script_for(game, "Able", 3),
                        dead ? "Baker is evacuated" : "Able tends Baker");
        stand_up(game);
    }
}

TEST(he_searches_where_the_shots_came_from) {
    Sitting *game = on_range(.terrain = HUT, .hidden = true);
    pass_to(game, "Xray");
    order(game, "spot Able");
    order(game, "shoot Able");
    pass_to(game, "Able");
    assert_contains(scripted_order(game), "searches hut");
    stand_up(game);
}

TEST(he_clears_a_jam) {
    Sitting *game = on_range(.terrain = IN_ROCKS);
    set_his(game, "Able", "arms.1.stoppage", 3);
    assert_contains(scripted_order(game), "clears his assault rifle");
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_spots_and_then_shoots_and_says_why),
        cmocka_unit_test(he_takes_care_only_when_one_good_try_beats_two_poor_ones),
        cmocka_unit_test(he_suppresses_a_man_whom_he_can_hardly_hit),
        cmocka_unit_test(in_the_open_with_a_poor_shot_he_takes_cover),
        cmocka_unit_test(he_uses_a_grenade_or_a_burst_unless_a_friend_would_be_caught),
        cmocka_unit_test(he_calls_support),
        cmocka_unit_test(he_crosses_walls_to_the_objective_and_climbs_it),
        cmocka_unit_test(he_brings_a_casualty_home_and_tends_one_who_cries),
        cmocka_unit_test(he_searches_where_the_shots_came_from),
        cmocka_unit_test(he_clears_a_jam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
