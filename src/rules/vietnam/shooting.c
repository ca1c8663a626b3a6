// Fire by unit: which weapons can fire, the shot, and where its hits fall.
#include "rules/vietnam/chapters.h"

// Fire points

static const Weapon *weapon_of(const Battle *battle, int man) {
    return &battle->rules->weapons.at[man_of(battle, man)->weapon];
}

bool vietnam_has_crewed_weapon(const Battle *battle, int unit) {
    FOR_SPAN (man, battle->profiles[unit].men) {
        if (weapon_of(battle, man)->crewed && serves_in(battle, man, unit)) {
            return true;
        }
    }
    return false;
}

typedef struct FirePoints {
    int metres;
    Decimal all, heavy;
    int against_armour, against_bunker;
} FirePoints;

static void add_weapon(FirePoints *tally, const Weapon *weapon, Decimal factor) {
    if (tally->metres <= weapon->range) {
        tally->all += factor;
        tally->heavy += weapon->heavy ? factor : 0;
        tally->against_armour = max_int(tally->against_armour, weapon->against_armour);
        tally->against_bunker =
            max_int(tally->against_bunker, weapon->heavy ? weapon->against_armour : NONE);
    }
}

// Those who serve a crewed weapon, or who are carrying casualties, do not fire their own.
static void add_men(const Battle *battle, int index, const LineOfFire *line, FirePoints *tally) {
    const Profile *profile = &battle->profiles[index];
    const Unit *unit = &battle->units[index];
    int free_hands = unit->moved ? -unit->carried * battle->rules->casualties.bearers : 0;
    FOR_SPAN (man, profile->men) {
        free_hands +=
            serves_in(battle, man, index) && man_of(battle, man)->weapon == profile->weapon;
    }
    FOR_SPAN (man, profile->men) {
        const Weapon *weapon = weapon_of(battle, man);
        if (man_of(battle, man)->weapon == profile->weapon || !serves_in(battle, man, index)) {
            continue;
        }
        if (!weapon->crewed || (unit->set_up && line->arc == DEAD_AHEAD)) {
            int assistants = clamp_int(free_hands, 0, weapon->assistants);
            free_hands -= assistants;
            add_weapon(tally, weapon, weapon->factor + assistants * weapon->per_assistant);
        }
    }
    if (free_hands > 0) {
        const Weapon *weapon = &battle->rules->weapons.at[profile->weapon];
        add_weapon(tally, weapon, free_hands * weapon->factor);
    }
}

Firepower vietnam_firepower(const Battle *battle, int index, const LineOfFire *line) {
    const Model *model = battle->profiles[index].model;
    FirePoints tally = {line->inches * battle->rules->scale, 0, 0, NONE, NONE};
    if (model) {
        EACH (mounted, model->weapons) {
            const Weapon *weapon = &battle->rules->weapons.at[*mounted];
            add_weapon(&tally, weapon, weapon->factor);
        }
    } else {
        add_men(battle, index, line, &tally);
    }
    int points = tally.all > 0 ? max_int(1, tally.all / WHOLE) : 0;
    return (Firepower){points, tally.against_armour, tally.against_bunker,
                       tally.heavy * 2 >= tally.all};
}

// `target` is NONE for reconnaissance by fire.
bool vietnam_can_harm(const Battle *battle, int firer, int target, const LineOfFire *line) {
    if (!line->clear) {
        return false;
    }
    if (target == NONE || is_on_foot(battle, target)) {
        return vietnam_firepower(battle, firer, line).points > 0;
    }
    AntiTankInput input = vietnam_anti_tank_input(battle, firer, target, line);
    return input.factor != NONE && vietnam_anti_tank_needs(battle->rules, &input) <= D6.sides;
}

static Posture posture_of(const Unit *target) {
    return has_cover(target) && !target->exposed ? COVERED : target->moved ? MOVING : STILL;
}

