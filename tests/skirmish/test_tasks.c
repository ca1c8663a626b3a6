// Tasks and the kinds of objective work alike in every rule set, and the scripts pursue them.
#include "game/in_force.h"
#include "game/table_source.h"
#include "players/player.h"
#include "skirmish/assignments.h"
#include "skirmish/objectives.h"
#include "skirmish/tasks.h"
#include "stage.h"

#include <stdio.h>

#define SEARCH "tasks: [{name: search the well, where: well, by: Blue, points: 20"
// Red is ahead unless Blue scores.
#define RED_LEADS "\nevents: [{at: 1, points: 5, to: Red}]"

static int blue_points(const Sitting *game) {
    return game->play.state->points[BLUE];
}

static void play_until_offered(Sitting *game, const char *words) {
    while (game->play.state->to_act != BLUE || !strstr(offered(game), words)) {
        assert_false(game->play.state->over);
        if (game->play.state->to_act == BLUE) {
            scripted_order(game);
        } else {
            wait_for_able(game);
        }
    }
}

TEST(the_script_wins_a_game_that_only_a_task_can_win) {
    EACH_RULES (rules) {
        Sitting *game = stage(rules, SEARCH ", turns: 2}]" RED_LEADS);
        assert_contains(play_until(game, THE_END, EVERYONE), "Done by Blue: search the well.");
        assert_int_equal(blue_points(game), 20);
        assert_int_equal(game->play.state->winner, BLUE);
        stand_up(game);

        game = stage(rules, SEARCH ", turns: 2}]" RED_LEADS);
        idle_until(game, THE_END, EVERYONE);
        assert_int_equal(game->play.state->winner, RED);
        stand_up(game);
    }
}

TEST(so_does_the_searching_player) {
    enum { PLAY_OUTS = 12 };
    EACH_RULES (rules) {
        Sitting *game = stage(rules, SEARCH ", turns: 2}]" RED_LEADS);
        Chooser *chooser = chooser_new(game->game);
        while (!game->play.state->over && blue_points(game) == 0) {
            Player player = game->play.state->to_act == BLUE ? PLAY_OUTS : PLAYER_SCRIPTED;
            Action action = player_choose(player, &game->play, chooser);
            play_apply(&game->play, &action);
        }
        assert_int_equal(blue_points(game), 20);
        chooser_free(chooser);
        stand_up(game);
    }
}

TEST(a_task_is_an_order_with_its_odds_and_a_failed_throw_costs_a_turn) {
    EACH_RULES (rules) {
        Sitting *game = stage(rules, SEARCH ", chance: 60}]");
        wait_for_able(game);
        assert_contains(refusal(game, for_able(game, "work", "search")), "Able must be at well");
        play_until_offered(game, "earch the well");
        const char *appraisal = "";
        const View *view = view_for(game, side_audience(BLUE));
        EACH (choice, view->choices) {
            appraisal =
                strstr(choice->label, "earch the well") ? choice->appraisal.words : appraisal;
        }
        assert_string_equal(appraisal, "60% to finish it");

        throwing(game, "task", "61, 60");
        int turn = game->play.state->turn;
        assert_int_equal(times_in(play_until(game, turn + 1, UMPIRE_ONLY), "not yet"), 1);
        assert_int_equal(blue_points(game), 0);
        play_until(game, turn + 2, EVERYONE);
        assert_int_equal(blue_points(game), 20);
        stand_up(game);
    }
}

static const char *refusal_with_no_map(Sitting *game, const char *verb, const char *rest) {
    Text why = {0};
    Action action;
    const Rulebook *book = &game->game->book;
    assert_true(
        action_parse(book->set->verbs, &book->catalog, for_able(game, verb, rest), &action, &why));
    Play play = game->play;
    play.table = &no_map;
    play.words = &why;
    play_check_unasked(&play, &action);
    return text_finish(&why, &game->arena);
}

