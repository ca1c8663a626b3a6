#include "clearing.h"

#define ONE(name, x, y, more) UNIT(name, x, y, "figures: 1, " more)
#define CHIEF UNIT("Chief", 30, 44, "")
#define RIFLE ONE("Rifle", 24, 40, "weapon: rifle")
#define FOE ONE("Foe", 24, 35, "")

// The shooter's die and the target's, as "d6 d4", or "" if no shot is thrown.
static const char *dice_in(Sitting *game, const char *command) {
    int first = game->log.events.count;
    order(game, command);
    Text dice = {0};
    for (int i = first; i < game->log.events.count; i++) {
        const Event *event = &game->log.events.at[i];
        if (event->dice.count > 0) {
            text_separate(&dice, " ");
            text_add(&dice, "d%d", event->dice.sides);
        }
    }
    return text_finish(&dice, &game->arena);
}

static void expect_dice(Clearing clearing, const char *command, const char *dice) {
    Sitting *game = sitting_begin(clearing_set(clearing));
    assert_string_equal(dice_in(game, command), dice);
    stand_up(game);
}

TEST(each_shooter_throws_at_his_own_range) {
    expect_dice((Clearing){CHIEF, "{name: Men, weapon: rifle, places: [[24, 41], [25.5, 42]]},",
                           .warriors = FOE},
                "shoot Men Foe", "d6 d4 d6 d6");
    expect_dice((Clearing){CHIEF, ONE("Rifle", 24, 40, "weapon: pistol"),
                           .warriors = ONE("Foe", 24, 29, "")},
                "shoot Rifle Foe", "");
}

TEST(characters_throw_a_d8_and_have_wider_bands) {
    expect_dice((Clearing){UNIT("Chief", 24, 43, "weapon: rifle"), .warriors = FOE},
                "shoot Chief Foe", "d8 d4");
    expect_dice((Clearing){UNIT("Chief", 24, 41, "weapon: pistol"), .warriors = FOE},
                "shoot Chief Foe", "d8 d6");
    Sitting *game =
        in_clearing(.men = RIFLE, .headmen = UNIT("Master", 24, 35, "weapon: bow, mastered: yes")
                                      UNIT("Novice", 29, 40, "weapon: bow"));
    hand_to(game, RED);
    assert_string_equal(dice_in(game, "shoot Master Rifle"), "d8 d4");
    assert_string_equal(dice_in(game, "shoot Novice Rifle"), "d8 d6");
    stand_up(game);
}

TEST(cover_grows_the_targets_die_and_thick_jungle_blocks_beyond_two_inches) {
#define WOOD(radius) "{kind: thick_jungle, at: [24, 35], radius: " #radius "}"
    expect_dice((Clearing){CHIEF, RIFLE, NULL, FOE, WOOD(1.5)}, "shoot Rifle Foe", "d6 d6");
    expect_dice((Clearing){CHIEF, ONE("Gun", 24, 40, "weapon: machine_gun"), NULL, FOE, WOOD(1.5)},
                "shoot Gun Foe", "d6 d4");
    expect_dice((Clearing){CHIEF, RIFLE, NULL, FOE, "{kind: rocks, at: [24, 35], radius: 1}"},
                "shoot Rifle Foe", "d6 d8");
    Sitting *game = in_clearing(CHIEF, RIFLE, NULL, FOE, WOOD(2.5));
    assert_contains(refusal(game, "shoot Rifle Foe"), "clear shot");
    stand_up(game);
}

TEST(a_figure_just_out_of_the_cover_that_holds_his_group_still_has_it) {
    Sitting *game = in_clearing(
        CHIEF, RIFLE, NULL, UNIT("Foe", 24, 26.5, "figures: 3, formation: file"),
        "{kind: crops, at: [24, 24], size: [6, 8]}", .red_keys = "", .options = "measuring: yes");
    hand_to(game, RED);
    set_field(game, "figures.3.daring", 1);
    set_field(game, "figures.4.daring", 1);
    set_field(game, "figures.5.daring", 1);
    order(game, "move Foe south 1");
    assert_true(place_called(game, "Foe 1").at.y > 2800);
    hand_to(game, BLUE);
    assert_contains(order(game, "shoot Rifle Foe"), "light cover");
    finish_turn(game);
    assert_contains(order(game, "shoot Rifle Foe"), "light cover");
    finish_turn(game);
    assert_lacks(order(game, "shoot Rifle Foe"), "light cover");
    stand_up(game);
}

