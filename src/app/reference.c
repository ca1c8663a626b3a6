// Rule values and odds: as they ship, or under the house rules of a scenario or a seat's game.
#include "app/own_rules.h"
#include "app/seat_request.h"
#include "dice/exact/analyse.h"
#include "files/load.h"
#include "files/rule_files.h"
#include "files/shipped.h"
#include "game/failure.h"
#include "report/form_json.h"
#include "report/game_json.h"
#include "report/odds/working.h"
#include "report/odds/write.h"
#include "report/units_shown.h"
#include "umpire/load.h"

#include <string.h>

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

// A game's own rules in Lua, or NULL.
static const RuleSet *users_rules(const OwnBooks *own) {
    return own->count > 0 && !rule_set_is_shipped(own->at[0].set) ? own->at[0].set : NULL;
}

static void answer_rule_sets(ApiRequest *request, const OwnBooks *own) {
    const RuleSet *const *listed =
        users_rules(own) ? (const RuleSet *[]){users_rules(own), NULL} : rule_sets();
    json_t *sets = JSON_WHILE(i, listed[i], rule_set_to_json(book_for(own, listed[i])));
    answer_json(request, JSON_OBJECT({"rule_sets", sets}));
}

// Under the rules of the `scenario` that the query names, if any.
static void answer_for_scenario(ApiRequest *request,
                                void (*answer)(ApiRequest *, const OwnBooks *)) {
    const char *name = request_query(request, "scenario");
    if (!name) {
        answer(request, &(OwnBooks){0});
        return;
    }
    if (strchr(name, '.') && request->app->is_on_lan && request->access.role != ROLE_HOST) {
        answer_error(request, HTTP_FORBIDDEN, "only the host may look into the host's scenarios");
        return;
    }
    Game *game = scenario_called(request, name);
    if (game) {
        OwnBooks own = {.count = 1};
        load_rules_copy(&own.at[0], &game->book);
        answer(request, &own);
        rulebook_free(&own.at[0]);
        game_free(game);
    }
}

void get_rule_sets(ApiRequest *request) {
    answer_for_scenario(request, answer_rule_sets);
}

void get_rules(ApiRequest *request) {
    const RuleSet *set = rules_named(request, request->subject);
    Rulebook book = {0};
    if (set && load_rules(&book, set, NULL, &request->faults)) {
        answer_json(request, rule_values_to_json(&book, ""));
    }
    rulebook_free(&book);
    script_release(set);
}

static void answer_sheet(ApiRequest *request, const OddsSheet *sheet) {
    OddsStyle style = {.width = 100};
    if (request_query(request, "svg")) {
        odds_write_svg(sheet, style, answer_as(request, "image/svg+xml"));
    } else {
        odds_add_json(sheet, style, answer_as(request, TYPE_JSON));
    }
}

static bool add_expression(ApiRequest *request, OddsSheet *sheet, const char *text) {
    const Expression *expression = expression_parse(text, &request->arena, &request->faults);
    if (!expression) {
        return false;
    }
    Forecast forecast = expression_forecast(expression);
    if (forecast.cost.seconds > MOST_SECONDS || forecast.cost.bytes > MOST_BYTES ||
        forecast.outline.count > MOST_VALUES) {
        return fault(
            &request->faults,
            "that is too much for a page; try fewer dice, or `sandtable odds` in a terminal");
    }
    odds_add_expression(sheet, text, expression);
    return true;
}

// Gives the sheet its procedure and its book. NULL after a fault.
static const Variation *read_procedure(ApiRequest *request, OddsSheet *sheet, const char *name,
                                       const OwnBooks *own) {
    const char *inputs = request_query(request, "inputs");
    const RuleSet *set = users_rules(own);
    Strings words = {0};
    Variation *variation = ARENA_NEW(&request->arena, Variation, 1);
    for (int i = 0; set && set->procedures[i]; i++) {
        sheet->procedure =
            words_match(set->procedures[i]->name, name) ? set->procedures[i] : sheet->procedure;
    }
    sheet->procedure =
        sheet->procedure ? sheet->procedure : find_procedure(name, &set, &request->faults);
    if (!sheet->procedure) {
        return NULL;
    }
    if (!words_split(&request->arena, inputs ? inputs : "", &words)) {
        fault(&request->faults, "a quotation mark is not closed");
        return NULL;
    }
    // The inputs are in the reader's units, and so is a chart. The numbers of JSON are inches.
    Rulebook *book = arena_copy(&request->arena, book_for(own, set), sizeof *book);
    book->catalog.units = units_shown();
    bool is_read =
        variation_read(variation, sheet->procedure, words, book, &request->arena, &request->faults);
    book->catalog.units = request_query(request, "svg") ? units_shown() : IN_INCHES;
    sheet->book = book;
    return is_read ? variation : NULL;
}

static void answer_procedure(ApiRequest *request, OddsSheet *sheet, const Variation *variation) {
    rules_failure_clear();
    if (request_query(request, "working")) {
        json_t *working = working_to_json(sheet->procedure, variation, sheet->book);
        if (report_rules_failure(&request->faults)) {
            answer_json(request, working);
        } else {
            json_decref(working);
        }
    } else if (odds_add_variants(sheet, variation)) {
        answer_sheet(request, sheet);
    } else if (report_rules_failure(&request->faults)) {
        fault(&request->faults, "that is too much to work out; try smaller inputs");
    }
}

static void answer_odds(ApiRequest *request, const OwnBooks *own) {
    const char *dice = request_query(request, "dice");
    const char *procedure = request_query(request, "procedure");
    OddsSheet sheet = {0};
    if (!dice && !procedure) {
        fault(&request->faults, "give `dice`, or a `procedure` and its `inputs`");
    } else if (!dice) {
        const Variation *variation = read_procedure(request, &sheet, procedure, own);
        if (variation) {
            answer_procedure(request, &sheet, variation);
        }
    } else if (add_expression(request, &sheet, dice)) {
        answer_sheet(request, &sheet);
    }
    odds_sheet_free(&sheet);
}

void get_odds(ApiRequest *request) {
    answer_for_scenario(request, answer_odds);
}

// Odds can take seconds, so they are worked out on copies, with the game left to the players.
static void answer_for_seat(SeatRequest *seat, void (*answer)(ApiRequest *, const OwnBooks *)) {
    const Umpire *outer = seat->open_game->umpire;
    const Umpire *inner = seat_umpire(seat);
    OwnBooks own = {0};
    load_rules_copy(&own.at[own.count++], journal_book(&inner->journal));
    if (outer != inner) {
        load_rules_copy(&own.at[own.count++], &outer->journal.game->book);
    }
    open_game_unlock(seat->open_game);
    answer(seat->request, &own);
    EACH (book, own) {
        rulebook_free(book);
    }
    open_game_lock(seat->open_game);
}

static void show_procedures(SeatRequest *seat) {
    answer_for_seat(seat, answer_rule_sets);
}

void get_own_procedures(ApiRequest *request) {
    with_seat(request, show_procedures);
}

static void show_odds(SeatRequest *seat) {
    answer_for_seat(seat, answer_odds);
}

void get_own_odds(ApiRequest *request) {
    with_seat(request, show_odds);
}
