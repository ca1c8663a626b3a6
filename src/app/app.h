// The application: its folder, its tokens, its open games and its long jobs.
#pragma once

#include "app/open_game.h"
#include "app/tokens.h"

enum { MOST_OPEN_GAMES = 200 };

typedef struct App {
    Arena arena;
    const char *folder; // with a slash at the end
    Host *host;
    Tokens *tokens;
    bool is_on_lan;
    const char *address; // by which others reach it: "http://192.168.1.5:8420"
    struct LongJobs *playtests, *variations, *surprises;
    struct RecentAnswers *recent_answers;
    struct OwnRules *own_rules;

    Mutex lock;
    SHORT_LIST(OpenGame *, MOST_OPEN_GAMES) open_games;
} App;

// With no folder, it uses the user's own. NULL after a fault.
App *app_open(const char *folder, bool is_on_lan, Host *host, Faults *faults);

// Has every job end soon. app_close must wait for them, and for every request and stream.
void app_begin_closing(App *app);
void app_close(App *app);

// For a host that has itself replaced or removed this file in the folder, and has no request under
// way: forgets all that was read from it.
bool app_forget_file(App *app, const char *name, Faults *faults);

// The path of a plain file in the folder; NULL after a fault.
const char *app_path(const App *app, const char *name, const char *suffix, Arena *arena,
                     Faults *faults);

// Each of these gives a game to be handed back, or NULL after a fault.

// Opens the save, if it is not yet open.
OpenGame *app_borrow_game(App *app, const char *name, Faults *faults);
// With no fault, if it is not open.
OpenGame *app_borrow_game_if_open(App *app, const char *name);
// Takes over a new game, and gives it a save.
OpenGame *app_add_game(App *app, Umpire *umpire, Faults *faults);

void app_return_game(App *app, OpenGame *open_game);

// Puts a save into the folder under a new name, which it returns, if the save can be opened.
const char *app_upload_game(App *app, const Text *bytes, Arena *arena, Faults *faults);

// Removes a save, and ends its links. Anyone who is at the game is put out of it.
bool app_delete_game(App *app, const char *name, Faults *faults);
