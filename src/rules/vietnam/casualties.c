// Casualties and prisoners. A man who is hit is in his unit's charge until it leaves him, takes him
// to a collection point or a helicopter, or hides him.
#include "rules/vietnam/chapters.h"

static void count_man(Battle *battle, const Man *man, int change) {
    if (man->custody == WITH_UNIT) {
        Unit *unit = &battle->units[man->holder];
        *(man->condition == FIT ? &unit->fit : &unit->carried) += change;
    }
}

void vietnam_hand_over(Battle *battle, int piece, Custody custody, int holder) {
    Man *man = man_of(battle, piece);
    count_man(battle, man, -1);
    man->custody = custody;
    man->holder = holder;
    man->seen = false;
    count_man(battle, man, 1);
}

int vietnam_count_in_charge(const Battle *battle, int holder, Condition condition) {
    int count = 0;
    FOR_SPAN (man, force_of(battle, piece_side(battle->game, holder))->men) {
        count +=
            man_of(battle, man)->holder == holder && man_of(battle, man)->condition == condition;
    }
    return count;
}

// Being hit

static void pass_on_crewed_weapon(Battle *battle, int gunner, int unit) {
    const Profile *profile = &battle->profiles[unit];
    for (int heir = profile->men.end - 1; heir >= profile->men.first; heir--) {
        if (serves_in(battle, heir, unit) && man_of(battle, heir)->weapon == profile->weapon) {
            man_of(battle, heir)->weapon = man_of(battle, gunner)->weapon;
            man_of(battle, gunner)->weapon = profile->weapon;
            return;
        }
    }
}

// A unit that loses a man gives itself away, so both sides know of every casualty.
void vietnam_make_casualty(Battle *battle, int piece, Cause cause) {
    Man *man = man_of(battle, piece);
    int index = man->holder;
    const Profile *profile = &battle->profiles[index];
    vietnam_reveal(battle, index, "is hit");
    Injury fate =
        vietnam_fate(battle->rules, piece_dice(battle->play, index), &(FateInput){cause}).fate;
    count_man(battle, man, -1);
    man->condition = fate == INJURY_FATAL ? DEAD : WOUNDED;
    count_man(battle, man, 1);
    battle->units[index].lost++;

    bool is_leader = piece == profile->men.first && profile->plan->leader != NO_OFFICER;
    bool is_named = piece - profile->men.first < profile->plan->names.count;
    TELL_OF(battle->play, "casualty", index, "%s has %s %s.",
            is_named                         ? name_of(battle, piece)
            : is_leader                      ? "its leader"
            : man->weapon != profile->weapon ? "a gunner"
                                             : "a man",
            fate == INJURY_FATAL ? "killed" : "wounded");
    TELL_CAPTION(battle->play, "%s %s", is_leader ? "leader" : "man",
                 fate == INJURY_FATAL ? "killed" : "wounded");
    if (battle->rules->weapons.at[man->weapon].crewed) {
        pass_on_crewed_weapon(battle, piece, index);
    }
    vietnam_score_casualty(battle, other_side(profile->side));
}

void vietnam_count_losses(Battle *battle, int index) {
    if (battle->units[index].fit == 0 && is_on_table(battle, index)) {
        TELL_OF(battle->play, "wiped_out", index, "%s has no men left.");
        vietnam_remove_unit(battle, index);
    }
}

void vietnam_remove_unit(Battle *battle, int index) {
    Unit *unit = &battle->units[index];
    vietnam_disengage(battle, index);
    vietnam_leave_casualties(battle, index, 0);
    if (span_holds(battle->setting->missions, unit->errand)) {
        *mission_of(battle, unit->errand) = (Mission){SPARE, NONE};
    }
    Unit gone = *blank_unit(battle);
    gone.status = GONE;
    gone.strength = unit->strength;
    gone.lost = unit->lost;
    gone.in = unit->in;
    gone.ground = unit->ground;
    gone.cover = unit->cover;
    gone.arrived = unit->arrived;
    gone.spotted = gone.seen_before = true;
    *unit = gone;
}

// Leaving, and hiding

static void put_down(Battle *battle, int index, Condition condition, int kept, Custody custody,
                     PieceList *left) {
    FOR_SPAN (piece, own_force(battle, index)->men) {
        Man *man = man_of(battle, piece);
        if (man->holder != index || man->condition != condition ||
            battle->units[index].carried <= kept) {
            continue;
        }
        vietnam_hand_over(battle, piece, custody, NONE);
        man->seen = custody == LYING && battle->units[index].spotted;
        list_add_if(left, true, piece);
    }
}

// The dead are left before the wounded.
void vietnam_leave_casualties(Battle *battle, int index, int kept) {
    int excess = battle->units[index].carried - kept;
    if (excess <= 0) {
        return;
    }
    PieceList left;
    left.count = 0;
    put_down(battle, index, DEAD, kept, LYING, &left);
    put_down(battle, index, WOUNDED, kept, LYING, &left);
    TELL_OF(battle->play, "left_behind", index, "%s leaves %d %s.", excess,
            plural(excess, "casualty", "casualties"));
    order_put(battle->play, PIECES(left), index, location_at(index));
}

