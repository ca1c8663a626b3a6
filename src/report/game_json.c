#include "report/game_json.h"

#include "game/display.h"
#include "game/in_force.h"
#include "game/play.h"
#include "report/form_json.h"
#include "report/ground_text.h"
#include "skirmish/linked_games.h"
#include "umpire/umpire.h"

#include <string.h>

// Of the open ground, if there is no feature.
static json_t *effect_to_json(const Game *game, const Feature *feature) {
    Text words = {0};
    if (feature) {
        ground_word_feature(game, feature, &words);
    } else {
        ground_word_open(game, &words);
    }
    json_t *effect = json_text(text_string(&words));
    text_free(&words);
    return effect;
}

static json_t *feature_to_json(const Game *game, const Feature *feature) {
    const Table *table = &game->table;
    return JSON_OBJECT(
        {"name", json_text(feature->name)},
        {"kind", json_text(table->kinds.at[feature->kind].name)},
        {"form", json_text(form_words[feature->form])},
        {"look", json_text(look_words[feature->look])}, {"closed", json_boolean(feature->closed)},
        {"points", JSON_LIST(point, feature->points, point_to_json(*point))},
        {"centre", point_to_json(feature->centre)}, {"height", decimal_to_json(feature->height)},
        {"storeys", json_integer(feature->storeys)}, {"effect", effect_to_json(game, feature)});
}

static json_t *opening_to_json(const Opening *opening) {
    return JSON_OBJECT(
        {"form", json_text(form_words[opening->form])},
        {"points", JSON_ARRAY(end, 2, point_to_json(end == 0 ? opening->a : opening->b))});
}

static json_t *backdrop_to_json(const Backdrop *backdrop, const Table *table) {
    int given = backdrop->size.count;
    Point size = given > 0 ? (Point){backdrop->size.at[0], backdrop->size.at[given - 1]}
                           : (Point){table->width, table->depth};
    return JSON_OBJECT({"picture", json_text(backdrop->picture)},
                       {"at", point_to_json(backdrop->at)}, {"size", point_to_json(size)});
}

json_t *table_to_json(const Game *game) {
    const Table *table = &game->table;
    const Backdrop *backdrop = &game->scenario->backdrop;
    const TerrainKind *ground =
        table->ground == NONE ? &(TerrainKind){"open ground"} : &table->kinds.at[table->ground];
    int theatre = game->scenario->ground.table.theatre;
    if (theatre == NONE) {
        theatre = game->book.set->terrain_kinds(game->book.values).theatre;
    }
    return JSON_OBJECT(
        {"width", decimal_to_json(table->width)}, {"depth", decimal_to_json(table->depth)},
        {"ground", json_text(look_words[ground->look])}, {"ground_kind", json_text(ground->name)},
        {"ground_effect", effect_to_json(game, NULL)},
        {"theatre", json_text(theatre_words[theatre])},
        {"features", JSON_LIST(feature, table->features, feature_to_json(game, feature))},
        {"openings", JSON_LIST(opening, table->openings, opening_to_json(opening))},
        {"backdrop", backdrop->picture ? backdrop_to_json(backdrop, table) : NULL});
}

static json_t *side_to_json(const Game *game, int side, Audience viewers) {
    bool may_read = (viewers & side_audience(side)) == viewers;
    return JSON_OBJECT(
        {"name", json_text(game->sides[side].name)},
        {"played", json_boolean(game->sides[side].played)},
        {"has_seat", json_boolean(game_has_seat_for(game, side))},
        {"usually_searches", json_boolean(player_searches(usual_opponent(game, side)))},
        {"briefing", may_read ? string_to_json(game->sides[side].briefing) : NULL});
}

