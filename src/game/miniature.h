// What a counter stands for, in words that suit every rule set. A front end decides how each looks.
#pragma once

#include "base/basics.h"

typedef enum MiniatureKind {
    MINIATURE_MARKER, // anything that has no better word
    MINIATURE_FIGURE,
    MINIATURE_SQUAD,
    MINIATURE_CASUALTY,
    MINIATURE_CANNON,
    MINIATURE_TANK,
    MINIATURE_CARRIER,
    MINIATURE_TRUCK,
    MINIATURE_CAR,
    MINIATURE_HELICOPTER,
    MINIATURE_OBJECTIVE,
    MINIATURE_TRENCH,
    MINIATURE_BUNKER,
    MINIATURE_CACHE,
    MINIATURE_TRAP,
    MINIATURE_TARGET,
    MINIATURE_AID_POST,
    MINIATURE_CIVILIANS,
    MINIATURE_PRISONERS,
    MINIATURE_DOG,
    MINIATURE_BARRAGE,
    MINIATURE_AIRCRAFT,
} MiniatureKind;
extern const char *const miniature_words[];

typedef enum Armament {
    ARMAMENT_NONE,
    ARMAMENT_PISTOL,
    ARMAMENT_RIFLE,
    ARMAMENT_SNIPER_RIFLE,
    ARMAMENT_MACHINE_GUN,
    ARMAMENT_LAUNCHER,
    ARMAMENT_SPEAR,
    ARMAMENT_BOW,
    ARMAMENT_BLADE,
} Armament;
extern const char *const armament_words[];

typedef enum Headgear {
    HEADGEAR_NONE,
    HEADGEAR_HELMET,
    HEADGEAR_CAP,
    HEADGEAR_SCARF,
    HEADGEAR_SUN_HELMET,
    HEADGEAR_STRAW_HAT,
} Headgear;
extern const char *const headgear_words[];

// The conditions that a player should see at a glance. A counter's `markers` give the rule book's
// own words for these, and for the rest.
typedef enum Sign {
    SIGN_HIDDEN, // from the enemy
    SIGN_LEADER,
    SIGN_PINNED,
    SIGN_SHAKEN,
    SIGN_FIGHTING, // hand to hand
    SIGN_UNLOADED,
    SIGN_WATCHING,
    SIGN_ESCORTING,
    SIGN_FLYING,
    SIGN_RIDING, // in the vehicle that is at the same place
    SIGNS,
} Sign;
extern const char *const sign_words[];

typedef struct Miniature {
    MiniatureKind kind;
    Armament armament; // of a squad, its heaviest
    Headgear headgear;
    bool shield;
    bool signs[SIGNS];
} Miniature;
