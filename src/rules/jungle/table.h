// What these rules tell the skirmish layer when they ask about the table, and their own questions.
#pragma once

#include "rules/jungle/battle.h"
#include "skirmish/deployment.h"
#include "skirmish/melee.h"
#include "skirmish/orders.h"
#include "skirmish/questions.h"

// table/ground.c. This reads the map, so it is for questions, views and the scripted player.

// Builds the movers, and lists the trails.
void jungle_survey(Game *game, Setting *setting, Arena *arena);

int jungle_kind_at(const Battle *battle, Point at);
CoverRank jungle_cover_at(const Battle *battle, Point at);
bool jungle_conceals(const Battle *battle, Point at);

// The kind among a Walk's `kinds` that costs this side most; NONE if there are none.
int jungle_worst_kind(const Battle *battle, int side, uint64_t kinds);

int jungle_cover(const Game *game, Cover cover, Viewpoint target); // for SkirmishRules

static inline Line line_between(const Battle *battle, Point looker, Point target) {
    return map_line(battle->play, standing_at(looker), standing_at(target));
}

static inline CoverRank cover_between(const Battle *battle, int looker, int target) {
    return line_between(battle, point_of(battle->play, looker), point_of(battle->play, target))
        .cover;
}

static inline bool is_in_contact(const Battle *battle, int figure) {
    return map_is_in_contact(battle->play, battle->knowers, figure);
}

// table/sight.c

bool jungle_sees(const Battle *battle, int looker, int target);

// The hidden figures who are given away, now that `moved` have moved.
void jungle_ask_sighted(const Battle *battle, const Band *moved, PieceList *sighted);

// The side's characters and groups that are in clear sight of the enemy, each by its first figure.
void jungle_ask_in_sight(const Battle *battle, int side, PieceList *in_sight);

// table/moves.c

typedef struct March {
    Band band;
    const Action *way;
    Length length;
    Length surge; // its length if it heads the way of the massed charge; or NONE
    bool running; // from close combat: contact does not hold it, and it keeps clear of more
} March;

typedef struct Marched {
    int ground;  // the worst kind entered, or NONE if nobody can move
    int heading; // asked only in a massed charge
    bool toward; // an enemy further off than a group will close on by itself
    bool contact, split;
} Marched;

March jungle_march_of(const Battle *battle, const Band *band, const Action *way);
Marched jungle_foresee_march(const Battle *battle, const March *march); // for offers
Marched jungle_ask_march(const Battle *battle, const March *march);
Marched jungle_order_march(const Battle *battle, const March *march);

typedef struct ChargePlan {
    Band chargers;
    Band joiners; // who go only if they reach
    Band targets;
    int points;   // nobody goes over ground that costs more
    bool surging; // in a massed charge
} ChargePlan;

typedef struct ChargeResult {
    int ground, heading;
    Band reached;
    Band flanked; // enemies struck from the side or rear
} ChargeResult;

// The worst ground between the chargers and their target, or NONE if all are in contact.
int jungle_ask_charge_ground(const Battle *battle, const ChargePlan *plan);
// For the scripted player: whether anyone would find a way in, if he could go `slack` further.
bool jungle_foresee_contact(const Battle *battle, const ChargePlan *plan, Length slack);
ChargeResult jungle_order_charge(const Battle *battle, const ChargePlan *plan);

// The short move into fresh contact after close combat.
bool jungle_ask_can_shift(const Battle *battle, const Band *band);
Band jungle_order_shift(const Battle *battle, const Band *band); // those who get there

// Where both sides of a fight came up to an obstacle: the side that was holding it, or NONE.
int jungle_ask_defenders(const Battle *battle, int fighter);

// table/fire.c

typedef struct Fire {
    Band band, shooters, target;
    bool unled; // they will turn on no other enemy unless it is an immediate threat
} Fire;

typedef struct FieldOfFire {
    bool clear, pressing;
} FieldOfFire;
FieldOfFire jungle_ask_aim(const Battle *battle, const Fire *fire);

typedef struct ShotLine {
    int band;    // of range: 0 if he has no shot, and RUNGS + 1 beyond the last
    int instead; // a figure of another band, if he can see only that
    CoverRank cover;
    bool through_own, past_friends, bunched, shielded;
} ShotLine;

// Where each ends, for the wording of a question.
const char *jungle_bands_phrase(const Battle *battle, int weapon_index, Length bonus);

// He turns to face whoever he shoots at.
ShotLine jungle_order_shot(const Battle *battle, const Fire *fire, int shooter);

typedef struct Exposure {
    Band figures; // the nearest first
    bool in_file;
} Exposure;
Exposure jungle_ask_exposure(const Battle *battle, const Band *shooters, const Band *target);

// These read the map, for offers and the scripted player.

// One figure's shot at the nearest of a band that he can shoot; `mark` is NONE if he has none.
typedef struct Sighting {
    int mark;
    ShotLine line;
} Sighting;
Sighting jungle_sight_shot(const Battle *battle, int shooter, const Band *target);
// The same, for one who is known to be out of contact.
Sighting jungle_sight_free_shot(const Battle *battle, int shooter, const Band *target);
Exposure jungle_exposure(const Battle *battle, const Band *shooters, const Band *target);

// table/round_shot.c

typedef struct Flight {
    int band;       // of range, to the figure aimed at; RUNGS + 1 beyond the last
    Band figures;   // on its line, the nearest first
    Band sheltered; // those of them in hard cover
} Flight;

// The gunner turns to his line of fire.
Flight jungle_order_round_shot(const Battle *known, int gunner, const Band *target);

// The event just told is drawn as far as the last figure on the line.
void jungle_tell_flight(const Battle *battle, const Flight *flight);

// This reads the map, for offers and the scripted player. `mark` is NONE if he has no shot.
typedef struct Laying {
    int mark;
    Flight flight;
    int friends; // among those on the line
} Laying;
Laying jungle_lay_gun(const Battle *known, int gunner, const Band *target);
