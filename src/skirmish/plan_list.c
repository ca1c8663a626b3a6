#include "skirmish/lines.h"
#include "skirmish/plans.h"
#include "skirmish/tactics.h"

enum { TO_THE_END = 100 }; // of the go, in actions
enum { ENEMIES_FOUGHT = 4, COVERS_TRIED = 4, SITES_TRIED = 2, WAYS_OF_MOVING = 3 };
enum { A_STEP = 3 * INCH, A_DASH = 6 * INCH, A_BOUND = 12 * INCH };

typedef struct Destination {
    PlanKind kind;
    Point at;
} Destination;
typedef SHORT_LIST(Destination, 24) Destinations;

typedef struct Planner {
    const Play *play;
    const Offers *offers;
    Arena *arena;
    int side, piece; // the one that is to go, or NONE
    Plans plans;
} Planner;

static VerbKind kind_of(const Planner *planner, const Action *action) {
    return planner->play->game->book.set->verbs.at[action->verb].kind;
}

static PlanStep take(const Offer *offer) {
    return (PlanStep){STEP_ACT, 1, offer->action, offer->label};
}

static PlanStep go(const Destination *place) {
    return (PlanStep){STEP_GO, TO_THE_END, action_toward(NONE, NONE, place->at),
                      .purpose = place->kind};
}

static PlanStep fight(int enemy, int times) {
    return (PlanStep){STEP_FIGHT, times, action_on(NONE, NONE, enemy)};
}

static void add(Planner *planner, Plan plan) {
    LIST_ADD(planner->arena, planner->plans, plan);
}

// Places worth going to

static void add_destination(Destinations *places, const Play *play, PlanKind kind, Point at) {
    at = table_clamp(&play->game->table, at);
    EACH (place, *places) {
        if (points_within(place->at, at, 2 * INCH)) {
            return;
        }
    }
    if (places->count < COUNT_OF(places->at)) {
        places->at[places->count++] = (Destination){kind, at};
    }
}

static void add_cover(Destinations *places, const Play *play, const Place *place, Point threat,
                      Point near, int most) {
    const Table *table = &play->game->table;
    int found[24];
    int count = spots_near(table, near, A_BOUND, found, COUNT_OF(found));
    int end = places->count + most;
    for (int i = 0; i < count && places->count < end; i++) {
        const Spot *spot = spot_at(table, found[i]);
        if (spot->level == 0 && spot_shields(spot, threat) &&
            !points_within(spot->at, place->at, INCH)) {
            add_destination(places, play, PLAN_COVER, spot->at);
        }
    }
}

static Destinations list_destinations(const Planner *planner) {
    static const struct {
        PlanKind kind;
        Bearing turn; // from the threat
        Length length;
    } ways[] = {{PLAN_CLOSE, 0, A_DASH},       {PLAN_FLANK, 45, A_BOUND},
                {PLAN_FLANK, 315, A_BOUND},    {PLAN_FLANK, 90, A_DASH},
                {PLAN_FLANK, 270, A_DASH},     {PLAN_FALL_BACK, 135, A_DASH},
                {PLAN_FALL_BACK, 225, A_DASH}, {PLAN_FALL_BACK, 180, A_BOUND},
                {PLAN_FLANK, 90, A_STEP},      {PLAN_FLANK, 270, A_STEP}};
    const Play *play = planner->play;
    const Place *place = place_of(play, planner->piece);
    Point threat = threat_to(play, planner->side, place->at);
    Destinations places = {0};
    SiteList sites = sites_nearest_first(play, planner->side, place->at);
    for (int i = 0; i < sites.count && i < SITES_TRIED; i++) {
        add_destination(&places, play, PLAN_AIM, feature_of(play->game, sites.at[i])->centre);
    }
    Point goal = sites.count > 0 ? places.at[0].at : threat;
    add_cover(&places, play, place, threat, place->at, COVERS_TRIED - 1);
    add_cover(&places, play, place, threat, point_toward(place->at, goal, A_BOUND), 2);
    add_destination(&places, play, PLAN_CLOSE, threat);
    Bearing ahead = bearing_between(place->at, threat);
    for (int i = 0; i < COUNT_OF(ways); i++) {
        add_destination(&places, play, ways[i].kind,
                        point_on_bearing(place->at, (ahead + ways[i].turn) % 360, ways[i].length));
    }
    return places;
}

// A go of one action

static bool takes_a_point(const Verb *verb) {
    for (int i = 0; i < verb->argument_count; i++) {
        if (verb->arguments[i].offset == offsetof(Action, to)) {
            return true;
        }
    }
    return false;
}

static PlanKind kind_of_offer(const Planner *planner, const Action *action) {
    const SkirmishSetting *setting = planner->play->game->skirmish;
    VerbKind kind = kind_of(planner, action);
    return action->verb == setting->work_verb || action->verb == setting->depart_verb ? PLAN_AIM
           : kind == KIND_ATTACK || kind == KIND_LOOK                                 ? PLAN_FIGHT
           : kind != KIND_MOVE                                                        ? PLAN_OTHER
           : action->feature != NONE                                                  ? PLAN_AIM
                                                                                      : PLAN_CLOSE;
}

