// What the chapters of the rules offer each other. Each check and each deed is for State.actor.
#pragma once

#include "game/offers.h"
#include "game/view.h"
#include "rules/sangin/table.h"

// scenario.c, forces.c and state.c
extern const Record sangin_scenario_record;
void sangin_prepare(Game *game, Binder *binder);
void sangin_muster(Game *game, Setting *setting, Binder *binder);
void sangin_add_state(Game *game, Setting *setting);
const char *sangin_validate(const Play *play);

// secrets.c
void sangin_redact(Play *play, int side);
void sangin_guess(Play *play, int side, Random *random);

// sequence.c
void sangin_begin(Play *play);
void sangin_arrive(Play *play, int piece);
bool sangin_acts_in(const Values *rules, int body, int phase);
Verdict sangin_check_cost(const Skirmish *sk, int cost);
void sangin_spend(Skirmish *sk, int cost);
void sangin_spend_on_aim(Skirmish *sk); // the point for a spot or a shot, and with it any focus
void sangin_carry_on(Skirmish *sk);     // to the next decision
void sangin_end(Play *play, const Action *action);

// movement.c
Length sangin_stride(const Skirmish *sk, int figure, Pace pace);
Step sangin_move_of(const Skirmish *sk, const Action *action);
Verdict sangin_check_not_running(const Skirmish *sk);
Verdict sangin_check_move(Play *play, const Action *action);
Verdict sangin_check_stance(Play *play, const Action *action);
Verdict sangin_check_stop(Play *play, const Action *action);
void sangin_move(Play *play, const Action *action);
void sangin_change_stance(Play *play, const Action *action);
void sangin_stop(Play *play, const Action *action);
void sangin_after_moving(Skirmish *sk, int figure, const char *did);
void sangin_drop_prone(Skirmish *sk, int figure);

// spotting.c
Verdict sangin_check_enemy(const Skirmish *sk, int target);
Verdict sangin_check_spot(Play *play, const Action *action);
Verdict sangin_check_look(Play *play, const Action *action);
Verdict sangin_check_focus(Play *play, const Action *action);
void sangin_try_to_spot(Play *play, const Action *action);
void sangin_look(Play *play, const Action *action);
void sangin_focus(Play *play, const Action *action);
SpotInput sangin_spot_input(const Skirmish *sk, int target, Line line);
void sangin_show(Skirmish *sk, int figure);
void sangin_show_the_exposed(Skirmish *sk);
void sangin_review_sight(Skirmish *sk, int figure, bool moved);
void sangin_forget(Skirmish *sk, int figure); // every sighting by him or of him
int sangin_leave_clue(Skirmish *sk, int figure, bool before_moving); // returns the feature, or NONE

// shooting.c
typedef struct Attack {
    int by;  // a figure, or the piece of some support
    int arm; // NONE for support
    bool sniper;
    bool stray;     // it is itself the result of a fumble
    ShotInput shot; // all but what depends on the target
} Attack;

Attack sangin_attack_with(const Skirmish *sk, int arm);
ShotInput sangin_shot_input(const Skirmish *sk, const Attack *attack, int target, Line line);
bool sangin_is_ready(const Skirmish *sk, int arm);
Action sangin_attack_action(const Skirmish *sk, int arm, int target);
Verdict sangin_check_free_to_attack(const Skirmish *sk);
Verdict sangin_check_attack(Play *play, const Action *action);
void sangin_attack(Play *play, const Action *action);
void sangin_resolve(Skirmish *sk, const Attack *attack, int target);

// fumbles.c
void sangin_suffer_fumble(Skirmish *sk, const Attack *attack);
void sangin_share_ammunition(Skirmish *sk, int side);
Verdict sangin_check_clear(Play *play, const Action *action);
void sangin_clear(Play *play, const Action *action);

// blasts.c
typedef struct Burst {
    const Blast *blast;
    int by;  // a figure, or the piece of some support
    int aim; // the same
    Scatter scatter;
} Burst;

void sangin_lob(Skirmish *sk, const Attack *attack, int aim, Strike strike);
void sangin_burst(Skirmish *sk, const Burst *burst, bool critical);

// wounds.c
void sangin_hurt(Skirmish *sk, int index, Handful damage, bool critical);
Verdict sangin_check_friend(const Skirmish *sk, int friend);
Verdict sangin_check_touch(const Skirmish *sk, int friend);
Verdict sangin_check_aid(Play *play, const Action *action);
void sangin_aid(Play *play, const Action *action);
int sangin_find_duty(Skirmish *sk, int figure);

// morale.c
void sangin_shake(Skirmish *sk, int index, int by); // gives him a marker
MoraleInput sangin_morale_input(const Skirmish *sk, int index);
bool sangin_test_morale(Skirmish *sk, int figure); // whether he may act

// support.c
bool sangin_is_on_call(const Skirmish *sk, int asset);
Verdict sangin_check_call(Play *play, const Action *action);
void sangin_call(Play *play, const Action *action);
void sangin_deliver_support(Skirmish *sk);

// victory.c
void sangin_lose(Skirmish *sk, int figure);
void sangin_take_off(Skirmish *sk, int figure, Whereabouts where);
void sangin_earn(Skirmish *sk, int figure, int points);
bool sangin_end_if_beaten(Skirmish *sk);
void sangin_end_on_points(Skirmish *sk, int ending);
int sangin_casualties(const Play *play, int side);

// offers.c and view.c
bool sangin_is_allowed(const Skirmish *sk, Action action);
void sangin_offer(const Play *play, Offers *offers);
void sangin_prompt(const Play *play);
void sangin_view(const Play *play, View *view);

// umpiring.c
void sangin_propose(const Play *play, Offers *offers);
int sangin_lead(const Play *play);
bool sangin_give_turn(Play *play, int piece);
void sangin_adjusted(Play *play, const State *before, const char *note);
int sangin_roll_call(const Play *play, int side, Lot *lots);
