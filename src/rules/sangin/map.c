#include "rules/sangin/map.h"

enum { EYES_KEPT = 256, ROUTES_KEPT = 8, FEWEST_LINES_KEPT = 512, MOST_LINES_KEPT = 16384 };
enum { BESIDE = 3 * INCH, STAND_OFF = INCH / 2 };

typedef struct KeptEye {
    uint64_t key;
    Eye eye;
    bool sheltered; // from every side
    int area;       // the feature that he is in, if it is cover; or NONE
} KeptEye;

typedef struct KeptLine {
    uint64_t looker, target;
    Line line;
} KeptLine;

typedef struct KeptRoute {
    uint64_t from, to;
    Route route;
} KeptRoute;

typedef struct Memo {
    KeptEye eyes[EYES_KEPT];
    KeptRoute routes[ROUTES_KEPT];
    KeptLine lines[];
} Memo;

void sangin_size_memo(Game *game, Setting *setting) {
    int lines = FEWEST_LINES_KEPT;
    while (lines < 2 * setting->figures * setting->figures && lines < MOST_LINES_KEPT) {
        lines *= 2;
    }
    setting->memo_lines = lines;
    game->memo_size = sizeof(Memo) + (size_t)lines * sizeof(KeptLine);
}

// Never 0, which is an empty entry's.
static uint64_t key_of(Stand stand) {
    return (uint64_t)(uint32_t)stand.at.x << 40 | (uint64_t)(uint32_t)stand.at.y << 16 |
           (uint64_t)stand.storey << 3 | (uint64_t)stand.stance << 1 | 1;
}

static size_t slot_for(uint64_t key, uint64_t other, int slots) {
    uint64_t mixed = (key * 0x9E3779B97F4A7C15U + other) * 0xD6E8FEB86659FD93U;
    return (size_t)(mixed >> 48) & (size_t)(slots - 1);
}

// Sight

static const KeptEye *kept_eye(const Skirmish *sk, Stand stand) {
    uint64_t key = key_of(stand);
    KeptEye *kept = &((Memo *)sk->play->memo)->eyes[slot_for(key, 0, EYES_KEPT)];
    if (kept->key != key) {
        Eye eye = eye_at(&sk->game->table, stand.at, stand.storey, eye_height_in(stand.stance));
        Cover cover = cover_at(&sk->game->table, eye);
        *kept = (KeptEye){key, eye, !eye.on_roof && cover.rank > 0,
                          eye.building == NONE ? cover.feature : NONE};
    }
    return kept;
}

Eye sangin_eye(const Skirmish *sk, Stand stand) {
    return kept_eye(sk, stand)->eye;
}

Line sangin_line_from_eye(const Skirmish *sk, Eye looker, Stand target) {
    Eye seen = sangin_eye(sk, target);
    Sight sight = sight_between(&sk->game->table, looker, seen);
    if (!sight.clear) {
        return (Line){true, SHELTER_NONE, 0, sight.blocker};
    }
    Shelter cover = (Shelter)sight.cover.rank;
    if (sight.cover.roof && target.stance != PRONE) {
        cover = (Shelter)min_int((int)cover, (int)sk->rules->upright_on_roof);
    }
    int storeys = clamp_int(eye_storeys_above(looker, seen), -MOST_STOREYS, MOST_STOREYS);
    return (Line){false, cover, storeys, sight.cover.feature};
}

Line sangin_line(const Skirmish *sk, Stand looker, Stand target) {
    uint64_t from = key_of(looker);
    uint64_t to = key_of(target);
    KeptLine *kept = &((Memo *)sk->play->memo)->lines[slot_for(from, to, sk->setting->memo_lines)];
    if (kept->looker != from || kept->target != to) {
        *kept = (KeptLine){from, to, sangin_line_from_eye(sk, sangin_eye(sk, looker), target)};
    }
    return kept->line;
}

// The looker's own trees may spoil his aim, but they do not hide a man in the open.
static bool sees_in_the_open(const Skirmish *sk, int looker, Stand stand) {
    Line line = sangin_line(sk, stand_of(sk, looker), stand);
    return !line.blocked &&
           (line.cover == SHELTER_NONE ||
            (line.feature != NONE && line.feature == kept_eye(sk, stand_of(sk, looker))->area));
}

bool sangin_is_exposed_to(const Skirmish *sk, Stand stand, int looker) {
    return !kept_eye(sk, stand)->sheltered && sees_in_the_open(sk, looker, stand);
}

bool sangin_is_exposed(const Skirmish *sk, Stand stand, int to_side) {
    if (kept_eye(sk, stand)->sheltered) {
        return false;
    }
    for (int looker = first_of(sk, to_side); looker < end_of(sk, to_side); looker++) {
        if (is_able(sk, looker) && sees_in_the_open(sk, looker, stand)) {
            return true;
        }
    }
    return false;
}

