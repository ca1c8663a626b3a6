// What the scenario editor asks: drafts to and from YAML, their faults, and imports.
#include "base/hash.h"
#include "files/document.h"
#include "files/folder.h"
#include "files/ground.h"
#include "files/load.h"
#include "files/shipped.h"
#include "game/view.h"
#include "import/draft.h"
#include "import/map.h"
#include "report/form_json.h"
#include "report/game_json.h"
#include "report/roster_csv.h"
#include "report/schema.h"
#include "report/view_json.h"
#include "server/routes.h"

#include <inttypes.h>
#include <string.h>

static void answer_with_warnings(Exchange *exchange, const char *key, json_t *value) {
    if (value) {
        answer_json(exchange, json_pack("{so so}", key, value, "warnings",
                                        faults_to_json(&exchange->faults, true)));
    }
}

static const RuleSet *rules_asked_for(Exchange *exchange) {
    const char *id = exchange_query(exchange, "rules");
    return find_rule_set(id ? id : "", (Origin){.file = "rules"}, &exchange->faults);
}

void get_schema(Exchange *exchange) {
    answer_json(exchange, scenario_schema());
}

void get_form(Exchange *exchange) {
    const RuleSet *set = rules_asked_for(exchange);
    if (!set) {
        return;
    }
    const Rulebook *book = shipped_book(set);
    TerrainKinds kinds = set->terrain_kinds(book->values);
    json_t *looks = json_array();
    for (int i = 0; i < kinds.count; i++) {
        const TerrainKind *kind = terrain_kind_at(kinds, i);
        json_array_append_new(looks,
                              json_pack("{ss ss ss}", "name", kind->name, "form",
                                        form_words[kind->form], "look", look_words[kind->look]));
    }
    answer_json(
        exchange,
        json_pack(
            "{so so ss? so so ss so}", "fields", record_to_form(set->scenario, &book->catalog),
            "kinds", looks, "ground",
            kinds.ground ? terrain_kind_at(kinds, *kinds.ground)->name : NULL, "triggers",
            strings_to_json((Strings){word_count(set->triggers), (const char **)set->triggers}),
            "themes",
            strings_to_json((Strings){word_count(theme_words), (const char **)theme_words}),
            "roster", set->roster, "starter", draft_start(set)));
}

static Length side_asked_for(Exchange *exchange, const char *name) {
    const char *text = exchange_query(exchange, name);
    Length side = GROUND_SIDE;
    if (text &&
        (!parse_length(text, &side) || side < LEAST_GROUND_SIDE || side > LONGEST_TABLE_SIDE)) {
        fault(&exchange->faults, "ground can be made up for a table whose %s is from %s to %s",
              name, spell_length(LEAST_GROUND_SIDE).text, spell_length(LONGEST_TABLE_SIDE).text);
    }
    return side;
}

void get_ground(Exchange *exchange) {
    const RuleSet *set = rules_asked_for(exchange);
    const char *word = exchange_query(exchange, "theme");
    const char *digits = exchange_query(exchange, "seed");
    int theme = word ? word_find(theme_words, word) : NONE;
    Point size = {side_asked_for(exchange, "width"), side_asked_for(exchange, "depth")};
    uint64_t seed = 0;
    if (theme == NONE || !digits || !parse_seed(digits, &seed)) {
        fault(&exchange->faults, "give a theme, and a seed that is a whole number");
    } else if (exchange->faults.errors == 0) {
        GroundPlan plan =
            ground_generate(theme, seed, size, set->terrain_kinds(shipped_book(set)->values),
                            "the objective", &exchange->arena);
        const char *yaml = arena_format(&exchange->arena, "rules: %s\n%s", set->id, plan.yaml);
        answer_with_warnings(exchange, "ground",
                             draft_read("the ground", yaml, strlen(yaml), &exchange->faults));
    }
}

// Scenario files

