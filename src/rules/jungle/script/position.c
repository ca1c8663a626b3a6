// Where a party would rather be.
#include "rules/jungle/script/outlook.h"

#include <stdlib.h>

// What each inch toward a goal is worth to one figure, and the least gain that is worth a Move.
enum { AN_INCH = 14, WORTHWHILE = 30, URGE_OF_AN_ERRAND = 400, URGE_OF_A_HUNT = 200 };

// How much a volley that could be suffered weighs against a place, in percent. Spears cannot reply.
enum { CAUTION_OF_SPEARS = 80, CAUTION_OF_OTHERS = 40, TURNS_OF_PATIENCE = 8 };

// Goals

static const Prize *objective_for(const Situation *situation, const Party *party) {
    const Battle *known = situation->known;
    const Prize *nearest = NULL;
    int64_t least = INT64_MAX;
    EACH (prize, known->setting->prizes) {
        bool is_done =
            prize->kind == TASK_BURN && known->objectives[prize - known->setting->prizes.at].held;
        int64_t gap = distance_squared(party->centre, feature_of(known->game, prize->site)->centre);
        if (prize->side == situation->side && !is_done && gap < least) {
            nearest = prize;
            least = gap;
        }
    }
    return nearest;
}

static void choose_goal(Intent *intent) {
    const Situation *situation = intent->situation;
    const Outlook *outlook = intent->outlook;
    const Party *party = outlook->party;
    const Assignment *assignment = &outlook->assignment;
    const Prize *objective = objective_for(situation, party);
    bool is_spears = party->style == STYLE_SPEARS;
    intent->has_goal = true;
    intent->urge = 100;
    intent->why = "taking a better position";
    bool is_gun_in_action = outlook->shot > 0 && is_crew(situation->known, party->band.at[0]);
    if (assignment->errand == ERRAND_SHELTER) {
        intent->has_goal = false;
        return;
    }
    if (is_sent(assignment) ||
        (assignment->errand == ERRAND_SUPPORT && !objective && !is_gun_in_action)) {
        intent->goal = assignment->goal;
        intent->urge = is_sent(assignment) ? URGE_OF_AN_ERRAND : 100;
        intent->why = "making for the objective";
    } else if (assignment->errand == ERRAND_HUNT && !is_gun_in_action) {
        intent->goal = assignment->goal;
        intent->stand_off = party->style == STYLE_SPEARS ? party->reach - 2 * INCH : 3 * INCH;
        intent->urge = URGE_OF_A_HUNT;
        intent->why = "going after those who are wanted";
    } else if (objective && !is_gun_in_action) {
        intent->goal = feature_of(situation->known->game, objective->site)->centre;
        intent->why = "making for the objective";
    } else if (party->style == STYLE_BAGGAGE || outlook->is_needed || is_gun_in_action ||
               (!is_spears && !situation->is_pressed && outlook->shot > 0)) {
        intent->has_goal = false;
    } else if (outlook->nearest) {
        intent->goal = outlook->nearest->centre;
        intent->stand_off = is_spears           ? party->reach - 2 * INCH
                            : outlook->shot > 0 ? 10 * INCH
                                                : 5 * INCH;
        intent->urge = situation->is_pressed || outlook->is_lying_in_wait ? 100 : 30;
        intent->why = is_spears ? "working nearer to the enemy" : "moving up for a shot";
    } else {
        intent->has_goal = situation->is_pressed;
        intent->goal = place_to_search(situation->known->play, situation->side);
        intent->why = "looking for the enemy";
    }
    intent->urge /= party->is_character ? 2 : 1;
}

// A side that must attack throws caution away as its time runs out.
static int caution_of(const Situation *situation, const Party *party) {
    const Play *play = situation->known->play;
    int caution = party->style == STYLE_SPEARS ? CAUTION_OF_SPEARS : CAUTION_OF_OTHERS;
    int turns_left = last_turn(play) - play->state->turn;
    return situation->is_pressed
               ? caution * min_int(turns_left, TURNS_OF_PATIENCE) / TURNS_OF_PATIENCE
               : caution;
}

// The worth of a place

static int for_each_figure(const Intent *intent, int worth) {
    return worth * max_int(intent->outlook->party->band.count, 3);
}

static bool would_be_led(const Intent *intent, Point at) {
    const Battle *known = intent->situation->known;
    const Party *party = intent->outlook->party;
    Length reach = known->rules->leadership.reach + party->radius / 2;
    EACH (friend, intent->situation->own) {
        if (jungle_leads(known, friend->band.at[0], party->band.at[0]) &&
            points_within(at, friend->centre, reach)) {
            return true;
        }
    }
    return false;
}