TEST(two_of_his_own_group_in_the_way_grow_the_targets_die) {
    expect_dice((Clearing){CHIEF,
                           "{name: Men, weapon: rifle, places: [[24, 38], [24, 39], [24, 40]]},",
                           .warriors = FOE},
                "shoot Men Foe", "d6 d4 d6 d4 d6 d6");
}

TEST(only_a_character_shoots_past_friends_or_into_a_fight) {
    Sitting *game = in_clearing(UNIT("Chief", 24, 42, "weapon: rifle"),
                                RIFLE ONE("Friend", 24, 38, ""), NULL, FOE);
    assert_contains(refusal(game, "shoot Rifle Foe"), "clear shot");
    assert_string_equal(dice_in(game, "shoot Chief Foe"), "d6 d4");
    stand_up(game);
    game = in_clearing(UNIT("Chief", 24, 42, "weapon: rifle"),
                       ONE("Friend", 24.9, 35, "weapon: rifle"), NULL, FOE);
    assert_contains(refusal(game, "shoot Friend Foe"), "out of contact");
    assert_string_equal(dice_in(game, "shoot Chief Foe"), "d6 d4");
    stand_up(game);
}

TEST(a_file_is_bunched_and_takes_its_hits_from_the_front) {
    Sitting *game =
        in_clearing(CHIEF, RIFLE, NULL, UNIT("Foe", 24, 33, "figures: 4, formation: file"));
    throwing(game, "shot", "8");
    throwing(game, "in the file", "5");
    assert_string_equal(dice_in(game, "shoot Rifle Foe"), "d8 d4 d6");
    assert_true(is_out(game, "Foe 2"));
    stand_up(game);
}

TEST(a_shield_hinders_arrows_but_not_from_the_right_or_rear) {
#define ARROW_AT(facing)                                       \
    (Clearing){CHIEF, ONE("Bow", 24, 38, "weapon: bow"), NULL, \
               ONE("Foe", 24, 35, "shield: yes, facing: " facing)}
    expect_dice(ARROW_AT("south"), "shoot Bow Foe", "d4 d4");
    expect_dice(ARROW_AT("west"), "shoot Bow Foe", "d4 d4");
    expect_dice(ARROW_AT("east"), "shoot Bow Foe", "d6 d4");
    expect_dice(ARROW_AT("north"), "shoot Bow Foe", "d6 d4");
}

TEST(a_character_falls_only_to_double) {
    Sitting *game =
        in_clearing(CHIEF, ONE("Gun", 24, 40, "weapon: machine_gun"), UNIT("Foe", 24, 35, ""));
    throwing(game, "shot", "5, 6");
    throwing(game, "target's throw", "3, 3");
    order(game, "shoot Gun Foe");
    assert_false(is_out(game, "Foe"));
    order(game, "shoot Gun Foe");
    assert_true(is_out(game, "Foe"));
    stand_up(game);
}

TEST(two_hits_on_one_figure_are_one_casualty) {
    Sitting *game = in_clearing(CHIEF, UNIT("Men", 24, 40, "figures: 2, weapon: rifle"), NULL,
                                UNIT("Foe", 24, 35, ""));
    throwing(game, "shot", "6, 6");
    throwing(game, "who is hit", "3, 3");
    assert_contains(order(game, "shoot Men Foe"), " again");
    assert_int_equal(game->game->book.set->casualties(&game->play, RED), 1);
    stand_up(game);
}

TEST(shooters_must_fire_at_the_most_pressing_threat) {
    Sitting *game =
        in_clearing(CHIEF, ONE("Gun", 24, 40, "weapon: machine_gun") ONE("Scout", 4, 22, ""), NULL,
                    ONE("Near", 24, 30, "") ONE("Next", 30, 30, "") ONE("Far", 34, 28, "")
                        ONE("Raider", 8, 18, ""));
    assert_contains(refusal(game, "shoot Gun Far"), "most pressing");
    order(game, "shoot Gun Next");
    order(game, "shoot Gun Raider");
    order(game, "motivate Gun dare");
    order(game, "shoot Gun Far");
    assert_contains(refusal(game, "shoot Gun Far"), "most pressing");
    stand_up(game);
}

