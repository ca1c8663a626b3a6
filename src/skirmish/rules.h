// What a miniatures rule set tells this layer, through RuleSet.skirmish. docs/skirmish.md is a
// guide.
#pragma once

#include "game/play.h"
#include "table/sight.h"

typedef enum Fate {
    FATE_WAITING, // not on the table, but it may come: a reinforcement, or a passenger
    FATE_IN_PLAY,
    FATE_DOWN, // a casualty that still lies on the table
    FATE_GONE,
} Fate;

// Where and how a piece stands, or might.
typedef struct Viewpoint {
    Point at;
    int storey;
    Length height; // of its eye above its feet, such as EYE_KNEELING
} Viewpoint;

// A piece in the air sees everything, and everything sees it.
enum { EYE_ALOFT = 100 * INCH };

// A rule set keeps these facts in its own records, under its rule book's words. Each function may
// be asked about any piece.
typedef struct SkirmishRules {
    Fate (*fate)(const Play *play, int piece);
    // Optional. Whether the other side does not know where it is.
    bool (*is_hidden)(const Play *play, int piece);
    // Optional. The piece whose name stands for the whole of its unit, which may be itself.
    int (*unit_piece)(const Game *game, int piece);

    // Objectives, tasks and events.

    // Takes a piece out of the game unharmed, whether it is in play or yet to come. Rules without
    // this have no `remove` and no `leave`.
    void (*take_off)(Play *play, int piece);
    // For rules that have `is_hidden`: shows a hidden piece to the enemy, and tells of it.
    void (*reveal)(Play *play, int piece);
    // Optional. Whether it is a casualty, which both sides must know. Otherwise any is that is down
    // or gone, unless it has left.
    bool (*is_lost)(const Play *play, int piece);
    // Optional. How many men a piece in play stands for; otherwise one.
    int (*men)(const Play *play, int piece);
    // Optional, for rules that keep track of who is in a place. NONE to have it measured.
    int (*is_at)(const Play *play, int piece, int site);

    // Lines of sight.

    // Optional. Otherwise it is EYE_STANDING.
    Length (*eye_height)(const Play *play, int piece);
    // Optional. The rank that some cover gives to a target, if it is not the terrain's own.
    int (*cover)(const Game *game, Cover cover, Viewpoint target);
    // Optional. For ask_line: the rank of cover that other pieces give a target, against a looker
    // at a point who is no higher than he is.
    int (*cover_behind_pieces)(const Play *play, Point from, int target);
    // For rules that call ask_line: made by LINE_RECORD.
    const Record *line;
} SkirmishRules;

static inline const SkirmishRules *skirmish_rules(const Game *game) {
    return game->book.set->skirmish;
}
