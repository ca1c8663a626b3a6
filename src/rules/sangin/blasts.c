// Grenades and bombs, from where they land to whom they hurt.
#include "rules/sangin/chapters.h"

static void shake_with_blast(Skirmish *sk, int figure, int by) {
    sangin_shake(sk, figure, by);
    sk->figures[figure].blasted |= is_able(sk, figure);
}

static void catch_in(Skirmish *sk, const Burst *burst, int figure, Zone zone, bool wall,
                     bool critical) {
    if (!can_be_hurt(sk, figure)) {
        return;
    }
    TELL_OF(sk->play, "caught", figure, "%s is in the %s zone%s.",
            zone == ZONE_KILL ? "kill" : "damage", wall ? ", behind a wall" : "");
    shake_with_blast(sk, figure, burst->by);
    sangin_hurt(sk, figure, sangin_blast_dice(sk->rules, burst->blast, zone, wall),
                critical && figure == burst->aim);
}

static void ask_who_is_caught(const Skirmish *sk, const Burst *burst, Caught *caught) {
    int directions = sk->rules->scatter.directions;
    Fall fall = {sk->setting->burst,
                 burst->aim,
                 is_figure(sk, burst->by) ? burst->by : NONE,
                 piece_side(sk->game, burst->by),
                 burst->scatter.direction % directions * 360 / directions,
                 clamp_int(burst->scatter.inches, 0, LONGEST_TABLE_SIDE / INCH) * INCH};
    PieceList living;
    sangin_list_kin(sk, NONE, ANYONE_ALIVE, &living);
    ask_who_is_in_burst(sk->play, fall, burst->blast->zones[ZONE_KILL].across / 2,
                        burst->blast->zones[ZONE_DAMAGE].across / 2, PIECES(living), caught);
}

// The man aimed at gets one marker, whether or not the blast reaches him.
void sangin_burst(Skirmish *sk, const Burst *burst, bool critical) {
    Caught caught;
    ask_who_is_caught(sk, burst, &caught);
    if (burst->scatter.inches > 0) {
        TELL(sk->play, "burst", sk->setting->burst, "The %s bursts %d\" wide of its mark.",
             burst->blast->name, burst->scatter.inches);
    } else {
        TELL(sk->play, "burst", sk->setting->burst, "The %s bursts.", burst->blast->name);
    }
    tell_move(sk->play);
    EACH (figure, caught.kill) {
        catch_in(sk, burst, *figure, ZONE_KILL, pieces_have(PIECES(caught.walled), *figure),
                 critical);
    }
    EACH (figure, caught.damage) {
        catch_in(sk, burst, *figure, ZONE_DAMAGE, pieces_have(PIECES(caught.walled), *figure),
                 critical);
    }
    if (is_figure(sk, burst->aim) && !pieces_have(PIECES(caught.kill), burst->aim) &&
        !pieces_have(PIECES(caught.damage), burst->aim)) {
        shake_with_blast(sk, burst->aim, burst->by);
    }
}

// The dice are still in the hand that threw to hit.
void sangin_lob(Skirmish *sk, const Attack *attack, int aim, Strike strike) {
    const Weapon *weapon = &sk->rules->weapons.at[attack->shot.weapon];
    Burst burst = {&sk->rules->blasts.at[weapon->blast], attack->by, aim};
    if (strike != STRIKE_HIT && strike != STRIKE_CRITICAL) {
        burst.scatter = sangin_scatter(sk->rules, &sk->play->dice, weapon->scatter);
    }
    sangin_burst(sk, &burst, strike == STRIKE_CRITICAL);
}