// A unit that must first turn to its target fires uncontrolled.
FireInput vietnam_fire_input(const Battle *battle, int firer, int target, const LineOfFire *line,
                             Control control) {
    return (FireInput){
        .points = vietnam_firepower(battle, firer, line).points,
        .type = battle->profiles[firer].plan->type,
        .range = line->inches * battle->rules->scale * WHOLE,
        .target = target == NONE ? COVERED : posture_of(&battle->units[target]),
        .activity = line->arc == OUT_OF_ARC ? UNCONTROLLED : control,
        .veteran = battle->units[firer].veteran,
        .unspotted = target == NONE,
        .sniper = is_sniper(battle, firer) && target != NONE,
        .handicap = own_force(battle, firer)->plan->handicap.firing,
    };
}

// Hits

void vietnam_shake(Battle *battle, int index, int hits) {
    const struct Fire *fire = &battle->rules->fire;
    Unit *unit = &battle->units[index];
    unit->shaken = true;
    if (hits > 0) {
        unit->counters =
            min_int(unit->counters + fire->counters + hits * fire->counters_per_hit, MOST_POINTS);
    }
}

typedef struct Burst {
    int firer;
    int hits;
    Cause cause;
    bool picks_leader;
} Burst;

static void hit_men(Battle *battle, Burst *burst, int target) {
    Span men = battle->profiles[target].men;
    vietnam_shake(battle, target, burst->hits);
    for (int i = 0; i < men.end - men.first && burst->hits > 0; i++) {
        int man = burst->picks_leader ? men.first + i : men.end - 1 - i;
        if (serves_in(battle, man, target) &&
            vietnam_hit_falls(battle->rules, piece_dice(battle->play, target))) {
            burst->hits--;
            vietnam_make_casualty(battle, man, burst->cause);
        }
    }
    vietnam_count_losses(battle, target);
}

static void hit_civilians(Battle *battle, Burst *burst, int group) {
    HitsInput input = {civilians_in(battle, group), burst->hits};
    dice_hand_to(battle->dice, group);
    HitsResult result = vietnam_place_hits(battle->rules, battle->dice, &input);
    burst->hits = result.passed_on;
    vietnam_harm_civilians(battle, group, result.casualties, side_of_unit(battle, burst->firer));
}

static void hit_in_turn(Battle *battle, Burst *burst, const PieceList *pieces) {
    for (int i = 0; i < pieces->count && burst->hits > 0; i++) {
        if (is_unit(battle, pieces->at[i])) {
            hit_men(battle, burst, pieces->at[i]);
        } else {
            hit_civilians(battle, burst, pieces->at[i]);
        }
    }
}

static void pass_hits_behind(Battle *battle, Burst *burst, int target) {
    PieceList behind;
    SPAN_SELECT(behind, unit, battle->setting->units,
                unit != target && unit != burst->firer && is_on_table(battle, unit) &&
                    is_on_foot(battle, unit));
    vietnam_add_civilians(battle, &behind);
    TELL_OF(battle->play, "passed_on", target, "Past %s, %d %s on.", burst->hits,
            plural(burst->hits, "hit carries", "hits carry"));
    ask_who_is_behind(battle->play, burst->firer, target, battle->rules->fire.behind,
                      battle->rules->fire.spread, &behind);
    hit_in_turn(battle, burst, &behind);
}

static void bust_bunker(Battle *battle, int firer, int target, int factor, int hits) {
    const int *needed = &battle->rules->bunker_busting.needed;
    int bunker = battle->units[target].work;
    if (!battle->plan->options.bunker_busting || !is_marker(battle, bunker, BUNKER) ||
        factor < *needed - D6.sides) {
        return;
    }
    for (int hit = 0; hit < hits; hit++) {
        Dice *dice = piece_dice(battle->play, firer);
        if (vietnam_throw_at_least(dice, "bunker busting", DICE_TERM(dice, factor, NULL, "weapon"),
                                   needed, "it collapses", "it stands")) {
            TELL(battle->play, "collapse", target, "%s collapses on %s.", name_of(battle, bunker),
                 name_of(battle, target));
            marker_of(battle, bunker)->spent = true;
            battle->units[target].work = NONE;
            vietnam_shell_men(battle, target, IN_COVER, false);
            return;
        }
    }
}

