// Reading the map. This is for the table's answers, the views and the scripted player; the rules
// themselves only ask questions.
#pragma once

#include "game/table_source.h"
#include "rules/jungle/table/questions.h"

// These take a Skirmish, and are not the skirmish layer's functions of the same names.
#define map_centre jungle_map_centre
#define map_gap jungle_map_gap
#define map_line jungle_map_line
#define map_sees jungle_map_sees

// Builds the movers, lists the trails, and sizes the memo.
void map_survey(Game *game, Setting *setting, Arena *arena);

static inline Place *map_place(const Skirmish *skirmish, int figure) {
    return &skirmish->places[figure];
}

static inline Point map_at(const Skirmish *skirmish, int figure) {
    return skirmish->places[figure].at;
}

// Between neighbours in formation: close enough that one casualty leaves the chain whole.
Length map_spacing(const Values *rules);

int map_count_chains(const Point *points, int count, Length link);
Point map_centre(const Skirmish *skirmish, const Band *band);

// The nearest pair of figures.
typedef struct Gap {
    Length length;
    int own, other;
} Gap;
Gap map_gap(const Skirmish *skirmish, const Band *own, const Band *other);

// Of those who are present; NONE if there is none.
int map_nearest_enemy(const Skirmish *skirmish, int side, Point to);

bool map_is_in_contact(const Skirmish *skirmish, int figure);

// The figures who are present within a box, friends and enemies alike.
void map_figures_in(const Skirmish *skirmish, Box box, Figures *found);
Box map_box_of(const Skirmish *skirmish, const Band *band);

// Where a walk ends if it stops on first coming within `reach` of a point that it is nearing.
Point map_stop_short(Point from, Point to, Point other, Length reach);

// Ground

int map_kind_at(const Skirmish *skirmish, Point at);
CoverRank map_cover_at(const Skirmish *skirmish, Point at);
bool map_conceals(const Skirmish *skirmish, Point at);

// The kind among a Walk's `kinds` that costs this side most; NONE if there are none.
int map_worst_kind(const Skirmish *skirmish, int side, uint64_t kinds);

// The first wall or window that a walk crossed, or NULL.
const Crossing *map_obstacle(const Walk *walk);

// Sight

typedef struct Line {
    bool clear;
    CoverRank cover;
} Line;
Line map_line(const Skirmish *skirmish, Point looker, Point target);
bool map_sees(const Skirmish *skirmish, int looker, int target);

// Foresight, for offers and the scripted player.

typedef struct MarchPlan {
    Marched marched;
    Bearing bearing;
    Point ends[MOST_IN_BAND]; // for each of the band
} MarchPlan;
MarchPlan map_plan_march(const Skirmish *skirmish, const March *march);

// The point that a track passes nearest to another, as a length along it.
Length map_along_track(const Track *track, Point near);
Point map_point_on_track(const Track *track, Length along);
const Track *map_nearest_track(const Skirmish *skirmish, Point near);

// One figure's shot at the nearest of a band that he can shoot; `mark` is NONE if he has none.
typedef struct Sighting {
    int mark;
    LineOfFire line;
} Sighting;
Sighting map_sight_shot(const Skirmish *skirmish, int shooter, const Band *target);
Exposure map_exposure(const Skirmish *skirmish, const Band *shooters, const Band *target);

// For wording questions: "A, B and C".
void map_word_figures(const Skirmish *skirmish, const Band *band, Text *out);

// For reading answers: the standing figures among these pieces, each once. A group is all of its
// own.
Band map_figures_named(const Skirmish *skirmish, const Band *pieces);

// Those of them who are also `among` these.
Band map_figures_among(const Skirmish *skirmish, const Band *pieces, const Band *among);

// Whether a band that heads this way has the length of a massed charge.
bool map_heads_with_the_mass(const Skirmish *skirmish, int side, Bearing bearing);
void map_word_surge(const Skirmish *skirmish, int side, Text *out);

static inline int map_compass_point(Bearing bearing) {
    return (bearing * 2 + 45) / 90 % COMPASS_POINTS;
}
