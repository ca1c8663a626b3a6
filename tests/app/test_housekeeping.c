// Renaming and deleting games and scenarios.
#include "files/load.h"
#include "files/retitle.h"
#include "platform/path.h"
#include "support/serving.h"

static Served *serve(const char *scenario) {
    Faults faults = {0};
    Game *game = load_scenario(scenario, NULL, &faults);
    faults_free(&faults);
    return serve_game(umpire_start(game, 3, (Seating){{PLAYER_HUMAN, PLAYER_SCRIPTED}}));
}

static const char *rename_to(Served *served, const char *title) {
    const char *route = arena_format(&served->arena, "games/%s/title", served->open_game->name);
    return host_posts(served, route, json_pack("{ss}", "title", title));
}

TEST(a_renamed_game_keeps_its_links_and_its_name) {
    Served *served = serve("prison-raid");
    const char *setting = route_of_seat(served, ROLE_SCREEN, "setting");
    rename_to(served, "Tuesday's <raid>");
    seat_says(served, ROLE_SCREEN, "end");
    assert_contains(rename_to(served, "  "), "give a `title`");
    assert_contains(rename_to(served, "two\nlines"), "one line");
    serve_again(served);
    assert_string_equal(member_of(served, host_gets(served, setting), "title"), "Tuesday's <raid>");
    assert_contains(host_gets(served, "games"), "Tuesday's <raid>");
    stop_serving(served);
}

TEST(a_deleted_game_is_gone_with_its_links_though_it_was_open) {
    Served *served = serve("prison-raid");
    const char *view = route_of_seat(served, ROLE_SCREEN, "view");
    const char *route = arena_format(&served->arena, "games/%s", served->open_game->name);
    host_deletes(served, route);
    assert_int_equal(served->status, HTTP_OK);
    assert_string_equal(member_of(served, host_gets(served, "games"), "count"), "0");
    assert_contains(host_deletes(served, route), "there is no file");
    assert_contains(host_deletes(served, "games/.keys"), "there is no file");

    // The next game takes the same name.
    host_posts(served, "games", json_pack("{ss}", "scenario", "prison-raid"));
    assert_contains(host_gets(served, view), "opens no game");
    stop_serving(served);
}

TEST(a_game_that_another_program_is_playing_is_not_deleted) {
    Served *served = serve("prison-raid");
    Faults faults = {0};
    const char *path = arena_format(&served->arena, "%sother.sandtable", served->app->folder);
    Umpire *other = umpire_start(load_scenario("prison-raid", NULL, &faults), 1,
                                 (Seating){{PLAYER_HUMAN, PLAYER_SCRIPTED}});
    assert_true(umpire_keep(other, path, &faults));
    assert_contains(host_deletes(served, "games/other.sandtable"), "another program");
    assert_int_equal(path_kind(path), PATH_FILE);
    umpire_free(other);
    host_deletes(served, "games/other.sandtable");
    assert_int_equal(path_kind(path), PATH_MISSING);
    faults_free(&faults);
    stop_serving(served);
}

TEST(a_new_title_changes_nothing_else_in_a_scenario) {
    static const char *const cases[][2] = {
        {"# Mine\ntitle: Old\nrules: x # why\n", "# Mine\ntitle: \"A: b\"\nrules: x # why\n"},
        {"title: >\n  Old\n  one\nrules: x\n", "title: \"A: b\"\nrules: x\n"},
        {"---\r\nrules: x\r\n", "---\r\ntitle: \"A: b\"\r\nrules: x\r\n"},
        {"\xEF\xBB\xBFtitle: Old\nrules: x", "\xEF\xBB\xBFtitle: \"A: b\"\nrules: x"},
        {"{title: Old, rules: x}", NULL},
        {"rules: [", NULL},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Faults faults = {0};
        Text before = {0};
        Text after = {0};
        text_add(&before, "%s", cases[i][0]);
        bool is_done = scenario_retitle("x.yaml", &before, "A: b", &after, &faults);
        assert_string_equal(is_done ? after.bytes : "", cases[i][1] ? cases[i][1] : "");
        text_free(&before);
        text_free(&after);
        faults_free(&faults);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_renamed_game_keeps_its_links_and_its_name),
        cmocka_unit_test(a_deleted_game_is_gone_with_its_links_though_it_was_open),
        cmocka_unit_test(a_game_that_another_program_is_playing_is_not_deleted),
        cmocka_unit_test(a_new_title_changes_nothing_else_in_a_scenario),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
