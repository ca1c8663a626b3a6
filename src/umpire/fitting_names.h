// At a real table, a list offers only the names that can apply.
#pragma once

#include "umpire/entries.h"

// For each name in a field's space: whether the rules would take it in this entry, to which the
// trial comes. A piece that the view does not show is left out, unless the question names it. NULL
// if the field takes no names, or any.
const bool *names_that_fit(const Trial *trial, const Entry *entry, const Field *field,
                           const View *view, Arena *arena);
