#include "base/units.h"
#include "base/words.h"
#include "dice/random.h"
#include "support/testing.h"

static Length length_of(const char *text) {
    Length length = 0;
    return parse_length(text, &length) ? length : NONE;
}

TEST(lengths) {
    assert_int_equal(length_of("6"), 600);
    assert_int_equal(length_of("6.25\""), 625);
    assert_int_equal(length_of("4 FT"), 4800);
    assert_int_equal(length_of("15cm"), 591);
    assert_int_equal(length_of("20mm"), 79);
    assert_int_equal(length_of("99999999999999999999ft"), INT_MAX);
    assert_int_equal(length_of("6 miles"), NONE);
    assert_int_equal(length_of(""), NONE);
}

TEST(words_match_whatever_their_case_or_accents_are_made_of) {
    assert_true(words_match("Machine gun", "machine_GUN"));
    assert_true(words_match("JÄGER", "Ja\xCC\x88ger"));
    assert_true(words_match("Лес", "лес"));
    assert_false(words_match("Jager", "Jäger"));
    assert_int_equal(word_width("侍 \033[1mA\033[0m"), 4);
}

TEST(a_keyword_is_read_aloud_with_spaces_and_cut_between_characters) {
    assert_string_equal(word_aloud("light_machine_gun").text, "light machine gun");
    Text name = {0};
    text_repeat(&name, "侍", 100);
    assert_int_equal(strlen(word_aloud(text_string(&name)).text), 42 * strlen("侍"));
    text_free(&name);
}

TEST(any_word_survives_quoting) {
    static const char *const pieces[] = {"a", " ", "\"", "\\", "6", "#", ",", "侍", "'"};
    Random random = {.seed = 1};
    for (int trial = 0; trial < 2000; trial++) {
        Arena arena = {0};
        Text word = {0};
        Text line = {0};
        for (int length = random_below(&random, 6); length > 0; length--) {
            text_add(&word, "%s", pieces[random_below(&random, COUNT_OF(pieces))]);
        }
        word_add_quoted(&line, text_string(&word));
        text_add(&line, " next");
        Strings words = {0};
        assert_true(words_split(&arena, text_finish(&line, &arena), &words));
        assert_int_equal(words.count, 2);
        assert_string_equal(words.at[0], text_finish(&word, &arena));
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths),
        cmocka_unit_test(words_match_whatever_their_case_or_accents_are_made_of),
        cmocka_unit_test(a_keyword_is_read_aloud_with_spaces_and_cut_between_characters),
        cmocka_unit_test(any_word_survives_quoting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
