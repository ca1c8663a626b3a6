// Measuring on the map, for the table's answers, the offers and the scripted player. Costly answers
// are kept in Play.memo.
#pragma once

#include "rules/sangin/skirmish.h"
#include "table/cover.h"

// Where and how a man stands, or might.
typedef struct Stand {
    Point at;
    int storey;
    Posture stance;
} Stand;

static inline Point at_of(const Skirmish *sk, int piece) {
    return place_of(sk->play, piece)->at;
}

static inline Stand stand_of(const Skirmish *sk, int figure) {
    const Place *place = place_of(sk->play, figure);
    return (Stand){place->at, place->storey, sk->figures[figure].stance};
}

static inline const Feature *feature_of(const Skirmish *sk, int feature) {
    return &sk->game->table.features.at[feature];
}

// Storeys count toward the distance.
static inline int64_t gap_squared(const Skirmish *sk, int piece, int other) {
    const Place *one = place_of(sk->play, piece);
    const Place *two = place_of(sk->play, other);
    int64_t rise = (int64_t)(one->storey - two->storey) * STOREY_HEIGHT;
    return distance_squared(one->at, two->at) + rise * rise;
}

static inline bool are_within(const Skirmish *sk, int piece, int other, Length reach) {
    return gap_squared(sk, piece, other) <= (int64_t)reach * reach;
}

static inline bool is_at_feature(const Skirmish *sk, Point at, int feature) {
    Length reach = sk->rules->reach.feature;
    const Feature *site = feature_of(sk, feature);
    return box_holds(box_grown(site->box, reach), at) && feature_distance(site, at) <= reach;
}

static inline Point home_point(const Skirmish *sk, int side, Point from) {
    return table_nearest_on_edge(&sk->game->table, (Edge)sk->game->sides[side].edge, from);
}

// What a looker has of a target.
typedef struct Line {
    bool blocked;
    Shelter cover;
    int storeys;
    int feature; // that blocks the line or gives the cover; only a map tells this
} Line;

Eye sangin_eye(const Skirmish *sk, Stand stand);
Line sangin_line_from_eye(const Skirmish *sk, Eye looker, Stand target);
Line sangin_line(const Skirmish *sk, Stand looker, Stand target);

static inline Line line_between(const Skirmish *sk, int figure, int target) {
    return sangin_line(sk, stand_of(sk, figure), stand_of(sk, target));
}

// Whether one man, or any able man of a side, sees this stand with no cover at all.
bool sangin_is_exposed_to(const Skirmish *sk, Stand stand, int looker);
bool sangin_is_exposed(const Skirmish *sk, Stand stand, int to_side);

// Whether he could see a man standing at a point, or at least the building or wood that it is in.
bool sangin_sees_place(const Skirmish *sk, Stand looker, Point at);

// The feature that a point is in, or failing that the cover that it is beside; or NONE.
int sangin_landmark(const Skirmish *sk, Point at);

// One action point's worth of movement.
typedef struct Move {
    int figure;
    int casualty; // whom he takes along, or NONE
    Length stride;
    const Action *action;
} Move;

typedef struct Leg {
    Point end;
    int storey;
    bool arrives; // where he was making for
    bool at_wall; // he must cross one to go on
} Leg;

bool sangin_has_destination(const Move *move);
Point sangin_destination(const Skirmish *sk, const Move *move);

// Where the move would end: where he is now, if it cannot be made.
Leg sangin_foresee(const Skirmish *sk, const Move *move);

const Route *sangin_route(const Skirmish *sk, Point from, Point to);

void sangin_size_memo(Game *game, Setting *setting);

static inline Length eye_height_in(int stance) {
    static const Length heights[] = {EYE_STANDING, EYE_KNEELING, EYE_PRONE};
    return heights[stance];
}
