// Rule code cannot be paused, so the tree of throws is walked by running it again and again. Each
// run follows the remembered path of forks, and then the path steps on like an odometer. A repeat
// is worked out whole, merging equal carries after each pass, and becomes one fork.
#include "game/enumerator.h"

#include "base/memory.h"
#include "dice/exact/throw.h"
#include "game/failure.h"
#include "game/spread.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double WORK_BEFORE_JUDGING = 2e6;
enum { DEEPEST = 2000, MOST_MEMORY = 300 << 20 };

typedef struct Fork {
    Spread branches; // totals of a throw, or carries of a repeat
    int taken;
    double work_before; // the effort so far when its first branch was taken
    mpz_t ways, out_of; // of the path up to and including the branch taken
} Fork;

typedef struct KnownTotals {
    Throw asked;
    Distribution totals;
} KnownTotals;

typedef struct Effort {
    Arena arena;
    LIST(KnownTotals) known;
    double work, most_work;
    bool refused;
} Effort;

typedef struct Walk {
    Effort *effort;
    LIST(Fork *) forks; // more may be allocated than the path is long
    int length, depth;
    mpz_srcptr ways, out_of; // the chance of starting this walk
} Walk;

static void walk_all(Walk *walk, Enumeration enumeration);

static const Distribution *totals_of(Effort *effort, const Throw *asked) {
    EACH (known, effort->known) {
        if (throws_are_alike(&known->asked, asked)) {
            return &known->totals;
        }
    }
    KnownTotals counted = {.asked = *asked};
    if (!throw_analyse(asked, &counted.totals)) {
        return NULL;
    }
    if (asked->marks) {
        counted.asked.marks =
            arena_copy(&effort->arena, asked->marks, (size_t)asked->handful.sides * sizeof(int));
    }
    LIST_ADD(&effort->arena, effort->known, counted);
    return &effort->known.at[effort->known.count - 1].totals;
}

static void weigh(Walk *walk, int depth) {
    Fork *fork = walk->forks.at[depth];
    const Fork *before = depth > 0 ? walk->forks.at[depth - 1] : NULL;
    mpz_mul(fork->ways, before ? before->ways : walk->ways, fork->branches.ways[fork->taken]);
    mpz_mul(fork->out_of, before ? before->out_of : walk->out_of, fork->branches.out_of);
}

// The empty fork at the end of the path.
static Fork *open_fork(Walk *walk, size_t size) {
    if (walk->length == walk->forks.count) {
        Fork *added = ARENA_NEW(&walk->effort->arena, Fork, 1);
        spread_init(&added->branches);
        mpz_inits(added->ways, added->out_of, NULL);
        LIST_ADD(&walk->effort->arena, walk->forks, added);
    }
    Fork *fork = walk->forks.at[walk->length];
    spread_reset(&fork->branches, size);
    fork->taken = 0;
    walk->effort->refused |= walk->length >= DEEPEST;
    return fork;
}

static void follow_fork(Walk *walk, void *value) {
    if (walk->depth == walk->length) {
        walk->forks.at[walk->length]->work_before = walk->effort->work;
        weigh(walk, walk->length++);
    }
    const Fork *fork = walk->forks.at[walk->depth++];
    memcpy(value, spread_value(&fork->branches, fork->taken), fork->branches.size);
    walk->effort->work++;
}

static void close_walk(Walk *walk) {
    EACH (fork, walk->forks) {
        spread_free(&(*fork)->branches);
        mpz_clears((*fork)->ways, (*fork)->out_of, NULL);
    }
}

// Each band is one branch, for which its first possible total stands.
static void branch_throw(Walk *walk, const Throw *asked) {
    Fork *fork = open_fork(walk, sizeof(int));
    const Distribution *totals = totals_of(walk->effort, asked);
    walk->effort->refused |= !totals;
    mpz_ptr ways = fork->ways;
    for (int next = 0; totals && next < totals->count;) {
        int total = (int)totals->values[next];
        int64_t last = total;
        if (asked->bands.count > 0) {
            int band = bands_find(asked->bands, total + throw_addition(asked));
            int64_t top = band < asked->bands.count - 1 ? *bands_top(asked->bands, band) : INT_MAX;
            last = top - throw_addition(asked);
        }
        mpz_set_ui(ways, 0);
        for (; next < totals->count && totals->values[next] <= last; next++) {
            mpz_add(ways, ways, totals->ways[next]);
        }
        spread_add(&fork->branches, &total, ways, totals->out_of);
    }
}

static void answer(Dice *dice, const Throw *asked, Faces *faces) {
    Walk *walk = dice->source_data;
    if (!walk->effort->refused && walk->depth == walk->length) {
        branch_throw(walk, asked);
    }
    if (walk->effort->refused) {
        dice_draw(dice, asked, faces); // any dice will do to let the run finish
        return;
    }
    faces->shown.count = 0;
    follow_fork(walk, &faces->total);
}

typedef struct Pass {
    RepeatStep *step;
    const void *context;
    int index;
    const void *carry_before;
    void *carry;
    Spread *after;
} Pass;

static void run_pass(Dice *dice, void *context) {
    Pass *pass = context;
    memcpy(pass->carry, pass->carry_before, pass->after->size);
    pass->step(dice, pass->context, pass->index, pass->carry);
}

