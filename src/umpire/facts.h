// Facts about the table, as people type them: "cover=light storeys=1".
#pragma once

#include "game/table_source.h"
#include "game/view.h"

// A question as it is put to a person, as yet with no usual answer.
Ask ask_for_fact(const Question *question, const char *words, const Game *game, Audience answerer,
                 Arena *arena);

// Reads an answer to a question, laid over its usual one. Returns it as the JSON that a save keeps,
// or NULL after adding the cause to `why`.
const char *fact_read(const Ask *ask, const Catalog *catalog, const char *line, Arena *arena,
                      Text *why);

const char *fact_to_json(const Record *form, const void *answer, const Catalog *catalog,
                         Arena *arena);

// The answer in which every field has its default, or else the least value that it may.
void *fact_default(const Record *form, const Catalog *catalog, Arena *arena);

// The question's likely answer, or failing that the default.
void *fact_to_offer(const Ask *ask, const Catalog *catalog, Arena *arena);

// An answer as fact_read takes it.
const char *fact_spell(const Record *form, const void *answer, const Catalog *catalog,
                       Arena *arena);
