// Linked games: which comes next, who goes on to it, and what is wrong with a story.
#include "base/text.h"
#include "support/program.h"

#include <stdio.h>

static Arena arena;

#define SANGIN "rules: sangin\ntable: {width: 30, depth: 30}\noptions: {hidden: no}\n"
#define NO_HARM "house_rules: {weapons.assault_rifle.range: 1, pace: {run: 0.5, walk: 0.5}}\n"
#define TWO_TEAMS                                                           \
    "sides:\n"                                                              \
    "  - {name: Blue, edge: south, figures: [{name: Ames}, {name: Bell},\n" \
    "      {name: Cole}, {name: Dunn}, {name: Porter, count: 3}]}\n"        \
    "  - {name: Red, edge: north, figures: [{name: Orso, experience: elite}, {name: Pell}]}\n"
#define OVER_AT_ONCE(winner) "events: [{at: 2, points: 900, to: " winner ", deadline: yes}]\n"

// Plays a scenario to its end, after the umpire has had his say, and returns the save.
static const char *played(const char *scenario, const char *rulings, const char *options) {
    const char *save = scratch_path("story.sandtable");
    Ran ran = run_with(arena_format(&arena, "%sauto game\nauto game\n", rulings),
                       "play %s --player %s --json --seed 1 --save %s %s", scenario,
                       scripted_opponent(scenario), save, options);
    assert_int_equal(ran.status, 0);
    assert_lacks(ran.out, "\"error\"");
    return save;
}

static const char *leading_to(const char *first, const char *second, const char *branch) {
    return scratch_file("first.yaml",
                        arena_format(&arena, "%stitle: First\nnext: [{play: %s, %s}]\n", first,
                                     scratch_file("second.yaml", second), branch));
}

static const char *next_file(const char *save) {
    Ran ran = run("next %s", save);
    assert_string_equal(ran.errors, "");
    return scratch_file("printed.yaml", ran.out);
}

// A scenario's values, one to a line, as "path=value".
static const char *values_of(const char *scenario) {
    Text lines = {0};
    json_t *values = json_object_get(json_line(run("check %s --json", scenario), -1), "values");
    for (size_t i = 0; i < json_array_size(values); i++) {
        const json_t *value = json_array_get(values, i);
        const char *path = json_string_value(json_object_get(value, "path"));
        if (strncmp(path, "story.", strlen("story.")) != 0) {
            text_add(&lines, "%s=%s\n", path, json_at(value, "value"));
        }
    }
    assert_true(lines.length > 0);
    return text_finish(&lines, &arena);
}

#define BLUE_SUFFERS                                                                      \
    "set Ames damage=13\nset Bell damage=2 body=17\nset Cole damage=8\nset \"Porter 2\" " \
    "damage=20\n"

TEST(the_dead_are_missing_and_the_rest_bring_their_wounds_and_their_laurels) {
    const char *first =
        leading_to(SANGIN NO_HARM TWO_TEAMS OVER_AT_ONCE("Blue"), SANGIN TWO_TEAMS, "");
    const char *second = next_file(played(first, BLUE_SUFFERS, "--player all=human"));
    const char *values = values_of(second);
    assert_lacks(values, "Ames");
    assert_lacks(values, "Cole");
    assert_contains(values, "Bell.damage=2\n");
    assert_contains(values, "Bell.body=17\n");
    assert_contains(values, "Dunn.experience=\"veteran\"\n");
    assert_contains(values, "Porter.count=2\n");
    assert_contains(values, "Pell.experience=\"average\"\n");
    assert_contains(run_with("roster\n", "play %s --player Red=scripted --seed 1", second).out,
                    "light");
}

TEST(time_heals_the_wounded_but_not_the_dead) {
    const char *first = leading_to(SANGIN NO_HARM TWO_TEAMS OVER_AT_ONCE("Blue"), SANGIN TWO_TEAMS,
                                   "heals: yes, promote_after: 0");
    const char *values = values_of(next_file(played(first, BLUE_SUFFERS, "--player all=human")));
    assert_lacks(values, "Ames");
    assert_contains(values, "Cole.damage=0\n");
    assert_contains(values, "Bell.damage=0\n");
    assert_contains(values, "Dunn.experience=\"average\"\n");
}

