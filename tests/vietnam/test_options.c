// Casualties, and the optional rules.
#include "field.h"

#define POINTS "victory_points: yes, "
#define SCRUB(y) "{name: scrub, kind: scrub, at: [24, " #y "], radius: 3},"

static int points_of(const Sitting *game, int side) {
    return game->play.state->points[side];
}

static void red_hits_one(Sitting *game) {
    pass_to(game, RED);
    fire_throwing(game, "fire Foe Squad", "30");
    pass_to(game, BLUE);
    assert_int_equal(unit_called(game, "Squad")->carried, 1);
}

TEST(a_heavy_weapon_kills_on_two_and_small_arms_on_one) {
    Sitting *game = in_field(SQUAD("") AT("Tank", 28, 40, "vehicle: tank"));
    always_throwing(game, "fate", "2");
    assert_contains(fire_throwing(game, "fire Squad Foe", "30"), "a man wounded");
    assert_contains(fire_throwing(game, "fire Tank Foe", "60"), "a man killed");
    assert_int_equal(points_of(game, BLUE), 2);
    stand_up(game);
}

TEST(casualties_are_carried_slowly_to_a_collection_point_and_flown_out) {
    Sitting *game =
        in_field(SQUAD("") AT("Dustoff", 2, 46, "vehicle: air_ambulance"), .options = POINTS,
                 .blue_keys = "markers: [{name: post, kind: collection_point, at: [30, 40]}],");
    red_hits_one(game);
    const char *told = order(game, "move Squad post");
    assert_contains(told, "(dAv)");
    assert_contains(told, "brings 1 casualty to post");
    order(game, "move Dustoff post");
    pass_to(game, BLUE);
    assert_contains(order(game, "hover Dustoff"), "takes 1 casualty aboard");
    pass_to(game, BLUE);
    assert_contains(order(game, "move Dustoff home"), "flies 1 casualty out");
    assert_int_equal(points_of(game, BLUE), 1);
    stand_up(game);
}

TEST(a_casualty_left_behind_costs_a_point_and_an_objective_goes_to_more_men) {
    Sitting *game =
        in_field(.red = FOE(20, "") AT("Few", 30, 44, "men: 2"), .options = POINTS,
                 .terrain = "{name: yard, kind: open, at: [28, 42], radius: 2}",
                 .keys = "limits: {turns: 2}\nobjectives: [{site: yard, held_by: Red}]");
    red_hits_one(game);
    assert_contains(order(game, "move Squad east leave"), "leaves 1 casualty");
    assert_contains(pass_to(game, BLUE), "-1 to Blue");
    assert_int_equal(points_of(game, BLUE), 9);
    assert_int_equal(points_of(game, RED), 1);
    stand_up(game);
}

TEST(the_nva_hide_their_dead_and_a_search_finds_them_and_caches) {
    Sitting *game =
        in_field(.red = FOE(36, ""), .terrain = SCRUB(36), .options = POINTS "search: yes",
                 .red_keys = "markers: [{name: rice, kind: cache, at: [25, 37]}],");
    throwing(game, "fate", "1");
    fire_throwing(game, "fire Squad 24,36", "15");
    assert_contains(order(game, "hide Foe"), "hides its dead");
    pass_to(game, BLUE);
    throwing(game, "being found", "3, 3, 4, 4");
    order(game, "search Squad");
    assert_contains(pass_to(game, BLUE), "has found nothing");
    order(game, "search Squad");
    const char *told = pass_to(game, BLUE);
    assert_contains(told, "rice falls to Blue");
    assert_contains(told, "A body is recovered");
    assert_int_equal(points_of(game, BLUE), 6);
    stand_up(game);
}

TEST(a_wounded_man_who_is_taken_is_a_prisoner_or_is_killed) {
    Sitting *game =
        in_field(.red = AT("Foe", 24, 35, "men: 2") AT("Rest", 4, 4, "men: 3"), .options = POINTS);
    fire_throwing(game, "fire Squad Foe", "20");
    pass_to(game, BLUE);
    throwing(game, "is taken", "2, 3");
    const char *told = order(game, "move Squad north");
    assert_contains(told, "+1 to Blue, for a body");
    assert_contains(told, "+2 to Blue, for a prisoner");
    stand_up(game);
}

