#include "server/guard.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

Strings guard_own_names(bool is_on_lan, Arena *arena) {
    Strings names = {0};
    char name[256] = "";
    LIST_ADD(arena, names, "localhost");
    if (is_on_lan && gethostname(name, sizeof name - 1) == 0) {
        LIST_ADD(arena, names, arena_string(arena, name));
        LIST_ADD(arena, names, arena_format(arena, "%s.local", name));
    }
    LIST_ADD(arena, names, "127.0.0.1");
    struct ifaddrs *interfaces = NULL;
    if (!is_on_lan || getifaddrs(&interfaces) != 0) {
        return names;
    }
    // The first to be listed is likeliest to be the real network, and not a container's bridge.
    const char *best = NULL;
    for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
            !(each->ifa_flags & IFF_LOOPBACK) &&
            inet_ntop(AF_INET, &((const struct sockaddr_in *)each->ifa_addr)->sin_addr, name,
                      sizeof name)) {
            LIST_ADD(arena, names, arena_string(arena, name));
            best = best ? best : names.at[names.count - 1];
        }
    }
    freeifaddrs(interfaces);
    if (best) {
        LIST_ADD(arena, names, best);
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
