#include "players/search.h"

#include "dice/even.h"
#include "game/failure.h"
#include "platform/threads.h"
#include "players/candidates.h"
#include "players/play_out.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_PLANS = 200, MOST_CANDIDATES = 24, FINALISTS = 3 };

// The longest that a decision may take, for each play-out of its budget. Only a very large game
// comes near it.
enum { MILLISECONDS_A_PLAY_OUT = 4 };

struct Search {
    const Game *game;
    Chooser *chooser;
    int side, budget, milliseconds;
    Temperament temperament;
    bool explains;
    uint64_t seed;
    Arena arena;
    Text scripts_reason;
    Horizon horizon;
    Candidates candidates;
    bool is_sifting; // in the first rounds, each plan is judged as soon as it has been played
    int64_t usual_score;
    int play_outs, play_outs_left, rounds_left;

    // A deal is one guess at the secrets and one run of dice, which every candidate plays.
    atomic_int next_deal;
    int end_deal; // of this round
    Slice slice;
};

typedef struct Worker {
    Search *search;
    Workspace *workspace;
    Gains gains[MOST_PLANS];
    char failure[LONGEST_FAILURE]; // of a user's rules
    int64_t usual_score;
} Worker;

// Playing deals

// The play-outs have dice of their own, so that no plan keeps the luck that got it through sifting.
static uint64_t series_of(const Search *search) {
    return random_seed_for(search->seed, search->is_sifting);
}

static Play deal(const Search *search, int number, Workspace *workspace) {
    uint64_t seed = random_seed_for(series_of(search), (uint64_t)number);
    state_copy(search->game, workspace->dealt, search->chooser->known);
    Play play = play_open(search->game, workspace->dealt, seed, workspace->memo);
    if (search->game->book.set->guess) {
        search->game->book.set->guess(&play, search->side, &(Random){seed, FOR_GUESS});
    }
    return play;
}

static Gains try_plan(const Search *search, const Plan *plan, const Play *dealt, int number,
                      Workspace *workspace) {
    Judge judge = {search->chooser->evaluation, workspace->measures, search->side};
    state_copy(search->game, workspace->state, dealt->state);
    Play play = play_open(search->game, workspace->state, dealt->dice.seed, workspace->memo);
    EvenDice even = {series_of(search), (uint32_t)number, &play.state->turn};
    dice_make_even(&play.dice, &even);
    plan_play(*plan, &play);
    Gains result = {1};
    if (search->is_sifting) {
        result.score = judge_position(&judge, &play);
        result.liking = judge_liking(&judge, &play, search->temperament);
    } else {
        result.score = play_out(&play, search->horizon, &judge);
    }
    for (int side = 0; side < SIDES; side++) {
        result.casualties[side] = search->game->book.set->casualties(&play, side);
    }
    return result;
}

static void play_deal(Worker *worker, int number) {
    const Search *search = worker->search;
    Play dealt = deal(search, number, worker->workspace);
    Gains usual = {0};
    for (int i = 0; i < search->candidates.count; i++) {
        Gains own =
            try_plan(search, &search->candidates.at[i].plan, &dealt, number, worker->workspace);
        usual = i == 0 ? own : usual;
        int64_t gain = own.score - usual.score;
        gains_add(&worker->gains[i], &(Gains){1,
                                              gain,
                                              gain * gain,
                                              own.liking - usual.liking,
                                              {own.casualties[0] - usual.casualties[0],
                                               own.casualties[1] - usual.casualties[1]}});
    }
    worker->usual_score += usual.score;
}

static void *play_deals(void *context) {
    Worker *worker = context;
    Search *search = worker->search;
    int number;
    while ((number = atomic_fetch_add(&search->next_deal, 1)) < search->end_deal) {
        if (!rules_failure()) {
            play_deal(worker, number);
        }
        if (slice_is_over(search->slice)) {
            break;
        }
    }
    snprintf(worker->failure, sizeof worker->failure, "%s", rules_failure() ? rules_failure() : "");
    return NULL;
}

