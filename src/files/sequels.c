#include "files/sequels.h"

#include "files/document.h"
#include "files/folder.h"
#include "files/load.h"
#include "files/rule_files.h"
#include "files/shipped.h"
#include "skirmish/linked_games.h"

#include <string.h>

typedef enum Shelf { IN_A_FILE, SHIPPED, ALREADY_HELD, GIVEN_AS_TEXT } Shelf;

typedef struct Sequel {
    Shelf shelf;
    const char *name; // a path, a shipped name, or a key among the sequels already held
    const char *key;  // under which it is now to be held
    Node *document;
    struct Sequel *leads_to; // while the games after it are being read
} Sequel;

typedef struct Gathering {
    Game *game;
    Arena *arena;
    Faults *faults;
    const char *folder;
    const Node *already_held;
    Node *held;
    LIST(Sequel *) met;
    bool is_too_long;
} Gathering;

// What each branch says to play. An item is NULL if that is nothing.
typedef LIST(Node *) Plays;
static Plays plays_in(const Node *document, Arena *arena) {
    Plays plays = {0};
    const Node *next = node_child(document, "next");
    for (int i = 0; next && i < next->children.count; i++) {
        Node *play = node_child(next->children.at[i], "play");
        LIST_ADD(arena, plays, play && play->kind == NODE_SCALAR ? play : NULL);
    }
    return plays;
}

// Finding

static const char *path_for(const Gathering *gathering, const Sequel *from, const char *name) {
    if (from->shelf == SHIPPED) {
        return NULL;
    }
    if (gathering->folder) {
        const char *path = arena_format(gathering->arena, "%s%s", gathering->folder, name);
        return folder_admits(name, SCENARIO_SUFFIX) && path_own_kind(path) == PATH_FILE ? path
                                                                                        : NULL;
    }
    const Sequel *beside = from->shelf == ALREADY_HELD ? gathering->met.at[0] : from;
    const char *path =
        beside->shelf == IN_A_FILE ? path_beside(beside->name, name, gathering->arena) : NULL;
    return path && path_kind(path) == PATH_FILE ? path : NULL;
}

static void refuse_name(const Gathering *gathering, const Sequel *from, const Node *play) {
    Arena *arena = gathering->arena;
    Strings names = {0};
    if (gathering->folder || from->shelf == IN_A_FILE) {
        const char *folder =
            gathering->folder ? gathering->folder : path_beside(from->name, "./", arena);
        names = folder_list(folder, SCENARIO_SUFFIX, arena);
    }
    for (const ShippedFile *file = shipped_scenarios; file->name; file++) {
        LIST_ADD(arena, names, file->name);
    }
    const char *with_suffix = arena_format(arena, "%s" SCENARIO_SUFFIX, play->text);
    const char *nearest = path_for(gathering, from, with_suffix)
                              ? with_suffix
                              : word_nearest(play->text, names.at, names.count);
    fault_at(gathering->faults, play->origin,
             "the next game, '%s', is neither a file %s nor a shipped scenario%s",
             word_tidy(arena, play->text),
             gathering->folder ? "in the games folder" : "beside this one",
             nearest ? arena_format(arena, "; did you mean '%s'?", nearest) : "");
}

static bool find(const Gathering *gathering, const Sequel *from, const Node *play, Sequel *found) {
    bool sees_held = from == gathering->met.at[0] || from->shelf == ALREADY_HELD;
    const Node *held = sees_held ? node_child(gathering->already_held, play->text) : NULL;
    const char *path = path_for(gathering, from, play->text);
    const ShippedFile *shipped = shipped_file(shipped_scenarios, play->text);
    if (!held && !path && !shipped) {
        refuse_name(gathering, from, play);
        return false;
    }
    *found = held   ? (Sequel){ALREADY_HELD, held->key}
             : path ? (Sequel){IN_A_FILE, path}
                    : (Sequel){SHIPPED, shipped->name};
    return true;
}

static Sequel *met_before(const Gathering *gathering, const Sequel *sequel) {
    EACH (met, gathering->met) {
        if ((*met)->shelf == sequel->shelf &&
            (sequel->shelf == IN_A_FILE ? paths_lead_to_one_file((*met)->name, sequel->name)
                                        : strcmp((*met)->name, sequel->name) == 0)) {
            return *met;
        }
    }
    return NULL;
}

// Reading

