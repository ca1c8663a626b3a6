#include "server/room.h"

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
static bool wait_until(Room *room, struct timespec time) {
    return pthread_cond_timedwait(&room->changed, &room->lock, &time) == 0;
}

bool room_seems_busy(const Room *room, Audience viewers) {
    return room->busy &&
           (umpire_people(room->umpire) != EVERYONE || umpire_asks(room->umpire, viewers));
}

static void announce(Room *room) {
    for (Audience viewers = 0; viewers < VIEWERS; viewers++) {
        uint64_t mark = hash_number(umpire_progress(room->umpire, viewers),
                                    room_seems_busy(room, viewers) + 2U * room->trouble.errors);
        room->versions[viewers] += mark != room->marks[viewers];
        room->marks[viewers] = mark;
    }
    pthread_cond_broadcast(&room->changed);
}

static bool is_hurried(const void *context) {
    const Room *room = context;
    return room->hurriers > 0 || room->closing;
}

static void note_thinking(void *context, bool begins) {
    Room *room = context;
    if (!begins) {
        pthread_mutex_lock(&room->lock);
    }
    room->thinking = begins;
    pthread_cond_broadcast(&room->changed);
    if (begins) {
        pthread_mutex_unlock(&room->lock);
    }
}

bool room_lingers(const Room *room) {
    const Umpire *umpire = room->umpire;
    return umpire->battle && umpire->battle->journal.state->over && umpire_people(umpire) &&
           !room->leaves_battle;
}

// A mutex alone would let this thread take it again before anyone else.
static void give_way(Room *room) {
    struct timespec until = time_in(COURTESY_MS);
    while (room->callers > 0 && wait_until(room, until)) {
    }
    while (room->thinking) {
        pthread_cond_wait(&room->changed, &room->lock);
    }
}

// A busy room takes no commands, so it must not be busy while it waits for a person.
static bool has_work(const Room *room) {
    return !room->closing && !room->umpire->is_ahead_of_save && !room_lingers(room) &&
           umpire_can_advance(room->umpire);
}

static void *take_steps(void *context) {
    Room *room = context;
    pthread_mutex_lock(&room->lock);
    while (has_work(room)) {
        give_way(room);
        if (!has_work(room) || !umpire_advance(room->umpire, &room->trouble)) {
            break;
        }
        room->leaves_battle = false;
        announce(room);
    }
    room->busy = false;
    announce(room);
    pthread_mutex_unlock(&room->lock);
    return NULL;
}

static void set_going(Room *room) {
    if (room->busy) {
        return;
    }
    faults_free(&room->trouble);
    if (!has_work(room)) {
        return;
    }
    if (room->has_worker) {
        pthread_join(room->worker, NULL);
    }
    room->busy = room->has_worker = pthread_create(&room->worker, NULL, take_steps, room) == 0;
    if (!room->busy) {
        fault_of_system(&room->trouble, NULL,
                        "there is no thread to be had for the computer's moves");
    }
}

void room_play_on(Room *room) {
    set_going(room);
    announce(room);
    room->callers--;
    struct timespec until = time_in(MOMENT_MS);
    while (room->busy && wait_until(room, until)) {
    }
    room->callers++;
}

Room *room_open(const char *name, Umpire *umpire) {
    Room *room = memory_zeroed(1, sizeof *room);
    room->name = arena_string(&room->arena, name);
    room->umpire = umpire;
    pthread_mutex_init(&room->lock, NULL);
    pthread_cond_init(&room->changed, NULL);
    umpire_set_patience(umpire, (Patience){is_hurried, note_thinking, room});
    room_enter(room);
    set_going(room);
    announce(room);
    room_leave(room);
    return room;
}

void room_begin_closing(Room *room) {
    room->closing = true;
    room_enter(room);
    room_leave(room);
}

void room_close(Room *room) {
    room_begin_closing(room);
    if (room->has_worker) {
        pthread_join(room->worker, NULL);
    }
    umpire_free(room->umpire);
    pthread_cond_destroy(&room->changed);
    pthread_mutex_destroy(&room->lock);
    faults_free(&room->trouble);
    arena_free(&room->arena);
    free(room);
}

void room_enter(Room *room) {
    room->callers++;
    pthread_mutex_lock(&room->lock);
}

void room_enter_to_change(Room *room) {
    room->hurriers++;
    room_enter(room);
    while (room->thinking) {
        pthread_cond_wait(&room->changed, &room->lock);
    }
    room->hurriers--;
}

void room_leave(Room *room) {
    room->callers--;
    pthread_cond_broadcast(&room->changed);
    pthread_mutex_unlock(&room->lock);
}

uint64_t room_await_change(Room *room, Audience viewers, uint64_t version, int seconds) {
    pthread_mutex_lock(&room->lock);
    struct timespec until = time_in(seconds * 1000);
    while (room->versions[viewers] == version && !room->closing && wait_until(room, until)) {
    }
    version = room->versions[viewers];
    pthread_mutex_unlock(&room->lock);
    return version;
}
