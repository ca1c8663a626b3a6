// Lessons, moments, dispatches and rematches, from a seat.
#include "files/load.h"
#include "support/serving.h"

static Served *serve(const char *scenario, Player second) {
    Faults faults = {0};
    Game *game = load_scenario(scenario, NULL, &faults);
    faults_free(&faults);
    return serve_game(umpire_start(game, 3, (Seating){{PLAYER_HUMAN, second}}));
}

static const char *lessons_due(Served *served) {
    return member_of(served, seat_sees(served, ROLE_SCREEN, "tuition"), "due");
}

TEST(lessons_may_be_taken_in_any_order_and_come_back_after_an_undo) {
    Served *served = serve("campaign-lesson", PLAYER_SCRIPTED);
    assert_contains(lessons_due(served), "Go and find them");
    seat_says(served, ROLE_SCREEN, "patrol Scouts Tarn");
    assert_contains(lessons_due(served), "Hold the town");
    assert_null(strstr(lessons_due(served), "Go and find them"));
    assert_null(strstr(lessons_due(served), "Contact"));
    seat_says(served, ROLE_SCREEN, "undo");
    assert_contains(lessons_due(served), "Go and find them");
    stop_serving(served);
}

TEST(a_moment_names_the_command_that_rewind_goes_back_before) {
    Served *served = serve("district", PLAYER_SCRIPTED);
    seat_says(served, ROLE_SCREEN, "police First Kessa");
    const char *digest = seat_sees(served, ROLE_SCREEN, "digest");
    seat_says(served, ROLE_SCREEN, "leave Scouts");
    seat_says(served, ROLE_SCREEN, "leave Second");
    assert_contains(seat_gets(served, ROLE_SCREEN, "milestones"),
                    "{\"commands\":2,\"step\":1,\"turn\":1,\"side\":\"Company\","
                    "\"text\":\"Scouts: leave.\"}");
    seat_says(served, ROLE_SCREEN, "rewind 2");
    assert_string_equal(seat_sees(served, ROLE_SCREEN, "digest"), digest);
    stop_serving(served);
}

TEST(each_place_has_its_own_orders) {
    Served *served = serve("district", PLAYER_SCRIPTED);
    const char *postings = seat_gets(served, ROLE_SCREEN, "postings?piece=Scouts");
    assert_contains(postings, "{\"place\":\"Sella\",\"command\":\"build Scouts school\"");
    assert_contains(postings, "{\"place\":\"Low Fields\",\"command\":\"patrol ");
    assert_null(strstr(postings, "patrol Scouts Kessa\""));
    seat_gets(served, ROLE_SCREEN, "postings?piece=Nobody");
    assert_int_equal(served->status, HTTP_BAD_REQUEST);
    seat_gets(served, ROLE_SPECTATOR, "postings?piece=Scouts");
    assert_int_equal(served->status, HTTP_CONFLICT);
    stop_serving(served);
}

static int hundredths(const json_t *object, const char *key) {
    double value = json_number_value(json_object_get(object, key));
    return (int)(value * 100 + (value < 0 ? -0.5 : 0.5));
}

static void expect_dispatch_to_add_up(Served *served, int totals[2]) {
    json_t *answer = json_loads(seat_gets(served, ROLE_SCREEN, "dispatch"), 0, NULL);
    const json_t *tracks = json_object_get(json_object_get(answer, "dispatch"), "tracks");
    for (size_t i = 0; i < 2; i++) {
        const json_t *track = json_array_get(tracks, i);
        const json_t *causes = json_object_get(track, "causes");
        int explained = 0;
        for (size_t cause = 0; cause < json_array_size(causes); cause++) {
            explained += hundredths(json_array_get(causes, cause), "change");
        }
        assert_in_range(json_array_size(causes), 0, 5);
        assert_int_equal(explained, hundredths(track, "change"));
        assert_int_equal(totals[i] + explained, hundredths(track, "total"));
        totals[i] += explained;
    }
    json_decref(answer);
}

TEST(a_dispatch_explains_the_whole_of_each_change) {
    Served *served = serve("district", PLAYER_SCRIPTED);
    assert_string_equal(seat_gets(served, ROLE_SCREEN, "dispatch"), "{}");
    seat_says(served, ROLE_SCREEN, "patrol Scouts Oru");
    int totals[] = {5500, 0};
    for (int span = 0; span < 3; span++) {
        seat_says(served, ROLE_SCREEN, span == 1 ? "advance month" : "advance day");
        const char *actions;
        while (!strstr(actions = seat_sees(served, ROLE_SCREEN, "actions"), "\"advance\"")) {
            seat_says(served, ROLE_SCREEN, strstr(actions, "fight") ? "fight" : "1");
        }
        expect_dispatch_to_add_up(served, totals);
    }
    assert_int_not_equal(totals[0], 5500);
    stop_serving(served);
}

static const char *rematch(Served *served, Role role, bool changes_sides) {
    return host_posts(served, route_of_seat(served, role, "rematch"),
                      json_pack("{sb}", "change_sides", changes_sides));
}

TEST(a_rematch_may_change_sides_and_is_the_hosts_to_begin) {
    Served *served = serve("sangin-drill", PLAYER_SCRIPTED);
    seat_gets(served, ROLE_SCREEN, "epilogue");
    assert_int_equal(served->status, HTTP_CONFLICT);
    assert_contains(rematch(served, ROLE_SCREEN, false), "{\"role\":\"first\",\"side\":\"Blue\"");
    const char *changed = rematch(served, ROLE_SCREEN, true);
    assert_contains(changed, "{\"role\":\"second\",\"side\":\"Red\"");
    assert_null(strstr(changed, "Blue"));
    rematch(served, ROLE_SPECTATOR, false);
    assert_int_equal(served->status, HTTP_FORBIDDEN);
    stop_serving(served);

    served = serve("prison-raid", PLAYER_SCRIPTED);
    assert_contains(rematch(served, ROLE_SCREEN, true), "only the dice can play Defenders");
    stop_serving(served);
}

static int status_of_download(Player second, Role role) {
    Served *served = serve("vietnam-drill", second);
    seat_gets(served, role, "save");
    int status = served->status;
    stop_serving(served);
    return status;
}

TEST(only_a_solo_game_can_be_downloaded_in_the_middle) {
    assert_int_equal(status_of_download(PLAYER_SCRIPTED, ROLE_SCREEN), HTTP_OK);
    assert_int_equal(status_of_download(PLAYER_SCRIPTED, ROLE_SPECTATOR), HTTP_FORBIDDEN);
    assert_int_equal(status_of_download(PLAYER_HUMAN, ROLE_SCREEN), HTTP_FORBIDDEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lessons_may_be_taken_in_any_order_and_come_back_after_an_undo),
        cmocka_unit_test(a_moment_names_the_command_that_rewind_goes_back_before),
        cmocka_unit_test(each_place_has_its_own_orders),
        cmocka_unit_test(a_dispatch_explains_the_whole_of_each_change),
        cmocka_unit_test(a_rematch_may_change_sides_and_is_the_hosts_to_begin),
        cmocka_unit_test(only_a_solo_game_can_be_downloaded_in_the_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
