// Each figure is given a place to make for, and walks toward it in a straight line. If that would
// break the chain, the band keeps its shape, and then tries going less far.
#include "skirmish/formation.h"

#include "skirmish/memo.h"

enum { HAIR = INCH / 20, BACK_STEP = INCH / 5, TRIES = 4 };

typedef struct Column {
    const Play *play;
    const Place *places;
    const BandMove *move;
    BandMoved *moved; // its movers are sorted, the foremost first
    Bases bases;
    Point centre;
    PieceList others; // who are near enough to be in the way
    Point goals[MOST_IN_BAND];
} Column;

static Point start_of(const Column *column, int index) {
    return column->places[column->moved->movers.at[index]].at;
}

// Where each makes for

static void aim_in_formation(Column *column, int formation, Length advance) {
    Band *movers = &column->moved->movers;
    Bearing bearing = column->moved->bearing;
    Point centre = column->centre;
    Point toward = column->move->toward;
    Point ahead = point_on_bearing(centre, bearing, 10 * INCH);
    Point middle = point_along(centre, toward, min_int(advance, distance_between(centre, toward)));
    int64_t keys[MOST_IN_BAND];
    for (int i = 0; i < movers->count; i++) {
        Point at = start_of(column, i);
        bool is_abreast = formation == IN_LINE || formation == IN_RANKS;
        keys[i] = is_abreast ? -side_of(centre, ahead, at) : -progress_of(centre, ahead, at);
    }
    pieces_sort(movers->at, keys, movers->count);
    Length spacing = bases_spacing(&column->bases);
    for (int i = 0; i < movers->count; i++) {
        Point at = start_of(column, i);
        Length offset = spacing * (movers->count - 1 - 2 * i) / 2;
        if (formation == IN_LINE) {
            column->goals[i] = point_offset(middle, bearing, 0, offset);
        } else if (formation == IN_FILE) {
            column->goals[i] = point_offset(middle, bearing, offset, 0);
        } else if (formation == IN_RANKS) {
            column->goals[i] = point_offset(middle, bearing, i % 2 ? -spacing : 0, offset / 2);
        } else {
            column->goals[i] = (Point){at.x + middle.x - centre.x, at.y + middle.y - centre.y};
        }
    }
}

// The ground under the middle of the trail, which a stream may cross.
static uint64_t kinds_along_track(const Column *column, Length one, Length other) {
    const Track *track = column->move->track;
    const Table *table = &column->play->game->table;
    Length end = max_int(one, other);
    Point from = table_clamp(table, track_point(track, min_int(one, other)));
    uint64_t kinds = 0;
    for (int i = 1; i < track->points.count && track->along[i - 1] < end; i++) {
        if (track->along[i] > min_int(one, other)) {
            Point to = track->along[i] < end ? track->points.at[i] : track_point(track, end);
            to = table_clamp(table, to);
            Walk walk = walk_straight(column->move->mover, from, to);
            kinds |= walk.blocked ? UINT64_MAX : walk.kinds;
            from = to;
        }
    }
    return kinds;
}

// Returns false if something impassable lies across the trail.
static bool aim_along_track(Column *column, Length advance) {
    const Track *track = column->move->track;
    BandMoved *moved = column->moved;
    Length goal = track_along(track, column->move->toward);
    int onward = goal >= track_along(track, column->centre) ? 1 : -1;
    int count = moved->movers.count;
    int64_t lags[MOST_IN_BAND] = {0}; // minus each one's progress
    for (int i = 0; i < count; i++) {
        lags[i] = -onward * track_along(track, start_of(column, i));
    }
    pieces_sort(moved->movers.at, lags, count);
    Length lead = (Length)-lags[0];
    Length head = min_int(lead + advance, max_int(onward * goal, lead));
    Length next = head;
    for (int i = 0; i < count; i++) {
        next = min_int(next, advance - (Length)lags[i]);
        column->goals[i] = track_point(track, onward * next);
        next -= bases_spacing(&column->bases);
    }
    moved->bearing = bearing_between(track_point(track, onward * (head - INCH)), column->goals[0]);
    moved->kinds = kinds_along_track(column, -onward * (Length)lags[count - 1], onward * head);
    return moved->kinds != UINT64_MAX;
}

// Walking

static bool is_free(const Column *column, int placed, Point at) {
    Length base = column->bases.base - 1;
    for (int i = 0; i < placed; i++) {
        if (points_within(at, column->moved->ends[i], base)) {
            return false;
        }
    }
    EACH (other, column->others) {
        if (points_within(at, column->places[*other].at, base)) {
            return false;
        }
    }
    return true;
}

static bool is_on_track(const Column *column, Point at) {
    const Table *table = &column->play->game->table;
    return table_holds(table, at) &&
           table_footing_at(table, at).feature == column->move->track->feature;
}

// On a trail, a figure whose place is taken walks beside it if there is room.
static Point step_aside(const Column *column, int index, Point to) {
    Length aside = column->bases.base + HAIR;
    for (int hand = 0; hand < 3; hand++) {
        Point beside =
            hand == 0 ? to
                      : point_offset(to, column->moved->bearing, 0, hand == 1 ? aside : -aside);
        if (is_free(column, index, beside) && (hand == 0 || is_on_track(column, beside))) {
            return beside;
        }
    }
    return to;
}