TEST(an_optional_rule_is_off_unless_the_scenario_switches_it_on) {
    Sitting *game = in_field(.red_keys = "markers: [{name: pit, kind: trap, trap: stakes, at: [24, "
                                         "37]}, {name: dog, kind: dog, at: [24, 34]}],");
    assert_contains(refusal(game, "search Squad"), "does not use the search rule");
    const char *told = order(game, "move Squad north");
    assert_lacks(told, "trap");
    assert_lacks(told, "hearing");
    stand_up(game);
}

TEST(a_sniper_stays_hidden_as_he_fires_and_picks_the_leader) {
    Sitting *game = in_field(.red = AT("Foe", 24, 22, "men: 1, role: sniper, weapon: sniper_rifle"),
                             .terrain = SCRUB(22), .options = "snipers: yes");
    pass_to(game, RED);
    assert_contains(fire_throwing(game, "fire Foe Squad", "50"), "its leader wounded");
    assert_contains(told_to(game, SEEN_BY_BLUE), "An unseen sniper fires");
    assert_lacks(told_to(game, SEEN_BY_BLUE), "Foe");
    pass_to(game, RED);
    throwing(game, "being spotted", "5");
    assert_contains(order(game, "fire Foe Squad"), "Foe is spotted");
    stand_up(game);
}

TEST(a_trap_stops_a_move_and_only_an_explosive_one_troubles_a_vehicle) {
    Sitting *game =
        in_field(SQUAD("") AT("Jeep", 40, 40, "vehicle: jeep"), .options = "booby_traps: yes",
                 .red_keys = "markers: [{name: wire, kind: trap, trap: small_charge, at: [24, 36]},"
                             " {name: pit, kind: trap, trap: stakes, at: [40, 37]},"
                             " {name: mine, kind: trap, trap: large_charge, at: [40, 32]}],");
    throwing(game, "trap", "4, 3");
    assert_contains(order(game, "move Squad north"), "springs a trap: wire");
    assert_at(game, "Squad", 2400, 3750);
    assert_int_equal(unit_called(game, "Squad")->fit, 5);
    const char *told = order(game, "move Jeep 40,30");
    assert_contains(told, "springs a trap: mine");
    assert_contains(told, "Jeep is knocked out");
    stand_up(game);
}

#define VILLAGERS                                                                      \
    .red_keys = "markers: [{name: farmers, kind: civilians, people: 3, in: [plot]}],", \
    .terrain = SCRUB(35) "{name: plot, kind: village, at: [24, 36], radius: 0.3}"

TEST(civilians_make_spotting_harder_and_may_point_out_the_hidden) {
    Sitting *game = in_field(.red = FOE(33, ""), VILLAGERS, .options = "civilians: yes");
    assert_contains(pass_to(game, BLUE), "-1 among civilians");
    throwing(game, "questioning", "4");
    assert_contains(order(game, "question Squad farmers"), "Foe is pointed out");
    stand_up(game);
}

TEST(harming_civilians_costs_points_and_their_trust) {
    Sitting *game = in_field(VILLAGERS, .options = POINTS "civilians: yes");
    assert_contains(fire_throwing(game, "fire Squad 24,36", "15"),
                    "-3 to Blue, for harming civilians");
    pass_to(game, BLUE);
    assert_contains(order(game, "question Squad farmers"), "-2 civilians harmed");
    stand_up(game);
}

TEST(a_heavy_weapons_hit_may_collapse_a_bunker) {
    Sitting *game =
        in_field(AT("Tank", 24, 40, "vehicle: tank"), "{name: Foe, men: 6, occupies: post}",
                 .red_keys = "markers: [{name: post, kind: bunker, at: [24, 30]}],",
                 .options = "bunker_busting: yes");
    pass_to(game, RED);
    unit_called(game, "Foe")->spotted = true;
    pass_to(game, BLUE);
    throwing(game, "bunker busting", "3");
    assert_contains(fire_throwing(game, "fire Tank Foe", "40"), "post collapses on Foe");
    assert_int_equal(unit_called(game, "Foe")->work, NONE);
    stand_up(game);
}

