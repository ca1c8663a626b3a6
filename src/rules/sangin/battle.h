// A skirmish's state, and the plain facts that every file asks of them.
#pragma once

#include "rules/sangin/plan.h"
#include "skirmish/secrets.h"
#include "skirmish/victory.h"

// The state. State.turn counts rounds, and State.actor is the active character.

typedef struct Activation {
    int points, focus;
    bool began_running;
    int duty; // the friend to whom he owes first aid, or NONE
} Activation;

typedef struct Clock {
    int phase;
    Activation go;
} Clock;

typedef enum Whereabouts { YET_TO_ARRIVE, ON_TABLE, GONE_HOME, REMOVED, CAPTURED } Whereabouts;

typedef struct Arm {
    int used;     // rounds, where they are counted
    int stoppage; // action points still needed to clear it
    bool empty;
} Arm;

typedef struct Figure {
    Whereabouts where;
    bool shown; // the enemy knows where he is
    bool lost;  // he is a casualty, and the enemy has scored for him
    bool due;   // he has yet to act in this phase
    int body;
    int queue; // among those of his BODY, lowest first

    Posture stance;
    bool running, fired;
    Point bound_for; // the point that he was last told to make for

    int damage;
    bool unconscious, treated;
    int earned; // mission-change points, before their limit

    int markers;
    bool sniped, blasted;
    int threat; // the figure who last attacked him, or NONE
    Nerve nerve;

    int idle; // action points that a fumble has yet to cost him
    bool sprained_ankle, twisted_knee;
    Arm arms[MOST_ARMS];

    int aboard; // the vehicle that he rides in, or NONE. His place is its place
} Figure;

typedef struct Vehicle {
    Whereabouts where; // a wreck is still ON_TABLE
    int damage;
    int driver; // an able rider, or NONE
    bool moving;
} Vehicle;

typedef struct Mission {
    int flown;
    int due;    // by clock_time, or NONE if none is on its way
    int target; // NONE for a place
} Mission;

// Where a side last had a sign of an enemy whom it cannot see.
typedef struct Clue {
    int feature, time;
} Clue;

typedef struct Clues {
    SHORT_LIST(Clue, MOST_CLUES) latest; // the newest first
} Clues;

typedef struct Battle {
    Play *play;
    const Game *game;
    const Values *rules;
    const BattlePlan *plan;
    const Setting *setting;
    Clock *clock;
    Figure *figures;
    int *sightings; // a bit for each man whom each figure has spotted
    Mission *missions;
    Clues *clues; // each side's
    Vehicle *vehicles;
} Battle;

static inline Battle battle_of(const Play *play) {
    const Game *game = play->game;
    const Setting *setting = game->prepared;
    const State *state = play->state;
    return (Battle){
        (Play *)play,
        game,
        play_values(play),
        (const BattlePlan *)game->scenario,
        setting,
        state_part(state, setting->clock_at),
        state_part(state, setting->figures_at),
        state_part(state, setting->sightings_at),
        state_part(state, setting->missions_at),
        state_part(state, setting->clues_at),
        state_part(state, setting->vehicles_at),
    };
}

// Phases since the game began.
static inline int clock_time(const Battle *battle) {
    return (battle->play->state->turn - 1) * battle->rules->sequence.phases + battle->clock->phase;
}

// Who is who

static inline int actor_of(const Battle *battle) {
    return battle->play->state->actor;
}

static inline const char *name_of(const Battle *battle, int piece) {
    return piece_name(battle->game, piece);
}

static inline const Profile *profile_of(const Battle *battle, int figure) {
    return &battle->setting->profiles[figure];
}

static inline int side_for(const Battle *battle, int figure) {
    return figure >= battle->setting->sides[1].first;
}

static inline Span figures_of(const Battle *battle, int side) {
    return battle->setting->sides[side];
}

static inline bool is_figure(const Battle *battle, int piece) {
    return piece >= 0 && piece < battle->setting->figures;
}

static inline const Weapon *weapon_of(const Battle *battle, int figure, int arm) {
    return &battle->rules->weapons.at[profile_of(battle, figure)->weapons.at[arm]];
}

static inline Armour armour_of(const Battle *battle, int figure) {
    return profile_of(battle, figure)->plan->armour;
}

static inline int skill_of(const Battle *battle, int figure, Skill skill) {
    const FigurePlan *plan = profile_of(battle, figure)->plan;
    ProfileInput profile = {battle->figures[figure].body, plan->experience, plan->nco,
                            plan->sniper};
    const Handicap *handicap = &battle->plan->sides[side_for(battle, figure)].handicap;
    int own = plan->skills.at[skill] != NONE ? plan->skills.at[skill]
                                             : sangin_skill_of(battle->rules, &profile, skill);
    return max_int(0, own + (skill == SKILL_MORALE ? handicap->motivation : handicap->firing));
}

// How they are

static inline bool is_able(const Battle *battle, int figure) {
    return battle->figures[figure].where == ON_TABLE && !battle->figures[figure].lost;
}

