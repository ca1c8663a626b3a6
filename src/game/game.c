#include "game/game.h"

#include "game/badges.h"
#include "game/editions.h"
#include "game/scenario_events.h"
#include "game/state.h"

#include <stdlib.h>
#include <string.h>

int game_add_piece(Game *game, Piece piece) {
    LIST_ADD(&game->book.arena, game->pieces, piece);
    return game->pieces.count - 1;
}

bool game_name_is_taken(const Game *game, const char *name) {
    bool taken = catalog_find(&game->book.catalog, SPACE_UNIT, name) != NONE;
    for (int i = 0; i < game->pieces.count && !taken; i++) {
        taken = !game->pieces.at[i].unnamed && words_match(game->pieces.at[i].name, name);
    }
    return taken;
}

size_t game_add_part(Game *game, const char *name, const Record *record, int count) {
    return game_add_part_of(game, name, record, count, NONE);
}

size_t game_add_part_of(Game *game, const char *name, const Record *record, int count,
                        int first_piece) {
    Part part = {name, arena_copy(&game->book.arena, record, sizeof *record), count,
                 game->state_size, first_piece};
    size_t size = record->size * (size_t)count;
    game->state_size += (size + sizeof(int) - 1) / sizeof(int) * sizeof(int);
    LIST_ADD(&game->book.arena, game->parts, part);
    return part.offset;
}

bool game_unit_arrives_later(const Game *game, int unit) {
    EACH (event, game->scenario->events) {
        EACH_EFFECT (effect, event) {
            EACH (arriving, effect->arrive) {
                if (*arriving == unit) {
                    return true;
                }
            }
        }
    }
    return false;
}

// Terrain may hang over the edge, and the table checks that itself. So may the backdrop.
static void check_points_are_on_table(const Scenario *scenario, const Binder *binder) {
    Table bare = {.width = scenario->ground.table.width, .depth = scenario->ground.table.depth};
    EACH (bound, binder->bound) {
        bool is_terrain = strncmp(bound->path, "terrain.", strlen("terrain.")) == 0 ||
                          bound->item == &scenario->backdrop.at;
        if (bound->field->kind != FIELD_POINT || is_terrain || bare.width <= 0 || bare.depth <= 0 ||
            field_is_absent(bound->field, bound->item)) {
            continue;
        }
        Point point = *(const Point *)bound->item;
        if (!table_holds(&bare, point)) {
            fault_at(binder->faults, bound->origin, "%s: %s is off the table, which is %s by %s",
                     bound->path, spell_point(point).text, spell_length(bare.width).text,
                     spell_length(bare.depth).text);
        }
    }
}

static void add_sides(Game *game, const Binder *binder) {
    static const char *const reserved[] = {"all", "umpire", "none", NULL};
    size_t offset = 0;
    const Field *sides = record_find(game->book.set->scenario, "sides", &offset);
    for (int side = 0; side < SIDES; side++) {
        const SidePlan *plan = field_item(sides, (const char *)game->scenario + offset, side);
        game->sides[side] = (Side){plan->name, plan->briefing, plan->edge, true, plan};
        if (word_find(reserved, plan->name) != NONE) {
            bind_fault(binder, &plan->name, "a side cannot be called '%s'", plan->name);
        }
    }
}

static void add_words(Catalog *catalog, const char *space, const char *const *words) {
    for (int i = 0; words && words[i]; i++) {
        catalog_add(catalog, space, words[i], NULL);
    }
}

// It must be in the file, so that a save stands alone and a page fetches nothing.
static void check_backdrop(const Backdrop *backdrop, const Binder *binder) {
    static const char START[] = "data:image/";
    if (backdrop->picture && strncmp(backdrop->picture, START, strlen(START)) != 0) {
        bind_fault(binder, &backdrop->picture,
                   "a picture must be a data: address, such as the editor or `import` writes");
    }
}

// Pieces exist only once the rule set has prepared them. One that has its unit's name is known by
// that.
static void bind_troops(Game *game, Binder *binder) {
    Catalog *catalog = &game->book.catalog;
    int units = catalog_count(catalog, SPACE_UNIT);
    for (int i = 0; i < units && binder->name_uses.count > 0; i++) {
        catalog_add(catalog, SPACE_TROOPS, catalog_name(catalog, SPACE_UNIT, i), NULL);
    }
    for (int i = 0; i < game->pieces.count && binder->name_uses.count > 0; i++) {
        const Piece *piece = &game->pieces.at[i];
        bool has_own = !piece->unnamed && catalog_find(catalog, SPACE_UNIT, piece->name) == NONE;
        catalog_add(catalog, SPACE_TROOPS, has_own ? piece->name : NULL, NULL);
    }
    binder->late_space = NULL;
    bind_names(binder, NULL);
}

static bool tells_one_side(const Game *game) {
    EACH (event, game->scenario->events) {
        EACH_EFFECT (effect, event) {
            if (effect->tell != NONE && game->sides[other_side(effect->tell)].played) {
                return true;
            }
        }
    }
    return false;
}

// Each stage counts on the one before.
static bool prepare(Game *game, Binder *binder) {
    const Faults *faults = binder->faults;
    int errors = faults->errors;
    game->state_size = sizeof(State);
    check_backdrop(&game->scenario->backdrop, binder);
    add_sides(game, binder);
    game->book.set->prepare(game, binder);
    if (faults->errors == errors) {
        bind_troops(game, binder);
    }
    bool names_are_bound = faults->errors == errors;
    check_events(game, binder, names_are_bound);
    make_editions(game, binder);
    if (names_are_bound && game->hooks) {
        game->hooks->finish(game, binder);
    }
    if (faults->errors > errors) {
        return false;
    }
    game->keeps_secrets |= tells_one_side(game);
    name_pieces(game);
    state_lay_out(game);
    if (game->hooks) {
        game->hooks->check(game, binder);
    }
    return faults->errors == errors;
}

bool game_bind(Game *game, const Node *document, bool faults_only, Faults *faults) {
    Rulebook *book = &game->book;
    const RuleSet *set = book->set;
    Binder binder = {&book->arena, &book->catalog, faults, .keep_places = true,
                     .late_space = SPACE_TROOPS};
    int errors = faults->errors;
    add_words(&book->catalog, SPACE_TRIGGER, set->triggers);
    add_words(&book->catalog, SPACE_TRIGGER, set->skirmish ? common_triggers : NULL);
    add_words(&book->catalog, SPACE_ENDING, set->endings);
    EACH (verb, set->verbs) {
        catalog_add(&book->catalog, SPACE_VERB, verb->name, NULL);
    }

    Scenario *scenario = arena_zeroed(&book->arena, 1, set->scenario->size);
    game->document = document;
    game->scenario = scenario;
    bind_fields_only(&binder, set->scenario, document, scenario, "");
    bind_names(&binder, SPACE_TERRAIN);
    bool table_built =
        table_build(&game->table, &scenario->ground, set->terrain_kinds(book->values), &binder);
    bind_names(&binder, NULL);
    check_points_are_on_table(scenario, &binder);
    if (faults_only || !table_built || faults->errors > errors || !prepare(game, &binder)) {
        return false;
    }
    game->scenario_places.at = binder.bound.at;
    game->scenario_places.count = binder.bound.count;
    return true;
}

void game_free(Game *game) {
    if (game) {
        free_editions(game);
        rulebook_free(&game->book);
        free(game);
    }
}
