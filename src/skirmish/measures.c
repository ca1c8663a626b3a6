#include "skirmish/measure_list.h"

#include "skirmish/assignments.h"
#include "skirmish/lines.h"
#include "skirmish/objectives.h"

#include <string.h>

// Lines are costly, so a piece looks only at the nearest of the enemy; at more of them if the rules
// can say what it would do to them.
enum { ENEMIES_LOOKED_AT = 2, ENEMIES_THREATENED = 6 };

// One of the troops who stands on the table.
typedef struct Stander {
    int piece;
    Viewpoint eyes;
} Stander;

typedef struct Taking {
    const MeasureList *list;
    const Play *play;
    int *sheet; // the common measures of each piece
    int sides[SIDES][COMMON_SIDE_MEASURES];
    int turns_left; // this one included
    SHORT_LIST(Stander, MOST_FIGURES) standers[SIDES];
} Taking;

static int *row_of(const Taking *taking, int piece) {
    return &taking->sheet[(size_t)piece * COMMON_PIECE_MEASURES];
}

// FULL at no distance, and 0 from `inches` on.
static int nearness(Length distance, int inches) {
    return distance < inches * INCH ? FULL - distance * FULL / (inches * INCH) : 0;
}

static int part_of(int64_t part, int64_t whole) {
    int64_t value = part * FULL / whole;
    return value > LARGEST_MEASURE    ? LARGEST_MEASURE
           : value < -LARGEST_MEASURE ? -LARGEST_MEASURE
                                      : (int)value;
}

static bool counts(const Play *play, int piece) {
    return piece_fate(play, piece) <= FATE_IN_PLAY && !piece_is_lost(play, piece);
}

// Pieces

static void measure_alone(Taking *taking, int side, int piece) {
    const Play *play = taking->play;
    int *row = row_of(taking, piece);
    row[PIECE_PRESENT] = FULL;
    row[PIECE_COST] =
        part_of((int64_t)taking->list->shares[piece] * side_troops(play->game, side).count,
                2 * FULL * FULL);
    if (!piece_is_in_play(play, piece) || !place_is_on_table(place_of(play, piece))) {
        row[PIECE_WAITING] = FULL;
        return;
    }
    Viewpoint eyes = viewpoint_of(play, piece);
    taking->standers[side].at[taking->standers[side].count++] = (Stander){piece, eyes};
    row[PIECE_HIDDEN] = piece_is_hidden(play, piece) * FULL;
    row[PIECE_ACTIVE] = (play->state->actor == piece) * FULL;
    row[PIECE_MEN] = part_of(piece_men(play, piece) - 1, 10);
    row[PIECE_COVER] = eyes.height < EYE_ALOFT ? map_cover(play, eyes).rank * FULL / 3 : 0;
    row[PIECE_UPSTAIRS] = eyes.storey * FULL / 2;
    if (play->game->sides[side].edge != NONE) {
        row[PIECE_HOME] =
            nearness(distance_between(eyes.at, home_point(play->game, side, eyes.at)), 24);
    }
}

static void measure_friends(const Taking *taking, int side, const Stander *self) {
    int64_t least = (int64_t)NO_LIMIT * NO_LIMIT;
    EACH (friend, taking->standers[side]) {
        int64_t gap = distance_squared(self->eyes.at, friend->eyes.at);
        least = friend != self && gap < least ? gap : least;
    }
    int *row = row_of(taking, self->piece);
    Length gap = (Length)root_rounded_up(least);
    row[PIECE_FRIEND_3] = nearness(gap, 3);
    row[PIECE_FRIEND_8] = nearness(gap, 8);
}

