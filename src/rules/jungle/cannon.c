// Cannon: what a crew may do, and round shot. Canister is a volley like any other.
#include "rules/jungle/chapters.h"

Verdict jungle_check_crew(const Battle *battle, const Band *band, const char *task) {
    int needed = battle->rules->cannon.crew;
    INSIST(battle->play, !is_gunner(battle, band->at[0]) || band->count >= needed,
           AGAINST_THE_RULES, "it takes %d of its crew to %s a cannon, and this one has %d", needed,
           task, band->count);
    return ALLOWED;
}

Verdict jungle_check_leaving_gun(const Battle *battle, const Band *band) {
    INSIST(battle->play, !is_crew(battle, band->at[0]), IMPOSSIBLE, "a crew stays with its cannon");
    return ALLOWED;
}

bool jungle_fires_round_shot(const Battle *battle, const Fire *fire, const Action *action) {
    if (action->option != NONE) {
        return action->option == ROUND_SHOT;
    }
    return is_crew(battle, fire->band.at[0]) &&
           !ask_within(battle->play, PIECES(fire->shooters), PIECES(fire->target),
                       battle->rules->cannon.canister.within);
}

RoundShot jungle_round_shot_of(const Battle *battle, int gunner, Length range) {
    const Profile *profile = &battle->profiles[gunner];
    Band crew = jungle_band(battle, gunner);
    return (RoundShot){profile->cannon, range, jungle_markers(battle, &crew).under_fire,
                       battle->plan->sides[profile->side].handicap.firing};
}

// What a ball did to the figures on its line.
typedef struct Toll {
    Band attacked, fallen;
} Toll;

static Toll attack_each(Battle *battle, int gunner, const Flight *flight) {
    Play *play = battle->play;
    const Weapon *cannon = &battle->rules->weapons.at[battle->profiles[gunner].cannon];
    Length range = jungle_band_limit(cannon, 0, flight->band);
    RoundShot ball = jungle_round_shot_of(battle, gunner, range != NONE ? range : INT_MAX);
    Toll toll = {0};
    EACH (figure, flight->figures) {
        Shot shot = jungle_ball_against(&ball, battle->profiles[*figure].character,
                                        band_has(&flight->sheltered, *figure));
        TELL(play, "ball", NONE, "%s is in the ball's path.", piece_name(play->game, *figure));
        dice_hand_to(&play->dice, gunner);
        ShotResult result = jungle_shot(battle->rules, &play->dice, &shot);
        if (result.shooter_die != NONE) {
            band_add(&toll.attacked, *figure);
        }
        if (result.casualty) {
            band_add(&toll.fallen, *figure);
        }
    }
    return toll;
}

// Band by band, since each is marked once, and may then break into parts.
static void take_toll(Battle *battle, Toll toll) {
    while (toll.attacked.count > 0) {
        Band band = jungle_band(battle, toll.attacked.at[0]);
        Band fallen = toll.fallen;
        LIST_KEEP(figure, fallen, band_has(&band, figure));
        LIST_KEEP(figure, toll.attacked, !band_has(&band, figure));
        EACH (figure, fallen) {
            jungle_fell(battle, *figure);
        }
        jungle_come_under_fire(battle, &band, fallen.count > 0);
        if (fallen.count > 0) {
            jungle_rechain(battle, &band);
        }
    }
}

void jungle_fire_round_shot(Battle *known, const Fire *fire) {
    Play *play = known->play;
    Battle battle = battle_of(play);
    int gunner = fire->shooters.at[0];
    int cost = battle.rules->costs.shoot;
    Flight flight = jungle_order_round_shot(known, gunner, &fire->target);
    jungle_open_fire(known, gunner, &fire->target);
    Title title = jungle_title(known, &fire->band);
    Title target = jungle_title(known, &fire->target);
    TELL(play, "shoot", gunner, BAND " fire%s round shot at " BAND " (%d %s).", TITLED(title),
         title.s, TITLED(target), cost, plural(cost, "point", "points"));
    tell_target(play, fire->target.at[0]);
    jungle_tell_flight(&battle, &flight);

    PieceList flushed;
    LIST_SELECT(flushed, figure, flight.figures, battle.figures[figure].hidden);
    jungle_reveal(&battle, &flushed);
    Toll toll = attack_each(&battle, gunner, &flight);
    if (toll.attacked.count > 0 && battle.figures[gunner].unexpected) {
        jungle_surprise(&battle, other_side(battle.profiles[gunner].side));
    }
    take_toll(&battle, toll);
}
