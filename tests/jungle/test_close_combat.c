#include "clearing.h"

#define ONE(name, x, y, more) UNIT(name, x, y, "figures: 1, " more)
#define CHIEF UNIT("Chief", 30, 44, "")
#define PALISADE "{kind: palisade, points: [[10, 36], [40, 36]]}"
#define HARDY .blue_keys = "broken_at: 100,", .red_keys = "broken_at: 100,"

static const char *charge_at(const char *foe, const char *command) {
    static char told[2048];
    Sitting *game = in_clearing(UNIT("Chief", 27, 40, ""), ONE("Man", 24, 40, ""), NULL, foe);
    strncpy(told, order(game, command), sizeof told - 1);
    stand_up(game);
    return told;
}

TEST(a_charge_goes_two_inches_further_to_get_within_one) {
    assert_contains(charge_at(ONE("Foe", 24, 33.1, ""), "charge Man Foe"), "gets into contact");
    assert_contains(charge_at(ONE("Foe", 24, 32.9, ""), "charge Man Foe"), "falls short");
    assert_contains(charge_at(ONE("Foe", 27, 31.1, ""), "charge Chief Foe"), "gets into contact");
    assert_contains(charge_at(ONE("Foe", 25, 35, ""), "charge Chief Foe with Man"),
                    "2 figures get");
}

TEST(a_charge_that_falls_short_is_a_normal_move_and_costs_at_least_two) {
    Sitting *game = in_clearing(CHIEF, ONE("Man", 24, 40, ""), NULL, ONE("Foe", 24, 20, ""),
                                "{kind: trail, points: [[24, 48], [24, 0]], width: 2}");
    assert_contains(order(game, "charge Man Foe"), "(2 points)");
    assert_at(game, "Man 1", 2400, 3600);
    assert_lacks(finish_turn(game), "fights");
    stand_up(game);
}

TEST(nothing_on_offer_tells_whether_a_charge_would_reach) {
    const char *const foes[] = {ONE("Foe", 24, 33.1, ""), ONE("Foe", 24, 32.9, "")};
    for (int measuring = 0; measuring < 2; measuring++) {
        Sitting *games[2];
        for (int i = 0; i < 2; i++) {
            games[i] = in_clearing(CHIEF, ONE("Man", 24, 40, "weapon: rifle"), NULL, foes[i],
                                   .options = measuring ? "measuring: yes" : "");
        }
        assert_contains(offered(games[0]), "charge Man Foe");
        assert_int_equal(strcmp(offered(games[0]), offered(games[1])) != 0, measuring);
        stand_up(games[0]);
        stand_up(games[1]);
    }
}

TEST(a_character_may_charge_with_two_dice_of_extras) {
    Sitting *game = in_clearing(UNIT("Chief", 24, 39, ""), UNIT("Men", 24, 40, ""), NULL,
                                UNIT("Foe", 24, 35, ""));
    throwing(game, "gathered", "1 2");
    assert_contains(order(game, "charge Chief Foe crowd"), "4 figures get into contact");
    stand_up(game);
}

TEST(a_charge_cannot_pass_through_friends_or_obstacles) {
    Sitting *game = in_clearing(
        CHIEF,
        ONE("Man", 24, 40,
            "") "{name: Rank, places: [[22.4, 37], [23.2, 37], [24, 37], [24.8, 37], [25.6, 37]]},",
        NULL, ONE("Foe", 24, 35, ""));
    assert_contains(order(game, "charge Man Foe"), "falls short");
    stand_up(game);
    game = in_clearing(CHIEF, ONE("Man", 24, 40, ""), NULL, ONE("Foe", 24, 35, ""),
                       "{kind: palisade, points: [[10, 38], [40, 38]]}");
    assert_contains(order(game, "charge Man Foe"), "falls short");
    assert_true(place_called(game, "Man 1").at.y > 3800);
    stand_up(game);
}

