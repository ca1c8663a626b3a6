#include "twins.h"

#include "umpire/audience.h"

static Play copy_of(const Play *play, Arena *arena) {
    Play copy = play_open(play->game, arena_copy(arena, play->state, play->game->state_size),
                          play->dice.seed, play->memo);
    copy.table = play->table;
    return copy;
}

Play twin_of(const Play *play, int side, Arena *arena) {
    const Game *game = play->game;
    Play twin = copy_of(play, arena);
    Random random = play_random(play, FOR_GUESS, side);
    play_guess(&twin, side, &random);
    // So that the two go on to meet the same dice.
    memcpy(twin.dice.counts, play->dice.counts, sizeof(int) * (size_t)(game->pieces.count + 1));
    expect_valid(&twin, "a guess");
    return twin;
}

void take_unseen_step(Umpire *umpire, const State *state, int side, bool by_command) {
    Journal *journal = &umpire->journal;
    State *after = arena_copy(&journal->arena, state, journal->game->state_size);
    Step step = {"(unseen)", side, "scripted", .prompted = by_command};
    after->step = journal->state->step + 1;
    step_note_changes(&step, journal->game, journal->state, after, &journal->arena);
    state_copy(journal->game, journal->state, after);
    Play play = umpire_play(umpire);
    step_mark_noticed(&step, &play);
    LIST_ADD(&journal->arena, journal->steps, step);
    journal->undone.count = 0;
}

Aftermath outcome_of(const Play *play, const Action *action, Arena *arena) {
    Aftermath outcome = {copy_of(play, arena)};
    Play listening = outcome.play;
    Log log = {arena};
    outcome.allowed = play_check(&listening, action) == ALLOWED;
    if (outcome.allowed) {
        play_listen(&listening, &log);
        play_apply(&listening, action);
    }
    outcome.events = log.events;
    return outcome;
}

static uint64_t knowledge_of(const Play *play, int side, Arena *arena) {
    Play known = copy_of(play, arena);
    play_redact(&known, side_audience(side));
    known.state->step = 0;
    return state_digest(known.game, known.state);
}

bool look_alike(const Play *a, const Play *b, int side, Arena *arena) {
    return knowledge_of(a, side, arena) == knowledge_of(b, side, arena);
}

Events events_seen(Events events, int side, Arena *arena) {
    Events seen = {0};
    EACH (event, events) {
        Event told;
        if (event_for(event, side_audience(side), &told)) {
            LIST_ADD(arena, seen, told);
        }
    }
    return seen;
}

static const char *outline_of(Events events, int side, Arena *arena) {
    Text outline = {0};
    Events seen = events_seen(events, side, arena);
    EACH (event, seen) {
        text_add(&outline, "%s %d", event->kind, event->side);
        if (event->dice.count > 0) {
            text_add(&outline, " %s:%d %s", spell_handful(event->dice).text, event->total,
                     or_else(event->outcome, ""));
        }
    }
    return text_finish(&outline, arena);
}

bool outcomes_match(const Aftermath *a, const Aftermath *b, int side, Arena *arena) {
    return a->allowed && b->allowed && look_alike(&a->play, &b->play, side, arena) &&
           strcmp(outline_of(a->events, side, arena), outline_of(b->events, side, arena)) == 0;
}

void expect_same_bytes(const char *what, const char *truth, const char *twin) {
    size_t at = 0;
    while (truth[at] && truth[at] == twin[at]) {
        at++;
    }
    if (truth[at] != twin[at]) {
        at -= at < 120 ? at : 120;
        fail_msg("%s tells the game from its twin:\n%.300s\n%.300s", what, truth + at, twin + at);
    }
}
