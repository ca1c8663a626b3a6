// Every value of every rule set can change something: the terms of a throw, a procedure's result,
// whether a scenario loads or an order is allowed, or how a step ends. Each value is changed in
// turn, and probes are run until one shows it, the cheapest and likeliest first.
//
// To try one rule set alone:
//     build/sanitize/tests/values_values sangin
#include "files/shipped.h"
#include "probes.h"
#include "situations.h"
#include "support/testing.h"
#include "umpire/load.h"
#include "values.h"

#include <stdlib.h>

enum { INPUTS = 80, MOST_SCENARIOS = 32 };

// More games are played only while some value has yet to show.
static const uint64_t last_seeds[] = {2, 8, 32};

// A table's last row takes all that is left, so its figure only tells the reader where the die
// ends.
static const char *const table_ends[] = {
    "popup rules.wound.killed",
    "sangin rules.fumbles.table.booby_trap",
    "campaign rules.patrol.table.contact",
    "campaign rules.night.table.firebase",
    "campaign rules.contact.table.main_force_base",
    "campaign rules.contact.quality.good",
    "campaign rules.contact.heavy_kinds.light_tank",
    "campaign rules.firebase.quiet.sappers",
    "campaign rules.firebase.active.sappers",
    "campaign rules.incidents.table.riot",
    "campaign rules.intelligence.table.base",
    "campaign rules.intelligence.prisoner.base",
    NULL,
};

typedef struct Subject {
    Bench bench;
    Strings commands;
    bool is_shipped;
    uint64_t view;
    Probes steps; // of the latest games, as they were played
} Subject;

typedef struct Trial {
    Arena arena;
    SHORT_LIST(Subject, MOST_SCENARIOS) subjects;
    ValueList idle; // those that have changed nothing so far
} Trial;

// Setting up

static Bench bench_for(Game *game) {
    game->fight = probe_battle;
    return (Bench){game, state_new(game), memory_zeroed(1, game->memo_size)};
}

static void bench_free(const Bench *bench) {
    free(bench->state);
    free(bench->memo);
    game_free((Game *)bench->game);
}

static Strings strings_in(const char *const list[MOST_IN_SITUATION]) {
    Strings strings = {0, (const char **)list};
    while (strings.count < MOST_IN_SITUATION && list[strings.count]) {
        strings.count++;
    }
    return strings;
}

static void add_subject(Trial *trial, const Situation *situation, bool is_shipped) {
    Faults faults = {0};
    const ShippedFile *file = shipped_file(shipped_scenarios, situation->scenario);
    const char *text =
        file ? file->text
             : arena_format(&trial->arena, "rules: %s\ntable: {width: 24, depth: 24}\n%s",
                            situation->rules, situation->scenario);
    Changes changes = {.settings = strings_in(situation->settings)};
    Game *game = load_scenario_text(file ? file->name : "situation", text, &changes, &faults);
    if (!game) {
        fail_msg("%s\n%s", text, faults.list.at[0].message);
        return;
    }
    faults_free(&faults);
    assert_true(trial->subjects.count < MOST_SCENARIOS);
    Bench bench = bench_for(game);
    trial->subjects.at[trial->subjects.count++] =
        (Subject){bench, strings_in(situation->commands), is_shipped, probe_opening_view(&bench)};
}

// The starter comes first. It is quick to load, and overrides no value.
static void set_up(Trial *trial, const RuleSet *set) {
    if (set->starter) {
        add_subject(trial, &(Situation){set->id, set->starter}, false);
    }
    for (const Situation *situation = situations; situation->rules; situation++) {
        if (strcmp(situation->rules, set->id) == 0) {
            add_subject(trial, situation, false);
        }
    }
    for (const ShippedFile *file = shipped_scenarios; file->name; file++) {
        if (strstr(file->text, arena_format(&trial->arena, "rules: %s\n", set->id))) {
            add_subject(trial, &(Situation){set->id, file->name}, true);
        }
    }
    trial->idle = values_of(shipped_book(set), &trial->arena);
}

// Otherwise every value would seem to matter.
static void expect_no_difference(const Trial *trial, Probes probes) {
    EACH (probe, probes) {
        const Bench *bench = &trial->subjects.at[probe->scenario].bench;
        if (probe_comes_out_otherwise(probe, bench)) {
            fail_msg("%s differs with no value changed",
                     probe->procedure ? probe->procedure->name : bench->game->name);
        }
    }
}

// Returns the steps of all the games.
static Probes play_games(Trial *trial, uint64_t first_seed, uint64_t last_seed) {
    Probes all = {0};
    for (int i = 0; i < trial->subjects.count; i++) {
        Subject *subject = &trial->subjects.at[i];
        subject->steps = (Probes){0};
        for (uint64_t seed = first_seed; seed <= last_seed; seed++) {
            probes_add_game(&subject->steps, subject->bench.game, i, seed, subject->commands,
                            &trial->arena);
        }
        EACH (step, subject->steps) {
            LIST_ADD(&trial->arena, all, *step);
        }
    }
    return probes_by_novelty(all, &trial->arena);
}

// Changing a value in the games as they were loaded

static bool shows_in_place(const Trial *trial, const Value *value, Direction direction,
                           Probes probes) {
    Change changes[MOST_SCENARIOS] = {0};
    Arena arena = {0};
    bool shows = false;
    for (const Probe *probe = probes.at; probe < probes.at + probes.count && !shows; probe++) {
        const Bench *bench = &trial->subjects.at[probe->scenario].bench;
        Change *change = &changes[probe->scenario];
        if (change->count == 0) {
            value_change(value, direction, &bench->game->book, change, &arena);
            memset(bench->memo, 0, probe->procedure ? 0 : bench->game->memo_size);
        }
        if (change->count == 0) {
            break;
        }
        shows = probe_comes_out_otherwise(probe, bench);
    }
    for (int i = 0; i < MOST_SCENARIOS; i++) {
        change_undo(&changes[i]);
    }
    arena_free(&arena);
    return shows;
}

