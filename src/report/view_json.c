#include "report/view_json.h"

#include "report/form_json.h"
#include "report/story.h"
#include "umpire/parsed_command.h"

#include <inttypes.h>

json_t *seed_to_json(uint64_t seed) {
    return json_sprintf("%" PRIu64, seed);
}

json_t *digest_to_json(uint64_t digest) {
    return json_sprintf("%016" PRIx64, digest);
}

static json_t *side_name_to_json(const Game *game, int side) {
    return string_to_json(side == NONE ? NULL : game->sides[side].name);
}

static json_t *piece_name_to_json(const Game *game, int piece) {
    return string_to_json(piece == NONE ? NULL : piece_name(game, piece));
}

// The audience is left out: whether the other side saw it too is that side's secret.
json_t *game_event_to_json(const Event *event, const Game *game, const Catalog *catalog) {
    return JSON_OBJECT(
        {"...", record_to_brief_json(&event_record, event, catalog)}, {"audience", NULL},
        {"actor", event->actor == NONE ? NULL : json_text(piece_name(game, event->actor))},
        {"target", event->target == NONE ? NULL : json_text(piece_name(game, event->target))});
}

json_t *events_to_json(Events events, const Game *game, const Catalog *catalog) {
    return JSON_LIST(event, events, game_event_to_json(event, game, catalog));
}

static json_t *stats_to_json(Stats stats) {
    return JSON_MAP(i, stats.count, stats.at[i].name, json_text(stats.at[i].value));
}

static json_t *number_to_json(int number) {
    return number == NONE ? json_null() : json_integer(number);
}

static json_t *place_to_json(Point at) {
    return at.x == NONE ? json_null() : point_to_json(at);
}

static json_t *range_to_json(const Radius *range) {
    return JSON_OBJECT({"name", json_text(range->name)}, {"length", decimal_to_json(range->length)},
                       {"arc", json_integer(range->arc)});
}

static json_t *miniature_to_json(const Miniature *miniature) {
    return JSON_OBJECT(
        {"kind", json_text(miniature_words[miniature->kind])},
        {"armament", json_text(armament_words[miniature->armament])},
        {"headgear", json_text(headgear_words[miniature->headgear])},
        {"shield", json_boolean(miniature->shield)},
        {"signs", JSON_ARRAY(i, SIGNS, miniature->signs[i] ? json_text(sign_words[i]) : NULL)});
}

static json_t *counter_to_json(const Game *game, const Counter *counter) {
    return JSON_OBJECT(
        {"name", json_text(counter->name)}, {"badge", json_text(counter->badge)},
        {"kind", json_text(counter->kind)}, {"side", side_name_to_json(game, counter->side)},
        {"at", place_to_json(counter->at)}, {"storey", json_integer(counter->storey)},
        {"facing", number_to_json(counter->facing)}, {"ready", json_boolean(counter->ready)},
        {"out", json_boolean(counter->out)}, {"stats", stats_to_json(counter->stats)},
        {"markers", strings_to_json(counter->markers)},
        {"is_piece", json_boolean(counter->piece != NONE)},
        {"in_roster", json_boolean(!counter->map_only)},
        {"group", piece_name_to_json(game, counter->group)}, {"men", number_to_json(counter->men)},
        {"wounds", json_integer(counter->wounds)}, {"stance", string_to_json(counter->stance)},
        {"eye", decimal_to_json(counter->eye)},
        {"miniature", miniature_to_json(&counter->miniature)},
        {"ranges", JSON_LIST(range, counter->ranges, range_to_json(range))});
}

json_t *counters_to_json(const View *view) {
    return JSON_LIST(counter, view->counters, counter_to_json(view->game, counter));
}

static json_t *extent_to_json(Length length) {
    return length > 0 ? decimal_to_json(length) : NULL;
}

static json_t *area_to_json(Point at, Area area) {
    return JSON_OBJECT({"at", point_to_json(at)}, {"radius", extent_to_json(area.radius)},
                       {"width", extent_to_json(area.width)},
                       {"depth", extent_to_json(area.depth)});
}

json_t *danger_to_json(const Danger *danger) {
    bool has_area = area_is_given(danger->area);
    if (!has_area && !danger->warning) {
        return NULL;
    }
    return JSON_OBJECT({"area", has_area ? area_to_json(danger->at, danger->area) : NULL},
                       {"pieces", strings_to_json(danger->pieces)},
                       {"warning", json_text_if_any(danger->warning)});
}

