// The browser table's HTTP server. Each connection has a thread, so none can hold up another.
#pragma once

#include "base/faults.h"

enum { USUAL_PORT = 8420 };

typedef struct ServerPlan {
    const char *folder; // NULL for the user's own
    int port;           // 0 for any that is free; NONE for the usual one, or failing that any
    bool is_on_lan;     // and otherwise it listens only on loopback
} ServerPlan;

typedef struct Server Server;

Server *server_start(ServerPlan plan, Faults *faults); // NULL after a fault
void server_stop(Server *server);

// The address of the home page, with the host's token if it needs one.
const char *server_home(const Server *server);
const char *server_folder(const Server *server);