// Stands for what a file holds, so that a save can tell whether it is still what was opened.
static const char *revision_of(const char *bytes, size_t size, Arena *arena) {
    return arena_format(arena, "%016" PRIx64, hash_bytes(0, bytes, size));
}

// The text goes with the draft, since only that has the comments.
static void answer_draft(Exchange *exchange, const char *name, const Text *yaml,
                         const char *revision) {
    json_t *draft = draft_read(name, text_string(yaml), yaml->length, &exchange->faults);
    if (draft) {
        answer_json(exchange,
                    json_pack("{so so* ss* so}", "draft", draft, "yaml",
                              json_stringn(text_string(yaml), yaml->length), "revision", revision,
                              "warnings", faults_to_json(&exchange->faults, true)));
    }
}

void get_scenario_draft(Exchange *exchange) {
    const char *name = exchange->subject;
    Text bytes = {0};
    if (strchr(name, '.')) {
        const char *path =
            hall_path(exchange->hall, name, SCENARIO_SUFFIX, &exchange->arena, &exchange->faults);
        if (path && file_read(path, LARGEST_DOCUMENT, &bytes, &exchange->faults)) {
            answer_draft(exchange, name, &bytes,
                         revision_of(bytes.bytes, bytes.length, &exchange->arena));
        }
    } else if (find_scenario(name, &exchange->faults)) {
        const char *text = find_scenario(name, &exchange->faults)->text;
        answer_with_warnings(exchange, "draft",
                             draft_read(name, text, strlen(text), &exchange->faults));
    }
    text_free(&bytes);
}

void post_yaml(Exchange *exchange) {
    answer_draft(exchange, "the text", &exchange->body, NULL);
}

// NULL after a fault.
static const char *yaml_of_draft(Exchange *exchange) {
    json_t *draft = json_object_get(exchange->given, "draft");
    if (!json_is_object(draft)) {
        fault(&exchange->faults, "give a `draft`");
        return NULL;
    }
    Text yaml = {0};
    draft_write(draft, &yaml);
    return text_finish(&yaml, &exchange->arena);
}

// A file may be replaced by one who names its revision, or by what it already holds.
static bool may_replace(Exchange *exchange, const char *name, const char *path, const char *fresh) {
    if (path_own_kind(path) != PATH_FILE) {
        return fault(&exchange->faults, "%s is not a plain file; choose another name", name);
    }
    if (json_is_true(json_object_get(exchange->given, "replace"))) {
        return true;
    }
    Text bytes = {0};
    bool is_read = file_read(path, LARGEST_DOCUMENT, &bytes, &exchange->faults);
    const char *present = revision_of(bytes.bytes, bytes.length, &exchange->arena);
    const char *known = exchange_string(exchange, "revision");
    text_free(&bytes);
    if (!is_read || strcmp(present, fresh) == 0 || (known && strcmp(present, known) == 0)) {
        return is_read;
    }
    const char *cause =
        known ? arena_format(&exchange->arena, "the file %s has been changed since you last saw it",
                             name)
              : arena_format(&exchange->arena, "there is already a scenario called %s", name);
    answer_json(exchange,
                json_pack("{so ss}", "error", string_to_json(cause), "revision", present));
    exchange->status = HTTP_CONFLICT;
    return false;
}

void post_scenario(Exchange *exchange) {
    const char *name = exchange_string(exchange, "name");
    const char *yaml = exchange_string(exchange, "yaml");
    yaml = yaml ? yaml : yaml_of_draft(exchange);
    if (!name || !folder_admits(name, SCENARIO_SUFFIX)) {
        fault(&exchange->faults, "a scenario's name must end with " SCENARIO_SUFFIX
                                 ", hold no slash, and not begin with a dot");
    } else if (yaml && strlen(yaml) > LARGEST_DOCUMENT) {
        fault(&exchange->faults,
              "it is larger than the limit of 8 MB, and could not be opened again");
    } else if (yaml) {
        const char *path = arena_format(&exchange->arena, "%s%s", exchange->hall->folder, name);
        const char *revision = revision_of(yaml, strlen(yaml), &exchange->arena);
        // Of two that save at once, the second must see the first's.
        pthread_mutex_lock(&exchange->hall->lock);
        bool is_new = path_own_kind(path) == PATH_MISSING;
        if ((is_new || may_replace(exchange, name, path, revision)) &&
            file_write_as(path, is_new ? OUTPUT_NEW : OUTPUT_REPLACE, yaml, strlen(yaml),
                          &exchange->faults)) {
            answer_json(exchange, json_pack("{ss ss}", "name", name, "revision", revision));
        }
        pthread_mutex_unlock(&exchange->hall->lock);
    }
}

