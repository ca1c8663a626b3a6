// comparison = sum [(">=" | "<" | ...) sum]
// sum        = product {("+" | "-") product}
// product    = factor {"*" factor}
// factor     = {"+" | "-"} (number | pool | half pool | bracketed [pool] | group)
// bracketed  = "(" comparison ")" | function
// group      = "{" comparison "," comparison {"," comparison} "}" keep
// function   = ("floor" | "ceil") "(" product "/" factor ")"
//            | ("min" | "max") "(" comparison "," comparison {"," comparison} ")"
//
// A label may stand on either side of a factor. Each function here returns NULL after a fault.
#include "dice/notation/parse_pool.h"

#include "base/words.h"

#include <string.h>

typedef struct Parser {
    Scanner scanner;
    int depth, dice;
    double throws_again;
    bool rounding; // directly inside floor or ceil, where a division may stand
} Parser;

static Expression *parse_comparison(Parser *parser);
static Expression *parse_factor(Parser *parser);

static Expression *new_term(Parser *parser, Expression term) {
    return arena_copy(parser->scanner.arena, &term, sizeof term);
}

static Expression *new_number(Parser *parser, int64_t number) {
    return new_term(parser,
                    (Expression){.kind = IS_NUMBER, .number = number, .extent = {number, number}});
}

static Expression *new_operation(Parser *parser, Operator operation, Expression *first) {
    Expression *term = new_term(
        parser,
        (Expression){.kind = IS_OPERATION, .operation = operation, .extent = first->extent});
    LIST_ADD(parser->scanner.arena, term->operands, first);
    return term;
}

static Expression *within_limits(Parser *parser, Expression *term, const char *place) {
    if (term->extent.low < -LARGEST_TOTAL || term->extent.high > LARGEST_TOTAL) {
        scan_fault(&parser->scanner, place, "numbers may not pass 1,000,000,000,000,000");
        return NULL;
    }
    return term;
}

static Expression *add_operand(Parser *parser, Expression *term, Expression *operand,
                               const char *place) {
    if (!operand) {
        return NULL;
    }
    LIST_ADD(parser->scanner.arena, term->operands, operand);
    term->extent = operator_extent(term->operation, term->extent, operand->extent);
    return within_limits(parser, term, place);
}

static Expression *expect(Parser *parser, Expression *term, const char *sign, const char *wanted) {
    Scanner *scanner = &parser->scanner;
    return term && (scan_take(scanner, sign) || scan_expected(scanner, wanted)) ? term : NULL;
}

static double throws_again_expected(const Pool *pool) {
    double again = pool->only_once ? 0 : die_sides_passing(pool->die, pool->again);
    return pool->count * (1 + pool->explosions) * again / (pool->die.sides - again);
}

static Expression *parse_dice_after(Parser *parser, const char *start, const Expression *how_many) {
    const Pool *pool = parse_pool(&parser->scanner, start, how_many);
    if (!pool) {
        return NULL;
    }
    parser->dice += pool->count;
    parser->throws_again += throws_again_expected(pool);
    if (parser->dice > MOST_DICE) {
        scan_fault(&parser->scanner, start, "an expression may have at most 10,000 dice");
        return NULL;
    }
    if (parser->throws_again > MOST_THROWS_AGAIN) {
        scan_fault(&parser->scanner, start,
                   "these dice would be thrown again over a million times");
        return NULL;
    }
    return new_term(parser,
                    (Expression){.kind = IS_POOL, .pool = pool, .extent = pool_extent(pool)});
}

static Expression *parse_dice(Parser *parser) {
    Scanner *scanner = &parser->scanner;
    const char *start = scanner->at;
    int64_t count = scan_sees_digit(scanner) ? scan_number(scanner) : 1;
    return parse_dice_after(parser, start, new_number(parser, count));
}

// "1/2" is a half only before dice. Anywhere else it is a division.
static bool take_half(Scanner *scanner) {
    Scanner ahead = *scanner;
    if (scan_take(&ahead, "1/") && scan_number(&ahead) == 2 && scan_sees_pool(&ahead)) {
        *scanner = ahead;
        return true;
    }
    return scan_take(scanner, "½");
}

static Expression *parse_half(Parser *parser) {
    Scanner *scanner = &parser->scanner;
    if (!scan_sees_pool(scanner)) {
        scan_expected(scanner, "dice to halve, as in ½D6");
        return NULL;
    }
    Expression *dice = parse_dice(parser);
    return dice ? add_operand(parser, new_operation(parser, OP_DIVIDE_UP, dice),
                              new_number(parser, 2), scanner->at)
                : NULL;
}

