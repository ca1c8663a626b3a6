#include "players/search.h"

#include "game/failure.h"
#include "platform/threads.h"
#include "players/play_out.h"

#include <math.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CANDIDATES = 32, PLAY_OUTS_A_CANDIDATE = 40 };

// The standard errors by which the scripted choice must be beaten.
static const double CLEARLY = 1.5;

// Sums over play-outs. A gain is the score less the scripted choice's, on the same dice.
typedef struct Gains {
    int64_t count, sum, squares;
} Gains;

// An action, after which the script finishes the activation.
typedef struct Candidate {
    Action action;
    const char *label;
    Gains gains;
} Candidate;

struct Search {
    const Game *game;
    Chooser *chooser;
    int side, budget, milliseconds;
    bool explains;
    uint64_t seed;
    Arena arena;
    Text scripts_reason;
    Horizon horizon;
    SHORT_LIST(Candidate, MOST_CANDIDATES) candidates; // the script's stays first
    int64_t scripted_score;
    int play_outs, play_outs_left, rounds_left;

    // A deal is one guess at the secrets and one run of dice, which every candidate plays.
    atomic_int next_deal;
    int end_deal; // of this round
    Slice slice;
};

typedef struct Worker {
    Search *search;
    Workspace *workspace;
    Gains gains[MOST_CANDIDATES];
    char failure[LONGEST_FAILURE]; // of a user's rules
    int64_t scripted_score;
} Worker;

static Play deal(const Search *search, int number, State *state, void *memo) {
    uint64_t seed = random_seed_for(search->seed, (uint64_t)number);
    state_copy(search->game, state, search->chooser->known);
    Play play = play_open(search->game, state, seed, memo);
    if (search->game->book.set->guess) {
        search->game->book.set->guess(&play, search->side, &(Random){seed, FOR_GUESS});
    }
    return play;
}

static void add_gains(Gains *to, Gains more) {
    *to = (Gains){to->count + more.count, to->sum + more.sum, to->squares + more.squares};
}

static void play_deal(Worker *worker, int number) {
    const Search *search = worker->search;
    Workspace *workspace = worker->workspace;
    Play dealt = deal(search, number, workspace->dealt, workspace->memo);
    int64_t scripted = 0;
    for (int i = 0; i < search->candidates.count; i++) {
        state_copy(search->game, workspace->state, dealt.state);
        Play play = play_open(search->game, workspace->state, dealt.dice.seed, workspace->memo);
        play_apply(&play, &search->candidates.at[i].action);
        int score = play_out(&play, search->horizon, search->side);
        scripted = i == 0 ? score : scripted;
        add_gains(&worker->gains[i],
                  (Gains){1, score - scripted, (score - scripted) * (score - scripted)});
    }
    worker->scripted_score += scripted;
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
        workers[i] = (Worker){search, chooser_workspace(search->chooser, search->game, i)};
    }
    threads_run(play_deals, workers, sizeof *workers, count);
    for (int i = 0; i < count; i++) {
        rules_fail(workers[i].failure);
        search->scripted_score += workers[i].scripted_score;
        for (int candidate = 0; candidate < search->candidates.count; candidate++) {
            add_gains(&search->candidates.at[candidate].gains, workers[i].gains[candidate]);
        }
    }
    free(workers);
}

// A candidate whose results so far are those of an earlier one is likely a duplicate, and ranks
// last.
static int64_t rank_of(const Search *search, int index) {
    const Gains *gains = &search->candidates.at[index].gains;
    for (int i = 0; i < index; i++) {
        if (memcmp(gains, &search->candidates.at[i].gains, sizeof *gains) == 0) {
            return INT64_MIN;
        }
    }
    return gains->sum;
}

static void drop_the_worse_half(Search *search) {
    for (int left = 1 + search->candidates.count / 2; search->candidates.count > left;) {
        int worst = 1;
        for (int i = 2; i < search->candidates.count; i++) {
            worst = rank_of(search, i) <= rank_of(search, worst) ? i : worst;
        }
        memmove(&search->candidates.at[worst], &search->candidates.at[worst + 1],
                (size_t)(--search->candidates.count - worst) * sizeof(Candidate));
    }
}

