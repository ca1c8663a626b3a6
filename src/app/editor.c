// What the scenario editor asks: drafts to and from YAML, their faults, and imports.
#include "app/own_rules.h"
#include "app/routes.h"
#include "base/hash.h"
#include "files/document.h"
#include "files/encoding.h"
#include "files/folder.h"
#include "files/ground.h"
#include "files/load.h"
#include "files/rule_files.h"
#include "files/shipped.h"
#include "game/scenario_events.h"
#include "game/view.h"
#include "import/draft.h"
#include "import/map.h"
#include "playtest/proving.h"
#include "report/form_json.h"
#include "report/game_json.h"
#include "report/pages.h"
#include "report/roster_csv.h"
#include "report/schema.h"
#include "report/view_json.h"
#include "umpire/load.h"

#include <inttypes.h>
#include <string.h>

static json_t *warnings_of(const ApiRequest *request) {
    return faults_to_json(&request->faults, true);
}

// For script_release.
static const RuleSet *rules_asked_for(ApiRequest *request) {
    const char *id = request_query(request, "rules");
    return rules_named(request, id ? id : "");
}

void get_schema(ApiRequest *request) {
    answer_json(request, scenario_schema());
}

static json_t *terrain_kind_to_json(const TerrainKind *kind) {
    return JSON_OBJECT({"name", json_text(kind->name)}, {"form", json_text(form_words[kind->form])},
                       {"look", json_text(look_words[kind->look])});
}

static Strings triggers_of(const RuleSet *set, Arena *arena) {
    Strings triggers = {0};
    for (int i = 0; set->skirmish && common_triggers[i]; i++) {
        LIST_ADD(arena, triggers, common_triggers[i]);
    }
    for (int i = 0; i < word_count(set->triggers); i++) {
        LIST_ADD(arena, triggers, set->triggers[i]);
    }
    return triggers;
}

void get_form(ApiRequest *request) {
    const RuleSet *set = rules_asked_for(request);
    if (!set) {
        return;
    }
    Rulebook values;
    const Rulebook *book = &values;
    load_rules(&values, set, NULL, &request->faults);
    TerrainKinds kinds = set->terrain_kinds(book->values);
    const char *ground = kinds.ground ? terrain_kind_at(kinds, *kinds.ground)->name : NULL;
    json_t *form = JSON_OBJECT(
        {"fields", record_to_form(set->scenario, &book->catalog)},
        {"kinds", JSON_ARRAY(i, kinds.count, terrain_kind_to_json(terrain_kind_at(kinds, i)))},
        {"ground", string_to_json(ground)}, {"theatre", json_text(theatre_words[kinds.theatre])},
        {"endings", JSON_ARRAY(i, word_count(set->endings), json_text(set->endings[i]))},
        {"triggers", strings_to_json(triggers_of(set, &request->arena))},
        {"themes", JSON_WHILE(i, theme_words[i], json_text(theme_words[i]))},
        {"roster", json_text(set->roster)}, {"starter", draft_start(set)},
        {"source", json_text_if_any(set->source)});
    answer_json(request, form);
    rulebook_free(&values);
    script_release(set);
}

static Length side_asked_for(ApiRequest *request, const char *name) {
    const char *text = request_query(request, name);
    Length side = GROUND_SIDE;
    if (text &&
        (!parse_length(text, &side) || side < LEAST_GROUND_SIDE || side > LONGEST_TABLE_SIDE)) {
        fault(&request->faults, "ground can be made up for a table whose %s is from %s to %s", name,
              spell_length(LEAST_GROUND_SIDE).text, spell_length(LONGEST_TABLE_SIDE).text);
    }
    return side;
}

void get_ground(ApiRequest *request) {
    const RuleSet *set = rules_asked_for(request);
    const char *word = request_query(request, "theme");
    const char *digits = request_query(request, "seed");
    int theme = word ? word_find(theme_words, word) : NONE;
    Point size = {side_asked_for(request, "width"), side_asked_for(request, "depth")};
    uint64_t seed = 0;
    if (theme == NONE || !digits || !parse_seed(digits, &seed)) {
        fault(&request->faults, "give a theme, and a seed that is a whole number");
    } else if (request->faults.errors == 0) {
        GroundPlan plan =
            ground_generate(theme, seed, size, set->terrain_kinds(shipped_book(set)->values),
                            "the objective", &request->arena);
        const char *yaml =
            arena_format(&request->arena, "%s%s", draft_heading(set, &request->arena), plan.yaml);
        json_t *ground = draft_read("the ground", yaml, strlen(yaml), &request->faults);
        if (ground) {
            answer_json(request,
                        JSON_OBJECT({"ground", ground}, {"warnings", warnings_of(request)}));
        }
    }
    script_release(set);
}

