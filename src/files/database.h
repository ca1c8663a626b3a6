// What reading and writing a save share.
#pragma once

#include "files/save.h"
#include "platform/path.h"

#include <sqlite3.h>

struct Save {
    Arena arena;
    const char *path;
    Lock lock; // the writer's
    sqlite3 *database;
    int failure; // SQLite's first error; after it, nothing more is run
    const char *failure_words;
    bool is_battle; // it borrows a campaign's database
    bool drops_battle;
    State *written; // the state as the file has it, or NULL
};

// A $ before a table's name picks the game's table or the battle's. The statement is NULL after a
// failure, which the functions below all accept.
sqlite3_stmt *database_prepare(Save *save, const char *sql);
void database_run(Save *save, const char *sql);

// Steps to the next row. At the end it resets the statement, and returns false.
bool database_next(Save *save, sqlite3_stmt *statement);

// Runs a statement with one argument for each letter: `i` an int, `t` text. NONE is NULL.
void database_put(Save *save, sqlite3_stmt *statement, const char *types, ...);

// Reports the failure, if there was one, and clears it. Returns true if there was none.
bool database_report(Save *save, const char *doing, Faults *faults);

// Rewrites the state and its changes, which are of an older version, as this game has them.
void save_migrate_state(Save *save, const Game *game, int version, Faults *damage);

// save_read.c and save_write.c
bool save_read(Save *save, Journal *journal, Faults *faults);
void save_write_setting(Save *save, const Journal *journal);
void save_write_progress(Save *save, const Journal *journal, int kept);
void save_write_state(Save *save, const Game *game, const State *state);
void save_write_changes(Save *save, const Game *game, int number, const Step *step);
