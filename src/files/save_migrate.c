// Bringing the state of an older save up to date: its present, and what each step changed.
#include "files/database.h"
#include "game/history.h"

#include <stdlib.h>

// Where a replay has got to in one slot's series.
typedef struct Cursor {
    const Series *series; // or NULL
    int next;
} Cursor;

static const char *text_at(sqlite3_stmt *row, int column) {
    return (const char *)sqlite3_column_text(row, column);
}

static void read_history(Save *save, History *history) {
    sqlite3_stmt *row = database_prepare(
        save, arena_format(&history->arena,
                           "SELECT step, path, old, new FROM $change WHERE typeof(step) = 'integer'"
                           " AND step >= 0 AND step < %d"
                           " UNION ALL SELECT %d, path, value, value FROM $state ORDER BY 1",
                           PRESENT, PRESENT));
    while (database_next(save, row)) {
        const char *path = text_at(row, 1);
        history_add(history, path ? path : "", sqlite3_column_int(row, 0), text_at(row, 2),
                    text_at(row, 3));
    }
    sqlite3_finalize(row);
}

// Takes each slot's series out of the history. Any that is left is of no field.
static Cursor *open_cursors(History *history) {
    const Game *game = history->game;
    Cursor *cursors = ARENA_NEW(&history->arena, Cursor, game->slots.count);
    for (int i = 0; i < game->slots.count; i++) {
        Series *series = history_find(history, game->slots.at[i].path);
        cursors[i].series = series;
        if (series) {
            series->path = NULL;
        }
    }
    EACH (series, history->series) {
        if (series->path) {
            fault(history->faults, "this game has no field '%s'",
                  word_tidy(&history->arena, series->path));
        }
    }
    return cursors;
}

static void write_value(History *history, const Slot *slot, const char *text, State *state) {
    int number = NONE;
    if (text && slot->field->kind == FIELD_WORD) {
        number = word_find(slot->field->words, text);
    } else if (text && !parse_int(text, &number)) {
        number = NONE;
    }
    if ((text && number == NONE) ||
        (number != 0 && !field_admits(slot->field, number, &history->game->book.catalog))) {
        fault(history->faults, "%s cannot be '%s'", slot->path,
              text ? word_tidy(&history->arena, text) : "none");
    } else {
        slot_write(state, slot, number);
    }
}

// A list's count comes before its items, so it is known by then which of them are used.
static void advance(History *history, Cursor *cursors, int step, State *state) {
    const Game *game = history->game;
    for (int i = 0; i < game->slots.count && history->faults->errors == 0; i++) {
        const Slot *slot = &game->slots.at[i];
        const Series *series = cursors[i].series;
        int *next = &cursors[i].next;
        int was = *next;
        while (series && *next < series->values.count && series->values.at[*next].step <= step) {
            ++*next;
        }
        if (!slot_is_used(game, state, slot)) {
            continue;
        }
        if (!series || (step == PRESENT && !series->is_present)) {
            fault(history->faults, "it lacks the field '%s'", slot->path);
        } else if (*next != was || slot->list != NONE) {
            write_value(history, slot, series->values.at[*next - 1].value, state);
        }
    }
}

static void write_history(Save *save, History *history) {
    const Game *game = history->game;
    Cursor *cursors = open_cursors(history);
    State *before = state_new(game);
    State *state = state_new(game);
    bool has_begun = false;
    database_run(save, "DELETE FROM $change; DELETE FROM $state");
    sqlite3_stmt *row = database_prepare(
        save, "SELECT number FROM $step WHERE number >= 0 AND NOT pending ORDER BY number");
    while (history->faults->errors == 0 && database_next(save, row)) {
        int number = max_int(sqlite3_column_int(row, 0), 0);
        Arena arena = {0};
        Step step = {0};
        state_copy(game, before, state);
        advance(history, cursors, number, state);
        step_note_changes(&step, game, before, state, &arena);
        save_write_changes(save, game, number, &step);
        arena_free(&arena);
        has_begun = true;
    }
    sqlite3_finalize(row);
    if (has_begun) {
        advance(history, cursors, PRESENT, state);
    }
    save_write_state(save, game, state);
    free(before);
    free(state);
}

static void rewrite_answers(Save *save, Migration migration) {
    sqlite3_stmt *update =
        database_prepare(save, "UPDATE $answer SET label = ?, answer = replace(answer, ?, ?)"
                               " WHERE kind = 'fact' AND label = ?");
    EACH (edit, migration) {
        if (edit->kind == EDIT_ANSWERS) {
            database_put(save, update, "tttt", edit->to, edit->old_value, edit->new_value,
                         edit->from);
        }
    }
    sqlite3_finalize(update);
}

void save_migrate_state(Save *save, const Game *game, int version, Faults *damage) {
    const RuleSet *set = game->book.set;
    History history = {game, damage};
    read_history(save, &history);
    for (; version < state_version(set); version++) {
        history_migrate(&history, set->migrations->at[version - 1]);
        rewrite_answers(save, set->migrations->at[version - 1]);
    }
    write_history(save, &history);
    database_run(save, arena_format(&history.arena,
                                    "INSERT OR REPLACE INTO $setting"
                                    " VALUES ('state_version', %d), ('migrated', 1)",
                                    version));
    history_free(&history);
}
