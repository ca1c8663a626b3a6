// Figures that take up room: who touches whom, and who is chained to whom. The sizes are
// SkirmishSetting.bases. `knowers` are the sides whose hidden figures are taken into account.
#pragma once

#include "skirmish/map.h"
#include "skirmish/pieces.h"
#include "skirmish/setting.h"

static inline const Bases *bases_of(const Game *game) {
    return &game->skirmish->bases;
}

// Between neighbours in formation: close enough that one casualty leaves the chain whole.
Length bases_spacing(const Bases *bases);

// Reading the map

// The figures of both sides who are in play within a box.
void map_figures_in(const Play *play, Audience knowers, Box box, PieceList *found);

bool map_is_in_contact(const Play *play, Audience knowers, int figure);

// Leaves those of a band, which may be empty, who are not.
void map_keep_out_of_contact(const Play *play, Audience knowers, Band *band);

// Where a figure's walk ends if it stops on first coming within `reach` of an enemy among these.
Point map_stop_at_enemies(const Play *play, int figure, Point to, Pieces among, Length reach);

// The first wall or window that a walk crossed, or NULL.
const Crossing *walk_obstacle(const Walk *walk);

// Into how many chains some points fall. There are at most MOST_IN_BAND.
int count_chains(const Point *points, int count, Length link);

// Questions

// Those who are not chained to the first.
Band ask_strays(Play *play, const Band *figures);

// Up to `most` of some figures who are chained to a leader and not in contact, the nearest first.
Band ask_crowd(Play *play, Audience knowers, int leader, Pieces among, int most);
