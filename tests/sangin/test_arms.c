// Kinds of body armour, rocket launchers, and fighting hand to hand.
#include "range.h"

#include <string.h>

#define ROCKETS "weapons: [rocket_launcher, assault_rifle]"

TEST(each_kind_of_armour_stops_its_own_dice_of_each_kind_of_hit) {
    static const Worked cases[] = {
        {"sangin.shot skill=50 armour", "20, 9 8, 3", "damage=10"},
        {"sangin.shot skill=50 armour_kind=helmet", "20, 9 8, 3", "damage=14"},
        {"sangin.shot skill=50 armour_kind=flak_vest", "20, 9 8, 3", "damage=14"},
        {"sangin.shot skill=50 armour armour_kind=heavy_plates", "20, 9 8, 3", "damage=6"},
        {"sangin.blast distance=2 armour_kind=flak_vest", "5 5 5 2, 3", "damage=10"},
        {"sangin.blast distance=2 armour_kind=heavy_plates", "5 5 5 2, 3", "damage=8"},
        {"sangin.melee skill=50 enemy_skill=50 enemy_armour_kind=heavy_plates", "20, 80, 10, 3",
         "damage=7"},
    };
    expect_worked(cases, COUNT_OF(cases));
}

TEST(heavy_plates_cost_points_and_pace_and_stop_more) {
    Sitting *game = on_range(ABLE("armour_kind: heavy_plates"), XRAY("armour_kind: heavy_plates"));
    order(game, "run north");
    assert_at(game, "Able", 2400, 3600);
    throwing(game, "armour", "3");
    hit(game, "Xray", "10 10");
    assert_int_equal(his(game, "Xray", "damage"), 9);
    stand_up(game);
    assert_contains(range_faults(ABLE("armour_kind: heavy_plates"), .blue_keys = "budget: 60,"),
                    "costs 65 points");
    assert_contains(range_faults(ABLE("armour_kind: flak_vets")), "flak_vest");
}

TEST(a_rocket_is_aimed_at_the_cover_and_bursts_on_a_hit_or_a_near_miss) {
    static const Worked cases[] = {
        {"sangin.rocket skill=48 cover=building focus=2", "38, 1 2 3 4 1",
         "chance=38 outcome=hit zone=kill damage=11 wound=critical"},
        {"sangin.rocket skill=48 cover=light", "39, 7, 2 3, 6",
         "chance=38 outcome=miss zone=damage damage=6 wound=medium"},
        {"sangin.rocket skill=48", "49, 7, 3 3", "zone=outside damage=0"},
        {"sangin.rocket skill=48 armour", "1, 10", "outcome=critical damage=36"},
        {"sangin.rocket skill=48 weapon=grenade_launcher cover=building", "100", "chance=-12"},
    };
    expect_worked(cases, COUNT_OF(cases));
}

TEST(a_launcher_must_be_reloaded_until_its_three_rockets_are_gone) {
    Sitting *game = on_range(ABLE(ROCKETS));
    always_throwing(game, "scatter distance", "10 10");
    assert_contains(refusal(game, "reload"), "nothing to reload");
    order(game, "spot Xray");
    assert_contains(order(game, "shoot Xray"), "The rocket bursts 20\" wide");
    assert_contains(refusal(game, "shoot Xray"), "must 'reload'");
    assert_contains(refusal(game, "clear"), "no stoppage");
    assert_contains(order(game, "reload"), "works on his rocket launcher");
    pass_to(game, "Able");
    assert_contains(scripted_order(game), "shoot");
    assert_contains(order(game, "reload"), "reloads his rocket launcher");
    set_his(game, "Able", "arms.1.used", 2);
    order(game, "shoot Xray");
    pass_to(game, "Able");
    assert_contains(refusal(game, "shoot Xray"), "is used up");
    assert_contains(refusal(game, "reload"), "nothing to reload");
    stand_up(game);
}

TEST(backblast_catches_a_man_behind_the_firer_so_the_script_holds_its_rocket) {
    Sitting *game = on_range(ABLE("weapons: [rocket_launcher]") MAN("Baker", 25, 43, "")
                                 MAN("Dog", 25.1, 43, "") MAN("Easy", 24, 44.1, ""));
    order(game, "spot Xray");
    assert_null(strstr(scripted_order(game), "shoot"));
    stand_up(game);

    game = on_range(ABLE("weapons: [rocket_launcher]") MAN("Baker", 25, 43, "")
                        MAN("Dog", 25.1, 43, "") MAN("Easy", 24, 44.1, ""));
    order(game, "spot Xray");
    throwing(game, "scatter distance", "10 10");
    throwing(game, "damage", "3");
    assert_contains(order(game, "shoot Xray"), "Baker is caught in the backblast");
    assert_int_equal(his(game, "Baker", "damage"), 3);
    assert_int_equal(his(game, "Dog", "damage") + his(game, "Easy", "damage"), 0);
    stand_up(game);
}

