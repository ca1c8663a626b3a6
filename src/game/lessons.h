// A scenario's lessons, which teach the first side's player as he plays.
#pragma once

#include "base/field.h"

#define SPACE_VERB "order"

enum { MOST_LESSONS = 50 };

typedef struct Lesson {
    const char *title, *say;
    const char *after; // a kind of event, or NULL
    LIST(int) until;   // verbs
    int unit;          // that should be given the order, or NONE
} Lesson;
extern const Record lesson_record;
