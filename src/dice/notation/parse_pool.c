#include "dice/notation/parse_pool.h"

bool scan_sees_pool(const Scanner *scanner) {
    Scanner ahead = *scanner;
    scan_number(&ahead);
    return scan_sees(&ahead, "d");
}

static bool parse_face(Scanner *scanner, int *face) {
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

static bool parse_marks(Scanner *scanner, Die *die) {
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

static Die tens_and_units(Arena *arena) {
    int *marks = ARENA_NEW(arena, int, 36);
    for (int side = 0; side < 36; side++) {
        marks[side] = (side / 6 + 1) * 10 + side % 6 + 1;
    }
    return (Die){DIE_TENS_AND_UNITS, 36, marks};
}

static bool parse_sides(Scanner *scanner, Die *die) {
    const char *start = scanner->at;
    int64_t sides = scan_number(scanner);
    if (sides < 1) {
        return scan_fault(scanner, start, "a die needs at least one side");
    }
    if (sides > MOST_SIDES) {
        return scan_fault(scanner, start, "a die may have at most 1,000,000 sides");
    }
    *die = sides == 66 ? tens_and_units(scanner->arena) : (Die){DIE_PLAIN, (int)sides, NULL};
    return true;
}

static bool parse_die(Scanner *scanner, Die *die) {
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

// A bare number means that face alone.
static bool parse_test(Scanner *scanner, FaceTest *test) {
    Operator comparison = scan_comparison(scanner);
    test->comparison = comparison == OP_NONE ? OP_EQUAL : comparison;
    return parse_face(scanner, &test->against);
}

static bool refuse_bare_r(Scanner *scanner, const char *place) {
    const char *start = scanner->at;
    scan_comparison(scanner);
    const char *faces = "1";
    if (scan_sees_digit(scanner)) {
        scan_number(scanner);
        faces = scan_since(scanner, start);
    }
    return scan_fault(scanner, place,
                      "tools read a bare 'r' differently: write ro%s to throw again once, or rr%s "
                      "to throw again until it is gone",
                      faces, faces);
}

static bool parse_again(Scanner *scanner, Pool *pool, const char *place) {
    if (pool->again.comparison != OP_NONE) {
        return scan_fault(scanner, place,
                          "these dice are already thrown again; for several faces write ro<=2");
    }
    pool->only_once = scan_take(scanner, "o");
    if (!pool->only_once && !scan_take(scanner, "r")) {
        return refuse_bare_r(scanner, place);
    }
    if (!parse_test(scanner, &pool->again)) {
        return false;
    }
    int sides = die_sides_passing(pool->die, pool->again);
    if (sides == 0) {
        return scan_fault(scanner, place, "this die has no such face to throw again");
    }
    if (sides == pool->die.sides && !pool->only_once) {
        return scan_fault(scanner, place, "every face would be thrown again, for ever");
    }
    return true;
}

static bool parse_explosion(const Scanner *scanner, Pool *pool, const char *place) {
    if (pool->explodes) {
        return scan_fault(scanner, place, "these dice already explode");
    }
    if (scan_sees(scanner, "=") && !scan_sees(scanner, "==")) {
        return scan_fault(scanner, place,
                          "'!=' after dice reads two ways: write <> for 'is not', or !== for "
                          "exploding dice that equal a number");
    }
    if (die_face(pool->die, 0) == die_top(pool->die)) {
        return scan_fault(scanner, place, "this die would explode on every throw");
    }
    pool->explodes = true;
    return true;
}

static bool parse_keep(Scanner *scanner, Pool *pool, bool drops, const char *place) {
    if (pool->kept != NONE) {
        return scan_fault(scanner, place, "dice may be kept or dropped only once");
    }
    bool high = scan_take(scanner, "h");
    bool low = !high && scan_take(scanner, "l");
    if (drops && !high && !low && !scan_sees_digit(scanner)) {
        return scan_fault(scanner, place, "say how many dice to drop, or put + between dice");
    }
    const char *start = scan_sees_digit(scanner) ? scanner->at : place;
    int64_t number = scan_sees_digit(scanner) ? scan_number(scanner) : 1;
    if (number > pool->count) {
        return scan_fault(scanner, start, "cannot %s %s of %d %s%s", drops ? "drop" : "keep",
                          start == place ? "1" : scan_since(scanner, start), pool->count,
                          plural(pool->count, "die", "dice"),
                          drops && !high && !low ? "; to add dice, put + between them" : "");
    }
    pool->kept = drops ? pool->count - (int)number : (int)number;
    pool->keeps_low = drops ? high : low;
    return pool->kept > 0 || scan_fault(scanner, start, "that leaves no dice");
}

// "4+" or "4-" after the dice. The sign is part of the test, so "4+ + 2" adds two to the count.
static bool parse_needed_score(Scanner *scanner, FaceTest *test) {
    const char *start = scanner->at;
    if (!parse_face(scanner, &test->against)) {
        return false;
    }
    const char *score = scan_since(scanner, start);
    test->comparison = scan_take(scanner, "+")   ? OP_AT_LEAST
                       : scan_take(scanner, "-") ? OP_AT_MOST
                                                 : OP_NONE;
    return test->comparison != OP_NONE ||
           scan_fault(scanner, start,
                      "a number cannot follow dice: write +%s to add it, or %s+ to count the dice "
                      "that reach it",
                      score, score);
}

static bool parse_count(Scanner *scanner, Pool *pool, const char *place) {
    if (pool_counts(pool)) {
        return scan_fault(scanner, place,
                          "these dice are already counted; to add to the count, write 10d6 4+ + 2");
    }
    return scan_take(scanner, "cs") ? parse_test(scanner, &pool->passes)
                                    : parse_needed_score(scanner, &pool->passes);
}

static bool parse_rules(Scanner *scanner, Pool *pool) {
    for (;;) {
        const char *place = scanner->at;
        bool parsed = false;
        if (scan_take(scanner, "r")) {
            parsed = parse_again(scanner, pool, place);
        } else if (scan_take(scanner, "!")) {
            parsed = parse_explosion(scanner, pool, place);
        } else if (scan_take(scanner, "k")) {
            parsed = parse_keep(scanner, pool, false, place);
        } else if (scan_take(scanner, "d")) {
            parsed = parse_keep(scanner, pool, true, place);
        } else if (scan_sees(scanner, "cs") || scan_sees_digit(scanner)) {
            parsed = parse_count(scanner, pool, place);
        } else {
            return true;
        }
        if (!parsed) {
            return false;
        }
        if (pool->explodes && pool->kept != NONE && pool_counts(pool)) {
            return scan_fault(scanner, place, "exploding dice may be kept or counted, not both");
        }
    }
}

const Pool *parse_pool(Scanner *scanner) {
    const char *start = scanner->at;
    int64_t count = scan_sees_digit(scanner) ? scan_number(scanner) : 1;
    if (count > MOST_DICE) {
        scan_fault(scanner, start, "an expression may have at most 10,000 dice");
        return NULL;
    }
    scan_take(scanner, "d");
    Pool *pool = ARENA_NEW(scanner->arena, Pool, 1);
    *pool = (Pool){.count = (int)count, .kept = NONE};
    if (!parse_die(scanner, &pool->die) || !parse_rules(scanner, pool)) {
        return NULL;
    }
    pool->kept = pool->kept == NONE ? pool->count : pool->kept;
    pool->text = scan_since(scanner, start);
    return pool;
}
