// A host for a program with one thread, in which the jobs take turns.
#pragma once

#include "app/host.h"

// One for each open game, and room for playtests.
enum { MOST_JOBS = 256 };

typedef struct JobQueue {
    Host host;
    SHORT_LIST(Job, MOST_JOBS) jobs;
    int turn;
} JobQueue;

void job_queue_init(JobQueue *queue);

// Returns whether every job is finished.
bool job_queue_advance(JobQueue *queue, Slice slice);