TEST(a_man_who_sits_out_the_second_game_is_remembered_in_the_third) {
    const char *third = scratch_file("third.yaml", SANGIN TWO_TEAMS "title: Third\n");
    const char *second =
        arena_format(&arena,
                     "%stitle: Second\nnext: [{play: %s, say: And so home.}]\nsides:\n"
                     "  - {name: Blue, edge: south, figures: [{name: Dunn}]}\n"
                     "  - {name: Red, edge: north, figures: [{name: Pell}]}\n",
                     SANGIN NO_HARM OVER_AT_ONCE("Red"), third);
    const char *first = leading_to(SANGIN NO_HARM TWO_TEAMS OVER_AT_ONCE("Blue"), second, "");
    const char *save = played(first, BLUE_SUFFERS, "--player all=human --set rules.focus.bonus=7");
    remove(third);
    save = played(next_file(save), "", "--player all=human");
    const char *last = next_file(save);
    assert_lacks(values_of(last), "Ames");
    assert_contains(values_of(last), "Bell.damage=2\n");
    assert_contains(values_of(last), "Pell.experience=\"veteran\"\n");
    assert_contains(run("print %s", last).out, "<b>7</b> [H]");

    const char *told = run("show %s", save).out;
    assert_contains(told, "First: the story so far");
    assert_contains(told, "killed (First)");
    assert_contains(told, "And so home.");
    assert_contains(run("show %s --html", save).out, "<td>Ames</td><td>1</td><td>killed (First)");
}

TEST(what_speaks_of_an_absent_man_goes_with_him) {
    const char *first = leading_to(
        SANGIN NO_HARM TWO_TEAMS OVER_AT_ONCE("Blue"),
        SANGIN TWO_TEAMS
        "events: [{at: 2, arrive: [Ames, Dunn]}, {at: 3, arrive: [Cole], message: He is here.}]\n"
        "objectives: [{kind: protect, piece: Ames, points: 5}, {kind: survive, side: Blue, "
        "figures: 7, points: 9}]\n"
        "next: [{if_survived: Ames, say: He lives.}, {say: He is gone.}]\n",
        "");
    const char *values = values_of(next_file(played(first, BLUE_SUFFERS, "--player all=human")));
    assert_contains(values, "events.1.arrive.1=\"Dunn\"\n");
    assert_lacks(values, "events.2");
    assert_lacks(values, "protect");
    assert_contains(values, "objectives.1.figures=4\n");
    assert_lacks(values, "He lives.");
}

TEST(a_side_with_nobody_left_is_made_up_with_new_men) {
    const char *first = leading_to(SANGIN NO_HARM TWO_TEAMS,
                                   SANGIN TWO_TEAMS "events: [{at: 2, arrive: [Pell]}]\n", "");
    const char *save = scratch_path("beaten.sandtable");
    run_with("set Orso damage=20\nset Pell damage=20\nauto game\n",
             "play %s --seed 1 --player all=human --save %s", first, save);
    const char *values = values_of(next_file(save));
    assert_lacks(values, "Orso");
    assert_contains(values, "Replacement 1.experience=\"elite\"\n");
    assert_contains(values, "events.1.arrive.1=\"Replacement 2\"\n");
}

#define TWO_LORRIES(aboard)                                                                      \
    SANGIN NO_HARM "sides:\n"                                                                    \
                   "  - {name: Blue, edge: south, figures: [{name: Ames" aboard "}],\n"          \
                   "     transport: [{name: Lorry, kind: pickup}, {name: Van, kind: pickup}]}\n" \
                   "  - {name: Red, edge: north, figures: [{name: Orso}]}\n"

TEST(those_whose_vehicle_was_knocked_out_go_on_foot) {
    const char *first =
        leading_to(TWO_LORRIES("") OVER_AT_ONCE("Blue"), TWO_LORRIES(", aboard: Lorry"), "");
    const char *values =
        values_of(next_file(played(first, "set Lorry damage=500\n", "--player all=human")));
    assert_lacks(values, "Lorry");
    assert_contains(values, "Van.kind");
    assert_contains(values, "Ames.aboard=null\n");
}

