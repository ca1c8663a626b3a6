#include "files/load.h"

#include "files/document.h"
#include "files/rule_files.h"
#include "files/sequels.h"
#include "files/shipped.h"
#include "platform/path.h"
#include "skirmish/linked_games.h"

#include <pthread.h>
#include <string.h>

static Node *shipped_values(Rulebook *book, Faults *faults) {
    if (book->set->source) {
        return script_values(book->set, &book->arena);
    }
    const char *text = shipped_file(shipped_rules, book->set->id)->text;
    const char *name = arena_format(&book->arena, "the %s rules", book->set->id);
    Node *values = document_parse(&book->arena, name, text, strlen(text), AS_MARKED, faults);
    return values ? values : node_new(&book->arena, NODE_MAP, (Origin){.file = name});
}

static void keep_own_keys(Node *row) {
    row->source = SOURCE_HOUSE;
    for (int key = row->children.count - 1; key >= 0; key--) {
        if (row->children.at[key]->source != SOURCE_HOUSE) {
            node_take(row, row->children.at[key]->key);
        }
    }
}

// A user's own kind of terrain may be older than the shipped one of the same name. One that gives
// its `form` is taken to be whole, and gains no key from ours.
static void keep_own_kinds(const RuleSet *set, Node *values) {
    static const char *const later_kinds[] = {"wall", "door", "window"};
    for (int i = 0; !set->source && strcmp(set->id, "vietnam") == 0 && i < COUNT_OF(later_kinds);
         i++) {
        Node *kind = node_child(node_child(values, "terrain"), later_kinds[i]);
        const Node *form = node_child(kind, "form");
        if (form && form->source == SOURCE_HOUSE) {
            keep_own_keys(kind);
        }
    }
}

// So may a weapon in a save, where the whole row is marked as the user's.
static void keep_own_cannon(Node *values) {
    Node *cannon = node_child(node_child(values, "weapons"), "cannon");
    if (cannon && cannon->source == SOURCE_HOUSE) {
        keep_own_keys(cannon);
    }
}

static bool bind_rules(Rulebook *book, Node *values, Faults *faults) {
    keep_own_kinds(book->set, values);
    keep_own_cannon(values);
    return rulebook_bind(book, values, faults);
}

bool load_rules(Rulebook *book, const RuleSet *set, const Changes *changes, Faults *faults) {
    int errors = faults->errors;
    rulebook_init(book, set);
    Drafts drafts = {&book->arena, set, shipped_values(book, faults)};
    changes_apply(&drafts, changes, faults);
    return bind_rules(book, drafts.rules, faults) && faults->errors == errors;
}

void load_rules_copy(Rulebook *copy, const Rulebook *book) {
    Faults none = {0};
    Text yaml = {0};
    document_write(book->document, AS_MARKED, &yaml);
    rulebook_init(copy, book->set);
    rulebook_bind(copy,
                  document_parse(&copy->arena, "its rule values", text_string(&yaml), yaml.length,
                                 AS_MARKED, &none),
                  &none);
    text_free(&yaml);
    faults_free(&none);
}

// Each is loaded when first wanted, and kept for good.
const Rulebook *shipped_book(const RuleSet *set) {
    typedef struct Kept {
        Rulebook book;
        struct Kept *next;
    } Kept;
    static Kept *first;
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    Kept **kept = &first;
    while (*kept && (*kept)->book.set != set) {
        kept = &(*kept)->next;
    }
    *kept = *kept ? *kept : memory_zeroed(1, sizeof **kept);
    Rulebook *book = &(*kept)->book;
    if (!book->set) {
        Faults none = {0};
        load_rules(book, set, NULL, &none);
        faults_free(&none);
    }
    pthread_mutex_unlock(&lock);
    return book;
}

// A game while it is being loaded.
typedef struct Loading {
    Game *game;
    Arena *arena;
    Faults *faults;
    int errors_before;
    const char *path; // of the scenario, if it is a file
} Loading;

static Loading begin_loading(const char *name, Faults *faults) {
    Game *game = memory_zeroed(1, sizeof *game);
    rulebook_init(&game->book, NULL);
    game->name = word_tidy(&game->book.arena, name);
    return (Loading){game, &game->book.arena, faults, faults->errors};
}

static Game *end_loading(const Loading *loading) {
    faults_sort(loading->faults);
    if (loading->faults->errors > loading->errors_before) {
        game_free(loading->game);
        return NULL;
    }
    return loading->game;
}

