#include "umpire/parsed_command.h"

#include "umpire/rulings.h"

#include <string.h>

Catalog catalog_for_view(const View *view, Arena *arena) {
    bool *shown = ARENA_NEW(arena, bool, view->game->pieces.count);
    EACH (counter, view->counters) {
        if (counter->piece != NONE) {
            shown[counter->piece] = true;
        }
    }
    return catalog_masked(&view->game->book.catalog, SPACE_PIECE, shown, arena);
}

ParsedCommand command_for_action(const Game *game, const Action *action, Arena *arena) {
    Text command = {0};
    action_spell(game->book.set->verbs, &game->book.catalog, action, &command);
    return (ParsedCommand){COMMAND_ACT, text_finish(&command, arena), *action};
}

static Play copy_of(const Play *play, Arena *arena) {
    Play copy = play_open(play->game, arena_copy(arena, play->state, play->game->state_size), 0,
                          play->memo);
    copy.table = play->table;
    return copy;
}

static Verdict read_action(const Play *play, const char *line, Units units, ParsedCommand *parsed,
                           Arena *arena, Text *why) {
    View view;
    Audience viewers = side_audience(play->state->to_act);
    view_build(&view, play, viewers, false);
    Catalog catalog = catalog_for_view(&view, &view.arena);
    catalog.units = units;
    Play known = copy_of(play, &view.arena);
    play_redact(&known, viewers);
    known.words = why;
    Action action;
    Verdict verdict = IMPOSSIBLE;
    if (action_parse(play->game->book.set->verbs, &catalog, line, &action, why)) {
        verdict = play_check_unasked(&known, &action);
        *parsed = command_for_action(play->game, &action, arena);
    }
    view_free(&view);
    return verdict;
}

static bool hand_turn_to(Play *play, int piece) {
    const RuleSet *set = play->game->book.set;
    return set->give_turn && set->give_turn(play, piece);
}

static bool is_out_of_turn(const Play *play, const Action *action) {
    return action->actor != NONE &&
           piece_side(play->game, action->actor) == other_side(play->state->to_act);
}

// Where there are secrets, only the side to act is told what was forced, and only if it would have
// been refused in the same words.
static Audience audience_of_force(const Play *play, const char *line, const char *cause,
                                  Arena *arena) {
    if (!play->game->keeps_secrets) {
        return EVERYONE;
    }
    Text refusal = {0};
    read_action(play, line, IN_INCHES, &(ParsedCommand){0}, arena, &refusal);
    return strcmp(text_finish(&refusal, arena), cause) == 0 ? side_audience(play->state->to_act)
                                                            : UMPIRE_ONLY;
}

// The umpire knows everything, so this is judged on the true state.
static bool read_force(const Play *play, const char *line, Units units, ParsedCommand *parsed,
                       Arena *arena, Text *why) {
    const Game *game = play->game;
    Catalog catalog = catalog_in_units(&game->book.catalog, units);
    Action action;
    if (!action_parse(game->book.set->verbs, &catalog, line, &action, why)) {
        return false;
    }
    Text rule = {0};
    Play trial = copy_of(play, arena);
    bool out_of_turn = is_out_of_turn(play, &action) && hand_turn_to(&trial, action.actor);
    trial.words = &rule;
    Verdict verdict = play_check_unasked(&trial, &action);
    const char *cause = text_finish(&rule, arena);
    if (verdict == IMPOSSIBLE) {
        text_add(why, "not even the umpire can allow that: %s", cause);
        return false;
    }
    *parsed = command_for_action(game, &action, arena);
    parsed->kind = COMMAND_FORCE;
    parsed->what = *cause ? cause : out_of_turn ? "it is out of turn" : NULL;
    parsed->audience = audience_of_force(play, parsed->command, cause, arena);
    parsed->command = arena_format(arena, "force %s", parsed->command);
    return true;
}

static bool read_activate(const Play *play, Strings words, ParsedCommand *parsed, Arena *arena,
                          Text *why) {
    int piece = piece_named(play->game, words_join(arena, words));
    // The turn is given to a copy, with no table to ask, only to learn whether it can be.
    Play trial = copy_of(play, arena);
    if (piece == NONE || !hand_turn_to(&trial, piece)) {
        text_add(why, "%s",
                 !play->game->book.set->give_turn
                     ? "in these rules, give the unit its order with `force`"
                 : piece == NONE ? "say who is to act, as in `activate Sergeant`"
                                 : "he cannot act now");
        return false;
    }
    Text command = {0};
    text_add(&command, "activate ");
    word_add_quoted(&command, piece_name(play->game, piece));
    *parsed = (ParsedCommand){COMMAND_ACTIVATE, text_finish(&command, arena), .piece = piece};
    return true;
}

