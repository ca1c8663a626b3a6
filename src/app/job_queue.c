#include "app/job_queue.h"

static bool start(Host *host, Job job) {
    JobQueue *queue = (JobQueue *)host;
    bool has_room = queue->jobs.count < MOST_JOBS;
    if (has_room) {
        queue->jobs.at[queue->jobs.count++] = job;
    }
    return has_room;
}

void job_queue_init(JobQueue *queue) {
    *queue = (JobQueue){{start}};
}

bool job_queue_advance(JobQueue *queue, Slice slice) {
    while (queue->jobs.count > 0) {
        queue->turn = (queue->turn + 1) % queue->jobs.count;
        Job *job = &queue->jobs.at[queue->turn];
        if (job->advance(job->subject, slice)) {
            *job = queue->jobs.at[--queue->jobs.count];
        }
        if (slice_is_over(slice)) {
            break;
        }
    }
    return queue->jobs.count == 0;
}