TEST(figures_who_cannot_see_the_target_fire_at_another) {
    Sitting *game = in_clearing(CHIEF, "{name: Men, weapon: rifle, places: [[23, 40], [25, 40]]},",
                                NULL, ONE("West", 22, 34, "") ONE("East", 26, 34, ""),
                                "{kind: hut, at: [24, 36], size: [1.6, 7.6]}");
    assert_contains(order(game, "shoot Men West"), "Men 2 can see only East");
    stand_up(game);
}

TEST(with_no_character_near_a_group_shoots_only_at_an_immediate_threat) {
    Sitting *game = in_clearing(.men = RIFLE, .headmen = UNIT("Foe", 24, 31, "weapon: bow"));
    assert_contains(refusal(game, "shoot Rifle Foe"), "immediate threat");
    hand_to(game, RED);
    order(game, "shoot Foe Rifle");
    hand_to(game, BLUE);
    order(game, "shoot Rifle Foe");
    finish_turn(game);
    assert_contains(refusal(game, "shoot Rifle Foe"), "immediate threat");
    stand_up(game);
    expect_dice((Clearing){.men = RIFLE, .warriors = ONE("Foe", 24, 32, "")}, "shoot Rifle Foe",
                "d6 d6");
}

TEST(a_weapon_needs_a_load_and_only_a_slow_one_stays_empty) {
    Sitting *game = in_clearing(UNIT("Chief", 28, 38, "weapon: rifle, gun_bearer: yes"),
                                RIFLE ONE("Match", 20, 38, "weapon: matchlock"), NULL, FOE);
    order(game, "shoot Rifle Foe");
    assert_contains(refusal(game, "shoot Rifle Foe"), "must load");
    order(game, "load Rifle");
    order(game, "shoot Rifle Foe");
    order(game, "shoot Match Foe");
    finish_turn(game);
    order(game, "shoot Rifle Foe");
    assert_contains(refusal(game, "shoot Match Foe"), "must load");
    order(game, "shoot Chief Foe");
    order(game, "shoot Chief Foe");
    stand_up(game);
}

TEST(a_magazine_needs_a_load_before_its_third_shot_only_by_option) {
    for (int reloads = 0; reloads < 2; reloads++) {
        Sitting *game = in_clearing(CHIEF, ONE("Rifle", 24, 40, "weapon: magazine_rifle"), NULL,
                                    FOE, .options = reloads ? "magazine_reload: yes" : "");
        order(game, "shoot Rifle Foe");
        order(game, "shoot Rifle Foe");
        assert_int_equal(his(game, "Rifle 1", "unloaded"), reloads);
        stand_up(game);
    }
}

TEST(fire_takes_motivation_or_else_marks_a_group_until_it_is_rallied) {
    Sitting *game = in_clearing(CHIEF, RIFLE, NULL, ONE("Foe", 24, 35, "weapon: machine_gun"));
    order(game, "motivate Rifle 2");
    hand_to(game, RED);
    assert_contains(order(game, "shoot Foe Rifle"), "loses its motivation");
    assert_false(his(game, "Rifle 1", "under_fire"));
    order(game, "shoot Foe Rifle");
    finish_turn(game);
    assert_string_equal(dice_in(game, "shoot Rifle Foe"), "d6 d6");
    order(game, "motivate Rifle rally");
    order(game, "load Rifle");
    assert_string_equal(dice_in(game, "shoot Rifle Foe"), "d6 d4");
    stand_up(game);
}

