// The morale step, and what its results make a unit do in the next turn's compulsory step.
#include "rules/vietnam/chapters.h"

static void test_unit(Battle *battle, int index) {
    static const char *const results[] = {
        [TAKE_COVER] = "will take cover", [PINNED] = "is pinned", [PANIC] = "panics"};
    const Profile *profile = &battle->profiles[index];
    Unit *unit = &battle->units[index];
    bool had_leader = profile->plan->leader != NO_OFFICER && !is_detached(battle, index);
    MoraleInput input = {
        .type = profile->plan->type,
        .veteran = unit->veteran,
        .trench = unit->work != NONE,
        .won_assault = unit->won_assault,
        .leaders_lost = had_leader && officer_of(battle, index) == NO_OFFICER,
        .heavy_casualties = has_heavy_casualties(battle, index),
        .counters = unit->counters,
    };
    Morale result = vietnam_morale(battle->rules, piece_dice(battle->play, index), &input).state;
    if (result <= unit->morale) {
        return;
    }
    unit->watch = 0;
    unit->searching = false;
    if (is_helicopter(battle, index)) {
        unit->withdrawing = true;
        TELL_OF(battle->play, "morale", index, "%s is driven off.");
        TELL_CAPTION(battle->play, "driven off");
        return;
    }
    unit->morale = result;
    TELL_OF(battle->play, "morale", index, "%s %s.", results[result]);
    TELL_CAPTION(battle->play, "%s", results[result]);
    if (unit->foe != NONE) {
        vietnam_disengage(battle, index);
        unit->withdrawing = true;
    }
}

void vietnam_test_morale(Battle *battle) {
    FOR_SPAN (index, battle->setting->units) {
        Unit *unit = &battle->units[index];
        bool is_in_play = unit->status == ON_TABLE || unit->status == ABOARD;
        if (unit->shaken && is_in_play && battle->profiles[index].kind != MESSENGER) {
            if (unit->veteran && has_heavy_casualties(battle, index)) {
                unit->veteran = false;
                TELL_OF(battle->play, "veteran", index,
                        "%s has had heavy casualties, and is no longer veteran.");
            }
            test_unit(battle, index);
        }
        unit->shaken = unit->won_assault = false;
        unit->counters = 0;
    }
}

static void fall_back(Battle *battle, int index, Course course) {
    Move move = {index, course, location_at(NONE), .at_most = NONE};
    move.allowance = is_helicopter(battle, index) ? battle->rules->helicopters.attack_move : 0;
    if (!battle->units[index].stuck) {
        vietnam_compulsory_move(battle, move);
    }
}

void vietnam_withdraw(Battle *battle, int index) {
    TELL_OF(battle->play, "withdraw", index, "%s withdraws.");
    fall_back(battle, index, AWAY);
}

void vietnam_run(Battle *battle, int index) {
    TELL_OF(battle->play, "run", index, "%s runs in panic.");
    battle->units[index].unburdened = is_on_foot(battle, index);
    fall_back(battle, index, AWAY);
}

static void fire_wildly(Battle *battle, int index) {
    PieceList targets;
    LIST_SELECT(targets, enemy, enemy_force(battle, index)->units,
                is_in_sight(battle, enemy) && is_on_foot(battle, enemy) &&
                    battle->units[enemy].foe == NONE);
    ask_nearest(battle->play, (Near){index, ANY_RANGE, .in_sight = true}, &targets);
    vietnam_reveal(battle, index, "opens fire");
    TELL_OF(battle->play, "fire_wildly", index, "%s fires wildly.");
    if (targets.count > 0) {
        vietnam_shoot_if_able(battle, index, targets.at[0], UNCONTROLLED);
    }
}

static void panic(Battle *battle, int index) {
    switch (vietnam_panic_action(battle->rules, piece_dice(battle->play, index))) {
    case RUN:
        battle->units[index].withdrawing = false;
        vietnam_run(battle, index);
        break;
    case FREEZE:
        TELL_OF(battle->play, "freeze", index, "%s freezes.");
        break;
    case FIRE_WILDLY:
        fire_wildly(battle, index);
    }
}

static void take_cover(Battle *battle, int index) {
    Unit *unit = &battle->units[index];
    unit->morale = STEADY;
    unit->subdued = true;
    TELL_OF(battle->play, "take_cover", index, "%s takes cover.");
    if (unit->status == ON_TABLE && !has_cover(unit)) {
        fall_back(battle, index, TO_COVER);
    }
}

void vietnam_obey_morale(Battle *battle) {
    FOR_SPAN (index, battle->setting->units) {
        Unit *unit = &battle->units[index];
        if (unit->status == ON_TABLE && unit->morale == PANIC &&
            battle->profiles[index].kind != MESSENGER) {
            panic(battle, index);
        }
        if (unit->status == ON_TABLE && unit->withdrawing) {
            unit->withdrawing = false;
            unit->subdued = unit->morale == TAKE_COVER;
            unit->morale = unit->subdued ? STEADY : unit->morale;
            vietnam_withdraw(battle, index);
        } else if ((unit->status == ON_TABLE || unit->status == ABOARD) &&
                   unit->morale == TAKE_COVER) {
            take_cover(battle, index);
        }
    }
}