TEST(a_dog_gives_troops_away_unless_it_is_silenced) {
    for (int silenced = 0; silenced < 2; silenced++) {
        Sitting *game = in_field(SQUAD("silenced_pistol: yes"),
                                 .terrain = "{kind: scrub, at: [24, 38], size: [6, 10]}",
                                 .red = AT("Foe", 2, 2, "men: 3"),
                                 .red_keys = "markers: [{name: dog, kind: dog, at: [24, 30]}],",
                                 .options = "dogs: yes, silenced_pistols: yes");
        always_throwing(game, "hearing", "3");
        always_throwing(game, "silenced pistol", "3");
        if (silenced) {
            order(game, "silence Squad dog");
            pass_to(game, BLUE);
        }
        order(game, "move Squad north");
        assert_int_equal(is_listed(game, SEEN_BY_RED, "Squad"), !silenced);
        stand_up(game);
    }
}

TEST(an_owner_of_the_rule_book_can_replace_a_chart_with_one_of_another_length) {
    Sitting *game =
        in_field(.keys = "house_rules:\n  fire:\n    chart:\n"
                         "    - {from: 1, elite: 9, regular: 7, conscript: 5, militia: 3}\n"
                         "    - {from: 5, elite: 19, regular: 17, conscript: 15, militia: 13}\n"
                         "  morale: {table: [{up_to: 20, result: pinned}, {result: steady}]}");
    assert_contains(order(game, "fire Squad Foe"), "needs 17 for regular on row 1 [H]");
    assert_contains(pass_to(game, BLUE), "Foe is pinned");
    stand_up(game);
}

TEST(the_wounded_at_a_collection_point_are_taken_unless_it_is_guarded) {
    for (int guarded = 0; guarded < 2; guarded++) {
        Sitting *game =
            in_field(SQUAD(""), FOE(34, ""), .options = POINTS,
                     .blue_keys = "markers: [{name: post, kind: collection_point, at: [26, 38]}],");
        red_hits_one(game);
        assert_contains(order(game, "move Squad 26,40"), "brings 1 casualty to post");
        pass_to(game, BLUE);
        order(game, guarded ? "watch Squad" : "move Squad south");
        unit_called(game, "Squad")->watch = 0;
        pass_to(game, RED);
        throwing(game, "a wounded man is taken", "6");
        assert_int_equal(strstr(order(game, "move Foe 26,36"), "now a prisoner") != NULL, !guarded);
        if (!guarded) {
            // Both sides hear of it, and the unit that did it may be unspotted.
            assert_int_equal(event_told(game, "overrun")->actor, piece_called(game, "post"));
        }
        stand_up(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_heavy_weapon_kills_on_two_and_small_arms_on_one),
        cmocka_unit_test(casualties_are_carried_slowly_to_a_collection_point_and_flown_out),
        cmocka_unit_test(a_casualty_left_behind_costs_a_point_and_an_objective_goes_to_more_men),
        cmocka_unit_test(the_nva_hide_their_dead_and_a_search_finds_them_and_caches),
        cmocka_unit_test(a_wounded_man_who_is_taken_is_a_prisoner_or_is_killed),
        cmocka_unit_test(an_optional_rule_is_off_unless_the_scenario_switches_it_on),
        cmocka_unit_test(a_sniper_stays_hidden_as_he_fires_and_picks_the_leader),
        cmocka_unit_test(a_trap_stops_a_move_and_only_an_explosive_one_troubles_a_vehicle),
        cmocka_unit_test(civilians_make_spotting_harder_and_may_point_out_the_hidden),
        cmocka_unit_test(harming_civilians_costs_points_and_their_trust),
        cmocka_unit_test(a_heavy_weapons_hit_may_collapse_a_bunker),
        cmocka_unit_test(a_dog_gives_troops_away_unless_it_is_silenced),
        cmocka_unit_test(an_owner_of_the_rule_book_can_replace_a_chart_with_one_of_another_length),
        cmocka_unit_test(the_wounded_at_a_collection_point_are_taken_unless_it_is_guarded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
