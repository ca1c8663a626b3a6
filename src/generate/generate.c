#include "generate/generate.h"

#include "base/hash.h"
#include "game/failure.h"
#include "generate/opening.h"
#include "generate/writing.h"

#include <inttypes.h>
#include <stdlib.h>

// A draft is one draw of ground, forces and twists, whose dials are then turned. One that is
// dropped before any playtest counts as 1 of effort.
enum { PLAYTESTED_EFFORT = 12, MISSION_EFFORT = 50, MOST_EFFORT = 300 };

// Tables of open ground may never give a quiet opening, so after this many it is not asked for.
enum { MOST_BLOODY_DRAFTS = 50 };

// Each setting of the dials is on trial for up to TRIAL_GAMES, in batches that double.
enum { FIRST_BATCH = 25, TRIAL_GAMES = 200, CONFIRMING_GAMES = 400 };

// Shares are in thousandths. No floating point decides anything, so that every host agrees.
enum { TRIAL_MARGIN = 50, CONFIRMING_MARGIN = 40, MOST_DRAWS = 270 };

// A miss of this over the root of the games is 2.2 standard errors.
enum { PLAIN_MISS = 1100 };

void wishes_choose(Wishes *wishes, const char *size, const char *mission, Faults *faults) {
    int found = size ? word_find(size_words, size) : SIZE_MEDIUM;
    if (found == NONE) {
        fault(faults, "the size is small, medium or large, not '%s'",
              word_tidy(&faults->arena, size));
    }
    wishes->size = found == NONE ? SIZE_MEDIUM : (GameSize)found;
    wishes->mission =
        mission ? passage_find(wishes->tables->missions, mission, "mission", (Origin){0}, faults)
                : NONE;
}

// Judging

// By how much the first side does too well.
static int miss_of(const Generation *generation) {
    const Tally *tally = &generation->tally;
    int half_points = tally->games + tally->sides[0].wins - tally->sides[1].wins;
    return 500 * half_points / tally->games - 10 * generation->wishes.tables->fair_score;
}

static bool is_plainly_unfair(const Generation *generation) {
    int miss = miss_of(generation);
    return miss * miss * generation->tally.games > PLAIN_MISS * PLAIN_MISS;
}

// A player who brings a roster will take the first side.
static bool opens_well(const Generation *generation) {
    return generation->work.bloody_drafts == MOST_BLOODY_DRAFTS ||
           opens_quietly(generation->game, generation->wishes.roster ? 1 : SIDES,
                         generation->recipe.seed);
}

// An even score is not enough, if it comes of draws or of two sides that never meet.
static bool is_worth_playing(const Generation *generation) {
    const Tally *tally = &generation->tally;
    return tally->unfinished == 0 && 1000 * tally->draws <= MOST_DRAWS * tally->games &&
           tally->sides[0].casualties.sum + tally->sides[1].casualties.sum >= tally->games &&
           opens_well(generation);
}

// Making a scenario to try

static void begin_playtest(Generation *generation, bool is_confirming) {
    const Wishes *wishes = &generation->wishes;
    struct Work *work = &generation->work;
    // Trials share their dice, so that a small change shows in few games.
    uint64_t dice =
        random_seed_for(generation->recipe.seed, is_confirming ? (uint64_t)work->trials : 0);
    generation->simulation = (Simulation){generation->game,
                                          {PLAYER_SCRIPTED, PLAYER_SCRIPTED},
                                          (uint32_t)dice,
                                          .threads = wishes->threads,
                                          .monitor = wishes->monitor};
    generation->tally = (Tally){0};
    work->is_confirming = is_confirming;
    if (wishes->monitor) {
        wishes->monitor->stage = is_confirming            ? "Confirming on fresh dice"
                                 : generation->games == 0 ? "Playtesting"
                                                          : "Adjusting, and playtesting again";
        wishes->monitor->total =
            generation->games + CONFIRMING_GAMES + (is_confirming ? 0 : TRIAL_GAMES);
    }
}

static void drop_game(Generation *generation) {
    game_free(generation->game);
    generation->game = NULL;
}

// Leaves no game if this scenario will not load, as when two groups stand on each other.
static void load_draft(Generation *generation) {
    struct Work *work = &generation->work;
    drop_game(generation);
    arena_free(&work->arena);
    faults_free(&work->refusal);
    work->scenario = compose_scenario(&generation->recipe, &work->arena, &generation->faults);
    generation->game =
        work->scenario ? scenario_load_composed(work->scenario, &work->refusal) : NULL;
    if (generation->game) {
        work->trials++;
        begin_playtest(generation, false);
    }
}

