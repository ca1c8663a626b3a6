// The figures in data/rules/campaign.yaml.
#pragma once

#include "dice/dice.h"
#include "game/engagement.h"

#define SPACE_MAPPING "rule set for battles"

typedef enum PatrolEvent {
    PATROL_NOTHING,
    ROUTE_BLOCKED,
    TRACKS,
    BOOBY_TRAP,
    PATROL_SNIPER,
    ARMS_CACHE,
    PATROL_CONTACT,
    PATROL_EVENTS
} PatrolEvent;
typedef enum NightEvent {
    NIGHT_NOTHING,
    NIGHT_SNIPER,
    LIGHT_MORTAR,
    HEAVY_MORTAR,
    FIREBASE,
    NIGHT_EVENTS
} NightEvent;
typedef enum Reason {
    GUERRILLA_PATROL,
    FOOD_CACHE,
    WEAPONS_CACHE,
    TAX_COLLECTOR,
    AREA_HQ,
    SUPPLY_BASE,
    REST_CAMP,
    MAIN_FORCE_BASE,
    REASONS
} Reason;
typedef enum Kind { LOCAL, REGULAR, MAIN_FORCE } Kind;
typedef enum Quality { POOR, AVERAGE, GOOD, QUALITIES } Quality;
typedef enum Alert { NORMAL, EFFICIENT, ALERT, RED_ALERT, EXTREME, ALERTS } Alert;
typedef enum BaseEvent {
    BASE_NOTHING,
    BASE_SNIPER,
    MACHINE_GUN,
    MORTAR,
    SAPPERS,
    AIMED_MORTAR,
    ROCKETS,
    FALSE_ALARM,
    ASSAULT
} BaseEvent;
typedef enum Mood {
    DENIES_SUPPORT,
    FAVOURS_SECURITY,
    NEUTRAL,
    FAVOURS_GUERRILLAS,
    HOSTILE,
    REVOLT
} Mood;
typedef enum Act {
    MINOR_CRIME,
    STONING,
    CELL_ATTACK,
    SABOTAGE,
    ROAD_AMBUSH,
    GRENADE,
    ACT_SNIPER,
    BOMB,
    RIOT,
    ACTS
} Act;
typedef enum Finding {
    FOUND_NOTHING,
    FOUND_CELL,
    FOUND_FOOD,
    FOUND_WEAPONS,
    FOUND_ACTIVIST,
    FOUND_PARTY,
    FOUND_BASE,
    FINDINGS
} Finding;
typedef enum Telling {
    TELLS_NOTHING,
    TELLS_AMBUSH,
    TELLS_INCIDENT,
    TELLS_ACTIVIST,
    TELLS_BASE,
    TELLINGS
} Telling;
typedef enum Vehicle { ON_FOOT, TRUCK, TANK, HELICOPTER, VEHICLES } Vehicle;
enum { MOST_BODY = 40 };
// What is played when there is a battle.
typedef enum GameKind {
    PATROL_GAME,
    ASSAULT_GAME,
    SAPPERS_GAME,
    // These are in the order of their acts.
    CELL_ATTACK_GAME,
    SABOTAGE_GAME,
    ROAD_AMBUSH_GAME,
    GRENADE_GAME,
    SNIPER_GAME,
    BOMB_GAME,
    RIOT_GAME,
    GAME_KINDS
} GameKind;
extern const char *const campaign_game_words[];

enum { DENSITIES = 6, QUIET_ROWS = 5, ACTIVE_ROWS = 7 };

extern const char *const campaign_patrol_words[],
    *const campaign_night_words[],
        *const campaign_reason_words[],
            *const campaign_kind_words[],
                *const campaign_quality_words[],
                    *const campaign_density_words[],
                        *const campaign_alert_words[],
                            *const campaign_base_words[],
                                *const campaign_mood_words[],
                                    *const campaign_act_words[],
                                        *const campaign_finding_words[],
                                            *const campaign_telling_words[],
                                                *const campaign_vehicle_words[];

