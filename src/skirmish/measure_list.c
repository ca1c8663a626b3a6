#include "skirmish/measure_list.h"

#include <string.h>

// A number after a word is in inches: "enemy 6" falls from FULL in contact to 0 at 6".
static const char *const piece_names[COMMON_PIECE_MEASURES] = {
    [PIECE_PRESENT] = "present",
    [PIECE_WAITING] = "waiting",
    [PIECE_HIDDEN] = "unseen",
    [PIECE_ACTIVE] = "active",
    [PIECE_COST] = "cost",
    [PIECE_MEN] = "men",
    [PIECE_COVER] = "cover",
    [PIECE_UPSTAIRS] = "upstairs",
    [PIECE_HOME] = "home 24",
    [PIECE_FRIEND_3] = "friend 3",
    [PIECE_FRIEND_8] = "friend 8",
    [PIECE_ENEMY_3] = "enemy 3",
    [PIECE_ENEMY_6] = "enemy 6",
    [PIECE_ENEMY_12] = "enemy 12",
    [PIECE_ENEMY_24] = "enemy 24",
    [PIECE_ENEMY_48] = "enemy 48",
    [PIECE_FACES_ENEMY] = "faces enemy",
    [PIECE_SEES_OPEN] = "sees in the open",
    [PIECE_SEES_COVERED] = "sees in cover",
    [PIECE_SEES_NEAR] = "sees 24",
    [PIECE_SEEN] = "seen",
    [PIECE_SEEN_OPEN] = "seen in the open",
    [PIECE_SEEN_COVERED] = "seen in cover",
    [PIECE_SEEN_NEAR] = "seen 24",
    [PIECE_FIRE_GIVEN] = "fire given",
    [PIECE_HARM_GIVEN] = "harm given",
    [PIECE_FIRE_TAKEN] = "fire taken",
    [PIECE_HARM_TAKEN] = "harm taken",
    [PIECE_AT_SITE] = "at site",
    [PIECE_SITE_6] = "site 6",
    [PIECE_SITE_16] = "site 16",
    [PIECE_SITE_48] = "site 48",
    [PIECE_PACE_4] = "pace to site 4",
    [PIECE_PACE_12] = "pace to site 12",
    [PIECE_SITE_STAKE] = "stake at site",
    [PIECE_LATENESS] = "lateness",
    [PIECE_LEAD] = "lead",
};

static const char *const side_names[COMMON_SIDE_MEASURES] = {
    [SIDE_PRESENT] = "present",
    [SIDE_TO_ACT] = "to act",
    [SIDE_SMALLNESS] = "smallness",
    [SIDE_ELAPSED] = "elapsed",
    [SIDE_LATENESS] = "lateness",
    [SIDE_LEAD] = "lead",
    [SIDE_LATE_LEAD] = "late lead",
    [SIDE_POINTS] = "points",
    [SIDE_MARGIN] = "margin",
    [SIDE_LATE_MARGIN] = "late margin",
    [SIDE_AIMS] = "aims",
    [SIDE_LOST] = "lost",
    [SIDE_NEARLY_BEATEN] = "nearly beaten",
    [SIDE_HOLDS] = "holds",
    [SIDE_PULL_8] = "pull 8",
    [SIDE_PULL_24] = "pull 24",
};

// Fields

typedef struct Lister {
    Arena *arena;
    Strings *names;
    FieldMeasures *fields;
    const char *prefix;
    size_t stride;
} Lister;

static void add_measure(const Lister *lister, FieldMeasure measure, const char *ending) {
    if (lister->names->count < MOST_MEASURES) {
        measure.stride = lister->stride;
        LIST_ADD(lister->arena, *lister->fields, measure);
        LIST_ADD(
            lister->arena, *lister->names,
            arena_format(lister->arena, "%s %s%s", lister->prefix, measure.field->name, ending));
    }
}

