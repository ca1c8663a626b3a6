// What the chapters of the rules offer each other. Each verb acts for State.actor.
#pragma once

#include "game/display.h"
#include "game/offers.h"
#include "game/view.h"
#include "rules/sangin/table.h"
#include "skirmish/departures.h"
#include "skirmish/objectives.h"
#include "skirmish/tasks.h"

// scenario.c, forces.c, equipment.c, pieces.c and migrations.c
extern const Migrations sangin_migrations;
extern const SkirmishRules sangin_skirmish;
extern const Tactics sangin_tactics; // in script/
extern const Record sangin_scenario_record;
void sangin_prepare(Game *game, Binder *binder);
void sangin_add_vehicles(Game *game, Setting *setting, const Binder *binder);
void sangin_add_devices(Game *game, Setting *setting, const Binder *binder);
void sangin_add_state(Game *game, Setting *setting);
const char *sangin_validate(const Play *play);

// secrets.c
void sangin_redact(Play *play, int side);
void sangin_guess(Play *play, int side, Random *random);

// sequence.c
void sangin_begin(Play *play);
void sangin_arrive(Play *play, int piece);
bool sangin_acts_in(const Values *rules, int body, int phase);
Verdict sangin_check_cost(const Battle *battle, int cost);
void sangin_spend(Battle *battle, int cost);
void sangin_spend_on_aim(Battle *battle); // the point for a spot or a shot, and with it any focus
void sangin_carry_on(Battle *battle);     // to the next decision
void sangin_end(Play *play, const Action *action);

// movement.c
Length sangin_stride(const Battle *battle, int figure, Pace pace);
Step sangin_move_of(const Battle *battle, const Action *action);
Verdict sangin_check_not_running(const Battle *battle);
Verdict sangin_check_move(Play *play, const Action *action);
Verdict sangin_check_stance(Play *play, const Action *action);
Verdict sangin_check_stop(Play *play, const Action *action);
void sangin_move(Play *play, const Action *action);
void sangin_change_stance(Play *play, const Action *action);
void sangin_stop(Play *play, const Action *action);
void sangin_after_moving(Battle *battle, int figure, const char *did);
void sangin_look_round_after_moving(Battle *battle, int figure);
void sangin_go_home(Battle *battle, int figure);
Verdict sangin_check_destination(const Battle *battle, const Step *move);
void sangin_drop_prone(Battle *battle, int figure);

// spotting.c
Verdict sangin_check_enemy(const Battle *battle, int target);
Verdict sangin_check_spot(Play *play, const Action *action);
Verdict sangin_check_look(Play *play, const Action *action);
Verdict sangin_check_focus(Play *play, const Action *action);
void sangin_try_to_spot(Play *play, const Action *action);
void sangin_look(Play *play, const Action *action);
void sangin_focus(Play *play, const Action *action);
int sangin_spotting_skill(const Battle *battle); // NONE for the usual
SpotInput sangin_spot_input(const Battle *battle, int target, Line line);
void sangin_show(Battle *battle, int figure);
void sangin_show_the_exposed(Battle *battle);
void sangin_review_sight(Battle *battle, int figure, bool moved);
void sangin_forget(Battle *battle, int figure); // every sighting by him or of him
int sangin_leave_clue(Battle *battle, int figure,
                      bool before_moving); // returns the feature, or NONE

// shooting.c
typedef struct Attack {
    int by;  // a figure, or the piece of some support
    int arm; // NONE for support
    bool sniper;
    bool stray;     // it is itself the result of a fumble
    ShotInput shot; // all but what depends on the target
} Attack;

Attack sangin_attack_with(const Battle *battle, int arm);
ShotInput sangin_shot_input(const Battle *battle, const Attack *attack, int target, Line line);
bool sangin_is_ready(const Battle *battle, int arm);
Action sangin_attack_action(const Battle *battle, int arm, int target);
Verdict sangin_check_free_to_attack(const Battle *battle);
Verdict sangin_check_attack(Play *play, const Action *action);
void sangin_attack(Play *play, const Action *action);
void sangin_resolve(Battle *battle, const Attack *attack, int target);

// melee.c
MeleeInput sangin_melee_input(const Battle *battle, int target);
Verdict sangin_check_fight(Play *play, const Action *action);
void sangin_fight(Play *play, const Action *action);

// fumbles.c
void sangin_suffer_fumble(Battle *battle, const Attack *attack);
void sangin_share_ammunition(Battle *battle, int side);
Verdict sangin_check_clear(Play *play, const Action *action);
void sangin_clear(Play *play, const Action *action);