typedef struct GuerrillaRow {
    Kind kind;
    Handful men, traps;
} GuerrillaRow;

typedef struct TrapColumn {
    int up_to, shares[DENSITIES];
} TrapColumn;

typedef struct TiredRow {
    int up_to, motivation, modifier;
    bool jumpy, for_good, relieved;
} TiredRow;

typedef struct UnrestRow {
    int up_to, incident;
} UnrestRow;

typedef struct MoodRow {
    int up_to;
    Mood mood;
    int one_in, modifier;
} MoodRow;

typedef struct Ground {
    TerrainKind kind;
    Theme ground;
} Ground;

typedef struct Values {
    struct Calendar {
        int month, months;
    } calendar;
    struct Patrol {
        int table[PATROL_EVENTS], discover, vehicle, sniper;
        Handful guards;
        Decimal tiredness;
    } patrol;
    struct Night {
        int table[NIGHT_EVENTS], sniper;
        Handful light_mortar, heavy_mortar;
        Decimal tiredness;
        int shell;
    } night;
    struct Contacts {
        int table[REASONS], modifier[REASONS];
        LIST(GuerrillaRow) guerrillas;
        int quality[QUALITIES], heavy_weapons[MOST_HEAVY_WEAPONS + 1], heavy_kinds[HEAVY_KINDS],
            led_from;
    } contact;
    struct Traps {
        LIST(TrapColumn) columns;
        int met[DENSITIES], features, entered, in_each;
    } traps;
    struct Firebase {
        Handful turns;
        int observation[ALERTS];
        Decimal tiredness[ALERTS];
        int on_watch[ALERTS], quiet[QUIET_ROWS], active[ACTIVE_ROWS];
        Handful sappers, sapper_casualties;
        int rounds, machine_gun, vehicle_bomb;
        bool sappers_succeed_below;
    } firebase;
    struct Tiredness {
        LIST(TiredRow) rows;
        int jumpy;
        Decimal rest;
        Handful leave;
    } tiredness;
    struct Alertness {
        Decimal guerrilla, leader, found, weapon, heavy_weapon, recruit;
        LIST(UnrestRow) incidents;
        struct Limits {
            int small_by_day, small_at_night, small_on_tracks, no_main_force, no_night_assaults,
                half_in_bases, no_snipers, all_in_bases, no_traps, defection, pacified;
        } limits;
        Handful small_group;
    } alertness;
    struct Reaction {
        Handful start;
        int killed, soldier_taken, mayor, sabotage, captured, election, alertness_over;
        LIST(MoodRow) moods;
    } reaction;
    struct Incidents {
        int table[ACTS];
        Handful cell_row, road_ambush, raiders, civilians, rioters;
        int kill, village, town, men_in_patrol, patrol_points[VEHICLES], intercept;
        int rioters_to_a_figure, riot_lost;
    } incidents;
    struct Intelligence {
        int table[FINDINGS], given_away, culprit, comers[4], row_dice[3], prisoner[TELLINGS],
            lead_days;
        Handful foretold;
    } intelligence;
    struct Works {
        int days_per_point, blocked_days, sabotage_days, election_every, election_days;
    } works;
    struct Men {
        Handful body;
    } men;
    struct Commanding {
        int lies_low[QUALITIES], slip_away, fieldcraft[QUALITIES], ambushed;
        Decimal flight;
    } commander;
    struct Casualties {
        int killed_in, civilians_near, civilian_in;
        Handful recovery;
    } casualties;
    struct MonthEnd {
        int batch, replaced, experience_months, no_gain_from, loses_gains_from;
    } month_end;
    LIST(Ground) terrain;
    LIST(Mapping) battles;
    LIST(Layout) layouts;
    SmallGame small_games[GAME_KINDS - 1]; // from ASSAULT_GAME
} Values;

extern const Record campaign_values_record;
void campaign_check_values(const void *values, const Binder *binder);
TerrainKinds campaign_terrain_kinds(const void *values);