// Scenario files

// Stands for what a file holds, so that a save can tell whether it is still what was opened.
static const char *revision_of(const char *bytes, size_t size, Arena *arena) {
    return arena_format(arena, "%016" PRIx64, hash_bytes(0, bytes, size));
}

// What a person wrote, in UTF-8. A YAML file may also be in UTF-16, if it begins by saying so. NULL
// if it is in neither.
static json_t *own_text_to_json(const Text *bytes, Arena *arena) {
    const char *text = text_string(bytes);
    if (strncmp(text, "\xFF\xFE", 2) != 0 && strncmp(text, "\xFE\xFF", 2) != 0) {
        return json_stringn(text, bytes->length);
    }
    Faults ignored = {0};
    text = encoding_decode((Encoding){"UTF-16"}, "", text, bytes->length, arena, &ignored);
    faults_free(&ignored);
    return json_text_if_any(text);
}

// The `own` text goes with the draft, since only that has the comments.
static void answer_draft(ApiRequest *request, const char *name, const Text *yaml, const Text *own,
                         const char *revision) {
    json_t *draft = draft_read(name, text_string(yaml), yaml->length, &request->faults);
    if (draft) {
        answer_json(request,
                    JSON_OBJECT({"draft", draft}, {"yaml", own_text_to_json(own, &request->arena)},
                                {"rules_copied", own != yaml ? json_boolean(true) : NULL},
                                {"revision", json_text_if_any(revision)},
                                {"warnings", warnings_of(request)}));
    }
}

// A draft has no folder, so it takes a copy of any rule file that it names. Returns whether it did.
static bool copy_in_rule_file(ApiRequest *request, const char *path, const Text *yaml, Text *copy) {
    Faults said_later = {0};
    Node *document = document_parse(&request->arena, path_name(path), text_string(yaml),
                                    yaml->length, ALL_HOUSE, &said_later);
    bool is_copied = said_later.errors == 0 && !node_child(document, SCRIPT_TEXT_KEY) &&
                     take_in_rule_file(document, path, &request->arena, &request->faults) &&
                     node_child(document, SCRIPT_TEXT_KEY);
    if (is_copied) {
        document_write(document, ALL_HOUSE, copy);
    }
    faults_free(&said_later);
    return is_copied;
}

// Returns its path, or NULL after a fault.
static const char *read_own_scenario(ApiRequest *request, Text *bytes) {
    const char *path = app_path(request->app, request->subject, SCENARIO_SUFFIX, &request->arena,
                                &request->faults);
    return path && file_read(path, LARGEST_DOCUMENT, bytes, &request->faults) ? path : NULL;
}

void get_scenario_draft(ApiRequest *request) {
    const char *name = request->subject;
    Text bytes = {0};
    Text with_rules = {0};
    if (strchr(name, '.')) {
        const char *path = read_own_scenario(request, &bytes);
        bool is_copied = path && copy_in_rule_file(request, path, &bytes, &with_rules);
        if (request->faults.errors == 0) {
            answer_draft(request, name, is_copied ? &with_rules : &bytes, &bytes,
                         revision_of(bytes.bytes, bytes.length, &request->arena));
        }
    } else if (find_scenario(name, &request->faults)) {
        text_add(&bytes, "%s", find_scenario(name, &request->faults)->text);
        answer_draft(request, name, &bytes, &bytes, NULL);
    }
    text_free(&with_rules);
    text_free(&bytes);
}

// For a file that has to be mended before it can be a draft.
void get_scenario_text(ApiRequest *request) {
    Text bytes = {0};
    if (read_own_scenario(request, &bytes)) {
        json_t *yaml = own_text_to_json(&bytes, &request->arena);
        const char *revision = revision_of(bytes.bytes, bytes.length, &request->arena);
        if (yaml) {
            answer_json(request, JSON_OBJECT({"yaml", yaml}, {"revision", json_text(revision)}));
        } else {
            fault_at(&request->faults, (Origin){.file = request->subject},
                     "the file must be text, saved as UTF-8");
        }
    }
    text_free(&bytes);
}

void post_yaml(ApiRequest *request) {
    answer_draft(request, "the text", &request->body, &request->body, NULL);
}

// NULL after a fault.
static const char *yaml_of_draft(ApiRequest *request) {
    json_t *draft = json_object_get(request->given, "draft");
    if (!json_is_object(draft)) {
        fault(&request->faults, "give a `draft`");
        return NULL;
    }
    Text yaml = {0};
    draft_write(draft, &yaml);
    return text_finish(&yaml, &request->arena);
}

