#include "app/tokens.h"

#include "base/words.h"
#include "platform/file.h"
#include "platform/mutex.h"
#include "platform/system.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

const char *const role_words[] = {"first", "second", "screen", "umpire", "spectator", "host", NULL};

#define PLAYER_PREFIX "player "

enum { TOKEN_BYTES = 16, BUSY_TIMEOUT_MS = 5000 };

struct Tokens {
    Mutex lock;
    sqlite3 *database;
};

Tokens *tokens_open(const char *folder, Faults *faults) {
    Tokens *tokens = memory_zeroed(1, sizeof *tokens);
    mutex_init(&tokens->lock);
    const char *path = arena_format(&faults->arena, "%s" TOKENS_FILE, folder);
    // Another server may make it first. Any other failure shows when it is opened.
    Faults unmade = {0};
    file_write_as(path, OUTPUT_NEW_PRIVATE, NULL, 0, &unmade);
    faults_free(&unmade);
    if (sqlite3_open_v2(path, &tokens->database, SQLITE_OPEN_READWRITE, NULL) != SQLITE_OK ||
        sqlite3_busy_timeout(tokens->database, BUSY_TIMEOUT_MS) != SQLITE_OK ||
        sqlite3_exec(
            tokens->database,
            "PRAGMA synchronous = EXTRA;"
            "CREATE TABLE IF NOT EXISTS pass (game TEXT, role TEXT, token TEXT UNIQUE NOT NULL,"
            "  PRIMARY KEY (game, role))",
            NULL, NULL, NULL) != SQLITE_OK) {
        fault_of_system(faults, path, "the seats' tokens cannot be kept here: %s",
                        sqlite3_errmsg(tokens->database));
        tokens_close(tokens);
        return NULL;
    }
    return tokens;
}

void tokens_close(Tokens *tokens) {
    if (tokens) {
        sqlite3_close(tokens->database);
        mutex_destroy(&tokens->lock);
        free(tokens);
    }
}

// Returns the first row's columns, if there is one. `values` ends with NULL.
static Strings ask(Tokens *tokens, const char *sql, const char *const *values, Arena *arena) {
    Strings row = {0};
    sqlite3_stmt *statement = NULL;
    mutex_lock(&tokens->lock);
    sqlite3_prepare_v2(tokens->database, sql, -1, &statement, NULL);
    for (int i = 0; statement && values[i]; i++) {
        sqlite3_bind_text(statement, i + 1, values[i], -1, NULL);
    }
    bool has_row = statement && sqlite3_step(statement) == SQLITE_ROW;
    for (int i = 0; has_row && i < sqlite3_column_count(statement); i++) {
        const char *text = (const char *)sqlite3_column_text(statement, i);
        LIST_ADD(arena, row, arena_string(arena, text ? text : ""));
    }
    sqlite3_finalize(statement);
    mutex_unlock(&tokens->lock);
    return row;
}

const char *tokens_get(Tokens *tokens, Access access, Arena *arena, Faults *faults) {
    static const char FIND[] = "SELECT token FROM pass WHERE game = ? AND role = ?";
    const char *values[] = {access.game,
                            access.player ? arena_format(arena, PLAYER_PREFIX "%s", access.player)
                                          : role_words[access.role],
                            NULL, NULL};
    Strings found = ask(tokens, FIND, values, arena);
    unsigned char bytes[TOKEN_BYTES];
    if (found.count == 0 && system_random(bytes, sizeof bytes)) {
        Text token = {0};
        for (int i = 0; i < TOKEN_BYTES; i++) {
            text_add(&token, "%02x", bytes[i]);
        }
        values[2] = text_finish(&token, arena);
        ask(tokens, "INSERT OR IGNORE INTO pass VALUES (?, ?, ?)", values, arena);
        values[2] = NULL;
        found = ask(tokens, FIND, values, arena);
    }
    if (found.count == 0) {
        fault_of_system(faults, NULL,
                        "a token could not be kept in the games folder; is the disk full?");
        return NULL;
    }
    return found.at[0];
}

bool tokens_find(Tokens *tokens, const char *token, Access *access, Arena *arena) {
    Strings found = ask(tokens, "SELECT game, role FROM pass WHERE token = ?",
                        (const char *[]){token, NULL}, arena);
    if (found.count > 0 && strncmp(found.at[1], PLAYER_PREFIX, strlen(PLAYER_PREFIX)) == 0) {
        *access = (Access){found.at[0], ROLE_FIRST_SIDE, found.at[1] + strlen(PLAYER_PREFIX)};
        return true;
    }
    int role = found.count > 0 ? word_find(role_words, found.at[1]) : NONE;
    if (role != NONE) {
        *access = (Access){found.at[0], role};
    }
    return role != NONE;
}

void tokens_forget(Tokens *tokens, const char *game) {
    ask(tokens, "DELETE FROM pass WHERE game = ?", (const char *[]){game, NULL}, NULL);
}
