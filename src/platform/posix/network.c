#include "platform/network.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>
#include <unistd.h>

const char *network_host_name(Arena *arena) {
    char name[256] = "";
    return gethostname(name, sizeof name - 1) == 0 ? arena_string(arena, name) : NULL;
}

Strings network_addresses(Arena *arena) {
    Strings addresses = {0};
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) {
        return addresses;
    }
    for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next) {
        char address[INET_ADDRSTRLEN];
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
            !(each->ifa_flags & IFF_LOOPBACK) &&
            inet_ntop(AF_INET, &((const struct sockaddr_in *)each->ifa_addr)->sin_addr, address,
                      sizeof address)) {
            LIST_ADD(arena, addresses, arena_string(arena, address));
        }
    }
    freeifaddrs(interfaces);
    return addresses;
}

Listener network_listen(bool everywhere, int port) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    address.sin_addr.s_addr = htonl(everywhere ? INADDR_ANY : INADDR_LOOPBACK);
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    // So that a server that has just stopped does not keep its port from the next.
    if (listener >= 0 &&
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listener, (struct sockaddr *)&address, sizeof address) == 0 &&
        listen(listener, SOMAXCONN) == 0) {
        return (Listener){listener};
    }
    const char *failure = strerror(errno);
    if (listener >= 0) {
        close(listener);
    }
    return (Listener){.failure = failure};
}
