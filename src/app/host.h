// What the application needs from the program that runs it. The application starts no thread and
// opens no socket, though any number of threads may call it.
#pragma once

#include "files/shipped.h"
#include "platform/slice.h"

// Work that goes on between requests: the computer's moves in one game, or a LongJob.
typedef struct Job {
    bool (*advance)(void *subject, Slice slice); // returns whether it is finished
    void *subject;
} Job;

struct OpenGame;

typedef struct Host {
    // Undertakes to advance the job until it is finished, but not within this call. Returns false
    // if it cannot.
    bool (*start)(struct Host *host, Job job);

    // Optional. The game's versions may have risen, or it is closing.
    void (*announce)(struct Host *host, const struct OpenGame *open_game);

    const ShippedFile *assets; // the front end's files, if this host serves them
} Host;
