// Moving, charging and shifting.
#include "rules/jungle/chapters.h"

// The massed charge

static bool heads_with_the_mass(const Battle *battle, int side, Bearing bearing) {
    int heading = battle->forces[side].heading;
    return heading == NONE || bearing_difference(heading_bearing(heading),
                                                 heading_bearing(nearest_heading(bearing))) <= 45;
}

static const char *surge_phrase(const Battle *battle, int side) {
    int heading = battle->forces[side].heading;
    return heading == NONE ? "as the first of a massed charge (give its heading)"
                           : PHRASE(battle->play, "if it heads roughly %s with the massed charge",
                                    compass_words[heading]);
}

// Only a massed charge has a heading to give.
static const char *heading_unless(bool is_massed) {
    return is_massed ? NULL : "heading";
}

// Moving

// With no way given, they go straight away from the nearest enemy.
static Point destination_of(const Battle *known, int side, const Action *way, Point centre) {
    enum { FAR = 40 * INCH };
    if (way->option != NONE) {
        return point_on_bearing(centre, heading_bearing(way->option), FAR);
    }
    if (way->feature != NONE) {
        const Feature *feature = feature_of(known->game, way->feature);
        bool is_long =
            !feature->closed || feature->look == LOOK_ROAD || feature->look == LOOK_WATER;
        return is_long ? feature_nearest_on_boundary(feature, centre) : feature->centre;
    }
    if (way->target != NONE) {
        Band other = jungle_band(known, way->target);
        return map_centre(known->play, PIECES(other));
    }
    if (way->to.x != NONE) {
        return way->to;
    }
    int enemy = map_nearest_enemy(known->play, side, centre);
    return enemy == NONE ? centre : point_along(centre, point_of(known->play, enemy), -FAR);
}

// Toward the known enemy who is nearest at the end, if he was beyond a group's own reach at first.
static bool is_toward_enemy(const Battle *known, const Band *band, Point start,
                            const BandMoved *moved) {
    Point end = {0, 0};
    for (int i = 0; i < moved->movers.count; i++) {
        end = point_between(end, moved->ends[i], 1, i + 1);
    }
    int enemy = map_nearest_enemy(known->play, band_side(known, band), end);
    if (enemy == NONE) {
        return false;
    }
    Point at = point_of(known->play, enemy);
    if (distance_between(start, at) - distance_between(end, at) <= known->rules->movement.toward) {
        return false;
    }
    Band enemies = jungle_band(known, enemy);
    return map_gap(known->play, PIECES(*band), PIECES(enemies)).length >
           known->rules->leadership.advance;
}

static Marched plan_march(const Battle *battle, const March *march, BandMoved *moved) {
    const Play *play = battle->play;
    const Action *way = march->way;
    int side = band_side(battle, &march->band);
    Battle known = battle_known_to(play, side);
    BandMove move = {march->band, .formation = way->manner == BACKWARD ? NONE : way->manner,
                     .mover = battle->setting->movers[side], .knowers = battle->knowers,
                     .keeps_clear = march->running};
    if (!march->running) {
        map_keep_out_of_contact(play, battle->knowers, &move.movers);
    }
    if (move.movers.count == 0) {
        return (Marched){NONE, NONE, .contact = true};
    }
    Point centre = map_centre(play, PIECES(move.movers));
    move.toward = destination_of(&known, side, way, centre);
    move.bearing = point_equal(centre, move.toward) ? place_of(play, move.movers.at[0])->facing
                                                    : bearing_between(centre, move.toward);
    bool surges = march->surge != NONE && heads_with_the_mass(battle, side, move.bearing);
    move.length = surges ? march->surge : march->length;
    move.advance = way->amount != NONE ? min_int(way->amount, move.length) : move.length;
    move.track = way->manner == BY_TRAIL ? tracks_nearest(battle->setting->tracks, centre) : NULL;
    if (!formation_plan(play, &move, moved)) {
        return (Marched){NONE, NONE};
    }
    int ground = jungle_worst_kind(battle, side, moved->kinds);
    return (Marched){
        .ground = ground != NONE ? ground : jungle_kind_at(battle, moved->ends[0]),
        .heading = march->surge != NONE ? nearest_heading(moved->bearing) : NONE,
        .toward = is_toward_enemy(&known, &march->band, centre, moved),
        .contact = moved->contact,
        .split = move.movers.count < march->band.count,
    };
}

