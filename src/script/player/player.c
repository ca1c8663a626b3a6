// A scripted player for any rule file. It tries each action that a piece might take, and weighs
// what would come of it: the points, the pieces, and the place where it would leave the piece.
#include "script/chapters.h"
#include "script/player/goals.h"
#include "script/player/trials.h"
#include "skirmish/assignments.h"
#include "skirmish/objectives.h"
#include "skirmish/tactics.h"

#include <stdlib.h>

enum { PIECES_WEIGHED = 2, TARGETS_WEIGHED = 3, ENEMIES_WEIGHED = 4 };

// In percent, of an attack that could be made next, and of each that could be suffered.
enum { WEIGHT_OF_CHANCE = 70, WEIGHT_OF_THREAT = 25 };

enum { WEIGHT_OF_A_DISPUTED_PRIZE = 15 };

// In hundredths of a point.
enum {
    WORTH_OF_HIDING = 60,
    WORTH_OF_COVER = 30,
    COST_OF_CROWDING = 60,
    WORTH_OF_CLOSING = 12,
    LEAST_GAIN = 5
};

// Facing away from a goal is as bad as being this much further from it.
enum { WAY_OF_TURNING = 6 * INCH };

// What one piece knows as it chooses.
typedef struct Outlook {
    Run *run;
    State *scratch;
    const Outsets *outsets;
    int piece, side;
    int standing;
    Band enemies; // the nearest
    Aspiration goal;
    int pull; // toward the goal, for each inch
    int here; // the worth of its place

    Action action; // that is being judged
    Place judged;  // the last place that it led to, and that place's worth
    int judged_worth;

    Option best;
} Outlook;

// Places

// Of a piece's best attack, in percent, allowing for what it has lost.
static int vigour_of(const Play *play, int piece) {
    int men = setting_of(play)->script->men;
    int full = men != NONE ? recruit_of(play, piece)->profile.traits[men] : 0;
    return full > 0 ? clamp_int(100 * figure_of(play, piece)->traits[men] / full, 0, 100) : 100;
}

// Returns false if the enemy cannot be seen from there.
static bool suppose_attack(const Play *play, const Place *place, int enemy, Supposing *attack) {
    bool has_facing = setting_of(play)->script->has_facing;
    const Place *theirs = place_of(play, enemy);
    Line out = map_line(play, standing_at(place->at), standing_at(theirs->at));
    if (out.blocked) {
        return false;
    }
    *attack = (Supposing){distance_between(place->at, theirs->at), enemy, cover_on(out),
                          has_facing ? arc_from(place, theirs->at) : 0,
                          has_facing ? arc_from(theirs, place->at) : 0};
    return true;
}

static int worth_against_enemies(const Outlook *outlook, const Place *place, int own_cover) {
    const Play *play = outlook->run->play;
    int chance = 0;
    int64_t threat = 0;
    EACH (enemy, outlook->enemies) {
        const Place *theirs = place_of(play, *enemy);
        Supposing attack;
        if (!suppose_attack(play, place, *enemy, &attack)) {
            continue;
        }
        chance = max_int(chance, might_of(play, outlook->piece, attack));
        int cover = own_cover > 0
                        ? cover_on(map_line(play, standing_at(theirs->at), standing_at(place->at)))
                        : 0;
        Supposing reply = {attack.range, outlook->piece, cover, attack.targets_arc, attack.arc};
        threat += (int64_t)might_of(play, *enemy, reply) * vigour_of(play, *enemy) / 100;
    }
    return (int)(((int64_t)chance * vigour_of(play, outlook->piece) / 100 * WEIGHT_OF_CHANCE -
                  threat * WEIGHT_OF_THREAT) /
                 100);
}

static int worth_of_place(const Outlook *outlook, const Place *place) {
    const Play *play = outlook->run->play;
    int cover = map_position(play->game, place->at).cover;
    int worth = worth_against_enemies(outlook, place, cover) + cover * WORTH_OF_COVER;
    Length way = way_to_goal(play->game, &outlook->goal, place->at);
    worth -= (int)((int64_t)outlook->pull * way / INCH);
    worth += way == 0 ? 2 * outlook->pull : 0;
    if (outlook->run->script->has_facing && way > 0) {
        // The rules may let it move only forward, so to face the goal is part of the way there.
        int off = bearing_difference(place->facing, bearing_between(place->at, outlook->goal.at));
        worth -= (int)((int64_t)outlook->pull * min_int(way, WAY_OF_TURNING) / INCH * off / 180);
    }
    if (outlook->enemies.count > 0) {
        Point nearest = point_of(play, outlook->enemies.at[0]);
        worth -= WORTH_OF_CLOSING * distance_between(place->at, nearest) / INCH / 2;
        if (outlook->run->script->has_facing) {
            worth -= bearing_difference(place->facing, bearing_between(place->at, nearest));
        }
    }
    EACH (friend, play->game->skirmish->troops[outlook->side]) {
        bool is_in_the_way = *friend != outlook->piece && is_in_play(play, *friend) &&
                             points_within(place->at, point_of(play, *friend), INCH);
        worth -= is_in_the_way ? COST_OF_CROWDING : 0;
    }
    return worth;
}

