// Each rule, played inside a game.
#include "support/umpiring.h"

static const char RAID[] =
    "rules: popup\n"
    "table: {width: 60, depth: 40}\n"
    "terrain:\n"
    "  - {name: Wood, kind: wood, at: [10, 28], size: [4, 4]}\n"
    "  - {name: Hut, kind: house, at: [30, 28], size: [4, 4]}\n"
    "  - {name: Gaol, kind: compound, at: [50, 30], size: [6, 6]}\n"
    "sides:\n"
    "  - name: Us\n"
    "    edge: south\n"
    "    squads:\n"
    "      - {name: A, men: 5, at: [10, 38]}\n"
    "      - {name: B, men: 5, at: [30, 38]}\n"
    "      - {name: C, men: 4, at: [34, 38]}\n"
    "      - {name: D, men: 3, at: [50, 38]}\n"
    "  - name: Them\n"
    "    squads: [{name: X, men: 4}, {name: Y, men: 1}, {name: Z, men: 6}]\n"
    "objectives:\n"
    "  - site: Gaol\n"
    "    prisoners: [{name: cook, count: 3, points: 1}, {name: doctor, count: 2, points: 5}]\n"
    "victory: {points: 11}\n";

// Time passes slowly, and nobody is met, unless a test says otherwise.
static Sitting *quietly(Sitting *game) {
    always_throwing(game, "time", "1");
    always_throwing(game, "enemy present", "100");
    always_throwing(game, "second squad", "100");
    always_throwing(game, "machine gun", "100");
    always_throwing(game, "fire", "100");
    always_throwing(game, "enemy's score", "1");
    always_throwing(game, "raiders' score", "10");
    return sitting_begin(game);
}
#define raid(...) quietly(set_table(RAID, __VA_ARGS__))

// Chooses the next encounter: this squad of the roster, alone, with fire simultaneous.
static void meet(Sitting *game, const char *which, const char *fire) {
    throwing(game, "enemy present", "60");
    throwing(game, "which squad", which);
    throwing(game, "fires first", "100");
    throwing(game, "fire", fire);
}

TEST(a_move_is_at_most_ten_inches_and_once_a_cycle) {
    Sitting *game = raid(NULL);
    assert_contains(refusal(game, "move A east 11"), "at most 10\"");
    order(game, "move A 22,38");
    assert_int_equal(field_of(game, "places.1.at.x"), 20 * INCH);
    assert_contains(refusal(game, "move A west"), "already had its orders");
    assert_contains(refusal(game, "move X west"), "not one of your squads");
    assert_contains(refusal(game, "move B 70,10"), "off the table");
    stand_up(game);
}

TEST(a_move_ends_at_the_first_site_within_three_inches) {
    Sitting *game = raid(NULL);
    assert_contains(order(game, "move C 34,28"), "reaches Hut");
    assert_lacks(order(game, "move B 22,34"), "Hut");
    stand_up(game);
}

TEST(a_rough_site_may_stop_a_command_in_the_open_and_is_checked_anyway) {
    Sitting *game = raid(NULL);
    throwing(game, "rough", "71, 70");
    order(game, "move A Wood");
    assert_int_equal(field_of(game, "squads.1.inside"), NONE);
    meet(game, "1", "100");
    assert_contains(order(game, "end"), "X, fire: 30 +20 for 4 men = 50");
    order(game, "move A Wood");
    meet(game, "1", "100");
    assert_contains(order(game, "end"), "X, fire: 30 +20 for 4 men -10 cover = 40");
    assert_lacks(order(game, "end"), "checks");
    stand_up(game);
}

TEST(squads_join_within_four_inches_before_anyone_moves_and_never_three) {
    Sitting *game = raid(NULL);
    assert_contains(refusal(game, "join A B"), "more than 4\" apart");
    order(game, "join C B");
    assert_contains(refusal(game, "join D B"), "never more than two");
    order(game, "move C Hut");
    assert_int_equal(field_of(game, "squads.2.inside"), field_of(game, "squads.3.inside"));
    assert_contains(refusal(game, "part B"), "before anyone moves");
    order(game, "end");
    order(game, "part B");
    assert_int_equal(field_of(game, "squads.3.partner"), NONE);
    stand_up(game);
}