TEST(with_no_map_the_player_says_where_he_is_and_the_rest_is_still_checked) {
    static const char *const spent[RULES] = {[JUNGLE] = "costs",
                                             [VIETNAM] = "has had its activity",
                                             [POPUP] = "has already had its orders"};
    EACH_RULES (rules) {
        const char *place = rules == POPUP ? "terrain.well.kind=field" : "title=As it is";
        Sitting *game =
            sit_down(stage_text(rules, SEARCH
                                "}, {name: dig, where: barn}]\n"
                                "objectives: [{kind: leave, side: Blue, edge: east, points: 1}]"),
                     place);
        wait_for_able(game);
        assert_string_equal(refusal_with_no_map(game, "work", "search"), "");
        assert_string_equal(refusal_with_no_map(game, "work", ""), "say which task, or where");
        if (rules == JUNGLE) {
            set_field(game, "sides.1.points", 0);
        } else if (spent[rules]) {
            order(game, "hold Able");
        }
        if (spent[rules]) {
            assert_contains(refusal_with_no_map(game, "work", "search"), spent[rules]);
            assert_contains(refusal_with_no_map(game, "depart", "east"), spent[rules]);
        }
        stand_up(game);
    }
}

TEST(tasks_are_done_in_order_and_a_load_is_carried) {
    EACH_RULES (rules) {
        Sitting *game = stage(rules, "tasks:\n- {name: find the pilot, where: well, by: Blue}\n"
                                     "- {name: carry him out, where: well, carry_to: barn, needs: "
                                     "find the pilot, points: 30}");
        const char *told = play_until(game, THE_END, EVERYONE);
        assert_contains(strstr(told, "Done by Blue: find the pilot"),
                        "has the load, and must bring it to barn");
        assert_contains(strstr(told, "has the load"), "Done by Blue: carry him out");
        assert_int_equal(blue_points(game), 30);
        stand_up(game);
    }
}

TEST(a_load_must_be_fetched_again_if_its_bearer_is_gone) {
    EACH_RULES (rules) {
        Sitting *game =
            stage(rules, SEARCH ", carry_to: barn}]\nevents: [{at: 2, remove: [Able]}]");
        set_field(game, "tasks.1.bearer", piece_called(game, "Able"));
        assert_int_equal(task_site(&game->play, 0), task_plan(game->game, 0)->carry_to);
        idle_until(game, 2, EVERYONE);
        assert_int_equal(task_site(&game->play, 0), task_plan(game->game, 0)->where);
        stand_up(game);
    }
}

TEST(the_script_meets_each_kind_of_objective) {
    static const struct {
        const char *keys, *told;
        int points;
    } cases[] = {
        {"site: barn", "for holding barn", 10},
        {"kind: reach, site: barn, figures: 2", "for reaching barn with 2 men", 10},
        {"kind: reach, site: barn, piece: Baker", "for reaching barn with Baker", 10},
        {"kind: leave, edge: west", "for leaving by the west edge", 10},
        {"kind: leave, edge: east, each: yes", "for leaving by the east edge", 20},
        {"kind: leave, edge: south, figures: 2", "for leaving by the south edge with 2 men", 10},
        {"kind: destroy, site: barn", "for destroying barn", 10},
        {"kind: destroy, site: barn, secret: yes", "Blue had a secret objective: to destroy barn",
         10},
        {"kind: capture, site: barn", "for capturing barn", 10},
        {"kind: protect, piece: Able", "for protecting Able", 10},
        {"kind: protect, site: barn", "for protecting barn", 10},
        {"kind: survive", "for surviving with 1 man", 10},
    };
    EACH_RULES (rules) {
        for (int i = 0; i < COUNT_OF(cases); i++) {
            char keys[200];
            snprintf(keys, sizeof keys, "objectives: [{side: Blue, points: 10, %s}]" RED_LEADS,
                     cases[i].keys);
            Sitting *game = stage(rules, keys);
            assert_contains(play_until(game, THE_END, EVERYONE), cases[i].told);
            assert_int_equal(blue_points(game), cases[i].points);
            assert_int_equal(game->play.state->winner, BLUE);
            stand_up(game);
        }
    }
}

