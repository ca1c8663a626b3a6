#include "range.h"
#include "rules/sangin/battle.h"

static const Setting *setting_of(const Sitting *game) {
    return game->game->prepared;
}

TEST(the_published_sides_cost_what_the_sampler_says) {
    Sitting *game = sit_down("sniper-patrol");
    assert_int_equal(setting_of(game)->force_points[0], 315);
    assert_int_equal(setting_of(game)->force_points[1], 210);
    stand_up(game);
}

TEST(a_side_over_its_budget_is_warned) {
    assert_string_equal(range_faults(.blue_keys = "budget: 50,"), "");
    assert_contains(
        range_faults(ABLE("radio: yes"),
                     .blue_keys = "budget: 99, support: [{name: tubes, kind: mortar}],"),
        "costs 100 points, which is 1 over its budget");
    assert_contains(range_faults(.blue_keys = "support: [{name: tubes, kind: mortar}],"),
                    "nobody can call tubes");
}

TEST(body_is_rolled_when_it_is_left_out_and_sets_his_skills) {
    Sitting *game = range_set((Range){"{name: Able, experience: veteran, nco: yes, at: [24, 40]}"});
    throwing(game, "BODY", "9");
    sitting_begin(game);
    assert_int_equal(his(game, "Able", "body"), 19);
    order(game, "spot Xray");
    assert_contains(order(game, "shoot Xray"), "needs 96;");
    stand_up(game);
}

TEST(men_alike_are_numbered_and_take_cover_and_may_have_their_own_player) {
    Sitting *game = on_range("{name: Alpha, count: 3, player: Left, at: [24, 42]}, {name: Spare}",
                             .terrain = "{kind: wall, points: [[10, 40], [40, 40]]}");
    const Piece *third = &game->game->pieces.at[piece_called(game, "Alpha 3")];
    assert_string_equal(third->badge, "A3");
    assert_string_equal(third->player, "Left");
    assert_in_range(place_called(game, "Alpha 3").at.y, 4001, 4100);
    assert_int_not_equal(place_called(game, "Alpha 3").at.x, place_called(game, "Alpha 2").at.x);
    assert_in_range(place_called(game, "Spare").at.y, 4700, 4800);
    stand_up(game);
}

TEST(a_man_with_other_posts_starts_at_any_of_them) {
    Sitting *game = range_set((Range){.red = XRAY("elsewhere: [{at: [5, 5]}]")});
    int moved = 0;
    for (game->play.dice.seed = 1; game->play.dice.seed <= 40; game->play.dice.seed++) {
        moved += place_called(sitting_begin(game), "Xray").at.x == 5 * INCH;
    }
    assert_in_range(moved, 8, 32);
    stand_up(game);
}

TEST(a_force_that_cannot_be_set_up_is_refused_with_the_cause) {
    assert_contains(range_faults(ABLE("storey: 1")), "not in a building");
    assert_contains(
        range_faults(ABLE("storey: 2"), .terrain = "{kind: building, at: [24, 40], size: [4, 4]}"),
        "the roof, which is storey 1");
    assert_contains(range_faults(.terrain = "{kind: water, at: [24, 40], radius: 2}"),
                    "impassable");
    assert_contains(range_faults(ABLE("weapons: [pistol, pistol]")), "already carries");
    assert_contains(range_faults(ABLE("weapons: [pistil]")), "did you mean 'pistol'");
    assert_contains(range_faults(ABLE("count: 2") MAN("Able 2", 1, 1, "")), "that name is taken");
    assert_contains(range_faults(ABLE("elsewhere: [{storey: 0}]")), "needs an 'at'");
}

TEST(house_rules_that_could_not_be_played_are_refused) {
    assert_contains(faults_of("sangin-drill", "rules.sequence.tie_die=1d1"), "never break a tie");
    assert_contains(faults_of("sangin-drill", "rules.sequence.phases=8"), "only 8 phases");
    assert_contains(faults_of("sangin-drill", "rules.characters.body=5d10"), "from 1 to 40");
    assert_contains(faults_of("sangin-drill", "rules.blasts.grenade.kill.across=20"), "wider than");
    assert_contains(faults_of("sangin-drill", "rules.terrain.wall.cover_rank=5"), "cover ranks");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_published_sides_cost_what_the_sampler_says),
        cmocka_unit_test(a_side_over_its_budget_is_warned),
        cmocka_unit_test(body_is_rolled_when_it_is_left_out_and_sets_his_skills),
        cmocka_unit_test(men_alike_are_numbered_and_take_cover_and_may_have_their_own_player),
        cmocka_unit_test(a_man_with_other_posts_starts_at_any_of_them),
        cmocka_unit_test(a_force_that_cannot_be_set_up_is_refused_with_the_cause),
        cmocka_unit_test(house_rules_that_could_not_be_played_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