// A file may be replaced by one who names its revision, or by what it already holds.
static bool may_replace(ApiRequest *request, const char *name, const char *path,
                        const char *fresh) {
    if (path_own_kind(path) != PATH_FILE) {
        return fault(&request->faults, "%s is not a plain file; choose another name", name);
    }
    if (json_is_true(json_object_get(request->given, "replace"))) {
        return true;
    }
    Text bytes = {0};
    bool is_read = file_read(path, LARGEST_DOCUMENT, &bytes, &request->faults);
    const char *present = revision_of(bytes.bytes, bytes.length, &request->arena);
    const char *known = request_string(request, "revision");
    text_free(&bytes);
    if (!is_read || strcmp(present, fresh) == 0 || (known && strcmp(present, known) == 0)) {
        return is_read;
    }
    const char *cause =
        known ? arena_format(&request->arena, "the file %s has been changed since you last saw it",
                             name)
              : arena_format(&request->arena, "there is already a scenario called %s", name);
    answer_json(request,
                JSON_OBJECT({"error", json_text(cause)}, {"revision", json_text(present)}));
    request->status = HTTP_CONFLICT;
    return false;
}

void post_scenario(ApiRequest *request) {
    const char *name = request_string(request, "name");
    const char *yaml = request_string(request, "yaml");
    yaml = yaml ? yaml : yaml_of_draft(request);
    if (!name || !folder_admits(name, SCENARIO_SUFFIX)) {
        fault(&request->faults,
              "a scenario's name must end with " SCENARIO_SUFFIX
              ", hold no slash, not begin with a dot, and be one that this system allows a file");
    } else if (yaml && strlen(yaml) > LARGEST_DOCUMENT) {
        fault(&request->faults,
              "it is larger than the limit of 8 MB, and could not be opened again");
    } else if (yaml) {
        const char *path = arena_format(&request->arena, "%s%s", request->app->folder, name);
        const char *revision = revision_of(yaml, strlen(yaml), &request->arena);
        // Of two that save at once, the second must see the first's.
        mutex_lock(&request->app->lock);
        bool is_new = path_own_kind(path) == PATH_MISSING;
        if ((is_new || may_replace(request, name, path, revision)) &&
            file_write_as(path, is_new ? OUTPUT_NEW : OUTPUT_REPLACE, yaml, strlen(yaml),
                          &request->faults)) {
            answer_json(request,
                        JSON_OBJECT({"name", json_text(name)}, {"revision", json_text(revision)}));
        }
        mutex_unlock(&request->app->lock);
    }
}

static json_t *set_up_of(Game *game) {
    Umpire *umpire = umpire_start(game, 1, (Seating){{PLAYER_HUMAN, PLAYER_HUMAN}});
    View view;
    umpire_view_past(umpire, 0, UMPIRE_ONLY, &view);
    json_t *set_up =
        JSON_OBJECT({"scenario", scenario_to_json(game)}, {"position", view_to_json(&view)});
    view_free(&view);
    umpire_free(umpire);
    return set_up;
}

static bool is_in_the_rules(Origin origin, const Node *document) {
    const Node *rules = node_child(document, "rules");
    return origin.file && node_child(document, SCRIPT_TEXT_KEY) && rules && rules->text &&
           strcmp(origin.file, path_name(rules->text)) == 0;
}

// A fault in a later game of its story is shown where that game is named.
static json_t *draft_fault_to_json(const Fault *found, const Node *document, Arena *arena) {
    const char *file = found->origin.file;
    bool is_in_lua = is_in_the_rules(found->origin, document);
    bool is_later =
        file && !is_in_lua && strcmp(file, "draft") != 0 && node_child(document, "next");
    const char *message = is_later ? arena_format(arena, "%s, line %d: %s", path_name(file),
                                                  found->origin.line, found->message)
                                   : found->message;
    const char *path = is_in_lua  ? SCRIPT_TEXT_KEY
                       : is_later ? "next"
                                  : draft_path_at(document, found->origin, arena);
    return JSON_OBJECT(
        {"message", json_text(message)}, {"path", json_text(path)},
        {"line", is_in_lua && found->origin.line > 0 ? json_integer(found->origin.line) : NULL},
        {"warning", json_boolean(found->warning)});
}

