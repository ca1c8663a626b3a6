#include "report/view_json.h"

#include "report/form_json.h"
#include "umpire/order.h"

#include <inttypes.h>

json_t *seed_to_json(uint64_t seed) {
    return json_sprintf("%" PRIu64, seed);
}

json_t *digest_to_json(uint64_t digest) {
    return json_sprintf("%016" PRIx64, digest);
}

static json_t *side_to_json(const Game *game, int side) {
    return string_to_json(side == NONE ? NULL : game->sides[side].name);
}

static json_t *piece_to_json(const Game *game, int piece) {
    return string_to_json(piece == NONE ? NULL : piece_name(game, piece));
}

json_t *events_to_json(Events events, const Game *game, const Catalog *catalog) {
    json_t *list = json_array();
    EACH (event, events) {
        json_t *object = record_to_brief_json(&event_record, event, catalog);
        // Whether the other side saw it too is that side's secret.
        json_object_del(object, "audience");
        if (event->actor != NONE) {
            json_object_set_new(object, "actor", piece_to_json(game, event->actor));
        }
        if (event->target != NONE) {
            json_object_set_new(object, "target", piece_to_json(game, event->target));
        }
        json_array_append_new(list, object);
    }
    return list;
}

static json_t *stats_to_json(Stats stats) {
    json_t *object = json_object();
    EACH (stat, stats) {
        json_object_set_new(object, stat->name, string_to_json(stat->value));
    }
    return object;
}

static json_t *number_to_json(int number) {
    return number == NONE ? json_null() : json_integer(number);
}

static json_t *place_to_json(Point at) {
    return at.x == NONE ? json_null() : point_to_json(at);
}

static json_t *drawing_to_json(const Game *game, const Counter *counter) {
    json_t *ranges = json_array();
    EACH (range, counter->ranges) {
        json_array_append_new(ranges,
                              json_pack("{so so si}", "name", string_to_json(range->name), "length",
                                        decimal_to_json(range->length), "arc", range->arc));
    }
    return json_pack("{sb sb so so si so so so}", "is_piece", counter->piece != NONE, "in_roster",
                     !counter->map_only, "group", piece_to_json(game, counter->group), "men",
                     number_to_json(counter->men), "wounds", counter->wounds, "stance",
                     string_to_json(counter->stance), "eye", decimal_to_json(counter->eye),
                     "ranges", ranges);
}

static json_t *counter_to_json(const Game *game, const Counter *counter) {
    json_t *object =
        json_pack("{so so ss so so si so sb sb so so}", "name", string_to_json(counter->name),
                  "badge", string_to_json(counter->badge), "kind", counter->kind, "side",
                  side_to_json(game, counter->side), "at", place_to_json(counter->at), "storey",
                  counter->storey, "facing", number_to_json(counter->facing), "ready",
                  counter->ready, "out", counter->out, "stats", stats_to_json(counter->stats),
                  "markers", strings_to_json(counter->markers));
    json_object_update_new(object, drawing_to_json(game, counter));
    return object;
}

// Without what was thrown, since those dice were nobody's.
static json_t *test_to_json(const Event *test, const Catalog *catalog) {
    static const char *const kept[] = {"label", "dice", "goal", "needed", "terms"};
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
    Catalog known = catalog_for_view(view, &arena);
    json_t *object = json_pack("{so so sb}", "label", string_to_json(ask->label), "example",
                               string_to_json(ask->example), "dice", ask->is_dice);
    if (ask->form) {
        json_object_update_new(
            object, json_pack("{so so sb}", "form", record_to_form(ask->form, &known), "usual",
                              record_to_json(ask->form, ask->usual, &view->game->book.catalog),
                              "repeats", ask->repeats));
        json_object_set_new(object, "has_usual", json_boolean(!ask->has_no_usual));
    }
    if (ask->among) {
        Catalog among = catalog_masked(&known, SPACE_PIECE, ask->among, &arena);
        json_object_set_new(object, "among",
                            strings_to_json(catalog_names(&among, SPACE_PIECE, &arena)));
    }
    arena_free(&arena);
    return object;
}

static json_t *choice_to_json(const Game *game, const Choice *choice) {
    const Action *action = &choice->action;
    json_t *object = json_pack(
        "{so so so ss? so so so* so*}", "command", string_to_json(choice->command), "label",
        string_to_json(choice->label), "actor", piece_to_json(game, choice->actor), "verb",
        action->verb == NONE ? NULL : game->book.set->verbs.at[action->verb].name, "target",
        piece_to_json(game, action->target), "to",
        place_to_json(action->feature != NONE && action->to.x == NONE
                          ? game->table.features.at[action->feature].centre
                          : action->to),
        "blast", choice->blast > 0 ? decimal_to_json(choice->blast) : NULL, "test",
        choice->test ? test_to_json(choice->test, &game->book.catalog) : NULL);
    if (choice->odds_of) {
        json_t *rows = json_array();
        EACH (chance, choice->odds) {
            json_array_append_new(rows, json_pack("{ss sf ss}", "value", chance->value, "p",
                                                  chance->p, "exact", chance->exact));
        }
        json_object_set_new(object, "odds", json_pack("{so}", choice->odds_of, rows));
    }
    return object;
}

json_t *view_to_json(const View *view) {
    const Game *game = view->game;
    const State *header = &view->header;
    json_t *actions = json_array();
    EACH (choice, view->choices) {
        json_array_append_new(actions, choice_to_json(game, choice));
    }
    json_t *counters = json_array();
    EACH (counter, view->counters) {
        json_array_append_new(counters, counter_to_json(game, counter));
    }
    json_t *sides = json_array();
    for (int side = 0; side < SIDES; side++) {
        json_array_append_new(sides, json_pack("{so si}", "name", side_to_json(game, side),
                                               "points", header->points[side]));
    }
    json_t *object = json_pack(
        "{si so so so so sb so so si ss? so so so}", "step", header->step, "to_act",
        side_to_json(game, header->to_act), "prompt", string_to_json(view->prompt), "actions",
        actions, "events", events_to_json(view->events, game, &game->book.catalog), "over",
        header->over, "winner", side_to_json(game, header->winner), "digest",
        digest_to_json(view->digest), "turn", header->turn, "ending",
        header->over ? game->book.set->endings[header->ending] : NULL, "sides", sides, "status",
        stats_to_json(view->status), "counters", counters);
    if (view->error) {
        json_object_set_new(object, "error", string_to_json(view->error));
    }
    if (view->notice) {
        json_object_set_new(object, "notice", string_to_json(view->notice));
    }
    if (view->ask) {
        json_object_set_new(object, "ask", ask_to_json(view->ask, view));
    }
    return object;
}
