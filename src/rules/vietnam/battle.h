// A battle's state, and the small questions that every rule asks of it.
#pragma once

#include "game/play.h"
#include "rules/vietnam/plan.h"
#include "rules/vietnam/procedures.h"
#include "skirmish/secrets.h"
#include "skirmish/victory.h"

typedef enum Stage { SETTING_UP, INITIATIVE, ACTIVITIES, HELICOPTER_STEP } Stage;

typedef struct Clock {
    Stage stage;
    int side;  // whose stage it is
    int first; // the turn's first player

    // A move that waits while the enemy's watching units choose whether to fire.
    int mover;
    int quarry; // whom it will then assault or attack, or NONE
} Clock;

// A side's own affairs.
typedef struct ForceState {
    bool won_assault, harmed_civilians;
    bool refused; // its last request for artillery
} ForceState;

// Only a redacted state has UNKNOWN units, and men.
typedef enum Status { WAITING, ON_TABLE, ABOARD, GONE, UNKNOWN } Status;
typedef enum Progress { DONE, READY, MAY_FIRE } Progress;
typedef enum Flight { LANDED, FLYING, HOVERING } Flight;

typedef struct Unit {
    Status status;
    Progress progress;
    Morale morale;
    Flight flight;
    int strength, lost; // the men that it began with, and its casualties among them
    int fit, carried;   // the men that it has now, and the casualties in its charge
    int counters;
    int in, ground; // the feature that it is in, and the kind of terrain underfoot; or NONE
    int work;       // its trench or bunker, or NONE
    int carrier;    // what it is aboard, or NONE
    int foe;        // whom it is still fighting hand to hand, or NONE
    int errand;     // for a messenger: the unit or the mission that he carries word of, or NONE
    int moved_in;   // the turn of its last move
    Length watch;   // the range within which it will fire on a move; 0 unless it is watching
    bool arrived, seen_before, spotted, placed, cover, veteran;
    bool set_up;     // its heavy weapon; or for a headquarters, its figures touch
    bool moved;      // in this turn, or in its side's last activities
    bool exposed;    // the move that it is making has crossed open ground
    bool unburdened; // on that move it picks up no casualties
    bool line_cut;   // it has left its landline
    bool spoke, told, told_last_turn;
    bool listened; // it was told by voice, landline or radio, which needs it to stand still
    bool shaken;   // fired on or assaulted, so that it must test morale
    bool won_assault, disordered, withdrawing, searching, stuck;
    bool renews;     // it lost to its foe, and will attack again
    bool subdued;    // it took cover, and this turn may only fire
    bool has_chance; // it may fire on the mover
    bool deferred;   // a helicopter that may act in the last step
} Unit;

typedef struct Marker {
    int harmed; // civilians
    bool known; // to the side that does not own it
    bool spent; // sprung, seized, collapsed, silenced or questioned
    bool placed, cover;
} Marker;

typedef enum MissionStatus { SPARE, WITH_MESSENGER, INBOUND, LOITERING, DUE, FIRED } MissionStatus;

typedef struct Mission {
    MissionStatus status;
    int caller;
    int turn; // when it is due; or with a messenger, the extra turns that were asked for
    bool registered;
} Mission;

typedef enum Condition { FIT, WOUNDED, DEAD } Condition;
typedef enum Custody {
    WITH_UNIT,
    LYING,
    HIDDEN,
    COLLECTED,
    OFF_THE_FIELD, // flown out; or a messenger with nobody to go back to
    TAKEN,         // a prisoner, or a body recovered
    UNSEEN,
} Custody;

typedef struct Man {
    Condition condition;
    Custody custody;
    int holder; // his unit, or the unit or collection point that has him; otherwise NONE
    int weapon;
    bool seen; // the enemy knows where he lies
} Man;

typedef struct Searches {
    int by[SIDES];
} Searches;

typedef struct Battle {
    Play *play;
    Dice *dice;
    const Game *game;
    const Values *rules;
    const BattlePlan *plan;
    const Setting *setting;
    const Profile *profiles;
    Clock *clock;
    ForceState *commands;
    Unit *units;
    Marker *markers;
    Mission *missions;
    Man *men;
    Searches *searches; // for each of the setting's sites
} Battle;

static inline Battle battle_of(const Play *play) {
    const Game *game = play->game;
    const Setting *setting = game->prepared;
    const State *state = play->state;
    return (Battle){
        (Play *)play,
        (Dice *)&play->dice,
        game,
        play_values(play),
        (const BattlePlan *)game->scenario,
        setting,
        setting->profiles,
        state_part(state, setting->clock_at),
        state_part(state, setting->commands_at),
        state_part(state, setting->units_at),
        state_part(state, setting->markers_at),
        state_part(state, setting->missions_at),
        state_part(state, setting->men_at),
        state_part(state, setting->searches_at),
    };
}

// Everything is known by its piece.