static void measure_line(const Taking *taking, const Stander *self, const Stander *enemy) {
    const Play *play = taking->play;
    Line line = map_line(play, self->eyes, enemy->eyes);
    if (line.blocked) {
        return;
    }
    int *own = row_of(taking, self->piece);
    int *theirs = row_of(taking, enemy->piece);
    int near = nearness(distance_between(self->eyes.at, enemy->eyes.at), 24);
    own[line.cover > 0 ? PIECE_SEES_COVERED : PIECE_SEES_OPEN] += FULL / 3;
    own[PIECE_SEES_NEAR] = max_int(own[PIECE_SEES_NEAR], near);
    theirs[PIECE_SEEN] = FULL;
    theirs[line.cover > 0 ? PIECE_SEEN_COVERED : PIECE_SEEN_OPEN] += FULL / 3;
    theirs[PIECE_SEEN_NEAR] = max_int(theirs[PIECE_SEEN_NEAR], near);
    if (tactics_of(play->game)->threat) {
        const int *shares = taking->list->shares;
        Threat threat = tactics_of(play->game)->threat(play, self->piece, enemy->piece, &line);
        int harm = part_of((int64_t)threat.harm * shares[enemy->piece],
                           100 * (int64_t)max_int(shares[self->piece], 1));
        own[PIECE_FIRE_GIVEN] = max_int(own[PIECE_FIRE_GIVEN], part_of(threat.fire, 100));
        own[PIECE_HARM_GIVEN] = max_int(own[PIECE_HARM_GIVEN], harm);
        theirs[PIECE_FIRE_TAKEN] += part_of(threat.fire, 200);
        theirs[PIECE_HARM_TAKEN] += part_of(threat.harm, 100);
    }
}

static void measure_enemies(const Taking *taking, int side, const Stander *self) {
    int most = tactics_of(taking->play->game)->threat ? ENEMIES_THREATENED : ENEMIES_LOOKED_AT;
    const Stander *nearest[ENEMIES_THREATENED];
    int64_t gaps[ENEMIES_THREATENED];
    int count = 0;
    EACH (enemy, taking->standers[other_side(side)]) {
        int64_t gap = distance_squared(self->eyes.at, enemy->eyes.at);
        if (count == most && gap >= gaps[most - 1]) {
            continue;
        }
        int at = count < most ? count++ : most - 1;
        for (; at > 0 && gaps[at - 1] > gap; at--) {
            gaps[at] = gaps[at - 1];
            nearest[at] = nearest[at - 1];
        }
        gaps[at] = gap;
        nearest[at] = enemy;
    }
    if (count == 0) {
        return;
    }
    int *row = row_of(taking, self->piece);
    Length gap = (Length)root_rounded_up(gaps[0]);
    for (int i = 0; i <= PIECE_ENEMY_48 - PIECE_ENEMY_3; i++) {
        row[PIECE_ENEMY_3 + i] = nearness(gap, 3 << i);
    }
    Bearing facing = place_of(taking->play, self->piece)->facing;
    row[PIECE_FACES_ENEMY] = point_in_arc(nearest[0]->eyes.at, self->eyes.at, facing, 45) * FULL;
    for (int i = 0; i < count; i++) {
        measure_line(taking, self, nearest[i]);
    }
}

// Sites

static int points_at(const Play *play, int site, int side) {
    int points = 0;
    EACH (objective, play->game->skirmish->objectives) {
        if (objective->site == site && objective_is_to_hold(play, objective) &&
            objective_scores_for(objective, side)) {
            points += objective->points;
        }
    }
    return points;
}

typedef struct Pull {
    int men, near, far;
} Pull;

// Each piece keeps the measures of the site that is nearest to it.
static Pull measure_approach(const Taking *taking, int side, int site, int stake) {
    const Play *play = taking->play;
    Pull pull = {0};
    EACH (self, taking->standers[side]) {
        int *row = row_of(taking, self->piece);
        Length way = max_int(0, rough_distance(feature_of(play->game, site), self->eyes.at) -
                                    play->game->skirmish->holding.reach);
        int men = piece_men(play, self->piece);
        pull = (Pull){pull.men + (way == 0 ? men : 0), pull.near + men * nearness(way, 8),
                      pull.far + men * nearness(way, 24)};
        if (nearness(way, 48) > row[PIECE_SITE_48]) {
            row[PIECE_AT_SITE] = (way == 0) * FULL;
            row[PIECE_SITE_6] = nearness(way, 6);
            row[PIECE_SITE_16] = nearness(way, 16);
            row[PIECE_SITE_48] = nearness(way, 48);
            row[PIECE_PACE_4] = nearness(way / taking->turns_left, 4);
            row[PIECE_PACE_12] = nearness(way / taking->turns_left, 12);
            row[PIECE_SITE_STAKE] = stake * nearness(way, 24) / FULL;
        }
    }
    return pull;
}

