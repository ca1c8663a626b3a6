// A seat at a real table: the set-up, the sheet of questions, and what may be corrected.
#include "app/seat_request.h"
#include "report/form_json.h"
#include "report/game_json.h"
#include "report/sheets.h"
#include "report/view_json.h"
#include "umpire/audience.h"
#include "umpire/corrections.h"
#include "umpire/fitting_names.h"
#include "umpire/set_up.h"
#include "umpire/sheet.h"

#include <string.h>

enum { MOST_PROPOSALS = 200 };

// One who plays the computer must lay out its figures too, so he may ask for all.
static void show_set_up(SeatRequest *seat) {
    const Umpire *umpire = seat_umpire(seat);
    bool may_see_all =
        seat->role == ROLE_UMPIRE || (seat_may_override(seat) && umpire_people(umpire) != EVERYONE);
    bool wants_all = request_query(seat->request, "all");
    if (!umpire_has_set_up(umpire)) {
        answer_error(seat->request, HTTP_CONFLICT, "this game has no real table to set up");
        return;
    }
    if (wants_all && !may_see_all) {
        answer_error(seat->request, HTTP_FORBIDDEN, "that would show another's secrets");
        return;
    }
    Audience viewers = wants_all ? UMPIRE_ONLY : seat_viewers(seat);
    bool hides = viewers != UMPIRE_ONLY && umpire->journal.game->keeps_secrets;
    View view;
    umpire_view_set_up(umpire, viewers, &view);
    answer_json(seat->request,
                JSON_OBJECT({"table", table_to_json(view.game)},
                            {"counters", counters_to_json(&view)},
                            {"places", places_to_json(&view)}, {"may_hide", json_boolean(hides)},
                            {"may_see_all", json_boolean(may_see_all)}));
    view_free(&view);
}

void get_set_up(ApiRequest *request) {
    with_seat(request, show_set_up);
}

Proposals seat_proposals(const SeatRequest *seat) {
    ApiRequest *request = seat->request;
    Proposals proposals = {0};
    const char *key;
    const json_t *answer;
    json_object_foreach(json_object_get(request->given, "answers"), key, answer) {
        const char *line = json_string_value(answer);
        if (line && strlen(line) <= LONGEST_LINE && proposals.count < MOST_PROPOSALS) {
            LIST_ADD(&request->arena, proposals, (Proposal){key, line});
        }
    }
    return proposals;
}

static json_t *pad_to_json(const Entry *entry) {
    return JSON_OBJECT(
        {"name", json_text(spell_handful(entry->dice).text)},
        {"count", json_integer(entry->dice.count)}, {"sides", json_integer(entry->dice.sides)},
        {"average", json_boolean(entry->dice.average)},
        {"each_needs", json_integer(entry->each_needs)}, {"to_beat", json_integer(entry->to_beat)});
}

// To name the feature that a piece is in is to give its ground and cover too.
// JSON: Record<string, { ground: string | null; cover: boolean }>
static json_t *footings_to_json(const Table *table) {
    json_t *footings = json_object();
    EACH (feature, table->features) {
        const TerrainKind *kind = &table->kinds.at[feature->kind];
        json_object_set_new(footings, feature->name,
                            json_pack("{ss? sb}", "ground", feature->closed ? kind->name : NULL,
                                      "cover", kind->cover_rank > 0));
    }
    return footings;
}

static json_t *sheet_entry_to_json(const Entry *entry, const View *view, Arena *arena) {
    const Ask *ask = &entry->ask;
    const Record *form = ask->form;
    Catalog known = catalog_for_view(view, arena);
    known = ask->among ? catalog_masked(&known, SPACE_PIECE, ask->among, arena) : known;
    return JSON_OBJECT(
        {"key", json_text(entry->key)}, {"label", json_text(ask->label)},
        {"fault", json_text_if_any(entry->fault)}, {"outcome", json_text_if_any(entry->outcome)},
        {"dice", form ? NULL : pad_to_json(entry)},
        {"thrown", form ? NULL : json_text_if_any(entry->text)},
        {"form", form ? record_to_form(form, &known) : NULL},
        {"values", form ? record_to_json(form, ask->usual, &view->game->book.catalog) : NULL},
        {"footings", form && record_find(form, "in", &(size_t){0})
                         ? footings_to_json(&view->game->table)
                         : NULL},
        {"series", ask->repeats ? json_text(ask->name) : NULL},
        {"remembered", json_boolean(entry->is_remembered)},
        {"early", json_boolean(entry->follows_guess && !ask->repeats)});
}