// The game's book takes over the hold on the rule set.
static bool choose_rule_set(const Loading *loading, Node *scenario) {
    loading->game->book.set =
        rule_set_of_scenario(scenario, loading->path, loading->arena, loading->faults);
    return loading->game->book.set != NULL;
}

static void bind_both(const Loading *loading, Node *rules, Node *scenario) {
    bool rules_bound = bind_rules(&loading->game->book, rules, loading->faults);
    Node *sequels = node_take(scenario, SEQUELS_KEY);
    if (game_bind(loading->game, scenario, !rules_bound, loading->faults)) {
        check_branches(loading->game, loading->faults);
    }
    if (sequels) {
        node_append(loading->arena, scenario, SEQUELS_KEY, sequels);
    }
}

static void bind_scenario(const Loading *loading, Node *scenario, const Changes *changes) {
    if (scenario && choose_rule_set(loading, scenario)) {
        Rulebook *book = &loading->game->book;
        Drafts drafts = {loading->arena, book->set, shipped_values(book, loading->faults),
                         scenario};
        changes_apply(&drafts, changes, loading->faults);
        bind_both(loading, drafts.rules, scenario);
    }
}

static Node *parse(const Loading *loading, const char *name, const char *text, Marks marks) {
    return document_parse(loading->arena, name, text, strlen(text), marks, loading->faults);
}

static Node *proving_ground(const Loading *loading, const char *name, const RuleSet *set) {
    Arena *arena = loading->arena;
    Node *scenario =
        set ? parse(loading, "its proving ground", script_proving_ground(set, arena), ALL_HOUSE)
            : NULL;
    if (scenario) {
        node_append(arena, scenario, "rules",
                    node_scalar(arena, word_tidy(arena, path_name(name)), scenario->origin));
        node_append(arena, scenario, SCRIPT_TEXT_KEY,
                    node_scalar(arena, arena_string(arena, set->source), scenario->origin));
    }
    script_release(set);
    return scenario;
}

static Node *read_scenario(Loading *loading, const char *name) {
    if (is_rule_file(name)) {
        return proving_ground(loading, name, rule_set_open(name, (Origin){0}, loading->faults));
    }
    bool is_file = path_kind(name) != PATH_MISSING && path_kind(name) != PATH_FOLDER;
    if (is_file || strpbrk(name, "./")) {
        loading->path = name;
        return document_read(loading->arena, name, loading->faults);
    }
    const ShippedFile *shipped = find_scenario(name, loading->faults);
    return shipped ? parse(loading, shipped->name, shipped->text, ALL_HOUSE) : NULL;
}

// "games/raid.yaml" is called "raid".
static Loading begin_loading_file(const char *path, Faults *faults) {
    Arena scratch = {0};
    const char *file = path_name(path);
    const char *dot = strrchr(file, '.');
    size_t length = dot && dot > file ? (size_t)(dot - file) : strlen(file);
    Loading loading = begin_loading(arena_substring(&scratch, file, length), faults);
    arena_free(&scratch);
    return loading;
}

Game *scenario_read(const char *name, const Changes *changes, Faults *faults) {
    Loading loading = begin_loading_file(name, faults);
    Node *scenario = read_scenario(&loading, name);
    bind_scenario(&loading, scenario, changes);
    return end_loading(&loading);
}

Game *scenario_read_text(const char *name, const char *text, const Changes *changes,
                         Faults *faults) {
    Loading loading = begin_loading_file(name, faults);
    bind_scenario(&loading, parse(&loading, name, text, ALL_HOUSE), changes);
    return end_loading(&loading);
}

Game *scenario_read_document(const char *name, const Node *document, Faults *faults) {
    Loading loading = begin_loading_file(name, faults);
    bind_scenario(&loading, node_copy(loading.arena, document), NULL);
    return end_loading(&loading);
}

static Game *load_documents(const char *name, const char *scenario, const char *rules,
                            const Changes *changes, Faults *faults) {
    Loading loading = begin_loading(name, faults);
    Node *plan = parse(&loading, "its scenario", scenario, ALL_HOUSE);
    Node *values = parse(&loading, "its rule values", rules, AS_MARKED);
    if (plan && values && choose_rule_set(&loading, plan)) {
        // A value that the rule set has gained since the save was made takes its shipped figure.
        node_fill(loading.arena, values, shipped_values(&loading.game->book, faults));
        changes_apply(&(Drafts){loading.arena, loading.game->book.set, values, plan}, changes,
                      faults);
        bind_both(&loading, values, plan);
    }
    return end_loading(&loading);
}

