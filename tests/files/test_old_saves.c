// Saves made by released versions. They are never replaced: each release adds its own.
#include "files/folder.h"
#include "files/save.h"
#include "support/program.h"
#include "umpire/umpire.h"

#include <stdlib.h>

static Arena arena;

static const char *copy_of(const char *path) {
    size_t size;
    const char *bytes = contents_of(path, &size);
    return scratch_bytes("old.sandtable", bytes, size);
}

static const char *chosen = "";

static void for_each_save(const char *folder, int fewest, void (*try)(const char *path)) {
    Strings names = folder_list(folder, SAVE_SUFFIX, &arena);
    assert_true(names.count >= fewest);
    EACH (name, names) {
        if (strstr(*name, chosen)) {
            try(arena_format(&arena, "%s%s", folder, *name));
        }
    }
}

static void for_all_saves(void (*try)(const char *path)) {
    for_each_save(TESTS_FOLDER "/saves/format-1/", 7, try);
    for_each_save(RELEASED_SAVES, 33, try);
}

static Ran expect_success(Ran ran, const char *path) {
    if (ran.status != 0) {
        fail_msg("%s: %s", path, ran.errors);
    }
    return ran;
}

static void expect_alike(const json_t *now, const json_t *then, const char *key, const char *path) {
    if (strcmp(json_at(now, key), json_at(then, key)) != 0) {
        fail_msg("%s: %s was %s, and is %s", path, key, json_at(then, key), json_at(now, key));
    }
}

// Beside each save is the umpire's view of it, as it was then.
static void expect_same_game(const char *path) {
    int stem = (int)(strlen(path) - strlen(SAVE_SUFFIX));
    json_t *then = json_load_file(arena_format(&arena, "%.*s.json", stem, path), 0, NULL);
    const char *save = copy_of(path);
    json_t *now = json_line(expect_success(run("show %s --side umpire --json", save), path), 0);
    for (const char *const *key = (const char *[]){"step", "turn", "to_act", "sides", NULL}; *key;
         key++) {
        expect_alike(now, then, *key, path);
    }
    assert_int_equal(json_array_size(json_object_get(now, "events")),
                     json_integer_value(json_object_get(then, "events")));
    for (size_t i = 0; i < json_array_size(json_object_get(then, "counters")); i++) {
        for (const char *const *key = (const char *[]){"name", "at", "out", NULL}; *key; key++) {
            expect_alike(now, then, arena_format(&arena, "counters.%zu.%s", i, *key), path);
        }
    }
    json_decref(then);
    size_t size;
    const char *bytes = contents_of(path, &size);
    assert_memory_equal(contents_of(save, NULL), bytes, size);
}

TEST(each_opens_whole_and_is_not_changed_by_being_shown) {
    for_all_saves(expect_same_game);
}

static void play_to_the_end(const char *path) {
    const char *save = copy_of(path);
    Text entries = {0};
    text_repeat(&entries, "end\n1\n\n", 300);
    // A real table needs a person, who here takes the first choice and the usual answers.
    Ran ran = strstr(path, "real-table")
                  ? run_with(text_string(&entries), "play %s --dice program --json", save)
                  : run("play %s --player all=scripted --json", save);
    text_free(&entries);
    assert_string_equal(json_at(json_line(expect_success(ran, path), -1), "over"), "true");
    // Only other rules code may make it replay differently.
    Ran verified = run("verify %s", save);
    if (verified.status != 0) {
        assert_contains(verified.errors, "not damaged");
    }
}

TEST(each_plays_on_to_its_end) {
    for_all_saves(play_to_the_end);
}

static void undo_every_step(const Journal *journal, const char *path) {
    Play play = journal_play(journal, journal->state, NULL);
    for (int number = journal->steps.count - 1; number > 0; number--) {
        Text why = {0};
        step_undo(&journal->steps.at[number], journal->game, journal->state);
        if (!play_validate(&play, &why)) {
            fail_msg("%s, before step %d: %s", path, number, text_string(&why));
        }
        assert_int_equal(journal->state->step, number - 1);
        text_free(&why);
    }
}

static void with_journals(const char *path, void (*try)(const Journal *, const char *path)) {
    Faults faults = {0};
    Journal journal;
    Journal battle;
    Save *save = save_open(path, false, &journal, &faults);
    Save *battle_save = save ? save_open_battle(save, &battle, &faults) : NULL;
    if (!save || !load_battles(journal.game, &faults) || faults.errors > 0) {
        fail_msg("%s: %s", path, faults.list.at[0].message);
    }
    try(&journal, path);
    if (battle_save) {
        try(&battle, path);
        save_close(battle_save);
        journal_free(&battle);
    }
    save_close(save);
    journal_free(&journal);
    faults_free(&faults);
}

