#include "range.h"
#include "rules/sangin/battle.h"

#define RESERVE MAN("Zulu", 2, 2, "")
#define CHANGE "mission_change: yes"

// Wounds

static void expect_wound(const char *damage, const char *working) {
    Sitting *game = on_range(0);
    hit(game, "Xray", damage);
    const char *test = pass_to(game, "Xray");
    order(game, "spot Able");
    assert_contains(arena_format(&game->arena, "%s%s", test, order(game, "shoot Able")), working);
    stand_up(game);
}

TEST(each_wound_tells_on_skill_and_morale) {
    expect_wound("1 2", "to hit: 55 -20 light wound = 35");
    expect_wound("2 2", "to hit: 55 -28 medium wound = 27");
    expect_wound("3 3", "morale: 55 -40 medium wound = 15");
    expect_wound("3 4", "to hit: 55 -45 serious wound = 10");
    expect_wound("4 5", "morale: 55 -60 serious wound +6 since 1 always passes");
}

TEST(wounds_add_up_and_each_is_a_test_of_consciousness) {
    Sitting *game = on_range(.red = XRAY("") RESERVE);
    assert_contains(hit(game, "Xray", "2 2"), "consciousness: needs 60");
    throwing(game, "to hit", "2");
    throwing(game, "damage", "3 3");
    const char *told = order(game, "shoot Xray");
    assert_contains(told, "critically wounded");
    assert_contains(told, "consciousness: needs 20");
    assert_int_equal(game->play.state->points[BLUE], 50);
    assert_contains(refusal(game, "shoot Xray"), "out of the fight");
    stand_up(game);
}

TEST(a_man_who_passes_out_is_a_casualty_and_does_not_cry) {
    Sitting *game = on_range(.red = XRAY("nco: yes, equipment: 5") RESERVE);
    throwing(game, "consciousness", "61");
    assert_lacks(hit(game, "Xray", "2 2"), "cries");
    assert_int_equal(game->play.state->points[BLUE], 85);
    stand_up(game);
}

#define ONLOOKERS           \
    XRAY("")                \
    MAN("Near", 30, 10, "") \
    MAN("Far", 36, 10, "") MAN("Beyond", 36.1, 10, "") MAN("Blind", 20, 10, "")
#define SCREEN "{kind: high_wall, points: [[22, 0], [22, 12]]}"

TEST(friends_who_see_a_wound_within_twelve_inches_or_a_death_within_six_are_shaken) {
    for (int dies = 0; dies < 2; dies++) {
        Sitting *game = on_range(.red = ONLOOKERS, .terrain = SCREEN);
        hit(game, "Xray", dies ? "6 7" : "1 1");
        assert_int_equal(his(game, "Near", "markers"), 1);
        assert_int_equal(his(game, "Far", "markers"), !dies);
        assert_int_equal(his(game, "Beyond", "markers") + his(game, "Blind", "markers"), 0);
        stand_up(game);
    }
}

TEST(cries_shake_those_who_can_see_until_first_aid_stops_them) {
    Sitting *game = on_range(.red = XRAY("") MAN("Medic", 25, 10, "") MAN("Far", 36, 10, "")
                                 MAN("Beyond", 37, 10, ""));
    assert_contains(hit(game, "Xray", "2 2"), "Xray cries out");
    set_his(game, "Beyond", "markers", 1);
    assert_contains(pass_to(game, "Medic"), "Medic, morale: 55 -20 cries = 35");
    throwing(game, "first aid", "31, 30");
    assert_contains(order(game, "aid Xray"), "Far, morale: 55 -20 cries");
    assert_contains(refusal(game, "aid Xray"), "within 1.5\"");
    assert_contains(order(game, "end"), "Beyond, morale: needs 55;");
    pass_to(game, "Medic");
    set_his(game, "Far", "markers", 1);
    assert_contains(order(game, "aid Xray"), "Far, morale: needs 55;");
    stand_up(game);
}

// Morale

