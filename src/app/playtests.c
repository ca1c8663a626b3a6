#include "app/playtests.h"

#include "app/routes.h"
#include "report/study.h"
#include "report/tally.h"
#include "report/units_shown.h"

#include <stdlib.h>

enum { KEPT = 4, USUAL_GAMES = 1000, MOST_GAMES_HERE = 100000 };

typedef struct Playtest {
    int number;
    Game *game;
    Monitor monitor;
    atomic_int owners; // its job, and the list of the latest

    // Its job has these until it is done.
    Study study;
    Text report, rows;
    atomic_bool done;
    Units units; // of its report
} Playtest;

struct Playtests {
    Mutex lock;
    Playtest *latest[KEPT]; // by number, so that a new one takes the place of the oldest
    int begun;
};

Playtests *playtests_new(void) {
    Playtests *playtests = memory_zeroed(1, sizeof *playtests);
    mutex_init(&playtests->lock);
    return playtests;
}

static void release(Playtest *playtest) {
    if (playtest && --playtest->owners == 0) {
        study_free(&playtest->study);
        text_free(&playtest->report);
        text_free(&playtest->rows);
        game_free(playtest->game);
        free(playtest);
    }
}

void playtests_cancel(Playtests *playtests) {
    mutex_lock(&playtests->lock);
    for (int i = 0; i < min_int(playtests->begun, KEPT); i++) {
        playtests->latest[(playtests->begun - i) % KEPT]->monitor.cancelled = true;
    }
    mutex_unlock(&playtests->lock);
}

void playtests_free(Playtests *playtests) {
    for (int i = 0; i < KEPT; i++) {
        release(playtests->latest[i]);
    }
    mutex_destroy(&playtests->lock);
    free(playtests);
}

static void add_row(void *context, const Outcome *outcome) {
    Playtest *playtest = context;
    outcome_write_row(&playtest->study.simulation, outcome, &playtest->rows);
}

static bool advance_job(void *subject, Slice slice) {
    Playtest *playtest = subject;
    if (playtest->rows.length == 0) {
        outcomes_write_headings(playtest->game, &playtest->rows);
    }
    if (!study_advance(&playtest->study, slice)) {
        return false;
    }
    if (playtest->study.tally.games > 0) {
        show_lengths_in(playtest->units);
        study_write(&playtest->study, NULL, &playtest->report);
        show_lengths_in(IN_INCHES);
    }
    playtest->done = true;
    release(playtest);
    return true;
}

void post_playtest(ApiRequest *request) {
    Playtest *playtest = memory_zeroed(1, sizeof *playtest);
    playtest->game = scenario_asked_for(request);
    playtest->units = units_shown();
    playtest->study.simulation =
        (Simulation){playtest->game,
                     {PLAYER_SCRIPTED, PLAYER_SCRIPTED},
                     (uint32_t)seed_asked_for(request),
                     request_int(request, "games", 1, MOST_GAMES_HERE, USUAL_GAMES),
                     .monitor = &playtest->monitor,
                     .on_game = add_row,
                     .context = playtest};
    playtest->owners = 2;
    Host *host = request->app->host;
    if (request->faults.errors == 0 && !host->start(host, (Job){advance_job, playtest})) {
        fault_of_system(&request->faults, NULL, "too much is running to begin a playtest");
    }
    if (request->faults.errors > 0) {
        game_free(playtest->game);
        free(playtest);
        return;
    }
    Playtests *playtests = request->app->playtests;
    mutex_lock(&playtests->lock);
    playtest->number = ++playtests->begun;
    Playtest *oldest = playtests->latest[playtest->number % KEPT];
    playtests->latest[playtest->number % KEPT] = playtest;
    answer_json(request, JSON_OBJECT({"id", json_integer(playtest->number)}));
    mutex_unlock(&playtests->lock);
    if (oldest) {
        oldest->monitor.cancelled = true;
        release(oldest);
    }
}

static void with_playtest(ApiRequest *request, bool must_be_done,
                          void (*work)(ApiRequest *request, Playtest *playtest)) {
    Playtests *playtests = request->app->playtests;
    int number = 0;
    mutex_lock(&playtests->lock);
    Playtest *playtest = parse_int(request->subject, &number) && number > 0
                             ? playtests->latest[number % KEPT]
                             : NULL;
    if (!playtest || playtest->number != number) {
        answer_error(request, HTTP_NOT_FOUND, "that playtest is no longer here; run it again");
    } else if (must_be_done && (!playtest->done || playtest->study.tally.games == 0)) {
        answer_error(request, HTTP_CONFLICT, "that playtest has no result");
    } else {
        work(request, playtest);
    }
    mutex_unlock(&playtests->lock);
}

static json_t *example_to_json(const Example *example) {
    return JSON_OBJECT({"title", json_text(example->title)},
                       {"game", json_integer(example->outcome.number)});
}

static json_t *playtest_progress_to_json(const Playtest *playtest) {
    const Study *study = &playtest->study;
    bool done = playtest->done;
    bool has_result = done && study->tally.games > 0;
    return JSON_OBJECT(
        {"title", json_text(playtest->game->scenario->title)}, {"done", json_boolean(done)},
        {"cancelled", json_boolean(playtest->monitor.cancelled)},
        {"stage", string_to_json(playtest->monitor.stage)},
        {"share", json_real(monitor_share(&playtest->monitor))},
        {"examples", has_result ? JSON_LIST(each, study->examples, example_to_json(each)) : NULL},
        {"result", has_result ? tally_to_json(&study->simulation, &study->tally) : NULL});
}

static void show_progress(ApiRequest *request, Playtest *playtest) {
    answer_json(request, playtest_progress_to_json(playtest));
}

void get_playtest(ApiRequest *request) {
    with_playtest(request, false, show_progress);
}

static void cancel(ApiRequest *request, Playtest *playtest) {
    playtest->monitor.cancelled = true;
    show_progress(request, playtest);
}

void delete_playtest(ApiRequest *request) {
    with_playtest(request, false, cancel);
}

static void show_report(ApiRequest *request, Playtest *playtest) {
    text_add_bytes(answer_as(request, TYPE_HTML), playtest->report.bytes, playtest->report.length);
}

void get_playtest_report(ApiRequest *request) {
    with_playtest(request, true, show_report);
}

static void show_rows(ApiRequest *request, Playtest *playtest) {
    text_add_bytes(answer_as(request, "text/csv; charset=utf-8"), playtest->rows.bytes,
                   playtest->rows.length);
    request->file_name = "games.csv";
}

void get_playtest_rows(ApiRequest *request) {
    with_playtest(request, true, show_rows);
}

static void replay(ApiRequest *request, Playtest *playtest) {
    const Simulation *simulation = &playtest->study.simulation;
    int number = request_int(request, "game", 1, simulation->games, 1);
    if (request->faults.errors == 0) {
        answer_new_game(request, simulation_replay(simulation, number, &request->faults));
    }
}

void post_playtest_replay(ApiRequest *request) {
    with_playtest(request, true, replay);
}