TEST(a_vietnam_squad_loses_its_men_by_name_and_by_number) {
    const char *game =
        "rules: vietnam\ntable: {width: 20, depth: 200}\nlimits: {turns: 2}\nsides:\n"
        "  - {name: Blue, edge: south, army: american, units: {Able: {men: 5, with: [pistol, "
        "pistol, rifle, "
        "rifle],\n"
        "      names: [Ott, Lumo, Vance, Reyes]}}}\n"
        "  - {name: Red, edge: north, army: nva, units: [{name: Cell, men: 3}]}\n";
    const char *first = leading_to(arena_format(&arena, "%s" OVER_AT_ONCE("Blue"), game), game, "");
    const char *values =
        values_of(next_file(played(first, "set Able fit=3\n", "--player all=human")));
    assert_contains(values, "Able.men=3\n");
    assert_contains(values, "Able.veteran=true\n");
    assert_contains(values, "Able.names.3=\"Vance\"\n");
    assert_lacks(values, "Reyes");
    assert_lacks(values, "Able.with.4");
}

TEST(a_jungle_group_that_is_smaller_is_still_a_chain) {
    const char *game =
        "rules: jungle\ntable: {width: 20, depth: 200}\nlimits: {turns: 2}\nsides:\n"
        "  - {name: Blue, edge: south, local: yes, broken_at: 100, checked_over: 100,\n"
        "     characters: [{name: Oru, weapon: bow}],\n"
        "     groups: [{name: Spears, hand: spear, names: [Ana, Bo],\n"
        "               places: [[10, 190], [13, 190], [11, 190], [12, 190]]}]}\n"
        "  - {name: Red, edge: north, groups: [{name: Bows, weapon: bow}]}\n";
    const char *first = leading_to(arena_format(&arena, "%s" OVER_AT_ONCE("Blue"), game), game, "");
    const char *values = values_of(
        next_file(played(first, "set Bo status=out\nset Ana status=out\n", "--player all=human")));
    assert_contains(values, "Spears.figures=2\n");
    assert_contains(values, "Spears.places.2=[11,190]\n");
    assert_lacks(values, "Ana");
    assert_contains(values, "Oru.mastered=true\n");
}

TEST(a_popup_squad_goes_on_without_its_dead) {
    const char *save = played("prison-raid", "set \"Squad 1\" fit=2 killed=3\n",
                              "--set \"next=[{play: prison-raid}]\" "
                              "--set \"events=[{at: 2, deadline: yes}]\"");
    assert_contains(values_of(next_file(save)), "Squad 1.men=2\n");
}

TEST(a_field_of_lua_rules_lasts_through_a_game_in_which_it_does_not_change) {
    const char *game =
        "rules: barrows\ntable: {width: 20, depth: 200}\nlimits: {turns: 1}\nsides:\n"
        "  - {name: Blue, edge: south, pieces: [{name: Astrid, health: 5}, {name: Thrall, count: "
        "3}]}\n"
        "  - {name: Red, edge: north, pieces: [{name: Ulf}]}\n";
    const char *second =
        arena_format(&arena, "%snext: [{play: %s}]\n", game, scratch_file("third.yaml", game));
    const char *save =
        played(leading_to(game, second, ""), "set Astrid health=3\nset \"Thrall 1\" fate=down\n",
               "--player all=human");
    const char *values = values_of(next_file(played(next_file(save), "", "")));
    assert_contains(values, "Astrid.health=3\n");
    assert_contains(values, "Thrall.count=2\n");
}

static const char *title_after(const char *ending) {
    const char *first = scratch_file(
        "first.yaml", arena_format(&arena,
                                   "%s%snext:\n  - {if_won_by: Blue, play: sniper-patrol}\n"
                                   "  - {if_drawn: yes, if_ended: time, play: jungle-drill}\n"
                                   "  - {if_survived: Ames, play: sangin-drill}\n",
                                   SANGIN NO_HARM TWO_TEAMS, ending));
    Ran ran = run("next %s --json", played(first, "", "--player all=human"));
    return json_at(json_line(ran, -1), "title");
}

TEST(the_first_branch_that_fits_is_taken) {
    assert_string_equal(title_after(OVER_AT_ONCE("Blue")), "\"Sniper patrol\"");
    assert_string_equal(title_after(OVER_AT_ONCE("Red")), "\"The pump house\"");
    assert_string_not_equal(title_after("limits: {rounds: 1}\n"), "\"The pump house\"");
}

