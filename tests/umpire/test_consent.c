// Going back and overriding, in games between two people who keep secrets from each other.
#include "support/serving.h"
#include "umpire/load.h"
#include "umpire/parsed_command.h"

#define FIRST ROLE_FIRST_SIDE
#define SECOND ROLE_SECOND_SIDE

static Served *serve(const char *scenario, Seating seating) {
    Faults faults = {0};
    Served *game = serve_game(umpire_start(load_scenario(scenario, NULL, &faults), 1, seating));
    faults_free(&faults);
    return game;
}

static Served *serve_two_people(const char *scenario) {
    return serve(scenario, (Seating){{PLAYER_HUMAN, PLAYER_HUMAN}});
}

// The second side sets up in secret, and the first is then to act.
static Served *hide_in_the_village(Seating seating) {
    Served *game = serve("village-search", seating);
    seat_says(game, SECOND, "place Marksman 42,19");
    seat_says(game, SECOND, "place \"rice store\" 14,23");
    seat_says(game, SECOND, "ready");
    return game;
}

static void expect_nobody_else_to_hear(Served *game, const char *secret) {
    static const char *const routes[] = {"view?whole", "report", "print"};
    for (int i = 0; i < COUNT_OF(routes); i++) {
        assert_lacks(seat_gets(game, FIRST, routes[i]), secret);
        assert_lacks(seat_gets(game, ROLE_SPECTATOR, routes[i]), secret);
    }
    assert_lacks(seat_gets(game, ROLE_UMPIRE, "print"), secret);
    assert_lacks(host_gets(game, "games"), secret);
}

TEST(the_asker_is_named_and_the_other_is_asked_even_after_a_restart) {
    Served *game = hide_in_the_village((Seating){{PLAYER_HUMAN, PLAYER_HUMAN}});
    seat_says(game, FIRST, "rewind 2");
    serve_again(game);
    assert_string_equal(seat_sees(game, SECOND, "prompt"),
                        "Platoon would like to go back 3 steps.");
    assert_string_equal(seat_sees(game, FIRST, "prompt"), "Waiting for Local force.");
    assert_string_equal(seat_is_refused(game, FIRST, "allow"), "it is not your turn");
    assert_contains(seat_is_refused(game, SECOND, "ready"), "first `allow` it");
    seat_says(game, SECOND, "deny");
    assert_contains(seat_sees(game, FIRST, "events"), "The request to go back is denied.");
    seat_says(game, FIRST, "rewind");
    seat_says(game, FIRST, "deny");
    assert_contains(seat_sees(game, SECOND, "events"), "The request to go back is withdrawn.");
    assert_string_equal(seat_sees(game, ROLE_UMPIRE, "step"), "3");
    stop_serving(game);
}

TEST(both_sides_are_asked_when_the_umpire_would_go_back) {
    Served *game = hide_in_the_village((Seating){{PLAYER_HUMAN, PLAYER_HUMAN}});
    seat_says(game, ROLE_UMPIRE, "rewind 2");
    assert_string_equal(seat_sees(game, FIRST, "prompt"),
                        "The umpire would like to go back 1 step.");
    seat_says(game, FIRST, "allow");
    assert_string_equal(seat_sees(game, SECOND, "prompt"),
                        "The umpire would like to go back 2 steps.");
    seat_says(game, SECOND, "allow");
    assert_string_equal(seat_sees(game, ROLE_UMPIRE, "step"), "1");
    stop_serving(game);
}

TEST(the_umpire_may_withdraw_his_request_but_not_allow_it) {
    Served *game = hide_in_the_village((Seating){{PLAYER_HUMAN, PLAYER_HUMAN}});
    seat_says(game, ROLE_UMPIRE, "rewind 2");
    assert_lacks(seat_sees(game, ROLE_UMPIRE, "actions"), "allow");
    assert_contains(seat_is_refused(game, ROLE_UMPIRE, "allow"), "the sides");
    assert_contains(seat_is_refused(game, ROLE_UMPIRE, "1"), "the sides");
    seat_says(game, ROLE_UMPIRE, "deny");
    assert_contains(seat_sees(game, FIRST, "events"), "The request to go back is withdrawn.");
    stop_serving(game);
}

