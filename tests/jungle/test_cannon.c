#include "clearing.h"
#include "rules/jungle/chapters.h"

#define CHIEF UNIT("Chief", 30, 44, "")
#define GUN UNIT("Gun", 24, 41, "figures: 3, formation: file, weapon: cannon")
#define FILE_AT(y) UNIT("Foe", 24, y, "figures: 3, formation: file")
#define HARDY .blue_keys = "broken_at: 100,", .red_keys = "broken_at: 100,"

static int count_of(const char *text, const char *words) {
    int count = 0;
    for (; (text = strstr(text, words)); text++) {
        count++;
    }
    return count;
}

TEST(the_procedures_come_out_as_worked) {
    static const Worked cases[] = {
        {"jungle.shot weapon=cannon range=12 cover=light", "10,4", "shooter_die=10 target_die=4"},
        {"jungle.shot weapon=cannon range=60", "1,1", "target_die=12"},
        {"jungle.round-shot range=13 extras=2 characters=2", "7,6,6,6,9,5,10,5", "casualties=2"},
        {"jungle.round-shot range=13 sheltered_extras=1", "10,10", "casualties=0"},
        {"jungle.round-shot range=40 extras=1 sheltered_extras=1", "10,9", "casualties=1"},
        {"jungle.canister range=4 targets=3 cover=light", "5,4,5,4,5,4,4,4,1,1,1,1,1,3,3",
         "hits=3 casualties=2"},
    };
    expect_worked(cases, COUNT_OF(cases));
}

TEST(round_shot_attacks_each_figure_on_its_line_and_no_other) {
    Sitting *game =
        in_clearing(CHIEF UNIT("Scout", 24.4, 12, ""), GUN,
                    UNIT("Aside", 24.6, 15, "") UNIT("Beyond", 24, 4, ""), FILE_AT(20), HARDY);
    assert_contains(offered(game), "round shot at Foe, with friends on its line");
    throwing(game, "shot", "2, 1, 2, 2");
    const char *told = order(game, "shoot Gun Foe round");
    assert_int_equal(count_of(told, "in the ball's path"), 4);
    assert_true(is_out(game, "Foe 1") && is_out(game, "Foe 3") && is_out(game, "Scout"));
    assert_false(is_out(game, "Foe 2"));
    assert_true(his(game, "Foe 2", "under_fire"));
    stand_up(game);
}

TEST(the_gunner_picks_the_line_with_most_enemies_and_hard_cover_shelters_them) {
    Sitting *game = in_clearing(CHIEF, GUN, UNIT("Headman", 24, 14, ""),
                                "{name: Foe, places: [[25.5, 21], [24, 20]]},",
                                "{kind: rocks, at: [24, 14], radius: 2}");
    const char *told = order(game, "shoot Gun Foe round");
    assert_lacks(told, "Foe 1 is in");
    assert_contains(told, "Headman is in the ball's path");
    assert_int_equal(count_of(told, "hard cover"), 1);
    stand_up(game);
}

TEST(a_ball_flushes_hidden_figures_but_does_not_go_deep_into_jungle) {
    Sitting *game =
        in_clearing(CHIEF, GUN, UNIT("Edge", 24, 15, "") UNIT("Deep", 24, 12, ""), FILE_AT(20),
                    "{kind: thick_jungle, at: [24, 10], size: [20, 12]}", .options = "hidden: yes");
    assert_contains(order(game, "shoot Gun Foe round"), "Edge comes into view");
    assert_false(is_listed(game, SEEN_BY_BLUE, "Deep"));
    stand_up(game);
}

TEST(a_crew_fires_canister_within_twelve_inches_unless_told_otherwise) {
    Sitting *game = in_clearing(CHIEF, GUN, NULL, FILE_AT(30));
    const char *told = order(game, "shoot Gun Foe");
    assert_contains(told, "Gun fire canister at Foe");
    assert_int_equal(count_of(told, "target's throw"), 6);
    stand_up(game);
    game = in_clearing(CHIEF, GUN, NULL, FILE_AT(24));
    assert_contains(order(game, "shoot Gun Foe"), "round shot");
    stand_up(game);
}

