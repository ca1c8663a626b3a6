// Work that one request begins, and that later ones follow or stop: a playtest, a sweep, or the
// making of a scenario. Only the latest few of each kind are kept.
#pragma once

#include "app/request.h"
#include "playtest/monitor.h"

// The struct of each kind begins with this, and comes from memory_zeroed.
typedef struct LongJob {
    bool (*advance)(struct LongJob *job, Slice slice); // returns whether it is finished
    void (*clear)(struct LongJob *job);                // frees all but the struct itself
    Monitor monitor;
    atomic_bool done; // until then, the rest of its struct is for `advance` alone

    int number;
    atomic_int owners; // the host, and the list of the latest
} LongJob;

typedef struct LongJobs LongJobs;

// `noun` is what messages call one of them.
LongJobs *long_jobs_new(const char *noun);
void long_jobs_cancel(LongJobs *jobs);
void long_jobs_free(LongJobs *jobs);

// Takes over the job. Unless the request has a fault, starts it and answers with its `id`.
void long_job_begin(ApiRequest *request, LongJobs *jobs, LongJob *job);

// Has `answer` deal with the one that the request's path names, if that is still here.
void long_job_visit(ApiRequest *request, LongJobs *jobs,
                    void (*answer)(ApiRequest *request, LongJob *job));

// The same, after telling it to stop.
void long_job_cancel(ApiRequest *request, LongJobs *jobs,
                     void (*answer)(ApiRequest *request, LongJob *job));

json_t *job_progress_to_json(const LongJob *job, bool done);
