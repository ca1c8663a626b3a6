#include "playtest/self_play.h"

#include "game/failure.h"
#include "playtest/simulate.h"
#include "skirmish/plans.h"

enum { PERCENT_EXPLORED = 25, PRESSES_ONE_IN = 5, PLANS_DRAWN_FROM = 200 };

static Plan any_plan(const Play *play, Chooser *chooser, Random *random, Arena *arena) {
    Action scripted = play->game->book.set->script(play);
    chooser_gather_offers(chooser, play, NULL);
    Play known = play_open(play->game, chooser->known, 0, play->memo);
    Plans plans = plans_list(&known, &chooser->offers, &scripted, PLANS_DRAWN_FROM, random, arena);
    return plans.at[random_below(random, plans.count)];
}

// In some games a side presses on from first to last, as a person may. Plans drawn by lot seldom
// add up to that, so the positions that it leads to would go unlearned.
static Plan habit_of(const Play *play, uint64_t seed) {
    bool presses = random_seed_for(seed, (uint64_t)play->state->to_act) % PRESSES_ONE_IN == 0;
    return presses ? plan_to_press_on(play) : (Plan){PLAN_USUAL};
}

static Measures copy_of(const Measures *measures, PlayedGame *played) {
    size_t subjects = (size_t)measures->subjects.count * sizeof(Subject);
    size_t readings = (size_t)measures->readings.count * sizeof(Reading);
    played->size += subjects + readings;
    return (Measures){
        {measures->subjects.count, arena_copy(&played->arena, measures->subjects.at, subjects)},
        {measures->readings.count, arena_copy(&played->arena, measures->readings.at, readings)}};
}

// The length of the game is not known until it ends. So whenever there is no more room, every other
// position is dropped.
typedef struct Positions {
    State *states[MOST_POSITIONS];
    int count, apart, goes;
} Positions;

static void keep_position(Positions *kept, const Play *play, Arena *arena) {
    if (kept->goes++ % kept->apart != 0) {
        return;
    }
    if (kept->count == MOST_POSITIONS) {
        kept->count /= 2;
        kept->apart *= 2;
        for (int i = 1; i < kept->count; i++) {
            state_copy(play->game, kept->states[i], kept->states[2 * i]);
        }
    }
    State **state = &kept->states[kept->count++];
    *state = *state ? *state : arena_zeroed(arena, 1, play->game->state_size);
    state_copy(play->game, *state, play->state);
}

void self_play(const Game *game, Chooser *chooser, uint64_t seed, PlayedGame *played) {
    Arena arena = {0};
    Workspace *workspace = chooser_workspace(chooser, game, 0);
    Play play = play_open(game, workspace->state, seed, workspace->memo);
    Random random = {seed, FOR_PLAYER};
    Positions kept = {.apart = 1};
    play_begin(&play);
    while (!play.state->over && play.state->step < MOST_ACTIONS_IN_GAME && !rules_failure()) {
        keep_position(&kept, &play, &arena);
        bool explores = random_below(&random, 100) < PERCENT_EXPLORED;
        plan_play(explores ? any_plan(&play, chooser, &random, &arena) : habit_of(&play, seed),
                  &play);
    }
    *played = (PlayedGame){.score = play.state->over ? final_score(&play) : 0};
    for (int i = 0; i < kept.count && !rules_failure(); i++) {
        Play then = play_open(game, kept.states[i], 0, workspace->memo);
        measures_take(chooser->evaluation->list, &then, workspace->measures);
        played->positions.at[played->positions.count++] = copy_of(workspace->measures, played);
    }
    arena_free(&arena);
}
