// The ten fumbles, and getting over them; and reloading.
#include "rules/sangin/chapters.h"

static void panic(Battle *battle, int index) {
    Figure *figure = &battle->figures[index];
    battle->clock->go.points = 0;
    figure->stance = STANDING;
    figure->running = false;
    figure->bound_for = OFF_TABLE.at;
    sangin_leave_seat(battle, index);
    sangin_order_panic(battle, index,
                       battle->rules->fumbles.panic * sangin_stride(battle, index, PACE_RUN));
    sangin_finish_dash(battle, index, "bolts");
}

static void burst_underfoot(Battle *battle, int figure, int blast) {
    sangin_burst(battle, &(Burst){&battle->rules->blasts.at[blast], figure, figure}, false);
}

static void shoot_self(Battle *battle, const Attack *attack) {
    const Weapon *weapon = weapon_of(battle, attack->by, attack->arm);
    Figure *figure = &battle->figures[attack->by];
    if (weapon->blast != NONE) {
        burst_underfoot(battle, attack->by, weapon->blast);
        return;
    }
    int before = figure->damage;
    sangin_hurt(battle, attack->by, HARM_SHOT, weapon->damage, false);
    if (figure->damage > before) {
        sangin_add_marker(battle, attack->by, NONE);
    }
}

static void shoot_comrade(Battle *battle, const Attack *attack) {
    int comrade = sangin_ask_nearest_friend(battle, attack->by);
    if (comrade == NONE ||
        !sangin_ask_are_within(battle, attack->by, comrade,
                               weapon_of(battle, attack->by, attack->arm)->range)) {
        TELL_OF(battle->play, "fumble", attack->by, "%s has no friend in his line of fire.");
        return;
    }
    Attack stray = *attack;
    stray.stray = true;
    stray.shot.focus = 0;
    sangin_resolve(battle, &stray, comrade);
}

void sangin_suffer_fumble(Battle *battle, const Attack *attack) {
    static const char *const mishaps[FUMBLES] = {
        "'s weapon jams",         "'s weapon misfires",           " is out of ammunition",
        " gets dust in his eyes", " sprains his ankle",           " panics",
        " twists his knee",       " turns his weapon on himself", " fires toward his own side",
        " sets off a booby trap"};
    const struct FumbleValues *values = &battle->rules->fumbles;
    int index = attack->by;
    Figure *figure = &battle->figures[index];
    Fumble fumble = sangin_fumble(battle->rules, piece_dice(battle->play, index));
    TELL_OF(battle->play, "fumble", index, "%s%s.", mishaps[fumble]);
    switch (fumble) {
    case FUMBLE_JAM:
    case FUMBLE_MISFIRE:
        figure->arms[attack->arm].stoppage = values->clear;
        break;
    case FUMBLE_EMPTY:
        figure->arms[attack->arm].empty = true;
        sangin_share_ammunition(battle, side_for(battle, index));
        break;
    case FUMBLE_DUST:
        battle->clock->go.points = 0;
        figure->idle = values->dust;
        break;
    case FUMBLE_SPRAINED_ANKLE:
        figure->sprained_ankle = true;
        break;
    case FUMBLE_PANIC:
        panic(battle, index);
        break;
    case FUMBLE_TWISTED_KNEE:
        figure->twisted_knee = true;
        figure->idle = values->rest;
        sangin_drop_prone(battle, index);
        break;
    case FUMBLE_SHOOTS_SELF:
        shoot_self(battle, attack);
        break;
    case FUMBLE_SHOOTS_COMRADE:
        shoot_comrade(battle, attack);
        break;
    default:
        burst_underfoot(battle, index, values->booby_trap);
    }
}

void sangin_share_ammunition(Battle *battle, int side) {
    FOR_SPAN (i, figures_of(battle, side)) {
        for (int arm = 0; arm < profile_of(battle, i)->weapons.count; arm++) {
            bool *empty = &battle->figures[i].arms[arm].empty;
            if (*empty && is_able(battle, i) && sangin_ask_touches_supply(battle, i)) {
                *empty = false;
                TELL_OF(battle->play, "ammunition", i, "%s takes fresh ammunition.");
            }
        }
    }
}

// A weapon that is loaded for each shot is put right by reloading, whatever stopped it.
static int first_stoppage(const Battle *battle, int verb) {
    for (int arm = 0; arm < profile_of(battle, actor_of(battle))->weapons.count; arm++) {
        if (battle->figures[actor_of(battle)].arms[arm].stoppage > 0 &&
            (weapon_of(battle, actor_of(battle), arm)->reload != NONE) == (verb == VERB_RELOAD)) {
            return arm;
        }
    }
    return NONE;
}

Verdict sangin_check_clear(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    INSIST(play, first_stoppage(&battle, action->verb) != NONE, IMPOSSIBLE, "%s has %s",
           name_of(&battle, actor_of(&battle)),
           action->verb == VERB_RELOAD ? "nothing to reload" : "no stoppage to clear");
    return ALLOWED;
}

// The work may be spread over two activations.
void sangin_clear(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    int arm = first_stoppage(&battle, action->verb);
    int *stoppage = &battle.figures[figure].arms[arm].stoppage;
    int work = min_int(*stoppage, battle.clock->go.points);
    *stoppage -= work;
    sangin_spend(&battle, work);
    TELL_OF(play, "clear", figure, "%s %s his %s.",
            *stoppage > 0                 ? "works on"
            : action->verb == VERB_RELOAD ? "reloads"
                                          : "clears",
            word_aloud(weapon_of(&battle, figure, arm)->name).text);
    sangin_carry_on(&battle);
}
