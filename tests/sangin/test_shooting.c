#include "range.h"
#include "rules/sangin/battle.h"

#define GUNNER ABLE("weapons: [light_machine_gun]")
#define GRENADIER ABLE("weapons: [assault_rifle, grenade_launcher, hand_grenade, pistol]")
#define RESERVE MAN("Zulu", 2, 2, "")

TEST(a_miss_and_a_hit_each_put_one_marker) {
    Sitting *game = on_range(0);
    assert_contains(hit(game, "Xray", "1 1"), "lightly wounded");
    assert_int_equal(his(game, "Xray", "markers"), 1);
    assert_int_equal(his(game, "Xray", "stance"), PRONE);
    assert_contains(order(game, "shoot Xray"), "55 -10 for 2 markers -20 light wound = 25");
    stand_up(game);
}

TEST(running_spoils_the_shot_for_the_whole_activation_and_protects_the_runner) {
    Sitting *game = on_range(0);
    order(game, "spot Xray");
    order(game, "run north");
    pass_to(game, "Xray");
    order(game, "spot Able");
    assert_contains(order(game, "shoot Able"), "55 -20 target running = 35");
    pass_to(game, "Able");
    order(game, "stop");
    assert_contains(order(game, "shoot Xray"), "70 -20 running [R] = 50");
    pass_to(game, "Able");
    assert_contains(order(game, "shoot Xray"), "needs 70;");
    stand_up(game);
}

TEST(height_helps_the_man_above_and_hinders_the_man_below) {
    Sitting *game = on_range(.blue = ABLE("storey: 1"),
                             .terrain = "{kind: building, at: [24, 42], size: [6, 6], storeys: 2}");
    order(game, "spot Xray");
    assert_contains(order(game, "shoot Xray"), "70 +10 from above = 80");
    pass_to(game, "Xray");
    order(game, "spot Able");
    assert_contains(order(game, "shoot Able"),
                    "55 -60 building -10 from below +16 since 1 always hits = 1");
    stand_up(game);
}

TEST(a_one_always_hits_for_the_greatest_damage_less_armour) {
    Sitting *game = on_range(ABLE("skills: {rifle: 0}"), XRAY("armour: yes"));
    order(game, "spot Xray");
    throwing(game, "to hit", "1");
    throwing(game, "armour", "10");
    assert_contains(order(game, "shoot Xray"), "a critical hit");
    assert_int_equal(his(game, "Xray", "damage"), 20 - 14);
    stand_up(game);
}

TEST(armour_may_stop_a_hit_altogether) {
    Sitting *game = on_range(.red = XRAY("armour: yes"));
    throwing(game, "armour", "1");
    assert_contains(hit(game, "Xray", "2 3"), "Xray is hit, but his armour holds");
    assert_int_equal(his(game, "Xray", "stance"), STANDING);
    stand_up(game);
}

TEST(each_weapon_has_its_own_skill_range_and_damage) {
    Sitting *game = on_range(GRENADIER, XRAY("weapons: [sniper_rifle]"));
    order(game, "spot Xray");
    assert_contains(refusal(game, "shoot Xray pistol"), "beyond the 25\" range");
    assert_contains(refusal(game, "throw Xray"), "beyond the 12\" range");
    assert_contains(refusal(game, "shoot Xray sniper_rifle"), "has no sniper rifle");
    order(game, "run north");
    throwing(game, "to hit", "40");
    throwing(game, "damage", "1");
    assert_contains(order(game, "shoot Xray pistol"), "60 -20 running [R] = 40");
    assert_contains(hit(game, "Able", "1 1 1"), "(3d10)");
    stand_up(game);
}

TEST(a_machine_gun_throws_once_for_each_man_within_two_inches) {
    Sitting *game = on_range(GUNNER MAN("Baker", 22.5, 10, ""),
                             XRAY("") MAN("Yoke", 26, 10, "") MAN("Zulu", 24, 7.9, ""));
    order(game, "spot Xray");
    throwing(game, "to hit", "99, 99, 2");
    throwing(game, "damage", "1 1 1 1");
    order(game, "shoot Xray");
    assert_int_equal(his(game, "Baker", "markers"), 1);
    assert_int_equal(his(game, "Yoke", "damage"), 4);
    assert_int_equal(his(game, "Xray", "damage"), 0);
    assert_lacks(told_to(game, UMPIRE_ONLY), "fires at Zulu");
    stand_up(game);
}

// Grenades

