#include "cli/command.h"
#include "platform/system.h"

int main(int count, char **arguments) {
    CommandLine line = system_start(count, arguments);
    if (line.count == 1 && line.is_for_double_click) {
        return run_program(3, (char *[]){line.words[0], "serve", "--open", NULL});
    }
    return run_program(line.count, line.words);
}
