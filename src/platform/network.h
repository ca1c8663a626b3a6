// This machine on the network.
#pragma once

#include "base/words.h"

// NULL if it has none.
const char *network_host_name(Arena *arena);

// Its IPv4 addresses, apart from loopback's. The first is likeliest to be on the real network.
Strings network_addresses(Arena *arena);

typedef struct Listener {
    intptr_t socket;
    const char *failure; // NULL if it listens
} Listener;

// On loopback alone, or on every address. With port 0 the system picks one.
Listener network_listen(bool everywhere, int port);
