// Hidden figures who lie still.
#include "clearing.h"

// The jungle's southern edge is at 36, and the archers are an inch inside it.
static Sitting *watching_from_the_edge(const char *men) {
    return in_clearing(UNIT("Chief", 30, 47, ""), men, UNIT("Headman", 24, 30, ""),
                       UNIT("Archers", 24, 35, "figures: 3, weapon: bow"),
                       "{kind: thick_jungle, at: [24, 30], size: [20, 12]}",
                       .keys = "objectives: [{place: thick_jungle 1, side: Blue, figures: 2}]",
                       .options = "hidden: yes");
}
#define MAN(y) UNIT("Man", 24, y, "figures: 1, weapon: rifle")

TEST(they_see_out_before_they_are_seen_and_their_shot_is_a_surprise) {
    Sitting *game = watching_from_the_edge(MAN(44));
    order(game, "move Man north");
    assert_false(is_listed(game, SEEN_BY_BLUE, "Archers"));
    assert_contains(refusal(game, "shoot Man Archers"), "not a target");
    hand_to(game, RED);
    assert_contains(order(game, "shoot Archers Man"), "takes Blue by surprise");
    assert_true(is_listed(game, SEEN_BY_BLUE, "Archers"));
    assert_contains(finish_turn(game), "and surprised: checked");
    stand_up(game);
}

TEST(they_are_found_from_three_inches) {
    Sitting *game = watching_from_the_edge(MAN(40));
    assert_lacks(order(game, "move Man north 1.9"), "into view");
    assert_contains(order(game, "move Man north 0.1"), "1 of Archers comes into view");
    stand_up(game);
}

TEST(moving_in_sight_gives_them_away_from_any_range) {
    Sitting *game = watching_from_the_edge(MAN(44));
    hand_to(game, RED);
    assert_contains(order(game, "move Archers east 1"), "3 of Archers come into view");
    stand_up(game);
}

TEST(scripted_ambushers_hold_their_fire_until_the_second_band) {
    Sitting *game = watching_from_the_edge(MAN(45));
    hand_to(game, RED);
    assert_lacks(scripted_order(game), "Archers");
    stand_up(game);
    game = watching_from_the_edge(MAN(42));
    hand_to(game, RED);
    assert_contains(scripted_order(game), "springing the ambush");
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_see_out_before_they_are_seen_and_their_shot_is_a_surprise),
        cmocka_unit_test(they_are_found_from_three_inches),
        cmocka_unit_test(moving_in_sight_gives_them_away_from_any_range),
        cmocka_unit_test(scripted_ambushers_hold_their_fire_until_the_second_band),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