static json_t *set_up_of(Game *game) {
    Umpire *umpire = umpire_start(game, 1, (Seating){{PLAYER_HUMAN, PLAYER_HUMAN}});
    View view;
    umpire_view_past(umpire, 0, UMPIRE_ONLY, &view);
    json_t *set_up =
        json_pack("{so so}", "scenario", scenario_to_json(game), "position", view_to_json(&view));
    view_free(&view);
    umpire_free(umpire);
    return set_up;
}

// A draft's faults are the answer here, and no failure of the request.
void post_check(Exchange *exchange) {
    const char *yaml = yaml_of_draft(exchange);
    if (!yaml) {
        return;
    }
    Faults faults = {0};
    Game *game = load_scenario_text("draft", yaml, NULL, &faults);
    json_t *answer = game ? set_up_of(game) : json_object();
    Faults said_already = {0};
    const Node *document =
        document_parse(&exchange->arena, "draft", yaml, strlen(yaml), ALL_HOUSE, &said_already);
    json_t *list = json_array();
    EACH (each, faults.list) {
        json_array_append_new(
            list, json_pack("{so so sb}", "message", string_to_json(each->message), "path",
                            string_to_json(draft_path_at(document, each->origin, &exchange->arena)),
                            "warning", each->warning));
    }
    json_object_update_new(answer,
                           json_pack("{so so}", "faults", list, "yaml", string_to_json(yaml)));
    answer_json(exchange, answer);
    faults_free(&said_already);
    faults_free(&faults);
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

void post_map(Exchange *exchange) {
    const json_t *text = json_object_get(exchange->given, "text");
    MapFile file = {.name = "the map",
                    .bytes = json_string_value(text),
                    .size = json_string_length(text),
                    .set = rules_asked_for(exchange),
                    .scale = exchange_query(exchange, "scale"),
                    .portals = exchange_query(exchange, "portals"),
                    .find_file = find_file,
                    .finder = json_object_get(exchange->given, "templates")};
    if (!file.bytes || file.size > LARGEST_MAP) {
        fault(&exchange->faults, "give the map's `text`, of at most 128 MB");
    } else if (file.set) {
        answer_with_warnings(exchange, "ground", map_import(&file, &exchange->faults));
    }
}

static const Field *list_asked_for(Exchange *exchange, const RuleSet **set) {
    *set = rules_asked_for(exchange);
    return *set ? roster_list(*set, exchange_query(exchange, "list"), &exchange->faults) : NULL;
}

void post_roster(Exchange *exchange) {
    const RuleSet *set;
    const Field *list = list_asked_for(exchange, &set);
    if (list) {
        RosterFile file = {"the roster",
                           text_string(&exchange->body),
                           exchange->body.length,
                           {exchange_query(exchange, "encoding"), "the encoding"}};
        answer_with_warnings(exchange, "entries",
                             roster_import(file, set, list, &exchange->faults));
    }
}

void post_sheet(Exchange *exchange) {
    const RuleSet *set;
    const Field *list = list_asked_for(exchange, &set);
    if (list) {
        Text csv = {0};
        roster_write_csv(json_object_get(exchange->given, "entries"), list, &csv);
        answer_json(exchange,
                    json_pack("{so}", "csv", string_to_json(text_finish(&csv, &exchange->arena))));
    }
}