TEST(a_grenade_that_hits_bursts_on_its_target_and_has_two_zones) {
    Sitting *game =
        on_range(GRENADIER, XRAY("") MAN("Yoke", 26.5, 10, "armour: yes") MAN("Zulu", 16.5, 10, "")
                                MAN("Victor", 24, 2.4, "stance: prone"));
    order(game, "spot Xray");
    throwing(game, "to hit", "70");
    throwing(game, "damage", "5 5 5 5, 1 1 1 2, 2");
    throwing(game, "armour", "1");
    assert_lacks(order(game, "shoot Xray grenade_launcher"), "Victor is in");
    assert_int_equal(his(game, "Xray", "damage"), 20);
    assert_int_equal(his(game, "Yoke", "damage"), 0);
    assert_int_equal(his(game, "Zulu", "damage"), 2);
    assert_true(his(game, "Yoke", "blasted") && his(game, "Zulu", "blasted"));
    assert_false(his(game, "Victor", "blasted"));
    stand_up(game);
}

static void expect_scatter(const char *direction, const char *victim) {
    Sitting *game = on_range(GRENADIER, XRAY("") MAN("North", 24, 1, "") MAN("South", 24, 19, "")
                                            MAN("East", 32.6, 7.2, ""));
    order(game, "spot Xray");
    throwing(game, "scatter direction", direction);
    throwing(game, "scatter distance", "4 5");
    assert_contains(order(game, "shoot Xray grenade_launcher"),
                    arena_format(&game->arena, "%s is in the kill zone", victim));
    assert_int_equal(his(game, "Xray", "damage"), 0);
    assert_true(his(game, "Xray", "blasted"));
    stand_up(game);
}

TEST(a_miss_scatters_clockwise_from_straight_on_and_still_shakes_its_target) {
    expect_scatter("10", "North");
    expect_scatter("5", "South");
    expect_scatter("2", "East");
}

TEST(a_wall_takes_a_die_off_and_a_critical_is_for_the_target_alone) {
    Sitting *game = on_range(GRENADIER, XRAY("") MAN("Yoke", 26, 10, "") MAN("Zulu", 30, 10, ""),
                             "{kind: wall, points: [[25, 0], [25, 12]]}");
    order(game, "spot Xray");
    throwing(game, "to hit", "1");
    throwing(game, "damage", "1 1 1");
    assert_contains(order(game, "shoot Xray grenade_launcher"),
                    "Zulu is in the damage zone, behind a wall.\nZulu is unhurt");
    assert_int_equal(his(game, "Xray", "damage"), 40);
    assert_int_equal(his(game, "Yoke", "damage"), 3);
    stand_up(game);
}

TEST(hand_grenades_use_the_throwing_skill_scatter_one_die_and_run_out) {
    Sitting *game = on_range(GRENADIER, "{name: Xray, body: 15, at: [24, 28]}");
    always_throwing(game, "scatter", "10");
    order(game, "spot Xray");
    assert_contains(order(game, "throw Xray"), "needs 60;");
    assert_contains(order(game, "throw Xray"), "scatter distance (d10)");
    pass_to(game, "Able");
    assert_contains(refusal(game, "throw Xray"), "used up");
    stand_up(game);
}

// Fumbles

static Sitting *fumbling(const char *face, Range range) {
    Sitting *game = sitting_begin(range_set(range));
    order(game, "spot Xray");
    throwing(game, "to hit", "100");
    throwing(game, "fumble", face);
    return game;
}

static Sitting *fumbled(const char *face, Range range) {
    Sitting *game = fumbling(face, range);
    order(game, "shoot Xray");
    assert_int_equal(his(game, "Xray", "markers"), 0);
    return game;
}

TEST(a_jam_or_a_misfire_takes_three_points_to_clear) {
    for (int face = 1; face <= 2; face++) {
        Sitting *game = fumbled(face == 1 ? "1" : "2", (Range){ABLE("skills: {rifle: 200}")});
        assert_contains(refusal(game, "shoot Xray"), "must 'clear'");
        assert_contains(order(game, "clear"), "works on");
        pass_to(game, "Able");
        assert_contains(order(game, "clear"), "clears");
        assert_int_equal(points_left(game), 1);
        order(game, "shoot Xray");
        stand_up(game);
    }
}

