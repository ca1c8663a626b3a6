#include "cli/command.h"
#include "cli/screen.h"
#include "platform/system.h"
#include "platform/terminal.h"
#include "server/server.h"

#include <stdio.h>
#include <string.h>

static const Option port_option = {"port", "N", "listen on this port; 0 for any (8420 by default)"};
static const Option folder_option = {"dir", "DIR", "keep games and scenarios in this folder"};
static const Option lan_option = {"lan", NULL, "let others on your network join, each by a link"};
static const Option open_option = {"open", NULL, "open the home page in your browser"};

// The page takes its units from there, and remembers them.
static const char *home_address(Call *call, const Server *server) {
    const char *home = server_home(server);
    return option_is_given(call, &units_option)
               ? arena_format(&call->arena, "%s%cunits=%s", home, strchr(home, '?') ? '&' : '?',
                              call->units == IN_CENTIMETRES ? "cm" : "in")
               : home;
}

static void run(Call *call) {
    ServerPlan plan = {option_text(call, &folder_option),
                       option_int(call, &port_option, 0, UINT16_MAX, NONE),
                       option_is_given(call, &lan_option)};
    terminal_hold_stops(true);
    Server *server = call->faults.errors == 0 ? server_start(plan, &call->faults) : NULL;
    if (server) {
        const char *home = home_address(call, server);
        if (call->wants_json) {
            screen_print_json(json_pack("{ss so}", "address", home, "dir",
                                        string_to_json(server_folder(server))));
        } else {
            printf("%s\nGames are kept in %s, step by step. Ctrl-C stops the server.\n", home,
                   server_folder(server));
        }
        fflush(stdout);
        if (option_is_given(call, &open_option) && !system_open_in_browser(home)) {
            fputs("No browser could be started. Open that address in one.\n", stderr);
        }
        terminal_wait_for_stop();
        server_stop(server);
    }
    terminal_hold_stops(false);
}

const Command serve_command = {
    .name = "serve",
    .usage = "",
    .summary = "Play, playtest and write scenarios in a browser",
    .details = "Its first line of output is the address to open. It needs no internet, and without "
               "--lan only this machine can reach it.",
    .example = "serve --open",
    .options =
        (const Option *const[]){&port_option, &folder_option, &lan_option, &open_option, NULL},
    .run = run,
};
