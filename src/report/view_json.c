#include "report/view_json.h"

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

static json_t *counter_to_json(const Game *game, const Counter *counter) {
    json_t *markers = json_array();
    EACH (marker, counter->markers) {
        json_array_append_new(markers, string_to_json(*marker));
    }
    return json_pack("{so so ss so so si so sb sb so so}", "name", string_to_json(counter->name),
                     "badge", string_to_json(counter->badge), "kind", counter->kind, "side",
                     side_to_json(game, counter->side), "at",
                     counter->at.x == NONE ? json_null() : point_to_json(counter->at), "storey",
                     counter->storey, "facing",
                     counter->facing == NONE ? json_null() : json_integer(counter->facing), "ready",
                     counter->ready, "out", counter->out, "stats", stats_to_json(counter->stats),
                     "markers", markers);
}

static json_t *choice_to_json(const Game *game, const Choice *choice) {
    json_t *object =
        json_pack("{so so so}", "command", string_to_json(choice->command), "label",
                  string_to_json(choice->label), "actor", piece_to_json(game, choice->actor));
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
        json_object_set_new(object, "ask",
                            json_pack("{so ss}", "label", string_to_json(view->ask->label),
                                      "example", view->ask->example));
    }
    return object;
}
