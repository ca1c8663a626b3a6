// Measures that are read from fields of the state. Private to measures.c and measure_list.c.
#pragma once

#include "skirmish/measures.h"

typedef enum Scale { SCALE_EQUALS, SCALE_IS_SET, SCALE_UP_TO } Scale;

struct FieldMeasure {
    const Field *field;
    size_t offset, stride; // of the first piece's or side's in the state, and to the next
    Scale scale;
    int figure; // that it equals, or that counts as FULL
};

static inline int field_measure_read(const FieldMeasure *measure, const State *state, int whose) {
    const void *item = state_part(state, measure->offset + (size_t)whose * measure->stride);
    int number = measure->field->size == sizeof(bool) ? *(const bool *)item : *(const int *)item;
    switch (measure->scale) {
    case SCALE_EQUALS:
        return number == measure->figure ? FULL : 0;
    case SCALE_IS_SET:
        return number != NONE ? FULL : 0;
    default:
        return number == 0
                   ? 0
                   : clamp_int(number, -measure->figure, measure->figure) * FULL / measure->figure;
    }
}