static inline Wound wound_of(const Battle *battle, int figure) {
    int damage = battle->figures[figure].damage;
    return damage == 0 ? UNHURT : sangin_wound_from(battle->rules, damage);
}

static inline bool can_be_hurt(const Battle *battle, int figure) {
    return battle->figures[figure].where == ON_TABLE && wound_of(battle, figure) != DEAD;
}

static inline bool needs_first_aid(const Battle *battle, int figure) {
    if (battle->figures[figure].where != ON_TABLE || battle->figures[figure].treated) {
        return false;
    }
    Wound wound = wound_of(battle, figure);
    return wound >= WOUND_MEDIUM && wound != DEAD;
}

static inline bool is_crying(const Battle *battle, int figure) {
    return !battle->figures[figure].unconscious && needs_first_aid(battle, figure);
}

static inline bool can_be_dragged(const Battle *battle, int figure) {
    return battle->figures[figure].where == ON_TABLE &&
           (battle->figures[figure].lost || wound_of(battle, figure) >= WOUND_SERIOUS);
}

static inline bool mission_can_change(const Battle *battle, int side) {
    return battle->plan->options.mission_change && !battle->plan->sides[side].insurgents;
}

// Vehicles and devices

static inline bool is_vehicle(const Battle *battle, int piece) {
    return span_holds(battle->setting->vehicles, piece);
}

static inline Vehicle *vehicle_of(const Battle *battle, int vehicle) {
    return &battle->vehicles[vehicle - battle->setting->vehicles.first];
}

static inline const Transport *transport_of(const Battle *battle, int vehicle) {
    return &battle->setting->transport[vehicle - battle->setting->vehicles.first];
}

static inline Repair repair_of(const Battle *battle, int vehicle) {
    return sangin_repair_from(battle->rules, transport_of(battle, vehicle)->kind,
                              vehicle_of(battle, vehicle)->damage);
}

// It is on the table, and is no wreck.
static inline bool is_in_service(const Battle *battle, int vehicle) {
    return vehicle_of(battle, vehicle)->where == ON_TABLE &&
           repair_of(battle, vehicle) != VEHICLE_KNOCKED_OUT;
}

static inline bool is_riding(const Battle *battle, int figure) {
    return battle->figures[figure].aboard != NONE;
}

// For the modifiers, a moving vehicle and its riders count as running.
static inline bool is_on_the_move(const Battle *battle, int piece) {
    int vehicle = is_figure(battle, piece) ? battle->figures[piece].aboard : piece;
    return vehicle != NONE ? vehicle_of(battle, vehicle)->moving : battle->figures[piece].running;
}

// The cover on a line, or if it is better, that of the target's own vehicle.
static inline Shelter cover_of_rider(const Battle *battle, int target, int cover) {
    int vehicle = is_figure(battle, target) ? battle->figures[target].aboard : NONE;
    return (Shelter)max_int(cover,
                            vehicle != NONE ? (int)transport_of(battle, vehicle)->kind->cover : 0);
}

static inline const DeviceKind *device_kind_of(const Battle *battle, int device) {
    return &battle->rules->devices.kinds.at[trap_kind(battle->game, device)];
}

// Who knows what

static inline bool is_known_to(const Battle *battle, int figure, int side) {
    return battle->figures[figure].shown || side_for(battle, figure) == side;
}

enum { SIGHTINGS_IN_WORD = 16 };

static inline int *sightings_of(const Battle *battle, int figure) {
    return &battle->sightings[figure * battle->setting->sighting_words];
}

static inline bool has_spotted(const Battle *battle, int figure, int target) {
    return sightings_of(battle, figure)[(unsigned)target / SIGHTINGS_IN_WORD] >>
               (unsigned)target % SIGHTINGS_IN_WORD &
           1;
}

static inline void set_spotted(Battle *battle, int figure, int target, bool spotted) {
    int *word = &sightings_of(battle, figure)[target / SIGHTINGS_IN_WORD];
    int bit = 1 << target % SIGHTINGS_IN_WORD;
    *word = spotted ? *word | bit : *word & ~bit;
}

enum {
    VERB_RUN,
    VERB_WALK,
    VERB_CRAWL,
    VERB_DRAG,
    VERB_CROSS,
    VERB_UP,
    VERB_DOWN,
    VERB_STAND,
    VERB_KNEEL,
    VERB_PRONE,
    VERB_STOP,
    VERB_SPOT,
    VERB_LOOK,
    VERB_FOCUS,
    VERB_SHOOT,
    VERB_THROW,
    VERB_CLEAR,
    VERB_AID,
    VERB_CALL,
    VERB_FIGHT,
    VERB_RELOAD,
    VERB_BOARD,
    VERB_DISMOUNT,
    VERB_LIFT,
    VERB_DRIVE,
    VERB_SWEEP,
    VERB_DISARM,
    VERB_DETONATE,
    VERB_WORK,
    VERB_DEPART,
    VERB_END,
};
enum { TRIGGER_SPOTTED, TRIGGER_FIRED, TRIGGER_CASUALTY, TRIGGER_ENTERED };
