#include "umpire/survivors.h"

#include "files/document.h"
#include "files/load.h"
#include "umpire/roll_of_honour.h"

#include <string.h>

typedef struct Fitting {
    const char *name;
    const StorySoFar *story;
    Arena *arena;
    const Game *written; // the game as its author wrote it
    Node *document;
    bool takes_replacements[SIDES];
    int replacements;
} Fitting;

// The document

static void put(Arena *arena, Node *map, const char *key, const char *text) {
    Node *old = node_child(map, key);
    if (old) {
        old->kind = NODE_SCALAR;
        old->text = text;
        old->children.count = 0;
    } else {
        node_append(arena, map, key, node_scalar(arena, text, (Origin){0}));
    }
}

static void drop_child(Node *parent, int index) {
    Node **at = parent->children.at + index;
    memmove(at, at + 1, sizeof(Node *) * (size_t)(--parent->children.count - index));
}

// Undoes the short ways of writing a list of names, or of things that have them.
static void spell_out_lists(Arena *arena, const Record *record, Node *map) {
    for (int i = 0; map->kind == NODE_MAP && i < map->children.count; i++) {
        size_t offset = 0;
        const char *key = map->children.at[i]->key;
        const Field *field = record_find(record, key, &offset);
        if (!field || field->keys) {
            continue;
        }
        bool is_list = field->shape != SHAPE_ONE;
        if (is_list && (field->defines || field->kind == FIELD_NAME || field->kind == FIELD_TEXT)) {
            map->children.at[i] = (Node *)bind_as_list(arena, field, map->children.at[i]);
            map->children.at[i]->key = key;
        }
        Node *value = map->children.at[i];
        for (int item = 0; field->record && item < (is_list ? value->children.count : 1); item++) {
            spell_out_lists(arena, field->record, is_list ? value->children.at[item] : value);
        }
    }
}

// The nodes from the top of the document down to the one that was written at a place.
typedef LIST(Node *) Descent;
static bool descend(Arena *arena, Node *node, Origin place, Descent *descent) {
    int depth = descent->count;
    LIST_ADD(arena, *descent, node);
    EACH (child, node->children) {
        if (descend(arena, *child, place, descent)) {
            return true;
        }
    }
    bool is_there =
        place.line > 0 && node->origin.line == place.line && node->origin.column == place.column;
    descent->count = depth + is_there;
    return is_there;
}

static Descent descent_to(const Fitting *fitting, Origin place) {
    Descent descent = {0};
    descend(fitting->arena, fitting->document, place, &descent);
    return descent;
}

static int place_in(const Node *parent, const Node *child) {
    int index = 0;
    while (parent->children.at[index] != child) {
        index++;
    }
    return index;
}

// One entry of a side's forces

static bool is_absent(const Fitting *fitting, const Node *name) {
    const Veteran *veteran = name && name->text ? roll_find(fitting->story, name->text) : NULL;
    return veteran && veteran->absent;
}

static int strength_of(const Fitting *fitting, const Node *entry, const char *name) {
    const Game *game = fitting->written;
    const char *key = carrying_of(game)->strength;
    const Node *given = key ? node_child(entry, key) : NULL;
    int strength = 0;
    if (given && given->text && parse_int(given->text, &strength)) {
        return strength;
    }
    int unit = catalog_find(&game->book.catalog, SPACE_UNIT, name);
    EACH (piece, game->pieces) {
        strength += piece->unit == unit && strcmp(piece->name, name) != 0;
    }
    return max_int(strength, 1);
}

// Takes out the names of those who are absent, and returns how many they were. An `nco` is the
// first man, whose place the next one takes.
static int strike_off_names(const Fitting *fitting, Node *entry, int strength, int *named) {
    Node *names = node_child(entry, "names");
    const Node *nco = node_child(entry, "nco");
    bool has_nco = nco && nco->text && !parse_bool(nco->text, &(bool){false});
    int count = names ? min_int(names->children.count, strength) : 0;
    int absent = 0;
    for (int i = max_int(count, has_nco) - 1; i >= 0; i--) {
        bool is_nco = i == 0 && has_nco;
        if (!is_absent(fitting, is_nco ? nco : names->children.at[i])) {
            ++*named;
            continue;
        }
        absent++;
        if (i < count) {
            drop_child(names, i);
        }
        if (is_nco) {
            node_take(entry, "nco");
        }
    }
    return absent;
}

static bool read_point(Arena *arena, const Node *node, Point *point) {
    const Node *scalar = bind_as_point(arena, node);
    return scalar->text && parse_point(scalar->text, point);
}

