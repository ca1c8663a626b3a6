// The values of a rule book, and how to change one in place.
#pragma once

#include "game/rulebook.h"

// One figure; or a whole column of a list, such as a chart or the weapons, since one piece of code
// reads every row of that.
typedef struct Value {
    const char *name; // a path, with * for the row of a column
    Strings paths;
    const Field *field;
} Value;
typedef LIST(Value) ValueList;

ValueList values_of(const Rulebook *book, Arena *arena);

typedef enum Direction { DOWN = -1, UP = 1 } Direction;

// What a change replaced.
typedef struct Replaced {
    void *item, *was;
    size_t size;
} Replaced;
typedef LIST(Replaced) Change;

// Takes it a long way, as far as the rule set's own checks allow. `change` starts empty, and stays
// so if the value cannot go that way.
void value_change(const Value *value, Direction direction, const Rulebook *book, Change *change,
                  Arena *arena);
void change_undo(Change *change);
