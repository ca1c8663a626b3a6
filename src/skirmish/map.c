#include "skirmish/map.h"

#include "skirmish/pieces.h"
#include "skirmish/setting.h"
#include "table/cover.h"

#define COMPASS "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"
const char *const compass_words[] = {COMPASS, NULL};
const char *const heading_words[] = {COMPASS, "home", NULL};

// Distances

Gap map_gap(const Play *play, Pieces own, Pieces others) {
    const Place *places = place_of(play, 0);
    Gap gap = {NO_LIMIT, NONE, NONE};
    int64_t least = INT64_MAX;
    EACH (one, own) {
        Point from = places[*one].at;
        EACH (other, others) {
            int64_t distance = distance_squared(from, places[*other].at);
            if (distance < least) {
                least = distance;
                gap = (Gap){0, *one, *other};
            }
        }
    }
    gap.length = gap.own == NONE ? NO_LIMIT : (Length)root_rounded_up(least);
    return gap;
}

int map_nearest(const Play *play, int piece, Pieces among) {
    int nearest = NONE;
    int64_t least = INT64_MAX;
    EACH (other, among) {
        int64_t gap = gap_squared(play, piece, *other);
        if (gap < least) {
            least = gap;
            nearest = *other;
        }
    }
    return nearest;
}

int map_nearest_enemy(const Play *play, int side, Point to) {
    int nearest = NONE;
    int64_t least = INT64_MAX;
    EACH (enemy, play->game->skirmish->troops[other_side(side)]) {
        const Place *place = place_of(play, *enemy);
        if (place_is_on_table(place) && distance_squared(to, place->at) < least &&
            !piece_is_hidden(play, *enemy) && piece_is_in_play(play, *enemy)) {
            least = distance_squared(to, place->at);
            nearest = *enemy;
        }
    }
    return nearest;
}

void map_sort_nearest_first(const Play *play, int *pieces, int count, Point from) {
    int64_t keys[MOST_FIGURES];
    for (int i = 0; i < count; i++) {
        keys[i] = distance_squared(from, point_of(play, pieces[i]));
    }
    pieces_sort(pieces, keys, count);
}

Point map_centre(const Play *play, Pieces pieces) {
    Point sum = {0, 0};
    EACH (piece, pieces) {
        sum.x += point_of(play, *piece).x;
        sum.y += point_of(play, *piece).y;
    }
    int count = max_int(1, pieces.count);
    return (Point){sum.x / count, sum.y / count};
}

Box map_box_round(const Play *play, Pieces pieces) {
    Box box = box_of(point_of(play, pieces.at[0]), point_of(play, pieces.at[0]));
    EACH (piece, pieces) {
        box = box_joined(box, box_of(point_of(play, *piece), point_of(play, *piece)));
    }
    return box;
}

// Locations

Verdict location_check(const Play *play, Location location) {
    const Table *table = &play->game->table;
    INSIST(play, locations_given(location) <= 1, IMPOSSIBLE, "name only one place");
    INSIST(play, location.point.x == NONE || table_holds(table, location.point), IMPOSSIBLE,
           "%s is off the table, which is %s by %s", spell_point(location.point).text,
           spell_length(table->width).text, spell_length(table->depth).text);
    return ALLOWED;
}

Point feature_just_inside(const Feature *feature, Point from, Point edge, Length step) {
    Point onward = point_along(edge, from, -step);
    if (feature_holds(feature, onward)) {
        return onward;
    }
    Point inward = point_along(edge, feature->centre, step);
    return feature_holds(feature, inward) ? inward : feature->centre;
}

// Just inside the near edge; or for someone already there, the middle.
static Point way_into(const Feature *feature, Point from) {
    if (feature_holds(feature, from)) {
        return feature->centre;
    }
    Point edge = feature_nearest_on_boundary(feature, from);
    return feature->closed ? feature_just_inside(feature, from, edge, INCH)
                           : point_along(edge, from, HUGGING / 2);
}

static Point edge_on_bearing(const Table *table, Point from, Bearing bearing) {
    Point far = point_on_bearing(from, bearing, table->width + table->depth);
    if (bearing % 90 == 0) {
        return table_clamp(table, far);
    }
    Length room = min_int(far.x > from.x ? table->width - from.x : from.x,
                          far.y > from.y ? table->depth - from.y : from.y);
    return (Point){from.x + (far.x > from.x ? room : -room),
                   from.y + (far.y > from.y ? room : -room)};
}

Point location_point(const Play *play, int from, Location location) {
    const Game *game = play->game;
    if (location.piece != NONE) {
        return point_of(play, location.piece);
    }
    if (location.feature != NONE) {
        const Feature *feature = feature_of(game, location.feature);
        return table_clamp(&game->table, from == NONE ? feature->centre
                                                      : way_into(feature, point_of(play, from)));
    }
    if (location.heading == HEADING_HOME) {
        return home_point(game, piece_side(game, from), point_of(play, from));
    }
    return location.heading == NONE ? location.point
                                    : edge_on_bearing(&game->table, point_of(play, from),
                                                      heading_bearing(location.heading));
}

const char *location_phrase(const Play *play, Location location) {
    if (location.piece != NONE) {
        return piece_name(play->game, location.piece);
    }
    if (location.feature != NONE) {
        return feature_name(play->game, location.feature);
    }
    if (location.heading != NONE) {
        return PHRASE(play, "the %s",
                      location.heading == HEADING_HOME ? "home edge"
                                                       : heading_words[location.heading]);
    }
    return location.point.x == NONE
               ? "the place that was chosen"
               : PHRASE(play, "the point %s", spell_point(location.point).text);
}

// Ground

static const Field position_fields[] = {
    FIELD(Position, in, AS_NAME(SPACE_TERRAIN), .optional = true,
          .help = "the feature that it is in, if it has a name"),
    FIELD(Position, ground, AS_NAME(SPACE_TERRAIN_KIND), .optional = true,
          .help = "the terrain underfoot, unless it is open"),
    FIELD(Position, cover, AS_BOOL, .help = "it is in cover"),
};
const Record position_record = RECORD(Position, position_fields);

Position map_position(const Game *game, Point at) {
    const Table *table = &game->table;
    Footing footing = table_footing_at(table, at);
    if (footing.kind != NONE && table->kinds.at[footing.kind].cover_rank > 0) {
        return (Position){footing.feature, footing.kind, true};
    }
    for (int i = 0; i < table->features.count; i++) {
        const Feature *wall = feature_of(game, i);
        if (!wall->closed && table->kinds.at[wall->kind].cover_rank > 0 &&
            is_near_feature(game, at, i, HUGGING)) {
            return (Position){i, footing.kind, true};
        }
    }
    return (Position){footing.feature, footing.kind, false};
}

int map_landmark(const Game *game, Point at) {
    enum { BESIDE = 3 * INCH };
    int feature = table_footing_at(&game->table, at).feature;
    int spot;
    if (feature == NONE && spots_near(&game->table, at, BESIDE, &spot, 1) > 0) {
        return spot_at(&game->table, spot)->cover.feature;
    }
    return feature;
}
