// The host's routes that rename and delete games and scenarios. A new name is only what is shown:
// the file keeps its own, so links, drafts and open games are undisturbed.
#include "app/kept_reports.h"
#include "app/routes.h"
#include "files/document.h"
#include "files/load.h"
#include "files/retitle.h"
#include "platform/file.h"
#include "platform/path.h"

#include <string.h>

enum { LONGEST_TITLE = 200 };

// NULL after a fault.
static const char *title_asked_for(ApiRequest *request) {
    const char *title = request_string(request, "title");
    if (!title || !title[strspn(title, " ")] || strlen(title) > LONGEST_TITLE ||
        strpbrk(title, "\t\r\n") || !word_is_printable(title)) {
        fault(&request->faults, "give a `title`: one line, of up to %d bytes", LONGEST_TITLE);
        return NULL;
    }
    return title;
}

void post_game_title(ApiRequest *request) {
    const char *title = title_asked_for(request);
    OpenGame *open_game =
        title ? app_borrow_game(request->app, request->subject, &request->faults) : NULL;
    if (!open_game) {
        return;
    }
    open_game_lock_to_change(open_game);
    Umpire *umpire = open_game->umpire;
    if (!umpire->save) {
        answer_deleted_game(request);
    } else if (save_retitle(umpire->save, &umpire->journal, title, &request->faults)) {
        answer_json(request, JSON_OBJECT({"title", json_text(title)}));
    }
    open_game_unlock_from_change(open_game);
    app_return_game(request->app, open_game);
}

void answer_deleted(ApiRequest *request) {
    answer_json(request, JSON_OBJECT({"deleted", json_text(request->subject)}));
}

void delete_game(ApiRequest *request) {
    if (app_delete_game(request->app, request->subject, &request->faults)) {
        answer_deleted(request);
    }
}

static const char *scenario_path(ApiRequest *request) {
    return app_path(request->app, request->subject, SCENARIO_SUFFIX, &request->arena,
                    &request->faults);
}

void post_scenario_title(ApiRequest *request) {
    const char *title = title_asked_for(request);
    Faults *faults = &request->faults;
    Text before = {0};
    Text after = {0};
    mutex_lock(&request->app->lock);
    const char *path = title ? scenario_path(request) : NULL;
    if (path && file_read(path, LARGEST_DOCUMENT, &before, faults) &&
        scenario_retitle(request->subject, &before, title, &after, faults) &&
        file_write(path, after.bytes, after.length, faults)) {
        answer_json(request, JSON_OBJECT({"title", json_text(title)}));
    }
    mutex_unlock(&request->app->lock);
    text_free(&before);
    text_free(&after);
}

void delete_scenario(ApiRequest *request) {
    mutex_lock(&request->app->lock);
    const char *path = scenario_path(request);
    if (path && file_delete(path, &request->faults)) {
        reports_delete_of(request, request->subject);
        answer_deleted(request);
    }
    mutex_unlock(&request->app->lock);
}
