// The learned evaluation: a small network, in integers, from a position's measures to who is
// winning.
//
// Each piece's measures make UNITS numbers, which are added up for each side by the pieces' shares.
// Each side then makes UNITS more, from both sums and both sides' measures. The verdict weighs
// the first side's, less the second's.
#pragma once

#include "skirmish/measures.h"

// A score is how a game stands for the first side, from -WON to WON.
enum { WON = 10000 };

enum { UNITS = 16, WEIGHT_OF_ONE = 1024, LARGEST_WEIGHT = 8 * WEIGHT_OF_ONE - 1 };
typedef int16_t WeightRow[UNITS];

// The first row of each part of the network. The pieces' measures are from row 0.
typedef struct RowLayout {
    int sums[SIDES], measures[SIDES]; // a side's own, and then the enemy's
    int verdict, count;
} RowLayout;

// For one game. Any number of threads may share it.
typedef struct Evaluation {
    Arena arena;
    const MeasureList *list;
    RowLayout layout;
    WeightRow *rows;
    bool is_fitted; // otherwise every weight is 0
} Evaluation;

// Only a miniatures game that two sides play has one.
static inline bool game_can_be_learned(const Game *game) {
    return game->skirmish && game->sides[0].played && game->sides[1].played;
}

Evaluation *evaluation_new(const Game *game);
void evaluation_free(Evaluation *evaluation);

// As a file of weights calls them.
Strings evaluation_row_names(const Evaluation *evaluation, Arena *arena);

int evaluation_score(const Evaluation *evaluation, const Measures *measures);

// Of a finished game. The margin counts for a little, since it is less noisy than the result.
int final_score(const Play *play);
