#include "skirmish/linked_games.h"

#include "skirmish/setting.h"

#include <string.h>

enum { MOST_BRANCHES = 20, MOST_KEYS_KEPT = 50, MOST_TURNING_POINTS_KEPT = 10 };

const char *const lot_words[] = {"fit", "wounded", "killed", "down", "captured", NULL};

static const Field branch_fields[] = {
    FIELD(Branch, if_won_by, AS_NAME(SPACE_SIDE), .optional = true,
          .help = "only if this side won"),
    FIELD(Branch, if_drawn, AS_BOOL, .help = "only after a draw"),
    FIELD(Branch, if_ended, AS_NAME(SPACE_ENDING), .optional = true,
          .help = "only if the game ended in this way"),
    FIELD(Branch, if_survived, AS_NAME(SPACE_UNIT), .optional = true,
          .help = "only if he was neither killed nor captured"),
    FIELD(Branch, say, AS_TEXT, .optional = true, .help = "what the players are told at the end"),
    FIELD(Branch, play, AS_TEXT, .optional = true,
          .help = "the next game: a file beside this one, or a shipped scenario. With none, the "
                  "story ends"),
    FIELD(Branch, heals, AS_BOOL, .help = "time enough passes for all the wounded to recover"),
    FIELD(Branch, promote_after, AS_INT(0, 2 * MOST_GAMES_IN_STORY), .fallback = "2",
          .help = "games that a man must come through to rise a grade; a victory counts as two, "
                  "and 0 is never"),
};

static const Field past_game_fields[] = {
    FIELD(PastGame, title, AS_TEXT),
    FIELD(PastGame, rules, AS_TEXT),
    FIELD(PastGame, result, AS_TEXT),
    FIELD(PastGame, why, AS_TEXT, .optional = true),
    LIST_FIELD(PastGame, turning_points, MOST_TURNING_POINTS_KEPT, AS_TEXT, .optional = true),
    FIELD(PastGame, then, AS_TEXT, .optional = true),
};

#define AS_GAME AS_INT(0, MOST_GAMES_IN_STORY), .fallback = "0"
#define AS_TALLY AS_INT(0, MOST_GAMES_IN_STORY *MOST_FIGURES), .fallback = "0"
static const Field veteran_fields[] = {
    FIELD(Veteran, name, AS_TEXT),
    FIELD(Veteran, side, AS_TEXT),
    FIELD(Veteran, lot, AS_WORD(lot_words), .fallback = "fit"),
    FIELD(Veteran, fate, AS_TEXT),
    FIELD(Veteran, fate_in, AS_GAME),
    FIELD(Veteran, games, AS_GAME),
    FIELD(Veteran, last_game, AS_GAME),
    FIELD(Veteran, times_wounded, AS_GAME),
    FIELD(Veteran, absent, AS_BOOL),
    FIELD(Veteran, men, AS_TALLY),
    FIELD(Veteran, dead, AS_TALLY),
    FIELD(Veteran, laid_up, AS_TALLY),
    FIELD(Veteran, merit, AS_TALLY),
    FIELD(Veteran, earned, AS_TEXT, .optional = true),
    LIST_FIELD(Veteran, keeps, MOST_KEYS_KEPT, AS_TEXT, .optional = true),
    LIST_FIELD(Veteran, wounds, MOST_KEYS_KEPT, AS_TEXT, .optional = true),
};

static const Field story_fields[] = {
    FIELD(StorySoFar, title, AS_TEXT, .optional = true,
          .help = "what the whole story is called; by default, as its first game is"),
    LIST_FIELD(StorySoFar, games, MOST_GAMES_IN_STORY - 1,
               AS_RECORD(RECORD_OF(PastGame, past_game_fields)), .optional = true, .unasked = true,
               .help = "the games before this one, as `next` writes them"),
    LIST_FIELD(StorySoFar, roll, MOST_ON_ROLL, AS_RECORD(RECORD_OF(Veteran, veteran_fields)),
               .optional = true, .unasked = true, .help = "what became of those who were in them"),
};
const Record story_so_far_record = RECORD(StorySoFar, story_fields);

static const Field linked_games_fields[] = {
    LIST_FIELD(LinkedGames, next, MOST_BRANCHES, AS_RECORD(RECORD_OF(Branch, branch_fields)),
               .optional = true, .help = "which game follows; the first that fits is taken"),
    FIELD(LinkedGames, story, AS_RECORD(&story_so_far_record),
          .help = "the story that this game is part of"),
};
const Record linked_games_record = RECORD(LinkedGames, linked_games_fields);

void keep_key(Strings *pairs, const char *key, const char *value, Arena *arena) {
    Strings keeps = {0};
    const char *pair = arena_format(arena, "%s=%s", key, value);
    EACH (kept, *pairs) {
        if (strncmp(*kept, pair, strlen(key) + 1) != 0) {
            LIST_ADD(arena, keeps, *kept);
        }
    }
    LIST_ADD(arena, keeps, pair);
    *pairs = keeps;
}

const LinkedGames *linked_games_of(const Game *game) {
    static const LinkedGames none;
    return game->book.set->skirmish ? &skirmish_scenario(game)->linked : &none;
}

// Whether every game that meets the later branch's conditions meets the earlier one's.
static bool takes_all_of(const Branch *earlier, const Branch *later) {
    return (earlier->if_won_by == NONE || earlier->if_won_by == later->if_won_by) &&
           (earlier->if_ended == NONE || earlier->if_ended == later->if_ended) &&
           (earlier->if_survived == NONE || earlier->if_survived == later->if_survived) &&
           (!earlier->if_drawn || later->if_drawn);
}

void check_branches(const Game *game, Faults *faults) {
    const Binder *binder = &(Binder){
        .faults = faults, .bound = {game->scenario_places.count, game->scenario_places.at}};
    const LinkedGames *linked = linked_games_of(game);
    EACH (branch, linked->next) {
        const Branch *earlier = linked->next.at;
        while (!takes_all_of(earlier, branch)) {
            earlier++;
        }
        if (!branch->play && !branch->say) {
            bind_fault(binder, branch, "a branch needs a game to 'play', or last words to 'say'");
        } else if (branch->if_drawn && branch->if_won_by != NONE) {
            bind_fault(binder, branch, "a game cannot be both won and drawn");
        } else if (earlier < branch) {
            bind_warning(binder, branch,
                         "this branch is never taken, since number %d comes first and always fits",
                         (int)(earlier - linked->next.at) + 1);
        }
    }
}
