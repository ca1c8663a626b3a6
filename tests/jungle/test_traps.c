#include "clearing.h"

#define CHIEF UNIT("Chief", 24, 44, "")
#define MEN UNIT("Men", 24, 40, "figures: 2")
#define PIT_AT(x, y) .red_keys = "traps: [{name: pit, kind: stake_pit, at: [" #x ", " #y "]}],"

TEST(a_trap_throws_as_a_shot_does) {
    static const Worked cases[] = {
        {"jungle.trap kind=stake_pit", "4,3", "casualty=yes"},
        {"jungle.trap kind=stake_pit", "3,3", "casualty=no"},
        {"jungle.trap kind=stake_pit character", "5,3", "casualty=no"},
        {"jungle.trap kind=spring_gun character", "12,6", "casualty=yes"},
    };
    expect_worked(cases, COUNT_OF(cases));
}

TEST(the_first_figure_to_pass_within_an_inch_springs_it_once) {
    Sitting *game = in_clearing(CHIEF, MEN, PIT_AT(25.2, 38));
    assert_true(is_listed(game, SEEN_BY_RED, "pit"));
    assert_false(is_listed(game, SEEN_BY_BLUE, "pit"));
    throwing(game, "trap", "8");
    throwing(game, "target's throw", "1");
    assert_contains(order(game, "move Men north"), "Men 2 springs pit, a stake pit.");
    assert_true(is_out(game, "Men 2"));
    assert_true(his(game, "Men 1", "under_fire"));
    assert_true(is_listed(game, SEEN_BY_BLUE, "pit"));
    assert_lacks(order(game, "move Chief 25.2,38"), "springs");
    stand_up(game);
}

TEST(it_lets_its_owner_and_those_further_off_pass) {
    Sitting *game = in_clearing(CHIEF, MEN, UNIT("Local", 26, 34, ""), PIT_AT(26, 38));
    assert_lacks(order(game, "move Men north"), "springs");
    hand_to(game, RED);
    assert_contains(refusal(game, "move pit south"), "not on the table");
    assert_lacks(order(game, "move Local south"), "springs");
    stand_up(game);
}

TEST(a_trap_needs_one_place_and_a_name_of_its_own) {
    const char *faults = faults_of(
        "rules: jungle\ntable: {width: 24, depth: 24}\nsides:\n"
        "- {name: Blue, edge: south, groups: [{name: Men}]}\n"
        "- {name: Red, edge: north, groups: [{name: Far}],\n"
        "   traps: [{name: pit, kind: stake_pit}, {name: Men, kind: stake_pit, at: [3, 3]}]}");
    assert_contains(faults, "pit needs either 'at' or 'in'");
    assert_contains(faults, "the name 'Men' is taken");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trap_throws_as_a_shot_does),
        cmocka_unit_test(the_first_figure_to_pass_within_an_inch_springs_it_once),
        cmocka_unit_test(it_lets_its_owner_and_those_further_off_pass),
        cmocka_unit_test(a_trap_needs_one_place_and_a_name_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
