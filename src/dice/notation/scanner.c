#include "dice/notation/scanner.h"

#include "base/words.h"

#include <string.h>

// Characters shown on each side of a fault.
enum { CONTEXT = 36 };

// What a rule book prints, or a word processor makes of what was typed.
static const struct {
    const char *typeset;
    char plain;
} LOOKALIKES[] = {{"×", '*'}, {"÷", '/'},      {"−", '-'},      {"–", '-'},
                  {"⁄", '/'}, {"\u00A0", ' '}, {"\u2009", ' '}, {"\u202F", ' '}};

// Reads one byte, or one lookalike, in its plain form.
static char next_plain(const char **at) {
    char byte = **at;
    for (int i = 0; (byte & 0x80) && i < COUNT_OF(LOOKALIKES); i++) {
        size_t size = strlen(LOOKALIKES[i].typeset);
        if (strncmp(*at, LOOKALIKES[i].typeset, size) == 0) {
            *at += size;
            return LOOKALIKES[i].plain;
        }
    }
    *at += byte != '\0';
    if (byte >= '\t' && byte <= '\r') {
        return ' ';
    }
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

static const char *past_spaces(const char *at) {
    for (const char *next = at; next_plain(&next) == ' ';) {
        at = next;
    }
    return at;
}

static void move_to(Scanner *scanner, const char *end) {
    scanner->end = end;
    scanner->at = past_spaces(end);
}

Scanner scanner_start(const char *text, Arena *arena, Faults *faults) {
    Scanner scanner = {.text = text, .arena = arena, .faults = faults};
    move_to(&scanner, text);
    return scanner;
}

bool scan_take(Scanner *scanner, const char *word) {
    const char *at = scanner->at;
    for (; *word; word++) {
        at = past_spaces(at);
        if (next_plain(&at) != *word) {
            return false;
        }
    }
    move_to(scanner, at);
    return true;
}

bool scan_sees(const Scanner *scanner, const char *word) {
    Scanner ahead = *scanner;
    return scan_take(&ahead, word);
}

bool scan_sees_digit(const Scanner *scanner) {
    return *scanner->at >= '0' && *scanner->at <= '9';
}

bool scan_is_joined(const Scanner *scanner) {
    return scanner->at == scanner->end;
}

// In "2+[d6]+1" and "d6![5,6]" the brackets hold something that was meant to count.
static bool holds_words(const char *label, const char *end) {
    while (label < end) {
        if (!strchr("0123456789dw%+-*/<>=!,.()[ ", next_plain(&label))) {
            return true;
        }
    }
    return false;
}

bool scan_labels(Scanner *scanner) {
    while (*scanner->at == '[') {
        const char *end = strchr(scanner->at, ']');
        if (!end) {
            return scan_fault(scanner, scanner->at, "this label has no ']'");
        }
        if (!holds_words(scanner->at, end)) {
            return scan_fault(scanner, scanner->at,
                              "square brackets hold a label in words, which is ignored; put a "
                              "sum in ( ), and faces in { }");
        }
        move_to(scanner, end + 1);
    }
    return true;
}

int64_t scan_number(Scanner *scanner) {
    int64_t number = 0;
    for (; scan_sees_digit(scanner); scanner->at++) {
        number = number > LARGEST_TOTAL ? number : number * 10 + (*scanner->at - '0');
    }
    move_to(scanner, scanner->at);
    return number;
}

Operator scan_comparison(Scanner *scanner) {
    static const struct {
        const char *sign;
        Operator comparison;
    } signs[] = {{">=", OP_AT_LEAST}, {"≥", OP_AT_LEAST}, {"<=", OP_AT_MOST}, {"≤", OP_AT_MOST},
                 {"<>", OP_UNEQUAL},  {"!=", OP_UNEQUAL}, {"≠", OP_UNEQUAL},  {"==", OP_EQUAL},
                 {"=", OP_EQUAL},     {">", OP_ABOVE},    {"<", OP_BELOW}};
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (scan_take(scanner, signs[i].sign)) {
            return signs[i].comparison;
        }
    }
    return OP_NONE;
}

// Adds the character at `at` so that it cannot upset a terminal, and returns the next.
static const char *show_character(const char *at, Text *out) {
    char character[8] = {0};
    size_t size = word_first_size(at);
    memcpy(character, at, size);
    const char *shown = word_is_printable(character) ? character : "?";
    text_add(out, "%s", past_spaces(character) > character ? " " : shown);
    return at + size;
}

const char *scan_since(const Scanner *scanner, const char *start) {
    Text shown = {0};
    for (int count = 0; start < scanner->end && count < CONTEXT; count++) {
        start = show_character(start, &shown);
    }
    text_add(&shown, "%s", start < scanner->end ? "..." : "");
    return text_finish(&shown, scanner->arena);
}

bool scan_fault(const Scanner *scanner, const char *place, const char *format, ...) {
    int before = 0;
    for (const char *at = scanner->text; at < place; at += word_first_size(at)) {
        before++;
    }
    Text line = {0};
    text_add(&line, "  %s", before > CONTEXT ? "..." : "");
    const char *at = scanner->text;
    for (int i = 0; i < before; i++) {
        at = i < before - CONTEXT ? at + word_first_size(at) : show_character(at, &line);
    }
    int indent = word_width(text_string(&line));
    for (int i = 0; *at && i < CONTEXT; i++) {
        at = show_character(at, &line);
    }

    va_list arguments;
    va_start(arguments, format);
    const char *cause = arena_vformat(scanner->arena, format, arguments);
    va_end(arguments);
    fault_at(scanner->faults, (Origin){"expression", 1, before + 1}, "%s\n%s%s\n%*s^", cause,
             text_string(&line), *at ? "..." : "", indent, "");
    text_free(&line);
    return false;
}

bool scan_expected(const Scanner *scanner, const char *wanted) {
    if (!*scanner->at) {
        return scan_fault(scanner, scanner->end, "expected %s, but the expression ends", wanted);
    }
    Text found = {0};
    show_character(scanner->at, &found);
    return scan_fault(scanner, scanner->at, "expected %s, not '%s'", wanted,
                      text_finish(&found, scanner->arena));
}
