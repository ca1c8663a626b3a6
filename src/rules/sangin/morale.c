// Morale markers, the test, and what failing it does.
#include "rules/sangin/chapters.h"

void sangin_shake(Skirmish *sk, int index, int by) {
    Figure *figure = &sk->figures[index];
    if (!is_able(sk, index)) {
        return;
    }
    figure->markers = min_int(figure->markers + 1, MOST_MARKERS);
    if (is_figure(sk, by) && side_for(sk, by) != side_for(sk, index)) {
        figure->threat = by;
    }
}

MoraleInput sangin_morale_input(const Skirmish *sk, int index) {
    const Figure *figure = &sk->figures[index];
    return (MoraleInput){.morale = skill_of(sk, index, SKILL_MORALE),
                         .markers = figure->markers,
                         .sniper = figure->sniped,
                         .grenade = figure->blasted,
                         .wounded = wound_of(sk, index),
                         .state = figure->nerve};
}

static void remove_as(Skirmish *sk, int figure, Whereabouts where, const char *how) {
    sangin_show(sk, figure);
    TELL(sk->play, where == CAPTURED ? "surrender" : "removed", figure, "%s %s.",
         name_of(sk, figure), how);
    sangin_lose(sk, figure);
    sangin_take_off(sk, figure, where);
}

static bool surrenders(Skirmish *sk, int figure, Length reach) {
    bool gives_up =
        sangin_ask_is_anyone_near(sk, (Near){figure, reach}, ABLE_ENEMY) &&
        !sangin_ask_is_anyone_near(sk, (Near){figure, sk->rules->morale.alone}, ABLE_FRIEND);
    if (gives_up) {
        remove_as(sk, figure, CAPTURED, "is alone with the enemy upon him, and surrenders");
    }
    return gives_up;
}

static void pin(Skirmish *sk, int figure) {
    if (!surrenders(sk, figure, sk->rules->morale.pinned_surrender)) {
        sk->figures[figure].nerve = NERVE_PINNED;
        TELL_OF(sk->play, "pinned", figure, "%s is pinned.");
        sangin_drop_prone(sk, figure);
    }
}

static void retire(Skirmish *sk, int figure) {
    if (surrenders(sk, figure, sk->rules->morale.retire_surrender)) {
        return;
    }
    sk->figures[figure].nerve = NERVE_RETIRED;
    sk->figures[figure].running = false;
    if (sangin_order_retirement(sk, figure)) {
        remove_as(sk, figure, REMOVED, "retires over the table's edge");
    } else {
        sangin_after_moving(sk, figure, "retires");
    }
}

bool sangin_test_morale(Skirmish *sk, int index) {
    Figure *figure = &sk->figures[index];
    if (figure->markers == 0 && figure->nerve == NERVE_STEADY) {
        return true;
    }
    MoraleInput input = sangin_morale_input(sk, index);
    input.cries = sangin_ask_is_anyone_near(
        sk, (Near){index, sk->rules->wounds.cries, .in_sight = true}, CRYING_FRIEND);
    Effect effect = sangin_morale(sk->rules, piece_dice(sk->play, index), &input).effect;
    figure->markers = 0;
    figure->sniped = figure->blasted = false;
    figure->nerve = NERVE_STEADY;
    if (effect == EFFECT_NONE) {
        return true;
    }
    figure->bound_for = OFF_TABLE.at;
    if (effect == EFFECT_PRONE) {
        sangin_drop_prone(sk, index);
    } else if (effect == EFFECT_PINNED) {
        pin(sk, index);
    } else if (effect == EFFECT_RETIRE) {
        retire(sk, index);
    } else {
        remove_as(sk, index, REMOVED, "has had enough, and leaves the fight");
    }
    return false;
}
