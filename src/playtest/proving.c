#include "playtest/proving.h"

#include "game/failure.h"
#include "game/odds.h"
#include "game/view.h"
#include "players/player.h"
#include "script/script.h"

#include <stdlib.h>

// It stops at whichever comes first, but plays each pairing of the two players once.
enum { MOST_GAMES = 24, MOST_ACTIONS = 3000, PAIRINGS = 4 };

// One piece that acts so often in a row will never stop.
enum { ENDLESS = 500 };

typedef struct Proving {
    const Game *game;
    Faults *faults;
    Chooser *chooser;
    bool *was_offered; // by verb
    Proof proof;
} Proving;

static bool is_sound(const Proving *proving, const Play *play, const Action *last) {
    const RuleSet *set = proving->game->book.set;
    Text why = {0};
    bool sound = report_rules_failure(proving->faults) &&
                 (play_validate(play, &why) ||
                  fault_at(proving->faults, script_origin(set, last ? last->verb : NONE),
                           "the game cannot go on after this: %s", text_string(&why)));
    text_free(&why);
    return sound;
}

static bool report_endless(const Proving *proving, int verb) {
    const RuleSet *set = proving->game->book.set;
    return fault_at(proving->faults, script_origin(set, verb),
                    "the game never ends: '%s' costs nothing and can be done for ever",
                    set->verbs.at[verb].name);
}

// On a copy, for as long as the piece may go on doing it.
static bool can_be_done_for_ever(const Play *play, const Action *action, Arena *arena) {
    const Game *game = play->game;
    Play copy = play_open(game, arena_copy(arena, play->state, game->state_size), 0, play->memo);
    for (int times = 0; times < ENDLESS; times++) {
        play_apply(&copy, action);
        if (copy.state->actor != action->actor || play_check(&copy, action) != ALLOWED) {
            return false;
        }
    }
    return true;
}

// With their labels and odds in the first game, as a person would be shown them.
static bool try_offers(Proving *proving, const Play *play) {
    Arena arena = {0};
    bool sound = true;
    chooser_gather_offers(proving->chooser, play, proving->proof.games == 0 ? &arena : NULL);
    EACH (offer, proving->chooser->offers) {
        int verb = offer->action.verb;
        if (!proving->was_offered[verb] && !rules_failure() &&
            can_be_done_for_ever(play, &offer->action, &arena)) {
            sound = report_endless(proving, verb);
        }
        proving->was_offered[verb] = true;
    }
    arena_free(&arena);
    return report_rules_failure(proving->faults) && sound;
}

static bool prove_game(Proving *proving, Play *play) {
    const State *state = play->state;
    int number = proving->proof.games;
    const Player players[SIDES] = {number & 1 ? PLAYER_SCRIPTED : PLAYER_RANDOM,
                                   number & 2 ? PLAYER_SCRIPTED : PLAYER_RANDOM};
    Arena arena = {0};
    Log log = {&arena};
    play_listen(play, &log);
    play_begin(play);
    bool sound = is_sound(proving, play, NULL);
    for (int in_a_row = 0; sound && !state->over; proving->proof.actions++) {
        if (!try_offers(proving, play)) {
            sound = false;
            break;
        }
        Action action = player_choose(players[state->to_act], play, proving->chooser);
        if (!rules_failure()) {
            play_apply(play, &action);
        }
        sound = is_sound(proving, play, &action);
        in_a_row = state->actor != NONE ? in_a_row + 1 : 0;
        sound = sound && (in_a_row < ENDLESS || report_endless(proving, action.verb));
        arena_free(&arena);
        log = (Log){&arena, log.book, log.game};
    }
    arena_free(&arena);
    proving->proof.games++;
    return sound;
}

static void report_dead_ends(const Proving *proving) {
    const RuleSet *set = proving->game->book.set;
    int own = script_action_count(set);
    bool any = false;
    for (int verb = 0; verb < own; verb++) {
        any |= proving->was_offered[verb];
    }
    if (!any) {
        fault_at(proving->faults, script_origin(set, 0),
                 "a dead end: no action was ever allowed, so the pieces can only wait");
    }
    for (int verb = 0; any && verb < own; verb++) {
        if (!proving->was_offered[verb]) {
            warning_at(proving->faults, script_origin(set, verb),
                       "'%s' was never allowed in %d games", set->verbs.at[verb].name,
                       proving->proof.games);
        }
    }
}

// Every way that the dice can fall, on the usual input, if that is not too much work.
static bool prove_procedures(const Game *game, Faults *faults) {
    enum { SHARE_OF_A_MINUTE = 600 };
    for (const Procedure *const *each = game->book.set->procedures; *each && !rules_failure();
         each++) {
        const void *input = procedure_read_input(*each, NULL, 0, game->book.values,
                                                 &game->book.catalog, &faults->arena, faults);
        Odds odds;
        if (odds_of_one_among(&odds, SHARE_OF_A_MINUTE, *each, game->book.values, input)) {
            odds_free(&odds);
        }
    }
    return report_rules_failure(faults);
}

Proof prove_rules(const Game *game, Faults *faults) {
    Arena arena = {0};
    Proving proving = {game, faults, chooser_new(game),
                       ARENA_NEW(&arena, bool, game->book.set->verbs.count)};
    State *state = arena_zeroed(&arena, 1, game->state_size);
    void *memo = arena_zeroed(&arena, 1, game->memo_size);
    const Proof *proof = &proving.proof;
    int errors = faults->errors;
    rules_failure_clear();
    bool sound = prove_procedures(game, faults);
    while (sound && proof->games < MOST_GAMES &&
           (proof->actions < MOST_ACTIONS || proof->games < PAIRINGS)) {
        Play play = play_open(game, state, (uint64_t)proof->games + 1, memo);
        sound = prove_game(&proving, &play);
    }
    if (sound) {
        report_dead_ends(&proving);
    }
    proving.proof.is_sound = faults->errors == errors;
    chooser_free(proving.chooser);
    arena_free(&arena);
    return proving.proof;
}
