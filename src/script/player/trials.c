#include "script/player/trials.h"

#include "base/hash.h"
#include "game/enumerator.h"
#include "script/chapters.h"
#include "skirmish/assignments.h"

#include <stdlib.h>

// Chances are out of SURE. A path that is less likely than SLIGHTEST is left out, unless it is the
// likeliest way on from its last fork.
enum { SURE = 1 << 16, SLIGHTEST = SURE / 100 };

// An action that throws dice outside a procedure is tried so many times instead.
enum { SAMPLES = 24 };

enum { MOST_OUTCOMES = 40, THROWS_KEPT = 4096, ROOM_FOR_OUTCOMES = 1 << 16, MIGHTS_KEPT = 8192 };
enum { CHOICES_KEPT = 2048 };

// Those of one procedure with one input, the likeliest first. Each is its chance, and then its
// result.
typedef struct Outcomes {
    uint64_t key;
    int first; // in TrialsMemo.room
    int count; // 0 if there are too many
} Outcomes;

// It lies at the end of Play.memo.
typedef struct TrialsMemo {
    Outcomes outcomes[THROWS_KEPT];
    int room[ROOM_FOR_OUTCOMES];
    int room_used;
    struct KeptMight {
        uint64_t key;
        int might;
    } mights[MIGHTS_KEPT];
    KeptChoice choices[CHOICES_KEPT];
} TrialsMemo;

size_t trials_memo_size(void) {
    return sizeof(TrialsMemo);
}

static TrialsMemo *memo_of(const Play *play) {
    return (TrialsMemo *)((char *)play->memo + play->game->memo_size) - 1;
}

KeptChoice *kept_choice_for(const Play *play, uint64_t digest) {
    return &memo_of(play)->choices[digest % CHOICES_KEPT];
}

// A procedure's outcomes

typedef struct Tallied {
    int chance;
    int result[MOST_RESULTS];
} Tallied;

typedef struct Tallying {
    ProcedureCall call;
    SHORT_LIST(Tallied, MOST_OUTCOMES) outcomes;
    bool overflows;
} Tallying;

// The limit is on runs, and not on their time, so that it is the same everywhere.
enum { WORK_OF_A_RUN = 1000, MOST_RUNS = 5000 };

static void run_once(Dice *dice, void *context) {
    procedure_call(dice, &((Tallying *)context)->call);
    dice->work = WORK_OF_A_RUN;
}

static void tally_once(void *context, const mpz_t ways, const mpz_t out_of) {
    Tallying *tallying = context;
    size_t size = tallying->call.procedure->result->size;
    Tallied *found = tallying->outcomes.at;
    const Tallied *end = found + tallying->outcomes.count;
    while (found < end && memcmp(found->result, tallying->call.result, size) != 0) {
        found++;
    }
    if (found == end && tallying->outcomes.count == MOST_OUTCOMES) {
        tallying->overflows = true;
        return;
    }
    tallying->outcomes.count += found == end;
    memcpy(found->result, tallying->call.result, size);
    mpz_t chance;
    mpz_init(chance);
    mpz_mul_ui(chance, ways, SURE);
    mpz_tdiv_q(chance, chance, out_of);
    found->chance += (int)mpz_get_ui(chance);
    mpz_clear(chance);
    for (; found > tallying->outcomes.at && found[-1].chance < found->chance; found--) {
        Tallied likelier = *found;
        *found = found[-1];
        found[-1] = likelier;
    }
}

static Outcomes outcomes_of(const Run *run, const ScriptProcedure *procedure, const int *input) {
    TrialsMemo *memo = memo_of(run->play);
    uint64_t key = hash_number(hash_number(0, (uint64_t)play_edition(run->play)),
                               (uint64_t)(procedure - run->script->procedures.at));
    for (int i = 0; i < procedure->input.record.count; i++) {
        key = hash_number(key, (uint32_t)input[i]);
    }
    Outcomes *kept = &memo->outcomes[key % THROWS_KEPT];
    if (kept->key == key) {
        return *kept;
    }
    int result[MOST_RESULTS];
    Tallying tallying = {{&procedure->procedure, values_of(run), input, result}};
    bool is_whole = enumerate((Enumeration){run_once, tally_once, &tallying},
                              MOST_RUNS * WORK_OF_A_RUN / ENUMERATOR_WORK_A_MINUTE);
    if (memo->room_used > ROOM_FOR_OUTCOMES - MOST_OUTCOMES * (1 + MOST_RESULTS)) {
        memset(memo->outcomes, 0, sizeof memo->outcomes);
        memo->room_used = 0;
    }
    *kept = (Outcomes){rules_failure() ? 0 : key, memo->room_used,
                       is_whole && !tallying.overflows ? tallying.outcomes.count : 0};
    int width = 1 + procedure->result.record.count;
    for (int i = 0; i < kept->count; i++, memo->room_used += width) {
        memcpy(&memo->room[memo->room_used], &tallying.outcomes.at[i], sizeof(int) * (size_t)width);
    }
    return *kept;
}