// Without what was thrown, since those dice were nobody's.
// JSON: Pick<GameEvent, "label" | "dice" | "goal" | "needed" | "modifier" | "terms">
static json_t *test_to_json(const Event *test, const Catalog *catalog) {
    static const char *const kept[] = {"label", "dice", "goal", "needed", "modifier", "terms"};
    json_t *whole = record_to_brief_json(&event_record, test, catalog);
    json_t *object = json_object();
    for (int i = 0; i < COUNT_OF(kept); i++) {
        json_object_set(object, kept[i], json_object_get(whole, kept[i]));
    }
    json_decref(whole);
    return object;
}

static json_t *ask_to_json(const Ask *ask, const View *view) {
    Arena arena = {0};
    const Record *form = ask->form;
    Catalog known = catalog_for_view(view, &arena);
    Catalog among = ask->among ? catalog_masked(&known, SPACE_PIECE, ask->among, &arena) : known;
    json_t *object = JSON_OBJECT(
        {"label", json_text(ask->label)}, {"example", string_to_json(ask->example)},
        {"dice", json_boolean(ask->is_dice)}, {"form", form ? record_to_form(form, &known) : NULL},
        {"usual", form ? record_to_json(form, ask->usual, &view->game->book.catalog) : NULL},
        {"repeats", form ? json_boolean(ask->repeats) : NULL},
        {"has_usual", form ? json_boolean(!ask->has_no_usual) : NULL},
        {"among", ask->among ? strings_to_json(catalog_names(&among, SPACE_PIECE, &arena)) : NULL});
    arena_free(&arena);
    return object;
}

static json_t *chance_to_json(const Chance *chance) {
    return JSON_OBJECT({"value", json_text(chance->value)}, {"p", json_real(chance->p)},
                       {"exact", json_text(chance->exact)});
}

static json_t *choice_to_json(const Game *game, const Choice *choice) {
    const Action *action = &choice->action;
    const Appraisal *appraisal = &choice->appraisal;
    const Verb *verb = action->verb == NONE ? NULL : &game->book.set->verbs.at[action->verb];
    Point to = action->feature != NONE && action->to.x == NONE
                   ? game->table.features.at[action->feature].centre
                   : action->to;
    json_t *odds =
        choice->odds_of
            ? JSON_OBJECT({choice->odds_of, JSON_LIST(each, choice->odds, chance_to_json(each))})
            : NULL;
    return JSON_OBJECT(
        {"command", json_text(choice->command)}, {"label", json_text(choice->label)},
        {"actor", piece_name_to_json(game, choice->actor)},
        {"verb", verb ? json_text(verb->name) : json_null()},
        {"kind", verb ? json_text(verb_kind_words[verb->kind]) : json_null()},
        {"target", piece_name_to_json(game, action->target)}, {"to", place_to_json(to)},
        {"blast", extent_to_json(choice->danger.area.radius)},
        {"danger", danger_to_json(&choice->danger)},
        {"chances", json_text_if_any(appraisal->words)},
        {"merit", appraisal->words ? json_real(appraisal->merit) : NULL},
        {"hopeless", appraisal->hopeless ? json_boolean(true) : NULL},
        {"test", choice->test ? test_to_json(choice->test, &game->book.catalog) : NULL},
        {"odds", odds});
}

static json_t *score_to_json(const View *view, int side) {
    return JSON_OBJECT({"name", json_text(view->game->sides[side].name)},
                       {"points", json_integer(view->header.points[side])});
}

json_t *view_to_json(const View *view) {
    const Game *game = view->game;
    const State *header = &view->header;
    return JSON_OBJECT(
        {"step", json_integer(header->step)}, {"to_act", side_name_to_json(game, header->to_act)},
        {"prompt", string_to_json(view->prompt)},
        {"actions", JSON_LIST(choice, view->choices, choice_to_json(game, choice))},
        {"events", events_to_json(view->events, game, &game->book.catalog)},
        {"over", json_boolean(header->over)}, {"winner", side_name_to_json(game, header->winner)},
        {"digest", digest_to_json(view->digest)}, {"turn", json_integer(header->turn)},
        {"ending", string_to_json(header->over ? game->book.set->endings[header->ending] : NULL)},
        {"sides", JSON_ARRAY(side, SIDES, score_to_json(view, side))},
        {"status", stats_to_json(view->status)},
        {"scoreboard", view->scoreboard.goal ? scoreboard_to_json(&view->scoreboard, game) : NULL},
        {"counters", counters_to_json(view)}, {"error", json_text_if_any(view->error)},
        {"notice", json_text_if_any(view->notice)},
        {"ask", view->ask ? ask_to_json(view->ask, view) : NULL});
}
