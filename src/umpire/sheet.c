#include "umpire/sheet.h"

#include "base/field_json.h"
#include "umpire/prepared.h"

#include <string.h>

// A fact that so many of the trials need is asked for before the dice.
enum { OFTEN = 3 };

static Trial trial_of(const Umpire *umpire, Proposals proposals, int luck) {
    const Journal *journal = &umpire->journal;
    return (Trial){umpire, journal->steps.count, journal->state, proposals,
                   luck,   .looks_ahead = true};
}

static int trials_with(const Entries *trials, const Entry *entry) {
    int count = 0;
    for (int i = 0; i < TRIALS; i++) {
        const Entry *found = entries_find(trials[i], entry->key);
        count += found && strcmp(found->ask.label, entry->ask.label) == 0;
    }
    return count;
}

// Nothing suggests an answer to it, and what is asked next depends on that.
static bool is_open_question(const Entry *entry) {
    const Record *form = entry->ask.form;
    return !entry->text && !entry->is_remembered && form->count == 1 &&
           strcmp(form->fields[0].name, "yes") == 0;
}

// Such a question waits for the answer before it to be played.
static bool comes_round_again(Entries sheet, const Entry *entry) {
    size_t stem = strcspn(entry->key, "-");
    EACH (listed, sheet) {
        if (strncmp(listed->key, entry->key, stem) == 0) {
            return strcmp(listed->key, entry->key) != 0;
        }
    }
    return false;
}

// After a throw, only a measurement can be taken early, and only if nothing has moved.
static void list_facts(const Umpire *umpire, const Entries *trials, int luck, Entries *sheet,
                       Arena *arena) {
    EACH (entry, trials[luck]) {
        bool is_fact = entry->ask.form;
        if (entry->is_played || (is_fact && prepared_entry(umpire, entry->key))) {
            continue;
        }
        if ((entry->follows_guess && (entry->order || (is_fact && !entry->ask.lasts))) ||
            (is_fact && comes_round_again(*sheet, entry))) {
            return;
        }
        if (is_fact && !entries_find(*sheet, entry->key) && trials_with(trials, entry) >= OFTEN) {
            LIST_ADD(arena, *sheet, *entry);
        }
        if (is_fact && is_open_question(entry)) {
            return;
        }
    }
}

// What the dice have raised, such as who saw a man fall, is settled on the same sheet.
static void list_sequel(const Umpire *umpire, Entries later, Entries *sheet, Arena *arena) {
    EACH (entry, later) {
        if (entry->ask.is_dice || entry->ask.has_no_usual || entry->follows_guess ||
            comes_round_again(*sheet, entry)) {
            return;
        }
        if (!prepared_entry(umpire, entry->key)) {
            LIST_ADD(arena, *sheet, *entry);
        }
        if (is_open_question(entry)) {
            return;
        }
    }
}

// Those that are needed however the ones before them fall.
static void list_throws(const Umpire *umpire, const Entries *trials, Entries *sheet, Arena *arena) {
    EACH (entry, trials[0]) {
        if (entry->is_played || prepared_entry(umpire, entry->key)) {
            continue;
        }
        if (!entry->ask.is_dice) {
            int left = (int)(trials[0].at + trials[0].count - entry);
            list_sequel(umpire, (Entries){left, entry}, sheet, arena);
        }
        if (!entry->ask.is_dice || trials_with(trials, entry) < TRIALS) {
            return;
        }
        LIST_ADD(arena, *sheet, *entry);
        for (int i = 1; entry->follows_guess && i < TRIALS; i++) {
            const char *outcome = entries_find(trials[i], entry->key)->outcome;
            if (!outcome || !entry->outcome || strcmp(outcome, entry->outcome) != 0) {
                sheet->at[sheet->count - 1].outcome = NULL;
            }
        }
    }
}