TEST(at_most_three_mob_one_and_their_lowest_falls_if_he_beats_them_all) {
    Sitting *game =
        in_clearing(CHIEF, UNIT("Men", 24, 38, ""), NULL, ONE("Foe", 24, 35, ""), HARDY);
    assert_contains(order(game, "charge Men Foe"), "3 figures get into contact");
    throwing(game, "fight", "4, 3, 1, 2");
    const char *told = finish_turn(game);
    assert_contains(told, "Foe 1 fights Men");
    assert_int_equal(game->game->book.set->casualties(&game->play, BLUE), 1);
    assert_true(his(game, "Men 1", "under_fire"));
    stand_up(game);
}

TEST(enemies_in_contact_fight_uncharged_and_are_split_evenly) {
    Sitting *game =
        in_clearing(.men = "{name: Men, places: [[24, 40], [24.8, 40]]},",
                    .warriors = "{name: Foe, places: [[24.3, 39.2], [25.2, 39.2]]},", HARDY);
    const char *told = finish_turn(game);
    assert_contains(told, "Men 1 fights Foe 1.");
    assert_contains(told, "Men 2 fights Foe 2.");
    assert_contains(told, "Nobody falls");
    stand_up(game);
}

static void expect_working(Clearing clearing, const char *command, const char *words,
                           bool present) {
    Sitting *game = sitting_begin(clearing_set(clearing));
    if (command) {
        order(game, command);
    }
    const char *told = finish_turn(game);
    assert_contains(told, "fights");
    if (present) {
        assert_contains(told, words);
    } else {
        assert_lacks(told, words);
    }
    stand_up(game);
}

TEST(arms_shields_height_and_flanks_step_the_dice) {
#define DUEL(man, foe) CHIEF, ONE("Man", 24, 36, man), NULL, ONE("Foe", 24, 35.1, foe)
    expect_working((Clearing){DUEL("hand: sword", "hand: club")}, NULL, "Man 1, fight (d8)", true);
    expect_working((Clearing){DUEL("", "hand: club")}, NULL, "Man 1, fight (d4)", true);
    expect_working((Clearing){DUEL("hand: club", "hand: club, shield: yes")}, NULL,
                   "facing a shield", true);
    expect_working((Clearing){DUEL("weapon: rifle", "hand: club, shield: yes")}, NULL,
                   "facing a shield", false);
    expect_working(
        (Clearing){DUEL("hand: club", "hand: club"), "{kind: hill, at: [24, 33], size: [8, 5]}"},
        NULL, "-1 below", true);
#define RUN_AT(facing) CHIEF, ONE("Man", 24, 40, ""), NULL, ONE("Foe", 24, 35, "facing: " facing)
    expect_working((Clearing){RUN_AT("south")}, "charge Man Foe", "off guard", false);
    expect_working((Clearing){RUN_AT("east")}, "charge Man Foe", "off guard", true);
}

static Sitting *at_the_palisade(const char *throws) {
    Sitting *game = in_clearing(CHIEF, ONE("Man", 24, 39, "hand: club"), NULL,
                                ONE("Foe", 24, 35.5, "hand: club"), PALISADE, HARDY);
    order(game, "charge Man Foe");
    throwing(game, "fight", throws);
    assert_contains(finish_turn(game), "defending an obstacle");
    return game;
}

TEST(forcing_a_palisade_takes_two_wins) {
    Sitting *game = at_the_palisade("6, 1, 1, 8");
    assert_false(is_out(game, "Foe 1") || is_out(game, "Man 1"));
    assert_at(game, "Man 1", 2400, 3550);
    assert_at(game, "Foe 1", 2400, 3450);
    stand_up(game);
    game = at_the_palisade("6, 1, 6, 1");
    assert_true(is_out(game, "Foe 1"));
    stand_up(game);
    game = at_the_palisade("1, 6");
    assert_true(is_out(game, "Man 1"));
    stand_up(game);
}

static Sitting *after_blue_wins_a_fight(void) {
    Sitting *game = in_clearing(
        CHIEF, "{name: Men, hand: club, places: [[24, 36], [24, 37.5]]},", NULL,
        "{name: Foe, hand: club, places: [[24, 35.1], [25.5, 34.5], [26.8, 34.5]]},", HARDY);
    throwing(game, "fight", "6, 1");
    order(game, "pass");
    assert_contains(order(game, "pass"), "Foe 1 is out of action");
    assert_int_equal(game->play.state->to_act, RED);
    return game;
}

