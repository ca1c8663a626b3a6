// Points, and the end of the game. Without the optional table, casualties and objectives score.
#include "rules/vietnam/rules.h"

static void add_points(Battle *battle, int side, int points, const char *what, const char *name) {
    if (points != 0) {
        battle->play->state->points[side] += points;
        TELL(battle->play, "points", NONE, "%+d to %s, for %s%s.", points,
             battle->game->sides[side].name, what, name);
    }
}

void vietnam_award(Battle *battle, int side, const int *rule, int times, const char *what) {
    if (battle->plan->options.victory_points) {
        add_points(battle, side, *rule * times, what, "");
    }
}

// Told with the casualty itself, and not again.
void vietnam_score_casualty(Battle *battle, int side) {
    if (!battle->plan->options.victory_points || !force_of(battle, side)->army->counts_bodies) {
        battle->play->state->points[side] += battle->rules->victory.casualty;
    }
}

int vietnam_casualties(const Play *play, int side) {
    Battle battle = battle_of(play);
    int lost = 0;
    FOR_SPAN (man, force_of(&battle, side)->men) {
        lost += man_of(&battle, man)->condition != FIT || man_of(&battle, man)->custody == TAKEN;
    }
    return lost;
}

int vietnam_objective_points(const Battle *battle, const ObjectivePlan *objective) {
    return objective->points != NONE ? objective->points : battle->rules->victory.objective;
}

static bool can_hold_ground(const Battle *battle, int unit) {
    UnitKind kind = battle->profiles[unit].kind;
    return is_on_table(battle, unit) && battle->units[unit].morale != PANIC &&
           (kind == INFANTRY || kind == VEHICLE);
}

static int holder_of(const Battle *battle, const ObjectivePlan *objective) {
    Pieces there;
    there.count = 0;
    FOR_SPAN (unit, battle->setting->units) {
        pieces_add(&there, can_hold_ground(battle, unit), unit);
    }
    Aim site = aim_at(NONE);
    site.feature = objective->site;
    vietnam_keep_near(
        battle, &there,
        (Nearness){NONE, battle->rules->movement.reach, .around = &site, .whole_feature = true});
    int men[SIDES] = {0, 0};
    EACH (unit, there) {
        men[side_of_unit(battle, *unit)] += is_on_foot(battle, *unit)
                                                ? battle->units[*unit].fit
                                                : battle->rules->victory.vehicle_as_men;
    }
    return men[0] == men[1] ? objective->held_by : men[1] > men[0];
}

static void count_final_points(Battle *battle) {
    for (int side = 0; side < SIDES; side++) {
        int left = 0;
        FOR_SPAN (piece, force_of(battle, side)->men) {
            const Man *man = man_of(battle, piece);
            left += man->condition != FIT &&
                    (man->custody == LYING || man->custody == HIDDEN || man->custody == TAKEN);
        }
        if (force_of(battle, side)->army->counts_bodies) {
            vietnam_award(battle, side, &battle->rules->victory.left_behind, left,
                          "casualties left behind");
        }
    }
    EACH (objective, battle->plan->objectives) {
        int holder = holder_of(battle, objective);
        if (holder != NONE) {
            add_points(battle, holder, vietnam_objective_points(battle, objective), "holding ",
                       feature_name(battle->game, objective->site));
        }
    }
    const int *points = battle->play->state->points;
    TELL(battle->play, "score", NONE, "The score is %s %d, %s %d.", battle->game->sides[0].name,
         points[0], battle->game->sides[1].name, points[1]);
}

void vietnam_end_on_points(Battle *battle, int ending) {
    count_final_points(battle);
    play_end_on_points(battle->play, ending,
                       ending == ENDING_TIME ? "the last turn is over" : "the deadline has passed");
}

// Units that have yet to arrive count. Messengers and unarmed vehicles do not.
static bool can_fight(const Battle *battle, int side) {
    EACH (index, force_of(battle, side)->units) {
        const Profile *profile = &battle->profiles[*index];
        const Unit *unit = &battle->units[*index];
        if (profile->model ? unit->status != GONE && profile->model->weapons.count > 0
                           : profile->kind == INFANTRY && unit->fit > 0) {
            return true;
        }
    }
    return false;
}

void vietnam_end_if_beaten(Battle *battle) {
    bool first = can_fight(battle, 0);
    bool second = can_fight(battle, 1);
    if (!battle->play->state->over && !(first && second)) {
        count_final_points(battle);
        play_end(battle->play, first == second ? NONE : second, ENDING_BEATEN,
                 first == second ? "neither side has anyone able to fight"
                                 : "one side has nobody able to fight");
    }
}
