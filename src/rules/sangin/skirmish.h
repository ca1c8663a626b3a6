// A skirmish: its scenario, its state, and the plain facts that every file asks of them.
#pragma once

#include "game/play.h"
#include "rules/sangin/procedures.h"
#include "skirmish/secrets.h"
#include "skirmish/setting.h"
#include "skirmish/victory.h"
#include "table/route.h"

#define SPACE_SUPPORT "support"

enum { MOST_ALIKE = 100 };
enum { MOST_ARMS = 4, MOST_POSTS = 8, MOST_SUPPORT = 10 };

// The scenario

typedef struct Post {
    Point at;
    int storey;
} Post;

typedef struct Skills {
    int at[SKILLS]; // NONE to follow BODY and experience
} Skills;

typedef struct FigurePlan {
    const char *name, *player;
    int count, experience, body;
    bool nco, sniper, armour, radio;
    SHORT_LIST(int, MOST_ARMS) weapons;
    Skills skills;
    int equipment;
    Post post;
    SHORT_LIST(Post, MOST_POSTS) elsewhere;
    Posture stance;
} FigurePlan;

typedef struct SupportPlan {
    const char *name;
    int kind, missions;
} SupportPlan;

typedef struct ForcePlan {
    SidePlan side;
    Handicap handicap;
    int budget;
    bool insurgents;
    LIST(FigurePlan) figures;
    LIST(SupportPlan) support;
    LIST(int) vehicles;
} ForcePlan;

typedef struct BattlePlan {
    SkirmishScenario common;
    ForcePlan sides[SIDES];
    struct Options {
        bool hidden, mission_change;
    } options;
} BattlePlan;

// What is worked out at load. The pieces are the first side's figures, the second's, an aiming mark
// for each kind of support, and a mark for the latest burst.

typedef struct Character {
    const FigurePlan *plan;
    int cost;
    Post post;
    SHORT_LIST(int, MOST_ARMS) weapons;
} Character;

typedef struct Asset {
    const SupportPlan *plan;
    const SupportKind *kind;
    int side, piece;
} Asset;

typedef struct Setting {
    int figures;
    int first[SIDES + 1]; // each side's first figure
    int force_points[SIDES];
    Character *characters;
    LIST(Asset) assets;
    int burst;
    bool watches_entry; // an event waits for someone to enter a place
    const Mover *mover;
    const struct Harms *harms;
    int sighting_words; // for each figure
    size_t clock_at, figures_at, sightings_at, missions_at, clues_at;
} Setting;

// The state. State.turn counts rounds, and State.actor is the active character.

typedef struct Activation {
    int points, focus;
    bool began_running;
    int duty; // the friend to whom he owes first aid, or NONE
} Activation;

typedef struct Clock {
    int phase;
    Activation go;
} Clock;

typedef enum Whereabouts { YET_TO_ARRIVE, ON_TABLE, GONE_HOME, REMOVED, CAPTURED } Whereabouts;

typedef struct Arm {
    int used;     // rounds, where they are counted
    int stoppage; // action points still needed to clear it
    bool empty;
} Arm;

typedef struct Figure {
    Whereabouts where;
    bool shown; // the enemy knows where he is
    bool lost;  // he is a casualty, and the enemy has scored for him
    bool due;   // he has yet to act in this phase
    int body;
    int queue; // among those of his BODY, lowest first

    Posture stance;
    bool running, fired;
    Point bound_for; // the point that he was last told to make for

    int damage;
    bool unconscious, treated;
    int earned; // mission-change points, before their limit

    int markers;
    bool sniped, blasted;
    int threat; // the figure who last attacked him, or NONE
    Nerve nerve;

    int idle; // action points that a fumble has yet to cost him
    bool sprained_ankle, twisted_knee;
    Arm arms[MOST_ARMS];
} Figure;

typedef struct Mission {
    int flown;
    int due;    // by clock_time, or NONE if none is on its way
    int target; // NONE for a place
} Mission;

// Where a side last had a sign of an enemy whom it cannot see.
typedef struct Clue {
    int feature, time;
} Clue;

typedef struct Clues {
    SHORT_LIST(Clue, MOST_CLUES) latest; // the newest first
} Clues;

typedef struct Skirmish {
    Play *play;
    const Game *game;
    const Values *rules;
    const BattlePlan *plan;
    const Setting *setting;
    Clock *clock;
    Figure *figures;
    int *sightings; // a bit for each man whom each figure has spotted
    Mission *missions;
    Clues *clues; // each side's
} Skirmish;

static inline Skirmish skirmish_of(const Play *play) {
    const Game *game = play->game;
    const Setting *setting = game->prepared;
    const State *state = play->state;
    return (Skirmish){
        (Play *)play,
        game,
        game->book.values,
        (const BattlePlan *)game->scenario,
        setting,
        state_part(state, setting->clock_at),
        state_part(state, setting->figures_at),
        state_part(state, setting->sightings_at),
        state_part(state, setting->missions_at),
        state_part(state, setting->clues_at),
    };
}

