#include "platform/threads.h"

#include "platform/system.h"

#include <pthread.h>

int threads_count(int wanted, int tasks) {
    wanted = wanted > 0 ? wanted : system_cores();
    return clamp_int(wanted, 1, clamp_int(tasks, 1, MOST_THREADS));
}

void threads_run(void *(*work)(void *worker), void *workers, size_t size, int count) {
    pthread_t threads[MOST_THREADS];
    int started = 1;
    while (started < count && pthread_create(&threads[started], NULL, work,
                                             (char *)workers + (size_t)started * size) == 0) {
        started++;
    }
    work(workers);
    for (int i = 1; i < started; i++) {
        pthread_join(threads[i], NULL);
    }
}
