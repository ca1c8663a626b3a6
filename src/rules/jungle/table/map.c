#include "rules/jungle/table/map.h"

#include "table/sight.h"

enum { REMEMBERED_LINES = 2048 };

// What is known of the place where a figure stands.
typedef struct Lair {
    bool known;
    Point at;
    Length sight; // nobody further off than this sees him there
} Lair;

typedef struct Memo {
    struct RememberedLine {
        Point looker, target;
        bool known;
        Line line;
    } lines[REMEMBERED_LINES];
    Lair lairs[MOST_FIGURES];
} Memo;

static const Mover *build_mover(const Game *game, bool local, Arena *arena) {
    const Values *rules = game->book.values;
    MoverPlan plan = {.uses_windows = true};
    for (int kind = 0; kind < rules->terrain.count; kind++) {
        const Ground *ground = &rules->terrain.at[kind];
        int cost = local ? ground->locals : ground->others;
        plan.going[kind] =
            (Going){ground->impassable, cost * PLAIN_RATE,
                    form_is_line(ground->kind.form) ? cost * rules->movement.group : 0};
    }
    return mover_build(&game->table, &plan, arena);
}

static void list_tracks(const Game *game, Setting *setting, Arena *arena) {
    const TablePlan *plan = &game->scenario->ground;
    for (int i = 0; i < plan->terrain.count; i++) {
        Points points = plan->terrain.at[i].points;
        if (game->table.features.at[i].look != LOOK_ROAD || plan->terrain.at[i].width == NONE ||
            points.count < 2) {
            continue;
        }
        Length *along = ARENA_NEW(arena, Length, points.count);
        for (int point = 1; point < points.count; point++) {
            along[point] =
                along[point - 1] + distance_between(points.at[point - 1], points.at[point]);
        }
        LIST_ADD(arena, setting->tracks, ((Track){i, points, along}));
    }
}

void map_survey(Game *game, Setting *setting, Arena *arena) {
    const ForcePlan *sides = ((const BattlePlan *)game->scenario)->sides;
    setting->movers[0] = build_mover(game, sides[0].local, arena);
    setting->movers[1] = sides[1].local == sides[0].local
                             ? setting->movers[0]
                             : build_mover(game, sides[1].local, arena);
    list_tracks(game, setting, arena);
    EACH (feature, game->table.features) {
        const Values *rules = game->book.values;
        setting->has_barriers |=
            rules->terrain.at[feature->kind].impassable || feature->form == FORM_BUILDING;
    }
    game->memo_size = sizeof(Memo);
}

// Figures

Length map_spacing(const Values *rules) {
    enum { SLACK = INCH / 50 };
    return min_int(rules->figures.chain,
                   max_int(rules->figures.base + SLACK, rules->figures.chain / 2 - SLACK));
}

