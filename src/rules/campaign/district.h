// A campaign: its district file, its state, and what the files of this folder offer each other.
#pragma once

#include "game/display.h"
#include "game/offers.h"
#include "game/scenario_events.h"
#include "game/view.h"
#include "rules/campaign/procedures.h"

#define SPACE_PROJECT "project"

enum { PLAYERS, GUERRILLAS };
enum {
    MOST_UNITS = 100,
    MOST_SETTLEMENTS = 100,
    MOST_PROJECTS = 100,
    MOST_RATING = 4,
    SAPPER_TASKS = 3,
    HIGHEST_TRACK = 5000
};

typedef enum Rank { OFFICER, NCO, PRIVATE, RANKS } Rank;
extern const char *const campaign_rank_words[];

// The district file

typedef struct Ratings {
    int ability, fcr, leadership;
} Ratings;

typedef struct UnitPlan {
    const char *name, *player;
    int at;
    Ratings ratings;
    Vehicle vehicle;
    Strings officers, ncos, privates;
} UnitPlan;

typedef struct ForcePlan {
    SidePlan side;
    LIST(UnitPlan) units;
    Strings replacements;
    Handful strength;
} ForcePlan;

typedef struct Settlement {
    int site, people;
    const char *mayor;
} Settlement;

typedef struct ProjectPlan {
    const char *name;
    int site, points;
} ProjectPlan;

typedef struct DistrictPlan {
    Scenario scenario;
    ForcePlan sides[SIDES];
    LIST(Settlement) settlements;
    LIST(ProjectPlan) projects;
    int reaction, battles;
    struct Duration {
        int months;
    } limits;
    struct Options {
        int miniatures;
        bool small_games, commander;
    } options;
} DistrictPlan;

// The pieces are the units, their men, and then the men who may be sent to replace them.
typedef struct Setting {
    int units, men, days, people;
    LIST(int) countryside;   // features that can be patrolled
    int players[MOST_UNITS]; // each unit's, or NONE
    size_t commander_at, clock_at, tracks_at, vigil_at, units_at, men_at, mayors_at, projects_at;
} Setting;

// The state. State.turn counts days.

typedef enum Stage { ORDERS, ACTIVITIES, INCIDENTS, INTELLIGENCE, AMBUSHES, NIGHT, EVENING } Stage;

// How a fight came about.
typedef enum Cause {
    BY_PATROL,
    BY_AMBUSH,
    BY_INTERCEPTION,
    BY_NIGHT_ASSAULT,
    BY_PURSUIT,
    BY_SAPPERS,
    BY_RIOT
} Cause;

// What the guerrillas' commander has said of a contact.
typedef enum Stance { UNASKED, STANDS, STANDS_IN_PERSON } Stance;

typedef struct Contact {
    Cause cause;
    int unit, place;
    Band band;
    int trapped, traps_met;
    Stance stance;
    HeavyKind heavy_kinds[MOST_HEAVY_WEAPONS];
    GameKind game;
    int victim;  // of an incident, if the commander has chosen one; or NONE
    Alert alert; // of a fire base
    int inside;  // sappers who are through its wire
} Contact;

static inline bool is_at_fire_base(const Contact *contact) {
    return contact->game == ASSAULT_GAME || contact->game == SAPPERS_GAME;
}

static inline bool is_an_incident(const Contact *contact) {
    return contact->game >= CELL_ATTACK_GAME;
}

typedef struct Lead {
    Finding finding;
    int place, day;
} Lead;

typedef struct Clock {
    Stage stage;
    int cursor;    // the next unit or place within the stage
    int until;     // the day at which to stop, or NONE for when something happens
    bool eventful; // something has
    int battles;
    SHORT_LIST(Contact, 4) contacts; // that wait to be fought
    SHORT_LIST(Lead, 8) leads;
} Clock;

typedef struct Tracks {
    Decimal alertness;
    int reaction;
    int peak;     // the highest whole alertness so far
    int strength; // the guerrillas', which is their secret
    int guerrillas_lost;
    int blocked, sabotaged; // days of repair wanted
    int last_election;      // or NONE
    int foretold_day, foretold_place;
} Tracks;

typedef enum Victim { THE_MAYOR, THE_POLICE, THE_ARMY, CIVILIANS, VICTIMS } Victim;
extern const char *const campaign_victim_words[];

