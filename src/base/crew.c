#include "base/crew.h"

#include <pthread.h>
#include <unistd.h>

int crew_size(int threads, int tasks) {
    int wanted = threads > 0 ? threads : (int)sysconf(_SC_NPROCESSORS_ONLN);
    return clamp_int(wanted, 1, clamp_int(tasks, 1, MOST_THREADS));
}

void crew_run(void *(*work)(void *hand), void *hands, size_t size, int count) {
    pthread_t threads[MOST_THREADS];
    int started = 1;
    while (started < count && pthread_create(&threads[started], NULL, work,
                                             (char *)hands + (size_t)started * size) == 0) {
        started++;
    }
    work(hands);
    for (int i = 1; i < started; i++) {
        pthread_join(threads[i], NULL);
    }
}
