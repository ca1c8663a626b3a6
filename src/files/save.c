// Making, opening and locking a save, and bringing an old one up to date.
#include "files/database.h"
#include "platform/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { APPLICATION_ID = 0x53616E64 }; // "Sand"

// Entry N turns a file of version N into one of version N + 1. Never edit a released one. Each is
// run twice: for the game, and for the battle that a campaign may be in the middle of.
static const char *const migrations[] = {
    "CREATE TABLE $setting (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE $seat (side INTEGER PRIMARY KEY, player TEXT NOT NULL,"
    "  scripted_until INTEGER NOT NULL);"
    "CREATE TABLE $handed_over (piece INTEGER PRIMARY KEY);"
    "CREATE TABLE $state (path TEXT PRIMARY KEY, value) WITHOUT ROWID;"
    "CREATE TABLE $step (number INTEGER PRIMARY KEY, command TEXT, side INTEGER, player TEXT,"
    "  reason TEXT, prompted INTEGER NOT NULL, revealing INTEGER NOT NULL,"
    "  pending INTEGER NOT NULL);"
    "CREATE TABLE $answer (step INTEGER REFERENCES $step ON DELETE CASCADE, kind TEXT,"
    "  ordinal INTEGER, label TEXT NOT NULL, answer TEXT NOT NULL, typed INTEGER NOT NULL,"
    "  PRIMARY KEY (step, kind, ordinal)) WITHOUT ROWID;"
    "CREATE TABLE $event (step INTEGER REFERENCES $step ON DELETE CASCADE, ordinal INTEGER,"
    "  json TEXT NOT NULL, PRIMARY KEY (step, ordinal)) WITHOUT ROWID;"
    "CREATE TABLE $change (step INTEGER REFERENCES $step ON DELETE CASCADE, path TEXT, old, new,"
    "  PRIMARY KEY (step, path)) WITHOUT ROWID;"
    "CREATE TABLE $note (number INTEGER PRIMARY KEY, steps INTEGER NOT NULL, text TEXT NOT NULL);",

    "ALTER TABLE $step ADD undone INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE $step ADD by_umpire INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE $step ADD ends_battle INTEGER NOT NULL DEFAULT 0;"
    "UPDATE $step SET revealing = 3 WHERE revealing = 1;"
    "UPDATE $step SET ends_battle = 1 WHERE command = 'report' AND NOT pending;"
    "ALTER TABLE $note ADD for_first TEXT;"
    "ALTER TABLE $note ADD for_second TEXT;"
    "ALTER TABLE $note ADD for_both TEXT;"
    "CREATE TABLE $request (step INTEGER NOT NULL, asker INTEGER, awaited INTEGER NOT NULL);"
    "INSERT INTO $setting SELECT 'awaits_correction', 0 FROM $setting WHERE name = 'seed';",
};
enum { FORMAT_VERSION = COUNT_OF(migrations) };

static void remove_journal(const char *path) {
    Arena arena = {0};
    path_remove(arena_format(&arena, "%s-journal", path));
    arena_free(&arena);
}

bool save_is_database(const char *path) {
    static const char magic[] = "SQLite format 3";
    return file_begins_with(path, magic, sizeof magic);
}

void save_close(Save *save) {
    if (!save) {
        return;
    }
    if (!save->is_battle) {
        sqlite3_close(save->database);
    }
    lock_release(save->lock);
    free(save->written);
    arena_free(&save->arena);
    free(save);
}

