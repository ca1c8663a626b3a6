// A scenario's events work alike in every rule set.
#include "game/scenario_events.h"
#include "skirmish/pieces.h"
#include "stage.h"

static Fate fate_called(const Sitting *game, const char *name) {
    return piece_fate(&game->play, piece_called(game, name));
}

static Sitting *with_secret_turn(Rules rules, const char *keys, const char *face) {
    Sitting *game = set_table(stage_text(rules, keys));
    throwing(game, "turn of an event", face);
    return sitting_begin(game);
}

TEST(a_turn_is_thrown_for_in_secret) {
    static const char keys[] = "events: [{at: d4+2, message: Dusk falls., deadline: yes}]";
    EACH_RULES (rules) {
        Sitting *early = with_secret_turn(rules, keys, "1");
        Sitting *late = with_secret_turn(rules, keys, "4");
        assert_contains(told_to(early, UMPIRE_ONLY), "turn of an event");
        for (int side = 0; side < SIDES; side++) {
            Audience viewers = side_audience(side);
            assert_string_equal(told_to(early, viewers), told_to(late, viewers));
            assert_true(view_for(early, viewers)->digest == view_for(late, viewers)->digest);
        }
        assert_int_equal(last_turn(&early->play), 8);
        assert_contains(idle_until(early, THE_END, EVERYONE), "Dusk falls.");
        idle_until(late, THE_END, EVERYONE);
        assert_int_equal(early->play.state->turn, 3);
        assert_int_equal(late->play.state->turn, 6);
        stand_up(early);
        stand_up(late);
    }
}

TEST(a_side_imagines_only_its_own_timetable_and_a_known_deadline) {
    Sitting *game = stage(
        SANGIN,
        "events:\n- {at: 2, arrive: [Baker]}\n- {at: 2, arrive: [Yoke]}\n- {at: 5, deadline: yes}\n"
        "- {when: enters, where: well, points: 50, to: Red}");
    play_redact(&game->play, side_audience(BLUE));
    assert_int_equal(field_of(game, "events.1.due"), 2);
    assert_int_equal(field_of(game, "events.2.due"), 0);
    assert_int_equal(field_of(game, "events.3.due"), 5);
    assert_int_equal(field_of(game, "events.4.due"), 0);
    stand_up(game);
}

TEST(an_event_repeats_and_takes_its_chance_each_time) {
    EACH_RULES (rules) {
        Sitting *game =
            stage(rules, "events: [{at: 2, every: 2, chance: 35, message: A dog barks.}]");
        throwing(game, "chance of an event", "35, 36, 1, 100");
        assert_int_equal(times_in(idle_until(game, 3, EVERYONE), "A dog barks."), 1);
        const char *told = idle_until(game, 5, side_audience(BLUE));
        assert_null(strstr(told, "dog"));
        assert_null(strstr(told, "event"));
        assert_int_equal(times_in(idle_until(game, THE_END, EVERYONE), "A dog barks."), 1);
        stand_up(game);
    }
}

TEST(a_row_is_drawn_by_weight_and_troops_arrive_once) {
    EACH_RULES (rules) {
        Sitting *game = stage(
            rules,
            "events:\n- at: 2\n  every: 1\n"
            "  one_of: [{weight: 2, message: Nothing stirs.}, {arrive: [Baker], message: Help.}]");
        throwing(game, "which event", "2, 3");
        assert_contains(idle_until(game, 2, EVERYONE), "Nothing stirs.");
        assert_int_equal(fate_called(game, "Baker"), FATE_WAITING);
        assert_contains(idle_until(game, 3, EVERYONE), "Help.");
        assert_int_equal(fate_called(game, "Baker"), FATE_IN_PLAY);
        assert_int_equal(times_in(idle_until(game, THE_END, EVERYONE), "Nothing stirs."), 5);
        stand_up(game);
    }
}

