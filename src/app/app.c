#include "app/app.h"

#include "app/long_jobs.h"
#include "app/own_rules.h"
#include "app/recent_answers.h"
#include "files/folder.h"
#include "platform/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// After this a game that nobody is looking at is closed, so that a terminal can have it.
enum { IDLE_SECONDS = 300 };

App *app_open(const char *folder, bool is_on_lan, Host *host, Faults *faults) {
    App *app = memory_zeroed(1, sizeof *app);
    mutex_init(&app->lock);
    app->host = host;
    app->is_on_lan = is_on_lan;
    app->address = "";
    app->playtests = long_jobs_new("playtest");
    app->variations = long_jobs_new("run");
    app->surprises = long_jobs_new("search for a new game");
    app->recent_answers = recent_answers_new();
    app->own_rules = own_rules_new();
    app->folder = folder_make(folder, &app->arena, faults);
    app->tokens = app->folder ? tokens_open(app->folder, faults) : NULL;
    if (!app->tokens) {
        app_close(app);
        return NULL;
    }
    return app;
}

void app_begin_closing(App *app) {
    long_jobs_cancel(app->playtests);
    long_jobs_cancel(app->variations);
    long_jobs_cancel(app->surprises);
    mutex_lock(&app->lock);
    EACH (open_game, app->open_games) {
        open_game_begin_closing(*open_game);
    }
    mutex_unlock(&app->lock);
}

void app_close(App *app) {
    EACH (open_game, app->open_games) {
        open_game_free(*open_game);
    }
    long_jobs_free(app->playtests);
    long_jobs_free(app->variations);
    long_jobs_free(app->surprises);
    recent_answers_free(app->recent_answers);
    own_rules_free(app->own_rules);
    tokens_close(app->tokens);
    mutex_destroy(&app->lock);
    arena_free(&app->arena);
    free(app);
}

const char *app_path(const App *app, const char *name, const char *suffix, Arena *arena,
                     Faults *faults) {
    const char *path = arena_format(arena, "%s%s", app->folder, name);
    if (!folder_admits(name, suffix) || path_own_kind(path) != PATH_FILE) {
        fault(faults, "there is no file '%s' in the games folder", word_tidy(arena, name));
        return NULL;
    }
    return path;
}

// With the app full, any that is unused will do.
static bool make_space(App *app, Faults *faults) {
    for (int i = app->open_games.count - 1; i >= 0; i--) {
        OpenGame *open_game = app->open_games.at[i];
        if (open_game->users == 0 &&
            (app->open_games.count == MOST_OPEN_GAMES || open_game->closing ||
             system_seconds() - open_game->last_used > IDLE_SECONDS)) {
            open_game_free(open_game);
            app->open_games.at[i] = app->open_games.at[--app->open_games.count];
        }
    }
    return app->open_games.count < MOST_OPEN_GAMES ||
           fault_of_system(faults, NULL, "%d games are open already, which is the limit",
                           MOST_OPEN_GAMES);
}

static OpenGame *find_open_game(App *app, const char *name) {
    EACH (open_game, app->open_games) {
        if (strcmp((*open_game)->name, name) == 0) {
            (*open_game)->users++;
            return *open_game;
        }
    }
    return NULL;
}

static OpenGame *add_open_game(App *app, const char *name, Umpire *umpire) {
    return app->open_games.at[app->open_games.count++] = open_game_new(name, umpire, app->host);
}

OpenGame *app_borrow_game_if_open(App *app, const char *name) {
    mutex_lock(&app->lock);
    OpenGame *open_game = find_open_game(app, name);
    mutex_unlock(&app->lock);
    return open_game;
}

OpenGame *app_borrow_game(App *app, const char *name, Faults *faults) {
    mutex_lock(&app->lock);
    OpenGame *open_game = find_open_game(app, name);
    if (!open_game && make_space(app, faults)) {
        const char *path = app_path(app, name, SAVE_SUFFIX, &faults->arena, faults);
        Umpire *umpire = path ? umpire_resume(path, true, faults) : NULL;
        open_game = umpire ? add_open_game(app, name, umpire) : NULL;
    }
    mutex_unlock(&app->lock);
    return open_game;
}