// blasts.c
typedef struct Burst {
    const Blast *blast;
    int by;  // a figure, a device, or the piece of some support
    int aim; // the same, or a vehicle
    Scatter scatter;
    const Weapon *struck_by; // if what was aimed at is hit; or NULL
} Burst;

void sangin_land_grenade(Battle *battle, const Attack *attack, int aim, Strike strike);
void sangin_backblast(Battle *battle, const Attack *attack, int target);
void sangin_burst(Battle *battle, const Burst *burst, bool critical);

// wounds.c
void sangin_hurt(Battle *battle, int index, Harm harm, Handful damage, bool critical);
Verdict sangin_check_friend(const Battle *battle, int friend);
Verdict sangin_check_touch(const Battle *battle, int friend);
Verdict sangin_check_aid(Play *play, const Action *action);
void sangin_aid(Play *play, const Action *action);
int sangin_find_duty(Battle *battle, int figure);

// morale.c
void sangin_add_marker(Battle *battle, int index, int by); // gives him a marker
MoraleInput sangin_morale_input(const Battle *battle, int index);
bool sangin_test_morale(Battle *battle, int figure); // whether he may act

// support.c
bool sangin_is_on_call(const Battle *battle, int asset);
Verdict sangin_check_call(Play *play, const Action *action);
void sangin_call(Play *play, const Action *action);
void sangin_deliver_support(Battle *battle);

// vehicles.c
void sangin_list_riders(const Battle *battle, int vehicle, PieceList *riders);
void sangin_bring_vehicle(Battle *battle, int vehicle);
void sangin_start_aboard(Battle *battle, int figure, int vehicle);
void sangin_leave_wheel(Battle *battle, int figure); // if he has it; the vehicle halts
void sangin_leave_seat(Battle *battle, int figure);  // if he has one; he is not moved
Verdict sangin_check_on_foot(const Battle *battle, int figure);
Verdict sangin_check_board(Play *play, const Action *action);
Verdict sangin_check_dismount(Play *play, const Action *action);
Verdict sangin_check_lift(Play *play, const Action *action);
Verdict sangin_check_drive(Play *play, const Action *action);
void sangin_board(Play *play, const Action *action);
void sangin_dismount(Play *play, const Action *action);
void sangin_lift(Play *play, const Action *action);
void sangin_drive(Play *play, const Action *action);
void sangin_damage_vehicle(Battle *battle, int piece, int by, Handful damage, bool critical);
void sangin_knock_out(Battle *battle, int vehicle, int by);

// devices.c
bool sangin_has_hidden_devices(const Battle *battle, int against);
void sangin_set_off(Battle *battle, int device, int by); // nothing, if the device is NONE
void sangin_finish_dash(Battle *battle, int figure, const char *did);
DisarmInput sangin_disarm_input(const Battle *battle);
Verdict sangin_check_sweep(Play *play, const Action *action);
Verdict sangin_check_disarm(Play *play, const Action *action);
Verdict sangin_check_detonate(Play *play, const Action *action);
void sangin_sweep(Play *play, const Action *action);
void sangin_disarm(Play *play, const Action *action);
void sangin_detonate(Play *play, const Action *action);

// aims.c
Verdict sangin_check_work(Play *play, const Action *action);
Verdict sangin_check_depart(Play *play, const Action *action);
void sangin_work(Play *play, const Action *action);
void sangin_depart(Play *play, const Action *action);
void sangin_withdraw(Play *play, int figure);
void sangin_reveal(Play *play, int figure);

// victory.c
void sangin_make_casualty(Battle *battle, int figure);
void sangin_take_off(Battle *battle, int figure, Whereabouts where);
void sangin_earn(Battle *battle, int figure, int points);
bool sangin_end_if_beaten(Battle *battle);
void sangin_end_on_points(Battle *battle, int ending);
int sangin_casualties(const Play *play, int side);

// offers.c and view.c
bool sangin_is_allowed(const Battle *battle, Action action);
void sangin_offer(const Play *play, Offers *offers);
void sangin_prompt(const Play *play);
void sangin_view(const Play *play, View *view);

// display.c
typedef struct AimedShot {
    ShotInput shot;
    int damage; // that the target has already
} AimedShot;
extern const Procedure sangin_aimed_procedure;
extern const Display sangin_display;

// umpiring.c
void sangin_propose(const Play *play, Offers *offers);
int sangin_lead(const Play *play);
bool sangin_give_turn(Play *play, int piece);
void sangin_adjusted(Play *play, const State *before, const char *note);
void sangin_sayings(const Play *play, int piece, Sayings *sayings);
int sangin_roll_call(const Play *play, int side, Lot *lots);

// story.c
extern const struct Story sangin_story;