// Each place comes next to the nearest of those before it, so that any number of the first still
// make a chain.
static void sort_into_chain(Arena *arena, Node *places) {
    int count = places->children.count;
    Point *points = ARENA_NEW(arena, Point, count);
    for (int i = 0; i < count; i++) {
        if (!read_point(arena, places->children.at[i], &points[i])) {
            return;
        }
    }
    for (int next = 1; next < count; next++) {
        int best = next;
        Length least = INT_MAX;
        for (int pair = 0; pair < next * (count - next); pair++) {
            Length gap = distance_between(points[pair % next], points[next + pair / next]);
            best = gap < least ? next + pair / next : best;
            least = min_int(least, gap);
        }
        Point point = points[best];
        Node *place = places->children.at[best];
        points[best] = points[next];
        places->children.at[best] = places->children.at[next];
        points[next] = point;
        places->children.at[next] = place;
    }
}

static void reduce(const Fitting *fitting, Node *entry, int strength) {
    const Carrying *carrying = carrying_of(fitting->written);
    Node *each = carrying->for_each_man ? node_child(entry, carrying->for_each_man) : NULL;
    put(fitting->arena, entry, carrying->strength, arena_format(fitting->arena, "%d", strength));
    if (each && each->children.count > strength) {
        sort_into_chain(fitting->arena, each);
        each->children.count = strength;
    }
}

static void give_keys(const Fitting *fitting, Node *entry, const Record *record, Strings pairs) {
    const Node *keys = node_from_pairs(fitting->arena, pairs.at, pairs.count, (Origin){0});
    EACH (key, keys->children) {
        if (record_find(record, (*key)->key, &(size_t){0})) {
            put(fitting->arena, entry, (*key)->key, (*key)->text);
        }
    }
}

// Returns false if nobody is left of it.
static bool fit_entry(const Fitting *fitting, Node *entry, const Record *record) {
    const Node *name = node_child(entry, "name");
    const Veteran *veteran = roll_find(fitting->story, name->text);
    int written = strength_of(fitting, entry, name->text);
    int named = 0;
    int strength = written - strike_off_names(fitting, entry, written, &named);
    strength = max_int(named, strength - (veteran ? veteran->dead + veteran->laid_up : 0));
    if (strength == 0 || is_absent(fitting, name)) {
        return false;
    }
    if (strength < written && carrying_of(fitting->written)->strength) {
        reduce(fitting, entry, strength);
    }
    if (veteran && veteran_knows_rules(fitting->story, veteran, fitting->written)) {
        give_keys(fitting, entry, record, veteran->keeps);
        give_keys(fitting, entry, record, veteran->wounds);
    }
    return true;
}

// Replacements

static const char *fresh_name(Fitting *fitting) {
    const char *name;
    do {
        name = arena_format(fitting->arena, "Replacement %d", ++fitting->replacements);
    } while (roll_find(fitting->story, name) || game_name_is_taken(fitting->written, name));
    return name;
}

// It takes over the entry's part in the game, but is not the man whom a branch asks after.
static void replace(Fitting *fitting, Node *entry) {
    const Game *game = fitting->written;
    Node *name = node_child(entry, "name");
    const char *fresh = fresh_name(fitting);
    EACH (place, game->scenario_places) {
        const char *space = place->field->kind == FIELD_NAME ? place->field->space : "";
        bool names_troops = strcmp(space, SPACE_UNIT) == 0 || strcmp(space, SPACE_PIECE) == 0 ||
                            strcmp(space, SPACE_TROOPS) == 0;
        Descent descent = names_troops ? descent_to(fitting, place->origin) : (Descent){0};
        Node *use = descent.count > 1 ? descent.at[descent.count - 1] : NULL;
        if (use && use->text && words_match(use->text, name->text) &&
            !words_match(descent.at[1]->key, "next")) {
            use->text = fresh;
        }
    }
    name->text = fresh;
    strike_off_names(fitting, entry, MOST_FIGURES, &(int){0});
}

// Returns how many entries it has left.
static int fit_list(Fitting *fitting, int side, Node *list, const Record *record) {
    for (int i = 0; i < list->children.count; i++) {
        Node *fitted = node_copy(fitting->arena, list->children.at[i]);
        if (fit_entry(fitting, fitted, record)) {
            list->children.at[i] = fitted;
        } else if (fitting->takes_replacements[side]) {
            replace(fitting, list->children.at[i]);
        } else {
            drop_child(list, i--);
        }
    }
    return list->children.count;
}

static void drop_those_lost(const Fitting *fitting, Node *vehicles) {
    for (int i = vehicles->children.count - 1; i >= 0; i--) {
        if (is_absent(fitting, node_child(vehicles->children.at[i], "name"))) {
            drop_child(vehicles, i);
        }
    }
}

// Returns false if it had troops, and now has none.
static bool fit_side(Fitting *fitting, int side) {
    const Field *sides = record_find(fitting->written->book.set->scenario, "sides", &(size_t){0});
    const Node *force = node_child(fitting->document, "sides")->children.at[side];
    int written = 0;
    int left = 0;
    EACH (list, force->children) {
        const Field *field = record_find(sides->record, (*list)->key, &(size_t){0});
        if (field->defines && strcmp(field->defines, SPACE_UNIT) == 0) {
            written += (*list)->children.count;
            left += fit_list(fitting, side, *list, field->record);
        } else if (field->defines) {
            drop_those_lost(fitting, *list);
        }
    }
    return left > 0 || written == 0;
}