// For a save that was replaced or removed while it was open.
static void abandon_game(App *app, const char *name) {
    EACH (open_game, app->open_games) {
        if (strcmp((*open_game)->name, name) == 0) {
            open_game_lock(*open_game);
            (*open_game)->name = "";
            open_game_unlock(*open_game);
            open_game_begin_closing(*open_game);
        }
    }
}

// It is kept no more, though a request or its job may still have it.
static void close_save_of(OpenGame *open_game) {
    open_game_lock_to_change(open_game);
    Umpire *umpire = open_game->umpire;
    if (umpire->battle) {
        save_close(umpire->battle->save);
        umpire->battle->save = NULL;
    }
    save_close(umpire->save);
    umpire->save = NULL;
    open_game_unlock_from_change(open_game);
}

bool app_delete_game(App *app, const char *name, Faults *faults) {
    mutex_lock(&app->lock);
    const char *path = app_path(app, name, SAVE_SUFFIX, &faults->arena, faults);
    OpenGame *open_game = path ? find_open_game(app, name) : NULL;
    if (open_game) {
        abandon_game(app, name);
        close_save_of(open_game);
        open_game->users--;
    }
    bool is_deleted = path && save_delete(path, faults);
    if (is_deleted) {
        tokens_forget(app->tokens, name);
    }
    mutex_unlock(&app->lock);
    return is_deleted;
}

bool app_forget_file(App *app, const char *name, Faults *faults) {
    abandon_game(app, name);
    recent_answers_free(app->recent_answers);
    app->recent_answers = recent_answers_new();
    if (strcmp(name, TOKENS_FILE) == 0) {
        tokens_close(app->tokens);
        app->tokens = tokens_open(app->folder, faults);
    }
    return app->tokens != NULL;
}

static const char *fresh_name(App *app, const Game *game, Arena *arena) {
    const char *name = folder_fresh_name(app->folder, game->name, SAVE_SUFFIX, arena);
    tokens_forget(app->tokens, name);
    abandon_game(app, name);
    return name;
}

OpenGame *app_add_game(App *app, Umpire *umpire, Faults *faults) {
    Arena arena = {0};
    OpenGame *open_game = NULL;
    mutex_lock(&app->lock);
    Lock lock = lock_folder(app->folder);
    const char *name = fresh_name(app, umpire->journal.game, &arena);
    if (make_space(app, faults) &&
        umpire_keep(umpire, arena_format(&arena, "%s%s", app->folder, name), faults)) {
        open_game = add_open_game(app, name, umpire);
    } else {
        umpire_free(umpire);
    }
    lock_release(lock);
    mutex_unlock(&app->lock);
    arena_free(&arena);
    return open_game;
}

void app_return_game(App *app, OpenGame *open_game) {
    mutex_lock(&app->lock);
    open_game->users--;
    open_game->last_used = system_seconds();
    mutex_unlock(&app->lock);
}

const char *app_upload_game(App *app, const Text *bytes, Arena *arena, Faults *faults) {
    uint64_t tag = 0;
    system_random(&tag, sizeof tag);
    const char *draft = arena_format(arena, "%s.upload-%llx", app->folder, (unsigned long long)tag);
    int first_fault = faults->list.count;
    Umpire *umpire = file_write(draft, text_string(bytes), bytes->length, faults)
                         ? umpire_resume(draft, false, faults)
                         : NULL;
    for (int i = first_fault; i < faults->list.count; i++) {
        faults->list.at[i].origin.file = "the file";
    }
    const char *name = NULL;
    if (umpire) {
        mutex_lock(&app->lock);
        Lock lock = lock_folder(app->folder);
        name = fresh_name(app, umpire->journal.game, arena);
        const char *path = arena_format(arena, "%s%s", app->folder, name);
        name = save_put_bytes(path, bytes, faults) ? name : NULL;
        lock_release(lock);
        mutex_unlock(&app->lock);
    }
    umpire_free(umpire);
    path_remove(draft);
    return name;
}
