// Which of a scenario's lessons suit the moment. That follows from the game alone, so a player may
// take them in any order, ignore them, or go back.
#pragma once

#include "umpire/umpire.h"

typedef struct DueLesson {
    const Lesson *lesson;
    const Choice *example; // one that would do what it asks, or NULL
} DueLesson;

typedef struct Tuition {
    LIST(DueLesson) due; // the most pressing first
    int learnt;
} Tuition;

// None is due unless the view is the first side's, and has choices. It lasts as the view does.
Tuition umpire_tuition(const Umpire *umpire, View *view);
