// Saves made by released versions. They are never replaced: a new format adds a folder beside them.
#include "files/folder.h"
#include "files/save.h"
#include "support/program.h"

static Arena arena;

static const char *copy_of(const char *path) {
    size_t size;
    const char *bytes = contents_of(path, &size);
    return scratch_bytes("old.sandtable", bytes, size);
}

// Beside each save is the umpire's view of it, as it was then.
static void expect_same_game(const char *save, const char *view_path) {
    static const char *const keys[] = {"step", "turn", "to_act", "sides"};
    json_t *then = json_load_file(view_path, 0, NULL);
    json_t *now = json_line(run("show %s --side umpire --json", save), 0);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_string_equal(json_at(now, keys[i]), json_at(then, keys[i]));
    }
    assert_int_equal(json_array_size(json_object_get(now, "events")),
                     json_integer_value(json_object_get(then, "events")));
    for (size_t i = 0; i < json_array_size(json_object_get(then, "counters")); i++) {
        for (const char *const *key = (const char *[]){"name", "at", "out", NULL}; *key; key++) {
            const char *path = arena_format(&arena, "counters.%zu.%s", i, *key);
            assert_string_equal(json_at(now, path), json_at(then, path));
        }
    }
    json_decref(then);
}

TEST(each_opens_whole_and_plays_on_to_its_end) {
    const char *folder = TESTS_FOLDER "/saves/format-1/";
    Strings names = folder_list(folder, SAVE_SUFFIX, &arena);
    assert_int_equal(names.count, 7);
    Text entries = {0};
    text_repeat(&entries, "end\n1\n\n", 300);
    EACH (name, names) {
        const char *save = copy_of(arena_format(&arena, "%s%s", folder, *name));
        expect_same_game(
            save, arena_format(&arena, "%s%.*s.json", folder, (int)strcspn(*name, "."), *name));
        // Only a new revision of the rules may make it replay differently.
        Ran verified = run("verify %s", save);
        if (verified.status != 0) {
            assert_contains(verified.errors, "revision");
        }
        // A real table needs a person, who here takes the first choice and the usual answers.
        Ran ran = strstr(*name, "real-table")
                      ? run_with(text_string(&entries), "play %s --dice program --json", save)
                      : run("play %s --player all=scripted --json", save);
        assert_int_equal(ran.status, 0);
        assert_string_equal(json_at(json_line(ran, -1), "over"), "true");
    }
    text_free(&entries);
}

TEST(a_save_keeps_its_own_scenario_and_rule_values) {
    // It was made with 7 men in Squad 5 and a fire base of 35, where 5 and 30 ship.
    const char *page = run("print %s", copy_of(TESTS_FOLDER "/saves/format-1/popup.sandtable")).out;
    assert_contains(page, "base </span><b>35</b> [H]");
    assert_contains(page, "Squad 5</h3><table><tr><td>fit</td><td>7</td>");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_opens_whole_and_plays_on_to_its_end),
        cmocka_unit_test(a_save_keeps_its_own_scenario_and_rule_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