// Returns the points by which holding them puts the first side ahead.
static int measure_sites(Taking *taking) {
    const Play *play = taking->play;
    SiteList sites = sites_for(play, 0);
    SiteList seconds = sites_for(play, 1);
    EACH (site, seconds) {
        if (sites.count < MOST_OBJECTIVES && !pieces_have(PIECES(sites), *site)) {
            sites.at[sites.count++] = *site;
        }
    }
    int ahead = 0;
    EACH (site, sites) {
        int points[SIDES] = {points_at(play, *site, 0), points_at(play, *site, 1)};
        int stake = part_of(points[0] + points[1], taking->list->stake);
        Pull pulls[SIDES] = {measure_approach(taking, 0, *site, stake),
                             measure_approach(taking, 1, *site, stake)};
        for (int side = 0; side < SIDES; side++) {
            Pull own = pulls[side];
            Pull other = pulls[other_side(side)];
            int *row = taking->sides[side];
            int64_t worth = part_of(2 * (int64_t)points[side], taking->list->stake);
            row[SIDE_HOLDS] += own.men > other.men ? (int)worth : 0;
            row[SIDE_PULL_8] += (int)(worth * own.near / (own.near + other.near + FULL / 4));
            row[SIDE_PULL_24] += (int)(worth * own.far / (own.far + other.far + FULL / 4));
            ahead += own.men <= other.men ? 0 : side == 0 ? points[side] : -points[side];
        }
    }
    return ahead;
}

// Sides

// `held` is from measure_sites.
static void measure_sides(Taking *taking, int held) {
    const Play *play = taking->play;
    const Game *game = play->game;
    int stake = taking->list->stake;
    int lead = game->book.set->lead ? part_of(game->book.set->lead(play), 500) : 0;
    int points = play->state->points[0] - play->state->points[1];
    int aims = aims_lead(play);
    int margin = clamp_int(part_of(8 * ((int64_t)points + held + aims), stake), -FULL, FULL);
    if (tactics_of(game)->side_ahead) {
        int ahead = tactics_of(game)->side_ahead(play);
        margin = ahead == NONE ? 0 : ahead == 0 ? FULL : -FULL;
    }
    int troops = side_troops(game, 0).count + side_troops(game, 1).count;
    for (int side = 0; side < SIDES; side++) {
        int *row = taking->sides[side];
        int sign = side == 0 ? 1 : -1;
        row[SIDE_PRESENT] = FULL;
        row[SIDE_TO_ACT] = (play->state->to_act == side) * FULL;
        row[SIDE_SMALLNESS] = part_of(12, 8 + troops);
        row[SIDE_ELAPSED] = part_of(play->state->turn, play->state->turn + taking->turns_left - 1);
        row[SIDE_LATENESS] = FULL / taking->turns_left;
        row[SIDE_LEAD] = sign * lead;
        row[SIDE_LATE_LEAD] = sign * lead / taking->turns_left;
        row[SIDE_POINTS] = sign * part_of(2 * (int64_t)points, stake);
        row[SIDE_MARGIN] = sign * margin;
        row[SIDE_LATE_MARGIN] = sign * margin / taking->turns_left;
        row[SIDE_AIMS] = sign * part_of(2 * (int64_t)aims, stake);

        int64_t whole = 1;
        int64_t lost = 0;
        int left = 0;
        EACH (piece, side_troops(game, side)) {
            int *pieces_row = row_of(taking, *piece);
            whole += taking->list->shares[*piece];
            lost += pieces_row[PIECE_PRESENT] ? 0 : taking->list->shares[*piece];
            left += pieces_row[PIECE_PRESENT] != 0;
            pieces_row[PIECE_LATENESS] = row[SIDE_LATENESS];
            pieces_row[PIECE_LEAD] = row[SIDE_LEAD];
        }
        row[SIDE_LOST] = part_of(lost, whole);
        row[SIDE_NEARLY_BEATEN] = FULL / max_int(left, 1);
    }
}

// Writing it down

// It is written in any case, and kept only if it is not 0.
static Reading *add_reading(Reading *next, int measure, int value) {
    *next =
        (Reading){(int16_t)measure, (int16_t)clamp_int(value, -LARGEST_MEASURE, LARGEST_MEASURE)};
    return next + (value != 0);
}