TEST(casualties_fall_on_the_largest_squad_and_the_earlier_on_a_tie) {
    Sitting *game = raid(NULL);
    order(game, "join C B");
    order(game, "move B Hut");
    meet(game, "1", "1, 1, 1, 1");
    throwing(game, "which second", "3");
    throwing(game, "second squad", "40");
    order(game, "end");
    assert_int_equal(field_of(game, "squads.2.fit"), 3);
    assert_int_equal(field_of(game, "squads.3.fit"), 4);
    assert_int_equal(field_of(game, "enemies.3.men"), 4);
    stand_up(game);
}

TEST(an_enemy_who_fires_first_weakens_the_reply) {
    Sitting *game = raid(NULL);
    order(game, "move B Hut");
    throwing(game, "machine gun", "30");
    throwing(game, "fires first", "30");
    throwing(game, "enemy present", "1");
    throwing(game, "which squad", "1");
    throwing(game, "fire", "70");
    const char *told = order(game, "end");
    assert_contains(told, "+30 machine gun -10 cover = 70; threw 70: hit");
    assert_contains(told, "B, fire: 30 +20 for 4 men");
    stand_up(game);
}

TEST(losers_fall_back_ten_inches_the_way_they_came) {
    Sitting *game = raid("sides.Us.squads.B.at=30,20");
    order(game, "move B Hut");
    int reached = field_of(game, "places.2.at.y");
    meet(game, "3", "100");
    throwing(game, "score", "1, 10");
    assert_contains(order(game, "end"), "falls back");
    assert_int_equal(field_of(game, "places.2.at.y"), reached - 10 * INCH);
    assert_int_equal(field_of(game, "squads.2.inside"), NONE);
    stand_up(game);
}

TEST(an_enemy_squad_with_no_men_is_struck_off_and_the_die_shrinks) {
    Sitting *game = raid(NULL);
    order(game, "move B Hut");
    order(game, "move C Hut");
    meet(game, "2", "100, 1");
    meet(game, "2", "100");
    const char *told = order(game, "end");
    assert_contains(told, "Y is struck off");
    assert_contains(told, "Which squad (d2): threw 2");
    assert_contains(told, "Z appears");
    stand_up(game);
}

TEST(with_no_enemy_left_nothing_is_thrown) {
    Sitting *game = raid("sides.Them.squads=[]");
    order(game, "move B Hut");
    assert_lacks(order(game, "end"), "Enemy present");
    stand_up(game);
}

TEST(fresh_enemy_makes_good_its_losses) {
    Sitting *game = raid("options.fresh_enemy=yes");
    order(game, "move B Hut");
    meet(game, "1", "100, 1");
    assert_contains(order(game, "end"), "X takes 1 casualty");
    assert_int_equal(field_of(game, "enemies.1.men"), 4);
    stand_up(game);
}

static void end_the_turn(Sitting *game) {
    throwing(game, "time", "10");
    order(game, "end");
    order(game, "end");
}

TEST(casualties_are_diagnosed_as_the_turn_ends) {
    Sitting *game = raid(NULL);
    set_field(game, "squads.1.fit", 2);
    set_field(game, "squads.1.undiagnosed", 3);
    order(game, "end");
    assert_int_equal(field_of(game, "squads.1.undiagnosed"), 3);
    throwing(game, "casualty", "33, 34, 67");
    end_the_turn(game);
    assert_int_equal(field_of(game, "squads.1.fit"), 2);
    assert_int_equal(field_of(game, "squads.1.resting"), 2);
    assert_int_equal(field_of(game, "squads.1.killed"), 1);
    end_the_turn(game);
    assert_int_equal(field_of(game, "squads.1.fit"), 4);
    stand_up(game);
}