// Mending. The scenario had no fault as it was written, so any now comes from someone's absence.

enum { IN_SECTION = 1, IN_ITEM, IN_SIDES_LIST, IN_ENTRY, IN_ENTRY_KEY };

// The innermost that is an item of a list: an objective, an event, or one row of an event's table.
static void drop_item(Descent descent) {
    int item = descent.count - 1;
    while (item > IN_ITEM && descent.at[item - 1]->kind != NODE_LIST) {
        item--;
    }
    drop_child(descent.at[item - 1], place_in(descent.at[item - 1], descent.at[item]));
}

// A name goes from its list, and with the last of them any message about them. A number that asks
// for too many men is lowered. Otherwise an event or an objective goes whole, and an entry in the
// forces loses only the key.
static bool mend(const Fitting *fitting, Descent descent) {
    if (descent.count <= IN_ITEM) {
        return false;
    }
    Node *node = descent.at[descent.count - 1];
    Node *parent = descent.at[descent.count - 2];
    bool is_in_forces = words_match(descent.at[IN_SECTION]->key, "sides");
    int number = 0;
    if (is_in_forces && (descent.count <= IN_ENTRY_KEY || !node->text)) {
        return false;
    }
    bool is_number = node->text && parse_int(node->text, &number) &&
                     !game_name_is_taken(fitting->written, node->text);
    if (!is_in_forces && is_number && number > 1) {
        node->text = arena_format(fitting->arena, "%d", number - 1);
    } else if (is_in_forces || (node->text && parent->kind == NODE_LIST)) {
        drop_child(parent, place_in(parent, node));
        if (parent->children.count == 0) {
            node_take(descent.at[descent.count - 3], "message");
        }
    } else {
        drop_item(descent);
    }
    return true;
}

// Mends what it can, until the game loads or there is no more to be done.
static bool mend_all(Fitting *fitting, Faults *left) {
    for (bool has_mended = true; has_mended;) {
        faults_free(left);
        game_free(scenario_read_document(fitting->name, fitting->document, left));
        has_mended = false;
        EACH (found, left->list) {
            has_mended |= !found->warning && mend(fitting, descent_to(fitting, found->origin));
        }
    }
    return left->errors == 0;
}

// A side that is too weak to take the field is made up with new men. Returns false if that cannot
// help.
static bool call_for_replacements(Fitting *fitting, const Faults *left) {
    bool is_called = false;
    EACH (found, left->list) {
        Descent descent = descent_to(fitting, found->origin);
        if (!found->warning && descent.count > IN_ITEM &&
            words_match(descent.at[IN_SECTION]->key, "sides")) {
            int side = place_in(descent.at[IN_SECTION], descent.at[IN_ITEM]);
            is_called |= !fitting->takes_replacements[side];
            fitting->takes_replacements[side] = true;
        }
    }
    return is_called;
}

static bool fit(Fitting *fitting, const Node *written, Faults *left) {
    fitting->document = node_copy(fitting->arena, written);
    fitting->replacements = 0;
    for (int side = 0; side < SIDES; side++) {
        if (!fit_side(fitting, side)) {
            fitting->takes_replacements[side] = true;
            return fit(fitting, written, left);
        }
    }
    return mend_all(fitting, left) ||
           (call_for_replacements(fitting, left) && fit(fitting, written, left));
}

// Once it is written out and read again, each name stands alone at a place of its own.
static Node *in_plain_form(const char *name, const Node *document, Arena *arena, Faults *faults) {
    Game *game = scenario_read_document(name, document, faults);
    Node *plain = game ? node_copy(arena, document) : NULL;
    if (game) {
        Text yaml = {0};
        spell_out_lists(arena, game->book.set->scenario, plain);
        document_write(plain, ALL_HOUSE, &yaml);
        plain = document_parse(arena, name, yaml.bytes, yaml.length, ALL_HOUSE, faults);
        text_free(&yaml);
    }
    game_free(game);
    return plain;
}

Node *with_survivors(const char *name, const Node *document, const StorySoFar *story, Arena *arena,
                     Faults *faults) {
    Faults left = {0};
    const Node *plain = in_plain_form(name, document, arena, &left);
    Game *written = plain ? scenario_read_document(name, plain, &left) : NULL;
    Fitting fitting = {name, story, arena, written};
    bool fits = written && fit(&fitting, plain, &left);
    EACH (found, left.list) {
        if (!found->warning) {
            fault_at(faults, (Origin){.file = name}, "%s", found->message);
        }
    }
    faults_free(&left);
    game_free(written);
    return fits ? fitting.document : NULL;
}
