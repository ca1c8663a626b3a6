#include "players/candidates.h"

#include <math.h>
#include <string.h>

void gains_add(Gains *to, const Gains *more) {
    to->count += more->count;
    to->score += more->score;
    to->squares += more->squares;
    to->liking += more->liking;
    for (int side = 0; side < SIDES; side++) {
        to->casualties[side] += more->casualties[side];
    }
}

static int64_t merit_of(const Candidate *candidate) {
    return candidate->gains.score + candidate->liking * candidate->gains.count;
}

// Of the mean gain, which needs two deals.
static double standard_error(const Gains *gains) {
    double count = (double)gains->count;
    double mean = (double)gains->score / count;
    return sqrt(fmax((double)gains->squares - count * mean * mean, 0) / (count - 1) / count);
}

// By at least so many standard errors, which may be fewer than none.
static bool beats_the_usual(const Candidate *candidate, double margin) {
    const Gains *gains = &candidate->gains;
    return gains->count < 2 ? margin < 0
                            : (double)merit_of(candidate) / (double)gains->count >
                                  margin * standard_error(gains);
}

static void move_up(Candidates *candidates, int from, int to) {
    Candidate moved = candidates->at[from];
    memmove(&candidates->at[to + 1], &candidates->at[to], (size_t)(from - to) * sizeof moved);
    candidates->at[to] = moved;
}

static void sort_rivals(Candidates *candidates) {
    for (int i = 2; i < candidates->count; i++) {
        int place = i;
        while (place > 1 && merit_of(&candidates->at[place - 1]) < merit_of(&candidates->at[i])) {
            place--;
        }
        move_up(candidates, i, place);
    }
}

// Plans that have fared exactly alike are most likely one plan under two names.
static void drop_repeats(Candidates *candidates) {
    int kept = 1;
    for (int i = 1; i < candidates->count; i++) {
        const Gains *gains = &candidates->at[i].gains;
        bool is_new = true;
        for (int other = 0; other < kept && gains->count > 0; other++) {
            is_new &= memcmp(gains, &candidates->at[other].gains, sizeof *gains) != 0;
        }
        candidates->at[kept] = candidates->at[i];
        kept += is_new;
    }
    candidates->count = kept;
}

// So few deals favour whatever was lucky in them. Plans of one kind share much of their luck, so
// the best of each kind is kept, and then the next best of each.
void candidates_sift(Candidates *candidates, int most) {
    EACH (candidate, *candidates) {
        candidate->liking =
            (int)(candidate->gains.liking / max_int((int)candidate->gains.count, 1));
    }
    drop_repeats(candidates);
    sort_rivals(candidates);
    int kept = 1;
    int of_kind[PLAN_KINDS] = {0};
    for (int quota = 1; kept < min_int(most, candidates->count); quota++) {
        for (int i = kept; i < candidates->count && kept < most; i++) {
            PlanKind kind = candidates->at[i].plan.kind;
            if (of_kind[kind] < quota) {
                of_kind[kind]++;
                move_up(candidates, i, kept++);
            }
        }
    }
    candidates->count = kept;
}

void candidates_narrow(Candidates *candidates, int most) {
    const double hopeless = -2;
    drop_repeats(candidates);
    sort_rivals(candidates);
    int kept = 1;
    for (int i = 1; i < candidates->count && kept < most; i++) {
        candidates->at[kept] = candidates->at[i];
        kept += beats_the_usual(&candidates->at[i], hopeless);
    }
    candidates->count = kept;
}

bool candidates_agree(const Candidates *candidates) {
    EACH (candidate, *candidates) {
        if (!action_equal(&candidate->first, &candidates->at[0].first)) {
            return false;
        }
    }
    return true;
}

const Candidate *candidates_best(const Candidates *candidates, double margin) {
    const Candidate *best = &candidates->at[0];
    EACH (rival, *candidates) {
        if (merit_of(rival) > merit_of(best) && beats_the_usual(rival, margin)) {
            best = rival;
        }
    }
    return best;
}
