// A position as numbers, under any miniatures rules, for the learned evaluation to weigh. Some come
// from the map, and the rest from the fields that the rules give to pieces and sides.
#pragma once

#include "skirmish/pieces.h"

// A measure is mostly from -FULL to FULL.
enum { FULL = 256, LARGEST_MEASURE = 4 * FULL };

// The first of a piece's measures.
typedef enum PieceMeasure {
    PIECE_PRESENT,
    PIECE_WAITING,
    PIECE_HIDDEN,
    PIECE_ACTIVE,
    PIECE_COST,
    PIECE_MEN,
    PIECE_COVER,
    PIECE_UPSTAIRS,
    PIECE_HOME,
    PIECE_FRIEND_3,
    PIECE_FRIEND_8,
    PIECE_ENEMY_3,
    PIECE_ENEMY_6,
    PIECE_ENEMY_12,
    PIECE_ENEMY_24,
    PIECE_ENEMY_48,
    PIECE_FACES_ENEMY,
    PIECE_SEES_OPEN,
    PIECE_SEES_COVERED,
    PIECE_SEES_NEAR,
    PIECE_SEEN,
    PIECE_SEEN_OPEN,
    PIECE_SEEN_COVERED,
    PIECE_SEEN_NEAR,
    PIECE_FIRE_GIVEN,
    PIECE_HARM_GIVEN,
    PIECE_FIRE_TAKEN,
    PIECE_HARM_TAKEN,
    PIECE_AT_SITE,
    PIECE_SITE_6,
    PIECE_SITE_16,
    PIECE_SITE_48,
    PIECE_PACE_4,
    PIECE_PACE_12,
    PIECE_SITE_STAKE,
    PIECE_LATENESS,
    PIECE_LEAD,
    COMMON_PIECE_MEASURES
} PieceMeasure;

// The first of a side's.
typedef enum SideMeasure {
    SIDE_PRESENT,
    SIDE_TO_ACT,
    SIDE_SMALLNESS,
    SIDE_ELAPSED,
    SIDE_LATENESS,
    SIDE_LEAD,
    SIDE_LATE_LEAD,
    SIDE_POINTS,
    SIDE_MARGIN,
    SIDE_LATE_MARGIN,
    SIDE_AIMS,
    SIDE_LOST,
    SIDE_NEARLY_BEATEN,
    SIDE_HOLDS,
    SIDE_PULL_8,
    SIDE_PULL_24,
    COMMON_SIDE_MEASURES
} SideMeasure;

enum { MOST_MEASURES = 256 }; // of a piece, and of a side. Fields past that are left out

typedef struct FieldMeasure FieldMeasure;
typedef LIST(FieldMeasure) FieldMeasures;

// What is measured in one game. The names depend only on its rules.
typedef struct MeasureList {
    Strings piece_names, side_names;
    FieldMeasures piece_fields, side_fields;
    int *shares; // of each piece, where FULL * FULL is the mean of the two forces
    int stake;   // the points that are to be played for
} MeasureList;

const MeasureList *measure_list_new(const Game *game, Arena *arena);

// A measure that is not 0.
typedef struct Reading {
    int16_t measure, value;
} Reading;

// The readings of a side or a piece, which follow those of the subject before.
typedef struct Subject {
    int16_t side, count;
    int share; // a piece's
} Subject;

// The two sides, and then each of their troops that is in play or yet to come.
typedef struct Measures {
    LIST(Subject) subjects;
    LIST(Reading) readings;
    int *sheet; // room to work in
} Measures;

// With room for any position of the game.
Measures measures_new(const Game *game, const MeasureList *list, Arena *arena);

// The play must have a map, and a full state.
void measures_take(const MeasureList *list, const Play *play, Measures *measures);

// One of a side's measures; and the mean of one of its pieces', in which those who are lost count
// 0.
int measure_of_side(const Measures *measures, int side, SideMeasure measure);
int measure_of_pieces(const Measures *measures, int side, PieceMeasure measure);
