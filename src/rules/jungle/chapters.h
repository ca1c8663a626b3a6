// What the chapters of the rules offer each other.
#pragma once

#include "game/display.h"
#include "game/offers.h"
#include "game/view.h"
#include "rules/jungle/table.h"
#include "skirmish/departures.h"
#include "skirmish/objectives.h"
#include "skirmish/tasks.h"

// scenario.c and forces.c
extern const Record jungle_scenario_record;
void jungle_prepare(Game *game, Binder *binder);
void jungle_muster_forces(Game *game, Setting *setting, Binder *binder);

// pieces.c and migrations.c
extern const Migrations jungle_migrations;
extern const SkirmishRules jungle_skirmish;
void jungle_add_state(Game *game, Setting *setting);
const char *jungle_validate(const Play *play);

// sequence.c
void jungle_begin(Play *play);
void jungle_arrive(Play *play, int piece);
Verdict jungle_check_actor(const Battle *battle, int piece, Stage stage, Band *band);
Verdict jungle_check_target(const Battle *battle, int piece, Band *band);
Verdict jungle_check_cost(const Battle *battle, int cost, const char *what);
void jungle_pay(Battle *battle, const Band *band, int cost);
void jungle_pass(Play *play, const Action *action);
void jungle_carry_on(Battle *battle);

// groups.c
Band jungle_band(const Battle *battle, int piece); // empty if nobody answers to that name
Title jungle_title(const Battle *battle, const Band *band);
// For the log: after those of the band whom the enemy can see, if there are any.
Title jungle_title_as_seen(const Battle *battle, const Band *band);
Markers jungle_markers(const Battle *battle, const Band *band);
bool jungle_is_led(const Battle *battle, const Band *band);
void jungle_spend_daring(Battle *battle, const Band *band);
void jungle_rechain(Battle *battle, const Band *figures);
void jungle_regroup(Battle *battle);
// Up to `most` extras who will follow a character, are chained to him, and are not in contact.
Band jungle_ask_crowd(const Battle *battle, int character, int most);
Verdict jungle_check_gather(Play *play, const Action *action);
void jungle_gather_extras(Play *play, const Action *action);
void jungle_call_massed_charge(Battle *battle, int side);

// movement.c
Length jungle_move_length(const Battle *battle, const Band *band, Markers markers);
Verdict jungle_check_way(const Battle *battle, const Action *action);
Verdict jungle_check_move(Play *play, const Action *action);
Verdict jungle_check_motivate(Play *play, const Action *action);
void jungle_move(Play *play, const Action *action);
void jungle_motivate(Play *play, const Action *action);
void jungle_tell_move(Battle *battle, const Band *band);
void jungle_note_move(Battle *battle, const Band *band);
void jungle_note_surge(Battle *battle, const Band *band, int heading);

// traps.c
void jungle_risk_traps(Battle *battle, const Band *moved); // who have just moved

// charge.c
Length jungle_charge_length(const Battle *battle, int figure);
Verdict jungle_check_charge(Play *play, const Action *action);
void jungle_charge(Play *play, const Action *action);

// shooting.c
bool jungle_has_shot_at(const Battle *battle, const Band *shooters, const Band *target);
Band jungle_shooters(const Battle *battle, const Band *band);
// He shows himself, and his weapon is spent.
void jungle_open_fire(Battle *battle, int shooter, const Band *target);
void jungle_come_under_fire(Battle *battle, const Band *band, bool took_loss);
Verdict jungle_check_shoot(Play *play, const Action *action);
Verdict jungle_check_load(Play *play, const Action *action);
void jungle_shoot(Play *play, const Action *action);
void jungle_load(Play *play, const Action *action);
void jungle_reload_free(Battle *battle);

// cannon.c
Verdict jungle_check_crew(const Battle *battle, const Band *band, const char *task);
Verdict jungle_check_leaving_gun(const Battle *battle, const Band *band);
bool jungle_fires_round_shot(const Battle *battle, const Fire *fire, const Action *action);
RoundShot jungle_round_shot_of(const Battle *battle, int gunner, Length range);
void jungle_fire_round_shot(Battle *known, const Fire *fire);

// close_combat.c and aftermath.c
Fighter jungle_fighter(const Battle *battle, int figure, int opponent);
void jungle_close_combat(Battle *battle);
int jungle_next_in_aftermath(Battle *battle); // the side with a choice to make, or NONE
Fortune jungle_fortune_awaited(Stage stage);
void jungle_forgo_aftermath(Battle *battle, int side);
Verdict jungle_check_run(Play *play, const Action *action);
Verdict jungle_check_shift(Play *play, const Action *action);
void jungle_run(Play *play, const Action *action);
void jungle_shift(Play *play, const Action *action);

// aims.c
Verdict jungle_check_work(Play *play, const Action *action);
Verdict jungle_check_depart(Play *play, const Action *action);
void jungle_work(Play *play, const Action *action);
void jungle_depart(Play *play, const Action *action);
void jungle_take_off(Play *play, int figure);
void jungle_show(Play *play, int figure);
void jungle_end_if_deserted(Battle *battle);

// morale.c
void jungle_fell(Battle *battle, int figure);
void jungle_surprise(Battle *battle, int side);
Morale jungle_morale_of(const Battle *battle, int side);
int jungle_check_objectives(Battle *battle); // the side that has won by one, or NONE
void jungle_check_morale(Battle *battle);
int jungle_side_ahead(const Battle *battle); // if time ran out now; or NONE
void jungle_end_at_limit(Battle *battle, int ending);
int jungle_casualties(const Play *play, int side);

// secrets.c
Audience jungle_audience(const Battle *battle, const Band *band);
void jungle_look_around(Battle *battle, const Band *moved, bool by_own_move);
void jungle_reveal(Battle *battle, const PieceList *sighted);
void jungle_redact(Play *play, int side);
void jungle_guess(Play *play, int side, Random *random);

// offers.c and view.c
void jungle_offer(const Play *play, Offers *offers);
void jungle_prompt(const Play *play);
void jungle_view(const Play *play, View *view);
extern const Display jungle_display;

// script/
const struct Chances *jungle_work_out_chances(const Values *rules, Arena *arena);
Action jungle_script(const Play *play);
extern const Tactics jungle_tactics;

// umpiring.c
void jungle_propose(const Play *play, Offers *offers);
int jungle_lead(const Play *play);
bool jungle_give_turn(Play *play, int piece);
void jungle_adjusted(Play *play, const State *before, const char *note);
void jungle_sayings(const Play *play, int piece, Sayings *sayings);
int jungle_roll_call(const Play *play, int side, Lot *lots);

// story.c
extern const struct Story jungle_story;
