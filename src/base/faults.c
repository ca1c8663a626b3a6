#include "base/faults.h"

#include <string.h>

bool fault_vadd(Faults *faults, Origin origin, bool warning, const char *format,
                va_list arguments) {
    faults->errors += !warning;
    if (faults->list.count < MOST_FAULTS) {
        origin.file = arena_string(&faults->arena, origin.file);
        Fault added = {origin, arena_vformat(&faults->arena, format, arguments), warning};
        LIST_ADD(&faults->arena, faults->list, added);
    }
    return false;
}

bool fault(Faults *faults, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fault_vadd(faults, (Origin){0}, false, format, arguments);
    va_end(arguments);
    return false;
}

bool fault_at(Faults *faults, Origin origin, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fault_vadd(faults, origin, false, format, arguments);
    va_end(arguments);
    return false;
}

bool warning_at(Faults *faults, Origin origin, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fault_vadd(faults, origin, true, format, arguments);
    va_end(arguments);
    return false;
}

bool fault_of_system(Faults *faults, const char *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fault_vadd(faults, (Origin){.file = file}, false, format, arguments);
    va_end(arguments);
    faults->system = true;
    return false;
}

static bool stands_before(Origin a, Origin b) {
    int by_file = strcmp(a.file ? a.file : "", b.file ? b.file : "");
    if (by_file != 0) {
        return by_file < 0;
    }
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

// An insertion sort, because faults at one place must keep their order.
void faults_sort(Faults *faults) {
    Fault *list = faults->list.at;
    for (int i = 1; i < faults->list.count; i++) {
        Fault moved = list[i];
        int to = i;
        for (; to > 0 && stands_before(moved.origin, list[to - 1].origin); to--) {
            list[to] = list[to - 1];
        }
        list[to] = moved;
    }
}

void faults_write(const Faults *faults, Text *out) {
    int errors = 0;
    EACH (each, faults->list) {
        Origin at = each->origin;
        if (at.file && at.line > 0 && at.column > 0) {
            text_add(out, "%s:%d:%d: ", at.file, at.line, at.column);
        } else if (at.file && at.line > 0) {
            text_add(out, "%s:%d: ", at.file, at.line);
        } else if (at.file) {
            text_add(out, "%s: ", at.file);
        }
        text_add(out, "%s%s\n", each->warning ? "warning: " : "", each->message);
        errors += !each->warning;
    }
    if (faults->errors > errors) {
        text_add(out, "and %d more\n", faults->errors - errors);
    }
}

void faults_free(Faults *faults) {
    arena_free(&faults->arena);
    *faults = (Faults){0};
}
