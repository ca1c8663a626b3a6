#include "report/battle_sheet.h"
#include "report/pages.h"
#include "rules/campaign/values.h"
#include "support/program.h"
#include "support/umpiring.h"
#include "umpire/engagement.h"
#include "umpire/umpire.h"
#include "umpire/verify.h"

#include <stdio.h>

static Faults faults;
static Text reply;

static void type(Umpire *umpire, const char *line) {
    text_clear(&reply);
    if (!umpire_command(umpire, line, &reply, &faults)) {
        fail_msg("%s: %s", line, text_string(&reply));
    }
    while (umpire_advance(umpire, &faults)) {
    }
    assert_int_equal(faults.errors, 0);
}

// The Scouts have met guerrillas, on the first day.
static Umpire *in_contact(uint64_t seed) {
    const char *settings[] = {"rules.patrol.table={nothing: 0, route_blocked: 0, tracks: 0, "
                              "booby_trap: 0, sniper: 0, arms_cache: 0, contact: 100}"};
    Game *game = load_scenario("district", &(Changes){.settings = {1, settings}}, &faults);
    assert_non_null(game);
    Umpire *umpire = umpire_start(game, seed, (Seating){{PLAYER_HUMAN, PLAYER_SCRIPTED}});
    type(umpire, "patrol Scouts");
    type(umpire, "advance day");
    return umpire;
}

static const char *log_of(const Umpire *umpire) {
    static Text lines;
    View view;
    text_clear(&lines);
    umpire_review(umpire, UMPIRE_ONLY, &view);
    EACH (event, view.events) {
        text_add(&lines, "%s\n", event->text);
    }
    EACH (counter, view.counters) {
        text_add(&lines, "%s: %s\n", counter->name,
                 counter->markers.count > 0 ? counter->markers.at[0] : "");
    }
    view_free(&view);
    return text_string(&lines);
}

static int count_in(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}

static bool is_fielded(const Game *battle, const char *name) {
    EACH (piece, battle->pieces) {
        if (strcmp(piece->name, name) == 0) {
            return true;
        }
    }
    return false;
}

static Lot fight_for_lark(Umpire *umpire, const char *rules) {
    enum { LARK = 2 }; // after the two NCOs
    char command[32];
    snprintf(command, sizeof command, "play %s", rules);
    assert_true(umpire_command(umpire, command, &reply, &faults));
    Umpire *battle = umpire->battle;
    assert_string_equal(battle->journal.game->book.set->id, rules);
    assert_true(is_fielded(battle->journal.game, "Lark"));
    assert_true(umpire_command(umpire, "auto game", &reply, &faults));
    while (umpire_advance(battle, &faults)) {
    }
    Lot lots[MOST_FIGURES];
    Play play = umpire_play(battle);
    play.game->book.set->roll_call(&play, 0, lots);
    assert_true(umpire_advance(umpire, &faults));
    assert_null(umpire->battle);
    return lots[LARK];
}

TEST(a_named_soldier_goes_into_each_rule_set_and_comes_back_a_casualty) {
    static const char *const rule_sets[] = {"sangin", "vietnam", "jungle"};
    for (int i = 0; i < COUNT_OF(rule_sets); i++) {
        Lot lot = LOT_FIT;
        for (uint64_t seed = 1; lot == LOT_FIT; seed++) {
            assert_in_range(seed, 1, 100);
            Umpire *umpire = in_contact(seed);
            assert_contains(log_of(umpire), "\nLark: \n");
            lot = fight_for_lark(umpire, rule_sets[i]);
            if (lot != LOT_FIT) {
                const char *log = log_of(umpire);
                assert_true(strstr(log, "\nLark: killed") || strstr(log, "\nLark: wounded") ||
                            strstr(log, "\nLark: captured"));
            }
            umpire_free(umpire);
        }
    }
}

TEST(a_battle_waits_half_played_and_its_result_comes_back_once) {
    const char *path = scratch_path("club.sandtable");
    Umpire *umpire = in_contact(3);
    assert_true(umpire_keep(umpire, path, &faults));
    type(umpire, "play sangin");
    type(umpire, "1");
    uint64_t digest = state_digest(umpire->battle->journal.game, umpire->battle->journal.state);
    umpire_free(umpire);
    const char *pages = run("print %s", path).out;
    assert_contains(pages, "Quick reference: Modern man-to-man skirmish");
    assert_contains(pages, "The two tracks");
    assert_lacks(pages, "The result of a battle");

    umpire = umpire_resume(path, true, &faults);
    assert_int_equal(state_digest(umpire->battle->journal.game, umpire->battle->journal.state),
                     digest);
    type(umpire, "auto game");
    umpire_free(umpire);

    umpire = umpire_resume(path, true, &faults);
    assert_null(umpire->battle);
    const char *log = log_of(umpire);
    assert_int_equal(
        count_in(log, "Scouts holds the field") + count_in(log, "Scouts is driven off"), 1);
    assert_false(umpire_command(umpire, "report", &reply, &faults));
    umpire_free(umpire);
    assert_int_equal(run("verify %s", path).status, 0);
}

