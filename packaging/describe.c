// Prints the manual page, or a shell's completions. Usage: describe man|bash|zsh|fish
#include "cli/command.h"
#include "files/shipped.h"

#include <stdio.h>
#include <string.h>

#define EACH_COMMAND \
    for (const Command *const *each = program_commands, *command; (command = *each); each++)

static const Option *option_at(const Command *command, int index) {
    int own = 0;
    while (command->options && command->options[own]) {
        own++;
    }
    const Option *const common[] = {&json_option, &help_option, NULL};
    return index < own ? command->options[index] : common[index - own];
}

static void print_roff(const char *text) {
    fputs("\\&", stdout);
    for (; *text; text++) {
        if (strchr("-\\'`\n", *text)) {
            fputs(*text == '-'    ? "\\-"
                  : *text == '\\' ? "\\e"
                  : *text == '\'' ? "\\(aq"
                  : *text == '`'  ? "\\(ga"
                                  : "\n.PP\n\\&",
                  stdout);
        } else {
            putchar(*text);
        }
    }
    putchar('\n');
}

static void print_manual(void) {
    puts(".TH SANDTABLE 6\n.SH NAME\nsandtable \\- an umpire, an opponent and a playtester for "
         "tabletop miniature wargames\n"
         ".SH SYNOPSIS\n.B sandtable\n.I COMMAND\n[\\fIOPTION\\fR]...\n"
         ".SH DESCRIPTION\nSandtable plays five hobby rule sets in a browser, in a terminal, or "
         "beside a real table.\n"
         "Every command takes \\fB\\-\\-help\\fR, and \\fB\\-\\-json\\fR for output that a program "
         "can read.\n.SH COMMANDS");
    EACH_COMMAND {
        printf(".SS \"%s %s\"\n", command->name, command->usage);
        print_roff(command->summary);
        if (command->details) {
            puts(".PP");
            print_roff(command->details);
        }
        for (const Option *const *option = command->options; option && *option; option++) {
            printf(".TP\n\\fB\\-\\-%s\\fR \\fI%s\\fR\n", (*option)->name,
                   (*option)->argument ? (*option)->argument : "");
            print_roff((*option)->help);
        }
        fputs(".PP\nExample: sandtable\n", stdout);
        print_roff(command->example);
    }
    puts(".SH EXIT STATUS\n0 for success, 2 for bad input or usage, and 1 for any other failure.\n"
         ".SH ENVIRONMENT\n.TP\n.B XDG_DATA_HOME\nGames are kept in its folder \\fIsandtable\\fR; "
         "by default, \\fI~/.local/share/sandtable\\fR.\n"
         ".TP\n.B NO_COLOR\nTurns colour off.\n.SH SEE ALSO\nThe manual is in "
         "\\fIshare/doc/sandtable\\fR.");
}

static void print_commands(void) {
    EACH_COMMAND {
        printf(" %s", command->name);
    }
}

// What a command's first word may be, other than a file.
static void print_subjects(const Command *command) {
    for (const ShippedFile *file = shipped_scenarios;
         file->name && strstr(command->usage, "SCENARIO"); file++) {
        printf(" %s", file->name);
    }
    for (const RuleSet *const *set = rule_sets(); *set; set++) {
        if (strncmp(command->usage, "ID", strlen("ID")) == 0) {
            printf(" %s", (*set)->id);
        }
        for (const Procedure *const *procedure = (*set)->procedures;
             *procedure && strstr(command->usage, "PROCEDURE"); procedure++) {
            printf(" %s", (*procedure)->name);
        }
    }
}

// Bash and Zsh choose their words alike.
static void print_cases(const char *first_word, const char *place) {
    printf("    local offered\n    case %s in\n", first_word);
    EACH_COMMAND {
        printf("    %s) offered='", command->name);
        print_subjects(command);
        for (int i = 0; option_at(command, i); i++) {
            printf(" --%s", option_at(command, i)->name);
        }
        puts("' ;;");
    }
    printf("    esac\n    [ %s ] && offered='", place);
    print_commands();
    puts("'");
}

static void print_fish(void) {
    fputs("complete -c sandtable -n __fish_use_subcommand -f -a '", stdout);
    print_commands();
    puts("'");
    EACH_COMMAND {
        printf("complete -c sandtable -n '__fish_seen_subcommand_from %s' -a '", command->name);
        print_subjects(command);
        putchar('\'');
        for (int i = 0; option_at(command, i); i++) {
            printf(" -l %s", option_at(command, i)->name);
        }
        putchar('\n');
    }
}

int main(int count, char **arguments) {
    const char *what = count > 1 ? arguments[1] : "";
    if (strcmp(what, "man") == 0) {
        print_manual();
    } else if (strcmp(what, "bash") == 0) {
        puts("_sandtable() {");
        print_cases("${COMP_WORDS[1]}", "\"$COMP_CWORD\" = 1");
        puts("    mapfile -t COMPREPLY < <(compgen -W \"$offered\" -- \"$2\")\n}\ncomplete -o "
             "default -F _sandtable sandtable");
    } else if (strcmp(what, "zsh") == 0) {
        puts("#compdef sandtable");
        print_cases("$words[2]", "$CURRENT = 2");
        puts("    compadd -- ${=offered}\n    [ $CURRENT = 2 ] || _files");
    } else if (strcmp(what, "fish") == 0) {
        print_fish();
    } else {
        return 2;
    }
    return 0;
}
