#include "game/history.h"

#include "base/units.h"
#include "base/words.h"

#include <string.h>

enum { MOST_STARS = 4 };

// What each * of a pattern stood for, and what of the path lay beyond the pattern.
typedef struct Match {
    SHORT_LIST(const char *, MOST_STARS) stars;
    const char *rest;
} Match;

static bool match_start(const char *pattern, const char *path, Match *match) {
    *match = (Match){0};
    for (; *pattern; pattern++) {
        if (*pattern == '*') {
            assert(match->stars.count < MOST_STARS);
            match->stars.at[match->stars.count++] = path;
            path += strcspn(path, ".");
        } else if (*pattern != *path++) {
            return false;
        }
    }
    match->rest = path;
    return !*path || *path == '.';
}

static int number_of(const char *text) {
    int number = NONE;
    return text && parse_int(text, &number) ? number : NONE;
}

static const char *star_text(Arena *arena, const Match *match, int star) {
    assert(star < match->stars.count);
    return arena_substring(arena, match->stars.at[star], strcspn(match->stars.at[star], "."));
}

// Counted from 0. NONE if the star stood for a name.
static int first_index(Arena *arena, const Match *match) {
    int number = match->stars.count > 0 ? number_of(star_text(arena, match, 0)) : NONE;
    return number > 0 && number < INT_MAX / 2 ? number - 1 : NONE;
}

static const char *target_path(History *history, const Edit *edit, const Match *match) {
    Arena *arena = &history->arena;
    int index = edit->shift ? first_index(arena, match) : NONE;
    Text path = {0};
    int star = 0;
    for (const char *c = edit->to; *c; c++) {
        if (*c != '*') {
            text_add_bytes(&path, c, 1);
        } else if (star++ == 0 && index != NONE) {
            text_add(&path, "%d", index + 1 + edit->shift(history->game));
        } else {
            text_add(&path, "%s", star_text(arena, match, star - 1));
        }
    }
    text_add(&path, "%s", match->rest);
    return text_finish(&path, arena);
}

Series *history_find(const History *history, const char *path) {
    const json_t *index = json_object_get(history->by_path, path);
    return index ? &history->series.at[json_integer_value(index)] : NULL;
}

static Series *put(History *history, Series series) {
    if (!history_find(history, series.path)) {
        history->by_path = history->by_path ? history->by_path : json_object();
        json_object_set_new_nocheck(history->by_path, series.path,
                                    json_integer(history->series.count));
        LIST_ADD(&history->arena, history->series, series);
    }
    Series *place = history_find(history, series.path);
    *place = series;
    return place;
}

void history_add(History *history, const char *path, int step, const char *old, const char *new) {
    Arena *arena = &history->arena;
    Series *series = history_find(history, path);
    if (!series) {
        series = put(history, (Series){arena_string(arena, path)});
        LIST_ADD(arena, series->values, (Dated){BEFORE_OPENING, arena_string(arena, old)});
    }
    LIST_ADD(arena, series->values, (Dated){step, arena_string(arena, new)});
    series->is_present = step == PRESENT;
}

// Notes when the field next changes, so that only those moments need be visited.
static const char *read_at(Moment *moment, const char *path) {
    const Series *series = history_find(moment->history, path);
    if (!series) {
        fault(moment->history->faults, "it lacks the field '%s'", path);
        return NULL;
    }
    int low = 0;
    for (int high = series->values.count; high - low > 1;) {
        int middle = (low + high) / 2;
        *(series->values.at[middle].step <= moment->step ? &low : &high) = middle;
    }
    if (low + 1 < series->values.count) {
        moment->next_step = min_int(moment->next_step, series->values.at[low + 1].step);
    }
    return series->values.at[low].value;
}

#define READ_FORMATTED(moment, format, value)                                         \
    va_list arguments;                                                                \
    va_start(arguments, format);                                                      \
    const char *(value) =                                                             \
        read_at(moment, arena_vformat(&(moment)->history->arena, format, arguments)); \
    va_end(arguments)

static bool values_match(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

const char *moment_text(Moment *moment, const char *format, ...) {
    READ_FORMATTED(moment, format, found);
    return found;
}

int moment_number(Moment *moment, const char *format, ...) {
    READ_FORMATTED(moment, format, found);
    return number_of(found);
}

bool moment_is(Moment *moment, const char *value, const char *format, ...) {
    READ_FORMATTED(moment, format, found);
    return values_match(found, value);
}

static const char *value_by(const Edit *edit, Moment *then, const char *target) {
    if (edit->word) {
        return edit->word(then);
    }
    if (edit->number) {
        int number = edit->number(then);
        return number == NONE ? NULL : arena_format(&then->history->arena, "%d", number);
    }
    return values_match(then->text, edit->old_value) ? edit->new_value : read_at(then, target);
}

static Series derive(History *history, const Edit *edit, Series source, const Match *match) {
    Series made = {target_path(history, edit, match), .is_present = source.is_present};
    Moment then = {history->game, first_index(&history->arena, match), .history = history,
                   .next_step = BEFORE_OPENING};
    while (then.step != PRESENT && history->faults->errors == 0) {
        then.step = then.next_step;
        then.next_step = PRESENT;
        then.text = read_at(&then, source.path);
        then.number = number_of(then.text);
        const char *value = value_by(edit, &then, made.path);
        LIST_ADD(&history->arena, made.values, (Dated){then.step, value});
    }
    return made;
}

// What an edit makes is put in only at its end, so that it reads the fields as they were.
static void apply(History *history, const Edit *edit) {
    LIST(Series) made = {0};
    bool removes = edit->kind == EDIT_MOVE || edit->kind == EDIT_DROP;
    for (int i = 0, count = history->series.count; i < count; i++) {
        Series series = history->series.at[i];
        Match match;
        if (!series.path || !match_start(edit->from, series.path, &match)) {
            continue;
        }
        if (removes) {
            json_object_del(history->by_path, series.path);
            history->series.at[i].path = NULL;
        }
        if (edit->kind == EDIT_MOVE) {
            series.path = target_path(history, edit, &match);
            LIST_ADD(&history->arena, made, series);
        } else if (!removes) {
            LIST_ADD(&history->arena, made, derive(history, edit, series, &match));
        }
    }
    EACH (series, made) {
        put(history, *series);
    }
}

static void add_unless_there(History *history, const char *path, const char *value) {
    if (!history_find(history, path)) {
        history_add(history, path, PRESENT, value, value);
    }
}

static void add(History *history, const Edit *edit) {
    const char *star = strrchr(edit->to, '*');
    if (!star || edit->count) {
        for (int i = 0; i < (star ? edit->count(history->game) : 1); i++) {
            Match match = {{1, {arena_format(&history->arena, "%d", i + 1)}}, ""};
            add_unless_there(history, target_path(history, edit, &match), edit->new_value);
        }
        return;
    }
    const char *owner = arena_substring(&history->arena, edit->to, (size_t)(star + 1 - edit->to));
    for (int i = 0, count = history->series.count; i < count; i++) {
        const char *path = history->series.at[i].path;
        Match match;
        if (path && match_start(owner, path, &match) && *match.rest) {
            match.rest = "";
            add_unless_there(history, target_path(history, edit, &match), edit->new_value);
        }
    }
}

void history_migrate(History *history, Migration migration) {
    EACH (edit, migration) {
        if (edit->kind != EDIT_ANSWERS) {
            (edit->kind == EDIT_ADD ? add : apply)(history, edit);
        }
    }
}

void history_free(History *history) {
    json_decref(history->by_path);
    arena_free(&history->arena);
}