// Whoever runs for a prize under the enemy's nose is cut down with it, unless the game ends first.
static bool must_fight_first(const Outlook *outlook) {
    enum { DISPUTED_WITHIN = 15 * INCH };
    const Play *play = outlook->run->play;
    return outlook->enemies.count > 0 && play->state->turn < last_turn(play) &&
           are_within(play, outlook->piece, outlook->enemies.at[0], DISPUTED_WITHIN);
}

// What scores only at the end can wait, until the end is near.
static void choose_goal(Outlook *outlook) {
    enum { NEAR = 12 * INCH, LAST_TURNS = 2 };
    const Play *play = outlook->run->play;
    Goals goals = goals_of(play, outlook->piece);
    Location nowhere = location_at(NONE);
    if (goals.count > 0) {
        outlook->goal = goals.at[0];
    } else if (outlook->enemies.count > 0) {
        int enemy = outlook->enemies.at[0];
        outlook->goal = (Aspiration){location_at(enemy), point_of(play, enemy), NONE};
    } else {
        nowhere.point = place_to_search(play, outlook->side);
        outlook->goal = (Aspiration){nowhere, nowhere.point, NONE};
    }
    Length way = way_to_goal(play->game, &outlook->goal, point_of(play, outlook->piece));
    bool can_wait =
        outlook->goal.waits && last_turn(play) - play->state->turn >= LAST_TURNS + way / NEAR;
    int64_t worth = outlook->goal.worth / (can_wait ? 2 : 1);
    if (outlook->goal.where.piece != NONE && must_fight_first(outlook)) {
        worth = worth * WEIGHT_OF_A_DISPUTED_PRIZE / 100;
    }
    outlook->pull = max_int((int)(worth * INCH / max_int(way, NEAR)), WORTH_OF_CLOSING);
}

// Actions

// Loading or aiming, where the file gives it no worth, is worth what it adds to the next attack.
static int worth_of_preparing(const Outlook *outlook, const Play *after) {
    const Play *play = outlook->run->play;
    const Place *place = place_of(play, outlook->piece);
    EACH (enemy, outlook->enemies) {
        Supposing attack;
        if (suppose_attack(play, place, *enemy, &attack)) {
            return might_gained(play, after, outlook->piece, attack) * WEIGHT_OF_CHANCE / 100;
        }
    }
    return 0;
}

// Leaving the table is no way to be out of danger, unless it scores.
static int judge(void *context, const Play *after) {
    Outlook *outlook = context;
    const Play *play = outlook->run->play;
    const Place *was = place_of(play, outlook->piece);
    const Place *place = place_of(after, outlook->piece);
    int gain = standing_after(play, after, &outlook->action) - outlook->standing;
    const ScriptAction *declared = &outlook->run->script->actions.at[outlook->action.verb];
    if (gain == 0 && declared->target == TARGET_NONE && declared->kind != KIND_MOVE) {
        gain = worth_of_preparing(outlook, after);
    }
    if (figure_of(after, outlook->piece)->hidden && !figure_of(play, outlook->piece)->hidden) {
        gain += WORTH_OF_HIDING;
    }
    if (!is_in_play(after, outlook->piece) ||
        (point_equal(place->at, was->at) && place->facing == was->facing)) {
        return gain;
    }
    if (!point_equal(place->at, outlook->judged.at) || place->facing != outlook->judged.facing) {
        outlook->judged = *place;
        outlook->judged_worth = worth_of_place(outlook, place);
    }
    return gain + outlook->judged_worth - outlook->here;
}

// Returns how far the action lets the piece move, or NONE if it is not allowed.
static Length weigh(Outlook *outlook, Action action, const char *why) {
    Run *run = outlook->run;
    if (!would_allow(run, &action)) {
        return NONE;
    }
    outlook->action = action;
    Expectation expected =
        expect_of(run, outlook->outsets, &action, (Judge){judge, outlook}, outlook->scratch);
    int worth = expected.worth / max_int(run->script->actions.at[action.verb].cost, 1);
    if (worth > outlook->best.worth) {
        outlook->best = (Option){action, worth, why};
    }
    return expected.allowance;
}

