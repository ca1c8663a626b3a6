#include "generate/filler.h"

#include "base/hash.h"
#include "base/units.h"
#include "dice/random.h"
#include "generate/tables.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 60, MOST_WORK = 200000, LONGEST_TEXT = 10000, MOST_MUSTERED = 1000 };
enum { LARGEST_NUMBER = 1000000 };

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789"

const char *const size_words[] = {"small", "medium", "large", NULL};

// As the text of a list, this has its items join the list that holds it.
static const char SEVERAL[] = "several";

// Only the first fault is told, since the rest would follow from it.
PRINTF_LIKE(3) static Node *refuse(Filler *filler, const Node *node, const char *format, ...) {
    if (!filler->has_failed) {
        va_list arguments;
        va_start(arguments, format);
        fault_vadd(filler->faults, node->origin, false, format, arguments);
        va_end(arguments);
    }
    filler->has_failed = true;
    return node_new(filler->arena, NODE_EMPTY, node->origin);
}

static Node *number_node(Filler *filler, int number, Origin origin) {
    return node_scalar(filler->arena, arena_format(filler->arena, "%d", number), origin);
}

static bool parse_number(const char *text, int *number) {
    return text && parse_int(text, number) && *number >= -LARGEST_NUMBER &&
           *number <= LARGEST_NUMBER;
}

static int fill_number(Filler *filler, const Node *node, uint64_t key) {
    int number = 0;
    if (!parse_number(fill_in(filler, node, key)->text, &number)) {
        refuse(filler, node, "expected a whole number, of at most a million");
        return 0;
    }
    return number;
}

static Random random_for(uint64_t seed, uint64_t key) {
    return (Random){random_seed_for(seed, key), FOR_SET_UP};
}

