/* Sandtable: an umpire, an opponent and a playtester for tabletop miniature wargames.
 *
 * All text is UTF-8. A `char *` that a function gives is the caller's, to be passed to
 * sandtable_free. A `char **` for a message may be NULL.
 *
 * The library never prints and never exits; running out of memory aborts. Separate games may be
 * used on separate threads, but one game on only one thread at a time. */
#ifndef SANDTABLE_SANDTABLE_H
#define SANDTABLE_SANDTABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Such as "2.0.0". */
const char *sandtable_version(void);

void sandtable_free(char *text);

/* The sides are 0 and 1, in the scenario's order. */
enum { SANDTABLE_NOBODY = -1, SANDTABLE_UMPIRE = -2 };

/* Start from SANDTABLE_OPTIONS. Later versions add members only at the end. */
typedef struct SandtableOptions {
    size_t size;
    const char *scenario; /* a shipped name, or a file */
    uint64_t seed;

    /* "human", "random", "scripted", "search" or "search:N". A search may end in a temperament:
     * ":cautious", ":steady", ":bold" or ":secret". With NULL, the first side of a game is human, a
     * person's opponent searches (but not on a real table, or in a lesson), and any other side is
     * scripted. */
    const char *players[2];
    const char *const *settings; /* each "PATH=VALUE", and then NULL; or NULL for none */

    /* Only for a game. */
    const char *save; /* a new file that will follow every step, or NULL */
    bool own_dice, real_table;
} SandtableOptions;

#define SANDTABLE_OPTIONS(scenario) \
    { sizeof(SandtableOptions), (scenario), 0, {NULL, NULL}, NULL, NULL, false, false }

/* Games. Each function that changes one goes on to play the computer's moves, until a person must
 * answer or the game is over. */

typedef struct SandtableGame SandtableGame;

/* Each returns NULL after a failure, and then sets *error. */
SandtableGame *sandtable_game_start(const SandtableOptions *options, char **error);
SandtableGame *sandtable_game_resume(const char *save, char **error);

void sandtable_game_free(SandtableGame *game);

/* Carries out what a person would type, for the side that must answer. Returns false if it was
 * refused, or could not be saved. *reply is set to the cause, a notice, or NULL. */
bool sandtable_game_command(SandtableGame *game, const char *command, char **reply);

bool sandtable_game_is_over(const SandtableGame *game);

/* Each is a side, or SANDTABLE_NOBODY. */
int sandtable_game_side_to_answer(const SandtableGame *game);
int sandtable_game_winner(const SandtableGame *game);

/* The commands that are offered now, each legal as it stands. A string lasts until the game next
 * changes, and is NULL if there is no such choice. */
int sandtable_game_choice_count(const SandtableGame *game);
const char *sandtable_game_choice(const SandtableGame *game, int index);

/* What a side or SANDTABLE_UMPIRE knows, or with SANDTABLE_NOBODY what both sides know. It is JSON,
 * as `sandtable play --json` prints it, with the events since that viewer's last view. */
char *sandtable_game_view(SandtableGame *game, int viewer);

/* Questions. Each returns JSON, as the command of that name does; or NULL, and then sets *error. */

/* With 0 threads, it uses one for each core. */
char *sandtable_simulate(const SandtableOptions *options, int games, int threads, char **error);
char *sandtable_odds(const char *dice, char **error);

#ifdef __cplusplus
}
#endif

#endif
