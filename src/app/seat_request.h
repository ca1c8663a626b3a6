// A seat's request, with its game locked: who is looking, and what he may do.
#pragma once

#include "app/routes.h"
#include "umpire/entries.h"

typedef struct SeatRequest {
    ApiRequest *request;
    OpenGame *open_game;
    Role role;
    int side;           // that he speaks for, or NONE
    const char *player; // if he has only his own units of it; or NULL
} SeatRequest;

// Locks the seat's game, calls `work`, and unlocks it.
void with_seat(ApiRequest *request, void (*work)(SeatRequest *seat));
void with_seat_to_change(ApiRequest *request, void (*work)(SeatRequest *seat));

// A campaign's battle, if there is one, unless the query has `campaign`.
Umpire *seat_umpire(const SeatRequest *seat);

// Once that game is over, he sees everything.
Audience seat_viewers(const SeatRequest *seat);

// The same for the campaign, whose secrets outlast its battles.
Audience seat_outermost_viewers(const SeatRequest *seat);

// Whom a page to print is for: as `?for=` says; or else himself, or for the umpire, the players.
// NONE after a refusal.
Audience seat_readers(const SeatRequest *seat);

Speaker seat_speaker(const SeatRequest *seat);

// The `answers` that he has filled in on a sheet.
Proposals seat_proposals(const SeatRequest *seat);

// Whether the next command or answer is his to give.
bool seat_may_answer(const SeatRequest *seat);

// A player may be his own umpire, but not his opponent's.
bool seat_may_override(const SeatRequest *seat);

// A save holds every secret, so he may have it only if none is kept from him by another person.
bool seat_may_download(const SeatRequest *seat);

// Whether the people at this seat keep secrets from each other.
bool seat_needs_curtain(const SeatRequest *seat);