// The sums are whole numbers, so it does not matter which thread or slice played which deal.
static void continue_round(Search *search) {
    int count = threads_count(search->chooser->threads, search->end_deal - search->next_deal);
    Worker *workers = memory_zeroed((size_t)count, sizeof *workers);
    for (int i = 0; i < count; i++) {
        workers[i].search = search;
        workers[i].workspace = chooser_workspace(search->chooser, search->game, i);
    }
    threads_run(play_deals, workers, sizeof *workers, count);
    for (int i = 0; i < count; i++) {
        rules_fail(workers[i].failure);
        search->usual_score += workers[i].usual_score;
        for (int candidate = 0; candidate < search->candidates.count; candidate++) {
            gains_add(&search->candidates.at[candidate].gains, &workers[i].gains[candidate]);
        }
    }
    free(workers);
}

// Rounds

static int most_plans(const Search *search) {
    return clamp_int(search->play_outs * 3 / 5, 2, MOST_PLANS);
}

static int most_candidates(const Search *search) {
    return clamp_int((int)root_rounded_up(search->play_outs) * 3 / 4, 2, MOST_CANDIDATES);
}

static int half_of(int candidates) {
    return max_int(FINALISTS, 1 + candidates / 2);
}

// What is left is shared among the rounds that are left. Dice are most even over an even number.
static void begin_round(Search *search) {
    int count = search->candidates.count;
    search->rounds_left = !candidates_agree(&search->candidates);
    if (search->rounds_left == 0) {
        return;
    }
    for (int left = count; left > FINALISTS; left = half_of(left)) {
        search->rounds_left++;
    }
    int deals = search->play_outs_left / search->rounds_left / count;
    deals += deals % 2 == 1 && (deals + 1) * count <= search->play_outs_left;
    search->play_outs_left -= deals * count;
    search->next_deal = search->end_deal;
    search->end_deal += deals;
}

static void end_round(Search *search) {
    if (search->is_sifting && --search->rounds_left > 0) {
        candidates_sift(&search->candidates, 2 * most_candidates(search));
        search->next_deal = search->end_deal;
        search->end_deal *= 3;
    } else if (search->is_sifting) {
        candidates_sift(&search->candidates, most_candidates(search));
        EACH (candidate, search->candidates) {
            candidate->gains = (Gains){0};
        }
        search->is_sifting = false;
        search->usual_score = search->end_deal = 0;
        begin_round(search);
    } else if (--search->rounds_left > 0) {
        candidates_narrow(&search->candidates, half_of(search->candidates.count));
        begin_round(search);
    }
}

static void list_candidates(Search *search, const Action *scripted, int most, void *memo) {
    Play known = play_open(search->game, search->chooser->known, 0, memo);
    Plans plans = plans_list(&known, &search->chooser->offers, scripted, most,
                             &(Random){search->seed, FOR_PLAYER}, &search->arena);
    search->candidates =
        (Candidates){plans.count, ARENA_NEW(&search->arena, Candidate, plans.count)};
    for (int i = 0; i < plans.count; i++) {
        Candidate *candidate = &search->candidates.at[i];
        Plan begun = candidate->plan = plans.at[i];
        candidate->is_scripted = i == 0 || !plan_next(&begun, &known, &candidate->first);
        candidate->first = candidate->is_scripted ? *scripted : candidate->first;
    }
}

// Finding the horizon has taken one play-out already.
static int affordable(const Search *search) {
    int time =
        search->milliseconds > 0 ? search->milliseconds : search->budget * MILLISECONDS_A_PLAY_OUT;
    return clamp_int(play_out_actions_in(search->game, time) / search->horizon.actions - 1, 1,
                     search->budget);
}

