#include "clearing.h"

#define SPEARS(y)                                      \
    .headmen = UNIT("Headman", 24, 24, "hand: spear"), \
    .warriors = UNIT("Spears", 24, y, "hand: spear")
#define RIFLES .chiefs = UNIT("Chief", 24, 44, ""), .men = UNIT("Rifles", 24, 40, "weapon: rifle")

TEST(spears_are_motivated_so_that_their_charge_will_arrive) {
    Sitting *game = in_clearing(RIFLES, SPEARS(32));
    hand_to(game, RED);
    assert_contains(scripted_order(game), "motivate Spears 2");
    assert_contains(scripted_order(game), "into contact");
    stand_up(game);
}

TEST(spears_that_cannot_arrive_stay_hidden) {
    Sitting *game = in_clearing(
        RIFLES, SPEARS(22), .terrain = "{kind: thick_jungle, at: [24, 18], size: [30, 16]}",
        .options = "hidden: yes", .keys = "objectives: [{place: thick_jungle 1, side: Blue}]");
    hand_to(game, RED);
    while (game->play.state->turn == 1) {
        scripted_order(game);
    }
    assert_false(is_listed(game, SEEN_BY_BLUE, "Spears"));
    stand_up(game);
}

TEST(rifles_shoot_load_and_shoot_again) {
    Sitting *game = in_clearing(RIFLES, SPEARS(30));
    assert_contains(scripted_order(game), "shoot Rifles Spears");
    assert_contains(scripted_order(game), "load Rifles");
    assert_contains(scripted_order(game), "shoot Rifles Spears");
    stand_up(game);
}

TEST(a_leader_whom_groups_rely_on_does_not_charge_alone) {
    Sitting *game = in_clearing(RIFLES, .headmen = UNIT("Headman", 24, 34, "hand: spear"),
                                .warriors = UNIT("Spears", 24, 8, "hand: spear"));
    hand_to(game, RED);
    while (game->play.state->turn == 1) {
        assert_lacks(scripted_order(game), "charge Headman");
    }
    stand_up(game);
}

// Three to a man is the most, so half of them can never get at him.
TEST(spears_do_not_charge_a_man_who_is_mobbed_already) {
    Sitting *game = in_clearing(.chiefs = UNIT("Chief", 24, 34, ""), SPEARS(30));
    hand_to(game, RED);
    assert_contains(scripted_order(game), "3 figures get into contact");
    while (game->play.state->turn == 1) {
        assert_lacks(scripted_order(game), "falls short");
    }
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spears_are_motivated_so_that_their_charge_will_arrive),
        cmocka_unit_test(spears_that_cannot_arrive_stay_hidden),
        cmocka_unit_test(rifles_shoot_load_and_shoot_again),
        cmocka_unit_test(a_leader_whom_groups_rely_on_does_not_charge_alone),
        cmocka_unit_test(spears_do_not_charge_a_man_who_is_mobbed_already),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