// A save may come from anyone, so nothing in it may run.
static void connect_to(Save *save, const char *name) {
    save->failure = sqlite3_open_v2(name, &save->database, SQLITE_OPEN_READWRITE, NULL);
    save->failure_words = sqlite3_errstr(save->failure);
    if (!save->failure) {
        sqlite3_db_config(save->database, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
        sqlite3_db_config(save->database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
        sqlite3_db_config(save->database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
        sqlite3_db_config(save->database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
        sqlite3_busy_timeout(save->database, 10000);
    }
    // EXTRA also syncs the removal of SQLite's own journal, which is what commits a step.
    database_run(save, "PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA");
}

static Save *save_new(const char *path) {
    Save *save = memory_zeroed(1, sizeof *save);
    save->path = arena_string(&save->arena, path);
    return save;
}

// Only one program at a time may write.
static bool connect_to_file(Save *save, bool to_write, Faults *faults) {
    save->lock = to_write ? lock_file(save->path) : (Lock){0};
    if (to_write && !save->lock.held) {
        return errno == EWOULDBLOCK
                   ? fault_of_system(faults, save->path, "another program is playing this game")
                   : fault_of_system(faults, save->path, "cannot be played on: %s",
                                     strerror(errno));
    }
    // With "./" before it, no name means something special to SQLite.
    connect_to(save, path_beside("./", save->path, &save->arena));
    return true;
}

// A reader works on a copy, so that an old save can be migrated without touching its file.
static void move_into_memory(Save *save) {
    if (save->failure) {
        return;
    }
    sqlite3 *file = save->database;
    connect_to(save, ":memory:");
    sqlite3_backup *backup = sqlite3_backup_init(save->database, "main", file, "main");
    int result = backup ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM;
    save->failure = result == SQLITE_DONE ? SQLITE_OK : result;
    save->failure_words = sqlite3_errstr(result);
    sqlite3_backup_finish(backup);
    sqlite3_close(file);
}

static int read_number(Save *save, const char *sql) {
    sqlite3_stmt *statement = database_prepare(save, sql);
    int value = database_next(save, statement) ? sqlite3_column_int(statement, 0) : 0;
    sqlite3_finalize(statement);
    return value;
}

static void migrate(Save *save, int version) {
    for (; version < FORMAT_VERSION; version++) {
        for (int twice = 0; twice < 2; twice++) {
            database_run(save, migrations[version]);
            save->is_battle = !save->is_battle;
        }
        database_run(save, arena_format(&save->arena, "PRAGMA user_version = %d", version + 1));
    }
}

static void roll_back(Save *save) {
    if (save->database && !sqlite3_get_autocommit(save->database)) {
        sqlite3_exec(save->database, "ROLLBACK", NULL, NULL, NULL);
    }
}

static bool commit(Save *save, const Journal *journal, Faults *faults) {
    database_run(save, "COMMIT");
    if (!database_report(save, "save the game", faults)) {
        roll_back(save);
        return false;
    }
    save->written = save->written ? save->written : state_new(journal->game);
    state_copy(journal->game, save->written, journal->state);
    return true;
}

// The lock is let go first, since not every system will remove a file that is open.
bool save_delete(const char *path, Faults *faults) {
    Lock lock = lock_file(path);
    if (!lock.held && errno == EWOULDBLOCK) {
        return fault_of_system(faults, path, "another program is playing this game");
    }
    lock_release(lock);
    if (!file_delete(path, faults)) {
        return false;
    }
    remove_journal(path);
    return true;
}

// A journal that SQLite left beside an earlier save of this name would be played back into this
// one.
bool save_put_bytes(const char *path, const Text *bytes, Faults *faults) {
    Output *output = output_open(path, OUTPUT_NEW, faults);
    if (output) {
        remove_journal(path);
        output_write(output, bytes->bytes, bytes->length);
    }
    return output_close(output, faults);
}

// It is made in memory, so that there is never a file that holds only part of it.
Save *save_create(const char *path, const Journal *journal, Faults *faults) {
    if (save_is_database(path)) {
        fault_at(faults, (Origin){.file = path},
                 "the file already exists, and is never overwritten; choose another name, or "
                 "resume that game by giving it to `play`");
        return NULL;
    }
    Save *save = save_new(path);
    connect_to(save, ":memory:");
    database_run(save, "BEGIN IMMEDIATE");
    database_run(save, arena_format(&save->arena, "PRAGMA application_id = %d", APPLICATION_ID));
    migrate(save, 0);
    save_write_setting(save, journal);
    save_write_progress(save, journal, 0);
    Text bytes = {0};
    bool made = commit(save, journal, faults) && save_copy_bytes(save, &bytes, faults) &&
                save_put_bytes(path, &bytes, faults);
    text_free(&bytes);
    sqlite3_close(save->database);
    save->database = NULL;
    if (!made || !connect_to_file(save, true, faults) ||
        !database_report(save, "save the game", faults)) {
        save_close(save);
        return NULL;
    }
    return save;
}

bool save_write(Save *save, const Journal *journal, int kept, Faults *faults) {
    database_run(save, "BEGIN IMMEDIATE");
    save_write_progress(save, journal, kept);
    if (save->drops_battle) {
        database_run(
            save,
            "DELETE FROM battle_setting; DELETE FROM battle_step; DELETE FROM battle_state;"
            "DELETE FROM battle_seat; DELETE FROM battle_handed_over; DELETE FROM battle_note;"
            "DELETE FROM battle_request");
    }
    bool written = commit(save, journal, faults);
    save->drops_battle &= !written;
    return written;
}

static Save *battle_within(const Save *campaign) {
    Save *save = memory_zeroed(1, sizeof *save);
    *save = (Save){.path = campaign->path, .database = campaign->database, .is_battle = true};
    return save;
}

Save *save_begin_battle(Save *campaign, const Journal *battle, Faults *faults) {
    Save *save = battle_within(campaign);
    database_run(save, "BEGIN IMMEDIATE");
    save_write_setting(save, battle);
    save_write_progress(save, battle, 0);
    if (!commit(save, battle, faults)) {
        save_close(save);
        return NULL;
    }
    return save;
}

Save *save_open_battle(Save *campaign, Journal *battle, Faults *faults) {
    Save *save = battle_within(campaign);
    *battle = (Journal){0};
    database_run(save, "BEGIN");
    bool is_there = read_number(save, "SELECT count(*) FROM $setting") > 0;
    bool read = database_report(save, "read the save", faults) && is_there &&
                save_read(save, battle, faults) && commit(save, battle, faults);
    roll_back(save);
    if (!read) {
        save_close(save);
        journal_free(battle);
        return NULL;
    }
    return save;
}

void save_end_battle(Save *campaign) {
    campaign->drops_battle = true;
}

static bool read_whole(Save *save, Journal *journal, Faults *faults) {
    Origin origin = {.file = save->path};
    database_run(save, "BEGIN");
    int id = read_number(save, "PRAGMA application_id");
    int version = read_number(save, "PRAGMA user_version");
    if (!database_report(save, "read the save", faults)) {
        return false;
    }
    if (id != APPLICATION_ID || version < 1) {
        return fault_at(faults, origin, "this database is not a Sandtable save");
    }
    if (version > FORMAT_VERSION) {
        return fault_at(faults, origin,
                        "the save is from a newer Sandtable: its format is %d, and this one reads "
                        "up to %d",
                        version, FORMAT_VERSION);
    }
    migrate(save, version);
    return save_read(save, journal, faults) && commit(save, journal, faults);
}

Save *save_open(const char *path, bool to_write, Journal *journal, Faults *faults) {
    *journal = (Journal){0};
    if (!save_is_database(path)) {
        bool readable = path_is_readable(path);
        fault_at(faults, (Origin){.file = path}, "%s%s",
                 readable ? "this is not a Sandtable save" : "cannot be opened: ",
                 readable ? "" : strerror(errno));
        return NULL;
    }
    Save *save = save_new(path);
    bool connected = connect_to_file(save, to_write, faults);
    if (!to_write) {
        move_into_memory(save);
    }
    bool read = connected && read_whole(save, journal, faults);
    roll_back(save);
    if (!read) {
        save_close(save);
        journal_free(journal);
        return NULL;
    }
    return save;
}

bool save_reread(Save *save, Journal *journal, Faults *faults) {
    *journal = (Journal){0};
    save->drops_battle = false;
    bool read = read_whole(save, journal, faults);
    roll_back(save);
    return read;
}

bool save_copy_bytes(Save *save, Text *out, Faults *faults) {
    sqlite3_int64 size = 0;
    unsigned char *bytes = sqlite3_serialize(save->database, "main", &size, 0);
    if (!bytes) {
        return fault_of_system(faults, save->path, "it cannot be read");
    }
    text_add_bytes(out, (const char *)bytes, (size_t)size);
    sqlite3_free(bytes);
    return true;
}
