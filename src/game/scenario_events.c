#include "game/scenario_events.h"

const char *const common_triggers[] = {"enters", "loses", "finishes", NULL};

int common_trigger_of(const Game *game, const ScenarioEvent *event) {
    int own = word_count(game->book.set->triggers);
    return event->when >= own ? event->when - own : NONE;
}

// The state

// An event is due at a turn, or is one of these.
enum { WAITING = NONE, DONE = 0 };

static const Field due_fields[] = {
    {"due", AS_INT(0, 3 * LATEST_TURN), .optional = true, .size = sizeof(int)},
};
static const Field tally_fields[] = {{"times", AS_INT(0, MOST_FIGURES), .size = sizeof(int)}};
static const Field arrival_fields[] = {{"arrived", AS_BOOL, .size = sizeof(int)}};

// A scenario has only the parts that its events need.
void add_event_state(Game *game) {
    int events = game->scenario->events.count;
    bool counts = false;
    bool may_recall = false; // a unit that has already arrived
    EACH (event, game->scenario->events) {
        counts |= event->count > 1;
        may_recall |= event->one_of.count > 0;
    }
    game->events_offset = game_add_part(game, "events", RECORD_OF(int, due_fields), events);
    if (counts) {
        game->tallies_offset =
            game_add_part(game, "triggers", RECORD_OF(int, tally_fields), events);
    }
    if (may_recall) {
        game->arrivals_offset = game_add_part(game, "arrivals", RECORD_OF(int, arrival_fields),
                                              catalog_count(&game->book.catalog, SPACE_UNIT));
    }
    if (game->editions.count > 0) {
        Field edition = {"edition", AS_INT(0, game->editions.count - 1), .size = sizeof(int)};
        Record record = {sizeof(int), arena_copy(&game->book.arena, &edition, sizeof edition), 1};
        game->edition_offset = game_add_part(game, "rules", &record, 1);
    }
}

static int *number_in(const Play *play, size_t part, ptrdiff_t index) {
    return (int *)state_part(play->state, part) + index;
}

static int *due_time(const Play *play, const ScenarioEvent *event) {
    return number_in(play, play->game->events_offset, event - play->game->scenario->events.at);
}

static int *tally(const Play *play, const ScenarioEvent *event) {
    return number_in(play, play->game->tallies_offset, event - play->game->scenario->events.at);
}

static bool is_running(const Play *play, const ScenarioEvent *event) {
    return *due_time(play, event) != WAITING && *due_time(play, event) != DONE;
}

static bool is_due(const Play *play, const ScenarioEvent *event) {
    return is_running(play, event) && *due_time(play, event) <= play->state->turn;
}

// Even at a real table the program throws these, since to ask would give the event away.
static Dice *secret_dice(Play *play) {
    dice_hand_in_secret(&play->dice, UMPIRE, UMPIRE_ONLY);
    return &play->dice;
}

void begin_events(Play *play) {
    EACH (event, play->game->scenario->events) {
        *due_time(play, event) =
            !event_is_timed(event) ? WAITING
            : event->at.count == 0 ? event->at.plus
                                   : dice_sum(secret_dice(play), "the turn of an event", event->at);
    }
    dice_hand_to(&play->dice, UMPIRE);
}

// Triggers

static bool awaits(const Play *play, const ScenarioEvent *event, int side) {
    return *due_time(play, event) == WAITING && (event->by == NONE || event->by == side);
}

static void set_going(Play *play, const ScenarioEvent *event) {
    *due_time(play, event) = max_int(1, play->state->turn + event->after);
}

bool event_awaits(const Play *play, const ScenarioEvent *event, CommonTrigger trigger, int side) {
    return awaits(play, event, side) && common_trigger_of(play->game, event) == (int)trigger;
}

void trigger_event(Play *play, const ScenarioEvent *event) {
    if (event->count > 1 && *tally(play, event) + 1 < event->count) {
        ++*tally(play, event);
    } else {
        set_going(play, event);
    }
}

void trigger_events(Play *play, int trigger, int side, int feature) {
    EACH (event, play->game->scenario->events) {
        if (event->when == trigger && awaits(play, event, side) &&
            (event->where == NONE || event->where == feature)) {
            trigger_event(play, event);
        }
    }
}

// Losses are looked for and not reported, so that none is missed, however it came about.
static void look_for_losses(Play *play) {
    const Game *game = play->game;
    EACH (event, game->scenario->events) {
        for (int side = 0; side < SIDES; side++) {
            if (event_awaits(play, event, WHEN_LOSES, side) &&
                (event->piece != NONE ? game->hooks->are_lost(play, event->piece)
                                      : game->book.set->casualties(play, side) >= event->count)) {
                set_going(play, event);
            }
        }
    }
}

// Effects

static bool has_arrived(const Play *play, int unit) {
    return play->game->arrivals_offset > 0 && *number_in(play, play->game->arrivals_offset, unit);
}

static void bring_on(Play *play, int unit) {
    const Game *game = play->game;
    if (has_arrived(play, unit)) {
        return;
    }
    if (game->arrivals_offset > 0) {
        *number_in(play, game->arrivals_offset, unit) = true;
    }
    for (int piece = 0; piece < game->pieces.count; piece++) {
        if (game->pieces.at[piece].unit == unit &&
            !(game->hooks && game->hooks->has_left(play, piece))) {
            game->book.set->arrive(play, piece);
        }
    }
}

static void tell_message(Play *play, const EventEffect *effect) {
    if (effect->message) {
        TELL_ONLY(play, effect->tell == NONE ? EVERYONE : side_audience(effect->tell), "message",
                  NONE, "%s", effect->message);
        // Nobody may learn that the other side has had a message by finding undo refused.
        play->discovered |=
            effect->tell == NONE || !play->game->sides[other_side(effect->tell)].played;
    }
}

