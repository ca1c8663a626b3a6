// What must be true of a scenario's events, beyond the range of each key.
#include "game/scenario_events.h"

static bool does_something(const EventEffect *effect) {
    return effect->message || effect->set || effect->points != 0 || effect->deadline ||
           effect->arrive.count + effect->remove.count + effect->reveal.count > 0;
}

static void check_time(const ScenarioEvent *event, const Binder *binder) {
    int latest = event->at.count * event->at.sides + event->at.plus;
    if (event->by != NONE || event->where != NONE || event->after > 0) {
        bind_fault(binder, event, "'by', 'where' and 'after' go with 'when', not with 'at'");
    } else if (event->count > 1 || event->task != NONE) {
        bind_fault(binder, event, "'count' and 'task' go with 'when', not with 'at'");
    } else if (event->at.count + event->at.plus < 1 || latest > LATEST_TURN) {
        bind_fault(binder, &event->at, "%s must always give a turn from 1 to %d",
                   spell_handful(event->at).text, LATEST_TURN);
    }
}

static void check_trigger(const Game *game, const ScenarioEvent *event, const Binder *binder) {
    int common = common_trigger_of(game, event);
    if (common == WHEN_ENTERS && event->where == NONE) {
        bind_fault(binder, &event->when, "say which place is entered, with 'where'");
    }
    if ((common == WHEN_LOSES || common == WHEN_FINISHES) && event->where != NONE) {
        bind_fault(binder, &event->where, "'where' does not go with '%s'", common_triggers[common]);
    }
    if (common != WHEN_FINISHES && event->task != NONE) {
        bind_fault(binder, &event->task, "'task' goes with 'when: finishes'");
    }
    int tasks = event->task != NONE ? 1 : catalog_count(binder->catalog, SPACE_TASK);
    if (common == WHEN_FINISHES && tasks == 0) {
        bind_fault(binder, &event->when, "there are no 'tasks' to finish");
    } else if (common == WHEN_FINISHES && event->count > tasks) {
        bind_fault(binder, &event->count,
                   "a task is finished only once, so this cannot happen %d times", event->count);
    }
}

static void check_piece(const Game *game, const ScenarioEvent *event, const Binder *binder) {
    int common = common_trigger_of(game, event);
    if (common != WHEN_LOSES && common != WHEN_ENTERS) {
        bind_fault(binder, &event->piece, "'piece' goes with 'when: loses' or 'when: enters'");
    } else if (common == WHEN_LOSES && event->count > 1) {
        bind_fault(binder, &event->count, "give either a 'count' of losses or a 'piece', not both");
    }
}

// `arrives_by` has the event that brings each unit on. Rows of one table may name the same unit.
static void check_effect(const Game *game, const ScenarioEvent *event, const EventEffect *effect,
                         const ScenarioEvent **arrives_by, const Binder *binder) {
    if (effect->points != 0 && effect->to == NONE) {
        bind_fault(binder, &effect->points, "say which side gets these points, with 'to'");
    }
    if (!game->book.set->skirmish && effect->remove.count + effect->reveal.count > 0) {
        bind_fault(binder, event, "'remove' and 'reveal' are for a skirmish");
    }
    EACH (unit, effect->arrive) {
        if (arrives_by[*unit] && (arrives_by[*unit] != event || effect == &event->effect)) {
            bind_fault(binder, unit, "%s can arrive only once",
                       catalog_name(binder->catalog, SPACE_UNIT, *unit));
        }
        arrives_by[*unit] = event;
    }
}

void check_events(const Game *game, const Binder *binder, bool troops_are_bound) {
    const ScenarioEvent **arrives_by = arena_zeroed(
        binder->arena, (size_t)catalog_count(binder->catalog, SPACE_UNIT), sizeof(void *));
    EACH (event, game->scenario->events) {
        if (event_is_timed(event) == (event->when != NONE)) {
            bind_fault(binder, event, "an event needs either 'at' (a time) or 'when' (a trigger)");
        } else if (event_is_timed(event)) {
            check_time(event, binder);
        } else {
            check_trigger(game, event, binder);
        }
        if (troops_are_bound && event->piece != NONE) {
            check_piece(game, event, binder);
        }
        bool has_effect = false;
        EACH_EFFECT (effect, event) {
            check_effect(game, event, effect, arrives_by, binder);
            has_effect |= does_something(effect);
        }
        if (!has_effect) {
            bind_fault(binder, event,
                       "this event does nothing: give it 'message', 'arrive', 'remove', 'reveal', "
                       "'set', 'points', 'deadline' or 'one_of'");
        }
    }
}