TEST(a_cannon_is_a_slow_loader_and_needs_two_of_its_crew) {
    Sitting *game = in_clearing(CHIEF, GUN, NULL, FILE_AT(20), HARDY);
    order(game, "shoot Gun Foe");
    finish_turn(game);
    assert_contains(refusal(game, "shoot Gun Foe"), "must load");
    order(game, "load Gun");
    order(game, "move Gun east");
    assert_int_equal(place_called(game, "Gun 2").at.x, 27 * INCH);
    stand_up(game);

    game = in_clearing(CHIEF, UNIT("Gun", 24, 41, "figures: 2, formation: file, weapon: cannon"),
                       UNIT("Archer", 24, 36, "weapon: bow"), HARDY);
    hand_to(game, RED);
    throwing(game, "shot", "8");
    throwing(game, "who", "1");
    order(game, "shoot Archer Gun");
    assert_true(is_out(game, "Gun 1"));
    hand_to(game, BLUE);
    assert_contains(refusal(game, "move Gun south"), "it takes 2 of its crew to move");
    assert_contains(order(game, "shoot Gun Archer"), "Gun 2, shot");
    assert_contains(refusal(game, "load Gun"), "it takes 2 of its crew to load");
    stand_up(game);
}

TEST(a_crew_neither_charges_nor_is_gathered) {
    Sitting *game = in_clearing(UNIT("Chief", 25.5, 41, "weapon: rifle"), GUN, NULL, FILE_AT(34));
    assert_contains(refusal(game, "charge Gun Foe"), "stays with its cannon");
    assert_contains(refusal(game, "charge Chief Foe with Gun"), "stays with its cannon");
    assert_contains(refusal(game, "gather Chief"), "no extra who is free");
    assert_contains(refusal(game, "shoot Chief Foe canister"), "only a cannon");
    stand_up(game);
}

TEST(only_a_group_can_serve_a_cannon) {
    assert_contains(faults_of("jungle-ford", "sides.Column.characters.Halloran.weapon=cannon"),
                    "a cannon needs a crew");
}

static bool has_crewed_cannon(const Game *game) {
    const Values *rules = game->book.values;
    return rules->weapons.at[catalog_find(&game->book.catalog, SPACE_WEAPON, "cannon")].crewed;
}

TEST(an_older_save_keeps_its_own_weapon_called_cannon) {
    Faults faults = {0};
    Game *game = load_stored(
        "old",
        "rules: jungle\ntable: {width: 24, depth: 24}\nsides:\n"
        "- {name: A, edge: south, characters: [{name: Al, weapon: cannon}]}\n"
        "- {name: B, edge: north, characters: [{name: Bo}]}\n",
        "weapons: !printed\n  cannon: !house {limits: [9, 20], loading: slow}\n", &faults);
    assert_non_null(game);
    assert_false(has_crewed_cannon(game));
    game_free(game);
    faults_free(&faults);
}

TEST(a_house_rule_for_the_cannon_leaves_it_a_crew) {
    Sitting *game = set_table("jungle-ford", "rules.weapons.cannon={band: 9, loading: usual}");
    Game *saved = load_copy(game->game);
    assert_true(has_crewed_cannon(game->game) && has_crewed_cannon(saved));
    game_free(saved);
    stand_up(game);
}

TEST(an_event_cannot_set_what_is_read_only_at_load) {
    assert_contains(faults_of("jungle-ford", "events.1.set={rules.weapons.cannon.loading: usual}"),
                    "weapons.cannon.loading");
    assert_string_equal(faults_of("jungle-ford", "events.1.set={rules.weapons.cannon.band: 6}"),
                        "");
}

TEST(the_script_fires_round_shot_from_afar_and_canister_close_to) {
    Sitting *game = in_clearing(CHIEF, GUN, NULL, FILE_AT(15));
    assert_contains(scripted_order(game), "round shot");
    stand_up(game);
    game = in_clearing(CHIEF, GUN, NULL, UNIT("Foe", 24, 34, ""));
    assert_contains(scripted_order(game), "canister");
    stand_up(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_procedures_come_out_as_worked),
        cmocka_unit_test(round_shot_attacks_each_figure_on_its_line_and_no_other),
        cmocka_unit_test(the_gunner_picks_the_line_with_most_enemies_and_hard_cover_shelters_them),
        cmocka_unit_test(a_ball_flushes_hidden_figures_but_does_not_go_deep_into_jungle),
        cmocka_unit_test(a_crew_fires_canister_within_twelve_inches_unless_told_otherwise),
        cmocka_unit_test(a_cannon_is_a_slow_loader_and_needs_two_of_its_crew),
        cmocka_unit_test(a_crew_neither_charges_nor_is_gathered),
        cmocka_unit_test(only_a_group_can_serve_a_cannon),
        cmocka_unit_test(an_older_save_keeps_its_own_weapon_called_cannon),
        cmocka_unit_test(a_house_rule_for_the_cannon_leaves_it_a_crew),
        cmocka_unit_test(an_event_cannot_set_what_is_read_only_at_load),
        cmocka_unit_test(the_script_fires_round_shot_from_afar_and_canister_close_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