TEST(the_weights_may_add_up_to_more_than_a_die) {
    Sitting *game =
        stage(POPUP, "events: [{at: 2, one_of: [{weight: 1000}, {weight: 500, message: Rare.}]}]");
    throwing(game, "which event", "2, 501, 2, 500");
    assert_contains(idle_until(game, 2, EVERYONE), "Rare.");
    stand_up(game);
}

TEST(a_piece_that_is_removed_is_no_casualty_and_does_not_arrive) {
    EACH_RULES (rules) {
        Sitting *game =
            stage(rules, "events:\n- {at: 2, remove: [Baker, Yoke]}\n- {at: 3, arrive: [Baker]}\n"
                         "- {when: loses, piece: Yoke, message: Lost.}");
        assert_null(strstr(idle_until(game, 4, UMPIRE_ONLY), "Lost."));
        assert_int_equal(fate_called(game, "Baker"), FATE_GONE);
        assert_int_not_equal(fate_called(game, "Yoke"), FATE_IN_PLAY);
        assert_int_equal(game->game->book.set->casualties(&game->play, RED), 0);
        assert_int_equal(game->play.state->points[BLUE], 0);
        stand_up(game);
    }
}

TEST(a_side_that_is_taken_off_altogether_has_lost) {
    for (Rules rules = SANGIN; rules < POPUP; rules++) {
        Sitting *game = stage(rules, "events: [{at: 2, remove: [Xray, Yoke]}]");
        idle_until(game, THE_END, EVERYONE);
        assert_int_equal(game->play.state->winner, BLUE);
        assert_int_equal(game->play.state->turn, 2);
        stand_up(game);
    }
}

TEST(an_event_reveals_a_hidden_piece) {
    for (Rules rules = SANGIN; rules <= HEDGEROWS; rules++) {
        Sitting *game = stage(rules, "events: [{at: 2, reveal: [Xray]}]");
        assert_true(piece_is_hidden(&game->play, piece_called(game, "Xray")));
        assert_contains(idle_until(game, 2, side_audience(BLUE)), "Xray");
        assert_false(piece_is_hidden(&game->play, piece_called(game, "Xray")));
        assert_true(piece_is_hidden(&game->play, piece_called(game, "Yoke")));
        stand_up(game);
    }
}

TEST(entering_and_finishing_are_told_at_once) {
    EACH_RULES (rules) {
        Sitting *game =
            stage(rules, "tasks: [{name: dig, where: well, by: Blue}]\nevents:\n"
                         "- {when: enters, where: well, by: Blue, message: It is dry.}\n"
                         "- {when: enters, where: well, by: Red, message: Never.}\n"
                         "- {when: finishes, message: A box.}\n"
                         "- {when: finishes, task: dig, points: 12, to: Blue, deadline: yes}");
        const char *told = play_until(game, THE_END, EVERYONE);
        assert_contains(strstr(told, "It is dry."), "Done by Blue: dig.");
        assert_contains(told, "Done by Blue: dig.\nA box.\n");
        assert_null(strstr(told, "Never."));
        assert_int_equal(game->play.state->points[BLUE], 12);
        assert_true(game->play.state->turn < 8);
        stand_up(game);
    }
}

TEST(a_trigger_may_wait_for_the_third_time) {
    Sitting *game = stage(SANGIN, "events: [{when: fired, by: Blue, count: 3, message: Third.}]");
    for (int i = 1; i <= 3; i++) {
        assert_int_equal(field_of(game, "events.1.due"), NONE);
        trigger_events(&game->play, 1, RED, NONE);
        trigger_events(&game->play, 1, BLUE, NONE);
    }
    assert_contains(idle_until(game, 2, EVERYONE), "Third.");
    stand_up(game);
}

TEST(losses_are_counted_or_named) {
    Sitting *game = stage(POPUP, "events:\n- {when: loses, by: Red, count: 2, message: Two.}\n- "
                                 "{when: loses, piece: Yoke, message: Named.}");
    set_field(game, "enemies.1.losses", 1);
    set_field(game, "enemies.1.men", 0);
    assert_null(strstr(idle_until(game, 2, EVERYONE), "Two."));
    set_field(game, "enemies.2.losses", 1);
    set_field(game, "enemies.2.men", 0);
    assert_contains(order(game, "hold Able"), "Two.\nNamed.");
    stand_up(game);
}

