#include "umpire/rulings.h"

void tell_ruling(Play *play, Audience audience, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    TELL_ONLY(play, audience, "override", NONE, "%s",
              arena_vformat(play->log->arena, format, arguments));
    va_end(arguments);
    if (audience != EVERYONE) {
        TELL_OTHERS(play, "The umpire makes a ruling.");
    }
}

Audience audience_of_piece(const Play *play, int piece) {
    Audience audience = play->game->keeps_secrets ? UMPIRE_ONLY : EVERYONE;
    for (int side = 0; side < SIDES; side++) {
        View view;
        view_build(&view, play, side_audience(side), false);
        EACH (counter, view.counters) {
            audience |= counter->piece == piece ? side_audience(side) : 0;
        }
        view_free(&view);
    }
    return audience;
}

static bool knows_slots(const Play *play, const State *state, const ParsedCommand *parsed,
                        int side) {
    const Game *game = play->game;
    Arena arena = {0};
    Play known = play_open(game, arena_copy(&arena, state, game->state_size), 0, play->memo);
    known.table = play->table;
    Text why = {0};
    bool knows = play_validate(&known, &why);
    if (knows) {
        play_redact(&known, side_audience(side));
    }
    EACH (adjustment, parsed->adjustments) {
        const Slot *slot = &game->slots.at[adjustment->slot];
        knows &= slot_read(game, known.state, slot) == slot_read(game, state, slot);
    }
    text_free(&why);
    arena_free(&arena);
    return knows;
}

// A hidden field may happen to hold the value that it is blanked to, so only one that has changed
// can be shown to be known.
static bool changes_every_field(const Play *play, const State *before,
                                const ParsedCommand *parsed) {
    const Game *game = play->game;
    bool changes_all = true;
    EACH (adjustment, parsed->adjustments) {
        bool changes = false;
        EACH (alike, parsed->adjustments) {
            const Slot *slot = &game->slots.at[alike->slot];
            changes |= slot->field == game->slots.at[adjustment->slot].field &&
                       slot_read(game, before, slot) != slot_read(game, play->state, slot);
        }
        changes_all &= changes;
    }
    return changes_all;
}

Audience audience_of_adjustments(const Play *play, const State *before,
                                 const ParsedCommand *parsed) {
    if (!play->game->keeps_secrets) {
        return EVERYONE;
    }
    Audience audience = UMPIRE_ONLY;
    for (int side = 0; side < SIDES && changes_every_field(play, before, parsed); side++) {
        if (knows_slots(play, before, parsed, side) &&
            knows_slots(play, play->state, parsed, side)) {
            audience |= side_audience(side);
        }
    }
    return audience;
}
