// A command is matched against a verb's arguments three times: with one exact word to each, which
// is how action_spell writes it; then loosely, which is how people do; and then without
// punctuation.
#include "game/action.h"

#include "base/field_text.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 6, LONGEST_COMMAND = 48, MOST_TRIES = 5000 };

typedef struct Matcher {
    Arena *arena;
    const Verb *verb;
    const Catalog *catalog;
    Strings words;
    bool loose;
    int tries;
    Action *matched;

    // The furthest word reached, and the arguments that would not take it.
    int stuck_at;
    LIST(const Field *) refusers;
} Matcher;

static void note_refusal(Matcher *matcher, int word, const Field *field) {
    if (word > matcher->stuck_at) {
        matcher->stuck_at = word;
        matcher->refusers.count = 0;
    }
    EACH (noted, matcher->refusers) {
        field = *noted == field ? NULL : field;
    }
    if (word == matcher->stuck_at && field) {
        LIST_ADD(matcher->arena, matcher->refusers, field);
    }
}

static const char *join_words(const Matcher *matcher, const Field *field, int first, int count) {
    Text joined = {0};
    for (int i = first; i < first + count; i++) {
        const char *word = matcher->words.at[i];
        bool needs_comma =
            field->kind == FIELD_POINT && !strchr(text_string(&joined), ',') && *word != ',';
        text_separate(&joined, needs_comma ? "," : " ");
        text_add(&joined, "%s", word);
    }
    return text_finish(&joined, matcher->arena);
}

// "site=Wood" gives the value to that argument, and to no other.
static const char *value_for(const Matcher *matcher, const Field *field, const char *text) {
    for (int i = 0; i < matcher->verb->argument_count; i++) {
        const Field *keyed = &matcher->verb->arguments[i];
        const char *name = field_name_in(keyed, matcher->catalog);
        size_t length = strlen(name);
        if (strncmp(text, name, length) == 0 && text[length] == '=') {
            return keyed == field ? text + length + 1 : NULL;
        }
    }
    return text;
}

static bool read_item(const Matcher *matcher, const Field *field, const char *text, void *item) {
    text = value_for(matcher, field, text);
    if (!text) {
        return false;
    }
    if (field->kind == FIELD_BOOL) {
        field_set_number(field, item, 1);
        return words_match(text, field->name);
    }
    if (field_parse(field, text, item, matcher->catalog, NULL, NULL)) {
        return true;
    }
    if (field->kind != FIELD_NAME || !matcher->loose) {
        return false;
    }
    field_set_number(field, item, catalog_find_part(matcher->catalog, field->space, text));
    return field_number(field, item) != NONE;
}

static bool match(Matcher *matcher, int argument, int word, Action action);

static bool match_argument(Matcher *matcher, int argument, int word, const Action *so_far) {
    const Field *field = &matcher->verb->arguments[argument];
    bool is_list = field->shape != SHAPE_ONE;
    int held = is_list ? field_count(field, so_far) : 0;
    int longest = min_int(matcher->loose ? LONGEST_NAME : 1, matcher->words.count - word);
    for (int count = longest; count > 0 && (!is_list || held < field->most); count--) {
        Action action = *so_far;
        const char *text = join_words(matcher, field, word, count);
        field_resize(field, &action, held + 1, NULL);
        if (read_item(matcher, field, text, field_item(field, &action, held)) &&
            match(matcher, argument + !is_list, word + count, action)) {
            return true;
        }
    }
    bool may_stop = !field_is_required(field) || held > 0;
    if (!may_stop || word < matcher->words.count) {
        note_refusal(matcher, word, field);
    }
    Action action = *so_far;
    if (field->fallback && !is_list) {
        field_parse(field, field->fallback, field_item(field, &action, 0), matcher->catalog, NULL,
                    NULL);
    }
    return may_stop && match(matcher, argument + 1, word, action);
}

static bool match(Matcher *matcher, int argument, int word, Action action) {
    static const char *const fillers[] = {"to",   "at",     "with", "and", "the", "on",
                                          "into", "toward", "in",   "by",  NULL};
    bool words_left = word < matcher->words.count;
    if (++matcher->tries > MOST_TRIES) {
        return false;
    }
    if (argument == matcher->verb->argument_count) {
        note_refusal(matcher, word, NULL);
        *matcher->matched = action;
        return !words_left;
    }
    if (matcher->loose && words_left && word_find(fillers, matcher->words.at[word]) != NONE &&
        match(matcher, argument, word + 1, action)) {
        return true;
    }
    return match_argument(matcher, argument, word, &action);
}