// Returns NONE if the line is no override, and otherwise whether it could be read.
static int read_override(const Play *play, const char *line, Units units, ParsedCommand *parsed,
                         Arena *arena, Text *why) {
    Strings words = {0};
    if (!words_split(arena, line, &words) || words.count == 0) {
        return NONE;
    }
    Strings rest = {words.count - 1, words.at + 1};
    if (words_match(words.at[0], "force")) {
        return read_force(play, line + strcspn(line, " \t"), units, parsed, arena, why);
    }
    if (words_match(words.at[0], "activate")) {
        return read_activate(play, rest, parsed, arena, why);
    }
    if (!words_match(words.at[0], "set")) {
        return NONE;
    }
    const char *said = command_for_saying(play, rest, arena);
    if (said) {
        return read_override(play, said, IN_INCHES, parsed, arena, why);
    }
    if (units == IN_CENTIMETRES) {
        return read_override(play, adjustments_in_centimetres(play->game, words, arena), IN_INCHES,
                             parsed, arena, why);
    }
    *parsed =
        (ParsedCommand){COMMAND_SET, word_is_printable(line) ? arena_string(arena, line) : NULL};
    if (!parsed->command) {
        text_add(why, "the note must be plain text");
    }
    return parsed->command && adjustments_read(play, rest, parsed, arena, why);
}

Verdict command_parse(const Play *play, const char *line, ParsedCommand *parsed, Arena *arena,
                      Text *why) {
    return command_parse_in(IN_INCHES, play, line, parsed, arena, why);
}

Verdict command_parse_in(Units units, const Play *play, const char *line, ParsedCommand *parsed,
                         Arena *arena, Text *why) {
    if (play->state->over) {
        text_add(why, "the game is over");
        return IMPOSSIBLE;
    }
    int read = read_override(play, line, units, parsed, arena, why);
    return read == NONE ? read_action(play, line, units, parsed, arena, why)
           : read       ? ALLOWED
                        : IMPOSSIBLE;
}

bool command_parse_saved(const Play *play, const char *command, ParsedCommand *parsed, Arena *arena,
                         Text *why) {
    const Rulebook *book = &play->game->book;
    int read = read_override(play, command, IN_INCHES, parsed, arena, why);
    if (read != NONE) {
        return read;
    }
    *parsed = (ParsedCommand){COMMAND_ACT, command};
    return action_parse(book->set->verbs, &book->catalog, command, &parsed->action, why);
}

static void apply_adjustments(Play *play, const ParsedCommand *parsed) {
    const Game *game = play->game;
    const State *before = arena_copy(play->log->arena, play->state, game->state_size);
    EACH (adjustment, parsed->adjustments) {
        slot_write(play->state, &game->slots.at[adjustment->slot], adjustment->number);
    }
    int told = play->log->events.count;
    tell_ruling(play, game->keeps_secrets ? UMPIRE_ONLY : EVERYONE, "The umpire sets %s%s%s.",
                parsed->what, *parsed->note ? ": " : "", parsed->note);
    if (game->book.set->adjusted) {
        game->book.set->adjusted(play, before, parsed->note);
    }
    // The state cannot be redacted until the rules have made it whole.
    play->log->events.at[told].audience = audience_of_adjustments(play, before, parsed);
}

void command_apply(Play *play, const ParsedCommand *parsed) {
    if (parsed->kind == COMMAND_FORCE && (parsed->what || parsed->audience == UMPIRE_ONLY)) {
        tell_ruling(play, parsed->audience, "The umpire allows '%s'%s%s.",
                    parsed->command + strlen("force "), parsed->what ? ", though " : "",
                    parsed->what ? parsed->what : "");
    }
    if (parsed->kind == COMMAND_FORCE && is_out_of_turn(play, &parsed->action)) {
        hand_turn_to(play, parsed->action.actor);
    }
    if (parsed->kind == COMMAND_ACT || parsed->kind == COMMAND_FORCE) {
        play_apply(play, &parsed->action);
        return;
    }
    play->state->step++;
    dice_hand_to(&play->dice, UMPIRE);
    if (parsed->kind == COMMAND_SET) {
        apply_adjustments(play, parsed);
    } else {
        tell_ruling(play, audience_of_piece(play, parsed->piece),
                    "The umpire lets %s act out of turn.", piece_name(play->game, parsed->piece));
        hand_turn_to(play, parsed->piece);
    }
}