TEST(the_better_throw_lands_a_blow) {
    static const Worked cases[] = {
        {"sangin.melee skill=64 weapon=bayonet charging enemy_skill=42 enemy_stance=kneeling "
         "surprised",
         "84, 13, 3 4", "chance=84 enemy_chance=12 winner=attacker damage=9 enemy_wound=serious"},
        {"sangin.melee skill=60 wounded=medium enemy_skill=40 enemy_weapon=knife armour",
         "31, 50, 8 4, 2", "chance=30 enemy_chance=50 winner=defender damage=6 wound=medium"},
        {"sangin.melee skill=60 enemy_skill=40", "60, 40", "winner=neither damage=0"},
        {"sangin.melee skill=60 enemy_skill=40", "61, 100", "winner=neither damage=0"},
        {"sangin.melee skill=20 stance=prone weapon=bare_hands enemy_skill=40", "1, 2",
         "chance=-20 winner=attacker damage=6"},
    };
    expect_worked(cases, COUNT_OF(cases));
}

TEST(a_charge_ends_in_a_fight_with_no_need_to_spot) {
    Sitting *game = on_range(ABLE("melee_weapon: bayonet"), MAN("Xray", 24, 33, ""));
    assert_contains(refusal(game, "fight Xray"), "must be within 1.5\"");
    assert_contains(offered(game), "Charge Xray");
    order(game, "run Xray");
    assert_contains(offered(game), "Fight Xray hand to hand (he strikes back at 13%)");
    throwing(game, "to strike", "80, 14");
    throwing(game, "damage", "1 1");
    assert_contains(order(game, "fight Xray"), "Able charges Xray (bayonet)");
    assert_int_equal(his(game, "Xray", "damage"), 4);
    assert_int_equal(his(game, "Xray", "markers"), 1);
    assert_int_equal(his(game, "Able", "running") + his(game, "Able", "markers"), 0);
    stand_up(game);
}

TEST(an_attacker_who_is_beaten_is_hurt_and_one_who_fumbles_falls) {
    Sitting *game = on_range(ABLE(""), MAN("Xray", 24, 39, ""));
    throwing(game, "to strike", "100, 99, 99, 33");
    assert_contains(order(game, "fight Xray"), "Neither man lands a blow");
    assert_contains(told_to(game, SEEN_BY_RED), "Able drops prone");
    throwing(game, "damage", "1");
    order(game, "fight Xray");
    assert_int_equal(his(game, "Able", "damage"), 5);
    assert_int_equal(his(game, "Able", "markers"), 1);
    stand_up(game);
}

TEST(nobody_fights_through_a_high_wall) {
    Sitting *game = on_range(ABLE(""), MAN("Xray", 24, 39, ""),
                             "{name: wall, kind: high_wall, points: [[10, 39.5], [40, 39.5]]}");
    assert_contains(refusal(game, "fight Xray"), "with nothing between them");
    stand_up(game);
}

TEST(the_script_charges_with_a_bayonet_when_a_shot_is_poor) {
    const char *trench = "{name: trench, kind: position, at: [24, 33], size: [6, 2]}";
    Sitting *game = on_range(ABLE("melee_weapon: bayonet"), MAN("Xray", 24, 33, ""), trench);
    assert_contains(scripted_order(game), "charges Xray");
    assert_contains(scripted_order(game), "fights Xray");
    stand_up(game);
    game = on_range(ABLE(""), MAN("Xray", 24, 33, ""), trench);
    assert_null(strstr(scripted_order(game), "charges"));
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_armour_stops_its_own_dice_of_each_kind_of_hit),
        cmocka_unit_test(heavy_plates_cost_points_and_pace_and_stop_more),
        cmocka_unit_test(a_rocket_is_aimed_at_the_cover_and_bursts_on_a_hit_or_a_near_miss),
        cmocka_unit_test(a_launcher_must_be_reloaded_until_its_three_rockets_are_gone),
        cmocka_unit_test(backblast_catches_a_man_behind_the_firer_so_the_script_holds_its_rocket),
        cmocka_unit_test(the_better_throw_lands_a_blow),
        cmocka_unit_test(a_charge_ends_in_a_fight_with_no_need_to_spot),
        cmocka_unit_test(an_attacker_who_is_beaten_is_hurt_and_one_who_fumbles_falls),
        cmocka_unit_test(nobody_fights_through_a_high_wall),
        cmocka_unit_test(the_script_charges_with_a_bayonet_when_a_shot_is_poor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
