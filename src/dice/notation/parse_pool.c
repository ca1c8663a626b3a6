#include "dice/notation/parse_pool.h"

#include "dice/notation/parse_die.h"

// A pool while it is being read.
typedef struct Draft {
    Scanner *scanner;
    Pool *pool;
    const char *so_far; // its text, up to the rule in hand
    const char *place;  // of that rule
} Draft;

#define REFUSE(draft, ...) scan_fault((draft)->scanner, (draft)->place, __VA_ARGS__)

// The W is the German Würfel.
bool scan_sees_pool(const Scanner *scanner) {
    Scanner ahead = *scanner;
    scan_number(&ahead);
    return scan_sees(&ahead, "d") || scan_sees(&ahead, "w");
}

// In "ro1-2" the writer may mean two faces, or a subtraction.
static bool refuse_range(const Draft *draft, int first) {
    Scanner ahead = *draft->scanner;
    bool runs_on = scan_is_joined(&ahead) && scan_take(&ahead, "-") && scan_is_joined(&ahead) &&
                   !scan_sees_pool(&ahead);
    int64_t last = runs_on ? scan_number(&ahead) : 0;
    Die die = draft->pool->die;
    if (last <= first || last > die_top(die)) {
        return true;
    }
    bool from_bottom = first == die_face(die, 0);
    return REFUSE(draft,
                  "'%d-%d' reads two ways: for a run of faces write a comparison such as %s%d, "
                  "and to subtract leave spaces, as in %d - %d",
                  first, (int)last, from_bottom ? "<=" : ">=", from_bottom ? (int)last : first,
                  first, (int)last);
}

