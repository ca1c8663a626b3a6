// Reading distances and ground from the map. This is for questions as they measure, and for views,
// offers and scripted players. The rules themselves only ask: see questions.h.
#pragma once

#include "game/action.h"
#include "skirmish/lists.h"
#include "table/route.h"

// Directions

// Clockwise from north, 45 degrees apart; and then toward the side's own edge.
enum { HEADING_NORTH, COMPASS_POINTS = 8, HEADING_HOME = COMPASS_POINTS };
extern const char *const compass_words[]; // without "home"
extern const char *const heading_words[];

static inline Bearing heading_bearing(int heading) {
    return heading * 45;
}

static inline int nearest_heading(Bearing bearing) {
    return (bearing * 2 + 45) / 90 % COMPASS_POINTS;
}

// Straight away from the side's own edge.
static inline Bearing side_forward(const Game *game, int side) {
    return (game->sides[side].edge * 90 + 180) % 360;
}

static inline Point home_point(const Game *game, int side, Point from) {
    return table_nearest_on_edge(&game->table, (Edge)game->sides[side].edge, from);
}

// Distances

static inline Point point_of(const Play *play, int piece) {
    return place_of(play, piece)->at;
}

static inline const Feature *feature_of(const Game *game, int feature) {
    return &game->table.features.at[feature];
}

// Storeys count toward the distance.
static inline int64_t places_gap_squared(const Place *one, const Place *other) {
    int64_t rise = (int64_t)(one->storey - other->storey) * STOREY_HEIGHT;
    return distance_squared(one->at, other->at) + rise * rise;
}

static inline int64_t gap_squared(const Play *play, int piece, int other) {
    return places_gap_squared(place_of(play, piece), place_of(play, other));
}

// Seen from above.
static inline Length range_between(const Play *play, int piece, int other) {
    return distance_between(point_of(play, piece), point_of(play, other));
}

static inline bool are_within(const Play *play, int piece, int other, Length reach) {
    return gap_squared(play, piece, other) <= (int64_t)reach * reach;
}

static inline bool is_near_feature(const Game *game, Point at, int index, Length reach) {
    const Feature *feature = feature_of(game, index);
    return box_holds(box_grown(feature->box, reach), at) && feature_distance(feature, at) <= reach;
}

// To the box round it, which is much quicker than feature_distance.
static inline Length rough_distance(const Feature *feature, Point from) {
    Box box = feature->box;
    return distance_between(from, (Point){clamp_int(from.x, box.low.x, box.high.x),
                                          clamp_int(from.y, box.low.y, box.high.y)});
}

// The nearest pair, seen from above. If either list is empty, it is NO_LIMIT between NONE and NONE.
typedef struct Gap {
    Length length;
    int own, other;
} Gap;
Gap map_gap(const Play *play, Pieces own, Pieces others);

// The first of those that are nearest to a piece, or NONE.
int map_nearest(const Play *play, int piece, Pieces among);

// Of those in play whom the side knows of; NONE if there is none.
int map_nearest_enemy(const Play *play, int side, Point to);

void map_sort_nearest_first(const Play *play, int *pieces, int count, Point from);

Point map_centre(const Play *play, Pieces pieces);
Box map_box_round(const Play *play, Pieces pieces); // of at least one

// Locations

// Somewhere that a command names. One member is given, and the others are NONE.
typedef struct Location {
    int piece, feature, heading;
    Point point;
} Location;

static inline Location location_of(const Action *action) {
    return (Location){action->target, action->feature, action->option, action->to};
}

static inline Location location_at(int piece) {
    return (Location){piece, NONE, NONE, {NONE, NONE}};
}

static inline int locations_given(Location location) {
    return (location.piece != NONE) + (location.feature != NONE) + (location.heading != NONE) +
           (location.point.x != NONE);
}

// Refuses more than one place, or a point that is off the table.
Verdict location_check(const Play *play, Location location);

// As a piece would make for it: just inside a feature, or the table's edge on a heading. With no
// piece to see it `from`, a feature is its middle.
Point location_point(const Play *play, int from, Location location);

const char *location_phrase(const Play *play, Location location);

// Ground

// What a piece stands in. It is in cover in an area that gives some, or against a wall that does.
typedef struct Position {
    int in, ground; // the feature, and the kind of terrain underfoot; or NONE
    bool cover;
} Position;
extern const Record position_record;

Position map_position(const Game *game, Point at);

// The feature that a point is in, or failing that the cover that it is beside; or NONE.
int map_landmark(const Game *game, Point at);

// A step inside an outline, coming to a point on its `edge` from outside.
Point feature_just_inside(const Feature *feature, Point from, Point edge, Length step);
