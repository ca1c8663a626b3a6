// Traps that a side lays before the game. Each is a piece that the enemy does not know of until he
// finds it or sets it off. A rule set says what its kinds are, and what each does.
#pragma once

#include "game/view.h"
#include "skirmish/deployment.h"
#include "skirmish/orders.h"
#include "skirmish/pieces.h"

// A rule set's list of kinds defines this space.
#define SPACE_TRAP_KIND "kind of trap"

enum { MOST_TRAPS = 100 }; // for each side

typedef struct TrapPlan {
    const char *name;
    int kind;
    Start start;
} TrapPlan;
typedef LIST(TrapPlan) TrapPlans;
extern const Record trap_plan_record;

// The key of a side's TrapPlans.
#define TRAPS_FIELD(Type, member, words)                                                 \
    LIST_FIELD(Type, member, MOST_TRAPS, AS_RECORD(&trap_plan_record), .optional = true, \
               .help = (words))

// For RuleSet.prepare, after the rule set's own pieces. The layer answers for these pieces' fate
// and hiding, and so does not ask SkirmishRules about them.
void traps_prepare(Game *game, const TrapPlans plans[SIDES], const Binder *binder);

// For RuleSet.begin, redact and guess. The mover is that of the men who must be able to reach them.
void traps_lay(Play *play);
void traps_redact(Play *play, int side);
void traps_guess(Play *play, int side, const Mover *mover, Random *random);

// For RuleSet.view: a counter for each that the viewer knows of.
void view_traps(View *view, const Play *play);

static inline int trap_kind(const Game *game, int trap) {
    return game->skirmish->trap_plans[trap - game->skirmish->traps.first].kind;
}

// Those that lie in wait for this side. One that is found is stepped round.
void list_hidden_traps(const Play *play, int against, PieceList *traps);

typedef struct Sprung {
    int trap; // NONE if there was none in the way
    int by;
} Sprung;

// Just after some pieces have moved straight: the first of the traps that one came within reach of.
// If there are no traps, nobody is asked.
Sprung ask_trap_passed(Play *play, Pieces movers, Hazards traps);

// For a move that follows a route, which the rule set has cut short with map_stop_at_hazard: the
// trap that stopped the piece, or NONE. `measured` is used only if there is a map.
int ask_trap_met(Play *play, int mover, Hazards traps, int measured);

// These tell nobody, since each rule set has its own words for them.
void trap_reveal(Play *play, int trap);
void trap_spend(Play *play, int trap); // it has gone off, or been made safe; its place is kept