Verdict vietnam_check_hide(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_infantry(battle, action));
    int index = action->actor;
    const char *name = name_of(battle, index);
    INSIST(battle->play, vietnam_count_in_charge(battle, index, DEAD) > 0, IMPOSSIBLE,
           "%s has no dead in its charge", name);
    INSIST(battle->play, own_force(battle, index)->army->hides_dead, AGAINST_THE_RULES,
           "the %s army does not hide its dead", own_force(battle, index)->army->name);
    INSIST(battle->play, has_cover(&battle->units[index]), AGAINST_THE_RULES, "%s is not in cover",
           name);
    return vietnam_check_activity(battle, action);
}

void vietnam_hide(Battle *battle, const Action *action) {
    int index = action->actor;
    if (vietnam_attempt(battle, index)) {
        PieceList hidden;
        hidden.count = 0;
        put_down(battle, index, DEAD, 0, HIDDEN, &hidden);
        TELL_OF(battle->play, "hide", index, "%s hides its dead.");
        order_put(battle->play, PIECES(hidden), index, location_at(index));
    }
}

// What a unit finds where it stops

static void take_enemy_casualty(Battle *battle, int side, int piece) {
    const Values *rules = battle->rules;
    Man *man = man_of(battle, piece);
    man->seen = true;
    if (man->condition == WOUNDED) {
        dice_hand_to(battle->dice, UMPIRE);
        if (!vietnam_throw_at_most(battle->dice, "a wounded man is taken",
                                   &rules->casualties.prisoner_killed, "he is killed",
                                   "he is a prisoner")) {
            vietnam_hand_over(battle, piece, TAKEN, NONE);
            TELL(battle->play, "prisoner", NONE, "A wounded man is now a prisoner of %s.",
                 battle->game->sides[side].name);
            vietnam_award(battle, side, &rules->victory.prisoner, 1, "a prisoner");
            return;
        }
        man->condition = DEAD;
    }
    if (force_of(battle, side)->army->counts_bodies) {
        vietnam_hand_over(battle, piece, TAKEN, NONE);
        TELL(battle->play, "body", NONE, "A body is recovered by %s.",
             battle->game->sides[side].name);
        vietnam_award(battle, side, &rules->victory.body, 1, "a body");
    }
}

static void deliver(Battle *battle, int index, int point) {
    int carried = battle->units[index].carried;
    FOR_SPAN (man, own_force(battle, index)->men) {
        if (man_of(battle, man)->holder == index && man_of(battle, man)->condition != FIT) {
            vietnam_hand_over(battle, man, COLLECTED, point);
        }
    }
    if (carried > 0) {
        TELL_OF(battle->play, "collected", index, "%s brings %d %s to %s.", carried,
                plural(carried, "casualty", "casualties"), name_of(battle, point));
    }
}

static bool is_worth_taking(const Force *taker, const Man *man) {
    return man->condition == WOUNDED || taker->army->counts_bodies;
}

static bool holds_men_to_take(const Battle *battle, int point, const Force *taker) {
    FOR_SPAN (piece, force_of(battle, piece_side(battle->game, point))->men) {
        const Man *man = man_of(battle, piece);
        if (man->custody == COLLECTED && man->holder == point && is_worth_taking(taker, man)) {
            return true;
        }
    }
    return false;
}

// An enemy collection point is captured unless one of its side's units is near.
static void overrun(Battle *battle, int index, int point) {
    const Force *enemy = enemy_force(battle, index);
    PieceList guards;
    LIST_SELECT(guards, unit, enemy->units,
                is_on_ground(battle, unit) && battle->profiles[unit].kind != MESSENGER);
    if (ask_nearest(battle->play, (Near){point, battle->rules->movement.reach}, &guards) != NONE) {
        return;
    }
    marker_of(battle, point)->known = battle->play->discovered = true;
    TELL(battle->play, "overrun", point, "%s is overrun.", name_of(battle, point));
    FOR_SPAN (piece, enemy->men) {
        const Man *man = man_of(battle, piece);
        if (man->custody == COLLECTED && man->holder == point) {
            take_enemy_casualty(battle, side_of_unit(battle, index), piece);
        }
    }
}

