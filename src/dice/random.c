#include "dice/random.h"

#include <Random123/philox.h>

static philox4x32_ctr_t block(uint64_t seed, philox4x32_ctr_t counter) {
    philox4x32_key_t key = {{(uint32_t)seed, (uint32_t)(seed >> 32)}};
    return philox4x32(counter, key);
}

// Multiplies and keeps the high word, passing over the few values that would favour a face.
uint32_t random_at(uint64_t seed, Purpose purpose, uint32_t stream, uint32_t count,
                   uint32_t bound) {
    assert(bound > 0);
    for (uint32_t attempt = 0;; attempt++) {
        philox4x32_ctr_t counter = {{count, stream, purpose, attempt}};
        uint64_t scaled = (uint64_t)block(seed, counter).v[0] * bound;
        uint32_t remainder = (uint32_t)scaled;
        if (remainder >= bound || remainder >= (0U - bound) % bound) {
            return (uint32_t)(scaled >> 32);
        }
    }
}

uint64_t random_seed_for(uint64_t seed, uint64_t nth) {
    philox4x32_ctr_t counter = {{(uint32_t)nth, (uint32_t)(nth >> 32), FOR_SEED, 0}};
    philox4x32_ctr_t drawn = block(seed, counter);
    return (uint64_t)drawn.v[0] << 32 | drawn.v[1];
}