// A name is not changed in the middle of a game, since the state may rest on what it named.
static void try_in_place(Trial *trial, Probes probes) {
    EACH (subject, trial->subjects) {
        memset(subject->bench.memo, 0, subject->bench.game->memo_size);
    }
    expect_no_difference(trial, probes);
    int kept = 0;
    EACH (value, trial->idle) {
        bool may_change =
            probes.count > 0 && (probes.at[0].procedure || value->field->kind != FIELD_NAME);
        if (!may_change || !(shows_in_place(trial, value, DOWN, probes) ||
                             shows_in_place(trial, value, UP, probes))) {
            trial->idle.at[kept++] = *value;
        }
    }
    trial->idle.count = kept;
}

// Changing it before a game is loaded, for those that are read only then

// A value with no paths loads the game as it was.
static bool shows_from_load(const Subject *subject, const Value *value, Direction direction) {
    const Game *shipped = subject->bench.game;
    Faults faults = {0};
    Change change = {0};
    Game *game = memory_zeroed(1, sizeof *game);
    game->name = shipped->name;
    rulebook_init(&game->book, shipped->book.set);
    rulebook_bind(&game->book, shipped->book.document, &faults);
    value_change(value, direction, &game->book, &change, &faults.arena);
    bool is_tried = value->paths.count == 0 || change.count > 0;
    bool shows = is_tried && !game_bind(game, shipped->document, false, &faults);
    if (is_tried && !shows) {
        Bench bench = bench_for(game);
        shows =
            game->state_size != shipped->state_size || probe_opening_view(&bench) != subject->view;
        EACH (probe, subject->steps) {
            shows = shows || probe_comes_out_otherwise(probe, &bench);
        }
        bench_free(&bench);
    } else {
        game_free(game);
    }
    faults_free(&faults);
    return shows;
}

static void try_from_load(Trial *trial, bool is_shipped) {
    EACH (subject, trial->subjects) {
        if (subject->is_shipped != is_shipped) {
            continue;
        }
        int kept = 0;
        EACH (value, trial->idle) {
            if (!shows_from_load(subject, value, DOWN) && !shows_from_load(subject, value, UP)) {
                trial->idle.at[kept++] = *value;
            }
        }
        if (kept < trial->idle.count && shows_from_load(subject, &(Value){0}, UP)) {
            fail_msg("%s differs when loaded with no value changed", subject->bench.game->name);
        }
        trial->idle.count = kept;
    }
}

// The test

static void try_procedures(Trial *trial) {
    Probes probes = {0};
    probes_add_procedures(&probes, trial->subjects.at[0].bench.game, 0, INPUTS, &trial->arena);
    try_in_place(trial, probes_by_novelty(probes, &trial->arena));
}

// No throw of a procedure shows the end of its table, which also proves that the probes can say no.
static void set_aside_table_ends(Trial *trial, const RuleSet *set) {
    int listed = 0;
    for (const char *const *end = table_ends; *end; end++) {
        listed += strncmp(*end, set->id, strlen(set->id)) == 0;
    }
    int kept = 0;
    EACH (value, trial->idle) {
        if (word_find(table_ends, arena_format(&trial->arena, "%s %s", set->id, value->name)) ==
            NONE) {
            trial->idle.at[kept++] = *value;
        }
    }
    assert_int_equal(trial->idle.count - kept, listed);
    trial->idle.count = kept;
}

static void try_games(Trial *trial, uint64_t first_seed, uint64_t last_seed) {
    Probes steps = play_games(trial, first_seed, last_seed);
    int novel = 0;
    while (novel < steps.count && steps.at[novel].rank < 2) {
        novel++;
    }
    try_in_place(trial, (Probes){novel, steps.at});
    try_from_load(trial, false);
    try_in_place(trial, (Probes){steps.count - novel, steps.at + novel});
    try_from_load(trial, true);
}

static void every_value_can_change_something(void **state) {
    const RuleSet *set = *state;
    Trial trial = {0};
    set_up(&trial, set);
    try_procedures(&trial);
    set_aside_table_ends(&trial, set);
    for (int round = 0; round < COUNT_OF(last_seeds) && trial.idle.count > 0; round++) {
        try_games(&trial, round == 0 ? 1 : last_seeds[round - 1] + 1, last_seeds[round]);
    }
    int idle = trial.idle.count;
    EACH (value, trial.idle) {
        print_error("%s changes nothing\n", value->name);
    }
    EACH (subject, trial.subjects) {
        bench_free(&subject->bench);
    }
    arena_free(&trial.arena);
    if (idle > 0) {
        fail_msg("Mend each, or add a game that reaches it to tests/values/situations.c");
    }
}

int main(int count, char **arguments) {
    Arena arena = {0};
    LIST(struct CMUnitTest) tests = {0};
    for (const RuleSet *const *set = rule_sets(); *set; set++) {
        struct CMUnitTest test = {(*set)->id, every_value_can_change_something,
                                  .initial_state = (void *)*set};
        if (count < 2 || words_match(arguments[1], (*set)->id)) {
            LIST_ADD(&arena, tests, test);
        }
    }
    int failed = _cmocka_run_group_tests("values", tests.at, (size_t)tests.count, NULL, NULL);
    arena_free(&arena);
    return failed > 0 || tests.count == 0;
}