// Where a side's pieces may go in any order, the order matters little. So the script's choice of
// piece stands.
static void add_offers(Planner *planner, const Action *scripted) {
    bool keeps_piece = planner->play->game->book.set->script_piece && scripted->actor != NONE;
    const Tactics *tactics = tactics_of(planner->play->game);
    EACH (offer, *planner->offers) {
        const Action *action = &offer->action;
        if (!action_equal(action, scripted) && (!keeps_piece || action->actor == scripted->actor) &&
            !(tactics->is_futile && tactics->is_futile(planner->play, action))) {
            int piece = action->actor != NONE ? action->actor : planner->piece;
            add(planner, (Plan){kind_of_offer(planner, action), piece, {1, {take(offer)}}});
        }
    }
}

// Each way of moving that the piece is offered is tried toward each place.
static void add_moves(Planner *planner, const Destinations *places) {
    const Verbs *verbs = &planner->play->game->book.set->verbs;
    SHORT_LIST(Action, WAYS_OF_MOVING) ways = {0};
    EACH (offer, *planner->offers) {
        Action way = action_of(offer->action.verb, offer->action.actor);
        way.manner = offer->action.manner;
        bool is_new = kind_of(planner, &way) == KIND_MOVE && takes_a_point(&verbs->at[way.verb]) &&
                      way.actor == planner->piece && ways.count < WAYS_OF_MOVING;
        EACH (listed, ways) {
            is_new &= !action_equal(listed, &way);
        }
        if (is_new) {
            ways.at[ways.count++] = way;
        }
    }
    EACH (way, ways) {
        EACH (place, *places) {
            way->to = place->at;
            if (offers_would_allow(planner->play, way)) {
                add(planner, (Plan){place->kind,
                                    planner->piece,
                                    {1, {{STEP_ACT, 1, *way, .purpose = place->kind}}}});
            }
        }
    }
}

// A go of several actions

static void add_fights(Planner *planner) {
    int piece = planner->piece;
    add(planner, (Plan){PLAN_FIGHT, piece, {1, {fight(NONE, TO_THE_END)}}});
    SHORT_LIST(int, ENEMIES_FOUGHT) enemies = {0};
    EACH (offer, *planner->offers) {
        int enemy = offer->action.target;
        if (enemy != NONE && piece_side(planner->play->game, enemy) == other_side(planner->side) &&
            kind_of(planner, &offer->action) != KIND_MOVE && enemies.count < ENEMIES_FOUGHT &&
            !pieces_have(PIECES(enemies), enemy)) {
            enemies.at[enemies.count++] = enemy;
            add(planner, (Plan){PLAN_FIGHT,
                                piece,
                                {2, {fight(enemy, TO_THE_END), fight(NONE, TO_THE_END)}}});
        }
    }
}

static void add_sequences(Planner *planner, const Destinations *places) {
    int piece = planner->piece;
    int before = planner->plans.count;
    add_fights(planner);
    bool has_target = planner->plans.count > before + 1;
    EACH (offer, *planner->offers) {
        if (kind_of(planner, &offer->action) == KIND_OTHER) {
            PlanStep step = take(offer);
            add(planner, (Plan){PLAN_OTHER, piece, {2, {step, fight(NONE, TO_THE_END)}}});
            add(planner, (Plan){PLAN_FIGHT_AND_DUCK, piece, {2, {fight(NONE, 2), step}}});
        }
    }
    Point from = point_of(planner->play, piece);
    EACH (place, *places) {
        add(planner, (Plan){place->kind, piece, {2, {go(place), fight(NONE, TO_THE_END)}}});
        if (has_target && points_within(from, place->at, A_DASH + INCH)) {
            add(planner, (Plan){PLAN_FIGHT_AND_DUCK, piece, {2, {fight(NONE, 2), go(place)}}});
        }
    }
}

Plan plan_to_press_on(const Play *play) {
    int piece = play->state->actor;
    if (piece == NONE || !tactics_of(play->game)->go || !place_is_on_table(place_of(play, piece))) {
        return (Plan){PLAN_USUAL};
    }
    SiteList sites = sites_nearest_first(play, play->state->to_act, point_of(play, piece));
    if (sites.count == 0) {
        return (Plan){PLAN_USUAL};
    }
    Point centre = feature_of(play->game, sites.at[0])->centre;
    Destination site = {PLAN_AIM, table_clamp(&play->game->table, centre)};
    return (Plan){PLAN_AIM, piece, {2, {go(&site), fight(NONE, TO_THE_END)}}};
}

static void keep_by_lot(Plans *plans, int most, Random *random) {
    while (plans->count > most) {
        int dropped = random_between(random, 1, plans->count - 1);
        plans->at[dropped] = plans->at[--plans->count];
    }
}

Plans plans_list(const Play *known, const Offers *offers, const Action *scripted, int most,
                 Random *random, Arena *arena) {
    const State *state = known->state;
    int piece = state->actor != NONE ? state->actor : scripted->actor;
    Planner planner = {known, offers, arena, state->to_act, piece};
    bool takes_several = tactics_of(known->game)->go != NULL;
    add(&planner, (Plan){PLAN_USUAL, piece, {1, {{STEP_ACT, 1, *scripted}}}});
    add_offers(&planner, scripted);
    // Places are chosen by where the enemy is, and one that only dice control may pop up anywhere.
    if (piece != NONE && place_is_on_table(place_of(known, piece)) &&
        known->game->sides[other_side(planner.side)].played) {
        Destinations places = list_destinations(&planner);
        (takes_several ? add_sequences : add_moves)(&planner, &places);
    }
    keep_by_lot(&planner.plans, most, random);
    return planner.plans;
}
