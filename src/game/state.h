// All that changes in a game: one block with no pointers, so that a copy is a memcpy. It is this
// header, and then the parts that the rule set and the core added.
#pragma once

#include "game/game.h"

typedef struct State {
    int step;   // actions applied
    int turn;   // on the rule set's clock, from 1
    int to_act; // a side, or NONE once the game is over
    int actor;  // the piece whose go it is, or NONE if the side may pick
    int points[SIDES];
    bool over;
    int winner; // NONE for a draw
    int ending;
} State;

// Where a piece stands. Rules never read it: only the table's answers, views and players do.
typedef struct Place {
    Point at;   // x is NONE off the table
    Point from; // where its last move began
    int storey;
    Bearing facing;
} Place;

static inline void *state_part(const State *state, size_t offset) {
    return (char *)state + offset;
}

static inline Place *state_places(const Game *game, const State *state) {
    return state_part(state, game->places_offset);
}

static inline bool place_is_on_table(const Place *place) {
    return place->at.x != NONE;
}

#define OFF_TABLE ((Place){{NONE, NONE}, {NONE, NONE}, 0, 0})

// Adds the core's own parts, and makes the slots and the blank state, in which each field has its
// fallback, or is NONE if it is optional, or is 0.
void state_lay_out(Game *game);

// A blank state, to be freed with free().
State *state_new(const Game *game);
void state_copy(const Game *game, State *to, const State *from);

// Past the end of a list, a slot is unused and reads 0.
bool slot_is_used(const Game *game, const State *state, const Slot *slot);
int slot_read(const Game *game, const State *state, const Slot *slot);
void slot_write(State *state, const Slot *slot, int number);

// The first slot whose number is outside its field's range, or NULL.
const Slot *state_slot_out_of_range(const Game *game, const State *state);

uint64_t state_digest(const Game *game, const State *state);