static void change_play(Play *play, const EventEffect *effect) {
    const Game *game = play->game;
    if (effect->set) {
        play_set_edition(play, game->editions.at[play_edition(play)].next[effect->change]);
        play->discovered = true;
    }
    EACH (unit, effect->arrive) {
        bring_on(play, *unit);
    }
    EACH (troops, effect->remove) {
        game->hooks->remove(play, *troops);
    }
    EACH (troops, effect->reveal) {
        game->hooks->reveal(play, *troops);
    }
}

static void give_points(Play *play, const EventEffect *effect) {
    if (effect->points != 0) {
        play->state->points[effect->to] += effect->points;
        TELL(play, "points", NONE, "%+d %s to %s.", effect->points,
             plural(effect->points, "point", "points"), play->game->sides[effect->to].name);
    }
}

// Tables

// A row whose reinforcements have all come is not drawn again.
static int weight_of(const Play *play, const EventRow *row) {
    bool is_spent = row->effect.arrive.count > 0;
    EACH (unit, row->effect.arrive) {
        is_spent &= has_arrived(play, *unit);
    }
    return is_spent ? 0 : row->weight;
}

// From 0. Past the largest die it takes two, and a throw that is too high is made again.
static int draw_below(Dice *dice, int total) {
    static const char LABEL[] = "which event";
    enum { LARGEST = MOST_SIDES_IN_HANDFUL };
    int drawn;
    do {
        drawn =
            total > LARGEST ? (dice_die(dice, LABEL, (total - 1) / LARGEST + 1) - 1) * LARGEST : 0;
        drawn += dice_die(dice, LABEL, min_int(total, LARGEST)) - 1;
    } while (drawn >= total);
    return drawn;
}

static const EventEffect *draw_row(Play *play, const ScenarioEvent *event) {
    int total = 0;
    EACH (row, event->one_of) {
        total += weight_of(play, row);
    }
    int drawn = total > 1 ? draw_below(secret_dice(play), total) : 0;
    EACH (row, event->one_of) {
        drawn -= weight_of(play, row);
        if (drawn < 0) {
            return &row->effect;
        }
    }
    return NULL;
}

// Running

// Returns whether it is a deadline. One that brings troops on does not come round again after that.
static bool run_event(Play *play, const ScenarioEvent *event, bool is_too_late) {
    bool happens = event->chance == 100 ||
                   dice_test(secret_dice(play), "the chance of an event", event->chance);
    bool repeats = event->every != NONE && !(happens && event->effect.arrive.count > 0);
    *due_time(play, event) = repeats ? play->state->turn + event->every : DONE;
    const EventEffect *effects[] = {&event->effect, happens ? draw_row(play, event) : NULL};
    dice_hand_to(&play->dice, UMPIRE);
    bool deadline = false;
    for (int i = 0; happens && i < COUNT_OF(effects) && effects[i]; i++) {
        tell_message(play, effects[i]);
        if (!is_too_late) {
            change_play(play, effects[i]);
        }
        give_points(play, effects[i]);
        deadline |= effects[i]->deadline;
    }
    return deadline;
}

bool run_due_events(Play *play) {
    bool deadline = false;
    look_for_losses(play);
    EACH (event, play->game->scenario->events) {
        if (is_due(play, event)) {
            deadline |= run_event(play, event, false);
        }
    }
    return deadline;
}

static bool can_interrupt(const ScenarioEvent *event) {
    EACH_EFFECT (effect, event) {
        if (effect->deadline || effect->arrive.count + effect->remove.count > 0) {
            return false;
        }
    }
    return true;
}

static void run_common_events(Play *play, bool is_too_late) {
    look_for_losses(play);
    EACH (event, play->game->scenario->events) {
        if (is_due(play, event) && common_trigger_of(play->game, event) != NONE &&
            (is_too_late || can_interrupt(event))) {
            run_event(play, event, is_too_late);
        }
    }
}

void run_immediate_events(Play *play) {
    if (play->game->scenario->events.count > 0 && !play->state->over) {
        run_common_events(play, false);
    }
}

void run_last_events(Play *play) {
    run_common_events(play, true);
}

// What is known

static bool is_known_deadline(const Play *play, const ScenarioEvent *event) {
    return event->effect.deadline && event_is_certain(event) && is_running(play, event);
}

int next_deadline(const Play *play) {
    int first = INT_MAX;
    EACH (event, play->game->scenario->events) {
        first = is_known_deadline(play, event) ? min_int(first, *due_time(play, event)) : first;
    }
    return first == INT_MAX ? NONE : first;
}

static bool is_on_timetable(const Game *game, const ScenarioEvent *event, int side) {
    if (!event_is_timed(event) || !event_is_certain(event)) {
        return false;
    }
    EACH (unit, event->effect.arrive) {
        EACH (piece, game->pieces) {
            if (piece->unit == *unit && piece->side == side) {
                return true;
            }
        }
    }
    return false;
}

void redact_events(Play *play, int side) {
    const Game *game = play->game;
    EACH (event, game->scenario->events) {
        if (!is_known_deadline(play, event) && !is_on_timetable(game, event, side)) {
            *due_time(play, event) = DONE;
        }
        if (game->tallies_offset > 0) {
            *tally(play, event) = 0;
        }
    }
    int units = game->arrivals_offset > 0 ? catalog_count(&game->book.catalog, SPACE_UNIT) : 0;
    for (int unit = 0; unit < units; unit++) {
        *number_in(play, game->arrivals_offset, unit) = false;
    }
}
