#include "report/dispatch.h"

#include "game/display.h"
#include "game/story.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CAUSES = 4, MOST_NEWS = 5 };

// Lines of the ledger that differ only in their numbers.
typedef struct Cause {
    const char *key;
    const char *words; // of the line that begins with the greatest count
    int greatest, count, lines;
    Decimal change;
} Cause;

typedef struct TrackNews {
    const char *name;
    Decimal change, total;
    LIST(Cause) causes;
} TrackNews;

typedef struct Dispatch {
    Arena arena;
    int first_day, last_day;
    LIST(TrackNews) tracks;
    Events news;
} Dispatch;

// "1 recruit joins" and "3 recruits join" have one key.
static const char *key_of(const char *words, Arena *arena) {
    Text key = {0};
    for (const char *c = words; *c; c++) {
        if (!isdigit((unsigned char)*c) && !(*c == 's' && (c[1] == ' ' || !c[1]))) {
            text_add_bytes(&key, c, 1);
        }
    }
    return text_finish(&key, arena);
}

static TrackNews *track_called(Dispatch *dispatch, const char *name) {
    EACH (track, dispatch->tracks) {
        if (strcmp(track->name, name) == 0) {
            return track;
        }
    }
    LIST_ADD(&dispatch->arena, dispatch->tracks, (TrackNews){name});
    return &dispatch->tracks.at[dispatch->tracks.count - 1];
}

static void add_cause(TrackNews *track, const Event *line, Arena *arena) {
    const char *key = key_of(line->outcome, arena);
    int index = 0;
    while (index < track->causes.count && strcmp(track->causes.at[index].key, key) != 0) {
        index++;
    }
    if (index == track->causes.count) {
        LIST_ADD(arena, track->causes, (Cause){key});
    }
    Cause *cause = &track->causes.at[index];
    int count = (int)strtol(line->outcome, NULL, 10);
    if (!cause->words || count >= cause->greatest) {
        cause->words = line->outcome;
        cause->greatest = count;
    }
    cause->count += count;
    cause->lines++;
    cause->change += line->modifier;
    track->change += line->modifier;
}

static void take_event(Dispatch *dispatch, const Game *game, Event event, bool is_recent) {
    if (strcmp(event.kind, "ledger") == 0 && event.label && event.outcome &&
        event.modifier != NONE) {
        TrackNews *track = track_called(dispatch, event.label);
        track->total = event.total;
        if (is_recent) {
            add_cause(track, &event, &dispatch->arena);
        }
    } else if (is_recent && !event.label && event_style(game, &event).weight > WEIGHT_SLIGHT) {
        LIST_ADD(&dispatch->arena, dispatch->news, event);
    }
}

// The last player to be ready lets the days go by too, and so has more than his order to tell.
static bool lets_days_go_by(const Step *step, const char *verb) {
    return strncmp(step->command, verb, strlen(verb)) == 0 ||
           (step->events.count > 1 && strcmp(step->events.at->kind, "order") == 0);
}

static int last_advance(const Journal *journal) {
    const char *verb = journal->game->book.set->story->advance;
    int number = verb ? journal->steps.count - 1 : 0;
    while (number > 0 && !lets_days_go_by(&journal->steps.at[number], verb)) {
        number--;
    }
    return number > 0 ? number : NONE;
}

// A day that has only dawned is not part of it.
static void gather(Dispatch *dispatch, const Journal *journal, int first, Audience viewers) {
    int today = 0;
    for (int number = 0; number < journal->steps.count; number++) {
        dispatch->first_day = number <= first ? today : dispatch->first_day;
        EACH (whole, journal->steps.at[number].events) {
            Event event;
            if (event_for(whole, viewers, &event)) {
                int reported = dispatch->news.count;
                dispatch->last_day = strcmp(event.kind, "turn") == 0 ? today++ : dispatch->last_day;
                take_event(dispatch, journal->game, event, number >= first);
                dispatch->last_day = dispatch->news.count > reported ? today : dispatch->last_day;
            }
        }
    }
}

static int greatest_first(const void *one, const void *other) {
    const Cause *a = one;
    const Cause *b = other;
    return abs(a->change) != abs(b->change) ? abs(b->change) - abs(a->change)
                                            : strcmp(a->key, b->key);
}

static json_t *cause_to_json(const Cause *cause, Arena *arena) {
    const char *words = cause->words;
    if (cause->greatest > 1) {
        words = arena_format(arena, "%d%s", cause->count, words + strspn(words, "0123456789"));
    } else if (cause->lines > 1) {
        words = arena_format(arena, "%s (%d times)", words, cause->lines);
    }
    return JSON_OBJECT({"text", json_text(words)},
                       {"change", json_real((double)cause->change / WHOLE)});
}

static json_t *track_news_to_json(TrackNews *track, Arena *arena) {
    Cause *causes = track->causes.at;
    if (track->causes.count > 1) {
        qsort(causes, (size_t)track->causes.count, sizeof *causes, greatest_first);
    }
    if (track->causes.count > MOST_CAUSES + 1) {
        Cause rest = {.words = "everything else"};
        while (track->causes.count > MOST_CAUSES) {
            rest.change += causes[--track->causes.count].change;
        }
        causes[track->causes.count++] = rest;
    }
    return JSON_OBJECT({"name", json_text(track->name)},
                       {"change", json_real((double)track->change / WHOLE)},
                       {"total", json_real((double)track->total / WHOLE)},
                       {"causes", JSON_LIST(cause, track->causes, cause_to_json(cause, arena))});
}

// The earliest of the slighter go first.
static void shorten(Events *news, const Game *game) {
    for (Weight weight = WEIGHT_NOTABLE; weight <= WEIGHT_GRAVE; weight++) {
        int excess = news->count - MOST_NEWS;
        int kept = 0;
        for (int i = 0; i < news->count; i++) {
            if (event_style(game, &news->at[i]).weight != weight || excess-- <= 0) {
                news->at[kept++] = news->at[i];
            }
        }
        news->count = kept;
    }
}

json_t *dispatch_to_json(const Umpire *umpire, Audience viewers) {
    const Journal *journal = &umpire->journal;
    int first = last_advance(journal);
    if (first == NONE) {
        return NULL;
    }
    Dispatch dispatch = {0};
    gather(&dispatch, journal, first, viewers);
    int reported = dispatch.news.count;
    shorten(&dispatch.news, journal->game);
    json_t *json = JSON_OBJECT(
        {"first", json_integer(dispatch.first_day)},
        {"last", json_integer(max_int(dispatch.first_day, dispatch.last_day))},
        {"tracks", JSON_LIST(track, dispatch.tracks, track_news_to_json(track, &dispatch.arena))},
        {"news", JSON_LIST(event, dispatch.news, json_text(event->text))},
        {"left_out", json_integer(reported - dispatch.news.count)});
    arena_free(&dispatch.arena);
    return json;
}
