// The figures in data/rules/jungle.yaml.
#pragma once

#include "skirmish/setting.h"

#define SPACE_WEAPON "weapon"

// Dice on the ladder, and so range bands; and the figures of a file that a volley can hit.
enum { RUNGS = 5, FILE_DEPTH = 3 };

typedef enum CoverRank { COVER_NONE, COVER_LIGHT, COVER_HARD } CoverRank;
extern const char *const jungle_cover_words[];

typedef enum Loading { LOADING_USUAL, LOADING_SLOW, LOADING_MAGAZINE, LOADING_NEVER } Loading;

typedef struct Weapon {
    const char *name;
    Length band;
    SHORT_LIST(Length, RUNGS) limits; // for bands that are not all of one width
    Loading loading;
    bool rifle, handy, stopped_by_shields, ignores_light_cover, crewed;
} Weapon;

typedef struct TrapKind {
    const char *name;
    int die; // its sides
} TrapKind;

typedef struct Ground {
    TerrainKind kind;
    int locals, others;
    bool impassable;
} Ground;

typedef struct Values {
    Bases figures;
    struct LeadershipValues {
        Length reach, advance, threat;
    } leadership;
    struct PointValues {
        Handful dice, checked;
        int keep;
    } action_points;
    struct CostValues {
        int shoot, load, gather, rally, dare, least_charge;
    } costs;
    struct MovementValues {
        Length character, group, encumbered, per_point, charge, charge_with, toward;
        int most_points;
    } movement;
    Handful gather;
    int ladder[RUNGS];
    struct ShootingValues {
        int character, extra, against_character, magazine, just_left;
        Length pressing;
        struct TargetSteps {
            int light_cover, hard_cover, through_own, under_fire;
        } target_steps;
        struct ShooterSteps {
            int bunched, past_friends, shielded;
        } shooter_steps;
        struct BunchValues {
            int bases;
            Length gap;
        } bunch;
        struct FileValues {
            Handful die;
            int tops[FILE_DEPTH];
            Length breadth;
        } file;
    } shooting;
    struct BonusValues {
        Length expedition_rifle, expedition_other, mastered, nco, trained, best;
    } band_bonus;
    LIST(Weapon) weapons;
    struct CannonValues {
        int crew;
        struct RoundShotValues {
            int die;
            Length breadth, carry;
        } round_shot;
        struct CanisterValues {
            int weapon, shots;
            Length within;
        } canister;
    } cannon;
    struct MeleeValues {
        int character, extra, front;
        struct MeleeSteps {
            int armed, obstacle, facing_shield, below, unarmed, flanked;
        } steps;
        Length push_back, shift;
    } melee;
    struct MoraleValues {
        int checked_over, broken_at;
    } morale;
    struct MassedValues {
        Length move;
        int groups, characters;
    } massed_charge;
    struct TrapValues {
        Length reach;
        LIST(TrapKind) kinds;
    } traps;
    struct HiddenValues {
        Length found_within;
    } hidden;
    int turns;
    int ground;
    LIST(Ground) terrain;
} Values;

enum { MOST_ACTION_POINTS = 60 };

extern const Record jungle_values_record;
void jungle_check_values(const void *values, const Binder *binder);
bool jungle_is_on_ladder(const Values *rules, int sides);
void jungle_check_die(const Values *rules, const Binder *binder, const int *sides);
TerrainKinds jungle_terrain_kinds(const void *values);