// With nothing else to win, all of them go. In the last game Yoke is nearer, but worth nothing.
TEST(the_script_goes_after_a_named_enemy) {
    for (Rules rules = SANGIN; rules < POPUP; rules++) {
        Sitting *game = stage(rules, "objectives: [{kind: destroy, piece: Xray, points: 10}]\n"
                                     "events: [{at: 1, reveal: [Xray, Yoke]}]");
        int xray = piece_called(game, "Xray");
        for (int i = 0; i < 2; i++) {
            Pieces hunter = ONE_PIECE(piece_called(game, i ? "Baker" : "Able"));
            assert_int_equal(assignment_of(&game->play, hunter).errand, ERRAND_HUNT);
            assert_int_equal(assignment_of(&game->play, hunter).quarry, xray);
        }
        stand_up(game);
    }
    Sitting *game = sit_down(
        "rules: jungle\ntable: {width: 60, depth: 24}\noptions: {hidden: no}\nlimits: {turns: 14}\n"
        "terrain: [{kind: thick_jungle, at: [38, 12], size: [6, 24]}]\nsides:\n"
        "- {name: Blue, edge: south, characters: [{name: Able, at: [30, 22]}],\n"
        "   groups: [{name: Rifles, weapon: rifle, at: [30, 19]}]}\n"
        "- {name: Red, edge: north, broken_at: 100,\n"
        "   characters: [{name: Xray, at: [2, 2]}, {name: Yoke, at: [44, 19]}]}\n"
        "objectives: [{kind: destroy, piece: Xray}]");
    play_until(game, THE_END, EVERYONE);
    assert_true(piece_is_lost(&game->play, piece_called(game, "Xray")));
    assert_false(piece_is_lost(&game->play, piece_called(game, "Yoke")));
    stand_up(game);
}

// Blue would win by sitting still, and the nearer thicket is empty.
TEST(the_script_searches_for_a_named_enemy_who_is_hidden) {
    Sitting *game = sit_down(
        "rules: jungle\ntable: {width: 36, depth: 36}\noptions: {hidden: yes}\n"
        "limits: {turns: 12}\nterrain: [{kind: thick_jungle, at: [8, 14], radius: 2.5},\n"
        "  {kind: thick_jungle, at: [28, 6], radius: 2.5}, {kind: hut, at: [18, 32], radius: 2}]\n"
        "sides:\n- {name: Blue, edge: south, characters: [{name: Able, at: [18, 33]}],\n"
        "   groups: [{name: Rifles, weapon: rifle, at: [18, 30]}]}\n"
        "- {name: Red, edge: north, characters: [{name: Xray, at: [28, 6], weapon: rifle}]}\n"
        "objectives: [{kind: destroy, piece: Xray, points: 10},\n"
        "  {kind: survive, side: Blue, points: 5}]");
    int xray = piece_called(game, "Xray");
    assert_true(piece_is_hidden(&game->play, xray));
    while (!game->play.state->over && piece_is_hidden(&game->play, xray)) {
        if (game->play.state->to_act == BLUE) {
            scripted_order(game);
        } else {
            order(game, "pass");
        }
    }
    assert_false(game->play.state->over);
    stand_up(game);
}

static void put_out_xray(Sitting *game, Rules rules) {
    static const char *const paths[] = {"figures.3.lost", "figures.3.status", "units.3.status",
                                        "pieces.3.fate",  "pieces.3.fate",    "enemies.1.men"};
    static const int values[] = {true, 2, 3, FATE_DOWN, FATE_DOWN, 0};
    set_field(game, paths[rules], values[rules]);
}

