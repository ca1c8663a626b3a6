// Each kind of edit, on a small history; and then whole saves, made to look older with SQL.
#include "files/database.h"
#include "game/history.h"
#include "support/program.h"

#include <stdlib.h>

static Arena arena;
static Faults faults;

// Two figures. The first is hit at step 2, and killed at step 5.
static History migrated(Migration migration) {
    History history = {.faults = &faults};
    faults_free(&faults);
    history_add(&history, "figures.1.wounds", 2, "0", "1");
    history_add(&history, "figures.1.dead", 5, "0", "1");
    static const char *const present[][2] = {
        {"figures.1.wounds", "1"},    {"figures.1.dead", "1"}, {"figures.1.where", "table"},
        {"figures.2.wounds", "0"},    {"figures.2.dead", "0"}, {"figures.2.where", NULL},
        {"figures_lost.1.count", "1"}};
    for (int i = 0; i < COUNT_OF(present); i++) {
        history_add(&history, present[i][0], PRESENT, present[i][1], present[i][1]);
    }
    history_migrate(&history, migration);
    return history;
}

// As "0, 1 from 5".
static const char *story_of(const History *history, const char *path) {
    const Series *series = history_find(history, path);
    if (!series) {
        return "missing";
    }
    Text story = {0};
    const char *last = "";
    EACH (dated, series->values) {
        const char *value = dated->value ? dated->value : "none";
        if (strcmp(value, last) != 0) {
            text_add(&story, dated->step < 0 ? "%s" : ", %s from %d", value, dated->step);
        }
        last = value;
    }
    return text_finish(&story, &arena);
}

TEST(a_flag_becomes_a_word_of_a_common_field) {
    static const Edit edits[] = {
        MOVE_FIELD("figures.*.where", "pieces.*.fate"),
        REPLACE_VALUE("pieces.*.fate", "table", "in_play"),
        REPLACE_VALUE("pieces.*.fate", NULL, "waiting"),
        SET_WHILE("figures.*.dead", "1", "pieces.*.fate", "down"),
        DROP_FIELD("figures.*.dead"),
    };
    History history = migrated((Migration)MIGRATION(edits));
    assert_string_equal(story_of(&history, "pieces.1.fate"), "in_play, down from 5");
    assert_string_equal(story_of(&history, "pieces.2.fate"), "waiting");
    assert_string_equal(story_of(&history, "figures.1.dead"), "missing");
    assert_string_equal(story_of(&history, "figures.1.where"), "missing");
    history_free(&history);
}

static int one(const Game *game) {
    (void)game;
    return 1;
}

TEST(a_part_moves_whole_and_fields_are_added) {
    static const Edit edits[] = {
        MOVE_FIELD("figures", "men"),   MOVE_FIELD("men.*.wounds", "men.*.wounds", .shift = one),
        ADD_FIELD("men.*.wounds", "7"), ADD_FIELD("sides.*.morale", "high", .count = one),
        ADD_FIELD("weather", NULL),
    };
    History history = migrated((Migration)MIGRATION(edits));
    assert_string_equal(story_of(&history, "men.1.dead"), "0, 1 from 5");
    assert_string_equal(story_of(&history, "figures_lost.1.count"), "1");
    assert_string_equal(story_of(&history, "men.1.wounds"), "7");
    assert_string_equal(story_of(&history, "men.2.wounds"), "0, 1 from 2");
    assert_string_equal(story_of(&history, "men.3.wounds"), "0");
    assert_string_equal(story_of(&history, "sides.1.morale"), "high");
    assert_string_equal(story_of(&history, "sides.2.morale"), "missing");
    assert_string_equal(story_of(&history, "weather"), "none");
    history_free(&history);
}

static int body_left(Moment *then) {
    return moment_is(then, "1", "figures.%d.dead", then->index + 1) ? NONE : 3 - then->number;
}

static const char *misspelt(Moment *then) {
    return moment_text(then, "figures.%d.daed", then->index + 1);
}

