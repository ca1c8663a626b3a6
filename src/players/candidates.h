// The plans that a search is choosing among, how each has fared, and how they are narrowed down.
#pragma once

#include "skirmish/plans.h"

// Sums over deals. Each is of the difference from the usual plan, on the same deal.
typedef struct Gains {
    int64_t count, score, squares;
    int64_t liking;
    int64_t casualties[SIDES];
} Gains;

void gains_add(Gains *to, const Gains *more);

typedef struct Candidate {
    Plan plan;
    Action first;     // the action that it begins with
    bool is_scripted; // and whether the script gave that
    Gains gains;
    int liking; // what the temperament adds to its score
} Candidate;

// The usual plan is always the first.
typedef LIST(Candidate) Candidates;

// Each leaves at most so many. The first is for plans that have had only a few
// deals.
void candidates_sift(Candidates *candidates, int most);
void candidates_narrow(Candidates *candidates, int most);

// Whether they all begin alike, so that there is nothing more to find out.
bool candidates_agree(const Candidates *candidates);

// The usual plan, unless another beats it by so many standard errors.
const Candidate *candidates_best(const Candidates *candidates, double margin);
