// The ten fumbles, and getting over them.
#include "rules/sangin/chapters.h"

static void panic(Skirmish *sk, int index) {
    Figure *figure = &sk->figures[index];
    sk->clock->go.points = 0;
    figure->stance = STANDING;
    figure->running = false;
    figure->bound_for = OFF_TABLE.at;
    sangin_order_panic(sk, index, sk->rules->fumbles.panic * sangin_stride(sk, index, PACE_RUN));
    sangin_after_moving(sk, index, "bolts");
}

static void burst_underfoot(Skirmish *sk, int figure, int blast) {
    sangin_burst(sk, &(Burst){&sk->rules->blasts.at[blast], figure, figure}, false);
}

static void shoot_self(Skirmish *sk, const Attack *attack) {
    const Weapon *weapon = weapon_of(sk, attack->by, attack->arm);
    Figure *figure = &sk->figures[attack->by];
    if (weapon->blast != NONE) {
        burst_underfoot(sk, attack->by, weapon->blast);
        return;
    }
    int before = figure->damage;
    sangin_hurt(sk, attack->by, weapon->damage, false);
    if (figure->damage > before) {
        sangin_shake(sk, attack->by, NONE);
    }
}

static void shoot_comrade(Skirmish *sk, const Attack *attack) {
    int comrade = sangin_ask_nearest_friend(sk, attack->by);
    if (comrade == NONE || !sangin_ask_are_within(sk, attack->by, comrade,
                                                  weapon_of(sk, attack->by, attack->arm)->range)) {
        TELL_OF(sk->play, "fumble", attack->by, "%s has no friend in his line of fire.");
        return;
    }
    Attack stray = *attack;
    stray.stray = true;
    stray.shot.focus = 0;
    sangin_resolve(sk, &stray, comrade);
}

void sangin_suffer_fumble(Skirmish *sk, const Attack *attack) {
    static const char *const mishaps[FUMBLES] = {
        "'s weapon jams",         "'s weapon misfires",           " is out of ammunition",
        " gets dust in his eyes", " sprains his ankle",           " panics",
        " twists his knee",       " turns his weapon on himself", " fires toward his own side",
        " sets off a booby trap"};
    const struct FumbleValues *values = &sk->rules->fumbles;
    int index = attack->by;
    Figure *figure = &sk->figures[index];
    Fumble fumble = sangin_fumble(sk->rules, piece_dice(sk->play, index));
    TELL_OF(sk->play, "fumble", index, "%s%s.", mishaps[fumble]);
    switch (fumble) {
    case FUMBLE_JAM:
    case FUMBLE_MISFIRE:
        figure->arms[attack->arm].stoppage = values->clear;
        break;
    case FUMBLE_EMPTY:
        figure->arms[attack->arm].empty = true;
        sangin_share_ammunition(sk, side_for(sk, index));
        break;
    case FUMBLE_DUST:
        sk->clock->go.points = 0;
        figure->idle = values->dust;
        break;
    case FUMBLE_SPRAINED_ANKLE:
        figure->sprained_ankle = true;
        break;
    case FUMBLE_PANIC:
        panic(sk, index);
        break;
    case FUMBLE_TWISTED_KNEE:
        figure->twisted_knee = true;
        figure->idle = values->rest;
        sangin_drop_prone(sk, index);
        break;
    case FUMBLE_SHOOTS_SELF:
        shoot_self(sk, attack);
        break;
    case FUMBLE_SHOOTS_COMRADE:
        shoot_comrade(sk, attack);
        break;
    default:
        burst_underfoot(sk, index, values->booby_trap);
    }
}

void sangin_share_ammunition(Skirmish *sk, int side) {
    for (int i = first_of(sk, side); i < end_of(sk, side); i++) {
        for (int arm = 0; arm < character_of(sk, i)->weapons.count; arm++) {
            bool *empty = &sk->figures[i].arms[arm].empty;
            if (*empty && is_able(sk, i) && sangin_ask_touches_supply(sk, i)) {
                *empty = false;
                TELL_OF(sk->play, "ammunition", i, "%s takes fresh ammunition.");
            }
        }
    }
}

static int first_stoppage(const Skirmish *sk) {
    for (int arm = 0; arm < character_of(sk, actor_of(sk))->weapons.count; arm++) {
        if (sk->figures[actor_of(sk)].arms[arm].stoppage > 0) {
            return arm;
        }
    }
    return NONE;
}

Verdict sangin_check_clear(Play *play, const Action *action) {
    (void)action;
    Skirmish sk = skirmish_of(play);
    INSIST(play, first_stoppage(&sk) != NONE, IMPOSSIBLE, "%s has no stoppage to clear",
           name_of(&sk, actor_of(&sk)));
    return ALLOWED;
}

// The work may be spread over two activations.
void sangin_clear(Play *play, const Action *action) {
    (void)action;
    Skirmish sk = skirmish_of(play);
    int figure = actor_of(&sk);
    int arm = first_stoppage(&sk);
    int *stoppage = &sk.figures[figure].arms[arm].stoppage;
    int work = min_int(*stoppage, sk.clock->go.points);
    *stoppage -= work;
    sangin_spend(&sk, work);
    TELL_OF(play, "clear", figure, "%s %s his %s.", *stoppage > 0 ? "works on" : "clears",
            word_aloud(weapon_of(&sk, figure, arm)->name).text);
    sangin_carry_on(&sk);
}
