#include "files/document.h"
#include "support/scratch.h"
#include "support/umpiring.h"

#include <stdlib.h>

#define GROUND                                                                                   \
    "table: {width: 4ft, depth: 120cm}\nterrain: [{name: Hut, kind: house, at: [9, 9], radius: " \
    "2\"}]\n"
#define FORCES \
    "sides: [{name: Us, edge: south, squads: [{name: A, men: 5}]}, {name: Them, squads: []}]\n"
#define AIMS "objectives: [{site: Hut}]\nvictory: {points: 0}\n"
#define RAID "rules: popup\n" GROUND FORCES AIMS

static Faults faults;

static const char *fault_lines(void) {
    static Text lines;
    text_clear(&lines);
    faults_write(&faults, &lines);
    faults_free(&faults);
    return text_string(&lines);
}

static Source source_at(const Game *game, const char *path, int *value) {
    EACH (place, game->book.places) {
        if (strcmp(place->path, path) == 0) {
            *value = *(const int *)place->item;
            return place->source;
        }
    }
    fail_msg("there is no %s", path);
    return SOURCE_HOUSE;
}

static void expect_rule(const Game *game, const char *path, int value, Source source) {
    int found = NONE;
    assert_int_equal(source_at(game, path, &found), source);
    assert_int_equal(found, value);
}

TEST(lengths_take_units_and_words_any_case) {
    Sitting *game = set_table("RULES: PopUp\n" GROUND FORCES AIMS, "Sides.us.EDGE=North");
    assert_int_equal(game->game->table.width, 48 * INCH);
    assert_int_equal(game->game->table.depth, 4724);
    assert_int_equal(game->game->sides[0].edge, EDGE_NORTH);
    stand_up(game);
}

TEST(a_badge_comes_from_the_word_that_tells_a_piece_apart) {
    Sitting *game =
        set_table("rules: popup\n" GROUND AIMS "sides: [{name: Us, edge: south, squads: [{name: "
                  "Second Troop, men: 5}, {name: Squad 7, men: 5},\n"
                  "  {name: Atash, men: 5}, {name: Red Atlas, men: 5}, {name: Attic, men: 5}]}, "
                  "{name: Them, squads: []}]\n",
                  NULL);
    const char *const badges[] = {"2", "7", "A", "At", "1"};
    for (int i = 0; i < COUNT_OF(badges); i++) {
        assert_string_equal(game->game->pieces.at[i].badge, badges[i]);
    }
    stand_up(game);
}

TEST(every_fault_is_listed_with_its_place) {
    assert_string_equal(
        faults_of("rules: popup\n"
                  "titel: Raid\n"
                  "table: {width: wide, depth: 900}\n"
                  "terrain: [{name: Hut, kind: hose, at: [9, 9], radius: 2}]\n" FORCES AIMS
                  "Victory: {points: 1}\n"
                  "house_rules: {fire: {bass: 3}}\n"),
        "test.yaml:2:1: unknown key 'titel'; did you mean 'title'?\n"
        "test.yaml:3:16: table.width: expected a length from 1\" to 600\", not 'wide'\n"
        "test.yaml:3:29: table.depth: expected a length from 1\" to 600\", not '900'\n"
        "test.yaml:4:29: terrain.Hut.kind: there is no kind of terrain called 'hose'; did you mean "
        "'house'?\n"
        "test.yaml:8:1: the key 'Victory' is repeated; it was first given on line 7\n"
        "test.yaml:9:22: rules.fire: unknown key 'bass'; did you mean 'base'?\n");
}

TEST(a_gap_in_a_list_is_a_fault_though_the_list_could_be_left_out) {
    assert_contains(
        faults_of("rules: popup\ntable: {width: 48, depth: 48}\n"
                  "terrain: [{name: Hut, kind: house, at: [9, 9], size: [4, ~]}]\n" FORCES AIMS),
        "terrain.Hut.size.2: expected a length");
}

