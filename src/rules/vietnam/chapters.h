// What the chapters of the rules offer each other.
#pragma once

#include "game/display.h"
#include "game/offers.h"
#include "game/scenario_events.h"
#include "rules/vietnam/table.h"
#include "skirmish/departures.h"
#include "skirmish/objectives.h"
#include "skirmish/tasks.h"

enum {
    VERB_MOVE,
    VERB_FIRE,
    VERB_WATCH,
    VERB_ASSAULT,
    VERB_REORGANIZE,
    VERB_SETUP,
    VERB_DISMANTLE,
    VERB_SEARCH,
    VERB_HIDE,
    VERB_QUESTION,
    VERB_SILENCE,
    VERB_SPLIT,
    VERB_BOARD,
    VERB_DISMOUNT,
    VERB_LAND,
    VERB_TAKEOFF,
    VERB_HOVER,
    VERB_ATTACK,
    VERB_ORDER,
    VERB_ARTILLERY,
    VERB_AIR,
    VERB_STRIKE,
    VERB_HOLD,
    VERB_END,
    VERB_FIRST,
    VERB_SECOND,
    VERB_PLACE,
    VERB_READY,
    VERB_WORK,
    VERB_DEPART,
};

typedef enum Means { BY_VOICE, BY_LANDLINE, BY_RADIO, BY_MESSENGER } Means;
extern const char *const vietnam_means_words[];

// A verb is checked and applied by vietnam_check_VERB and vietnam_VERB.
#define DECLARE_VERB(verb)                                                    \
    Verdict vietnam_check_##verb(const Battle *battle, const Action *action); \
    void vietnam_##verb(Battle *battle, const Action *action)

// set_up.c
DECLARE_VERB(place);
DECLARE_VERB(ready);
Deployment vietnam_deployment(const Battle *battle, int piece);
void vietnam_begin(Play *play);
void vietnam_arrive(Play *play, int piece);
bool vietnam_may_be_placed(const Battle *battle, int side, int piece);
void vietnam_finish_setting_up(Battle *battle, int side);

// sequence.c
DECLARE_VERB(choose_order);
DECLARE_VERB(end);
void vietnam_carry_on(Battle *battle);

// activities.c
DECLARE_VERB(hold);
DECLARE_VERB(watch);
DECLARE_VERB(setup);
DECLARE_VERB(dismantle);
DECLARE_VERB(reorganize);
DECLARE_VERB(split);
Verdict vietnam_check_actor(const Battle *battle, const Action *action);
Verdict vietnam_check_infantry(const Battle *battle, const Action *action);
Verdict vietnam_check_location(const Battle *battle, Location location, bool needed);
Verdict vietnam_check_enemy(const Battle *battle, int unit, int target);
Verdict vietnam_check_chance(const Battle *battle, const Action *action);
int vietnam_cell_for(const Battle *battle, int parent, int man);
Verdict vietnam_check_its_turn(const Battle *battle, int unit);
Verdict vietnam_check_activity(const Battle *battle, const Action *action);
bool vietnam_attempt(Battle *battle, int index); // throws for motivation, and spends the activity

// communication.c
DECLARE_VERB(order);
Verdict vietnam_check_sender(const Battle *battle, int index);
Verdict vietnam_check_means(const Battle *battle, int from, int to, int asked);
Means vietnam_choose_means(const Battle *battle, int from, int to, int asked);
bool vietnam_get_through(Battle *battle, int from, Means means);
void vietnam_send_messenger(Battle *battle, int from, int errand);
void vietnam_move_messengers(Battle *battle);

// movement.c
DECLARE_VERB(move);
Verdict vietnam_check_mobile(const Battle *battle, int index);
void vietnam_note_move(Battle *battle, int index); // for any move, boarding or dismounting
Halt vietnam_make_move(Battle *battle, Move move);
void vietnam_pause_for_fire(Battle *battle, int mover, int quarry);
void vietnam_put_beside(Battle *battle, int index, int other);
void vietnam_take_position(Battle *battle, int index, Position position);
Halt vietnam_compulsory_move(Battle *battle, Move move);
void vietnam_after_move(Battle *battle, int index);
void vietnam_finish_move(Battle *battle);

// spotting.c
void vietnam_reveal(Battle *battle, int index, const char *how);
void vietnam_look_around(Battle *battle, int side);
void vietnam_look_for_sniper(Battle *battle, int observer, int sniper);
void vietnam_hide_again(Battle *battle, int index);

// shooting.c
typedef struct Firepower {
    int points;
    int against_armour, against_bunker; // the best factors, or NONE
    bool mostly_heavy;
} Firepower;
DECLARE_VERB(fire);
Firepower vietnam_firepower(const Battle *battle, int index, const LineOfFire *line);
bool vietnam_has_crewed_weapon(const Battle *battle, int unit);
bool vietnam_can_harm(const Battle *battle, int firer, int target, const LineOfFire *line);
FireInput vietnam_fire_input(const Battle *battle, int firer, int target, const LineOfFire *line,
                             Control control);
void vietnam_shoot(Battle *battle, int firer, int target, const LineOfFire *line, Control control);
void vietnam_shoot_if_able(Battle *battle, int firer, int target, Control control);
void vietnam_draw_fire(Battle *battle, int mover, bool owners_choose);
void vietnam_shake(Battle *battle, int index, int hits);

