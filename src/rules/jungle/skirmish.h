// A skirmish: its scenario, its state, and what the files of this folder offer each other.
#pragma once

#include "game/offers.h"
#include "game/view.h"
#include "rules/jungle/procedures.h"
#include "skirmish/formation.h"

enum { MOST_IN_GROUP = 50 };

// The scenario

typedef enum Hand { HAND_NONE, HAND_CLUB, HAND_SPEAR, HAND_MACHETE, HAND_SWORD } Hand;
extern const char *const jungle_hand_words[];

typedef enum Training { TRAINING_NONE, TRAINING_TRAINED, TRAINING_BEST } Training;

// A Move may keep the shape that it has, take a Formation, or go backward. A group is set out in
// one of the first three formations.
enum { BACKWARD = BY_TRAIL + 1 };

// A character, or a group.
typedef struct UnitPlan {
    const char *name, *player;
    Point at;
    int facing;
    int weapon;
    Hand hand;
    bool shield, encumbered;
    Decimal counts;

    bool gun_bearer, mastered, officer;

    int figures;
    Formation formation;
    LIST(Point) places;
    bool regulars, steady;
    const char *nco;
    Strings names;
    Training training;
} UnitPlan;

typedef struct ForcePlan {
    SidePlan side;
    Handicap handicap;
    bool local;
    struct MoraleValues morale; // each is NONE to follow the rules
    LIST(UnitPlan) characters, groups;
} ForcePlan;

typedef enum Task { TASK_HOLD, TASK_REACH, TASK_BURN } Task;
extern const char *const jungle_task_words[];

typedef struct BattlePlan {
    SkirmishScenario common;
    ForcePlan sides[SIDES];
    int home;
    struct Options {
        bool regulars, massed_charge, hidden, measuring, magazine_reload;
    } options;
} BattlePlan;

// What is worked out at load. The first pieces are the figures, side by side and unit by unit.
// After them comes a piece for each group, which is only a name for commands and the roster.

typedef struct Unit {
    const UnitPlan *plan;
    int piece;
    int first, count; // its figures
} Unit;

// What never changes about a figure.
typedef struct Role {
    int side, unit;
    bool character; // an NCO is one
    bool nco, regular, officer, steady;
    bool shield, encumbered, armed, unarmed;
    int weapon; // or NONE
    Loading loading;
    Length band_bonus;
    Decimal counts;
    Place start;
} Role;

typedef struct Setting {
    int figures;
    int first[SIDES + 1]; // a side's figures run up to the next side's first
    const Role *roles;
    LIST(Unit) units;
    Decimal strength[SIDES];
    struct MoraleValues morale[SIDES];
    int home;
    const char *points_labels[SIDES];
    const char *ground_names[MOST_TERRAIN_KINDS]; // as they read in a sentence
    const Mover *movers[SIDES];
    Tracks tracks;
    bool has_barriers; // something on the table is impassable
    const struct Chances *chances;
    size_t clock_at, forces_at, figures_at, objectives_at;
} Setting;

// The state

typedef enum Stage { STAGE_ACTIONS, STAGE_RUNNING, STAGE_PRESSING, STAGE_CLOSING } Stage;

// One unit has shot at another.
typedef struct Exchange {
    int by, at;
} Exchange;

typedef struct Clock {
    Stage stage;
    SHORT_LIST(Exchange, 24) shots; // in this turn
} Clock;

typedef struct Force {
    int points;
    bool checked, surprised;
    Decimal lost_now, lost_before;
    int heading; // of this turn's massed charge, or NONE
} Force;

typedef enum Status { YET_TO_ARRIVE, STANDING, OUT_OF_ACTION } Status;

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

typedef struct Skirmish {
    Play *play;
    const Game *game;
    const Values *rules;
    const BattlePlan *plan;
    const Setting *setting;
    const Role *roles;
    Clock *clock;
    Force *forces;
    Figure *figures;
    ObjectiveState *objectives;
    Audience unveiled; // the sides whose hidden figures are taken into account
} Skirmish;

