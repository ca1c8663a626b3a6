// Keeps out requests that another site has had a browser send.
#pragma once

#include "base/words.h"

// The names and addresses that this machine answers to: loopback's, and on a network its own. The
// last is the best for others to use.
Strings guard_own_names(bool is_on_lan, Arena *arena);

// Each is a header's value, or NULL.
typedef struct SourceHeaders {
    const char *host, *origin, *fetch_site, *fetch_destination;
} SourceHeaders;

// Why it is refused, or NULL.
const char *guard_refusal(Strings own_names, const char *method, SourceHeaders from);
