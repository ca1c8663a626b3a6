// A seat's request, with its room entered: who is looking, and what he may do.
#pragma once

#include "server/routes.h"

typedef struct Visit {
    Exchange *exchange;
    Room *room;
    Role role;
    int side; // that he speaks for, or NONE
} Visit;

// Enters the seat's room, calls `work`, and leaves.
void visit(Exchange *exchange, void (*work)(Visit *visit));
void visit_to_change(Exchange *exchange, void (*work)(Visit *visit));

// A campaign's battle, if there is one, unless the query has `campaign`.
Umpire *visit_umpire(const Visit *visit);

// Once that game is over, he sees everything.
Audience visit_viewers(const Visit *visit);

// Whom a page to print is for: as `?for=` says; or else himself, or for the umpire, the players.
// NONE after a refusal.
Audience visit_readers(const Visit *visit);

Speaker visit_speaker(const Visit *visit);

// Whether the next command or answer is his to give.
bool visit_may_answer(const Visit *visit);

// A player may be his own umpire, but not his opponent's.
bool visit_may_override(const Visit *visit);

// Whether the people at this seat keep secrets from each other.
bool visit_needs_curtain(const Visit *visit);
