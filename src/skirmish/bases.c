#include "skirmish/bases.h"

#include "skirmish/questions.h"

#include <string.h>

Length bases_spacing(const Bases *bases) {
    enum { SLACK = INCH / 50 };
    return min_int(bases->chain, max_int(bases->base + SLACK, bases->chain / 2 - SLACK));
}

// Reading the map

static bool is_there(const Play *play, Audience knowers, int side, int figure) {
    return piece_is_in_play(play, figure) &&
           (knowers & side_audience(side) || !piece_is_hidden(play, figure));
}

void map_figures_in(const Play *play, Audience knowers, Box box, PieceList *found) {
    const Place *places = place_of(play, 0);
    found->count = 0;
    for (int side = 0; side < SIDES; side++) {
        Pieces troops = side_troops(play->game, side);
        EACH (figure, troops) {
            if (box_holds(box, places[*figure].at) && is_there(play, knowers, side, *figure)) {
                found->at[found->count++] = *figure;
            }
        }
    }
}

bool map_is_in_contact(const Play *play, Audience knowers, int figure) {
    const Place *places = place_of(play, 0);
    int side = other_side(piece_side(play->game, figure));
    Pieces enemies = side_troops(play->game, side);
    Length contact = bases_of(play->game)->contact;
    Point at = places[figure].at;
    EACH (enemy, enemies) {
        // One comparison rules out most of them, and all who are off the table.
        Point other = places[*enemy].at;
        if ((unsigned)other.y - (unsigned)(at.y - contact) <= 2U * (unsigned)contact &&
            points_within(at, other, contact) && is_there(play, knowers, side, *enemy)) {
            return true;
        }
    }
    return false;
}

void map_keep_out_of_contact(const Play *play, Audience knowers, Band *band) {
    if (band->count == 0) {
        return;
    }
    Box near = box_grown(map_box_round(play, PIECES(*band)), bases_of(play->game)->contact);
    const Place *places = place_of(play, 0);
    Pieces enemies = side_troops(play->game, other_side(piece_side(play->game, band->at[0])));
    EACH (enemy, enemies) {
        if (box_holds(near, places[*enemy].at)) {
            LIST_KEEP(figure, *band, !map_is_in_contact(play, knowers, figure));
            return;
        }
    }
}

Point map_stop_at_enemies(const Play *play, int figure, Point to, Pieces among, Length reach) {
    Point from = point_of(play, figure);
    EACH (other, among) {
        Point at = point_of(play, *other);
        if (piece_side(play->game, *other) != piece_side(play->game, figure) &&
            box_holds(box_grown(box_of(from, to), reach), at) &&
            points_within(segment_nearest_point(from, to, at), at, reach)) {
            Length met = segment_approach(from, to, at, reach);
            to = met == NONE ? to : point_along(from, to, met);
        }
    }
    return to;
}

const Crossing *walk_obstacle(const Walk *walk) {
    EACH (crossing, walk->crossings) {
        if (crossing->form != FORM_DOOR) {
            return crossing;
        }
    }
    return NULL;
}

int count_chains(const Point *points, int count, Length link) {
    Point left[MOST_IN_BAND];
    memcpy(left, points, sizeof *points * (size_t)count);
    int chains = 0;
    int linked = 0;
    for (int next = 0; next < count; next++) {
        if (next == linked) {
            chains++;
            linked++;
        }
        for (int i = linked; i < count; i++) {
            if (points_within(left[next], left[i], link)) {
                Point found = left[i];
                left[i] = left[linked];
                left[linked++] = found;
            }
        }
    }
    return chains;
}

// Questions

static void keep_strays(const Play *play, int first, PieceList *strays) {
    Band chained = {1, {first}};
    for (int link = 0; link < chained.count && strays->count > 0; link++) {
        Point at = point_of(play, chained.at[link]);
        for (int i = strays->count - 1; i >= 0; i--) {
            if (points_within(at, point_of(play, strays->at[i]), bases_of(play->game)->chain)) {
                band_add(&chained, strays->at[i]);
                strays->at[i] = strays->at[--strays->count];
            }
        }
    }
}

Band ask_strays(Play *play, const Band *figures) {
    PieceList found;
    found.count = 0;
    EACH (figure, *figures) {
        list_add_if(&found, figure != figures->at, *figure);
    }
    if (play_has_map(play)) {
        keep_strays(play, figures->at[0], &found);
    }
    ASK_WHICH(play, "strays", &found, "Of %s, who is not chained to %s by links of %s or less?",
              pieces_phrase(play, PIECES(*figures), "and"), piece_name(play->game, figures->at[0]),
              spell_length(bases_of(play->game)->chain).text);
    Band strays = *figures;
    LIST_KEEP(figure, strays, pieces_have(PIECES(found), figure));
    return strays;
}

// Of those who are chained to the crowd so far, the nearest to its leader; or NONE.
static int next_to_join(const Play *play, Audience knowers, const Band *crowd, Pieces among) {
    Length link = bases_of(play->game)->chain;
    Box near = box_grown(map_box_round(play, PIECES(*crowd)), link);
    int next = NONE;
    int64_t least = INT64_MAX;
    EACH (figure, among) {
        if (!box_holds(near, point_of(play, *figure)) || band_has(crowd, *figure)) {
            continue;
        }
        int64_t distance = gap_squared(play, crowd->at[0], *figure);
        if (distance < least && map_gap(play, PIECES(*crowd), ONE_PIECE(*figure)).length <= link &&
            !map_is_in_contact(play, knowers, *figure)) {
            least = distance;
            next = *figure;
        }
    }
    return next;
}

Band ask_crowd(Play *play, Audience knowers, int leader, Pieces among, int most) {
    PieceList found;
    found.count = 0;
    for (Band crowd = {1, {leader}}; play_has_map(play) && found.count < most;) {
        int next = next_to_join(play, knowers, &crowd, among);
        if (next == NONE) {
            break;
        }
        band_add(&crowd, next);
        list_add_if(&found, true, next);
    }
    EACH (figure, among) {
        list_add_if(&found, !play_has_map(play), *figure);
    }
    ASK_WHICH(play, "crowd", &found,
              "Name up to %d %s, not in contact, chained to %s by links of %s or less.", most,
              plural(most, "follower", "followers"), piece_name(play->game, leader),
              spell_length(bases_of(play->game)->chain).text);
    Band crowd = {0};
    for (int i = 0; i < min_int(found.count, most); i++) {
        band_add(&crowd, found.at[i]);
    }
    return crowd;
}
