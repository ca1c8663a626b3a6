// `set NAME WORDS`: an override in an umpire's own words, such as `set Sergeant is pinned`.
#include "umpire/parsed_command.h"

#include <string.h>

Sayings sayings_about(const Play *play, int piece, Arena *arena) {
    Sayings sayings = {arena, piece};
    if (piece != NONE && play->game->book.set->sayings) {
        play->game->book.set->sayings(play, piece, &sayings);
    }
    return sayings;
}

int piece_named(const Game *game, const char *name) {
    int piece = catalog_find(&game->book.catalog, SPACE_PIECE, name);
    return piece != NONE ? piece : catalog_find_part(&game->book.catalog, SPACE_PIECE, name);
}

static const char *spell_saying(const Game *game, int piece, const Saying *saying, Arena *arena) {
    Text line = {0};
    text_add(&line, "set ");
    word_add_quoted(&line, piece_name(game, saying->piece));
    text_add(&line, " %s ", saying->pairs);
    // An equals sign in a name would make a pair of the note.
    const char *name = piece_name(game, piece);
    word_add_quoted(&line,
                    arena_format(arena, "%s %s", strchr(name, '=') ? "it" : name, saying->words));
    return text_finish(&line, arena);
}

const char *command_for_saying(const Play *play, Strings words, Arena *arena) {
    for (int named = words.count - 1; named > 0; named--) {
        int piece = piece_named(play->game, words_join(arena, (Strings){named, words.at}));
        const char *said = words_join(arena, (Strings){words.count - named, words.at + named});
        Sayings sayings = sayings_about(play, piece, arena);
        EACH (saying, sayings.list) {
            if (words_match(said, saying->words)) {
                return spell_saying(play->game, piece, saying, arena);
            }
        }
    }
    return NULL;
}