Entries umpire_sheet(const Umpire *umpire, Proposals proposals, Arena *arena) {
    const Journal *journal = &umpire->journal;
    Entries sheet = {0};
    if (!journal->real_table || !journal->waiting || journal->request.awaited) {
        return sheet;
    }
    Entries trials[TRIALS];
    for (int luck = 0; luck < TRIALS; luck++) {
        Trial trial = trial_of(umpire, proposals, luck);
        trials[luck] = trial_run(&trial, arena);
    }
    if (umpire->ask.is_dice) {
        list_throws(umpire, trials, &sheet, arena);
    }
    for (int luck = 0; !umpire->ask.is_dice && luck < TRIALS; luck++) {
        list_facts(umpire, trials, luck, &sheet, arena);
    }
    return sheet;
}

// An entry that is already at fault takes any name, so that it can be put right.
static bool takes_name(const Umpire *umpire, Proposals proposals, const Entry *entry,
                       const Field *field, const char *name) {
    if (entry->fault) {
        return true;
    }
    const Game *game = umpire->journal.game;
    Arena arena = {0};
    json_t *answer = record_to_brief_json(entry->ask.form, entry->ask.usual, &game->book.catalog);
    json_object_set_new(answer, field->name,
                        json_pack(field->shape == SHAPE_ONE ? "s" : "[s]", name));
    Text json = {0};
    json_write(answer, &json);
    Trial trial = trial_of(umpire, (Proposals){0}, entry->luck);
    trial.last = entry->key;
    LIST_ADD(&arena, trial.proposals, (Proposal){entry->key, .text = text_finish(&json, &arena)});
    EACH (proposal, proposals) {
        LIST_ADD(&arena, trial.proposals, *proposal);
    }
    const Entry *tried = entries_find(trial_run(&trial, &arena), entry->key);
    bool takes = !tried || !tried->fault;
    arena_free(&arena);
    return takes;
}

static const bool *pieces_for(const Umpire *umpire, Proposals proposals, const Entry *entry,
                              const Field *field, const View *view, Arena *arena) {
    const bool *among = entry->ask.among;
    bool *pieces = ARENA_NEW(arena, bool, view->game->pieces.count);
    for (int piece = 0; among && piece < view->game->pieces.count; piece++) {
        pieces[piece] = among[piece] && strstr(entry->ask.label, piece_name(view->game, piece));
    }
    EACH (counter, view->counters) {
        if (counter->piece != NONE && among) {
            pieces[counter->piece] = among[counter->piece];
        } else if (counter->piece != NONE && !counter->out) {
            pieces[counter->piece] =
                takes_name(umpire, proposals, entry, field, piece_name(view->game, counter->piece));
        }
    }
    return pieces;
}

const bool *sheet_names_for(const Umpire *umpire, Proposals proposals, const Entry *entry,
                            const Field *field, const View *view, Arena *arena) {
    if (field->kind == FIELD_NAME && strcmp(field->space, SPACE_PIECE) == 0) {
        return pieces_for(umpire, proposals, entry, field, view, arena);
    }
    if (field->kind != FIELD_NAME || !entry->is_checked) {
        return NULL;
    }
    Strings names = catalog_names(&view->game->book.catalog, field->space, arena);
    bool *taken = ARENA_NEW(arena, bool, names.count);
    for (int i = 0; i < names.count; i++) {
        taken[i] = takes_name(umpire, proposals, entry, field, names.at[i]);
    }
    return taken;
}

Reply umpire_hear_sheet(Umpire *umpire, Speaker speaker, const char *line, Proposals proposals,
                        Arena *arena, Faults *faults) {
    Umpire *playing = umpire_in_play(umpire);
    Entries sheet = proposals.count > 0 ? umpire_sheet(playing, proposals, arena) : (Entries){0};
    int kept = playing->prepared ? playing->prepared->entries.count : 0;
    for (int i = 1; i < sheet.count && sheet.at[i].text && !sheet.at[i].fault; i++) {
        umpire_prepare_entry(playing, &sheet.at[i]);
    }
    Reply reply = umpire_hear(umpire, speaker, line, arena, faults);
    playing = umpire_in_play(umpire);
    if (!reply.accepted && playing->prepared) {
        playing->prepared->entries.count = min_int(kept, playing->prepared->entries.count);
    }
    return reply;
}