// `whole` is the text from `start` up to the slash.
static Expression *refuse_bare_slash(Parser *parser, const char *start) {
    Scanner *scanner = &parser->scanner;
    const char *slash = scanner->at;
    const char *whole = scan_since(scanner, start);
    scan_take(scanner, "/");
    const char *divisor_start = scanner->at;

    // The divisor is read only to be quoted, so its own faults are passed over.
    Faults unheard = {0};
    Parser ahead = *parser;
    ahead.scanner.faults = &unheard;
    const char *divisor = parse_factor(&ahead) ? scan_since(&ahead.scanner, divisor_start) : "2";
    faults_free(&unheard);
    scan_fault(scanner, slash,
               "tools round a bare '/' differently: write floor(%s/%s) to round down, or "
               "ceil(%s/%s) to round up",
               whole, divisor, whole, divisor);
    return NULL;
}

static Expression *parse_product(Parser *parser) {
    Scanner *scanner = &parser->scanner;
    const char *start = scanner->at;
    Expression *first = parse_factor(parser);
    Expression *term = first;
    const char *place = scanner->at;
    for (; term && (scan_take(scanner, "*") || scan_take(scanner, "x")); place = scanner->at) {
        term = term == first ? new_operation(parser, OP_MULTIPLY, first) : term;
        term = add_operand(parser, term, parse_factor(parser), place);
    }
    if (term && !parser->rounding && scan_sees(scanner, "/")) {
        return refuse_bare_slash(parser, start);
    }
    return term;
}

// The sign between two products is left to be read as the second one's own.
static Expression *parse_sum(Parser *parser) {
    Scanner *scanner = &parser->scanner;
    Expression *first = parse_product(parser);
    Expression *term = first;
    while (term && (scan_sees(scanner, "+") || scan_sees(scanner, "-"))) {
        const char *place = scanner->at;
        term = term == first ? new_operation(parser, OP_ADD, first) : term;
        term = add_operand(parser, term, parse_product(parser), place);
    }
    return term;
}

static Expression *parse_comparison(Parser *parser) {
    Scanner *scanner = &parser->scanner;
    Expression *term = parse_sum(parser);
    Operator comparison = term ? scan_comparison(scanner) : OP_NONE;
    if (comparison == OP_NONE) {
        return term;
    }
    term = add_operand(parser, new_operation(parser, comparison, term), parse_sum(parser),
                       scanner->at);
    const char *place = scanner->at;
    if (term && scan_comparison(scanner) != OP_NONE) {
        scan_fault(scanner, place, "compare two things at a time, or use brackets");
        return NULL;
    }
    return term;
}

static Expression *parse_division(Parser *parser, Operator rounding) {
    Scanner *scanner = &parser->scanner;
    Expression *whole = parse_product(parser);
    if (!whole || scan_sees(scanner, ")")) {
        return whole;
    }
    if (!expect(parser, whole, "/", "'/' (a sum to be divided needs brackets: floor((d6+1)/2))")) {
        return NULL;
    }
    const char *place = scanner->at;
    Expression *divisor = parse_factor(parser);
    if (divisor && divisor->extent.low <= 0 && divisor->extent.high >= 0) {
        scan_fault(scanner, place, "cannot divide by zero, or by anything that ranges across it");
        return NULL;
    }
    return add_operand(parser, new_operation(parser, rounding, whole), divisor, place);
}

static Expression *parse_choice(Parser *parser, Operator choice) {
    Expression *first = expect(parser, parse_comparison(parser), ",", "',' and a second value");
    Expression *term = first ? new_operation(parser, choice, first) : NULL;
    while (term) {
        term = add_operand(parser, term, parse_comparison(parser), parser->scanner.at);
        if (!scan_take(&parser->scanner, ",")) {
            break;
        }
    }
    return term;
}

static bool divides(Operator function) {
    return function == OP_DIVIDE_DOWN || function == OP_DIVIDE_UP;
}

// Reads an opening bracket and what it holds. `function` is OP_NONE for plain brackets.
static Expression *parse_inside(Parser *parser, const char *opening, Operator function) {
    Scanner *scanner = &parser->scanner;
    if (parser->depth == DEEPEST_NESTING) {
        scan_fault(scanner, scanner->at, "brackets may be at most %d deep", DEEPEST_NESTING);
        return NULL;
    }
    if (!scan_take(scanner, opening)) {
        scan_expected(scanner, "'('");
        return NULL;
    }
    bool was_rounding = parser->rounding;
    parser->depth++;
    parser->rounding = divides(function);
    Expression *term = divides(function)     ? parse_division(parser, function)
                       : function == OP_NONE ? parse_comparison(parser)
                                             : parse_choice(parser, function);
    parser->rounding = was_rounding;
    parser->depth--;
    return term;
}

static Expression *parse_brackets(Parser *parser, Operator function) {
    return expect(parser, parse_inside(parser, "(", function), ")",
                  divides(function) ? "')' after the one division" : "')'");
}

