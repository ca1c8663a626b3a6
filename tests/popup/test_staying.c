// The option `enemy: stays`.
#include "support/umpiring.h"

static const char RAID[] = "rules: popup\n"
                           "table: {width: 60, depth: 40}\n"
                           "terrain:\n"
                           "  - {name: Hut, kind: house, at: [10, 28], size: [4, 4]}\n"
                           "  - {name: Gaol, kind: compound, at: [30, 28], size: [4, 4]}\n"
                           "sides:\n"
                           "  - name: Us\n"
                           "    edge: south\n"
                           "    squads:\n"
                           "      - {name: A, men: 5, at: [10, 38]}\n"
                           "      - {name: B, men: 5, at: [30, 38]}\n"
                           "      - {name: C, men: 4, at: [31, 38]}\n"
                           "  - {name: Them, squads: [{name: X, men: 4}, {name: Y, men: 6}]}\n"
                           "objectives: [{site: Gaol, prisoners: [{name: cook, count: 3}]}]\n"
                           "victory: {points: 3}\n"
                           "options: {enemy: stays}\n";

// Nobody is met, every shot misses and the enemy wins, unless a test says otherwise.
static Sitting *quietly(Sitting *game) {
    always_throwing(game, "time", "1");
    always_throwing(game, "enemy present", "100");
    always_throwing(game, "which squad", "1");
    always_throwing(game, "second squad", "100");
    always_throwing(game, "machine gun", "100");
    always_throwing(game, "fire", "100");
    always_throwing(game, "enemy's score", "10");
    always_throwing(game, "raiders' score", "1");
    return sitting_begin(game);
}
#define raid(...) quietly(set_table(RAID, __VA_ARGS__))

static const char *meet_enemy(Sitting *game, const char *move) {
    order(game, move);
    throwing(game, "enemy present", "1");
    return order(game, "end");
}

static void win_next_fight(Sitting *game) {
    throwing(game, "enemy's score", "1");
    throwing(game, "raiders' score", "10");
}

static Point shown_at(Sitting *game, const char *name) {
    const View *view = view_for(game, EVERYONE);
    EACH (counter, view->counters) {
        if (counter->piece == piece_called(game, name)) {
            return counter->at;
        }
    }
    return OFF_TABLE.at;
}

TEST(a_winner_holds_the_site_in_view_and_is_fought_again_with_no_check) {
    Sitting *game = raid(NULL);
    throwing(game, "machine gun", "1");
    assert_contains(meet_enemy(game, "move A Hut"), "X stays, and holds Hut");
    assert_int_equal(shown_at(game, "X").x, 10 * INCH);
    assert_contains(offered(game), "held by the enemy");
    order(game, "move A Hut");
    win_next_fight(game);
    const char *told = order(game, "end");
    assert_contains(told, "X is still there: 4 men, with a machine gun");
    assert_lacks(told, "enemy present");
    assert_lacks(told, "fires first");
    assert_contains(told, "fades away");
    assert_int_equal(shown_at(game, "X").x, NONE);
    assert_false(field_of(game, "enemies.1.machine_gun"));
    stand_up(game);
}

TEST(without_the_option_a_winner_fades_away) {
    Sitting *game = raid("options.enemy=fades");
    assert_lacks(meet_enemy(game, "move A Hut"), "stays");
    assert_int_equal(field_of(game, "enemies.1.holds"), NONE);
    stand_up(game);
}

TEST(a_holder_is_met_nowhere_else) {
    Sitting *game = raid(NULL);
    meet_enemy(game, "move A Hut");
    const char *told = meet_enemy(game, "move B Gaol");
    assert_contains(told, "Y appears");
    assert_lacks(told, "which squad");
    stand_up(game);
}

TEST(a_fresh_enemy_makes_good_his_losses_only_once_he_has_left) {
    Sitting *game = raid("options.fresh_enemy=yes");
    throwing(game, "fires first", "100");
    throwing(game, "fire", "100, 1");
    meet_enemy(game, "move A Hut");
    assert_int_equal(field_of(game, "enemies.1.men"), 3);
    order(game, "move A Hut");
    win_next_fight(game);
    order(game, "end");
    assert_int_equal(field_of(game, "enemies.1.men"), 4);
    stand_up(game);
}

TEST(guards_who_win_come_into_view_and_stay_beaten_once_beaten) {
    Sitting *game = raid("objectives.1.guards=[Y]");
    assert_contains(meet_enemy(game, "move B Gaol"), "Y stays, and holds Gaol");
    order(game, "move B Gaol");
    win_next_fight(game);
    order(game, "end");
    assert_contains(order(game, "take B"), "takes 3 x cook");
    stand_up(game);
}

TEST(a_command_that_was_already_inside_must_fight_before_it_takes_prisoners) {
    Sitting *game = raid(NULL);
    order(game, "move C Gaol");
    order(game, "end");
    assert_lacks(meet_enemy(game, "move B Gaol"), "C attacks");
    assert_contains(refusal(game, "take C"), "any enemy there beaten");
    order(game, "hold A");
    order(game, "hold B");
    win_next_fight(game);
    const char *told = scripted_order(game);
    assert_contains(told, "staying to fight for the objective");
    assert_contains(told, "C attacks Gaol");
    order(game, "take C");
    stand_up(game);
}

TEST(a_move_to_a_held_site_is_offered_with_its_odds) {
    Sitting *game = raid("rules.fire.base=0", "rules.fire.per_man=0", "sides.Them.squads.X.men=5");
    meet_enemy(game, "move A Hut");
    // Nobody can be hit, so it is one d10 against another, and the enemy wins ties.
    const char *words = "";
    const View *view = view_for(game, UMPIRE_ONLY);
    EACH (choice, view->choices) {
        words = choice->appraisal.words ? choice->appraisal.words : words;
    }
    assert_string_equal(words, "45% to drive them out");
    stand_up(game);
}

TEST(an_assault_is_in_cover_only_if_it_gets_in) {
    // Five men with a machine gun hit at 85, or at 75 if the raiders are in cover.
    static const Worked cases[] = {
        {"popup.assault own=5 enemy=5 machine_guns=1 rough", "71,85,46,5,5",
         "own_losses=1 enemy_losses=0 winner=enemy"},
        {"popup.assault own=5 enemy=5 machine_guns=1 rough", "70,76,45,5,5",
         "own_losses=0 enemy_losses=1 winner=own"},
        {"popup.assault own=5 enemy=5 own_machine_guns=1", "46,75,5,5", "enemy_losses=1"},
    };
    expect_worked(cases, COUNT_OF(cases));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_winner_holds_the_site_in_view_and_is_fought_again_with_no_check),
        cmocka_unit_test(without_the_option_a_winner_fades_away),
        cmocka_unit_test(a_holder_is_met_nowhere_else),
        cmocka_unit_test(a_fresh_enemy_makes_good_his_losses_only_once_he_has_left),
        cmocka_unit_test(guards_who_win_come_into_view_and_stay_beaten_once_beaten),
        cmocka_unit_test(a_command_that_was_already_inside_must_fight_before_it_takes_prisoners),
        cmocka_unit_test(a_move_to_a_held_site_is_offered_with_its_odds),
        cmocka_unit_test(an_assault_is_in_cover_only_if_it_gets_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
