#include "umpire/entries.h"

#include "base/escape.h"
#include "base/field_json.h"
#include "base/hash.h"
#include "dice/random.h"
#include "dice/typed.h"
#include "game/failure.h"
#include "game/table_source.h"
#include "umpire/facts.h"
#include "umpire/prepared.h"
#include "umpire/steps.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_ENTRIES_AHEAD = 100, MOST_THROWS_MADE_UP = 400 };

typedef struct Run {
    const Trial *trial;
    const Step *step;
    Arena *arena;
    Play play;
    Log log;
    Audience answerer;
    Entries entries;
    int throws, facts; // so far
    int made_up;       // throws
    int events_read;   // for orders to the table
    int ahead;         // entries that are not played
    int outcome_event; // of the last entry, or NONE
    bool has_guessed;  // at a throw
    bool follows_fact; // the last thing asked was the last entry, and a new fact
    bool has_come_to_end;
    Random random;
    jmp_buf stop;
} Run;

const Entry *entries_find(Entries entries, const char *key) {
    EACH (entry, entries) {
        if (strcmp(entry->key, key) == 0) {
            return entry;
        }
    }
    return NULL;
}

static bool is_forced(const Answer *answer) {
    return strncmp(answer->label, FORCED_FACT, strlen(FORCED_FACT)) == 0;
}

static Entry *last_entry(const Run *run) {
    return &run->entries.at[run->entries.count - 1];
}

static const char *new_key(const Run *run, uint64_t hash) {
    const char *key;
    int nth = 0;
    do {
        key = arena_format(run->arena, "%012" PRIx64 "-%d", hash >> 16, ++nth);
    } while (entries_find(run->entries, key));
    return key;
}

static const Proposal *proposal_for(const Run *run, const char *key) {
    EACH (proposal, run->trial->proposals) {
        if (strcmp(proposal->key, key) == 0) {
            return proposal;
        }
    }
    return NULL;
}

// Whether the rules have come upon something that the answerer has yet to learn, or may not.
static bool has_met_secret(const Run *run) {
    bool is_untold = false;
    Audience spotted = 0;
    for (int i = run->events_read; i < run->log.events.count; i++) {
        const Event *event = &run->log.events.at[i];
        is_untold |= !audience_includes(event_reach(event), run->answerer);
        if (strcmp(event->kind, "spotted") == 0 && event->side != NONE) {
            spotted |= side_audience(event->side);
        }
    }
    // That his own men have shown themselves is no news to him.
    bool is_own = run->trial->is_guess && spotted == run->answerer;
    return is_untold || (run->play.discovered && !is_own);
}

// What the table has been told to do since the last entry, or NULL.
static const char *read_orders(Run *run) {
    Text orders = {0};
    for (; run->events_read < run->log.events.count; run->events_read++) {
        Event event;
        if (event_for(&run->log.events.at[run->events_read], run->answerer, &event) &&
            strcmp(event.kind, "table") == 0) {
            text_separate(&orders, " ");
            text_add(&orders, "%s", event.text);
        }
    }
    return orders.length > 0 ? text_finish(&orders, run->arena) : NULL;
}

static void note_outcome(Run *run) {
    Event event;
    if (run->outcome_event != NONE && run->outcome_event < run->log.events.count &&
        event_for(&run->log.events.at[run->outcome_event], run->answerer, &event)) {
        last_entry(run)->outcome = event.outcome;
    }
    run->outcome_event = NONE;
}

// The rules ask for something. This does not return if the trial has gone far enough.
static void come_to_next(Run *run, bool is_played) {
    note_outcome(run);
    run->follows_fact = false;
    if (run->has_come_to_end || run->ahead == MOST_ENTRIES_AHEAD ||
        (!is_played && run->ahead > 0 && has_met_secret(run))) {
        escape_to(&run->stop);
    }
    // Until the question that is being asked, all that was discovered has been told.
    run->play.discovered &= run->ahead > 0 && has_met_secret(run);
}

static Entry *add_entry(Run *run, uint64_t hash, Ask ask, bool is_played) {
    const Trial *trial = run->trial;
    Entry entry = {new_key(run, hash), trial->step, ask, .is_played = is_played};
    entry.order = read_orders(run);
    entry.luck = trial->luck;
    entry.follows_guess = run->has_guessed;
    LIST_ADD(run->arena, run->entries, entry);
    run->ahead += !is_played;
    run->has_come_to_end =
        (!is_played && !trial->looks_ahead) || (trial->last && strcmp(trial->last, entry.key) == 0);
    return last_entry(run);
}

