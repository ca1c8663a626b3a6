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
    int vehicle = battle->figures[figure].aboard;
    int aboard = vehicle != NONE ? transport_of(battle, vehicle)->plan->kind : NONE;
    sangin_hurt(battle, figure, HARM_BLAST,
                sangin_blast_dice(battle->rules, burst->blast, zone, wall, aboard),
                critical && figure == burst->aim);
}

// A hit on a rider is a hit on his vehicle.
static void catch_vehicle_in(Battle *battle, const Burst *burst, int vehicle, Zone zone, bool wall,
                             bool critical) {
    int struck = is_figure(battle, burst->aim) ? battle->figures[burst->aim].aboard : burst->aim;
    bool is_direct = burst->struck_by && struck == vehicle;
    Handful damage = is_direct ? sangin_dice_against_vehicles(battle->rules, burst->struck_by)
                               : sangin_blast_dice(battle->rules, burst->blast, zone, wall, NONE);
    TELL(battle->play, "caught", vehicle, "%s %s.", name_of(battle, vehicle),
         is_direct           ? "takes a direct hit"
         : zone == ZONE_KILL ? "is in the kill zone"
                             : "is in the damage zone");
    sangin_damage_vehicle(battle, vehicle, burst->by, damage, critical && vehicle == burst->aim);
}

// At a real table it is enough to name the vehicle.
static void add_riders(const Battle *battle, Caught *caught) {
    PieceList *lists[] = {&caught->kill, &caught->damage, &caught->walled};
    for (int figure = 0; figure < battle->setting->figures && battle->setting->wheels; figure++) {
        if (!is_riding(battle, figure) || pieces_have(PIECES(caught->kill), figure) ||
            pieces_have(PIECES(caught->damage), figure)) {
            continue;
        }
        for (int i = 0; i < COUNT_OF(lists); i++) {
            list_add_if(lists[i], pieces_have(PIECES(*lists[i]), battle->figures[figure].aboard),
                        figure);
        }
    }
}

static void ask_who_is_caught(const Battle *battle, const Burst *burst, Caught *caught) {
    int directions = battle->rules->scatter.directions;
    Fall fall = {battle->setting->burst,
                 burst->aim,
                 is_figure(battle, burst->by) || piece_is_trap(battle->game, burst->by) ? burst->by
                                                                                        : NONE,
                 piece_side(battle->game, burst->by),
                 burst->scatter.direction % directions * 360 / directions,
                 clamp_int(burst->scatter.inches, 0, LONGEST_TABLE_SIDE / INCH) * INCH};
    PieceList living;
    sangin_list_related(battle, NONE, ANYONE_ALIVE, &living);
    FOR_SPAN (vehicle, battle->setting->vehicles) {
        list_add_if(&living, is_in_service(battle, vehicle), vehicle);
    }
    ask_who_is_in_burst(battle->play, fall, burst->blast->zones[ZONE_KILL].across / 2,
                        burst->blast->zones[ZONE_DAMAGE].across / 2, PIECES(living), caught);
    add_riders(battle, caught);
}

// Riders are hurt before their vehicle is, while it still shelters them.
static void catch_all(Battle *battle, const Burst *burst, const Caught *caught, bool critical) {
    const PieceList *zones[] = {[ZONE_KILL] = &caught->kill, [ZONE_DAMAGE] = &caught->damage};
    for (int vehicles = 0; vehicles < 2; vehicles++) {
        for (int zone = ZONE_KILL; zone < ZONE_OUTSIDE; zone++) {
            EACH (piece, *zones[zone]) {
                bool wall = pieces_have(PIECES(caught->walled), *piece);
                if (!vehicles && is_figure(battle, *piece)) {
                    catch_in(battle, burst, *piece, (Zone)zone, wall, critical);
                } else if (vehicles && is_vehicle(battle, *piece)) {
                    catch_vehicle_in(battle, burst, *piece, (Zone)zone, wall, critical);
                }
            }
        }
    }
}

// The man aimed at gets one marker, whether or not the blast reaches him.
void sangin_burst(Battle *battle, const Burst *burst, bool critical) {
    Caught caught;
    ask_who_is_caught(battle, burst, &caught);
    if (burst->scatter.inches > 0) {
        TELL(battle->play, "burst", battle->setting->burst, "The %s bursts %d\" wide of its mark.",
             word_aloud(burst->blast->name).text, burst->scatter.inches);
    } else {
        TELL(battle->play, "burst", battle->setting->burst, "The %s bursts.",
             word_aloud(burst->blast->name).text);
    }
    tell_move(battle->play);
    tell_area(battle->play, (Area){burst->blast->zones[ZONE_DAMAGE].across / 2});
    catch_all(battle, burst, &caught, critical);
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
    } else {
        burst.struck_by = weapon;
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
