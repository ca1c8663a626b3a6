// A raid: its scenario, its state, and what the files of this folder offer each other.
#pragma once

#include "game/offers.h"
#include "game/view.h"
#include "rules/popup/procedures.h"
#include "skirmish/orders.h"
#include "skirmish/questions.h"
#include "skirmish/setting.h"

#define SPACE_PRISONER "kind of prisoner"

enum { RAIDERS, DEFENDERS };

// The scenario. Pieces are the raiders' squads, then the enemy's, then markers for prisoners who
// are left behind; so a squad's index is its piece, and its unit.

typedef struct SquadPlan {
    const char *name;
    int men;
    Point at;
    int with;
    bool machine_gun;
} SquadPlan;

typedef struct ForcePlan {
    SidePlan side;
    LIST(SquadPlan) squads;
} ForcePlan;

typedef struct PrisonerPlan {
    const char *name;
    int count, points;
} PrisonerPlan;

typedef struct SitePlan {
    int site;
    SHORT_LIST(int, MOST_IN_FIGHT) guards;
    LIST(PrisonerPlan) prisoners;
    struct Demolition {
        int cycles, points;
    } demolish;
} SitePlan;

typedef struct RaidPlan {
    SkirmishScenario common;
    ForcePlan sides[SIDES];
    LIST(SitePlan) objectives; // a raid has its own, and none of the common kind
    struct Victory {
        int points, per_man_home;
    } victory;
    struct Options {
        bool fresh_enemy;
    } options;
} RaidPlan;

// What is worked out at load.

typedef struct Captive {
    const PrisonerPlan *plan;
    int kind, objective;
} Captive;

typedef struct Setting {
    int squads, enemies, first_marker;
    LIST(int) sites;
    LIST(Captive) captives; // the most valuable first
    const struct Routes *routes;
    size_t clock_at, squads_at, enemies_at, prisoners_at, objectives_at;
} Setting;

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

typedef struct Raid {
    Play *play;
    const Game *game;
    const Values *rules;
    const RaidPlan *plan;
    const Setting *setting;
    Clock *clock;
    Squad *squads;
    Enemy *enemies; // enemy i is piece setting->squads + i
    Prisoner *prisoners;
    ObjectiveState *objectives;
} Raid;

static inline Raid raid_of(const Play *play) {
    const Game *game = play->game;
    const Setting *setting = game->prepared;
    const State *state = play->state;
    return (Raid){
        (Play *)play,
        game,
        game->book.values,
        (const RaidPlan *)game->scenario,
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

static inline Command command_of(const Raid *raid, int squad) {
    int partner = raid->squads[squad].partner;
    if (partner == NONE) {
        return (Command){1, {squad}};
    }
    return (Command){2, {min_int(squad, partner), max_int(squad, partner)}};
}

static inline int command_fit_men(const Raid *raid, Command command) {
    return raid->squads[command.at[0]].fit +
           (command.count > 1 ? raid->squads[command.at[1]].fit : 0);
}

static inline bool leads_command(const Raid *raid, int squad) {
    const Squad *own = &raid->squads[squad];
    return own->where == ON_TABLE && (own->partner == NONE || own->partner > squad);
}

static inline bool awaits_orders(const Raid *raid, int squad) {
    return leads_command(raid, squad) && !raid->squads[squad].moved &&
           command_fit_men(raid, command_of(raid, squad)) > 0;
}

static inline const Ground *ground_of(const Raid *raid, int feature) {
    return &raid->rules->terrain.at[feature_of(raid->game, feature)->kind];
}

// "Squad 1 and Squad 2", as a format and its arguments.
#define COMMAND "%s%s%s"
#define NAMES_OF(raid, command)                                                    \
    piece_name((raid)->game, (command).at[0]), (command).count > 1 ? " and " : "", \
        (command).count > 1 ? piece_name((raid)->game, (command).at[1]) : ""
#define VERB_FOR(command, for_one, for_two) plural((command).count, for_one, for_two)

enum { VERB_MOVE, VERB_HOLD, VERB_JOIN, VERB_PART, VERB_TAKE, VERB_LEAVE, VERB_DEMOLISH, VERB_END };
enum { TRIGGER_CONTACT, TRIGGER_ENTERED, TRIGGER_FREED, TRIGGER_DEMOLISHED, TRIGGER_BEATEN };
enum { ENDING_WITHDRAWN, ENDING_WIPED_OUT, ENDING_TIME, ENDING_DEADLINE };

// scenario.c
extern const Record popup_scenario_record;
void popup_prepare(Game *game, Binder *binder);

// state.c
void popup_add_state(Game *game, Setting *setting);
const char *popup_validate(const Play *play);

// sequence.c
void popup_begin(Play *play);
void popup_arrive(Play *play, int piece);
void popup_carry_on(Raid *raid);

// movement.c
Verdict popup_check_squad(const Raid *raid, int squad);
Verdict popup_check_unmoved(Play *play, const Action *action);
Verdict popup_check_move(Play *play, const Action *action);
bool popup_hold_different_sites(const Raid *raid, int squad, int other);
Verdict popup_check_join(Play *play, const Action *action);
Verdict popup_check_part(Play *play, const Action *action);
Verdict popup_check_end(Play *play, const Action *action);
void popup_move(Play *play, const Action *action);
void popup_hold(Play *play, const Action *action);
void popup_join(Play *play, const Action *action);
void popup_part(Play *play, const Action *action);
void popup_end(Play *play, const Action *action);
void popup_spend_move(Raid *raid, Command command);
void popup_unpair(Raid *raid, int squad);

// encounter.c
void popup_check_encounters(Raid *raid);
bool popup_is_on_guard(const Raid *raid, int enemy);

// objectives.c
int popup_objective_at(const Raid *raid, int site); // or NONE
bool popup_is_guarded(const Raid *raid, int objective);
int popup_objective_held_by(const Raid *raid, int squad); // inside, with the guards beaten; or NONE
bool popup_awaits_demolition(const Raid *raid, int objective);
Verdict popup_check_demolish(Play *play, const Action *action);
void popup_demolish(Play *play, const Action *action);

// rescue.c
int popup_load(const Raid *raid, int squad, int kind); // NONE for every kind
int popup_room(const Raid *raid, int squad);           // below 0 if it is over its load
int popup_command_room(const Raid *raid, Command command);
int popup_count_within_reach(const Raid *raid, int squad, int kind);
Verdict popup_check_take(Play *play, const Action *action);
Verdict popup_check_leave(Play *play, const Action *action);
void popup_take(Play *play, const Action *action);
void popup_leave(Play *play, const Action *action);
int popup_shed_loads(Raid *raid); // a squad that must choose whom to leave, or NONE
void popup_bring_home(Raid *raid, Command command);

// offers.c, view.c and script.c
void popup_offer(const Play *play, Offers *offers);
void popup_prompt(const Play *play);
void popup_view(const Play *play, View *view);
int popup_casualties(const Play *play, int side);
Action popup_script(const Play *play);
bool popup_script_squad(const Play *play, int piece, Action *action);