bool trial_result(Run *run, const ScriptProcedure *procedure, const int *input, int *result) {
    Trial *trial = run->trial;
    if (trial->throws_dice || trial->depth == MOST_FORKS || run->nesting > 1) {
        return false;
    }
    Outcomes outcomes = outcomes_of(run, procedure, input);
    if (outcomes.count == 0) {
        return false;
    }
    if (trial->depth == 0 && !trial->is_inexact) {
        trial->first.procedure = procedure;
        memcpy(trial->first.input, input, procedure->input.record.size);
    }
    const int *listed = &memo_of(run->play)->room[outcomes.first];
    int width = 1 + procedure->result.record.count;
    // Those that are taken share the chance of those that are left out.
    int count = 1;
    int sum = listed[0];
    while (count < outcomes.count && trial->chance * listed[count * width] / SURE >= SLIGHTEST) {
        sum += listed[count++ * width];
    }
    if (trial->depth == trial->length) {
        trial->forks[trial->length++] = (struct Fork){0, count};
    }
    const int *taken = &listed[min_int(trial->forks[trial->depth++].taken, count - 1) * width];
    memcpy(result, taken + 1, procedure->result.record.size);
    trial->chance = trial->chance * *taken / max_int(sum, 1);
    return true;
}

// An action's outcomes

static Outset as_it_stands(const Run *run) {
    return (Outset){run->play->state, SURE};
}

// With no verb, it only opens the actor's go.
static Play try_once(Run *run, Outset outset, const Action *action, Trial *trial, int seed,
                     State *scratch) {
    Play *play = run->play;
    Dice *dice = run->dice;
    Trial *outer = run->trial;
    state_copy(play->game, scratch, outset.state);
    Play tried = play_open(play->game, scratch, (uint64_t)seed, play->memo);
    trial->depth = 0;
    trial->chance = outset.chance;
    run->play = &tried;
    run->dice = &tried.dice;
    run->trial = trial;
    if (action->verb == NONE) {
        open_go(run, action->actor);
    } else {
        perform(run, action);
    }
    run->play = play;
    run->dice = dice;
    run->trial = outer;
    return tried;
}

bool first_procedure_of(Run *run, const Action *action, Throwing *throwing) {
    Trial trial = {ON_THE_MAP, .skips_preliminaries = true};
    State *scratch = state_new(run->play->game);
    try_once(run, as_it_stands(run), action, &trial, 0, scratch);
    free(scratch);
    *throwing = trial.first;
    return trial.first.procedure != NULL;
}

// Moves to the next path, like an odometer. Returns false after the last.
static bool step_on(Trial *trial) {
    for (; trial->length > 0; trial->length--) {
        struct Fork *last = &trial->forks[trial->length - 1];
        if (++last->taken < last->count) {
            return true;
        }
    }
    return false;
}

void outsets_free(Outsets *outsets) {
    EACH (outset, *outsets) {
        free(outset->state);
    }
    outsets->count = 0;
}

Outsets outsets_of(Run *run, int piece) {
    const Play *play = run->play;
    Outsets outsets = {0};
    Trial trial = {ON_THE_MAP};
    Action opening = action_of(NONE, piece);
    bool more = play->state->actor != piece && phase_of(play)->before != NONE;
    for (; more && outsets.count < MOST_OUTSETS; more = step_on(&trial)) {
        State *state = state_new(play->game);
        try_once(run, as_it_stands(run), &opening, &trial, 0, state);
        outsets.at[outsets.count++] = (Outset){state, trial.chance};
    }
    if (more || trial.is_inexact) {
        outsets_free(&outsets);
    }
    return outsets;
}