// The best cover within a move: on the way to the goal, or close by. It returns false if there is
// none.
static bool find_cover(const Outlook *outlook, Length allowance, Point *best) {
    enum { SPOTS_AHEAD = 4, SPOTS_BESIDE = 2, SEARCHED = 4 * INCH };
    const Play *play = outlook->run->play;
    const Table *table = &play->game->table;
    Point from = point_of(play, outlook->piece);
    int spots[SPOTS_AHEAD + SPOTS_BESIDE];
    Point ahead = point_toward(from, outlook->goal.at, allowance * 3 / 4);
    int count = spots_near(table, ahead, SEARCHED, spots, SPOTS_AHEAD);
    count += spots_near(table, from, allowance, spots + count, SPOTS_BESIDE);
    int most = outlook->here;
    for (int i = 0; i < count; i++) {
        const Spot *spot = spot_at(table, spots[i]);
        if (spot->level == 0 && points_within(from, spot->at, allowance) &&
            table_holds(table, spot->at)) {
            int worth = worth_of_place(
                outlook, &(Place){spot->at, .facing = bearing_between(from, spot->at)});
            *best = worth > most ? spot->at : *best;
            most = max_int(most, worth);
        }
    }
    return most > outlook->here;
}

static void weigh_places(Outlook *outlook, Action action) {
    const Play *play = outlook->run->play;
    Length allowance =
        weigh(outlook, action_to(action, outlook->goal.where),
              outlook->goal.worth > 0 ? "that is where the points are" : "the enemy must be found");
    if (allowance > 0 && find_cover(outlook, allowance, &action.to)) {
        weigh(outlook, action, "there is cover there");
    }
    int enemy = outlook->enemies.count > 0 ? outlook->enemies.at[0] : NONE;
    if (enemy == NONE || enemy == outlook->goal.where.piece) {
        return;
    }
    Point from = point_of(play, outlook->piece);
    Point short_of = point_toward(point_of(play, enemy), from, CONTACT);
    Place closer = {point_toward(from, short_of, max_int(allowance, 0)),
                    .facing = bearing_between(from, point_of(play, enemy))};
    if (allowance <= 0 || worth_of_place(outlook, &closer) - outlook->here > outlook->best.worth) {
        weigh(outlook, action_to(action, location_at(enemy)), "that brings it to the enemy");
    }
}

static void weigh_action(Outlook *outlook, Action action) {
    const ScriptAction *declared = &outlook->run->script->actions.at[action.verb];
    if (declared->target == TARGET_PLACE) {
        weigh_places(outlook, action);
        return;
    }
    // The nearest may be out of sight, so it looks further until it has weighed enough.
    Band targets;
    list_targets(outlook->run->play, action.actor, declared->target, 3 * TARGETS_WEIGHED, &targets);
    for (int i = 0, weighed = 0; i < targets.count && weighed < TARGETS_WEIGHED; i++) {
        action.target = targets.at[i];
        outlook->run->checked = NONE;
        Length allowed = weigh(outlook, action,
                               declared->kind == KIND_ATTACK ? "it is the best attack"
                               : declared->kind == KIND_MOVE ? "that leaves it best placed"
                                                             : "it does the most good");
        // What is refused with no look at the target, as for want of a bow, is refused for all.
        if (allowed == NONE && outlook->run->checked == action.actor) {
            return;
        }
        weighed += allowed != NONE;
    }
}

static Option best_for(Run *run, int piece, State *scratch) {
    const Play *play = run->play;
    if (play->game->skirmish->has_aims) {
        Option aim = {.worth = INT_MAX};
        Assignment assignment = assignment_of(play, ONE_PIECE(piece));
        if (choose_aim_action(play, &assignment, piece, &aim.action, &aim.why)) {
            return (Option){aim.action, aim.worth, "that is what it came for"};
        }
    }
    Outsets outsets = outsets_of(run, piece);
    Outlook outlook = {run,
                       scratch,
                       &outsets,
                       piece,
                       run->side,
                       standing_of(play, run->side),
                       .judged = OFF_TABLE};
    outlook.best =
        (Option){action_of(wait_verb(run->script), piece), LEAST_GAIN, "nothing is better"};
    list_targets(play, piece, TARGET_ENEMY, ENEMIES_WEIGHED, &outlook.enemies);
    choose_goal(&outlook);
    outlook.here = worth_of_place(&outlook, place_of(play, piece));
    for (int verb = 0; verb < wait_verb(run->script); verb++) {
        int options = run->script->actions.at[verb].options.count;
        for (int option = 0; phase_of(play)->allowed >> verb & 1 && option < max_int(options, 1);
             option++) {
            Action action = action_of(verb, piece);
            action.manner = options > 0 ? option : NONE;
            weigh_action(&outlook, action);
        }
    }
    outsets_free(&outsets);
    return outlook.best;
}

