#include "platform/mutex.h"

#include <stddef.h>

void mutex_init(Mutex *mutex) {
    pthread_mutex_init(&mutex->queue, NULL);
    pthread_mutex_init(&mutex->held, NULL);
}

void mutex_destroy(Mutex *mutex) {
    pthread_mutex_destroy(&mutex->queue);
    pthread_mutex_destroy(&mutex->held);
}

void mutex_lock(Mutex *mutex) {
    pthread_mutex_lock(&mutex->queue);
    pthread_mutex_lock(&mutex->held);
    pthread_mutex_unlock(&mutex->queue);
}

void mutex_unlock(Mutex *mutex) {
    pthread_mutex_unlock(&mutex->held);
}