TEST(a_side_cannot_redo_a_ruling_that_the_umpire_took_back) {
    Served *game = hide_in_the_village((Seating){{PLAYER_HUMAN, PLAYER_HUMAN}});
    seat_says(game, ROLE_UMPIRE, "set Marksman veteran=yes");
    seat_says(game, ROLE_UMPIRE, "undo");
    assert_contains(seat_sees(game, FIRST, "seat"), "\"can_redo\":false");
    assert_string_equal(seat_is_refused(game, FIRST, "redo"), "there is nothing to redo");
    seat_says(game, ROLE_UMPIRE, "redo");
    stop_serving(game);
}

TEST(a_rewind_is_told_to_each_side_in_the_steps_that_it_knew) {
    Served *game = hide_in_the_village((Seating){{PLAYER_HUMAN, PLAYER_HUMAN}, true});
    while (*seat_sees(game, ROLE_UMPIRE, "ask")) {
        seat_says(game, ROLE_UMPIRE, "");
    }
    seat_says(game, FIRST, "rewind 9");
    seat_says(game, SECOND, "allow");
    serve_again(game);
    assert_contains(seat_sees(game, SECOND, "events"), "from step 3 to step 0, before: place ");
    assert_contains(seat_sees(game, SECOND, "actions"), "As before: place ");
    assert_contains(seat_sees(game, FIRST, "events"), "\"Rewound from step 1 to step 0.\"");
    expect_nobody_else_to_hear(game, "before: place");
    seat_says(game, SECOND, "ready");
    while (*seat_sees(game, ROLE_UMPIRE, "ask")) {
        seat_says(game, ROLE_UMPIRE, "");
    }
    assert_lacks(seat_sees(game, FIRST, "actions"), "As before");
    expect_nobody_else_to_hear(game, "place st");
    stop_serving(game);
}

TEST(a_seat_undoes_only_its_own_commands_and_counts_only_what_it_knows) {
    Served *game = serve_two_people("sniper-patrol");
    seat_says(game, FIRST, "end");
    const char *before = seat_gets(game, FIRST, "view");
    seat_says(game, SECOND, "prone");
    assert_string_equal(seat_gets(game, FIRST, "view"), before);
    assert_contains(member_of(game, seat_says(game, SECOND, "undo"), "notice"),
                    "Taken back: prone");
    assert_string_equal(seat_gets(game, FIRST, "view"), before);
    const char *const orders[] = {"end", "kneel", "crawl 27,10.5", "crawl 26,10.5"};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        seat_says(game, SECOND, orders[i]);
    }
    assert_string_equal(seat_is_refused(game, FIRST, "undo"),
                        "someone else has had a turn since, so undo is not free; `rewind` asks the "
                        "other player");
    seat_says(game, FIRST, "take back");
    assert_string_equal(seat_sees(game, SECOND, "prompt"),
                        "Paratroopers would like to go back 5 steps.");
    seat_says(game, SECOND, "allow");
    assert_string_equal(seat_sees(game, ROLE_UMPIRE, "step"), "0");
    expect_nobody_else_to_hear(game, "26,10.5");
    stop_serving(game);
}

TEST(a_typed_die_is_taken_back_only_by_consent) {
    Served *game = serve("sangin-drill", (Seating){{PLAYER_HUMAN, PLAYER_HUMAN}, true});
    Umpire *umpire = game->open_game->umpire;
    while (umpire->journal.steps.count == 0 || umpire->journal.pending.throws.count == 0 ||
           !umpire->journal.waiting) {
        Play play = umpire_play(umpire);
        Arena arena = {0};
        Action action = umpire->journal.waiting ? (Action){0} : play.game->book.set->script(&play);
        seat_says(game, (Role)umpire_side_to_answer(umpire),
                  umpire->journal.waiting ? "1"
                                          : command_for_action(play.game, &action, &arena).command);
        arena_free(&arena);
    }
    Role thrower = (Role)umpire_side_to_answer(umpire);
    seat_says(game, thrower, "take back");
    assert_true(umpire->journal.waiting);
    seat_says(game, (Role)other_side((int)thrower), "allow");
    assert_false(umpire->journal.waiting);
    assert_contains(seat_sees(game, ROLE_SPECTATOR, "events"), "Rewound from");
    stop_serving(game);
}