TEST(the_loser_may_run_one_free_move) {
    Sitting *game = after_blue_wins_a_fight();
    assert_contains(order(game, "run Foe north"), "broke and ran");
    assert_at(game, "Foe 2", 2550, 3050);
    stand_up(game);
}

TEST(the_winner_shifts_into_fresh_contact_and_then_the_loser_brings_in_the_rest) {
    Sitting *game = after_blue_wins_a_fight();
    order(game, "pass");
    assert_contains(order(game, "shift Men"), "into fresh contact");
    assert_int_equal(game->play.state->to_act, RED);
    assert_contains(order(game, "shift Foe"), "1 figure into fresh contact");
    assert_int_equal(game->play.state->turn, 2);
    stand_up(game);
}

static Sitting *ambush(const char *arms) {
    Arena arena = {0};
    Sitting *game =
        in_clearing(CHIEF, UNIT("Men", 24, 39, ""), UNIT("Headman", 24, 30, ""),
                    arena_format(&arena, ONE("Foe", 24, 33.5, "%s"), arms),
                    "{kind: thick_jungle, at: [24, 30], size: [20, 12]}", .options = "hidden: yes");
    arena_free(&arena);
    assert_false(is_listed(game, SEEN_BY_BLUE, "Foe"));
    assert_lacks(offered(game), "Foe");
    return game;
}

TEST(a_charge_from_hiding_is_a_surprise_that_checks_the_enemy) {
    Sitting *game = ambush("hand: spear");
    hand_to(game, RED);
    order(game, "move Headman north 1");
    assert_string_equal(told_to(game, SEEN_BY_BLUE), "Somewhere unseen, Red spent 2 points.\n");
    order(game, "charge Foe Men");
    assert_true(is_listed(game, SEEN_BY_BLUE, "Foe"));
    const char *told = finish_turn(game);
    assert_contains(told, "caught off guard");
    assert_contains(told, "and surprised: checked");
    stand_up(game);
}

TEST(a_shot_from_the_edge_of_hiding_is_a_surprise_too) {
    Sitting *game = ambush("weapon: bow");
    hand_to(game, RED);
    order(game, "move Foe south 1.5");
    assert_contains(order(game, "shoot Foe Men"), "by surprise");
    stand_up(game);
}

TEST(those_whom_the_enemy_comes_upon_have_lost_their_surprise) {
    Sitting *game = ambush("weapon: bow");
    assert_contains(order(game, "move Men north"), "of Foe comes into view");
    hand_to(game, RED);
    assert_lacks(order(game, "shoot Foe Men"), "by surprise");
    stand_up(game);
}

TEST(friends_who_come_up_to_a_palisade_defend_it_too) {
    const char *const attackers[] = {"{name: Men, places: [[24, 39]]},",
                                     "{name: Men, places: [[24, 39], [25.3, 39]]},"};
    for (int i = 0; i < COUNT_OF(attackers); i++) {
        Sitting *game = in_clearing(CHIEF, attackers[i], UNIT("Helper", 25.3, 33, ""),
                                    ONE("Foe", 24, 35.6, ""), PALISADE, HARDY);
        order(game, "charge Men Foe");
        hand_to(game, RED);
        assert_contains(order(game, "charge Helper Men"), "gets into contact");
        const char *told = finish_turn(game);
        assert_contains(told, "Helper, steps for the die: 3 for a d8 +1 defending an obstacle");
        assert_contains(told, "Foe 1, steps for the die: 2 for a d6 +1 defending an obstacle");
        stand_up(game);
    }
}

TEST(a_mobs_foothold_goes_to_its_highest_thrower) {
    Sitting *game = in_clearing(CHIEF, "{name: Men, hand: club, places: [[23, 39], [25, 39]]},",
                                NULL, ONE("Foe", 24, 35.7, "hand: club"), PALISADE, HARDY);
    assert_contains(order(game, "charge Men Foe"), "2 figures get");
    throwing(game, "fight", "2, 1, 6, 5, 1, 1");
    assert_contains(finish_turn(game), "Men 2 gains a foothold");
    stand_up(game);
}