TEST(play_offers_to_go_on_and_next_says_why_it_cannot) {
    const char *first = leading_to(SANGIN NO_HARM TWO_TEAMS OVER_AT_ONCE("Blue"),
                                   SANGIN TWO_TEAMS "title: Second\n", "");
    const char *save = scratch_path("offer.sandtable");
    run("play %s --player Red=scripted --seed 1 --save %s", first, save);
    assert_contains(run("next %s", save).errors, "this game is not over");
    assert_contains(run_with("auto game\nno\n", "play %s", save).out, "To go on with the story");
    const char *gone_on = run_with("perhaps\nyes\nauto game\n", "play %s", save).out;
    assert_contains(gone_on, "Next comes Second.");
    assert_contains(gone_on, "First: the whole story");
    assert_contains(run("next %s", played("sangin-drill", "", "")).errors, "has no 'next'");
}

static const char *linked(const char *path, const char *to) {
    FILE *file = fopen(path, "w");
    fprintf(file, "next: [{play: %s}]\n%s", to, SANGIN TWO_TEAMS);
    fclose(file);
    return path;
}

TEST(check_gives_the_place_of_a_circle_a_missing_game_and_a_later_fault) {
    const char *one = scratch_path("one.yaml");
    const char *two = scratch_path("two.yaml");
    linked(one, strrchr(two, '/') + 1);
    linked(two, arena_format(&arena, "./%s", strrchr(one, '/') + 1));
    Ran ran = run("check %s", one);
    assert_int_equal(ran.status, 2);
    assert_contains(ran.errors, "two.yaml:1:15: the story goes round in a circle");
    linked(two, "sangin-dril");
    assert_contains(run("check %s", one).errors,
                    "two.yaml:1:15: the next game, 'sangin-dril', is neither a file beside this "
                    "one nor a shipped scenario; did you mean 'sangin-drill'?");
    assert_int_equal(run("play %s", one).status, 2);
    linked(two, "district");
    assert_contains(run("check %s", one).errors, "is a campaign");
    linked(two, "sangin-drill, if_won_by: Green");
    assert_contains(run("check %s", one).errors, "there is no side called 'Green'");
    linked(two, "sangin-drill}, {if_won_by: Red, play: sangin-drill");
    assert_contains(run("check %s", one).errors, "this branch is never taken");
}

TEST(a_story_has_at_most_a_hundred_games) {
    const char *next = "sangin-drill";
    for (int games = 2; games <= 100; games++) {
        next = linked(scratch_path(arena_format(&arena, "%d.yaml", games)), next);
    }
    assert_int_equal(run("check %s", next).status, 0);
    assert_contains(run("check %s", linked(scratch_path("game.yaml"), next)).errors,
                    "a story may have at most 100 games");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dead_are_missing_and_the_rest_bring_their_wounds_and_their_laurels),
        cmocka_unit_test(time_heals_the_wounded_but_not_the_dead),
        cmocka_unit_test(a_man_who_sits_out_the_second_game_is_remembered_in_the_third),
        cmocka_unit_test(what_speaks_of_an_absent_man_goes_with_him),
        cmocka_unit_test(a_side_with_nobody_left_is_made_up_with_new_men),
        cmocka_unit_test(those_whose_vehicle_was_knocked_out_go_on_foot),
        cmocka_unit_test(a_vietnam_squad_loses_its_men_by_name_and_by_number),
        cmocka_unit_test(a_jungle_group_that_is_smaller_is_still_a_chain),
        cmocka_unit_test(a_popup_squad_goes_on_without_its_dead),
        cmocka_unit_test(a_field_of_lua_rules_lasts_through_a_game_in_which_it_does_not_change),
        cmocka_unit_test(the_first_branch_that_fits_is_taken),
        cmocka_unit_test(play_offers_to_go_on_and_next_says_why_it_cannot),
        cmocka_unit_test(check_gives_the_place_of_a_circle_a_missing_game_and_a_later_fault),
        cmocka_unit_test(a_story_has_at_most_a_hundred_games),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
