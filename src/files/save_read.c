// Saves come from other people, so every value is checked as it is read.
#include "base/field_json.h"
#include "files/database.h"
#include "files/load.h"
#include "game/play.h"

#include <stdlib.h>
#include <string.h>

typedef struct Reading {
    Save *save;
    Journal *journal;
    Faults damage;
    int state_version;
    const Slot **slots_by_path;
    Steps later;     // those that were undone, the earliest first
    bool *is_stored; // for each slot
    sqlite3_stmt *row;
} Reading;

static int read_int(Reading *reading, int column, int low, int high) {
    sqlite3_int64 number = sqlite3_column_int64(reading->row, column);
    if (sqlite3_column_type(reading->row, column) == SQLITE_INTEGER && number >= low &&
        number <= high) {
        return (int)number;
    }
    fault(&reading->damage, "the column '%s' holds a value out of range",
          sqlite3_column_name(reading->row, column));
    return low;
}

static bool is_null(const Reading *reading, int column) {
    return sqlite3_column_type(reading->row, column) == SQLITE_NULL;
}

// Never NULL, and valid until the next row.
static const char *peek_text(const Reading *reading, int column) {
    const unsigned char *text = sqlite3_column_text(reading->row, column);
    return text ? (const char *)text : "";
}

static const char *read_text(Reading *reading, int column) {
    const char *text = peek_text(reading, column);
    if (!word_is_printable(text)) {
        fault(&reading->damage, "the column '%s' holds something other than text",
              sqlite3_column_name(reading->row, column));
    }
    return arena_string(&reading->journal->arena, text);
}

static const char *read_optional_text(Reading *reading, int column) {
    return is_null(reading, column) ? NULL : read_text(reading, column);
}

static void read_rows(Reading *reading, const char *sql, void (*read_row)(Reading *)) {
    reading->row = database_prepare(reading->save, sql);
    while (reading->damage.errors == 0 && database_next(reading->save, reading->row)) {
        read_row(reading);
    }
    sqlite3_finalize(reading->row);
}

static void read_setting(Reading *reading) {
    uint64_t seed = 0;
    if (!parse_seed(peek_text(reading, 3), &seed)) {
        fault(&reading->damage, "its seed is missing");
        return;
    }
    Game *game = load_stored(peek_text(reading, 0), peek_text(reading, 1), peek_text(reading, 2),
                             &reading->damage);
    if (game) {
        journal_init(reading->journal, game, seed);
        reading->journal->revision = read_int(reading, 4, 0, INT_MAX);
        reading->journal->asks_for_dice = read_int(reading, 5, 0, 1);
        reading->journal->real_table = read_int(reading, 6, 0, 1);
        reading->journal->awaits_correction = read_int(reading, 9, 0, 1);
        reading->journal->title = read_optional_text(reading, 10);
        reading->state_version = is_null(reading, 7) ? 1 : read_int(reading, 7, 1, INT_MAX);
        reading->journal->migrated = reading->state_version < state_version(game->book.set) ||
                                     (!is_null(reading, 8) && read_int(reading, 8, 0, 1));
    }
}

static void read_seat(Reading *reading) {
    reading->journal->seats[read_int(reading, 0, 0, SIDES - 1)] =
        (Seat){read_text(reading, 1), read_int(reading, 2, 0, INT_MAX)};
}

static void read_handed_over(Reading *reading) {
    Journal *journal = reading->journal;
    int piece = read_int(reading, 0, 0, journal->game->pieces.count - 1);
    if (reading->damage.errors == 0) {
        journal->handed_over[piece] = true;
    }
}

static int compare_paths(const void *a, const void *b) {
    return strcmp((*(const Slot *const *)a)->path, (*(const Slot *const *)b)->path);
}

static void index_slots(Reading *reading) {
    const Game *game = reading->journal->game;
    Arena *arena = &reading->damage.arena;
    reading->slots_by_path = ARENA_NEW(arena, const Slot *, game->slots.count);
    reading->is_stored = ARENA_NEW(arena, bool, game->slots.count);
    for (int i = 0; i < game->slots.count; i++) {
        reading->slots_by_path[i] = &game->slots.at[i];
    }
    qsort(reading->slots_by_path, (size_t)game->slots.count, sizeof(Slot *), compare_paths);
}

static const Slot *read_slot(Reading *reading, int column) {
    const Slot *wanted = &(Slot){.path = peek_text(reading, column)};
    const Slot **found =
        bsearch(&wanted, reading->slots_by_path, (size_t)reading->journal->game->slots.count,
                sizeof(Slot *), compare_paths);
    if (!found) {
        fault(&reading->damage, "this game has no field '%s'",
              word_tidy(&reading->damage.arena, wanted->path));
    }
    return found ? *found : NULL;
}