TEST(a_charge_is_a_discovery_unless_measuring_is_allowed) {
    for (int measuring = 0; measuring < 2; measuring++) {
        Sitting *game = in_clearing(CHIEF, ONE("Man", 24, 40, ""), NULL, ONE("Foe", 24, 20, ""),
                                    .options = measuring ? "measuring: yes" : "");
        game->play.discovered = false;
        order(game, "charge Man Foe");
        assert_int_equal(game->play.discovered, !measuring);
        stand_up(game);
    }
}

TEST(an_nco_on_his_own_charges_as_far_as_a_character) {
    Sitting *game = in_clearing(.men = ONE("Men", 24, 40, "regulars: yes, nco: Sergeant"),
                                .warriors = ONE("Foe", 24, 31.1, ""), .options = "regulars: yes");
    assert_contains(order(game, "charge Sergeant Foe"), "gets into contact");
    stand_up(game);
}

// Only a real table lets a figure shoot without having come into sight.
TEST(a_shot_from_hiding_is_a_surprise_that_both_sides_hear) {
    Sitting *game = in_clearing(CHIEF, ONE("Man", 24, 40, "weapon: rifle"), NULL,
                                ONE("Foe", 24, 35, ""), .options = "hidden: yes");
    set_field(game, "figures.2.hidden", true);
    order(game, "shoot Man Foe");
    assert_contains(told_to(game, SEEN_BY_RED), "Man shoot at Foe");
    assert_contains(told_to(game, SEEN_BY_RED), "by surprise");
    stand_up(game);
}

TEST(a_shot_from_hiding_does_not_place_a_leader_who_stays_hidden) {
    Sitting *game = in_clearing(UNIT("Chief", 24, 41.5, ""), ONE("Man", 24, 40, "weapon: rifle"),
                                NULL, ONE("Foe", 24, 35, ""), .options = "hidden: yes");
    order(game, "gather Chief");
    set_field(game, "figures.1.hidden", true);
    set_field(game, "figures.2.hidden", true);
    order(game, "shoot Chief Foe");
    assert_true(field_of(game, "figures.1.hidden"));
    assert_int_equal(event_told(game, "shoot")->from.x, NONE);
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_charge_goes_two_inches_further_to_get_within_one),
        cmocka_unit_test(a_charge_that_falls_short_is_a_normal_move_and_costs_at_least_two),
        cmocka_unit_test(nothing_on_offer_tells_whether_a_charge_would_reach),
        cmocka_unit_test(a_character_may_charge_with_two_dice_of_extras),
        cmocka_unit_test(a_charge_cannot_pass_through_friends_or_obstacles),
        cmocka_unit_test(at_most_three_mob_one_and_their_lowest_falls_if_he_beats_them_all),
        cmocka_unit_test(enemies_in_contact_fight_uncharged_and_are_split_evenly),
        cmocka_unit_test(arms_shields_height_and_flanks_step_the_dice),
        cmocka_unit_test(forcing_a_palisade_takes_two_wins),
        cmocka_unit_test(the_loser_may_run_one_free_move),
        cmocka_unit_test(
            the_winner_shifts_into_fresh_contact_and_then_the_loser_brings_in_the_rest),
        cmocka_unit_test(a_charge_from_hiding_is_a_surprise_that_checks_the_enemy),
        cmocka_unit_test(a_shot_from_the_edge_of_hiding_is_a_surprise_too),
        cmocka_unit_test(those_whom_the_enemy_comes_upon_have_lost_their_surprise),
        cmocka_unit_test(friends_who_come_up_to_a_palisade_defend_it_too),
        cmocka_unit_test(a_mobs_foothold_goes_to_its_highest_thrower),
        cmocka_unit_test(a_charge_is_a_discovery_unless_measuring_is_allowed),
        cmocka_unit_test(an_nco_on_his_own_charges_as_far_as_a_character),
        cmocka_unit_test(a_shot_from_hiding_is_a_surprise_that_both_sides_hear),
        cmocka_unit_test(a_shot_from_hiding_does_not_place_a_leader_who_stays_hidden),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