TEST(a_loss_meets_one_objective_and_fails_another) {
    EACH_RULES (rules) {
        Sitting *game = stage(
            rules,
            "objectives:\n- {kind: destroy, piece: Xray, points: 10}\n"
            "- {kind: protect, piece: Xray, points: 7}\n- {kind: capture, piece: Xray, points: 3}");
        assert_int_equal(points_in_hand(&game->play, BLUE, BLUE), 0);
        assert_int_equal(points_in_hand(&game->play, RED, BLUE), 7);
        put_out_xray(game, rules);
        note_turn_end(&game->play);
        assert_int_equal(points_in_hand(&game->play, RED, BLUE), 0);
        assert_int_equal(points_in_hand(&game->play, BLUE, BLUE), rules == POPUP ? 13 : 10);
        *place_of(&game->play, piece_called(game, "Able")) = place_called(game, "Xray");
        note_turn_end(&game->play);
        assert_int_equal(points_in_hand(&game->play, BLUE, BLUE), 13);
        stand_up(game);
    }
}

static const char *all_of_view(Sitting *game, Audience viewers) {
    const View *view = view_for(game, viewers);
    Text text = {0};
    text_add(&text, "%s %s\n", view->scoreboard.goal, view->scoreboard.standing);
    EACH (aim, view->scoreboard.aims) {
        text_add(&text, "%s\n", aim->text);
    }
    EACH (counter, view->counters) {
        text_add(&text, "%s %d\n", counter->name, counter->markers.count);
    }
    return text_finish(&text, &game->arena);
}

TEST(a_place_that_both_sides_want_has_one_holder) {
    Sitting *game = stage(SANGIN, "objectives: [{site: barn, side: Blue, points: 6},\n"
                                  "  {site: barn, side: Red, held_by: Red, points: 5}]");
    assert_contains(view_for(game, side_audience(BLUE))->scoreboard.standing, "Holding barn: Red.");
    assert_int_equal(times_in(view_for(game, side_audience(BLUE))->scoreboard.standing, "Holding"),
                     1);
    stand_up(game);
}

TEST(a_secret_objective_is_in_no_view_but_its_own_side) {
    for (Rules rules = SANGIN; rules < POPUP; rules++) {
        Sitting *plain = stage(rules, "");
        Sitting *game =
            stage(rules,
                  "objectives:\n- {kind: destroy, side: Blue, site: barn, points: 9, secret: yes}\n"
                  "- {kind: protect, piece: Able, points: 9, secret: yes}");
        assert_contains(all_of_view(game, side_audience(BLUE)), "Blue: destroy barn");
        assert_string_equal(all_of_view(game, side_audience(RED)),
                            all_of_view(plain, side_audience(RED)));
        assert_string_equal(all_of_view(game, EVERYONE), all_of_view(plain, EVERYONE));

        // Nor does it score in a game that Red imagines.
        play_redact(&game->play, side_audience(RED));
        score_objectives(&game->play);
        assert_int_equal(blue_points(game), 0);
        stand_up(game);
        stand_up(plain);
    }
}

TEST(nor_is_it_among_the_rule_values_that_both_sides_read) {
    Sitting *game = stage(
        VIETNAM,
        "objectives: [{site: well, points: 3}, {site: barn, side: Blue, points: 9, secret: yes}]");
    const char *exceptions = "";
    EACH (place, game->game->book.places) {
        if (strcmp(place->path, "rules.victory.objective") == 0) {
            exceptions = value_in_force(game->game, place, &game->arena).exceptions;
        }
    }
    assert_string_equal(exceptions, "well 3");
    stand_up(game);
}

TEST(a_defenders_objective_comes_off_the_raiders_points) {
    Sitting *game = stage(
        POPUP, SEARCH "}]\nobjectives: [{kind: protect, piece: Xray, points: 11, secret: yes}]");
    assert_null(strstr(all_of_view(game, side_audience(BLUE)), "protect"));
    assert_contains(play_until(game, THE_END, EVERYONE),
                    "The raid scored 9 of the 10 points needed.");
    stand_up(game);
}