int shuffled_index(uint64_t seed, uint64_t key, int count, int nth) {
    Random random = random_for(seed, key);
    int *order = memory_zeroed((size_t)count, sizeof *order);
    for (int i = 0; i < count; i++) {
        int other = random_below(&random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    int index = order[nth % count];
    free(order);
    return index;
}

// Words

static const Node *find_word(Filler *filler, const Node *at, const char *name) {
    for (int i = filler->words.count - 1; i >= 0; i--) {
        const Node *word = node_child(filler->words.at[i], name);
        if (word) {
            return word;
        }
    }
    Strings known = {0};
    EACH (words, filler->words) {
        EACH (word, (*words)->children) {
            LIST_ADD(filler->arena, known, (*word)->key);
        }
    }
    Text hint = {0};
    word_suggest(&hint, name, known.at, known.count);
    return refuse(filler, at, "there is no word '%s'%s", name, text_finish(&hint, filler->arena));
}

// $+ deals from the bottom of the pack, so as to keep clear of $word, $word2 and so on.
static int deal_from(Filler *filler, const Node *list) {
    int last = list->children.count - 1;
    EACH (dealt, filler->dealt) {
        if (dealt->list == list) {
            return last - dealt->count++ % list->children.count;
        }
    }
    LIST_ADD(filler->arena, filler->dealt, (Dealt){list, 1});
    return last;
}

static Node *whereabouts_of(Filler *filler, const Node *at, const Node *word, uint64_t key) {
    const char *name = fill_in(filler, word, key)->text;
    const Node *place = name ? node_child(filler->whereabouts, name) : NULL;
    return place ? node_scalar(filler->arena, place->text, at->origin)
                 : refuse(filler, at, "'.where' needs the name of a feature that is on the table");
}

// A path such as "country.wood2", or "+surname" for one that has not yet been used.
static Node *look_up(Filler *filler, const Node *at, const char *path, uint64_t place) {
    bool is_fresh = *path == '+';
    const Node *word = NULL;
    uint64_t key = 0;
    for (path += is_fresh; *path && !filler->has_failed; path += *path == '.') {
        char *step = arena_substring(filler->arena, path, strcspn(path, "."));
        path += strlen(step);
        size_t letters = strcspn(step, "0123456789");
        int nth = 1;
        if (step[letters] && (!parse_number(step + letters, &nth) || nth < 1)) {
            return refuse(filler, at, "the number in '%s' must come last, and count from 1", step);
        }
        step[letters] = '\0';
        if (word && words_match(step, "where")) {
            return whereabouts_of(filler, at, word, key);
        }
        word = word ? node_child(word, step) : find_word(filler, at, step);
        if (!word) {
            return refuse(filler, at, "that word has no part called '%s'", step);
        }
        key = hash_string(key, word_key(filler->arena, step));
        if (word->kind == NODE_LIST && word->children.count > 0) {
            int card = is_fresh && !*path ? deal_from(filler, word) : nth - 1;
            filler->work += word->children.count / 100;
            word = word->children.at[shuffled_index(filler->seed, key, word->children.count, card)];
        }
        key = hash_number(key, (uint64_t)nth);
    }
    return word ? fill_in(filler, word, is_fresh ? place : key)
                : refuse(filler, at, "expected a word after the $; write $$ for a dollar sign");
}

// Reads what follows a $, and moves past it. A full stop that ends a sentence is no part of it.
static const char *read_path(Arena *arena, const char **text) {
    bool is_braced = **text == '{';
    const char *start = *text + is_braced;
    const char *end = start + (*start == '+');
    end += strspn(end, NAME_CHARACTERS);
    while (*end == '.' && strspn(end + 1, NAME_CHARACTERS) > 0) {
        end += 1 + strspn(end + 1, NAME_CHARACTERS);
    }
    *text = end + (is_braced && *end == '}');
    return arena_substring(arena, start, (size_t)(end - start));
}

// A word that is written with a capital gives one.
static void add_word(Text *out, const char *path, const char *word) {
    char initial = path[*path == '+'];
    if (initial >= 'A' && initial <= 'Z' && *word >= 'a' && *word <= 'z') {
        text_add(out, "%c", *word++ - 'a' + 'A');
    }
    text_add(out, "%s", word);
}

static Node *fill_words(Filler *filler, const Node *node, const char *text, uint64_t key) {
    Text out = {0};
    for (const char *c = text; *c && !filler->has_failed;) {
        if (*c != '$' || c[1] == '$') {
            text_add_bytes(&out, c, 1);
            c += *c == '$' ? 2 : 1;
            continue;
        }
        bool is_first = c++ == text;
        const char *path = read_path(filler->arena, &c);
        Node *word = look_up(filler, node, path, hash_number(key, (uint64_t)(c - text)));
        if (word->kind == NODE_SCALAR) {
            add_word(&out, path, word->text);
        } else if (is_first && !*c) {
            return word;
        } else if (word->kind != NODE_EMPTY) {
            refuse(filler, node, "$%s is not text, so it must stand alone", path);
        }
        if (out.length > LONGEST_TEXT) {
            refuse(filler, node, "this comes to over 10,000 letters, which is the limit");
        }
    }
    return node_scalar(filler->arena, text_finish(&out, filler->arena), node->origin);
}

// Scalars

static const char *text_for_size(Filler *filler, const char *text) {
    const char *parts[SIZES + 1] = {text};
    int count = 1;
    for (const char *bar = strchr(text, '|'); bar && count <= SIZES; bar = strchr(bar + 1, '|')) {
        parts[count++] = bar + 1;
    }
    const char *part = parts[filler->size];
    return count == SIZES ? arena_substring(filler->arena, part, strcspn(part, "|")) : text;
}

static Node *fill_scalar(Filler *filler, const Node *node, uint64_t key) {
    Node *filled = fill_words(filler, node, text_for_size(filler, node->text), key);
    const char *dots = filled->kind == NODE_SCALAR ? strstr(filled->text, "..") : NULL;
    int low, high;
    if (!dots || !parse_number(dots + 2, &high) ||
        !parse_number(arena_substring(filler->arena, filled->text, (size_t)(dots - filled->text)),
                      &low)) {
        return filled;
    }
    Random random = random_for(filler->seed, key);
    return low <= high ? number_node(filler, random_between(&random, low, high), node->origin)
                       : refuse(filler, node, "write the lower number first");
}

// Lists and maps

static bool is_nothing(const Node *node) {
    return node->kind == NODE_EMPTY || (node->kind == NODE_LIST && node->children.count == 0);
}

static void add_item(Filler *filler, Node *list, Node *item) {
    if (item->text == SEVERAL) {
        EACH (each, item->children) {
            node_append(filler->arena, list, NULL, *each);
        }
    } else if (!is_nothing(item)) {
        node_append(filler->arena, list, NULL, item);
    }
}

static Node *several(Filler *filler, const Node *node) {
    Node *list = node_new(filler->arena, NODE_LIST, node->origin);
    list->text = SEVERAL;
    return list;
}

static Node *fill_items(Filler *filler, Node *filled, const Node *list, uint64_t key) {
    for (int i = 0; i < list->children.count; i++) {
        add_item(filler, filled,
                 fill_in(filler, list->children.at[i], hash_number(key, (uint64_t)i)));
    }
    return filled;
}

// Adds those that `filled` lacks.
static Node *fill_members(Filler *filler, Node *filled, const Node *map, uint64_t key) {
    EACH (member, map->children) {
        Node *value = fill_in(filler, *member, hash_string(key, (*member)->key));
        if (!is_nothing(value) && !node_child(filled, (*member)->key)) {
            node_append(filler->arena, filled, (*member)->key, value);
            value->key_origin = (*member)->key_origin;
        }
    }
    return filled;
}

static Node *fill_any(Filler *filler, const Node *node, const Node *list, uint64_t key) {
    (void)node;
    Random random = random_for(filler->seed, key);
    int index = random_below(&random, list->children.count);
    return fill_in(filler, list->children.at[index], hash_number(key, (uint64_t)index));
}

static Node *fill_all(Filler *filler, const Node *node, const Node *list, uint64_t key) {
    return fill_items(filler, several(filler, node), list, key);
}

static Node *fill_sum(Filler *filler, const Node *node, const Node *list, uint64_t key) {
    int sum = 0;
    for (int i = 0; i < list->children.count; i++) {
        sum += fill_number(filler, list->children.at[i], hash_number(key, (uint64_t)i));
        sum = clamp_int(sum, -LARGEST_NUMBER, LARGEST_NUMBER);
    }
    return number_node(filler, sum, node->origin);
}

static Node *words_of_entry(Filler *filler, int index, int share, Origin origin) {
    enum { LETTERS = 26 };
    Arena *arena = filler->arena;
    Node *words = node_new(arena, NODE_MAP, origin);
    const char *letter = index < LETTERS
                             ? arena_format(arena, "%c", 'A' + index)
                             : arena_format(arena, "%c%d", 'A' + index % LETTERS, index / LETTERS);
    node_append(arena, words, "number", number_node(filler, index + 1, origin));
    node_append(arena, words, "letter", node_scalar(arena, letter, origin));
    node_append(arena, words, "share", number_node(filler, share, origin));
    return words;
}

// Shares a total among as few entries as will hold it, which take the list's patterns in turn.
static Node *fill_muster(Filler *filler, const Node *node, const Node *list, uint64_t key) {
    const Node *up_to = node_child(node, "up_to");
    int total = max_int(0, fill_number(filler, node_child(node, "muster"), key));
    int most = up_to ? fill_number(filler, up_to, hash_string(key, "up_to")) : 1;
    int count = most > 0 ? (total + most - 1) / most : NONE;
    if (count == NONE || count > MOST_MUSTERED) {
        return refuse(filler, node, "a muster makes at most 1,000 entries, each of 1 or more");
    }
    Node *entries = several(filler, node);
    for (int i = 0; i < count; i++) {
        int share = total / count + (i < total % count);
        LIST_ADD(filler->arena, filler->words, words_of_entry(filler, i, share, node->origin));
        add_item(filler, entries,
                 fill_in(filler, list->children.at[i % list->children.count],
                         hash_number(key, (uint64_t)i)));
        filler->words.count--;
    }
    return entries;
}

// The player's entries are taken as they are: a $ in one is a dollar sign.
static Node *fill_roster(Filler *filler, const Node *node, const Node *list, uint64_t key) {
    Node *entries = several(filler, node);
    if (!filler->roster) {
        return fill_items(filler, entries, list, key);
    }
    const Node *each = node_child(node, "each");
    for (int i = 0; i < filler->roster->children.count; i++) {
        const Node *own = filler->roster->children.at[i];
        Node *entry = node_new(filler->arena, NODE_MAP, own->origin);
        node_fill(filler->arena, entry, own);
        if (each && each->kind == NODE_MAP) {
            fill_members(filler, entry, each, hash_number(key, (uint64_t)i));
        }
        add_item(filler, entries, entry);
    }
    return entries;
}

typedef struct Directive {
    const char *const *keys; // the first is its name
    const char *list;        // the key of the list that it works on
    Node *(*fill)(Filler *filler, const Node *node, const Node *list, uint64_t key);
} Directive;

static const Directive directives[] = {
    {KEYS("any"), "any", fill_any},
    {KEYS("all"), "all", fill_all},
    {KEYS("sum"), "sum", fill_sum},
    {KEYS("muster", "up_to", "as"), "as", fill_muster},
    {KEYS("roster", "each"), "roster", fill_roster},
};

static Node *fill_map(Filler *filler, const Node *node, uint64_t key) {
    for (int i = 0; i < COUNT_OF(directives); i++) {
        const Directive *directive = &directives[i];
        if (node_child(node, directive->keys[0])) {
            const Node *list = node_child(node, directive->list);
            filler->has_failed = !check_keys(node, directive->keys, filler->faults);
            return list && list->kind == NODE_LIST && list->children.count > 0
                       ? directive->fill(filler, node, list, key)
                       : refuse(filler, node, "expected a list under '%s'", directive->list);
        }
    }
    return fill_members(filler, node_new(filler->arena, NODE_MAP, node->origin), node, key);
}

Node *fill_in(Filler *filler, const Node *node, uint64_t key) {
    if (filler->depth == DEEPEST) {
        return refuse(filler, node, "this goes on for ever; does a word stand for itself?");
    }
    if (++filler->work > MOST_WORK) {
        return refuse(filler, node, "this makes over 200,000 values, which is the limit");
    }
    if (filler->has_failed || node->kind == NODE_EMPTY) {
        return node_new(filler->arena, NODE_EMPTY, node->origin);
    }
    filler->depth++;
    Node *filled =
        node->kind == NODE_SCALAR ? fill_scalar(filler, node, key)
        : node->kind == NODE_MAP
            ? fill_map(filler, node, key)
            : fill_items(filler, node_new(filler->arena, NODE_LIST, node->origin), node, key);
    filler->depth--;
    return filled;
}
