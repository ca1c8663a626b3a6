#include "files/journal.h"

#include "game/table_source.h"

#include <stdlib.h>

void journal_init(Journal *journal, Game *game, uint64_t seed) {
    *journal = (Journal){.game = game, .seed = seed, .revision = game->book.set->revision};
    journal->state = state_new(game);
    journal->handed_over = ARENA_NEW(&journal->arena, bool, game->pieces.count);
}

void journal_free(Journal *journal) {
    free(journal->state);
    game_free(journal->game);
    arena_free(&journal->arena);
    *journal = (Journal){0};
}

bool journal_has_other_rules(const Journal *journal) {
    return journal->migrated || journal->revision != journal->game->book.set->revision;
}

Play journal_play(const Journal *journal, State *state, void *memo) {
    Play play = play_open(journal->game, state, journal->seed, memo);
    play.table = journal->real_table ? &no_map : NULL;
    return play;
}

void step_note_changes(Step *step, const Game *game, const State *before, const State *after,
                       Arena *arena) {
    for (int i = 0; i < game->slots.count; i++) {
        const Slot *slot = &game->slots.at[i];
        Change change = {i, slot_read(game, before, slot), slot_read(game, after, slot)};
        // What lies past the end of a list is not 0 in memory, so an item that comes or goes is
        // noted even if it is 0.
        if (change.before != change.after ||
            slot_is_used(game, before, slot) != slot_is_used(game, after, slot)) {
            LIST_ADD(arena, step->changes, change);
        }
    }
}

void step_redo(const Step *step, const Game *game, State *state) {
    EACH (change, step->changes) {
        slot_write(state, &game->slots.at[change->slot], change->after);
    }
}

void step_undo(const Step *step, const Game *game, State *state) {
    EACH (change, step->changes) {
        slot_write(state, &game->slots.at[change->slot], change->before);
    }
}

Answers step_typed_throws(const Step *step, Arena *arena) {
    Answers throws = {0};
    EACH (thrown, step->throws) {
        LIST_ADD(arena, throws, thrown->typed ? *thrown : (Answer){thrown->label, ""});
    }
    return throws;
}