TEST(faults_in_tasks_and_objectives_have_their_places) {
    static const struct {
        const char *keys, *fault;
    } cases[] = {
        {"tasks: [{name: dig, where: wel}]",
         "there is no terrain feature called 'wel'; did you mean 'well'?"},
        {"tasks: [{name: dig, where: well, turns: 9}]", "'dig' can never be finished: it takes 9"},
        {"tasks: [{name: dig, where: well, turns: 4}]\nevents: [{at: d2+2, deadline: yes}]",
         "and the game has 3"},
        {"tasks: [{name: a, where: well, needs: b}, {name: b, where: well, needs: a}]",
         "go round in a circle"},
        {"objectives: [{kind: leave, side: Blue, points: 1}]",
         "an objective to leave needs an 'edge'"},
        {"objectives: [{kind: reach, site: well, points: 1}]", "say whose objective this is"},
        {"objectives: [{site: well, edge: north, points: 1}]",
         "'edge' does not go with an objective to hold"},
        {"objectives: [{kind: protect, side: Blue, piece: Xray, points: 1}]",
         "Xray is not one of Blue"},
        {"objectives: [{kind: destroy, piece: Xrey, points: 1}]", "did you mean 'Xray'?"},
        {"objectives: [{kind: survive, side: Blue, figures: 3, points: 1}]",
         "this needs 3, and there are only 2"},
    };
    EACH_RULES (rules) {
        int line = times_in(stage_text(rules, "tasks:"), "\n");
        for (int i = 0; i < COUNT_OF(cases); i++) {
            char place[20];
            snprintf(place, sizeof place, ":%d:", line);
            const char *faults = faults_of(stage_text(rules, cases[i].keys));
            assert_contains(faults, cases[i].fault);
            assert_contains(faults, place);
        }
    }
    assert_contains(faults_of(stage_text(POPUP, "tasks: [{name: dig, where: well, by: Red}]")),
                    "nobody plays Red");
}

TEST(a_task_beyond_a_barrier_is_a_fault) {
    static const char *const barriers[] = {
        "terrain.screen={kind: wall, height: 20, at: none, size: [], points: [[0, 74], [24, 74]]}",
        "terrain.screen={kind: river, at: [12, 74], size: [40, 1]}",
    };
    for (Rules rules = SANGIN; rules < COUNT_OF(barriers); rules++) {
        assert_string_equal(faults_of(stage_text(rules, SEARCH "}]"), barriers[rules]), "");
        assert_contains(faults_of(stage_text(rules, "tasks: [{name: dig, where: barn, by: Blue}]"),
                                  barriers[rules]),
                        "'dig' cannot be done: there is no way for Blue to reach barn");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_script_wins_a_game_that_only_a_task_can_win),
        cmocka_unit_test(so_does_the_searching_player),
        cmocka_unit_test(a_task_is_an_order_with_its_odds_and_a_failed_throw_costs_a_turn),
        cmocka_unit_test(with_no_map_the_player_says_where_he_is_and_the_rest_is_still_checked),
        cmocka_unit_test(tasks_are_done_in_order_and_a_load_is_carried),
        cmocka_unit_test(a_load_must_be_fetched_again_if_its_bearer_is_gone),
        cmocka_unit_test(the_script_meets_each_kind_of_objective),
        cmocka_unit_test(the_script_goes_after_a_named_enemy),
        cmocka_unit_test(the_script_searches_for_a_named_enemy_who_is_hidden),
        cmocka_unit_test(a_loss_meets_one_objective_and_fails_another),
        cmocka_unit_test(a_place_that_both_sides_want_has_one_holder),
        cmocka_unit_test(a_secret_objective_is_in_no_view_but_its_own_side),
        cmocka_unit_test(nor_is_it_among_the_rule_values_that_both_sides_read),
        cmocka_unit_test(a_defenders_objective_comes_off_the_raiders_points),
        cmocka_unit_test(faults_in_tasks_and_objectives_have_their_places),
        cmocka_unit_test(a_task_beyond_a_barrier_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
