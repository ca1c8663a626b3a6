// Each face in turn is taken as the lowest that is kept. If j dice are above it, the other kept
// dice all show it, so the total is a constant plus a plain sum of j dice that have only the higher
// faces. With Q for those faces as a polynomial, the face adds the sum over j < kept of
//
//     C(dice, j) * rest(dice - j) * Q^j,
//
// where rest(m) counts the ways for m dice to show this face or lower, with no more below it than
// are dropped. The three methods here are three ways to reach that sum.
#include "dice/exact/keep.h"

#include "base/memory.h"
#include "dice/exact/sum.h"

#include <math.h>
#include <stdlib.h>

typedef enum Method { FOR_PLAIN_DICE, FOR_FEW_KEPT, FOR_FEW_DROPPED } Method;

// rest(dice), for one number of dice after another.
typedef struct Rest {
    int dice, dropped;
    mpz_t ways;
    mpz_t here, at_most; // the ways for one die to show the face, and to show it or lower
    mpz_t spoiled;       // the ways in which the next die is one too many below the face
} Rest;

// Starts at as many dice as are dropped, which may all fall anywhere.
static void rest_start(Rest *rest, int dropped, const mpz_t here, const mpz_t below) {
    rest->dice = rest->dropped = dropped;
    mpz_inits(rest->ways, rest->at_most, rest->spoiled, NULL);
    mpz_init_set(rest->here, here);
    mpz_add(rest->at_most, here, below);
    mpz_pow_ui(rest->ways, rest->at_most, (unsigned long)dropped);
    mpz_pow_ui(rest->spoiled, below, (unsigned long)dropped + 1);
}

static void rest_add_die(Rest *rest) {
    mpz_mul(rest->ways, rest->ways, rest->at_most);
    mpz_sub(rest->ways, rest->ways, rest->spoiled);
    rest->dice++;
    mpz_mul(rest->spoiled, rest->spoiled, rest->here);
    mpz_mul_si(rest->spoiled, rest->spoiled, rest->dice);
    mpz_divexact_ui(rest->spoiled, rest->spoiled, (unsigned long)(rest->dice - rest->dropped));
}

static void rest_free(Rest *rest) {
    mpz_clears(rest->ways, rest->here, rest->at_most, rest->spoiled, NULL);
}

static void choose(mpz_t ways, int from, int taken) {
    mpz_bin_uiui(ways, (unsigned long)from, (unsigned long)taken);
}

// Adds term * x^at * (1 - x^gap)^power, and uses `term` up.
static void add_binomial(Strip *totals, mpz_t term, int64_t at, int gap, int power) {
    for (int i = 0; i <= power && at < totals->count; i++, at += gap) {
        mpz_add(totals->ways[at], totals->ways[at], term);
        mpz_mul_si(term, term, i - power);
        mpz_divexact_ui(term, term, (unsigned long)i + 1);
    }
}

// With h faces above, Q is x (1 - x^h) / (1 - x). Dividing by 1 - x is taking running sums, and by
// Horner's rule one pass of those for each j serves all the faces at once.
static void keep_plain(Strip *totals, const Distribution *die, Keeping keeping) {
    int sides = die->count;
    Rest *rests = memory_zeroed((size_t)sides, sizeof(Rest));
    mpz_t below, orders, term;
    mpz_inits(below, orders, term, NULL);
    for (int face = 0; face < sides; face++) {
        rest_start(&rests[face], keeping.dice - keeping.kept, die->ways[face], below);
        mpz_add(below, below, die->ways[face]);
    }
    for (int above = keeping.kept - 1; above >= 0; above--) {
        choose(orders, keeping.dice, above);
        for (int face = 0; face < sides; face++) {
            rest_add_die(&rests[face]);
            mpz_mul(term, rests[face].ways, orders);
            add_binomial(totals, term, (int64_t)keeping.kept * face + above, sides - 1 - face,
                         above);
        }
        for (int i = 1; above > 0 && i < totals->count; i++) {
            mpz_add(totals->ways[i], totals->ways[i], totals->ways[i - 1]);
        }
    }
    for (int face = 0; face < sides; face++) {
        rest_free(&rests[face]);
    }
    mpz_clears(below, orders, term, NULL);
    free(rests);
}

