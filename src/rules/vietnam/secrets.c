// What a side does not know, and a fair guess at it. Once the game is over, nothing is secret.
//
// Both sides know the scenario, every casualty, the points, and all about a spotted unit but a
// messenger's errand. They do not know the enemy's unspotted units, hidden markers, support or
// searches, nor where his casualties are unless they were seen left.
#include "rules/vietnam/chapters.h"

static void redact_man(Battle *battle, int piece) {
    Man *man = man_of(battle, piece);
    if (man->custody == LYING && man->seen) {
        return;
    }
    *place_of(battle->play, piece) = OFF_TABLE;
    bool is_known = man->custody == WITH_UNIT
                        ? battle->units[man->holder].spotted
                        : man->custody == TAKEN || man->custody == OFF_THE_FIELD;
    if (!is_known) {
        *man = (Man){man->condition, UNSEEN, NONE, man->weapon};
    }
}

static void redact_unit(Battle *battle, int index) {
    Unit *unit = &battle->units[index];
    unit->errand = NONE;
    if (!unit->spotted) {
        Unit was = *unit;
        redact_piece(battle->play, index);
        unit->status = UNKNOWN;
        unit->arrived = was.arrived;
        unit->seen_before = was.seen_before && !is_detached(battle, index);
    }
}

void vietnam_redact(Play *play, int side) {
    if (play->state->over) {
        return;
    }
    Battle battle = battle_of(play);
    const Force *enemy = force_of(&battle, other_side(side));
    battle.commands[other_side(side)].refused = false;
    FOR_SPAN (man, enemy->men) {
        redact_man(&battle, man);
    }
    EACH (unit, enemy->units) {
        redact_unit(&battle, *unit);
    }
    FOR_SPAN (marker, enemy->markers) {
        if (!marker_of(&battle, marker)->known) {
            redact_piece(play, marker);
        }
    }
    FOR_SPAN (mission, enemy->missions) {
        if (mission_of(&battle, mission)->status != FIRED) {
            *mission_of(&battle, mission) = (Mission){SPARE, NONE};
            *place_of(play, mission) = OFF_TABLE;
        }
    }
    for (int site = 0; site < battle.setting->sites.count; site++) {
        battle.searches[site].by[other_side(side)] = 0;
    }
}

// Guessing

static bool gives_cover(const Play *play, int side, Point at, int storey) {
    (void)side, (void)storey;
    return map_position(play->game, at).cover;
}

// What has never been seen may still be where it could start.
static void guess_place(Battle *battle, int piece, bool as_at_start, Random *random) {
    int side = piece_side(battle->game, piece) == 1;
    Place *place = place_of(battle->play, piece);
    if (as_at_start) {
        Deployment deployment = vietnam_deployment(battle, piece);
        place->at = draw_start(battle->game, &deployment, random);
    } else {
        Guess guess = {other_side(side), battle->setting->on_foot, .would_hide = gives_cover};
        guess_places(battle->play, &guess, ONE_PIECE(piece), random);
    }
    *place = (Place){place->at, OFF_TABLE.from, .facing = side_forward(battle->game, side)};
}

// A fit man goes to the first of his squad, his cell and its messenger that is unaccounted for.
static void guess_man(Battle *battle, int parent, int piece, Random *random) {
    if (man_of(battle, piece)->condition != FIT) {
        vietnam_hand_over(battle, piece, LYING, NONE);
        guess_place(battle, piece, false, random);
        return;
    }
    const int units[] = {parent, vietnam_cell_for(battle, parent, piece),
                         battle->profiles[parent].messenger};
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (units[i] != NONE && battle->units[units[i]].status == UNKNOWN) {
            vietnam_hand_over(battle, piece, WITH_UNIT, units[i]);
            return;
        }
    }
}

static bool is_vacant(const Battle *battle, int work) {
    bool vacant = !marker_of(battle, work)->spent;
    FOR_SPAN (unit, battle->setting->units) {
        vacant &= battle->units[unit].work != work;
    }
    return vacant;
}

static void guess_unit(Battle *battle, int index, Random *random) {
    const UnitPlan *plan = battle->profiles[index].plan;
    Unit *unit = &battle->units[index];
    bool as_at_start = !unit->seen_before && !is_detached(battle, index);
    if (is_detached(battle, index) && unit->fit == 0) {
        unit->status = WAITING;
        return;
    }
    unit->strength = unit->fit;
    unit->veteran = plan->veteran;
    if (!is_detached(battle, index) && !unit->arrived) {
        unit->status = WAITING;
    } else if (as_at_start && plan->aboard != NONE && is_on_table(battle, plan->aboard)) {
        unit->status = ABOARD;
        unit->carrier = plan->aboard;
    } else {
        unit->status = ON_TABLE;
        unit->set_up = as_at_start && (plan->set_up || plan->role == DUTY_HEADQUARTERS);
        unit->watch = battle->profiles[index].kind == INFANTRY && battle->play->state->turn > 0
                          ? ANY_RANGE
                          : 0;
        guess_place(battle, index, as_at_start, random);
        int work = as_at_start && plan->occupies != NONE
                       ? battle->setting->markers.first + plan->occupies
                       : NONE;
        if (work != NONE && is_vacant(battle, work)) {
            unit->work = work;
            place_of(battle->play, index)->at = point_of(battle->play, work);
        }
        Position position = map_position(battle->game, point_of(battle->play, index));
        position.cover |= !play_has_map(battle->play); // or it would have been seen
        vietnam_take_position(battle, index, position);
    }
}

void vietnam_guess(Play *play, int side, Random *random) {
    if (play->state->over) {
        return;
    }
    Battle battle = battle_of(play);
    const Force *enemy = force_of(&battle, other_side(side));
    FOR_SPAN (marker, enemy->markers) {
        if (marker_profile(&battle, marker)->in_play && !marker_of(&battle, marker)->known) {
            guess_place(&battle, marker, true, random);
        }
    }
    EACH (unit, enemy->units) {
        FOR_SPAN (man, is_detached(&battle, *unit) ? (Span){0} : battle.profiles[*unit].men) {
            if (man_of(&battle, man)->custody == UNSEEN) {
                guess_man(&battle, *unit, man, random);
            }
        }
    }
    // Carriers go before their passengers.
    for (int on_foot = false; on_foot <= true; on_foot++) {
        EACH (unit, enemy->units) {
            if (battle.units[*unit].status == UNKNOWN && is_on_foot(&battle, *unit) == on_foot) {
                guess_unit(&battle, *unit, random);
            }
        }
    }
}