// The shot

static void open_fire(Battle *battle, int firer, Location location, const LineOfFire *line) {
    battle->units[firer].watch = 0;
    if (!is_sniper(battle, firer) || location.piece == NONE) {
        vietnam_reveal(battle, firer, "opens fire");
    }
    if (line->arc == OUT_OF_ARC) {
        TELL_OF(battle->play, "turn_about", firer,
                "%s must turn to fire, and so fires uncontrolled.");
        order_face(battle->play, firer, location);
    }
    trigger_events(battle->play, TRIGGER_CONTACT, side_of_unit(battle, firer),
                   battle->units[firer].in);
}

static void shoot_at_men(Battle *battle, int firer, int target, const LineOfFire *line,
                         Control control) {
    Firepower power = vietnam_firepower(battle, firer, line);
    FireInput input = vietnam_fire_input(battle, firer, target, line, control);
    int hits = vietnam_volley(battle->rules, piece_dice(battle->play, firer), &input).hits;
    Burst burst = {firer, hits, power.mostly_heavy ? BY_HEAVY_WEAPON : BY_SMALL_ARMS, input.sniper};
    hit_men(battle, &burst, target);
    if (burst.hits > 0) {
        pass_hits_behind(battle, &burst, target);
    }
    bust_bunker(battle, firer, target, power.against_bunker, hits);
}

void vietnam_shoot(Battle *battle, int firer, int target, const LineOfFire *line, Control control) {
    open_fire(battle, firer, location_at(target), line);
    TELL_OF(battle->play, "fire", firer, "%s fires on %s%s.", name_of(battle, target),
            battle->units[target].exposed ? " as it moves" : "");
    tell_target(battle->play, target);
    if (!battle->units[firer].spotted) {
        TELL_ONLY(battle->play, own_audience(battle, target), "sniped", target,
                  "An unseen sniper fires on %s.", name_of(battle, target));
    }
    if (is_on_foot(battle, target)) {
        shoot_at_men(battle, firer, target, line, control);
    } else {
        AntiTankInput input = vietnam_anti_tank_input(battle, firer, target, line);
        vietnam_shake(battle, target, 0);
        if (vietnam_anti_tank(battle->rules, piece_dice(battle->play, firer), &input).knocked_out) {
            vietnam_knock_out(battle, target);
        }
    }
    vietnam_look_for_sniper(battle, target, firer);
}

void vietnam_shoot_if_able(Battle *battle, int firer, int target, Control control) {
    LineOfFire line = vietnam_line(battle, firer, location_at(target), false);
    if (vietnam_can_harm(battle, firer, target, &line)) {
        vietnam_shoot(battle, firer, target, &line, control);
    }
}

// The throw is made whether anyone is there or not.
static void reconnoitre(Battle *battle, int firer, Location location, const LineOfFire *line,
                        Control control) {
    open_fire(battle, firer, location, line);
    TELL_OF(battle->play, "reconnaissance", firer, "%s searches %s with fire.",
            location.feature != NONE ? feature_name(battle->game, location.feature)
                                     : spell_point(location.point).text);
    tell_place(battle->play, location.feature, location.point);
    FireInput input = vietnam_fire_input(battle, firer, NONE, line, control);
    Burst burst = {
        firer, vietnam_volley(battle->rules, piece_dice(battle->play, firer), &input).hits,
        vietnam_firepower(battle, firer, line).mostly_heavy ? BY_HEAVY_WEAPON : BY_SMALL_ARMS};
    PieceList there;
    LIST_SELECT(there, enemy, enemy_force(battle, firer)->units,
                is_on_table(battle, enemy) && is_on_foot(battle, enemy));
    vietnam_add_civilians(battle, &there);
    ask_who_is_near(battle->play, (Near){firer, battle->rules->fire.spread, .around = &location},
                    &there);
    if (there.count > 0 && is_unit(battle, there.at[0])) {
        vietnam_shake(battle, there.at[0], 0);
    }
    hit_in_turn(battle, &burst, &there);
}