static void explain_word(const Matcher *matcher, const char *word, Text *why) {
    Strings candidates = {0};
    EACH (refuser, matcher->refusers) {
        const Field *field = *refuser;
        Strings names = {word_count(field->words), (const char **)field->words};
        if (field->kind == FIELD_NAME) {
            names = catalog_names(matcher->catalog, field->space, matcher->arena);
        }
        EACH (name, names) {
            LIST_ADD(matcher->arena, candidates, *name);
        }
    }
    text_add(why, "'%s' is not %s ", word_tidy(matcher->arena, word),
             word_article(field_name_in(matcher->refusers.at[0], matcher->catalog)));
    for (int i = 0; i < matcher->refusers.count; i++) {
        text_list_joint(why, i, matcher->refusers.count, "or");
        text_add(why, "%s", field_name_in(matcher->refusers.at[i], matcher->catalog));
    }
    text_add(why, " that you can name here");
    if (matcher->refusers.count == 1 || word_nearest(word, candidates.at, candidates.count)) {
        word_suggest(why, word, candidates.at, candidates.count);
    }
}

static void explain(const Matcher *matcher, Text *why) {
    const Field *first = matcher->refusers.count > 0 ? matcher->refusers.at[0] : NULL;
    const char *word =
        matcher->stuck_at < matcher->words.count ? matcher->words.at[matcher->stuck_at] : NULL;
    bool takes_a_figure = first && first->kind != FIELD_NAME && first->kind != FIELD_BOOL;
    if (!word) {
        text_add(why, "the %s is missing", first ? first->name : "rest");
    } else if (!first) {
        text_add(why, "'%s' is more than was expected", word_tidy(matcher->arena, word));
    } else if (matcher->refusers.count == 1 && takes_a_figure) {
        Action scratch = {0};
        field_parse(first, word, field_item(first, &scratch, 0), matcher->catalog, NULL, why);
    } else {
        explain_word(matcher, word, why);
    }
    text_add(why, " (");
    verb_usage(matcher->verb, why);
    text_add(why, ")");
}

static int find_verb(Verbs verbs, const char *word, Arena *arena, Text *why) {
    const char **names = ARENA_NEW(arena, const char *, verbs.count + 1);
    for (int i = 0; i < verbs.count; i++) {
        names[i] = verbs.at[i].name;
    }
    int verb = word_find(names, word);
    if (verb == NONE) {
        text_add(why, "there is no command '%s'", word_tidy(arena, word));
        word_suggest(why, word, names, verbs.count);
    }
    return verb;
}

// Spaces may stand round `=`, and a comma may follow a name; but "12, 30" stays a point.
static Strings unpunctuated(Strings words, Arena *arena) {
    words = pairs_closed_up(words, arena);
    for (int i = 1; i < words.count - 1; i++) {
        size_t length = strlen(words.at[i]);
        if (length > 1 && words.at[i][length - 1] == ',' &&
            !isdigit((unsigned char)*words.at[i + 1])) {
            words.at[i] = arena_substring(arena, words.at[i], length - 1);
        }
    }
    return words;
}

static bool parse_words(Matcher *matcher, Verbs verbs, Text *why) {
    int verb = find_verb(verbs, matcher->words.at[0], matcher->arena, why);
    if (verb == NONE) {
        return false;
    }
    matcher->verb = &verbs.at[verb];
    for (int pass = 0; pass < 3; pass++) {
        if (pass == 2) {
            matcher->words = unpunctuated(matcher->words, matcher->arena);
            matcher->stuck_at = matcher->refusers.count = 0;
        }
        matcher->loose = pass > 0;
        matcher->tries = 0;
        if (match(matcher, 0, 1, action_of(verb, NONE))) {
            return true;
        }
    }
    explain(matcher, why);
    return false;
}

bool action_parse(Verbs verbs, const Catalog *catalog, const char *command, Action *action,
                  Text *why) {
    Arena arena = {0};
    Matcher matcher = {.arena = &arena, .catalog = catalog, .matched = action};
    bool parsed = false;
    if (!words_split(&arena, command, &matcher.words)) {
        text_add(why, "a quotation mark is not closed");
    } else if (matcher.words.count == 0) {
        text_add(why, "type a command, or the number of a choice");
    } else if (matcher.words.count > LONGEST_COMMAND) {
        text_add(why, "a command has at most %d words", LONGEST_COMMAND);
    } else {
        parsed = parse_words(&matcher, verbs, why);
    }
    arena_free(&arena);
    return parsed;
}