static int cost_of_leaving_groups(const Intent *intent, Point at) {
    const Battle *known = intent->situation->known;
    int leader = intent->outlook->party->band.at[0];
    Length reach = known->rules->leadership.reach;
    int cost = 0;
    EACH (group, intent->situation->own) {
        if (!known->profiles[group->band.at[0]].character && group->style != STYLE_BAGGAGE &&
            !points_within(at, group->centre, reach * 2 / 3) &&
            jungle_leads(known, leader, group->band.at[0])) {
            Length beyond = min_int(distance_between(at, group->centre) - reach * 2 / 3, reach);
            cost += beyond * group->band.count * AN_INCH / INCH;
        }
    }
    return cost;
}

// A group wants a character within reach, and a character wants to be within reach of groups.
static int leadership_at(const Intent *intent, Point at) {
    const Party *party = intent->outlook->party;
    if (party->is_character) {
        return -cost_of_leaving_groups(intent, at);
    }
    return intent->situation->known->profiles[party->band.at[0]].character ||
                   would_be_led(intent, at)
               ? 0
               : -party->band.count * 2 * AN_INCH;
}

// A side that is behind on objectives gains nothing by keeping out of range. It only likes cover.
static bool must_storm(const Situation *situation) {
    return situation->is_pressed && situation->known->setting->prizes.count > 0;
}

static int exposure_at(const Intent *intent, Point at) {
    enum { UNDER_FIRE_WITHIN = 18 * INCH };
    const Party *party = intent->outlook->party;
    const Party *marksmen = intent->outlook->marksmen;
    if (!marksmen || !points_within(at, marksmen->centre, UNDER_FIRE_WITHIN)) {
        return 0;
    }
    Line line = line_between(intent->situation->known, marksmen->centre,
                             point_along(at, marksmen->centre, party->radius / 3));
    int exposure = line.blocked ? 0 : 1 + COVER_HARD - line.cover;
    return exposure * AN_INCH * (party->style == STYLE_SPEARS ? 9 : 6) / 10;
}

// What the enemy's best shooters would do to the party there.
static int fire_at(const Intent *intent, Point at) {
    const Battle *known = intent->situation->known;
    const Party *party = intent->outlook->party;
    const Party *marksmen = intent->outlook->marksmen;
    if (!marksmen) {
        return 0;
    }
    Point front = point_along(at, marksmen->centre, party->radius / 3);
    Length range = distance_between(front, marksmen->centre) - INCH; // to the nearest of them
    int loss = script_volley_from(known, marksmen, party, range, COVER_NONE);
    if (loss == 0) {
        return 0;
    }
    Line line = line_between(known, marksmen->centre, front);
    return line.blocked ? 0
           : line.cover == COVER_NONE
               ? loss
               : script_volley_from(known, marksmen, party, range, line.cover);
}

static bool is_open_to_spears(const Intent *intent, Point at) {
    const Party *party = intent->outlook->party;
    EACH (enemy, intent->situation->enemy) {
        if (enemy->style == STYLE_SPEARS && party->style != STYLE_SPEARS &&
            points_within(at, enemy->centre, enemy->reach + (enemy->radius + party->radius) / 2)) {
            return line_between(intent->situation->known, enemy->centre, at).cover != COVER_HARD;
        }
    }
    return false;
}

// What the enemy's rifles and spears could do to the party there.
static int danger_at(const Intent *intent, Point at) {
    const Party *party = intent->outlook->party;
    if (intent->outlook->is_in_ambush && point_equal(at, party->centre)) {
        return 0;
    }
    int each = is_open_to_spears(intent, at) ? (party->is_character ? 12 : 6) * AN_INCH : 0;
    return must_storm(intent->situation)
               ? for_each_figure(intent, each + exposure_at(intent, at))
               : for_each_figure(intent, each) + fire_at(intent, at) * intent->caution / 100;
}

static bool is_well_hidden(const Intent *intent, Point at) {
    const Battle *known = intent->situation->known;
    const Party *party = intent->outlook->party;
    if (point_equal(at, party->centre)) {
        return true;
    }
    Point enemy = intent->outlook->nearest->centre;
    EACH (member, party->band) {
        Point from = point_of(known->play, *member);
        Point to = table_clamp(&known->game->table, (Point){from.x + at.x - party->centre.x,
                                                            from.y + at.y - party->centre.y});
        if (!jungle_conceals(known, to) ||
            !line_between(known, enemy, point_along(to, enemy, INCH / 2)).blocked) {
            return false;
        }
    }
    return true;
}

// Somewhere that the party might stand.
typedef struct Stand {
    Point at;
    int ground;
    Length to_go;
} Stand;

