// The routes that vary a scenario: a sweep, and a search for balance.
#include "app/kept_reports.h"
#include "app/long_jobs.h"
#include "app/routes.h"
#include "game/failure.h"
#include "report/findings.h"

enum { GAMES_FOR_EACH = 200, GAMES_IN_ALL = 4000, MOST_VARIANTS_HERE = 400 };

typedef struct Variation {
    LongJob job;
    Arena arena;
    Faults faults;
    Game *game;
    Shelf shelf;
    Sweep sweep; // or else
    Balance balance;
} Variation;

void post_knobs(ApiRequest *request) {
    Game *game = scenario_asked_for(request);
    if (game) {
        answer_json(request, knobs_to_json(game));
    }
    game_free(game);
}

static void clear(LongJob *job) {
    Variation *variation = (Variation *)job;
    game_free(variation->game);
    faults_free(&variation->faults);
    arena_free(&variation->arena);
}

static bool advance(LongJob *job, Slice slice) {
    Variation *variation = (Variation *)job;
    Arena *arena = &variation->arena;
    Faults *faults = &variation->faults;
    bool is_sweep = variation->sweep.simulation.game != NULL;
    rules_failure_clear();
    if (!(is_sweep ? sweep_advance(&variation->sweep, slice, arena, faults)
                   : balance_advance(&variation->balance, slice, arena, faults))) {
        return false;
    }
    if (!shelf_note_failure(&variation->shelf, faults, arena)) {
        shelf_keep(&variation->shelf,
                   is_sweep ? findings_of_sweep(&variation->sweep)
                            : findings_of_balance(&variation->balance),
                   NULL, arena);
    }
    return true;
}

static Variation *variation_new(const ApiRequest *request) {
    Variation *variation = memory_zeroed(1, sizeof *variation);
    variation->job = (LongJob){advance, clear};
    variation->shelf = shelf_for(request, &variation->arena);
    return variation;
}

static void begin(ApiRequest *request, Variation *variation, Simulation *simulation) {
    variation->game = (Game *)simulation->game;
    simulation->monitor = &variation->job.monitor;
    long_job_begin(request, request->app->variations, &variation->job);
}

// Returns how many there are.
static int read_parameters(ApiRequest *request, Parameter *parameters, int most, Arena *arena) {
    const json_t *texts = json_object_get(request->given, "vary");
    Faults *faults = &request->faults;
    int count = (int)json_array_size(texts);
    if (count < 1 || count > most) {
        fault(faults, "vary: expected a list of %s PATH=VALUES", most > 1 ? "one or two" : "one");
        return 0;
    }
    int variants = 1;
    for (int i = 0; i < count; i++) {
        const char *text = json_string_value(json_array_get(texts, (size_t)i));
        if (!parameter_read(&parameters[i], text ? text : "", arena, faults)) {
            return 0;
        }
        variants *= parameters[i].values.count;
    }
    if (variants < 2 || variants > MOST_VARIANTS_HERE) {
        fault(faults, "try from 2 to %d values, and not %d; change the range or its step",
              MOST_VARIANTS_HERE, variants);
    } else if (count > 1 && words_match(parameters[0].path, parameters[1].path)) {
        fault(faults, "the two things to vary are the same");
    }
    return count;
}

void post_sweep(ApiRequest *request) {
    Variation *variation = variation_new(request);
    Sweep *sweep = &variation->sweep;
    sweep->simulation = simulation_asked_for(request, 1, GAMES_FOR_EACH);
    sweep->parameters.count =
        read_parameters(request, sweep->parameters.at, MOST_PARAMETERS, &variation->arena);
    begin(request, variation, &sweep->simulation);
}

void post_balance(ApiRequest *request) {
    Variation *variation = variation_new(request);
    Balance *balance = &variation->balance;
    balance->simulation = simulation_asked_for(request, FEWEST_BALANCE_GAMES, GAMES_IN_ALL);
    balance->side = request_int(request, "side", 0, SIDES - 1, 0);
    balance->target = request_int(request, "target", 0, 100, 50) / 100.0;
    read_parameters(request, &balance->parameter, 1, &variation->arena);
    begin(request, variation, &balance->simulation);
}

static json_t *variation_progress_to_json(const Variation *variation) {
    bool done = variation->job.done;
    return JSON_OBJECT({"title", json_text(variation->game->scenario->title)},
                       {"...", job_progress_to_json(&variation->job, done)},
                       {"failure", done ? json_text_if_any(variation->shelf.failure) : NULL},
                       {"report", done ? json_text_if_any(variation->shelf.report) : NULL});
}

static void show_progress(ApiRequest *request, LongJob *job) {
    answer_json(request, variation_progress_to_json((Variation *)job));
}

void get_variation(ApiRequest *request) {
    long_job_visit(request, request->app->variations, show_progress);
}

void delete_variation(ApiRequest *request) {
    long_job_cancel(request, request->app->variations, show_progress);
}
