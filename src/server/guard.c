#include "server/guard.h"

#include "platform/network.h"

#include <string.h>
#include <strings.h>

Strings guard_own_names(bool is_on_lan, Arena *arena) {
    Strings names = {0};
    LIST_ADD(arena, names, "localhost");
    const char *name = is_on_lan ? network_host_name(arena) : NULL;
    if (name) {
        LIST_ADD(arena, names, name);
        LIST_ADD(arena, names, arena_format(arena, "%s.local", name));
    }
    LIST_ADD(arena, names, "127.0.0.1");
    Strings addresses = is_on_lan ? network_addresses(arena) : (Strings){0};
    for (int i = addresses.count - 1; i >= 0; i--) {
        LIST_ADD(arena, names, addresses.at[i]);
    }
    return names;
}

// Any port will do, since a tunnel may change it.
static bool is_own_host(Strings own_names, const char *host) {
    size_t length = strcspn(host, ":");
    const char *port = host + length + (host[length] == ':');
    EACH (name, own_names) {
        if (strlen(*name) == length && strncasecmp(*name, host, length) == 0) {
            return strspn(port, "0123456789") == strlen(port);
        }
    }
    return false;
}

const char *guard_refusal(Strings own_names, const char *method, SourceHeaders from) {
    static const char SCHEME[] = "http://";
    if (!from.host || !is_own_host(own_names, from.host)) {
        return "this server does not answer to that host name";
    }
    bool has_foreign_origin =
        from.origin && (strncmp(from.origin, SCHEME, strlen(SCHEME)) != 0 ||
                        strcasecmp(from.origin + strlen(SCHEME), from.host) != 0);
    bool is_from_elsewhere = from.fetch_site && strcmp(from.fetch_site, "same-origin") != 0 &&
                             strcmp(from.fetch_site, "none") != 0;
    bool follows_a_link = strcmp(method, "GET") == 0 && from.fetch_destination &&
                          strcmp(from.fetch_destination, "document") == 0;
    return has_foreign_origin || (is_from_elsewhere && !follows_a_link)
               ? "requests from other sites are refused"
               : NULL;
}
