#include "umpire/sheet.h"

#include "umpire/prepared.h"
#include "umpire/steps.h"

#include <string.h>

// A fact that so many of the trials need is asked for before the dice.
enum { OFTEN = 3 };

// The runs of the step that came to the question that is waiting.
typedef SHORT_LIST(Entries, TRIALS) Trials;

// What lies ahead in the true game would tell of its secrets, before anything had been played. So
// each trial is of another guess at them, and is given only the answers that were seen.
static Trial trial_of(const Umpire *umpire, Answers *throws_seen, int luck, Arena *arena) {
    const Journal *journal = &umpire->journal;
    Trial trial = {umpire, journal->steps.count, journal->state, .luck = luck, .looks_ahead = true};
    if (journal->steps.count > 0) {
        int side = umpire_side_to_answer(umpire);
        Play guess = umpire_play_for(umpire, side_audience(side), arena);
        play_guess(&guess, side, &(Random){(uint64_t)luck, FOR_GUESS});
        trial.state = guess.state;
        trial.throws_seen = throws_seen;
        trial.is_guess = true;
    }
    return trial;
}

static const Entry *first_unplayed(Entries entries) {
    EACH (entry, entries) {
        if (!entry->is_played) {
            return entry;
        }
    }
    return NULL;
}

// The question that is waiting, or NULL.
static const Entry *catch_up(const Umpire *umpire, Proposals proposals, Answers *throws_seen,
                             Arena *arena) {
    const Journal *journal = &umpire->journal;
    Trial trial = {umpire, journal->steps.count, journal->state, proposals,
                   .throws_seen = throws_seen};
    return first_unplayed(trial_run(&trial, arena));
}

static int trials_with(const Trials *trials, const Entry *entry) {
    int count = 0;
    EACH (trial, *trials) {
        const Entry *found = entries_find(*trial, entry->key);
        count += found && strcmp(found->ask.label, entry->ask.label) == 0;
    }
    return count;
}

// Nothing suggests an answer to it, and what is asked next depends on that.
static bool is_open_question(const Entry *entry) {
    const Record *form = entry->ask.form;
    return !entry->text && !entry->is_remembered && form->count == 1 &&
           strcmp(form->fields[0].name, "yes") == 0;
}

// Such a question waits for the answer before it to be played.
static bool comes_round_again(Entries sheet, const Entry *entry) {
    size_t stem = strcspn(entry->key, "-");
    EACH (listed, sheet) {
        if (strncmp(listed->key, entry->key, stem) == 0) {
            return strcmp(listed->key, entry->key) != 0;
        }
    }
    return false;
}

// After a throw, only a measurement can be taken early, and only if nothing has moved.
static void list_facts(const Umpire *umpire, const Trials *trials, Entries trial, Entries *sheet,
                       Arena *arena) {
    EACH (entry, trial) {
        bool is_fact = entry->ask.form;
        if (entry->is_played || (is_fact && prepared_entry(umpire, entry->key))) {
            continue;
        }
        if ((entry->follows_guess && (entry->order || (is_fact && !entry->ask.lasts))) ||
            (is_fact && comes_round_again(*sheet, entry))) {
            return;
        }
        if (is_fact && !entries_find(*sheet, entry->key) &&
            trials_with(trials, entry) >= min_int(OFTEN, trials->count)) {
            LIST_ADD(arena, *sheet, *entry);
        }
        if (is_fact && is_open_question(entry)) {
            return;
        }
    }
}

// What the dice have raised, such as who saw a man fall, is settled on the same sheet.
static void list_sequel(const Umpire *umpire, Entries later, Entries *sheet, Arena *arena) {
    EACH (entry, later) {
        if (entry->ask.is_dice || entry->ask.has_no_usual || entry->follows_guess ||
            comes_round_again(*sheet, entry)) {
            return;
        }
        if (!prepared_entry(umpire, entry->key)) {
            LIST_ADD(arena, *sheet, *entry);
        }
        if (is_open_question(entry)) {
            return;
        }
    }
}

// Those that are needed however the ones before them fall.
static void list_throws(const Umpire *umpire, const Trials *trials, Entries *sheet, Arena *arena) {
    Entries first = trials->at[0];
    EACH (entry, first) {
        if (entry->is_played || prepared_entry(umpire, entry->key)) {
            continue;
        }
        if (!entry->ask.is_dice) {
            int left = (int)(first.at + first.count - entry);
            list_sequel(umpire, (Entries){left, entry}, sheet, arena);
        }
        if (!entry->ask.is_dice || trials_with(trials, entry) < trials->count) {
            return;
        }
        LIST_ADD(arena, *sheet, *entry);
        for (int i = 1; i < trials->count; i++) {
            const char *outcome = entries_find(trials->at[i], entry->key)->outcome;
            if (!outcome || !entry->outcome || strcmp(outcome, entry->outcome) != 0) {
                sheet->at[sheet->count - 1].outcome = NULL;
            }
        }
    }
}

Entries umpire_sheet(const Umpire *umpire, Proposals proposals, Arena *arena) {
    const Journal *journal = &umpire->journal;
    Entries sheet = {0};
    if (!journal->real_table || !journal->waiting || journal->request.awaited) {
        return sheet;
    }
    Answers throws_seen = {0};
    const Entry *waiting = catch_up(umpire, proposals, &throws_seen, arena);
    Trials trials = {0};
    for (int luck = 0; waiting && luck < TRIALS; luck++) {
        Trial trial = trial_of(umpire, &throws_seen, luck, arena);
        trial.proposals = proposals;
        trials.at[trials.count] = trial_run(&trial, arena);
        const Entry *reached = first_unplayed(trials.at[trials.count]);
        trials.count += reached && strcmp(reached->key, waiting->key) == 0 &&
                        strcmp(reached->ask.label, waiting->ask.label) == 0;
    }
    if (waiting && trials.count == 0) {
        LIST_ADD(arena, sheet, *waiting);
        sheet.at[0].outcome = NULL;
    } else if (waiting && waiting->ask.is_dice) {
        list_throws(umpire, &trials, &sheet, arena);
    } else {
        EACH (trial, trials) {
            list_facts(umpire, &trials, *trial, &sheet, arena);
        }
    }
    return sheet;
}

Trial sheet_trial_for(const Umpire *umpire, Proposals proposals, const Entry *entry, Arena *arena) {
    Answers *throws_seen = ARENA_NEW(arena, Answers, 1);
    catch_up(umpire, proposals, throws_seen, arena);
    Trial trial = trial_of(umpire, throws_seen, entry->luck, arena);
    trial.proposals = proposals;
    return trial;
}

Reply umpire_hear_sheet(Umpire *umpire, Speaker speaker, const char *line, Proposals proposals,
                        Arena *arena, Faults *faults) {
    Umpire *playing = umpire_in_play(umpire);
    Entries sheet = proposals.count > 0 ? umpire_sheet(playing, proposals, arena) : (Entries){0};
    int kept = playing->prepared ? playing->prepared->entries.count : 0;
    for (int i = 1; i < sheet.count && sheet.at[i].text && !sheet.at[i].fault; i++) {
        umpire_prepare_entry(playing, &sheet.at[i]);
    }
    Reply reply = umpire_hear(umpire, speaker, line, arena, faults);
    playing = umpire_in_play(umpire);
    if (!reply.accepted && playing->prepared) {
        playing->prepared->entries.count = min_int(kept, playing->prepared->entries.count);
    }
    return reply;
}
