// How the state in an older save becomes today's. docs/saves.md tells when a migration is needed.
//
//     static const Edit common_fate[] = {
//         MOVE_FIELD("figures.*.where", "pieces.*.fate"),
//         REPLACE_VALUE("pieces.*.fate", "on_table", "in_play"),
//         SET_WHILE("figures.*.dead", "1", "pieces.*.fate", "down"),
//         DROP_FIELD("figures.*.dead"),
//     };
//     static const Migration migrations[] = {MIGRATION(common_fate)};
//
// Edits apply in order, to every moment of the game, so that undo works on an old save. A * in a
// path stands for any one part of it, and for the same in the edit's other path. Values are as a
// save has them: a word, a number in digits ("1" for yes), or NULL for none.
#pragma once

#include "base/memory.h"

typedef struct Game Game;
typedef struct History History;

// One moment of an older game, as the edits so far have left it. Its numbers come from a file, so
// check one before using it as a subscript.
typedef struct Moment {
    const Game *game;
    int index;        // what the first * stands for, counted from 0
    const char *text; // the value of the field that the edit starts from
    int number;       // the same, or NONE if it is no number

    History *history;
    int step, next_step;
} Moment;

// Any field at that moment: `moment_number(then, "figures.%d.body", then->index + 1)`.
const char *moment_text(Moment *moment, const char *format, ...) PRINTF_LIKE(2);
int moment_number(Moment *moment, const char *format, ...) PRINTF_LIKE(2);
bool moment_is(Moment *moment, const char *value, const char *format, ...) PRINTF_LIKE(3);

typedef enum EditKind {
    EDIT_MOVE,
    EDIT_DROP,
    EDIT_ADD,
    EDIT_REPLACE,
    EDIT_SET_WHILE,
    EDIT_DERIVE,
    EDIT_ANSWERS,
} EditKind;

typedef struct Edit {
    EditKind kind;
    const char *from, *to;
    const char *old_value, *new_value;
    const char *(*word)(Moment *then);
    int (*number)(Moment *then);
    // Optional. Added to the first * of `to`, as when enemies.1 is the piece after the last squad.
    int (*shift)(const Game *game);
    int (*count)(const Game *game);
} Edit;

// These two also take a whole record or part, such as "figures" or "clock.1.go".
#define MOVE_FIELD(old_path, ...) \
    { EDIT_MOVE, old_path, __VA_ARGS__ }
#define DROP_FIELD(path) \
    { EDIT_DROP, path }

// Gives each record that lacks the field this value throughout. A new part needs `.count =` too.
#define ADD_FIELD(path, ...) \
    { EDIT_ADD, NULL, path, NULL, __VA_ARGS__ }

#define REPLACE_VALUE(path, old, new) \
    { EDIT_REPLACE, path, path, old, new }

// While the first field has the value, the second has its new one. Otherwise it is left alone.
#define SET_WHILE(path, value, other_path, ...) \
    { EDIT_SET_WHILE, path, other_path, value, __VA_ARGS__ }

// For each field that matches the first path, makes the second with `.word =` or `.number =`.
#define DERIVE_FIELD(each_path, new_path, ...) \
    { EDIT_DERIVE, each_path, new_path, __VA_ARGS__ }

// For what the table has answered: renames a question, and replaces some text in its answers' JSON.
#define REWRITE_ANSWERS(question, new_question, old, new) \
    { EDIT_ANSWERS, question, new_question, old, new }

typedef struct Migration {
    const Edit *at;
    int count;
} Migration;

// The first turns version 1 of the state into version 2.
typedef struct Migrations {
    const Migration *at;
    int count;
} Migrations;

#define MIGRATION(edits) \
    { edits, COUNT_OF(edits) }
#define MIGRATIONS(list) \
    { list, COUNT_OF(list) }
