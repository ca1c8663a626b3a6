// The state of a game under a Lua file's rules. Its fields are all here, in the one block, so that
// copying, saving, undo and redacting work as they do for any rule set.
#pragma once

#include "script/interpreter.h"
#include "skirmish/pieces.h"
#include "skirmish/victory.h"

enum { MOST_ACTION_POINTS = 100 };

// A move stops this far from an enemy, and so within an inch of him.
enum { CONTACT = 9 * INCH / 10 };

enum { ENDING_WON = ENDING_LEFT + 1, ENDING_ERROR };

// A piece that fights, or a prize. A prize that is being carried is waiting.
typedef struct Figure {
    int fate;
    int hidden;
    int due;   // it has yet to act in this phase
    int prize; // that it carries, or NONE
    int traits[];
} Figure;

typedef struct Clock {
    int phase;
    int half;  // where each side goes through all the phases: 0 for the first, and then 1
    int first; // the side that goes first
    int left;  // actions, of the piece that is acting
    int group; // the unit whose pieces are acting together, or NONE
} Clock;

// How a piece starts.
typedef struct Recruit {
    const UnitPlan *plan; // NULL for a prize
    Profile profile;      // a prize's points are its cost
    int type;
    Place place;
    Span group;
    int likeness; // the first piece of its side that starts as it does
} Recruit;

typedef struct Setting {
    const Script *script;
    const Mover *mover;
    LIST(Recruit) recruits; // by piece
    Span troops, prizes;
    size_t figures_at, clock_at, sides_at;
} Setting;

static inline const Setting *setting_of(const Play *play) {
    return play->game->prepared;
}

static inline const Recruit *recruit_of(const Play *play, int piece) {
    return &setting_of(play)->recruits.at[piece];
}

static inline Figure *figure_of(const Play *play, int piece) {
    const Setting *setting = setting_of(play);
    return state_part(play->state,
                      setting->figures_at + (size_t)piece * setting->script->state_record.size);
}

static inline Clock *clock_of(const Play *play) {
    return state_part(play->state, setting_of(play)->clock_at);
}

static inline const Phase *phase_of(const Play *play) {
    return &setting_of(play)->script->phases.at[clock_of(play)->phase];
}

static inline int *side_traits(const Play *play, int side) {
    const Setting *setting = setting_of(play);
    return state_part(play->state,
                      setting->sides_at + (size_t)side * setting->script->side.record.size);
}

static inline bool is_troops(const Play *play, int piece) {
    return span_holds(setting_of(play)->troops, piece);
}

static inline bool is_prize(const Play *play, int piece) {
    return span_holds(setting_of(play)->prizes, piece);
}

static inline bool is_in_play(const Play *play, int piece) {
    return figure_of(play, piece)->fate == FATE_IN_PLAY;
}

// In play, and not hidden from this side.
static inline bool is_seen_by(const Play *play, int piece, int side) {
    return is_in_play(play, piece) &&
           (!figure_of(play, piece)->hidden || piece_side(play->game, piece) == side);
}

// They follow the file's own.
enum { BUILT_IN_WAIT, BUILT_IN_WORK, BUILT_IN_DEPART, BUILT_IN_ACTIONS };

static inline int wait_verb(const Script *script) {
    return script->actions.count - BUILT_IN_ACTIONS;
}

static inline Run run_on(Play *play) {
    return (Run){setting_of(play)->script, play, &play->dice, .side = play->state->to_act,
                 .named = NONE};
}

static inline const Values *values_of(const Run *run) {
    return run->play ? play_values(run->play) : run->values;
}