static bool is_clearly_better(Gains gains) {
    if (gains.count < 2 || gains.sum <= 0) {
        return false;
    }
    double count = (double)gains.count;
    double mean = (double)gains.sum / count;
    double variance = ((double)gains.squares - count * mean * mean) / (count - 1);
    return mean > CLEARLY * sqrt(fmax(variance, 0) / count);
}

// Other things for the script's own actor come first, and then other actors', each drawn by lot.
static void gather_candidates(Search *search, Action scripted, int most) {
    Offers *offers = &search->chooser->offers;
    Random random = {search->seed, FOR_PLAYER};
    for (int i = 1; i < offers->count; i++) {
        int other = random_below(&random, i + 1);
        Offer swapped = offers->at[i];
        offers->at[i] = offers->at[other];
        offers->at[other] = swapped;
    }
    search->candidates.at[search->candidates.count++] = (Candidate){scripted};
    for (int same_actor = true; same_actor >= false; same_actor--) {
        EACH (offer, *offers) {
            if (search->candidates.count < most && !action_equal(&offer->action, &scripted) &&
                (offer->action.actor == scripted.actor) == same_actor) {
                search->candidates.at[search->candidates.count++] =
                    (Candidate){offer->action, offer->label};
            }
        }
    }
}

static void begin_round(Search *search) {
    int deals = search->play_outs_left / search->rounds_left / search->candidates.count;
    search->play_outs_left -= deals * search->candidates.count;
    search->next_deal = search->end_deal;
    search->end_deal += deals;
}

static void end_round(Search *search) {
    drop_the_worse_half(search);
    if (--search->rounds_left > 0) {
        begin_round(search);
    }
}

static int out_of_100(const Search *search, const Candidate *candidate) {
    return (int)((search->scripted_score + candidate->gains.sum) * 100 / CERTAIN /
                 candidate->gains.count);
}

static void give_reason(const Play *play, const Search *search, const Candidate *chosen) {
    const char *scripts = text_string(&search->scripts_reason);
    const Candidate *scripted = &search->candidates.at[0];
    if (chosen != scripted) {
        SAY(play, "%s (prospects %d in 100, against %d for the usual move)", chosen->label,
            out_of_100(search, chosen), out_of_100(search, scripted));
    } else if (scripted->gains.count > 0) {
        SAY(play, "%s (prospects %d in 100)", scripts, out_of_100(search, scripted));
    } else {
        SAY(play, "%s", scripts);
    }
}

// Finding the horizon has taken one play-out already.
static int affordable(const Search *search, int budget) {
    int time = search->milliseconds;
    return time == 0
               ? budget
               : clamp_int(play_out_actions_in(search->game, time) / search->horizon.actions - 1, 1,
                           budget);
}

static void prepare(Search *search) {
    Workspace *workspace = chooser_workspace(search->chooser, search->game, 0);
    Play guessed = deal(search, NONE, workspace->dealt, workspace->memo);
    guessed.words = search->explains ? &search->scripts_reason : NULL;
    Action scripted = search->game->book.set->script(&guessed);
    guessed.words = NULL;
    search->horizon = play_out_horizon(&guessed);
    search->play_outs = search->play_outs_left = affordable(search, search->budget);
    gather_candidates(search, scripted,
                      clamp_int(2 + search->play_outs / PLAY_OUTS_A_CANDIDATE, 2, MOST_CANDIDATES));
    search->rounds_left = search->candidates.count > 1;
    for (int count = search->candidates.count; count > 2; count = 1 + count / 2) {
        search->rounds_left++;
    }
    if (search->rounds_left > 0) {
        begin_round(search);
    }
}

Search *search_new(const Play *play, int budget, Chooser *chooser) {
    Search *search = memory_zeroed(1, sizeof *search);
    *search = (Search){play->game,
                       chooser,
                       play->state->to_act,
                       budget,
                       chooser->milliseconds,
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

Action search_conclude(Search *search, const Play *play) {
    if (search->candidates.count == 0) {
        prepare(search);
    }
    while (search->rounds_left > 0) {
        end_round(search);
    }
    const Candidate *rival = &search->candidates.at[search->candidates.count - 1];
    const Candidate *chosen = is_clearly_better(rival->gains) ? rival : &search->candidates.at[0];
    give_reason(play, search, chosen);
    if (search->play_outs < search->budget) {
        SAY(play, "; in a game this large, that is from only %d %s", search->play_outs,
            plural(search->play_outs, "play-out", "play-outs"));
    }
    return chosen->action;
}
