#include "app/kept_reports.h"

#include "app/routes.h"
#include "files/folder.h"
#include "game/failure.h"
#include "report/chart.h"
#include "report/findings_chart.h"

#include <string.h>
#include <time.h>

#define REPORT_SUFFIX ".report"
#define NAMELESS "draft"

enum { LARGEST_REPORT = 32 * MEGABYTE, WIDE_CHART = 640 };

Shelf shelf_for(const ApiRequest *request, Arena *arena) {
    const char *name = request_string(request, "scenario");
    return (Shelf){arena_string(arena, request->app->folder),
                   arena_string(arena, name ? name : NAMELESS),
                   request_string(request, "yaml") != NULL};
}

const char *shelf_source(const Shelf *shelf) {
    return shelf->is_of_text ? NAMELESS : shelf->scenario;
}

bool shelf_note_failure(Shelf *shelf, const Faults *faults, Arena *arena) {
    const char *cause = rules_failure();
    EACH (found, faults->list) {
        cause = cause || found->warning ? cause : found->message;
    }
    if (cause) {
        shelf->failure = arena_string(arena, cause);
    }
    rules_failure_clear();
    return cause != NULL;
}

void shelf_keep(Shelf *shelf, json_t *findings, const char *page, Arena *arena) {
    if (!findings) {
        return;
    }
    Text bytes = {0};
    json_write(JSON_OBJECT({"scenario", json_text(shelf->scenario)},
                           {"source", json_text(shelf_source(shelf))},
                           {"made", json_integer(time(NULL))}, {"findings", findings},
                           {"page", page ? json_text(page) : NULL}),
               &bytes);
    Faults faults = {0};
    const char *stem = arena_substring(arena, shelf->scenario, strcspn(shelf->scenario, "."));
    Lock lock = lock_folder(shelf->folder);
    const char *name = folder_fresh_name(shelf->folder, stem, REPORT_SUFFIX, arena);
    if (file_write_as(arena_format(arena, "%s%s", shelf->folder, name), OUTPUT_NEW, bytes.bytes,
                      bytes.length, &faults)) {
        shelf->report = name;
    }
    lock_release(lock);
    shelf_note_failure(shelf, &faults, arena);
    faults_free(&faults);
    text_free(&bytes);
}

