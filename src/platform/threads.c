#include "platform/threads.h"

#include <pthread.h>
#include <unistd.h>

int threads_count(int wanted, int tasks) {
    wanted = wanted > 0 ? wanted : (int)sysconf(_SC_NPROCESSORS_ONLN);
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
