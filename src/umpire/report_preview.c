#include "umpire/report_preview.h"

#include "base/field_json.h"
#include "umpire/facts.h"
#include "umpire/preview.h"

#include <string.h>

// Enough that what the dice nearly always give is not taken for certain.
enum { TRIES = 100 };

bool umpire_awaits_report(const Umpire *umpire) {
    return umpire->journal.game->book.set->try_report && umpire->journal.waiting &&
           !umpire->ask.is_dice && umpire->ask.form == &report_record;
}

static ReportPreview try_once(const Play *play, const Report *report, uint64_t seed, Arena *arena) {
    const Game *game = play->game;
    Play guess = preview_guess(play, seed, arena);
    Log log = {arena, &game->book, game};
    Text why = {0};
    play_listen(&guess, &log);
    guess.words = &why;
    ReportPreview tried = {game->book.set->try_report(&guess, report)};
    tried.objection = text_finish(&why, arena);
    EACH (event, log.events) {
        if (!event_is_seen_by(event, EVERYONE) || strcmp(event->kind, "working") == 0) {
            continue;
        }
        if (strcmp(event->kind, "throw") == 0) {
            LIST_ADD(arena, tried.throws, event->label);
        } else {
            LIST_ADD(arena, tried.events, *event);
        }
    }
    return tried;
}

// A line of the ledger is the same line whatever total it comes to.
static bool has_event(Events events, const Event *sought) {
    EACH (event, events) {
        bool are_lines = event->outcome && sought->outcome;
        if (are_lines ? strcmp(event->outcome, sought->outcome) == 0 &&
                            event->modifier == sought->modifier
                      : strcmp(event->text, sought->text) == 0) {
            return true;
        }
    }
    return false;
}

static void keep_shared(Events *events, Events others) {
    int kept = 0;
    EACH (event, *events) {
        if (has_event(others, event)) {
            events->at[kept++] = *event;
        }
    }
    events->count = kept;
}

static bool strings_have(Strings strings, const char *sought) {
    EACH (string, strings) {
        if (strcmp(*string, sought) == 0) {
            return true;
        }
    }
    return false;
}

static void keep_shared_once(Strings *labels, Strings others) {
    int kept = 0;
    EACH (label, *labels) {
        if (strings_have(others, *label) && !strings_have((Strings){kept, labels->at}, *label)) {
            labels->at[kept++] = *label;
        }
    }
    labels->count = kept;
}

ReportPreview preview_report(const Umpire *umpire, const char *line, Arena *arena) {
    Play play = umpire_play(umpire);
    const Catalog *catalog = &play.game->book.catalog;
    Text why = {0};
    const char *json = fact_read(&umpire->ask, catalog, line, arena, &why);
    Report report = {0};
    Faults faults = {0};
    if (json) {
        record_from_json(&report_record, json, &report, catalog, arena, &faults);
    }
    bool is_read = json && faults.errors == 0;
    faults_write(&faults, &why);
    faults_free(&faults);
    const char *misreading = text_finish(&why, arena);
    if (!is_read) {
        return (ReportPreview){IMPOSSIBLE, misreading};
    }
    ReportPreview preview = try_once(&play, &report, 1, arena);
    for (uint64_t seed = 2; seed <= TRIES && preview.throws.count > 0; seed++) {
        Arena scratch = {0};
        ReportPreview other = try_once(&play, &report, seed, &scratch);
        keep_shared(&preview.events, other.events);
        keep_shared_once(&preview.throws, other.throws);
        arena_free(&scratch);
    }
    return preview;
}

Strings report_fields_that_apply(const Umpire *umpire, Arena *arena) {
    Play play = umpire_play(umpire);
    Engagement engagement;
    Strings names = {0};
    bool has_men = play.game->book.set->engagement(&play, &engagement) && engagement.men.count > 0;
    for (int i = 0; has_men && i < report_record.count; i++) {
        const Field *field = &report_record.fields[i];
        // With one man dead, there is a body to lose.
        Report report = {.killed = {1, {engagement.men.at[0].piece}}};
        if (field->shape == SHAPE_ONE) {
            field_set_number(field, field_item(field, &report, 0), 1);
            if (try_once(&play, &report, 1, arena).verdict == ALLOWED) {
                LIST_ADD(arena, names, field->name);
            }
        }
    }
    return names;
}
