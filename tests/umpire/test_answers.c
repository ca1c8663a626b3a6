// Answers to questions about a real table, as people type them.
#include "support/umpiring.h"
#include "umpire/facts.h"
#include "umpire/umpire.h"

static Arena arena;

typedef struct Sight {
    int cover, storeys, figure, site;
    bool blocked;
    SHORT_LIST(int, 3) near;
} Sight;

static const char *const cover_words[] = {"none", "light", "heavy", NULL};
static const Field sight_fields[] = {
    FIELD(Sight, cover, AS_WORD(cover_words), .fallback = "none"),
    FIELD(Sight, storeys, AS_INT(-5, 5), .fallback = "0"),
    FIELD(Sight, figure, AS_NAME(SPACE_PIECE), .optional = true),
    FIELD(Sight, site, AS_NAME(SPACE_TERRAIN), .optional = true),
    FIELD(Sight, blocked, AS_BOOL),
    SHORT_LIST_FIELD(Sight, near, AS_NAME(SPACE_PIECE), .optional = true),
};
static const Record sight_record = RECORD(Sight, sight_fields);

// The answer as a save keeps it, or the refusal. The usual answer has light cover, and Squad 1.
static const char *read_line(const char *line) {
    static const char *const pieces[][2] = {{"Squad 1", "1"},           {"Squad 2", "2"},
                                            {"Smith, John", "J"},       {"7", "7"},
                                            {"Search and Rescue", "S"}, {"Иван Петров", "П"}};
    Catalog catalog = {&arena};
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        catalog_add(&catalog, SPACE_PIECE, pieces[i][0], pieces[i][1]);
    }
    catalog_add(&catalog, SPACE_TERRAIN, "Mill", NULL);
    catalog_add(&catalog, SPACE_TERRAIN, "Mill Race", NULL);
    Ask ask = {.form = &sight_record, .usual = &(Sight){1, 0, 0, NONE}};
    Text why = {0};
    const char *json = fact_read(&ask, &catalog, line, &arena, &why);
    return json ? json : text_finish(&why, &arena);
}

TEST(each_spelling_gives_the_answer_that_the_plain_one_does) {
    static const char *const alike[][2] = {
        {"", "cover=light \"figure=Squad 1\""},
        {"heavy, blocked", "cover=heavy blocked=yes"},
        {"none", "cover=none"},
        {"2", "storeys=2"},
        {"-1 heavy", "storeys=-1 cover=heavy"},
        {"figure=2", "\"figure=Squad 2\""},
        {"figure = Squad 2 heavy", "\"figure=Squad 2\" cover=heavy"},
        {"figure=nobody", "figure="},
        {"nobody", "figure= near="},
        {"figure= blocked", "blocked=yes figure="},
        {"Mill Race", "\"site=Mill Race\""},
        {"figure=Smith, John", "figure=J"},
        {"near=Search and Rescue and Squad 2", "near=S,#2"},
        {"near=1, 2", "\"near=Squad 1,Squad 2\""},
        {"\"near=Smith\\\\, John,#7\"", "near=J #7"},
        {"near=петров", "near=П"},
    };
    for (int i = 0; i < COUNT_OF(alike); i++) {
        assert_int_equal(*read_line(alike[i][1]), '{');
        assert_string_equal(read_line(alike[i][0]), read_line(alike[i][1]));
    }
    assert_contains(read_line("near=S,#2"), "\"near\":[\"Search and Rescue\",\"Squad 2\"]");
    assert_lacks(read_line("nobody"), "Squad");
}

TEST(what_could_be_misread_is_refused) {
    assert_contains(read_line("near=2"), "if you mean the badge of Squad 2, write `#2`");
    assert_contains(read_line("near=7"), "write `#7`");
    assert_contains(read_line("near=2 ; blocked"), "write `#2`");
    assert_contains(read_line("Squad 2"), "could be for figure or near");
    assert_contains(read_line("near=S, Mill"), "near: there is no piece called 'Mill'");
    assert_contains(read_line("near=Squad"), "no piece called 'Squad'");
    assert_contains(read_line("light heavy"), "'cover' is given twice");
    assert_contains(read_line("near=S,J,#1,#2"), "near: the limit is 3");
    assert_contains(read_line("hevy"), "did you mean 'heavy'");
    assert_contains(read_line("storeys=9"), "from -5 to 5");
}

TEST(any_line_gives_an_answer_or_a_cause) {
    static const char *const parts[] = {"near", "=",     ":",  ",",       " ",     " ",
                                        "and",  "Squad", "2",  "#",       "\\",    ".",
                                        "\"",   "-",     "no", "blocked", "heavy", "\xff"};
    Random random = {1};
    for (int i = 0; i < 3000; i++) {
        Text line = {0};
        for (int count = random_below(&random, 9); count > 0; count--) {
            text_add(&line, "%s", parts[random_below(&random, COUNT_OF(parts))]);
        }
        const char *read = read_line(text_finish(&line, &arena));
        assert_true(*read && word_is_printable(read));
        arena_free(&arena);
    }
}

TEST(someone_whom_the_question_is_not_about_is_refused) {
    Faults faults = {0};
    Game *game = load_scenario("vietnam-drill", NULL, &faults);
    Umpire *umpire = umpire_start(game, 1, (Seating){{PLAYER_HUMAN, PLAYER_HUMAN}, false, true});
    Text reply = {0};
    for (int i = 0;
         !umpire->journal.waiting || !record_find(umpire->ask.form, "pieces", &(size_t){0}); i++) {
        assert_in_range(i, 0, 200);
        assert_true(umpire_command(umpire, umpire->journal.waiting ? "" : "1", &reply, &faults));
    }
    assert_false(umpire_command(umpire, "pieces=casualty 1", &reply, &faults));
    assert_contains(text_string(&reply), "casualty 1 is not one of those");
    assert_true(umpire_command(umpire, "nobody", &reply, &faults));
    text_free(&reply);
    umpire_free(umpire);
    faults_free(&faults);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_spelling_gives_the_answer_that_the_plain_one_does),
        cmocka_unit_test(what_could_be_misread_is_refused),
        cmocka_unit_test(any_line_gives_an_answer_or_a_cause),
        cmocka_unit_test(someone_whom_the_question_is_not_about_is_refused),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