// For each field that takes only some names, those that it can take.
// JSON: Record<string, string[]>
static json_t *names_to_json(Trial trial, const Entry *entry, const View *view, Arena *arena) {
    const Record *form = entry->ask.form;
    json_t *names = json_object();
    for (int i = 0; i < form->count; i++) {
        const Field *field = &form->fields[i];
        const bool *taken = names_that_fit(&trial, entry, field, view, arena);
        if (entry->ask.spare && strcmp(entry->ask.spare, field->name) == 0) {
            json_object_set_new(names, field->name, json_array());
        } else if (taken) {
            Catalog among = catalog_masked(&view->game->book.catalog, field->space, taken, arena);
            json_object_set_new(names, field->name,
                                strings_to_json(catalog_names(&among, field->space, arena)));
        }
    }
    return names;
}

// The later figures of a series take the names of the first.
static bool continues_series(Entries sheet, const Entry *entry) {
    for (const Entry *before = sheet.at; entry->ask.repeats && before < entry; before++) {
        if (before->ask.repeats && strcmp(before->ask.name, entry->ask.name) == 0) {
            return true;
        }
    }
    return false;
}

static json_t *sheet_line_to_json(const SeatRequest *seat, Entries sheet, const Entry *entry,
                                  const View *view) {
    Arena *arena = &seat->request->arena;
    bool has_names = entry->ask.form && !continues_series(sheet, entry);
    return JSON_OBJECT(
        {"...", sheet_entry_to_json(entry, view, arena)}, {"order", json_text_if_any(entry->order)},
        {"names", has_names ? names_to_json(sheet_trial_for(seat_umpire(seat), seat_proposals(seat),
                                                            entry, arena),
                                            entry, view, arena)
                            : NULL});
}

static void show_questions(SeatRequest *seat) {
    const Umpire *umpire = seat_umpire(seat);
    Entries sheet = seat_may_answer(seat) && umpire_asks(umpire, seat_viewers(seat))
                        ? umpire_sheet(umpire, seat_proposals(seat), &seat->request->arena)
                        : (Entries){0};
    View view;
    umpire_review(umpire, seat_viewers(seat), &view);
    json_t *lines = JSON_LIST(entry, sheet, sheet_line_to_json(seat, sheet, entry, &view));
    answer_json(seat->request, JSON_OBJECT({"lines", lines}));
    view_free(&view);
}

void post_questions(ApiRequest *request) {
    with_seat(request, show_questions);
}

static json_t *typed_entry_to_json(const SeatRequest *seat, const Entry *entry, const View *view) {
    const Umpire *umpire = seat_umpire(seat);
    Arena *arena = &seat->request->arena;
    int step = journal_actions_noticed(&umpire->journal, entry->step + 1, view->viewers);
    return JSON_OBJECT(
        {"...", sheet_entry_to_json(entry, view, arena)}, {"step", json_integer(step)},
        {"names", entry->ask.form ? names_to_json(correction_trial_for(umpire, entry, arena), entry,
                                                  view, arena)
                                  : NULL},
        {"action", json_text(umpire_word_step(umpire, entry->step, view->viewers, arena))});
}

// `correct` counts as the speaker knew the game, even when it is over and he is shown everything.
static void show_entries(SeatRequest *seat) {
    const Umpire *umpire = seat_umpire(seat);
    bool speaks_for_side = seat->side != NONE && seat->role != ROLE_UMPIRE;
    Audience viewers = speaks_for_side ? side_audience(seat->side) : seat_viewers(seat);
    Entries typed = umpire_typed_entries(umpire, viewers, &seat->request->arena);
    View view;
    umpire_review(umpire, viewers, &view);
    json_t *entries = JSON_LIST(entry, typed, typed_entry_to_json(seat, entry, &view));
    answer_json(seat->request, JSON_OBJECT({"typed", entries}));
    view_free(&view);
}

void get_entries(ApiRequest *request) {
    with_seat(request, show_entries);
}
