// Casualties, victory points and the end of the game.
#include "game/scenario_events.h"
#include "rules/sangin/chapters.h"

// Mission-change points for a man never exceed what the enemy has scored for him.
static int credit_for(const Battle *battle, int figure) {
    return battle->figures[figure].lost
               ? min_int(battle->figures[figure].earned, profile_of(battle, figure)->cost)
               : 0;
}

void sangin_earn(Battle *battle, int figure, int points) {
    int side = side_for(battle, figure);
    if (mission_can_change(battle, side)) {
        int before = credit_for(battle, figure);
        battle->figures[figure].earned += points;
        award_points(battle->play, side, credit_for(battle, figure) - before, "the care of ",
                     name_of(battle, figure));
    }
}

static void stand_down(Battle *battle, int index) {
    Figure *figure = &battle->figures[index];
    figure->due = figure->running = figure->fired = figure->sniped = figure->blasted = false;
    figure->markers = 0;
    figure->nerve = NERVE_STEADY;
    sangin_forget(battle, index);
    sangin_leave_wheel(battle, index);
}

void sangin_make_casualty(Battle *battle, int figure) {
    int side = side_for(battle, figure);
    if (battle->figures[figure].lost) {
        return;
    }
    battle->figures[figure].lost = true;
    sangin_show(battle, figure);
    stand_down(battle, figure);
    award_points(battle->play, other_side(side), profile_of(battle, figure)->cost, "",
                 name_of(battle, figure));
    award_points(battle->play, side, credit_for(battle, figure), "the care of ",
                 name_of(battle, figure));
    trigger_events(battle->play, TRIGGER_CASUALTY, side, NONE);
}

void sangin_take_off(Battle *battle, int figure, Whereabouts where) {
    battle->figures[figure].where = where;
    stand_down(battle, figure);
    sangin_leave_seat(battle, figure);
    order_remove(battle->play, figure);
}

int sangin_casualties(const Play *play, int side) {
    Battle battle = battle_of(play);
    int lost = 0;
    FOR_SPAN (i, figures_of(&battle, side)) {
        lost += battle.figures[i].lost;
    }
    return lost;
}

static bool is_beaten(const Battle *battle, int side) {
    FOR_SPAN (i, figures_of(battle, side)) {
        if (is_able(battle, i) || battle->figures[i].where == YET_TO_ARRIVE) {
            return false;
        }
    }
    return true;
}

// When the game is over there is nothing left to hide.
static void reveal_all(Battle *battle) {
    battle->clock->go = (Activation){.duty = NONE};
    for (int i = 0; i < battle->setting->figures; i++) {
        battle->figures[i].shown =
            battle->figures[i].lost || battle->figures[i].where != YET_TO_ARRIVE;
    }
}

bool sangin_end_if_beaten(Battle *battle) {
    bool first = is_beaten(battle, 0);
    bool second = is_beaten(battle, 1);
    if (first || second) {
        reveal_all(battle);
        end_by_defeat(battle->play, first, second);
    }
    return first || second;
}

void sangin_end_on_points(Battle *battle, int ending) {
    score_objectives(battle->play);
    reveal_all(battle);
    end_on_points(battle->play, ending);
}