static Stand stand_at(const Intent *intent, Point at, Length to_go) {
    return (Stand){at, jungle_kind_at(intent->situation->known, at), to_go};
}

// To each figure.
static int cost_of_distance(const Intent *intent, Length to_go) {
    return intent->has_goal
               ? max_int(0, to_go - intent->stand_off) * intent->urge / 100 * AN_INCH / INCH
               : 0;
}

// Its worth if there were no enemy.
static int promise_of(const Intent *intent, Stand stand) {
    const Battle *known = intent->situation->known;
    int each = -cost_of_distance(intent, stand.to_go);
    if (intent->outlook->party->style != STYLE_SPEARS &&
        !known->plan->sides[intent->situation->side].local &&
        ground_of(known, stand.ground)->kind.see_through != NONE) {
        each -= 4 * AN_INCH;
    }
    return for_each_figure(intent, each) + leadership_at(intent, stand.at);
}

// What the enemy takes from that. It is never negative, and is the slow part to work out.
static int risk_at(const Intent *intent, Point at) {
    bool is_given_away = intent->outlook->is_lying_in_wait && !is_well_hidden(intent, at);
    return danger_at(intent, at) + (is_given_away ? for_each_figure(intent, 20 * AN_INCH) : 0);
}

// Moves

typedef struct Step {
    Action move;
    int gain, cost;
} Step;

static int cost_on(const Intent *intent, int ground) {
    return move_cost(intent->situation->known, intent->situation->side, ground);
}

// Figures that touch must fight.
static bool would_break_the_peace(const Intent *intent, const Action *move) {
    const Battle *known = intent->situation->known;
    if (!game_has_civilians(known->game)) {
        return false;
    }
    March march = jungle_march_of(known, &intent->outlook->party->band, move);
    return jungle_foresee_march(known, &march).contact;
}

static bool is_better(Step step, const Step *best) {
    return step.gain * best->cost > best->gain * step.cost;
}

static void keep_better(const Intent *intent, Action move, Stand end, Step *best) {
    Step step = {move, .cost = max_int(intent->cost_here, cost_on(intent, end.ground))};
    if (step.cost > intent->situation->points) {
        return;
    }
    step.gain = promise_of(intent, end) - intent->worth_here;
    step.gain -= is_better(step, best) ? risk_at(intent, end.at) : 0;
    if (is_better(step, best) && !would_break_the_peace(intent, &move)) {
        *best = step;
    }
}

// Returns whether the trail leads toward the goal, in which case it is the measure of progress.
static bool try_trail(const Intent *intent, Length length, Step *best) {
    const Battle *known = intent->situation->known;
    const Party *party = intent->outlook->party;
    if (!intent->has_goal || known->setting->tracks.count == 0) {
        return false;
    }
    const Track *track = tracks_nearest(known->setting->tracks, party->centre);
    Length along = track_along(track, party->centre);
    if (!points_within(party->centre, track_point(track, along), 2 * INCH)) {
        return false;
    }
    Length goal = track_along(track, intent->goal);
    Length gone = clamp_int(goal - along, -length, length);
    Length direct = distance_between(party->centre, intent->goal);
    if (!points_within(intent->goal, track_point(track, goal), direct / 3) || abs(gone) < INCH) {
        return false;
    }
    Point end = table_clamp(&known->game->table, track_point(track, along + gone));
    Action move = action_toward(VERB_MOVE, party->band.at[0], intent->goal);
    move.manner = BY_TRAIL;
    keep_better(intent, move, stand_at(intent, end, direct - abs(gone)), best);
    return true;
}

static void try_point(const Intent *intent, Point to, Point aim, Step *best) {
    const Battle *known = intent->situation->known;
    const Party *party = intent->outlook->party;
    const Party *enemy = intent->outlook->nearest;
    to = table_clamp(&known->game->table, to);
    if (points_within(to, party->centre, INCH)) {
        return;
    }
    Length to_go = distance_between(party->centre, intent->goal) -
                   distance_between(party->centre, aim) + distance_between(to, aim);
    Action move = action_toward(VERB_MOVE, party->band.at[0], to);
    if (enemy && points_within(to, enemy->centre, 20 * INCH)) {
        int64_t onward = progress_of(party->centre, enemy->centre, to);
        bool is_advance = onward > 0 && onward > llabs(side_of(party->centre, enemy->centre, to));
        move.manner = !is_advance                                            ? BACKWARD
                      : party->style == STYLE_RIFLES && !party->is_character ? IN_LINE
                                                                             : NONE;
        if (onward > 0 && !intent->outlook->is_led) {
            return;
        }
    }
    keep_better(intent, move, stand_at(intent, to, to_go), best);
}

