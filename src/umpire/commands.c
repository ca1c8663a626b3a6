// What a person types during a game.
#include "umpire/reading.h"
#include "umpire/steps.h"

#include <string.h>

static int read_own_piece(const Umpire *umpire, const char *name, Text *reply) {
    const Game *game = umpire->journal.game;
    Arena arena = {0};
    bool *own = ARENA_NEW(&arena, bool, game->pieces.count);
    for (int piece = 0; piece < game->pieces.count; piece++) {
        own[piece] = piece_side(game, piece) == umpire_side_to_answer(umpire);
    }
    Catalog catalog = catalog_masked(&game->book.catalog, SPACE_PIECE, own, &arena);
    int piece = catalog_find(&catalog, SPACE_PIECE, name);
    piece = piece != NONE ? piece : catalog_find_part(&catalog, SPACE_PIECE, name);
    if (piece == NONE) {
        Strings names = catalog_names(&catalog, SPACE_PIECE, &arena);
        text_add(reply, "nobody on your side is called '%s'", word_tidy(&arena, name));
        word_suggest(reply, name, names.at, names.count);
    }
    arena_free(&arena);
    return piece;
}

static bool hand_over(Umpire *umpire, const char *argument, Text *reply) {
    Journal *journal = &umpire->journal;
    const char *clock = journal->game->book.set->clock;
    Seat *seat = &journal->seats[umpire_side_to_answer(umpire)];
    if (!*argument || words_match(argument, "turn") || words_match(argument, clock)) {
        seat->scripted_until = journal->state->turn + 1;
    } else if (words_match(argument, "game")) {
        seat->scripted_until = INT_MAX;
    } else {
        int piece = read_own_piece(umpire, argument, reply);
        if (piece == NONE) {
            return false;
        }
        journal->handed_over[piece] = true;
        text_add(reply, "The script now plays %s, until you type `manual`.",
                 piece_name(journal->game, piece));
    }
    umpire->just_prompted = !journal->waiting;
    return true;
}

static bool take_back(Umpire *umpire, const char *argument, Text *reply) {
    Journal *journal = &umpire->journal;
    int side = umpire_side_to_answer(umpire);
    int named = *argument ? read_own_piece(umpire, argument, reply) : NONE;
    if (*argument && named == NONE) {
        return false;
    }
    for (int piece = 0; piece < journal->game->pieces.count; piece++) {
        if (piece_side(journal->game, piece) == side && (named == NONE || named == piece)) {
            journal->handed_over[piece] = false;
        }
    }
    journal->seats[side].scripted_until = 0;
    text_add(reply, "You now give the orders for %s.",
             named == NONE ? "your whole side" : piece_name(journal->game, named));
    return true;
}

const UmpireCommand umpire_commands[] = {
    {"undo", "undo", "take back your last command; free up to the last throw or discovery",
     umpire_undo},
    {"rewind", "rewind [COUNT]", "solo: go back past throws too; the log records it",
     umpire_rewind},
    {"redo", "redo", "put back what was taken back", umpire_redo},
    {"auto", "auto [NAME|game]",
     "hand the script the rest of this turn, one figure or unit, or the whole game", hand_over},
    {"manual", "manual [NAME]", "take back what you handed to the script", take_back},
    {NULL},
};

static bool answer(Umpire *umpire, const char *line, Text *reply) {
    Journal *journal = &umpire->journal;
    Answers throws = {0};
    EACH (given, journal->pending.throws) {
        LIST_ADD(&journal->arena, throws, *given);
    }
    LIST_ADD(&journal->arena, throws, (Answer){.text = line, .typed = true});
    const char *misfit = umpire_attempt(umpire, throws);
    if (misfit) {
        text_add(reply, "%s; an empty answer lets the program throw", misfit);
    }
    return !misfit;
}

static bool read_choice(const Umpire *umpire, int number, Action *action, Text *reply) {
    Play play = umpire_play(umpire);
    Mind *mind = umpire->mind;
    mind_gather_offers(mind, &play);
    if (number < 1 || number > mind->offers.count) {
        text_add(reply, "there is no such choice; they run from 1 to %d", mind->offers.count);
        return false;
    }
    *action = mind->offers.at[number - 1].action;
    return true;
}

static bool act(Umpire *umpire, const char *line, Text *reply) {
    Play play = umpire_play(umpire);
    Action action;
    int number;
    bool is_choice = parse_int(line, &number) && !play.state->over;
    if (is_choice ? !read_choice(umpire, number, &action, reply)
                  : !read_command(&play, line, &action, reply)) {
        return false;
    }
    umpire->just_prompted = true;
    umpire_begin_step(umpire, &action, PLAYER_HUMAN, NULL);
    return true;
}

static bool carry_out(Umpire *umpire, const char *line, Arena *scratch, Text *reply) {
    Strings words = {0};
    bool is_split = words_split(scratch, line, &words) && words.count > 0;
    for (const UmpireCommand *command = umpire_commands; is_split && command->name; command++) {
        if (words_match(words.at[0], command->name)) {
            Text argument = {0};
            for (int i = 1; i < words.count; i++) {
                text_separate(&argument, " ");
                text_add(&argument, "%s", words.at[i]);
            }
            return command->run(umpire, text_finish(&argument, scratch), reply);
        }
    }
    return (umpire->journal.waiting ? answer : act)(umpire, line, reply);
}

bool umpire_command(Umpire *umpire, const char *line, Text *reply, Faults *faults) {
    static const char spaces[] = " \t\r\n";
    Arena scratch = {0};
    line += strspn(line, spaces);
    size_t length = strlen(line);
    while (length > 0 && strchr(spaces, line[length - 1])) {
        length--;
    }
    umpire->just_prompted = false;
    bool done = carry_out(umpire, arena_substring(&scratch, line, length), &scratch, reply);
    arena_free(&scratch);
    return done && umpire_save(umpire, faults);
}
