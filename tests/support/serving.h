// A game on a server that has no sockets: requests go straight to its routes.
#pragma once

#include "app/job_queue.h"
#include "app/routes.h"
#include "support/testing.h"

typedef struct Served {
    Arena arena;
    JobQueue jobs;
    Slice slice; // for all its work; with no end, unless a test sets it
    App *app;
    OpenGame *open_game;
    const char *player; // if it is set, ROLE_FIRST_SIDE means this player's own seat
    int slices;         // that the last request took
    int status;         // of the last request
} Served;

// Takes over the game.
Served *serve_game(Umpire *umpire);

// Stops the server, and starts another on the same folder.
void serve_again(Served *served);
void stop_serving(Served *served);

// Answers last until the server stops. A route may have one parameter: "past?step=3".
const char *host_gets(Served *served, const char *route);
const char *seat_gets(Served *served, Role role, const char *route);

// Releases the body. The computer makes no moves but its quick ones until it is waited for.
const char *host_posts(Served *served, const char *route, json_t *body);
const char *host_deletes(Served *served, const char *route);
const char *route_of_seat(Served *served, Role role, const char *route);
const char *seat_posts(Served *served, Role role, const char *command);

// Finishes every job, and returns how many slices that took.
int wait_for_the_computer(Served *served);

// Sends a command with the moment of the seat's present view, and waits for the computer's moves.
const char *seat_sends(Served *served, Role role, const char *command);

// The same for a command that must be accepted, and for one that must not: its error.
const char *seat_says(Served *served, Role role, const char *command);
const char *seat_is_refused(Served *served, Role role, const char *command);

// One member of the seat's view, with the whole log.
const char *seat_sees(Served *served, Role role, const char *key);

// One member of an answer, as a string or else as JSON; "" if it is not there.
const char *member_of(Served *served, const char *answer, const char *key);
