// Lines of sight, and the cover along them. Whether a line is clear, and what blocks it, is the
// same from both ends. Figures never block sight.
//
//     Eye shooter = eye_at(table, here, 0, EYE_KNEELING);
//     Eye target = eye_at(table, there, 2, EYE_PRONE);
//     Sight sight = sight_between(table, shooter, target);
#pragma once

#include "table/terrain.h"

// A figure this near a wall, or the edge of a roof, is right up against it.
enum { HUGGING = INCH };

// A figure looks out through this much of the area that he is in without its covering his target.
// In a building with no windows written, he sees and is seen through any wall this near.
enum { LOOKOUT = 2 * INCH };

// Where a figure sees from, and is seen. It holds until he moves or changes stance.
typedef struct Eye {
    Point at;          // on the table, and a hair short of its east and south edges
    int level;         // 0 on the ground
    int feature, kind; // underfoot, as in a Footing
    int building;      // that he is in or on, or NONE
    bool on_roof;
    Length ground; // the height of the hills under him
    Length floor;  // the height of his feet above the table, with hills and storeys
    Length height; // of his eye above his feet
} Eye;

// `height` is usually EYE_STANDING, EYE_KNEELING or EYE_PRONE; a helicopter's may be anything up to
// 100". A level above the roof is the roof, and out of doors every level is 0.
Eye eye_at(const Table *table, Point at, int level, Length height);

// How many storeys the first stands above the second, to the nearest, with hills; negative if
// below.
int eye_storeys_above(Eye eye, Eye other);

typedef struct Cover {
    int rank;    // 0 for none, and then the feature and the kind are NONE
    int feature; // NONE too if the table's `ground` gave it
    int kind;
    bool roof; // the rank is the kind's roof_rank, and not its cover_rank
} Cover;

typedef struct Sight {
    bool clear;
    int blocker; // the feature in the way; NONE if it is clear, or the table's `ground` is too deep
    Cover cover; // the best that the target has, if it is clear
} Sight;

// What blocks a line:
// - A solid wall, a building or a hill, if the line between the eyes does not pass above it. But
//   whoever stands as high as the top of a hill, or of a wall lower than a standing eye, sees over
//   it; so a man prone behind a low wall is hidden from the level and seen from a roof.
// - For someone indoors, anything but a door or window of that building, and even a window if his
//   eye is below the sill. Floors block too. Nobody sees in at one window and out at another.
// - Areas, once the line has gone further through them than their `see_through`. Depths add up,
//   each as a share of its own limit.
//
// What covers the target:
// - The area or building that he is in, and the roof or hilltop that he is on against those below.
// - A wall or area on the line, unless it is a wall that only the looker is HUGGING, or the first
//   LOOKOUT of the looker's own area. If either stands above its top, it must hide the target's
//   feet.
Sight sight_between(const Table *table, Eye looker, Eye target);

// The edges that have lately stopped lines, the latest first. It starts as zeros.
enum { MOST_SCREENS = 6 };
typedef SHORT_LIST(const struct Segment *, MOST_SCREENS) Screens;

// The same, but it may stop at cover of a rank above `most_cover`, and give that as the blocker. An
// edge that stops it is put among the screens, unless they are NULL.
Sight sight_through(const Table *table, const Eye *looker, const Eye *target, int most_cover,
                    Screens *screens);

// Whether one of the screens would stop sight_through, whatever else is on the line. One wall hides
// many men from many others, and to try it is far quicker than to trace each line.
bool sight_is_screened(const Table *table, const Eye *looker, const Eye *target, int most_cover,
                       Screens *screens);

// The cover that a figure has from where he stands, whoever looks: his area, building or roof.
Cover cover_at(const Table *table, Eye eye);

// A solid wall, building or floor between two places, or NONE: what shelters one from a blast at
// the other. Only their feet count, not their eyes. An open door is no shelter, but a window is.
int wall_between(const Table *table, Eye one, Eye other);
