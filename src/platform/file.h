// Reading and writing files. Every file that the program makes is made by output_open: whole or not
// at all, and never over a file that the same run reads.
#pragma once

#include "base/faults.h"

#include <stdio.h>

// Between these, this thread's files are one run: no output may be an input or another output, and
// a signal that ends the program leaves no unfinished file behind.
void files_begin_run(void);
void files_end_run(void);

// NULL after a fault.
FILE *input_open(const char *path, Faults *faults);

// False for anything but a plain file that can be read.
bool file_begins_with(const char *path, const char *bytes, size_t size);

// Adds a file's bytes. One that is larger than `largest` is a fault.
bool file_read(const char *path, size_t largest, Text *out, Faults *faults);

typedef enum OutputMode {
    OUTPUT_REPLACE, // an old file keeps its permissions, and a link goes on leading to it
    OUTPUT_NEW,
    OUTPUT_NEW_PRIVATE, // for its owner's eyes only
} OutputMode;

typedef struct Output Output;

// NULL after a fault, so open it before a long run. A pipe or a device is written as the bytes
// come.
Output *output_open(const char *path, OutputMode mode, Faults *faults);

// A failure is reported at the close.
void output_write(Output *output, const char *bytes, size_t size);

// Puts the file in its place, once it is all on the disk. Each frees the output, and accepts NULL.
bool output_close(Output *output, Faults *faults);
void output_abandon(Output *output);

// Opens, writes and closes.
bool file_write_as(const char *path, OutputMode mode, const char *bytes, size_t size,
                   Faults *faults);

static inline bool file_write(const char *path, const char *bytes, size_t size, Faults *faults) {
    return file_write_as(path, OUTPUT_REPLACE, bytes, size, faults);
}

bool file_delete(const char *path, Faults *faults);