TEST(a_ruling_on_a_secret_is_told_only_to_those_who_know_it) {
    Served *game = hide_in_the_village((Seating){{PLAYER_HUMAN, PLAYER_HUMAN}});
    seat_says(game, ROLE_UMPIRE, "set Marksman at.x=45.25 he was misplaced");
    assert_contains(seat_sees(game, SECOND, "events"),
                    "sets at.x=45.25 for Marksman: he was misplaced");
    assert_contains(seat_sees(game, FIRST, "events"), "The umpire makes a ruling.");
    expect_nobody_else_to_hear(game, "misplaced");
    assert_contains(seat_is_refused(game, FIRST, "undo"), "nothing of yours to undo");
    seat_says(game, ROLE_UMPIRE, "set Platoon score=7");
    assert_contains(seat_sees(game, ROLE_SPECTATOR, "events"), "sets score=7 for Platoon");
    stop_serving(game);

    game = serve_two_people("village-search");
    seat_says(game, ROLE_UMPIRE, "force place Marksman 3.25,4.75");
    assert_contains(seat_sees(game, SECOND, "events"),
                    "The umpire allows 'place Marksman 3.25,4.75', though");
    expect_nobody_else_to_hear(game, "Marksman 3.25,4.75");
    stop_serving(game);
}

TEST(the_umpire_prints_for_the_players_unless_he_says_otherwise) {
    Served *game = serve("district", (Seating){{PLAYER_HUMAN, PLAYER_SCRIPTED}});
    seat_says(game, ROLE_UMPIRE, "set strength=7531 they are reinforced");
    seat_says(game, ROLE_UMPIRE, "set alertness=40 the raid on the mill");
    expect_nobody_else_to_hear(game, "7531");
    assert_contains(seat_gets(game, ROLE_UMPIRE, "print"), "the raid on the mill");
    assert_contains(seat_gets(game, ROLE_UMPIRE, "print?for=umpire"), "7531");
    assert_contains(seat_gets(game, ROLE_UMPIRE, "print?for=umpire"), "For the umpire alone");
    assert_lacks(seat_gets(game, FIRST, "print?for=umpire"), "7531");
    assert_int_equal(game->status, HTTP_FORBIDDEN);
    stop_serving(game);
}

TEST(a_reply_is_not_shown_to_whoever_has_the_keyboard_next) {
    Served *game = hide_in_the_village((Seating){{PLAYER_HUMAN, PLAYER_HUMAN}});
    Faults faults = {0};
    Umpire *umpire = game->open_game->umpire;
    Reply reply =
        umpire_hear(umpire, (Speaker){SPEAKER_SHARING, 1}, "auto Marksman", &game->arena, &faults);
    for (int side = 0; side < SIDES; side++) {
        View view;
        umpire_view(umpire, side_audience(side), &view);
        view_add_reply(&view, reply);
        assert_int_equal(view.notice != NULL, side == 1);
        view_free(&view);
    }
    stop_serving(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_asker_is_named_and_the_other_is_asked_even_after_a_restart),
        cmocka_unit_test(both_sides_are_asked_when_the_umpire_would_go_back),
        cmocka_unit_test(the_umpire_may_withdraw_his_request_but_not_allow_it),
        cmocka_unit_test(a_side_cannot_redo_a_ruling_that_the_umpire_took_back),
        cmocka_unit_test(a_rewind_is_told_to_each_side_in_the_steps_that_it_knew),
        cmocka_unit_test(a_seat_undoes_only_its_own_commands_and_counts_only_what_it_knows),
        cmocka_unit_test(a_typed_die_is_taken_back_only_by_consent),
        cmocka_unit_test(a_ruling_on_a_secret_is_told_only_to_those_who_know_it),
        cmocka_unit_test(the_umpire_prints_for_the_players_unless_he_says_otherwise),
        cmocka_unit_test(a_reply_is_not_shown_to_whoever_has_the_keyboard_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
