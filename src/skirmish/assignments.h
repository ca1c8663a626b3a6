// How the computer's players go about a scenario's objectives and tasks. All of it reads the map,
// and only what the side knows.
#pragma once

#include "skirmish/advice.h"
#include "skirmish/pieces.h"

// Places worth being at: to hold, to work at, or to keep the enemy from.
typedef SHORT_LIST(int, MOST_OBJECTIVES) SiteList;
SiteList sites_for(const Play *play, int side);
SiteList sites_nearest_first(const Play *play, int side, Point from);

// Whether someone there would count as being at any of them.
bool is_at_a_site(const Play *play, int side, Point at);

typedef enum Errand {
    ERRAND_NONE,
    ERRAND_SUPPORT, // nothing needs him in particular, and this is the nearest of the side's sites
    ERRAND_GO,      // and then stay, or work
    ERRAND_LEAVE,
    ERRAND_HUNT,    // an enemy who is worth points stands at the goal, or may be hiding there
    ERRAND_SHELTER, // he is worth points alive
} Errand;

typedef struct Assignment {
    Errand errand;
    Point goal;
    int site;  // or NONE
    int turns; // of work that is left there
    int points;
    int quarry;      // of a hunt
    const char *aim; // to follow "for": "the well", "the north edge"
} Assignment;

// The most valuable job takes the nearest pieces that it needs, and so on down. This gives the
// first that takes any of these, who act together.
Assignment assignment_of(const Play *play, Pieces pieces);

static inline bool is_sent(const Assignment *assignment) {
    return assignment->errand == ERRAND_GO || assignment->errand == ERRAND_LEAVE;
}

// Work that the rules allow here and now, or leaving if that is the errand. It gives the reason
// too. `actor` is NONE in rules whose commands do not name him.
bool choose_aim_action(const Play *play, const Assignment *assignment, int actor, Action *action,
                       const char **why);

// What the side's objectives would give for this enemy's loss.
int bounty_on(const Play *play, int side, int enemy);

// Whether it has yet to cause the losses that an objective asks for.
bool side_seeks_losses(const Play *play, int side);

// prospects.c. For RuleSet.lead: in points, how far the first side is ahead in its tasks, and in
// all objectives but places to hold; and the most that those could give either side.
int aims_lead(const Play *play);
int aims_at_stake(const Game *game);

// aim_offers.c. For RuleSet.propose, which has no map: the orders to work and to leave; and where
// the side should make for next, which is "the objective" if it has only places to hold.
void advise_aims(const Adviser *adviser);
const char *word_next_aim(const Play *play, Arena *arena);
