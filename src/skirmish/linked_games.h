// The keys that link games into a story: which comes next, and what has gone before.
#pragma once

#include "game/play.h"

enum { MOST_GAMES_IN_STORY = 100, MOST_ON_ROLL = 10000 };

// One way in which a story may go on. The first whose conditions all hold is taken.
typedef struct Branch {
    int if_won_by, if_ended, if_survived;
    bool if_drawn;

    const char *say;
    const char *play; // NULL where the story ends
    bool heals;
    int promote_after;
} Branch;

// A game that is over.
typedef struct PastGame {
    const char *title, *rules, *result, *why;
    Strings turning_points;
    const char *then; // what its branch said
} PastGame;

// A name on the roll of honour: one man, or a unit of several.
typedef struct Veteran {
    const char *name, *side;
    Lot lot;
    const char *fate;
    int fate_in; // games are counted from 1
    int games, last_game, times_wounded;
    bool absent;

    // For a unit: its strength in its last game, and those with no names whom it has lost.
    int men, dead, laid_up;

    int merit; // toward his next promotion
    const char *earned;
    Strings keeps, wounds; // keys for his entry in a scenario, each as "key=value"
} Veteran;

typedef struct StorySoFar {
    const char *title;
    LIST(PastGame) games;
    LIST(Veteran) roll;
} StorySoFar;

typedef struct LinkedGames {
    LIST(Branch) next;
    StorySoFar story;
} LinkedGames;

extern const Record linked_games_record, story_so_far_record;
extern const char *const lot_words[];

// What a rule set's men take from one game to the next. Every member is optional.
typedef struct Carrying {
    // The key of an entry in a side's forces that says how many men it has; and that of a list
    // there which may have no more items than that.
    const char *strength, *for_each_man;
    // Adds to what his fate says of a piece. As it is given, only a fit man goes on.
    void (*carry)(const Play *play, int piece, Veteran *veteran, Arena *arena);
    // Raises the entry that this piece came from by one grade, if it can rise.
    void (*promote)(const Play *play, int piece, Veteran *veteran, Arena *arena);
} Carrying;

// Adds to a veteran's `keeps` or `wounds`, in place of any earlier value of the key.
void keep_key(Strings *pairs, const char *key, const char *value, Arena *arena);

// The keys of a skirmish's scenario; for a campaign, none.
const LinkedGames *linked_games_of(const Game *game);

static inline bool game_is_in_a_story(const Game *game) {
    return linked_games_of(game)->next.count + linked_games_of(game)->story.games.count > 0;
}

// Reports the branches that can never be taken, or that lead nowhere.
void check_branches(const Game *game, Faults *faults);
