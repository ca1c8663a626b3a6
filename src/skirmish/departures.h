// Leaving the table unharmed: by an edge, for an objective; or because an event says so.
#pragma once

#include "game/offers.h"
#include "skirmish/pieces.h"

// A piece must be this near to the edge.
enum { DEPARTURE_REACH = 2 * INCH };

// For the verb `depart`, after any argument that names who does.
#define DEPART_ARGUMENTS ARGUMENT("edge", option, AS_WORD(edge_words), .optional = true)
#define DEPART_HELP "leave the table, by an edge that an objective names"

// As check_task, check_work and do_work, in tasks.h. The last calls SkirmishRules.take_off for
// each.
Verdict check_way_out(Play *play, const Action *action, Pieces pieces);
Verdict check_departure(Play *play, const Action *action, int who, Pieces pieces);
void depart(Play *play, const Action *action, int who, Pieces pieces);

// For rules with a way of their own to leave the table. Call it while the piece is still in play.
void note_departure(Play *play, int piece, int edge);

bool piece_has_left(const Play *play, int piece);
bool piece_was_removed(const Play *play, int piece); // by an event

// Of those whom a `leave` objective counts.
int men_departed(const Play *play, const Objective *objective);

// Whether any of the side has left for an objective, so that an empty table is no defeat.
bool side_has_departed(const Play *play, int side);

// For the layer itself.
void add_departure_state(Game *game);
void remove_troops(Play *play, int troops);