static _Noreturn void stop_at_fault(Run *run, const char *cause) {
    last_entry(run)->fault = arena_string(run->arena, cause);
    escape_to(&run->stop);
}

// The step's next answer, or NULL. A guess passes over any that it has no use for.
static const Answer *take_played(const Run *run, Answers answers, int *taken, const char *label) {
    while (*taken < answers.count) {
        const Answer *answer = &answers.at[(*taken)++];
        size_t skipped = is_forced(answer) ? strlen(FORCED_FACT) : 0;
        if (!run->trial->is_guess || strcmp(answer->label + skipped, label) == 0) {
            return answer;
        }
    }
    return NULL;
}

// Throws

// The first two trials have the lowest faces and the highest, with which a tie is never broken.
static void make_up_faces(Run *run, const Throw *asked, Faces *faces) {
    if (++run->made_up > MOST_THROWS_MADE_UP) {
        escape_to(&run->stop);
    }
    faces->shown.count = asked->handful.count;
    EACH (face, faces->shown) {
        *face = throw_mark(asked, run->trial->luck == 0 ? 0
                                  : run->trial->luck == 1
                                      ? asked->handful.sides - 1
                                      : random_below(&run->random, asked->handful.sides));
    }
    faces->total = throw_total(asked, faces);
    faces->typed = false;
}

static Entry *add_throw(Run *run, const Dice *dice, const Throw *asked, bool is_played) {
    Text words = {0};
    log_word_request(&run->log, dice, asked, run->answerer, &words);
    Entry *entry = add_entry(run, hash_string((uint64_t)(dice->thrower - UMPIRE), asked->label),
                             (Ask){text_finish(&words, run->arena), .is_dice = true}, is_played);
    entry->dice = asked->handful;
    entry->dice.plus = 0;
    entry->each_needs = dice->kept_from_working & run->answerer ? 0 : asked->each_needs;
    entry->to_beat = asked->to_beat;
    entry->is_public = dice->audience == EVERYONE && !dice->kept_from_working;
    return entry;
}

static void try_throw(Dice *dice, const Throw *asked, Faces *faces) {
    Run *run = dice->source_data;
    const Trial *trial = run->trial;
    bool is_seen = dice->audience == EVERYONE || dice->audience & run->answerer;
    if (trial->is_guess && !is_seen && run->ahead == 0) {
        make_up_faces(run, asked, faces);
        return;
    }
    const Answer *played = take_played(
        run, trial->is_guess ? *trial->throws_seen : run->step->throws, &run->throws, asked->label);
    if (played && is_seen && trial->throws_seen && !trial->is_guess) {
        LIST_ADD(run->arena, *trial->throws_seen, *played);
    }
    come_to_next(run, played);
    if (!played && !is_seen) {
        escape_to(&run->stop);
    }
    const char *text = played ? played->text : NULL;
    Entry *entry = NULL;
    if (is_seen && (run->trial->umpire->journal.asks_for_dice || (played && played->typed))) {
        entry = add_throw(run, dice, asked, played);
        const Proposal *proposal = proposal_for(run, entry->key);
        const Entry *prepared = played ? NULL : prepared_entry(run->trial->umpire, entry->key);
        text = proposal ? proposal->line : prepared ? prepared->text : text;
        entry->text = played && !played->typed && !proposal ? "" : text;
        // What follows from a throw would give away a modifier that is secret.
        bool is_veiled = !played && dice->kept_from_working & run->answerer;
        run->has_come_to_end |= is_veiled;
        run->outcome_event = text && *text && !is_veiled ? run->log.events.count : NONE;
    }
    Text why = {0};
    if (!text || !*text) {
        make_up_faces(run, asked, faces);
        run->has_guessed = true;
    } else if (!typed_read_throw(asked, text, faces, &why)) {
        const char *cause = text_finish(&why, run->arena);
        if (entry) {
            stop_at_fault(run, cause);
        }
        escape_to(&run->stop);
    }
}

// Facts

static void read_json(const Run *run, const Record *form, const char *json, void *answer) {
    Faults unexpected = {0};
    record_from_json(form, json, answer, &run->play.game->book.catalog, run->arena, &unexpected);
    faults_free(&unexpected);
}

