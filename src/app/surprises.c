// The routes of "Surprise me": a new scenario, generated while the player waits.
#include "app/long_jobs.h"
#include "app/routes.h"
#include "generate/writing.h"
#include "platform/path.h"
#include "report/game_json.h"
#include "report/generated.h"

#include <string.h>

typedef struct Surprise {
    LongJob job;
    Arena arena;
    Generation generation;
} Surprise;

// A player's own tables are in the games folder, as missions/sangin.yaml and so on. NULL if the
// rule set has none, or after a fault.
static const Tables *tables_of(const App *app, const RuleSet *set, Arena *arena, Faults *faults) {
    const char *path = arena_format(arena, "%smissions/%s.yaml", app->folder, set->id);
    bool is_own = path_own_kind(path) == PATH_FILE;
    return is_own || shipped_file(shipped_missions, set->id)
               ? tables_read(set, is_own ? path : NULL, arena, faults)
               : NULL;
}

// Tables with a fault are listed with no missions, so that asking for a game shows the fault.
static json_t *mission_lists_to_json(ApiRequest *request) {
    LIST(Tables) all = {0};
    for (const RuleSet *const *set = rule_sets(); *set; set++) {
        Faults faults = {0};
        const Tables *tables = tables_of(request->app, *set, &request->arena, &faults);
        if (tables || faults.errors > 0) {
            LIST_ADD(&request->arena, all, tables ? *tables : (Tables){*set});
        }
        faults_free(&faults);
    }
    return JSON_OBJECT({"rule_sets", JSON_LIST(tables, all, missions_to_json(tables))});
}

void get_missions(ApiRequest *request) {
    answer_json(request, mission_lists_to_json(request));
}

static void clear(LongJob *job) {
    Surprise *surprise = (Surprise *)job;
    generation_free(&surprise->generation);
    arena_free(&surprise->arena);
}

static bool advance(LongJob *job, Slice slice) {
    return generation_advance(&((Surprise *)job)->generation, slice);
}

static void read_wishes(ApiRequest *request, Wishes *wishes, Arena *arena) {
    Faults *faults = &request->faults;
    const char *id = request_string(request, "rules");
    const RuleSet *set = find_rule_set(id ? id : "", (Origin){.file = "rules"}, faults);
    wishes->tables = set ? tables_of(request->app, set, arena, faults) : NULL;
    if (!wishes->tables) {
        if (set && faults->errors == 0) {
            fault(faults, "%s has no tables of missions", set->id);
        }
        return;
    }
    if (wishes->tables->is_users) {
        tables_check(wishes->tables, faults);
    }
    wishes->seed = seed_asked_for(request);
    wishes->seed = request_string(request, "seed") ? wishes->seed : (uint32_t)wishes->seed;
    wishes_choose(wishes, request_string(request, "size"), request_string(request, "mission"),
                  faults);
    const char *roster = request_string(request, "roster");
    if (roster) {
        RosterFile file = {"the roster", roster, strlen(roster), {NULL, "the encoding"}};
        wishes->roster = roster_for_tables(wishes->tables, file, arena, faults);
    }
}

void post_surprise(ApiRequest *request) {
    Surprise *surprise = memory_zeroed(1, sizeof *surprise);
    surprise->job = (LongJob){advance, clear};
    surprise->generation.wishes.monitor = &surprise->job.monitor;
    read_wishes(request, &surprise->generation.wishes, &surprise->arena);
    long_job_begin(request, request->app->surprises, &surprise->job);
}

static json_t *surprise_progress_to_json(const Surprise *surprise) {
    const Generation *generation = &surprise->generation;
    bool done = surprise->job.done;
    bool is_made = done && generation_has_scenario(generation);
    bool has_failed = done && generation->faults.errors > 0;
    return JSON_OBJECT({"...", job_progress_to_json(&surprise->job, done)},
                       {"result", is_made ? generation_to_json(generation) : NULL},
                       {"scenario", is_made ? scenario_to_json(generation->game) : NULL},
                       {"errors", has_failed ? faults_to_json(&generation->faults, false) : NULL});
}

static void show_progress(ApiRequest *request, LongJob *job) {
    answer_json(request, surprise_progress_to_json((Surprise *)job));
}

void get_surprise(ApiRequest *request) {
    long_job_visit(request, request->app->surprises, show_progress);
}

void delete_surprise(ApiRequest *request) {
    long_job_cancel(request, request->app->surprises, show_progress);
}
