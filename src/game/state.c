#include "game/state.h"

#include "base/field_text.h"
#include "base/hash.h"
#include "game/scenario_events.h"

#include <string.h>

static const Field header_fields[] = {
    FIELD(State, step, AS_INT(0, 1000000000)),
    FIELD(State, turn, AS_INT(0, LATEST_TURN + 1)),
    FIELD(State, to_act, AS_NAME(SPACE_SIDE), .optional = true),
    FIELD(State, actor, AS_NAME(SPACE_PIECE), .optional = true),
    ARRAY_FIELD(State, points, AS_INT(-1000 * MOST_POINTS, 1000 * MOST_POINTS)),
    FIELD(State, over, AS_BOOL),
    FIELD(State, winner, AS_NAME(SPACE_SIDE), .optional = true),
    FIELD(State, ending, AS_NAME(SPACE_ENDING), .optional = true),
};
static const Record header_record = RECORD(State, header_fields);

static const Field place_fields[] = {
    FIELD(Place, at, AS_POINT, .optional = true),
    FIELD(Place, from, AS_POINT, .optional = true),
    FIELD(Place, storey, AS_INT(0, 100)),
    FIELD(Place, facing, AS_INT(0, 359)),
};
static const Record place_record = RECORD(Place, place_fields);

static const Field stream_fields[] = {{"drawn", AS_INT(0, 1000000000), .size = sizeof(int)}};
static const Record stream_record = RECORD(int, stream_fields);

static void add_record_slots(Game *game, const Record *record, Slot within);

// The field of a number that is only part of one: a coordinate, or the length of a list.
static const Field *number_field(Game *game, FieldKind kind, int low, int high, bool optional) {
    Field field = {
        .kind = kind, .low = low, .high = high, .optional = optional, .size = sizeof(int)};
    return arena_copy(&game->book.arena, &field, sizeof field);
}

static Slot slot_within(Game *game, Slot outer, const char *name, size_t offset) {
    outer.path = *outer.path ? arena_format(&game->book.arena, "%s.%s", outer.path, name) : name;
    outer.offset += offset;
    return outer;
}

static void add_item_slots(Game *game, Slot item) {
    const Field *field = item.field;
    if (field->kind == FIELD_RECORD) {
        add_record_slots(game, field->record, item);
    } else if (field->kind == FIELD_POINT) {
        item.field = number_field(game, FIELD_LENGTH, field->low, field->high, field->optional);
        LIST_ADD(&game->book.arena, game->slots, slot_within(game, item, "x", offsetof(Point, x)));
        LIST_ADD(&game->book.arena, game->slots, slot_within(game, item, "y", offsetof(Point, y)));
    } else {
        assert(field_is_number(field));
        LIST_ADD(&game->book.arena, game->slots, item);
    }
}

static void add_list_slots(Game *game, const Field *field, Slot record) {
    Arena *arena = &game->book.arena;
    Slot list = slot_within(game, record, field->name, 0);
    int count_slot = game->slots.count;
    if (field->shape == SHAPE_SHORT_LIST) {
        Slot count = slot_within(game, list, "count", field->offset);
        count.field = number_field(game, FIELD_INT, 0, field->most, false);
        LIST_ADD(arena, game->slots, count);
    }
    for (int i = 0; i < field->most; i++) {
        const char *name = field->keys ? field->keys[i] : arena_format(arena, "%d", i + 1);
        Slot item = slot_within(game, list, name, field->items_offset + (size_t)i * field->size);
        item.field = field;
        if (field->shape == SHAPE_SHORT_LIST) {
            item.list = count_slot;
            item.index = i;
        }
        add_item_slots(game, item);
    }
}

static void add_record_slots(Game *game, const Record *record, Slot within) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        assert(field->shape != SHAPE_LIST);
        if (field->shape == SHAPE_ONE) {
            Slot item = slot_within(game, within, field->name, field->offset);
            item.field = field;
            add_item_slots(game, item);
        } else {
            add_list_slots(game, field, within);
        }
    }
}

static const State *make_blank(Game *game) {
    State *blank = arena_zeroed(&game->book.arena, 1, game->state_size);
    EACH (slot, game->slots) {
        void *item = state_part(blank, slot->offset);
        if (slot->field->fallback) {
            field_parse(slot->field, slot->field->fallback, item, &game->book.catalog, NULL, NULL);
        } else if (slot->field->optional) {
            field_set_absent(slot->field, item);
        }
    }
    return blank;
}

void state_lay_out(Game *game) {
    int pieces = game->pieces.count;
    game->places_offset = game_add_part_of(game, "places", &place_record, pieces, 0);
    game->streams_offset = game_add_part(game, "streams", &stream_record, pieces + 1);
    add_event_state(game);

    add_record_slots(game, &header_record, (Slot){"", NULL, 0, NONE, NONE});
    EACH (part, game->parts) {
        for (int i = 0; i < part->count; i++) {
            const char *path = arena_format(&game->book.arena, "%s.%d", part->name, i + 1);
            size_t offset = part->offset + (size_t)i * part->record->size;
            add_record_slots(game, part->record, (Slot){path, NULL, offset, NONE, NONE});
        }
    }
    game->blank = make_blank(game);
}

State *state_new(const Game *game) {
    State *state = memory_zeroed(1, game->state_size);
    state_copy(game, state, game->blank);
    return state;
}

void state_copy(const Game *game, State *to, const State *from) {
    memcpy(to, from, game->state_size);
}

bool slot_is_used(const Game *game, const State *state, const Slot *slot) {
    return slot->list == NONE || slot->index < slot_read(game, state, &game->slots.at[slot->list]);
}

int slot_read(const Game *game, const State *state, const Slot *slot) {
    if (!slot_is_used(game, state, slot)) {
        return 0;
    }
    return field_number(slot->field, state_part(state, slot->offset));
}

void slot_write(State *state, const Slot *slot, int number) {
    field_set_number(slot->field, state_part(state, slot->offset), number);
}

const Slot *state_slot_out_of_range(const Game *game, const State *state) {
    EACH (slot, game->slots) {
        if (slot_is_used(game, state, slot) &&
            !field_admits(slot->field, slot_read(game, state, slot), &game->book.catalog)) {
            return slot;
        }
    }
    return NULL;
}

uint64_t state_digest(const Game *game, const State *state) {
    uint64_t digest = 0;
    EACH (slot, game->slots) {
        digest = hash_number(digest, (uint32_t)slot_read(game, state, slot));
    }
    return digest;
}
