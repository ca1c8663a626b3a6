// Morale markers, the test, and what failing it does.
#include "rules/sangin/chapters.h"

void sangin_add_marker(Battle *battle, int index, int by) {
    Figure *figure = &battle->figures[index];
    if (!is_able(battle, index)) {
        return;
    }
    figure->markers = min_int(figure->markers + 1, MOST_MARKERS);
    if (is_figure(battle, by) && side_for(battle, by) != side_for(battle, index)) {
        figure->threat = by;
    }
}

MoraleInput sangin_morale_input(const Battle *battle, int index) {
    const Figure *figure = &battle->figures[index];
    return (MoraleInput){.morale = skill_of(battle, index, SKILL_MORALE),
                         .markers = figure->markers,
                         .sniper = figure->sniped,
                         .grenade = figure->blasted,
                         .wounded = wound_of(battle, index),
                         .state = figure->nerve};
}

static void remove_as(Battle *battle, int figure, Whereabouts where, const char *how) {
    sangin_show(battle, figure);
    TELL(battle->play, where == CAPTURED ? "surrender" : "removed", figure, "%s %s.",
         name_of(battle, figure), how);
    sangin_make_casualty(battle, figure);
    sangin_take_off(battle, figure, where);
}

static bool surrenders(Battle *battle, int figure, Length reach) {
    bool gives_up = sangin_ask_is_anyone_near(battle, (Near){figure, reach}, ABLE_ENEMY) &&
                    !sangin_ask_is_anyone_near(battle, (Near){figure, battle->rules->morale.alone},
                                               ABLE_FRIEND);
    if (gives_up) {
        remove_as(battle, figure, CAPTURED, "is alone with the enemy upon him, and surrenders");
    }
    return gives_up;
}

static void pin(Battle *battle, int figure) {
    if (!surrenders(battle, figure, battle->rules->morale.pinned_surrender)) {
        battle->figures[figure].nerve = NERVE_PINNED;
        TELL_OF(battle->play, "pinned", figure, "%s is pinned.");
        sangin_drop_prone(battle, figure);
    }
}

static void retire(Battle *battle, int figure) {
    if (surrenders(battle, figure, battle->rules->morale.retire_surrender)) {
        return;
    }
    battle->figures[figure].nerve = NERVE_RETIRED;
    battle->figures[figure].running = false;
    sangin_leave_seat(battle, figure);
    if (sangin_order_retirement(battle, figure)) {
        remove_as(battle, figure, REMOVED, "retires over the table's edge");
    } else {
        sangin_finish_dash(battle, figure, "retires");
    }
}

bool sangin_test_morale(Battle *battle, int index) {
    Figure *figure = &battle->figures[index];
    if (figure->markers == 0 && figure->nerve == NERVE_STEADY) {
        return true;
    }
    MoraleInput input = sangin_morale_input(battle, index);
    input.cries = sangin_ask_is_anyone_near(
        battle, (Near){index, battle->rules->wounds.cries, .in_sight = true}, CRYING_FRIEND);
    Effect effect =
        sangin_morale(battle->rules, piece_dice_with_secret_working(battle->play, index), &input)
            .effect;
    figure->markers = 0;
    figure->sniped = figure->blasted = false;
    figure->nerve = NERVE_STEADY;
    if (effect == EFFECT_NONE) {
        return true;
    }
    figure->bound_for = OFF_TABLE.at;
    if (effect == EFFECT_PRONE) {
        sangin_drop_prone(battle, index);
    } else if (effect == EFFECT_PINNED) {
        pin(battle, index);
    } else if (effect == EFFECT_RETIRE) {
        retire(battle, index);
    } else {
        remove_as(battle, index, REMOVED, "has had enough, and leaves the fight");
    }
    return false;
}
