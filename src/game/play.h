// What rule code is handed: a game, one state of it, and whoever answers and listens.
#pragma once

#include "dice/random.h"
#include "game/log.h"
#include "game/state.h"

typedef struct TableSource TableSource;

typedef struct Play {
    const Game *game;
    State *state;
    Dice dice;
    const TableSource *table; // NULL when the map answers and nothing is recorded
    Log *log;                 // NULL when nobody wants events
    Text *words;              // takes a prompt, a refusal or a player's reason; may be NULL

    // Game.memo_size bytes, zeroed at first, for remembering costly answers such as lines of sight.
    // It outlives undo and is shared by other states of the game, so key each entry by all that
    // its answer depends on.
    void *memo;

    // A rule sets this when it shows a side something new, after which undo is no longer free.
    bool discovered;
} Play;

Play play_open(const Game *game, State *state, uint64_t seed, void *memo);
void play_listen(Play *play, Log *log);

// Starts the game afresh.
void play_begin(Play *play);

Verdict play_check(Play *play, const Action *action);
// With no map, an action that gets as far as a question about the table is allowed: the players can
// see that for themselves.
Verdict play_check_unasked(const Play *play, const Action *action);

void play_apply(Play *play, const Action *action);

// Leaves only what every one of these sides knows.
void play_redact(Play *play, Audience viewers);

// Puts a guess in the place of all that the side does not know.
void play_guess(Play *play, int side, Random *random);

// Checks ranges, and then the rule set's own invariants. On failure `why` gains the cause.
bool play_validate(const Play *play, Text *why);

// For rules.

static inline Audience side_audience(int side) {
    return 1 << side;
}

// Which of Game.editions is in force.
static inline int play_edition(const Play *play) {
    const Game *game = play->game;
    return game->editions.count > 0 ? *(const int *)state_part(play->state, game->edition_offset)
                                    : 0;
}

static inline void play_set_edition(Play *play, int edition) {
    if (play->game->editions.count > 0) {
        *(int *)state_part(play->state, play->game->edition_offset) = edition;
    }
}

// The rule values now, which a scenario's events may have set. The game's own catalog has the
// names.
static inline const Rulebook *play_book(const Play *play) {
    int edition = play_edition(play);
    return edition > 0 ? play->game->editions.at[edition].book : &play->game->book;
}

static inline const void *play_values(const Play *play) {
    return play_book(play)->values;
}

static inline Place *place_of(const Play *play, int piece) {
    return &state_places(play->game, play->state)[piece];
}

// The same numbers for the same seed, stream and step (for setting up, turn), and apart from all
// dice.
Random play_random(const Play *play, Purpose purpose, int stream);

// `how` finishes the sentence "The game is over: ...".
void play_end(Play *play, int winner, int ending, const char *how);

// These work out their arguments only if someone is listening.

#define SAY(play, ...) ((play)->words ? text_add((play)->words, __VA_ARGS__) : (void)0)
#define REFUSE(play, verdict, ...) (SAY(play, __VA_ARGS__), (verdict))

#define TELL_ONLY(play, audience, kind, actor, ...) \
    ((play)->log ? (void)log_add((play)->log, audience, kind, actor, __VA_ARGS__) : (void)0)
#define TELL(play, kind, actor, ...) TELL_ONLY(play, EVERYONE, kind, actor, __VA_ARGS__)

// Returns from a check unless the verdict is ALLOWED. A check looks for the impossible first, since
// an umpire may waive the rest.
#define REQUIRE(verdict)              \
    do {                              \
        Verdict verdict_ = (verdict); \
        if (verdict_ != ALLOWED) {    \
            return verdict_;          \
        }                             \
    } while (0)

// Returns from a check with this refusal, unless the condition holds.
#define INSIST(play, condition, verdict, ...)          \
    do {                                               \
        if (!(condition)) {                            \
            return REFUSE(play, verdict, __VA_ARGS__); \
        }                                              \
    } while (0)

// Gives the event just told other words, for all who are not in its audience.
#define TELL_OTHERS(play, ...) ((play)->log ? tell_others(play, __VA_ARGS__) : (void)0)
void tell_others(Play *play, const char *format, ...) PRINTF_LIKE(2);

// Add to the event just told, for a map to draw: the actor's last move, or a line from the actor to
// a target. Leave them out where the event's audience does not know both ends.
void tell_move(Play *play);
void tell_target(Play *play, int target);
