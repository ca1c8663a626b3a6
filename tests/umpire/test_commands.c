#include "support/scratch.h"
#include "support/umpiring.h"
#include "umpire/umpire.h"

static Faults faults;
static Text reply;

static Umpire *start(bool asks_for_dice) {
    return umpire_start(load_scenario("prison-raid", NULL, &faults), 5,
                        (Seating){{PLAYER_HUMAN, PLAYER_SCRIPTED}, asks_for_dice});
}

static bool type(Umpire *umpire, const char *line) {
    text_clear(&reply);
    bool accepted = umpire_command(umpire, line, &reply, &faults);
    while (umpire_advance(umpire, &faults)) {
    }
    assert_int_equal(faults.errors, 0);
    return accepted;
}

static const char *refusal_of(Umpire *umpire, const char *line) {
    uint64_t before = state_digest(umpire->journal.game, umpire->journal.state);
    int steps = umpire->journal.steps.count;
    assert_false(type(umpire, line));
    assert_int_equal(state_digest(umpire->journal.game, umpire->journal.state), before);
    assert_int_equal(umpire->journal.steps.count, steps);
    return text_string(&reply);
}

static const char *lines_of(View *view) {
    static Text lines;
    text_clear(&lines);
    EACH (event, view->events) {
        text_add(&lines, "%s\n", event->text);
    }
    view_free(view);
    return text_string(&lines);
}

static const char *news(Umpire *umpire) {
    View view;
    umpire_view(umpire, side_audience(0), &view);
    return lines_of(&view);
}

static const char *whole_log(const Umpire *umpire) {
    View view;
    umpire_review(umpire, side_audience(0), &view);
    return lines_of(&view);
}

TEST(a_command_may_be_loose_or_a_number) {
    Umpire *umpire = start(false);
    assert_true(type(umpire, "  MOVE squad 1 to the toll \r"));
    assert_string_equal(umpire->journal.steps.at[1].command, "move 1 \"Toll House\"");
    assert_true(type(umpire, "1"));
    assert_contains(refusal_of(umpire, "99"), "no such choice");
    assert_contains(refusal_of(umpire, "mvoe 5"), "did you mean 'move'?");
    assert_contains(refusal_of(umpire, "move 5 Vardim"), "did you mean 'Vardin'?");
    assert_contains(refusal_of(umpire, "move \"5"), "not closed");
    assert_contains(refusal_of(umpire, ""), "type a command");
    umpire_free(umpire);
}

TEST(undo_is_free_until_a_throw_and_a_rewind_is_logged) {
    Umpire *umpire = start(false);
    assert_contains(refusal_of(umpire, "undo"), "nothing to undo");
    assert_true(type(umpire, "hold 1") && type(umpire, "hold 3") && type(umpire, "undo"));
    assert_int_equal(umpire->journal.state->step, 1);
    assert_true(type(umpire, "end"));
    assert_contains(refusal_of(umpire, "redo"), "nothing to redo");
    assert_contains(refusal_of(umpire, "undo"), "undo is not free");
    assert_contains(refusal_of(umpire, "rewind 3"), "does not go back so far");
    const char *path = scratch_path("rewound.sandtable");
    assert_true(umpire_keep(umpire, path, &faults) && type(umpire, "rewind 2"));
    umpire_free(umpire);
    umpire = umpire_resume(path, true, &faults);
    assert_int_equal(umpire->journal.state->step, 0);
    assert_contains(whole_log(umpire), "Rewound from step 2 to step 0, before: hold Squad 1");
    umpire_free(umpire);
}

TEST(real_dice_are_asked_for_from_the_first_throw) {
    Umpire *umpire = start(true);
    assert_string_equal(umpire->ask.label, "Time: d10");
    assert_contains(refusal_of(umpire, "11"), "a d10 cannot show '11'");
    assert_contains(refusal_of(umpire, "hold 1"), "an empty answer lets the program throw");
    assert_true(type(umpire, "0"));
    assert_contains(news(umpire), "threw 10");
    assert_true(type(umpire, "move 1 birch"));
    assert_string_equal(umpire->ask.label, "Squad 1, rough going: 70 or less on d100");
    assert_string_equal(news(umpire), "Squad 1 and Squad 2 reach Birch Wood.\n");
    assert_true(type(umpire, ""));
    assert_lacks(news(umpire), "reach");
    assert_false(umpire->journal.steps.at[1].throws.at[0].typed);
    umpire_free(umpire);
}

