// Reading the map. Rules come here only by way of a question to the table.
#include "rules/vietnam/ground.h"
#include "table/sight.h"

enum { STEP_INSIDE = INCH, MOST_DRAWS = 40 };

static const Feature *feature_at(const Battle *battle, int index) {
    return &battle->game->table.features.at[index];
}

const Start *vietnam_start_of(const Battle *battle, int piece) {
    return is_unit(battle, piece) ? &battle->profiles[piece].plan->start
                                  : &marker_profile(battle, piece)->plan->start;
}

Point vietnam_home_point(const Battle *battle, int side, Point from) {
    return table_nearest_on_edge(&battle->game->table, (Edge)battle->game->sides[side].edge, from);
}

Bearing vietnam_forward(const Battle *battle, int side) {
    return (battle->game->sides[side].edge * 90 + 180) % 360;
}

// Just inside the near edge; or for someone already there, the middle.
static Point way_into(const Feature *feature, Point from) {
    if (feature_holds(feature, from)) {
        return feature->centre;
    }
    Point edge = feature_nearest_on_boundary(feature, from);
    if (!feature->closed) {
        return point_along(edge, from, HUGGING / 2);
    }
    Point onward = point_along(edge, from, -STEP_INSIDE);
    Point inward = point_along(edge, feature->centre, STEP_INSIDE);
    return feature_holds(feature, onward)   ? onward
           : feature_holds(feature, inward) ? inward
                                            : feature->centre;
}

static Point edge_on_bearing(const Table *table, Point from, Bearing bearing) {
    Point far = point_on_bearing(from, bearing, table->width + table->depth);
    Length east = far.x > from.x ? table->width - from.x : from.x;
    Length south = far.y > from.y ? table->depth - from.y : from.y;
    if (bearing % 90 == 0) {
        return table_clamp(table, far);
    }
    Length room = min_int(east, south);
    return (Point){from.x + (far.x > from.x ? room : -room),
                   from.y + (far.y > from.y ? room : -room)};
}

// With nobody to see it from, a feature is its middle.
Point vietnam_aim_point(const Battle *battle, int from, Aim aim) {
    const Table *table = &battle->game->table;
    if (aim.piece != NONE) {
        return point_of(battle, aim.piece);
    }
    if (aim.feature != NONE) {
        const Feature *feature = feature_at(battle, aim.feature);
        return table_clamp(table, from == NONE ? feature->centre
                                               : way_into(feature, point_of(battle, from)));
    }
    if (aim.heading == HEADING_HOME) {
        return vietnam_home_point(battle, side_of_unit(battle, from), point_of(battle, from));
    }
    if (aim.heading != NONE) {
        return edge_on_bearing(table, point_of(battle, from), (aim.heading - HEADING_NORTH) * 45);
    }
    return aim.point;
}

Stand vietnam_stand_at(const Battle *battle, Point at) {
    const Table *table = &battle->game->table;
    Footing footing = table_footing_at(table, at);
    Stand stand = {footing.feature, footing.kind,
                   footing.kind != NONE && table->kinds.at[footing.kind].cover_rank > 0};
    for (int i = 0; i < battle->setting->shelter.count && !stand.cover; i++) {
        const Feature *obstacle = feature_at(battle, battle->setting->shelter.at[i]);
        if (box_holds(box_grown(obstacle->box, HUGGING), at) &&
            feature_distance(obstacle, at) <= HUGGING) {
            stand.in = battle->setting->shelter.at[i];
            stand.cover = true;
        }
    }
    return stand;
}

static bool is_aloft(const Battle *battle, int piece) {
    return is_unit(battle, piece) && battle->units[piece].flight != LANDED;
}

// A helicopter in the air sees everything, and everything sees it.
bool vietnam_sees(const Battle *battle, int looker, Point at) {
    const Table *table = &battle->game->table;
    return is_aloft(battle, looker) ||
           sight_between(table, eye_at(table, point_of(battle, looker), 0, EYE_STANDING),
                         eye_at(table, at, 0, EYE_STANDING))
               .clear;
}

