// What a miniatures rule set tells this layer, through RuleSet.skirmish. docs/skirmish.md is a
// guide.
#pragma once

#include "game/play.h"
#include "table/sight.h"

struct Line;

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

// What a piece could do to an enemy in its next go.
typedef struct Threat {
    int fire; // in percent of a whole go spent in attacking him
    int harm; // the percentage of him that should be lost
} Threat;

enum { MOST_OWN_MEASURES = 16 };

// What helps the searching player to plan and to judge. Each is optional, and reads the map.
typedef struct Tactics {
    // What a piece is worth, against others. Otherwise all are alike.
    int (*cost)(const Game *game, int piece);
    // The line is not blocked.
    Threat (*threat)(const Play *play, int piece, int enemy, const struct Line *line);

    // Whatever matters about a piece in play, and is not in its fields: one number for each name,
    // of about -100 to 100. The names are NULL-ended.
    const char *const *measure_names;
    void (*measure)(const Play *play, int piece, int *percents);

    // Both or neither, where the active piece takes several actions in a go. They give its next
    // action, from what its side knows: on the way to a point; and to fight from where it is,
    // against this enemy or, with NONE, the best. They return false if there is none.
    bool (*go)(const Play *play, Point to, Action *action);
    bool (*fight)(const Play *play, int enemy, Action *action);

    // Whether an offer cannot do what it says, as a charge that will fall short. No plan takes it.
    bool (*is_futile)(const Play *play, const Action *action);

    // Who would win if time ran out now, or NONE; where more than points decides that.
    int (*side_ahead)(const Play *play);

    // How many goes a play-out lasts, and how many more it may take to finish the turn. Matches
    // show what is best. If the first is 0, they are 6 and 18.
    int goes_ahead, goes_to_finish_turn;
} Tactics;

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

    const Tactics *tactics; // optional
} SkirmishRules;

static inline const SkirmishRules *skirmish_rules(const Game *game) {
    return game->book.set->skirmish;
}

static inline const Tactics *tactics_of(const Game *game) {
    static const Tactics none = {0};
    return skirmish_rules(game)->tactics ? skirmish_rules(game)->tactics : &none;
}
