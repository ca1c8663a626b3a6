#include "umpire/verify.h"

#include "base/field_json.h"
#include "umpire/attempt.h"

#include <stdlib.h>
#include <string.h>

typedef struct Replay {
    const Journal *journal;
    const Game *game;
    void *memo;
    State *replayed, *recorded;
    bool compares_words;
} Replay;

static const char *compare_answers(Answers recorded, Answers replayed, const char *what,
                                   Arena *arena) {
    for (int i = 0; i < min_int(recorded.count, replayed.count); i++) {
        const Answer *was = &recorded.at[i];
        const Answer *is = &replayed.at[i];
        if (strcmp(was->label, is->label) != 0 || strcmp(was->text, is->text) != 0) {
            return arena_format(arena, "%s %d is '%s: %s' in the save, but '%s: %s' when replayed",
                                what, i + 1, was->label, was->text, is->label, is->text);
        }
    }
    return recorded.count == replayed.count
               ? NULL
               : arena_format(arena, "the save has %d %ss, but the replay has %d", recorded.count,
                              what, replayed.count);
}

static const char *compare_events(const Game *game, Events recorded, Events replayed,
                                  Arena *arena) {
    for (int i = 0; i < min_int(recorded.count, replayed.count); i++) {
        json_t *was = record_to_json(&event_record, &recorded.at[i], &game->book.catalog);
        json_t *is = record_to_json(&event_record, &replayed.at[i], &game->book.catalog);
        bool alike = json_equal(was, is);
        json_decref(was);
        json_decref(is);
        if (!alike) {
            return arena_format(arena, "event %d differs: the save has '%s', and the replay '%s'",
                                i + 1, recorded.at[i].text, replayed.at[i].text);
        }
    }
    return recorded.count == replayed.count
               ? NULL
               : arena_format(arena, "the save has %d events, but the replay has %d",
                              recorded.count, replayed.count);
}

static const char *compare_states(const Replay *replay, const char *when, Arena *arena) {
    const Game *game = replay->game;
    EACH (slot, game->slots) {
        if (slot_read(game, replay->recorded, slot) != slot_read(game, replay->replayed, slot)) {
            return arena_format(arena, "%s differs %s it", slot->path, when);
        }
    }
    return NULL;
}

static const char *replay_step(Replay *replay, const Step *recorded, Arena *arena) {
    const Game *game = replay->game;
    Play play = journal_play(replay->journal, replay->replayed, replay->memo);
    ParsedCommand parsed;
    Text why = {0};
    if (recorded->command &&
        command_parse(&play, recorded->command, &parsed, arena, &why) != ALLOWED) {
        return arena_format(arena, "it is refused: %s", text_finish(&why, arena));
    }
    text_free(&why);
    if (recorded->command && recorded->side != play.state->to_act) {
        return "it is given to the wrong side";
    }
    step_redo(recorded, game, replay->recorded);
    step_undo(recorded, game, replay->recorded);
    const char *difference = compare_states(replay, "before", arena);

    Attempt attempt = {game,
                       replay->journal->seed,
                       replay->memo,
                       recorded->command ? &parsed : NULL,
                       step_typed_throws(recorded, arena),
                       .facts = recorded->facts,
                       .without_map = replay->journal->real_table};
    Step replayed = {.side = recorded->side};
    Attempted attempted = attempt_step(&attempt, replay->replayed, &replayed, arena);
    step_redo(recorded, game, replay->recorded);
    const char *findings[] = {
        difference,
        attempted.misfit,
        attempted.progress == STEP_WAITING ? "the replay asks for a fact that the save lacks"
                                           : NULL,
        compare_answers(recorded->throws, replayed.throws, "throw", arena),
        compare_answers(recorded->facts, replayed.facts, "table fact", arena),
        replay->compares_words ? compare_events(game, recorded->events, replayed.events, arena)
                               : NULL,
        compare_states(replay, "after", arena),
    };
    for (int i = 0; i < COUNT_OF(findings); i++) {
        if (findings[i]) {
            return findings[i];
        }
    }
    return NULL;
}

Verification verify_journal(const Journal *journal, Arena *arena) {
    const Game *game = journal->game;
    Replay replay = {journal,
                     game,
                     arena_zeroed(arena, 1, game->memo_size),
                     state_new(game),
                     state_new(game),
                     journal->revision == game->book.set->revision};
    Verification verification = {.other_rules = journal_has_other_rules(journal)};
    while (verification.steps_alike < journal->steps.count && !verification.difference) {
        Arena scratch = {0};
        const Step *step = &journal->steps.at[verification.steps_alike];
        verification.difference = arena_string(arena, replay_step(&replay, step, &scratch));
        verification.steps_alike += !verification.difference;
        arena_free(&scratch);
    }
    free(replay.replayed);
    free(replay.recorded);
    return verification;
}
