// Field tables, made from what a file declares.
#include "base/field_text.h"
#include "script/declared.h"

#include <ctype.h>
#include <string.h>

enum { LARGEST_NUMBER = 100000, ROOM_FOR_A_VALUE = sizeof(Handful) };

static bool is_listed(const Node *child) {
    return !child->key || (*child->key >= '0' && *child->key <= '9');
}

static Node *part_of(const Node *table, NodeKind kind, Arena *arena) {
    Node *part = node_new(arena, kind, table ? table->origin : (Origin){0});
    for (int i = 0; table && i < table->children.count; i++) {
        if (is_listed(table->children.at[i]) == (kind == NODE_LIST)) {
            LIST_ADD(arena, part->children, table->children.at[i]);
        }
    }
    return part;
}

Node *keyed_part(const Node *table, Arena *arena) {
    return part_of(table, NODE_MAP, arena);
}

Node *listed_part(const Node *table, Arena *arena) {
    return part_of(table, NODE_LIST, arena);
}

Record record_joined(Record fixed, Record more, size_t offset, Arena *arena) {
    Field *fields = ARENA_NEW(arena, Field, fixed.count + more.count);
    for (int i = 0; i < fixed.count + more.count; i++) {
        fields[i] = i < fixed.count ? fixed.fields[i] : more.fields[i - fixed.count];
        fields[i].offset += i < fixed.count ? 0 : offset;
    }
    return (Record){fixed.size, fields, fixed.count + more.count};
}

// The kind of field that a plain value is an example of. Returns false for a word or a function.
static bool field_like(const Node *example, Field *field) {
    int number;
    bool yes;
    Handful dice;
    const char *text = example->kind == NODE_SCALAR ? example->text : "";
    if (example->quoted && parse_length(text, &number) && !parse_decimal(text, &number)) {
        *field = (Field){AS_LENGTH(-1000 * INCH, 1000 * INCH)};
    } else if (example->quoted) {
        *field = (Field){AS_DICE, .size = sizeof(Handful)};
        return parse_handful(text, &dice) && dice.count > 0;
    } else if (parse_int(text, &number)) {
        *field = (Field){AS_INT(-LARGEST_NUMBER, LARGEST_NUMBER)};
    } else if (parse_decimal(text, &number)) {
        *field = (Field){AS_DECIMAL(-LARGEST_NUMBER * WHOLE, LARGEST_NUMBER * WHOLE)};
    } else if (parse_bool(text, &yes)) {
        *field = (Field){AS_BOOL};
    } else {
        return false;
    }
    field->size = sizeof(int);
    return true;
}

static void name_field(Declaring *declaring, const Node *node, Field *field) {
    field->name = node->key;
    field->help = source_comment(declaring->source, node->origin.line, declaring->binder.arena);
}

// Not dice that were mistyped, such as "2d" or "d6+".
static bool is_word(const Node *node) {
    Field field;
    const char *text = node->text;
    return node->kind == NODE_SCALAR && node->quoted && *text && !field_like(node, &field) &&
           !isdigit((unsigned char)text[*text == 'd' || *text == 'D']);
}

// The list ends with NULL, which it does not count.
static void gather_words(const Node *node, Strings *words, Arena *arena) {
    if (is_word(node) && word_find(words->at, node->text) == NONE) {
        words->at[words->count++] = node->text;
        LIST_ADD(arena, *words, NULL);
        words->count--;
    }
    EACH (child, node->children) {
        gather_words(*child, words, arena);
    }
}

// A house rule may change a word in a table to any other that the table has.
static const char *const *words_in(const Node *table, Arena *arena) {
    Strings words = {0};
    LIST_ADD(arena, words, NULL);
    words.count--;
    gather_words(table, &words, arena);
    return words.at;
}

// A list becomes a table whose keys are 1, 2, 3, so that each item has a path. At the top, `path`
// and `words` are NULL.
static const Record *declare_table(Declaring *declaring, Node *values, const char *path,
                                   const char *const *words) {
    Arena *arena = declaring->binder.arena;
    Field *fields = ARENA_NEW(arena, Field, values->children.count);
    Record record = {0, fields, values->children.count};
    values->kind = NODE_MAP;
    for (int i = 0; i < record.count; i++) {
        Node *value = values->children.at[i];
        value->key = value->key ? value->key : arena_format(arena, "%d", i + 1);
        const char *name = path ? arena_format(arena, "%s.%s", path, value->key) : value->key;
        if (value->kind != NODE_SCALAR) {
            fields[i] = (Field){AS_RECORD(
                declare_table(declaring, value, name, words ? words : words_in(value, arena)))};
            fields[i].size = fields[i].record->size;
        } else if (words && is_word(value)) {
            fields[i] = (Field){AS_WORD(words), .size = sizeof(int)};
        } else if (!field_like(value, &fields[i])) {
            fault_at(declaring->binder.faults, value->origin,
                     "%s: a value is a number, inches(6), dice such as \"2d6\", true, false, or a "
                     "table of those or of words",
                     name);
        }
        name_field(declaring, value, &fields[i]);
        fields[i].offset = record.size;
        record.size += fields[i].kind == FIELD_RECORD ? fields[i].size : ROOM_FOR_A_VALUE;
    }
    return arena_copy(arena, &record, sizeof record);
}

const Record *declare_values(Declaring *declaring, Node *values) {
    return declare_table(declaring, values, NULL, NULL);
}

