// What these rules tell the searching player.
#include "rules/sangin/script/outlook.h"

static int cost(const Game *game, int piece) {
    return ((const Setting *)game->prepared)->profiles[piece].cost;
}

// Judging

static int chance_to_spot(const Battle *battle, int figure, int enemy, const Line *line) {
    const Figure *seen = &battle->figures[enemy];
    SpotInput input = {.cover = cover_of_rider(battle, enemy, line->cover),
                       .storeys = line->storeys,
                       .stance = seen->stance,
                       .target_fired = seen->fired,
                       .target_running = is_on_the_move(battle, enemy),
                       .running = is_on_the_move(battle, figure),
                       .skill = profile_of(battle, figure)->plan->skills.at[SKILL_SPOTTING]};
    return clamp_int(sangin_spot_chance(battle->rules, UNHEARD, &input), 0, 100);
}

// With his first weapon, in an activation of three points, less those that it takes to spot.
static Threat threat(const Play *play, int figure, int enemy, const Line *line) {
    Battle battle = battle_of(play);
    const Profile *profile = profile_of(&battle, figure);
    if (profile->weapons.count == 0 ||
        !are_within(play, figure, enemy, weapon_of(&battle, figure, 0)->range)) {
        return (Threat){0};
    }
    int shots = 300;
    if (!has_spotted(&battle, figure, enemy)) {
        int spot = chance_to_spot(&battle, figure, enemy, line);
        shots = 2 * spot + (100 - spot) * spot / 100;
    }
    ShotInput shot = {.skill = skill_of(&battle, figure, weapon_of(&battle, figure, 0)->skill),
                      .weapon = profile->weapons.at[0],
                      .cover = cover_of_rider(&battle, enemy, line->cover),
                      .storeys = line->storeys,
                      .running = is_on_the_move(&battle, figure),
                      .target_running = is_on_the_move(&battle, enemy),
                      .wounded = wound_of(&battle, figure)};
    int chance = clamp_int(sangin_shot_chance(battle.rules, UNHEARD, &shot), 1, 99);
    return (Threat){shots / 3,
                    shots * chance * harms_to(&battle, enemy)->weapons[shot.weapon].hit / 10000};
}

enum { SKILL, ARMOUR, BLAST, AREA, WOUND, BREAKS, SOON, GOES_LEFT, LAST_GO, CAN_REACH, SLACK };
static const char *const measure_names[] = {
    "skill", "armour",    "blast",      "area",           "wound",         "breaks",
    "soon",  "goes left", "no go left", "can reach site", "slack to site", NULL};

static void measure_arms(const Battle *battle, int figure, int *percents) {
    const Figure *self = &battle->figures[figure];
    for (int arm = profile_of(battle, figure)->weapons.count - 1; arm >= 0; arm--) {
        const Weapon *weapon = weapon_of(battle, figure, arm);
        if (self->arms[arm].stoppage == 0 && !self->arms[arm].empty &&
            (weapon->rounds == NONE || self->arms[arm].used < weapon->rounds)) {
            percents[SKILL] = skill_of(battle, figure, weapon->skill);
            percents[BLAST] = weapon->blast != NONE ? 100 : percents[BLAST];
            percents[AREA] = weapon->area != NONE ? 100 : percents[AREA];
        }
    }
}

static void measure_time(const Battle *battle, int figure, int *percents) {
    const Figure *self = &battle->figures[figure];
    const Phases *phases = sangin_phases_of(battle->rules, self->body);
    int now = battle->clock->phase;
    bool is_due = self->due || actor_of(battle) == figure;
    int goes = (last_turn(battle->play) - battle->play->state->turn) * phases->count + is_due;
    int wait = is_due ? 0 : INT_MAX;
    EACH (phase, *phases) {
        goes += *phase > now;
        wait = min_int(wait, *phase - now + (*phase > now ? 0 : battle->rules->sequence.phases));
    }
    percents[SOON] = goes > 0 ? 100 - 25 * min_int(wait, 4) : 0;
    percents[GOES_LEFT] = 100 * goes / (goes + 4);
    percents[LAST_GO] = goes == 0 ? 100 : 0;

    Length way = NO_LIMIT;
    EACH (objective, battle->game->skirmish->objectives) {
        if (objective->site != NONE && !objective->secret) {
            way = min_int(way, rough_distance(feature_of(battle->game, objective->site),
                                              point_of(battle->play, figure)));
        }
    }
    if (way != NO_LIMIT) {
        Length stride = max_int(sangin_stride(battle, figure, PACE_RUN), 1);
        way -= battle->rules->reach.feature;
        int needed = way <= 0 ? 0 : (way + stride - 1) / stride + (int)self->stance;
        int slack = goes * battle->rules->sequence.action_points - needed;
        percents[CAN_REACH] = slack >= 0 ? 100 : 0;
        percents[SLACK] = clamp_int(slack * 12, 0, 100);
    }
}

static void measure(const Play *play, int figure, int *percents) {
    Battle battle = battle_of(play);
    const Figure *self = &battle.figures[figure];
    measure_arms(&battle, figure, percents);
    measure_time(&battle, figure, percents);
    percents[ARMOUR] = armour_class(armour_of(&battle, figure)) > 0 ? 100 : 0;
    percents[WOUND] = 33 * (int)wound_of(&battle, figure);
    if (self->markers > 0 || self->nerve != NERVE_STEADY) {
        MoraleInput morale = sangin_morale_input(&battle, figure);
        percents[BREAKS] =
            100 - clamp_int(sangin_morale_chance(battle.rules, UNHEARD, &morale), 1, 100);
    }
}

// Planning

static bool go(const Play *play, Point to, Action *action) {
    Battle battle = battle_of(play);
    int me = actor_of(&battle);
    Outlook outlook = {&battle, me, side_for(&battle, me), &battle.figures[me],
                       eyes_of(&battle, me)};
    if (is_riding(&battle, me) || points_within(outlook.here.at, to, INCH / 2)) {
        return false;
    }
    *action = sangin_step_toward(&outlook, to);
    return is_an_action(*action);
}

static bool fight(const Play *play, int enemy, Action *action) {
    Battle battle = battle_of(play);
    Outlook outlook;
    sangin_assess(&battle, &outlook);
    if (enemy != NONE) {
        Contact *only = outlook.contacts.at;
        int count = 0;
        EACH (contact, outlook.contacts) {
            only[count] = *contact;
            count += contact->figure == enemy;
        }
        outlook.contacts.count = count;
    }
    *action = sangin_stand_and_fight(&outlook, enemy == NONE);
    return is_an_action(*action);
}

const Tactics sangin_tactics = {cost, threat, measure_names, measure, go, fight, .goes_ahead = 4};
