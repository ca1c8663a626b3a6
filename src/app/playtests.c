// The routes of a playtest.
#include "app/kept_reports.h"
#include "app/long_jobs.h"
#include "app/routes.h"
#include "game/failure.h"
#include "report/findings.h"
#include "report/study.h"
#include "report/tally.h"
#include "report/units_shown.h"

enum { USUAL_GAMES = 1000, MOST_GAMES_HERE = 100000 };

typedef struct Playtest {
    LongJob job;
    Game *game;
    Study study;
    Text report, rows;
    atomic_int games, wins[SIDES]; // so far, for whoever waits
    Units units;                   // of its report
    Shelf shelf;
} Playtest;

static void clear(LongJob *job) {
    Playtest *playtest = (Playtest *)job;
    study_free(&playtest->study);
    text_free(&playtest->report);
    text_free(&playtest->rows);
    game_free(playtest->game);
}

static void note_game(void *context, const Outcome *outcome) {
    Playtest *playtest = context;
    outcome_write_row(&playtest->study.simulation, outcome, &playtest->rows);
    playtest->games++;
    if (outcome->winner == 0 || outcome->winner == 1) {
        playtest->wins[outcome->winner]++;
    }
}

static bool advance(LongJob *job, Slice slice) {
    Playtest *playtest = (Playtest *)job;
    if (playtest->rows.length == 0) {
        outcomes_write_headings(playtest->game, &playtest->rows);
    }
    rules_failure_clear();
    bool is_finished = study_advance(&playtest->study, slice);
    if (shelf_note_failure(&playtest->shelf, &(Faults){0}, &playtest->study.arena)) {
        playtest->study.tally.games = 0;
        return true;
    }
    if (!is_finished) {
        return false;
    }
    if (playtest->study.tally.games > 0) {
        show_lengths_in(playtest->units);
        study_write(&playtest->study, NULL, &playtest->report);
        show_lengths_in(IN_INCHES);
        shelf_keep(&playtest->shelf, findings_of_study(&playtest->study),
                   text_string(&playtest->report), &playtest->study.arena);
    }
    return true;
}

Simulation simulation_asked_for(ApiRequest *request, int fewest_games, int usual_games) {
    Simulation simulation = {scenario_asked_for(request), {PLAYER_SCRIPTED, PLAYER_SCRIPTED}};
    simulation.seed = (uint32_t)seed_asked_for(request);
    simulation.games = request_int(request, "games", fewest_games, MOST_GAMES_HERE, usual_games);
    players_asked_for(request, simulation.players);
    if (simulation.players[0] == PLAYER_HUMAN || simulation.players[1] == PLAYER_HUMAN) {
        fault(&request->faults, "players: a simulation has no human players");
    }
    return simulation;
}

void post_playtest(ApiRequest *request) {
    Playtest *playtest = memory_zeroed(1, sizeof *playtest);
    Simulation *simulation = &playtest->study.simulation;
    playtest->job = (LongJob){advance, clear};
    playtest->units = units_shown();
    playtest->shelf = shelf_for(request, &playtest->study.arena);
    *simulation = simulation_asked_for(request, 1, USUAL_GAMES);
    simulation->monitor = &playtest->job.monitor;
    simulation->on_game = note_game;
    simulation->context = playtest;
    playtest->game = (Game *)simulation->game;
    long_job_begin(request, request->app->playtests, &playtest->job);
}

// NULL after answering that it has none.
static const Playtest *with_result(ApiRequest *request, const LongJob *job) {
    const Playtest *playtest = (const Playtest *)job;
    if (job->done && playtest->study.tally.games > 0) {
        return playtest;
    }
    answer_error(request, HTTP_CONFLICT, "that playtest has no result");
    return NULL;
}

static json_t *example_to_json(const Example *example) {
    return JSON_OBJECT({"title", json_text(example->title)},
                       {"game", json_integer(example->outcome.number)});
}

static json_t *wins_so_far_to_json(const Playtest *playtest) {
    // The wins are read first, so that they are never more than the games.
    int wins[SIDES] = {playtest->wins[0], playtest->wins[1]};
    return JSON_OBJECT(
        {"games", json_integer(playtest->games)},
        {"sides", JSON_ARRAY(side, SIDES, json_text(playtest->game->sides[side].name))},
        {"wins", JSON_ARRAY(side, SIDES, json_integer(wins[side]))});
}

static json_t *playtest_progress_to_json(const Playtest *playtest) {
    const Study *study = &playtest->study;
    bool done = playtest->job.done;
    bool has_result = done && study->tally.games > 0;
    return JSON_OBJECT(
        {"title", json_text(playtest->game->scenario->title)},
        {"...", job_progress_to_json(&playtest->job, done)},
        {"so_far", wins_so_far_to_json(playtest)},
        {"failure", done ? json_text_if_any(playtest->shelf.failure) : NULL},
        {"scenario", json_text(shelf_source(&playtest->shelf))},
        {"report", done ? json_text_if_any(playtest->shelf.report) : NULL},
        {"examples", has_result ? JSON_LIST(each, study->examples, example_to_json(each)) : NULL},
        {"result", has_result ? tally_to_json(&study->simulation, &study->tally) : NULL});
}

static void show_progress(ApiRequest *request, LongJob *job) {
    answer_json(request, playtest_progress_to_json((Playtest *)job));
}

void get_playtest(ApiRequest *request) {
    long_job_visit(request, request->app->playtests, show_progress);
}

void delete_playtest(ApiRequest *request) {
    long_job_cancel(request, request->app->playtests, show_progress);
}

static void show_report(ApiRequest *request, LongJob *job) {
    const Playtest *playtest = with_result(request, job);
    if (playtest) {
        text_add_bytes(answer_as(request, TYPE_HTML), playtest->report.bytes,
                       playtest->report.length);
    }
}

void get_playtest_report(ApiRequest *request) {
    long_job_visit(request, request->app->playtests, show_report);
}

static void show_rows(ApiRequest *request, LongJob *job) {
    const Playtest *playtest = with_result(request, job);
    if (playtest) {
        text_add_bytes(answer_as(request, "text/csv; charset=utf-8"), playtest->rows.bytes,
                       playtest->rows.length);
        request->file_name = "games.csv";
    }
}

void get_playtest_rows(ApiRequest *request) {
    long_job_visit(request, request->app->playtests, show_rows);
}

static void replay(ApiRequest *request, LongJob *job) {
    const Playtest *playtest = with_result(request, job);
    if (!playtest) {
        return;
    }
    const Simulation *simulation = &playtest->study.simulation;
    int number = request_int(request, "game", 1, simulation->games, 1);
    if (request->faults.errors == 0) {
        answer_new_game(request, simulation_replay(simulation, number, &request->faults));
    }
}

void post_playtest_replay(ApiRequest *request) {
    long_job_visit(request, request->app->playtests, replay);
}
