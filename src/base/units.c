#include "base/units.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MILLIONTHS = 1000000 };
static const int64_t LARGEST_WHOLE = 10000000000;

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " \t");
}

// Reads a signed number in millionths, and returns what follows it, or NULL.
static const char *read_number(const char *text, int64_t *millionths) {
    text = skip_spaces(text);
    bool negative = *text == '-';
    text += *text == '-' || *text == '+';
    int64_t whole = 0;
    int64_t fraction = 0;
    int digits = 0;
    for (; isdigit((unsigned char)*text); text++, digits++) {
        whole = whole < LARGEST_WHOLE / 10 ? whole * 10 + (*text - '0') : LARGEST_WHOLE;
    }
    if (*text == '.') {
        text++;
        for (int unit = MILLIONTHS / 10; isdigit((unsigned char)*text); text++, digits++) {
            fraction += (*text - '0') * unit;
            unit /= 10;
        }
    }
    *millionths = (whole * MILLIONTHS + fraction) * (negative ? -1 : 1);
    return digits > 0 ? skip_spaces(text) : NULL;
}

static int rounded_quotient(int64_t dividend, int64_t divisor) {
    int64_t size = (llabs(dividend) + divisor / 2) / divisor;
    int held = size > INT_MAX ? INT_MAX : (int)size;
    return dividend < 0 ? -held : held;
}

static bool parse_multiple(const char *text, int64_t unit, int *value) {
    int64_t millionths;
    const char *rest = read_number(text, &millionths);
    if (!rest || *rest || millionths % unit != 0) {
        return false;
    }
    *value = rounded_quotient(millionths, unit);
    return true;
}

bool parse_int(const char *text, int *value) {
    return parse_multiple(text, MILLIONTHS, value);
}

bool parse_decimal(const char *text, Decimal *value) {
    return parse_multiple(text, MILLIONTHS / WHOLE, value);
}

bool parse_length(const char *text, Length *value) {
    // Inches in one unit, as a fraction. Word processors turn " and ' into the curly marks.
    static const struct {
        const char *name;
        int over, under;
    } units[] = {
        {"", 1, 1},   {"\"", 1, 1},    {"''", 1, 1},     {"”", 1, 1},     {"″", 1, 1},
        {"in", 1, 1}, {"inch", 1, 1},  {"inches", 1, 1}, {"ft", 12, 1},   {"'", 12, 1},
        {"’", 12, 1}, {"foot", 12, 1}, {"feet", 12, 1},  {"cm", 50, 127}, {"mm", 5, 127},
    };
    int64_t millionths;
    const char *unit = read_number(text, &millionths);
    if (!unit) {
        return false;
    }
    size_t length = strcspn(unit, " \t");
    for (int i = 0; i < COUNT_OF(units) && !*skip_spaces(unit + length); i++) {
        if (strlen(units[i].name) == length && strncasecmp(unit, units[i].name, length) == 0) {
            *value =
                rounded_quotient(millionths * units[i].over, MILLIONTHS / INCH * units[i].under);
            return true;
        }
    }
    return false;
}

bool parse_bool(const char *text, bool *value) {
    static const char *const pairs[] = {"no", "yes", "false", "true", "off", "on", "n", "y"};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        if (strcasecmp(text, pairs[i]) == 0) {
            *value = i % 2 == 1;
            return true;
        }
    }
    return false;
}

bool parse_point(const char *text, Point *value) {
    Spelling x = {{0}};
    size_t length = strcspn(text, ",");
    if (!text[length] || length >= sizeof x.text) {
        return false;
    }
    memcpy(x.text, text, length);
    return parse_length(x.text, &value->x) && parse_length(text + length + 1, &value->y);
}

static const char *read_digits(const char *text, int *value) {
    for (*value = 0; isdigit((unsigned char)*text) && *value < MILLIONTHS; text++) {
        *value = *value * 10 + (*text - '0');
    }
    return skip_spaces(text);
}

bool parse_handful(const char *text, Handful *value) {
    Handful read = {.sides = 6};
    text = skip_spaces(text);
    if (!parse_int(text, &read.plus)) {
        read.count = 1;
        text = isdigit((unsigned char)*text) ? read_digits(text, &read.count) : text;
        if (tolower((unsigned char)*text) != 'd') {
            return false;
        }
        read.average = strncasecmp(text + 1, "av", 2) == 0;
        text = read.average ? skip_spaces(text + 3) : read_digits(text + 1, &read.sides);
        if (*text == '+' || *text == '-') {
            int sign = *text == '-' ? -1 : 1;
            if (!isdigit((unsigned char)*skip_spaces(text + 1))) {
                return false;
            }
            text = read_digits(skip_spaces(text + 1), &read.plus);
            read.plus *= sign;
        }
        if (*text) {
            return false;
        }
    }
    *value = read;
    return read.count <= MOST_DICE_IN_HANDFUL && read.sides >= 1 &&
           read.sides <= MOST_SIDES_IN_HANDFUL && abs(read.plus) <= MOST_SIDES_IN_HANDFUL;
}

Spelling spell_decimal(Decimal value) {
    Spelling out;
    long long size = llabs(value);
    int length = snprintf(out.text, sizeof out.text, "%s%lld.%02lld", value < 0 ? "-" : "",
                          size / WHOLE, size % WHOLE);
    for (int cut = 0; cut < 3 && strchr(cut < 2 ? "0" : ".", out.text[length - 1]); cut++) {
        out.text[--length] = '\0';
    }
    return out;
}

Spelling spell_length(Length length) {
    Spelling out;
    snprintf(out.text, sizeof out.text, "%.20s\"",
             spell_decimal(rounded_quotient(length, 10) * 10).text);
    return out;
}

Spelling spell_point(Point point) {
    Spelling out;
    snprintf(out.text, sizeof out.text, "%.20s,%.20s", spell_decimal(point.x).text,
             spell_decimal(point.y).text);
    return out;
}

Spelling spell_handful(Handful handful) {
    Spelling out = {{0}};
    int length = 0;
    if (handful.count > 1) {
        length += sprintf(out.text, "%d", handful.count);
    }
    if (handful.count > 0) {
        length += handful.average ? sprintf(out.text + length, "dAv")
                                  : sprintf(out.text + length, "d%d", handful.sides);
    }
    if (handful.plus != 0 || handful.count == 0) {
        sprintf(out.text + length, handful.count > 0 ? "%+d" : "%d", handful.plus);
    }
    return out;
}

bool parse_seed(const char *text, uint64_t *value) {
    *value = 0;
    for (const char *c = text; *c; c++) {
        uint64_t digit = (uint64_t)(*c - '0');
        if (digit > 9 || *value > (UINT64_MAX - digit) / 10) {
            return false;
        }
        *value = *value * 10 + digit;
    }
    return *text != '\0';
}