TEST(a_squad_with_no_fit_man_stays) {
    Sitting *game = raid(NULL);
    order(game, "join C B");
    set_field(game, "squads.3.fit", 0);
    set_field(game, "squads.3.undiagnosed", 4);
    assert_contains(order(game, "move B west"), "C has no fit man");
    assert_int_equal(field_of(game, "places.3.at.x"), 30 * INCH);
    order(game, "end");
    assert_contains(refusal(game, "move C west"), "no fit man");
    stand_up(game);
}

static Sitting *in_the_gaol(Sitting *game) {
    order(game, "move D Gaol");
    assert_contains(refusal(game, "take D"), "must first check");
    order(game, "end");
    return game;
}

TEST(a_squad_escorts_one_prisoner_a_man_and_saves_them_at_its_edge) {
    Sitting *game = in_the_gaol(raid(NULL));
    assert_contains(refusal(game, "take A"), "must be inside");
    assert_contains(refusal(game, "take D 4"), "room for 3");
    assert_string_equal(order(game, "take D"), "D takes 2 x doctor.\nD takes 1 x cook.\n");
    assert_int_equal(game->play.state->points[0], 0);
    order(game, "move D home");
    assert_int_equal(game->play.state->points[0], 11);
    order(game, "move A home");
    order(game, "move B home");
    assert_contains(order(game, "move C home"), "Victory to Us");
    stand_up(game);
}

TEST(a_weakened_squad_chooses_whom_to_leave_and_another_collects_them) {
    Sitting *game = in_the_gaol(raid("sides.Us.squads.C.at=44,38"));
    order(game, "take D");
    set_field(game, "squads.4.fit", 2);
    set_field(game, "squads.4.undiagnosed", 1);
    order(game, "move D 50,38");
    order(game, "end");
    assert_contains(offered(game), "leave D doctor");
    assert_contains(refusal(game, "move A west"), "first choose");
    assert_contains(order(game, "leave D doctor"), "leaves behind 1 x doctor");
    assert_contains(refusal(game, "take C"), "within 3\"");
    order(game, "move C 48,38");
    assert_contains(order(game, "take C"), "1 x doctor");
    stand_up(game);
}

TEST(guards_are_always_met_until_beaten) {
    Sitting *game = raid("objectives.1.guards=Z");
    order(game, "move D Gaol");
    throwing(game, "score", "1, 10");
    assert_contains(order(game, "end"), "meets the guards of Gaol");
    assert_contains(refusal(game, "take D"), "enemy there beaten");
    order(game, "move D Gaol");
    assert_contains(order(game, "end"), "Z appears");
    assert_contains(order(game, "take D"), "doctor");
    stand_up(game);
}

TEST(demolition_takes_its_cycles_and_sets_off_events) {
    Sitting *game = in_the_gaol(raid("objectives.1.demolish={cycles: 2, points: 11}",
                                     "events=[{when: demolished, message: Boom, arrive: [Z]}, "
                                     "{when: demolished, after: 2, deadline: yes}]"));
    order(game, "demolish D");
    order(game, "end");
    assert_contains(order(game, "demolish D"), "demolished, for 11 points");
    assert_int_equal(field_of(game, "enemies.3.arrived"), false);
    assert_contains(order(game, "end"), "Boom\nZ joins the enemy's roster");
    assert_contains(order(game, "end"), "the deadline has passed. Victory to Us");
    stand_up(game);
}

TEST(reinforcements_arrive_on_time_and_the_limit_ends_the_game) {
    Sitting *game = raid("events=[{at: 2, arrive: A, points: 3, to: Us}]", "limits.cycles=2");
    assert_contains(refusal(game, "hold A"), "has not arrived");
    assert_contains(order(game, "end"), "A arrives.\n+3 points to Us");
    assert_contains(order(game, "end"), "time has run out. Victory to Them");
    stand_up(game);
}