TEST(an_empty_weapon_waits_for_a_friend_or_a_vehicle) {
    Sitting *game = fumbled("3", (Range){ABLE("") MAN("Baker", 28, 40, "")});
    assert_contains(refusal(game, "shoot Xray"), "is empty");
    assert_contains(order(game, "walk Baker"), "fresh ammunition");
    stand_up(game);
    game =
        fumbled("3", (Range){.terrain = "{name: truck, kind: vehicle, at: [29, 40], size: [2, 4]}",
                             .blue_keys = "vehicles: [truck],"});
    assert_contains(order(game, "walk east"), "fresh ammunition");
    stand_up(game);
}

TEST(dust_ends_this_activation_and_takes_the_next) {
    Sitting *game = fumbled("4", (Range){0});
    assert_string_equal(acting(game), "Xray");
    pass_to(game, "Able");
    assert_int_equal(field_of(game, "clock.1.phase"), 5);
    assert_int_equal(points_left(game), 3);
    stand_up(game);
}

TEST(a_sprained_ankle_slows_him_for_good) {
    Sitting *game = fumbled("5", (Range){0});
    pass_to(game, "Able");
    order(game, "run 24,0");
    assert_at(game, "Able", 2400, 3700);
    stand_up(game);
}

TEST(in_a_panic_he_makes_for_a_friend_in_cover_or_else_away) {
    Sitting *game = fumbled("6", (Range){ABLE("") MAN("Baker", 20, 40, "") MAN("Dog", 46, 40, ""),
                                         .terrain = "{kind: rocks, at: [46, 40], radius: 1}"});
    assert_at(game, "Able", 4200, 4000);
    assert_string_equal(acting(game), "Xray");
    stand_up(game);
    game = fumbled("6", (Range){"{name: Able, body: 20, at: [24, 20]}"});
    assert_at(game, "Able", 2400, 3800);
    stand_up(game);
}

TEST(a_twisted_knee_floors_him_and_doubles_getting_up_and_stairs) {
    Sitting *game =
        fumbled("7", (Range){.terrain = "{kind: building, at: [24, 42], size: [6, 6]}"});
    assert_int_equal(his(game, "Able", "stance"), PRONE);
    pass_to(game, "Able");
    assert_int_equal(points_left(game), 1);
    assert_contains(refusal(game, "kneel"), "takes 2 AP");
    pass_to(game, "Able");
    order(game, "kneel");
    pass_to(game, "Able");
    order(game, "stand");
    assert_contains(refusal(game, "run north"), "cannot run");
    assert_contains(refusal(game, "up"), "takes 2 AP");
    order(game, "walk east");
    stand_up(game);
}

TEST(he_may_shoot_himself_through_his_armour) {
    Sitting *game = fumbling("8", (Range){ABLE("armour: yes")});
    throwing(game, "damage", "4 4");
    throwing(game, "armour", "1");
    order(game, "shoot Xray");
    assert_int_equal(his(game, "Able", "damage"), 3);
    assert_int_equal(his(game, "Able", "markers"), 1);
    stand_up(game);
}

TEST(he_may_make_a_normal_attack_on_his_nearest_friend) {
    Sitting *game = fumbling("9", (Range){ABLE("") MAN("Dog", 2, 40, "") MAN("Baker", 40, 40, "")});
    throwing(game, "to hit", "70");
    throwing(game, "damage", "1 1");
    assert_contains(order(game, "shoot Xray"), "Able fires at Baker");
    assert_int_equal(his(game, "Baker", "damage"), 2);
    stand_up(game);
    game = fumbled("9", (Range){0});
    assert_contains(told_to(game, EVERYONE), "no friend");
    stand_up(game);
}

TEST(a_booby_trap_bursts_where_he_stands) {
    Sitting *game = fumbled("10", (Range){ABLE("") MAN("Baker", 30, 40, ""), XRAY("") RESERVE});
    assert_contains(told_to(game, EVERYONE), "Able is in the kill zone");
    assert_contains(told_to(game, EVERYONE), "Baker is in the damage zone");
    stand_up(game);
}

// Support

#define OBSERVER ABLE("radio: yes")

