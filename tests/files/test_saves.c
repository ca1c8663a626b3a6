#include "support/scratch.h"
#include "support/umpiring.h"
#include "umpire/umpire.h"
#include "umpire/verify.h"

#include <sqlite3.h>
#include <unistd.h>

static Faults faults;

static const char *fault_lines(void) {
    static Text lines;
    text_clear(&lines);
    faults_write(&faults, &lines);
    faults_free(&faults);
    return text_string(&lines);
}

static Umpire *start(void) {
    return umpire_start(load_scenario("prison-raid", NULL, &faults), 5,
                        (Seating){{PLAYER_SCRIPTED, PLAYER_SCRIPTED}});
}

static const char *save_after(const char *sql) {
    const char *path = scratch_path("raid.sandtable");
    Umpire *umpire = start();
    while (umpire->journal.state->step < 12) {
        umpire_advance(umpire, &faults);
    }
    assert_true(umpire_keep(umpire, path, &faults));
    umpire_free(umpire);
    sqlite3 *database;
    assert_int_equal(sqlite3_open(path, &database), SQLITE_OK);
    assert_int_equal(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
    return path;
}

// The file must also be left as it was.
static const char *refusal_of(const char *path) {
    size_t size;
    size_t size_after;
    const char *before = contents_of(path, &size);
    umpire_free(umpire_resume(path, true, &faults));
    const char *after = contents_of(path, &size_after);
    assert_true(size == size_after && memcmp(before, after, size) == 0);
    return fault_lines();
}

TEST(each_step_is_in_the_file_at_once_and_a_second_player_is_kept_out) {
    const char *path = scratch_path("live.sandtable");
    Umpire *umpire = start();
    assert_true(umpire_keep(umpire, path, &faults));
    for (int step = 1; umpire_advance(umpire, &faults); step++) {
        Umpire *reader = umpire_resume(path, false, &faults);
        assert_string_equal(fault_lines(), "");
        assert_int_equal(reader->journal.state->step, step);
        assert_int_equal(state_digest(reader->journal.game, reader->journal.state),
                         state_digest(umpire->journal.game, umpire->journal.state));
        umpire_free(reader);
    }
    assert_contains(refusal_of(path), "another program is playing this game");
    umpire_free(umpire);
}

TEST(a_file_is_never_overwritten) {
    const char *path = scratch_file("mine.txt", "keep me");
    Umpire *umpire = start();
    assert_false(umpire_keep(umpire, path, &faults));
    assert_contains(fault_lines(), "never overwritten");
    assert_string_equal(contents_of(path, NULL), "keep me");
    umpire_free(umpire);
}

TEST(foreign_newer_and_cut_off_files_are_refused) {
    assert_contains(refusal_of(scratch_file("text.sandtable", "hello")), "not a Sandtable save");
    assert_contains(refusal_of(save_after("PRAGMA application_id = 7")), "not a Sandtable save");
    assert_contains(refusal_of(save_after("PRAGMA user_version = 999")), "newer Sandtable");
    const char *path = save_after("");
    assert_int_equal(truncate(path, 9000), 0);
    assert_contains(refusal_of(path), "damaged");
}

TEST(an_altered_save_is_refused_with_the_reason) {
    static const char *const cases[][2] = {
        {"UPDATE state SET value = 9999 WHERE path = 'squads.1.fit'",
         "squads.1.fit is out of range"},
        {"UPDATE state SET value = 'sideways' WHERE path = 'clock.1.stage'",
         "clock.1.stage is out of range"},
        {"UPDATE state SET value = value + 1 WHERE path = 'squads.1.killed'", "do not add up"},
        {"UPDATE state SET value = 50 WHERE path = 'points.1'", "not what its steps made it"},
        {"INSERT INTO state VALUES ('squads.99.fit', 1)", "no field 'squads.99.fit'"},
        {"DELETE FROM state WHERE path = 'clock.1.anyone_moved'",
         "lacks the field 'clock.1.anyone_moved'"},
        {"UPDATE setting SET value = 99 WHERE name = 'state_version'", "newer Sandtable"},
        {"DELETE FROM step WHERE number = 3", "step 3 is missing"},
        {"UPDATE step SET command = NULL WHERE number = 3", "step 3 is malformed"},
        {"UPDATE change SET old = 1 << 40 WHERE step = 3", "out of range"},
        {"UPDATE event SET json = json_set(json, '$.actor', 999)", "not in the game"},
        {"UPDATE event SET json = 'x'", "not JSON"},
        {"UPDATE seat SET player = 'ghost'", "player unknown here"},
        {"DELETE FROM seat", "no seat"},
        {"DELETE FROM setting WHERE name = 'scenario'", "its scenario"},
        {"DROP TABLE note; CREATE VIEW note AS SELECT 1 number, 1 steps, 'x' text", "damaged"},
        {"INSERT INTO step VALUES (13, 'take 1', 0, 'human', NULL, 1, 0, 1, 0, 0, 0)",
         "unfinished step"},
        {"UPDATE step SET undone = 1 WHERE number = 3", "step 4 is missing"},
        {"INSERT INTO request VALUES (99, 0, 2)", "out of range"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(refusal_of(save_after(cases[i][0])), cases[i][1]);
    }
}

static Verification verified(const char *sql) {
    static Arena arena;
    Umpire *umpire = umpire_resume(save_after(sql), false, &faults);
    assert_string_equal(fault_lines(), "");
    Verification found = verify_journal(&umpire->journal, &arena);
    umpire_free(umpire);
    return found;
}

TEST(verify_finds_what_opening_does_not) {
    assert_null(verified("").difference);
    assert_contains(
        verified("UPDATE answer SET answer = '0' WHERE step = 0 AND kind = 'throw'").difference,
        "throw 1 is");
    assert_contains(verified("UPDATE setting SET value = '6' WHERE name = 'seed'").difference,
                    "throw");
    assert_contains(
        verified("UPDATE event SET json = json_set(json, '$.text', 'x') WHERE step = 2").difference,
        "event 1 differs");
    assert_contains(
        verified("UPDATE change SET old = 1 WHERE step = 5 AND path = 'step'").difference,
        "step differs before");
    Verification found = verified("UPDATE step SET command = 'hold A' WHERE number = 4");
    assert_contains(found.difference, "refused");
    assert_int_equal(found.steps_alike, 4);
    assert_false(found.other_rules);
    assert_true(verified("UPDATE setting SET value = 0 WHERE name = 'revision'").other_rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_step_is_in_the_file_at_once_and_a_second_player_is_kept_out),
        cmocka_unit_test(a_file_is_never_overwritten),
        cmocka_unit_test(foreign_newer_and_cut_off_files_are_refused),
        cmocka_unit_test(an_altered_save_is_refused_with_the_reason),
        cmocka_unit_test(verify_finds_what_opening_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