// Those who are nearest to the enemy have the most to gain by going first.
static void list_ready(const Play *play, PieceList *ready) {
    int side = play->state->to_act;
    int64_t gaps[MOST_FIGURES];
    LIST_SELECT(*ready, piece, side_troops(play->game, side), is_ready(play, piece));
    for (int i = 0; i < ready->count; i++) {
        int enemy = map_nearest_enemy(play, side, point_of(play, ready->at[i]));
        gaps[i] = enemy == NONE ? INT64_MAX : gap_squared(play, ready->at[i], enemy);
    }
    pieces_sort(ready->at, gaps, ready->count);
}

static Option choose(Run *run) {
    State *scratch = state_new(run->play->game);
    PieceList ready;
    list_ready(run->play, &ready);
    Option best = best_for(run, ready.at[0], scratch);
    // Where a side moves all its pieces together, their order matters little.
    int weighed =
        phase_of(run->play)->order == ORDER_SIDES ? 1 : min_int(ready.count, PIECES_WEIGHED);
    for (int i = 1; i < weighed; i++) {
        Option other = best_for(run, ready.at[i], scratch);
        best = other.worth > best.worth ? other : best;
    }
    free(scratch);
    return best;
}

Action script_choose(const Play *play) {
    const Game *game = play->game;
    Play known = play_open(game, state_new(game), 0, play->memo);
    state_copy(game, known.state, play->state);
    play_redact(&known, side_audience(play->state->to_act));
    uint64_t digest = state_digest(game, known.state);
    KeptChoice *kept = kept_choice_for(play, digest);
    Run run = run_on(&known);
    Option best = kept->digest == digest ? kept->choice : choose(&run);
    if (run.failed) {
        rules_fail(run.failure);
    } else if (!rules_failure()) {
        *kept = (KeptChoice){digest, best};
    }
    if (play->words) {
        word_action(play, &best.action, play->words);
        SAY(play, ", since %s", best.why);
    }
    free(known.state);
    return best.action;
}

int script_lead(const Play *play) {
    const Game *game = play->game;
    int64_t lead = standing_of(play, 0) + (int64_t)aims_lead(play) * WHOLE;
    int64_t whole = 1 + (int64_t)aims_at_stake(game) * WHOLE;
    for (int piece = 0; piece < setting_of(play)->recruits.count; piece++) {
        whole += recruit_of(play, piece)->profile.cost * WHOLE;
    }
    EACH (objective, game->skirmish->objectives) {
        if (!objective_is_plain(objective)) {
            continue;
        }
        int holder = play->state->over ? NONE : map_holder(play, objective->site, 1);
        int worth = objective->points * WHOLE;
        lead += objective_scores_for(objective, holder) ? holder == 0 ? worth / 2 : -worth / 2 : 0;
        whole += worth;
    }
    return (int)(1000 * (lead > whole ? whole : lead < -whole ? -whole : lead) / whole);
}

// For the searching player

static int cost(const Game *game, int piece) {
    return ((const Setting *)game->prepared)->recruits.at[piece].profile.cost;
}

static Threat threat(const Play *play, int piece, int enemy, const Line *line) {
    (void)line;
    Supposing attack;
    int might = suppose_attack(play, place_of(play, piece), enemy, &attack)
                    ? might_of(play, piece, attack) * vigour_of(play, piece) / 100
                    : 0;
    return (Threat){might > 0 ? 100 : 0, might / max_int(cost(play->game, enemy), 1)};
}

enum { GOAL_8, GOAL_32, VIGOUR };
static const char *const measure_names[] = {"goal 8", "goal 32", "vigour", NULL};

static void measure(const Play *play, int piece, int *percents) {
    Goals goals = goals_of(play, piece);
    if (goals.count > 0) {
        Length way = way_to_goal(play->game, &goals.at[0], point_of(play, piece));
        percents[GOAL_8] = max_int(0, 100 - 100 * way / (8 * INCH));
        percents[GOAL_32] = max_int(0, 100 - 100 * way / (32 * INCH));
    }
    percents[VIGOUR] = vigour_of(play, piece);
}

const Tactics script_tactics = {cost,    threat,          measure_names,
                                measure, .goes_ahead = 4, .goes_to_finish_turn = 8};
