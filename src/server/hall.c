#include "server/hall.h"

#include "files/folder.h"
#include "platform/system.h"
#include "server/playtests.h"
#include "server/repeats.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// After this a game that nobody is looking at is closed, so that a terminal can have it.
enum { IDLE_SECONDS = 300 };

Hall *hall_open(const char *folder, bool is_on_lan, Faults *faults) {
    Hall *hall = memory_zeroed(1, sizeof *hall);
    pthread_mutex_init(&hall->lock, NULL);
    hall->is_on_lan = is_on_lan;
    hall->address = "";
    hall->playtests = playtests_new();
    hall->repeats = repeats_new();
    hall->folder = folder_make(folder, &hall->arena, faults);
    hall->keys = hall->folder ? keys_open(hall->folder, faults) : NULL;
    if (!hall->keys) {
        hall_close(hall);
        return NULL;
    }
    return hall;
}

void hall_begin_closing(Hall *hall) {
    pthread_mutex_lock(&hall->lock);
    EACH (room, hall->rooms) {
        room_begin_closing(*room);
    }
    pthread_mutex_unlock(&hall->lock);
}

void hall_close(Hall *hall) {
    EACH (room, hall->rooms) {
        room_close(*room);
    }
    playtests_free(hall->playtests);
    repeats_free(hall->repeats);
    keys_close(hall->keys);
    pthread_mutex_destroy(&hall->lock);
    arena_free(&hall->arena);
    free(hall);
}

const char *hall_path(const Hall *hall, const char *name, const char *suffix, Arena *arena,
                      Faults *faults) {
    const char *path = arena_format(arena, "%s%s", hall->folder, name);
    if (!folder_admits(name, suffix) || path_own_kind(path) != PATH_FILE) {
        fault(faults, "there is no file '%s' in the games folder", word_tidy(arena, name));
        return NULL;
    }
    return path;
}

// With the hall full, any that is unused will do.
static bool make_space(Hall *hall, Faults *faults) {
    for (int i = hall->rooms.count - 1; i >= 0; i--) {
        Room *room = hall->rooms.at[i];
        if (room->users == 0 && (hall->rooms.count == MOST_ROOMS ||
                                 system_seconds() - room->last_used > IDLE_SECONDS)) {
            room_close(room);
            hall->rooms.at[i] = hall->rooms.at[--hall->rooms.count];
        }
    }
    return hall->rooms.count < MOST_ROOMS ||
           fault_of_system(faults, NULL, "%d games are open already, which is the limit",
                           MOST_ROOMS);
}

static Room *find_room(Hall *hall, const char *name) {
    EACH (room, hall->rooms) {
        if (strcmp((*room)->name, name) == 0) {
            (*room)->users++;
            return *room;
        }
    }
    return NULL;
}

static Room *add_room(Hall *hall, const char *name, Umpire *umpire) {
    Room *room = hall->rooms.at[hall->rooms.count++] = room_open(name, umpire);
    room->users = 1;
    return room;
}

Room *hall_borrow_if_open(Hall *hall, const char *name) {
    pthread_mutex_lock(&hall->lock);
    Room *room = find_room(hall, name);
    pthread_mutex_unlock(&hall->lock);
    return room;
}

Room *hall_borrow(Hall *hall, const char *name, Faults *faults) {
    pthread_mutex_lock(&hall->lock);
    Room *room = find_room(hall, name);
    if (!room && make_space(hall, faults)) {
        const char *path = hall_path(hall, name, SAVE_SUFFIX, &faults->arena, faults);
        Umpire *umpire = path ? umpire_resume(path, true, faults) : NULL;
        room = umpire ? add_room(hall, name, umpire) : NULL;
    }
    pthread_mutex_unlock(&hall->lock);
    return room;
}

static const char *fresh_name(Hall *hall, const Game *game, Arena *arena) {
    const char *name = folder_fresh_name(hall->folder, game->name, SAVE_SUFFIX, arena);
    keys_forget(hall->keys, name);
    // A save that was removed while it was open.
    EACH (room, hall->rooms) {
        if (strcmp((*room)->name, name) == 0) {
            room_enter(*room);
            (*room)->name = "";
            room_leave(*room);
        }
    }
    return name;
}

Room *hall_admit(Hall *hall, Umpire *umpire, Faults *faults) {
    Arena arena = {0};
    Room *room = NULL;
    pthread_mutex_lock(&hall->lock);
    Lock lock = lock_folder(hall->folder);
    const char *name = fresh_name(hall, umpire->journal.game, &arena);
    if (make_space(hall, faults) &&
        umpire_keep(umpire, arena_format(&arena, "%s%s", hall->folder, name), faults)) {
        room = add_room(hall, name, umpire);
    } else {
        umpire_free(umpire);
    }
    lock_release(lock);
    pthread_mutex_unlock(&hall->lock);
    arena_free(&arena);
    return room;
}

void hall_hand_back(Hall *hall, Room *room) {
    pthread_mutex_lock(&hall->lock);
    room->users--;
    room->last_used = system_seconds();
    pthread_mutex_unlock(&hall->lock);
}

const char *hall_take_in(Hall *hall, const Text *bytes, Arena *arena, Faults *faults) {
    uint64_t tag = 0;
    system_random(&tag, sizeof tag);
    const char *draft =
        arena_format(arena, "%s.upload-%llx", hall->folder, (unsigned long long)tag);
    int first_fault = faults->list.count;
    Umpire *umpire = file_write(draft, text_string(bytes), bytes->length, faults)
                         ? umpire_resume(draft, false, faults)
                         : NULL;
    for (int i = first_fault; i < faults->list.count; i++) {
        faults->list.at[i].origin.file = "the file";
    }
    const char *name = NULL;
    if (umpire) {
        pthread_mutex_lock(&hall->lock);
        Lock lock = lock_folder(hall->folder);
        name = fresh_name(hall, umpire->journal.game, arena);
        const char *path = arena_format(arena, "%s%s", hall->folder, name);
        name = save_put_bytes(path, bytes, faults) ? name : NULL;
        lock_release(lock);
        pthread_mutex_unlock(&hall->lock);
    }
    umpire_free(umpire);
    remove(draft);
    return name;
}