static int64_t score_of(const Distribution *die, Keeping keeping, int face) {
    return keeping.scores ? keeping.scores[face] : die->values[face];
}

// The scores of the faces from `first` up. Its out_of is the whole die's.
static Distribution scores_from(const Distribution *die, Keeping keeping, int first) {
    Distribution scores = distribution_empty();
    // Scores that are given are few, and need not rise with the faces.
    for (int64_t last = INT64_MIN, next; keeping.scores && last < INT64_MAX; last = next) {
        next = INT64_MAX;
        for (int face = first; face < die->count; face++) {
            int64_t score = keeping.scores[face];
            next = score > last && score < next ? score : next;
            if (score == last) {
                distribution_append(&scores, score, die->ways[face]);
            }
        }
    }
    for (int face = first; !keeping.scores && face < die->count; face++) {
        distribution_append(&scores, die->values[face], die->ways[face]);
    }
    distribution_out_of_many(&scores, die, 1);
    return scores;
}

// The work on one face.
typedef struct Lowest {
    Strip *totals;
    Keeping keeping;
    int64_t score;
    Distribution higher;
    Rest rest;
} Lowest;

// Adds `scale` times the sum of so many dice, with the kept dice made up to their number by this
// face. Totals off the strip are left out, since they cancel.
static void add_sum(const Lowest *lowest, const Distribution *faces, int dice, const mpz_t scale) {
    if (mpz_sgn(scale) == 0 || (faces->count == 0 && dice > 0)) {
        return;
    }
    Strip *totals = lowest->totals;
    Distribution sum = dice > 0 ? distribution_sum(faces, dice) : distribution_certain(0);
    for (int i = 0; i < sum.count; i++) {
        int64_t total = sum.values[i] + (lowest->keeping.kept - dice) * lowest->score;
        if (total >= totals->low && (total - totals->low) / totals->step < totals->count) {
            mpz_addmul(strip_at(totals, total), sum.ways[i], scale);
        }
    }
    distribution_free(&sum);
}

static void add_with_few_kept(Lowest *lowest) {
    mpz_t scale;
    mpz_init(scale);
    for (int above = lowest->keeping.kept - 1; above >= 0; above--) {
        rest_add_die(&lowest->rest);
        choose(scale, lowest->keeping.dice, above);
        mpz_mul(scale, scale, lowest->rest.ways);
        add_sum(lowest, &lowest->higher, above, scale);
    }
    mpz_clear(scale);
}

// Counts every throw with few enough dice below the face, less those with too many above it.
static void add_with_few_dropped(const Lowest *lowest, const Distribution *here_or_higher,
                                 const mpz_t below) {
    int dice = lowest->keeping.dice;
    mpz_t orders, scale;
    mpz_inits(orders, scale, NULL);
    for (int others = 0; others <= lowest->rest.dropped; others++) {
        choose(orders, dice, others);
        mpz_pow_ui(scale, below, (unsigned long)others);
        mpz_mul(scale, scale, orders);
        add_sum(lowest, here_or_higher, dice - others, scale);
        mpz_pow_ui(scale, lowest->rest.at_most, (unsigned long)others);
        mpz_mul(scale, scale, orders);
        mpz_neg(scale, scale);
        add_sum(lowest, &lowest->higher, dice - others, scale);
    }
    mpz_clears(orders, scale, NULL);
}