Game *load_stored(const char *name, const char *scenario, const char *rules, Faults *faults) {
    return load_documents(name, scenario, rules, NULL, faults);
}

static bool is_house_rules(const Node *document) {
    if (document->kind != NODE_MAP || node_child(document, "for")) {
        return document->kind == NODE_MAP;
    }
    bool changes_rules = false;
    EACH (child, document->children) {
        bool is_values = words_match((*child)->key, "rules") && (*child)->kind == NODE_MAP;
        changes_rules = changes_rules || is_values || strchr((*child)->key, '.') ||
                        words_match((*child)->key, "house_rules");
    }
    return changes_rules && !node_child(document, "sides") && !node_child(document, "table");
}

static void try_house_rules(const RuleSet *set, const Node *document, const Changes *changes,
                            Faults *faults) {
    Rulebook book;
    rulebook_init(&book, set);
    Drafts drafts = {&book.arena, set, shipped_values(&book, faults),
                     node_new(&book.arena, NODE_MAP, document->origin)};
    changes_apply_document(&drafts, document, faults);
    changes_apply(&drafts, changes, faults);
    bind_rules(&book, drafts.rules, faults);
    // With no scenario at hand, its keys and figures can be checked, but not its names.
    Binder binder = {&book.arena, &book.catalog, faults, .partial = true};
    bind_fields_only(&binder, set->scenario, drafts.scenario,
                     arena_zeroed(&book.arena, 1, set->scenario->size), "");
    rulebook_free(&book);
}

// How many of the paths in a document of changes lead somewhere in these values.
static int count_known_steps(Arena *arena, const Node *values, const Node *changes) {
    int known = 0;
    for (int i = 0; changes->kind == NODE_MAP && i < changes->children.count; i++) {
        const Node *change = changes->children.at[i];
        const Node *at = values;
        for (const char *path = change->key; at && *path; path += *path == '.') {
            const char *step = arena_substring(arena, path, strcspn(path, "."));
            path += strlen(step);
            if (!words_match(step, "rules") && !words_match(step, "house_rules")) {
                at = node_child(at, step);
                known += at != NULL;
            }
        }
        known += at ? count_known_steps(arena, at, change) : 0;
    }
    return known;
}

// A file's rules are kept for good, as the shipped ones are.
static const RuleSet *best_fit(const Node *document, const char *path, Faults *faults) {
    const Node *named = rule_set_named_in(document);
    if (named && is_rule_file(named->text)) {
        const RuleSet *set =
            rule_set_open(path_beside(path, named->text, &faults->arena), named->origin, faults);
        const RuleSet *kept = set ? shipped_book(set)->set : NULL;
        script_release(set);
        return kept;
    }
    if (named) {
        return find_rule_set(named->text, named->origin, faults);
    }
    const RuleSet *best = NULL;
    int most = -1;
    for (const RuleSet *const *set = rule_sets(); *set; set++) {
        Rulebook book;
        rulebook_init(&book, *set);
        int known = count_known_steps(&book.arena, shipped_values(&book, faults), document);
        rulebook_free(&book);
        best = known > most ? *set : best;
        most = max_int(most, known);
    }
    return best;
}

bool scenario_or_rules_read(const char *name, const Changes *changes, Checked *checked,
                            Faults *faults) {
    Loading loading = begin_loading_file(name, faults);
    Node *document = read_scenario(&loading, name);
    if (document && is_house_rules(document)) {
        *checked = (Checked){best_fit(document, name, faults)};
        if (checked->set) {
            try_house_rules(checked->set, document, changes, faults);
        }
        faults_sort(faults);
        game_free(loading.game);
        return faults->errors == loading.errors_before;
    }
    bind_scenario(&loading, document, changes);
    const RuleSet *set = loading.game->book.set;
    *checked = (Checked){set, end_loading(&loading)};
    return checked->game != NULL;
}

Game *scenario_read_again(const Game *game, const Changes *changes, Faults *faults) {
    Text scenario = {0};
    Text rules = {0};
    document_write(game->document, ALL_HOUSE, &scenario);
    document_write(game->book.document, AS_MARKED, &rules);
    Game *copy =
        load_documents(game->name, text_string(&scenario), text_string(&rules), changes, faults);
    text_free(&scenario);
    text_free(&rules);
    return copy;
}
