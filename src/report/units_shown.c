#include "report/units_shown.h"

#include <ctype.h>
#include <string.h>

static _Thread_local Units shown;

void show_lengths_in(Units units) {
    shown = units;
}

Units units_shown(void) {
    return shown;
}

Decimal number_shown(Length length) {
    return shown == IN_CENTIMETRES ? centimetres_of(length, WHOLE / 10) : length;
}

// Words

typedef struct Scanner {
    const char *start, *at;
    bool in_word, in_quotes;
    Arena *arena;
    Text out;
} Scanner;

static bool begins(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_digit(const char *at) {
    return isdigit((unsigned char)*at);
}

static size_t number_size(const char *at) {
    size_t size = strspn(at, "0123456789");
    return size > 0 && at[size] == '.' && is_digit(at + size + 1)
               ? size + 1 + strspn(at + size + 1, "0123456789")
               : size;
}

static size_t quote_size(const char *at) {
    return *at == '"' ? 1 : begins(at, "&quot;") ? strlen("&quot;") : 0;
}

static size_t inch_mark_size(const Scanner *scanner, const char *at) {
    static const char *const marks[] = {"″", " inches", " inch", "-inch"};
    for (int i = 0; i < COUNT_OF(marks); i++) {
        if (begins(at, marks[i]) && !isalpha((unsigned char)at[strlen(marks[i])])) {
            return strlen(marks[i]);
        }
    }
    return scanner->in_quotes ? 0 : quote_size(at);
}

static const char *converted(const Scanner *scanner, const char *number) {
    Length length = 0;
    parse_length(arena_substring(scanner->arena, number, number_size(number)), &length);
    return arena_string(scanner->arena, spell_decimal(number_shown(length)).text);
}

static bool take_length(Scanner *scanner) {
    size_t size = number_size(scanner->at);
    size_t mark = size > 0 ? inch_mark_size(scanner, scanner->at + size) : 0;
    if (mark > 0) {
        text_add(&scanner->out, "%s cm", converted(scanner, scanner->at));
        scanner->at += size + mark;
    }
    return mark > 0;
}

// No die has centimetres on its faces.
static bool take_dice(Scanner *scanner) {
    size_t size = strspn(scanner->at, "0123456789dAv+");
    size_t mark = size > 0 ? inch_mark_size(scanner, scanner->at + size) : 0;
    const char *dice = arena_substring(scanner->arena, scanner->at, mark > 0 ? size : 0);
    if (!strchr(dice, 'd') || !parse_handful(dice, &(Handful){0})) {
        return false;
    }
    text_add(&scanner->out, strchr(dice, '+') ? "(%s) × 2.54 cm" : "%s × 2.54 cm", dice);
    scanner->at += size + mark;
    return true;
}

static bool follows(const Scanner *scanner, const char *words) {
    size_t size = strlen(words);
    return (size_t)(scanner->at - scanner->start) >= size && begins(scanner->at - size, words);
}

// Such as "Squad 1, inches: 2dAv".
static bool take_unit_of_throw(Scanner *scanner) {
    const char *after = scanner->at + (begins(scanner->at, "inches") ? strlen("inches") : 0);
    if (after == scanner->at || !follows(scanner, ", ") ||
        !(begins(after, ":") || begins(after, " (") || begins(after, " in bad going"))) {
        return false;
    }
    text_add(&scanner->out, "steps of 2.54 cm");
    scanner->at = after;
    return true;
}

// Only what is round it tells a point from 1,200 games, or from a list of dice.
static bool take_point(Scanner *scanner) {
    const char *comma = scanner->at + number_size(scanner->at);
    size_t size = comma > scanner->at && *comma == ',' ? number_size(comma + 1) : 0;
    const char *end = comma + 1 + size;
    if (size == 0 || (*end == ',' && is_digit(end + 1)) || begins(end, " cm")) {
        return false;
    }
    bool may_be_thousands = size == 3 && comma[2] != '.';
    bool is_surely_one = follows(scanner, "at ") || follows(scanner, "point ") ||
                         begins(end, " is off") || begins(end, " is impassable");
    bool is_likely = follows(scanner, ": ") || follows(scanner, " to ") ||
                     follows(scanner, " toward ") || follows(scanner, " on ");
    if (may_be_thousands ? !is_surely_one || comma[1] == '0' : !is_surely_one && !is_likely) {
        return false;
    }
    text_add(&scanner->out, "%s,%s cm", converted(scanner, scanner->at),
             converted(scanner, comma + 1));
    scanner->at = end;
    return true;
}

// A verb's usage names its distance so.
static bool take_argument(Scanner *scanner) {
    bool is_there = begins(scanner->at, "[INCHES]");
    text_add(&scanner->out, "%s", is_there ? "[CM]" : "");
    scanner->at += is_there ? strlen("[INCHES]") : 0;
    return is_there;
}

static void copy_on(Scanner *scanner) {
    const char *at = scanner->at;
    const char *closing = *at == '`' ? strchr(at + 1, '`') : *at == '\033' ? strchr(at, 'm') : NULL;
    size_t size = closing ? (size_t)(closing - at) + 1 : quote_size(at) > 0 ? quote_size(at) : 1;
    if (quote_size(at) > 0 || *at == '\n') {
        scanner->in_quotes = *at != '\n' && !scanner->in_quotes && !scanner->in_word;
    }
    scanner->in_word = isalnum((unsigned char)*at) || (scanner->in_word && strchr("._", *at));
    text_add_bytes(&scanner->out, at, size);
    scanner->at += size;
}

const char *words_shown(Arena *arena, const char *words) {
    if (shown == IN_INCHES || !words) {
        return words;
    }
    Arena scratch = {0};
    Scanner scanner = {words, words, .arena = &scratch};
    while (*scanner.at) {
        if (scanner.in_word ||
            !(take_length(&scanner) || take_dice(&scanner) || take_unit_of_throw(&scanner) ||
              take_point(&scanner) || take_argument(&scanner))) {
            copy_on(&scanner);
        }
    }
    arena_free(&scratch);
    return text_finish(&scanner.out, arena);
}

const char *stat_shown(Arena *arena, const char *name, const char *value) {
    return strcmp(name, "at") == 0 && value
               ? words_shown(arena, arena_format(arena, "at %s", value)) + strlen("at ")
               : words_shown(arena, value);
}

// Commands

const char *command_shown(Arena *arena, const Game *game, const char *command) {
    Verbs verbs = game->book.set->verbs;
    Catalog catalog = catalog_in_units(&game->book.catalog, shown);
    Action action;
    Text spelt = {0};
    Text metric = {0};
    if (shown == IN_CENTIMETRES &&
        action_parse(verbs, &game->book.catalog, command, &action, &spelt)) {
        action_spell(verbs, &game->book.catalog, &action, &spelt);
        action_spell(verbs, &catalog, &action, &metric);
    }
    // One with no length in it stays as it was written.
    bool differs = metric.length > 0 && strcmp(text_string(&spelt), text_string(&metric)) != 0;
    const char *converted_command = text_finish(&metric, arena);
    text_free(&spelt);
    return differs ? converted_command : command;
}

const char *commands_shown(Arena *arena, const Game *game, const char *words) {
    Text out = {0};
    for (const char *open, *close; (open = strchr(words, '`')) && (close = strchr(open + 1, '`'));
         words = close + 1) {
        const char *command = arena_substring(arena, open + 1, (size_t)(close - open) - 1);
        text_add(&out, "%.*s`%s`", (int)(open - words), words, command_shown(arena, game, command));
    }
    text_add(&out, "%s", words);
    return text_finish(&out, arena);
}

// JSON

static bool is_one_of(const char *key, const char *const *keys) {
    while (*keys && strcmp(*keys, key) != 0) {
        keys++;
    }
    return *keys != NULL;
}

static void convert_json(json_t *value, const char *key, bool is_all_words, Arena *arena) {
    static const char *const sentences[] = {
        "briefing",       "caption", "chances", "error",  "exceptions", "goal",    "help",
        "label",          "markers", "message", "notice", "order",      "outcome", "fault",
        "prompt",         "reason",  "recap",   "say",    "standing",   "text",    "then",
        "turning_points", "warning", "why",     NULL};
    static const char *const tables[] = {"stats", "status", NULL};
    static const char *const drafts[] = {"draft", "entries", "ground", "starter", NULL};
    if (json_is_string(value) && (is_all_words || is_one_of(key, sentences))) {
        json_string_set(value, stat_shown(arena, key, json_string_value(value)));
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        convert_json(json_array_get(value, i), key, false, arena);
    }
    const char *name;
    json_t *member;
    json_object_foreach(value, name, member) {
        if (!is_one_of(name, drafts)) {
            convert_json(member, name, is_one_of(key, tables), arena);
        }
    }
}

json_t *json_shown(json_t *value) {
    Arena arena = {0};
    if (shown == IN_CENTIMETRES) {
        convert_json(value, "", false, &arena);
    }
    arena_free(&arena);
    return value;
}
