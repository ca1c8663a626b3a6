#include "base/field_text.h"
#include "cli/command.h"
#include "files/document.h"
#include "files/folder.h"
#include "files/rule_files.h"
#include "files/shipped.h"
#include "import/draft.h"
#include "import/map.h"
#include "import/roster.h"
#include "umpire/load.h"

#include <string.h>

enum { LARGEST_PICTURE = LARGEST_DOCUMENT / 4 * 3 };

static const Option rules_option = {"rules", "ID", "the rule set (sangin by default)"};
static const Option scale_option = {"scale", "LENGTH",
                                    "of a map's square or tile (1 inch by default)"};

static const Option portals_option = {
    "portals", "CHOICES",
    "what a map's open portals are: door or window for all, and 2=window for one", .repeats = true};

static Encoding encoding_of(const Call *call) {
    return (Encoding){option_text(call, &encoding_option), "--encoding"};
}

static bool has_suffix(const char *path, const char *const *suffixes) {
    const char *dot = strrchr(path, '.');
    return dot && word_find(suffixes, dot + 1) != NONE;
}

// A template or tile set is named from the map's own folder.
static bool find_file(const void *map_path, const char *name, Text *out) {
    Faults faults = {0};
    const char *path = path_beside(map_path, name, &faults.arena);
    bool found =
        has_suffix(name, (const char *const[]){"tx", "tj", "tsx", "tsj", "json", "xml", NULL}) &&
        path_kind(path) == PATH_FILE && file_read(path, LARGEST_DOCUMENT, out, &faults);
    faults_free(&faults);
    return found;
}

static const char *scale_given(Call *call) {
    const char *scale = option_text(call, &scale_option);
    return scale && call->units == IN_CENTIMETRES
               ? field_value_in_centimetres(&(Field){AS_DISTANCE}, scale, &call->arena)
               : scale;
}

static json_t *import_map(Call *call, const RuleSet *set, const Text *bytes, json_t *draft) {
    const char *path = call->words.at[0];
    Text portals = {0};
    Strings choices = option_texts(call, &portals_option);
    EACH (choice, choices) {
        text_separate(&portals, ",");
        text_add(&portals, "%s", *choice);
    }
    MapFile file = {path,
                    text_string(bytes),
                    bytes->length,
                    encoding_of(call),
                    set,
                    scale_given(call),
                    text_finish(&portals, &call->arena),
                    find_file,
                    path};
    json_t *ground = map_import(&file, &call->faults);
    if (json_string_length(json_object_get(json_object_get(ground, "backdrop"), "picture")) >
        LARGEST_PICTURE) {
        json_object_del(ground, "backdrop");
        warning_at(&call->faults, (Origin){.file = path},
                   "its picture is too large for a scenario, and is left out; the editor in "
                   "`sandtable serve` would shrink it");
    }
    json_t *terrain = json_array();
    json_array_extend(terrain, json_object_get(ground, "terrain"));
    json_array_extend(terrain, json_object_get(draft, "terrain"));
    json_object_update(draft, ground);
    json_object_del(draft, "portals");
    json_object_set_new(draft, "terrain", terrain);
    return ground;
}

static json_t *import_roster(Call *call, const RuleSet *set, const Text *bytes, json_t *draft) {
    const Field *list = roster_list(set, option_text(call, &list_option), &call->faults);
    RosterFile file = {call->words.at[0], text_string(bytes), bytes->length, encoding_of(call)};
    json_t *entries = list ? roster_import(file, set, list, &call->faults) : NULL;
    if (!entries) {
        return NULL;
    }
    roster_set_out(draft, set, list, entries);
    return json_pack("{so}", "figures", entries);
}

// It is printed all the same, since mending it is easier than starting again.
static void warn_of_faults(Call *call) {
    Faults found = {0};
    game_free(load_scenario_text("the scenario", text_string(&call->out), NULL, &found));
    EACH (each, found.list) {
        if (!each->warning) {
            warning_at(&call->faults, (Origin){.file = call->words.at[0]},
                       "mend line %d of the scenario before you play it: %s", each->origin.line,
                       each->message);
        }
    }
    faults_free(&found);
}

static void run(Call *call) {
    static const char *const map_suffixes[] = {"dd2vtt", "uvtt", "df2vtt", "tmx",
                                               "tmj",    "json", "xml",    NULL};
    const char *path = call->words.at[0];
    const char *id = option_text(call, &rules_option);
    const RuleSet *set =
        rule_set_open(id ? id : "sangin", (Origin){.file = "--rules"}, &call->faults);
    bool is_map = has_suffix(path, map_suffixes);
    const Option *const strays[] = {&list_option, &scale_option, &portals_option};
    for (int i = 0; i < COUNT_OF(strays); i++) {
        if (is_map == (strays[i] == &list_option) && option_is_given(call, strays[i])) {
            fault(&call->faults, "--%s is not for a %s", strays[i]->name,
                  is_map ? "map" : "roster");
        }
    }
    Text bytes = {0};
    if (call->faults.errors == 0 &&
        file_read(path, is_map ? LARGEST_MAP : LARGEST_DOCUMENT, &bytes, &call->faults)) {
        json_t *draft = draft_start(set);
        json_t *found = (is_map ? import_map : import_roster)(call, set, &bytes, draft);
        if (found) {
            draft_write(draft, &call->out);
            warn_of_faults(call);
        }
        // The scenario names a rule file, which may go on changing, and does not hold it.
        if (found && id && is_rule_file(id)) {
            json_object_del(draft, SCRIPT_TEXT_KEY);
            json_object_set_new(draft, "rules", json_string(word_tidy(&call->arena, id)));
            text_clear(&call->out);
            draft_write(draft, &call->out);
        }
        call->json = call->wants_json ? json_incref(found) : NULL;
        json_decref(found);
        json_decref(draft);
    }
    text_free(&bytes);
    script_release(set);
}

const Command import_command = {
    .name = "import",
    .usage = "MAP|ROSTER",
    .summary = "Print a map or a roster as a scenario to start from",
    .details = "A map is Universal VTT (.dd2vtt, .uvtt, .df2vtt) or Tiled (.tmx, .tmj, .json). Any "
               "other file is a roster in CSV or TSV, whose "
               "header has a column called `name`; it becomes the first side.",
    .example = "import platoon.csv --rules sangin",
    .fewest_words = 1,
    .most_words = 1,
    .options = (const Option *const[]){&rules_option, &scale_option, &portals_option, &list_option,
                                       &encoding_option, NULL},
    .run = run,
};