Marched jungle_foresee_march(const Battle *battle, const March *march) {
    BandMoved moved;
    return plan_march(battle, march, &moved);
}

static Marched carry_out_march(const Battle *battle, const March *march) {
    BandMoved moved = {.movers.count = 0};
    Marched marched = plan_march(battle, march, &moved);
    for (int i = 0; i < moved.movers.count && marched.ground != NONE; i++) {
        const Place *place = place_of(battle->play, moved.movers.at[i]);
        if (!marched.split || !point_equal(place->at, moved.ends[i])) {
            map_move(battle->play, moved.movers.at[i], moved.ends[i], 0,
                     march->way->manner == BACKWARD ? place->facing : moved.bearing);
        }
    }
    return marched;
}

static const char *march_phrase(const Battle *battle, const March *march) {
    Play *play = battle->play;
    return PHRASE(play, "%s%s up to %s, keeping the chain%s. What is the worst ground on the way?",
                  pieces_phrase(play, PIECES(march->band), "and"),
                  march->surge == NONE
                      ? ""
                      : PHRASE(play, " up to %s %s, or else", spell_length(march->surge).text,
                               surge_phrase(battle, band_side(battle, &march->band))),
                  spell_length(march->length).text,
                  march->running ? " and keeping clear of the enemy" : "; those in contact stay");
}

static const Field marched_fields[] = {
    FIELD(Marched, ground, AS_NAME(SPACE_TERRAIN_KIND), .optional = true,
          .help = "the dearest that any figure is in or crosses; none if nobody can move"),
    FIELD(Marched, toward, AS_BOOL, .help = "it is toward an enemy who is not close by"),
    FIELD(Marched, contact, AS_BOOL, .help = "it ends in contact"),
    FIELD(Marched, split, AS_BOOL, .help = "figures in contact are left behind"),
    FIELD(Marched, heading, AS_WORD(compass_words), .optional = true,
          .help = "its direction, in a massed charge"),
};
static const Record marched_record = RECORD(Marched, marched_fields);

Marched jungle_ask_march(const Battle *battle, const March *march) {
    Question question = {"way", &marched_record, .spare = heading_unless(march->surge != NONE)};
    Play *play = battle->play;
    Marched marched = play_has_map(play) ? jungle_foresee_march(battle, march) : (Marched){0};
    ASK_TABLE(play, &question, &marched, "Before anything moves, pick the way for %s",
              march_phrase(battle, march));
    return marched;
}

Marched jungle_order_march(const Battle *battle, const March *march) {
    Question question = {"march", &marched_record, .spare = heading_unless(march->surge != NONE)};
    Play *play = battle->play;
    Marched marched = play_has_map(play) ? carry_out_march(battle, march) : (Marched){0};
    ASK_TABLE(play, &question, &marched, "Move %s", march_phrase(battle, march));
    return marched;
}

// Charging

static Bearing bearing_of(const Battle *battle, const ChargePlan *plan) {
    return bearing_between(map_centre(battle->play, PIECES(plan->chargers)),
                           map_centre(battle->play, PIECES(plan->targets)));
}

// Those who go are the plan's chargers, and then any joiners.
static Charge charge_of(const Battle *battle, const ChargePlan *plan, const Band *going) {
    const Values *rules = battle->rules;
    int side = band_side(battle, going);
    bool surges = plan->surging && heads_with_the_mass(battle, side, bearing_of(battle, plan));
    Charge charge = {*going, plan->targets, .mover = battle->setting->movers[side],
                     .front = rules->melee.front, .knowers = battle->knowers};
    for (int i = 0; i < going->count; i++) {
        const Profile *profile = &battle->profiles[going->at[i]];
        charge.reach[i] = jungle_charge_length(battle, going->at[i]);
        if (surges && (!profile->character || profile->nco)) {
            charge.reach[i] += rules->massed_charge.move - rules->movement.group;
        }
        charge.or_else[i] =
            i < plan->chargers.count ? charge.reach[i] - rules->movement.charge : NONE;
    }
    for (int kind = 0; kind < rules->terrain.count; kind++) {
        charge.barred |= (uint64_t)(move_cost(battle, side, kind) > plan->points) << kind;
    }
    return charge;
}

