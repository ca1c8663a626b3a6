#include "platform/system.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

CommandLine system_start(int count, char **words) {
    return (CommandLine){count, words};
}

int system_cores(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

int64_t system_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec;
}

Spelling system_date(void) {
    Spelling date;
    time_t now = time(NULL);
    struct tm local;
    strftime(date.text, sizeof date.text, "%Y-%m-%d", localtime_r(&now, &local));
    return date;
}

bool system_random(void *bytes, size_t size) {
    return getentropy(bytes, size) == 0;
}

bool system_open_in_browser(const char *address) {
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
    int failure = posix_spawnp(&child, "xdg-open", &files, &attributes,
                               (char *[]){"xdg-open", (char *)address, NULL}, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return !failure;
}