static inline const char *name_of(const Battle *battle, int piece) {
    return piece_name(battle->game, piece);
}

static inline bool is_unit(const Battle *battle, int piece) {
    return span_holds(battle->setting->units, piece);
}

static inline Marker *marker_of(const Battle *battle, int piece) {
    return &battle->markers[piece - battle->setting->markers.first];
}

static inline const MarkerProfile *marker_profile(const Battle *battle, int piece) {
    return &battle->setting->marker_profiles[piece - battle->setting->markers.first];
}

// Whether the piece is a marker of this kind that is in play.
static inline bool is_marker(const Battle *battle, int piece, MarkerKind kind) {
    return span_holds(battle->setting->markers, piece) && marker_profile(battle, piece)->in_play &&
           marker_profile(battle, piece)->plan->kind == kind;
}

static inline bool is_work(const Battle *battle, int piece) {
    return is_marker(battle, piece, TRENCH) || is_marker(battle, piece, BUNKER);
}

// The civilians left in a group; 0 for any other piece.
static inline int civilians_in(const Battle *battle, int piece) {
    return is_marker(battle, piece, CIVILIANS)
               ? marker_profile(battle, piece)->plan->people - marker_of(battle, piece)->harmed
               : 0;
}

static inline Mission *mission_of(const Battle *battle, int piece) {
    return &battle->missions[piece - battle->setting->missions.first];
}

static inline Man *man_of(const Battle *battle, int piece) {
    return &battle->men[piece - battle->setting->men.first];
}

static inline const Force *force_of(const Battle *battle, int side) {
    return &battle->setting->forces[side];
}

static inline bool is_air_strike(const Battle *battle, int mission) {
    const Force *force = force_of(battle, piece_side(battle->game, mission));
    return mission - force->missions.first >= force->plan->support.artillery;
}

// Units.

static inline const Unit *blank_unit(const Battle *battle) {
    return state_part(battle->game->blank, battle->setting->units_at);
}

static inline int side_of_unit(const Battle *battle, int unit) {
    return battle->profiles[unit].side;
}

static inline const Force *own_force(const Battle *battle, int unit) {
    return force_of(battle, side_of_unit(battle, unit));
}

static inline const Force *enemy_force(const Battle *battle, int unit) {
    return force_of(battle, other_side(side_of_unit(battle, unit)));
}

static inline bool is_on_foot(const Battle *battle, int unit) {
    return !battle->profiles[unit].model;
}

static inline bool is_helicopter(const Battle *battle, int unit) {
    return battle->profiles[unit].kind == HELICOPTER;
}

static inline bool is_on_table(const Battle *battle, int unit) {
    return battle->units[unit].status == ON_TABLE;
}

static inline bool is_on_ground(const Battle *battle, int unit) {
    return is_on_table(battle, unit) && battle->units[unit].flight == LANDED;
}

static inline bool is_in_sight(const Battle *battle, int unit) {
    return is_on_table(battle, unit) && battle->units[unit].spotted;
}

// A cell or a messenger has none of its parent's duties or equipment.
static inline bool is_detached(const Battle *battle, int unit) {
    return battle->profiles[unit].parent != unit;
}

static inline bool has_duty(const Battle *battle, int unit, Duty duty) {
    return !is_detached(battle, unit) && battle->profiles[unit].plan->role == duty;
}

static inline bool is_sniper(const Battle *battle, int unit) {
    return battle->plan->options.snipers && has_duty(battle, unit, DUTY_SNIPER);
}

static inline bool serves_in(const Battle *battle, int man, int unit) {
    return man_of(battle, man)->holder == unit && man_of(battle, man)->condition == FIT;
}

static inline Officer officer_of(const Battle *battle, int unit) {
    const Profile *profile = &battle->profiles[unit];
    bool is_led = profile->model || serves_in(battle, profile->men.first, unit);
    return is_led ? profile->plan->leader : NO_OFFICER;
}

static inline bool has_heavy_casualties(const Battle *battle, int index) {
    const Unit *unit = &battle->units[index];
    return unit->lost > 0 && unit->lost * 100 >= unit->strength * battle->rules->heavy_casualties;
}

static inline bool has_cover(const Unit *unit) {
    return unit->cover || unit->work != NONE;
}

// What is underfoot, or NULL on the bare table.
static inline const Ground *ground_under(const Battle *battle, int unit) {
    int kind = battle->units[unit].ground;
    return kind == NONE ? NULL : &battle->rules->terrain.at[kind];
}

static inline bool is_in_bad_going(const Battle *battle, int unit) {
    return ground_under(battle, unit) && ground_under(battle, unit)->bad_going;
}

static inline Audience own_audience(const Battle *battle, int unit) {
    return side_audience(side_of_unit(battle, unit));
}

enum { TRIGGER_CONTACT, TRIGGER_ENTERED, TRIGGER_CACHE, TRIGGER_ASSAULT, TRIGGER_KNOCKED_OUT };