// vehicles.c
DECLARE_VERB(board);
DECLARE_VERB(dismount);
int vietnam_can_carry(const Battle *battle, int unit); // casualties, on foot or not
int vietnam_room_for_casualties(const Battle *battle, int unit);
bool vietnam_try_to_get_free(Battle *battle, int vehicle);
void vietnam_risk_sticking(Battle *battle, int vehicle);
AntiTankInput vietnam_anti_tank_input(const Battle *battle, int firer, int target,
                                      const LineOfFire *line);
void vietnam_blast_vehicle(Battle *battle, int vehicle, int factor);
void vietnam_knock_out(Battle *battle, int vehicle);

// helicopters.c
DECLARE_VERB(land);
DECLARE_VERB(takeoff);
DECLARE_VERB(hover);
DECLARE_VERB(attack);

// assault.c
DECLARE_VERB(assault);
MeleeInput vietnam_melee_input(const Battle *battle, int attacker, int defender);
void vietnam_close_in(Battle *battle, int attacker, int defender);
void vietnam_fight_on(Battle *battle);
void vietnam_disengage(Battle *battle, int index);

// support.c
DECLARE_VERB(artillery);
DECLARE_VERB(air);
DECLARE_VERB(strike);
int vietnam_spare_mission(const Battle *battle, int side, bool air); // or NONE
int vietnam_aircraft_waiting(const Battle *battle, int caller);      // or NONE
ArtilleryInput vietnam_artillery_input(const Battle *battle, int caller);
AirInput vietnam_air_input(const Battle *battle, int caller);
void vietnam_request_arrives(Battle *battle, int piece);
void vietnam_bring_down_fire(Battle *battle, bool air);
void vietnam_shell_men(Battle *battle, int index, Protection protection, bool heavy);

// casualties.c
DECLARE_VERB(hide);
void vietnam_make_casualty(Battle *battle, int piece, Cause cause);
void vietnam_count_losses(Battle *battle, int index);
void vietnam_remove_unit(Battle *battle, int index);
void vietnam_hand_over(Battle *battle, int piece, Custody custody, int holder);
int vietnam_count_in_charge(const Battle *battle, int holder, Condition condition);
void vietnam_leave_casualties(Battle *battle, int index, int kept);
void vietnam_collect(Battle *battle, int index);
void vietnam_recover_body(Battle *battle, int finder, int piece);
// The piece by which a casualty is to be found, or NONE if no helicopter could load him.
int vietnam_casualty_source(const Battle *battle, int piece);
void vietnam_load_helicopter(Battle *battle, int helicopter, int most);
void vietnam_fly_out(Battle *battle, int helicopter);

// morale.c
void vietnam_test_morale(Battle *battle);
void vietnam_withdraw(Battle *battle, int index);
void vietnam_run(Battle *battle, int index);
void vietnam_obey_morale(Battle *battle);

// search.c
DECLARE_VERB(search);
void vietnam_finish_searches(Battle *battle);
void vietnam_uncover(Battle *battle, int piece);
bool vietnam_is_concealed(const Battle *battle, int piece);
void vietnam_seize_cache(Battle *battle, int finder, int cache);
bool vietnam_trap_awaits(const Battle *battle, int piece, int unit);
void vietnam_spring_trap(Battle *battle, int trap, int unit);

// village.c
DECLARE_VERB(question);
DECLARE_VERB(silence);
void vietnam_add_civilians(const Battle *battle, PieceList *pieces);
bool vietnam_is_among_civilians(const Battle *battle, int unit);
void vietnam_harm_civilians(Battle *battle, int group, int harmed, int side);
void vietnam_move_civilians(Battle *battle);
int vietnam_dog_in_earshot(const Battle *battle, int mover); // or NONE
void vietnam_rouse_dogs(Battle *battle, int mover);

// aims.c
DECLARE_VERB(work);
DECLARE_VERB(depart);
void vietnam_take_off(Play *play, int index);
void vietnam_show(Play *play, int piece);
bool vietnam_is_lost(const Play *play, int piece);

// victory.c
int vietnam_men(const Play *play, int unit);
void vietnam_award(Battle *battle, int side, const int *rule, int times, const char *what);
void vietnam_score_casualty(Battle *battle, int side);
void vietnam_end_if_beaten(Battle *battle);
void vietnam_end_on_points(Battle *battle, int ending);
int vietnam_casualties(const Play *play, int side);

// secrets.c, pieces.c and migrations.c
extern const SkirmishRules vietnam_skirmish;
extern const Migrations vietnam_migrations;
void vietnam_redact(Play *play, int side);
void vietnam_guess(Play *play, int side, Random *random);
const char *vietnam_validate(const Play *play);

// offers.c, view.c and script/
void vietnam_offer(const Play *play, Offers *offers);
void vietnam_prompt(const Play *play);
void vietnam_view(const Play *play, View *view);

// display.c
extern const Display vietnam_display;
Area vietnam_barrage_area(const Battle *battle, int side);
Action vietnam_script(const Play *play);
extern const Tactics vietnam_tactics;
bool vietnam_script_unit(const Play *play, int piece, Action *action);

// umpiring.c
void vietnam_propose(const Play *play, Offers *offers);
int vietnam_lead(const Play *play);
void vietnam_adjusted(Play *play, const State *before, const char *note);
void vietnam_sayings(const Play *play, int piece, Sayings *sayings);
int vietnam_roll_call(const Play *play, int side, Lot *lots);

// story.c
extern const struct Story vietnam_story;