// A rule value that the players changed, unlike one that the scenario did, lasts through the story.
// Returns NULL if there are none in this part of the values.
static Node *players_changes(const Node *values, const char *scenario_file, Arena *arena) {
    if (values->kind == NODE_SCALAR || values->kind == NODE_EMPTY) {
        bool is_theirs = values->source == SOURCE_HOUSE && values->origin.file &&
                         strcmp(values->origin.file, scenario_file) != 0;
        return is_theirs ? node_copy(arena, values) : NULL;
    }
    Node *changes = node_new(arena, NODE_MAP, values->origin);
    EACH (child, values->children) {
        Node *changed = players_changes(*child, scenario_file, arena);
        if (changed) {
            node_append(arena, changes, (*child)->key, changed);
        }
    }
    return changes->children.count == 0 ? NULL
           : values->kind == NODE_LIST  ? node_copy(arena, values)
                                        : changes;
}

static void pass_on_house_rules(const Gathering *gathering, Node *document) {
    const Game *game = gathering->game;
    Arena *arena = gathering->arena;
    const Node *rules = node_child(document, "rules");
    Node *changes = players_changes(game->book.document, game->document->origin.file, arena);
    if (changes && rules && rules->text && words_match(rules->text, game->scenario->rules)) {
        Node *house = node_take(document, "house_rules");
        Node *both = node_new(arena, NODE_MAP, changes->origin);
        if (house) {
            node_append(arena, both, "house_rules", house);
        }
        node_append(arena, both, "rules", changes);
        node_append(arena, document, "house_rules", house ? both : changes);
    }
}

static Node *parse_shipped(const char *name, Arena *arena, Faults *faults) {
    const ShippedFile *file = shipped_file(shipped_scenarios, name);
    return document_parse(arena, file->name, file->text, strlen(file->text), ALL_HOUSE, faults);
}

static bool read_sequel(Gathering *gathering, Sequel *sequel, const Node *play) {
    Arena *arena = gathering->arena;
    Faults *faults = gathering->faults;
    sequel->document = sequel->shelf == IN_A_FILE ? document_read(arena, sequel->name, faults)
                       : sequel->shelf == SHIPPED
                           ? parse_shipped(sequel->name, arena, faults)
                           : node_copy(arena, node_child(gathering->already_held, sequel->name));
    if (!sequel->document) {
        return false;
    }
    node_take(sequel->document, SEQUELS_KEY);
    if (sequel->shelf == IN_A_FILE &&
        !take_in_rule_file(sequel->document, sequel->name, arena, faults)) {
        return false;
    }
    pass_on_house_rules(gathering, sequel->document);
    Game *game = scenario_read_document(sequel->name, sequel->document, faults);
    if (game && !game_is_to_scale(game)) {
        fault_at(faults, play->origin, "'%s' is a campaign, and the next game must be a skirmish",
                 word_tidy(arena, play->text));
    }
    game_free(game);
    return true;
}

// Following

static void refuse_circle(const Gathering *gathering, const Sequel *first, const Node *play) {
    Text circle = {0};
    for (const Sequel *each = first; each; each = each->leads_to) {
        text_add(&circle, "%s leads to ", each->key);
    }
    fault_at(gathering->faults, play->origin, "the story goes round in a circle: %s%s",
             text_finish(&circle, gathering->arena), first->key);
}

static bool is_being_followed(const Gathering *gathering, const Sequel *sequel) {
    const Sequel *each = gathering->met.at[0];
    while (each && each != sequel) {
        each = each->leads_to;
    }
    return each != NULL;
}

static bool has_room(Gathering *gathering, const Node *play) {
    int games = linked_games_of(gathering->game)->story.games.count + gathering->met.count;
    if (games >= MOST_GAMES_IN_STORY && !gathering->is_too_long) {
        fault_at(gathering->faults, play->origin, "a story may have at most %d games",
                 MOST_GAMES_IN_STORY);
    }
    gathering->is_too_long |= games >= MOST_GAMES_IN_STORY;
    return !gathering->is_too_long;
}

// Files in different folders may have the same name.
static const char *fresh_key(const Gathering *gathering, const char *name) {
    const char *key = word_tidy(gathering->arena, path_name(name));
    for (int number = 2; node_child(gathering->held, key); number++) {
        key = arena_format(gathering->arena, "%d-%s", number,
                           word_tidy(gathering->arena, path_name(name)));
    }
    return key;
}

