#include "app/open_game.h"

#include "base/hash.h"

#include <stdlib.h>
#include <time.h>

enum { MOMENT_MS = 150, COURTESY_MS = 20 };

static struct timespec time_in(int milliseconds) {
    struct timespec time;
    clock_gettime(CLOCK_REALTIME, &time);
    long long nanoseconds = time.tv_nsec + milliseconds * 1000000LL;
    return (struct timespec){time.tv_sec + nanoseconds / 1000000000, nanoseconds % 1000000000};
}

// Returns false once the time is up.
static bool wait_until(OpenGame *open_game, struct timespec time) {
    return pthread_cond_timedwait(&open_game->changed, &open_game->lock, &time) == 0;
}

bool open_game_seems_busy(const OpenGame *open_game, Audience viewers) {
    return open_game->busy && (umpire_people(open_game->umpire) != EVERYONE ||
                               umpire_asks(open_game->umpire, viewers));
}

static void announce(OpenGame *open_game) {
    for (Audience viewers = 0; viewers < VIEWERS; viewers++) {
        uint64_t mark =
            hash_number(umpire_progress(open_game->umpire, viewers),
                        open_game_seems_busy(open_game, viewers) + 2U * open_game->trouble.errors);
        open_game->versions[viewers] += mark != open_game->marks[viewers];
        open_game->marks[viewers] = mark;
    }
    pthread_cond_broadcast(&open_game->changed);
}

static bool is_hurried(const void *context) {
    const OpenGame *open_game = context;
    return open_game->hurriers > 0 || open_game->closing;
}

static void note_thinking(void *context, bool begins) {
    OpenGame *open_game = context;
    if (!begins) {
        pthread_mutex_lock(&open_game->lock);
    }
    open_game->thinking = begins;
    pthread_cond_broadcast(&open_game->changed);
    if (begins) {
        pthread_mutex_unlock(&open_game->lock);
    }
}

bool open_game_shows_finished_battle(const OpenGame *open_game) {
    const Umpire *umpire = open_game->umpire;
    return umpire->battle && umpire->battle->journal.state->over && umpire_people(umpire) &&
           !open_game->leaves_battle;
}

// A mutex alone would let this thread take it again before anyone else.
static void give_way(OpenGame *open_game) {
    struct timespec until = time_in(COURTESY_MS);
    while (open_game->callers > 0 && wait_until(open_game, until)) {
    }
    while (open_game->thinking) {
        pthread_cond_wait(&open_game->changed, &open_game->lock);
    }
}

// A game that is busy takes no commands, so it must not be busy while it waits for a person.
static bool has_work(const OpenGame *open_game) {
    return !open_game->closing && !open_game->umpire->is_ahead_of_save &&
           !open_game_shows_finished_battle(open_game) && umpire_can_advance(open_game->umpire);
}

static void *take_steps(void *context) {
    OpenGame *open_game = context;
    pthread_mutex_lock(&open_game->lock);
    while (has_work(open_game)) {
        give_way(open_game);
        if (!has_work(open_game) || !umpire_advance(open_game->umpire, &open_game->trouble)) {
            break;
        }
        open_game->leaves_battle = false;
        announce(open_game);
    }
    open_game->busy = false;
    announce(open_game);
    pthread_mutex_unlock(&open_game->lock);
    return NULL;
}

static void set_going(OpenGame *open_game) {
    if (open_game->busy) {
        return;
    }
    faults_free(&open_game->trouble);
    if (!has_work(open_game)) {
        return;
    }
    if (open_game->has_worker) {
        pthread_join(open_game->worker, NULL);
    }
    open_game->busy = open_game->has_worker =
        pthread_create(&open_game->worker, NULL, take_steps, open_game) == 0;
    if (!open_game->busy) {
        fault_of_system(&open_game->trouble, NULL,
                        "there is no thread to be had for the computer's moves");
    }
}

void open_game_play_on(OpenGame *open_game) {
    set_going(open_game);
    announce(open_game);
    open_game->callers--;
    struct timespec until = time_in(MOMENT_MS);
    while (open_game->busy && wait_until(open_game, until)) {
    }
    open_game->callers++;
}

OpenGame *open_game_new(const char *name, Umpire *umpire) {
    OpenGame *open_game = memory_zeroed(1, sizeof *open_game);
    open_game->name = arena_string(&open_game->arena, name);
    open_game->umpire = umpire;
    pthread_mutex_init(&open_game->lock, NULL);
    pthread_cond_init(&open_game->changed, NULL);
    umpire_set_patience(umpire, (Patience){is_hurried, note_thinking, open_game});
    open_game_lock(open_game);
    set_going(open_game);
    announce(open_game);
    open_game_unlock(open_game);
    return open_game;
}

void open_game_begin_closing(OpenGame *open_game) {
    open_game->closing = true;
    open_game_lock(open_game);
    open_game_unlock(open_game);
}

void open_game_free(OpenGame *open_game) {
    open_game_begin_closing(open_game);
    if (open_game->has_worker) {
        pthread_join(open_game->worker, NULL);
    }
    umpire_free(open_game->umpire);
    pthread_cond_destroy(&open_game->changed);
    pthread_mutex_destroy(&open_game->lock);
    faults_free(&open_game->trouble);
    arena_free(&open_game->arena);
    free(open_game);
}

void open_game_lock(OpenGame *open_game) {
    open_game->callers++;
    pthread_mutex_lock(&open_game->lock);
}

void open_game_lock_to_change(OpenGame *open_game) {
    open_game->hurriers++;
    open_game_lock(open_game);
    while (open_game->thinking) {
        pthread_cond_wait(&open_game->changed, &open_game->lock);
    }
    open_game->hurriers--;
}

void open_game_unlock(OpenGame *open_game) {
    open_game->callers--;
    pthread_cond_broadcast(&open_game->changed);
    pthread_mutex_unlock(&open_game->lock);
}

uint64_t open_game_await_change(OpenGame *open_game, Audience viewers, uint64_t version,
                                int seconds) {
    pthread_mutex_lock(&open_game->lock);
    struct timespec until = time_in(seconds * 1000);
    while (open_game->versions[viewers] == version && !open_game->closing &&
           wait_until(open_game, until)) {
    }
    version = open_game->versions[viewers];
    pthread_mutex_unlock(&open_game->lock);
    return version;
}
