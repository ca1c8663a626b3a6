// What the umpire, the searching player and a campaign ask of these rules.
#include "rules/sangin/script/outlook.h"
#include "skirmish/advice.h"

// Orders for a table with no map

static void advise_on_devices(const Battle *battle, const Adviser *adviser) {
    const FigurePlan *plan = profile_of(battle, actor_of(battle))->plan;
    FOR_SPAN (device, battle->game->skirmish->traps) {
        advise_action(adviser, action_on(VERB_DETONATE, NONE, device),
                      "set off a device, if an enemy is in its kill zone and no friend is near.");
        if (plan->detector) {
            advise_action(adviser, action_on(VERB_DISARM, NONE, device),
                          "disarm a device, if he is beside one.");
        }
    }
    if (plan->detector && battle->clock->go.points == battle->rules->sequence.action_points &&
        sangin_has_hidden_devices(battle, side_for(battle, actor_of(battle)))) {
        advise(adviser, VERB_SWEEP, "sweep for devices, if he has come to fresh ground.");
    }
}

static void advise_on_vehicles(const Battle *battle, const Adviser *adviser) {
    advise(adviser, VERB_DRIVE,
           "drive toward the objective, unless it or an enemy is within 12\".");
    advise(adviser, VERB_DISMOUNT, "dismount, if the vehicle has gone as far as it will.");
    for (int arm = 0; arm < profile_of(battle, actor_of(battle))->weapons.count; arm++) {
        FOR_SPAN (vehicle, battle->setting->vehicles) {
            if (weapon_of(battle, actor_of(battle), arm)->against_vehicles.count > 0) {
                advise_action(adviser, sangin_attack_action(battle, arm, vehicle),
                              "fire at the nearest enemy vehicle in his sight.");
            }
        }
    }
}

void sangin_propose(const Play *play, Offers *offers) {
    Battle battle = battle_of(play);
    const Figure *self = &battle.figures[actor_of(&battle)];
    int side = side_for(&battle, actor_of(&battle));
    int points = battle.clock->go.points;
    Adviser adviser = {play, offers, name_of(&battle, actor_of(&battle)), NONE,
                       side_troops(battle.game, other_side(side))};
    advise(&adviser, VERB_CLEAR, "clear the stoppage.");
    advise(&adviser, VERB_RELOAD, "reload.");
    if (battle.clock->go.duty != NONE) {
        advise_action(&adviser, action_on(VERB_AID, NONE, battle.clock->go.duty),
                      "give first aid, if the casualty is beside him.");
        advise_action(&adviser, action_on(VERB_WALK, NONE, battle.clock->go.duty),
                      "go to the casualty.");
    }
    advise_aims(&adviser);
    if (points == 1 || battle.clock->go.began_running) {
        advise(&adviser, VERB_STOP, "stop running, if he is in cover.");
    }
    advise_on_devices(&battle, &adviser);
    advise_on_vehicles(&battle, &adviser);
    if (profile_of(&battle, actor_of(&battle))->plan->melee_weapon != NONE) {
        advise_against_enemies(&adviser, VERB_FIGHT,
                               "fight an enemy who is beside him, if one is.");
    }
    advise_against_enemies(
        &adviser, VERB_THROW,
        "throw a grenade at an enemy in range who is behind cover, and clear of friends.");
    advise_against_enemies(&adviser, VERB_SHOOT, "shoot at the nearest enemy whom he has spotted.");
    advise_against_enemies(&adviser, VERB_SPOT,
                           "try to spot the nearest enemy in his line of sight.");
    if (battle.plan->options.hidden && points == battle.rules->sequence.action_points) {
        Action look = action_of(VERB_LOOK, NONE);
        look.option = battle.game->sides[other_side(side)].edge * 2;
        advise_action(&adviser, look, "look toward the enemy, if any cover is in sight there.");
    }
    if (self->stance != STANDING) {
        advise(&adviser, VERB_STAND, "stand up, unless he is in cover at an objective.");
    }
    advise(&adviser, VERB_RUN,
           arena_format(offers->arena, "run to the next cover on the way to %s, or to the enemy.",
                        word_next_aim(play, offers->arena)));
    advise(&adviser, VERB_END, "stay where he is.");
}

// Who is ahead

static int holding_at(const Battle *battle, const Objective *objective) {
    int side = map_holder(battle->play, objective->site, objective->figures);
    return objective_scores_for(objective, side) ? (side == 0 ? 1 : -1) * objective->points : 0;
}

// A wound counts as part of the man, and so does shaken nerve.
int sangin_lead(const Play *play) {
    Battle battle = battle_of(play);
    int lead = play->state->points[0] - play->state->points[1] + aims_lead(play);
    for (int i = 0; i < battle.setting->figures; i++) {
        int sixths = is_able(&battle, i)
                         ? (int)wound_of(&battle, i) + (battle.figures[i].nerve != NERVE_STEADY)
                         : 0;
        lead += (side_for(&battle, i) == 0 ? -1 : 1) * profile_of(&battle, i)->cost * sixths / 6;
    }
    FOR_SPAN (vehicle, battle.setting->vehicles) {
        const VehicleKind *kind = transport_of(&battle, vehicle)->kind;
        int damage = is_in_service(&battle, vehicle) ? vehicle_of(&battle, vehicle)->damage : 0;
        lead += (piece_side(battle.game, vehicle) == 0 ? -1 : 1) * kind->points * damage /
                kind->hull / 2;
    }
    EACH (objective, play->game->skirmish->objectives) {
        if (objective_is_to_hold(play, objective) && !play->state->over) {
            lead += holding_at(&battle, objective) / 2;
        }
    }
    int whole = max_int(battle.setting->force_points[0], battle.setting->force_points[1]);
    return (int)((int64_t)clamp_int(lead, -whole, whole) * 1000 / max_int(whole, 1));
}

