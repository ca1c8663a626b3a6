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
    void (*run)(const struct Procedure *self, const void *values, Dice *dice, const void *input,
                void *result);

    // Optional. Says what is wrong with an input whose fields are each in range, or returns NULL.
    const char *(*vet)(const void *values, const void *input);
} Procedure;

// Defines the Procedure `symbol` from `Result function(const Values *, Dice *, const Input *)`. The
// other arguments are its name, help, example, input and result.
#define PROCEDURE(symbol, function, ...) \
    DEFINE_PROCEDURE(symbol, function(values, dice, input), __VA_ARGS__)
#define PROCEDURE_WITHOUT_INPUT(symbol, function, name, help, result) \
    DEFINE_PROCEDURE(symbol, function(values, dice), name, help, NULL, NULL, result)
#define DEFINE_PROCEDURE(symbol, call, ...)                                         \
    static void run_##symbol(const Procedure *self, const void *values, Dice *dice, \
                             const void *input, void *result) {                     \
        (void)self, (void)input;                                                    \
        *(__typeof__(call) *)result = call;                                         \
    }                                                                               \
    const Procedure symbol = {__VA_ARGS__, .run = run_##symbol}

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