TEST(a_derived_field_follows_all_that_it_reads) {
    static const Edit edits[] = {
        DERIVE_FIELD("figures.*.wounds", "figures.*.body", .number = body_left),
        DERIVE_FIELD("figures.*.wounds", "figures.*.other", .word = misspelt),
    };
    History history = migrated((Migration)MIGRATION(edits));
    assert_string_equal(story_of(&history, "figures.1.body"), "3, 2 from 2, none from 5");
    assert_string_equal(story_of(&history, "figures.2.body"), "3");
    assert_contains(faults.list.at[0].message, "lacks the field 'figures.1.daed'");
    history_free(&history);
}

// Migrates a campaign and its battle as if their rule sets had just gained this migration.
static void migrate_save(const char *path, const char *aging, Migration migration) {
    Journal journals[2];
    faults_free(&faults);
    Save *saves[2] = {save_open(path, true, &journals[0], &faults)};
    saves[1] = save_open_battle(saves[0], &journals[1], &faults);
    assert_non_null(saves[1]);
    for (int i = 1; i >= 0; i--) {
        Game *game = journals[i].game;
        const RuleSet *real = game->book.set;
        RuleSet later = *real;
        later.migrations = &(Migrations){&migration, 1};
        game->book.set = &later;
        free(saves[i]->written);
        saves[i]->written = NULL;
        database_run(saves[i], "BEGIN");
        database_run(saves[i], aging);
        save_migrate_state(saves[i], game, 1, &faults);
        database_run(saves[i], arena_format(&arena,
                                            "UPDATE $setting SET value = %d"
                                            " WHERE name = 'state_version'; COMMIT",
                                            state_version(real)));
        assert_int_equal(saves[i]->failure, 0);
        game->book.set = real;
        save_close(saves[i]);
        journal_free(&journals[i]);
    }
}

static const char *campaign_in_battle(void) {
    size_t size;
    const char *bytes =
        contents_of(TESTS_FOLDER "/saves/format-1/campaign-battle.sandtable", &size);
    return scratch_bytes("campaign.sandtable", bytes, size);
}

static const char RENAME_TURN[] = "UPDATE $state SET path = 'round' WHERE path = 'turn';"
                                  "UPDATE $change SET path = 'round' WHERE path = 'turn'";

TEST(a_campaign_and_its_battle_are_migrated_with_all_their_steps) {
    static const Edit edits[] = {MOVE_FIELD("round", "turn")};
    const char *path = campaign_in_battle();
    const char *before = run("show %s --side umpire --json", path).out;
    migrate_save(path, RENAME_TURN, (Migration)MIGRATION(edits));
    assert_int_equal(faults.errors, 0);
    assert_string_equal(run("show %s --side umpire --json", path).out, before);
}

TEST(what_a_migration_leaves_wrong_is_refused_by_name) {
    static const Edit nothing[] = {DROP_FIELD("nothing")};
    static const Edit drop[] = {DROP_FIELD("round")};
    static const Edit word[] = {REPLACE_VALUE("over", "0", "maybe")};
    migrate_save(campaign_in_battle(), RENAME_TURN, (Migration)MIGRATION(nothing));
    assert_contains(faults.list.at[0].message, "no field 'round'");
    migrate_save(campaign_in_battle(), RENAME_TURN, (Migration)MIGRATION(drop));
    assert_contains(faults.list.at[0].message, "lacks the field 'turn'");
    migrate_save(campaign_in_battle(), "DELETE FROM $state WHERE path = 'turn'",
                 (Migration)MIGRATION(nothing));
    assert_contains(faults.list.at[0].message, "lacks the field 'turn'");
    migrate_save(campaign_in_battle(), "", (Migration)MIGRATION(word));
    assert_contains(faults.list.at[0].message, "over cannot be 'maybe'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flag_becomes_a_word_of_a_common_field),
        cmocka_unit_test(a_part_moves_whole_and_fields_are_added),
        cmocka_unit_test(a_derived_field_follows_all_that_it_reads),
        cmocka_unit_test(a_campaign_and_its_battle_are_migrated_with_all_their_steps),
        cmocka_unit_test(what_a_migration_leaves_wrong_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
