// Reading scenarios and rule values. Each function lists every fault that it can find. To play a
// scenario, load it with umpire/load.h.
#pragma once

#include "files/changes.h"
#include "game/game.h"

#define SCENARIO_SUFFIX ".yaml"

// These return NULL after a fault, and otherwise something for game_free. `changes` may be NULL.

// A file, or failing that a shipped scenario. A Lua file gives its proving ground.
Game *scenario_read(const char *name, const Changes *changes, Faults *faults);
Game *scenario_read_text(const char *name, const char *text, const Changes *changes,
                         Faults *faults);
Game *scenario_read_document(const char *name, const Node *document, Faults *faults);

// From a save's own copies of Game.document and Rulebook.document.
Game *load_stored(const char *name, const char *scenario, const char *rules, Faults *faults);

// The same game again, as a save would give it back, with any changes laid over it.
Game *scenario_read_again(const Game *game, const Changes *changes, Faults *faults);

// Rule values alone. The book needs rulebook_free whether or not this succeeds.
bool load_rules(Rulebook *book, const RuleSet *set, const Changes *changes, Faults *faults);

// The same values in a book of their own, for rulebook_free.
void load_rules_copy(Rulebook *copy, const Rulebook *book);

// The values as they ship. Any thread may read them.
const Rulebook *shipped_book(const RuleSet *set);

typedef struct Checked {
    const RuleSet *set;
    Game *game; // NULL for house rules
} Checked;

// Reads a scenario or house rules, whichever the file is. House rules that do not name their rule
// set are judged by the one that they fit best.
bool scenario_or_rules_read(const char *name, const Changes *changes, Checked *checked,
                            Faults *faults);
