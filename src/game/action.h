// What a player does, and the commands that say so.
#pragma once

#include "base/field.h"

typedef struct Play Play;

enum { LONGEST_LINE = 16384 }; // in bytes, of a command or an answer

// Each verb uses the members that it needs. The rest are NONE, or empty.
typedef struct Action {
    int verb;
    int actor, target; // pieces
    int feature;
    Point to;
    int option, manner, amount;
    SHORT_LIST(int, 12) others;
} Action;

static inline Action action_of(int verb, int actor) {
    return (Action){verb, actor, NONE, NONE, {NONE, NONE}, NONE, NONE, NONE, {0}};
}

static inline Action action_on(int verb, int actor, int target) {
    Action action = action_of(verb, actor);
    action.target = target;
    return action;
}

static inline Action action_toward(int verb, int actor, Point to) {
    Action action = action_of(verb, actor);
    action.to = to;
    return action;
}

static inline Action action_at_site(int verb, int actor, int feature) {
    Action action = action_of(verb, actor);
    action.feature = feature;
    return action;
}

bool action_equal(const Action *a, const Action *b);

// An umpire may waive the rules, but not the impossible.
typedef enum Verdict { ALLOWED, AGAINST_THE_RULES, IMPOSSIBLE } Verdict;

// What a front end needs to know of a verb, so that it knows none by name.
typedef enum VerbKind { KIND_OTHER, KIND_MOVE, KIND_ATTACK, KIND_LOOK } VerbKind;
extern const char *const verb_kind_words[];

typedef struct Verb {
    const char *name;
    const char *help;
    const char *example;

    // Members of Action, in the order typed. A yes/no argument is typed as its own name.
    const Field *arguments;
    int argument_count;

    // Optional. It may ask about the table, but throws no dice and changes nothing.
    Verdict (*check)(Play *play, const Action *action);
    // Plays on to the next decision.
    void (*apply)(Play *play, const Action *action);

    VerbKind kind;
    const void *data; // for a `check` and an `apply` that serve many verbs
} Verb;

typedef struct Verbs {
    const Verb *at;
    int count;
} Verbs;

#define ARGUMENT(key, member, ...) FIELD_CALLED(key, Action, member, __VA_ARGS__)
#define TAKES(fields) .arguments = (fields), .argument_count = COUNT_OF(fields)

// Reads a command such as `move 1 birch wood`. A name may be unquoted or cut short, and `to` or
// `at` may be put in. On failure `why` gains the cause.
bool action_parse(Verbs verbs, const Catalog *catalog, const char *command, Action *action,
                  Text *why);

// Adds the command that action_parse reads back as this action.
void action_spell(Verbs verbs, const Catalog *catalog, const Action *action, Text *out);

// A command with every name in full, for a person to read: "shoot Red leader". One that is no
// action is given back as it is.
const char *command_in_full(Verbs verbs, const Catalog *catalog, const char *command, Arena *arena);

// Adds "move SQUAD [SITE] [X,Y]".
void verb_usage(const Verb *verb, Text *out);
