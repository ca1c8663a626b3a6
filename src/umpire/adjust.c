// `set [NAME] FIELD=VALUE... [NOTE]`: the umpire changes the state by hand.
#include "base/field_text.h"
#include "umpire/parsed_command.h"

#include <string.h>

enum { LONGEST_VALUE = 16 }; // in words

// Whose fields are meant: a side's, a piece's, or with neither, the game's own.
typedef struct Subject {
    const Game *game;
    int side, piece;
    Strings prefixes; // of the paths of its records, each ending in a dot
} Subject;

static bool owns_a_record(const Game *game, int piece) {
    EACH (part, game->parts) {
        if (part->offset != game->places_offset && part->first_piece >= 0 &&
            piece >= part->first_piece && piece < part->first_piece + part->count) {
            return true;
        }
    }
    return false;
}

// A group that is only a name stands for all its figures.
static bool is_meant(const Subject *subject, int piece) {
    const Piece *pieces = subject->game->pieces.at;
    if (subject->piece == NONE || owns_a_record(subject->game, subject->piece)) {
        return piece == subject->piece;
    }
    return pieces[piece].unit == pieces[subject->piece].unit && piece != subject->piece;
}

static void find_prefixes(Subject *subject, Arena *arena) {
    bool is_game = subject->side == NONE && subject->piece == NONE;
    EACH (part, subject->game->parts) {
        for (int i = 0; i < part->count; i++) {
            bool applies =
                part->first_piece == NONE
                    ? is_game && part->count == 1 && part->offset < subject->game->places_offset
                : part->first_piece == OF_SIDES ? i == subject->side
                                                : is_meant(subject, part->first_piece + i);
            if (applies) {
                LIST_ADD(arena, subject->prefixes,
                         arena_format(arena, "%s.%d.", part->name, i + 1));
            }
        }
    }
}

// What the subject calls a slot, or NULL if it is not one of its own.
static const char *key_of(const Subject *subject, const Slot *slot) {
    if (subject->side != NONE &&
        slot->offset == offsetof(State, points) + sizeof(int) * (size_t)subject->side) {
        return "score";
    }
    EACH (prefix, subject->prefixes) {
        if (strncmp(slot->path, *prefix, strlen(*prefix)) == 0) {
            return slot->path + strlen(*prefix);
        }
    }
    return NULL;
}

static Play known_to_speaker(const Play *play, Arena *arena) {
    const Game *game = play->game;
    Play known = play_open(game, arena_copy(arena, play->state, game->state_size), 0, play->memo);
    known.table = play->table;
    play_redact(&known, side_audience(play->state->to_act));
    return known;
}

Sayings sayings_called(const Play *play, const char *name, Arena *arena) {
    Play known = known_to_speaker(play, arena);
    bool is_piece = *name && catalog_find(&play->game->book.catalog, SPACE_SIDE, name) == NONE;
    return sayings_about(&known, is_piece ? piece_named(play->game, name) : NONE, arena);
}

static void list_sayings(const Subject *subject, const Play *play, Arena *arena, Text *why) {
    Play known = known_to_speaker(play, arena);
    Sayings sayings = sayings_about(&known, subject->piece, arena);
    for (int i = 0; i < sayings.list.count; i++) {
        text_add(why, "%s", i == 0 ? "; or follow the name with " : "");
        text_list_joint(why, i, sayings.list.count, "or");
        text_add(why, "`%s`", sayings.list.at[i].words);
    }
}

static Settables settables_of(const Subject *subject, const Play *play, Arena *arena) {
    const Game *game = subject->game;
    Play known = known_to_speaker(play, arena);
    Settables listed = {0};
    EACH (slot, game->slots) {
        const char *key = key_of(subject, slot);
        for (int i = 0; key && i < listed.count; i++) {
            key = strcmp(listed.at[i].key, key) == 0 ? NULL : key;
        }
        if (key && slot_is_used(game, known.state, slot)) {
            LIST_ADD(arena, listed,
                     (Settable){key, slot->field, state_part(known.state, slot->offset)});
        }
    }
    return listed;
}

// With their present values, so that `set NAME` alone is a way to look.
static void list_fields(const Subject *subject, const Play *play, Arena *arena, Text *why) {
    Settables settables = settables_of(subject, play, arena);
    text_add(why, "; the fields are");
    EACH (settable, settables) {
        text_add(why, " %s=", settable->key);
        field_spell_with_unit(settable->field, settable->item, &subject->game->book.catalog, why);
    }
}

static bool is_called(const Subject *subject, const Slot *slot, const char *key) {
    const char *own = key_of(subject, slot);
    bool is_full_path =
        subject->side == NONE && subject->piece == NONE && slot->offset >= sizeof(State) &&
        slot->offset < subject->game->streams_offset && strcmp(slot->path, key) == 0;
    return is_full_path || (own && words_match(own, key));
}

// The first field that `key=value` would set, or NULL.
static const Slot *slot_of_pair(const Subject *subject, const char *pair, Arena *arena) {
    const char *key = arena_substring(arena, pair, strcspn(pair, "="));
    EACH (slot, subject->game->slots) {
        if (strchr(pair, '=') && is_called(subject, slot, key)) {
            return slot;
        }
    }
    return NULL;
}