// Able shoots at Xray, who fails his test.
static Sitting *failing(const char *face, Range range) {
    Sitting *game = sitting_begin(range_set(range));
    order(game, "spot Xray");
    order(game, "shoot Xray");
    throwing(game, "failed morale", face);
    throwing(game, "morale", "100");
    order(game, "end");
    return game;
}

TEST(one_test_covers_all_his_markers_which_are_then_discarded) {
    Sitting *game = on_range(ABLE("sniper: yes"));
    order(game, "spot Xray");
    order(game, "shoot Xray");
    assert_contains(order(game, "shoot Xray"), "55 -10 for 2 markers -20 sniper = 25");
    assert_lacks(pass_to(game, "Xray"), "morale");
    stand_up(game);
}

TEST(a_grenade_makes_the_test_and_its_failure_worse) {
    Sitting *game = on_range(ABLE("weapons: [grenade_launcher]"));
    order(game, "spot Xray");
    always_throwing(game, "scatter", "10");
    order(game, "shoot Xray");
    throwing(game, "failed morale", "4");
    throwing(game, "morale", "26");
    assert_contains(order(game, "end"), "55 -30 grenade = 25");
    assert_int_equal(his(game, "Xray", "nerve"), NERVE_PINNED);
    stand_up(game);
}

TEST(a_man_who_goes_prone_loses_one_activation) {
    Sitting *game = failing("5", (Range){0});
    assert_string_equal(acting(game), "Able");
    assert_int_equal(his(game, "Xray", "stance"), PRONE);
    assert_lacks(pass_to(game, "Xray"), "morale");
    stand_up(game);
}

TEST(a_pinned_man_tests_again_and_may_rally) {
    Sitting *game = failing("6", (Range){0});
    assert_int_equal(his(game, "Xray", "stance"), PRONE);
    assert_contains(order(game, "end"), "Xray, morale");
    assert_string_equal(acting(game), "Xray");
    assert_int_equal(his(game, "Xray", "nerve"), NERVE_STEADY);
    stand_up(game);
}

TEST(failing_again_he_retires_to_cover_and_then_is_removed) {
    Sitting *game = failing(
        "8", (Range){.red = XRAY("") RESERVE,
                     .terrain = "{kind: rocks, at: [24, 10], radius: 1}, {kind: rocks, at: [24, "
                                "14], radius: 1}, {kind: rocks, at: [30, 4], radius: 1}"});
    throwing(game, "morale", "100, 100");
    assert_lacks(pass_to(game, "Able"), "failed morale");
    assert_true(points_within(place_called(game, "Xray").at, (Point){3000, 400}, INCH));
    assert_contains(pass_to(game, "Able"), "leaves the fight");
    assert_int_equal(game->play.state->points[BLUE], 50);
    stand_up(game);
}

TEST(with_no_cover_he_retires_twelve_inches_and_perhaps_off_the_table) {
    Sitting *game = failing("9", (Range){.red = "{name: Xray, body: 15, at: [24, 20]}"});
    assert_at(game, "Xray", 2400, 800);
    stand_up(game);
    game = failing("9", (Range){0});
    assert_contains(told_to(game, EVERYONE), "over the table's edge");
    assert_int_equal(game->play.state->winner, BLUE);
    stand_up(game);
}

static void expect_surrender(const char *face, const char *blue, const char *red, bool does) {
    Sitting *game = failing(face, (Range){blue, red});
    assert_int_equal(his(game, "Xray", "where") == CAPTURED, does);
    assert_true(!does || game->play.state->points[BLUE] == 50);
    stand_up(game);
}

TEST(a_man_who_is_alone_surrenders_to_an_enemy_close_by) {
    expect_surrender("6", ABLE("") MAN("Baker", 24, 12, ""), XRAY(""), true);
    expect_surrender("6", ABLE("") MAN("Baker", 24, 12.1, ""), XRAY(""), false);
    expect_surrender("9", ABLE("") MAN("Baker", 24, 14, ""), XRAY(""), true);
    expect_surrender("9", ABLE("") MAN("Baker", 24, 14.1, ""), XRAY(""), false);
    expect_surrender("6", ABLE("") MAN("Baker", 24, 12, ""), XRAY("") MAN("Yoke", 30, 10, ""),
                     false);
    expect_surrender("5", ABLE("") MAN("Baker", 24, 12, ""), XRAY(""), false);
}

