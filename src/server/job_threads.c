#include "server/job_threads.h"

#include "base/hash.h"
#include "server/assets.h"

#include <stdlib.h>
#include <time.h>

// The games are spread over these, so that a change wakes few streams but its own game's.
enum { CHANGE_SIGNALS = 256 };

struct JobThreads {
    Host host;
    pthread_mutex_t lock;
    pthread_cond_t job_finished, changed[CHANGE_SIGNALS];
    int jobs;
    bool ends_waits;
};

typedef struct JobThread {
    JobThreads *threads;
    Job job;
} JobThread;

static void *run_job(void *context) {
    JobThread own = *(JobThread *)context;
    free(context);
    while (!own.job.advance(own.job.subject, (Slice){0})) {
    }
    pthread_mutex_lock(&own.threads->lock);
    own.threads->jobs--;
    pthread_cond_signal(&own.threads->job_finished);
    pthread_mutex_unlock(&own.threads->lock);
    return NULL;
}

static bool start(Host *host, Job job) {
    JobThreads *threads = (JobThreads *)host;
    JobThread *context = memory_zeroed(1, sizeof *context);
    *context = (JobThread){threads, job};
    pthread_t thread;
    pthread_mutex_lock(&threads->lock);
    bool is_started = pthread_create(&thread, NULL, run_job, context) == 0;
    threads->jobs += is_started;
    pthread_mutex_unlock(&threads->lock);
    if (is_started) {
        pthread_detach(thread);
    } else {
        free(context);
    }
    return is_started;
}

static pthread_cond_t *signal_for(JobThreads *threads, const OpenGame *open_game) {
    return &threads->changed[hash_number(0, (uintptr_t)open_game) % CHANGE_SIGNALS];
}

static void announce(Host *host, const OpenGame *open_game) {
    JobThreads *threads = (JobThreads *)host;
    pthread_mutex_lock(&threads->lock);
    pthread_cond_broadcast(signal_for(threads, open_game));
    pthread_mutex_unlock(&threads->lock);
}

JobThreads *job_threads_new(void) {
    JobThreads *threads = memory_zeroed(1, sizeof *threads);
    threads->host = (Host){start, announce, web_assets};
    pthread_mutex_init(&threads->lock, NULL);
    pthread_cond_init(&threads->job_finished, NULL);
    for (int i = 0; i < CHANGE_SIGNALS; i++) {
        pthread_cond_init(&threads->changed[i], NULL);
    }
    return threads;
}

Host *job_threads_host(JobThreads *threads) {
    return &threads->host;
}

bool job_threads_await_change(JobThreads *threads, const OpenGame *open_game, Audience viewers,
                              uint64_t version, int seconds) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += seconds;
    pthread_mutex_lock(&threads->lock);
    while (!threads->ends_waits && !open_game->closing && open_game->versions[viewers] == version &&
           pthread_cond_timedwait(signal_for(threads, open_game), &threads->lock, &until) == 0) {
    }
    bool is_open = !threads->ends_waits && !open_game->closing;
    pthread_mutex_unlock(&threads->lock);
    return is_open;
}

void job_threads_end_waits(JobThreads *threads) {
    pthread_mutex_lock(&threads->lock);
    threads->ends_waits = true;
    for (int i = 0; i < CHANGE_SIGNALS; i++) {
        pthread_cond_broadcast(&threads->changed[i]);
    }
    pthread_mutex_unlock(&threads->lock);
}

void job_threads_free(JobThreads *threads) {
    pthread_mutex_lock(&threads->lock);
    while (threads->jobs > 0) {
        pthread_cond_wait(&threads->job_finished, &threads->lock);
    }
    pthread_mutex_unlock(&threads->lock);
    for (int i = 0; i < CHANGE_SIGNALS; i++) {
        pthread_cond_destroy(&threads->changed[i]);
    }
    pthread_cond_destroy(&threads->job_finished);
    pthread_mutex_destroy(&threads->lock);
    free(threads);
}
