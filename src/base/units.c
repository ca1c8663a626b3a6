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
    return parse_length_in(IN_INCHES, text, value);
}

bool parse_length_in(Units usual, const char *text, Length *value) {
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
    unit = !*unit && usual == IN_CENTIMETRES ? "cm" : unit;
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
    return parse_point_in(IN_INCHES, text, value);
}

bool parse_point_in(Units units, const char *text, Point *value) {
    Spelling x = {{0}};
    size_t length = strcspn(text, ",");
    if (!text[length] || length >= sizeof x.text) {
        return false;
    }
    memcpy(x.text, text, length);
    return parse_length_in(units, x.text, &value->x) &&
           parse_length_in(units, text + length + 1, &value->y);
}

static const char *read_digits(const char *text, int *value) {
    for (*value = 0; isdigit((unsigned char)*text) && *value < MILLIONTHS; text++) {
        *value = *value * 10 + (*text - '0');
    }
    return skip_spaces(text);
}

// Passes over `word` if it is next, in either case.
static bool take(const char **text, const char *word) {
    bool is_next = strncasecmp(*text, word, strlen(word)) == 0;
    *text = is_next ? skip_spaces(*text + strlen(word)) : *text;
    return is_next;
}

// Reads "50" or "2d6", and returns what follows it, or NULL. A plain number has no sides.
static const char *read_term(const char *text, Handful *term) {
    bool has_number = isdigit((unsigned char)*text);
    *term = (Handful){0};
    text = read_digits(text, &term->plus);
    if (!take(&text, "d") && !take(&text, "w")) {
        return has_number ? text : NULL;
    }
    *term = (Handful){has_number ? term->plus : 1, .sides = 6};
    term->average = take(&text, "avg") || take(&text, "av");
    if (take(&text, "%") || (strspn(text, "0123456789") == 2 && take(&text, "00"))) {
        term->sides = 100;
    } else if (!term->average) {
        text = read_digits(text, &term->sides);
    }
    return term->sides > 0 && (!term->average || term->sides == 6) ? text : NULL;
}

// Dice of one kind and whole numbers, in any order. Without dice, "2-12" may well mean a range.
static bool read_sum(const char *text, Handful *sum) {
    *sum = (Handful){0};
    for (bool is_first = true; *text; is_first = false) {
        bool minus = take(&text, "-") || take(&text, "−") || take(&text, "–");
        bool is_joined = minus || take(&text, "+") || is_first;
        Handful term;
        text = is_joined ? read_term(text, &term) : NULL;
        if (!text || abs(sum->plus) > MILLIONTHS || sum->count > MOST_DICE_IN_HANDFUL) {
            return false;
        }
        if (term.sides == 0) {
            sum->plus += minus ? -term.plus : term.plus;
        } else if (minus ||
                   (sum->sides > 0 && (sum->sides != term.sides || sum->average != term.average))) {
            return false;
        } else {
            *sum = (Handful){sum->count + term.count, term.sides, sum->plus, term.average};
        }
    }
    return sum->sides > 0;
}

bool parse_handful(const char *text, Handful *value) {
    Handful read = {.sides = 6};
    if (!parse_int(text, &read.plus) && !read_sum(skip_spaces(text), &read)) {
        return false;
    }
    *value = read;
    return read.count <= MOST_DICE_IN_HANDFUL && read.sides <= MOST_SIDES_IN_HANDFUL &&
           abs(read.plus) <= MOST_SIDES_IN_HANDFUL;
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

Decimal centimetres_of(Length length, Decimal step) {
    enum { CENTIMETRES_IN_INCH = 254 };
    int steps = rounded_quotient((int64_t)length * CENTIMETRES_IN_INCH, (int64_t)INCH * step);
    return clamp_int(steps, -INT_MAX / step, INT_MAX / step) * step;
}

Spelling spell_length_in(Units units, Length length) {
    Spelling out = spell_decimal(length);
    Length read = NONE;
    for (Decimal step = WHOLE; units == IN_CENTIMETRES && step > 0 && read != length; step /= 10) {
        out = spell_decimal(centimetres_of(length, step));
        parse_length_in(units, out.text, &read);
    }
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
