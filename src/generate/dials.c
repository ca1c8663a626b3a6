#include "generate/dials.h"

#include "base/bind.h"

#include <stdlib.h>

enum { LARGEST = 100000 };

static const Field dial_fields[] = {
    FIELD(Dial, worst, AS_INT(-LARGEST, LARGEST)),
    FIELD(Dial, best, AS_INT(-LARGEST, LARGEST)),
    FIELD(Dial, step, AS_INT(1, LARGEST), .fallback = "1"),
    FIELD(Dial, start, AS_INT(-LARGEST, LARGEST)),
};

static int last_notch(const Dial *dial) {
    return abs(dial->best - dial->worst) / dial->step;
}

int dial_value(const Dial *dial) {
    return dial->worst + (dial->best < dial->worst ? -1 : 1) * dial->notch * dial->step;
}

static void begin_turning(Dials *dials, int index) {
    dials->turning = index;
    dials->too_low = dials->too_high = dials->nearest = NONE;
    dials->stride = 1;
}

bool dials_read(Dials *dials, const Node *map, Arena *arena, Faults *faults) {
    dials->all.count = 0;
    begin_turning(dials, 0);
    for (int i = 0; i < map->children.count; i++) {
        const Node *node = map->children.at[i];
        if (i == MOST_DIALS || !node->key) {
            return fault_at(faults, node->origin, "expected at most %d dials, each under its name",
                            MOST_DIALS);
        }
        Dial dial = {0};
        Binder binder = {arena, &(Catalog){0}, faults};
        if (!bind_record(&binder, RECORD_OF(Dial, dial_fields), node, &dial, "")) {
            return false;
        }
        if (dial.start < min_int(dial.worst, dial.best) ||
            dial.start > max_int(dial.worst, dial.best)) {
            return fault_at(faults, node->origin,
                            "a dial must start between its worst and its best");
        }
        dial.name = node->key;
        dial.notch = abs(dial.start - dial.worst) / dial.step;
        dials->all.at[dials->all.count++] = dial;
    }
    return true;
}

// The same notch again if this dial has no more to offer.
static int next_notch(Dials *dials, const Dial *dial, int miss) {
    *(miss < 0 ? &dials->too_low : &dials->too_high) = dial->notch;
    if (dials->too_low == NONE || dials->too_high == NONE) {
        int stride = miss < 0 ? dials->stride : -dials->stride;
        dials->stride *= 2;
        return clamp_int(dial->notch + stride, 0, last_notch(dial));
    }
    return dials->too_high - dials->too_low > 1 ? (dials->too_low + dials->too_high) / 2
                                                : dial->notch;
}

bool dials_turn(Dials *dials, int miss) {
    while (dials->turning < dials->all.count) {
        Dial *dial = &dials->all.at[dials->turning];
        if (dials->nearest == NONE || abs(miss) < abs(dials->nearest_miss)) {
            dials->nearest = dial->notch;
            dials->nearest_miss = miss;
        }
        int next = next_notch(dials, dial, miss);
        if (next != dial->notch) {
            dial->notch = next;
            return true;
        }
        dial->notch = dials->nearest;
        miss = dials->nearest_miss;
        begin_turning(dials, dials->turning + 1);
    }
    return false;
}
