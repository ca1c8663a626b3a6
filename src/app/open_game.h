// A game that is open on the server, with a thread of its own for the computer's moves.
#pragma once

#include "umpire/umpire.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct OpenGame {
    Arena arena;
    const char *name; // of its save

    // The app guards these two.
    int users;
    time_t last_used;

    // And `lock` the rest. A search lets go of it, so that people can look on.
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Umpire *umpire;
    // For each set of viewers: a count of the changes that they could tell, and the last one's
    // mark.
    uint64_t versions[VIEWERS], marks[VIEWERS];
    bool busy; // the computer is taking its steps
    bool thinking;
    bool leaves_battle; // a campaign's battle is over, and has been looked at
    Faults trouble;     // that stopped the computer
    pthread_t worker;
    bool has_worker;

    atomic_int callers; // who wait for the lock, or hold it
    atomic_int hurriers;
    atomic_bool closing;
} OpenGame;

// Takes over the umpire, and sets the computer going.
OpenGame *open_game_new(const char *name, Umpire *umpire);
void open_game_free(OpenGame *open_game);

// Ends every wait, and has the computer stop.
void open_game_begin_closing(OpenGame *open_game);

// Either comes before any use of the umpire. Only the second lets it be changed, and it cuts short
// a search.
void open_game_lock(OpenGame *open_game);
void open_game_lock_to_change(OpenGame *open_game);
void open_game_unlock(OpenGame *open_game);

// For one who has entered and changed the game: tells those who follow it, and gives the computer a
// moment to reply.
void open_game_play_on(OpenGame *open_game);

// Waits for so many seconds at most until the viewers' version is another, and returns it.
uint64_t open_game_await_change(OpenGame *open_game, Audience viewers, uint64_t version,
                                int seconds);

// Whether they are told that the computer is at work. It is a secret that it moves for an opponent.
bool open_game_seems_busy(const OpenGame *open_game, Audience viewers);

// Whether the game waits for someone to finish looking at a battle that is over.
bool open_game_shows_finished_battle(const OpenGame *open_game);
