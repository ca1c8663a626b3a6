#include "cli/command.h"
#include "files/document.h"
#include "platform/system.h"
#include "umpire/weights.h"

#include <getopt.h>
#include <string.h>

const Option list_option = {"list", "KEY",
                            "which of a side's lists, such as `characters` in jungle"};
const Option encoding_option = {"encoding", "NAME",
                                "of the file, such as windows-1252 or UTF-16 (UTF-8 by default)"};
const Option json_option = {"json", NULL, "print JSON, for a program to read", true};
const Option units_option = {"units", "in|cm", "show and type lengths in inches or centimetres"};
const Option help_option = {"help", NULL, "print this help", true};
const Option set_option = {"set", "PATH=VALUE",
                           "change a value; the paths of rule values begin with 'rules.'", true};
const Option house_option = {"house", "FILE", "apply a file of such changes", true};
const Option seed_option = {"seed", "N", "repeat a run; without it a seed is drawn"};
const Option faces_option = {"dice", "FACES",
                             "your own dice: a face for each, in the order thrown: 46,7,00"};
const Option player_option = {"player", "SIDE=WHO",
                              "who plays a side, or 'all': human, random, scripted or search[:N]",
                              true};
const Option temperament_option = {
    "temperament", "SIDE=HOW", "of a side that searches: cautious, steady, bold or secret", true};

enum { A_WORD = 1, FIRST_OPTION = 256 };

typedef LIST(const Option *) Options;

static Origin origin_of(Call *call, const Option *option) {
    return (Origin){.file = arena_format(&call->arena, "--%s", option->name)};
}

static void refuse_option(Call *call, Options options, const char *written) {
    Strings names = {0};
    const char *name = arena_substring(&call->arena, written, strcspn(written, "="));
    EACH (option, options) {
        const char *own = origin_of(call, *option).file;
        if (strcmp(own, name) == 0) {
            fault_at(&call->faults, (Origin){.file = own}, "%s%s",
                     (*option)->argument ? "it needs its " : "it takes no value",
                     (*option)->argument ? (*option)->argument : "");
            return;
        }
        LIST_ADD(&call->arena, names, own);
    }
    Text hint = {0};
    word_suggest(&hint, name, names.at, names.count);
    fault(&call->faults, "%s has no option '%s'%s", call->command->name,
          word_tidy(&call->arena, name), text_finish(&hint, &call->arena));
}

static void take_option(Call *call, Options options, const Option *option, const char *written) {
    // getopt_long takes abbreviations, and a script that used one would break on the next new flag.
    if (strcspn(written, "=") != strlen("--") + strlen(option->name)) {
        refuse_option(call, options, written);
    } else if (!option->repeats && option_is_given(call, option)) {
        fault_at(&call->faults, origin_of(call, option), "it is given twice");
    } else {
        LIST_ADD(&call->arena, call->given, (Given){option, optarg});
    }
}

static int next_option(const Call *call, int count, char **arguments, const struct option *known) {
    static const char SHORT_OPTIONS[] = "-:h";
    if (optind == 0) {
        getopt_long(1, arguments, SHORT_OPTIONS, known, NULL); // starts afresh, and reads nothing
    }
    const char *next = optind < count ? arguments[optind] : "";
    if (call->command->takes_negatives && next[0] == '-' && next[1] != '-' && next[1] != 'h') {
        optarg = arguments[optind++];
        return A_WORD;
    }
    return getopt_long(count, arguments, SHORT_OPTIONS, known, NULL);
}

bool options_read(Call *call, int count, char **arguments) {
    Options options = {0};
    for (const Option *const *option = call->command->options; option && *option; option++) {
        LIST_ADD(&call->arena, options, *option);
    }
    LIST_ADD(&call->arena, options, &units_option);
    LIST_ADD(&call->arena, options, &json_option);
    LIST_ADD(&call->arena, options, &help_option);
    struct option *known = ARENA_NEW(&call->arena, struct option, options.count + 1);
    for (int i = 0; i < options.count; i++) {
        known[i] = (struct option){options.at[i]->name, options.at[i]->argument != NULL, NULL,
                                   FIRST_OPTION + i};
    }
    optind = 0;
    for (int at = 1, found; (found = next_option(call, count, arguments, known)) != -1;
         at = optind) {
        if (found == A_WORD) {
            LIST_ADD(&call->arena, call->words, optarg);
        } else if (found == 'h') {
            LIST_ADD(&call->arena, call->given, (Given){&help_option});
        } else if (found >= FIRST_OPTION) {
            take_option(call, options, options.at[found - FIRST_OPTION], arguments[at]);
        } else if (optind > at) {
            refuse_option(call, options, arguments[at]);
        }
    }
    for (int i = optind; i < count; i++) {
        LIST_ADD(&call->arena, call->words, arguments[i]);
    }
    return call->faults.errors == 0;
}