static Length length_of_a_move(Sitting *game) {
    Point from = place_called(game, "Baker").at;
    order(game, "move Baker 20,1");
    return from.y - place_called(game, "Baker").at.y;
}

TEST(values_that_are_set_hold_from_then_on_and_add_up) {
    Sitting *game = stage(
        POPUP,
        "events:\n- {at: 2, set: {rules.movement.move: 4}}\n- {at: 3, set: {fire: {base: 1}}}\n"
        "- {at: 4, set: {movement.move: 6}}");
    State *before = arena_copy(&game->arena, game->play.state, game->game->state_size);
    static const Length moves[] = {10 * INCH, 4 * INCH, 4 * INCH, 6 * INCH};
    for (int turn = 1; turn <= COUNT_OF(moves); turn++) {
        idle_until(game, turn, EVERYONE);
        assert_int_equal(length_of_a_move(game), moves[turn - 1]);
    }
    int changed = 0;
    EACH (place, play_book(&game->play)->places) {
        changed += strcmp(place->path, "rules.fire.base") == 0 && *(const int *)place->item == 1;
    }
    assert_int_equal(changed, 1);

    // The same move, from the same place, under other values.
    state_copy(game->game, game->play.state, before);
    idle_until(game, 2, EVERYONE);
    assert_int_equal(length_of_a_move(game), 4 * INCH);
    state_copy(game->game, game->play.state, before);
    assert_int_equal(length_of_a_move(game), 10 * INCH);
    stand_up(game);
}

TEST(each_rule_set_moves_by_the_values_in_force) {
    static const char *const keys[] = {"events: [{at: 1, set: {rules.pace.walk: 1}}]",
                                       "events: [{at: 1, set: {rules.movement.character: 1}}]",
                                       "events: [{at: 1, set: {rules.movement.good_going: 1}}]"};
    for (Rules rules = SANGIN; rules < COUNT_OF(keys); rules++) {
        Sitting *game = stage(rules, keys[rules]);
        wait_for_able(game);
        order(game, for_able(game, rules == SANGIN ? "walk" : "move", "north"));
        assert_at(game, "Able", 12 * INCH, 86 * INCH);
        stand_up(game);
    }
}

TEST(faults_in_events_say_what_is_wrong) {
    static const struct {
        const char *keys, *fault;
    } cases[] = {
        {"events: [{at: 2, remove: [Xrey]}]",
         "events.1.remove.1: there is no unit or piece called 'Xrey'; did you mean 'Xray'?"},
        {"events: [{at: 2, one_of: [{weight: 3}]}]", "this event does nothing"},
        {"events: [{at: d4-1, message: x}]", "d4-1 must always give a turn from 1"},
        {"events: [{at: soon, message: x}]", "expected a whole number from 1 to 3720, or dice"},
        {"events: [{when: enters, message: x}]", "say which place is entered"},
        {"events: [{when: finishes, message: x}]", "there are no 'tasks' to finish"},
        {"events: [{when: finishes, task: dig, message: x}]", "there is no task called 'dig'"},
        {"events: [{when: loses, by: Blue, piece: Xray, message: x}]", "Xray is not one of Blue"},
        {"events: [{at: 2, set: {rules.nonsense: 1}}]", "unknown key 'nonsense'"},
        {"events: [{at: 2, set: {rules.terrain.road.name: x}}]",
         "cannot change once the game has begun"},
        {"events: [{at: d4+8, message: x}]", "this can never happen: the game has 8 "},
        {"events: [{at: 2, set: 3}]", "expected paths with values"},
    };
    EACH_RULES (rules) {
        for (int i = 0; i < COUNT_OF(cases); i++) {
            assert_contains(faults_of(stage_text(rules, cases[i].keys)), cases[i].fault);
        }
    }
    assert_contains(faults_of(stage_text(POPUP, "events: [{at: 2, set: {fire.base: many}}]")),
                    "rules.fire.base: expected a whole number");
    assert_contains(faults_of("district", "events=[{at: 2, set: {calendar.month: 3}}]"),
                    "can be set in play");
}

