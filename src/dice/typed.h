// Dice that a person threw and typed in.
#pragma once

#include "base/faults.h"
#include "dice/dice.h"

// Dice that are counted may be given as how many of them count: "3 hits".
#define COUNTED_DICE "hits"

// What is typed in place of the faces of a die and of the one that it is to beat.
#define VERDICT_HIT "hit"
#define VERDICT_MISS "miss"

// Reads the answer to one throw: a face for each die, or for several dice their total. On failure
// `why` gains the cause.
bool typed_read_throw(const Throw *asked, const char *answer, Faces *faces, Text *why);

// Adds an answer that would be accepted. It differs from one occasion to the next, or a program
// that always gave it could never break a tie.
void typed_example(const Throw *asked, uint64_t occasion, Text *out);

// Runs `body` on a list of faces such as "46,40,7", one for each die in the order thrown. Too few,
// too many or an impossible face is a fault that names the throw; `body` may then be cut short.
bool typed_run(Dice *dice, const char *faces, void (*body)(Dice *dice, void *context),
               void *context, Faults *faults);
