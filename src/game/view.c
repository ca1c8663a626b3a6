#include "game/view.h"

#include "base/field_text.h"
#include "game/failure.h"
#include "game/odds.h"
#include "game/offers.h"
#include "game/table_source.h"

static void add_odds(View *view, const Play *known, Choice *choice, const Offer *offer) {
    const Rulebook *book = &view->game->book;
    Odds odds;
    if (!odds_of_procedure(&odds, offer->procedure, play_values(known), offer->input)) {
        return;
    }
    const FieldOdds *of = odds_of_field(&odds, offer->result);
    assert(of);
    choice->odds_of = offer->result;
    EACH (outcome, of->outcomes) {
        Text value = {0};
        field_spell_all(of->field, outcome->result, &book->catalog, &value);
        size_t size = (size_t)gmp_snprintf(NULL, 0, "%Zd/%Zd", mpq_numref(outcome->chance),
                                           mpq_denref(outcome->chance)) +
                      1;
        char *exact = arena_zeroed(&view->arena, size, 1);
        gmp_snprintf(exact, size, "%Zd/%Zd", mpq_numref(outcome->chance),
                     mpq_denref(outcome->chance));
        Chance chance = {text_finish(&value, &view->arena), mpq_get_d(outcome->chance), exact};
        LIST_ADD(&view->arena, choice->odds, chance);
    }
    choice->appraisal = appraise(known, &offer->action, offer->procedure, &odds, &view->arena);
    odds_free(&odds);
}

// The procedure is run once, on dice that are nobody's, to hear how it works out its first throw.
static const Event *first_test(View *view, const Rulebook *book, const Offer *offer) {
    Dice dice = dice_seeded(0);
    Log log = {&view->arena, book};
    log_listen(&log, &dice);
    offer->procedure->run(offer->procedure, book->values, &dice, offer->input,
                          arena_zeroed(&view->arena, 1, offer->procedure->result->size));
    EACH (event, log.events) {
        if (event->terms.count > 0 || event->goal != NONE) {
            return event;
        }
    }
    return NULL;
}

static void add_choices(View *view, const Play *known) {
    const Rulebook *book = &view->game->book;
    Offers offers = {0};
    offers_gather(&offers, known, &view->arena);
    EACH (offer, offers) {
        Text command = {0};
        action_spell(book->set->verbs, &book->catalog, &offer->action, &command);
        Choice choice = {text_finish(&command, &view->arena), offer->label, offer->action.actor,
                         offer->action};
        choice.danger = danger_of(known, view, &offer->action, &view->arena);
        if (offer->procedure) {
            add_odds(view, known, &choice, offer);
            choice.test = first_test(view, play_book(known), offer);
        } else {
            choice.appraisal = appraise(known, &offer->action, NULL, NULL, &view->arena);
        }
        LIST_ADD(&view->arena, view->choices, choice);
    }
    offers_free(&offers);
}

void view_build(View *view, const Play *play, Audience viewers, bool with_choices) {
    const Game *game = play->game;
    *view = (View){.game = game, .viewers = viewers, .has_map = play_has_map(play)};
    State *copy = arena_copy(&view->arena, play->state, game->state_size);
    Play known = play_open(game, copy, 0, play->memo);
    known.table = play->table;
    play_redact(&known, viewers);
    view->header = *copy;
    view->digest = state_digest(game, copy);
    game->book.set->view(&known, view);
    game->book.set->story->score(&known, &view->scoreboard, &view->arena);

    Text prompt = {0};
    if (copy->over) {
        text_add(&prompt, "The game is over. %s%s.",
                 copy->winner == NONE ? "It is a draw" : "Victory to ",
                 copy->winner == NONE ? "" : game->sides[copy->winner].name);
    } else if (viewers != UMPIRE_ONLY && viewers != side_audience(copy->to_act)) {
        text_add(&prompt, "Waiting for %s.", game->sides[copy->to_act].name);
    } else {
        known.words = &prompt;
        game->book.set->prompt(&known);
        known.words = NULL;
        bool had_failed = rules_failure() != NULL;
        if (with_choices) {
            add_choices(view, &known);
        }
        if (rules_failure() && !had_failed) {
            text_add(&prompt, " Some choices are missing: %s", rules_failure());
            rules_failure_clear();
        }
    }
    view->prompt = text_finish(&prompt, &view->arena);
}

void view_free(View *view) {
    arena_free(&view->arena);
    *view = (View){0};
}

void view_add_command(View *view, const char *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Choice choice = {command, arena_vformat(&view->arena, format, arguments), NONE,
                     action_of(NONE, NONE)};
    va_end(arguments);
    LIST_ADD(&view->arena, view->choices, choice);
}

void view_status(View *view, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Stat stat = {name, arena_vformat(&view->arena, format, arguments)};
    va_end(arguments);
    LIST_ADD(&view->arena, view->status, stat);
}

Counter *view_marker(View *view, const char *name, const char *badge, int side, Point at) {
    Counter counter = {.piece = NONE,
                       .name = arena_string(&view->arena, name),
                       .badge = badge,
                       .kind = "marker",
                       .side = side,
                       .at = at,
                       .facing = NONE,
                       .map_only = true,
                       .group = NONE,
                       .men = NONE,
                       .eye = EYE_STANDING};
    LIST_ADD(&view->arena, view->counters, counter);
    return &view->counters.at[view->counters.count - 1];
}

Counter *view_piece(View *view, const Play *play, int piece, const char *kind) {
    const Piece *shown = &play->game->pieces.at[piece];
    Place place = play_has_map(play) ? *place_of(play, piece) : OFF_TABLE;
    Counter *counter = view_marker(view, shown->name, shown->badge, shown->side, place.at);
    counter->piece = piece;
    counter->kind = kind;
    counter->storey = place.storey;
    counter->ready = play->state->actor == piece;
    counter->map_only = false;
    return counter;
}

void view_stat(View *view, Counter *counter, const char *name, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Stat stat = {name, arena_vformat(&view->arena, format, arguments)};
    va_end(arguments);
    LIST_ADD(&view->arena, counter->stats, stat);
}

void view_mark(View *view, Counter *counter, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *marker = arena_vformat(&view->arena, format, arguments);
    va_end(arguments);
    LIST_ADD(&view->arena, counter->markers, marker);
}

void view_range(View *view, Counter *counter, const char *name, Length length, int arc) {
    LIST_ADD(&view->arena, counter->ranges, (Radius){name, length, arc});
}
