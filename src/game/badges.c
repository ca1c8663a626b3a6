#include "game/badges.h"

#include <ctype.h>
#include <string.h>

static bool badge_is_free(const Game *game, const char *badge) {
    EACH (piece, game->pieces) {
        if ((piece->badge && words_match(piece->badge, badge)) ||
            (!piece->unnamed && words_match(piece->name, badge))) {
            return false;
        }
    }
    return true;
}

// The last word, unless the name begins with an ordinal.
static const char *telling_word(const char *name, Arena *arena) {
    static const char *const ordinals[] = {"first", "second",  "third",  "fourth", "fifth",
                                           "sixth", "seventh", "eighth", "ninth",  NULL};
    const char *space = strrchr(name, ' ');
    if (!space) {
        return name;
    }
    int ordinal = word_find(ordinals, arena_substring(arena, name, strcspn(name, " ")));
    return ordinal != NONE && word_width(space + 1) > 2 ? arena_format(arena, "%d", ordinal + 1)
                                                        : space + 1;
}

// "Squad 3" and "Third Platoon" are 3; "Atash" is A, or At if that is taken; and failing those, the
// first free number.
static const char *choose_badge(Game *game, const char *name, int *next_number) {
    Arena *arena = &game->book.arena;
    const char *word = telling_word(name, arena);
    if (word == name && word_width(name) <= 2) {
        return name;
    }
    size_t first = word_first_size(word);
    const char *candidates[] = {
        word_width(word) <= 2 ? word : "",
        arena_substring(arena, word, first),
        arena_substring(arena, word, first + word_first_size(word + first)),
    };
    for (int i = 0; i < COUNT_OF(candidates); i++) {
        const char *badge = candidates[i];
        bool is_plain = isalnum((unsigned char)*badge) || (unsigned char)*badge >= 0x80;
        if (is_plain && word_width(badge) <= 2 && badge_is_free(game, badge)) {
            return badge;
        }
    }
    const char *number;
    do {
        number = arena_format(arena, "%d", (*next_number)++);
    } while (!badge_is_free(game, number));
    return number;
}

void name_pieces(Game *game) {
    int next_number = 1;
    EACH (piece, game->pieces) {
        if (!piece->badge) {
            piece->badge = piece->unnamed ? "*" : choose_badge(game, piece->name, &next_number);
        }
        catalog_add(&game->book.catalog, SPACE_PIECE, piece->unnamed ? NULL : piece->name,
                    piece->unnamed ? NULL : piece->badge);
    }
}