static void try_cover(const Intent *intent, Length length, Point aim, Step *best) {
    enum { SPOTS_TRIED = 3 };
    const Table *table = &intent->situation->known->game->table;
    int spots[SPOTS_TRIED];
    int found = spots_near(table, intent->outlook->party->centre, length, spots, SPOTS_TRIED);
    for (int i = 0; i < found; i++) {
        try_point(intent, spot_at(table, spots[i])->at, aim, best);
    }
}

// Shooters who wait unseen at the edge of their cover would give themselves away by moving.
static bool should_lie_still(const Situation *situation, const Outlook *outlook) {
    return outlook->is_in_ambush && outlook->party->style == STYLE_RIFLES &&
           !situation->is_pressed &&
           map_sight_limit(situation->known->play, outlook->party->centre) == NO_LIMIT;
}

Intent script_intend_move(const Situation *situation, const Outlook *outlook) {
    const Battle *known = situation->known;
    const Party *party = outlook->party;
    Intent intent = {situation, outlook, .goal = party->centre};
    if (outlook->is_engaged || should_lie_still(situation, outlook) ||
        known->game->sides[situation->side].plan->civilians) {
        return intent;
    }
    Stand here = stand_at(&intent, party->centre, 0);
    intent.cost_here = cost_on(&intent, here.ground);
    if (intent.cost_here > situation->points) {
        return intent;
    }
    choose_goal(&intent);
    intent.caution = caution_of(situation, party);
    here.to_go = distance_between(party->centre, intent.goal);
    intent.danger_here = danger_at(&intent, party->centre);
    intent.worth_here = promise_of(&intent, here) - intent.danger_here;

    // At best it ends a whole Move nearer, on good ground, led and safe.
    Length nearest = here.to_go - jungle_move_length(known, &party->band, party->markers);
    int gain = -for_each_figure(&intent, cost_of_distance(&intent, nearest)) - intent.worth_here;
    intent.hope = gain >= WORTHWHILE ? gain / max_int(1, intent.cost_here) : 0;
    return intent;
}

void script_weigh_moving(Situation *situation, Intent intent) {
    const Battle *known = situation->known;
    const Outlook *outlook = intent.outlook;
    const Party *party = outlook->party;
    Length length = jungle_move_length(known, &party->band, party->markers);
    Length to_go = distance_between(party->centre, intent.goal);
    int danger = intent.danger_here;
    Step best = {.gain = 0, .cost = 1};
    bool is_on_trail = try_trail(&intent, length, &best);
    Point aim = intent.goal;
    if (intent.has_goal && !is_on_trail && to_go > intent.stand_off + INCH) {
        if (known->setting->has_barriers) {
            aim = way_round(known->setting->movers[situation->side], party->centre, aim, length);
        }
        Bearing bearing = bearing_between(party->centre, aim);
        length = outlook->is_lying_in_wait ? length * 3 / 4 : length;
        Length step = min_int(
            length, min_int(to_go - intent.stand_off + INCH, distance_between(party->centre, aim)));
        for (int turn = -50; turn <= 50; turn += 50) {
            try_point(&intent, point_on_bearing(party->centre, bearing + turn, step), aim, &best);
        }
        // Half a Move may bring them to the edge of their cover, and no further.
        if (party->style == STYLE_RIFLES && jungle_conceals(known, party->centre)) {
            try_point(&intent, point_on_bearing(party->centre, bearing, step / 2), aim, &best);
        }
    }
    if (party->style == STYLE_RIFLES && danger > 0) {
        try_cover(&intent, length, aim, &best);
    }
    if (outlook->nearest && best.gain == 0 &&
        danger > (must_storm(situation) ? for_each_figure(&intent, 2 * AN_INCH) : WORTHWHILE)) {
        intent.why = "getting out of harm's way";
        Bearing away = bearing_between(outlook->nearest->centre, party->centre);
        for (int turn = -70; turn <= 70; turn += 70) {
            try_point(&intent, point_on_bearing(party->centre, away + turn, length), aim, &best);
        }
    }
    if (party->is_character && best.gain == 0 &&
        leadership_at(&intent, party->centre) < -WORTHWHILE) {
        intent.why = "keeping within reach of the groups";
        EACH (group, situation->own) {
            if (!group->is_character && !points_within(party->centre, group->centre, length)) {
                try_point(&intent, point_along(party->centre, group->centre, length - INCH), aim,
                          &best);
            }
        }
    }
    if (best.gain >= WORTHWHILE) {
        script_consider(situation, best.move, best.gain, best.cost, intent.why);
    }
}
