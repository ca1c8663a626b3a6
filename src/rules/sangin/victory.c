// Casualties, victory points and the end of the game.
#include "game/cues.h"
#include "rules/sangin/chapters.h"

// Mission-change points for a man never exceed what the enemy has scored for him.
static int credit_for(const Skirmish *sk, int figure) {
    return sk->figures[figure].lost
               ? min_int(sk->figures[figure].earned, character_of(sk, figure)->cost)
               : 0;
}

void sangin_earn(Skirmish *sk, int figure, int points) {
    int side = side_for(sk, figure);
    if (mission_can_change(sk, side)) {
        int before = credit_for(sk, figure);
        sk->figures[figure].earned += points;
        award_points(sk->play, side, credit_for(sk, figure) - before, "the care of ",
                     name_of(sk, figure));
    }
}

static void stand_down(Skirmish *sk, int index) {
    Figure *figure = &sk->figures[index];
    figure->due = figure->running = figure->fired = figure->sniped = figure->blasted = false;
    figure->markers = 0;
    figure->nerve = NERVE_STEADY;
    sangin_forget(sk, index);
}

void sangin_lose(Skirmish *sk, int figure) {
    int side = side_for(sk, figure);
    if (sk->figures[figure].lost) {
        return;
    }
    sk->figures[figure].lost = true;
    sangin_show(sk, figure);
    stand_down(sk, figure);
    award_points(sk->play, other_side(side), character_of(sk, figure)->cost, "",
                 name_of(sk, figure));
    award_points(sk->play, side, credit_for(sk, figure), "the care of ", name_of(sk, figure));
    cues_trigger(sk->play, TRIGGER_CASUALTY, side, NONE);
}

void sangin_take_off(Skirmish *sk, int figure, Whereabouts where) {
    sk->figures[figure].where = where;
    stand_down(sk, figure);
    order_remove(sk->play, figure);
}

int sangin_casualties(const Play *play, int side) {
    Skirmish sk = skirmish_of(play);
    int lost = 0;
    for (int i = first_of(&sk, side); i < end_of(&sk, side); i++) {
        lost += sk.figures[i].lost;
    }
    return lost;
}

static bool is_beaten(const Skirmish *sk, int side) {
    for (int i = first_of(sk, side); i < end_of(sk, side); i++) {
        if (is_able(sk, i) || sk->figures[i].where == YET_TO_ARRIVE) {
            return false;
        }
    }
    return true;
}

// When the game is over there is nothing left to hide.
static void wind_up(Skirmish *sk) {
    sk->clock->go = (Activation){.duty = NONE};
    for (int i = 0; i < sk->setting->figures; i++) {
        sk->figures[i].shown = sk->figures[i].lost || sk->figures[i].where != YET_TO_ARRIVE;
    }
}

bool sangin_end_if_beaten(Skirmish *sk) {
    bool first = is_beaten(sk, 0);
    bool second = is_beaten(sk, 1);
    if (first || second) {
        wind_up(sk);
        end_by_defeat(sk->play, first, second);
    }
    return first || second;
}

void sangin_end_on_points(Skirmish *sk, int ending) {
    score_objectives(sk->play);
    wind_up(sk);
    end_on_points(sk->play, ending);
}