TEST(changes_at_fixed_turns_do_not_multiply) {
    static const char *const paths[] = {"fire.base", "fire.cover", "movement.rough",
                                        "encounter.second"};
    Text keys = {0};
    text_add(&keys,
             "events:\n- {at: 8, set: {movement.move: 2}}\n- {at: d2, set: {movement.move: 3}}\n");
    for (int i = 0; i < 24; i++) {
        text_add(&keys, "- {at: %d, set: {%s: %d}}\n", 7 - i / 4, paths[i % 4], i + 1);
    }
    Sitting *game = stage(POPUP, text_string(&keys));
    text_free(&keys);
    idle_until(game, 7, EVERYONE);
    assert_int_equal(length_of_a_move(game), 3 * INCH);
    idle_until(game, 8, EVERYONE);
    assert_int_equal(length_of_a_move(game), 2 * INCH);
    stand_up(game);
}

static const char *faults_of_list(const char *start, const char *item, int count, const char *end) {
    Text keys = {0};
    text_add(&keys, "%s", start);
    for (int i = 0; i < count; i++) {
        text_add(&keys, "%s%d%s", item, i + 1, "}, ");
    }
    text_add(&keys, "%s", end);
    const char *faults = faults_of(stage_text(SANGIN, text_string(&keys)));
    text_free(&keys);
    return faults;
}

TEST(there_are_limits) {
    assert_string_equal(faults_of_list("tasks: [", "{where: well, name: t", 200, "]"), "");
    assert_contains(faults_of_list("tasks: [", "{where: well, name: t", 201, "]"), "at most 200");
    assert_string_equal(faults_of_list("events: [{at: 1, one_of: [", "{message: m", 100, "]}]"),
                        "");
    assert_contains(faults_of_list("events: [{at: 1, one_of: [", "{message: m", 101, "]}]"),
                    "at most 100");
    assert_contains(
        faults_of(stage_text(
            POPUP,
            "events:\n- {at: 2, one_of: [{set: {fire.base: 1}}, {set: {fire.base: 2}}, {set: "
            "{fire.base: 3}},\n"
            "  {set: {fire.cover: 1}}, {set: {fire.cover: 2}}, {set: {fire.cover: 3}},\n"
            "  {set: {movement.move: 5}}, {set: {movement.move: 6}}, {set: {movement.move: 7}},\n"
            "  {set: {movement.rough: 5}}, {set: {movement.rough: 6}}, {set: {movement.rough: "
            "7}},\n"
            "  {set: {encounter.second: 5}}]}")),
        "in over 256 ways");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_is_thrown_for_in_secret),
        cmocka_unit_test(a_side_imagines_only_its_own_timetable_and_a_known_deadline),
        cmocka_unit_test(an_event_repeats_and_takes_its_chance_each_time),
        cmocka_unit_test(a_row_is_drawn_by_weight_and_troops_arrive_once),
        cmocka_unit_test(the_weights_may_add_up_to_more_than_a_die),
        cmocka_unit_test(a_piece_that_is_removed_is_no_casualty_and_does_not_arrive),
        cmocka_unit_test(a_side_that_is_taken_off_altogether_has_lost),
        cmocka_unit_test(an_event_reveals_a_hidden_piece),
        cmocka_unit_test(entering_and_finishing_are_told_at_once),
        cmocka_unit_test(a_trigger_may_wait_for_the_third_time),
        cmocka_unit_test(losses_are_counted_or_named),
        cmocka_unit_test(values_that_are_set_hold_from_then_on_and_add_up),
        cmocka_unit_test(each_rule_set_moves_by_the_values_in_force),
        cmocka_unit_test(faults_in_events_say_what_is_wrong),
        cmocka_unit_test(changes_at_fixed_turns_do_not_multiply),
        cmocka_unit_test(there_are_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
