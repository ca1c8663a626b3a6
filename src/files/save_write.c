#include "base/field_json.h"
#include "files/database.h"
#include "files/document.h"

#include <inttypes.h>

static const char PUT_SETTING[] = "INSERT OR REPLACE INTO $setting VALUES (?, ?)";

void save_write_setting(Save *save, const Journal *journal) {
    const Game *game = journal->game;
    Text scenario = {0};
    Text rules = {0};
    document_write(game->document, ALL_HOUSE, &scenario);
    document_write(game->book.document, AS_MARKED, &rules);
    sqlite3_stmt *put = database_prepare(save, PUT_SETTING);
    database_put(save, put, "tt", "name", game->name);
    database_put(save, put, "tt", "scenario", text_string(&scenario));
    database_put(save, put, "tt", "rules", text_string(&rules));
    database_put(save, put, "tt", "seed", arena_format(&save->arena, "%" PRIu64, journal->seed));
    database_put(save, put, "ti", "revision", journal->revision);
    database_put(save, put, "ti", "state_version", state_version(game->book.set));
    database_put(save, put, "ti", "migrated", journal->migrated);
    database_put(save, put, "ti", "real_table", journal->real_table);
    sqlite3_finalize(put);
    text_free(&scenario);
    text_free(&rules);
}

bool save_retitle(Save *save, Journal *journal, const char *title, Faults *faults) {
    sqlite3_stmt *put = database_prepare(save, PUT_SETTING);
    database_put(save, put, "tt", "title", title);
    sqlite3_finalize(put);
    if (!database_report(save, "rename the game", faults)) {
        return false;
    }
    journal->title = arena_string(&journal->arena, title);
    return true;
}

static void write_seats(Save *save, const Journal *journal) {
    sqlite3_stmt *setting = database_prepare(save, PUT_SETTING);
    database_put(save, setting, "ti", "asks_for_dice", journal->asks_for_dice);
    database_put(save, setting, "ti", "awaits_correction", journal->awaits_correction);
    sqlite3_finalize(setting);

    database_run(save, "DELETE FROM $seat; DELETE FROM $handed_over");
    sqlite3_stmt *seat = database_prepare(save, "INSERT INTO $seat VALUES (?, ?, ?)");
    for (int side = 0; side < SIDES; side++) {
        const Seat *own = &journal->seats[side];
        database_put(save, seat, "iti", side, own->player, own->scripted_until);
    }
    sqlite3_finalize(seat);
    sqlite3_stmt *handed = database_prepare(save, "INSERT INTO $handed_over VALUES (?)");
    for (int piece = 0; piece < journal->game->pieces.count; piece++) {
        if (journal->handed_over[piece]) {
            database_put(save, handed, "i", piece);
        }
    }
    sqlite3_finalize(handed);
}

static void write_notes(Save *save, const Journal *journal) {
    database_run(save, "DELETE FROM $note");
    sqlite3_stmt *put = database_prepare(save, "INSERT INTO $note VALUES (NULL, ?, ?, ?, ?, ?)");
    EACH (note, journal->notes) {
        database_put(save, put, "itttt", note->steps, note->texts[0], note->texts[1],
                     note->texts[2], note->texts[3]);
    }
    sqlite3_finalize(put);
}

static void write_request(Save *save, Request request) {
    database_run(save, "DELETE FROM $request");
    if (request.awaited) {
        sqlite3_stmt *put = database_prepare(save, "INSERT INTO $request VALUES (?, ?, ?)");
        database_put(save, put, "iii", request.step, request.asker, request.awaited);
        sqlite3_finalize(put);
    }
}

// A choice among words is stored as its word, so that a later version may add more in any order.
// The statements below take the word, if there is one, and otherwise the number.
static const char *word_for(const Slot *slot, int number) {
    return slot->field->kind == FIELD_WORD && number != NONE ? slot->field->words[number] : NULL;
}

