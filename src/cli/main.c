#include "cli/command.h"

#include <signal.h>

int main(int count, char **arguments) {
    // A file that may grow no larger is then an error to report, as a full disk is.
    signal(SIGXFSZ, SIG_IGN);
    return run_program(count, arguments);
}
