// How a position stands for one side, and how well it suits a temperament.
#pragma once

#include "players/evaluation.h"
#include "players/seat.h"

typedef struct Judge {
    const Evaluation *evaluation; // or NULL
    Measures *measures;           // room for those of the evaluation
    int side;
} Judge;

static inline bool judge_has_learned(const Judge *judge) {
    return judge->evaluation && judge->evaluation->is_fitted;
}

// From -WON to WON: by the learned evaluation, or failing that the rules' own `lead`. Rules with
// neither must be played to the end.
int judge_position(const Judge *judge, const Play *play);

// What the temperament adds to the score of the position just judged.
int judge_liking(const Judge *judge, const Play *play, Temperament temperament);
