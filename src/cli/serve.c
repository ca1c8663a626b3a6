#include "cli/command.h"
#include "cli/screen.h"
#include "server/server.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <unistd.h>

extern char **environ;

static const Option port_option = {"port", "N", "listen on this port; 0 for any (8420 by default)"};
static const Option folder_option = {"dir", "DIR", "keep games and scenarios in this folder"};
static const Option lan_option = {"lan", NULL, "let others on your network join, each by a link"};
static const Option open_option = {"open", NULL, "open the home page in your browser"};

static void open_in_browser(const char *address) {
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    // In a group of its own, so that Ctrl-C here does not close it.
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
    pid_t child;
    if (posix_spawnp(&child, "xdg-open", &files, &attributes,
                     (char *[]){"xdg-open", (char *)address, NULL}, environ) != 0) {
        fputs("No browser could be started. Open that address in one.\n", stderr);
    }
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
}

static void run(Call *call) {
    ServerPlan plan = {option_text(call, &folder_option),
                       option_int(call, &port_option, 0, UINT16_MAX, NONE),
                       option_is_given(call, &lan_option)};
    // Blocked before any thread starts, so that they come here.
    sigset_t stops;
    sigset_t before;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &stops, &before);
    Server *server = call->faults.errors == 0 ? server_start(plan, &call->faults) : NULL;
    if (server) {
        if (call->wants_json) {
            screen_print_json(json_pack("{ss so}", "address", server_home(server), "dir",
                                        string_to_json(server_folder(server))));
        } else {
            printf("%s\nGames are kept in %s, step by step. Ctrl-C stops the server.\n",
                   server_home(server), server_folder(server));
        }
        fflush(stdout);
        if (option_is_given(call, &open_option)) {
            open_in_browser(server_home(server));
        }
        int signal_number;
        sigwait(&stops, &signal_number);
        server_stop(server);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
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