TEST(a_step_is_abandoned_freely_only_before_its_first_die) {
    Umpire *umpire = start(true);
    assert_true(type(umpire, "1") && type(umpire, "move 1 toll") && type(umpire, "end"));
    assert_true(umpire->journal.waiting && type(umpire, "undo") && !umpire->journal.waiting);
    assert_true(type(umpire, "end") && type(umpire, "1"));
    assert_contains(refusal_of(umpire, "undo"), "not free");
    assert_true(type(umpire, "rewind"));
    assert_int_equal(umpire->journal.state->step, 1);
    assert_contains(whole_log(umpire), "Rewound");
    umpire_free(umpire);
}

TEST(a_tie_ends_though_the_same_die_is_typed_for_ever) {
    Umpire *umpire = umpire_start(load_scenario("vietnam-drill", NULL, &faults), 5,
                                  (Seating){{PLAYER_HUMAN, PLAYER_HUMAN}, true});
    for (int i = 0; i < MOST_THROWS_ASKED; i++) {
        assert_true(umpire->journal.waiting && type(umpire, "1"));
    }
    assert_false(umpire->journal.waiting);
    umpire_free(umpire);
}

TEST(the_script_takes_a_turn_a_squad_or_the_game) {
    Umpire *umpire = start(false);
    const State *state = umpire->journal.state;
    assert_true(type(umpire, "auto"));
    assert_int_equal(state->turn, 2);
    assert_contains(news(umpire), "making for Vardin");
    assert_true(type(umpire, "rewind"));
    assert_int_equal(state->step, 0);

    assert_contains(refusal_of(umpire, "auto Enemy A"), "nobody on your side");
    assert_true(type(umpire, "auto 5") && type(umpire, "hold 1") && type(umpire, "hold 3"));
    assert_int_equal(state->turn, 2);
    assert_true(type(umpire, "manual") && type(umpire, "end"));
    assert_true(type(umpire, "hold 1") && type(umpire, "hold 3"));
    assert_int_equal(state->turn, 3);
    assert_true(type(umpire, "auto game") && state->over);
    assert_contains(refusal_of(umpire, "hold 1"), "the game is over");
    umpire_free(umpire);
}

TEST(ending_the_turn_does_not_pass_over_a_squad_that_the_script_plays) {
    Umpire *umpire = start(false);
    assert_true(type(umpire, "auto 5") && type(umpire, "end"));
    assert_int_equal(umpire->journal.state->turn, 2);
    assert_contains(news(umpire), "making for Vardin");
    umpire_free(umpire);
}

static void expect_it_to_resume(const char *scenario, uint64_t seed, const char *const *lines,
                                const char *said) {
    const char *path = scratch_path(scenario);
    Umpire *umpire = umpire_start(load_scenario(scenario, NULL, &faults), seed,
                                  (Seating){{PLAYER_HUMAN, PLAYER_SCRIPTED}});
    assert_true(umpire_keep(umpire, path, &faults));
    Text all = {0};
    for (type(umpire, ""); *lines; lines++) {
        type(umpire, *lines);
        text_add(&all, "%s\n%s", text_string(&reply), news(umpire));
    }
    assert_contains(text_string(&all), said);
    text_free(&all);
    umpire_free(umpire);
    umpire = umpire_resume(path, false, &faults);
    assert_non_null(umpire);
    umpire_free(umpire);
}

TEST(an_override_that_spoils_a_later_step_never_spoils_the_save) {
    expect_it_to_resume("sangin-drill", 1,
                        (const char *[]){"set Blue gunner damage=30",
                                         "set Blue gunner where=yet_to_arrive", "auto game", NULL},
                        "The game is over");
    expect_it_to_resume("landing-zone", 134,
                        (const char *[]){"first", "move S3 Heron", "land S1", "set first=Garrison",
                                         "hover Gunship", "move S2 \"west trees\"", "end",
                                         "dismount Observer", "set Observer has_chance=yes", "end",
                                         "end", NULL},
                        "could not go on from there");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_command_may_be_loose_or_a_number),
        cmocka_unit_test(undo_is_free_until_a_throw_and_a_rewind_is_logged),
        cmocka_unit_test(real_dice_are_asked_for_from_the_first_throw),
        cmocka_unit_test(a_step_is_abandoned_freely_only_before_its_first_die),
        cmocka_unit_test(a_tie_ends_though_the_same_die_is_typed_for_ever),
        cmocka_unit_test(the_script_takes_a_turn_a_squad_or_the_game),
        cmocka_unit_test(ending_the_turn_does_not_pass_over_a_squad_that_the_script_plays),
        cmocka_unit_test(an_override_that_spoils_a_later_step_never_spoils_the_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
