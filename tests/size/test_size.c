// Games far larger than those that ship, and the limits past which a scenario is refused.
#include "playtest/chances.h"
#include "support/umpiring.h"

static Arena arena;

// Numbered entries, each with a place of its own.
static const char *entries(int count, const char *name, const char *rest, int first_row) {
    Text list = {0};
    for (int i = 0; i < count; i++) {
        text_add(&list, "{ name: %s%d, at: [%d, %d], %s }, ", name, i + 1, 6 + i % 20 * 9,
                 first_row + i / 20 * 4, rest);
    }
    return text_finish(&list, &arena);
}

static const char *armies(const char *rules, const char *side, int count, const char *each) {
    return arena_format(&arena,
                        "rules: %s\ntable: { width: 200, depth: 120 }\nsides:\n"
                        "- { name: North, edge: north, %s: [%s] }\n"
                        "- { name: South, edge: south, %s: [%s] }\n",
                        rules, side, entries(count, "N", each, 4), side,
                        entries(count, "S", each, 64));
}

static int pieces_offered_orders(Sitting *game) {
    const View *view = view_for(game, side_audience(game->play.state->to_act));
    int count = 0;
    int last = NONE;
    EACH (choice, view->choices) {
        count += choice->actor != NONE && choice->actor != last;
        last = choice->actor;
    }
    return count;
}

TEST(every_jungle_group_is_offered_orders) {
    Sitting *game = sit_down(armies("jungle", "groups", 80, "figures: 2, weapon: rifle"));
    assert_int_equal(pieces_offered_orders(game), 80);
    assert_contains(offered(game), "pass: ");
    stand_up(game);
}

TEST(every_vietnam_unit_is_offered_orders) {
    Sitting *game = sit_down(armies("vietnam", "army: american, units", 200, "men: 2"));
    for (int i = 0; i < 3 && !strstr(offered(game), "Everyone else holds"); i++) {
        scripted_order(game);
    }
    assert_int_equal(pieces_offered_orders(game), 200);
    stand_up(game);
}

TEST(every_popup_squad_is_offered_orders) {
    Sitting *game = sit_down(
        arena_format(&arena,
                     "rules: popup\ntable: { width: 200, depth: 120 }\n"
                     "terrain: [{ name: Camp, kind: compound, at: [100, 5], size: [10, 6] }]\n"
                     "objectives: [{ site: Camp, prisoners: [{ name: pilot, points: 1 }] }]\n"
                     "victory: { points: 1 }\n"
                     "sides:\n- { name: Raiders, edge: south, squads: [%s] }\n"
                     "- { name: Guards, squads: [{ name: Guard, men: 4 }] }\n",
                     entries(120, "R", "men: 2", 90)));
    assert_int_equal(pieces_offered_orders(game), 120);
    stand_up(game);
}

TEST(a_jungle_group_of_fifty_acts_as_one) {
    Sitting *game =
        sit_down("rules: jungle\ntable: { width: 96, depth: 48 }\nsides:\n"
                 "- { name: North, edge: north, groups: [{ name: Horde, figures: 50 }] }\n"
                 "- { name: South, edge: south, groups: [{ name: Host, figures: 50 }] }\n");
    assert_int_equal(pieces_offered_orders(game), 1);
    while (!game->play.state->over) {
        scripted_order(game);
    }
    stand_up(game);
}

TEST(a_search_with_a_time_takes_fewer_play_outs_only_in_a_large_game) {
    const char *scenarios[] = {"jungle-drill",
                               armies("jungle", "groups", 80, "figures: 5, weapon: rifle")};
    for (int is_large = false; is_large <= true; is_large++) {
        Sitting *game = sit_down(scenarios[is_large]);
        Chooser *chooser = chooser_new(game->game);
        Text reason = {0};
        Play play = play_open(game->game, game->play.state, 1, game->play.memo);
        play.words = &reason;
        chooser->milliseconds = HINT_MILLISECONDS;
        Action action = player_choose(SEARCH_QUICK, &play, chooser);
        assert_int_equal(strstr(text_string(&reason), "in a game this large") != NULL, is_large);
        assert_int_equal(play_check(&play, &action), ALLOWED);
        text_free(&reason);
        chooser_free(chooser);
        stand_up(game);
    }
}

static WinChances chances_after(const char *scenario) {
    Faults faults = {0};
    Game *game = load_scenario_text("test", scenario, NULL, &faults);
    Umpire *umpire = umpire_start(game, 1, (Seating){{PLAYER_SCRIPTED, PLAYER_SCRIPTED}});
    while (umpire_advance(umpire, &faults)) {
    }
    WinChances chances = chances_of(&umpire->journal, &arena);
    umpire_free(umpire);
    faults_free(&faults);
    return chances;
}

TEST(a_game_too_large_for_play_outs_is_reviewed_by_how_it_stood) {
    WinChances small = chances_after(armies("sangin", "figures", 2, "body: 14"));
    assert_true(small.at[0].play_outs >= 10);
    WinChances large = chances_after(arena_format(&arena, "%slimits: { rounds: 1 }",
                                                  armies("sangin", "figures", 150, "body: 14")));
    assert_int_equal(large.count, 48);
    assert_int_equal(large.at[0].play_outs, 0);
    assert_true(large.at[0].chance == 0.5);
}

static const char *privates(int count) {
    Text setting = {0};
    text_add(&setting, "sides.Company.units.Scouts.privates=[");
    for (int i = 0; i < count; i++) {
        text_add(&setting, "Man %d, ", i + 1);
    }
    text_add(&setting, "]");
    return text_finish(&setting, &arena);
}

TEST(a_campaign_may_be_long_and_its_units_large) {
    Sitting *game = sit_down("district", "limits.months=120", privates(198));
    set_field(game, "turn", 3000);
    assert_contains(order(game, "advance day"), "Day 3001");
    stand_up(game);
}

TEST(a_refusal_names_the_limit) {
    assert_contains(faults_of("district", "limits.months=121"), "from 1 to 120");
    assert_contains(faults_of("district", privates(199)), "has 201 men");
    assert_contains(faults_of("district", privates(201)), "at most 200");
    assert_contains(faults_of("jungle-stand", "sides.Sarn.groups.Otters.figures=51"), "1 to 50");
    assert_contains(faults_of(armies("vietnam", "army: american, units", 251, "men: 1")),
                    "502 units, and the limit is 500");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_jungle_group_is_offered_orders),
        cmocka_unit_test(every_vietnam_unit_is_offered_orders),
        cmocka_unit_test(every_popup_squad_is_offered_orders),
        cmocka_unit_test(a_jungle_group_of_fifty_acts_as_one),
        cmocka_unit_test(a_search_with_a_time_takes_fewer_play_outs_only_in_a_large_game),
        cmocka_unit_test(a_game_too_large_for_play_outs_is_reviewed_by_how_it_stood),
        cmocka_unit_test(a_campaign_may_be_long_and_its_units_large),
        cmocka_unit_test(a_refusal_names_the_limit),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
