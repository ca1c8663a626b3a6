// What a rule set is. docs/architecture.md tells how the parts fit.
#pragma once

#include "game/action.h"
#include "game/migration.h"
#include "game/procedure.h"
#include "game/sayings.h"
#include "table/terrain.h"

typedef struct Engagement Engagement;
typedef struct Game Game;
typedef struct Offers Offers;
typedef struct Random Random;
typedef struct Report Report;
typedef struct State State;
typedef struct View View;

// What became of a figure in a battle. One who is DOWN is out of action, for a campaign to say how.
typedef enum Lot { LOT_FIT, LOT_WOUNDED, LOT_KILLED, LOT_DOWN, LOT_CAPTURED } Lot;

typedef struct RuleSet {
    const char *id, *title, *credit;
    const char *clock; // what State.turn counts: "cycle", "round"

    // Raise this when the same actions and dice would give another game or other words, so that
    // `verify` can tell an older save from a damaged one.
    int revision;
    // NULL at first. Add one whenever the fields of the state change, those of the core included.
    const Migrations *migrations;

    const Record *values;               // bound from data/rules/ID.yaml
    const Record *scenario;             // its struct begins with a Scenario, flattened
    const Procedure *const *procedures; // NULL-ended
    Verbs verbs;
    const char *const *triggers; // what a scenario's events may wait for; NULL-ended
    const char *const *endings;  // the ways in which a game ends; NULL-ended

    // The paths of the values that `prepare` builds on, or that a state depends on, which an event
    // therefore cannot `set`; NULL-ended, with * for any row. Rules that supply this read the rest
    // by play_values.
    const char *const *fixed_values;

    // For a user's own scenario: the least YAML that can be played, but for `rules` and `table`;
    // and the key of a side's list that a roster fills.
    const char *starter, *roster;
    const struct SkirmishRules *skirmish; // for a miniatures game; NULL for a campaign

    // For rules that are written in Lua; otherwise NULL. `hold` counts the Rulebooks that use them.
    const char *source;
    void (*hold)(const struct RuleSet *set, int change);

    // Loading. Each reports faults through the binder.

    // Optional. Checks what ranges alone cannot, such as the order of a table's rows.
    void (*check_values)(const void *values, const Binder *binder);
    TerrainKinds (*terrain_kinds)(const void *values);
    // Adds the sides, the pieces and the parts of the state. It is called only when every field has
    // bound and the table is built.
    void (*prepare)(Game *game, Binder *binder);

    // Playing. These and the verbs' `apply` are all that change a state.

    // Sets up a blank state, and plays on to the first decision.
    void (*begin)(Play *play);
    // Brings on a piece that a scenario's event names.
    void (*arrive)(Play *play, int piece);

    // Reading. A person is given these from a redacted state.

    void (*prompt)(const Play *play); // with SAY
    // Everything offered is legal as it stands, and there is always something.
    void (*offer)(const Play *play, Offers *offers);
    void (*view)(const Play *play, View *view);
    int (*casualties)(const Play *play, int side);
    const struct Story *story;
    const struct Display *display; // optional

    // Chooses for the side to act, from what that side knows, and SAYs why in a line. It needs a
    // map.
    Action (*script)(const Play *play);
    // Optional, where a side gives each piece its orders in any sequence. Chooses for this piece,
    // if it has orders to be given now.
    bool (*script_piece)(const Play *play, int piece, Action *action);

    // Optional. For a table with no map: the orders that the script would give, the first first.
    // Each is one or more offers that share a label, among which the person at the table picks.
    void (*propose)(const Play *play, Offers *offers);

    // Optional. How the game stands, from -1000 (the second side has all but won) to 1000.
    int (*lead)(const Play *play);
    // Optional. Roughly the microseconds that a scripted action takes among 300 pieces, if that is
    // far from 40. It keeps hints and reviews of a large game quick.
    int action_time;

    // The umpire's overrides. Each is optional.

    // Lets a piece act out of turn. Returns false if it cannot.
    bool (*give_turn)(Play *play, int piece);
    // Makes good whatever follows from fields that the umpire has set.
    void (*adjusted)(Play *play, const State *before, const char *note);
    // Adds what an umpire might now say of a piece. The state may be a redacted one.
    void (*sayings)(const Play *play, int piece, Sayings *sayings);

    // Campaigns. Each is optional.

    // For a rule set that battles are fought under: what became of each of a side's figures, in the
    // scenario's order. Returns how many there are.
    int (*roll_call)(const Play *play, int side, Lot *lots);
    // For a campaign: the battle that it is waiting for. Returns false if there is none.
    bool (*engagement)(const Play *play, Engagement *engagement);
    // Judges a report of that battle and, unless it is impossible, takes it; but goes no further.
    Verdict (*try_report)(Play *play, const Report *report);
    // And the battle that there would be if a fire base were assaulted now, for showing the base.
    bool (*garrison)(const Play *play, Engagement *engagement);
    // For a side that may be led: gives the action that tells the rules whether a person now leads
    // it. Returns false if they know.
    bool (*follow_seats)(const Play *play, bool is_led, Action *action);
    // Where several players share the first side: whether what is asked now is asked of this one;
    // and whether he may give this action, which is changed if it means something else from him.
    bool (*asks_player)(const Play *play, int player);
    Verdict (*as_player)(Play *play, int player, Action *action);
    // Its log reads as a diary of days, with a "ledger" event for each change to a track.
    bool keeps_diary;
    // A piece keeps its order until it is changed, so no piece has to be picked to play on.
    bool orders_stand;

    // Secrets. Both are NULL if there are none.

    // Blanks what a side does not know. It may be given a state already redacted for the other.
    void (*redact)(Play *play, int side);
    // Turns that side's redacted state into a legal full one that it would redact the same.
    void (*guess)(Play *play, int side, Random *random);

    // Says what is wrong with a full state whose fields are each in range, or returns NULL. The
    // rules must be safe to run on any state that passes.
    const char *(*validate)(const Play *play);
} RuleSet;

static inline int state_version(const RuleSet *set) {
    return set->migrations ? set->migrations->count + 1 : 1;
}
