// Rule values and odds: as they ship, or under the house rules of a seat's game.
#include "dice/exact/analyse.h"
#include "files/load.h"
#include "files/shipped.h"
#include "report/form_json.h"
#include "report/game_json.h"
#include "report/odds/write.h"
#include "server/visit.h"

// A page should not wait as long as a terminal may, nor be sent as much.
enum { MOST_SECONDS = 3, MOST_BYTES = 200 * MEGABYTE, MOST_VALUES = 20000 };

// The values that stand in for the shipped ones: a game's, and its campaign's if it is a battle.
typedef SHORT_LIST(Rulebook, 2) OwnBooks;

static const Rulebook *book_for(const OwnBooks *own, const RuleSet *set) {
    EACH (book, *own) {
        if (book->set == set) {
            return book;
        }
    }
    return shipped_book(set);
}

static json_t *procedure_to_json(const Procedure *procedure, const Rulebook *book) {
    return JSON_OBJECT({"name", json_text(procedure->name)}, {"help", json_text(procedure->help)},
                       {"example", string_to_json(procedure->example)},
                       {"inputs", record_to_form(procedure->input, &book->catalog)});
}

static json_t *rule_set_to_json(const Rulebook *book) {
    const RuleSet *set = book->set;
    return JSON_OBJECT({"id", json_text(set->id)}, {"title", json_text(set->title)},
                       {"credit", json_text(set->credit)},
                       {"procedures", JSON_WHILE(i, set->procedures[i],
                                                 procedure_to_json(set->procedures[i], book))});
}

static void answer_rule_sets(Exchange *exchange, const OwnBooks *own) {
    json_t *sets = JSON_WHILE(i, rule_sets[i], rule_set_to_json(book_for(own, rule_sets[i])));
    answer_json(exchange, JSON_OBJECT({"rule_sets", sets}));
}

void get_rule_sets(Exchange *exchange) {
    answer_rule_sets(exchange, &(OwnBooks){0});
}

void get_rules(Exchange *exchange) {
    const RuleSet *set = find_rule_set(exchange->subject, (Origin){0}, &exchange->faults);
    if (set) {
        answer_json(exchange, rule_values_to_json(shipped_book(set), ""));
    }
}

static void answer_sheet(Exchange *exchange, const OddsSheet *sheet) {
    OddsStyle style = {.width = 100};
    if (exchange_query(exchange, "svg")) {
        odds_write_svg(sheet, style, answer_as(exchange, "image/svg+xml"));
    } else {
        odds_add_json(sheet, style, answer_as(exchange, TYPE_JSON));
    }
}

static bool add_expression(Exchange *exchange, OddsSheet *sheet, const char *text) {
    const Expression *expression = expression_parse(text, &exchange->arena, &exchange->faults);
    if (!expression) {
        return false;
    }
    Forecast forecast = expression_forecast(expression);
    if (forecast.cost.seconds > MOST_SECONDS || forecast.cost.bytes > MOST_BYTES ||
        forecast.outline.count > MOST_VALUES) {
        return fault(
            &exchange->faults,
            "that is too much for a page; try fewer dice, or `sandtable odds` in a terminal");
    }
    odds_add_expression(sheet, text, expression);
    return true;
}

static bool add_procedure(Exchange *exchange, OddsSheet *sheet, const char *name,
                          const OwnBooks *own) {
    const char *inputs = exchange_query(exchange, "inputs");
    const RuleSet *set = NULL;
    Strings words = {0};
    Variation *variation = ARENA_NEW(&exchange->arena, Variation, 1);
    sheet->procedure = find_procedure(name, &set, &exchange->faults);
    if (!sheet->procedure) {
        return false;
    }
    if (!words_split(&exchange->arena, inputs ? inputs : "", &words)) {
        return fault(&exchange->faults, "a quotation mark is not closed");
    }
    sheet->book = book_for(own, set);
    return variation_read(variation, sheet->procedure, words, sheet->book, &exchange->arena,
                          &exchange->faults) &&
           (odds_add_variants(sheet, variation) ||
            fault(&exchange->faults, "that is too much to work out; try smaller inputs"));
}

static void answer_odds(Exchange *exchange, const OwnBooks *own) {
    const char *dice = exchange_query(exchange, "dice");
    const char *procedure = exchange_query(exchange, "procedure");
    OddsSheet sheet = {0};
    if (!dice && !procedure) {
        fault(&exchange->faults, "give `dice`, or a `procedure` and its `inputs`");
    } else if (dice ? add_expression(exchange, &sheet, dice)
                    : add_procedure(exchange, &sheet, procedure, own)) {
        answer_sheet(exchange, &sheet);
    }
    odds_sheet_free(&sheet);
}

void get_odds(Exchange *exchange) {
    answer_odds(exchange, &(OwnBooks){0});
}

// Odds can take seconds, so they are worked out on copies, with the room left to the players.
static void answer_for_seat(Visit *visit, void (*answer)(Exchange *, const OwnBooks *)) {
    const Umpire *outer = visit->room->umpire;
    const Umpire *inner = visit_umpire(visit);
    OwnBooks own = {0};
    load_rules_copy(&own.at[own.count++], &inner->journal.game->book);
    if (outer != inner) {
        load_rules_copy(&own.at[own.count++], &outer->journal.game->book);
    }
    room_leave(visit->room);
    answer(visit->exchange, &own);
    EACH (book, own) {
        rulebook_free(book);
    }
    room_enter(visit->room);
}

static void show_procedures(Visit *visit) {
    answer_for_seat(visit, answer_rule_sets);
}

void get_own_procedures(Exchange *exchange) {
    visit(exchange, show_procedures);
}

static void show_odds(Visit *visit) {
    answer_for_seat(visit, answer_odds);
}

void get_own_odds(Exchange *exchange) {
    visit(exchange, show_odds);
}