static const Given *find_given(const Call *call, const Option *option) {
    EACH (given, call->given) {
        if (given->option == option) {
            return given;
        }
    }
    return NULL;
}

bool option_is_given(const Call *call, const Option *option) {
    return find_given(call, option) != NULL;
}

const char *option_text(const Call *call, const Option *option) {
    const Given *given = find_given(call, option);
    return given ? given->argument : NULL;
}

Strings option_texts(Call *call, const Option *option) {
    Strings texts = {0};
    EACH (given, call->given) {
        if (given->option == option) {
            LIST_ADD(&call->arena, texts, given->argument);
        }
    }
    return texts;
}

int option_int(Call *call, const Option *option, int low, int high, int fallback) {
    const char *text = option_text(call, option);
    int value = fallback;
    if (text && (!parse_int(text, &value) || value < low || value > high)) {
        fault_at(&call->faults, origin_of(call, option),
                 "expected a whole number from %d to %d, not '%s'", low, high,
                 word_tidy(&call->arena, text));
        return fallback;
    }
    return value;
}

uint64_t option_seed(Call *call) {
    const char *text = option_text(call, &seed_option);
    uint64_t seed = 0;
    if (!text) {
        // Short enough to type back in.
        uint32_t drawn;
        return system_random(&drawn, sizeof drawn) ? drawn : (uint64_t)system_seconds();
    }
    if (!parse_seed(text, &seed)) {
        fault_at(&call->faults, origin_of(call, &seed_option),
                 "expected a whole number from 0 to 18446744073709551615, not '%s'",
                 word_tidy(&call->arena, text));
    }
    return seed;
}

Changes option_changes(Call *call) {
    return (Changes){option_texts(call, &house_option), option_texts(call, &set_option),
                     .units = call->units};
}

Units option_units(Call *call) {
    static const char *const inches[] = {"in", "inch", "inches", NULL};
    static const char *const centimetres[] = {"cm", "centimetres", "centimeters", NULL};
    const char *text = option_text(call, &units_option);
    if (text && word_find(inches, text) == NONE && word_find(centimetres, text) == NONE) {
        fault_at(&call->faults, origin_of(call, &units_option), "expected in or cm, not '%s'",
                 word_tidy(&call->arena, text));
    }
    return text && word_find(centimetres, text) != NONE ? IN_CENTIMETRES : IN_INCHES;
}

const Node *option_weights(Call *call, const Game *game) {
    const char *path = option_text(call, &weights_option);
    const Node *document = path ? document_read(&call->arena, path, &call->faults) : NULL;
    Evaluation *evaluation = document ? weights_bind(game, document, &call->faults) : NULL;
    document = evaluation ? document : NULL;
    evaluation_free(evaluation);
    return document;
}

int find_side(Call *call, const Option *option, const Game *game, const char *name,
              const char *other) {
    const Catalog *catalog = &game->book.catalog;
    int side = catalog_find(catalog, SPACE_SIDE, name);
    side = side != NONE ? side : catalog_find_part(catalog, SPACE_SIDE, name);
    if (side == NONE) {
        const char *names[] = {game->sides[0].name, game->sides[1].name, other};
        Text hint = {0};
        word_suggest(&hint, name, names, SIDES + (other != NULL));
        fault_at(&call->faults, origin_of(call, option), "there is no side called '%s'%s",
                 word_tidy(&call->arena, name), text_finish(&hint, &call->arena));
    }
    return side;
}

