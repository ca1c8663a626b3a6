// Every skirmish is played to its end with no map, on typed dice, with the umpire stepping in.
#include "suite.h"
#include "support/program.h"
#include "umpire/epilogue.h"

enum { MOST_ENTRIES = 20000, OVERRIDES_APART = 5, WILD_TRIES = 30 };

typedef struct Person {
    Umpire *umpire;
    Random random;
    Arena arena;
    Faults faults;
    int overrides;
} Person;

static bool enter(Person *person, const char *line) {
    Text reply = {0};
    bool accepted = umpire_command(person->umpire, line, &reply, &person->faults);
    assert_true(accepted || reply.length > 0);
    text_free(&reply);
    return accepted;
}

// Any face of the right dice, or a change to one thing on the form.
static void answer(Person *person, const Ask *ask) {
    Random *random = &person->random;
    const char *line = arena_format(&person->arena, "%d",
                                    random_between(random, 1, random_below(random, 2) ? 6 : 100));
    if (!ask->is_dice) {
        const Field *field = ask->form->count > 0
                                 ? &ask->form->fields[random_below(random, ask->form->count)]
                                 : NULL;
        line = field && field->words
                   ? arena_format(&person->arena, "%s=%s", field->name,
                                  field->words[random_below(random, word_count(field->words))])
               : field && field->kind == FIELD_BOOL
                   ? arena_format(&person->arena, "%s=%s", field->name,
                                  random_below(random, 2) ? "yes" : "no")
                   : "";
    }
    const char *example = arena_string(&person->arena, ask->example);
    if (!enter(person, line) && !enter(person, example)) {
        fail_msg("the example '%s' was refused", example);
    }
}

// Any verb, by and on any piece.
static const char *wild_command(Person *person, const Game *game) {
    Random *random = &person->random;
    const Verb *verb = &game->book.set->verbs.at[random_below(random, game->book.set->verbs.count)];
    Action action = action_of((int)(verb - game->book.set->verbs.at), NONE);
    for (const Field *field = verb->arguments; field - verb->arguments < verb->argument_count;
         field++) {
        int count = field->words   ? word_count(field->words)
                    : field->space ? catalog_count(&game->book.catalog, field->space)
                                   : 0;
        if (count > 0 && field->shape == SHAPE_ONE &&
            (field_is_required(field) || random_below(random, 3) == 0)) {
            field_set_number(field, field_item(field, &action, 0), random_below(random, count));
        }
    }
    return command_of_action(game, &action, &person->arena);
}

static void step_in(Person *person, const View *view, const char *command) {
    const Game *game = view->game;
    const char *lines[] = {
        arena_format(&person->arena, "set \"%s\" score=%d a ruling", game->sides[0].name,
                     view->header.step % 3),
        arena_format(&person->arena, "activate \"%s\"",
                     piece_name(game, random_below(&person->random, game->pieces.count))),
        arena_format(&person->arena, "force %s", command),
    };
    for (int tries = 0; tries < WILD_TRIES && person->overrides % 2; tries++) {
        if (enter(person, arena_format(&person->arena, "force %s", wild_command(person, game)))) {
            person->overrides++;
            return;
        }
    }
    if (enter(person, lines[person->overrides % COUNT_OF(lines)])) {
        person->overrides++;
    } else {
        assert_true(enter(person, command));
    }
}

static void give_one_entry(Person *person, int number) {
    View view;
    umpire_view(person->umpire, side_audience(umpire_side_to_answer(person->umpire)), &view);
    assert_false(view.has_map);
    if (view.ask) {
        answer(person, view.ask);
    } else {
        assert_true(view.choices.count > 0);
        const char *command =
            view.choices.at[random_below(&person->random, view.choices.count)].command;
        if (number % OVERRIDES_APART == 0 || person->overrides == 0) {
            step_in(person, &view, command);
        } else if (!enter(person, command)) {
            fail_msg("the offered '%s' was refused", command);
        }
    }
    view_free(&view);
}

static void a_game_on_a_real_table_ends_and_verifies(const Game *game, uint64_t seed) {
    Seating seating = {{PLAYER_HUMAN, seed % 2 ? PLAYER_SCRIPTED : PLAYER_HUMAN}, true, true};
    if (seating_misfit(game, seating)) {
        assert_non_null(game->book.set->engagement);
        return;
    }
    Person person = {umpire_start(load_copy(game), seed, seating), {seed, FOR_PLAYER}};
    for (int number = 1; !person.umpire->journal.state->over; number++) {
        assert_true(number < MOST_ENTRIES);
        if (!umpire_advance(person.umpire, &person.faults)) {
            give_one_entry(&person, number);
        }
    }
    assert_true(person.overrides > 0);
    Epilogue epilogue;
    assert_true(umpire_epilogue(person.umpire, &epilogue, &person.arena));
    const char *path = scratch_path("real.sandtable");
    assert_true(umpire_keep(person.umpire, path, &person.faults));
    umpire_free(person.umpire);
    Ran verified = run("verify %s", path);
    assert_string_equal(verified.errors, "");
    assert_int_equal(verified.status, 0);
    arena_free(&person.arena);
    faults_free(&person.faults);
}

static void so_does_one_between_two_people(const Game *game, uint64_t seed) {
    a_game_on_a_real_table_ends_and_verifies(game, seed + 1);
}

static void always_giving_the_example_gets_past_any_tie(const Game *game, uint64_t seed) {
    enum { STEPS = 12, MOST_ANSWERS = 1000 };
    Person person = {
        umpire_start(load_copy(game), seed,
                     (Seating){{PLAYER_HUMAN, PLAYER_HUMAN}, true, !game->book.set->engagement})};
    const Journal *journal = &person.umpire->journal;
    for (int answers = 0; journal->steps.count < STEPS && !journal->state->over; answers++) {
        assert_true(answers < MOST_ANSWERS);
        const Umpire *playing = umpire_in_play(person.umpire);
        assert_true(umpire_advance(person.umpire, &person.faults) ||
                    enter(&person, playing->journal.waiting ? playing->ask.example : "1"));
    }
    umpire_free(person.umpire);
}

int main(int count, char **arguments) {
    const Trial trials[] = {TRIAL(a_game_on_a_real_table_ends_and_verifies),
                            TRIAL(so_does_one_between_two_people),
                            TRIAL(always_giving_the_example_gets_past_any_tie)};
    return run_trials(trials, COUNT_OF(trials), count, arguments);
}