// The value is the longest run of the words that is one, so that no part of a name is left for the
// note. Returns how many words that is, or 0 after adding the cause to `why`.
static int read_value(const Game *game, const Field *field, Strings words, NumberItem *item,
                      Arena *arena, Text *why) {
    int key_length = (int)strcspn(words.at[0], "=");
    const char *value = NULL;
    for (int count = min_int(words.count, LONGEST_VALUE); count > 0; count--) {
        char *run = words_join(arena, (Strings){count, words.at}) + key_length + 1;
        size_t length = strlen(run);
        if (length > 0 && strchr(",;", run[length - 1])) {
            run[length - 1] = '\0';
        }
        value = run;
        if (field_parse(field, value, item, &game->book.catalog, arena, NULL)) {
            return count;
        }
        if (field->optional && words_match(value, "none")) {
            field_set_absent(field, item);
            return count;
        }
    }
    text_add(why,
             "%s: ", word_tidy(arena, arena_substring(arena, words.at[0], (size_t)key_length)));
    field_parse(field, value, item, &game->book.catalog, arena, why);
    return 0;
}

// Returns how many of the words it took, or 0.
static int read_pair(const Subject *subject, const Slot *first, Strings words,
                     ParsedCommand *parsed, Arena *arena, Text *why) {
    const Game *game = subject->game;
    const char *key = arena_substring(arena, words.at[0], strcspn(words.at[0], "="));
    EACH (made, parsed->adjustments) {
        if (&game->slots.at[made->slot] == first) {
            text_add(why, "'%s' is given twice", word_tidy(arena, key));
            return 0;
        }
    }
    NumberItem item;
    int taken = read_value(game, first->field, words, &item, arena, why);
    EACH (slot, game->slots) {
        if (taken > 0 && is_called(subject, slot, key)) {
            LIST_ADD(arena, parsed->adjustments,
                     (Adjustment){(int)(slot - game->slots.at), field_number(first->field, &item)});
        }
    }
    return taken;
}

// Returns where the note begins, or NONE.
static int read_pairs(const Subject *subject, const Play *play, Strings words, int at,
                      ParsedCommand *parsed, Arena *arena, Text *why) {
    while (at < words.count && strchr(words.at[at], '=')) {
        const Slot *slot = slot_of_pair(subject, words.at[at], arena);
        if (!slot) {
            text_add(why, "there is no such field as '%s'", word_tidy(arena, words.at[at]));
            list_fields(subject, play, arena, why);
            return NONE;
        }
        int taken = read_pair(subject, slot, (Strings){words.count - at, words.at + at}, parsed,
                              arena, why);
        if (taken == 0) {
            return NONE;
        }
        at += taken;
        at += at + 1 < words.count && words_match(words.at[at], "and") &&
              strchr(words.at[at + 1], '=');
    }
    for (int i = at; i < words.count; i++) {
        if (slot_of_pair(subject, words.at[i], arena)) {
            text_add(why, "'%s' would be only part of the note; put it before '%s'",
                     word_tidy(arena, words.at[i]), word_tidy(arena, words.at[at]));
            return NONE;
        }
    }
    return at;
}

static bool read_subject(Subject *subject, const char *name, Arena *arena, Text *why) {
    const Catalog *catalog = &subject->game->book.catalog;
    if (*name) {
        subject->side = catalog_find(catalog, SPACE_SIDE, name);
        subject->piece = subject->side == NONE ? catalog_find(catalog, SPACE_PIECE, name) : NONE;
    }
    if (*name && subject->side == NONE && subject->piece == NONE) {
        subject->piece = catalog_find_part(catalog, SPACE_PIECE, name);
        if (subject->piece == NONE) {
            text_add(why, "no side or piece is called '%s'", word_tidy(arena, name));
            return false;
        }
    }
    find_prefixes(subject, arena);
    return true;
}

Settables settables_called(const Play *play, const char *name, Arena *arena, Text *why) {
    Subject subject = {play->game, NONE, NONE};
    return read_subject(&subject, name, arena, why) ? settables_of(&subject, play, arena)
                                                    : (Settables){0};
}

bool adjustments_read(const Play *play, Strings words, ParsedCommand *parsed, Arena *arena,
                      Text *why) {
    words = pairs_closed_up(words, arena);
    int first = 0;
    while (first < words.count && !strchr(words.at[first], '=')) {
        first++;
    }
    Subject subject = {play->game, NONE, NONE};
    if (!read_subject(&subject, words_join(arena, (Strings){first, words.at}), arena, why)) {
        return false;
    }
    int end = read_pairs(&subject, play, words, first, parsed, arena, why);
    if (end == NONE) {
        return false;
    }
    if (end == first) {
        text_add(why, "write `set [NAME] FIELD=VALUE [NOTE]`");
        list_sayings(&subject, play, arena, why);
        list_fields(&subject, play, arena, why);
        return false;
    }
    const char *whose = subject.piece != NONE  ? piece_name(play->game, subject.piece)
                        : subject.side != NONE ? play->game->sides[subject.side].name
                                               : "";
    parsed->what =
        arena_format(arena, "%s%s%s", words_join(arena, (Strings){end - first, words.at + first}),
                     *whose ? " for " : "", whose);
    parsed->note = words_join(arena, (Strings){words.count - end, words.at + end});
    return true;
}

static const Field *field_called(const Game *game, const char *key) {
    EACH (slot, game->slots) {
        const char *end = slot->path + max_int(0, (int)strlen(slot->path) - (int)strlen(key));
        if ((end == slot->path || end[-1] == '.') && words_match(end, key)) {
            return slot->field;
        }
    }
    return NULL;
}

const char *adjustments_in_centimetres(const Game *game, Strings words, Arena *arena) {
    Text line = {0};
    words = pairs_closed_up(words, arena);
    EACH (word, words) {
        const char *key = arena_substring(arena, *word, strcspn(*word, "="));
        const Field *field = strchr(*word, '=') ? field_called(game, key) : NULL;
        text_separate(&line, " ");
        word_add_quoted(&line, field_value_in_centimetres(field, *word, arena));
    }
    return text_finish(&line, arena);
}
