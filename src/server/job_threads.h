// The server as the application's host: a thread for each job, and a way to wait for a change.
#pragma once

#include "app/open_game.h"

typedef struct JobThreads JobThreads;

JobThreads *job_threads_new(void);
Host *job_threads_host(JobThreads *threads);

// Waits for so many seconds at most until the viewers' version is not this one. Returns false if
// the game or the server is closing.
bool job_threads_await_change(JobThreads *threads, const OpenGame *open_game, Audience viewers,
                              uint64_t version, int seconds);

// Ends those waits, now and from here on.
void job_threads_end_waits(JobThreads *threads);

// Waits for every job to finish.
void job_threads_free(JobThreads *threads);