// A blank or unused slot holds 0 whatever its range, so 0 is judged with the whole state.
static int read_value(Reading *reading, const Slot *slot, int column) {
    int number = NONE;
    if (slot->field->kind == FIELD_WORD && !is_null(reading, column)) {
        number = word_find(slot->field->words, peek_text(reading, column));
        number = number == NONE ? -1 : number;
    } else if (!is_null(reading, column)) {
        number = read_int(reading, column, INT_MIN, INT_MAX);
    }
    if (number != 0 && !field_admits(slot->field, number, &reading->journal->game->book.catalog)) {
        fault(&reading->damage, "%s is out of range", slot->path);
    }
    return number;
}

static void read_state(Reading *reading) {
    const Slot *slot = read_slot(reading, 0);
    if (slot) {
        slot_write(reading->journal->state, slot, read_value(reading, slot, 1));
        reading->is_stored[slot - reading->journal->game->slots.at] = true;
    }
}

static void check_state_is_complete(Reading *reading) {
    const Game *game = reading->journal->game;
    for (int i = 0; i < game->slots.count && reading->damage.errors == 0; i++) {
        const Slot *slot = &game->slots.at[i];
        if (!reading->is_stored[i] && slot_is_used(game, reading->journal->state, slot)) {
            fault(&reading->damage, "it lacks the field '%s'", slot->path);
        }
    }
}

static Step step_in_row(Reading *reading, int number) {
    Step step = {.command = read_optional_text(reading, 1),
                 .side = is_null(reading, 2) ? NONE : read_int(reading, 2, 0, SIDES - 1),
                 .player = read_optional_text(reading, 3),
                 .reason = read_optional_text(reading, 4),
                 .prompted = read_int(reading, 5, 0, 1),
                 .revealing = read_int(reading, 6, 0, EVERYONE),
                 .by_umpire = read_int(reading, 9, 0, 1),
                 .ends_battle = read_int(reading, 10, 0, 1)};
    bool is_opening = number == 0;
    if (is_opening != !step.command || is_opening != (step.side == NONE) ||
        is_opening != !step.player || (is_opening && (step.prompted || step.reason))) {
        fault(&reading->damage, "step %d is malformed", number);
    }
    return step;
}

static void read_step(Reading *reading) {
    Journal *journal = reading->journal;
    int number = journal->steps.count + reading->later.count;
    bool is_undone = read_int(reading, 8, 0, number > 0);
    if (journal->waiting || read_int(reading, 0, 0, INT_MAX) != number ||
        (reading->later.count > 0 && !is_undone)) {
        fault(&reading->damage, "step %d is missing", number);
    }
    Step step = step_in_row(reading, number);
    journal->waiting = read_int(reading, 7, 0, !is_undone);
    if (journal->waiting) {
        journal->pending = step;
    } else {
        LIST_ADD(&journal->arena, *(is_undone ? &reading->later : &journal->steps), step);
    }
}

// Entries to be made again are numbered down from -1.
static void read_entry(Reading *reading) {
    Journal *journal = reading->journal;
    int number = -1 - journal->again.count;
    Step entry = step_in_row(reading, read_int(reading, 0, number, number));
    LIST_ADD(&journal->arena, journal->again, entry);
}

static Step *step_of_row(Reading *reading) {
    Journal *journal = reading->journal;
    int number = read_int(reading, 0, -journal->again.count,
                          journal_length(journal) + reading->later.count - 1);
    return number < 0                      ? &journal->again.at[-1 - number]
           : number < journal->steps.count ? &journal->steps.at[number]
           : reading->later.count > 0      ? &reading->later.at[number - journal->steps.count]
                                           : &journal->pending;
}

static void read_answer(Reading *reading) {
    Step *step = step_of_row(reading);
    Answers *answers = strcmp(peek_text(reading, 1), "throw") == 0 ? &step->throws : &step->facts;
    Answer answer = {read_text(reading, 2), read_text(reading, 3), read_int(reading, 4, 0, 1)};
    LIST_ADD(&reading->journal->arena, *answers, answer);
}

static void read_event(Reading *reading) {
    Journal *journal = reading->journal;
    Step *step = step_of_row(reading);
    Event event;
    if (!record_from_json(&event_record, peek_text(reading, 1), &event,
                          &journal->game->book.catalog, &journal->arena, &reading->damage)) {
        return;
    }
    if (max_int(event.actor, event.target) >= journal->game->pieces.count) {
        fault(&reading->damage, "an event names a piece that is not in the game");
    }
    LIST_ADD(&journal->arena, step->events, event);
}

static void read_change(Reading *reading) {
    Step *step = step_of_row(reading);
    const Slot *slot = read_slot(reading, 1);
    if (slot) {
        Change change = {(int)(slot - reading->journal->game->slots.at),
                         read_value(reading, slot, 2), read_value(reading, slot, 3)};
        LIST_ADD(&reading->journal->arena, step->changes, change);
    }
}

static void read_note(Reading *reading) {
    Journal *journal = reading->journal;
    Note note = {read_int(reading, 0, 0, journal->steps.count), {read_text(reading, 1)}};
    for (Audience viewers = 1; viewers < VIEWERS; viewers++) {
        note.texts[viewers] = read_optional_text(reading, 1 + viewers);
    }
    LIST_ADD(&journal->arena, journal->notes, note);
}

