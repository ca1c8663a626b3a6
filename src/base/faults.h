// What went wrong, and where. Functions that can fail add to a Faults and return false or NULL.
#pragma once

#include "base/text.h"

// A place in a file. With no line, `file` alone is named; it may be an argument, such as "--set".
typedef struct Origin {
    const char *file;
    int line, column;
} Origin;

typedef struct Fault {
    Origin origin;
    const char *message;
    bool warning;
} Fault;

// A zeroed Faults is empty and ready for use.
typedef struct Faults {
    Arena arena;
    LIST(Fault) list;
    int errors;  // counts those past MOST_FAULTS too
    bool system; // the input was not to blame for one of them: a full disk, say
} Faults;

enum { MOST_FAULTS = 200 };

// Each returns false, so that a caller can `return fault(...)`.
bool fault(Faults *faults, const char *format, ...) PRINTF_LIKE(2);
bool fault_at(Faults *faults, Origin origin, const char *format, ...) PRINTF_LIKE(3);
bool warning_at(Faults *faults, Origin origin, const char *format, ...) PRINTF_LIKE(3);
bool fault_of_system(Faults *faults, const char *file, const char *format, ...) PRINTF_LIKE(3);
bool fault_vadd(Faults *faults, Origin origin, bool warning, const char *format, va_list arguments)
    VPRINTF_LIKE(4);

// Puts each file's faults in reading order.
void faults_sort(Faults *faults);

// One line each, as "file:line:column: message".
void faults_write(const Faults *faults, Text *out);

void faults_free(Faults *faults);