TEST(a_typed_result_and_the_umpires_note_go_into_the_ledger_and_the_diary) {
    const char *path = scratch_path("typed.sandtable");
    Umpire *umpire = in_contact(3);
    assert_true(umpire_keep(umpire, path, &faults));
    type(umpire, "report");
    assert_false(umpire_command(umpire, "killed=Larc", &reply, &faults));
    type(umpire, "won killed=Lark wounded=Mott guerrillas_killed=3 leaders_killed=1 weapons=3");
    type(umpire, "set reaction=70 \"a <b>bad</b> harvest\"");
    const char *log = log_of(umpire);
    assert_contains(log, "Alertness +3 to 13: 3 guerrillas killed.");
    assert_contains(log, "Alertness +1.5 to 19.5: the guerrillas lost 3 weapons.");
    assert_contains(log, "to 70: the umpire's word, a <b>bad</b> harvest.");
    umpire_free(umpire);
    assert_int_equal(run("verify %s", path).status, 0);
    const char *page = run("print %s", path).out;
    assert_contains(page, "Lark: killed");
    assert_contains(page, "a &#60;b&#62;bad&#60;/b&#62; harvest");
    assert_contains(page, "The two tracks");
    assert_lacks(page, "strength");
}

// Every other one is a small game.
static Engagement engagement_of(const Game *district, int number, Arena *arena) {
    const Values *rules = district->book.values;
    Random random = {(uint64_t)number, FOR_SET_UP};
    int most = number % 5 == 0 ? MOST_ENGAGED : number % 5 == 1 ? 60 : 14;
    Engagement engagement = {&district->mappings.at[number % district->mappings.count],
                             (uint64_t)number,
                             (Theme)(number % (THEME_BASE + 1)),
                             "Trial",
                             "rest camp",
                             "Oru Forest",
                             {"Us: \"the\" [first]", "Them"},
                             "Scouts",
                             .traps_in_each = 1 + number % 8,
                             .killed_in = 3};
    engagement.men.count = random_between(&random, 1, most);
    engagement.grade = random_below(&random, 6);
    engagement.tiredness.motivation = -random_below(&random, 3);
    engagement.tiredness.firing = -random_below(&random, 7);
    engagement.defends = random_below(&random, 2);
    engagement.guerrillas = random_between(&random, 1, most);
    engagement.guerrilla_grade = random_below(&random, 5);
    engagement.has_leader = random_below(&random, 2);
    engagement.traps = random_below(&random, MOST_TRAPPED);
    engagement.traps_met = random_below(&random, 3);
    engagement.heavy_weapons = random_below(&random, MOST_HEAVY_WEAPONS + 1);
    for (int i = 0; i < engagement.heavy_weapons; i++) {
        engagement.heavy_kinds[i] = (HeavyKind)random_below(&random, HEAVY_KINDS);
    }
    if (number % 2) {
        const SmallGame *game = &rules->small_games[random_below(&random, GAME_KINDS - 1)];
        engagement.small_game = game;
        engagement.layout = &rules->layouts.at[game->layout];
        engagement.defends = game->defends;
        engagement.men.count = min_int(engagement.men.count, 60);
        engagement.guerrillas =
            game->enemy == ENEMY_BAND ? engagement.guerrillas : min_int(engagement.guerrillas, 24);
        engagement.asleep =
            game->quarters.count > 0 ? random_below(&random, engagement.men.count) : 0;
        engagement.inside =
            game->inner_posts.count > 0 ? random_between(&random, 0, engagement.guerrillas) : 0;
    }
    for (int i = 0; i < engagement.men.count; i++) {
        engagement.men.at[i] = (Soldier){i, arena_format(arena, "O'Näme $%d", i)};
    }
    return engagement;
}

TEST(any_engagement_makes_a_sound_scenario_in_each_rule_set) {
    Game *district = load_scenario("district", NULL, &faults);
    Arena arena = {0};
    for (int number = 0; number < 210; number++) {
        Engagement engagement = engagement_of(district, number, &arena);
        Game *battle = battle_load(&engagement, &faults);
        if (!battle) {
            faults_write(&faults, &reply);
            fail_msg("engagement %d: %s", number, text_string(&reply));
        }
        game_free(battle);
    }
    arena_free(&arena);
    game_free(district);
}