static void read_request(Reading *reading) {
    reading->journal->request =
        (Request){read_int(reading, 0, 1, journal_length(reading->journal) - 1),
                  is_null(reading, 1) ? NONE : read_int(reading, 1, 0, SIDES - 1),
                  read_int(reading, 2, 1, EVERYONE)};
}

// The steps' changes must lead from the blank state to the stored one.
static void check_steps_add_up(Reading *reading) {
    const Journal *journal = reading->journal;
    const Game *game = journal->game;
    State *state = state_new(game);
    EACH (step, journal->steps) {
        step_redo(step, game, state);
    }
    EACH (slot, game->slots) {
        if (slot_read(game, state, slot) != slot_read(game, journal->state, slot)) {
            fault(&reading->damage, "%s is not what its steps made it", slot->path);
            break;
        }
    }
    free(state);
}

static void check_whole(Reading *reading) {
    Journal *journal = reading->journal;
    Play play = journal_play(journal, journal->state, NULL);
    Text why = {0};
    if (!journal->seats[0].player || !journal->seats[1].player) {
        fault(&reading->damage, "a side has no seat");
    } else if (journal->steps.count == 0 && !journal->waiting) {
        fault(&reading->damage, "it has no steps");
    } else if (journal->steps.count > 0 && !play_validate(&play, &why)) {
        fault(&reading->damage, "%s", text_string(&why));
    } else if (journal->steps.count > 0 && journal->state->step != journal->steps.count - 1) {
        fault(&reading->damage, "its position is after %d actions, but it holds %d",
              journal->state->step, journal->steps.count - 1);
    } else {
        check_steps_add_up(reading);
    }
    text_free(&why);
}

#define SETTING(name) "(SELECT value FROM $setting WHERE name = '" name "') AS " name

static void read_settings(Reading *reading) {
    // clang-format off
    read_rows(reading, "SELECT " SETTING("name") ", " SETTING("scenario") ", " SETTING("rules") ", "
              SETTING("seed") ", " SETTING("revision") ", " SETTING("asks_for_dice") ", "
              SETTING("real_table") ", " SETTING("state_version") ", " SETTING("migrated") ", "
              SETTING("awaits_correction") ", " SETTING("title"),
              read_setting);
    // clang-format on
}

#define STEPS                                                                              \
    "SELECT number, command, side, player, reason, prompted, revealing, pending, undone, " \
    "by_umpire, ends_battle FROM $step "

static void read_tables(Reading *reading) {
    index_slots(reading);
    read_rows(reading, "SELECT side, player, scripted_until FROM $seat", read_seat);
    read_rows(reading, "SELECT piece FROM $handed_over", read_handed_over);
    read_rows(reading, "SELECT path, value FROM $state", read_state);
    check_state_is_complete(reading);
    read_rows(reading, STEPS "WHERE number >= 0 ORDER BY number", read_step);
    read_rows(reading, STEPS "WHERE number < 0 ORDER BY number DESC", read_entry);
    read_rows(reading,
              "SELECT step, kind, label, answer, typed FROM $answer ORDER BY step, kind, ordinal",
              read_answer);
    read_rows(reading, "SELECT step, json FROM $event ORDER BY step, ordinal", read_event);
    read_rows(reading, "SELECT step, path, old, new FROM $change", read_change);
    read_rows(reading,
              "SELECT steps, text, for_first, for_second, for_both FROM $note ORDER BY number",
              read_note);
    read_rows(reading, "SELECT step, asker, awaited FROM $request", read_request);
    for (int i = reading->later.count - 1; i >= 0; i--) {
        LIST_ADD(&reading->journal->arena, reading->journal->undone, reading->later.at[i]);
    }
    if (reading->damage.errors == 0 && !reading->save->failure) {
        check_whole(reading);
    }
}

bool save_read(Save *save, Journal *journal, Faults *faults) {
    Reading reading = {save, journal};
    read_settings(&reading);
    const RuleSet *set =
        reading.damage.errors == 0 && journal->game ? journal->game->book.set : NULL;
    bool read = true;
    if (set && reading.state_version > state_version(set)) {
        read = fault_at(faults, (Origin){.file = save->path},
                        "the save is from a newer Sandtable: its %s state is of version %d, and "
                        "this one reads up to %d",
                        set->id, reading.state_version, state_version(set));
    } else if (set) {
        if (reading.state_version < state_version(set)) {
            save_migrate_state(save, journal->game, reading.state_version, &reading.damage);
        }
        read_tables(&reading);
    }
    read = database_report(save, "read the save", faults) && read;
    EACH (damage, reading.damage.list) {
        if (read && !damage->warning) {
            const char *part = damage->origin.file;
            read = fault_at(faults, (Origin){.file = save->path}, "the save is damaged: %s%s%s",
                            part ? part : "", part ? ": " : "", damage->message);
        }
    }
    faults_free(&reading.damage);
    return read;
}
