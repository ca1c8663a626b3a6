// Every throw of the game.
#pragma once

#include "game/procedure.h"
#include "rules/jungle/values.h"
#include "skirmish/charge.h"

int jungle_action_points(const Values *rules, Dice *dice, bool checked, const char *label);
int jungle_gather(const Values *rules, Dice *dice);

// Shooting

typedef struct Shot {
    int weapon;
    Length range, band_bonus;
    CoverRank cover;
    bool character, through_own, under_fire, bunched, past_friends, shielded, target_character;
    int handicap;
    int die;       // the sides of an exceptional character's; NONE or 0 for the usual one
    bool is_plain; // no character can be hit, so it does not matter by how much it wins
} Shot;

typedef struct ShotResult {
    int shooter_die, target_die; // NONE when out of range
    bool casualty;
    bool doubled; // it would fell a character
} ShotResult;

// Where a band ends, counting from 1; NONE if the weapon has no such band.
Length jungle_band_limit(const Weapon *weapon, Length bonus, int band);

// The band that a range falls in, or RUNGS + 1 beyond the last.
int jungle_band_of(const Weapon *weapon, Length bonus, Length range);

// The two dice, before they are thrown.
ShotResult jungle_shot_dice(const Values *rules, Dice *dice, const Shot *shot);
ShotResult jungle_shot(const Values *rules, Dice *dice, const Shot *shot);

// Which of the targets takes a hit, counting from 0.
int jungle_deal_hit(const Values *rules, Dice *dice, int targets, bool in_file);

typedef struct Volley {
    Shot shot;
    int shooters, targets;
    bool in_file;
} Volley;

typedef struct TrapInput {
    int kind;
    bool character;
} TrapInput;

// Whether a trap fells the figure who springs it.
bool jungle_trap(const Values *rules, Dice *dice, const TrapInput *input);

// Cannon

// A ball, and the figures on its line.
typedef struct RoundShot {
    int weapon;
    Length range;
    bool under_fire;
    int handicap;
    int extras, characters;                     // in the open, or in light cover
    int sheltered_extras, sheltered_characters; // in hard cover
} RoundShot;

// Its attack on one of them.
Shot jungle_ball_against(const RoundShot *ball, bool character, bool sheltered);

// Close combat

typedef struct Fighter {
    bool character, armed, obstacle, facing_shield, below, unarmed, flanked;
    int die; // as for a Shot
} Fighter;

// Its sides.
int jungle_melee_die(const Values *rules, Dice *dice, const Fighter *fighter);

typedef struct Melee {
    int lone;
    SHORT_LIST(int, MOST_IN_MOB) mob;
} Melee;

// The figures who throw those dice.
typedef struct Throwers {
    int lone, mob[MOST_IN_MOB];
} Throwers;

typedef enum Falls { FALLS_LONE, FALLS_MOB, FALLS_NONE } Falls;

typedef struct MeleeResult {
    Falls falls;
    int mob_figure; // from 1
    int mob_best;   // who threw highest, from 1
} MeleeResult;

// `throwers` is NULL where the figures have no names.
MeleeResult jungle_melee(Dice *dice, const Melee *melee, const Throwers *throwers);

typedef enum Escalade { ATTACKER_FALLS, STALLED, FOOTHOLD, DEFENDER_FALLS } Escalade;

typedef struct EscaladeResult {
    Escalade outcome;
    MeleeResult loser; // who falls, or is pushed back
    int mob_best;      // on the first throw
} EscaladeResult;

// A fight across an obstacle, which the lone figure or the mob is defending.
EscaladeResult jungle_escalade(Dice *dice, const Melee *melee, const Throwers *throwers,
                               bool lone_defends);

// Morale

typedef struct Losses {
    Decimal strength, lost_now, lost_before;
    bool surprised;
} Losses;

typedef enum Morale { MORALE_STEADY, MORALE_CHECKED, MORALE_BROKEN } Morale;
extern const char *const jungle_morale_words[];

Morale jungle_morale(const struct MoraleValues *shares, const Losses *losses);

extern const Procedure jungle_volley_procedure, jungle_shot_procedure, jungle_melee_procedure,
    jungle_round_shot_procedure;
extern const Procedure *const jungle_procedures[];