bool sangin_sees_place(const Skirmish *sk, Stand looker, Point at) {
    const Table *table = &sk->game->table;
    Line line = sangin_line(sk, looker, (Stand){at, table_top_level(table, at), STANDING});
    return !line.blocked ||
           (line.feature != NONE && line.feature == table_footing_at(table, at).feature);
}

int sangin_landmark(const Skirmish *sk, Point at) {
    const Table *table = &sk->game->table;
    int feature = table_footing_at(table, at).feature;
    int spot;
    if (feature == NONE && spots_near(table, at, BESIDE, &spot, 1) > 0) {
        return spot_at(table, spot)->cover.feature;
    }
    return feature;
}

// Movement

const Route *sangin_route(const Skirmish *sk, Point from, Point to) {
    uint64_t start = key_of((Stand){from});
    uint64_t end = key_of((Stand){to});
    KeptRoute *kept = &((Memo *)sk->play->memo)->routes[slot_for(start, end, ROUTES_KEPT)];
    if (kept->from != start || kept->to != end) {
        *kept = (KeptRoute){start, end, route_find(sk->setting->mover, from, to)};
    }
    return &kept->route;
}

bool sangin_has_destination(const Move *move) {
    const Action *action = move->action;
    return action->option != NONE || action->to.x != NONE || action->feature != NONE ||
           action->target != move->casualty;
}

// A man makes for the middle of an area, and for his own side of a wall unless he is to cross it.
static Point point_for_feature(const Feature *feature, Point from, bool crossing) {
    if (feature->closed) {
        return feature->centre;
    }
    Point nearest = feature_nearest_on_boundary(feature, from);
    return point_along(nearest, from, crossing ? -STAND_OFF : STAND_OFF);
}

Point sangin_destination(const Skirmish *sk, const Move *move) {
    const Action *action = move->action;
    Point from = at_of(sk, move->figure);
    Point to = action->to;
    if (action->option == HEADING_HOME) {
        to = home_point(sk, side_for(sk, move->figure), from);
    } else if (action->option != NONE) {
        to = point_on_bearing(from, action->option * 45, move->stride);
    } else if (action->feature != NONE) {
        to = point_for_feature(feature_of(sk, action->feature), from, action->verb == VERB_CROSS);
    } else if (to.x == NONE) {
        Point other = action->target != move->casualty ? at_of(sk, action->target) : from;
        to = other.x == NONE || points_within(other, from, STAND_OFF)
                 ? from
                 : point_along(other, from, STAND_OFF);
    }
    return table_clamp(&sk->game->table, to);
}

static const Crossing *first_wall(const Walk *walk) {
    EACH (crossing, walk->crossings) {
        if (crossing->form == FORM_WALL) {
            return crossing;
        }
    }
    return NULL;
}

// The wall straight ahead, or failing that the one on his way round.
static Leg foresee_crossing(const Skirmish *sk, Point from, Point to) {
    const Mover *mover = sk->setting->mover;
    Route straight = route_straight(mover, from, to);
    Walk walk = route_advance(mover, &straight, sk->rules->reach.touch);
    if (!first_wall(&walk)) {
        walk = route_advance(mover, sangin_route(sk, from, to), sk->rules->reach.touch);
    }
    const Crossing *wall = first_wall(&walk);
    return (Leg){.end = wall ? wall->after : from};
}

static Leg foresee_on_ground(const Skirmish *sk, Point from, Point to, Length stride) {
    const Route *route = sangin_route(sk, from, to);
    Walk walk = route_advance(sk->setting->mover, route, stride);
    const Crossing *wall = first_wall(&walk);
    if (wall) {
        return (Leg){.end = wall->along <= STAND_OFF ? from : wall->before, .at_wall = true};
    }
    return (Leg){.end = walk.end, .arrives = walk.arrived && route->arrives};
}

Leg sangin_foresee(const Skirmish *sk, const Move *move) {
    const Table *table = &sk->game->table;
    const Place *place = place_of(sk->play, move->figure);
    int verb = move->action->verb;
    if (verb == VERB_UP || verb == VERB_DOWN) {
        int storey = place->storey + (verb == VERB_UP ? 1 : -1);
        return (Leg){place->at, clamp_int(storey, 0, table_top_level(table, place->at))};
    }
    Point to = sangin_destination(sk, move);
    if (place->storey == 0) {
        return verb == VERB_CROSS ? foresee_crossing(sk, place->at, to)
                                  : foresee_on_ground(sk, place->at, to, move->stride);
    }
    Point reached =
        points_within(place->at, to, move->stride) ? to : point_along(place->at, to, move->stride);
    Point end = verb == VERB_CROSS ? place->at : walk_indoors(table, place->at, reached);
    return (Leg){end, place->storey, point_equal(end, to) && move->action->option != HEADING_HOME};
}
