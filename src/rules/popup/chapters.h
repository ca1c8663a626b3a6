// What the chapters of the rules offer each other.
#pragma once

#include "game/display.h"
#include "game/offers.h"
#include "game/view.h"
#include "rules/popup/battle.h"
#include "skirmish/departures.h"
#include "skirmish/objectives.h"
#include "skirmish/tasks.h"

// scenario.c and forces.c
extern const Record popup_scenario_record;
void popup_prepare(Game *game, Binder *binder);

// pieces.c and migrations.c
extern const Migrations popup_migrations;
extern const SkirmishRules popup_skirmish;
void popup_add_state(Game *game, Setting *setting);
const char *popup_validate(const Play *play);

// sequence.c
void popup_begin(Play *play);
void popup_arrive(Play *play, int piece);
void popup_carry_on(Battle *battle);

// movement.c
Verdict popup_check_squad(const Battle *battle, int squad);
Verdict popup_check_unmoved(Play *play, const Action *action);
Verdict popup_check_move(Play *play, const Action *action);
bool popup_hold_different_sites(const Battle *battle, int squad, int other);
Verdict popup_check_join(Play *play, const Action *action);
Verdict popup_check_part(Play *play, const Action *action);
Verdict popup_check_end(Play *play, const Action *action);
void popup_move(Play *play, const Action *action);
void popup_hold(Play *play, const Action *action);
void popup_join(Play *play, const Action *action);
void popup_part(Play *play, const Action *action);
void popup_end(Play *play, const Action *action);
void popup_spend_move(Battle *battle, Command command);
void popup_unpair(Battle *battle, int squad);

// shooting.c
void popup_check_encounters(Battle *battle);
bool popup_is_on_guard(const Battle *battle, int enemy);

// objectives.c
int popup_objective_at(const Battle *battle, int site); // or NONE
bool popup_is_guarded(const Battle *battle, int objective);
int popup_objective_held_by(const Battle *battle,
                            int squad); // inside, with the guards beaten; or NONE
bool popup_awaits_demolition(const Battle *battle, int objective);
Verdict popup_check_demolish(Play *play, const Action *action);
void popup_demolish(Play *play, const Action *action);

// aims.c
Verdict popup_check_work(Play *play, const Action *action);
Verdict popup_check_depart(Play *play, const Action *action);
void popup_work(Play *play, const Action *action);
void popup_depart(Play *play, const Action *action);
void popup_take_off(Play *play, int piece);
bool popup_is_lost(const Play *play, int piece);
int popup_men(const Play *play, int piece);
int popup_is_at(const Play *play, int piece, int site);

// rescue.c
int popup_load(const Battle *battle, int squad, int kind); // NONE for every kind
int popup_room(const Battle *battle, int squad);           // below 0 if it is over its load
int popup_command_room(const Battle *battle, Command command);
int popup_count_within_reach(const Battle *battle, int squad, int kind);
Verdict popup_check_take(Play *play, const Action *action);
Verdict popup_check_leave(Play *play, const Action *action);
void popup_take(Play *play, const Action *action);
void popup_leave(Play *play, const Action *action);
int popup_shed_loads(Battle *battle); // a squad that must choose whom to leave, or NONE
void popup_leave_all(Battle *battle, int squad);
void popup_count_safe(Battle *battle, Command command); // its men, and its prisoners
void popup_bring_home(Battle *battle, Command command);

// offers.c, view.c and script/
void popup_offer(const Play *play, Offers *offers);
void popup_prompt(const Play *play);
void popup_view(const Play *play, View *view);
extern const Display popup_display;
int popup_casualties(const Play *play, int side);
Action popup_script(const Play *play);
bool popup_script_squad(const Play *play, int piece, Action *action);

// story.c
extern const struct Story popup_story;

// umpiring.c
void popup_sayings(const Play *play, int piece, Sayings *sayings);