// `values` come first, and then the fields of the piece or side numbered `whose`.
static void add_subject(Measures *measures, Subject subject, Pieces values, const State *state,
                        FieldMeasures fields, int whose) {
    Reading *first = measures->readings.at + measures->readings.count;
    Reading *next = first;
    for (int i = 0; i < values.count; i++) {
        next = add_reading(next, i, values.at[i]);
    }
    for (int i = 0; i < fields.count; i++) {
        next = add_reading(next, values.count + i, field_measure_read(&fields.at[i], state, whose));
    }
    subject.count = (int16_t)(next - first);
    measures->readings.count += subject.count;
    measures->subjects.at[measures->subjects.count++] = subject;
}

static void add_piece(const Taking *taking, int side, int piece, Measures *measures) {
    const MeasureList *list = taking->list;
    const Tactics *tactics = tactics_of(taking->play->game);
    int values[COMMON_PIECE_MEASURES + MOST_OWN_MEASURES] = {0};
    int count = list->piece_names.count - list->piece_fields.count;
    memcpy(values, row_of(taking, piece), COMMON_PIECE_MEASURES * sizeof(int));
    if (tactics->measure && !values[PIECE_WAITING]) {
        tactics->measure(taking->play, piece, values + COMMON_PIECE_MEASURES);
    }
    for (int i = COMMON_PIECE_MEASURES; i < count; i++) {
        values[i] = part_of(values[i], 100);
    }
    add_subject(measures, (Subject){(int16_t)side, .share = list->shares[piece]},
                (Pieces){count, values}, taking->play->state, list->piece_fields, piece);
}

Measures measures_new(const Game *game, const MeasureList *list, Arena *arena) {
    int troops = side_troops(game, 0).count + side_troops(game, 1).count;
    int readings = SIDES * list->side_names.count + troops * list->piece_names.count;
    return (Measures){{0, ARENA_NEW(arena, Subject, SIDES + troops)},
                      {0, ARENA_NEW(arena, Reading, readings)},
                      ARENA_NEW(arena, int, game->pieces.count *COMMON_PIECE_MEASURES)};
}

void measures_take(const MeasureList *list, const Play *play, Measures *measures) {
    Taking taking;
    taking.list = list;
    taking.play = play;
    taking.sheet = measures->sheet;
    taking.turns_left = max_int(1, last_turn(play) - play->state->turn + 1);
    memset(taking.sides, 0, sizeof taking.sides);
    for (int side = 0; side < SIDES; side++) {
        taking.standers[side].count = 0;
        EACH (piece, side_troops(play->game, side)) {
            memset(row_of(&taking, *piece), 0, COMMON_PIECE_MEASURES * sizeof(int));
            if (counts(play, *piece)) {
                measure_alone(&taking, side, *piece);
            }
        }
    }
    for (int side = 0; side < SIDES; side++) {
        EACH (self, taking.standers[side]) {
            measure_friends(&taking, side, self);
            measure_enemies(&taking, side, self);
        }
    }
    measure_sides(&taking, measure_sites(&taking));

    measures->subjects.count = measures->readings.count = 0;
    for (int side = 0; side < SIDES; side++) {
        add_subject(measures, (Subject){(int16_t)side},
                    (Pieces){COMMON_SIDE_MEASURES, taking.sides[side]}, play->state,
                    list->side_fields, side);
    }
    for (int side = 0; side < SIDES; side++) {
        EACH (piece, side_troops(play->game, side)) {
            if (row_of(&taking, *piece)[PIECE_PRESENT]) {
                add_piece(&taking, side, *piece, measures);
            }
        }
    }
}

static int reading_of(const Reading *first, const Subject *subject, int measure) {
    for (const Reading *reading = first; reading < first + subject->count; reading++) {
        if (reading->measure >= measure) {
            return reading->measure == measure ? reading->value : 0;
        }
    }
    return 0;
}

int measure_of_side(const Measures *measures, int side, SideMeasure measure) {
    const Subject *sides = measures->subjects.at;
    return reading_of(measures->readings.at + (side == 0 ? 0 : sides[0].count), &sides[side],
                      (int)measure);
}

int measure_of_pieces(const Measures *measures, int side, PieceMeasure measure) {
    const Reading *first = measures->readings.at;
    int64_t sum = 0;
    EACH (subject, measures->subjects) {
        if (subject->side == side) {
            sum += (int64_t)subject->share * reading_of(first, subject, (int)measure);
        }
        first += subject->count;
    }
    return (int)(sum / FULL / FULL);
}
