#include "dice/notation/parse_die.h"

bool parse_face(Scanner *scanner, int *face) {
    const char *start = scanner->at;
    bool negative = scan_take(scanner, "-");
    if (!negative) {
        scan_take(scanner, "+");
    }
    if (!scan_sees_digit(scanner)) {
        return scan_expected(scanner, "the number on a face");
    }
    int64_t number = scan_number(scanner);
    if (number > MOST_SIDES) {
        return scan_fault(scanner, start, "a face must be from -1,000,000 to 1,000,000");
    }
    *face = (int)(negative ? -number : number);
    return true;
}

bool parse_marks(Scanner *scanner, Die *die) {
    LIST(int) marks = {0};
    do {
        int face = 0;
        if (marks.count == MOST_SIDES) {
            return scan_fault(scanner, scanner->at, "a die may have at most 1,000,000 sides");
        }
        if (!parse_face(scanner, &face)) {
            return false;
        }
        LIST_ADD(scanner->arena, marks, face);
    } while (scan_take(scanner, ","));
    *die = die_marked(marks.at, marks.count);
    return scan_take(scanner, "}") || scan_expected(scanner, "',' or '}'");
}

// D66 and D666: a 6-sided die for each digit.
static Die die_of_digits(int digits, Arena *arena) {
    int sides = digits == 2 ? 6 * 6 : 6 * 6 * 6;
    int *marks = ARENA_NEW(arena, int, sides);
    for (int side = 0; side < sides; side++) {
        int hundreds = digits == 3 ? side / 36 + 1 : 0;
        marks[side] = hundreds * 100 + (side / 6 % 6 + 1) * 10 + side % 6 + 1;
    }
    return (Die){digits == 2 ? DIE_D66 : DIE_D666, sides, marks};
}

static bool parse_sides(Scanner *scanner, Die *die) {
    const char *start = scanner->at;
    int64_t sides = scan_number(scanner);
    if (sides == 0 && scanner->end - start == 2) {
        sides = 100; // d00, as percentile dice are marked
    }
    if (sides < 1) {
        return scan_fault(scanner, start, "a die needs at least one side");
    }
    if (sides > MOST_SIDES) {
        return scan_fault(scanner, start, "a die may have at most 1,000,000 sides");
    }
    *die = sides == 66 || sides == 666 ? die_of_digits(sides == 66 ? 2 : 3, scanner->arena)
                                       : (Die){DIE_PLAIN, (int)sides, NULL};
    return true;
}

bool parse_die(Scanner *scanner, Die *die) {
    static const int average[] = {2, 3, 3, 4, 4, 5};
    static const int fudge[] = {-1, 0, 1};
    if (scan_sees_digit(scanner)) {
        return parse_sides(scanner, die);
    }
    if (scan_take(scanner, "{")) {
        return parse_marks(scanner, die);
    }
    if (scan_take(scanner, "%")) {
        *die = (Die){DIE_PLAIN, 100, NULL};
    } else if (scan_take(scanner, "avg") || scan_take(scanner, "av")) {
        *die = (Die){DIE_AVERAGE, COUNT_OF(average), average};
    } else if (scan_take(scanner, "f")) {
        *die = (Die){DIE_MARKED, COUNT_OF(fudge), fudge};
    } else {
        return scan_expected(scanner, "the die's sides (as in d6, d%, dAv or d{1,1,2})");
    }
    return true;
}
