// All that a server has: its folder, its tokens, its open games and its playtests.
#pragma once

#include "server/keys.h"
#include "server/room.h"

enum { MOST_ROOMS = 200 };

typedef struct Hall {
    Arena arena;
    const char *folder; // with a slash at the end
    Keys *keys;
    bool is_on_lan;
    const char *address; // by which others reach it: "http://192.168.1.5:8420"
    struct Playtests *playtests;
    struct Repeats *repeats;

    pthread_mutex_t lock;
    SHORT_LIST(Room *, MOST_ROOMS) rooms;
} Hall;

// With no folder, it uses the user's own. NULL after a fault.
Hall *hall_open(const char *folder, bool is_on_lan, Faults *faults);

// Ends every stream. hall_close must wait until nobody is using a room.
void hall_begin_closing(Hall *hall);
void hall_close(Hall *hall);

// The path of a plain file in the folder; NULL after a fault.
const char *hall_path(const Hall *hall, const char *name, const char *suffix, Arena *arena,
                      Faults *faults);

// Each of these gives a room to be handed back, or NULL after a fault.

// Opens the save, if it is not yet open.
Room *hall_borrow(Hall *hall, const char *name, Faults *faults);
// With no fault, if it is not open.
Room *hall_borrow_if_open(Hall *hall, const char *name);
// Takes over a new game, and gives it a save.
Room *hall_admit(Hall *hall, Umpire *umpire, Faults *faults);

void hall_hand_back(Hall *hall, Room *room);

// Puts a save into the folder under a new name, which it returns, if the save can be opened.
const char *hall_take_in(Hall *hall, const Text *bytes, Arena *arena, Faults *faults);