static void undo_to_the_start(const char *path) {
    with_journals(path, undo_every_step);
}

TEST(each_can_be_undone_to_its_start) {
    for_all_saves(undo_to_the_start);
}

// A line of that file is the start of some saves' names, or a field, and then a colon and why.
static bool is_excused(const char *name) {
    const char *lines = contents_of(TESTS_FOLDER "/saves/changed.txt", NULL);
    for (const char *line = lines; (line = strchr(line, '\n')) && *++line;) {
        size_t length = strcspn(line, ":\n");
        if (line[length] == ':' && strncmp(name, line, length) == 0) {
            return true;
        }
    }
    return false;
}

static void expect_same_state(const Game *game, const State *saved, const State *played,
                              const char *path) {
    EACH (slot, game->slots) {
        int was = slot_read(game, saved, slot);
        int is = slot_read(game, played, slot);
        if (was != is &&
            !is_excused(arena_format(&arena, "%s %s", game->book.set->id,
                                     strrchr(slot->path, '.') ? strrchr(slot->path, '.') + 1
                                                              : slot->path))) {
            fail_msg("%s, step %d: %s is %d in the migrated save, but %d when played again; see "
                     "tests/saves/changed.txt",
                     path, saved->step, slot->path, was, is);
        }
    }
}

static void play_again(const Journal *journal, const char *path) {
    const Game *game = journal->game;
    Play play = play_open(game, state_new(game), journal->seed, memory_zeroed(1, game->memo_size));
    State *saved = state_new(game);
    EACH (step, journal->steps) {
        Action action;
        Text why = {0};
        if (!step->command) {
            play_begin(&play);
        } else if (action_parse(game->book.set->verbs, &game->book.catalog, step->command, &action,
                                &why) &&
                   play_check(&play, &action) == ALLOWED) {
            play_apply(&play, &action);
        } else {
            fail_msg("%s: `%s` is refused; see tests/saves/changed.txt", path, step->command);
        }
        text_free(&why);
        step_redo(step, game, saved);
        expect_same_state(game, saved, play.state, path);
    }
    free(saved);
    free(play.state);
    free(play.memo);
}

static void compare_with_play(const char *path) {
    if (!is_excused(strrchr(path, '/') + 1)) {
        with_journals(path, play_again);
    }
}

// This is what proves a migration right.
TEST(each_step_is_what_playing_it_again_gives) {
    for_each_save(RELEASED_SAVES, 33, compare_with_play);
}

TEST(a_save_keeps_its_own_scenario_and_rule_values) {
    // It was made with 7 men in Squad 5 and a fire base of 35, where 5 and 30 ship.
    const char *page = run("print %s", copy_of(TESTS_FOLDER "/saves/format-1/popup.sandtable")).out;
    assert_contains(page, "base </span><b>35</b> [H]");
    assert_contains(page, "Squad 5</h3><table><tr><td>fit</td><td>7</td>");
}

// Give part of a name to try only those saves.
TEST(one_that_waits_for_the_table_keeps_the_answers_given) {
    static const struct {
        const char *name;
        int kept;
        const char *asks;
    } saves[] = {
        {"sangin", 3, "Of Richards, who has lost his line of sight to Masem?"},
        {"jungle", 3, "Of Porters, who is not chained to Porters 1"},
        // Its last answer was to a question that no rule asks, so that one is put afresh.
        {"jungle-garrison", 2, "Which side, if either, has more"},
    };
    for (int i = 0; i < COUNT_OF(saves); i++) {
        Faults faults = {0};
        const char *path =
            arena_format(&arena, RELEASED_SAVES "waiting/%s.sandtable", saves[i].name);
        Umpire *umpire = umpire_resume(copy_of(path), true, &faults);
        assert_non_null(umpire);
        assert_true(umpire->journal.waiting);
        assert_int_equal(umpire->journal.pending.facts.count, saves[i].kept);
        assert_contains(umpire->ask.label, saves[i].asks);
        umpire_free(umpire);
        faults_free(&faults);
    }
}

int main(int count, char **words) {
    chosen = count > 1 ? words[1] : "";
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_opens_whole_and_is_not_changed_by_being_shown),
        cmocka_unit_test(each_can_be_undone_to_its_start),
        cmocka_unit_test(each_step_is_what_playing_it_again_gives),
        cmocka_unit_test(each_plays_on_to_its_end),
        cmocka_unit_test(a_save_keeps_its_own_scenario_and_rule_values),
        cmocka_unit_test(one_that_waits_for_the_table_keeps_the_answers_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