// Mission change

// Xray hits Baker, who lies beside Able, and then it is Able's go.
static Sitting *with_casualty(const char *damage, const char *baker, const char *options) {
    Sitting *game = on_range(baker, .options = options);
    pass_to(game, "Xray");
    hit(game, "Baker", damage);
    pass_to(game, "Able");
    return game;
}

static int points_for_evacuating(const char *damage, const char *blue, const char *options) {
    Sitting *game = with_casualty(damage, blue, options);
    order(game, "drag Baker home");
    assert_at(game, "Baker", 2400, 4300);
    order(game, "drag Baker home");
    assert_contains(order(game, "drag Baker home"), "Baker is evacuated");
    assert_int_equal(his(game, "Able", "where"), ON_TABLE);
    int points = game->play.state->points[BLUE];
    stand_up(game);
    return points;
}

TEST(evacuation_scores_fifty_but_never_more_than_the_enemy_did) {
    assert_int_equal(
        points_for_evacuating("10 10", ABLE("") MAN("Baker", 25, 40, "nco: yes"), CHANGE), 50);
    assert_int_equal(
        points_for_evacuating("5 5", ABLE("") MAN("Baker", 25, 40, "experience: novice"), CHANGE),
        25);
    assert_int_equal(points_for_evacuating("4 4", ABLE("") MAN("Baker", 25, 40, ""), CHANGE), 0);
    assert_int_equal(points_for_evacuating("10 10", ABLE("") MAN("Baker", 25, 40, ""), ""), 0);
}

TEST(only_a_casualty_within_reach_can_be_dragged) {
    Sitting *game = with_casualty("2 2", ABLE("") MAN("Baker", 25, 40, ""), "");
    assert_contains(refusal(game, "drag Baker home"), "can move by himself");
    assert_contains(refusal(game, "drag Xray home"), "own side");
    stand_up(game);
    game = with_casualty("9 9", ABLE("") MAN("Baker", 26, 40, ""), "");
    assert_contains(refusal(game, "drag Baker home"), "within 1.5\"");
    stand_up(game);
}

TEST(insurgents_have_no_mission_change) {
    Sitting *game = on_range(.red = "{name: Xray, body: 15, at: [24, 2]}," MAN("Yoke", 25, 2, ""),
                             .options = CHANGE);
    hit(game, "Yoke", "10 10");
    pass_to(game, "Xray");
    assert_contains(order(game, "drag Yoke home"), "evacuated");
    assert_int_equal(game->play.state->points[RED], 0);
    stand_up(game);
}

TEST(when_it_is_safe_the_nearest_friend_must_treat_a_medium_wound) {
    Sitting *game = on_range(ABLE("") MAN("Baker", 25, 40, ""), XRAY("") MAN("Yoke", 2, 2, ""),
                             "{kind: high_wall, points: [[0, 4], [8, 4]]}", .options = CHANGE);
    pass_to(game, "Xray");
    throwing(game, "consciousness", "100");
    hit(game, "Baker", "2 2");
    pass_to(game, "Able");
    assert_int_equal(field_of(game, "clock.1.go.duty"), NONE);
    hit(game, "Xray", "10 10");
    pass_to(game, "Able");
    assert_contains(view_for(game, SEEN_BY_BLUE)->prompt, "must give Baker first aid");
    throwing(game, "first aid", "30");
    assert_contains(order(game, "aid Baker"), "+10 to Blue, for the care of Baker");
    stand_up(game);
}

// Victory

