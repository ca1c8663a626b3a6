// What these rules tell the skirmish layer when they ask about the table, and their own questions.
#pragma once

#include "rules/sangin/battle.h"
#include "skirmish/orders.h"
#include "skirmish/questions.h"
#include "table/cover.h"

// table/sight.c

extern const Record sangin_line_record;
Length sangin_eye_height(const Play *play, int piece);
int sangin_cover_behind_vehicles(const Play *play, Point from, int target);
int sangin_cover(const Game *game, Cover cover, Viewpoint target);

static inline Length eye_height_in(int stance) {
    static const Length heights[] = {EYE_STANDING, EYE_KNEELING, EYE_PRONE};
    return heights[stance];
}

// As viewpoint_of, but quicker.
static inline Viewpoint eyes_of(const Battle *battle, int figure) {
    const Place *place = place_of(battle->play, figure);
    return (Viewpoint){place->at, place->storey, eye_height_in(battle->figures[figure].stance)};
}

// The target may be a vehicle. To learn what blocks a line, use map_line_between.
static inline Line line_between(const Battle *battle, int figure, int target) {
    if (battle->setting->wheels) {
        return map_line_between(battle->play, figure, target);
    }
    return map_quick_line(battle->play, eyes_of(battle, figure), eyes_of(battle, target));
}

static inline bool is_at_feature(const Battle *battle, Point at, int feature) {
    return is_near_feature(battle->game, at, feature, battle->rules->reach.feature);
}

// Whether one man, or any able man of a side, sees someone there with no cover at all.
bool sangin_is_exposed_to(const Battle *battle, Viewpoint target, int looker);
bool sangin_is_exposed(const Battle *battle, Viewpoint target, int to_side);

// Whether he could see a man standing at a point, or at least the building or wood that it is in.
bool sangin_sees_place(const Battle *battle, Viewpoint looker, Point at);

typedef struct Sighting {
    int figure; // NONE if nobody is there
    Line line;
} Sighting;

// The easiest enemy to spot where the active man looks, among those whom he has not.
Sighting sangin_ask_search(const Battle *battle, const Action *look);

typedef struct Review {
    PieceList lost;    // enemies between whom and him a sighting has been broken
    PieceList exposed; // he, and hidden enemies, if in the open and in sight
} Review;

// After a figure has moved or changed stance. The party is he, and any who ride with him. With
// NONE, it lists every hidden man who is exposed.
void sangin_ask_review(const Battle *battle, int figure, Pieces party, bool moved, Review *review);

// table/nearness.c

typedef enum Relation { ANYONE_ALIVE, ABLE_FRIEND, CRYING_FRIEND, ABLE_ENEMY } Relation;

// All who have that relation to a figure, which may be NONE for ANYONE_ALIVE. He is not one
// of them.
void sangin_list_related(const Battle *battle, int figure, Relation relation, PieceList *found);

void sangin_ask_who_is_near(const Battle *battle, Near near, Relation relation, PieceList *found);
bool sangin_ask_is_anyone_near(const Battle *battle, Near near, Relation relation);
bool sangin_ask_are_within(const Battle *battle, int figure, int other, Length reach);
int sangin_ask_nearest_friend(const Battle *battle, int figure);        // in sight, or NONE
bool sangin_ask_can_reach(const Battle *battle, int figure, int enemy); // to fight him

// Whether a figure is in the backblast of a shot; and the question, which keeps those who are.
bool sangin_is_behind(const Battle *battle, int figure, int firer, int target,
                      const struct Backblast *back);
void sangin_ask_who_is_behind(const Battle *battle, int firer, int target,
                              const struct Backblast *back, PieceList *figures);
bool sangin_ask_is_beside(const Battle *battle, int figure, int vehicle);
bool sangin_ask_can_trigger(const Battle *battle, int figure, int device);
bool sangin_ask_touches_supply(const Battle *battle, int figure);
bool sangin_ask_must_aid(const Battle *battle, int figure, int casualty);

// table/moves.c. The orders that return a yes or no say whether he has gone over the table's edge.

// One action point's worth of movement.
typedef struct Step {
    int figure;   // or a vehicle
    int casualty; // whom he takes along, or NONE
    Length stride;
    const Action *action;
    Hazards devices; // that would stop it. Only a move that is really made is given any
} Step;

typedef struct Leg {
    Point end;
    int storey;
    bool arrives; // where he was making for
    bool at_wall; // he must cross one to go on
    int device;   // that stopped him, or NONE
} Leg;

bool sangin_has_destination(const Step *move);

// Where the move would end: where he is now, if it cannot be made.
Leg sangin_foresee(const Battle *battle, const Step *move);

typedef struct Arrival {
    bool is_home; // over his own edge
    int device;   // that he has come upon, or NONE
} Arrival;

// The hidden devices that a figure or a vehicle would set off. `list` holds them.
Hazards sangin_devices_against(const Battle *battle, int piece, PieceList *list);

// After a move that went straight: the device on the way, at which he is then put; or NONE.
int sangin_ask_device_passed(const Battle *battle, int figure);

Arrival sangin_order_move(const Battle *battle, Step move);
// Puts a rider down beside his vehicle, on a heading, or with NONE, away from the enemy.
void sangin_order_out(const Battle *battle, int figure, int vehicle, int heading);
bool sangin_order_retirement(const Battle *battle, int figure);
void sangin_order_panic(const Battle *battle, int figure, Length reach);
