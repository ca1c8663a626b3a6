// A unit in cover is not shown to the enemy until it gives itself away, or is spotted.
#include "rules/vietnam/chapters.h"

#include <string.h>

void vietnam_reveal(Battle *battle, int index, const char *how) {
    Unit *unit = &battle->units[index];
    if (unit->spotted) {
        return;
    }
    unit->spotted = unit->seen_before = true;
    battle->play->discovered = true;
    if (unit->work != NONE) {
        marker_of(battle, unit->work)->known = true;
    }
    const char *site = unit->work != NONE ? name_of(battle, unit->work)
                       : unit->in != NONE ? feature_name(battle->game, unit->in)
                                          : NULL;
    TELL(battle->play, "spotted", index, "%s %s%s%s.", name_of(battle, index), how,
         site ? ", in " : "", site ? site : "");
}

// The umpire throws, since even a throw that fails would say that someone is there.
static void try_to_spot(Battle *battle, int observer, int hidden, const int *sniper_modifier) {
    const Values *rules = battle->rules;
    bool mingles = vietnam_is_among_civilians(battle, hidden);
    Dice *dice = battle->dice;
    dice_hand_in_secret(dice, hidden, UMPIRE_ONLY);
    int modifier = dice_modifier(dice, battle->units[observer].flight == HOVERING,
                                 &rules->spotting.hovering, "hovering");
    modifier += dice_modifier(dice, is_sniper(battle, hidden), sniper_modifier, "sniper");
    modifier += dice_modifier(dice, mingles, &rules->civilians.spotting, "among civilians");
    const int *handicap = &own_force(battle, observer)->plan->handicap.firing;
    modifier += dice_modifier(dice, *handicap != 0, handicap, "handicap");
    if (vietnam_throw_at_least(dice, "being spotted", modifier, &rules->spotting.needed, "spotted",
                               "unseen")) {
        vietnam_reveal(battle, hidden, "is spotted");
    }
}

// The nearest enemy who could spot the unit, or NONE.
static int observer_of(const Battle *battle, int unit) {
    PieceList observers;
    LIST_SELECT(observers, enemy, enemy_force(battle, unit)->units,
                is_on_table(battle, enemy) && battle->units[enemy].morale != PANIC &&
                    battle->profiles[enemy].kind != MESSENGER);
    Length reach = metres_on_table(battle->rules, battle->rules->spotting.range);
    return ask_nearest(battle->play, (Near){unit, reach, .in_sight = true}, &observers);
}

// As a side's activities begin, it has one throw for each hidden enemy that it could see.
void vietnam_look_around(Battle *battle, int side) {
    EACH (hidden, force_of(battle, other_side(side))->units) {
        if (is_on_table(battle, *hidden) && !battle->units[*hidden].spotted) {
            int observer = observer_of(battle, *hidden);
            if (observer != NONE) {
                try_to_spot(battle, observer, *hidden, &battle->rules->snipers.spotting);
            }
        }
    }
}

void vietnam_look_for_sniper(Battle *battle, int observer, int sniper) {
    if (!battle->units[sniper].spotted && is_on_table(battle, observer)) {
        try_to_spot(battle, observer, sniper, &battle->rules->snipers.after_shot);
    }
}

// The enemy hears that it moved, but not where it ended, nor what it picked up there.
static void hide_end_of_move(Play *play, int index) {
    for (int i = 0; play->log && i < play->log->events.count; i++) {
        Event *event = &play->log->events.at[i];
        bool is_move = strcmp(event->kind, "move") == 0;
        if (event->actor == index && event->audience == EVERYONE &&
            (is_move || strcmp(event->kind, "picked_up") == 0)) {
            event->audience = piece_audience(play, index);
            event->outline =
                is_move ? arena_format(play->log->arena, "%s moves.", piece_name(play->game, index))
                        : NULL;
        }
    }
}

// A unit that ends a move in cover, where no enemy could spot it and no dog hear it, is hidden
// again.
void vietnam_hide_again(Battle *battle, int index) {
    Unit *unit = &battle->units[index];
    if (unit->spotted && has_cover(unit) && observer_of(battle, index) == NONE &&
        vietnam_dog_in_earshot(battle, index) == NONE) {
        TELL_OF(battle->play, "hidden", index, "%s is lost from sight.");
        unit->spotted = false;
        hide_end_of_move(battle->play, index);
    }
}