static bool field_of_words(const Node *words, Field *field, Arena *arena) {
    const char **list = ARENA_NEW(arena, const char *, words->children.count + 1);
    for (int i = 0; i < words->children.count; i++) {
        const Node *word = words->children.at[i];
        if (!word->quoted || !*word->text || word_find(list, word->text) != NONE) {
            return false;
        }
        list[i] = word->text;
    }
    *field = (Field){AS_WORD(list), .size = sizeof(int)};
    return true;
}

// From `4`, `{ false }`, `{ 0, 6 }` or `{ "steady", "shaken" }`. The first item is the default.
static bool field_of_items(const Node *items, Field *field, const Catalog *catalog, Arena *arena) {
    int count = items->children.count;
    if (count == 0) {
        return false;
    }
    const Node *first = items->children.at[0];
    if (!field_like(first, field) || field->kind == FIELD_DICE) {
        return count > 1 && field_of_words(items, field, arena);
    }
    if (count == 2 && field->kind != FIELD_BOOL) {
        const Node *last = items->children.at[1];
        Field other;
        if (field_like(last, &other) && field->kind == FIELD_INT && other.kind != FIELD_DICE) {
            *field = other;
        }
        Field wide = *field;
        return last->kind == NODE_SCALAR &&
               field_parse(&wide, first->text, &field->low, catalog, arena, NULL) &&
               field_parse(&wide, last->text, &field->high, catalog, arena, NULL) &&
               field->low <= field->high;
    }
    return count == 1;
}

typedef struct TraitPlan {
    const char *fallback;
    Meaning meaning;
} TraitPlan;

static const Record *trait_record(Arena *arena) {
    static const char *const more[] = {"men", "wounds", "range", "shield"};
    static const char *const lasts[] = {"wound", "always", NULL};
    const char **shows = ARENA_NEW(arena, const char *, SIGNS + COUNT_OF(more) + 1);
    memcpy(shows, sign_words, SIGNS * sizeof *shows);
    memcpy(shows + SIGNS, more, sizeof more);
    const Field fields[] = {
        FIELD_CALLED("default", TraitPlan, fallback, AS_TEXT, .optional = true),
        FIELD_CALLED("worth", TraitPlan, meaning.worth, AS_DECIMAL(-1000 * WHOLE, 1000 * WHOLE),
                     .optional = true),
        FIELD_CALLED("shows", TraitPlan, meaning.shows, AS_WORD(shows), .optional = true),
        FIELD_CALLED("lasts", TraitPlan, meaning.lasts, AS_WORD(lasts), .optional = true),
        FIELD_CALLED("odds", TraitPlan, meaning.odds, AS_TEXT, .optional = true),
    };
    Record record = {sizeof(TraitPlan), arena_copy(arena, fields, sizeof fields), COUNT_OF(fields)};
    return arena_copy(arena, &record, sizeof record);
}

static void declare_trait(Declaring *declaring, Node *node, Field *field, Meaning *meaning,
                          int *fallback) {
    Binder *binder = &declaring->binder;
    Node *items = listed_part(node, binder->arena);
    if (node->kind == NODE_SCALAR) {
        LIST_ADD(binder->arena, items->children, node);
    }
    if (!field_of_items(items, field, binder->catalog, binder->arena)) {
        fault_at(binder->faults, node->origin,
                 "%s: a field is a number, inches(6), true, false, a range such as { 0, 6 }, or "
                 "words such as { \"steady\", \"shaken\" }",
                 node->key);
        return;
    }
    TraitPlan plan;
    bind_record(binder, trait_record(binder->arena), keyed_part(node, binder->arena), &plan,
                node->key);
    *meaning = plan.meaning;
    field->fallback = plan.fallback ? plan.fallback : items->children.at[0]->text;
    Text why = {0};
    if (!field_parse(field, field->fallback, fallback, binder->catalog, binder->arena, &why)) {
        fault_at(binder->faults, node->origin, "%s: %s", node->key, text_string(&why));
    }
    text_free(&why);
}

Traits declare_traits(Declaring *declaring, const Node *table, int most, const char *const *taken) {
    Arena *arena = declaring->binder.arena;
    Faults *faults = declaring->binder.faults;
    const Node *keyed = keyed_part(table, arena);
    if (table && (table->kind == NODE_SCALAR || keyed->children.count < table->children.count)) {
        fault_at(faults, table->origin, "expected fields with names, as in { wounds = { 0, 3 } }");
    }
    if (keyed->children.count > most) {
        fault_at(faults, keyed->origin, "there may be at most %d fields here", most);
    }
    int count = min_int(keyed->children.count, most);
    Field *fields = ARENA_NEW(arena, Field, count);
    Meaning *meanings = ARENA_NEW(arena, Meaning, count);
    Traits traits = {{sizeof(int) * (size_t)count, fields, count}, meanings};
    for (int i = 0; i < count; i++) {
        Node *node = keyed->children.at[i];
        declare_trait(declaring, node, &fields[i], &meanings[i], &traits.defaults[i]);
        name_field(declaring, node, &fields[i]);
        fields[i].offset = sizeof(int) * (size_t)i;
        if ((taken && word_find(taken, node->key) != NONE) ||
            node_child(keyed, node->key) != node) {
            fault_at(faults, node->origin, "'%s' already means something here; choose another name",
                     node->key);
        }
    }
    return traits;
}