// Opportunity fire. A unit that is hidden cannot be asked, so it follows its standing orders.

void vietnam_draw_fire(Battle *battle, int mover, bool owners_choose) {
    PieceList watchers;
    LIST_SELECT(watchers, enemy, enemy_force(battle, mover)->units,
                battle->units[enemy].watch > 0 && is_on_table(battle, enemy) &&
                    is_in_sight(battle, mover));
    vietnam_keep_watchers(battle, &watchers, mover);
    for (int i = 0; i < watchers.count && is_on_table(battle, mover); i++) {
        int watcher = watchers.at[i];
        Unit *unit = &battle->units[watcher];
        if (unit->status != ON_TABLE) {
            continue;
        }
        LineOfFire line = vietnam_line(battle, watcher, location_at(mover), true);
        if (line.inches * INCH >= unit->watch + INCH ||
            !vietnam_can_harm(battle, watcher, mover, &line)) {
            continue;
        }
        if (owners_choose && unit->spotted) {
            unit->has_chance = true;
        } else {
            vietnam_shoot(battle, watcher, mover, &line, WATCH);
        }
    }
}

static void take_chance(Battle *battle, int watcher) {
    int mover = battle->clock->mover;
    LineOfFire line = vietnam_line(battle, watcher, location_at(mover), true);
    battle->units[watcher].has_chance = false;
    if (vietnam_can_harm(battle, watcher, mover, &line)) {
        vietnam_shoot(battle, watcher, mover, &line, WATCH);
    }
}

// The command

Verdict vietnam_check_fire(const Battle *battle, const Action *action) {
    Location location = location_of(action);
    int firer = action->actor;
    int mover = battle->clock->mover;
    if (mover != NONE) {
        INSIST(battle->play, locations_given(location) == (location.piece == mover), IMPOSSIBLE,
               "only %s can be fired on now", name_of(battle, mover));
        return vietnam_check_chance(battle, action);
    }
    REQUIRE(vietnam_check_actor(battle, action));
    REQUIRE(vietnam_check_location(battle, location, true));
    if (location.piece != NONE) {
        REQUIRE(vietnam_check_enemy(battle, firer, location.piece));
    }
    REQUIRE(vietnam_check_activity(battle, action));
    INSIST(battle->play, location.piece == NONE || battle->units[location.piece].foe == NONE,
           AGAINST_THE_RULES, "%s is fighting hand to hand", name_of(battle, location.piece));
    LineOfFire line = vietnam_line(battle, firer, location, false);
    INSIST(battle->play, line.clear, AGAINST_THE_RULES, "%s has no line of sight",
           name_of(battle, firer));
    INSIST(battle->play, vietnam_can_harm(battle, firer, location.piece, &line), AGAINST_THE_RULES,
           "%s has no weapon that bears and can do harm at %d m", name_of(battle, firer),
           line.inches * battle->rules->scale);
    return ALLOWED;
}

void vietnam_fire(Battle *battle, const Action *action) {
    int firer = action->actor;
    if (battle->clock->mover != NONE) {
        take_chance(battle, firer);
        return;
    }
    Location location = location_of(action);
    Unit *unit = &battle->units[firer];
    LineOfFire line = vietnam_line(battle, firer, location, false);
    line.clear = true; // if it was not, the umpire has allowed the shot
    Control control =
        unit->progress != MAY_FIRE && vietnam_attempt(battle, firer) ? FIREFIGHT : UNCONTROLLED;
    unit->progress = DONE;
    unit->deferred = false;
    if (!vietnam_can_harm(battle, firer, location.piece, &line)) {
        TELL_OF(battle->play, "fire", firer, "%s has no weapon that can do harm.");
    } else if (location.piece != NONE) {
        vietnam_shoot(battle, firer, location.piece, &line, control);
    } else {
        reconnoitre(battle, firer, location, &line, control);
    }
}