static const char *string_in(const json_t *object, const char *key) {
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

// JSON: Findings
static json_t *findings_in(const json_t *report) {
    return json_object_get(report, "findings");
}

static bool is_variant(json_t *variant) {
    return json_unpack_ex(variant, NULL, JSON_VALIDATE_ONLY, "{s[] si s[{sF}{sF}] s[FF] sF}",
                          "values", "games", "scores", "rate", "rate", "wins", "turns") == 0;
}

static bool is_varied(json_t *varied) {
    return json_unpack_ex(varied, NULL, JSON_VALIDATE_ONLY, "{ss s[]}", "path", "values") == 0;
}

static bool are_all(const json_t *list, bool (*is_sound)(json_t *item)) {
    size_t sound = 0;
    while (sound < json_array_size(list) && is_sound(json_array_get(list, sound))) {
        sound++;
    }
    return json_is_array(list) && sound == json_array_size(list);
}

// Whether it has all that the front end relies on.
static bool is_whole(const json_t *report) {
    json_t *findings = findings_in(report);
    json_t *best = json_object_get(findings, "best");
    return json_unpack_ex(findings, NULL, JSON_VALIDATE_ONLY, "{ss ss s[ss] s[ss] s{}}", "kind",
                          "title", "sides", "players", "values") == 0 &&
           are_all(json_object_get(findings, "varied"), is_varied) &&
           are_all(json_object_get(findings, "variants"), is_variant) &&
           (!best || is_variant(best));
}

// NULL after a fault.
static json_t *read_report(ApiRequest *request, const char *name, Faults *faults) {
    const char *path = app_path(request->app, name, REPORT_SUFFIX, &request->arena, faults);
    Text bytes = {0};
    bool is_read = path && file_read(path, LARGEST_REPORT, &bytes, faults);
    json_t *report = is_read ? json_loadb(text_string(&bytes), bytes.length, 0, NULL) : NULL;
    text_free(&bytes);
    if (is_read && !is_whole(report)) {
        fault(faults, "%s is damaged, or is not a report", name);
        json_decref(report);
        return NULL;
    }
    return report;
}

// JSON: Findings
static json_t *shared_findings(const json_t *report) {
    return json_incref(findings_in(report));
}

static json_t *kept_report_to_json(const char *name, const json_t *report) {
    return JSON_OBJECT({"name", json_text(name)},
                       {"scenario", json_text(string_in(report, "scenario"))},
                       {"source", json_text(string_in(report, "source"))},
                       {"made", json_integer(json_integer_value(json_object_get(report, "made")))},
                       {"findings", shared_findings(report)});
}

// Reports also go by their title, so they follow a draft or a copy that is saved under a new name.
// NULL if it is another scenario's.
// JSON: KeptReport
static json_t *report_of(ApiRequest *request, const char *name, const char *scenario,
                         const char *title) {
    Faults ignored = {0};
    json_t *report = read_report(request, name, &ignored);
    faults_free(&ignored);
    bool has_title = title && strcmp(string_in(findings_in(report), "title"), title) == 0;
    bool has_name =
        strcmp(scenario, NAMELESS) != 0 && strcmp(string_in(report, "scenario"), scenario) == 0;
    bool is_wanted = report && (has_name || has_title);
    json_t *kept = is_wanted ? kept_report_to_json(name, report) : NULL;
    json_decref(report);
    return kept;
}

void get_kept_reports(ApiRequest *request) {
    const char *scenario = request_query(request, "scenario");
    const char *title = request_query(request, "title");
    if (!scenario) {
        fault(&request->faults, "give the name of a `scenario`");
        return;
    }
    Strings names = folder_list(request->app->folder, REPORT_SUFFIX, &request->arena);
    answer_json(request,
                JSON_OBJECT({"reports",
                             JSON_LIST(name, names, report_of(request, *name, scenario, title))}));
}

void reports_delete_of(ApiRequest *request, const char *scenario) {
    Strings names = folder_list(request->app->folder, REPORT_SUFFIX, &request->arena);
    EACH (name, names) {
        json_t *report = report_of(request, *name, scenario, NULL);
        if (report) {
            path_remove(arena_format(&request->arena, "%s%s", request->app->folder, *name));
        }
        json_decref(report);
    }
}

void get_comparison(ApiRequest *request) {
    const char *second = request_query(request, "with");
    int width = request_query(request, "narrow") ? PANEL_CHART_WIDTH : WIDE_CHART;
    json_t *one = read_report(request, request->subject, &request->faults);
    json_t *other = second ? read_report(request, second, &request->faults) : NULL;
    if (request->faults.errors == 0) {
        answer_json(
            request,
            JSON_OBJECT({"report", kept_report_to_json(request->subject, one)},
                        {"other", other ? kept_report_to_json(second, other) : NULL},
                        {"chart", findings_chart(findings_in(one), findings_in(other), width)}));
    }
    json_decref(one);
    json_decref(other);
}

void get_kept_page(ApiRequest *request) {
    json_t *report = read_report(request, request->subject, &request->faults);
    if (*string_in(report, "page")) {
        text_add(answer_as(request, TYPE_HTML), "%s", string_in(report, "page"));
    } else if (report) {
        answer_error(request, HTTP_NOT_FOUND, "only a playtest has a page of its own");
    }
    json_decref(report);
}

void delete_kept_report(ApiRequest *request) {
    const char *path =
        app_path(request->app, request->subject, REPORT_SUFFIX, &request->arena, &request->faults);
    if (path && file_delete(path, &request->faults)) {
        answer_deleted(request);
    }
}