json_t *scenario_to_json(const Game *game) {
    const RuleSet *set = game->book.set;
    return JSON_OBJECT({"rules", json_text(set->id)}, {"title", json_text(game->scenario->title)},
                       {"briefing", string_to_json(game->scenario->briefing)},
                       {"clock", json_text(set->clock)},
                       {"to_scale", json_boolean(game_is_to_scale(game))},
                       {"uses_sight", json_boolean(display_of(game)->uses_sight)},
                       {"can_hint", json_boolean(game_can_be_searched(game))},
                       {"keeps_diary", json_boolean(set->keeps_diary)},
                       {"has_lessons", json_boolean(game->scenario->lessons.count > 0)},
                       {"in_a_story", json_boolean(game_is_in_a_story(game))},
                       {"story_title", json_text_if_any(linked_games_of(game)->story.title)},
                       {"leads_to", JSON_LIST(branch, linked_games_of(game)->next,
                                              json_text_if_any(branch->play))},
                       {"orders_stand", json_boolean(set->orders_stand)},
                       {"sides", JSON_ARRAY(side, SIDES, side_to_json(game, side, EVERYONE))},
                       {"table", table_to_json(game)});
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

static json_t *argument_to_json(const Field *field, const Catalog *catalog) {
    return JSON_OBJECT({"...", field_to_form(field, names_pieces(field, catalog) ? NULL : catalog)},
                       {"role", json_text(role_of(field))});
}

static json_t *verb_to_json(const Verb *verb, const Catalog *catalog) {
    return JSON_OBJECT({"name", json_text(verb->name)},
                       {"kind", json_text(verb_kind_words[verb->kind])},
                       {"help", json_text(verb->help)},
                       {"arguments", JSON_ARRAY(i, verb->argument_count,
                                                argument_to_json(&verb->arguments[i], catalog))});
}

json_t *setting_to_json(const Game *game, Audience viewers) {
    const Rulebook *book = &game->book;
    return JSON_OBJECT(
        {"...", scenario_to_json(game)},
        {"sides", JSON_ARRAY(side, SIDES, side_to_json(game, side, viewers))},
        {"verbs", JSON_LIST(verb, book->set->verbs, verb_to_json(verb, &book->catalog))});
}

static json_t *rule_value_to_json(InForce in_force, const Rulebook *book) {
    const Bound *place = &in_force.value;
    return JSON_OBJECT({"path", json_text(place->path)},
                       {"value", item_to_json(place->field, place->item, &book->catalog)},
                       {"source", json_text(source_words[place->source])},
                       {"help", string_to_json(place->field->help)},
                       {"is_length", place->field->kind == FIELD_LENGTH ? json_true() : NULL},
                       {"exceptions", json_text_if_any(in_force.exceptions)});
}

json_t *rule_values_to_json(const Rulebook *book, const char *prefix) {
    json_t *values =
        JSON_LIST(place, book->places,
                  bound_is_a_value(place) && strncmp(place->path, prefix, strlen(prefix)) == 0
                      ? rule_value_to_json((InForce){*place}, book)
                      : NULL);
    return JSON_OBJECT({"id", json_text(book->set->id)}, {"credit", json_text(book->set->credit)},
                       {"values", values});
}

json_t *values_in_force_to_json(const Game *game, const Rulebook *book) {
    Arena arena = {0};
    json_t *values = JSON_LIST(place, book->places,
                               bound_is_a_value(place)
                                   ? rule_value_to_json(value_in_force(game, place, &arena), book)
                                   : NULL);
    arena_free(&arena);
    return JSON_OBJECT({"id", json_text(book->set->id)}, {"credit", json_text(book->set->credit)},
                       {"values", values});
}

static json_t *fault_to_json(const Fault *found) {
    Origin origin = found->origin;
    return JSON_OBJECT({"message", json_text(found->message)},
                       {"file", string_to_json(origin.file)},
                       {"line", origin.line > 0 ? json_integer(origin.line) : NULL},
                       {"column", origin.line > 0 ? json_integer(origin.column) : NULL});
}

json_t *faults_to_json(const Faults *faults, bool warnings) {
    return JSON_LIST(each, faults->list, each->warning == warnings ? fault_to_json(each) : NULL);
}