TEST(what_is_not_a_scenario_is_refused) {
    assert_contains(faults_of("rules: popup\ntitle: [a\n"), "test.yaml:3:1: did not find expected");
    assert_contains(faults_of("rules: popup\n\ttitle: a\n"), "test.yaml:2:1:");
    assert_contains(faults_of("rules: popup\ntitle: caf\xE9\n"), "saved as UTF-8");
    assert_contains(faults_of("rules: popop"), "did you mean 'popup'?");
    assert_contains(faults_of("- a: b"), "must name its rule set");
    assert_contains(faults_of(RAID "---\nrules: popup\n"), "a second document");
    assert_contains(faults_of(RAID "title: \"a\\0b\""), "null character");
    assert_contains(faults_of(RAID "title: \"a\\e[2J\""), "control character");
    assert_contains(faults_of("prison-rade"), "did you mean 'prison-raid'?");
    assert_contains(faults_of("no/such.yaml"), "no/such.yaml: cannot be opened");
}

TEST(depth_aliases_and_size_are_limited) {
    Text text = {0};
    text_add(&text, "a: ");
    text_repeat(&text, "[", 10000);
    assert_contains(faults_of(text_string(&text)), "nested over 64 deep");
    text_clear(&text);
    text_add(&text, "k0: &k0 [x, x]\n");
    for (int i = 1; i < 40; i++) {
        text_add(&text, "k%d: &k%d [*k%d, *k%d]\n", i, i, i - 1, i - 1);
    }
    assert_contains(faults_of(text_string(&text)), "over 1,000,000 values");
    assert_contains(faults_of("a: &a [*a]"), "nothing above is marked &a");
    text_repeat(&text, "# padding here\n", LARGEST_DOCUMENT / 15 + 1);
    assert_contains(faults_of(scratch_file("big.yaml", text_string(&text))), "limit of 8 MB");
    text_free(&text);
}

TEST(an_anchor_saves_retyping) {
    Sitting *game =
        sit_down("rules: popup\n" GROUND AIMS "sides:\n"
                 "  - {name: Us, edge: south, squads: [&a {name: A, men: 7}, {<<: *a, name: B}]}\n"
                 "  - {name: Them, squads: []}\n");
    assert_int_equal(field_of(game, "squads.2.fit"), 7);
    stand_up(game);
}

TEST(of_several_merged_maps_the_earlier_wins) {
    Sitting *game = sit_down("rules: popup\n" GROUND AIMS "sides:\n"
                             "  - {name: Us, edge: south, squads: [&a {name: A, men: 7},\n"
                             "     &b {name: B, men: 3, at: [20, 40]}, {<<: [*a, *b], name: C}]}\n"
                             "  - {name: Them, squads: []}\n");
    assert_int_equal(field_of(game, "squads.3.fit"), 7);
    assert_at(game, "C", 2000, 4000);
    stand_up(game);
}