int map_count_chains(const Point *points, int count, Length link) {
    Point left[MOST_IN_BAND];
    for (int i = 0; i < count; i++) {
        left[i] = points[i];
    }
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

Point map_centre(const Skirmish *skirmish, const Band *band) {
    Point sum = {0, 0};
    EACH (member, *band) {
        sum.x += map_at(skirmish, *member).x;
        sum.y += map_at(skirmish, *member).y;
    }
    int count = max_int(1, band->count);
    return (Point){sum.x / count, sum.y / count};
}

Gap map_gap(const Skirmish *skirmish, const Band *own, const Band *other) {
    Gap gap = {INT_MAX, NONE, NONE};
    int64_t least = INT64_MAX;
    EACH (one, *own) {
        Point from = map_at(skirmish, *one);
        EACH (another, *other) {
            int64_t distance = distance_squared(from, map_at(skirmish, *another));
            if (distance < least) {
                least = distance;
                gap = (Gap){0, *one, *another};
            }
        }
    }
    gap.length = gap.own == NONE ? INT_MAX : (Length)root_rounded_up(least);
    return gap;
}

int map_nearest_enemy(const Skirmish *skirmish, int side, Point to) {
    int nearest = NONE;
    int64_t least = INT64_MAX;
    EACH_OF_SIDE (enemy, skirmish, other_side(side)) {
        if (is_present(skirmish, enemy) && distance_squared(to, map_at(skirmish, enemy)) < least) {
            least = distance_squared(to, map_at(skirmish, enemy));
            nearest = enemy;
        }
    }
    return nearest;
}

bool map_is_in_contact(const Skirmish *skirmish, int figure) {
    Point at = map_at(skirmish, figure);
    Length contact = skirmish->rules->figures.contact;
    Box near = box_grown(box_of(at, at), contact);
    EACH_OF_SIDE (enemy, skirmish, other_side(skirmish->roles[figure].side)) {
        if (box_holds(near, map_at(skirmish, enemy)) && is_present(skirmish, enemy) &&
            points_within(at, map_at(skirmish, enemy), contact)) {
            return true;
        }
    }
    return false;
}

void map_figures_in(const Skirmish *skirmish, Box box, Figures *found) {
    found->count = 0;
    for (int figure = 0; figure < skirmish->setting->figures; figure++) {
        if (box_holds(box, map_at(skirmish, figure)) && is_present(skirmish, figure)) {
            found->at[found->count++] = figure;
        }
    }
}

Box map_box_of(const Skirmish *skirmish, const Band *band) {
    Box box = box_of(map_at(skirmish, band->at[0]), map_at(skirmish, band->at[0]));
    EACH (member, *band) {
        box = box_joined(box, box_of(map_at(skirmish, *member), map_at(skirmish, *member)));
    }
    return box;
}

Point map_stop_short(Point from, Point to, Point other, Length reach) {
    if (!box_holds(box_grown(box_of(from, to), reach), other) ||
        progress_of(from, to, other) <= 0 ||
        !points_within(segment_nearest_point(from, to, other), other, reach)) {
        return to;
    }
    Length whole = distance_between(from, to);
    int64_t aside = side_of(from, to, other) / whole;
    int64_t square = (int64_t)reach * reach - aside * aside;
    int64_t along =
        progress_of(from, to, other) / whole - (square > 0 ? root_rounded_up(square) : 0);
    return point_along(from, to, clamp_int((int)along, 0, whole));
}

// Ground

int map_kind_at(const Skirmish *skirmish, Point at) {
    return table_footing_at(&skirmish->game->table, at).kind;
}

CoverRank map_cover_at(const Skirmish *skirmish, Point at) {
    int rank = ground_of(skirmish, map_kind_at(skirmish, at))->kind.cover_rank;
    return (CoverRank)max_int(rank, COVER_NONE);
}

bool map_conceals(const Skirmish *skirmish, Point at) {
    return ground_of(skirmish, map_kind_at(skirmish, at))->kind.see_through != NONE;
}

int map_worst_kind(const Skirmish *skirmish, int side, uint64_t kinds) {
    int worst = NONE;
    for (; kinds != 0; kinds &= kinds - 1) {
        int kind = __builtin_ctzll(kinds);
        if (worst == NONE || move_cost(skirmish, side, kind) > move_cost(skirmish, side, worst)) {
            worst = kind;
        }
    }
    return worst;
}

const Crossing *map_obstacle(const Walk *walk) {
    EACH (crossing, walk->crossings) {
        if (crossing->form != FORM_DOOR) {
            return crossing;
        }
    }
    return NULL;
}

// Sight

static Line trace_line(const Table *table, Point looker, Point target) {
    Sight sight = sight_between(table, eye_at(table, looker, 0, EYE_STANDING),
                                eye_at(table, target, 0, EYE_STANDING));
    return (Line){sight.clear, (CoverRank)min_int(sight.cover.rank, COVER_HARD)};
}

Line map_line(const Skirmish *skirmish, Point looker, Point target) {
    Memo *memo = skirmish->play->memo;
    unsigned key = (unsigned)looker.x * 73856093U ^ (unsigned)looker.y * 19349663U ^
                   (unsigned)target.x * 83492791U ^ (unsigned)target.y * 2654435761U;
    struct RememberedLine *entry = &memo->lines[(key >> 8) % REMEMBERED_LINES];
    if (!entry->known || !point_equal(entry->looker, looker) ||
        !point_equal(entry->target, target)) {
        *entry = (struct RememberedLine){looker, target, true,
                                         trace_line(&skirmish->game->table, looker, target)};
    }
    return entry->line;
}

// Deep in thick ground, a figure is seen only from close by, and no line need be traced.
static Length reach_of_sight(const Skirmish *skirmish, Point at) {
    const Table *table = &skirmish->game->table;
    Footing footing = table_footing_at(table, at);
    Length depth = ground_of(skirmish, footing.kind)->kind.see_through;
    if (depth == NONE || footing.feature == NONE) {
        return INT_MAX;
    }
    Length margin = depth + INCH / 10;
    for (int i = footing.feature; i < table->features.count; i++) {
        const Feature *feature = &table->features.at[i];
        if (box_holds(box_grown(feature->box, margin), at) &&
            points_within(at, feature_nearest_on_boundary(feature, at), margin)) {
            return INT_MAX;
        }
    }
    return margin;
}

static bool is_too_deep(const Skirmish *skirmish, int figure, int other) {
    if (!skirmish->figures[figure].hidden) {
        return false;
    }
    Lair *lair = &((Memo *)skirmish->play->memo)->lairs[figure];
    Point at = map_at(skirmish, figure);
    if (!lair->known || !point_equal(lair->at, at)) {
        *lair = (Lair){true, at, reach_of_sight(skirmish, at)};
    }
    return lair->sight != INT_MAX && !points_within(at, map_at(skirmish, other), lair->sight);
}

bool map_sees(const Skirmish *skirmish, int looker, int target) {
    return !is_too_deep(skirmish, target, looker) && !is_too_deep(skirmish, looker, target) &&
           map_line(skirmish, map_at(skirmish, looker), map_at(skirmish, target)).clear;
}

// Trails

Length map_along_track(const Track *track, Point near) {
    int64_t least = INT64_MAX;
    int leg = 0;
    Point nearest = track->points.at[0];
    for (int i = 0; i + 1 < track->points.count; i++) {
        Point on = segment_nearest_point(track->points.at[i], track->points.at[i + 1], near);
        if (distance_squared(on, near) < least) {
            least = distance_squared(on, near);
            leg = i;
            nearest = on;
        }
    }
    return track->along[leg] + distance_between(track->points.at[leg], nearest);
}

Point map_point_on_track(const Track *track, Length along) {
    int leg = 0;
    while (leg + 2 < track->points.count && along > track->along[leg + 1]) {
        leg++;
    }
    Length whole = max_int(1, track->along[leg + 1] - track->along[leg]);
    return point_between(track->points.at[leg], track->points.at[leg + 1],
                         clamp_int(along - track->along[leg], 0, whole), whole);
}

const Track *map_nearest_track(const Skirmish *skirmish, Point near) {
    const Track *nearest = skirmish->setting->tracks.at;
    int64_t least = INT64_MAX;
    for (int i = 0; i < skirmish->setting->tracks.count && skirmish->setting->tracks.count > 1;
         i++) {
        const Track *track = &skirmish->setting->tracks.at[i];
        int64_t distance =
            distance_squared(near, map_point_on_track(track, map_along_track(track, near)));
        nearest = distance < least ? track : nearest;
        least = distance < least ? distance : least;
    }
    return nearest;
}

void map_word_figures(const Skirmish *skirmish, const Band *band, Text *out) {
    const Unit *unit = &skirmish->setting->units.at[skirmish->roles[band->at[0]].unit];
    int of_unit = 0;
    int standing = 0;
    for (int i = unit->first; i < unit->first + unit->count; i++) {
        of_unit += band_has(band, i);
        standing += skirmish->figures[i].status == STANDING;
    }
    if (of_unit == standing && of_unit == band->count) {
        text_add(out, "%s", unit->plan->name);
        return;
    }
    for (int i = 0; i < band->count; i++) {
        text_list_joint(out, i, band->count, "and");
        text_add(out, "%s", piece_name(skirmish->game, band->at[i]));
    }
}

Band map_figures_named(const Skirmish *skirmish, const Band *pieces) {
    Band figures = {0};
    EACH (piece, *pieces) {
        const Unit *unit = &skirmish->setting->units.at[skirmish->game->pieces.at[*piece].unit];
        int first = *piece == unit->piece ? unit->first : *piece;
        int end = first + (*piece == unit->piece ? unit->count : 1);
        for (int figure = first; figure < end; figure++) {
            if (is_present(skirmish, figure) && !band_has(&figures, figure)) {
                band_add(&figures, figure);
            }
        }
    }
    return figures;
}

Band map_figures_among(const Skirmish *skirmish, const Band *pieces, const Band *among) {
    Band named = map_figures_named(skirmish, pieces);
    Band figures = {0};
    EACH (figure, named) {
        if (band_has(among, *figure)) {
            band_add(&figures, *figure);
        }
    }
    return figures;
}

bool map_heads_with_the_mass(const Skirmish *skirmish, int side, Bearing bearing) {
    int heading = skirmish->forces[side].heading;
    return heading == NONE ||
           bearing_difference(heading * 45, map_compass_point(bearing) * 45) <= 45;
}

void map_word_surge(const Skirmish *skirmish, int side, Text *out) {
    int heading = skirmish->forces[side].heading;
    if (heading == NONE) {
        text_add(out, " as the first of a massed charge (give its heading)");
    } else {
        text_add(out, " if it heads roughly %s with the massed charge",
                 jungle_compass_words[heading]);
    }
}
