// A raid's state, and the plain facts that every file asks of them.
#pragma once

#include "rules/popup/plan.h"
#include "skirmish/orders.h"
#include "skirmish/questions.h"

// The state. State.turn counts cycles.

typedef enum Stage { STAGE_ORDERS, STAGE_LEAVING } Stage;

typedef struct Clock {
    int turn, elapsed;
    Stage stage;
    bool anyone_moved;
} Clock;

typedef enum Whereabouts { YET_TO_ARRIVE, ON_TABLE, GOT_HOME, WIPED_OUT } Whereabouts;

typedef struct Squad {
    Whereabouts where;
    int fit, undiagnosed, resting, killed;
    int partner;
    int inside;  // a site, or NONE in the open
    int reached; // the site at which it must check for an encounter this cycle, or NONE
    bool moved;
} Squad;

typedef struct Enemy {
    int men, losses;
    bool arrived;
    bool machine_gun; // the one that it was thrown, for as long as it holds a site
    int holds;        // a site, or NONE
} Enemy;

typedef enum Custody { HELD, ESCORTED, LEFT, SAVED } Custody;

typedef struct Prisoner {
    Custody custody;
    int with; // the escorting squad, or the marker where he was left
} Prisoner;

typedef struct ObjectiveState {
    bool guards_beaten;
    int work; // cycles spent on demolition
} ObjectiveState;

typedef struct Battle {
    Play *play;
    const Game *game;
    const Values *rules;
    const BattlePlan *plan;
    const Setting *setting;
    Clock *clock;
    Squad *squads;
    Enemy *enemies; // enemy i is piece setting->squads + i
    Prisoner *prisoners;
    ObjectiveState *objectives;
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
        state_part(state, setting->squads_at),
        state_part(state, setting->enemies_at),
        state_part(state, setting->prisoners_at),
        state_part(state, setting->objectives_at),
    };
}

// One squad, or two joined; the earlier comes first, and leads.
typedef SHORT_LIST(int, MOST_IN_FIGHT) Command;

static inline Command command_of(const Battle *battle, int squad) {
    int partner = battle->squads[squad].partner;
    if (partner == NONE) {
        return (Command){1, {squad}};
    }
    return (Command){2, {min_int(squad, partner), max_int(squad, partner)}};
}

static inline int command_fit_men(const Battle *battle, Command command) {
    return battle->squads[command.at[0]].fit +
           (command.count > 1 ? battle->squads[command.at[1]].fit : 0);
}

static inline bool leads_command(const Battle *battle, int squad) {
    const Squad *own = &battle->squads[squad];
    return own->where == ON_TABLE && (own->partner == NONE || own->partner > squad);
}

static inline bool awaits_orders(const Battle *battle, int squad) {
    return leads_command(battle, squad) && !battle->squads[squad].moved &&
           command_fit_men(battle, command_of(battle, squad)) > 0;
}

static inline const Ground *ground_of(const Battle *battle, int feature) {
    return &battle->rules->terrain.at[feature_of(battle->game, feature)->kind];
}

// The enemy squads of one firefight, by their places in `enemies`.
typedef SHORT_LIST(int, MOST_IN_FIGHT) Opponents;

// Those who have stayed at a site after winning there.
static inline Opponents holders_of(const Battle *battle, int site) {
    Opponents holders = {0};
    for (int i = 0; i < battle->setting->enemies && holders.count < MOST_IN_FIGHT; i++) {
        const Enemy *enemy = &battle->enemies[i];
        if (site != NONE && enemy->holds == site && enemy->men > 0 && enemy->arrived) {
            holders.at[holders.count++] = i;
        }
    }
    return holders;
}

static inline bool enemy_has_gun(const Battle *battle, int enemy) {
    return battle->enemies[enemy].machine_gun ||
           battle->plan->sides[DEFENDERS].squads.at[enemy].machine_gun;
}

// "Squad 1 and Squad 2", as a format and its arguments.
#define COMMAND "%s%s%s"
#define NAMES_OF(battle, command)                                                    \
    piece_name((battle)->game, (command).at[0]), (command).count > 1 ? " and " : "", \
        (command).count > 1 ? piece_name((battle)->game, (command).at[1]) : ""
#define VERB_FOR(command, for_one, for_two) plural((command).count, for_one, for_two)

enum {
    VERB_MOVE,
    VERB_HOLD,
    VERB_JOIN,
    VERB_PART,
    VERB_TAKE,
    VERB_LEAVE,
    VERB_DEMOLISH,
    VERB_END,
    VERB_WORK,
    VERB_DEPART
};
enum { TRIGGER_CONTACT, TRIGGER_ENTERED, TRIGGER_FREED, TRIGGER_DEMOLISHED, TRIGGER_BEATEN };
enum { ENDING_WITHDRAWN, ENDING_WIPED_OUT, ENDING_TIME, ENDING_DEADLINE };
