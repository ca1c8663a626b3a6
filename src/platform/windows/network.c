#include "platform/network.h"

#include "platform/windows/win32.h"

#include <iphlpapi.h>
#include <ws2tcpip.h>

static bool start_sockets(void) {
    WSADATA version;
    return WSAStartup(MAKEWORD(2, 2), &version) == 0;
}

const char *network_host_name(Arena *arena) {
    char name[256] = "";
    return start_sockets() && gethostname(name, sizeof name - 1) == 0 ? arena_string(arena, name)
                                                                      : NULL;
}

static void add_addresses(Strings *addresses, const IP_ADAPTER_ADDRESSES *adapter, Arena *arena) {
    for (const IP_ADAPTER_UNICAST_ADDRESS *each = adapter->FirstUnicastAddress; each;
         each = each->Next) {
        char address[INET_ADDRSTRLEN];
        if (inet_ntop(AF_INET, &((struct sockaddr_in *)each->Address.lpSockaddr)->sin_addr, address,
                      sizeof address)) {
            LIST_ADD(arena, *addresses, arena_string(arena, address));
        }
    }
}

// An adapter with a gateway comes first, since a virtual machine's has none.
Strings network_addresses(Arena *arena) {
    Strings addresses = {0};
    ULONG size = 0;
    GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, NULL, NULL, &size);
    IP_ADAPTER_ADDRESSES *adapters = arena_zeroed(arena, size + 1, 1);
    if (GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, NULL, adapters, &size) !=
        NO_ERROR) {
        return addresses;
    }
    for (int with_gateway = 1; with_gateway >= 0; with_gateway--) {
        for (const IP_ADAPTER_ADDRESSES *each = adapters; each; each = each->Next) {
            if (each->OperStatus == IfOperStatusUp && each->IfType != IF_TYPE_SOFTWARE_LOOPBACK &&
                (each->FirstGatewayAddress != NULL) == with_gateway) {
                add_addresses(&addresses, each, arena);
            }
        }
    }
    return addresses;
}

Listener network_listen(bool everywhere, int port) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    address.sin_addr.s_addr = htonl(everywhere ? INADDR_ANY : INADDR_LOOPBACK);
    SOCKET listener = start_sockets() ? socket(AF_INET, SOCK_STREAM, 0) : INVALID_SOCKET;
    // Otherwise another program could bind the same port, and take our requests.
    if (listener != INVALID_SOCKET &&
        setsockopt(listener, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, (char *)&(BOOL){true},
                   sizeof(BOOL)) == 0 &&
        bind(listener, (struct sockaddr *)&address, sizeof address) == 0 &&
        listen(listener, SOMAXCONN) == 0) {
        return (Listener){(intptr_t)listener};
    }
    int error = WSAGetLastError();
    closesocket(listener);
    return (Listener){.failure = error == WSAEADDRINUSE ? "Address already in use"
                                 : error == WSAEACCES   ? "Permission denied"
                                                        : "The network cannot be used"};
}
