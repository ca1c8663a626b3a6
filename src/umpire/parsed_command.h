// What a step does: an action under the rules, or one of the umpire's overrides.
#pragma once

#include "game/view.h"

typedef enum CommandKind { COMMAND_ACT, COMMAND_FORCE, COMMAND_ACTIVATE, COMMAND_SET } CommandKind;

typedef struct Adjustment {
    int slot, number;
} Adjustment;

typedef struct ParsedCommand {
    CommandKind kind;
    const char *command; // as a save keeps it
    Action action;
    int piece; // to activate
    LIST(Adjustment) adjustments;
    const char *what,
        *note;         // for the log: the rule waived or the fields set, and the umpire's words
    Audience audience; // of what was forced
} ParsedCommand;

ParsedCommand command_for_action(const Game *game, const Action *action, Arena *arena);

// Reads a line from the side to act. An action is judged on what that side knows, so that a refusal
// betrays nothing. Anything but ALLOWED adds its cause to `why`.
Verdict command_parse(const Play *play, const char *line, ParsedCommand *parsed, Arena *arena,
                      Text *why);
// The same for one who types in these units. The command that it gives is in inches.
Verdict command_parse_in(Units units, const Play *play, const char *line, ParsedCommand *parsed,
                         Arena *arena, Text *why);

// Reads a command that is already in the journal.
bool command_parse_saved(const Play *play, const char *command, ParsedCommand *parsed, Arena *arena,
                         Text *why);

void command_apply(Play *play, const ParsedCommand *parsed);

// The catalog, with only those pieces in it that the view shows.
Catalog catalog_for_view(const View *view, Arena *arena);

// adjust.c

// Reads the words after `set`.
bool adjustments_read(const Play *play, Strings words, ParsedCommand *parsed, Arena *arena,
                      Text *why);

typedef struct Settable {
    const char *key;
    const Field *field;
    const void *item; // as the side to act knows it
} Settable;
typedef LIST(Settable) Settables;

// What may be said of the piece with that name, as the side to act knows it.
Sayings sayings_called(const Play *play, const char *name, Arena *arena);

// What `set NAME` can change. If nothing has that name, `why` gains the cause.
Settables settables_called(const Play *play, const char *name, Arena *arena, Text *why);

// The words of a `set` as one line, with "cm" after each bare length, since a save keeps that line.
const char *adjustments_in_centimetres(const Game *game, Strings words, Arena *arena);

// said.c

// By its name, or a telling part of it; or NONE.
int piece_named(const Game *game, const char *name);

// What an umpire might now say of a piece, which may be NONE.
Sayings sayings_about(const Play *play, int piece, Arena *arena);

// For the words after `set`, if they are a name and one of those: the `set` of fields that they
// stand for. Otherwise NULL.
const char *command_for_saying(const Play *play, Strings words, Arena *arena);
