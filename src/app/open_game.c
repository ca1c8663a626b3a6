#include "app/open_game.h"

#include "base/hash.h"

#include <stdlib.h>

// A command's answer includes those of the computer's steps that fit in this time.
enum { QUICK_STEPS_MS = 150 };

bool open_game_seems_busy(const OpenGame *open_game, Audience viewers) {
    return open_game->busy && (umpire_people(open_game->umpire) != EVERYONE ||
                               umpire_asks(open_game->umpire, viewers));
}

static void tell_host(OpenGame *open_game) {
    if (open_game->host->announce) {
        open_game->host->announce(open_game->host, open_game);
    }
}

static void announce(OpenGame *open_game) {
    for (Audience viewers = 0; viewers < VIEWERS; viewers++) {
        uint64_t mark =
            hash_number(umpire_progress(open_game->umpire, viewers),
                        open_game_seems_busy(open_game, viewers) + 2U * open_game->trouble.errors);
        open_game->versions[viewers] += mark != open_game->marks[viewers];
        open_game->marks[viewers] = mark;
    }
    tell_host(open_game);
}

bool open_game_shows_finished_battle(const OpenGame *open_game) {
    const Umpire *umpire = open_game->umpire;
    return umpire->battle && umpire->battle->journal.state->over && umpire_people(umpire) &&
           !open_game->leaves_battle;
}

// A game that is busy takes no commands, so it must not be busy while it waits for a person.
static bool has_work(const OpenGame *open_game) {
    return !open_game->closing && !open_game->umpire->is_ahead_of_save &&
           !open_game_shows_finished_battle(open_game) && umpire_can_advance(open_game->umpire);
}

static bool must_pause(const void *context) {
    const OpenGame *open_game = context;
    return open_game->waiting_to_change > 0 || open_game->closing;
}

bool open_game_think(OpenGame *open_game, Search *search, Slice slice) {
    open_game_unlock(open_game);
    bool is_finished = search_advance(search, (Slice){slice.ends, must_pause, open_game});
    open_game_lock(open_game);
    return is_finished;
}

// A step and the end of the steps are announced apart. Otherwise a version would tell whether the
// last step was a secret one.
static void take_step(OpenGame *open_game) {
    if (has_work(open_game) && umpire_advance(open_game->umpire, &open_game->trouble)) {
        open_game->leaves_battle = false;
    } else {
        open_game->busy = false;
    }
    announce(open_game);
}

static Search *search_needed(OpenGame *open_game) {
    return has_work(open_game) ? umpire_search_for_step(open_game->umpire) : NULL;
}

static bool advance_job(void *subject, Slice slice) {
    OpenGame *open_game = subject;
    mutex_lock(&open_game->change_lock);
    open_game_lock(open_game);
    Search *search = open_game->busy ? search_needed(open_game) : NULL;
    if (open_game->busy && (!search || open_game_think(open_game, search, slice))) {
        take_step(open_game);
    }
    bool is_finished = !open_game->busy;
    open_game->has_job = !is_finished;
    open_game_unlock_from_change(open_game);
    open_game->users -= is_finished;
    return is_finished;
}

static void wake_computer(OpenGame *open_game) {
    faults_free(&open_game->trouble);
    open_game->busy = has_work(open_game);
    announce(open_game);
}

static void leave_to_job(OpenGame *open_game) {
    if (!open_game->busy || open_game->has_job) {
        return;
    }
    open_game->has_job = open_game->host->start(open_game->host, (Job){advance_job, open_game});
    open_game->users += open_game->has_job;
    if (!open_game->has_job) {
        open_game->busy = false;
        fault_of_system(&open_game->trouble, NULL, "too much is running for the computer to move");
        announce(open_game);
    }
}

void open_game_play_on(OpenGame *open_game) {
    wake_computer(open_game);
    Slice quick_steps = slice_of(QUICK_STEPS_MS);
    while (open_game->busy && !slice_is_over(quick_steps) && !search_needed(open_game)) {
        take_step(open_game);
        // Anyone who is waiting to read the game goes first.
        open_game_unlock(open_game);
        open_game_lock(open_game);
    }
    leave_to_job(open_game);
}

OpenGame *open_game_new(const char *name, Umpire *umpire, Host *host) {
    OpenGame *open_game = memory_zeroed(1, sizeof *open_game);
    *open_game = (OpenGame){.host = host, .users = 1, .umpire = umpire};
    open_game->name = arena_string(&open_game->arena, name);
    mutex_init(&open_game->change_lock);
    mutex_init(&open_game->lock);
    open_game_lock_to_change(open_game);
    wake_computer(open_game);
    leave_to_job(open_game);
    open_game_unlock_from_change(open_game);
    return open_game;
}

void open_game_begin_closing(OpenGame *open_game) {
    open_game->closing = true;
    tell_host(open_game);
}

void open_game_free(OpenGame *open_game) {
    umpire_free(open_game->umpire);
    mutex_destroy(&open_game->change_lock);
    mutex_destroy(&open_game->lock);
    faults_free(&open_game->trouble);
    arena_free(&open_game->arena);
    free(open_game);
}

void open_game_lock(OpenGame *open_game) {
    mutex_lock(&open_game->lock);
}

void open_game_unlock(OpenGame *open_game) {
    mutex_unlock(&open_game->lock);
}

void open_game_lock_to_change(OpenGame *open_game) {
    open_game->waiting_to_change++;
    mutex_lock(&open_game->change_lock);
    open_game->waiting_to_change--;
    open_game_lock(open_game);
}

void open_game_unlock_from_change(OpenGame *open_game) {
    open_game_unlock(open_game);
    mutex_unlock(&open_game->change_lock);
}