static Audience seat_player(Call *call, const Game *game, const char *text, Player *players) {
    Origin origin = origin_of(call, &player_option);
    const char *equals = strrchr(text, '=');
    Player player;
    Text why = {0};
    if (!equals || !player_parse(equals + 1, &player, &why)) {
        fault_at(&call->faults, origin, "expected SIDE=WHO, not '%s'%s%s",
                 word_tidy(&call->arena, text), equals ? ": " : "",
                 text_finish(&why, &call->arena));
        return 0;
    }
    const char *name = arena_substring(&call->arena, text, (size_t)(equals - text));
    if (words_match(name, "all")) {
        players[0] = players[1] = player;
        return EVERYONE;
    }
    int side = find_side(call, &player_option, game, name, "all");
    if (side == NONE) {
        return 0;
    }
    if (player == PLAYER_HUMAN && !game_has_seat_for(game, side)) {
        fault_at(&call->faults, origin, "nobody plays %s: the dice do", game->sides[side].name);
    }
    players[side] = player;
    return side_audience(side);
}

Audience option_players(Call *call, const Game *game, Player *players) {
    Strings texts = option_texts(call, &player_option);
    Audience named = 0;
    EACH (text, texts) {
        named |= seat_player(call, game, *text, players);
    }
    return named;
}

// 'all' is every side that searches. If neither does, the second is the one to be refused.
static Audience sides_to_temper(Call *call, const Game *game, const char *name,
                                const Player *players) {
    if (!words_match(name, "all")) {
        int side = find_side(call, &temperament_option, game, name, "all");
        return side == NONE ? 0 : side_audience(side);
    }
    return !player_searches(players[0])  ? side_audience(1)
           : player_searches(players[1]) ? EVERYONE
                                         : side_audience(0);
}

static void give_temperament(Call *call, const Game *game, const char *text, Player *players) {
    Origin origin = origin_of(call, &temperament_option);
    const char *equals = strrchr(text, '=');
    if (!equals) {
        fault_at(&call->faults, origin, "expected SIDE=HOW, such as all=bold, not '%s'",
                 word_tidy(&call->arena, text));
        return;
    }
    const char *name = arena_substring(&call->arena, text, (size_t)(equals - text));
    Audience sides = sides_to_temper(call, game, name, players);
    for (int side = 0; side < SIDES; side++) {
        Text why = {0};
        if (sides & side_audience(side) &&
            !player_parse_temperament(equals + 1, &players[side], &why)) {
            fault_at(&call->faults, origin, "%s: %s", game->sides[side].name,
                     text_finish(&why, &call->arena));
            return;
        }
    }
}

void option_temperaments(Call *call, const Game *game, Player *players) {
    Strings texts = option_texts(call, &temperament_option);
    // After a fault, the players may not be those that were meant.
    for (int i = 0; i < texts.count && call->faults.errors == 0; i++) {
        give_temperament(call, game, texts.at[i], players);
    }
}

const Option weights_option = {"weights", "FILE", "from `train`, for a searching player"};
const Option viewer_option = {"side", "SIDE",
                              "show what one side knows; 'umpire' shows every secret"};

Audience option_viewers(Call *call, const Umpire *umpire) {
    const Game *game = umpire->journal.game;
    const char *name = option_text(call, &viewer_option);
    if (name ? words_match(name, "umpire") : umpire->journal.state->over) {
        return UMPIRE_ONLY;
    }
    if (name) {
        int side = find_side(call, &viewer_option, game, name, "umpire");
        return side == NONE ? EVERYONE : side_audience(side);
    }
    return umpire_people(umpire) ? umpire_people(umpire) : EVERYONE;
}

bool names_a_save(const char *word) {
    const char *suffix = strrchr(word, '.');
    return save_is_database(word) || (suffix && strcmp(suffix, SAVE_SUFFIX) == 0);
}

void options_refuse_for_a_save(Call *call, const Option *another) {
    const Option *const fixed[] = {another, &seed_option, &set_option, &house_option};
    for (int i = 0; i < COUNT_OF(fixed); i++) {
        if (fixed[i] && option_is_given(call, fixed[i])) {
            fault(&call->faults, "--%s cannot change a game that has begun", fixed[i]->name);
        }
    }
}

const char *shell_quoted(Arena *arena, const char *word) {
    if (!strpbrk(word, " \t\"'\\$`!*?&;|<>()[]{}#~")) {
        return word;
    }
    Text text = {0};
    for (const char *c = word; *c; c++) {
        text_add(&text, "%s%c", *c == '\'' ? "'\\'" : "", *c);
    }
    return arena_format(arena, "'%s'", text_finish(&text, arena));
}