// What is NONE is left to the dice.
typedef struct Incident {
    int act, place, victim;
    int quality; // of the band that is sent
    bool was_foretold;
} Incident;
#define NO_INCIDENT ((Incident){NONE, NONE, NONE, NONE})

// Whoever makes the guerrillas' choices, in place of the dice.
typedef struct Commander {
    bool is_seated;
    int last_struck; // a settlement's site, or NONE
    // These two are his secret.
    Incident plan;          // its act is NONE unless he is choosing the rest
    int back_on[QUALITIES]; // the day from which each band may be sent again
} Commander;

// A fire base night.
typedef struct Vigil {
    int place; // NONE when there is none
    int turns;
    Alert alert, least_alert;
    int alarm; // turns for which the garrison still has cause to be uneasy
    // These two are the guerrillas' secret.
    bool active;
    int sappers[SAPPER_TASKS]; // by the tasks that they have done
} Vigil;

typedef enum Order { REST, PATROL, POLICE, REPAIR, BUILD, LEAVE, MOVE, AMBUSH, ELECTION } Order;
extern const char *const campaign_order_words[];

typedef enum Standing { YET_TO_COME, SERVING, RELIEVED } Standing;
typedef enum Training { TRAIN_ABILITY, TRAIN_FCR } Training;

// How far a unit's player is willing to go on, the shortest first.
typedef enum Readiness { NOT_READY, READY_FOR_DAY, READY_FOR_NEWS, READY_FOR_MONTH } Readiness;

typedef struct Unit {
    Standing standing;
    Order order;
    int place;           // where it sleeps
    int target, project; // of its order, or NONE
    int days;            // spent guarding an election
    bool on_duty;        // today it is doing what its order says, and is not on the way there
    Decimal tiredness;
    int lost_motivation; // for good
    Ratings ratings;
    Training trains;
    Vehicle vehicle;
    int months;
    Readiness ready;
} Unit;

typedef enum Condition { NOT_SENT, FIT, WOUNDED, KILLED, CAPTURED } Condition;
extern const char *const campaign_condition_words[];

typedef struct Man {
    Condition condition;
    int unit; // NONE until he is sent
    Rank rank;
    int back; // the day on which a wounded man returns
    int body; // NONE until it is thrown
    int battles, victories, wounds;
} Man;

typedef struct Mayor {
    bool killed, elected;
} Mayor;

typedef struct Project {
    int work; // days done
    int damage;
} Project;

typedef struct District {
    Play *play;
    Dice *dice;
    const Game *game;
    const Values *rules;
    const DistrictPlan *plan;
    const Setting *setting;
    Clock *clock;
    Tracks *tracks;
    Vigil *vigil;
    Unit *units;
    Man *men; // by piece, less the number of units
    Mayor *mayors;
    Project *projects;
    Commander *commander;
} District;

static inline District district_of(const Play *play) {
    const Game *game = play->game;
    const Setting *setting = game->prepared;
    const State *state = play->state;
    return (District){(Play *)play,
                      (Dice *)&play->dice,
                      game,
                      game->book.values,
                      (const DistrictPlan *)game->scenario,
                      setting,
                      state_part(state, setting->clock_at),
                      state_part(state, setting->tracks_at),
                      state_part(state, setting->vigil_at),
                      state_part(state, setting->units_at),
                      state_part(state, setting->men_at),
                      state_part(state, setting->mayors_at),
                      state_part(state, setting->projects_at),
                      state_part(state, setting->commander_at)};
}

static inline int today(const District *district) {
    return district->play->state->turn;
}

static inline const char *unit_name(const District *district, int unit) {
    return piece_name(district->game, unit);
}

static inline int piece_of_man(const District *district, int man) {
    return district->setting->units + man;
}

static inline const char *place_name(const District *district, int place) {
    return feature_name(district->game, place);
}

static inline Theme theme_of(const District *district, int place) {
    return district->rules->terrain.at[district->game->table.features.at[place].kind].ground;
}

static inline bool has_reached(const District *district, int limit) {
    return district->tracks->alertness / WHOLE >= limit;
}

static inline Dice *dice_of(const District *district, int unit) {
    dice_hand_to(district->dice, unit);
    return district->dice;
}

// For throws that only the guerrillas' side of the screen sees.
static inline Dice *campaign_secret_dice(const District *district) {
    dice_hand_in_secret(district->dice, UMPIRE,
                        district->commander->is_seated ? side_audience(GUERRILLAS) : UMPIRE_ONLY);
    return district->dice;
}

