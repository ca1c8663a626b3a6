// A view, for programs. docs/commands.md lists the keys.
#pragma once

#include "base/field_json.h"
#include "game/view.h"

json_t *view_to_json(const View *view);
json_t *counters_to_json(const View *view);

// NULL if there is none.
json_t *danger_to_json(const Danger *danger);

// `game` may be NULL, for a procedure that was run alone.
json_t *game_event_to_json(const Event *event, const Game *game, const Catalog *catalog);
json_t *events_to_json(Events events, const Game *game, const Catalog *catalog);

// Seeds and digests are strings, since many readers of JSON cannot hold 64 bits.
json_t *seed_to_json(uint64_t seed);
json_t *digest_to_json(uint64_t digest);