void save_write_state(Save *save, const Game *game, const State *state) {
    sqlite3_stmt *put =
        database_prepare(save, "INSERT OR REPLACE INTO $state VALUES (?, coalesce(?, ?))");
    sqlite3_stmt *drop = database_prepare(save, "DELETE FROM $state WHERE path = ?");
    EACH (slot, game->slots) {
        int number = slot_read(game, state, slot);
        bool is_used = slot_is_used(game, state, slot);
        bool was_used = save->written && slot_is_used(game, save->written, slot);
        if (is_used && (!was_used || number != slot_read(game, save->written, slot))) {
            database_put(save, put, "tti", slot->path, word_for(slot, number), number);
        } else if (was_used && !is_used) {
            database_put(save, drop, "t", slot->path);
        }
    }
    sqlite3_finalize(put);
    sqlite3_finalize(drop);
}

static void write_answers(Save *save, int number, const char *kind, Answers answers) {
    sqlite3_stmt *put = database_prepare(save, "INSERT INTO $answer VALUES (?, ?, ?, ?, ?, ?)");
    for (int i = 0; i < answers.count; i++) {
        const Answer *answer = &answers.at[i];
        database_put(save, put, "ititti", number, kind, i, answer->label, answer->text,
                     answer->typed);
    }
    sqlite3_finalize(put);
}

void save_write_changes(Save *save, const Game *game, int number, const Step *step) {
    sqlite3_stmt *put =
        database_prepare(save, "INSERT INTO $change VALUES (?, ?, coalesce(?, ?), coalesce(?, ?))");
    EACH (change, step->changes) {
        const Slot *slot = &game->slots.at[change->slot];
        database_put(save, put, "ittiti", number, slot->path, word_for(slot, change->before),
                     change->before, word_for(slot, change->after), change->after);
    }
    sqlite3_finalize(put);
}

typedef enum Standing { DONE, PENDING, UNDONE } Standing;

static void write_step(Save *save, const Game *game, int number, const Step *step,
                       Standing standing) {
    sqlite3_stmt *put =
        database_prepare(save, "INSERT INTO $step VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    database_put(save, put, "itittiiiiii", number, step->command, step->side, step->player,
                 step->reason, step->prompted, step->revealing, standing == PENDING,
                 standing == UNDONE, step->by_umpire, step->ends_battle);
    sqlite3_finalize(put);
    write_answers(save, number, "throw", step->throws);
    write_answers(save, number, "fact", step->facts);

    Text json = {0};
    put = database_prepare(save, "INSERT INTO $event VALUES (?, ?, ?)");
    for (int i = 0; i < step->events.count; i++) {
        text_clear(&json);
        json_write(record_to_brief_json(&event_record, &step->events.at[i], &game->book.catalog),
                   &json);
        database_put(save, put, "iit", number, i, text_string(&json));
    }
    sqlite3_finalize(put);
    text_free(&json);
    save_write_changes(save, game, number, step);
}

void save_write_progress(Save *save, const Journal *journal, int kept) {
    sqlite3_stmt *drop =
        database_prepare(save, "DELETE FROM $step WHERE number >= ? OR number < 0");
    database_put(save, drop, "i", kept);
    sqlite3_finalize(drop);
    for (int number = kept; number < journal->steps.count; number++) {
        write_step(save, journal->game, number, &journal->steps.at[number], DONE);
    }
    if (journal->waiting) {
        write_step(save, journal->game, journal->steps.count, &journal->pending, PENDING);
    }
    for (int i = 0; i < journal->undone.count; i++) {
        write_step(save, journal->game, journal->steps.count + journal->undone.count - 1 - i,
                   &journal->undone.at[i], UNDONE);
    }
    for (int i = 0; i < journal->again.count; i++) {
        Step entry = journal->again.at[i];
        entry.changes.count = 0;
        write_step(save, journal->game, -1 - i, &entry, UNDONE);
    }
    save_write_state(save, journal->game, journal->state);
    write_seats(save, journal);
    write_notes(save, journal);
    write_request(save, journal->request);
}