// For throws that describe a band. They are kept back while it may yet choose to slip away.
static inline Dice *campaign_guerrilla_dice(const District *district, int piece) {
    dice_hand_in_secret(district->dice, piece,
                        district->commander->is_seated ? side_audience(GUERRILLAS) : EVERYONE);
    return district->dice;
}

static inline bool is_finished(const District *district, int project) {
    return district->projects[project].work >=
           district->plan->projects.at[project].points * district->rules->works.days_per_point;
}

// Tells of something that ends an advance.
#define REPORT(district, kind, actor, ...) \
    ((district)->clock->eventful = true, TELL((district)->play, kind, actor, __VA_ARGS__))

// The first verbs are the orders.
enum {
    VERB_TRAIN = ELECTION + 1,
    VERB_ADVANCE,
    VERB_READY,
    VERB_ALERT,
    VERB_FIGHT,
    VERB_REPORT,
    VERB_DECLINE,
    VERB_STRIKE,
    VERB_TARGET,
    VERB_SEND,
    VERB_STAND,
    VERB_SLIP,
    VERB_BOMB,
    VERB_SEAT,
};
enum { SEAT_DICE, SEAT_COMMANDER };
enum { ADVANCE_DAY, ADVANCE_MONTH };
enum { TRIGGER_CONTACT, TRIGGER_INCIDENT, TRIGGER_ELECTION, TRIGGER_PROJECT };
enum { ENDING_PACIFIED, ENDING_REVOLT, ENDING_BEATEN, ENDING_TIME };

// scenario.c and state.c
extern const Record campaign_scenario_record;
void campaign_prepare(Game *game, Binder *binder);
void campaign_add_state(Game *game, Setting *setting);
int campaign_settlement_at(const DistrictPlan *plan, int place); // or NONE
Strings campaign_names_of_rank(const UnitPlan *unit, Rank rank);
const char *campaign_validate(const Play *play);
void campaign_redact(Play *play, int side);
void campaign_guess(Play *play, int side, Random *random);

// day.c
void campaign_begin(Play *play);
void campaign_arrive(Play *play, int piece);
Verdict campaign_check_morning(Play *play, const Action *action);
void campaign_advance(Play *play, const Action *action);
void campaign_carry_on(District *district);

// tracks.c. Each change is a line of the ledger, with its cause.
void campaign_alert_by(District *district, Decimal change, const char *format, ...) PRINTF_LIKE(3);
void campaign_open_ledger(District *district, int reaction);
void campaign_react_by(District *district, int change, const char *format, ...) PRINTF_LIKE(3);
void campaign_lose_guerrillas(District *district, int count, Decimal each, const char *how);
void campaign_recruit_and_defect(District *district);
bool campaign_end_if_decided(District *district);
void campaign_adjusted(Play *play, const State *before, const char *note);

// orders.c
Verdict campaign_check_order(Play *play, const Action *action);
void campaign_give_order(Play *play, const Action *action);
bool campaign_may_hold_election(const District *district);
bool campaign_wants_repair(const District *district);
void campaign_spend_day(District *district, int index);

// patrols.c
void campaign_send_patrol(District *district, int index, int place);

// incidents.c
int campaign_patrol_points(const District *district, int unit);
bool campaign_is_well_policed(const District *district, int place); // so that it may intercept
void campaign_throw_for_incident(District *district);
void campaign_bring_incident(District *district, Incident incident);
void campaign_bring_foretold_incident(District *district);
int campaign_pick_settlement(District *district);
void campaign_lose_incident(District *district, const Contact *contact); // or decline it

// intelligence.c
void campaign_gather_intelligence(District *district, int unit);
void campaign_lay_ambush(District *district, int unit);
void campaign_question_prisoners(District *district, int prisoners);
void campaign_drop_stale_leads(District *district);

// nights.c
typedef SHORT_LIST(int, MOST_UNITS) Garrison;
bool campaign_sleeps_at(const District *district, int unit, int place);
Garrison campaign_garrison(const District *district, int place);
void campaign_hit_garrison(District *district, int place, int hits, const char *by);
void campaign_tire_garrison(District *district, int place, Decimal tiredness);
bool campaign_shell_hits(District *district);
void campaign_shell(District *district, int place, int shells);
void campaign_pass_night(District *district, int place);

