// One test of who holds a site serves every rule set, each with its own idea of who counts.
#include "skirmish/objectives.h"
#include "skirmish/victory.h"
#include "support/umpiring.h"

enum { BLUE, RED, WELL = 0 };

// Two of Blue's men are at the well, and one of Red's; Red's others are far off.
static const char sangin[] =
    "rules: sangin\ntable: {width: 48, depth: 48}\n"
    "terrain: [{name: well, kind: rocks, at: [24, 24], radius: 1}]\nsides:\n"
    "- {name: Blue, edge: south, figures: [{name: A, at: [24, 25]}, {name: B, at: [25, 24]}]}\n"
    "- {name: Red, edge: north, figures: [{name: X, at: [23, 23]}, {name: Y, at: [2, 2]}]}\n";
static const char jungle[] =
    "rules: jungle\ntable: {width: 48, depth: 48}\n"
    "terrain: [{name: well, kind: rocks, at: [24, 24], radius: 1}]\nsides:\n"
    "- {name: Blue, edge: south, characters: [{name: A, at: [24, 25]}, {name: B, at: [25, 24]}]}\n"
    "- {name: Red, edge: north, characters: [{name: X, at: [23, 23]}, {name: Y, at: [2, 2]}]}\n";
static const char vietnam[] =
    "rules: vietnam\ntable: {width: 48, depth: 48}\n"
    "terrain: [{name: well, kind: jungle, at: [24, 24], radius: 1}]\nsides:\n"
    "- {name: Blue, army: american, edge: south, units: [{name: A, men: 2, at: [24, 25]}]}\n"
    "- {name: Red, army: nva, edge: north,\n"
    "   units: [{name: X, men: 1, at: [23, 23]}, {name: Y, men: 9, at: [2, 2]}]}\n";
static const char *const scenarios[] = {sangin, jungle, vietnam};
enum { SANGIN, JUNGLE, VIETNAM };

static void take_away(Sitting *game, const char *name) {
    place_of(&game->play, piece_called(game, name))->at = (Point){40 * INCH, 40 * INCH};
}

TEST(the_side_with_more_men_there_holds_a_site_if_it_has_enough) {
    for (int i = 0; i < COUNT_OF(scenarios); i++) {
        Sitting *game = sit_down(scenarios[i]);
        assert_int_equal(ask_holder(&game->play, WELL, 2), BLUE);
        assert_int_equal(ask_holder(&game->play, WELL, 3), NONE);
        take_away(game, "A");
        assert_int_equal(ask_holder(&game->play, WELL, 1), i == VIETNAM ? RED : NONE);
        stand_up(game);
    }
}

TEST(a_casualty_or_a_panicking_unit_holds_nothing) {
    Sitting *game = sit_down(scenarios[SANGIN]);
    set_field(game, "figures.1.lost", true);
    assert_int_equal(ask_holder(&game->play, WELL, 1), NONE);
    stand_up(game);
    game = sit_down(scenarios[VIETNAM]);
    set_field(game, "units.1.morale", 3);
    assert_int_equal(ask_holder(&game->play, WELL, 1), RED);
    stand_up(game);
}

static void expect_score(int scenario, const char *objectives, bool deserted, int blue, int red) {
    Sitting *game = sit_down(scenarios[scenario], objectives);
    for (int piece = 0; deserted && piece < game->game->pieces.count; piece++) {
        place_of(&game->play, piece)->at = (Point){0, 0};
    }
    score_objectives(&game->play);
    assert_int_equal(game->play.state->points[BLUE], blue);
    assert_int_equal(game->play.state->points[RED], red);
    stand_up(game);
}

TEST(an_objective_may_be_for_one_side_and_have_a_holder_on_a_tie) {
    for (int rules = SANGIN; rules <= VIETNAM; rules += VIETNAM - SANGIN) {
        expect_score(rules, "objectives=[{site: well, points: 7, held_by: Red}]", false, 7, 0);
        expect_score(rules, "objectives=[{site: well, points: 7, held_by: Red}]", true, 0, 7);
        expect_score(rules, "objectives=[{site: well, points: 7, side: Red}]", false, 0, 0);
        expect_score(rules, "objectives=[{site: well, points: 7}]", true, 0, 0);
    }
    expect_score(VIETNAM, "objectives=[{site: well}]", false, 10, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_side_with_more_men_there_holds_a_site_if_it_has_enough),
        cmocka_unit_test(a_casualty_or_a_panicking_unit_holds_nothing),
        cmocka_unit_test(an_objective_may_be_for_one_side_and_have_a_holder_on_a_tie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