// A draft's faults are the answer here, and no failure of the request.
void post_check(ApiRequest *request) {
    const char *yaml = yaml_of_draft(request);
    if (!yaml) {
        return;
    }
    Faults faults = {0};
    Game *game = load_scenario_text("draft", yaml, NULL, &faults);
    if (game) {
        gather_sequels(request, game, &faults);
    }
    if (game && json_is_true(json_object_get(request->given, "play")) &&
        !rule_set_is_shipped(game->book.set)) {
        prove_rules(game, &faults);
    }
    json_t *set_up = game ? set_up_of(game) : NULL;
    Faults said_already = {0};
    const Node *document =
        document_parse(&request->arena, "draft", yaml, strlen(yaml), ALL_HOUSE, &said_already);
    json_t *list =
        JSON_LIST(each, faults.list, draft_fault_to_json(each, document, &request->arena));
    answer_json(request, JSON_OBJECT({"...", set_up}, {"faults", list}, {"yaml", json_text(yaml)}));
    faults_free(&said_already);
    faults_free(&faults);
}

// The scenario as it stands at its first decision, as `sandtable print` gives it.
void post_scenario_pages(ApiRequest *request) {
    static const char *const readers[] = {"first", "second", "umpire", "everyone", NULL};
    const Audience audiences[] = {side_audience(0), side_audience(1), UMPIRE_ONLY, EVERYONE};
    const char *word = request_string(request, "for");
    const char *digits = request_string(request, "seed");
    int reader = word_find(readers, word ? word : "everyone");
    uint64_t seed = 1;
    if (reader == NONE) {
        fault(&request->faults, "for: expected first, second, umpire or everyone");
        return;
    }
    if (digits && !parse_seed(digits, &seed)) {
        fault(&request->faults, "the seed must be a whole number");
    }
    Game *game = request->faults.errors == 0 ? scenario_asked_for(request) : NULL;
    if (game) {
        Player second = game->sides[1].played ? PLAYER_HUMAN : PLAYER_SCRIPTED;
        Umpire *umpire = umpire_start(game, seed, (Seating){{PLAYER_HUMAN, second}});
        Audience viewers = audiences[reader];
        Text html = {0};
        pages_to_print(umpire, viewers == EVERYONE ? umpire_people(umpire) : viewers, &html);
        answer_json(request, JSON_OBJECT({"html", json_text(text_finish(&html, &request->arena))}));
        umpire_free(umpire);
    }
}

// Imports

// The page sends the files that were chosen with the map, which have lost their folders.
static bool find_file(const void *files, const char *name, Text *out) {
    const json_t *text = json_object_get(files, strrchr(name, '/') ? strrchr(name, '/') + 1 : name);
    if (json_is_string(text)) {
        text_add_bytes(out, json_string_value(text), json_string_length(text));
    }
    return json_is_string(text);
}

void post_map(ApiRequest *request) {
    const json_t *text = json_object_get(request->given, "text");
    MapFile file = {.name = "the map",
                    .bytes = json_string_value(text),
                    .size = json_string_length(text),
                    .set = rules_asked_for(request),
                    .scale = request_query(request, "scale"),
                    .portals = request_query(request, "portals"),
                    .find_file = find_file,
                    .finder = json_object_get(request->given, "templates")};
    if (!file.bytes || file.size > LARGEST_MAP) {
        fault(&request->faults, "give the map's `text`, of at most 128 MB");
    } else if (file.set) {
        json_t *ground = map_import(&file, &request->faults);
        if (ground) {
            answer_json(request,
                        JSON_OBJECT({"ground", ground}, {"warnings", warnings_of(request)}));
        }
    }
    script_release(file.set);
}

static const Field *list_asked_for(ApiRequest *request, const RuleSet **set) {
    *set = rules_asked_for(request);
    return *set ? roster_list(*set, request_query(request, "list"), &request->faults) : NULL;
}

void post_roster(ApiRequest *request) {
    const RuleSet *set;
    const Field *list = list_asked_for(request, &set);
    if (list) {
        RosterFile file = {"the roster",
                           text_string(&request->body),
                           request->body.length,
                           {request_query(request, "encoding"), "the encoding"}};
        json_t *entries = roster_import(file, set, list, &request->faults);
        if (entries) {
            answer_json(request,
                        JSON_OBJECT({"entries", entries}, {"warnings", warnings_of(request)}));
        }
    }
    script_release(set);
}

void post_sheet(ApiRequest *request) {
    const RuleSet *set;
    const Field *list = list_asked_for(request, &set);
    if (list) {
        Text csv = {0};
        roster_write_csv(json_object_get(request->given, "entries"), list, &csv);
        answer_json(request, JSON_OBJECT({"csv", json_text(text_finish(&csv, &request->arena))}));
    }
    script_release(set);
}
