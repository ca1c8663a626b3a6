// Close combat, at the end of the turn.
#include "game/scenario_events.h"
#include "rules/jungle/chapters.h"

// Bands that fight each other, directly or through others, make one combat, which is won by the
// side that loses fewer figures. Each array is by the first figure of a band.
typedef struct Combats {
    int joined_to[MOST_FIGURES]; // NONE for a band that has not fought
    int balance[MOST_FIGURES];   // the second side's losses, less the first's
    bool took_loss[MOST_FIGURES];
    bool held_off[MOST_FIGURES]; // by figure: he is still outside the obstacle that he attacked
} Combats;

static int combat_of(Combats *combats, int band) {
    if (combats->joined_to[band] == NONE) {
        combats->joined_to[band] = band;
    }
    while (combats->joined_to[band] != band) {
        band = combats->joined_to[band];
    }
    return band;
}

static void join_combats(Combats *combats, int one_band, int other_band) {
    int one = combat_of(combats, one_band);
    int other = combat_of(combats, other_band);
    if (one != other) {
        combats->joined_to[other] = one;
        combats->balance[one] += combats->balance[other];
    }
}

Fighter jungle_fighter(const Battle *battle, int figure, int opponent) {
    const Profile *profile = &battle->profiles[figure];
    const Figure *enemy = &battle->figures[opponent];
    return (Fighter){
        .character = profile->character,
        .armed = profile->armed,
        .facing_shield = battle->profiles[opponent].shield &&
                         (profile->weapon == NONE || is_crew(battle, figure)),
        .unarmed = profile->unarmed,
        .flanked = battle->figures[figure].flanked || (enemy->unexpected && enemy->attacking),
        .die = profile->melee_die,
    };
}

static int die_of(Battle *battle, const Fight *fight, int figure, int defenders) {
    int side = battle->profiles[figure].side;
    Fighter fighter =
        jungle_fighter(battle, figure, figure == fight->lone ? fight->mob.at[0] : fight->lone);
    for (int i = 1; figure == fight->lone && i < fight->mob.count; i++) {
        Fighter against_next = jungle_fighter(battle, figure, fight->mob.at[i]);
        fighter.facing_shield |= against_next.facing_shield;
        fighter.flanked |= against_next.flanked;
    }
    fighter.obstacle = side == defenders;
    fighter.below = fight->above == other_side(side);
    if (battle->figures[figure].unexpected && battle->figures[figure].attacking) {
        jungle_surprise(battle, other_side(side));
    }
    dice_hand_to(&battle->play->dice, figure);
    return jungle_melee_die(battle->rules, &battle->play->dice, &fighter);
}

// An obstacle is defended by the side that stood at it while the other came on; or NONE.
static int defenders_of(const Battle *battle, const Fight *fight) {
    if (!fight->obstacle) {
        return NONE;
    }
    int came_on = 0;
    EACH (member, fight->mob) {
        came_on += battle->figures[*member].attacking;
    }
    int side = battle->profiles[fight->lone].side;
    if (!battle->figures[fight->lone].attacking) {
        return came_on > 0 ? side : NONE;
    }
    return came_on < fight->mob.count ? other_side(side)
                                      : jungle_ask_defenders(battle, fight->lone);
}

static void tell_fight(Battle *battle, const Fight *fight, int defenders) {
    const Game *game = battle->game;
    int count = fight->mob.count;
    TELL(battle->play, "fight", fight->lone, "%s fights %s%s%s%s%s%s.",
         piece_name(game, fight->lone), piece_name(game, fight->mob.at[0]), count > 2 ? ", " : "",
         count > 2 ? piece_name(game, fight->mob.at[1]) : "", count > 1 ? " and " : "",
         count > 1 ? piece_name(game, fight->mob.at[count - 1]) : "",
         defenders != NONE ? ", across an obstacle" : "");
    tell_target(battle->play, fight->mob.at[0]);
}

static int loser_of(const Fight *fight, MeleeResult result) {
    if (result.falls == FALLS_NONE) {
        return NONE;
    }
    return result.falls == FALLS_LONE ? fight->lone : fight->mob.at[result.mob_figure - 1];
}

