// What a rule set declares.
#include "cli/console_queries.h"
#include "playtest/simulate.h"
#include "suite.h"

// An unknown key would have been a fault, so what remains is that each value is marked and
// explained.
static void every_value_binds_and_is_printed_or_a_ruling(const Game *game, uint64_t seed) {
    (void)seed;
    Faults faults = {0};
    Rulebook book;
    assert_true(load_rules(&book, game->book.set, NULL, &faults));
    assert_int_equal(faults.list.count, 0);
    EACH (place, book.places) {
        if (place->source == SOURCE_HOUSE) {
            fail_msg("%s is marked neither !printed nor !ruling", place->path);
        }
    }
    rulebook_free(&book);
}

// Up to three bytes may be padding.
static void every_byte_of_the_state_is_described(const Game *game, uint64_t seed) {
    (void)seed;
    Arena arena = {0};
    const char **owners = ARENA_NEW(&arena, const char *, game->state_size);
    EACH (slot, game->slots) {
        for (size_t i = 0; i < slot->field->size; i++) {
            assert_null(owners[slot->offset + i]);
            owners[slot->offset + i] = slot->path;
        }
    }
    for (size_t at = sizeof(int); at < game->state_size; at += sizeof(int)) {
        if (!owners[at]) {
            fail_msg("nothing describes what follows %s", owners[at - sizeof(int)]);
        }
    }
    arena_free(&arena);
}

static void verbs_are_explained_and_hide_no_other_command(const Game *game, uint64_t seed) {
    (void)seed;
    EACH (verb, game->book.set->verbs) {
        assert_true(*verb->help);
        assert_memory_equal(verb->example, verb->name, strlen(verb->name));
        for (const UmpireCommand *command = umpire_commands; command->name; command++) {
            assert_string_not_equal(verb->name, command->name);
        }
        for (const ConsoleQuery *query = console_queries; query->name; query++) {
            assert_string_not_equal(verb->name, query->name);
        }
    }
    assert_in_range(word_count(game->book.set->endings), 1, MOST_ENDINGS);
}

int main(int count, char **arguments) {
    const Trial trials[] = {
        TRIAL(every_value_binds_and_is_printed_or_a_ruling),
        TRIAL(every_byte_of_the_state_is_described),
        TRIAL(verbs_are_explained_and_hide_no_other_command),
    };
    return run_trials(trials, COUNT_OF(trials), count, arguments);
}