static void keep_face_by_face(Strip *totals, const Distribution *die, Keeping keeping,
                              Method method) {
    mpz_t below;
    mpz_init(below);
    for (int face = 0; face < die->count; face++) {
        bool none_above = keeping.kept == 1 && method == FOR_FEW_KEPT;
        Lowest lowest = {.totals = totals,
                         .keeping = keeping,
                         .score = score_of(die, keeping, face),
                         .higher = scores_from(die, keeping, none_above ? die->count : face + 1)};
        rest_start(&lowest.rest, keeping.dice - keeping.kept, die->ways[face], below);
        if (method == FOR_FEW_KEPT) {
            add_with_few_kept(&lowest);
        } else {
            Distribution here_or_higher = scores_from(die, keeping, face);
            add_with_few_dropped(&lowest, &here_or_higher, below);
            distribution_free(&here_or_higher);
        }
        rest_free(&lowest.rest);
        distribution_free(&lowest.higher);
        mpz_add(below, below, die->ways[face]);
    }
    mpz_clear(below);
}

Outline keep_outline(Outline scored, Keeping keeping) {
    Outline outline = sum_outline(scored, keeping.kept);
    outline.bits = scored.bits * keeping.dice;
    return outline;
}

// Of one call to add_sum, at the most.
static Cost cost_of_sum(Outline scored, int dice, Keeping keeping) {
    Outline sum = sum_outline(scored, dice);
    Cost cost = sum_cost(scored, dice);
    double scale_bits = (scored.bits + 1) * (keeping.dice - dice);
    cost.seconds += sum.count * seconds_to_multiply(sum.bits, scale_bits) + 40 * seconds_to_add(0);
    return cost;
}

static Cost cost_by(Method method, Outline scored, double ranks, Keeping keeping) {
    Outline result = keep_outline(scored, keeping);
    Cost cost = outline_cost_as_strip(result);
    double kept = keeping.kept;
    cost.seconds +=
        ranks * (kept + 2) * seconds_to_multiply(result.bits, fmin(keeping.dice, 14 * kept));
    if (method == FOR_PLAIN_DICE) {
        cost.seconds += 3 * kept * kept * ranks * seconds_to_add(result.bits);
        cost.bytes += ranks * (sizeof(Rest) + 4 * 32 + 2 * result.bits / CHAR_BIT);
        return cost;
    }
    if (method == FOR_FEW_KEPT && ranks <= 2) {
        scored = (Outline){.count = 1, .edges = 2, .bits = scored.bits}; // only one face is higher
    }
    // On average a sum has half of the faces, and if few are kept, half of the dice.
    Cost sum =
        cost_of_sum(scored, method == FOR_FEW_KEPT ? keeping.kept - 1 : keeping.dice, keeping);
    double sums = method == FOR_FEW_KEPT ? kept / 2 : 2 * (keeping.dice - kept + 1);
    cost.seconds += ranks * sums * sum.seconds / 2;
    cost.bytes += sum.bytes + 2 * outline_cost(scored).bytes;
    return cost;
}

static Method best_method(Outline scored, double ranks, Keeping keeping) {
    bool plain = !keeping.scores && scored.edges == 2;
    Method best = FOR_FEW_DROPPED;
    for (Method method = plain ? FOR_PLAIN_DICE : FOR_FEW_KEPT; method < FOR_FEW_DROPPED;
         method++) {
        if (cost_is_less(cost_by(method, scored, ranks, keeping),
                         cost_by(best, scored, ranks, keeping))) {
            best = method;
        }
    }
    return best;
}

Cost keep_cost(Outline scored, double ranks, Keeping keeping) {
    return cost_by(best_method(scored, ranks, keeping), scored, ranks, keeping);
}

Distribution distribution_keep(const Distribution *die, Keeping keeping) {
    assert(keeping.kept > 0 && keeping.kept < keeping.dice);
    Distribution scores = scores_from(die, keeping, 0);
    Outline scored = outline_of(&scores);
    distribution_free(&scores);
    Strip totals = strip_new(scored.low * keeping.kept, scored.high * keeping.kept, scored.step);
    Method method = best_method(scored, die->count, keeping);
    if (method == FOR_PLAIN_DICE) {
        assert(mpz_cmp_ui(die->ways[0], 1) == 0);
        keep_plain(&totals, die, keeping);
    } else {
        keep_face_by_face(&totals, die, keeping, method);
    }
    Distribution result = strip_finish(&totals);
    distribution_out_of_many(&result, die, keeping.dice);
    return result;
}
