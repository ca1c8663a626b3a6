// The values of a file's rules: its own, its types of piece and its kinds of terrain.
#include "script/declared.h"

static const Field ground_fields[] = {
    FIELD(Ground, kind, AS_RECORD(&terrain_kind_record), .flatten = true),
    FIELD(Ground, going, AS_INT(10, MOST_RATE), .fallback = "100",
          .help = "the cost of moving in it, in percent"),
    FIELD(Ground, toll, AS_DISTANCE, .fallback = "0", .help = "the cost of crossing it"),
    FIELD(Ground, impassable, AS_BOOL, .help = "nobody can enter or cross it"),
};
static const Record ground_record = RECORD(Ground, ground_fields);

static const Field profile_fields[] = {
    FIELD(Profile, cost, AS_INT(0, 1000), .fallback = "10",
          .help = "the points that the enemy scores for putting it down"),
    FIELD(Profile, miniature, AS_WORD(miniature_words), .fallback = "figure",
          .help = "what it is drawn as"),
    FIELD(Profile, armament, AS_WORD(armament_words), .fallback = "rifle",
          .help = "what it is drawn with"),
    FIELD(Profile, headgear, AS_WORD(headgear_words), .fallback = "none",
          .help = "what it is drawn in"),
};

const Record *profile_record(Script *script, bool is_optional) {
    Record record = record_joined((Record)RECORD(Profile, profile_fields), script->piece.record,
                                  offsetof(Profile, traits), &script->arena);
    for (int i = 0; is_optional && i < record.count; i++) {
        Field *field = (Field *)&record.fields[i];
        field->fallback = NULL;
        field->optional = true;
    }
    return arena_copy(&script->arena, &record, sizeof record);
}

static const Record *values_record(Script *script, const Record *own) {
    Arena *arena = &script->arena;
    const Field type_fields[] = {
        FIELD(PieceType, name, AS_TEXT, .help = "what scenarios call it"),
        FIELD(PieceType, profile, AS_RECORD(profile_record(script, false)), .flatten = true),
    };
    Record type = record_joined((Record)RECORD(PieceType, type_fields), (Record){0}, 0, arena);
    const Field turns = FIELD(Values, turns, AS_INT(1, MOST_TURNS), .help = "in a game");
    const Field lists[] = {
        LIST_FIELD(Values, types, MOST_TYPES, AS_RECORD(arena_copy(arena, &type, sizeof type)),
                   .defines = SPACE_TYPE, .fewest = 1),
        LIST_FIELD(Values, terrain, MOST_TERRAIN_KINDS, AS_RECORD(&ground_record),
                   .defines = SPACE_TERRAIN_KIND),
    };
    Record whole = record_joined((Record){sizeof(Values) + own->size, &turns, 1}, *own,
                                 offsetof(Values, own), arena);
    whole = record_joined(whole, (Record)RECORD(Values, lists), 0, arena);
    return arena_copy(arena, &whole, sizeof whole);
}

// The file's author is the designer.
static void mark_as_printed(Node *node) {
    node->source = SOURCE_PRINTED;
    EACH (child, node->children) {
        mark_as_printed(*child);
    }
}

void script_describe_values(Script *script, const Declarations *declared, Declaring *declaring) {
    enum { USUAL_TURNS = 6 };
    Arena *arena = &script->arena;
    Origin file = {script->source.name};
    Node *values = node_new(arena, NODE_MAP, file);
    Node *turns = node_take(declared->rules, "turns");
    node_append(arena, values, "turns",
                turns ? turns : node_scalar(arena, arena_format(arena, "%d", USUAL_TURNS), file));
    const Node *given = keyed_part(declared->values, arena);
    EACH (own, given->children) {
        if (word_find((const char *[]){"turns", "types", "terrain", NULL}, (*own)->key) != NONE) {
            fault_at(declaring->binder.faults, (*own)->origin,
                     "'%s' is kept for game.types, game.terrain or sandtable.rules", (*own)->key);
        }
        LIST_ADD(arena, values->children, *own);
    }
    Node *types = declared->types;
    if (!types) {
        types = node_new(arena, NODE_MAP, file);
        node_append(arena, types, "figure", node_new(arena, NODE_MAP, file));
    }
    node_append(arena, values, "types", types);
    node_append(arena, values, "terrain", declared->terrain);
    mark_as_printed(values);
    script->values = values;
    script->set.values =
        values_record(script, declared->values_record ? declared->values_record : &(Record){0});
}

Node *script_values(const RuleSet *set, Arena *arena) {
    return node_copy(arena, script_of(set)->values);
}

static void word_going(const TerrainKind *kind, Text *out) {
    const Ground *ground = (const Ground *)kind;
    if (ground->impassable) {
        text_add(out, "impassable");
    } else if (ground->toll > 0) {
        text_add(out, "costs %s to cross", spell_length(ground->toll).text);
    } else if (ground->going != PLAIN_RATE) {
        text_add(out, "moving costs %d%%", ground->going);
    }
}

TerrainKinds script_terrain_kinds(const void *values) {
    TerrainKinds kinds = TERRAIN_KINDS(((const Values *)values)->terrain);
    kinds.word_effect = word_going;
    return kinds;
}