bool jungle_foresee_contact(const Battle *battle, const ChargePlan *plan, Length slack) {
    Charge charge = charge_of(battle, plan, &plan->chargers);
    for (int i = 0; i < charge.chargers.count; i++) {
        charge.reach[i] += slack;
    }
    return charge_would_reach(battle->play, &charge);
}

typedef struct Worst {
    int ground;
} Worst;
static const Field worst_fields[] = {
    FIELD(Worst, ground, AS_NAME(SPACE_TERRAIN_KIND), .optional = true,
          .help = "the dearest; none if they are all in contact already"),
};
static const Question charge_ground = {"charge ground", RECORD_OF(Worst, worst_fields)};

int jungle_ask_charge_ground(const Battle *battle, const ChargePlan *plan) {
    Play *play = battle->play;
    Worst worst = {NONE};
    if (play_has_map(play)) {
        Charge charge = charge_of(battle, plan, &plan->chargers);
        worst.ground = jungle_worst_kind(battle, band_side(battle, &plan->chargers),
                                         charge_kinds_ahead(play, &charge));
    }
    ASK_TABLE(play, &charge_ground, &worst,
              "Without measuring, what is the worst ground on the way from %s to %s?",
              pieces_phrase(play, PIECES(plan->chargers), "and"),
              pieces_phrase(play, PIECES(plan->targets), "and"));
    return worst.ground;
}

// Such as: 8" (Okoro, 10"), with 2" more for the extras if...
static const char *reach_phrase(const Battle *battle, const ChargePlan *plan) {
    Play *play = battle->play;
    const Values *rules = battle->rules;
    const Band *band = &plan->chargers;
    Length first = jungle_charge_length(battle, band->at[0]);
    Length last = jungle_charge_length(battle, band->at[band->count - 1]);
    return PHRASE(play, "%s%s%s", spell_length(last).text,
                  first == last ? ""
                                : PHRASE(play, " (%s, %s)", piece_name(play->game, band->at[0]),
                                         spell_length(first).text),
                  !plan->surging
                      ? ""
                      : PHRASE(play, ", with %s more for the extras %s",
                               spell_length(rules->massed_charge.move - rules->movement.group).text,
                               surge_phrase(battle, band_side(battle, band))));
}

static const Field result_fields[] = {
    PIECES_FIELD(ChargeResult, reached, "those who get into contact"),
    PIECES_FIELD(ChargeResult, flanked, "enemies charged from the side or rear"),
    FIELD(ChargeResult, ground, AS_NAME(SPACE_TERRAIN_KIND), .optional = true,
          .help = "the dearest crossed"),
    FIELD(ChargeResult, heading, AS_WORD(compass_words), .optional = true,
          .help = "its direction, in a massed charge"),
};
static const Record result_record = RECORD(ChargeResult, result_fields);