TEST(a_unit_with_no_fit_man_leaves_its_wounded_and_its_weapons) {
    Game *district = load_scenario("district", NULL, &faults);
    Arena arena = {0};
    int wiped_out = 0;
    for (int number = 0; number < 30; number++) {
        Engagement engagement = engagement_of(district, 2 * number, &arena);
        engagement.men.count = min_int(engagement.men.count, 2);
        Report report;
        battle_fight(&engagement, &report);
        int lost = report.killed.count + report.captured.count;
        if (!report.won && lost + report.wounded.count == engagement.men.count) {
            assert_int_equal(report.wounded.count, 0);
            assert_int_equal(report.weapons_lost, lost);
            wiped_out++;
        }
    }
    assert_true(wiped_out > 5);
    arena_free(&arena);
    game_free(district);
}

static const char *sheet_of(const Umpire *umpire, Audience viewers, Arena *arena) {
    Text page = {0};
    pages_for_battle(umpire, viewers, &page);
    return text_finish(&page, arena);
}

static const char *preview_of(const Umpire *umpire, const char *line, Arena *arena) {
    ReportPreview preview = preview_report(umpire, line, arena);
    Text json = {0};
    json_write(report_preview_to_json(&preview), &json);
    return text_finish(&json, arena);
}

TEST(a_battle_sheet_has_the_men_who_are_there_and_only_the_boxes_that_apply) {
    Arena arena = {0};
    Umpire *umpire = in_contact(3);
    Play play = umpire_play(umpire);
    Engagement engagement;
    assert_true(play.game->book.set->engagement(&play, &engagement));
    const char *sheet = sheet_of(umpire, side_audience(0), &arena);
    EACH (man, engagement.men) {
        assert_contains(sheet, man->name);
    }
    assert_int_equal(count_in(sheet, "<small>"), engagement.men.count);
    assert_contains(sheet, "<b>prisoners</b>");
    assert_lacks(sheet, "tank_lost");
    // The guerrillas' counters are the dark ones.
    assert_lacks(sheet, "counter dark");
    assert_contains(sheet_of(umpire, UMPIRE_ONLY, &arena), "counter dark");
    assert_contains(run("print district --battle").errors, "no battle is waiting");
    umpire_free(umpire);
    arena_free(&arena);
}

TEST(a_preview_of_a_report_comes_true_and_tells_no_secret) {
    const char *line = "won guerrillas_killed=1 prisoners=1 weapons=2 civilians=1";
    Arena arena = {0};
    Umpire *umpires[] = {in_contact(3), in_contact(3)};
    // In one of them, this battle would be the end of the guerrillas.
    type(umpires[0], "set strength=2");
    type(umpires[1], "set strength=90");
    type(umpires[0], "report");
    type(umpires[1], "report");
    assert_string_equal(sheet_of(umpires[0], side_audience(0), &arena),
                        sheet_of(umpires[1], side_audience(0), &arena));
    assert_string_equal(preview_of(umpires[0], line, &arena), preview_of(umpires[1], line, &arena));
    assert_contains(preview_of(umpires[0], "won tank_lost", &arena), "has no tank to lose");
    assert_int_equal(preview_report(umpires[0], "killed=Zzyzx", &arena).verdict, IMPOSSIBLE);

    ReportPreview preview = preview_report(umpires[1], line, &arena);
    assert_true(preview.events.count >= 5 && preview.throws.count > 0);
    type(umpires[1], line);
    EACH (event, preview.events) {
        assert_contains(log_of(umpires[1]), event->text);
    }
    umpire_free(umpires[0]);
    umpire_free(umpires[1]);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_named_soldier_goes_into_each_rule_set_and_comes_back_a_casualty),
        cmocka_unit_test(a_battle_waits_half_played_and_its_result_comes_back_once),
        cmocka_unit_test(a_typed_result_and_the_umpires_note_go_into_the_ledger_and_the_diary),
        cmocka_unit_test(any_engagement_makes_a_sound_scenario_in_each_rule_set),
        cmocka_unit_test(a_unit_with_no_fit_man_leaves_its_wounded_and_its_weapons),
        cmocka_unit_test(a_battle_sheet_has_the_men_who_are_there_and_only_the_boxes_that_apply),
        cmocka_unit_test(a_preview_of_a_report_comes_true_and_tells_no_secret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