static Expression *parse_group(Parser *parser) {
    Scanner *scanner = &parser->scanner;
    const char *start = scanner->at;
    Expression *group = expect(parser, parse_inside(parser, "{", OP_MAX), "}", "',' or '}'");
    if (!group) {
        return NULL;
    }
    int count = group->operands.count;
    if (count > MOST_IN_GROUP_OF_TOTALS) {
        scan_fault(scanner, start, "a group may have at most %d totals", MOST_IN_GROUP_OF_TOTALS);
        return NULL;
    }
    if (!scan_sees(scanner, "k") && !scan_sees(scanner, "d")) {
        scan_fault(scanner, start,
                   "say which of these totals count, as in {2d6,d12}kh1; for a die with these "
                   "faces, put d before it");
        return NULL;
    }
    if (!parse_keep(scanner, &group->keep, count, "totals")) {
        return NULL;
    }
    group->kind = IS_GROUP;
    group->operation =
        group->keep.low ? OP_MIN : OP_MAX; // which is all that it does if it keeps one
    Extent extents[MOST_IN_GROUP_OF_TOTALS];
    for (int i = 0; i < count; i++) {
        extents[i] = group->operands.at[i]->extent;
    }
    group->extent = keep_extent(group->keep, extents, count);
    return within_limits(parser, group, start);
}

static Expression *parse_function(Parser *parser) {
    static const char *const names[] = {"floor", "ceil", "min", "max"};
    static const Operator functions[] = {OP_DIVIDE_DOWN, OP_DIVIDE_UP, OP_MIN, OP_MAX};
    Scanner *scanner = &parser->scanner;
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (scan_take(scanner, names[i])) {
            return parse_brackets(parser, functions[i]);
        }
    }
    size_t letters = strspn(scanner->at, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (letters < 2) {
        scan_expected(scanner, "dice or a number");
        return NULL;
    }
    const char *word =
        word_tidy(scanner->arena, arena_substring(scanner->arena, scanner->at, letters));
    Text hint = {0};
    word_suggest(&hint, word, names, COUNT_OF(names));
    scan_fault(scanner, scanner->at, "'%s' is neither dice nor a function%s", word,
               text_finish(&hint, scanner->arena));
    return NULL;
}

static Expression *parse_unsigned(Parser *parser) {
    Scanner *scanner = &parser->scanner;
    const char *start = scanner->at;
    if (take_half(scanner)) {
        return parse_half(parser);
    }
    if (scan_sees_pool(scanner)) {
        return parse_dice(parser);
    }
    if (scan_sees_digit(scanner)) {
        return within_limits(parser, new_number(parser, scan_number(scanner)), start);
    }
    if (scan_sees(scanner, "{")) {
        return parse_group(parser);
    }
    Expression *term =
        scan_sees(scanner, "(") ? parse_brackets(parser, OP_NONE) : parse_function(parser);
    bool is_a_count = term && !scan_sees_digit(scanner) && scan_sees_pool(scanner);
    return is_a_count ? parse_dice_after(parser, start, term) : term;
}

static Expression *parse_factor(Parser *parser) {
    Scanner *scanner = &parser->scanner;
    const char *start = scanner->at;
    bool negative = false;
    while (scan_sees(scanner, "+") || scan_sees(scanner, "-")) {
        negative ^= !scan_take(scanner, "+") && scan_take(scanner, "-");
    }
    if (!*scanner->at && *start == '+' && parser->dice > 0) {
        scan_fault(scanner, start,
                   "nothing follows this '+'; to count dice that pass, leave a space: 10d6 4+");
        return NULL;
    }
    Expression *term = scan_labels(scanner) ? parse_unsigned(parser) : NULL;
    if (!term || !scan_labels(scanner)) {
        return NULL;
    }
    if (negative) {
        term->negated = !term->negated;
        term->extent = (Extent){-term->extent.high, -term->extent.low};
    }
    return term;
}

static void skip_chat_command(Scanner *scanner) {
    if (scan_take(scanner, "/r") || scan_take(scanner, "!r")) {
        scan_take(scanner, "oll");
    }
}

const Expression *expression_parse(const char *text, Arena *arena, Faults *faults) {
    Parser parser = {.scanner = scanner_start(text, arena, faults)};
    Scanner *scanner = &parser.scanner;
    skip_chat_command(scanner);
    const Expression *term = parse_comparison(&parser);
    if (!term || !*scanner->at) {
        return term;
    }
    if (scan_sees(scanner, ")")) {
        scan_fault(scanner, scanner->at, "this bracket closes nothing");
    } else if (scan_sees(scanner, ".")) {
        scan_fault(scanner, scanner->at, "numbers must be whole; for a half, write ceil(d6/2)");
    } else {
        scan_expected(scanner, "+, -, * or a comparison");
    }
    return NULL;
}
