// The reports of playtests, sweeps and searches for balance. Each is a file of JSON in the games
// folder, which names its scenario.
#pragma once

#include "app/request.h"

// Where a job will keep its report, which it does long after its request has gone.
typedef struct Shelf {
    const char *folder;
    const char *scenario; // the name by which it was asked for
    bool is_of_text;      // which was sent with the request, as the editor's is
    const char *report;   // the file's name, once it is kept
    const char *failure;  // why there is none, or NULL
} Shelf;

Shelf shelf_for(const ApiRequest *request, Arena *arena);

// The name by which the front end finds that scenario again.
const char *shelf_source(const Shelf *shelf);

// Releases the findings, which may be NULL. `page` is a playtest's full report, or NULL.
void shelf_keep(Shelf *shelf, json_t *findings, const char *page, Arena *arena);

// Notes the first fault, or the failure of a user's rules, in place of a report. Returns whether
// there was one.
bool shelf_note_failure(Shelf *shelf, const Faults *faults, Arena *arena);

void reports_delete_of(ApiRequest *request, const char *scenario);