ChargeResult jungle_order_charge(const Battle *battle, const ChargePlan *plan) {
    Question question = {"charge", &result_record, .spare = heading_unless(plan->surging)};
    Play *play = battle->play;
    Band going = plan->chargers;
    EACH (joiner, plan->joiners) {
        band_add(&going, *joiner);
    }
    ChargeResult result = {NONE, NONE};
    if (play_has_map(play) && plan->targets.count > 0) {
        Charge charge = charge_of(battle, plan, &going);
        int heading = plan->surging ? nearest_heading(bearing_of(battle, plan)) : NONE;
        Charged charged = charge_carry_out(play, &charge);
        result = (ChargeResult){jungle_worst_kind(battle, band_side(battle, &going), charged.kinds),
                                heading, charged.reached, charged.flanked};
    }
    ASK_TABLE(play, &question, &result,
              "Charge with %s%s, the nearest first, up to %s. At most %d may mob one; those who "
              "cannot reach go %s less. Who gets within %s?",
              pieces_phrase(play, PIECES(plan->chargers), "and"),
              plan->joiners.count > 0 ? " and any of the same group who can reach" : "",
              reach_phrase(battle, plan), MOST_IN_MOB,
              spell_length(battle->rules->movement.charge).text,
              spell_length(battle->rules->figures.contact).text);
    band_keep_among(play, &result.reached, PIECES(going));
    band_keep_among(play, &result.flanked, PIECES(plan->targets));
    return result;
}

// Shifting

// It is a short charge at any known enemy. Returns false if there is none near, or no map.
static bool plan_shift(const Battle *battle, const Band *band, Charge *shift) {
    const Play *play = battle->play;
    if (!play_has_map(play)) {
        return false;
    }
    int side = band_side(battle, band);
    Length length = battle->rules->melee.shift;
    PieceList near;
    map_figures_in(
        play, side_audience(side),
        box_grown(map_box_round(play, PIECES(*band)), length + battle->rules->figures.contact),
        &near);
    *shift = (Charge){*band, .mover = battle->setting->movers[side], .knowers = battle->knowers};
    EACH (figure, near) {
        if (battle->profiles[*figure].side != side) {
            band_add(&shift->targets, *figure);
        }
    }
    for (int i = 0; i < band->count; i++) {
        shift->reach[i] = length;
        shift->or_else[i] = NONE;
    }
    return shift->targets.count > 0;
}

bool jungle_ask_can_shift(const Battle *battle, const Band *band) {
    Play *play = battle->play;
    Charge shift;
    return ASK_YES(
        play, "room to shift", plan_shift(battle, band, &shift) && charge_would_reach(play, &shift),
        "Of %s, could anyone who is not in contact get into it by moving %s?",
        pieces_phrase(play, PIECES(*band), "and"), spell_length(battle->rules->melee.shift).text);
}

Band jungle_order_shift(const Battle *battle, const Band *band) {
    static const Record reached_only = {sizeof(ChargeResult), result_fields, 1};
    static const Question question = {"shift", &reached_only};
    Play *play = battle->play;
    Charge shift;
    ChargeResult result = {0};
    if (plan_shift(battle, band, &shift)) {
        result.reached = charge_carry_out(play, &shift).reached;
    }
    ASK_TABLE(
        play, &question, &result, "Shift any of %s up to %s into fresh contact. Who gets there?",
        pieces_phrase(play, PIECES(*band), "and"), spell_length(battle->rules->melee.shift).text);
    band_keep_among(play, &result.reached, PIECES(*band));
    return result.reached;
}

// Who holds an obstacle

typedef struct Defenders {
    int side;
} Defenders;
static const Field defenders_fields[] = {
    FIELD(Defenders, side, AS_NAME(SPACE_SIDE), .optional = true,
          .help = "the side that was holding it"),
};
static const Question defending = {"holders", RECORD_OF(Defenders, defenders_fields)};

// On the map, it is the side of the nearest figure who stood where he was, and was come upon.
int jungle_ask_defenders(const Battle *battle, int fighter) {
    Play *play = battle->play;
    PieceList stood;
    stood.count = 0;
    for (int figure = 0; figure < battle->setting->figures && play_has_map(play); figure++) {
        list_add_if(&stood,
                    is_present(battle, figure) && !battle->figures[figure].attacking &&
                        is_in_contact(battle, figure),
                    figure);
    }
    int nearest = map_nearest(play, fighter, PIECES(stood));
    Defenders defenders = {nearest != NONE ? battle->profiles[nearest].side : NONE};
    ASK_TABLE(play, &defending, &defenders,
              "Both sides came up to the obstacle where %s fights. Was either holding it?",
              piece_name(play->game, fighter));
    return defenders.side;
}