bool vietnam_see_each_other(const Battle *battle, int piece, int other) {
    return is_aloft(battle, other) || vietnam_sees(battle, piece, point_of(battle, other));
}

// `target` is NONE for fire at a place.
Line vietnam_line_to(const Battle *battle, int firer, int target, Point at) {
    const struct Fire *fire = &battle->rules->fire;
    const Place *from = place_of(battle->play, firer);
    Line line = {is_aloft(battle, target) || vietnam_sees(battle, firer, at)};
    line.inches = (distance_between(from->at, at) + INCH - 1) / INCH;
    if (is_on_foot(battle, firer)) {
        line.arc = !point_in_arc(at, from->at, from->facing, fire->arc / 2)         ? OUT_OF_ARC
                   : point_in_arc(at, from->at, from->facing, fire->crewed_arc / 2) ? DEAD_AHEAD
                                                                                    : IN_FRONT;
    }
    line.flank = target != NONE && battle->profiles[target].kind == VEHICLE &&
                 !point_in_arc(from->at, at, place_of(battle->play, target)->facing, fire->arc / 2);
    return line;
}

Point vietnam_draw_point_in(const Battle *battle, int index, Random *random) {
    const Table *table = &battle->game->table;
    const Feature *feature = feature_at(battle, index);
    enum { STEP = INCH / 10 };
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
        Point at;
        at.x = random_between(random, feature->box.low.x / STEP, feature->box.high.x / STEP) * STEP;
        at.y = random_between(random, feature->box.low.y / STEP, feature->box.high.y / STEP) * STEP;
        at = feature->closed ? at : feature_nearest_on_boundary(feature, at);
        // What lies on top, such as a track through the jungle, is no part of it.
        if (table_holds(table, at) &&
            (!feature->closed || table_footing_at(table, at).feature == index)) {
            return at;
        }
    }
    return table_clamp(table, feature->centre);
}

Point vietnam_draw_start(const Battle *battle, int piece, Random *random) {
    const Table *table = &battle->game->table;
    const Start *start = vietnam_start_of(battle, piece);
    if (start->at.x != NONE) {
        return start->at;
    }
    if (start->in.count > 0) {
        return vietnam_draw_point_in(battle, start->in.at[random_below(random, start->in.count)],
                                     random);
    }
    const Force *force = own_force(battle, piece);
    return side_start(&force->plan->side, table,
                      (int)(battle->profiles[piece].plan - force->plan->units.at),
                      force->plan->units.count);
}

int vietnam_nearest_enemy_seen(const Battle *battle, int unit) {
    int nearest = NONE;
    int64_t least = INT64_MAX;
    EACH (enemy, enemy_force(battle, unit)->units) {
        if (is_in_sight(battle, *enemy) && battle->units[*enemy].flight == LANDED) {
            int64_t distance = distance_squared(point_of(battle, unit), point_of(battle, *enemy));
            nearest = distance < least ? *enemy : nearest;
            least = distance < least ? distance : least;
        }
    }
    return nearest;
}

void vietnam_word_aim(const Battle *battle, Aim aim, Text *out) {
    if (aim.piece != NONE) {
        text_add(out, "%s", name_of(battle, aim.piece));
    } else if (aim.feature != NONE) {
        text_add(out, "%s", feature_name(battle->game, aim.feature));
    } else if (aim.heading != NONE) {
        text_add(out, "the %s",
                 aim.heading == HEADING_HOME ? "home edge" : vietnam_heading_words[aim.heading]);
    } else {
        text_add(out, "the point %s", spell_point(aim.point).text);
    }
}

void vietnam_word_pieces(const Battle *battle, const Pieces *pieces, const char *last, Text *out) {
    for (int i = 0; i < pieces->count; i++) {
        text_list_joint(out, i, pieces->count, last);
        text_add(out, "%s", name_of(battle, pieces->at[i]));
    }
}
