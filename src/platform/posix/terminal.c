#include "platform/terminal.h"

#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

bool terminal_is(FILE *stream) {
    return isatty(fileno(stream));
}

TerminalSize terminal_size(void) {
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return (TerminalSize){size.ws_col, size.ws_row};
}

void terminal_catch_interrupts(void (*note)(int signal)) {
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note}, NULL);
}

static sigset_t stops(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    return signals;
}

void terminal_hold_stops(bool holds) {
    sigset_t signals = stops();
    pthread_sigmask(holds ? SIG_BLOCK : SIG_UNBLOCK, &signals, NULL);
}

void terminal_wait_for_stop(void) {
    sigset_t signals = stops();
    int number;
    sigwait(&signals, &number);
}