// Overrides

// A man who is interrupted gets a fresh activation afterwards.
bool sangin_give_turn(Play *play, int piece) {
    Battle battle = battle_of(play);
    if (!is_figure(&battle, piece) || !is_able(&battle, piece)) {
        return false;
    }
    battle.figures[actor_of(&battle)].due = true;
    battle.figures[piece].due = battle.figures[piece].fired = false;
    play->state->actor = piece;
    play->state->to_act = side_for(&battle, piece);
    battle.clock->go =
        (Activation){battle.rules->sequence.action_points, 0, battle.figures[piece].running, NONE};
    return true;
}

// The umpire may set a vehicle's damage or place, and put a man in or out of one.
static void adjust_vehicle(Battle *battle, const State *before, int piece) {
    Play *play = battle->play;
    Battle then = battle_of(&(Play){battle->game, (State *)before});
    Vehicle *vehicle = vehicle_of(battle, piece);
    PieceList riders;
    sangin_list_riders(battle, piece, &riders);
    EACH (rider, riders) {
        const Place *was = &state_places(battle->game, (State *)before)[*rider];
        if (vehicle->where != ON_TABLE || !point_equal(was->at, point_of(play, *rider))) {
            sangin_leave_seat(battle, *rider);
        } else {
            sangin_show(battle, *rider);
            battle->figures[*rider].running = false;
            *place_of(play, *rider) = *place_of(play, piece);
        }
    }
    if (is_figure(battle, vehicle->driver) && battle->figures[vehicle->driver].aboard != piece) {
        vehicle->driver = NONE;
    }
    vehicle->moving &= vehicle->driver != NONE && repair_of(battle, piece) == VEHICLE_RUNS;
    if (is_in_service(&then, piece) && repair_of(battle, piece) == VEHICLE_KNOCKED_OUT) {
        sangin_knock_out(battle, piece, NONE);
    }
}

void sangin_adjusted(Play *play, const State *before, const char *note) {
    (void)note;
    Battle battle = battle_of(play);
    const Figure *was = state_part(before, battle.setting->figures_at);
    for (int i = 0; i < battle.setting->figures; i++) {
        // What follows cannot be run on such a state, and validation will refuse it.
        if (is_riding(&battle, i) && !is_vehicle(&battle, battle.figures[i].aboard)) {
            return;
        }
    }
    for (int i = 0; i < battle.setting->figures; i++) {
        Figure *figure = &battle.figures[i];
        bool is_down = wound_of(&battle, i) >= WOUND_CRITICAL || figure->unconscious ||
                       figure->where >= REMOVED;
        if (!was[i].lost && (is_down || figure->lost)) {
            figure->lost = false;
            sangin_make_casualty(&battle, i);
        }
        if (was[i].where == ON_TABLE && figure->where > ON_TABLE) {
            sangin_show(&battle, i);
            sangin_take_off(&battle, i, figure->where);
        }
    }
    FOR_SPAN (vehicle, battle.setting->vehicles) {
        adjust_vehicle(&battle, before, vehicle);
    }
    if (!is_able(&battle, actor_of(&battle)) || battle.clock->go.points == 0) {
        sangin_carry_on(&battle);
    }
}

// Each wound is the least damage that makes it.
static void say_of_wounds(const Battle *battle, int figure, Sayings *sayings) {
    static const char *const wounds[] = {
        "is unhurt",           "has a light wound",    "has a medium wound",
        "has a serious wound", "has a critical wound", "is killed"};
    bool is_lost = battle->figures[figure].lost;
    for (int wound = is_lost ? WOUND_CRITICAL : UNHURT; wound <= DEAD; wound++) {
        int damage = wound <= WOUND_LIGHT ? wound : battle->rules->wounds.up_to[wound - 2] + 1;
        saying_add_if(sayings, wound != (int)wound_of(battle, figure), wounds[wound], "damage=%d",
                      damage);
    }
}

void sangin_sayings(const Play *play, int piece, Sayings *sayings) {
    Battle battle = battle_of(play);
    if (is_vehicle(&battle, piece)) {
        saying_add_if(sayings, is_in_service(&battle, piece), "is knocked out", "damage=%d",
                      transport_of(&battle, piece)->kind->hull);
    }
    if (!is_figure(&battle, piece) || !can_be_hurt(&battle, piece)) {
        return;
    }
    const Figure *figure = &battle.figures[piece];
    say_of_wounds(&battle, piece, sayings);
    saying_add_if(sayings, needs_first_aid(&battle, piece), "has had first aid", "treated=yes");
    if (!is_able(&battle, piece)) {
        return;
    }
    saying_add_if(sayings, figure->nerve != NERVE_PINNED, "is pinned", "nerve=pinned");
    saying_add_if(sayings, figure->nerve != NERVE_STEADY || figure->markers > 0, "rallies",
                  "nerve=steady markers=0");
    saying_add_if(sayings, figure->markers < MOST_MARKERS, "takes a morale marker", "markers=%d",
                  figure->markers + 1);
    saying_add_if(sayings, !figure->shown, "is seen", "shown=yes");
    saying_add_if(sayings, true, "is captured", "where=captured");
}

int sangin_roll_call(const Play *play, int side, Lot *lots) {
    Battle battle = battle_of(play);
    FOR_SPAN (i, figures_of(&battle, side)) {
        Wound wound = wound_of(&battle, i);
        *lots++ = wound == DEAD                         ? LOT_KILLED
                  : battle.figures[i].where == CAPTURED ? LOT_CAPTURED
                  : wound >= WOUND_MEDIUM               ? LOT_WOUNDED
                                                        : LOT_FIT;
    }
    return side_troops(play->game, side).count;
}
