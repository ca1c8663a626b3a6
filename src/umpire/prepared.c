#include "umpire/prepared.h"

#include "umpire/steps.h"

#include <string.h>

Prepared *umpire_prepared(Umpire *umpire) {
    if (!umpire->prepared) {
        umpire->prepared = ARENA_NEW(&umpire->journal.arena, Prepared, 1);
    }
    return umpire->prepared;
}

static Entry *find(const Umpire *umpire, int step, const char *key) {
    Entries entries = umpire->prepared ? umpire->prepared->entries : (Entries){0};
    EACH (entry, entries) {
        if (entry->step == step && entry->text && strcmp(entry->key, key) == 0) {
            return entry;
        }
    }
    return NULL;
}

const Entry *prepared_entry(const Umpire *umpire, const char *key) {
    return find(umpire, umpire->journal.steps.count, key);
}

void umpire_prepare_entry(Umpire *umpire, const Entry *entry) {
    Arena *arena = &umpire->journal.arena;
    Entry copy = {arena_string(arena, entry->key),
                  entry->step,
                  entry->ask,
                  arena_string(arena, entry->text),
                  .is_forced = entry->is_forced,
                  .dice = entry->dice,
                  .each_needs = entry->each_needs,
                  .to_beat = entry->to_beat,
                  .is_public = entry->is_public};
    copy.ask.label = arena_string(arena, entry->ask.label);
    copy.ask.among = NULL;
    if (copy.ask.form) {
        copy.ask.usual = arena_copy(arena, entry->ask.usual, copy.ask.form->size);
    }
    Entry *earlier = find(umpire, entry->step, entry->key);
    if (earlier) {
        *earlier = copy;
    } else {
        Prepared *prepared = umpire_prepared(umpire);
        LIST_ADD(arena, prepared->entries, copy);
    }
}

// Returns whether the question that is waiting had an answer, and took it.
static bool answer_question(Umpire *umpire, Text *reply) {
    const Journal *journal = &umpire->journal;
    Arena arena = {0};
    Entries asked = trial_run(&(Trial){umpire, journal->steps.count, journal->state}, &arena);
    Entry *entry =
        asked.count > 0 ? find(umpire, journal->steps.count, asked.at[asked.count - 1].key) : NULL;
    arena_free(&arena);
    if (!entry || entry->ask.is_dice != umpire->ask.is_dice) {
        return false;
    }
    const char *text = entry->text;
    entry->text = NULL;
    const char *misfit = entry->ask.is_dice ? umpire_give_throw(umpire, text)
                                            : umpire_give_fact(umpire, text, entry->is_forced);
    if (misfit && umpire_asks(umpire, side_audience(umpire->speaker.side))) {
        text_separate(reply, " ");
        text_add(reply, "This is asked again, since %s.", misfit);
    }
    return !misfit;
}

// A command names no actor where the rules choose one, so it is not given for somebody else.
static bool repeat_step(Umpire *umpire, Text *reply) {
    Journal *journal = &umpire->journal;
    Prepared *prepared = umpire->prepared;
    if (prepared->actors.count == 0 || journal->again.count == 0 || journal->state->over) {
        return false;
    }
    const Step *step = &journal->again.at[journal->again.count - 1];
    Play play = umpire_play(umpire);
    ParsedCommand parsed;
    Text why = {0};
    umpire->just_prompted =
        step->side == journal->state->to_act &&
        prepared->actors.at[--prepared->actors.count] == journal->state->actor &&
        command_parse(&play, step->command, &parsed, &journal->arena, &why) == ALLOWED;
    text_free(&why);
    Player player = umpire_awaits_script(umpire) ? PLAYER_SCRIPTED : PLAYER_HUMAN;
    if (!umpire->just_prompted ||
        umpire_begin_step(umpire, &parsed, player, NULL, (GivenAnswers){0})) {
        text_separate(reply, " ");
        text_add(reply, "The game now goes another way, so the later entries are offered in turn.");
        return false;
    }
    journal->again.count--;
    return true;
}

void umpire_play_prepared(Umpire *umpire, Text *reply) {
    const Journal *journal = &umpire->journal;
    if (!umpire->prepared || journal->request.awaited) {
        return;
    }
    while (journal->waiting ? answer_question(umpire, reply) : repeat_step(umpire, reply)) {
    }
    if (!journal->waiting) {
        umpire->prepared = NULL;
    }
}
