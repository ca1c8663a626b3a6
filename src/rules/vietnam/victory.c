// Points, and the end of the game. Without the optional table, casualties and objectives score.
#include "rules/vietnam/chapters.h"

void vietnam_award(Battle *battle, int side, const int *rule, int times, const char *what) {
    if (battle->plan->options.victory_points) {
        award_points(battle->play, side, *rule * times, what, "");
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

int vietnam_men(const Play *play, int unit) {
    Battle battle = battle_of(play);
    UnitKind kind = battle.profiles[unit].kind;
    if (battle.units[unit].morale == PANIC || (kind != INFANTRY && kind != VEHICLE)) {
        return 0;
    }
    return kind == INFANTRY ? battle.units[unit].fit : battle.rules->victory.vehicle_as_men;
}

Holding vietnam_holding(const Values *rules, Arena *arena) {
    const char *words =
        arena_format(arena, "men (a vehicle counts as %d, and a panicking unit as none)",
                     rules->victory.vehicle_as_men);
    return (Holding){rules->movement.reach, words, vietnam_men, rules->victory.objective};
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
}

void vietnam_end_on_points(Battle *battle, int ending) {
    count_final_points(battle);
    score_objectives(battle->play);
    end_on_points(battle->play, ending);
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
        if (!is_ended_by_leaving(battle->play, !first, !second)) {
            score_objectives(battle->play);
        }
        end_by_defeat(battle->play, !first, !second);
    }
}