static inline Skirmish skirmish_of(const Play *play) {
    const Game *game = play->game;
    const Setting *setting = game->prepared;
    return (Skirmish){
        (Play *)play,
        game,
        game->book.values,
        (const BattlePlan *)game->scenario,
        setting,
        setting->roles,
        state_part(play->state, setting->clock_at),
        state_part(play->state, setting->forces_at),
        state_part(play->state, setting->figures_at),
        state_part(play->state, setting->objectives_at),
        EVERYONE,
    };
}

// Checks, offers and the scripted player work on this, and so cannot be swayed by a secret.
static inline Skirmish skirmish_known_to(const Play *play, int side) {
    Skirmish skirmish = skirmish_of(play);
    skirmish.unveiled = side_audience(side);
    return skirmish;
}

// Standing, and not hidden from whoever is looking.
static inline bool is_present(const Skirmish *skirmish, int figure) {
    const Figure *own = &skirmish->figures[figure];
    return own->status == STANDING &&
           (!own->hidden || skirmish->unveiled & side_audience(skirmish->roles[figure].side));
}

// NOLINTBEGIN(bugprone-macro-parentheses): `figure` is declared here
#define EACH_OF_SIDE(figure, skirmish, side)                        \
    for (int figure = (skirmish)->setting->first[side],             \
             figure##_end = (skirmish)->setting->first[(side) + 1]; \
         figure < figure##_end; figure++)
// NOLINTEND(bugprone-macro-parentheses)

// A Band here is the figures who act as one: a character, a group or a part of one, or those who
// were gathered.
static inline int band_side(const Skirmish *skirmish, const Band *band) {
    return skirmish->roles[band->at[0]].side;
}

static inline bool is_lone_character(const Skirmish *skirmish, const Band *band) {
    return band->count == 1 && skirmish->roles[band->at[0]].character;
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

static inline const char *side_name(const Skirmish *skirmish, int side) {
    return skirmish->game->sides[side].name;
}

static inline const Ground *ground_of(const Skirmish *skirmish, int kind) {
    return &skirmish->rules->terrain.at[kind];
}

static inline const char *ground_name(const Skirmish *skirmish, int kind) {
    return skirmish->setting->ground_names[kind];
}

static inline int move_cost(const Skirmish *skirmish, int side, int kind) {
    const Ground *ground = ground_of(skirmish, kind);
    return skirmish->plan->sides[side].local ? ground->locals : ground->others;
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
};
typedef enum Appeal { APPEAL_RALLY, APPEAL_DARE } Appeal;
enum { CHARGE_WITH_CROWD };
enum { TRIGGER_SHOT, TRIGGER_CONTACT, TRIGGER_SURPRISE, TRIGGER_CHECKED, TRIGGER_TAKEN };
enum { ENDING_BROKEN, ENDING_OBJECTIVE, ENDING_TIME, ENDING_DEADLINE };

// scenario.c, forces.c and state.c
extern const Record jungle_scenario_record;
void jungle_prepare(Game *game, Binder *binder);
void jungle_muster_forces(Game *game, Setting *setting, Binder *binder);
void jungle_add_state(Game *game, Setting *setting);
const char *jungle_validate(const Play *play);

// sequence.c
void jungle_begin(Play *play);
void jungle_arrive(Play *play, int piece);
Verdict jungle_check_actor(const Skirmish *skirmish, int piece, Stage stage, Band *band);
Verdict jungle_check_target(const Skirmish *skirmish, int piece, Band *band);
Verdict jungle_check_cost(const Skirmish *skirmish, int cost, const char *what);
void jungle_pay(Skirmish *skirmish, const Band *band, int cost);
void jungle_pass(Play *play, const Action *action);
void jungle_carry_on(Skirmish *skirmish);

// groups.c
Band jungle_band(const Skirmish *skirmish, int piece); // empty if nobody answers to that name
Title jungle_title(const Skirmish *skirmish, const Band *band);
Markers jungle_markers(const Skirmish *skirmish, const Band *band);
bool jungle_leads(const Skirmish *skirmish, int character, int follower);
bool jungle_is_led(const Skirmish *skirmish, const Band *band);
void jungle_spend_daring(Skirmish *skirmish, const Band *band);
void jungle_rechain(Skirmish *skirmish, const Band *figures);
void jungle_regroup(Skirmish *skirmish);
// Up to `most` extras who will follow a character, are chained to him, and are not in contact.
Band jungle_ask_crowd(const Skirmish *skirmish, int character, int most);
Verdict jungle_check_gather(Play *play, const Action *action);
void jungle_gather_extras(Play *play, const Action *action);
void jungle_call_massed_charge(Skirmish *skirmish, int side);

// movement.c
Length jungle_move_length(const Skirmish *skirmish, const Band *band, bool surging);
Verdict jungle_check_way(const Skirmish *skirmish, const Action *action);
Verdict jungle_check_move(Play *play, const Action *action);
Verdict jungle_check_motivate(Play *play, const Action *action);
void jungle_move(Play *play, const Action *action);
void jungle_motivate(Play *play, const Action *action);
void jungle_tell_move(Skirmish *skirmish, const Band *band);
void jungle_note_move(Skirmish *skirmish, const Band *band);
void jungle_note_surge(Skirmish *skirmish, const Band *band, int heading);

// charge.c
Length jungle_charge_length(const Skirmish *skirmish, int figure);
Verdict jungle_check_charge(Play *play, const Action *action);
void jungle_charge(Play *play, const Action *action);

// shooting.c
bool jungle_has_shot_at(const Skirmish *skirmish, const Band *shooters, const Band *target);
Band jungle_shooters(const Skirmish *skirmish, const Band *band);
Verdict jungle_check_shoot(Play *play, const Action *action);
Verdict jungle_check_load(Play *play, const Action *action);
void jungle_shoot(Play *play, const Action *action);
void jungle_load(Play *play, const Action *action);
void jungle_reload_free(Skirmish *skirmish);

// close_combat.c and aftermath.c
Fighter jungle_fighter(const Skirmish *skirmish, int figure, int opponent);
void jungle_close_combat(Skirmish *skirmish);
int jungle_next_in_aftermath(Skirmish *skirmish); // the side with a choice to make, or NONE
Fortune jungle_fortune_awaited(Stage stage);
void jungle_forgo_aftermath(Skirmish *skirmish, int side);
Verdict jungle_check_run(Play *play, const Action *action);
Verdict jungle_check_shift(Play *play, const Action *action);
void jungle_run(Play *play, const Action *action);
void jungle_shift(Play *play, const Action *action);

// morale.c
void jungle_fell(Skirmish *skirmish, int figure);
void jungle_surprise(Skirmish *skirmish, int side);
Morale jungle_morale_of(const Skirmish *skirmish, int side);
int jungle_check_objectives(Skirmish *skirmish); // the side that has won by one, or NONE
void jungle_check_morale(Skirmish *skirmish);
int jungle_side_ahead(const Skirmish *skirmish); // if time ran out now; or NONE
void jungle_end_at_limit(Skirmish *skirmish, int ending);
int jungle_casualties(const Play *play, int side);

// hidden.c
Audience jungle_audience(const Skirmish *skirmish, const Band *band);
void jungle_look_around(Skirmish *skirmish, const Band *moved, bool by_own_move);
void jungle_redact(Play *play, int side);
void jungle_guess(Play *play, int side, Random *random);

// offers.c and view.c
void jungle_offer(const Play *play, Offers *offers);
void jungle_prompt(const Play *play);
void jungle_view(const Play *play, View *view);

// script/
const struct Chances *jungle_work_out_chances(const Values *rules, Arena *arena);
Action jungle_script(const Play *play);

// umpiring.c
void jungle_propose(const Play *play, Offers *offers);
int jungle_lead(const Play *play);
bool jungle_give_turn(Play *play, int piece);
void jungle_adjusted(Play *play, const State *before, const char *note);
int jungle_roll_call(const Play *play, int side, Lot *lots);
