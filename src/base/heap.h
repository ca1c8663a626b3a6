// A binary heap of numbers, the least first, in an array that the caller owns.
#pragma once

#include <stdint.h>

// There must be room for one more than `count`.
static inline void heap_push(int64_t *heap, int count, int64_t key) {
    int place = count;
    for (; place > 0 && heap[(place - 1) / 2] > key; place = (place - 1) / 2) {
        heap[place] = heap[(place - 1) / 2];
    }
    heap[place] = key;
}

// Afterwards it holds one fewer than `count`.
static inline int64_t heap_pop(int64_t *heap, int count) {
    int64_t least = heap[0];
    int64_t key = heap[--count];
    int place = 0;
    for (int child = 1; child < count; child = 2 * place + 1) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (heap[child] >= key) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = key;
    return least;
}