// Returns false if a friend has taken his place, and left him nowhere to stand.
static bool walk_figure(Column *column, int index, bool by_track) {
    const BandMove *move = column->move;
    BandMoved *moved = column->moved;
    Point from = start_of(column, index);
    Point to = table_clamp(&column->play->game->table, column->goals[index]);
    to = point_toward(from, by_track ? step_aside(column, index, to) : to, move->length);
    to = map_stop_at_enemies(column->play, moved->movers.at[index], to, PIECES(column->others),
                             column->bases.contact + (move->keeps_clear ? HAIR : -HAIR));
    for (;;) {
        while (!is_free(column, index, to) && !point_equal(to, from)) {
            to = point_toward(to, from, BACK_STEP);
        }
        if (point_equal(to, from) ||
            (by_track && is_on_track(column, from) && is_on_track(column, to))) {
            break;
        }
        Walk walk = walk_straight(move->mover, from, to);
        if (point_equal(walk.end, to) || is_free(column, index, walk.end)) {
            to = walk.end;
            moved->kinds |= walk.kinds;
            break;
        }
        to = point_toward(walk.end, from, BACK_STEP);
    }
    moved->ends[index] = to;
    for (int i = 0; i < index && point_equal(to, from); i++) {
        if (points_within(to, moved->ends[i], column->bases.base * 3 / 4)) {
            return false;
        }
    }
    return true;
}

static bool try_move(Column *column, int formation, Length advance, int chains) {
    BandMoved *moved = column->moved;
    moved->kinds = 0;
    if (formation != BY_TRAIL) {
        aim_in_formation(column, formation, advance);
    } else if (!aim_along_track(column, advance)) {
        return false;
    }
    bool anyone_moves = false;
    for (int i = 0; i < moved->movers.count; i++) {
        if (!walk_figure(column, i, formation == BY_TRAIL)) {
            return false;
        }
        anyone_moves |= !point_equal(moved->ends[i], start_of(column, i));
    }
    return anyone_moves &&
           count_chains(moved->ends, moved->movers.count, column->bases.chain) <= chains;
}

static bool ends_in_contact(const Column *column) {
    const Game *game = column->play->game;
    const BandMoved *moved = column->moved;
    EACH (other, column->others) {
        bool is_enemy = piece_side(game, *other) != piece_side(game, moved->movers.at[0]);
        for (int i = 0; i < moved->movers.count && is_enemy; i++) {
            if (points_within(moved->ends[i], column->places[*other].at, column->bases.contact)) {
                return true;
            }
        }
    }
    return false;
}

static void list_others(Column *column) {
    const Band *movers = &column->move->movers;
    Length margin = column->move->length + column->bases.contact + HAIR;
    PieceList *others = &column->others;
    map_figures_in(column->play, column->move->knowers,
                   box_grown(map_box_round(column->play, PIECES(*movers)), margin), others);
    for (int i = others->count - 1; i >= 0; i--) {
        if (band_has(movers, others->at[i])) {
            others->at[i] = others->at[--others->count];
        }
    }
}

static bool plan_move(Column *column) {
    const BandMove *move = column->move;
    BandMoved *moved = column->moved;
    column->centre = map_centre(column->play, PIECES(move->movers));
    moved->movers = move->movers;
    moved->bearing = move->bearing;
    for (int i = 0; i < move->movers.count; i++) {
        moved->ends[i] = start_of(column, i);
    }
    int chains = count_chains(moved->ends, move->movers.count, column->bases.chain);
    bool changes_shape = move->formation != NONE && move->formation != BY_TRAIL;
    for (int i = 0; i < TRIES; i++) {
        Length advance = move->advance * (TRIES - i) / TRIES;
        if (try_move(column, move->formation, advance, chains) ||
            (changes_shape && try_move(column, NONE, advance, chains))) {
            moved->contact = ends_in_contact(column);
            return true;
        }
    }
    return false;
}

// A move is planned once to check it, and again to make it, so plans are kept in the memo.

static uint64_t digest_of(const Column *column) {
    const BandMove *move = column->move;
    uint64_t hash = hash_places(0, column->play, PIECES(move->movers));
    hash = hash_places(hash, column->play, PIECES(column->others));
    hash = hash_pair(hash, move->toward.x, move->toward.y);
    hash = hash_pair(hash, move->bearing, move->formation);
    hash = hash_pair(hash, move->length, move->advance);
    return hash_number(hash, move->keeps_clear);
}

bool formation_plan(const Play *play, const BandMove *move, BandMoved *moved) {
    Column column; // too large to zero
    column.play = play;
    column.places = place_of(play, 0);
    column.move = move;
    column.bases = *bases_of(play->game);
    list_others(&column);
    uint64_t digest = digest_of(&column);
    struct MemoBandMove *kept = &memo_of_map(play)->band_moves[digest % BAND_MOVES_IN_MEMO];
    if (kept->digest != digest || kept->mover != move->mover || kept->track != move->track) {
        *kept = (struct MemoBandMove){digest, move->mover, move->track};
        column.moved = &kept->moved;
        kept->can_move = plan_move(&column);
    }
    *moved = kept->moved;
    return kept->can_move;
}