// Phases since the game began.
static inline int clock_time(const Skirmish *sk) {
    return (sk->play->state->turn - 1) * sk->rules->sequence.phases + sk->clock->phase;
}

// Who is who

static inline int actor_of(const Skirmish *sk) {
    return sk->play->state->actor;
}

static inline const char *name_of(const Skirmish *sk, int piece) {
    return piece_name(sk->game, piece);
}

static inline const Character *character_of(const Skirmish *sk, int figure) {
    return &sk->setting->characters[figure];
}

static inline int side_for(const Skirmish *sk, int figure) {
    return figure >= sk->setting->first[1];
}

static inline int first_of(const Skirmish *sk, int side) {
    return sk->setting->first[side];
}

static inline int end_of(const Skirmish *sk, int side) {
    return sk->setting->first[side + 1];
}

static inline bool is_figure(const Skirmish *sk, int piece) {
    return piece >= 0 && piece < sk->setting->figures;
}

static inline const Weapon *weapon_of(const Skirmish *sk, int figure, int arm) {
    return &sk->rules->weapons.at[character_of(sk, figure)->weapons.at[arm]];
}

static inline int skill_of(const Skirmish *sk, int figure, Skill skill) {
    const FigurePlan *plan = character_of(sk, figure)->plan;
    ProfileInput profile = {sk->figures[figure].body, plan->experience, plan->nco, plan->sniper};
    const Handicap *handicap = &sk->plan->sides[side_for(sk, figure)].handicap;
    int own = plan->skills.at[skill] != NONE ? plan->skills.at[skill]
                                             : sangin_skill_of(sk->rules, &profile, skill);
    return max_int(0, own + (skill == SKILL_MORALE ? handicap->motivation : handicap->firing));
}

// How they are

static inline bool is_able(const Skirmish *sk, int figure) {
    return sk->figures[figure].where == ON_TABLE && !sk->figures[figure].lost;
}

static inline Wound wound_of(const Skirmish *sk, int figure) {
    int damage = sk->figures[figure].damage;
    return damage == 0 ? UNHURT : sangin_wound_from(sk->rules, damage);
}

static inline bool can_be_hurt(const Skirmish *sk, int figure) {
    return sk->figures[figure].where == ON_TABLE && wound_of(sk, figure) != DEAD;
}

static inline bool needs_first_aid(const Skirmish *sk, int figure) {
    return wound_of(sk, figure) >= WOUND_MEDIUM && can_be_hurt(sk, figure) &&
           !sk->figures[figure].treated;
}

static inline bool is_crying(const Skirmish *sk, int figure) {
    return needs_first_aid(sk, figure) && !sk->figures[figure].unconscious;
}

static inline bool can_be_dragged(const Skirmish *sk, int figure) {
    return sk->figures[figure].where == ON_TABLE &&
           (sk->figures[figure].lost || wound_of(sk, figure) >= WOUND_SERIOUS);
}

static inline bool mission_can_change(const Skirmish *sk, int side) {
    return sk->plan->options.mission_change && !sk->plan->sides[side].insurgents;
}

// Who knows what

static inline bool is_known_to(const Skirmish *sk, int figure, int side) {
    return sk->figures[figure].shown || side_for(sk, figure) == side;
}

enum { SIGHTINGS_IN_WORD = 16 };

static inline int *sightings_of(const Skirmish *sk, int figure) {
    return &sk->sightings[figure * sk->setting->sighting_words];
}

static inline bool has_spotted(const Skirmish *sk, int figure, int target) {
    return sightings_of(sk, figure)[(unsigned)target / SIGHTINGS_IN_WORD] >>
               (unsigned)target % SIGHTINGS_IN_WORD &
           1;
}

static inline void set_spotted(Skirmish *sk, int figure, int target, bool spotted) {
    int *word = &sightings_of(sk, figure)[target / SIGHTINGS_IN_WORD];
    int bit = 1 << target % SIGHTINGS_IN_WORD;
    *word = spotted ? *word | bit : *word & ~bit;
}

enum {
    VERB_RUN,
    VERB_WALK,
    VERB_CRAWL,
    VERB_DRAG,
    VERB_CROSS,
    VERB_UP,
    VERB_DOWN,
    VERB_STAND,
    VERB_KNEEL,
    VERB_PRONE,
    VERB_STOP,
    VERB_SPOT,
    VERB_LOOK,
    VERB_FOCUS,
    VERB_SHOOT,
    VERB_THROW,
    VERB_CLEAR,
    VERB_AID,
    VERB_CALL,
    VERB_END,
};
enum { TRIGGER_SPOTTED, TRIGGER_FIRED, TRIGGER_CASUALTY, TRIGGER_ENTERED };
