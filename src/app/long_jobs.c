#include "app/long_jobs.h"

#include "app/app.h"

#include <stdlib.h>

enum { KEPT = 4 };

struct LongJobs {
    const char *noun;
    Mutex lock;
    LongJob *latest[KEPT]; // by number, so that a new one takes the place of the oldest
    int begun;
};

LongJobs *long_jobs_new(const char *noun) {
    LongJobs *jobs = memory_zeroed(1, sizeof *jobs);
    jobs->noun = noun;
    mutex_init(&jobs->lock);
    return jobs;
}

static void release(LongJob *job) {
    if (job && --job->owners == 0) {
        job->clear(job);
        free(job);
    }
}

void long_jobs_cancel(LongJobs *jobs) {
    mutex_lock(&jobs->lock);
    for (int i = 0; i < min_int(jobs->begun, KEPT); i++) {
        jobs->latest[(jobs->begun - i) % KEPT]->monitor.cancelled = true;
    }
    mutex_unlock(&jobs->lock);
}

void long_jobs_free(LongJobs *jobs) {
    for (int i = 0; i < KEPT; i++) {
        release(jobs->latest[i]);
    }
    mutex_destroy(&jobs->lock);
    free(jobs);
}

static bool advance(void *subject, Slice slice) {
    LongJob *job = subject;
    if (!job->advance(job, slice)) {
        return false;
    }
    job->done = true;
    release(job);
    return true;
}

static json_t *job_id_to_json(const LongJob *job) {
    return JSON_OBJECT({"id", json_integer(job->number)});
}

void long_job_begin(ApiRequest *request, LongJobs *jobs, LongJob *job) {
    Host *host = request->app->host;
    job->owners = 2;
    if (request->faults.errors == 0 && !host->start(host, (Job){advance, job})) {
        fault_of_system(&request->faults, NULL, "too much is running to begin a %s", jobs->noun);
    }
    if (request->faults.errors > 0) {
        job->clear(job);
        free(job);
        return;
    }
    mutex_lock(&jobs->lock);
    job->number = ++jobs->begun;
    LongJob *oldest = jobs->latest[job->number % KEPT];
    jobs->latest[job->number % KEPT] = job;
    answer_json(request, job_id_to_json(job));
    mutex_unlock(&jobs->lock);
    if (oldest) {
        oldest->monitor.cancelled = true;
        release(oldest);
    }
}

void long_job_visit(ApiRequest *request, LongJobs *jobs,
                    void (*answer)(ApiRequest *request, LongJob *job)) {
    int number = 0;
    mutex_lock(&jobs->lock);
    LongJob *job =
        parse_int(request->subject, &number) && number > 0 ? jobs->latest[number % KEPT] : NULL;
    if (job && job->number == number) {
        answer(request, job);
    } else {
        answer_error(request, HTTP_NOT_FOUND, "that %s is no longer here; run it again",
                     jobs->noun);
    }
    mutex_unlock(&jobs->lock);
}

static void cancel(ApiRequest *request, LongJob *job) {
    (void)request;
    job->monitor.cancelled = true;
}

void long_job_cancel(ApiRequest *request, LongJobs *jobs,
                     void (*answer)(ApiRequest *request, LongJob *job)) {
    long_job_visit(request, jobs, cancel);
    if (request->status == 0) {
        long_job_visit(request, jobs, answer);
    }
}

json_t *job_progress_to_json(const LongJob *job, bool done) {
    return JSON_OBJECT({"done", json_boolean(done)},
                       {"cancelled", json_boolean(job->monitor.cancelled)},
                       {"stage", string_to_json(job->monitor.stage)},
                       {"share", json_real(monitor_share(&job->monitor))});
}