// Returns who falls, or NONE.
static int force_obstacle(Battle *battle, const Fight *fight, const Melee *melee,
                          const Throwers *throwers, bool lone_defends, Combats *combats) {
    EscaladeResult result = jungle_escalade(&battle->play->dice, melee, throwers, lone_defends);
    int loser = loser_of(fight, result.loser);
    combats->held_off[fight->lone] = !lone_defends;
    EACH (member, fight->mob) {
        combats->held_off[*member] = lone_defends;
    }
    if (result.outcome == FOOTHOLD || result.outcome == DEFENDER_FALLS) {
        int attacker = lone_defends ? fight->mob.at[result.mob_best - 1] : fight->lone;
        combats->held_off[attacker] = false;
        order_push_back(battle->play, attacker, loser, battle->setting->movers[0],
                        battle->rules->melee.push_back);
        TELL(battle->play, "foothold", attacker, "%s gains a foothold, and pushes %s back.",
             piece_name(battle->game, attacker), piece_name(battle->game, loser));
        tell_move(battle->play);
        jungle_look_around(battle, &(Band){2, {attacker, loser}}, false);
    }
    return result.outcome == FOOTHOLD ? NONE : loser;
}

static void settle_fight(Battle *battle, const Fight *fight, Combats *combats) {
    int defenders = defenders_of(battle, fight);
    int lone_band = battle->figures[fight->lone].band;
    tell_fight(battle, fight, defenders);
    Melee melee = {die_of(battle, fight, fight->lone, defenders), {fight->mob.count}};
    Throwers throwers = {fight->lone};
    for (int i = 0; i < fight->mob.count; i++) {
        throwers.mob[i] = fight->mob.at[i];
        melee.mob.at[i] = die_of(battle, fight, fight->mob.at[i], defenders);
        join_combats(combats, lone_band, battle->figures[fight->mob.at[i]].band);
    }
    int fallen = defenders == NONE
                     ? loser_of(fight, jungle_melee(&battle->play->dice, &melee, &throwers))
                     : force_obstacle(battle, fight, &melee, &throwers,
                                      defenders == battle->profiles[fight->lone].side, combats);
    if (fallen == NONE) {
        TELL(battle->play, "fight", NONE, "Nobody falls.");
        return;
    }
    combats->balance[combat_of(combats, lone_band)] += battle->profiles[fallen].side == 1 ? 1 : -1;
    combats->took_loss[battle->figures[fallen].band] = true;
    jungle_fell(battle, fallen);
}

// Until this is done, a band keeps the name of a first figure who may have fallen.
static void count_the_cost(Battle *battle, Combats *combats, int first) {
    int side = battle->profiles[first].side;
    int balance = combats->balance[combat_of(combats, first)] * (side == 0 ? 1 : -1);
    Band band = {0};
    FOR_SPAN (member, figures_of(battle, side)) {
        Figure *figure = &battle->figures[member];
        const Profile *profile = &battle->profiles[member];
        if (figure->status == STANDING && figure->band == first) {
            figure->fortune = balance > 0 ? FORTUNE_WON : balance < 0 ? FORTUNE_LOST : FORTUNE_NONE;
            figure->under_fire |=
                combats->took_loss[first] && (!profile->character || profile->nco);
            band_add(&band, member);
        }
    }
    jungle_rechain(battle, &band);
}

void jungle_close_combat(Battle *battle) {
    int figures = battle->setting->figures;
    Fights fights;
    Combats combats;
    fights.mover = battle->setting->movers[0];
    fights.paired = false;
    for (int i = 0; i < figures; i++) {
        fights.fought[i] = combats.took_loss[i] = combats.held_off[i] = false;
        combats.joined_to[i] = NONE;
        combats.balance[i] = 0;
    }
    for (Fight fight = ask_next_fight(battle->play, &fights); fight.lone != NONE;
         fight = ask_next_fight(battle->play, &fights)) {
        settle_fight(battle, &fight, &combats);
        for (int side = 0; side < SIDES; side++) {
            trigger_events(battle->play, TRIGGER_CONTACT, side, NONE);
        }
    }
    for (int i = 0; i < figures; i++) {
        battle->figures[i].attacking = combats.held_off[i];
        battle->figures[i].flanked = false;
        if (combats.joined_to[i] != NONE) {
            count_the_cost(battle, &combats, i);
        }
    }
}
