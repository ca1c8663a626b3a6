// What scripted players share: where the threat is, where to go, and weighing what to do. All of it
// reads the map, and of the enemy only what the side knows.
#pragma once

#include "skirmish/assignments.h"
#include "skirmish/map.h"
#include "table/cover.h"

// Threat

// The enemy's troops who are in play and not hidden, within reach of a point.
void list_enemies_near(const Play *play, int side, Point at, Length reach, PieceList *enemies);

// With nothing better to go on, the enemy is expected from the middle of his edge.
Point enemy_edge_middle(const Game *game, int side);

// The nearest known enemy, or else that.
Point threat_to(const Play *play, int side, Point at);

// Places worth going to. Those that the scenario names are in assignments.h.

// Each building and patch of thick ground in turn, for a few turns each, beginning with the enemy's
// half; or else the middle of the table.
Point place_to_search(const Play *play, int side);

// Whether a site is a short dash from each side's edge, and about as far from both. Nobody will be
// lying in wait there, so it is worth a race. False for NONE.
bool is_in_no_mans_land(const Game *game, int site);

// The goal; or if something impassable is in the way, a point `length` along the way round.
Point way_round(const Mover *mover, Point from, Point goal, Length length);

// Cover

// Someone who wants a good place to stand.
typedef struct Seeker {
    const Mover *mover;
    Point at, threat;
    const Point *friends; // where they are or will be, which he keeps clear of
    int friend_count;
} Seeker;

typedef struct SpotSearch {
    Point near; // nearer to this is better
    Length reach;
    int storey;
    int site;        // he must count as being at this, unless it is NONE
    Length at_least; // from where he is
} SpotSearch;

// Weighs the nearest few by their cover, their view of the threat and their room. NULL if none
// shields him.
const Spot *best_spot(const Game *game, const Seeker *seeker, SpotSearch search);

// The end of a bound of about `length` on the way to a goal: cover, if there is any near. If it is
// the last bound to a `site`, it ends there. Walls higher than `climb` are too far to go round.
Point next_bound(const Play *play, const Seeker *seeker, Point goal, int site, Length length,
                 Length climb);

// Weighing options

typedef struct Option {
    Action action;
    int worth;
    const char *why;
    int rank; // of two that are worth the same, the lower comes first, or else the earlier
} Option;

// The best few, the best first.
enum { MOST_OPTIONS = 12 };
typedef SHORT_LIST(Option, MOST_OPTIONS) Options;

// One that is worth nothing is dropped.
void options_add(Options *options, Option option);

void options_drop_best(Options *options);
