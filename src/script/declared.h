// What a Lua file has declared, and the rule set that is made of it.
#pragma once

#include "game/display.h"
#include "game/miniature.h"
#include "script/script.h"
#include "script/source.h"
#include "skirmish/deployment.h"
#include "skirmish/setting.h"

#include <stdatomic.h>

#define SPACE_TYPE "type"

enum { MOST_TRAITS = 32, MOST_RESULTS = 8, MOST_ACTIONS = 40, MOST_PROCEDURES = 60 };
enum { MOST_PHASES = 30, MOST_TYPES = 200, MOST_PRIZES = 20, MOST_INTERPRETERS = 128 };

// The tables that were given to game.values and the rest, as documents. Each may be NULL.
typedef struct Declarations {
    Node *rules, *values, *terrain, *types, *piece, *side, *sequence;
    Node *procedures, *actions; // by name
    const Record *values_record;
} Declarations;

// A function of the file, by its number; or NONE.
typedef int Function;

// How a view shows a field, after the Signs.
enum { SHOWS_MEN = SIGNS, SHOWS_WOUNDS, SHOWS_RANGE, SHOWS_SHIELD };

enum { LASTS_AS_WOUND, LASTS_ALWAYS };

// What a field means, beyond its name and range.
typedef struct Meaning {
    Decimal worth;    // in points, for each one of it; or NONE
    int shows;        // or NONE
    const char *odds; // for a procedure's result: "to hit"
    int lasts;        // into the next game of a story; or NONE
} Meaning;

// The fields of a piece, a side, an input or a result. Their values are an array of ints.
typedef struct Traits {
    Record record;
    const Meaning *meanings;
    int defaults[MOST_TRAITS];
} Traits;

typedef struct Script Script;

typedef struct ScriptProcedure {
    Procedure procedure;
    const Script *script;
    const char *name; // without the rule set's
    Traits input, result;
    Function throw;
} ScriptProcedure;

typedef enum Target { TARGET_NONE, TARGET_ENEMY, TARGET_FRIEND, TARGET_PRIZE, TARGET_PLACE } Target;

typedef struct ScriptAction {
    const char *name, *says;
    VerbKind kind;
    Target target;
    int cost;
    Strings options; // NULL-ended too
    Function check, apply;
    int line;
} ScriptAction;

typedef enum Order { ORDER_SIDES, ORDER_ALTERNATE, ORDER_BAG } Order;

// Either it has `run`, or the pieces act in it.
typedef struct Phase {
    const char *name;
    Function run;
    Order order;
    int actions;
    bool together;
    uint64_t allowed; // a bit for each action
    Function who, before, after;
} Phase;

struct Script {
    RuleSet set; // its verbs are the actions, and then those that are built in
    Arena arena;
    SourceText source;
    atomic_int holders;
    _Atomic(struct Interpreter *) idle[MOST_INTERPRETERS];

    const Node *values;
    bool has_facing, has_hiding, has_prizes, weighs_traits;
    Traits piece, side;
    int men;             // the field of a piece that counts its men, or NONE
    Record state_record; // of a piece
    LIST(ScriptProcedure) procedures;
    LIST(ScriptAction) actions;
    LIST(Phase) phases;
    bool each_side; // goes through all the phases in turn
    Display display;
};

static inline const Script *script_of(const RuleSet *set) {
    return (const Script *)set;
}

// Values

typedef struct Ground {
    TerrainKind kind;
    int going; // percent
    Length toll;
    bool impassable;
} Ground;

// What a type of piece gives, and a scenario may change for one unit. It is all ints.
typedef struct Profile {
    int cost;
    int miniature, armament, headgear;
    int traits[MOST_TRAITS];
} Profile;

typedef struct PieceType {
    const char *name;
    Profile profile;
} PieceType;

typedef struct Values {
    int turns;
    LIST(PieceType) types;
    LIST(Ground) terrain;
    char own[]; // as Declarations.values_record has it
} Values;

// A scenario

typedef struct UnitPlan {
    const char *name, *player;
    int type, count;
    Start start;
    int facing;
    bool hidden;
    Profile profile; // NONE where the type's stands
} UnitPlan;

typedef struct ForcePlan {
    SidePlan side;
    LIST(UnitPlan) pieces;
    int traits[MOST_TRAITS];
} ForcePlan;

typedef struct PrizePlan {
    const char *name;
    Point at;
    int points;
} PrizePlan;

typedef struct BattlePlan {
    SkirmishScenario common;
    ForcePlan sides[SIDES];
    LIST(PrizePlan) prizes;
    const char *rules_text;
} BattlePlan;

// fields.c: field tables from declarations. Each reports faults through the binder.

typedef struct Declaring {
    const SourceText *source;
    Binder binder;
} Declaring;

// A table's keys with their values, and its plain items. It may be NULL.
Node *keyed_part(const Node *table, Arena *arena);
Node *listed_part(const Node *table, Arena *arena);

const Record *declare_values(Declaring *declaring, Node *values);
// `taken` is NULL, or names that end with NULL.
Traits declare_traits(Declaring *declaring, const Node *table, int most, const char *const *taken);

// A record of some fixed fields, and then of some more, which lie from `offset` on.
Record record_joined(Record fixed, Record more, size_t offset, Arena *arena);

// values.c
void script_describe_values(Script *script, const Declarations *declared, Declaring *declaring);
const Record *profile_record(Script *script, bool is_optional);
TerrainKinds script_terrain_kinds(const void *values);

// declared.c
void script_declare_procedures(Script *script, const Node *procedures, Declaring *declaring);
void script_declare_actions(Script *script, Node *actions, Declaring *declaring);
void script_declare_sequence(Script *script, const Node *sequence, Declaring *declaring);

// scenario.c
void script_describe_scenario(Script *script);
void script_prepare(Game *game, Binder *binder);
