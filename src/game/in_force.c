#include "game/in_force.h"

#include "base/field_text.h"

#include <string.h>

static bool overrides(const Field *key, const Bound *rule) {
    return key->overrides && strcmp(key->overrides, rule->path) == 0;
}

// The item of a list that a key belongs to, or NULL if the key is for the whole game.
static const Bound *owner_of(const Game *game, const Bound *key) {
    for (const Bound *place = key; place-- > game->scenario_places.at;) {
        size_t length = strlen(place->path);
        if (place->field->shape != SHAPE_ONE && strncmp(place->path, key->path, length) == 0 &&
            key->path[length] == '.') {
            return place;
        }
    }
    return NULL;
}

static bool is_secret(const Bound *owner) {
    size_t offset = 0;
    const Field *secret = record_find(owner->field->record, "secret", &offset);
    return secret &&
           field_number(secret, field_item(secret, (const char *)owner->item + offset, 0));
}

// An owner goes by its first key: a side's name, or an objective's site. Both sides read this.
static void add_exception(const Game *game, const Bound *owner, const Bound *key, Text *out) {
    const Bound *name = owner + 1;
    if (is_secret(owner) || field_is_absent(name->field, name->item)) {
        return;
    }
    text_add(out, "%s", out->length > 0 ? ", " : "");
    field_spell_with_unit(name->field, name->item, &game->book.catalog, out);
    text_add(out, " ");
    field_spell_with_unit(key->field, key->item, &game->book.catalog, out);
}

static bool is_length_of_game(const Game *game, const Bound *rule) {
    size_t offset = 0;
    const Field *limits = record_find(game->book.set->scenario, "limits", &offset);
    return limits && overrides(&limits->record->fields[0], rule);
}

static void shorten_to_deadlines(const Game *game, Bound *length, Arena *arena) {
    EACH (event, game->scenario->events) {
        int last = event->effect.deadline && event_is_timed(event) && event_is_certain(event)
                       ? event->at.plus - 1
                       : INT_MAX;
        if (last < field_number(length->field, length->item)) {
            length->item = arena_copy(arena, &last, sizeof last);
            length->source = SOURCE_HOUSE;
        }
    }
}

InForce value_in_force(const Game *game, const Bound *rule, Arena *arena) {
    Bound value = *rule;
    Text exceptions = {0};
    EACH (key, game->scenario_places) {
        if (!overrides(key->field, rule) || field_is_absent(key->field, key->item)) {
            continue;
        }
        const Bound *owner = owner_of(game, key);
        if (owner) {
            add_exception(game, owner, key, &exceptions);
        } else {
            value = (Bound){rule->path, key->field, key->item, key->origin, SOURCE_HOUSE};
        }
    }
    if (is_length_of_game(game, rule)) {
        shorten_to_deadlines(game, &value, arena);
    }
    return (InForce){value, exceptions.length > 0 ? text_finish(&exceptions, arena) : NULL};
}
