// A game that is open in the application, and the job that makes the computer's moves in it.
#pragma once

#include "app/host.h"
#include "platform/mutex.h"
#include "umpire/umpire.h"

#include <stdatomic.h>

typedef struct OpenGame {
    Arena arena;
    const char *name; // of its save
    Host *host;

    atomic_int users;  // requests, streams and its job. Only one with none is freed
    int64_t last_used; // under the app's lock
    atomic_bool closing;

    // For each set of viewers, a count of the changes that they could tell.
    _Atomic uint64_t versions[VIEWERS];

    // To read the rest takes `lock`. To change it takes `change_lock` and then `lock`. A search
    // holds only the first, so that people can look on.
    Mutex change_lock, lock;
    atomic_int waiting_to_change;
    Umpire *umpire;
    uint64_t marks[VIEWERS]; // of what each set of viewers could tell at its last version
    bool busy;               // the computer has steps to take
    bool has_job;
    bool leaves_battle; // a campaign's battle is over, and has been looked at
    Faults trouble;     // that stopped the computer
} OpenGame;

// Takes over the umpire, and sets the computer going. The caller is its first user.
OpenGame *open_game_new(const char *name, Umpire *umpire, Host *host);
void open_game_free(OpenGame *open_game);

// Has its job and its streams end.
void open_game_begin_closing(OpenGame *open_game);

void open_game_lock(OpenGame *open_game);
void open_game_unlock(OpenGame *open_game);

// This pauses a search, which goes on afterwards unless the game has changed.
void open_game_lock_to_change(OpenGame *open_game);
void open_game_unlock_from_change(OpenGame *open_game);

// These two are for one who has locked it to change it. Others may read it meanwhile.

// Returns whether the search is finished.
bool open_game_think(OpenGame *open_game, Search *search, Slice slice);

// After a change: tells those who follow the game, takes the computer's quick steps, and leaves the
// rest to a job.
void open_game_play_on(OpenGame *open_game);

// Whether they are told that the computer is at work. It is a secret that it moves for an opponent.
bool open_game_seems_busy(const OpenGame *open_game, Audience viewers);

// Whether the game waits for someone to finish looking at a battle that is over.
bool open_game_shows_finished_battle(const OpenGame *open_game);