// Nothing says which of a number's values are usual, so it is read on a fine scale and a coarse
// one.
static void add_number(const Lister *lister, const Field *field, size_t offset) {
    enum { FINE = 4, COARSE = 24 };
    int unit = field->kind == FIELD_INT ? 1 : INCH;
    add_measure(lister, (FieldMeasure){field, offset, .scale = SCALE_UP_TO, FINE * unit}, " to 4");
    if (field->high > FINE * unit) {
        add_measure(lister, (FieldMeasure){field, offset, .scale = SCALE_UP_TO, COARSE * unit},
                    " to 24");
    }
}

static void add_record(const Lister *lister, const Record *record, size_t start) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        size_t offset = start + field->offset;
        FieldKind kind = field->shape == SHAPE_ONE ? field->kind : FIELD_TEXT;
        if (kind == FIELD_RECORD) {
            add_record(lister, field->record, offset);
        } else if (kind == FIELD_BOOL) {
            add_measure(lister, (FieldMeasure){field, offset, .scale = SCALE_EQUALS, true}, "");
        } else if (kind == FIELD_INT || kind == FIELD_DECIMAL || kind == FIELD_LENGTH) {
            add_number(lister, field, offset);
        } else if ((kind == FIELD_NAME || kind == FIELD_POINT) && field->optional) {
            add_measure(lister, (FieldMeasure){field, offset, .scale = SCALE_IS_SET}, " is set");
        }
        for (int word = 1; kind == FIELD_WORD && field->words[word]; word++) {
            add_measure(lister, (FieldMeasure){field, offset, .scale = SCALE_EQUALS, word},
                        arena_format(lister->arena, " is %s", field->words[word]));
        }
    }
}

// In every rule set the troops are the first pieces, and the turn's progress is in "clock".
static void add_fields(const Game *game, MeasureList *list, Arena *arena) {
    EACH (part, game->parts) {
        Lister lister = {arena, &list->side_names, &list->side_fields, "its", part->record->size};
        if (part->first_piece == 0 && part->offset != game->places_offset) {
            lister.names = &list->piece_names;
            lister.fields = &list->piece_fields;
        } else if (strcmp(part->name, "clock") == 0) {
            lister.prefix = "clock";
            lister.stride = 0;
        } else if (part->first_piece != OF_SIDES) {
            continue;
        }
        add_record(&lister, part->record, part->offset);
    }
}

// What things are worth

static void weigh_forces(const Game *game, MeasureList *list, Arena *arena) {
    int (*cost)(const Game *, int) = tactics_of(game)->cost;
    int64_t both = 0;
    list->shares = ARENA_NEW(arena, int, game->pieces.count);
    for (int side = 0; side < SIDES; side++) {
        EACH (piece, side_troops(game, side)) {
            list->shares[*piece] = cost ? max_int(cost(game, *piece), 1) : 1;
            both += list->shares[*piece];
        }
    }
    for (int piece = 0; piece < game->pieces.count && both > 0; piece++) {
        list->shares[piece] = (int)((int64_t)list->shares[piece] * SIDES * FULL * FULL / both);
    }
    list->stake = 1 + (int)(both / SIDES);
    EACH (objective, game->skirmish->objectives) {
        list->stake += objective->secret ? 0 : objective->points;
    }
    EACH (task, game->skirmish->tasks) {
        list->stake += task->points;
    }
}

const MeasureList *measure_list_new(const Game *game, Arena *arena) {
    MeasureList *list = ARENA_NEW(arena, MeasureList, 1);
    for (int i = 0; i < COMMON_PIECE_MEASURES; i++) {
        LIST_ADD(arena, list->piece_names, piece_names[i]);
    }
    for (const char *const *name = tactics_of(game)->measure_names; name && *name; name++) {
        LIST_ADD(arena, list->piece_names, *name);
    }
    for (int i = 0; i < COMMON_SIDE_MEASURES; i++) {
        LIST_ADD(arena, list->side_names, side_names[i]);
    }
    add_fields(game, list, arena);
    weigh_forces(game, list, arena);
    return list;
}