static void tally_pass(void *context, const mpz_t ways, const mpz_t out_of) {
    Pass *pass = context;
    spread_add(pass->after, pass->carry, ways, out_of);
}

// The work of a repeat's remaining passes, given the running total after each so far. Passes cost
// more as carries multiply, so early on it is taken to go on growing as the same power of their
// number. That is what lets a refusal come soon.
static double passes_ahead(const double *spent, int done, int times) {
    double last = spent[done] - spent[done - 1];
    bool is_early =
        spent[done] > 2 * WORK_BEFORE_JUDGING && spent[done - 1] < 3 * WORK_BEFORE_JUDGING;
    if (!is_early || done < 8) {
        return last * (times - done);
    }
    int then = done * 3 / 4;
    double power =
        1 + fmax(0, log(last / (spent[then] - spent[then - 1])) / log((double)done / then));
    return last * done / power * (pow((double)times / done, power) - 1);
}

static void branch_repeat(Walk *walk, int times, Pass pass, const void *carry, size_t size) {
    Effort *effort = walk->effort;
    Spread *carries = &open_fork(walk, size)->branches;
    spread_add(carries, carry, carries->out_of, carries->out_of);
    Spread next;
    spread_init(&next);
    pass.carry = memory_zeroed(1, size);
    pass.after = &next;
    Walk inner = {.effort = effort};
    double work_before = effort->work;
    double *spent = memory_zeroed((size_t)max_int(times, 0) + 1, sizeof(double));
    for (; pass.index < times && !effort->refused; pass.index++) {
        spread_reset(&next, size);
        for (int i = 0; i < carries->count && !effort->refused; i++) {
            pass.carry_before = spread_value(carries, i);
            inner.ways = carries->ways[i];
            inner.out_of = carries->out_of;
            walk_all(&inner, (Enumeration){run_pass, tally_pass, &pass});
            effort->refused |= spread_memory(&next) > MOST_MEMORY;
        }
        Spread emptied = *carries;
        *carries = next;
        next = emptied;
        spent[pass.index + 1] = effort->work - work_before;
        effort->refused |=
            effort->work + passes_ahead(spent, pass.index + 1, times) > effort->most_work;
    }
    close_walk(&inner);
    spread_free(&next);
    free(pass.carry);
    free(spent);
}

static void repeat(Dice *dice, int times, RepeatStep *step, const void *context, void *carry,
                   size_t size) {
    Walk *walk = dice->source_data;
    if (!walk->effort->refused && walk->depth == walk->length) {
        branch_repeat(walk, times, (Pass){.step = step, .context = context}, carry, size);
    }
    if (!walk->effort->refused) {
        follow_fork(walk, carry);
    }
}

// Moves to the next path. Returns false after the last.
static bool step_on(Walk *walk) {
    for (; walk->length > 0; walk->length--) {
        Fork *last = walk->forks.at[walk->length - 1];
        if (++last->taken < last->branches.count) {
            weigh(walk, walk->length - 1);
            return true;
        }
    }
    return false;
}

// The work still to come, if each fork's later branches are like its earlier ones.
static double work_ahead(const Walk *walk) {
    double ahead = 0;
    for (int depth = walk->length - 1; depth >= 0; depth--) {
        const Fork *fork = walk->forks.at[depth];
        double each = (walk->effort->work - fork->work_before + ahead) / (fork->taken + 1);
        ahead += each * (fork->branches.count - fork->taken - 1);
    }
    return ahead;
}

static void walk_all(Walk *walk, Enumeration enumeration) {
    static const DiceSource source = {answer, repeat};
    Effort *effort = walk->effort;
    double next_judged = effort->work + WORK_BEFORE_JUDGING;
    walk->length = 0;
    for (bool more = true; more && !effort->refused;) {
        Dice dice = dice_seeded(0);
        dice.source = &source;
        dice.source_data = walk;
        walk->depth = 0;
        enumeration.run(&dice, enumeration.context);
        const Fork *last = walk->length > 0 ? walk->forks.at[walk->length - 1] : NULL;
        mpz_srcptr out_of = last ? last->out_of : walk->out_of;
        enumeration.tally(enumeration.context, last ? last->ways : walk->ways, out_of);
        effort->work += 1 + dice.work + (double)mpz_size(out_of) / 4;
        if (effort->work > next_judged) {
            next_judged = effort->work + WORK_BEFORE_JUDGING;
            effort->refused |= effort->work + work_ahead(walk) > effort->most_work;
        }
        more = step_on(walk);
        effort->refused |= effort->work > effort->most_work || (dice.work > 0 && rules_failure());
    }
}

bool enumerate(Enumeration enumeration, double minutes) {
    Effort effort = {.most_work = minutes * ENUMERATOR_WORK_A_MINUTE};
    mpz_t one;
    mpz_init_set_ui(one, 1);
    Walk walk = {.effort = &effort, .ways = one, .out_of = one};
    walk_all(&walk, enumeration);
    close_walk(&walk);
    mpz_clear(one);
    EACH (known, effort.known) {
        distribution_free(&known->totals);
    }
    arena_free(&effort.arena);
    return !effort.refused;
}
