#include "suite.h"

#include "files/shipped.h"
#include "platform/file.h"

#include <stdlib.h>

enum { LONGEST_GAME = 100000 };

typedef struct Case {
    const Trial *trial;
    const Game *game;
    uint64_t seed;
} Case;

static void run_case(void **state) {
    const Case *each = *state;
    each->trial->run(each->game, each->seed);
}

typedef LIST(ShippedFile) Scenarios;

static Scenarios list_scenarios(Faults *faults) {
    static const char *const own[] = {"sangin-surprises", "jungle-surprises", "vietnam-surprises",
                                      "popup-surprises"};
    Arena *arena = &faults->arena;
    Scenarios scenarios = {0};
    for (const ShippedFile *file = shipped_scenarios; file->name; file++) {
        LIST_ADD(arena, scenarios, *file);
    }
    for (int i = 0; i < COUNT_OF(own); i++) {
        Text text = {0};
        file_read(arena_format(arena, TESTS_FOLDER "/common/scenarios/%s.yaml", own[i]), 1 << 16,
                  &text, faults);
        LIST_ADD(arena, scenarios,
                 (ShippedFile){.name = own[i], .text = text_finish(&text, arena)});
    }
    return scenarios;
}

int run_trials(const Trial *trials, int count, int argument_count, char **arguments) {
    Faults faults = {0};
    Arena *arena = &faults.arena;
    LIST(Game *) games = {0};
    LIST(struct CMUnitTest) tests = {0};
    const char *only = argument_count > 1 ? arguments[1] : NULL;
    uint64_t seed = argument_count > 2 ? strtoull(arguments[2], NULL, 10) : 1;
    Scenarios scenarios = list_scenarios(&faults);
    EACH (file, scenarios) {
        Game *game = load_scenario_text(file->name, file->text, NULL, &faults);
        LIST_ADD(arena, games, game);
        bool wanted = game && (!only || words_match(only, "all") || words_match(only, file->name) ||
                               words_match(only, game->book.set->id) || strstr(file->name, only));
        for (int i = 0; wanted && i < count; i++) {
            struct CMUnitTest test = {arena_format(arena, "%s: %s", file->name, trials[i].name),
                                      run_case};
            test.initial_state = arena_copy(arena, &(Case){&trials[i], game, seed}, sizeof(Case));
            LIST_ADD(arena, tests, test);
        }
    }
    Text lines = {0};
    faults_write(&faults, &lines);
    print_error("%s", text_string(&lines));
    text_free(&lines);
    int failed = faults.errors + (tests.count == 0) +
                 _cmocka_run_group_tests("common", tests.at, (size_t)tests.count, NULL, NULL);
    EACH (game, games) {
        game_free(*game);
    }
    faults_free(&faults);
    return failed > 0;
}

Seating seating_of_match(int number) {
    return (Seating){{number & 1 ? PLAYER_RANDOM : PLAYER_SCRIPTED,
                      (number + 1) & 2 ? PLAYER_RANDOM : PLAYER_SCRIPTED}};
}

Match *match_begin(const Game *game, uint64_t seed, int number) {
    Match *match = memory_zeroed(1, sizeof *match);
    match->game = game;
    match->chooser = chooser_new(game);
    memcpy(match->players, seating_of_match(number).players, sizeof match->players);
    match->play =
        play_open(game, arena_zeroed(&match->arena, 1, game->state_size), seed + (uint64_t)number,
                  arena_zeroed(&match->arena, 1, game->memo_size));
    play_begin(&match->play);
    return match;
}

Action match_choose(Match *match) {
    return player_choose(match->players[match->play.state->to_act], &match->play, match->chooser);
}

bool match_step(Match *match) {
    if (match->play.state->over) {
        return false;
    }
    assert_true(match->play.state->step < LONGEST_GAME);
    Action action = match_choose(match);
    play_apply(&match->play, &action);
    return true;
}

void match_free(Match *match) {
    chooser_free(match->chooser);
    arena_free(&match->arena);
    free(match);
}

Play match_copy(const Match *match, Arena *arena) {
    return play_open(match->game, arena_copy(arena, match->play.state, match->game->state_size),
                     match->play.dice.seed, match->play.memo);
}

bool is_sampled(int step) {
    return step % (1 + step / 12) == 0;
}

const char *command_of_action(const Game *game, const Action *action, Arena *arena) {
    Text command = {0};
    action_spell(game->book.set->verbs, &game->book.catalog, action, &command);
    return text_finish(&command, arena);
}

void expect_valid(const Play *play, const char *after) {
    Text why = {0};
    if (!play_validate(play, &why)) {
        fail_msg("seed %d, step %d, after %s: %s", (int)play->dice.seed, play->state->step, after,
                 text_string(&why));
    }
    text_free(&why);
}

void expect_same_state(const Game *game, const State *a, const State *b, const char *what) {
    EACH (slot, game->slots) {
        if (slot_read(game, a, slot) != slot_read(game, b, slot)) {
            fail_msg("%s, at step %d: %s is %d and %d", what, a->step, slot->path,
                     slot_read(game, a, slot), slot_read(game, b, slot));
        }
    }
}