// One of several figures is like the first, unless that is as last time.
static void *usual_answer(const Run *run, Entry *entry) {
    const Ask *ask = &entry->ask;
    const Catalog *catalog = &run->play.game->book.catalog;
    const Umpire *umpire = run->trial->umpire;
    const char *json = umpire_last_answer(umpire, ask);
    for (int i = 0; ask->repeats && i < run->entries.count - 1; i++) {
        const Entry *before = &run->entries.at[i];
        if (before->ask.form && strcmp(before->ask.name, ask->name) == 0) {
            const char *now = fact_to_json(ask->form, before->ask.usual, catalog, run->arena);
            const char *then = umpire_last_answer(umpire, &before->ask);
            json = json && then && strcmp(now, then) == 0 ? json : now;
            break;
        }
    }
    void *usual = fact_to_offer(ask, catalog, run->arena);
    if (json) {
        read_json(run, ask->form, json, usual);
    }
    entry->is_remembered = json;
    return usual;
}

static void answer_entry(Run *run, Entry *entry, const Answer *played) {
    const Proposal *proposal = proposal_for(run, entry->key);
    const Entry *prepared = played ? NULL : prepared_entry(run->trial->umpire, entry->key);
    void *usual = usual_answer(run, entry);
    entry->ask.usual = usual;
    entry->text = played ? played->text : prepared ? prepared->text : NULL;
    entry->is_forced = played ? is_forced(played) : prepared && prepared->is_forced;
    if (entry->text) {
        read_json(run, entry->ask.form, entry->text, usual);
    }
    if (proposal) {
        Text why = {0};
        entry->is_forced = false;
        entry->text = proposal->text ? proposal->text
                                     : fact_read(&entry->ask, &run->play.game->book.catalog,
                                                 proposal->line, run->arena, &why);
        if (!entry->text) {
            stop_at_fault(run, text_finish(&why, run->arena));
        }
        read_json(run, entry->ask.form, entry->text, usual);
        run->follows_fact = true;
    }
}

static void try_question(Play *play, const Question *question, const char *words, void *answer) {
    Run *run = play->table->data;
    const Answer *played = take_played(run, run->step->facts, &run->facts, question->name);
    come_to_next(run, played);
    Entry *entry =
        add_entry(run, hash_string(hash_string(0, question->name), words),
                  ask_for_fact(question, words, play->game, run->answerer, run->arena), played);
    entry->is_checked = question->check;
    answer_entry(run, entry, played);
    memcpy(answer, entry->ask.usual, question->answer->size);
    if (run->follows_fact && question->check) {
        Text why = {0};
        Play judging = *play;
        judging.words = &why;
        Verdict verdict = question->check(&judging, answer);
        const char *cause = text_finish(&why, run->arena);
        if (verdict != ALLOWED) {
            stop_at_fault(run, cause);
        }
    }
}

static void refuse_fact(Play *play, const char *cause) {
    Run *run = play->table->data;
    if (run->follows_fact) {
        stop_at_fault(run, cause);
    }
}

static void run_until_stopped(Run *run, const ParsedCommand *parsed) {
    if (setjmp(run->stop) != 0) {
        return;
    }
    if (parsed) {
        command_apply(&run->play, parsed);
    } else {
        play_begin(&run->play);
    }
    note_outcome(run);
}

Entries trial_run(const Trial *trial, Arena *arena) {
    static const DiceSource dice_source = {.answer = try_throw};
    const Umpire *umpire = trial->umpire;
    const Journal *journal = &umpire->journal;
    State *state = arena_copy(arena, trial->state, journal->game->state_size);
    Run run = {trial,
               journal_step(journal, trial->step),
               arena,
               play_open(journal->game, state, journal->seed, umpire->memo),
               {arena},
               .outcome_event = NONE,
               .random = {(uint64_t)trial->luck, FOR_GUESS}};
    run.answerer = side_audience(umpire_side_to_answer_for(umpire, run.step->side));
    const char *command = run.step->command;
    ParsedCommand parsed;
    Text why = {0};
    Play before = journal_play(journal, state, umpire->memo);
    // On a guess, the order may be one that could not be given.
    bool is_read =
        !command ||
        (trial->is_guess ? command_parse(&before, command, &parsed, arena, &why) == ALLOWED
                         : command_parse_saved(&before, command, &parsed, arena, &why));
    text_free(&why);
    TableSource table = {try_question, &run, false, refuse_fact};
    run.play.table = &table;
    run.play.dice.source = &dice_source;
    run.play.dice.source_data = &run;
    play_listen(&run.play, &run.log);
    if (is_read) {
        run_until_stopped(&run, command ? &parsed : NULL);
    }
    rules_failure_clear();
    return run.entries;
}
