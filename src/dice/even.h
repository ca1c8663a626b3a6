// Dice for a series of trials. Each trial's are as fair as any, but over the series each die shows
// its faces about equally often, so that a few trials tell as much as many would by chance.
//
// A die is known by who throws it, in which turn, and what for. So two games that are played on one
// trial's dice go on sharing their luck, even after one has made throws that the other has not.
#pragma once

#include "dice/dice.h"

typedef struct EvenDice {
    uint64_t series;
    uint32_t trial; // from 0. The first 2, 4, 8 and so on are the most even
    const int *turn;
    uint16_t thrown[512]; // zeroed for each game
} EvenDice;

// `even` must outlast the dice.
void dice_make_even(Dice *dice, EvenDice *even);
