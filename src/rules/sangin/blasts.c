// Grenades, rockets and bombs, from where they land to whom they hurt.
#include "rules/sangin/chapters.h"

static void shake_with_blast(Battle *battle, int figure, int by) {
    sangin_add_marker(battle, figure, by);
    battle->figures[figure].blasted |= is_able(battle, figure);
}

static void catch_in(Battle *battle, const Burst *burst, int figure, Zone zone, bool wall,
                     bool critical) {
    if (!can_be_hurt(battle, figure)) {
        return;
    }
    TELL_OF(battle->play, "caught", figure, "%s is in the %s zone%s.",
            zone == ZONE_KILL ? "kill" : "damage", wall ? ", behind a wall" : "");
    shake_with_blast(battle, figure, burst->by);
    sangin_hurt(battle, figure, HARM_BLAST,
                sangin_blast_dice(battle->rules, burst->blast, zone, wall),
                critical && figure == burst->aim);
}

static void ask_who_is_caught(const Battle *battle, const Burst *burst, Caught *caught) {
    int directions = battle->rules->scatter.directions;
    Fall fall = {battle->setting->burst,
                 burst->aim,
                 is_figure(battle, burst->by) ? burst->by : NONE,
                 piece_side(battle->game, burst->by),
                 burst->scatter.direction % directions * 360 / directions,
                 clamp_int(burst->scatter.inches, 0, LONGEST_TABLE_SIDE / INCH) * INCH};
    PieceList living;
    sangin_list_related(battle, NONE, ANYONE_ALIVE, &living);
    ask_who_is_in_burst(battle->play, fall, burst->blast->zones[ZONE_KILL].across / 2,
                        burst->blast->zones[ZONE_DAMAGE].across / 2, PIECES(living), caught);
}

// The man aimed at gets one marker, whether or not the blast reaches him.
void sangin_burst(Battle *battle, const Burst *burst, bool critical) {
    Caught caught;
    ask_who_is_caught(battle, burst, &caught);
    if (burst->scatter.inches > 0) {
        TELL(battle->play, "burst", battle->setting->burst, "The %s bursts %d\" wide of its mark.",
             burst->blast->name, burst->scatter.inches);
    } else {
        TELL(battle->play, "burst", battle->setting->burst, "The %s bursts.", burst->blast->name);
    }
    tell_move(battle->play);
    tell_area(battle->play, (Area){burst->blast->zones[ZONE_DAMAGE].across / 2});
    EACH (figure, caught.kill) {
        catch_in(battle, burst, *figure, ZONE_KILL, pieces_have(PIECES(caught.walled), *figure),
                 critical);
    }
    EACH (figure, caught.damage) {
        catch_in(battle, burst, *figure, ZONE_DAMAGE, pieces_have(PIECES(caught.walled), *figure),
                 critical);
    }
    if (is_figure(battle, burst->aim) && !pieces_have(PIECES(caught.kill), burst->aim) &&
        !pieces_have(PIECES(caught.damage), burst->aim)) {
        shake_with_blast(battle, burst->aim, burst->by);
    }
}

// The attacker, who threw to hit, also throws for scatter.
void sangin_land_grenade(Battle *battle, const Attack *attack, int aim, Strike strike) {
    const Weapon *weapon = &battle->rules->weapons.at[attack->shot.weapon];
    Burst burst = {&battle->rules->blasts.at[weapon->blast], attack->by, aim};
    if (!is_a_hit(strike)) {
        burst.scatter = sangin_scatter(battle->rules, &battle->play->dice, weapon->scatter);
    }
    sangin_burst(battle, &burst, strike == STRIKE_CRITICAL);
}

void sangin_backblast(Battle *battle, const Attack *attack, int target) {
    const struct Backblast *back = &battle->rules->weapons.at[attack->shot.weapon].backblast;
    if (back->damage.count == 0) {
        return;
    }
    PieceList behind;
    sangin_list_related(battle, attack->by, ANYONE_ALIVE, &behind);
    LIST_KEEP(figure, behind, figure != target);
    sangin_ask_who_is_behind(battle, attack->by, target, back, &behind);
    EACH (figure, behind) {
        TELL_OF(battle->play, "backblast", *figure, "%s is caught in the backblast.");
        sangin_add_marker(battle, *figure, NONE);
        sangin_hurt(battle, *figure, HARM_BLAST, back->damage, false);
    }
}
