#include "umpire/fitting_names.h"

#include "base/field_json.h"

#include <string.h>

// An entry that is already at fault takes any name, so that it can be put right.
static bool takes_name(Trial trial, const Entry *entry, const Field *field, const char *name) {
    if (entry->fault) {
        return true;
    }
    const Game *game = trial.umpire->journal.game;
    Arena arena = {0};
    json_t *answer = record_to_brief_json(entry->ask.form, entry->ask.usual, &game->book.catalog);
    json_object_set_new(answer, field->name,
                        json_pack(field->shape == SHAPE_ONE ? "s" : "[s]", name));
    Text json = {0};
    json_write(answer, &json);
    Proposals proposals = {0};
    LIST_ADD(&arena, proposals, (Proposal){entry->key, .text = text_finish(&json, &arena)});
    EACH (proposal, trial.proposals) {
        LIST_ADD(&arena, proposals, *proposal);
    }
    trial.proposals = proposals;
    trial.last = entry->key;
    const Entry *tried = entries_find(trial_run(&trial, &arena), entry->key);
    bool takes = !tried || !tried->fault;
    arena_free(&arena);
    return takes;
}

static const bool *pieces_for(const Trial *trial, const Entry *entry, const Field *field,
                              const View *view, Arena *arena) {
    const bool *among = entry->ask.among;
    bool *pieces = ARENA_NEW(arena, bool, view->game->pieces.count);
    for (int piece = 0; among && piece < view->game->pieces.count; piece++) {
        pieces[piece] = among[piece] && strstr(entry->ask.label, piece_name(view->game, piece));
    }
    EACH (counter, view->counters) {
        if (counter->piece != NONE && among) {
            pieces[counter->piece] = among[counter->piece];
        } else if (counter->piece != NONE && (!counter->out || entry->is_played)) {
            pieces[counter->piece] =
                takes_name(*trial, entry, field, piece_name(view->game, counter->piece));
        }
    }
    return pieces;
}

static const bool *kinds_on(const Table *table, Arena *arena) {
    bool *kinds = ARENA_NEW(arena, bool, table->kinds.count);
    EACH (feature, table->features) {
        kinds[feature->kind] = true;
    }
    if (table->ground != NONE) {
        kinds[table->ground] = true;
    }
    return kinds;
}

const bool *names_that_fit(const Trial *trial, const Entry *entry, const Field *field,
                           const View *view, Arena *arena) {
    if (field->kind == FIELD_NAME && strcmp(field->space, SPACE_TERRAIN_KIND) == 0) {
        return kinds_on(&view->game->table, arena);
    }
    if (field->kind == FIELD_NAME && strcmp(field->space, SPACE_PIECE) == 0) {
        return pieces_for(trial, entry, field, view, arena);
    }
    if (field->kind != FIELD_NAME || !entry->is_checked) {
        return NULL;
    }
    Strings names = catalog_names(&view->game->book.catalog, field->space, arena);
    bool *taken = ARENA_NEW(arena, bool, names.count);
    for (int i = 0; i < names.count; i++) {
        taken[i] = takes_name(*trial, entry, field, names.at[i]);
    }
    return taken;
}
