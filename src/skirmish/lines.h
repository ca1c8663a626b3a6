// Lines of sight between pieces: read from the map, or asked about.
#pragma once

#include "skirmish/map.h"
#include "skirmish/rules.h"

// What a looker has of a target.
typedef struct Line {
    bool blocked;
    int cover;   // the best on the line, as the rule set ranks it; 0 for none
    int storeys; // that the looker is above the target
    int feature; // that blocks the line or gives the cover; only a map tells this
} Line;

// Defines a Line's form, for SkirmishRules.line, from a word for each rank of cover.
#define LINE_RECORD(cover_words)                                                                \
    RECORD(Line, ((const Field[]){                                                              \
                     FIELD(Line, cover, AS_WORD(cover_words), .fallback = "none",               \
                           .help = "the best cover on the line"),                               \
                     FIELD(Line, storeys, AS_INT(-MOST_STOREYS, MOST_STOREYS), .fallback = "0", \
                           .help = "above the target; negative for below"),                     \
                     FIELD(Line, blocked, AS_BOOL, .help = "there is no line of sight"),        \
                     FIELD(Line, feature, AS_NAME(SPACE_TERRAIN), .optional = true,             \
                           .unasked = true, .help = "what covers him, or blocks the line"),     \
                 }))

// Reading the map. All of this is kept in the memo.

static inline Viewpoint standing_at(Point at) {
    return (Viewpoint){at, 0, EYE_STANDING};
}

Viewpoint viewpoint_of(const Play *play, int piece);
Eye map_eye(const Play *play, Viewpoint viewpoint);
Line map_line(const Play *play, Viewpoint looker, Viewpoint target);
// The same, but it does not say what blocks a line.
Line map_quick_line(const Play *play, Viewpoint looker, Viewpoint target);
Line map_line_between(const Play *play, int looker, int target); // as ask_line finds it
bool map_sees(const Play *play, int looker, int target);

// The cover that someone there has, whoever looks.
Cover map_cover(const Play *play, Viewpoint viewpoint);
bool map_is_covered_all_round(const Play *play, Viewpoint viewpoint); // as a roof does not

// Whether the target is seen with no cover at all. The looker's own trees may spoil his aim, but
// they do not hide a man in the open. It is quicker than a line. Neither may be in the air.
bool map_is_exposed(const Play *play, Viewpoint looker, Viewpoint target);

// Deep in thick ground, nobody on the same level is seen from further off than this; elsewhere it
// is NO_LIMIT. It saves tracing lines.
Length map_sight_limit(const Play *play, Point at);

// Questions

Line ask_line(Play *play, int looker, int target);

// For something that fires from its side's edge of the table, so many storeys up.
Line ask_line_from_edge(Play *play, int looker, int storeys, int target);

typedef enum Arc { DEAD_AHEAD, IN_FRONT, OUT_OF_ARC } Arc;

typedef struct LineOfFire {
    bool clear;
    int inches; // rounded up
    Arc arc;
    bool flank; // the firer is outside the target's own front
} LineOfFire;

// Each arc is its whole breadth in degrees, or NONE for all round.
typedef struct Aim {
    int firer;
    Location target;
    int ahead, front, target_front;
    bool as_it_moved; // the best moment of the target's last move counts
} Aim;

LineOfFire map_line_of_fire(const Play *play, const Aim *aim);
LineOfFire ask_line_of_fire(Play *play, const Aim *aim);