TEST(regulars_shoot_with_their_nco_and_the_steady_ignore_harmless_fire) {
    Sitting *game = in_clearing(
            .men = "{name: Section, weapon: rifle, regulars: yes, training: trained, steady: yes,"
                   " places: [[24, 43], [25.5, 41.8], [27, 42]]},",
            .warriors = ONE("Foe", 24, 35, "weapon: machine_gun"), .options = "regulars: yes");
    assert_string_equal(dice_in(game, "shoot Section Foe"), "d8 d4 d6 d4 d6 d6");
    hand_to(game, RED);
    assert_lacks(order(game, "shoot Foe Section"), "marked as under fire");
    throwing(game, "shot", "6");
    throwing(game, "who is hit", "1");
    assert_contains(order(game, "shoot Foe Section"), "marked as under fire");
    stand_up(game);
}

TEST(losing_over_a_tenth_checks_a_side_and_a_quarter_breaks_it) {
    Sitting *game = in_clearing(CHIEF, ONE("Gun", 24, 40, "weapon: machine_gun"), NULL,
                                UNIT("Foe", 24, 35, "figures: 10"));
    always_throwing(game, "shot", "6");
    always_throwing(game, "who is hit", "1");
    order(game, "shoot Gun Foe");
    assert_contains(finish_turn(game), "steady");
    order(game, "shoot Gun Foe");
    order(game, "shoot Gun Foe");
    assert_contains(finish_turn(game), "Victory to Blue");
    stand_up(game);
}

TEST(chosen_figures_count_double_and_a_checked_side_throws_two_dice) {
    Sitting *game =
        in_clearing(CHIEF, RIFLE, UNIT("Foe", 24, 35, "counts: 2"),
                    UNIT("Rest", 24, 4, "figures: 16, counts: 0.5"), .keys = "limits: {turns: 2}");
    throwing(game, "shot", "6");
    order(game, "shoot Rifle Foe");
    const char *told = finish_turn(game);
    assert_contains(told, "lost 2 this turn and 2 of 10 in all: checked");
    assert_contains(told, "Red (2d6)");
    told = finish_turn(game);
    assert_contains(told, "smaller share");
    assert_contains(told, "Victory to Blue");
    stand_up(game);
}

TEST(a_shot_from_out_of_range_marks_nobody) {
    Sitting *game =
        in_clearing(UNIT("Chief", 24, 44, "weapon: pistol"), .warriors = ONE("Foe", 24, 5, ""));
    assert_contains(order(game, "shoot Chief Foe"), "no effect");
    assert_false(his(game, "Foe 1", "under_fire"));
    assert_true(his(game, "Chief", "unloaded"));
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shooter_throws_at_his_own_range),
        cmocka_unit_test(characters_throw_a_d8_and_have_wider_bands),
        cmocka_unit_test(cover_grows_the_targets_die_and_thick_jungle_blocks_beyond_two_inches),
        cmocka_unit_test(a_figure_just_out_of_the_cover_that_holds_his_group_still_has_it),
        cmocka_unit_test(two_of_his_own_group_in_the_way_grow_the_targets_die),
        cmocka_unit_test(only_a_character_shoots_past_friends_or_into_a_fight),
        cmocka_unit_test(a_file_is_bunched_and_takes_its_hits_from_the_front),
        cmocka_unit_test(a_shield_hinders_arrows_but_not_from_the_right_or_rear),
        cmocka_unit_test(a_character_falls_only_to_double),
        cmocka_unit_test(two_hits_on_one_figure_are_one_casualty),
        cmocka_unit_test(shooters_must_fire_at_the_most_pressing_threat),
        cmocka_unit_test(figures_who_cannot_see_the_target_fire_at_another),
        cmocka_unit_test(with_no_character_near_a_group_shoots_only_at_an_immediate_threat),
        cmocka_unit_test(a_weapon_needs_a_load_and_only_a_slow_one_stays_empty),
        cmocka_unit_test(a_magazine_needs_a_load_before_its_third_shot_only_by_option),
        cmocka_unit_test(fire_takes_motivation_or_else_marks_a_group_until_it_is_rallied),
        cmocka_unit_test(regulars_shoot_with_their_nco_and_the_steady_ignore_harmless_fire),
        cmocka_unit_test(losing_over_a_tenth_checks_a_side_and_a_quarter_breaks_it),
        cmocka_unit_test(chosen_figures_count_double_and_a_checked_side_throws_two_dice),
        cmocka_unit_test(a_shot_from_out_of_range_marks_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
