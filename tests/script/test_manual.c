// The manual's code runs, and its reference and the annotations leave nothing out.
#include "rule_file.h"
#include "script/api/api.h"

#include <stdlib.h>
#include <unistd.h>

#define ROOT TESTS_FOLDER "/../"

static Strings blocks_of(const char *page, const char *language, Arena *arena) {
    const char *fence = arena_format(arena, "```%s\n", language);
    Strings blocks = {0};
    for (const char *at = page; (at = strstr(at, fence));) {
        at += strlen(fence);
        LIST_ADD(arena, blocks, arena_substring(arena, at, (size_t)(strstr(at, "```") - at)));
    }
    if (blocks.count == 0) {
        fail_msg("the page has no block of %s", language);
        abort();
    }
    return blocks;
}

TEST(the_games_of_writing_rules_are_played_by_its_commands) {
    Arena arena = {0};
    const char *page = contents_of(ROOT "docs/writing-rules.md", NULL);
    Strings lua = blocks_of(page, "lua", &arena);
    scratch_file("duel.lua", lua.at[0]);
    scratch_file("picket.lua", words_join(&arena, (Strings){lua.count - 1, lua.at + 1}));
    const char *ford = scratch_file("ford.yaml", blocks_of(page, "yaml", &arena).at[0]);
    assert_int_equal(chdir(arena_substring(&arena, ford, (size_t)(strrchr(ford, '/') - ford))), 0);
    int commands = 0;
    Strings shell = blocks_of(page, "sh", &arena);
    EACH (block, shell) {
        for (const char *line = *block; *line; line = strchr(line, '\n') + 1, commands++) {
            line += strlen("sandtable ");
            Ran ran = run("%.*s", (int)strcspn(line, "\n"), line);
            assert_string_equal(ran.errors, "");
            assert_int_equal(ran.status, 0);
        }
    }
    assert_int_equal(commands, 6);
    arena_free(&arena);
}

static void expect_described(const char *in_reference, const char *in_annotations,
                             const char *name) {
    Arena arena = {0};
    const char *reference = contents_of(ROOT "docs/lua.md", NULL);
    const char *annotations = contents_of(ROOT "examples/lua/sandtable.d.lua", NULL);
    assert_contains(reference, arena_format(&arena, "`%s%s(", in_reference, name));
    assert_contains(annotations, arena_format(&arena, "function %s%s(", in_annotations, name));
    arena_free(&arena);
}

TEST(every_method_is_in_the_reference_and_the_annotations) {
    const luaL_Reg *const lists[] = {piece_methods, table_methods, dice_functions};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (const luaL_Reg *method = lists[i]; method->name; method++) {
            bool is_dice = lists[i] == dice_functions;
            expect_described(is_dice ? "dice." : "a:", is_dice ? "dice." : "Piece:", method->name);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_games_of_writing_rules_are_played_by_its_commands),
        cmocka_unit_test(every_method_is_in_the_reference_and_the_annotations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