static void give_up(Generation *generation) {
    const Wishes *wishes = &generation->wishes;
    if (generation->work.trials > 0) {
        fault(&generation->faults, "none of %d scenarios could be made fair; try another %s",
              generation->work.drafts,
              wishes->roster            ? "size or mission, or a roster of more usual strength"
              : wishes->mission != NONE ? "seed, size or mission"
                                        : "seed or size");
        return;
    }
    copy_faults(&generation->faults, &generation->work.refusal);
}

static void begin_draft(Generation *generation) {
    const Wishes *wishes = &generation->wishes;
    const Passages *missions = &wishes->tables->missions;
    struct Work *work = &generation->work;
    if (work->effort >= MOST_EFFORT) {
        give_up(generation);
        return;
    }
    // The same number should not give the same ground under every rule set.
    uint64_t seed = hash_string(wishes->seed, wishes->tables->set->id);
    int mission = wishes->mission != NONE
                      ? wishes->mission
                      : shuffled_index(seed, 0, missions->count, work->effort / MISSION_EFFORT);
    seed = random_seed_for(hash_string(seed, missions->at[mission].name), (uint64_t)work->drafts++);
    generation->recipe =
        (Recipe){wishes->tables, &missions->at[mission], wishes->size, wishes->roster, seed};
    if (recipe_set_dials(&generation->recipe, &work->arena, &generation->faults)) {
        load_draft(generation);
    }
    if (generation->game && !opens_well(generation)) {
        work->bloody_drafts++;
        drop_game(generation);
    }
    work->effort += generation->game ? PLAYTESTED_EFFORT : 1;
}

// Playtesting

static int percent_of(int count, const Tally *tally) {
    return (200 * count + tally->games) / (2 * tally->games);
}

static void write_scenario(Generation *generation) {
    const Tally *tally = &generation->tally;
    Text *yaml = &generation->yaml;
    Arena *arena = &generation->work.arena;
    text_add(yaml, "# A %s game of the mission '%s', generated from seed %" PRIu64 ".\n",
             size_words[generation->wishes.size],
             word_tidy(arena, generation->recipe.mission->name), generation->wishes.seed);
    text_add(yaml, "# Wins in %d games between scripted players, on fresh dice:", tally->games);
    for (int side = 0; side < SIDES; side++) {
        text_add(yaml, " %s %d%%,", word_tidy(arena, generation->game->sides[side].name),
                 percent_of(tally->sides[side].wins, tally));
    }
    text_add(yaml, " drawn %d%%.\n", percent_of(tally->draws, tally));
    scenario_write(generation->work.scenario, yaml);
}

static void judge(Generation *generation) {
    bool is_confirming = generation->work.is_confirming;
    bool is_complete = generation->tally.games == (is_confirming ? CONFIRMING_GAMES : TRIAL_GAMES);
    if (!is_complete && !is_plainly_unfair(generation)) {
        return;
    }
    int miss = miss_of(generation);
    bool is_fair = abs(miss) <= (is_confirming ? CONFIRMING_MARGIN : TRIAL_MARGIN);
    if (!is_fair && dials_turn(&generation->recipe.dials, miss)) {
        load_draft(generation);
    } else if (!is_fair || !is_worth_playing(generation)) {
        drop_game(generation);
    } else if (is_confirming) {
        write_scenario(generation);
    } else {
        begin_playtest(generation, true);
    }
}

static void play_batch(Generation *generation, Slice slice) {
    struct Work *work = &generation->work;
    Simulation *simulation = &generation->simulation;
    if (!work->run) {
        Simulation batch = *simulation;
        batch.skipped = generation->tally.games;
        batch.games = max_int(FIRST_BATCH, generation->tally.games);
        work->run = simulation_start(&batch);
    }
    if (simulation_advance(work->run, slice)) {
        Tally more = simulation_finish(work->run);
        work->run = NULL;
        tally_merge(&generation->tally, &more);
        generation->games += more.games;
        simulation->games = generation->tally.games;
        if (!monitor_is_cancelled(simulation->monitor) && !rules_failure()) {
            judge(generation);
        }
    }
}

static bool is_finished(const Generation *generation) {
    return generation_has_scenario(generation) || generation->faults.errors > 0 ||
           (!generation->work.run && monitor_is_cancelled(generation->wishes.monitor));
}

bool generation_advance(Generation *generation, Slice slice) {
    rules_failure_clear();
    while (!is_finished(generation)) {
        if (generation->game) {
            play_batch(generation, slice);
        } else {
            begin_draft(generation);
        }
        if (!report_rules_failure(&generation->faults) || slice_is_over(slice)) {
            break;
        }
    }
    return is_finished(generation);
}

void generation_free(Generation *generation) {
    game_free(generation->game);
    text_free(&generation->yaml);
    faults_free(&generation->faults);
    faults_free(&generation->work.refusal);
    arena_free(&generation->work.arena);
}
