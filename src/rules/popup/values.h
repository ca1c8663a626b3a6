// The figures in data/rules/popup.yaml.
#pragma once

#include "table/terrain.h"

typedef enum Victor { VICTOR_OWN, VICTOR_ENEMY } Victor;
extern const char *const popup_victor_words[];

typedef enum Diagnosis { WOUND_LIGHT, WOUND_CARRIED, WOUND_KILLED, DIAGNOSES } Diagnosis;
extern const char *const popup_fate_words[];

typedef struct Ground {
    TerrainKind kind;
    bool site, rough;
} Ground;

typedef struct Values {
    struct TurnValues {
        Handful die;
        int length;
    } turn;
    struct MovementValues {
        Length move, site_reach, join_reach, fall_back;
        int rough;
    } movement;
    struct EncounterValues {
        int present, second, machine_gun, enemy_first;
    } encounter;
    struct FireValues {
        int base, per_man, machine_gun, cover;
    } fire;
    struct DecideValues {
        Handful die;
        Victor tie;
    } decide;
    int wound[DIAGNOSES];
    struct RescueValues {
        int per_man;
        Length collect_reach;
    } rescue;
    int cycles;
    LIST(Ground) terrain;
} Values;

extern const Record popup_values_record;
void popup_check_values(const void *values, const Binder *binder);
TerrainKinds popup_terrain_kinds(const void *values);