TEST(a_side_with_nobody_able_loses_and_two_such_draw) {
    Sitting *game = on_range(0);
    hit(game, "Xray", "10 10");
    assert_int_equal(game->play.state->winner, BLUE);
    stand_up(game);
    game = on_range(ABLE("weapons: [hand_grenade]"), MAN("Xray", 24, 39, ""));
    order(game, "spot Xray");
    throwing(game, "to hit", "2");
    always_throwing(game, "damage", "9 9 9 9");
    assert_contains(order(game, "throw Xray"), "It is a draw");
    stand_up(game);
}

TEST(after_three_rounds_more_points_win_and_objectives_count) {
    Sitting *game = on_range(0);
    assert_contains(pass_to_the_end(game), "It is a draw");
    assert_int_equal(game->play.state->turn, 3);
    stand_up(game);
    game = on_range(.terrain = "{name: well, kind: rocks, at: [24, 13], radius: 1}, {name: ford, "
                               "kind: rocks, at: [24, 40], radius: 1}",
                    .keys = "limits: {rounds: 1}\nobjectives: [{site: well, points: 20}, {site: "
                            "ford, points: 90, side: Red}]");
    assert_contains(pass_to_the_end(game), "+20 to Red, for holding well");
    assert_int_equal(game->play.state->winner, RED);
    assert_int_equal(game->play.state->turn, 1);
    stand_up(game);
}

TEST(events_bring_reinforcements_and_deadlines) {
    Sitting *game = on_range(.red = XRAY("") RESERVE,
                             .terrain = "{name: ford, kind: rocks, at: [24, 34], radius: 1}",
                             .keys = "events: [{when: casualty, by: Red, arrive: [Zulu]}, {when: "
                                     "entered, where: ford, after: 1, deadline: yes}]");
    hit(game, "Xray", "10 10");
    assert_contains(order(game, "run ford"), "Zulu arrives");
    assert_contains(pass_to_the_end(game), "the deadline has passed");
    assert_int_equal(game->play.state->turn, 2);
    stand_up(game);
}

TEST(a_running_man_must_stop_to_give_first_aid) {
    Sitting *game = on_range(.red = XRAY("") MAN("Medic", 25, 10, ""));
    hit(game, "Xray", "2 2");
    pass_to(game, "Medic");
    set_his(game, "Medic", "running", true);
    assert_contains(refusal(game, "aid Xray"), "must 'stop' first");
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_wound_tells_on_skill_and_morale),
        cmocka_unit_test(wounds_add_up_and_each_is_a_test_of_consciousness),
        cmocka_unit_test(a_man_who_passes_out_is_a_casualty_and_does_not_cry),
        cmocka_unit_test(
            friends_who_see_a_wound_within_twelve_inches_or_a_death_within_six_are_shaken),
        cmocka_unit_test(cries_shake_those_who_can_see_until_first_aid_stops_them),
        cmocka_unit_test(one_test_covers_all_his_markers_which_are_then_discarded),
        cmocka_unit_test(a_grenade_makes_the_test_and_its_failure_worse),
        cmocka_unit_test(a_man_who_goes_prone_loses_one_activation),
        cmocka_unit_test(a_pinned_man_tests_again_and_may_rally),
        cmocka_unit_test(failing_again_he_retires_to_cover_and_then_is_removed),
        cmocka_unit_test(with_no_cover_he_retires_twelve_inches_and_perhaps_off_the_table),
        cmocka_unit_test(a_man_who_is_alone_surrenders_to_an_enemy_close_by),
        cmocka_unit_test(evacuation_scores_fifty_but_never_more_than_the_enemy_did),
        cmocka_unit_test(only_a_casualty_within_reach_can_be_dragged),
        cmocka_unit_test(insurgents_have_no_mission_change),
        cmocka_unit_test(when_it_is_safe_the_nearest_friend_must_treat_a_medium_wound),
        cmocka_unit_test(a_side_with_nobody_able_loses_and_two_such_draw),
        cmocka_unit_test(after_three_rounds_more_points_win_and_objectives_count),
        cmocka_unit_test(events_bring_reinforcements_and_deadlines),
        cmocka_unit_test(a_running_man_must_stop_to_give_first_aid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