// fire_base.c
int campaign_watch_handicap(const District *district);               // on observation
Contact campaign_night_alarm(const District *district, Alert alert); // an assault, but for its band
bool campaign_show_garrison(const Play *play, Engagement *engagement);
void campaign_set_off_vehicle_bomb(District *district, int place);
void campaign_lose_fire_base(District *district, const Contact *contact);
Verdict campaign_check_alert(Play *play, const Action *action);
void campaign_stand_alert(Play *play, const Action *action);

// battles.c
Restraint campaign_restraint(const District *district, const int *small_from);
bool campaign_stays_in_base(District *district);
bool campaign_start_fight(District *district, Contact contact); // false if there can be none
const SmallGame *campaign_small_game(const District *district, const Contact *contact); // or NULL
void campaign_offer_pursuit(District *district, int unit, int place, int men);
void campaign_word_contact(const District *district, const Contact *contact, Text *out);
void campaign_describe_battle(const District *district, const Contact *contact,
                              Engagement *engagement);
bool campaign_engagement(const Play *play, Engagement *engagement);
Verdict campaign_try_report(Play *play, const Report *report);
Verdict campaign_check_battle(Play *play, const Action *action);
void campaign_settle_battle(Play *play, const Action *action);
bool campaign_is_battle_waiting(District *district);
void campaign_close_contact(District *district);

// commander.c: the choices that the tables leave to the guerrillas.
typedef enum Decision {
    CHOOSE_NOTHING,
    CHOOSE_PLACE,
    CHOOSE_VICTIM,
    CHOOSE_BAND,
    CHOOSE_STANCE
} Decision;
Decision campaign_decision(const District *district);
void campaign_pass_turn(District *district); // to whichever side has something to decide
void campaign_plan_incident(District *district, int foretold_place);
bool campaign_may_withdraw_freely(const Contact *contact);
Flight campaign_flight_from(const District *district, const Contact *contact);
Verdict campaign_check_plan(Play *play, const Action *action);
void campaign_add_to_plan(Play *play, const Action *action);
Verdict campaign_check_stance(Play *play, const Action *action);
void campaign_stand(Play *play, const Action *action);
void campaign_slip(Play *play, const Action *action);
Verdict campaign_check_bomb(Play *play, const Action *action);
void campaign_send_bomb(Play *play, const Action *action);
bool campaign_follow_seats(const Play *play, bool is_led, Action *action);
Verdict campaign_check_seat(Play *play, const Action *action);
void campaign_seat_commander(Play *play, const Action *action);

// commander_choices.c: those choices in words, and as the script makes them.
void campaign_prompt_commander(const District *district);
void campaign_offer_commander(const District *district, Offers *offers);
Action campaign_script_commander(const District *district);

// players.c: several people who share the security forces.
bool campaign_asks_player(const Play *play, int player);
Verdict campaign_as_player(Play *play, int player, Action *action);
void campaign_set_readiness(District *district, int player, Readiness readiness);
void campaign_say_ready(Play *play, const Action *action);
bool campaign_word_awaited(const District *district, Text *out);

// muster.c
void campaign_muster(const District *district, const Contact *contact, Engagement *engagement);

// reports.c
Verdict campaign_check_report(Play *play, const void *answer);

// roster.c
int campaign_count_men(const District *district, int unit, Condition condition);
bool campaign_is_active(const District *district, int unit);
Handicap campaign_handicap(const District *district, int unit);
int campaign_draw_body(const Values *rules, uint64_t seed, int man);
int campaign_body_of(const District *district, int man);
void campaign_fill_in_profiles(District *district);
void campaign_record_battle(District *district, const Engagement *engagement, bool was_won);
void campaign_tire(District *district, int index, Decimal change);
void campaign_fell(District *district, int man, Condition condition);
// With no `by`, each is an attack that has already been thrown to kill.
void campaign_hit_man(District *district, int man, const char *by);
void campaign_hit_someone(District *district, int unit, const char *by);
void campaign_return_wounded(District *district);
void campaign_end_month(District *district);
int campaign_casualties(const Play *play, int side);

// offers.c, view.c and script.c
void campaign_offer(const Play *play, Offers *offers);
void campaign_offer_at(const Play *play, int unit, int place, Offers *offers);
void campaign_prompt(const Play *play);
void campaign_view(const Play *play, View *view);
extern const Display campaign_display;
Action campaign_script(const Play *play);
bool campaign_script_unit(const Play *play, int piece, Action *action);

// story.c and migrations.c
extern const Migrations campaign_migrations;
extern const struct Story campaign_story;
