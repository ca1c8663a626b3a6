#include "files/database.h"

#include <string.h>

static void note_result(Save *save, int result) {
    bool went_well = result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE;
    if (!went_well && !save->failure) {
        save->failure = result;
        save->failure_words = word_tidy(&save->arena, sqlite3_errmsg(save->database));
    }
}

static const char *with_tables(const Save *save, const char *sql, Text *text) {
    for (const char *mark; (mark = strchr(sql, '$')); sql = mark + 1) {
        text_add(text, "%.*s%s", (int)(mark - sql), sql, save->is_battle ? "battle_" : "");
    }
    text_add(text, "%s", sql);
    return text_string(text);
}

sqlite3_stmt *database_prepare(Save *save, const char *sql) {
    sqlite3_stmt *statement = NULL;
    if (!save->failure) {
        Text text = {0};
        note_result(save, sqlite3_prepare_v2(save->database, with_tables(save, sql, &text), -1,
                                             &statement, NULL));
        text_free(&text);
    }
    return statement;
}

void database_run(Save *save, const char *sql) {
    if (!save->failure) {
        Text text = {0};
        note_result(save,
                    sqlite3_exec(save->database, with_tables(save, sql, &text), NULL, NULL, NULL));
        text_free(&text);
    }
}

bool database_next(Save *save, sqlite3_stmt *statement) {
    int result = save->failure ? SQLITE_DONE : sqlite3_step(statement);
    note_result(save, result);
    if (result != SQLITE_ROW) {
        sqlite3_reset(statement);
    }
    return result == SQLITE_ROW;
}

void database_put(Save *save, sqlite3_stmt *statement, const char *types, ...) {
    va_list arguments;
    va_start(arguments, types);
    for (int i = 0; types[i] && !save->failure; i++) {
        if (types[i] == 't') {
            const char *text = va_arg(arguments, const char *);
            note_result(save, sqlite3_bind_text(statement, i + 1, text, -1, NULL));
            continue;
        }
        int number = va_arg(arguments, int);
        note_result(save, number == NONE ? sqlite3_bind_null(statement, i + 1)
                                         : sqlite3_bind_int(statement, i + 1, number));
    }
    va_end(arguments);
    database_next(save, statement);
}

bool database_report(Save *save, const char *doing, Faults *faults) {
    int failure = save->failure;
    save->failure = 0;
    if (failure == SQLITE_CORRUPT || failure == SQLITE_NOTADB || failure == SQLITE_ERROR) {
        return fault_at(faults, (Origin){.file = save->path}, "the save is damaged: %s",
                        save->failure_words);
    }
    return !failure ||
           fault_of_system(faults, save->path, "cannot %s: %s", doing, save->failure_words);
}
