#include "game/scenario_events.h"

// An event is due at a turn, or is one of these.
enum { WAITING = NONE, DONE = 0 };

static void check_event(const ScenarioEvent *event, const Binder *binder) {
    if ((event->at == NONE) == (event->when == NONE)) {
        bind_fault(binder, event, "an event needs either 'at' (a time) or 'when' (a trigger)");
    } else if (event->at != NONE &&
               (event->by != NONE || event->where != NONE || event->after > 0)) {
        bind_fault(binder, event, "'by', 'where' and 'after' go with 'when', not with 'at'");
    }
    if (event->points != 0 && event->to == NONE) {
        bind_fault(binder, &event->points, "say which side gets these points, with 'to'");
    }
    if (!event->message && event->arrive.count == 0 && event->points == 0 && !event->deadline) {
        bind_fault(binder, event,
                   "this event does nothing: give it 'message', 'arrive', 'points' or 'deadline'");
    }
}

void check_events(const Scenario *scenario, const Binder *binder) {
    bool *arrives = ARENA_NEW(binder->arena, bool, catalog_count(binder->catalog, SPACE_UNIT));
    EACH (event, scenario->events) {
        check_event(event, binder);
        EACH (unit, event->arrive) {
            if (arrives[*unit]) {
                bind_fault(binder, unit, "%s can arrive only once",
                           catalog_name(binder->catalog, SPACE_UNIT, *unit));
            }
            arrives[*unit] = true;
        }
    }
}

static int *due_times(const Play *play) {
    return state_part(play->state, play->game->events_offset);
}

void begin_events(Play *play) {
    const Scenario *scenario = play->game->scenario;
    for (int i = 0; i < scenario->events.count; i++) {
        due_times(play)[i] = scenario->events.at[i].at;
    }
}

void trigger_events(Play *play, int trigger, int side, int feature) {
    const Scenario *scenario = play->game->scenario;
    for (int i = 0; i < scenario->events.count; i++) {
        const ScenarioEvent *event = &scenario->events.at[i];
        if (event->when == trigger && due_times(play)[i] == WAITING &&
            (event->by == NONE || event->by == side) &&
            (event->where == NONE || event->where == feature)) {
            due_times(play)[i] = max_int(1, play->state->turn + event->after);
        }
    }
}

static void carry_out(Play *play, const ScenarioEvent *event) {
    const Game *game = play->game;
    if (event->message) {
        TELL_ONLY(play, event->tell == NONE ? EVERYONE : side_audience(event->tell), "message",
                  NONE, "%s", event->message);
        // Nobody may learn that the other side has had a message by finding undo refused.
        play->discovered |= event->tell == NONE || !game->sides[other_side(event->tell)].played;
    }
    EACH (unit, event->arrive) {
        for (int piece = 0; piece < game->pieces.count; piece++) {
            if (game->pieces.at[piece].unit == *unit) {
                game->book.set->arrive(play, piece);
            }
        }
    }
    if (event->points != 0) {
        play->state->points[event->to] += event->points;
        TELL(play, "points", NONE, "%+d %s to %s.", event->points,
             plural(event->points, "point", "points"), game->sides[event->to].name);
    }
}

bool run_due_events(Play *play) {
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

int next_deadline(const Play *play) {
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
