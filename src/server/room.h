// A game that is open on the server, with a thread of its own for the computer's moves.
#pragma once

#include "umpire/umpire.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct Room {
    Arena arena;
    const char *name; // of its save

    // The hall guards these two.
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
} Room;

// Takes over the umpire, and sets the computer going.
Room *room_open(const char *name, Umpire *umpire);
void room_close(Room *room);

// Ends every wait, and has the computer stop.
void room_begin_closing(Room *room);

// Either comes before any use of the umpire. Only the second lets it be changed, and it cuts short
// a search.
void room_enter(Room *room);
void room_enter_to_change(Room *room);
void room_leave(Room *room);

// For one who has entered and changed the game: tells those who follow it, and gives the computer a
// moment to reply.
void room_play_on(Room *room);

// Waits for so many seconds at most until the viewers' version is another, and returns it.
uint64_t room_await_change(Room *room, Audience viewers, uint64_t version, int seconds);

// Whether they are told that the computer is at work. It is a secret that it moves for an opponent.
bool room_seems_busy(const Room *room, Audience viewers);

// Whether the game waits for someone to finish looking at a battle that is over.
bool room_lingers(const Room *room);