static Expectation expect_supposing(Run *run, const Outsets *outsets, const Action *action,
                                    Supposing supposing, Judge judge, State *scratch) {
    Trial trial = {0};
    int64_t sum = 0;
    int64_t chances = 0;
    for (int i = 0; i < max_int(outsets->count, 1); i++) {
        Outset outset = outsets->count > 0 ? outsets->at[i] : as_it_stands(run);
        for (bool more = true; more && !trial.is_inexact && !run->failed; more = step_on(&trial)) {
            trial.supposing = supposing;
            Play after = try_once(run, outset, action, &trial, 0, scratch);
            sum += trial.chance * judge.worth(judge.context, &after);
            chances += trial.chance;
        }
    }
    if (trial.is_inexact) {
        trial.throws_dice = true;
        for (sum = chances = 0; chances < SAMPLES && !run->failed; chances++) {
            trial.supposing = supposing;
            Play after = try_once(run, as_it_stands(run), action, &trial, (int)chances, scratch);
            sum += judge.worth(judge.context, &after);
        }
    }
    return (Expectation){chances > 0 ? (int)(sum / chances) : 0, trial.allowance};
}

Expectation expect_of(Run *run, const Outsets *outsets, const Action *action, Judge judge,
                      State *scratch) {
    return expect_supposing(run, outsets, action, ON_THE_MAP, judge, scratch);
}

// What things are worth

static int64_t worth_of_traits(const Traits *traits, const int *values) {
    int64_t worth = 0;
    for (int i = 0; i < traits->record.count; i++) {
        if (traits->meanings[i].worth != NONE) {
            FieldKind kind = traits->record.fields[i].kind;
            bool is_in_hundredths = kind == FIELD_LENGTH || kind == FIELD_DECIMAL;
            worth +=
                (int64_t)traits->meanings[i].worth * values[i] / (is_in_hundredths ? WHOLE : 1);
        }
    }
    return worth;
}

// However badly off it is, a piece is better alive.
static int64_t worth_of_piece(const Play *play, int piece) {
    const Figure *figure = figure_of(play, piece);
    if (figure->fate == FATE_DOWN) {
        return 0;
    }
    int64_t worth = recruit_of(play, piece)->profile.cost * WHOLE +
                    worth_of_traits(&setting_of(play)->script->piece, figure->traits);
    int prize = figure->prize != NONE ? recruit_of(play, figure->prize)->profile.cost : 0;
    return (worth > WHOLE ? worth : WHOLE) + prize * WHOLE / 2;
}

int standing_of(const Play *play, int side) {
    enum { VICTORY = 1000 * WHOLE, MOST = INT_MAX / 8 };
    const State *state = play->state;
    int64_t standing = state->winner == NONE ? 0 : state->winner == 0 ? VICTORY : -VICTORY;
    for (int each = 0; each < SIDES; each++) {
        int64_t own = (int64_t)state->points[each] * WHOLE +
                      worth_of_traits(&setting_of(play)->script->side, side_traits(play, each));
        EACH (piece, play->game->skirmish->troops[each]) {
            own += worth_of_piece(play, *piece);
        }
        standing += each == 0 ? own : -own;
    }
    standing = standing > MOST ? MOST : standing < -MOST ? -MOST : standing;
    return (int)(side == 0 ? standing : -standing);
}

int standing_after(const Play *before, const Play *after, const Action *action) {
    const Script *script = setting_of(before)->script;
    int target = action->target;
    bool is_hurt = !script->weighs_traits && script->actions.at[action->verb].kind == KIND_ATTACK &&
                   target != NONE && is_in_play(after, target) &&
                   memcmp(figure_of(before, target)->traits, figure_of(after, target)->traits,
                          script->piece.record.size) != 0;
    int side = piece_side(before->game, action->actor);
    bool is_down = target != NONE && piece_side(before->game, target) == other_side(side) &&
                   !is_in_play(after, target);
    return standing_of(after, side) + (is_down ? bounty_on(before, side, target) * WHOLE : 0) +
           (is_hurt ? recruit_of(before, target)->profile.cost * WHOLE / 2 : 0);
}

// Supposed attacks

typedef struct Duel {
    Play play;
    Action action;
} Duel;

static int judge_duel(void *context, const Play *after) {
    const Duel *duel = context;
    return standing_after(&duel->play, after, &duel->action);
}

// The two are alone on the table.
static void set_up_duel(Play *play, int piece, int target) {
    const Setting *setting = setting_of(play);
    start_traits(play);
    const int both[] = {piece, target};
    for (int i = 0; i < COUNT_OF(both); i++) {
        figure_of(play, both[i])->fate = FATE_IN_PLAY;
        figure_of(play, both[i])->due = true;
        place_of(play, both[i])->at = setting->recruits.at[both[i]].place.at;
    }
    play->state->turn = 1;
    play->state->to_act = piece_side(play->game, piece);
}