TEST(support_needs_a_radio_and_a_test_and_comes_after_its_delay) {
    Sitting *game = on_range(OBSERVER, XRAY("") RESERVE,
                             .blue_keys = "support: [{name: tubes, kind: mortar}],");
    throwing(game, "forward observer", "41, 40");
    assert_contains(refusal(game, "call tubes Xray"), "must 'spot'");
    assert_lacks(order(game, "call tubes 24,10"), "on the way");
    assert_contains(refusal(game, "call tubes 24,10"), "takes 2 AP");
    pass_to(game, "Xray");
    assert_contains(refusal(game, "call tubes 24,40"), "no such support");
    pass_to(game, "Able");
    assert_contains(order(game, "call tubes 24,10"), "on the way, in 4 phases");
    assert_false(is_listed(game, SEEN_BY_RED, "tubes"));
    assert_lacks(pass_to(game, "Able"), "Support arrives");
    assert_contains(refusal(game, "call tubes 24,10"), "already on its way");
    throwing(game, "to hit", "40");
    assert_contains(pass_to(game, "Able"), "Xray is in the kill zone");
    assert_contains(refusal(game, "call tubes 24,10"), "no missions are left");
    stand_up(game);
    game = on_range(.blue_keys = "support: [{name: tubes, kind: mortar}],");
    assert_contains(refusal(game, "call tubes 24,10"), "no radio");
    stand_up(game);
}

TEST(an_observer_must_see_the_place) {
    Sitting *game = on_range(OBSERVER, .terrain = "{kind: high_wall, points: [[0, 30], [48, 30]]}",
                             .blue_keys = "support: [{name: jet, kind: aircraft}],");
    assert_contains(refusal(game, "call jet 24,10"), "cannot see");
    stand_up(game);
}

TEST(an_off_table_sniper_shoots_from_a_height_and_shakes_as_a_sniper) {
    Sitting *game = on_range(OBSERVER, .blue_keys = "support: [{name: Eagle, kind: sniper}],");
    assert_contains(refusal(game, "call Eagle 24,10"), "needs an enemy");
    order(game, "spot Xray");
    throwing(game, "forward observer", "1");
    throwing(game, "to hit", "2");
    throwing(game, "damage", "1 1 1");
    const char *told = order(game, "call Eagle Xray");
    assert_contains(told, "Eagle, to hit: 80 +20 from above");
    assert_contains(told, "-20 sniper");
    assert_int_equal(his(game, "Xray", "damage"), 3);
    stand_up(game);
}

TEST(an_activation_lost_to_morale_also_clears_the_dust) {
    Sitting *game = fumbled("4", (Range){0});
    set_his(game, "Able", "markers", 1);
    throwing(game, "morale", "99, 1");
    pass_to(game, "Able");
    assert_int_equal(field_of(game, "clock.1.phase"), 5);
    assert_int_equal(points_left(game), 3);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_miss_and_a_hit_each_put_one_marker),
        cmocka_unit_test(running_spoils_the_shot_for_the_whole_activation_and_protects_the_runner),
        cmocka_unit_test(height_helps_the_man_above_and_hinders_the_man_below),
        cmocka_unit_test(a_one_always_hits_for_the_greatest_damage_less_armour),
        cmocka_unit_test(armour_may_stop_a_hit_altogether),
        cmocka_unit_test(each_weapon_has_its_own_skill_range_and_damage),
        cmocka_unit_test(a_machine_gun_throws_once_for_each_man_within_two_inches),
        cmocka_unit_test(a_grenade_that_hits_bursts_on_its_target_and_has_two_zones),
        cmocka_unit_test(a_miss_scatters_clockwise_from_straight_on_and_still_shakes_its_target),
        cmocka_unit_test(a_wall_takes_a_die_off_and_a_critical_is_for_the_target_alone),
        cmocka_unit_test(hand_grenades_use_the_throwing_skill_scatter_one_die_and_run_out),
        cmocka_unit_test(a_jam_or_a_misfire_takes_three_points_to_clear),
        cmocka_unit_test(an_empty_weapon_waits_for_a_friend_or_a_vehicle),
        cmocka_unit_test(dust_ends_this_activation_and_takes_the_next),
        cmocka_unit_test(a_sprained_ankle_slows_him_for_good),
        cmocka_unit_test(in_a_panic_he_makes_for_a_friend_in_cover_or_else_away),
        cmocka_unit_test(a_twisted_knee_floors_him_and_doubles_getting_up_and_stairs),
        cmocka_unit_test(he_may_shoot_himself_through_his_armour),
        cmocka_unit_test(he_may_make_a_normal_attack_on_his_nearest_friend),
        cmocka_unit_test(a_booby_trap_bursts_where_he_stands),
        cmocka_unit_test(support_needs_a_radio_and_a_test_and_comes_after_its_delay),
        cmocka_unit_test(an_observer_must_see_the_place),
        cmocka_unit_test(an_off_table_sniper_shoots_from_a_height_and_shakes_as_a_sniper),
        cmocka_unit_test(an_activation_lost_to_morale_also_clears_the_dust),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
