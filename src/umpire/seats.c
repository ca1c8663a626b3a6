// Who takes a side that nobody named; and handing a side or a piece to the script, and back.
#include "umpire/steps.h"

static int read_own_piece(const Umpire *umpire, const char *name, Text *reply) {
    const Game *game = umpire->journal.game;
    Arena arena = {0};
    bool *own = ARENA_NEW(&arena, bool, game->pieces.count);
    for (int piece = 0; piece < game->pieces.count; piece++) {
        own[piece] = piece_side(game, piece) == umpire->speaker.side;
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

bool umpire_hand_over(Umpire *umpire, const char *argument, Text *reply) {
    Journal *journal = &umpire->journal;
    const char *clock = journal->game->book.set->clock;
    Seat *seat = &journal->seats[umpire->speaker.side];
    if (journal->real_table && !journal->game->book.set->propose) {
        text_add(reply, "in these rules, the script cannot play without a map");
        return false;
    }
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

bool umpire_resume_control(Umpire *umpire, const char *argument, Text *reply) {
    Journal *journal = &umpire->journal;
    int side = umpire->speaker.side;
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

bool umpire_seats_have_changed(const Umpire *umpire, Action *action) {
    const RuleSet *set = umpire->journal.game->book.set;
    Play play = umpire_play(umpire);
    return set->follow_seats && !umpire->journal.waiting &&
           set->follow_seats(&play, umpire_people(umpire) & side_audience(1), action);
}

bool umpire_tell_rules_of_seats(Umpire *umpire) {
    Action action;
    if (!umpire_seats_have_changed(umpire, &action)) {
        return false;
    }
    Journal *journal = &umpire->journal;
    ParsedCommand parsed = command_for_action(journal->game, &action, &journal->arena);
    umpire->just_prompted = false;
    return !umpire_begin_step(umpire, &parsed, PLAYER_SCRIPTED, NULL, (GivenAnswers){0});
}

bool umpire_is_seat_action(const Umpire *umpire, const Action *action) {
    Action telling = action_of(NONE, NONE);
    umpire_seats_have_changed(umpire, &telling);
    return action->verb == telling.verb;
}

// Lessons are written for what the script does.
Player usual_opponent(const Game *game, int side) {
    bool searches = game_has_seat_for(game, side) && game->scenario->lessons.count == 0;
    return searches ? SEARCH_USUAL : PLAYER_SCRIPTED;
}

void seating_fill(Seating *seating, const Game *game, Audience unnamed) {
    for (int side = 0; side < SIDES; side++) {
        int other = other_side(side);
        bool faces_person =
            seating->players[other] == PLAYER_HUMAN && game_has_seat_for(game, other);
        if (unnamed & side_audience(side) && seating->players[side] != PLAYER_HUMAN) {
            seating->players[side] =
                faces_person && !seating->real_table ? usual_opponent(game, side) : PLAYER_SCRIPTED;
        }
    }
}

const char *seating_misfit(const Game *game, Seating seating) {
    bool has_person = seating.players[0] == PLAYER_HUMAN ||
                      (seating.players[1] == PLAYER_HUMAN && game_has_seat_for(game, 1));
    if (seating.real_table && !game_is_to_scale(game)) {
        return "a campaign needs no table; play a battle elsewhere, and `report` it";
    }
    return seating.real_table && !has_person ? "a game on a real table needs a human side" : NULL;
}
