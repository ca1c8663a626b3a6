// A command of the program, and one call of it.
#pragma once

#include "base/field_json.h"
#include "files/changes.h"
#include "umpire/umpire.h"

typedef struct Option {
    const char *name;
    const char *argument; // NULL for a flag
    const char *help;
    bool repeats;
} Option;

typedef struct Given {
    const Option *option;
    const char *argument;
} Given;

// A command adds to `out`, or under --json sets `json`. It may also add faults.
typedef struct Call {
    Arena arena;
    const struct Command *command;
    Strings words;
    LIST(Given) given;
    bool wants_json;
    Units units;

    Faults faults;
    Text out;
    json_t *json;
} Call;

typedef struct Command {
    const char *name, *usage, *summary;
    const char *details; // or NULL
    const char *example;
    int fewest_words, most_words;
    bool takes_negatives;         // a word such as -1 is no option
    const Option *const *options; // NULL-ended; every command also takes --json, --units and --help
    void (*run)(Call *call);

    // Optional. Adds to the help whatever depends on the words given with it.
    void (*explain)(Call *call);
} Command;

extern const Command list_command, rules_command, new_command, check_command, resolve_command,
    roll_command, odds_command, play_command, show_command, verify_command, simulate_command,
    sweep_command, balance_command, merge_command, print_command, serve_command, import_command,
    export_command, schema_command, generate_command, next_command, train_command;

extern const Command *const program_commands[]; // NULL-ended

// Runs a whole command line, and returns the exit status.
int run_program(int count, char **arguments);

// options.c

extern const Option json_option, units_option, help_option, set_option, house_option, seed_option,
    faces_option, player_option, temperament_option, weights_option, viewer_option, list_option,
    encoding_option;

// Reads the arguments after the command's name, which is arguments[0].
bool options_read(Call *call, int count, char **arguments);

bool option_is_given(const Call *call, const Option *option);
const char *option_text(const Call *call, const Option *option); // or NULL
Strings option_texts(Call *call, const Option *option);

// These report a bad argument as a fault.
int option_int(Call *call, const Option *option, int low, int high, int fallback);
uint64_t option_seed(Call *call); // drawn afresh if none is given
Changes option_changes(Call *call);
Units option_units(Call *call);

// Sets the players that --player names, and returns those sides.
Audience option_players(Call *call, const Game *game, Player *players);

// Applies --temperament, once it is settled who plays.
void option_temperaments(Call *call, const Game *game, Player *players);

// The document that --weights names, if it suits the game; otherwise NULL.
const Node *option_weights(Call *call, const Game *game);

// The side with this name, or NONE after a fault. `other` is a word that would also have served, or
// NULL.
int find_side(Call *call, const Option *option, const Game *game, const char *name,
              const char *other);

// What --side names, or else what every person at the game knows; once it is over, everything.
Audience option_viewers(Call *call, const Umpire *umpire);

// Whether a word is meant as a save, and not as a scenario.
bool names_a_save(const char *word);

// Reports each option that only a new game can take, such as --seed. `another` may be NULL.
void options_refuse_for_a_save(Call *call, const Option *another);

// A word as a shell would need it.
const char *shell_quoted(Arena *arena, const char *word);

// help.c

#define NOTATION_HELP                                                                             \
    "Dice are written as in 2d6+1, (d6+1)*3, (d3)d6, d%, D66, 3dAv, d{1,1,2} and 1/2 D6. After "  \
    "them, kh2 or kl2 keeps the highest or lowest two, dl1 or dh1 drops one, ! explodes (!{5,6} " \
    "on those faces, !o once, !! as one die), ro1 throws a 1 again once, rr1 until it is gone, "  \
    "min2 or max5 limits each die, and cs>=4 or 4+ counts the dice that pass. Totals may be "     \
    "compared (2d6>=11), kept ({2d6,d12}kh1), and put in min, max, floor and ceil. Quote "        \
    "anything that your shell would read."

void help_write_overview(const Command *const *commands, Text *out);
void help_write_command(const Command *command, Text *out);
void help_write_procedure(const Procedure *procedure, const Catalog *catalog, Text *out);