// In the first phase that allows it.
static bool duel_allows(Run *run, const Action *action, Supposing supposing) {
    bool is_allowed = false;
    run->trial = &(Trial){supposing};
    for (int phase = 0; phase < run->script->phases.count && !is_allowed; phase++) {
        clock_of(run->play)->phase = phase;
        is_allowed = phase_of(run->play)->run == NONE && would_allow(run, action);
    }
    run->trial = NULL;
    return is_allowed;
}

// An error here may come only of the supposing, so it is passed over, and it must be cheap.
static int work_out_might(const Play *play, int piece, const int *traits, Supposing supposing) {
    enum { INSTRUCTIONS_ALLOWED = MOST_INSTRUCTIONS / 20 };
    Duel duel = {play_open(play->game, state_new(play->game), 0, play->memo)};
    State *scratch = state_new(play->game);
    play_set_edition(&duel.play, play_edition(play));
    set_up_duel(&duel.play, piece, supposing.target);
    memcpy(figure_of(&duel.play, piece)->traits, traits,
           setting_of(play)->script->piece.record.size);
    Run run = run_on(&duel.play);
    run.instructions = MOST_INSTRUCTIONS - INSTRUCTIONS_ALLOWED;
    int before = standing_of(&duel.play, run.side);
    int best = 0;
    EACH (declared, run.script->actions) {
        bool is_attack = declared->kind == KIND_ATTACK && declared->target == TARGET_ENEMY;
        for (int option = 0; is_attack && option < max_int(declared->options.count, 1); option++) {
            duel.action =
                action_on((int)(declared - run.script->actions.at), piece, supposing.target);
            duel.action.manner = declared->options.count > 0 ? option : NONE;
            if (duel_allows(&run, &duel.action, supposing)) {
                int worth = expect_supposing(&run, &(Outsets){0}, &duel.action, supposing,
                                             (Judge){judge_duel, &duel}, scratch)
                                .worth;
                best = max_int(best, (worth - before) / max_int(declared->cost, 1));
            }
        }
    }
    free(scratch);
    free(duel.play.state);
    return run.failed ? 0 : best;
}

int might_of(const Play *play, int piece, Supposing supposing) {
    static const int inches[] = {1, 2, 3, 4, 6, 8, 10, 12, 15, 18, 24, 30, 36, 48, 72, 1000};
    int band = 0;
    while (band < COUNT_OF(inches) - 1 && supposing.range > inches[band] * INCH) {
        band++;
    }
    supposing.range = inches[band] * INCH;
    piece = recruit_of(play, piece)->likeness;
    supposing.target = recruit_of(play, supposing.target)->likeness;
    int situation = ((band * 3 + supposing.cover) * 3 + supposing.arc) * 3 + supposing.targets_arc;
    uint64_t key = 1 + ((uint64_t)play_edition(play) << 48 | (uint64_t)piece << 32 |
                        (uint64_t)supposing.target << 16 | (uint64_t)situation);
    struct KeptMight *kept = &memo_of(play)->mights[hash_number(0, key) % MIGHTS_KEPT];
    if (kept->key != key) {
        *kept = (struct KeptMight){
            key, work_out_might(play, piece, recruit_of(play, piece)->profile.traits, supposing)};
    }
    return kept->might;
}

// Preparing

int might_gained(const Play *before, const Play *after, int piece, Supposing supposing) {
    const int *was = figure_of(before, piece)->traits;
    const int *now = figure_of(after, piece)->traits;
    if (memcmp(was, now, setting_of(before)->script->piece.record.size) == 0) {
        return 0;
    }
    return work_out_might(before, piece, now, supposing) -
           work_out_might(before, piece, was, supposing);
}

typedef struct Arming {
    const Play *play;
    int piece;
    Supposing supposing;
} Arming;

static int judge_arming(void *context, const Play *after) {
    const Arming *arming = context;
    return might_gained(arming->play, after, arming->piece, arming->supposing);
}

bool would_arm(const Play *play, const Action *action, int enemy) {
    static const Length ranges[] = {INCH, 6 * INCH, 12 * INCH};
    Play known = *play;
    Run run = run_on(&known);
    State *scratch = state_new(play->game);
    const int *traits = figure_of(play, action->actor)->traits;
    bool arms = false;
    for (int i = 0; i < COUNT_OF(ranges) && !arms; i++) {
        Arming arming = {play, action->actor, {ranges[i], enemy}};
        arms = work_out_might(play, action->actor, traits, arming.supposing) == 0 &&
               expect_supposing(&run, &(Outsets){0}, action, arming.supposing,
                                (Judge){judge_arming, &arming}, scratch)
                       .worth > 0;
    }
    free(scratch);
    return arms && !run.failed;
}
