// tests/saves/fields/ID.txt lists what a save of each rule set may hold. A change that would strand
// such a save fails here until it has a migration, and `files_saved_fields --write` has been run.
#include "files/folder.h"
#include "files/shipped.h"
#include "game/state.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "umpire/load.h"

#include <stdio.h>
#include <stdlib.h>

static Arena arena;
static Faults faults;
static bool writes;

static const char *with_star(const char *path, size_t at) {
    return arena_format(&arena, "%.*s*%s", (int)at, path, path + at + strcspn(path + at, "."));
}

// With a * for its record's place in the part, and for its place in a list.
static const char *pattern_of(const Game *game, const Slot *slot) {
    const char *path = slot->path;
    if (slot->list != NONE) {
        path = with_star(path, strlen(game->slots.at[slot->list].path) - strlen("count"));
    }
    return slot->offset < sizeof(State) ? path : with_star(path, strcspn(path, ".") + 1);
}

static const char *describe(const Game *game, const Field *field) {
    static const char *const kinds[] = {"number", "decimal", "length", "flag", "word", "name"};
    Text text = {0};
    text_add(&text, "%s", kinds[field->kind]);
    if (field->kind == FIELD_WORD) {
        for (const char *const *word = field->words; *word; word++) {
            text_add(&text, " %s", *word);
        }
    } else if (field->kind == FIELD_NAME) {
        // A name is stored as its place, and endings are the only names that code puts in order.
        text_add(&text, " %s", field->space);
        for (int i = 0; strcmp(field->space, SPACE_ENDING) == 0 && game->book.set->endings[i];
             i++) {
            text_add(&text, " %d=%s", i, game->book.set->endings[i]);
        }
    } else if (field->kind != FIELD_BOOL) {
        text_add(&text, " %d..%d", field->low, field->high);
    }
    text_add(&text, "%s", field->optional ? " (optional)" : "");
    return text_finish(&text, &arena);
}

static const char *line_for(const char *list, const char *path) {
    const char *line = strstr(list, arena_format(&arena, "\n%.*s:", (int)strcspn(path, ":"), path));
    return line ? arena_substring(&arena, line + 1, strcspn(line + 1, "\n")) : NULL;
}

static const char *list_fields(const RuleSet *set) {
    Text list = {0};
    text_add(&list, "version: %d\n", state_version(set));
    for (const ShippedFile *file = shipped_scenarios; file->name; file++) {
        Game *game = load_scenario(file->name, NULL, &faults);
        for (int i = 0; game->book.set == set && i < game->slots.count; i++) {
            const Slot *slot = &game->slots.at[i];
            const char *pattern = pattern_of(game, slot);
            if (!line_for(text_string(&list), pattern)) {
                text_add(&list, "%s: %s\n", pattern, describe(game, slot->field));
            }
        }
        game_free(game);
    }
    return text_finish(&list, &arena);
}

static bool read_range(const char *word, long *low, long *high) {
    char *end;
    *low = strtol(word, &end, 10);
    *high = end > word && strncmp(end, "..", 2) == 0 ? strtol(end + 2, NULL, 10) : LONG_MIN;
    return *high != LONG_MIN;
}

// A field may gain words, or a wider range, and strand nothing.
static bool admits_all_of(const char *line, const char *kept) {
    Strings had;
    Strings has;
    words_split(&arena, kept, &had);
    words_split(&arena, line, &has);
    int admitted = 0;
    EACH (old, had) {
        bool found = false;
        EACH (new, has) {
            long range[4];
            found |= strcmp(*old, *new) == 0 || (read_range(*old, &range[0], &range[1]) &&
                                                 read_range(*new, &range[2], &range[3]) &&
                                                 range[2] <= range[0] && range[3] >= range[1]);
        }
        admitted += found;
    }
    return admitted == had.count;
}

static void note_changes(const char *kept, const char *list, Text *changes) {
    for (const char *at = kept; (at = strchr(at, '\n')) && *++at;) {
        const char *line = line_for(list, at);
        if (!line || !admits_all_of(line, line_for(kept, at))) {
            text_add(changes, "  was %s\n  %s%s\n", line_for(kept, at), line ? "is  " : "is gone",
                     line ? line : "");
        }
    }
    for (const char *at = list; (at = strchr(at, '\n')) && *++at;) {
        if (!line_for(kept, at)) {
            text_add(changes, "  new %s\n", line_for(list, at));
        }
    }
}

static bool check(const RuleSet *set) {
    const char *path = arena_format(&arena, TESTS_FOLDER "/saves/fields/%s.txt", set->id);
    const char *list = list_fields(set);
    Text kept = {0};
    Text changes = {0};
    file_read(path, 1 << 20, &kept, &faults);
    note_changes(text_string(&kept), list, &changes);
    bool same_version = strncmp(text_string(&kept), list, strcspn(list, "\n") + 1) == 0;
    bool passes = same_version ? changes.length == 0 : writes;
    if (!passes) {
        print_error(same_version ? "The saved fields of %s have changed with no migration:\n%s"
                                 : "%s has a new state version, so run this with --write.\n%s",
                    set->id, text_string(&changes));
    } else if (writes) {
        passes = file_write(path, list, strlen(list), &faults);
    }
    text_free(&kept);
    text_free(&changes);
    return passes;
}

TEST(fields_change_only_with_a_migration) {
    int failed = 0;
    for (const RuleSet *const *set = rule_sets(); *set; set++) {
        failed += !check(*set);
    }
    assert_int_equal(failed, 0);
}

TEST(only_a_field_that_admits_less_needs_one) {
    assert_true(admits_all_of("a: word in out gone", "a: word out in"));
    assert_false(admits_all_of("a: word in gone", "a: word out in"));
    assert_true(admits_all_of("a: number -1..20 (optional)", "a: number 0..10"));
    assert_false(admits_all_of("a: number 1..10", "a: number 0..10"));
    assert_false(admits_all_of("a: length 0..10", "a: number 0..10"));
}

int main(int count, char **words) {
    writes = count == 2 && strcmp(words[1], "--write") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fields_change_only_with_a_migration),
        cmocka_unit_test(only_a_field_that_admits_less_needs_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
