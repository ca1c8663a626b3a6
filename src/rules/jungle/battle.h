// A battle's state, and the plain facts that every file asks of it.
#pragma once

#include "rules/jungle/plan.h"

typedef enum Stage { STAGE_ACTIONS, STAGE_RUNNING, STAGE_PRESSING, STAGE_CLOSING } Stage;

// One unit has shot at another.
typedef struct Exchange {
    int by, at;
} Exchange;

typedef struct Clock {
    Stage stage;
    SHORT_LIST(Exchange, 24) shots; // in this turn
} Clock;

typedef struct ForceState {
    int points;
    bool checked, surprised;
    Decimal lost_now, lost_before;
    int heading; // of this turn's massed charge, or NONE
} ForceState;

typedef enum Status { YET_TO_ARRIVE, STANDING, OUT_OF_ACTION, LEFT } Status;

// How his band came out of close combat, until it has made its move afterwards.
typedef enum Fortune { FORTUNE_NONE, FORTUNE_LOST, FORTUNE_WON, FORTUNE_STOOD } Fortune;

typedef struct Figure {
    Status status;
    int band; // the first of the figures who act with him
    bool hidden;
    bool unexpected; // he came out of hiding in this turn, by his own move
    bool unloaded;
    int shots; // from his magazine
    bool under_fire, daring;
    int motivation; // points
    bool gathered, may_gather_free, surging;
    int moved_in; // the turn of his last move
    bool attacking, flanked;
    Fortune fortune;
} Figure;

typedef struct ObjectiveState {
    bool held;
} ObjectiveState;

typedef struct Battle {
    Play *play;
    const Game *game;
    const Values *rules;
    const BattlePlan *plan;
    const Setting *setting;
    const Profile *profiles;
    Clock *clock;
    ForceState *forces;
    Figure *figures;
    ObjectiveState *objectives;
    Audience knowers; // the sides whose hidden figures are taken into account
} Battle;

static inline Battle battle_of(const Play *play) {
    const Game *game = play->game;
    const Setting *setting = game->prepared;
    return (Battle){
        (Play *)play,
        game,
        play_values(play),
        (const BattlePlan *)game->scenario,
        setting,
        setting->profiles,
        state_part(play->state, setting->clock_at),
        state_part(play->state, setting->forces_at),
        state_part(play->state, setting->figures_at),
        state_part(play->state, setting->objectives_at),
        EVERYONE,
    };
}

// Checks, offers and the scripted player work on this, and so cannot be swayed by a secret.
static inline Battle battle_known_to(const Play *play, int side) {
    Battle battle = battle_of(play);
    battle.knowers = side_audience(side);
    return battle;
}

// Standing, and not hidden from whoever is looking.
static inline bool is_present(const Battle *battle, int figure) {
    const Figure *own = &battle->figures[figure];
    return own->status == STANDING &&
           (!own->hidden || battle->knowers & side_audience(battle->profiles[figure].side));
}

static inline Span figures_of(const Battle *battle, int side) {
    return battle->setting->sides[side];
}

// A Band here is the figures who act as one: a character, a group or a part of one, or those who
// were gathered.
static inline int band_side(const Battle *battle, const Band *band) {
    return battle->profiles[band->at[0]].side;
}

static inline bool is_lone_character(const Battle *battle, const Band *band) {
    return band->count == 1 && battle->profiles[band->at[0]].character;
}

static inline bool is_crew(const Battle *battle, int figure) {
    return battle->profiles[figure].cannon != NONE;
}

// A cannon stands with the first of its crew who is still in action.
static inline bool is_gunner(const Battle *battle, int figure) {
    if (!is_crew(battle, figure)) {
        return false;
    }
    int first = battle->setting->units.at[battle->profiles[figure].unit].first;
    while (first < figure && battle->figures[first].status != STANDING) {
        first++;
    }
    return first == figure;
}

// The throws that he makes when his band shoots a volley.
static inline int shots_of(const Battle *battle, int figure) {
    if (is_crew(battle, figure)) {
        return is_gunner(battle, figure) ? battle->rules->cannon.canister.shots : 0;
    }
    return battle->profiles[figure].weapon != NONE;
}

// He is hidden, and has not moved in this turn.
static inline bool lies_still(const Battle *battle, int figure) {
    const Figure *own = &battle->figures[figure];
    return own->hidden && (own->moved_in == 0 || own->moved_in < battle->play->state->turn);
}

static inline bool jungle_leads(const Battle *battle, int character, int follower) {
    const Profile *leader = &battle->profiles[character];
    const Profile *led = &battle->profiles[follower];
    return leader->character && battle->figures[character].status == STANDING &&
           (!led->regular || leader->officer || leader->unit == led->unit);
}

// What a band's figures have between them.
typedef struct Markers {
    bool under_fire, daring, surging, encumbered, gathered;
    int motivation;
    int armed, loaded; // figures with something that shoots
} Markers;

// "Red Spears", "Okoro" or "Okoro's band", as a format and its arguments.
typedef struct Title {
    int piece;
    const char *name, *suffix;
    const char *s; // ends a verb: "move%s"
} Title;
#define BAND "%s%s"
#define TITLED(title) (title).name, (title).suffix

static inline const char *side_name(const Battle *battle, int side) {
    return battle->game->sides[side].name;
}

static inline const Ground *ground_of(const Battle *battle, int kind) {
    return &battle->rules->terrain.at[kind];
}

static inline const char *ground_name(const Battle *battle, int kind) {
    return battle->setting->ground_names[kind];
}

static inline int move_cost(const Battle *battle, int side, int kind) {
    const Ground *ground = ground_of(battle, kind);
    return battle->plan->sides[side].local ? ground->locals : ground->others;
}

enum {
    VERB_MOVE,
    VERB_MOTIVATE,
    VERB_CHARGE,
    VERB_SHOOT,
    VERB_LOAD,
    VERB_GATHER,
    VERB_PASS,
    VERB_RUN,
    VERB_SHIFT,
    VERB_WORK,
    VERB_DEPART,
};
typedef enum Appeal { APPEAL_RALLY, APPEAL_DARE } Appeal;
typedef enum Ammunition { ROUND_SHOT, CANISTER } Ammunition;
enum { CHARGE_WITH_CROWD };
enum { TRIGGER_SHOT, TRIGGER_CONTACT, TRIGGER_SURPRISE, TRIGGER_CHECKED, TRIGGER_TAKEN };
enum { ENDING_BROKEN, ENDING_OBJECTIVE, ENDING_TIME, ENDING_DEADLINE, ENDING_LEFT };