TEST(slips_of_typing_and_pasting_are_named) {
    const char *cases[][2] = {
        {"```yaml\n" RAID "```\n", "delete the lines of backticks"},
        {RAID "limits:\n\tcycles: 3\n", "indent with spaces, not tabs"},
        {"title:\u00A0Raid\n" RAID, "a no-break space"},
        {RAID "limits:\n\u00A0\u00A0title: Raid\n", "a no-break space"},
        {RAID "title: \"Red\" raid\n", "quotes go round the whole"},
        {RAID "limits: {cycles:3}\n", "put a space after the colon"},
        {RAID "events: [{at: 2, message: Dusk falls, and dogs bark}]\n", "put quotes round both"},
        {RAID "limits: {<<: [3]}\n", "'<<' needs keys with values"},
        {"\xEF\xBB\xBF"
         "briefing: Рейд\r\n" RAID "title: Hill #3\n",
         "the '#' after 'Hill' begins a comment"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(faults_of(cases[i][0]), cases[i][1]);
    }
    assert_string_equal(faults_of(RAID "title: Hill # 3\nbriefing: \"Hill #3\"\n"), "");
}

TEST(names_that_run_together_are_warned_of) {
    const char *path = "sides.Company.replacements";
    const char *cases[][2] = {
        {"Aske, Brann", "write [Aske, Brann] for several"},
        {"\n  - Aske\n    - Brann", "'Aske - Brann' is read as one item"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text house = {0};
        text_add(&house, "%s: %s\n", path, cases[i][0]);
        const char *files[] = {scratch_file("house.yaml", text_string(&house))};
        game_free(load_scenario("district", &(Changes){{1, files}}, &faults));
        assert_contains(fault_lines(), cases[i][1]);
        text_free(&house);
    }
}

static void expect_title(const char *path, const char *title) {
    Game *game = load_scenario(path, NULL, &faults);
    assert_string_equal(fault_lines(), "");
    assert_string_equal(game->scenario->title, title);
    game_free(game);
}

TEST(marks_line_ends_and_encodings_do_not_matter) {
    expect_title(scratch_file("bom.yaml", "\xEF\xBB\xBFtitle: Рейд 夜襲\r\n" RAID), "Рейд 夜襲");
    expect_title(scratch_file("ruled.yaml", "---\n# Notes\n---\ntitle: A\n" RAID "---\n"), "A");
    static const char narrow[] = "title: \xE9\r\n" RAID;
    for (int big_endian = 0; big_endian <= 1; big_endian++) {
        unsigned char wide[2 * sizeof narrow] = {0};
        wide[big_endian] = 0xFF;
        wide[!big_endian] = 0xFE;
        for (size_t i = 0; narrow[i]; i++) {
            wide[2 + 2 * i + big_endian] = (unsigned char)narrow[i];
        }
        expect_title(scratch_bytes("wide.yaml", wide, sizeof wide), "é");
    }
}

TEST(later_changes_win_and_are_marked_house_in_a_copy_too) {
    const char *files[] = {scratch_file(
        "house.yaml",
        "rules:\n  fire: {base: 2, cover: !printed -2}\nrules.movement.rough: 2\ntitle: Mine\n")};
    const char *settings[] = {"rules.fire.base=3"};
    Changes changes = {{1, files}, {1, settings}};
    Game *game = load_scenario_text("test", RAID "house_rules: {fire.base: 1, fire.per_man: 1}",
                                    &changes, &faults);
    assert_string_equal(fault_lines(), "");
    Game *copy = load_copy(game);
    game_free(game);
    assert_string_equal(copy->scenario->title, "Mine");
    expect_rule(copy, "rules.fire.base", 3, SOURCE_HOUSE);
    expect_rule(copy, "rules.fire.cover", -2, SOURCE_HOUSE);
    expect_rule(copy, "rules.fire.per_man", 1, SOURCE_HOUSE);
    expect_rule(copy, "rules.movement.rough", 2, SOURCE_HOUSE);
    expect_rule(copy, "rules.fire.machine_gun", 30, SOURCE_PRINTED);
    expect_rule(copy, "rules.movement.site_reach", 3 * INCH, SOURCE_RULING);
    game_free(copy);
}

TEST(awkward_text_survives_a_copy) {
    static const char *const titles[] = {
        "null", "~", "", "a: b # c", " x ", "'\"\\", "[1]", "one\ntwo", "*a", "\xF0\x9F\x8E\xB2"};
    for (int i = 0; i < COUNT_OF(titles); i++) {
        Sitting *game = set_table(RAID "title: x");
        node_child(game->game->document, "title")->text = titles[i];
        Game *copy = load_copy(game->game);
        assert_string_equal(copy->scenario->title, titles[i]);
        game_free(copy);
        stand_up(game);
    }
}

TEST(a_stored_game_gains_values_that_it_lacks) {
    Game *game = load_stored("old", RAID, "fire: {base: !printed 1}", &faults);
    assert_string_equal(fault_lines(), "");
    expect_rule(game, "rules.fire.base", 1, SOURCE_PRINTED);
    expect_rule(game, "rules.fire.per_man", 5, SOURCE_PRINTED);
    game_free(game);
}

static const Node *wall_key(const Game *game, const char *key) {
    return node_child(node_child(node_child(game->book.document, "terrain"), "wall"), key);
}

TEST(a_users_own_kind_takes_nothing_from_a_later_one_of_its_name) {
    const char *own[] = {"rules.terrain.wall={form: wall, cover_rank: 1}"};
    Game *game = load_scenario("vietnam-drill", &(Changes){.settings = {1, own}}, &faults);
    Game *stored = load_copy(game);
    assert_null(wall_key(game, "no_vehicles"));
    assert_null(wall_key(stored, "no_vehicles"));
    assert_non_null(wall_key(stored, "cover_rank"));
    game_free(stored);
    game_free(game);

    const char *changed[] = {"rules.terrain.wall.delay=2"};
    game = load_scenario("vietnam-drill", &(Changes){.settings = {1, changed}}, &faults);
    assert_string_equal(wall_key(game, "no_vehicles")->text, "yes");
    game_free(game);
}

TEST(bad_settings_are_explained) {
    assert_contains(faults_of(RAID, "fire.base=3"), "did you mean 'rules.fire.base'?");
    assert_contains(faults_of(RAID, "rules.fire.base"), "expected PATH=VALUE");
    assert_contains(faults_of(RAID, "rules.fire=3"), "rules.fire: expected keys with values");
    assert_contains(faults_of(RAID, "rules.fire.base.x=3"),
                    "rules.fire.base: expected a whole number");
    assert_contains(faults_of(RAID, "sides.Us.squads.2.men=3"), "has no item '2'");
    assert_contains(faults_of(RAID, "sides.Us.squads.A.at=99,1"), "off the table");
}

static const char *checked(const char *text) {
    Checked found = {0};
    bool ok = load_to_check(scratch_file("checked.yaml", text), NULL, &found, &faults);
    const char *lines = fault_lines();
    const char *verdict = !ok ? lines : found.game ? "scenario" : found.set->id;
    game_free(found.game);
    return verdict;
}

TEST(check_tells_house_rules_from_scenarios) {
    assert_string_equal(checked(RAID), "scenario");
    assert_string_equal(checked("rules.encounter.present: 50"), "popup");
    assert_string_equal(checked("for: popup\nlimits: {cycles: 9}"), "popup");
    assert_contains(checked("rules: {encounter: {present: 500}}"),
                    ":1:30: rules.encounter.present");
    assert_contains(checked("for: popup\nlimits: {cycles: many}"), "limits.cycles: expected");
    assert_contains(checked("rules: popup\ntitle: Raid"), "'sides' is missing");
    assert_contains(checked(""), "must name its rule set");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_take_units_and_words_any_case),
        cmocka_unit_test(a_badge_comes_from_the_word_that_tells_a_piece_apart),
        cmocka_unit_test(every_fault_is_listed_with_its_place),
        cmocka_unit_test(a_gap_in_a_list_is_a_fault_though_the_list_could_be_left_out),
        cmocka_unit_test(what_is_not_a_scenario_is_refused),
        cmocka_unit_test(depth_aliases_and_size_are_limited),
        cmocka_unit_test(an_anchor_saves_retyping),
        cmocka_unit_test(of_several_merged_maps_the_earlier_wins),
        cmocka_unit_test(slips_of_typing_and_pasting_are_named),
        cmocka_unit_test(names_that_run_together_are_warned_of),
        cmocka_unit_test(marks_line_ends_and_encodings_do_not_matter),
        cmocka_unit_test(later_changes_win_and_are_marked_house_in_a_copy_too),
        cmocka_unit_test(awkward_text_survives_a_copy),
        cmocka_unit_test(a_stored_game_gains_values_that_it_lacks),
        cmocka_unit_test(a_users_own_kind_takes_nothing_from_a_later_one_of_its_name),
        cmocka_unit_test(bad_settings_are_explained),
        cmocka_unit_test(check_tells_house_rules_from_scenarios),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