static void list_things_to_collect(const Battle *battle, int index, PieceList *finds) {
    const Unit *unit = &battle->units[index];
    const Force *own = own_force(battle, index);
    const Force *enemy = enemy_force(battle, index);
    bool is_infantry = is_on_foot(battle, index);
    FOR_SPAN (piece, own->men) {
        list_add_if(finds, man_of(battle, piece)->custody == LYING && !unit->unburdened, piece);
    }
    FOR_SPAN (piece, own->markers) {
        list_add_if(finds,
                    (unit->carried > 0 || finds->count > 0) &&
                        is_marker(battle, piece, COLLECTION_POINT),
                    piece);
    }
    FOR_SPAN (piece, is_infantry ? enemy->men : (Span){0}) {
        const Man *man = man_of(battle, piece);
        list_add_if(finds, man->custody == LYING && is_worth_taking(own, man), piece);
    }
    FOR_SPAN (piece, is_infantry ? enemy->markers : (Span){0}) {
        const Marker *marker = marker_of(battle, piece);
        list_add_if(finds,
                    is_marker(battle, piece, COLLECTION_POINT)
                        ? holds_men_to_take(battle, piece, own)
                        : marker->known && !marker->spent && is_marker(battle, piece, CACHE),
                    piece);
    }
}

void vietnam_collect(Battle *battle, int index) {
    const Profile *profile = &battle->profiles[index];
    if (profile->kind == MESSENGER || profile->kind == HELICOPTER ||
        battle->units[index].morale == PANIC) {
        return;
    }
    PieceList finds;
    finds.count = 0;
    list_things_to_collect(battle, index, &finds);
    ask_who_is_near(battle->play, (Near){index, battle->rules->movement.reach}, &finds);
    int point = NONE;
    int picked_up = 0;
    EACH (find, finds) {
        bool is_own = piece_side(battle->game, *find) == profile->side;
        if (is_marker(battle, *find, COLLECTION_POINT) && is_own) {
            point = *find;
        } else if (is_marker(battle, *find, COLLECTION_POINT)) {
            overrun(battle, index, *find);
        } else if (is_marker(battle, *find, CACHE)) {
            vietnam_seize_cache(battle, index, *find);
        } else if (!is_own) {
            take_enemy_casualty(battle, profile->side, *find);
        } else if (vietnam_room_for_casualties(battle, index) > 0) {
            vietnam_hand_over(battle, *find, WITH_UNIT, index);
            picked_up++;
        }
    }
    if (picked_up > 0) {
        TELL_OF(battle->play, "picked_up", index, "%s picks up %d %s.", picked_up,
                plural(picked_up, "casualty", "casualties"));
    }
    if (point != NONE) {
        deliver(battle, index, point);
    }
}

void vietnam_recover_body(Battle *battle, int finder, int piece) {
    vietnam_hand_over(battle, piece, LYING, NONE);
    take_enemy_casualty(battle, side_of_unit(battle, finder), piece);
}

// Helicopters take casualties from the ground, from collection points and from units.

int vietnam_casualty_source(const Battle *battle, int piece) {
    const Man *man = man_of(battle, piece);
    if (man->condition == FIT) {
        return NONE;
    }
    bool is_with_unit = man->custody == WITH_UNIT && is_on_table(battle, man->holder) &&
                        !is_helicopter(battle, man->holder);
    return man->custody == LYING                       ? piece
           : man->custody == COLLECTED || is_with_unit ? man->holder
                                                       : NONE;
}

void vietnam_load_helicopter(Battle *battle, int helicopter, int most) {
    const Force *force = own_force(battle, helicopter);
    int room =
        force->army->evacuates ? min_int(most, vietnam_room_for_casualties(battle, helicopter)) : 0;
    PieceList sources;
    sources.count = 0;
    FOR_SPAN (man, force->men) {
        int source = vietnam_casualty_source(battle, man);
        list_add_if(&sources, room > 0 && source != NONE && !pieces_have(PIECES(sources), source),
                    source);
    }
    ask_who_is_near(battle->play, (Near){helicopter, battle->rules->movement.reach}, &sources);
    int loaded = 0;
    for (Condition condition = WOUNDED; condition <= DEAD; condition++) {
        FOR_SPAN (man, force->men) {
            if (loaded < room && man_of(battle, man)->condition == condition &&
                pieces_have(PIECES(sources), vietnam_casualty_source(battle, man))) {
                vietnam_hand_over(battle, man, WITH_UNIT, helicopter);
                loaded++;
            }
        }
    }
    if (loaded > 0) {
        TELL_OF(battle->play, "loaded", helicopter, "%s takes %d %s aboard.", loaded,
                plural(loaded, "casualty", "casualties"));
    }
}

void vietnam_fly_out(Battle *battle, int helicopter) {
    int carried = battle->units[helicopter].carried;
    int wounded = vietnam_count_in_charge(battle, helicopter, WOUNDED);
    FOR_SPAN (man, own_force(battle, helicopter)->men) {
        if (man_of(battle, man)->holder == helicopter) {
            vietnam_hand_over(battle, man, OFF_THE_FIELD, NONE);
        }
    }
    if (carried > 0) {
        TELL_OF(battle->play, "flown_out", helicopter, "%s flies %d %s out.", carried,
                plural(carried, "casualty", "casualties"));
        vietnam_award(battle, side_of_unit(battle, helicopter), &battle->rules->victory.flown_out,
                      wounded, "wounded flown out");
    }
}
