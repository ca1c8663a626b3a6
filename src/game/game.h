// All that never changes while a scenario is played. One Game serves any number of threads.
#pragma once

#include "game/rulebook.h"
#include "game/scenario.h"

struct Layout;
struct Mapping;
struct Report;
struct SmallGame;

// What a scenario's events and a side's view need from the layer above. Only a skirmish has these.
// `troops` is a name in SPACE_TROOPS.
typedef struct SkirmishHooks {
    void (*finish)(Game *game, const Binder *binder); // once `prepare` is done and all names bound
    void (*check)(const Game *game, const Binder *binder); // once the game could be played
    void (*remove)(Play *play, int troops);
    void (*reveal)(Play *play, int troops);
    bool (*are_lost)(const Play *play, int troops);
    bool (*has_left)(const Play *play, int piece);
    void (*redact)(Play *play, int side);
} SkirmishHooks;

// The rule values after some of a scenario's events have `set` them.
typedef struct Edition {
    Rulebook *book;
    int *next; // for each EventEffect.change, the edition that it leads to
} Edition;

typedef struct Side {
    const char *name, *briefing;
    int edge;
    bool played; // a rule set clears this for an enemy that only dice control
    const SidePlan *plan;
    bool may_be_led; // though it is not `played`, a person may make the choices that the dice would
    bool has_secret_aims; // so its players' reasons are its own
} Side;

// Anything that has a name, a place and a stream of dice: a figure, a squad, a vehicle.
typedef struct Piece {
    const char *name;
    const char *badge; // a character or two for the map; a command may use it. NULL to be given one
    const char *player; // who among a side's players moves it, or NULL
    int side;           // or NONE
    int unit;           // the scenario's entry that it came from, or NONE
    bool unnamed;       // no command names it, so its name need not be unique
} Piece;

// A flat array of records within the state.
typedef struct Part {
    const char *name;
    const Record *record;
    int count;
    size_t offset;
    int first_piece; // whose record is the first, where there is one for each; or NONE, or OF_SIDES
} Part;
enum { OF_SIDES = -1 };

// One number within the state, under the name that a save gives it.
typedef struct Slot {
    const char *path;
    const Field *field;
    size_t offset;
    int list, index; // within a list: the slot of its count, and this item's index. Otherwise NONE
} Slot;

typedef struct Game {
    Rulebook book; // its arena and catalog serve the whole game
    const char *name;
    const Node *document; // what the scenario was bound from
    const Scenario *scenario;
    LIST(Bound) scenario_places;

    Table table;
    Side sides[SIDES];
    LIST(Piece) pieces;
    bool keeps_secrets;               // whether a side can ever be hiding anything; `prepare` says
    const void *prepared;             // whatever the rule set worked out at load
    struct SkirmishSetting *skirmish; // and the skirmish layer; NULL in a campaign
    const SkirmishHooks *hooks;
    LIST(Edition) editions; // none if no event sets a value; otherwise the first is `book`

    // For a campaign. Rule sets know nothing of each other, so whoever loads it supplies `fight`.
    LIST(const struct Mapping) mappings;
    LIST(const struct SmallGame) small_games;
    const struct Layout *layouts;
    void (*fight)(const Engagement *engagement, struct Report *report);

    // The bytes of Play.memo, and how many answers it holds.
    size_t memo_size;
    int memo_slots;

    LIST(Part) parts;
    size_t state_size, streams_offset, places_offset;
    size_t events_offset, edition_offset;
    size_t tallies_offset, arrivals_offset; // each is 0 if no event needs it
    LIST(Slot) slots;
    const State *blank;
} Game;

// Binds a scenario to a game whose book is bound, and has the rule set prepare it. With
// `faults_only`, it just reports what it can, since the book itself was faulty.
bool game_bind(Game *game, const Node *document, bool faults_only, Faults *faults);

// Frees a game from memory_zeroed.
void game_free(Game *game);

// For RuleSet.prepare.

int game_add_piece(Game *game, Piece piece);

// Whether a unit of the scenario, or a piece already added, has this name.
bool game_name_is_taken(const Game *game, const char *name);

// Returns the offset to give state_part.
size_t game_add_part(Game *game, const char *name, const Record *record, int count);

// The same, for a part with a record for each of some pieces, or for each side.
size_t game_add_part_of(Game *game, const char *name, const Record *record, int count,
                        int first_piece);

// Whether an event brings this unit on, so that it does not start on the table.
bool game_unit_arrives_later(const Game *game, int unit);

// Whether its pieces stand on a table, where distance and sight can be measured.
static inline bool game_is_to_scale(const Game *game) {
    return game->skirmish != NULL;
}

// A game that holds whole battles is too long to be played out for a search.
static inline bool game_can_be_searched(const Game *game) {
    return game->mappings.count == 0;
}

// Whether two people at one screen must take turns to look.
static inline bool game_needs_curtain(const Game *game) {
    return game->keeps_secrets || game->sides[0].briefing || game->sides[1].briefing;
}

static inline bool game_has_seat_for(const Game *game, int side) {
    return game->sides[side].played || game->sides[side].may_be_led;
}

// Whether either side is civilians. Scripts then make no attack, and the civilians stand where they
// are.
static inline bool game_has_civilians(const Game *game) {
    return game->sides[0].plan->civilians || game->sides[1].plan->civilians;
}

static inline const char *piece_name(const Game *game, int piece) {
    return game->pieces.at[piece].name;
}

static inline int piece_side(const Game *game, int piece) {
    return game->pieces.at[piece].side;
}

static inline const char *feature_name(const Game *game, int feature) {
    return game->table.features.at[feature].name;
}