static void follow(Gathering *gathering, Sequel *from) {
    Arena *arena = gathering->arena;
    Plays plays = plays_in(from->document, arena);
    EACH (each, plays) {
        Node *play = *each;
        Sequel found;
        if (!play || !find(gathering, from, play, &found)) {
            continue;
        }
        Sequel *sequel = met_before(gathering, &found);
        if (sequel && is_being_followed(gathering, sequel)) {
            refuse_circle(gathering, sequel, play);
        } else if (!sequel && has_room(gathering, play)) {
            sequel = arena_copy(arena, &found, sizeof found);
            sequel->key = fresh_key(gathering, sequel->name);
            LIST_ADD(arena, gathering->met, sequel);
            if (read_sequel(gathering, sequel, play)) {
                node_append(arena, gathering->held, sequel->key, sequel->document);
                from->leads_to = sequel;
                follow(gathering, sequel);
                from->leads_to = NULL;
            }
        }
        play->text = sequel ? sequel->key : play->text;
    }
}

// The whole must be a document that can be read again, from a save or from a file.
static void check_size(const Node *document, Faults *faults) {
    Faults unread = {0};
    Text yaml = {0};
    document_write(document, ALL_HOUSE, &yaml);
    if (yaml.length > LARGEST_DOCUMENT ||
        !document_parse(&unread.arena, "", yaml.bytes, yaml.length, ALL_HOUSE, &unread)) {
        fault_at(faults, node_child(document, "next")->origin,
                 "the games of a story may together have at most 8 MB, and 1,000,000 values");
    }
    text_free(&yaml);
    faults_free(&unread);
}

static bool gather(Game *game, Sequel first, const char *folder, Faults *faults) {
    Arena *arena = &game->book.arena;
    int errors = faults->errors;
    first.document = (Node *)game->document;
    first.key = path_name(first.name);
    Gathering gathering = {game,
                           arena,
                           faults,
                           folder,
                           node_take(first.document, SEQUELS_KEY),
                           node_new(arena, NODE_MAP, first.document->origin)};
    LIST_ADD(arena, gathering.met, &first);
    follow(&gathering, &first);
    if (gathering.held->children.count > 0) {
        node_append(arena, first.document, SEQUELS_KEY, gathering.held);
        check_size(first.document, faults);
    }
    faults_sort(faults);
    return faults->errors == errors;
}

bool sequels_gather(Game *game, SequelSearch search, Faults *faults) {
    Sequel first = {search.file ? IN_A_FILE : GIVEN_AS_TEXT,
                    search.file ? search.file : game->name};
    return gather(game, first, search.folder, faults);
}

// A scenario that came down a pipe names files from the present folder.
bool sequels_gather_beside(Game *game, const char *name, Faults *faults) {
    PathKind kind = path_kind(name);
    return sequels_gather(game,
                          (SequelSearch){kind == PATH_FILE    ? name
                                         : kind == PATH_OTHER ? "-"
                                                              : NULL},
                          faults);
}

// Going on

const char *sequel_name(const Game *game, int branch) {
    const Node *next = node_child(game->document, "next");
    const Node *play = node_child(next->children.at[branch], "play");
    return play ? play->text : NULL;
}

Node *sequel_copy(const Game *game, const char *name, Arena *arena, Faults *faults) {
    const Node *held = node_child(node_child(game->document, SEQUELS_KEY), name);
    if (held) {
        return node_copy(arena, held);
    }
    if (shipped_file(shipped_scenarios, name)) {
        return parse_shipped(name, arena, faults);
    }
    fault(faults, "the next game is '%s', and this save holds no copy of it",
          word_tidy(arena, name));
    return NULL;
}

static void add_those_ahead(const Node *all, const Node *from, Node *ahead, Arena *arena) {
    Plays plays = plays_in(from, arena);
    EACH (play, plays) {
        const Node *sequel = *play ? node_child(all, (*play)->text) : NULL;
        if (sequel && !node_child(ahead, sequel->key) &&
            ahead->children.count < MOST_GAMES_IN_STORY) {
            node_append(arena, ahead, sequel->key, node_copy(arena, sequel));
            add_those_ahead(all, sequel, ahead, arena);
        }
    }
}

void sequels_pass_on(const Game *game, Node *document, Arena *arena) {
    Node *ahead = node_new(arena, NODE_MAP, document->origin);
    add_those_ahead(node_child(game->document, SEQUELS_KEY), document, ahead, arena);
    if (ahead->children.count > 0) {
        node_append(arena, document, SEQUELS_KEY, ahead);
    }
}
