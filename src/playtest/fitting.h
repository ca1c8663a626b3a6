// The evaluation's network in floating point, and how it is improved: temporal-difference targets,
// and Adam's steps. It uses only arithmetic that every machine rounds alike.
#pragma once

#include "playtest/self_play.h"

typedef struct Fitting Fitting;

Fitting *fitting_new(RowLayout layout, uint64_t seed, Arena *arena);

// From -1 to 1.
float fitting_score(Fitting *fitting, const Measures *position);

// Notes how the weights should change to suit this game. The change is made by the next step.
void fitting_study(Fitting *fitting, const PlayedGame *played);
void fitting_step(Fitting *fitting, float rate);

void fitting_round_into(const Fitting *fitting, Evaluation *evaluation);
