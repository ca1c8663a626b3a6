#include "report/game_json.h"

#include "game/in_force.h"
#include "game/play.h"
#include "report/form_json.h"

#include <string.h>

static json_t *feature_to_json(const Table *table, const Feature *feature) {
    json_t *points = json_array();
    EACH (point, feature->points) {
        json_array_append_new(points, point_to_json(*point));
    }
    return json_pack("{so so ss ss sb so so so si}", "name", string_to_json(feature->name), "kind",
                     string_to_json(table->kinds.at[feature->kind].name), "form",
                     form_words[feature->form], "look", look_words[feature->look], "closed",
                     feature->closed, "points", points, "centre", point_to_json(feature->centre),
                     "height", decimal_to_json(feature->height), "storeys", feature->storeys);
}

static json_t *backdrop_to_json(const Backdrop *backdrop, const Table *table) {
    int given = backdrop->size.count;
    Point size = given > 0 ? (Point){backdrop->size.at[0], backdrop->size.at[given - 1]}
                           : (Point){table->width, table->depth};
    return backdrop->picture ? json_pack("{ss so so}", "picture", backdrop->picture, "at",
                                         point_to_json(backdrop->at), "size", point_to_json(size))
                             : NULL;
}

json_t *table_to_json(const Game *game) {
    const Table *table = &game->table;
    json_t *features = json_array();
    EACH (feature, table->features) {
        json_array_append_new(features, feature_to_json(table, feature));
    }
    json_t *openings = json_array();
    EACH (opening, table->openings) {
        json_array_append_new(openings,
                              json_pack("{ss s[oo]}", "form", form_words[opening->form], "points",
                                        point_to_json(opening->a), point_to_json(opening->b)));
    }
    return json_pack(
        "{so so ss so so so*}", "width", decimal_to_json(table->width), "depth",
        decimal_to_json(table->depth), "ground",
        look_words[table->ground == NONE ? LOOK_PLAIN : table->kinds.at[table->ground].look],
        "features", features, "openings", openings, "backdrop",
        backdrop_to_json(&game->scenario->backdrop, table));
}

json_t *scenario_to_json(const Game *game) {
    const RuleSet *set = game->book.set;
    json_t *sides = json_array();
    for (int side = 0; side < SIDES; side++) {
        json_array_append_new(sides,
                              json_pack("{so sb}", "name", string_to_json(game->sides[side].name),
                                        "played", game->sides[side].played));
    }
    return json_pack("{ss so so ss sb so so}", "rules", set->id, "title",
                     string_to_json(game->scenario->title), "briefing",
                     string_to_json(game->scenario->briefing), "clock", set->clock, "campaign",
                     set->engagement != NULL, "sides", sides, "table", table_to_json(game));
}

// What an argument is for, so that a map can fill it in.
static const char *role_of(const Field *argument) {
    return argument->offset == offsetof(Action, actor)     ? "actor"
           : argument->offset == offsetof(Action, target)  ? "target"
           : argument->offset == offsetof(Action, feature) ? "feature"
           : argument->offset == offsetof(Action, to)      ? "point"
                                                           : "other";
}

// The names of pieces may be secret, and so must come from a view.
static bool names_pieces(const Field *argument, const Catalog *catalog) {
    const char *first = argument->space && catalog_count(catalog, argument->space) > 0
                            ? catalog_name(catalog, argument->space, 0)
                            : NULL;
    return argument->space && (strcmp(argument->space, SPACE_PIECE) == 0 ||
                               (first && catalog_find(catalog, SPACE_PIECE, first) != NONE));
}

static json_t *verb_to_json(const Verb *verb, const Catalog *catalog) {
    json_t *arguments = json_array();
    for (const Field *field = verb->arguments; field - verb->arguments < verb->argument_count;
         field++) {
        json_t *argument = field_to_form(field, names_pieces(field, catalog) ? NULL : catalog);
        json_object_set_new(argument, "role", json_string(role_of(field)));
        json_array_append_new(arguments, argument);
    }
    return json_pack("{ss ss so}", "name", verb->name, "help", verb->help, "arguments", arguments);
}

json_t *setting_to_json(const Game *game, Audience viewers) {
    json_t *setting = scenario_to_json(game);
    for (int side = 0; side < SIDES; side++) {
        if ((viewers & side_audience(side)) == viewers) {
            json_object_set_new(json_array_get(json_object_get(setting, "sides"), (size_t)side),
                                "briefing", string_to_json(game->sides[side].briefing));
        }
    }
    json_t *verbs = json_array();
    EACH (verb, game->book.set->verbs) {
        json_array_append_new(verbs, verb_to_json(verb, &game->book.catalog));
    }
    json_object_set_new(setting, "verbs", verbs);
    return setting;
}

static json_t *value_to_json(const Bound *place, const Rulebook *book, const char *exceptions) {
    return json_pack("{ss so ss ss? ss*}", "path", place->path, "value",
                     item_to_json(place->field, place->item, &book->catalog), "source",
                     source_words[place->source], "help", place->field->help, "exceptions",
                     exceptions);
}

static json_t *book_to_json(const Rulebook *book, json_t *values) {
    return json_pack("{ss ss so}", "id", book->set->id, "credit", book->set->credit, "values",
                     values);
}

json_t *rule_values_to_json(const Rulebook *book, const char *prefix) {
    json_t *values = json_array();
    EACH (place, book->places) {
        if (bound_is_a_value(place) && strncmp(place->path, prefix, strlen(prefix)) == 0) {
            json_array_append_new(values, value_to_json(place, book, NULL));
        }
    }
    return book_to_json(book, values);
}

json_t *values_in_force_to_json(const Game *game) {
    Arena arena = {0};
    json_t *values = json_array();
    EACH (place, game->book.places) {
        if (bound_is_a_value(place)) {
            InForce own = value_in_force(game, place, &arena);
            json_array_append_new(values, value_to_json(&own.value, &game->book, own.exceptions));
        }
    }
    arena_free(&arena);
    return book_to_json(&game->book, values);
}

json_t *faults_to_json(const Faults *faults, bool warnings) {
    json_t *list = json_array();
    EACH (each, faults->list) {
        json_t *object = json_pack("{so so}", "message", string_to_json(each->message), "file",
                                   string_to_json(each->origin.file));
        if (each->origin.line > 0) {
            json_object_set_new(object, "line", json_integer(each->origin.line));
            json_object_set_new(object, "column", json_integer(each->origin.column));
        }
        if (each->warning == warnings) {
            json_array_append(list, object);
        }
        json_decref(object);
    }
    return list;
}
