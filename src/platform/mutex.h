// A fair lock: a thread that lets go cannot take it again ahead of one that is waiting. Where there
// are no threads, it does nothing.
#pragma once

#include <pthread.h>

typedef struct Mutex {
    pthread_mutex_t queue, held;
} Mutex;

void mutex_init(Mutex *mutex);
void mutex_destroy(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);
