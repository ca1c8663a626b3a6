#include "game/cues.h"

// An event is due at a turn, or is one of these.
enum { WAITING = NONE, DONE = 0 };

static void check_cue(const Cue *cue, const Binder *binder) {
    if ((cue->at == NONE) == (cue->when == NONE)) {
        bind_fault(binder, cue, "an event needs either 'at' (a time) or 'when' (a trigger)");
    } else if (cue->at != NONE && (cue->by != NONE || cue->where != NONE || cue->after > 0)) {
        bind_fault(binder, cue, "'by', 'where' and 'after' go with 'when', not with 'at'");
    }
    if (cue->points != 0 && cue->to == NONE) {
        bind_fault(binder, &cue->points, "say which side gets these points, with 'to'");
    }
    if (!cue->message && cue->arrive.count == 0 && cue->points == 0 && !cue->deadline) {
        bind_fault(binder, cue,
                   "this event does nothing: give it 'message', 'arrive', 'points' or 'deadline'");
    }
}

void cues_check(const Scenario *scenario, const Binder *binder) {
    bool *arrives = ARENA_NEW(binder->arena, bool, catalog_count(binder->catalog, SPACE_UNIT));
    EACH (cue, scenario->events) {
        check_cue(cue, binder);
        EACH (unit, cue->arrive) {
            if (arrives[*unit]) {
                bind_fault(binder, unit, "%s can arrive only once",
                           catalog_name(binder->catalog, SPACE_UNIT, *unit));
            }
            arrives[*unit] = true;
        }
    }
}

static int *due_times(const Play *play) {
    return state_part(play->state, play->game->cues_offset);
}

void cues_begin(Play *play) {
    const Scenario *scenario = play->game->scenario;
    for (int i = 0; i < scenario->events.count; i++) {
        due_times(play)[i] = scenario->events.at[i].at;
    }
}

void cues_trigger(Play *play, int trigger, int side, int feature) {
    const Scenario *scenario = play->game->scenario;
    for (int i = 0; i < scenario->events.count; i++) {
        const Cue *cue = &scenario->events.at[i];
        if (cue->when == trigger && due_times(play)[i] == WAITING &&
            (cue->by == NONE || cue->by == side) && (cue->where == NONE || cue->where == feature)) {
            due_times(play)[i] = max_int(1, play->state->turn + cue->after);
        }
    }
}

static void carry_out(Play *play, const Cue *cue) {
    const Game *game = play->game;
    if (cue->message) {
        TELL_ONLY(play, cue->tell == NONE ? EVERYONE : side_audience(cue->tell), "message", NONE,
                  "%s", cue->message);
        // Nobody may learn that the other side has had a message by finding undo refused.
        play->discovered |= cue->tell == NONE || !game->sides[other_side(cue->tell)].played;
    }
    EACH (unit, cue->arrive) {
        for (int piece = 0; piece < game->pieces.count; piece++) {
            if (game->pieces.at[piece].unit == *unit) {
                game->book.set->arrive(play, piece);
            }
        }
    }
    if (cue->points != 0) {
        play->state->points[cue->to] += cue->points;
        TELL(play, "points", NONE, "%+d %s to %s.", cue->points,
             plural(cue->points, "point", "points"), game->sides[cue->to].name);
    }
}

bool cues_run(Play *play) {
    const Scenario *scenario = play->game->scenario;
    bool deadline = false;
    for (int i = 0; i < scenario->events.count; i++) {
        int *due = &due_times(play)[i];
        if (*due != WAITING && *due != DONE && *due <= play->state->turn) {
            *due = DONE;
            carry_out(play, &scenario->events.at[i]);
            deadline = deadline || scenario->events.at[i].deadline;
        }
    }
    return deadline;
}

int cues_deadline(const Play *play) {
    const Scenario *scenario = play->game->scenario;
    int first = NONE;
    for (int i = 0; i < scenario->events.count; i++) {
        int due = due_times(play)[i];
        if (scenario->events.at[i].deadline && due != WAITING && due != DONE) {
            first = first == NONE ? due : min_int(first, due);
        }
    }
    return first;
}
