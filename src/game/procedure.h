// A procedure is a small pure function of a rule set: an input struct in, a result struct out.
// The game, `resolve`, `odds` and the players all call the same one.
#pragma once

#include "base/faults.h"
#include "base/field.h"
#include "dice/dice.h"

typedef struct Procedure {
    const char *name; // "popup.fire"
    const char *help;
    const char *example;          // inputs that it accepts: "men=5 cover"
    const Record *input, *result; // free of pointers; `input` is NULL if there is none
    void (*run)(const void *values, Dice *dice, const void *input, void *result);

    // Optional. Says what is wrong with an input whose fields are each in range, or returns NULL.
    const char *(*vet)(const void *values, const void *input);
} Procedure;

// These define run_FUNCTION, which fits `Result function(const Values *, Dice *, const Input *)`,
// or the same with no input, to Procedure.run.
// NOLINTBEGIN(bugprone-macro-parentheses): `Result` is a type
#define ADAPT_PROCEDURE(function, Result)                                                         \
    static void run_##function(const void *values, Dice *dice, const void *input, void *result) { \
        *(Result *)result = function(values, dice, input);                                        \
    }
#define ADAPT_PROCEDURE_WITHOUT_INPUT(function, Result)                                           \
    static void run_##function(const void *values, Dice *dice, const void *input, void *result) { \
        (void)input;                                                                              \
        *(Result *)result = function(values, dice);                                               \
    }
// NOLINTEND(bugprone-macro-parentheses)

// Reads words such as "men=5" and "cover" into a new input. Returns NULL after a fault.
void *procedure_read_input(const Procedure *procedure, const char *const *words, int count,
                           const void *values, const Catalog *catalog, Arena *arena,
                           Faults *faults);

typedef struct ProcedureCall {
    const Procedure *procedure;
    const void *values, *input;
    void *result;
} ProcedureCall;

// Runs a ProcedureCall, in the form that typed_run takes.
void procedure_call(Dice *dice, void *call);