static void prepare(Search *search) {
    const Game *game = search->game;
    Workspace *workspace = chooser_workspace(search->chooser, game, 0);
    Play guessed = deal(search, NONE, workspace);
    guessed.words = search->explains ? &search->scripts_reason : NULL;
    Action scripted = game->book.set->script(&guessed);
    guessed.words = NULL;
    search->horizon = play_out_horizon(&guessed, search->chooser->evaluation);
    search->play_outs = search->play_outs_left = affordable(search);
    bool can_sift = search->chooser->evaluation != NULL;
    list_candidates(search, &scripted, can_sift ? most_plans(search) : most_candidates(search),
                    workspace->memo);
    search->is_sifting = can_sift && !candidates_agree(&search->candidates);
    if (search->is_sifting) {
        search->rounds_left = 2;
        search->end_deal = 2 * clamp_int(search->play_outs / 250, 1, 4);
    } else {
        begin_round(search);
    }
}

// Reasons

static int out_of_100(const Search *search, const Candidate *candidate) {
    int64_t score = (search->usual_score + candidate->gains.score) / candidate->gains.count;
    return (int)((WON + score) * 50 / WON);
}

// By what the play-outs showed, if that came to a tenth of a man.
static const char *word_gain(const Search *search, const Gains *gains) {
    int64_t saved = -gains->casualties[search->side];
    int64_t inflicted = gains->casualties[other_side(search->side)];
    if (10 * (saved > inflicted ? saved : inflicted) < gains->count) {
        return "it makes a better position";
    }
    return saved > inflicted ? "it should save men" : "it should cost the enemy more";
}

// What the play-outs showed rests on the side's secrets. So it is all in the bracket, which
// reason_for keeps from the enemy.
static void give_reason(const Play *play, const Search *search, const Candidate *chosen) {
    const Candidate *usual = &search->candidates.at[0];
    bool is_usual = chosen->is_scripted || action_equal(&chosen->first, &usual->first);
    if (is_usual) {
        SAY(play, "%s", text_string(&search->scripts_reason));
    } else {
        Play known = play_open(search->game, search->chooser->known, 0, play->memo);
        plan_word(&chosen->plan, &chosen->first, &known, play->words);
    }
    if (!search->is_sifting && chosen->gains.count > 0) {
        SAY(play, " (prospects %d in 100", out_of_100(search, chosen));
        if (!is_usual) {
            SAY(play, ", against %d: %s", out_of_100(search, usual),
                word_gain(search, &chosen->gains));
        }
        SAY(play, ")");
    }
    if (search->play_outs < search->budget) {
        SAY(play, "; in a game this large, that is from only %d %s", search->play_outs,
            plural(search->play_outs, "play-out", "play-outs"));
    }
}

// The whole search

Search *search_new(const Play *play, int budget, Temperament temperament, Chooser *chooser) {
    Search *search = memory_zeroed(1, sizeof *search);
    *search = (Search){play->game,
                       chooser,
                       play->state->to_act,
                       budget,
                       chooser->milliseconds,
                       temperament,
                       .explains = play->words != NULL};
    chooser_gather_offers(chooser, play, search->explains ? &search->arena : NULL);
    search->seed = state_digest(play->game, chooser->known);
    return search;
}

void search_free(Search *search) {
    if (search) {
        text_free(&search->scripts_reason);
        arena_free(&search->arena);
        free(search);
    }
}

bool search_advance(Search *search, Slice slice) {
    search->slice = slice;
    if (search->candidates.count == 0) {
        prepare(search);
    }
    while (search->rounds_left > 0) {
        continue_round(search);
        if (search->next_deal >= search->end_deal) {
            end_round(search);
        }
        if (slice_is_over(slice)) {
            break;
        }
    }
    return search->rounds_left == 0;
}

// A learned evaluation is trusted sooner than a rule of thumb, or than the bare results of games.
Action search_conclude(Search *search, const Play *play) {
    if (search->candidates.count == 0) {
        prepare(search);
    }
    const Evaluation *evaluation = search->chooser->evaluation;
    double margin = evaluation && evaluation->is_fitted ? 0.5 : 1.25;
    const Candidate *chosen = search->is_sifting ? &search->candidates.at[0]
                                                 : candidates_best(&search->candidates, margin);
    if (play->words) {
        give_reason(play, search, chosen);
    }
    return chosen->first;
}