// A bare number means that face alone.
static bool parse_test(const Draft *draft, FaceTest *test) {
    Scanner *scanner = draft->scanner;
    test->comparison = scan_comparison(scanner);
    if (test->comparison != OP_NONE) {
        return parse_face(scanner, &test->against);
    }
    if (!scan_sees_digit(scanner) && die_face(draft->pool->die, 0) >= 0) {
        return scan_expected(scanner, "a face or a comparison, such as 1 or >=4");
    }
    test->comparison = OP_EQUAL;
    return parse_face(scanner, &test->against) && refuse_range(draft, test->against);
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

static bool parse_again(const Draft *draft) {
    Pool *pool = draft->pool;
    if (pool->again.comparison != OP_NONE) {
        return REFUSE(draft, "these dice are already thrown again; for several faces write ro<=2");
    }
    pool->only_once = scan_take(draft->scanner, "o");
    if (!pool->only_once && !scan_take(draft->scanner, "r")) {
        return refuse_bare_r(draft->scanner, draft->place);
    }
    if (!parse_test(draft, &pool->again)) {
        return false;
    }
    int sides = die_sides_passing(pool->die, pool->again);
    if (sides == 0) {
        return REFUSE(draft, "this die has no such face to throw again");
    }
    return sides < pool->die.sides || pool->only_once ||
           REFUSE(draft, "every face would be thrown again, for ever");
}

// "5,6". If the test names no faces, or too many, the top face serves as an example.
static const char *list_faces(Die die, FaceTest test, Arena *arena) {
    int passing = die_sides_passing(die, test);
    test =
        passing > 0 && passing <= MOST_EXPLODING_FACES ? test : (FaceTest){OP_EQUAL, die_top(die)};
    Text faces = {0};
    for (int side = 0; side < die.sides; side++) {
        int face = die_face(die, side);
        if (face_passes(test, face) && (side == 0 || face != die_face(die, side - 1))) {
            text_add(&faces, "%s%d", faces.length > 0 ? "," : "", face);
        }
    }
    return text_finish(&faces, arena);
}

// Some tools explode on a condition that follows the "!", and others test the total by it.
static bool refuse_condition(const Draft *draft) {
    Scanner *scanner = draft->scanner;
    const char *dice =
        arena_format(scanner->arena, "%s%s", draft->so_far, scan_since(scanner, draft->place));
    const char *start = scanner->at;
    FaceTest test = {scan_comparison(scanner), die_top(draft->pool->die)};
    if (scan_sees_digit(scanner) && !parse_face(scanner, &test.against)) {
        return false;
    }
    const char *other = NULL;
    if (test.comparison == OP_NONE) {
        Scanner ahead = *scanner;
        bool or_more = scan_take(&ahead, "+") && !scan_sees_digit(&ahead);
        test.comparison = or_more ? OP_AT_LEAST : OP_EQUAL;
        other = arena_format(scanner->arena, "%s %d+ to count the dice that reach it", dice,
                             test.against);
    } else {
        other = arena_format(scanner->arena, "(%s)%s%d to test the total%s", dice,
                             comparison_sign(test.comparison), test.against,
                             test.comparison == OP_EQUAL ? "; for 'is not', write <>" : "");
    }
    return scan_fault(scanner, start,
                      "tools read a condition after '!' differently: write %s{%s} to explode on "
                      "it, or %s",
                      dice, list_faces(draft->pool->die, test, scanner->arena), other);
}

static bool check_exploding_faces(const Draft *draft) {
    const Pool *pool = draft->pool;
    if (pool->exploding.sides > MOST_EXPLODING_FACES) {
        return REFUSE(draft, "a die may explode on at most %d faces", MOST_EXPLODING_FACES);
    }
    int sides = 0;
    for (int i = 0; i < pool->exploding.sides; i++) {
        int face = die_face(pool->exploding, i);
        int with_face = die_sides_passing(pool->die, (FaceTest){OP_EQUAL, face});
        if (with_face == 0) {
            return REFUSE(draft, "this die has no %d to explode on", face);
        }
        if (i > 0 && face == die_face(pool->exploding, i - 1)) {
            return REFUSE(draft, "%d is listed twice", face);
        }
        sides += with_face;
    }
    return sides < pool->die.sides || REFUSE(draft, "this die would explode on every throw");
}

static bool parse_explosion(const Draft *draft) {
    Scanner *scanner = draft->scanner;
    Pool *pool = draft->pool;
    if (pool->explosions > 0) {
        return REFUSE(draft, "these dice already explode");
    }
    pool->compounds = scan_take(scanner, "!");
    pool->explosions = scan_take(scanner, "o") ? 1 : MOST_EXPLOSIONS;
    Scanner ahead = *scanner;
    if (scan_comparison(&ahead) != OP_NONE ||
        (scan_is_joined(scanner) && scan_sees_digit(scanner))) {
        return refuse_condition(draft);
    }
    int top = die_top(pool->die);
    pool->exploding = die_marked(arena_copy(scanner->arena, &top, sizeof top), 1);
    return (!scan_take(scanner, "{") || parse_marks(scanner, &pool->exploding)) &&
           check_exploding_faces(draft);
}

// After "min" or "max". `beyond` is true of the faces that are brought to the limit.
static bool parse_limit(const Draft *draft, FaceTest *limit, Operator beyond) {
    Pool *pool = draft->pool;
    if (limit->comparison != OP_NONE) {
        return REFUSE(draft, "these dice already have that limit");
    }
    limit->comparison = beyond;
    if (!parse_face(draft->scanner, &limit->against)) {
        return false;
    }
    if (pool->least.comparison != OP_NONE && face_passes(pool->most, pool->least.against)) {
        return REFUSE(draft, "the min is above the max");
    }
    // "2d6 min 7" is how a rule book would limit the total.
    return pool->count < 2 || pool->compounds || limit->against <= die_top(pool->die) ||
           REFUSE(draft,
                  "this limits each die, and none shows %d; to limit the total, write %s(%s,%d)",
                  limit->against, beyond == OP_BELOW ? "max" : "min", draft->so_far,
                  limit->against);
}

bool parse_keep(Scanner *scanner, Keep *keep, int count, const char *things) {
    const char *place = scanner->at;
    keep->drops = !scan_take(scanner, "k") && scan_take(scanner, "d");
    bool high = scan_take(scanner, "h");
    bool low = !high && scan_take(scanner, "l");
    bool is_bare_d = keep->drops && !high && !low;
    if (is_bare_d && !scan_sees_digit(scanner)) {
        return scan_fault(scanner, place, "say how many %s to drop, or put + between dice", things);
    }
    const char *start = scan_sees_digit(scanner) ? scanner->at : place;
    int64_t number = scan_sees_digit(scanner) ? scan_number(scanner) : 1;
    const char *hint = is_bare_d ? "; to add dice put + between them, and for a thrown number of "
                                   "dice write (d3)d6"
                                 : "";
    if (number > count) {
        return scan_fault(scanner, start, "cannot %s %s of %d %s%s", keep->drops ? "drop" : "keep",
                          start == place ? "1" : scan_since(scanner, start), count,
                          plural(count, "die", things), hint);
    }
    keep->kept = keep->drops ? count - (int)number : (int)number;
    keep->low = keep->drops ? high : low;
    return keep->kept > 0 || scan_fault(scanner, start, "that leaves no %s%s", things, hint);
}

// "4d6d1" drops a die, but in "8d6 d4" and "8d6 4+d3" the last word looks like a die of its own.
static bool parse_kept_dice(const Draft *draft) {
    Pool *pool = draft->pool;
    if (pool->keep.kept != NONE) {
        return REFUSE(draft, "dice may be kept or dropped only once");
    }
    Scanner ahead = *draft->scanner;
    bool stands_apart = !scan_is_joined(&ahead) || pool_counts(pool);
    int64_t number = scan_take(&ahead, "d") && scan_is_joined(&ahead) ? scan_number(&ahead) : 0;
    if (stands_apart && number > 1 && number < pool->count) {
        return REFUSE(
            draft,
            "'d%d' reads two ways here: write %s + d%d to add a die, or %sdl%d to drop the lowest",
            (int)number, draft->so_far, (int)number, draft->so_far, (int)number);
    }
    return parse_keep(draft->scanner, &pool->keep, pool->count, "dice");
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

static bool parse_count(const Draft *draft) {
    FaceTest *passes = &draft->pool->passes;
    if (pool_counts(draft->pool)) {
        return REFUSE(draft,
                      "these dice are already counted; to add to the count, write 10d6 4+ + 2");
    }
    return scan_take(draft->scanner, "cs") ? parse_test(draft, passes)
                                           : parse_needed_score(draft->scanner, passes);
}

static bool parse_rules(Scanner *scanner, Pool *pool, const char *start) {
    for (;;) {
        pool->text = scan_since(scanner, start);
        if (!scan_labels(scanner)) {
            return false;
        }
        Draft draft = {scanner, pool, pool->text, scanner->at};
        bool parsed = false;
        if (scan_take(scanner, "r")) {
            parsed = parse_again(&draft);
        } else if (scan_take(scanner, "!")) {
            parsed = parse_explosion(&draft);
        } else if (scan_take(scanner, "min")) {
            parsed = parse_limit(&draft, &pool->least, OP_BELOW);
        } else if (scan_take(scanner, "max")) {
            parsed = parse_limit(&draft, &pool->most, OP_ABOVE);
        } else if (scan_sees(scanner, "k") || scan_sees(scanner, "d")) {
            parsed = parse_kept_dice(&draft);
        } else if (scan_sees(scanner, "cs") || scan_sees_digit(scanner)) {
            parsed = parse_count(&draft);
        } else {
            return true;
        }
        if (!parsed) {
            return false;
        }
        if (pool->explosions > 0 && !pool->compounds && pool->keep.kept != NONE &&
            pool_counts(pool)) {
            return REFUSE(&draft, "exploding dice may be kept or counted, not both, unless !! "
                                  "makes each chain one die");
        }
    }
}

const Pool *parse_pool(Scanner *scanner, const char *start, const Expression *how_many) {
    if (how_many->extent.high > MOST_DICE) {
        scan_fault(scanner, start, "an expression may have at most 10,000 dice");
        return NULL;
    }
    if (how_many->extent.low < 0) {
        scan_fault(scanner, start, "the number of dice could be below zero; write max(0,%s) for it",
                   scan_since(scanner, start));
        return NULL;
    }
    if (!scan_take(scanner, "d")) {
        scan_take(scanner, "w");
    }
    Pool *pool = ARENA_NEW(scanner->arena, Pool, 1);
    *pool = (Pool){.count = (int)how_many->extent.high,
                   .how_many = how_many->kind == IS_NUMBER ? NULL : how_many,
                   .keep.kept = NONE};
    if (!parse_die(scanner, &pool->die) || !parse_rules(scanner, pool, start)) {
        return NULL;
    }
    pool->keep.kept = pool->keep.kept == NONE ? pool->count : pool->keep.kept;
    return pool;
}
