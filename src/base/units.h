// Lengths, points, decimals and handfuls of dice, and how people write them.
#pragma once

#include "base/basics.h"

// Hundredths of an inch.
typedef int Length;
enum { INCH = 100, LONGEST_TABLE_SIDE = 600 * INCH };

// What a bare number means to a person. Files, saves and JSON are always in inches.
typedef enum Units { IN_INCHES, IN_CENTIMETRES } Units;

// From the table's top left corner: x runs east, y runs south.
typedef struct Point {
    Length x, y;
} Point;

// Hundredths, for the few figures that are not whole: 7.5 is 750.
typedef int Decimal;
enum { WHOLE = 100 };

// Such as 2d10+4. Average dice have six sides, marked 2, 3, 3, 4, 4, 5.
typedef struct Handful {
    int count, sides, plus;
    bool average;
} Handful;
enum { MOST_DICE_IN_HANDFUL = 100, MOST_SIDES_IN_HANDFUL = 1000 };

static inline Handful handful_of(int count, int sides) {
    return (Handful){.count = count, .sides = sides};
}

// Each reads the whole text, and returns false if it is anything else. A number too large for an
// int comes back as the largest, so that a range check refuses it.
bool parse_int(const char *text, int *value);
bool parse_decimal(const char *text, Decimal *value);
bool parse_length(const char *text, Length *value); // 6, 6", 4ft, 15cm, 20mm
bool parse_bool(const char *text, bool *value);
bool parse_point(const char *text, Point *value);     // 12,30
bool parse_handful(const char *text, Handful *value); // d6, 2d10+4, 50+2d6, 3dAv, 0
bool parse_seed(const char *text, uint64_t *value);   // digits only, and it must fit

// The same for one who types in these units.
bool parse_length_in(Units usual, const char *text, Length *value);
bool parse_point_in(Units units, const char *text, Point *value);

// To the nearest multiple of `step`.
Decimal centimetres_of(Length length, Decimal step);

// A short string returned by value, for use as `spell_length(reach).text` in a call.
typedef struct Spelling {
    char text[48];
} Spelling;

Spelling spell_decimal(Decimal value); // 7.5
Spelling spell_length(Length length);  // 7.5", to a tenth of an inch
Spelling spell_point(Point point);     // 12,30.25, exactly
Spelling spell_handful(Handful handful);

// The shortest bare number that parse_length_in reads as this length.
Spelling spell_length_in(Units units, Length length);
