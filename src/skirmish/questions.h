// Questions about who is where, and the means to put a rule set's own. Lines of sight are in
// lines.h. Whatever a person answers, only pieces that were asked about come back.
#pragma once

#include "skirmish/lines.h"

// A rule set's own questions

bool ask_yes(Play *play, const char *name, bool measured, const char *words);
void ask_which(Play *play, const char *name, PieceList *pieces, const char *words);

// Yes or no. `measured` is worked out only if there is a map.
#define ASK_YES(play, name, measured, ...) \
    ask_yes(play, name, play_has_map(play) && (measured), WORDING(play, __VA_ARGS__))

// Leaves in a list those of which something is true. With a map, the caller has left only those
// already.
#define ASK_WHICH(play, name, pieces, ...) ask_which(play, name, pieces, WORDING(play, __VA_ARGS__))

// Who is near. If the list is empty, nobody is asked.

// Further than any table is long.
enum { ANY_RANGE = 1000 * INCH };

typedef struct Near {
    int to; // the piece that is measured to, and that must be seen
    Length reach;
    bool in_sight;
    bool as_listed;         // keep the list's order, and do not put the nearest first
    const Location *around; // measure to this instead
    bool whole_feature;     // and if it is a feature, to any part of it
    const char *called;     // such as "the active friends", in place of all their names
} Near;

void ask_who_is_near(Play *play, Near near, PieceList *pieces);
bool ask_is_anyone_near(Play *play, Near near, PieceList *pieces);
int ask_nearest(Play *play, Near near, PieceList *pieces); // or NONE

// Whether any of `these` is within reach of any of `those`.
bool ask_within(Play *play, Pieces these, Pieces those, Length reach);

// Those who are up to `depth` behind the target, and within `spread` of the line of fire.
void ask_who_is_behind(Play *play, int firer, int target, Length depth, Length spread,
                       PieceList *pieces);

// The feature that a piece is in or beside, or was before its last move; or NONE.
int ask_landmark(Play *play, int piece, bool before_moving);

// Blasts

// Where something that was aimed at a piece comes down.
typedef struct Fall {
    int marker; // the piece that is put there, to show it
    int aim;
    int from; // the piece that threw it; or NONE if it came from behind the edge of `side`
    int side;
    int degrees;  // clockwise from straight on
    Length drift; // 0 if it is on target
} Fall;

typedef struct Caught {
    PieceList kill, damage; // within each radius
    PieceList walled;       // those of both with a wall in between
} Caught;

void ask_who_is_in_burst(Play *play, Fall fall, Length kill, Length damage, Pieces among,
                         Caught *caught);

// The area is a rectangle, whose length lies along the line of fire.
void ask_who_is_in_barrage(Play *play, Fall fall, Length width, Length length, PieceList *pieces);