TEST(the_game_ends_when_the_last_raider_falls) {
    Sitting *game =
        set_table(RAID, "sides.Us.squads=[{name: A, men: 1, at: [30, 38]}]", "rules.turn.length=1");
    throwing(game, "time", "2");
    quietly(game);
    meet(game, "1", "1");
    throwing(game, "casualty", "67");
    assert_contains(order(game, "move A Hut"), "no raider is left");
    stand_up(game);
}

TEST(the_script_joins_lone_squads_and_takes_the_most_valuable) {
    Sitting *game = raid(NULL);
    assert_contains(scripted_order(game), "join B C");
    in_the_gaol(game);
    const char *told = "";
    while (!strstr(told, "take D")) {
        told = scripted_order(game);
    }
    assert_contains(told, "2 x doctor");
    stand_up(game);
}

TEST(a_house_rule_is_marked_in_the_working) {
    Sitting *game = raid("rules.movement.rough=20");
    assert_contains(order(game, "move A Wood"), "needs 20 [H]");
    stand_up(game);
}

TEST(faulty_forces_are_explained) {
    assert_contains(faults_of(RAID, "sides.Us.squads.A.with=X"), "only with another raiding squad");
    assert_contains(faults_of(RAID, "objectives.1.guards=A"), "a guard must be an enemy squad");
    assert_contains(faults_of(RAID, "victory.points=14"),
                    "warning: the raiders need 14 points, but only 13");
    assert_contains(faults_of(RAID, "rules.wound.light=80"), "must rise");
}

TEST(joining_never_takes_a_squad_into_a_site) {
    Sitting *game = raid("terrain.Wood.at=[25.5, 28]", "sides.Us.squads.A.at=[25.5, 38]");
    always_throwing(game, "rough going", "1");
    order(game, "move A Wood");
    order(game, "move B Hut");
    order(game, "end");
    assert_contains(refusal(game, "join A B"), "inside different sites");
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_at_most_ten_inches_and_once_a_cycle),
        cmocka_unit_test(a_move_ends_at_the_first_site_within_three_inches),
        cmocka_unit_test(a_rough_site_may_stop_a_command_in_the_open_and_is_checked_anyway),
        cmocka_unit_test(squads_join_within_four_inches_before_anyone_moves_and_never_three),
        cmocka_unit_test(casualties_fall_on_the_largest_squad_and_the_earlier_on_a_tie),
        cmocka_unit_test(an_enemy_who_fires_first_weakens_the_reply),
        cmocka_unit_test(losers_fall_back_ten_inches_the_way_they_came),
        cmocka_unit_test(an_enemy_squad_with_no_men_is_struck_off_and_the_die_shrinks),
        cmocka_unit_test(with_no_enemy_left_nothing_is_thrown),
        cmocka_unit_test(fresh_enemy_makes_good_its_losses),
        cmocka_unit_test(casualties_are_diagnosed_as_the_turn_ends),
        cmocka_unit_test(a_squad_with_no_fit_man_stays),
        cmocka_unit_test(a_squad_escorts_one_prisoner_a_man_and_saves_them_at_its_edge),
        cmocka_unit_test(a_weakened_squad_chooses_whom_to_leave_and_another_collects_them),
        cmocka_unit_test(guards_are_always_met_until_beaten),
        cmocka_unit_test(demolition_takes_its_cycles_and_sets_off_events),
        cmocka_unit_test(reinforcements_arrive_on_time_and_the_limit_ends_the_game),
        cmocka_unit_test(the_game_ends_when_the_last_raider_falls),
        cmocka_unit_test(the_script_joins_lone_squads_and_takes_the_most_valuable),
        cmocka_unit_test(a_house_rule_is_marked_in_the_working),
        cmocka_unit_test(faulty_forces_are_explained),
        cmocka_unit_test(joining_never_takes_a_squad_into_a_site),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
